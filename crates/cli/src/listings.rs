//! `devices` and `ops`.

use clap::ArgMatches;
use indicatif::HumanBytes;
use ndweave::{Device, Kind, Operator, Output, Parameter};
use ndweave_array::table::kind_name;
use serde_json::{Value as Json, json};

use crate::call::plain;
use crate::grammar::text;
use crate::report::{Failure, Outcome, Report, table};

pub fn devices() -> Report {
    let (mut rows, mut found, mut missing) = (Vec::new(), Vec::new(), Vec::new());
    for device in ndweave::devices() {
        let (name, model, memory) = (device.to_string(), device.model(), device.memory());
        let features = device.features();
        found.push(json!({ "name": name, "model": model, "memory": memory, "features": features }));
        let memory = HumanBytes(memory as u64).to_string();
        rows.push(vec![name, model.to_owned(), memory, features.join(" ")]);
    }
    let mut text = table("", &rows);
    for backend in ["cuda", "opencl"] {
        if let Err(why) = backend.parse::<Device>() {
            text += &format!("\n{backend}: {why}\n");
            missing.push(json!({ "backend": backend, "reason": why.to_string() }));
        }
    }
    Report::new(text, json!({ "devices": found, "missing": missing }))
}

fn choices(parameter: &Parameter) -> &'static [&'static str] {
    if let Kind::Choice(names) | Kind::FloatOr(names) = parameter.kind { names } else { &[] }
}

fn declaration(operator: &Operator) -> Json {
    let parameter = |own: &Parameter| {
        json!({
            "name": own.name,
            "kind": kind_name(own.kind),
            "choices": choices(own),
            "required": own.default().is_none(),
            "default": own.default().as_ref().map(plain),
            "mutated": own.mutated,
        })
    };
    let output = |own: &Output| json!({ "name": own.name, "kind": kind_name(own.kind) });
    json!({
        "name": operator.full_name(),
        "doc": operator.doc(),
        "storage": operator.storage.describe(),
        "parameters": operator.parameters.iter().map(parameter).collect::<Vec<_>>(),
        "outputs": operator.outputs.iter().map(output).collect::<Vec<_>>(),
    })
}

fn page(operator: &Operator) -> String {
    let row = |own: &Parameter| {
        let default = own.default().map_or("required".to_owned(), |value| value.describe());
        let note = if own.mutated { "is changed".to_owned() } else { choices(own).join(", ") };
        vec![own.name.to_owned(), kind_name(own.kind), default, note]
    };
    let parameters = table("  ", &operator.parameters.iter().map(row).collect::<Vec<_>>());
    let row = |own: &Output| vec![own.name.to_owned(), kind_name(own.kind)];
    let results = table("  ", &operator.outputs.iter().map(row).collect::<Vec<_>>());
    let (name, doc, storage) = (operator.full_name(), operator.doc(), operator.storage.describe());
    format!("{name}\n\n{doc}\n\nParameters:\n{parameters}Results:\n{results}Storage: {storage}\n")
}

pub fn find(name: &str) -> Outcome<&'static Operator> {
    let refusal = |error: ndweave::Error| error.to_string().replace("operators()", "`ndweave ops`");
    ndweave::operator(name).map_err(|error| Failure::usage(refusal(error)))
}

pub fn operators(given: &ArgMatches) -> Outcome<Report> {
    let name = text(given, "operator");
    let is_listed = |operator: &&Operator| name.is_none_or(|name| operator.library == name);
    let listed: Vec<_> = ndweave::operators().filter(is_listed).collect();
    if let (Some(name), []) = (name, &listed[..]) {
        return find(name).map(|operator| Report::new(page(operator), declaration(operator)));
    }
    let row = |operator: &&Operator| {
        let summary = operator.doc().split("\n\n").next().unwrap_or_default().replace('\n', " ");
        vec![operator.full_name(), summary]
    };
    let text = table("", &listed.iter().map(row).collect::<Vec<_>>());
    let declarations: Vec<_> = listed.into_iter().map(declaration).collect();
    Ok(Report::new(text, json!({ "operators": declarations })))
}
