//! `plot`.

use std::ops::Range;
use std::path::PathBuf;

use clap::ArgMatches;
use ndweave::plot::{self, Figure};
use ndweave::{Array, Index, SType, Value, s};
use ndweave_array::table::FromValue;
use ndweave_core::{Tuple, error};
use serde_json::json;

use crate::files::Reader;
use crate::grammar::{required, text};
use crate::report::{Failure, Outcome, Report};
use crate::values;

pub const KINDS: [&str; 9] =
    ["auto", "spy", "image", "line", "scatter", "hist", "bars", "surface", "quiver"];
/// The options that go to the kind's operator by name.
const STYLES: [&str; 5] = ["colormap", "marker", "bins", "vmin", "vmax"];
/// The most arrays in one picture.
const MOST: usize = 16;

fn operands(kind: &str, x: &Array) -> ndweave::Result<Vec<Array>> {
    match (kind, x.shape()) {
        ("scatter", &[_, count @ (2 | 3)]) => (0..count).map(|at| x.slice(s![.., at])).collect(),
        ("quiver", &[.., count @ (4 | 6)]) => {
            let half = |columns: Range<usize>| x.slice(&[Index::Ellipsis, columns.into()]);
            Ok(vec![half(0..count / 2)?, half(count / 2..count)?])
        }
        ("quiver", shape) => {
            Err(error!(Value, "got shape {}; quiver needs 4 or 6 columns", Tuple(shape)))
        }
        _ => Ok(vec![x.alias(true)]),
    }
}

fn figure(given: &ArgMatches, x: &Array, title: &str) -> Outcome<Figure> {
    let styles = STYLES.into_iter().filter_map(|name| Some((name, text(given, name)?)));
    let styles: Vec<_> = styles.collect();
    let kind = match (required::<String>(given, "kind").as_str(), styles.first()) {
        ("auto", None) => "picture",
        ("auto", Some(("bins", _))) => "hist",
        ("auto", Some(("marker", _))) => "line",
        ("auto", Some(("colormap", _))) if styles.len() == 1 && x.stype() != SType::Dense => "spy",
        ("auto" | "image", _) => "imshow",
        (kind, _) => kind,
    };
    let operator = ndweave::operator(&format!("plot.{kind}"))?;
    let styles = values::by_name(operator, &styles, &Reader::default())?;
    let made = operator.call(operands(kind, x)?.into_iter().map(Value::Array).collect(), styles)?;
    let (xlabel, ylabel) = (text(given, "xlabel"), text(given, "ylabel"));
    Ok(plot::labels(<&Figure>::from_value(&made)?, Some(title), xlabel, ylabel, None)?)
}

fn size(word: &str) -> Outcome<(usize, usize)> {
    let size = word.split_once('x').and_then(|(w, h)| w.parse().ok().zip(h.parse().ok()));
    size.ok_or_else(|| Failure::usage(format!("got --size {word}; write it as 800x600")))
}

pub fn run(given: &ArgMatches) -> Outcome<Report> {
    let input: &PathBuf = required(given, "input");
    let (width, height) = size(required::<String>(given, "size"))?;
    let content = Reader::new(given)?.read(input, None)?;
    let name = input.file_name().unwrap_or_default().to_string_lossy();
    let title = text(given, "title").unwrap_or(&name);
    let whole = match content.arrays.len() {
        1 => figure(given, &content.arrays[0], title)?,
        count @ 2..=MOST => {
            let columns = (count - 1).isqrt() + 1;
            let mut grid = plot::cells(count.div_ceil(columns), columns, Some(title))?;
            for (at, (name, x)) in content.members().enumerate() {
                grid = plot::place(&grid, &figure(given, x, &name)?, at / columns, at % columns)?;
            }
            grid
        }
        count => {
            let advice = format!("a plot shows 1 to {MOST}, and FILE:NAME picks one");
            return Err(Failure::usage(format!("{name} holds {count} arrays; {advice}")));
        }
    };
    let output = given.get_one::<PathBuf>("output");
    if let Some(path) = output {
        plot::save(&whole, path, width, height, 1.0, None)?;
    }
    if given.get_flag("window") {
        plot::show(&whole, width, height, None, None)?;
    }
    let path = output.map(|path| path.to_string_lossy());
    Ok(Report::new(String::new(), json!({ "path": path, "width": width, "height": height })))
}
