//! Reads an edge list, which is a table of two ids and perhaps a weight, into an adjacency matrix.

mod ids;

use std::path::Path;

use ndweave_core::{DType, Error, Parts, Result, Vector, bail, index_dtype};

use crate::columns::{Column, Indices};
use crate::fault::{bad_file, bad_line, quote};
use crate::table::cells::{BLANKS, Dialect};
use crate::table::layout::{Columns, Layout};
use crate::table::rows::{Plan, Target};
use crate::table::{LayoutOptions, gather};
use crate::text::Text;
use crate::triplets::{Duplicates, Triplets};

/// Starts the comments in which we write what an edge list cannot hold: `shape=RxC`, `undirected`,
/// and `node=ID` for a node without edges.
pub(crate) const MARK: &str = "# ndweave edges:";

/// Headings of columns that are seldom weights.
const NO_WEIGHTS: [&str; 8] = ["time", "timestamp", "date", "year", "id", "index", "label", "type"];

/// How to read an edge list.
#[derive(Clone, Debug, Default)]
pub struct EdgeOptions {
    /// What is known of the text.
    pub layout: LayoutOptions,
    /// Whether the third column is the weight. `None` says so if there is one, and refuses a fourth.
    pub weighted: Option<bool>,
    /// Whether each edge also runs the other way. `None` leaves it to our own comment.
    pub undirected: Option<bool>,
    /// Whether to number the ids that occur from 0. `None` does so unless the size is stated.
    pub compact: Option<bool>,
    /// The number of nodes, whose ids are then positions.
    pub n_nodes: Option<usize>,
    /// `None` sums weights, and keeps one of the edges that have none.
    pub duplicates: Option<Duplicates>,
    /// What the weights must fit. `None` is `F64`, and refuses integers that it would round.
    pub dtype: Option<DType>,
}

/// The content of an edge list.
pub struct Graph {
    /// The numbers of rows and of columns.
    pub shape: [usize; 2],
    /// Sorted rows of `f64`, or for a dtype of integers `i64` or `u64`.
    pub matrix: Parts,
    /// If the nodes were numbered, the id of each as `i64`. They rise.
    pub ids: Option<Vector>,
}

/// What our own comments say.
#[derive(Default)]
struct Notes {
    shape: Option<[usize; 2]>,
    undirected: bool,
    lone: Vec<i64>,
}

impl Notes {
    fn read(text: &mut Text) -> Result<Notes> {
        let (mut notes, path) = (Notes::default(), text.blocks.path.clone());
        text.skip_while(|line, number| {
            let Some(words) = line.strip_prefix(MARK.as_bytes()) else { return Ok(false) };
            for word in String::from_utf8_lossy(words).split_ascii_whitespace() {
                let cause = || {
                    format!("{} is not shape=RxC, node=ID or undirected", quote(word.as_bytes()))
                };
                notes.add(word).ok_or_else(|| bad_line(&path, number, cause()))?;
            }
            Ok(true)
        })?;
        Ok(notes)
    }

    fn add(&mut self, word: &str) -> Option<()> {
        let size = |text: &str| text.parse::<i64>().ok().filter(|&size| size >= 0);
        match word.split_once('=') {
            Some(("shape", extents)) => {
                let (rows, columns) = extents.split_once('x')?;
                self.shape = Some([size(rows)? as usize, size(columns)? as usize]);
            }
            Some(("node", id)) => self.lone.push(size(id).filter(|&id| id < i64::MAX)?),
            None if word == "undirected" => self.undirected = true,
            _ => return None,
        }
        Some(())
    }
}

/// The columns that the headings name, if they leave no doubt.
fn named_columns(columns: &Columns, weighted: Option<bool>) -> Option<Vec<usize>> {
    let find = |words: &[&str]| {
        let is_meant = |name: &String| words.iter().any(|word| name.eq_ignore_ascii_case(word));
        columns.names.iter().position(is_meant)
    };
    let mut used =
        vec![find(&["source", "src", "from", "node1"])?, find(&["target", "dst", "to", "node2"])?];
    let mut others = (columns.first..columns.width).filter(|at| !used.contains(at));
    let weight = match (find(&["weight"]), others.next(), others.next()) {
        _ if weighted == Some(false) => None,
        (Some(named), ..) | (_, Some(named), None) => Some(named),
        (_, None, _) if weighted.is_none() => None,
        _ => return None,
    };
    used.extend(weight);
    Some(used)
}

fn used_columns(columns: &Columns, weighted: Option<bool>) -> Result<Vec<usize>, String> {
    let used = named_columns(columns, weighted).map_or_else(|| in_order(columns, weighted), Ok)?;
    let is_no_weight = |name: &&String| NO_WEIGHTS.iter().any(|own| name.eq_ignore_ascii_case(own));
    match used.get(2).and_then(|&at| columns.names.get(at)).filter(is_no_weight) {
        Some(name) if weighted.is_none() => {
            Err(format!("{name:?} may be no weight; give weighted as true or false"))
        }
        _ => Ok(used),
    }
}

