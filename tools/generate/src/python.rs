//! The Python package's typed functions, and the methods that forward to them.

use std::collections::{BTreeMap, BTreeSet};

use ndweave::{Kind, Operator, Output, Parameter, Scalar, Value};

use crate::names;

const NOTICE: &str = "Generated from the operator table by ndweave-generate. Do not edit.";

/// The operators that are also methods of `Array`, which is their first parameter. Those in
/// `ADAPTED` are attached by hand.
const METHODS: &[&str] = &[
    "alias",
    "argmax",
    "argmin",
    "astype",
    "conj",
    "copy",
    "copy_from",
    "cumprod",
    "cumsum",
    "diagonal",
    "dot",
    "fill",
    "move_to",
    "nonzero",
    "repeat",
    "searchsorted",
    "squeeze",
    "swapaxes",
    "take",
    "tostype",
    "trace",
];

/// The operators whose public Python function is written by hand, around the generated one. They are
/// not exported, since a type checker keeps the first of two definitions of a name.
const ADAPTED: &[&str] = &[
    "all",
    "any",
    "argsort",
    "clip",
    "gradient",
    "histogram",
    "image.warp",
    "io.read_libsvm",
    "linalg.cho_solve",
    "linalg.qr",
    "linalg.svd",
    "load",
    "max",
    "mean",
    "min",
    "pad",
    "prod",
    "random.default_rng",
    "ravel",
    "reshape",
    "round",
    "save",
    "sort",
    "sparse.block",
    "sparse.diags",
    "sparse.linalg.eigsh",
    "sparse.linalg.svds",
    "sparse.random",
    "special.logsumexp",
    "std",
    "sum",
    "var",
    "where",
];

/// These options and those after them go by keyword, as NumPy has others in their positions.
const KEYWORD_ONLY: &[&str] = &["copy", "correction", "device", "keepdims"];

/// The names that `ndweave._typing` defines.
const ALIASES: &[&str] = &[
    "ArrayLike",
    "Callback",
    "DeviceLike",
    "DTypeLike",
    "IntLists",
    "Ints",
    "Key",
    "LinearLike",
    "Number",
    "PathLike",
];

/// A default as Python writes it.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Scalar(Scalar::Bool(truth)) => if *truth { "True" } else { "False" }.to_owned(),
        Value::Scalar(Scalar::Float(real)) if real.is_infinite() => format!("float(\"{real}\")"),
        Value::Scalar(number) => number.to_string(),
        Value::Text(text) => format!("{text:?}"),
        Value::List(items) if items.is_empty() => "()".to_owned(),
        Value::List(items) if items.len() > 1 => {
            format!("({})", items.iter().map(literal).collect::<Vec<_>>().join(", "))
        }
        Value::None => "None".to_owned(),
        other => panic!("no Python literal for the default {other:?}"),
    }
}

fn parameter(parameter: &Parameter) -> String {
    let annotation = match parameter.kind {
        _ if parameter.mutated => "Array",
        _ if parameter.variadic => "ArrayLike",
        Kind::Array | Kind::Operand => "ArrayLike",
        Kind::Arrays if matches!(parameter.default(), Some(Value::Scalar(_))) => "ArrayLike",
        Kind::Arrays => "Sequence[ArrayLike] | Array",
        Kind::Scalar => "Number",
        Kind::Bool => "bool",
        Kind::Int => "int",
        Kind::Float => "float",
        Kind::Path => "PathLike",
        Kind::Choice(_) | Kind::Text => "str",
        Kind::FloatOr(_) => "float | str",
        Kind::IntLists => "IntLists",
        Kind::DType => "DTypeLike",
        Kind::Device => "DeviceLike",
        Kind::Shape | Kind::Axes => "Ints",
        Kind::Index => "Key",
        Kind::Object(_) => "Object",
        Kind::Texts => "Sequence[str]",
        Kind::Linear => "LinearLike",
        Kind::Callback => "Callback",
        other => panic!("no Python type for {other:?}"),
    };
    let or_none = if parameter.optional { " | None" } else { "" };
    let default =
        parameter.default().map(|value| format!(" = {}", literal(&value))).unwrap_or_default();
    format!("{}: {annotation}{or_none}{default}", parameter.name)
}

