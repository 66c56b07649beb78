//! Turns triplets into compressed rows: groups them by row, sorts each row and adds duplicates.

use std::array::from_fn;
use std::hint::select_unpredictable;

use bytemuck::cast_slice_mut;
use ndweave_core::{Parts, Result, Slice, index_dtype};
use ndweave_cpu_host::{Pooled, Shared, parallel_for, parallel_map};

use crate::check::{check_range, rows_rise, survey};
use crate::group::{Grouped, Triplets, group, group_ordered};
use crate::index::{Index, IndexBuffer, Indices, IndicesMut, with_index};
use crate::pattern::{Pattern, Tile, tiles};
use crate::sort::{Pair, Sink, sort, sort_serial};
use crate::split::offsets;
use crate::value::{RunAdder, Value, run_adder, with_value};

/// Rows of up to this many entries are sorted by insertion.
const SHORT_ROW: usize = 24;
/// Rows of more entries than this are each sorted on all threads.
const HUGE_ROW: usize = 1 << 17;

fn sort_huge_row<C: Index, V: Value>(columns: &mut [C], values: &mut [V]) -> Result<()> {
    if columns.is_sorted() {
        return Ok(());
    }
    let (old_columns, old_values) = (Pooled::from_slice(columns)?, Pooled::from_slice(values)?);
    let (columns, values) = (Shared::new(columns), Shared::new(values));
    sort_columns(&old_columns, &|rank, pairs| {
        let ranks = rank..rank + pairs.len();
        // SAFETY: each rank is given once.
        let (columns, values) = unsafe { (columns.slice(ranks.clone()), values.slice(ranks)) };
        apply_order(pairs, &old_values, columns, values);
    })
}

/// Keeps the sort from being compiled again for each size of value.
fn sort_columns<C: Index>(columns: &[C], sink: Sink<'_>) -> Result<()> {
    sort(columns.len(), move |entry| columns[entry].get() as u64, sink)
}

fn apply_order<C: Index, V: Value>(pairs: &[Pair], old: &[V], columns: &mut [C], values: &mut [V]) {
    for ((&[key, position], column), value) in pairs.iter().zip(columns).zip(values) {
        (*column, *value) = (C::new(key as usize), old[position as usize]);
    }
}

/// Sorts the first `len` entries with no branch on their columns, and leaves the others alone.
/// Returns false, with nothing done, unless there are few of them and the slices have room.
#[inline(always)]
fn sort_tiny<C: Index, V: Value>(columns: &mut [C], values: &mut [V], len: usize) -> bool {
    const TINY: usize = 8;
    let (Some(columns), Some(values), ..=TINY) =
        (columns.first_chunk_mut::<TINY>(), values.first_chunk_mut::<TINY>(), len)
    else {
        return false;
    };
    let (old_columns, old_values) = (*columns, *values);
    // An entry's place is the number of entries that come before it. Those past the row get the
    // greatest key, and so keep their places.
    let keys: [C; TINY] =
        from_fn(|at| select_unpredictable(at < len, old_columns[at], C::GREATEST));
    let mut places = [0u32; TINY];
    for (other, &key) in keys.iter().enumerate() {
        for at in 0..TINY {
            places[at] += u32::from((key < keys[at]) | ((key == keys[at]) & (other < at)));
        }
    }
    for (at, place) in places.into_iter().enumerate() {
        let place = place as usize % TINY;
        (columns[place], values[place]) = (old_columns[at], old_values[at]);
    }
    true
}

/// Sorts rows one after another, with scratch that grows to fit the longest.
struct RowSorter<V> {
    pairs: Vec<Pair>,
    values: Vec<V>,
}

impl<V: Value> RowSorter<V> {
    #[inline]
    fn sort<C: Index>(&mut self, columns: &mut [C], values: &mut [V]) {
        let len = columns.len();
        if len <= SHORT_ROW {
            for next in 1..len {
                let (column, value, mut hole) = (columns[next], values[next], next);
                while hole > 0 && columns[hole - 1] > column {
                    (columns[hole], values[hole]) = (columns[hole - 1], values[hole - 1]);
                    hole -= 1;
                }
                (columns[hole], values[hole]) = (column, value);
            }
        } else if !columns.is_sorted() {
            self.pairs.clear();
            self.pairs
                .extend(columns.iter().zip(0..).map(|(column, at)| [column.get() as u64, at]));
            self.pairs.resize(2 * len, [0; 2]);
            self.values.clear();
            self.values.extend_from_slice(values);
            let (pairs, sorted) = self.pairs.split_at_mut(len);
            sort_serial(pairs, sorted);
            apply_order(sorted, &self.values, columns, values);
        }
    }
}

