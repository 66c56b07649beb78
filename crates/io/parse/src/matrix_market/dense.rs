//! Lays the values of an `array` file, which run down the columns, out in row-major order.
//!
//! With a symmetry, each column starts at the diagonal, or below it if the matrix is skew.

use ndweave_core::{Result, Vector};
use ndweave_cpu_host::Pooled;

use super::header::{Header, Symmetry};
use crate::columns::Column;

/// A tile of this many rows of this many columns is written while its lines are in the cache.
const TILE: (usize, usize) = (32, 32);

/// A matrix that is given its values in the file's order, and no more than the header promises.
pub struct Dense<'a> {
    header: &'a Header,
    /// `None` until the file has shown that it can fill the matrix.
    matrix: Option<Pooled<u64>>,
    /// The values that came before there was a matrix.
    waiting: Column<u64>,
    /// The row and column of the next value.
    next: (usize, usize),
}

/// Consecutive values of one column.
struct Run<'a> {
    row: usize,
    column: usize,
    words: &'a [u64],
}

impl<'a> Dense<'a> {
    /// `credible` says that the file is long enough for the promised values.
    pub fn new(header: &'a Header, credible: bool) -> Result<Self> {
        let matrix = credible.then(|| allocate(header)).transpose()?;
        Ok(Dense { header, matrix, waiting: Column::default(), next: (first_row(header, 0), 0) })
    }

    pub fn extend(&mut self, words: &[u64]) -> Result<()> {
        match &mut self.matrix {
            Some(matrix) => place(self.header, matrix, &mut self.next, words),
            None => self.waiting.extend(words)?,
        }
        // An eighth of the values is proof enough, and keeps the peak near the matrix's size.
        if self.matrix.is_none()
            && 8 * self.waiting.len() as u128
                > self.header.entries * self.header.field.words() as u128
        {
            self.matrix = Some(allocate(self.header)?);
            let waiting = std::mem::take(&mut self.waiting);
            return self.extend(&waiting);
        }
        Ok(())
    }

    /// The matrix, once it has had all its values.
    pub fn finish(mut self) -> Result<Vector> {
        let header = self.header;
        let mut matrix = self.matrix.map_or_else(|| allocate(header), Ok)?;
        place(header, &mut matrix, &mut self.next, &self.waiting);
        if header.symmetry == Symmetry::Skew {
            let size = header.field.words();
            matrix.chunks_mut((header.columns + 1) * size).for_each(|from| from[..size].fill(0));
        }
        Ok(matrix.into_vector(header.field.dtype()))
    }
}

fn allocate(header: &Header) -> Result<Pooled<u64>> {
    Pooled::new(header.rows.saturating_mul(header.columns).saturating_mul(header.field.words()))
}

fn first_row(header: &Header, column: usize) -> usize {
    match header.symmetry {
        Symmetry::General => 0,
        Symmetry::Skew => column + 1,
        Symmetry::Symmetric | Symmetry::Hermitian => column,
    }
}

/// Writes `words` from position `next` on, and moves that past them.
fn place(header: &Header, matrix: &mut [u64], next: &mut (usize, usize), mut words: &[u64]) {
    let size = header.field.words();
    let mut runs = Vec::with_capacity(TILE.1);
    while !words.is_empty() {
        let (row, column) = *next;
        let count = (header.rows - row).min(words.len() / size);
        let (run, rest) = words.split_at(count * size);
        runs.push(Run { row, column, words: run });
        words = rest;
        let ends_column = row + count == header.rows;
        *next = match ends_column {
            true => (first_row(header, column + 1), column + 1),
            false => (row + count, column),
        };
        if runs.len() == TILE.1 || words.is_empty() {
            match size {
                1 => write_runs::<1>(header, matrix, &runs),
                _ => write_runs::<2>(header, matrix, &runs),
            }
            runs.clear();
        }
    }
}

fn write_runs<const WORDS: usize>(header: &Header, matrix: &mut [u64], runs: &[Run<'_>]) {
    let (matrix, width) = (matrix.as_chunks_mut::<WORDS>().0, header.columns);
    if header.symmetry.mirrors() {
        // These come first, so that the diagonal ends up as it is written in the file.
        for run in runs {
            let images = &mut matrix[run.column * width + run.row..];
            for (image, value) in images.iter_mut().zip(run.words.as_chunks::<WORDS>().0) {
                *image = std::array::from_fn(|part| header.mirrored(value[part], part));
            }
        }
    }
    let longest = runs.iter().map(|run| run.words.len() / WORDS).max().unwrap_or(0);
    for start in (0..longest).step_by(TILE.0) {
        for run in runs {
            let values = run.words.as_chunks::<WORDS>().0.iter().enumerate();
            for (down, value) in values.skip(start).take(TILE.0) {
                matrix[(run.row + down) * width + run.column] = *value;
            }
        }
    }
}
