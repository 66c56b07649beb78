//! Chooses the method and the orientation for a batch, and cuts it into tasks.
//!
//! The depth is cut into segments, whose results are added pairwise: that keeps long sums accurate
//! and gives the threads work when the result is small. Only cuts that change no bit may depend on
//! the number of threads, which are those of the batch, and of the rows and columns in `Packed`.

use std::ops::Range;

use ndweave_cpu_host::num_threads;

use crate::operands::{Batch, Product};
use crate::real::Real;
use crate::{packed, small, tile, vector};

/// Segments are no longer than this while their results fit in `MOST_LAYER_REALS`.
const LONGEST_SEGMENT: usize = 16 << 10;
const MOST_LAYER_REALS: usize = 8 << 20;
/// The number of tasks that segments bring a small result up to.
const ENOUGH_TASKS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Method {
    /// Scalar loops.
    Small,
    /// A matrix times a vector, walking along the matrix's rows.
    Dots,
    /// A matrix times a vector, walking along the matrix's columns.
    Columns,
    /// Register tiles over a packed copy of the right operand.
    Packed,
}

/// An extent cut into pieces of `size`, of which the last may be shorter.
#[derive(Clone, Copy)]
pub(crate) struct Cut {
    extent: usize,
    pub size: usize,
    count: usize,
}

impl Cut {
    /// About `pieces` even pieces, and no more, each a multiple of `unit`.
    fn evenly(extent: usize, pieces: usize, unit: usize) -> Cut {
        if pieces <= 1 {
            return Cut { extent, size: extent, count: 1 };
        }
        let size = extent.div_ceil(pieces).next_multiple_of(unit).min(extent);
        Cut { extent, size, count: extent.div_ceil(size) }
    }

    /// Even pieces of at most `size`, rounded up to a multiple of `unit`.
    pub fn at_most(extent: usize, size: usize, unit: usize) -> Cut {
        Cut::evenly(extent, if extent <= size { 1 } else { extent.div_ceil(size.max(1)) }, unit)
    }

    fn piece(&self, index: usize) -> Range<usize> {
        index * self.size..self.extent.min((index + 1) * self.size)
    }

    pub fn pieces(self) -> impl Iterator<Item = Range<usize>> {
        (0..self.count).map(move |index| self.piece(index))
    }
}

pub(crate) struct Task {
    pub segment: usize,
    pub products: Range<usize>,
    pub rows: Range<usize>,
    pub depth: Range<usize>,
    pub columns: Range<usize>,
}

pub(crate) struct Plan {
    pub method: Method,
    /// The depth that `Packed` sums in registers.
    pub stretch: usize,
    products: Cut,
    rows: Cut,
    depth: Cut,
    columns: Cut,
}

impl Plan {
    /// Transposes the batch's products where that suits the method.
    pub fn new<R: Real>(batch: &mut Batch<R>) -> Plan {
        let method = choose(batch);
        let (count, Product { rows, depth, columns, parts, .. }) = (batch.count(), batch.first);
        // The multiplications that take some microseconds, which is worth a task.
        let grain = match method {
            Method::Small => 16 << 10,
            Method::Dots | Method::Columns => (256 << 10) / size_of::<R>(),
            Method::Packed => (512 << 10) / size_of::<R>(),
        } / (parts * parts);
        let results = count * rows * columns;
        let worthwhile_tasks = (results.saturating_mul(depth) / grain).max(1);

        let row_cut = match method {
            Method::Small => Cut::at_most(rows, grain / (depth * columns), 1),
            // A task may have to copy the vector, which takes some rows to repay.
            Method::Dots => Cut::at_most(rows, (grain / depth).max(32 * parts), vector::GROUP),
            Method::Columns => Cut::at_most(rows, vector::CHUNK_BYTES / size_of::<R>() / parts, 16),
            Method::Packed => Cut::evenly(rows, 1, 1),
        };
        let (blocks, shortest_segment) = match method {
            Method::Small => (ENOUGH_TASKS, depth),
            Method::Dots => (count * row_cut.count, 1024),
            Method::Columns => (count * row_cut.count, 128),
            Method::Packed => (results.div_ceil(64 * 64), 512),
        };
        let for_threads =
            (ENOUGH_TASKS.min(worthwhile_tasks) / blocks).min(depth / shortest_segment);
        let segments = depth.div_ceil(LONGEST_SEGMENT).max(for_threads);
        let depth = Cut::evenly(depth, segments.min(1 + MOST_LAYER_REALS / (results * parts)), 64);

        let mut plan = Plan {
            method,
            stretch: packed::stretch(&batch.first),
            products: Cut::evenly(count, 1, 1),
            rows: row_cut,
            depth,
            columns: Cut::evenly(columns, 1, 1),
        };
        if method == Method::Packed {
            plan.cut_packed::<R>(parts, worthwhile_tasks);
        }
        let work = (plan.rows.size * plan.columns.size).saturating_mul(depth.size);
        // Even the least product costs as much as some multiplications.
        let least = if method == Method::Small { 8 } else { grain >> 7 };
        plan.products = Cut::at_most(count, grain / work.max(least), 1);
        plan
    }

