//! Reads files as the options ask.

use std::path::Path;

use clap::ArgMatches;
use ndweave::{Array, Error, FileFormat, Operator, Value};
use ndweave_array::table::FromValue;

use crate::grammar::{named, texts};
use crate::progress::watching;
use crate::report::{Failure, Outcome};
use crate::values;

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

pub type Options<'a> = Vec<(&'a str, &'a str)>;

pub fn options<'a>(given: &'a ArgMatches, name: &str) -> Outcome<Options<'a>> {
    let refusal = |word| Failure::usage(format!("got --{name} {word}; write it as NAME=VALUE"));
    texts(given, name)
        .into_iter()
        .map(|word| values::pair(word).ok_or_else(|| refusal(word)))
        .collect()
}

pub fn operator_of(verb: &str, format: FileFormat) -> Option<&'static Operator> {
    let (_, name) = TEXT.iter().find(|known| known.0 == format)?;
    ndweave::operator(&format!("io.{verb}_{name}")).ok()
}

pub fn takes(verb: &str, format: FileFormat, option: &str) -> bool {
    operator_of(verb, format).and_then(|own| values::parameter(own, option)).is_some()
}

/// The user called no operator, so the message names none.
pub fn unnamed(error: Error) -> Failure {
    error.unnamed().into()
}

/// Whether a vector is 0, 1, 2 and so on.
pub fn counts_up(x: &Array) -> ndweave::Result<bool> {
    let counted = ndweave::arange(x.size(), None, 1, x.dtype(), x.device())?;
    ndweave::equal(x, &counted)?.all(..)?.item()
}

pub struct Content {
    pub format: FileFormat,
    pub arrays: Vec<Array>,
    /// A name for each array, or none.
    pub names: Vec<String>,
    /// The names of a table's columns, or none.
    pub headings: Vec<String>,
    /// The ids of an edge list's nodes.
    pub ids: Option<Array>,
}

impl Content {
    pub fn new(format: FileFormat, arrays: Vec<Array>, names: Vec<String>) -> Content {
        Content { format, arrays, names, headings: Vec::new(), ids: None }
    }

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
pub fn member_of(word: &Path) -> Option<(&Path, &str)> {
    let text = word.to_str().filter(|_| !word.exists())?;
    let parts = text.rmatch_indices(':').map(|(at, _)| (Path::new(&text[..at]), &text[at + 1..]));
    parts.into_iter().find(|(path, _)| path.exists())
}

#[derive(Default)]
pub struct Reader<'a> {
    format: Option<FileFormat>,
    pub options: Options<'a>,
}

impl<'a> Reader<'a> {
    pub fn new(given: &'a ArgMatches) -> Outcome<Reader<'a>> {
        Ok(Reader { format: named(given, "from")?, options: options(given, "option")? })
    }

    /// The format whose reader gets the options: the given one, the one that the name tells, or
    /// else the first that has them all.
    pub fn format_of(&self, path: &Path) -> Option<FileFormat> {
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
            let (headings, ids) = (all.legend.headings, all.legend.ids);
            Ok(Content { headings, ids, ..Content::new(all.format, all.arrays, all.names) })
        })
    }

    fn with_options(&self, path: &Path) -> Outcome<Content> {
        let found = self.format_of(path).and_then(|own| Some((own, operator_of("read", own)?)));
        let Some((format, operator)) = found else {
            let (path, option) = (path.display(), self.options[0].0);
            return Err(Failure::usage(format!("{path}: its reader has no option {option:?}")));
        };
        let mut options = values::by_name(operator, &self.options, &Reader::default())?;
        for name in ["multilabel", "query_id"] {
            if takes("read", format, name) && options.iter().all(|own| own.0 != name) {
                options.push((name, true.into()));
            }
        }
        let result = operator.call(vec![path.to_owned().into()], options).map_err(unnamed)?;
        let mut content = Content::new(format, Vec::new(), Vec::new());
        for (name, value) in values::results(operator, result) {
            match (name.as_str(), value) {
                ("names", texts) => content.headings = FromValue::from_value(&texts)?,
                ("ids", ids) => content.ids = Some(ids.into_array()?),
                ("query_ids", Value::Array(ids)) if ids.size() == 0 => {}
                ("label_indptr", Value::Array(ends)) if counts_up(&ends)? => {}
                (_, x) => {
                    content.arrays.push(x.into_array()?);
                    content.names.extend((format == FileFormat::LibSvm).then_some(name));
                }
            }
        }
        Ok(content)
    }
}