fn output_type(output: &Output) -> &'static str {
    match output.kind {
        Kind::Array if output.optional => "Array | None",
        Kind::Array => "Array",
        Kind::Bool => "bool",
        Kind::Int => "int",
        Kind::Float => "float",
        Kind::Texts => "tuple[str, ...]",
        Kind::Arrays => "tuple[Array, ...]",
        // Its flags decide between an array and a tuple, and a union would fail every use.
        Kind::Requested => "Any",
        Kind::Object(name) => name,
        other => panic!("no Python type for the result {other:?}"),
    }
}

fn result(operator: &Operator) -> String {
    match operator.outputs {
        [] => "None".to_owned(),
        [Output { kind: Kind::Objects(class), .. }] => format!("list[{class}]"),
        [only] => output_type(only).to_owned(),
        _ => names::results_class(operator),
    }
}

/// The named tuple for an operator with several results.
fn results_class(operator: &Operator) -> String {
    let field = |output: &Output| format!("    {}: {}\n", output.name, output_type(output));
    let fields: String = operator.outputs.iter().map(field).collect();
    let (class, name) = (names::results_class(operator), operator.name);
    format!("class {class}(NamedTuple):\n    \"\"\"What `{name}` gives.\"\"\"\n\n{fields}")
}

/// The parameters as `write` gives them, then `out`, with a star before the keyword-only ones.
pub fn signature(operator: &Operator, write: fn(&Parameter) -> String, out: &str) -> Vec<String> {
    let mut items: Vec<_> = operator.parameters.iter().map(write).collect();
    let is_keyword = |p: &Parameter| KEYWORD_ONLY.contains(&p.name) && p.default().is_some();
    let star = operator.parameters.iter().position(is_keyword).unwrap_or(items.len());
    items.extend(operator.takes_out().then(|| out.to_owned()));
    if let Some(variadic) = operator.parameters.iter().position(|parameter| parameter.variadic) {
        items[variadic].insert(0, '*');
    } else if star < items.len() {
        items.insert(star, "*".to_owned());
    }
    items
}

/// A paragraph in indented lines that leave room for a method's indentation and quotes.
fn wrapped(paragraph: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in paragraph.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < 86 => *line += &format!(" {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n    ")
}

/// The signature and docstring. A method's first parameter is `self`.
fn head(operator: &Operator, is_method: bool) -> String {
    let mut parameters = signature(operator, parameter, "out: Array | None = None");
    if is_method {
        parameters[0] = "self".to_owned();
    }
    let doc = operator.doc().split("\n\n").map(wrapped).collect::<Vec<_>>().join("\n\n    ");
    let end = if doc.contains('\n') { "\n    " } else { "" };
    let parameters: String = parameters.iter().map(|text| format!("    {text},\n")).collect();
    format!(
        "def {}(\n{parameters}) -> {}:\n    \"\"\"{doc}{end}\"\"\"\n",
        operator.name,
        result(operator)
    )
}

fn function(operator: &Operator, is_method: bool) -> String {
    let mut names: Vec<_> = operator.parameters.iter().map(|parameter| parameter.name).collect();
    if is_method {
        names[0] = "self";
    }
    let mut arguments =
        format!("({}{})", names.join(", "), if names.len() == 1 { "," } else { "" });
    if arguments.len() > 80 {
        arguments = format!("(\n        {},\n    )", names.join(",\n        "));
    }
    let call = format!(
        "call({:?}, args{})",
        operator.full_name(),
        if operator.takes_out() { ", out" } else { "" }
    );
    let body = match operator.outputs {
        [] => call,
        [Output { kind: Kind::Object(class), .. }] => format!("return {class}({call})"),
        [Output { kind: Kind::Objects(class), .. }] => {
            format!("return [{class}(each) for each in {call}]")
        }
        [_, _, ..] => format!("results = {call}\n    return {}._make(results)", result(operator)),
        _ => format!("result: {} = {call}\n    return result", result(operator)),
    };
    format!("{}    args = {arguments}\n    {body}\n", head(operator, is_method))
}