    /// Columns are cut to fit the cache, and then whichever side is longer, for the threads.
    fn cut_packed<R: Real>(&mut self, parts: usize, worthwhile_tasks: usize) {
        let (rows, columns, unit) =
            (self.rows.extent, self.columns.extent, tile::width::<R>() / parts);
        self.columns = Cut::at_most(
            columns,
            packed::most_columns::<R>(self.stretch.min(self.depth.size), parts),
            unit,
        );
        let threads = num_threads();
        if threads == 1 {
            return;
        }
        // Each further cut of the rows packs the right operand once more, and each cut of the
        // columns reads the left one once more: so more than one task a thread needs large blocks.
        let others = self.products.extent * self.depth.count;
        let (mut row_pieces, mut column_pieces) = (1, self.columns.count);
        loop {
            let tasks = others * row_pieces * column_pieces;
            let (height, width) = (rows / row_pieces, columns / column_pieces);
            let balanced = tasks.is_multiple_of(threads);
            if tasks >= (8 * threads).min(worthwhile_tasks) || (balanced && height < 1024) {
                break;
            } else if height >= 2 * tile::ROWS && (height >= width || width < 2 * unit) {
                row_pieces += 1;
            } else if width >= 2 * unit {
                column_pieces += 1;
            } else {
                break;
            }
        }
        self.rows = Cut::evenly(rows, row_pieces, tile::ROWS);
        self.columns = Cut::evenly(columns, column_pieces, unit);
    }

    pub fn segments(&self) -> usize {
        self.depth.count
    }

    pub fn tasks(&self) -> usize {
        self.products.count * self.depth.count * self.rows.count * self.columns.count
    }

    pub fn task(&self, mut index: usize) -> Task {
        let [column, row, segment, products] = [self.columns, self.rows, self.depth, self.products]
            .map(|cut| {
                let piece = index % cut.count;
                index /= cut.count;
                piece
            });
        Task {
            segment,
            products: self.products.piece(products),
            rows: self.rows.piece(row),
            depth: self.depth.piece(segment),
            columns: self.columns.piece(column),
        }
    }
}

fn choose<R: Real>(batch: &mut Batch<R>) -> Method {
    if batch.first.rows == 1 && batch.first.columns > 1 {
        batch.transpose();
    }
    let Product { rows, depth, columns, parts, left, right, .. } = batch.first;
    let left_by_rows = left.column_step.unsigned_abs() <= left.row_step.unsigned_abs();
    let right_by_rows = right.column_step.unsigned_abs() <= right.row_step.unsigned_abs();
    if columns == 1 && rows >= 16 && !left_by_rows {
        return Method::Columns;
    }
    if small::suits(rows, depth, columns, parts) {
        return Method::Small;
    }
    if columns == 1 {
        return if left_by_rows || rows == 1 { Method::Dots } else { Method::Columns };
    }
    // Operands are read fastest by rows. So where a thin one meets a large one that lies by
    // columns, they change sides, at the price of scattering the result.
    let thin_left = !right_by_rows && rows <= 48 && columns >= 2 * rows;
    let thin_right = !left_by_rows && columns <= 12 && rows >= 64;
    if (thin_left || thin_right) && depth >= 32 {
        batch.transpose();
    }
    Method::Packed
}
