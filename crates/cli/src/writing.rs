//! Writes files as the options ask.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use ndweave::{Array, FileFormat, Kind, Operator, Value};
use serde_json::json;

use crate::files::{Content, Options, Reader, counts_up, operator_of, options, takes, unnamed};
use crate::grammar::{named, required};
use crate::progress::watching;
use crate::report::{Failure, Outcome, Report};
use crate::{info, values};

const RENUMBERED: &str = "The nodes are numbered from 0 in the order of their ids. \
    `--option compact=false` makes ids positions, and `call io.read_edges` gives them.";

pub struct Writer<'a> {
    path: &'a Path,
    pub format: FileFormat,
    compress: bool,
    pub options: Options<'a>,
}

impl<'a> Writer<'a> {
    pub fn new(given: &'a ArgMatches) -> Outcome<Writer<'a>> {
        let path: &PathBuf = required(given, "output");
        let Some(format) = named(given, "to")?.or_else(|| FileFormat::of_name(path)) else {
            let path = path.display();
            return Err(Failure::usage(format!("{path}: the name tells no format; give --to")));
        };
        let (compress, options) = (given.get_flag("compress"), options(given, "write-option")?);
        Ok(Writer { path, format, compress, options })
    }

    pub fn has_option(&self, name: &str) -> bool {
        takes("write", self.format, name) || name == "quality"
    }

    /// The arguments of a text format's own writer, after the path.
    fn for_text<'b>(
        &self,
        operator: &Operator,
        content: &'b Content,
        options: &mut Vec<(&'b str, Value)>,
    ) -> Outcome<Vec<Value>> {
        if self.compress {
            return Err(Failure::usage(
                "--compress is for npz; end the name of text in .gz instead",
            ));
        }
        let mut add = |name: &'b str, value: Value| {
            let is_new = options.iter().all(|own| own.0 != name);
            options.extend((is_new && self.has_option(name)).then_some((name, value)));
        };
        if self.format == FileFormat::Tsv {
            add("delimiter", "\t".into());
        }
        if !content.headings.is_empty() && !content.headings.iter().any(String::is_empty) {
            add("names", content.headings.clone().into());
        }
        content.ids.iter().for_each(|ids| add("ids", ids.into()));
        let is_operand = |name: &String| {
            values::parameter(operator, name).is_some_and(|own| own.kind == Kind::Array)
        };
        let is_like = |first: &Array| {
            content.arrays.iter().all(|x| x.shape() == [first.size()] && x.dtype() == first.dtype())
        };
        match &content.arrays[..] {
            [only] => Ok(vec![only.into()]),
            [x, y] if content.names.is_empty() && self.has_option("y") => {
                Ok(vec![x.into(), y.into()])
            }
            all if !content.names.is_empty() && content.names.iter().all(is_operand) => {
                content.names.iter().zip(all).for_each(|(name, x)| add(name, x.into()));
                Ok(Vec::new())
            }
            all @ [first, ..] if self.has_option("names") && is_like(first) => {
                add("names", content.members().map(|own| own.0).collect::<Vec<_>>().into());
                Ok(vec![ndweave::stack(&all.iter().collect::<Vec<_>>(), 1)?.into()])
            }
            all => {
                let (format, count) = (self.format.name(), all.len());
                let advice = "pick as FILE:NAME, or give vectors one --dtype";
                Err(Failure::usage(format!("{format} cannot hold these {count} arrays; {advice}")))
            }
        }
    }

    /// Writes the arrays, and tells what the file holds.
    pub fn write(&self, content: &Content) -> Outcome<Report> {
        let has_more = !content.headings.is_empty() || content.ids.is_some();
        let own =
            operator_of("write", self.format).filter(|_| has_more || !self.options.is_empty());
        let operator = own.map_or_else(|| ndweave::operator("io.write"), Ok)?;
        let mut options = values::by_name(operator, &self.options, &Reader::default())?;
        let mut arguments: Vec<Value> = vec![self.path.to_owned().into()];
        if own.is_some() {
            arguments.extend(self.for_text(operator, content, &mut options)?);
        } else {
            let arrays: Vec<Value> = content.arrays.iter().map(Value::from).collect();
            let names = Some(content.names.clone()).filter(|names| !names.is_empty());
            let format = self.format.name().into();
            arguments.extend([arrays.into(), names.into(), format, self.compress.into()]);
        }
        watching("writing", self.path, None, || operator.call(arguments, options))
            .map_err(unnamed)?;
        let arrays: Vec<_> = content.members().map(|(name, x)| info::outline(&name, x)).collect();
        let (path, format) = (self.path.to_string_lossy(), self.format.name());
        let mut json = json!({ "path": path, "format": format, "arrays": arrays });
        let lost_ids = content.ids.as_ref().filter(|_| !self.has_option("ids"));
        if lost_ids.map(counts_up).transpose()? == Some(false) {
            json["note"] = RENUMBERED.into();
            return Ok(Report::new(format!("{RENUMBERED}\n"), json));
        }
        Ok(Report::new(String::new(), json))
    }
}
