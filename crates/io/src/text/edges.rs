//! Edge lists.

use std::io::Write;
use std::path::Path;

use ndweave_array::extend::{blocking, csr_from_checked_parts};
use ndweave_array::ops::top::arange;
use ndweave_array::{Array, Operator, choice, default_device, operator, results};
use ndweave_core::{DType, Result, Vector};
use ndweave_io_parse::print::{self, EdgeStyle};
use ndweave_io_parse::{self as parse, EdgeOptions, LayoutOptions};

use super::held::{Held, check_matrix, with_entries};
use super::{flat, mark, optional_mark, save};

pub const OPERATORS: [Operator; 2] = [READ_EDGES, WRITE_EDGES];

choice! {
    /// What becomes of an edge that is listed more than once.
    pub enum Duplicates {
        /// Its weights are added.
        Sum = "sum",
        /// It has its first weight.
        First = "first",
        /// It has its last weight.
        Last = "last",
        /// It is an error.
        Error = "error",
    }
}

results! {
    /// The content of an edge list.
    pub struct Graph {
        /// The weight of the edge from each row's node to each column's, as csr.
        adjacency,
        /// The id that the file gives each row's node, as `int64`. They rise.
        ids,
    }
}

/// A graph's matrix on the CPU, and its ids if it has any.
pub fn adjacency(graph: parse::Graph) -> (Array, Option<Vector>) {
    // SAFETY: the parser keeps each entry within the shape, sorts each row and merges duplicates.
    (unsafe { csr_from_checked_parts(graph.shape, graph.matrix) }, graph.ids)
}

/// Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its nodes.
///
/// A line has two integer ids and perhaps a weight, which is otherwise 1. `weighted` says whether to
/// read the third column, and lets further ones be. `#` and `%` start comments. The `delimiter`, the
/// `decimal` mark and the `header` are found as in `read_csv`. Headings such as `source`, `target` and
/// `weight` may put the columns in any order.
///
/// With `compact` the ids that occur are numbered from 0 in rising order, and without it an id is a
/// position. It is the default unless `n_nodes`, or a comment from `write_edges`, gives the size. With
/// `undirected` each edge also runs the other way. By default the weights of `duplicates` are added,
/// and an edge without a weight is 1 however often it is listed.
#[operator(Stated)]
#[expect(clippy::too_many_arguments, reason = "each is an option in every language")]
pub fn read_edges(
    path: impl AsRef<Path>,
    undirected: impl Into<Option<bool>>,
    weighted: impl Into<Option<bool>>,
    compact: impl Into<Option<bool>>,
    n_nodes: impl Into<Option<usize>>,
    duplicates: impl Into<Option<Duplicates>>,
    dtype: impl Into<Option<DType>>,
    delimiter: Option<&str>,
    decimal: Option<&str>,
    header: impl Into<Option<bool>>,
    #[default(0)] skip_rows: usize,
) -> Result<Graph> {
    let (delimiter, decimal) =
        (optional_mark("delimiter", delimiter)?, optional_mark("decimal", decimal)?);
    let layout =
        LayoutOptions { delimiter, decimal, header, skip_rows, ..LayoutOptions::default() };
    let duplicates = duplicates.map(|choice| match choice {
        Duplicates::Sum => parse::Duplicates::Sum,
        Duplicates::First => parse::Duplicates::First,
        Duplicates::Last => parse::Duplicates::Last,
        Duplicates::Error => parse::Duplicates::Refuse,
    });
    let options = EdgeOptions { layout, weighted, undirected, compact, n_nodes, duplicates, dtype };
    let ((matrix, ids), device) =
        (adjacency(blocking(|| parse::read_edges(path, &options))?), default_device()?);
    let ids = match ids {
        Some(ids) => flat(ids)?.to_device(device)?,
        None => arange(matrix.shape()[0], None, 1, DType::I64, device)?,
    };
    let typed = match dtype.filter(|&dtype| dtype != matrix.dtype()) {
        Some(dtype) => matrix.astype(dtype)?,
        None => matrix,
    };
    Ok(Graph { adjacency: typed.to_device(device)?, ids })
}

fn write(out: &mut dyn Write, x: &Array, style: &EdgeStyle<'_>) -> Result<()> {
    check_matrix(x)?;
    with_entries(x, |matrix| print::write_edges(out, matrix, style))
}

/// Writes a matrix as `write_edges` does by default.
pub fn write_plainly(out: &mut dyn Write, x: &Array) -> Result<()> {
    write(
        out,
        x,
        &EdgeStyle { ids: None, weighted: true, undirected: false, delimiter: b' ', comment: None },
    )
}

/// Writes a real matrix as an edge list, with a line for each stored entry, or if it is dense for
/// each element that is not zero.
///
/// A node's id is its position, or its element of `ids`. Comments keep the shape, or the ids of nodes
/// without edges, for `read_edges`. With `undirected` the matrix must be symmetric, and each edge is
/// listed once. The file is compressed if its name ends in `.gz`, `.bz2` or `.zst`. An error leaves an
/// old file whole.
#[operator(Stated)]
pub fn write_edges(
    path: impl AsRef<Path>,
    x: &Array,
    ids: Option<&Array>,
    #[default(true)] weighted: bool,
    #[default(false)] undirected: bool,
    #[default(" ")] delimiter: &str,
    comment: Option<&str>,
) -> Result<()> {
    let held = ids.map(|ids| Held::integers("ids", ids)).transpose()?;
    let (ids, delimiter) = (held.as_ref().map(Held::numbers), mark("delimiter", delimiter)?);
    save(path, |out| write(out, x, &EdgeStyle { ids, weighted, undirected, delimiter, comment }))
}
