//! `call`.

use std::path::PathBuf;

use clap::ArgMatches;
use ndweave::{Array, Device, Kind, Operator, SType, Scalar, Value, invoke, using_device};
use ndweave_array::extend::{Elements, entries};
use serde_json::{Value as Json, json};

use crate::files::{Content, Reader};
use crate::grammar::{named, required, texts};
use crate::report::{Failure, Outcome, Report, number};
use crate::writing::Writer;
use crate::{info, listings, values};

/// The most elements of an array that JSON lists.
const MOST_LISTED: usize = 1 << 20;

/// The name of each word's parameter. A list of arrays takes all further words without a name.
fn named_words<'a>(operator: &Operator, words: &[&'a str]) -> Outcome<Vec<(&'a str, &'a str)>> {
    let mut place = 0;
    let mut name = |word: &'a str| {
        let name = operator.full_name();
        let refusal = || Failure::usage(format!("{name} has no parameter left for {word:?}"));
        let parameter = operator.parameters.get(place).ok_or_else(refusal)?;
        place += usize::from(parameter.kind != Kind::Arrays);
        Ok((parameter.name, word))
    };
    let all = words.iter().map(|&word| values::pair(word).map_or_else(|| name(word), Ok));
    let all = all.collect::<Outcome<Vec<_>>>()?;
    let mut needed = operator.parameters.iter().filter(|own| own.default().is_none());
    if let Some(absent) = needed.find(|own| all.iter().all(|word| word.0 != own.name)) {
        let (name, absent) = (operator.full_name(), absent.name);
        return Err(Failure::usage(format!("{name} needs {absent}=; see `ndweave ops {name}`")));
    }
    Ok(all)
}

/// A value that is no array, in JSON.
pub fn plain(value: &Value) -> Json {
    match value {
        Value::None => Json::Null,
        Value::Scalar(scalar) => number(*scalar),
        Value::Text(text) => text.as_str().into(),
        Value::List(items) => items.iter().map(plain).collect(),
        other => other.describe().into(),
    }
}

fn elements(x: &Array) -> ndweave::Result<Json> {
    fn nest(shape: &[usize], flat: &mut dyn Iterator<Item = Json>) -> Json {
        match shape {
            [] => flat.next().into(),
            [extent, others @ ..] => (0..*extent).map(|_| nest(others, flat)).collect(),
        }
    }
    let (held, dtype) = (Elements::packed(&x.to_device(Device::CPU)?)?, x.dtype());
    let flat = held.host::<u8>().chunks(dtype.size());
    Ok(nest(x.shape(), &mut flat.map(|bytes| number(Scalar::decode(dtype, bytes)))))
}

fn listed(name: &str, value: &Value) -> ndweave::Result<Json> {
    let Value::Array(x) = value else { return Ok(json!({ "name": name, "values": plain(value) })) };
    let mut about = info::outline(name, x);
    about["device"] = x.device().to_string().into();
    let lists = x.shape().iter().fold(1usize, |all, &extent| all.saturating_mul(extent.max(1)));
    match x.stype() {
        SType::Dense if lists <= MOST_LISTED => about["values"] = elements(x)?,
        stype if stype != SType::Dense && x.nnz() <= MOST_LISTED => {
            let (coords, data) = entries(x)?;
            about["coords"] = coords.iter().map(elements).collect::<ndweave::Result<_>>()?;
            about["data"] = elements(&data)?;
        }
        _ => about["values"] = Json::Null,
    }
    Ok(about)
}

fn printed(results: &[(String, Value)], is_json: bool) -> Outcome<Report> {
    let (mut text, mut all) = (String::new(), Vec::new());
    for (name, value) in results {
        let head = if results.len() > 1 { format!("{name}:\n") } else { String::new() };
        match value {
            Value::Object(object) => {
                let class = object.type_name();
                let advice = if class == "Figure" { "give -o" } else { "it needs a program" };
                return Err(Failure::usage(format!("a {class} cannot be printed; {advice}")));
            }
            _ if is_json => all.push(listed(name, value)?),
            // Printing has no way to report a fault in pending work.
            Value::Array(x) => text += &format!("{head}{}\n", x.to_device(Device::CPU)?.eval()?),
            other => text += &format!("{head}{}\n", plain(other)),
        }
    }
    Ok(Report::new(text, json!({ "results": all })))
}

fn saved(results: Vec<(String, Value)>, writer: &Writer<'_>) -> Outcome<Report> {
    let (mut names, mut arrays) = (Vec::new(), Vec::new());
    for (name, value) in results {
        arrays.push(match value {
            Value::Scalar(number) => ndweave::full([0usize; 0], number, None, Device::CPU)?,
            Value::List(_) => continue,
            other => other.into_array()?,
        });
        names.push(name);
    }
    if arrays.is_empty() {
        return Err(Failure::usage("the operator gives no array to write; leave out -o"));
    }
    let names = if arrays.len() > 1 { names } else { Vec::new() };
    writer.write(&Content::new(writer.format, arrays, names))
}

fn perform(given: &ArgMatches) -> Outcome<Report> {
    let operator = listings::find(required::<String>(given, "operator"))?;
    let words = named_words(operator, &texts(given, "arguments"))?;
    let output = given.get_one::<PathBuf>("output");
    let draws = matches!(operator.outputs, [only] if only.kind == Kind::Object("Figure"));
    let writer = output.filter(|_| !draws).map(|_| Writer::new(given)).transpose()?;
    let arguments = values::by_name(operator, &words, &Reader::new(given)?)?;
    let mut changed: Vec<(String, Value)> = Vec::new();
    for parameter in operator.parameters.iter().filter(|own| own.mutated) {
        if let Some((name, Value::Array(x))) = arguments.iter().find(|own| own.0 == parameter.name)
        {
            changed.push(((*name).to_owned(), x.into()));
        }
    }
    let result = operator.call(Vec::new(), arguments)?;
    if let (Some(path), true) = (output, draws) {
        invoke("plot.save", vec![result, path.clone().into()], vec![])?;
        return Ok(Report::new(String::new(), json!({ "path": path.to_string_lossy() })));
    }
    let mut results = values::results(operator, result);
    results.extend(changed);
    match writer {
        Some(writer) => saved(results, &writer),
        None => printed(&results, given.get_flag("json")),
    }
}

pub fn run(given: &ArgMatches) -> Outcome<Report> {
    let chosen = named::<Device>(given, "device")?;
    using_device(Device::or_default(chosen)?, || perform(given))
}
