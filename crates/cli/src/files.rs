//! Reads and writes files as the options ask, and `convert`.

use std::path::{Path, PathBuf};

use clap::ArgMatches;
use ndweave::{Array, DType, Error, FileFormat, Kind, Operator, SType, Value};
use serde_json::json;

use crate::grammar::{named, required, texts};
use crate::progress::watching;
use crate::report::{Failure, Outcome, Report};
use crate::{info, values};

/// Binary files of this size are mapped.
const LARGE: u64 = 16 << 20;
/// The formats with operators of their own, and the ends of those operators' names.
const TEXT: [(FileFormat, &str); 5] = [
    (FileFormat::Csv, "csv"),
    (FileFormat::Tsv, "csv"),
    (FileFormat::Edges, "edges"),
    (FileFormat::LibSvm, "libsvm"),
    (FileFormat::MatrixMarket, "matrix_market"),
];

type Options<'a> = Vec<(&'a str, &'a str)>;

fn options<'a>(given: &'a ArgMatches, name: &str) -> Outcome<Options<'a>> {
    let refusal = |word| Failure::usage(format!("got --{name} {word}; write it as NAME=VALUE"));
    texts(given, name)
        .into_iter()
        .map(|word| values::pair(word).ok_or_else(|| refusal(word)))
        .collect()
}

fn operator_of(verb: &str, format: FileFormat) -> Option<&'static Operator> {
    let (_, name) = TEXT.iter().find(|known| known.0 == format)?;
    ndweave::operator(&format!("io.{verb}_{name}")).ok()
}

fn takes(verb: &str, format: FileFormat, option: &str) -> bool {
    operator_of(verb, format).and_then(|own| values::parameter(own, option)).is_some()
}

/// The user called no operator, so the message names none.
fn unnamed(error: Error) -> Failure {
    error.unnamed().into()
}

pub struct Content {
    pub format: FileFormat,
    pub arrays: Vec<Array>,
    /// A name for each array, or none.
    pub names: Vec<String>,
}

impl Content {
    /// Each array with the name that picks it.
    pub fn members(&self) -> impl Iterator<Item = (String, &Array)> {
        let name = |at: usize| self.names.get(at).cloned().unwrap_or_else(|| format!("arr_{at}"));
        self.arrays.iter().enumerate().map(move |(at, x)| (name(at), x))
    }

    fn only(self, path: &Path, names: Vec<String>) -> Outcome<Content> {
        let pick = |name: &String| match self.members().find(|own| own.0 == *name) {
            Some((_, x)) => Ok(x.alias(false)),
            None => Err(ndweave_core::error!(Value, "{} has no array {name:?}", path.display())),
        };
        Ok(Content { arrays: names.iter().map(pick).collect::<Result<_, _>>()?, names, ..self })
    }
}

/// `FILE:NAME` as its parts, unless a file has that whole name.
fn member_of(word: &Path) -> Option<(&Path, &str)> {
    let text = word.to_str().filter(|_| !word.exists())?;
    let parts = text.rmatch_indices(':').map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    parts.into_iter().find(|(path, _)| path.exists())
}

#[derive(Default)]
pub struct Reader<'a> {
    format: Option<FileFormat>,
    options: Options<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(given: &'a ArgMatches) -> Outcome<Reader<'a>> {
        Ok(Reader { format: named(given, "from")?, options: options(given, "option")? })
    }

    /// The format whose reader gets the options: the given one, the one that the name tells, or
    /// else the first that has them all.
    fn format_of(&self, path: &Path) -> Option<FileFormat> {
        let fits =
            |&format: &FileFormat| self.options.iter().all(|own| takes("read", format, own.0));
        let first_fit = || TEXT.into_iter().map(|known| known.0).find(fits);
        self.format.or_else(|| FileFormat::of_name(path)).or_else(first_fit)
    }

    /// The arrays of `FILE` or `FILE:NAME`, or those with these names.
    pub fn read(&self, word: &Path, names: Option<Vec<String>>) -> Outcome<Content> {
        if let Some((path, name)) = member_of(word) {
            let content = self.read(path, Some(vec![name.to_owned()]))?;
            return Ok(Content { names: Vec::new(), ..content });
        }
        let size = word.metadata().ok().filter(|about| about.is_file()).map(|about| about.len());
        watching("reading", word, size, || {
            if !self.options.is_empty() {
                let all = self.with_options(word)?;
                return if let Some(names) = names { all.only(word, names) } else { Ok(all) };
            }
            let read = |mmap| ndweave::io::read(word, self.format, names.clone(), mmap);
            // Text and images refuse to be mapped.
            let mapped = (size >= Some(LARGE)).then(|| read(true).ok()).flatten();
            let all = mapped.map_or_else(|| read(false), Ok).map_err(unnamed)?;
            Ok(Content { format: all.format, arrays: all.arrays, names: all.names })
        })
    }

    fn with_options(&self, path: &Path) -> Outcome<Content> {
        let found = self.format_of(path).and_then(|own| Some((own, operator_of("read", own)?)));
        let Some((format, operator)) = found else {
            let (path, option) = (path.display(), self.options[0].0);
            return Err(Failure::usage(format!("{path}: its reader has no option {option:?}")));
        };
        let options = values::by_name(operator, &self.options, &Reader::default())?;
        let result = operator.call(vec![path.to_owned().into()], options).map_err(unnamed)?;
        let results = values::results(operator, result).into_iter();
        let (names, arrays): (Vec<_>, Vec<_>) =
            results.filter_map(|(name, value)| Some((name, value.into_array().ok()?))).unzip();
        Ok(Content { format, names: if arrays.len() > 1 { names } else { Vec::new() }, arrays })
    }
}

