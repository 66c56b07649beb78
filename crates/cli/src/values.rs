//! Turns the words of a command line into arguments, by the kinds of an operator's parameters.

use std::path::Path;

use ndweave::{Array, Complex64, Index, Kind, Operator, Parameter, Scalar, Value};
use ndweave::{default_device, invoke};
use ndweave_array::table::mismatch;
use serde_json::Value as Json;

use crate::files::Reader;
use crate::report::{Failure, Outcome};

/// Splits `name=value`.
pub fn pair(word: &str) -> Option<(&str, &str)> {
    let is_name = |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    word.split_once('=').filter(|(name, _)| !name.is_empty() && is_name(name))
}

pub fn parameter(operator: &Operator, name: &str) -> Option<&'static Parameter> {
    operator.parameters.iter().find(|parameter| parameter.name == name)
}

fn scalar(word: &str) -> Option<Scalar> {
    match word {
        "true" | "True" => Some(Scalar::Bool(true)),
        "false" | "False" => Some(Scalar::Bool(false)),
        _ if let Ok(whole) = word.parse() => Some(Scalar::Int(whole)),
        _ if let Ok(real) = word.parse() => Some(Scalar::Float(real)),
        _ if word.contains(|c: char| c.is_ascii_digit()) => {
            word.parse::<Complex64>().ok().map(Scalar::Complex)
        }
        _ => None,
    }
}

/// A number, or lists of them in brackets. The outermost brackets may be left out.
fn nested(word: &str) -> Option<Value> {
    fn convert(json: &Json) -> Option<Value> {
        match json {
            Json::Array(items) => items.iter().map(convert).collect::<Option<_>>().map(Value::List),
            other => scalar(&other.to_string()).map(Value::Scalar),
        }
    }
    let word = word.replace('(', "[").replace(')', "]").replace(",]", "]");
    let parse = |text: &str| serde_json::from_str(text).ok();
    convert(&parse(&word).or_else(|| parse(&format!("[{}]", word.trim_end_matches(','))))?)
}

fn literal(value: Value) -> ndweave::Result<Array> {
    let result = match value {
        Value::List(items) if items.is_empty() => invoke("zeros", vec![0.into()], vec![]),
        Value::List(items) => {
            let items = items.into_iter().map(literal).collect::<ndweave::Result<Vec<_>>>()?;
            invoke("stack", vec![items.into()], vec![])
        }
        number => invoke("full", vec![Value::List(Vec::new()), number], vec![]),
    };
    result?.into_array()
}

fn index(word: &str) -> Option<Vec<Index>> {
    let bound = |text: &str| if text.is_empty() { Some(None) } else { text.parse().ok().map(Some) };
    let item = |item: &str| match item.trim().split(':').collect::<Vec<_>>()[..] {
        ["..."] => Some(Index::Ellipsis),
        ["None"] => Some(Index::NewAxis),
        [at] => at.parse().ok().map(Index::At),
        [start, stop] => Some(Index::Slice { start: bound(start)?, stop: bound(stop)?, step: 1 }),
        [start, stop, step] => {
            let step = bound(step)?.unwrap_or(1);
            Some(Index::Slice { start: bound(start)?, stop: bound(stop)?, step })
        }
        _ => None,
    };
    word.split(',').map(item).collect()
}

/// A file's arrays, or the one that is written out in the word, on the default device.
fn arrays(word: &str, reader: &Reader<'_>) -> Outcome<Vec<Array>> {
    let written =
        if word.starts_with('[') { nested(word) } else { scalar(word).map(Value::Scalar) };
    if let Some(written) = written.filter(|_| !Path::new(word).is_file()) {
        return Ok(vec![literal(written)?]);
    }
    let (found, device) = (reader.read(Path::new(word), None)?, default_device()?);
    Ok(found.arrays.iter().map(|x| x.to_device(device)).collect::<ndweave::Result<_>>()?)
}

