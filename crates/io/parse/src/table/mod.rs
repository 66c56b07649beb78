//! Reads a table of numbers: CSV, TSV, or cells with semicolons or blanks between them.

pub(crate) mod cells;
mod headings;
pub(crate) mod layout;
pub(crate) mod notation;
pub(crate) mod rows;
mod sample;

use std::collections::HashSet;
use std::path::Path;

use ndweave_core::{DType, Result, Scalar, Vector, bail, error};

use self::cells::Dialect;
pub use self::layout::LayoutOptions;
use self::layout::{Columns, Layout};
use self::rows::{Plan, Rows, Target};
use crate::blocks::Block;
use crate::columns::Column;
use crate::decimal::whole;
use crate::fault::bad_line;
use crate::pipeline;
use crate::text::Text;

/// The columns to read.
#[derive(Clone, Debug, Default)]
pub enum Picked {
    /// All but a first one that only names the rows.
    #[default]
    All,
    /// By position from 0, or from the end if negative.
    At(Vec<i64>),
    /// By heading.
    Named(Vec<String>),
}

/// How to read a table.
#[derive(Clone, Debug, Default)]
pub struct CsvOptions {
    /// What is known of the text.
    pub layout: LayoutOptions,
    /// The columns, in the result's order.
    pub picked: Picked,
    /// Any real dtype. `None` is `F64`, and refuses integers that it would round.
    pub dtype: Option<DType>,
    /// What a missing value becomes, in place of NaN.
    pub fill_value: Option<Scalar>,
    /// The most rows to read.
    pub max_rows: Option<usize>,
    /// Whether a row of only delimiters is one of missing values.
    pub keep_empty_rows: bool,
}

/// The content of a table.
pub struct Table {
    /// The numbers of rows and of columns.
    pub shape: [usize; 2],
    /// In row-major order.
    pub values: Vector,
    /// One for each column, or none.
    pub names: Vec<String>,
    /// What parted the cells.
    pub delimiter: u8,
}

impl Picked {
    fn among(&self, columns: &Columns) -> Result<Vec<usize>, String> {
        let Columns { width, names, first } = columns;
        let at = |&given: &i64| {
            let column = usize::try_from(if given < 0 { given + *width as i64 } else { given });
            let column = column.ok().filter(|column| column < width);
            column.ok_or_else(|| {
                format!("there is no column {given} among {width}, which count from 0")
            })
        };
        let named = |name: &String| {
            let mut found = (0..names.len()).filter(|&column| names[column] == *name);
            match (found.next(), found.next()) {
                (Some(column), None) => Ok(column),
                (Some(_), _) => Err(format!("two columns are named {name:?}; give columns")),
                _ => Err(format!(
                    "no column is named {name:?}; the names start {:?}",
                    &names[..names.len().min(20)]
                )),
            }
        };
        let used: Vec<usize> = match self {
            Picked::All => return Ok((*first..*width).collect()),
            Picked::At(positions) => positions.iter().map(at).collect::<Result<_, _>>()?,
            Picked::Named(wanted) => wanted.iter().map(named).collect::<Result<_, _>>()?,
        };
        let mut seen = HashSet::new();
        match used.iter().find(|&&column| !seen.insert(column)) {
            Some(column) => Err(format!("column {column} is asked for twice")),
            None => Ok(used),
        }
    }
}

fn fill_word(value: Option<Scalar>, target: Target) -> Result<Option<u64>> {
    let Target::Integer(dtype) = target else {
        return Ok(Some(value.map_or(f64::NAN, Scalar::to_f64).to_bits()));
    };
    let Some(value) = value else { return Ok(None) };
    let integer = if let Scalar::Int(exact) = value { Some(exact) } else { whole(value.to_f64()) };
    match integer.and_then(|integer| target.word(integer)) {
        None => bail!(Value, "fill_value {value} does not fit {dtype}"),
        word => Ok(word),
    }
}