fn in_order(columns: &Columns, weighted: Option<bool>) -> Result<Vec<usize>, String> {
    let count = match (columns.width - columns.first, weighted) {
        (1, _) => return Err("an edge needs two ids, and the row has one cell".to_owned()),
        (2, Some(true)) => return Err("weighted is true, but there is no third column".to_owned()),
        (found @ 4.., None) => {
            let advice = "give weighted as true if the third is the weight, or else as false";
            return Err(format!("there are {found} columns; {advice}"));
        }
        (3, None) | (_, Some(true)) => 3,
        _ => 2,
    };
    Ok((columns.first..columns.first + count).collect())
}

/// Reads an edge list, plain or compressed.
pub fn read_edges(path: &Path, options: &EdgeOptions) -> Result<Graph> {
    if options.compact == Some(true) && options.n_nodes.is_some() {
        bail!(Value, "n_nodes makes the ids positions, so compact cannot be true");
    } else if options.n_nodes.is_some_and(|count| i64::try_from(count).is_err()) {
        bail!(Value, "n_nodes must be below 2^63");
    }
    read(Text::open(path)?, options)
}

pub(crate) fn read(mut text: Text, options: &EdgeOptions) -> Result<Graph> {
    let (path, notes) = (text.blocks.path.clone(), Notes::read(&mut text)?);
    let stated = options.n_nodes.map(|count| [count; 2]).or(notes.shape);
    let compacts = options.compact.unwrap_or(stated.is_none());
    let undirected = options.undirected.unwrap_or(notes.undirected);
    let bounds = stated.filter(|_| !compacts);
    if undirected
        && let Some([rows, columns]) = bounds
        && rows != columns
    {
        return Err(bad_file(
            &path,
            format_args!("a graph of shape {rows}x{columns} cannot be undirected"),
        ));
    }

    let dialect = Dialect { delimiter: BLANKS, comments: b"#%", dictionaries: true };
    let layout = Layout::find(&mut text, &options.layout, dialect, &|all| {
        used_columns(all, options.weighted)
    })?;
    let (mut edges, largest) = read_triplets(text, &layout, options, bounds, undirected)?;
    let largest = largest.max(notes.lone.iter().max().map(|&id| id as usize));

    let ids = match (&mut edges.rows, &mut edges.columns, largest.unwrap_or(0)) {
        _ if !compacts => None,
        (Indices::Narrow(from), Indices::Narrow(to), largest) => {
            Some(ids::compact([from, to], &notes.lone, largest)?)
        }
        (Indices::Wide(from), Indices::Wide(to), largest) => {
            Some(ids::compact([from, to], &notes.lone, largest)?)
        }
        _ => unreachable!("rows and columns are promoted together"),
    };
    let count = ids.as_ref().map_or(largest.map_or(0, |id| id + 1), |ids| ids.len());
    let shape = bounds.unwrap_or([count; 2]);
    edges.shape = shape;
    let about = |error: Error| Error::new(error.kind(), format!("{}: {error}", path.display()));
    if options.n_nodes.is_none() {
        edges.check_height("give compact as true, or n_nodes").map_err(about)?;
    }
    let usual = if layout.used.len() == 3 { Duplicates::Sum } else { Duplicates::First };
    let duplicates = options.duplicates.unwrap_or(usual);
    let (matrix, repeated) = edges.compressed(duplicates).map_err(about)?;
    if let (Some(ends), Duplicates::Refuse) = (repeated, duplicates) {
        let [from, to] = ends.map(|node| ids.as_ref().map_or(node as i64, |ids| ids[node]));
        return Err(bad_file(
            &path,
            format_args!("the edge from {from} to {to} is listed more than once"),
        ));
    }
    Ok(Graph { shape, matrix, ids: ids.map(|ids| ids.into_vector(DType::I64)).transpose()? })
}

/// The edges with their ids as written, and the largest of those.
fn read_triplets(
    text: Text,
    layout: &Layout<'_>,
    options: &EdgeOptions,
    bounds: Option<[usize; 2]>,
    undirected: bool,
) -> Result<(Triplets, Option<usize>)> {
    let weight = Target::of(options.dtype)?;
    let (dtype, one) = match weight {
        Target::Integer(dtype) => (if dtype.is_unsigned() { DType::U64 } else { DType::I64 }, 1),
        _ => (DType::F64, 1f64.to_bits()),
    };
    let limits = bounds.unwrap_or([i64::MAX as usize; 2]);
    let target = |place: usize| limits.get(place).map_or(weight, |&limit| Target::Id(limit));
    let plan = Plan::new(layout, &[], options.weighted.is_some(), target);

    let (mut edges, mut largest) = (Triplets::new([0; 2], dtype), None);
    let (mut from, mut to, mut weights) = (Column::default(), Column::default(), Column::default());
    gather(text, &plan, &mut |rows, projected| {
        from.restart(2 * rows.count)?;
        to.restart(2 * rows.count)?;
        weights.restart(2 * rows.count)?;
        for row in rows.words.chunks_exact(layout.used.len()) {
            let (a, b, weight) = (row[0] as i64, row[1] as i64, row.get(2).copied().unwrap_or(one));
            largest = largest.max(Some(a.max(b) as usize));
            for (a, b) in [(a, b), (b, a)].into_iter().take(1 + usize::from(undirected && a != b)) {
                from.push(a);
                to.push(b);
                weights.push(weight);
            }
        }
        edges.promote(index_dtype(largest.unwrap_or(0)))?;
        edges.extend(&from, &to, &weights, projected(edges.len() + from.len()))?;
        Ok(true)
    })?;
    Ok((edges, largest))
}
