//! The operator reference.

use ndweave::{Operator, Parameter};

use crate::python::{literal, signature};

const INTRODUCTION: &str = "\
# Operator reference

<!-- Generated from the operator table by ndweave-generate. Do not edit. -->

Each operator is a function of this name in Python (`nw.special.erf`) and in Rust
(`nw::special::erf`), and can be called by name with `invoke`. Signatures are in Python's form. In
Rust every parameter is given, in this order. An operator whose first parameter is a generator is a
method of it in Python.

`out` writes the result into an existing array of the same shape. \"Storage\" is the storage type of
the result: see [sparse arrays](sparse.md).
";

fn entry(operator: &Operator) -> String {
    let parameter = |parameter: &Parameter| match parameter.default() {
        Some(default) => format!("{}={}", parameter.name, literal(&default)),
        None => parameter.name.to_owned(),
    };
    let parameters = signature(operator, parameter, "out=None");
    let mut facts = format!("Storage: {}.", operator.storage.describe());
    let mut list =
        |title: &str, names: Vec<&str>| facts += &format!(" {title}: `{}`.", names.join("`, `"));
    if operator.parameters.iter().any(|parameter| parameter.mutated) {
        list("Changes", operator.parameters.iter().filter(|p| p.mutated).map(|p| p.name).collect());
    }
    if operator.outputs.len() > 1 {
        list("Results", operator.outputs.iter().map(|output| output.name).collect());
    }
    let (name, parameters) = (operator.full_name(), parameters.join(", "));
    format!("\n### {name}\n\n`{name}({parameters})`\n\n{}\n\n{facts}\n", operator.doc())
}

pub fn page() -> String {
    let mut text = format!("{INTRODUCTION}\n| subject | operators |\n|---|---|\n");
    for (title, operators) in ndweave::operator_groups() {
        let link = |name: String| format!("[{name}](#{})", name.replace('.', ""));
        let links: Vec<_> = operators.iter().map(|operator| link(operator.full_name())).collect();
        text += &format!("| {title} | {} |\n", links.join(", "));
    }
    for (title, operators) in ndweave::operator_groups() {
        text += &format!("\n## {title}\n{}", operators.iter().map(entry).collect::<String>());
    }
    text
}
