//! `info`.

use std::path::PathBuf;

use clap::ArgMatches;
use ndweave::{Array, Category, DType, Scalar, Value, invoke};
use ndweave_core::Tuple;
use serde_json::{Value as Json, json};

use crate::files::{Content, Reader};
use crate::report::{Outcome, Report, number, shown, table};

const HEADS: [&str; 5] = ["name", "shape", "dtype", "stype", "nnz"];
const FIGURES: [&str; 4] = ["min", "max", "mean", "nans"];

/// What is known of an array without reading it.
pub fn outline(name: &str, x: &Array) -> Json {
    let (dtype, stype) = (x.dtype().name(), x.stype().name());
    json!({ "name": name, "shape": x.shape(), "dtype": dtype, "stype": stype, "nnz": x.nnz() })
}

/// The values of `FIGURES`. They skip NaN, and count a sparse array's zeros.
fn figures(x: &Array) -> ndweave::Result<[Option<Scalar>; 4]> {
    let of = |name: &str, x: &Array, named: Vec<(&str, Value)>| {
        invoke(name, vec![x.into()], named)?.into_array()?.to_scalar().map(Some)
    };
    if x.shape().contains(&0) {
        return Ok([None, None, None, Some(0.into())]);
    }
    let nans = match x.dtype().category() > Category::Integer {
        true => of("sum", &ndweave::isnan(x)?, vec![])?,
        false => Some(0.into()),
    };
    let mean = |dtype: DType| of("nanmean", x, vec![("dtype", dtype.into())]);
    Ok(match x.dtype().is_complex() {
        true => [None, None, mean(DType::Complex128)?, nans],
        false => [of("nanmin", x, vec![])?, of("nanmax", x, vec![])?, mean(DType::F64)?, nans],
    })
}

/// A number in about six digits.
fn brief(figure: Option<Scalar>) -> String {
    let rounded = |real: f64| format!("{real:.5e}").parse().unwrap_or(real);
    match figure {
        None => "-".to_owned(),
        Some(Scalar::Float(real)) => Scalar::Float(rounded(real)).to_string(),
        Some(Scalar::Complex(z)) => format!("{:?}{:+?}j", rounded(z.re), rounded(z.im)),
        Some(other) => other.to_string(),
    }
}

fn describe(path: &str, content: &Content) -> Outcome<(String, Json)> {
    let mut rows = vec![HEADS.iter().chain(&FIGURES).map(|&head| head.to_owned()).collect()];
    let mut arrays = Vec::new();
    for (name, x) in content.members() {
        let (figures, mut about) = (figures(x)?, outline(&name, x));
        for (key, figure) in FIGURES.into_iter().zip(figures) {
            about[key] = figure.map(number).into();
        }
        arrays.push(about);
        let (dtype, stype) = (x.dtype().to_string(), x.stype().name().to_owned());
        let cells = [shown(&name), Tuple(x.shape()).to_string(), dtype, stype, x.nnz().to_string()];
        rows.push(cells.into_iter().chain(figures.map(brief)).collect());
    }
    let format = content.format.name();
    let text = format!("{}: {format}\n{}", shown(path), table("  ", &rows));
    Ok((text, json!({ "path": path, "format": format, "arrays": arrays })))
}

/// A file that fails does not stop the others.
pub fn run(given: &ArgMatches) -> Outcome<Report> {
    let reader = Reader::new(given)?;
    let (mut text, mut files, mut failures) = (String::new(), Vec::new(), Vec::new());
    for path in given.get_many::<PathBuf>("input").into_iter().flatten() {
        let name = path.to_string_lossy();
        match reader.read(path, None).and_then(|content| describe(&name, &content)) {
            Ok((lines, json)) => {
                text += &lines;
                files.push(json);
            }
            Err(failure) => {
                files.push(json!({ "path": name, "error": failure.json() }));
                failures.push(failure);
            }
        }
    }
    let mut report = Report::new(text, json!({ "files": files }));
    report.failures = failures;
    Ok(report)
}