pub struct Writer<'a> {
    path: &'a Path,
    format: FileFormat,
    compress: bool,
    options: Options<'a>,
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

    fn has_option(&self, name: &str) -> bool {
        takes("write", self.format, name) || name == "quality"
    }

    /// Writes the arrays, and tells what the file holds.
    pub fn write(&self, arrays: Vec<Array>, names: Vec<String>) -> Outcome<Report> {
        let content = Content { format: self.format, arrays, names };
        let own = operator_of("write", self.format).filter(|_| !self.options.is_empty());
        let operator = own.map_or_else(|| ndweave::operator("io.write"), Ok)?;
        let mut options = values::by_name(operator, &self.options, &Reader::default())?;
        let mut arguments: Vec<Value> = vec![self.path.to_owned().into()];
        let arrays: Vec<Value> = content.arrays.iter().map(Value::from).collect();
        if own.is_some() {
            let room = operator.parameters.iter().filter(|own| own.kind == Kind::Array).count();
            if arrays.len() > room || self.compress {
                let (format, count) = (self.format.name(), arrays.len());
                return Err(Failure::usage(match self.compress {
                    true => "--compress is for npz; end the name of text in .gz instead".to_owned(),
                    false => format!("{format} cannot hold {count} arrays; pick as FILE:NAME"),
                }));
            } else if self.format == FileFormat::Tsv
                && options.iter().all(|own| own.0 != "delimiter")
            {
                options.push(("delimiter", "\t".into()));
            }
            arguments.extend(arrays);
        } else {
            let names = Some(content.names.clone()).filter(|names| !names.is_empty());
            let format = self.format.name().into();
            arguments.extend([arrays.into(), names.into(), format, self.compress.into()]);
        }
        watching("writing", self.path, None, || operator.call(arguments, options))
            .map_err(unnamed)?;
        let arrays: Vec<_> = content.members().map(|(name, x)| info::outline(&name, x)).collect();
        let (path, format) = (self.path.to_string_lossy(), self.format.name());
        Ok(Report::new(String::new(), json!({ "path": path, "format": format, "arrays": arrays })))
    }
}

pub fn convert(given: &ArgMatches) -> Outcome<Report> {
    let input: &PathBuf = required(given, "input");
    let (mut reader, mut writer) = (Reader::new(given)?, Writer::new(given)?);
    // An option goes to the reader, unless only the writer has it.
    let source = reader.format_of(member_of(input).map_or(input, |(path, _)| path));
    let is_for_writer = |&mut (name, _): &mut (&str, &str)| {
        writer.has_option(name) && !source.is_some_and(|format| takes("read", format, name))
    };
    let moved: Vec<_> = reader.options.extract_if(.., is_for_writer).collect();
    writer.options.extend(moved);
    let names = given.get_many("names").map(|names| names.cloned().collect());
    let (dtype, stype) = (named::<DType>(given, "dtype")?, named::<SType>(given, "stype")?);
    let content = reader.read(input, names)?;
    let changed = |x: Array| {
        let x = if let Some(dtype) = dtype { x.astype(dtype)? } else { x };
        if let Some(stype) = stype { x.tostype(stype) } else { Ok(x) }
    };
    writer.write(content.arrays.into_iter().map(changed).collect::<Result<_, _>>()?, content.names)
}