/// Sorts a tile's rows and moves their distinct entries to its front. Stores where each row then
/// ends, counted from the tile's start, and returns the number of entries left.
fn tidy_tile<C: Index, V: Value>(
    tile: &Tile,
    indptr: Indices<'_>,
    (mut ends, columns, values): (IndicesMut<'_>, &mut [C], &mut [V]),
    add: RunAdder,
) -> usize {
    let mut sorter = RowSorter { pairs: Vec::new(), values: Vec::new() };
    let (mut next, mut kept) = (0, 0);
    for (number, row) in tile.rows.clone().enumerate() {
        let end = indptr.get(row + 1) - tile.entries.start;
        if !sort_tiny(&mut columns[next..], &mut values[next..], end - next) {
            sorter.sort(&mut columns[next..end], &mut values[next..end]);
        }
        while next < end {
            let (first, column) = (next, columns[next]);
            next += 1;
            if next < end && columns[next] == column {
                next += columns[next..end].iter().take_while(|&&other| other == column).count();
                add(cast_slice_mut(&mut values[first..next]));
            }
            (columns[kept], values[kept]) = (column, values[first]);
            kept += 1;
        }
        ends.set(number, kept);
    }
    kept
}

/// Runs [`tidy_tile`] on each tile.
fn tidy<C: Index, V: Value>(
    matrix: &mut Grouped,
    tiles: &[Tile],
    ends: &mut IndexBuffer,
) -> Result<Vec<usize>> {
    let (indptr, add) = (matrix.indptr.view(), run_adder(matrix.dtype));
    let columns: &mut [C] = matrix.indices.as_mut();
    let values: &mut [V] = cast_slice_mut(&mut matrix.values);
    for tile in tiles.iter().filter(|tile| tile.entries.len() > HUGE_ROW) {
        for row in tile.rows.clone().map(|row| indptr.row(row)).filter(|row| row.len() > HUGE_ROW) {
            sort_huge_row(&mut columns[row.clone()], &mut values[row])?;
        }
    }
    let (ends, columns, values) = (ends.share(), Shared::new(columns), Shared::new(values));
    Ok(parallel_map(tiles.len(), |number| {
        let tile @ Tile { rows, entries } = &tiles[number];
        // SAFETY: tiles share neither rows nor entries.
        let own = unsafe {
            (ends.ends(rows), columns.slice(entries.clone()), values.slice(entries.clone()))
        };
        tidy_tile(tile, indptr, own, add)
    }))
}

/// Sorts the rows of `matrix` and adds up their duplicates.
fn canonical(shape: [usize; 2], mut matrix: Grouped) -> Result<Grouped> {
    let (indptr, indices) = (matrix.indptr.view(), matrix.indices.view());
    let pattern = Pattern { rows: shape[0], columns: shape[1], indptr, indices };
    if rows_rise(&pattern, survey(indices, shape[1])) {
        return Ok(matrix);
    }
    let tiles = tiles(matrix.indptr.view(), 1 << 13, usize::MAX);
    let (entries, dtype) = (matrix.indices.view().len(), matrix.dtype);
    let mut ends = IndexBuffer::pointers(shape[0], index_dtype(entries))?;
    let starts = offsets(with_index!(index_dtype(shape[1]), C => {
        with_value!(dtype, V => tidy::<C, V>(&mut matrix, &tiles, &mut ends))
    })?);
    if starts[tiles.len()] == entries {
        return Ok(matrix);
    }
    let mut out = Grouped::new(shape, starts[tiles.len()], dtype)?;
    let (indptr, indices) = (out.indptr.share(), out.indices.share());
    let values = Shared::new(&mut out.values);
    parallel_for(tiles.len(), &|number| {
        let Tile { rows, entries } = &tiles[number];
        let to = starts[number]..starts[number + 1];
        let from = entries.start..entries.start + to.len();
        let size = dtype.size();
        let bytes = &matrix.values[from.start * size..from.end * size];
        // SAFETY: tiles share neither rows nor the places of their entries.
        unsafe {
            indptr.ends(rows).copy_from(ends.view().slice(rows.start + 1..rows.end + 1), to.start);
            values.slice(to.start * size..to.end * size).copy_from_slice(bytes);
            indices.slice(to).copy_from(matrix.indices.view().slice(from), 0);
        }
    });
    Ok(out)
}

/// Sorts triplets into rows and adds up duplicates in their given order.
pub unsafe fn compress(
    shape: [usize; 2],
    rows: Slice<'_>,
    columns: Slice<'_>,
    values: Slice<'_>,
) -> Result<Parts> {
    let dtype = values.dtype;
    // SAFETY: the caller's contract.
    let (rows, columns, values) =
        unsafe { (Indices::new(rows), Indices::new(columns), values.host()) };
    let in_row_order = check_range(rows, shape[0], "row")?.falls == 0;
    check_range(columns, shape[1], "column")?;
    let triplets = Triplets { shape, rows, columns, values, dtype };
    let grouped = if in_row_order { group_ordered(&triplets) } else { group(&triplets) }?;
    Ok(canonical(shape, grouped)?.into_parts())
}