fn class(declaration: &str, doc: &str, methods: impl Iterator<Item = String>) -> String {
    let indent =
        |line: &str| if line.is_empty() { "\n".to_owned() } else { format!("    {line}\n") };
    let methods =
        methods.map(|method| format!("\n{}", method.lines().map(indent).collect::<String>()));
    format!("class {declaration}:\n    \"\"\"{doc}\"\"\"\n{}", methods.collect::<String>())
}

/// The imports that `body` needs, in the order that the linter wants.
fn imports(body: &str, is_stub: bool) -> String {
    let code = body.split("\"\"\"").step_by(2);
    let words: BTreeSet<_> =
        code.flat_map(|code| code.split(|c: char| !c.is_alphanumeric() && c != '_')).collect();
    let from = |module: &str, names: &[&str]| {
        let used: Vec<_> = names.iter().copied().filter(|name| words.contains(name)).collect();
        if used.is_empty() {
            String::new()
        } else {
            format!("from {module} import {}\n", used.join(", "))
        }
    };
    let future = if is_stub { "" } else { "from __future__ import annotations\n\n" };
    let standard = from("collections.abc", &["Sequence"]) + &from("typing", &["Any", "NamedTuple"]);
    let standard = if standard.is_empty() { standard } else { standard + "\n" };
    let native =
        from("ndweave._native", if is_stub { &["Array"] } else { &["Array", "Object", "call"] });
    format!(
        "\"\"\"{NOTICE}\"\"\"\n\n{future}{standard}{native}{}",
        from("ndweave._typing", ALIASES)
    )
}

fn module(operators: &[&Operator]) -> String {
    let (mut classes, mut items, mut names) =
        (BTreeMap::<_, Vec<_>>::new(), Vec::new(), Vec::new());
    for &operator in operators {
        items.extend((operator.outputs.len() > 1).then(|| results_class(operator)));
        if let Some(Kind::Object(name)) = operator.parameters.first().map(|first| first.kind) {
            classes.entry(name).or_default().push(function(operator, true));
        } else {
            items.push(function(operator, false));
            names.extend((!ADAPTED.contains(&&*operator.full_name())).then_some(operator.name));
        }
    }
    for (name, methods) in classes {
        let doc =
            format!("What the operators of a {name} work on, with those operators as methods.");
        items.insert(0, class(&format!("{name}(Object)"), &doc, methods.into_iter()));
        names.push(name);
    }
    let exported: String = names.iter().map(|name| format!("    {name:?},\n")).collect();
    let body = items.join("\n\n");
    format!("{}\n__all__ = [\n{exported}]\n\n\n{body}", imports(&body, false))
}

/// Each file's name and text.
pub fn modules() -> Vec<(String, String)> {
    let mut libraries = BTreeMap::<_, Vec<_>>::new();
    for operator in ndweave::operators() {
        let library = if operator.library.is_empty() { "top" } else { operator.library };
        libraries.entry(library).or_default().push(operator);
    }
    let mut files: Vec<_> = libraries
        .iter()
        .map(|(name, entries)| (format!("{}.py", name.replace('.', "_")), module(entries)))
        .collect();
    let methods = METHODS
        .iter()
        .map(|name| head(ndweave::operator(name).expect("a method's operator"), true));
    let stub = class("Methods", "The methods of `Array` that are operators.", methods);
    files.push((
        "methods.pyi".to_owned(),
        format!("{}\n{stub}\nNAMES: tuple[str, ...]\n", imports(&stub, true)),
    ));
    let listed: String = METHODS.iter().map(|name| format!("    {name:?},\n")).collect();
    files
        .push(("methods.py".to_owned(), format!("\"\"\"{NOTICE}\"\"\"\n\nNAMES = (\n{listed})\n")));
    files.push(("__init__.py".to_owned(), format!("\"\"\"{NOTICE}\"\"\"\n")));
    files
}
