//! `convert`.

use std::path::PathBuf;

use clap::ArgMatches;
use ndweave::{Array, DType, FileFormat, SType, Scalar, isinf, not_equal};
use ndweave_core::bail;

use crate::files::{Reader, member_of, takes};
use crate::grammar::{named, required};
use crate::report::{Outcome, Report};
use crate::writing::Writer;

/// A cast that may round, but neither wraps nor clips.
fn cast(x: &Array, dtype: DType) -> ndweave::Result<Array> {
    let cast = x.astype(dtype)?;
    if x.shape().contains(&0) {
        return Ok(cast);
    }
    if let Some((low, high)) = dtype.integer_range().filter(|_| dtype.is_integer()) {
        for end in [x.min(..)?.to_scalar()?, x.max(..)?.to_scalar()?] {
            let whole = if let Scalar::Int(exact) = end { exact } else { end.to_f64() as i128 };
            if end.to_f64().is_nan() || !(low..=high).contains(&whole) {
                bail!(Value, "{end} does not fit {dtype}; `call astype` would change it");
            }
        }
    } else if dtype != DType::Bool && not_equal(&isinf(&cast)?, &isinf(x)?)?.any(..)?.item()? {
        bail!(Value, "some values are too large for {dtype}; `call astype` makes them infinite");
    }
    Ok(cast)
}

pub fn run(given: &ArgMatches) -> Outcome<Report> {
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
    let mut content = reader.read(input, names)?;
    let has_labels = content.format == FileFormat::LibSvm || writer.format == FileFormat::LibSvm;
    for (at, x) in content.arrays.iter_mut().enumerate() {
        if has_labels && content.names.get(at).is_some_and(|name| name != "x") {
            continue;
        }
        if let Some(dtype) = dtype {
            *x = cast(x, dtype)?;
        }
        if let Some(stype) = stype {
            *x = x.tostype(stype)?;
        }
    }
    writer.write(&content)
}
