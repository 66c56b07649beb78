//! Gathers a matrix's entries in any order, and compresses its rows where they lie.
//!
//! The back end's kernel would hold both forms and its scratch at once. Here the peak is the result
//! and one index for each entry.

use std::sync::{Mutex, PoisonError};

use bytemuck::Pod;
use ndweave_core::{DType, Parts, Result, Vector, bail, index_dtype};
use ndweave_cpu_host::parallel_map;

use crate::columns::{Column, Index, Indices};

/// A file may claim this many rows, and `ROWS_PER_ENTRY` more for each entry that it holds.
const FREE_ROWS: usize = 1 << 26;
const ROWS_PER_ENTRY: usize = 256;

/// What becomes of entries at one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Duplicates {
    /// They are added, in the file's order.
    Sum,
    /// The first is kept.
    First,
    /// The last is kept.
    Last,
    /// They are an error.
    Refuse,
}

/// The entries of a matrix, in a file's order and with its duplicates.
pub struct Triplets {
    /// Every entry lies within it by the time that the entries are handed over.
    pub(crate) shape: [usize; 2],
    /// Of the same width as `columns`.
    pub(crate) rows: Indices,
    pub(crate) columns: Indices,
    words: Column<u64>,
    /// `F64`, `I64`, `U64` or `Complex128`.
    dtype: DType,
}

/// The row and column of the first position that had several entries.
type Repeated = Option<[usize; 2]>;

impl Triplets {
    pub(crate) fn new(shape: [usize; 2], dtype: DType) -> Triplets {
        let (rows, columns, words) = Default::default();
        Triplets { shape, rows, columns, words, dtype }
    }

    pub(crate) fn len(&self) -> usize {
        self.words.len() / (self.dtype.size() / 8)
    }

    pub(crate) fn promote(&mut self, dtype: DType) -> Result<()> {
        self.rows.promote(dtype)?;
        self.columns.promote(dtype)
    }

    /// Appends entries whose indices fit the present width. There may be `expected` in the end.
    pub(crate) fn extend(
        &mut self,
        rows: &[i64],
        columns: &[i64],
        words: &[u64],
        expected: usize,
    ) -> Result<()> {
        for (all, new) in [(&mut self.rows, rows), (&mut self.columns, columns)] {
            all.expect(new.len(), expected);
            all.extend(new, 0)?;
        }
        self.words.expect(words.len(), expected.saturating_mul(self.dtype.size() / 8));
        self.words.extend(words)
    }

    /// The rows and the columns, of dtype `index_dtype(the larger extent)`, and the values.
    pub fn into_vectors(self) -> Result<[Vector; 3]> {
        Ok([
            self.rows.into_vector()?,
            self.columns.into_vector()?,
            self.words.into_vector(self.dtype)?,
        ])
    }

    /// Refuses a number of rows that would take much memory on the word of a small file.
    pub(crate) fn check_height(&self, advice: &str) -> Result<()> {
        let (height, entries) = (self.shape[0], self.len());
        if height > FREE_ROWS + ROWS_PER_ENTRY * entries {
            let limit = format!("2^{} and {ROWS_PER_ENTRY} for each entry", FREE_ROWS.ilog2());
            bail!(
                Memory,
                "{height} rows pass the limit for csr of {limit} ({entries} here); {advice}"
            );
        }
        Ok(())
    }

    /// Sorted rows with their duplicates summed. An error does not name the file.
    pub fn into_csr(self) -> Result<Parts> {
        self.check_height("read it with io.read_matrix_market and stype \"coo\"")?;
        Ok(self.compressed(Duplicates::Sum)?.0)
    }

    pub(crate) fn compressed(mut self, duplicates: Duplicates) -> Result<(Parts, Repeated)> {
        self.promote(index_dtype(self.len()))?;
        let Triplets { shape: [height, width], rows, mut columns, mut words, dtype } = self;
        let merge = |old: u64, new: u64| match duplicates {
            Duplicates::Sum if dtype.is_integer() => old.wrapping_add(new),
            Duplicates::Sum => (f64::from_bits(old) + f64::from_bits(new)).to_bits(),
            Duplicates::Last => new,
            Duplicates::First | Duplicates::Refuse => old,
        };
        let size = dtype.size() / 8;
        let (indptr, repeated) = match (rows, &mut columns) {
            (Indices::Narrow(rows), Indices::Narrow(columns)) => {
                let (indptr, repeated) = compress(height, rows, columns, &mut words, size, &merge)?;
                (Indices::Narrow(indptr), repeated)
            }
            (Indices::Wide(rows), Indices::Wide(columns)) => {
                let (indptr, repeated) = compress(height, rows, columns, &mut words, size, &merge)?;
                (Indices::Wide(indptr), repeated)
            }
            _ => unreachable!("rows and columns are promoted together"),
        };
        let indptr = indptr.into_vector_of(index_dtype(words.len() / size))?;
        let indices = columns.into_vector_of(index_dtype(width))?;
        Ok((Parts { indptr, indices, values: words.into_vector(dtype)? }, repeated))
    }
}

