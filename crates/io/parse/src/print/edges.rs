//! Writes an adjacency matrix as an edge list.

use std::io::Write;

use ndweave_core::{Result, bail};

use super::numbers::put_integer;
use super::{Numbers, Sparse, put, put_comment, put_pieces};
use crate::edges::MARK;
use crate::matrix_market::Symmetry;

/// How to write an edge list.
pub struct EdgeStyle<'a> {
    /// The `i64` id of each node, in place of its position.
    pub ids: Option<Numbers<'a>>,
    /// Whether the values go in a third column.
    pub weighted: bool,
    /// Whether to list each edge of a symmetric matrix in one direction only.
    pub undirected: bool,
    /// What parts the cells.
    pub delimiter: u8,
    /// Text for the lines before the edges.
    pub comment: Option<&'a str>,
}

/// Checks the ids, and gives those of the nodes that have no edge.
fn lone_nodes(matrix: &Sparse<'_>, ids: Numbers<'_>) -> Result<Vec<usize>> {
    let ([rows, columns], count) = (matrix.shape, ids.len());
    if matrix.shape != [count; 2] {
        bail!(Value, "got {count} ids for a matrix of shape ({rows}, {columns})");
    }
    let mut sorted: Vec<_> = (0..count).map(|node| ids.index(node) as i64).collect();
    sorted.sort_unstable();
    if let Some(id) = sorted.iter().find(|id| !(0..i64::MAX).contains(id)) {
        bail!(Value, "the id {id} is not from 0 to 2^63 - 2");
    } else if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
        bail!(Value, "two nodes have the id {}", pair[0]);
    }
    let mut is_lone = vec![true; count];
    for [_, from, to] in matrix.walk(0..matrix.values.len()) {
        (is_lone[from], is_lone[to]) = (false, false);
    }
    Ok((0..count).filter(|&node| is_lone[node]).map(|node| ids.index(node)).collect())
}

/// Writes a line for each entry of a real matrix, after comments that keep its nodes.
pub fn write_edges(out: &mut dyn Write, matrix: &Sparse<'_>, style: &EdgeStyle<'_>) -> Result<()> {
    if !b" \t,;".contains(&style.delimiter) {
        bail!(Value, "the delimiter must be a space, a tab, a comma or a semicolon");
    } else if style.undirected {
        matrix.check_symmetry(Symmetry::Symmetric, style.weighted)?;
    }
    let lone = style.ids.map(|ids| lone_nodes(matrix, ids)).transpose()?;
    let [rows, columns] = matrix.shape;
    let shape = if lone.is_some() { String::new() } else { format!(" shape={rows}x{columns}") };
    put(out, format!("{MARK}{shape}{}\n", if style.undirected { " undirected" } else { "" }))?;
    lone.iter().flatten().try_for_each(|id| put(out, format!("{MARK} node={id}\n")))?;
    put_comment(out, '#', style.comment)?;
    let id = |node: usize| style.ids.map_or(node, |ids| ids.index(node));
    put_pieces(out, matrix.values.len(), &|entries, text| {
        for [entry, from, to] in
            matrix.walk(entries).filter(|&[_, from, to]| !style.undirected || from <= to)
        {
            put_integer(text, id(from));
            text.push(style.delimiter);
            put_integer(text, id(to));
            if style.weighted {
                text.push(style.delimiter);
                matrix.values.put_briefly(text, entry);
            }
            text.push(b'\n');
        }
        Ok(())
    })
}