/// Stores words from [`Target::of`] this dtype as its elements.
fn store(words: &[u64], dtype: DType, bytes: &mut [u8]) {
    fn each<const N: usize>(words: &[u64], bytes: &mut [u8], convert: impl Fn(u64) -> [u8; N]) {
        bytes.as_chunks_mut().0.iter_mut().zip(words).for_each(|(to, &word)| *to = convert(word));
    }
    match (dtype.size(), dtype.is_float()) {
        (8, _) => bytes.copy_from_slice(bytemuck::cast_slice(words)),
        (4, true) => each(words, bytes, |word| (f64::from_bits(word) as f32).to_ne_bytes()),
        (_, true) => each(words, bytes, |word| {
            let [low, high, ..] = Scalar::Float(f64::from_bits(word)).encode(dtype).0;
            [low, high]
        }),
        (4, _) => each(words, bytes, |word| (word as u32).to_ne_bytes()),
        (2, _) => each(words, bytes, |word| (word as u16).to_ne_bytes()),
        _ => each(words, bytes, |word| [word as u8]),
    }
}

/// Takes a block's rows, and a guess at what a count will have become by the end of the file. It
/// says whether it wants more.
pub(crate) type Keep<'a> =
    &'a mut (dyn FnMut(&Rows, &dyn Fn(usize) -> usize) -> Result<bool> + Send);

/// Parses the rest of `text` by `plan`, and hands the rows to `keep` in the file's order.
pub(crate) fn gather(text: Text, plan: &Plan<'_>, keep: Keep<'_>) -> Result<()> {
    let Text { blocks, head, mut lines } = text;
    let (mut bytes, mut has_enough) = (0, false);
    let parse = |block: &Block, rows: &mut Rows| rows.parse(block, plan);
    let outcome = pipeline::run(&blocks, head, &parse, &mut |block, rows| {
        bytes += block.len();
        has_enough = !keep(rows, &|count| blocks.projected(count, bytes))?;
        match &rows.fault {
            _ if has_enough => return Err(error!(Interrupted, "no more rows are wanted")),
            Some(fault) => {
                return Err(bad_line(&blocks.path, lines + fault.line + 1, &fault.cause));
            }
            None => lines += rows.lines,
        }
        Ok(())
    });
    if has_enough { Ok(()) } else { outcome }
}

/// Reads a table of numbers, plain or compressed.
pub fn read_csv(path: &Path, options: &CsvOptions) -> Result<Table> {
    read(Text::open(path)?, options)
}

pub(crate) fn read(mut text: Text, options: &CsvOptions) -> Result<Table> {
    let (target, dtype) = (Target::of(options.dtype)?, options.dtype.unwrap_or(DType::F64));
    let dialect = Dialect { delimiter: b',', comments: b"#", dictionaries: false };
    let layout =
        Layout::find(&mut text, &options.layout, dialect, &|all| options.picked.among(all))?;
    let mut plan = Plan::new(&layout, &options.layout.missing, false, |_| target);
    (plan.fill, plan.keeps_empty_rows) =
        (fill_word(options.fill_value, target)?, options.keep_empty_rows);

    let (width, most) = (layout.used.len(), options.max_rows.unwrap_or(usize::MAX));
    let (mut values, mut height) = (Column::<u8>::default(), 0);
    gather(text, &plan, &mut |rows, projected| {
        let count = rows.count.min(most - height);
        height += count;
        let row_bytes = width * dtype.size();
        values.expect(count * row_bytes, projected(height).min(most).saturating_mul(row_bytes));
        store(&rows.words[..count * width], dtype, values.grow(count * row_bytes)?);
        Ok(height < most)
    })?;
    let names = layout.used.iter().filter_map(|&column| layout.columns.names.get(column).cloned());
    let (values, delimiter) = (values.into_vector(dtype)?, layout.dialect.delimiter);
    Ok(Table { shape: [height, width], values, names: names.collect(), delimiter })
}