/// Gives the rows' pointers. Each value has `size` words.
fn compress<I: Index>(
    height: usize,
    rows: Column<I>,
    columns: &mut Column<I>,
    words: &mut Column<u64>,
    size: usize,
    merge: &dyn Fn(u64, u64) -> u64,
) -> Result<(Column<I>, Repeated)> {
    let (mut indptr, has_duplicates) = match size {
        1 => sort(height, rows, columns, words)?,
        _ => sort(height, rows, columns, words.as_chunks_mut::<2>().0)?,
    };
    if !has_duplicates {
        return Ok((indptr, None));
    }
    let (mut kept, mut start, mut repeated) = (0, 0, None);
    for (row, end) in indptr[1..].iter_mut().enumerate() {
        let first = kept;
        for entry in start..end.get() {
            let is_new = kept == first || columns[kept - 1] != columns[entry];
            kept += usize::from(is_new);
            columns[kept - 1] = columns[entry];
            for part in 0..size {
                let (to, new) = ((kept - 1) * size + part, words[entry * size + part]);
                words[to] = if is_new { new } else { merge(words[to], new) };
            }
            repeated = repeated.or((!is_new).then(|| [row, columns[entry].get()]));
        }
        (start, *end) = (end.get(), I::of(kept));
    }
    columns.truncate(kept);
    words.truncate(kept * size);
    Ok((indptr, repeated))
}

/// Sorts by row and column, stably. Gives the rows' pointers, and whether there are duplicates.
fn sort<I: Index, V: Pod + Send>(
    height: usize,
    mut rows: Column<I>,
    columns: &mut [I],
    values: &mut [V],
) -> Result<(Column<I>, bool)> {
    let mut indptr = Column::default();
    let starts = indptr.grow(height + 1)?;
    starts.fill(I::of(0));
    for row in rows.iter() {
        starts[row.get() + 1] = I::of(starts[row.get() + 1].get() + 1);
    }
    let mut total = 0;
    for start in starts.iter_mut() {
        total += start.get();
        *start = I::of(total);
    }
    if !rows.is_sorted() {
        for row in rows.iter_mut() {
            let next = &mut starts[row.get()];
            (*row, *next) = (*next, I::of(next.get() + 1));
        }
        starts.copy_within(..height, 1);
        starts[0] = I::of(0);
        permute(&mut rows, columns, values);
    }
    let has_duplicates = sort_rows(starts, columns, values);
    Ok((indptr, has_duplicates))
}

fn in_parallel<T: Send, R: Send>(
    tasks: Vec<Mutex<T>>,
    work: impl Fn(&mut T) -> R + Sync,
) -> Vec<R> {
    parallel_map(tasks.len(), |at| {
        work(&mut tasks[at].lock().unwrap_or_else(PoisonError::into_inner))
    })
}

/// Moves each entry to its place: first by swaps into the right stretch, and then within that.
fn permute<I: Index, V: Pod + Send>(places: &mut [I], columns: &mut [I], values: &mut [V]) {
    let len = places.len();
    // This keeps the stretches' starts in different sets of the cache.
    let stretch = (len / 256).max(16 << 10).next_multiple_of(1024) + 80;
    let mut unfilled: Vec<usize> = (0..len).step_by(stretch).collect();
    let mut left = len;
    while left > 0 {
        for own in 0..unfilled.len() {
            // Each swap settles one entry, and none waits for the last one's load.
            for from in unfilled[own]..len.min((own + 1) * stretch) {
                let to = &mut unfilled[places[from].get() / stretch];
                places.swap(from, *to);
                columns.swap(from, *to);
                values.swap(from, *to);
                (*to, left) = (*to + 1, left - 1);
            }
        }
    }
    let entries = columns.chunks_mut(stretch).zip(values.chunks_mut(stretch));
    let tasks = places.chunks(stretch).zip(entries).enumerate().map(Mutex::new).collect();
    in_parallel(tasks, |(own, (places, (columns, values)))| {
        let entries: Vec<_> = columns.iter().copied().zip(values.iter().copied()).collect();
        for (place, (column, value)) in places.iter().zip(entries) {
            let at = place.get() - *own * stretch;
            (columns[at], values[at]) = (column, value);
        }
    });
}

/// Sorts each row by column, stably, and says whether one has a column twice.
fn sort_rows<I: Index, V: Pod + Send>(
    mut indptr: &[I],
    mut columns: &mut [I],
    mut values: &mut [V],
) -> bool {
    let mut tasks = Vec::new();
    while let [first, rest @ ..] = indptr
        && !rest.is_empty()
    {
        let rows = rest.partition_point(|end| end.get() - first.get() < 1 << 16).max(1);
        let entries = indptr[rows].get() - first.get();
        let own = (columns.split_off_mut(..entries), values.split_off_mut(..entries));
        tasks.extend(own.0.zip(own.1).map(|own| Mutex::new((&indptr[..=rows], own))));
        indptr = &indptr[rows..];
    }
    let found = in_parallel(tasks, |(indptr, (columns, values))| {
        let (mut row, mut has_duplicates) = (Vec::new(), false);
        for ends in indptr.windows(2) {
            let own = ends[0].get() - indptr[0].get()..ends[1].get() - indptr[0].get();
            let (columns, values) = (&mut columns[own.clone()], &mut values[own]);
            if !columns.is_sorted_by(|a, b| a < b) {
                row.extend(columns.iter().copied().zip(values.iter().copied()));
                row.sort_by_key(|entry| entry.0);
                has_duplicates |= row.windows(2).any(|pair| pair[0].0 == pair[1].0);
                for (at, entry) in row.drain(..).enumerate() {
                    (columns[at], values[at]) = entry;
                }
            }
        }
        has_duplicates
    });
    found.contains(&true)
}