fn array(word: &str, reader: &Reader<'_>) -> Outcome<Value> {
    match <[Array; 1]>::try_from(arrays(word, reader)?) {
        Ok([only]) => Ok(only.into()),
        Err(all) => Err(Failure::usage(format!(
            "{word} holds {} arrays; pick one as {word}:NAME, with a name from `ndweave info`",
            all.len()
        ))),
    }
}

/// The argument that a word stands for. `reader` reads the files that it names.
pub fn parse(parameter: &Parameter, word: &str, reader: &Reader<'_>) -> Outcome<Value> {
    let made = |name: &str, from: Value| invoke(name, vec![from], vec![]);
    let value = match parameter.kind {
        _ if parameter.optional && word == "None" => Some(Value::None),
        Kind::Operand if let Some(number) = scalar(word) => Some(number.into()),
        Kind::Array | Kind::Operand | Kind::Linear => Some(array(word, reader)?),
        Kind::Arrays if word.starts_with('[') || Path::new(word).exists() => {
            Some(arrays(word, reader)?.into())
        }
        Kind::Arrays => {
            let each = word.split(',').map(|part| arrays(part, reader));
            Some(
                each.collect::<Outcome<Vec<_>>>()?.into_iter().flatten().collect::<Vec<_>>().into(),
            )
        }
        Kind::Scalar | Kind::Bool | Kind::Int | Kind::Float => scalar(word).map(Value::Scalar),
        Kind::FloatOr(_) => Some(scalar(word).map_or(word.into(), Value::Scalar)),
        Kind::Shape | Kind::Axes | Kind::IntLists => nested(word),
        Kind::Index => index(word).map(Value::Index),
        Kind::Texts => Some(word.split(',').collect::<Vec<_>>().into()),
        Kind::Text if word == "\\t" => Some("\t".into()),
        Kind::Object("Generator") if let Some(seed) = scalar(word) => {
            Some(made("random.default_rng", seed.into())?)
        }
        Kind::Object("Factor") => Some(made("sparse.linalg.splu", array(word, reader)?)?),
        Kind::Object("Figure") => Some(made("plot.picture", array(word, reader)?)?),
        Kind::Object(_) | Kind::Callback => None,
        _ => Some(word.into()),
    };
    let refusal = || format!("{}: {}", parameter.name, mismatch(parameter.kind, &word.into()));
    value.ok_or_else(|| Failure::usage(refusal()))
}

/// The arguments for words by name. A list of arrays takes as many words as have its name.
pub fn by_name<'a>(
    operator: &Operator,
    words: &[(&'a str, &str)],
    reader: &Reader<'_>,
) -> Outcome<Vec<(&'a str, Value)>> {
    let mut all: Vec<(&str, Value)> = Vec::new();
    for &(name, word) in words {
        let Some(parameter) = parameter(operator, name) else {
            let known: Vec<_> = operator.parameters.iter().map(|own| own.name).collect();
            let (operator, known) = (operator.full_name(), known.join(", "));
            return Err(Failure::usage(format!("{operator} has no {name:?}; it takes {known}")));
        };
        match (all.iter_mut().find(|known| known.0 == name), parse(parameter, word, reader)?) {
            (None, value) => all.push((name, value)),
            (Some((_, Value::List(items))), Value::List(more))
                if parameter.kind == Kind::Arrays =>
            {
                items.extend(more);
            }
            _ => return Err(Failure::usage(format!("got two values for {name}"))),
        }
    }
    Ok(all)
}

/// An operator's results, each with its name. Those in a list are numbered.
pub fn results(operator: &Operator, value: Value) -> Vec<(String, Value)> {
    let values = match value {
        Value::List(items) if operator.outputs.len() > 1 => items,
        only => vec![only],
    };
    let mut all = Vec::new();
    for (output, value) in operator.outputs.iter().zip(values) {
        match value {
            Value::None => {}
            Value::List(items) if output.kind != Kind::Texts => {
                let name = |at: usize| format!("{}_{at}", output.name);
                all.extend(items.into_iter().enumerate().map(|(at, item)| (name(at), item)));
            }
            value => all.push((output.name.to_owned(), value)),
        }
    }
    all
}
