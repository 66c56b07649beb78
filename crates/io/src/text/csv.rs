//! Tables of numbers: CSV, TSV and their kin.

use std::io::Write;
use std::path::Path;

use ndweave_array::extend::{blocking, densified, from_vector, listed_extents};
use ndweave_array::ops::top::{abs, stack};
use ndweave_array::table::{Returns, output};
use ndweave_array::{Array, Kind, Operator, Output, Shape, Value, default_device, operator};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_io_parse::print::CsvStyle;
use ndweave_io_parse::{self as parse, CsvOptions, LayoutOptions, Picked};

use super::held::{check_real, in_slabs};
use super::{mark, optional_mark, save};
use crate::{Arrays, FileFormat};

pub const OPERATORS: [Operator; 2] = [READ_CSV, WRITE_CSV];

/// The content of a table of numbers.
#[derive(Debug)]
#[non_exhaustive]
pub struct Table {
    /// A dense matrix with a row for each of the table's.
    pub x: Array,
    /// The name of each column, or none if the table has no headings.
    pub names: Vec<String>,
}

impl Returns for Table {
    const OUTPUTS: &'static [Output] =
        &[output("x", Kind::Array, false), output("names", Kind::Texts, false)];

    fn into_value(self) -> Result<Value> {
        Ok(Value::List(vec![self.x.into(), self.names.into()]))
    }
}

/// Reads a table of numbers, plain or compressed, and the names of its columns.
///
/// The first rows tell the `delimiter`, the `decimal` and `thousands` marks, and whether there is a
/// `header`, unless those are given. A space as the delimiter stands for any run of blanks. Titles
/// above the headings, blank rows, and comments, which start with one of the characters of `comment`,
/// are left out, and so are the first `skip_rows` lines. Where the text is ambiguous, the error names
/// the line and the option that settles it.
///
/// `columns` picks columns by position, and `names` by heading. The dtype is `float64` by default,
/// and an integer that this would round is then an error. Empty cells, `NA` and its kin, and the texts
/// in `missing` become `fill_value`, or NaN. So does a row of only delimiters with `keep_empty_rows`.
#[operator(Stated)]
#[expect(clippy::too_many_arguments, reason = "each is an option in every language")]
pub fn read_csv(
    path: impl AsRef<Path>,
    delimiter: Option<&str>,
    decimal: Option<&str>,
    thousands: Option<&str>,
    header: impl Into<Option<bool>>,
    #[default(0)] skip_rows: usize,
    max_rows: impl Into<Option<usize>>,
    columns: Option<Shape>,
    names: Option<Vec<String>>,
    dtype: impl Into<Option<DType>>,
    missing: Option<Vec<String>>,
    fill_value: Option<Scalar>,
    #[default("#")] comment: &str,
    #[default(false)] keep_empty_rows: bool,
) -> Result<Table> {
    let layout = LayoutOptions {
        delimiter: optional_mark("delimiter", delimiter)?,
        decimal: optional_mark("decimal", decimal)?,
        thousands: optional_mark("thousands", thousands)?,
        header,
        skip_rows,
        comments: Some(comment.into()),
        missing: missing.unwrap_or_default(),
    };
    let picked = match (columns, names) {
        (Some(_), Some(_)) => bail!(Value, "give columns or names, and not both"),
        (Some(columns), _) => Picked::At(listed_extents(&columns).to_vec()),
        (_, names) => names.map_or(Picked::All, Picked::Named),
    };
    if let Some(value @ Scalar::Complex(_)) = fill_value {
        bail!(Type, "got fill_value {value}; it must be real");
    }
    let options = CsvOptions { layout, picked, dtype, fill_value, max_rows, keep_empty_rows };
    let table = blocking(|| parse::read_csv(path, &options))?;
    let x = from_vector(table.values, &table.shape)?.to_device(default_device()?)?;
    Ok(Table { x, names: table.names })
}

fn write(
    out: &mut dyn Write,
    x: &Array,
    style: CsvStyle<'_>,
    names: Option<&[String]>,
    comment: Option<&str>,
) -> Result<()> {
    check_real("x", x)?;
    let x = match x.ndim() {
        0 | 1 => densified(x)?.reshape(vec![x.size(), 1])?,
        2 => densified(x)?,
        _ => bail!(Value, "got shape {}; a table has at most two axes", Tuple(x.shape())),
    };
    let style = CsvStyle { width: x.shape()[1], ..style };
    style.write_head(out, names, comment)?;
    in_slabs(&x, |first, values| style.write_values(out, first, values))
}

/// Writes one array, or vectors of one length as columns under their names.
pub fn write_named(out: &mut dyn Write, all: &Arrays, delimiter: u8) -> Result<()> {
    let style = CsvStyle { width: 0, delimiter, decimal: b'.', missing: "nan" };
    let arrays: Vec<&Array> = all.arrays.iter().collect();
    let are_columns = |first: &Array| arrays.iter().all(|x| x.shape() == [first.size()]);
    match arrays[..] {
        [only] if only.ndim() != 1 => write(out, only, style, None, None),
        [first, ..] if are_columns(first) => {
            let table = stack(&arrays, 1)?;
            let is_rounded = |x: &&Array| {
                x.dtype().is_integer() && x.dtype().size() == 8 && !table.dtype().is_integer()
            };
            for (at, x) in arrays.iter().enumerate().filter(|(_, x)| is_rounded(x) && x.size() > 0)
            {
                let size = abs(&x.astype(DType::F64)?)?;
                if size.max(0)?.item::<f64>()? >= 2f64.powi(53) {
                    bail!(
                        Value,
                        "the integers of column {at} would be rounded beside the other dtypes"
                    );
                }
            }
            write(out, &table, style, (!all.names.is_empty()).then_some(&all.names), None)
        }
        _ => bail!(Value, "a table holds one matrix, or vectors of one length as its columns"),
    }
}

/// Writes a real matrix as a table, or a vector as one column, with `names` as its headings.
///
/// Integers are exact, and floats have the fewest digits that give the same value in their dtype. NaN
/// is written as `missing`. The `delimiter` is a comma by default, a tab if the file's name ends in
/// `.tsv`, and a semicolon if `decimal` is a comma. A name that a spreadsheet would run as a formula
/// gets an apostrophe before it, which `read_csv` drops. The file is compressed if its name ends in
/// `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
#[operator(Stated)]
pub fn write_csv(
    path: impl AsRef<Path>,
    x: &Array,
    names: Option<Vec<String>>,
    delimiter: Option<&str>,
    #[default(".")] decimal: &str,
    #[default("nan")] missing: &str,
    comment: Option<&str>,
) -> Result<()> {
    let decimal = mark("decimal", decimal)?;
    let delimiter =
        optional_mark("delimiter", delimiter)?.unwrap_or(match FileFormat::of_name(path) {
            Some(FileFormat::Tsv) => b'\t',
            _ if decimal == b',' => b';',
            _ => b',',
        });
    save(path, |out| {
        write(out, x, CsvStyle { width: 0, delimiter, decimal, missing }, names.as_deref(), comment)
    })
}
