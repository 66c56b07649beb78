//! The general product. A block of the right operand is packed to stay in the second-level cache,
//! and strips of the left operand pass over it, in place where they lie by rows.
//!
//! A complex product is a real one of twice the depth and columns: the left operand and the result
//! are read as their reals, and each right element `c + di` is packed as `[[c, d], [-d, c]]`.

use fearless_simd::Simd;
use ndweave_core::Result;
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::vectorized;

use crate::operands::{Matrix, Product, Runs, Scratch};
use crate::plan::Cut;
use crate::real::{Real, lanes, load, splat, store};
use crate::tile::{self, ROWS, Strip};
use crate::vector::copy_matrix;

/// Half of the smallest second-level cache in common use.
const PACKED_BYTES: usize = 256 << 10;
/// The rows of the left operand that are packed together, where it needs packing.
const PACKED_ROWS: usize = 8 * ROWS;

/// The depth that a tile sums before it adds to the result. Where one operand is thin, the time
/// goes to reading the other, so the blocks are shaped to read it in long runs.
pub(crate) fn stretch<R: Real>(whole: &Product<R>) -> usize {
    let Product { rows, columns, parts, left, right, out, .. } = *whole;
    let adjacent = |matrix: Matrix<R>| matrix.column_step == parts as isize;
    let reals = if columns <= 32 && rows > 4 * ROWS && adjacent(left) {
        1024
    } else if rows <= 4 * ROWS && columns > 256 && adjacent(right) {
        if adjacent(out) { 32 } else { 64 }
    } else {
        256
    };
    reals / parts
}

/// The most columns that a block with this stretch should have.
pub(crate) fn most_columns<R>(stretch: usize, parts: usize) -> usize {
    PACKED_BYTES / size_of::<R>() / (stretch * parts).max(32) / parts
}

/// # Safety
/// The products are valid.
pub(crate) unsafe fn multiply<R: Real>(runs: Runs<'_, R>, stretch: usize) -> Result<()> {
    let Product { rows, depth, columns, parts, left, out, .. } = runs.block;
    let stretches = Cut::at_most(depth, stretch, 8);
    let (longest, real_columns) = (stretches.size * parts, columns * parts);
    let by_rows = left.column_step == parts as isize;
    let in_place = by_rows || (parts == 1 && left.column_step.unsigned_abs() <= 16);
    let scattered = out.column_step != parts as isize;
    let scratch = Scratch::<R, 3>::new([
        longest * real_columns.next_multiple_of(tile::width::<R>()),
        if in_place { 0 } else { longest * PACKED_ROWS.min(rows.next_multiple_of(ROWS)) },
        if scattered { ROWS * real_columns } else { 0 },
    ])?;
    let [panels, packed_left, gathered] = scratch.pieces;
    let gathered =
        Matrix { start: gathered, row_step: real_columns as isize, column_step: parts as isize };

    let mut packed_from = None;
    for Product { left, right, out, .. } in runs.flatten() {
        for stretch in stretches.pieces() {
            let (left, right) = (left.from(0, stretch.start), right.from(stretch.start, 0));
            let (depth, add) = (stretch.len() * parts, stretch.start > 0);
            // Products that share their right operand pack it once.
            if packed_from.replace((right.start, depth)) != Some((right.start, depth)) {
                // SAFETY: the stretch lies within the operand, and the panels have room for it.
                unsafe { pack_right(right, [stretch.len(), columns, parts], panels) };
            }
            for row in (0..rows).step_by(ROWS) {
                let (height, out) = (ROWS.min(rows - row), out.from(row, 0));
                // SAFETY: the strip lies within the product, and the scratch has room for its copies.
                unsafe {
                    let left = if in_place {
                        let column_step = if by_rows { 1 } else { left.column_step };
                        Matrix { column_step, ..left.from(row, 0) }
                    } else {
                        if row % PACKED_ROWS == 0 {
                            let shape = [PACKED_ROWS.min(rows - row), stretch.len(), parts];
                            pack_left(left.from(row, 0), shape, packed_left);
                        }
                        let start = packed_left.add(row % PACKED_ROWS * depth);
                        Matrix { start, row_step: 1, column_step: ROWS as isize }
                    };
                    if scattered && add {
                        copy_matrix(out, gathered, [height, columns, parts]);
                    }
                    tile::multiply(&Strip {
                        rows: height,
                        depth,
                        columns: real_columns,
                        left,
                        panels,
                        out: if scattered { gathered } else { out },
                        add,
                        read_ahead: by_rows && row + ROWS < rows,
                    });
                    if scattered {
                        copy_matrix(gathered, out, [height, columns, parts]);
                    }
                }
            }
        }
    }
    Ok(())
}

/// Packs strips of [`ROWS`] rows, each with its columns one after the other.
///
/// # Safety
/// The elements can be read, and `target` has room for whole strips of them.
unsafe fn pack_left<R: Real>(left: Matrix<R>, [rows, depth, parts]: [usize; 3], target: *mut R) {
    let whole = if left.row_step == 1 { rows - rows % ROWS } else { 0 };
    // SAFETY: all coordinates are within the extents.
    unsafe {
        for step in 0..depth {
            for strip in 0..whole / ROWS {
                let target = target.add((strip * depth + step) * ROWS);
                *target.cast::<[R; ROWS]>() = *left.at(strip * ROWS, step).cast();
            }
        }
        for first in (whole..rows).step_by(ROWS) {
            for step in 0..depth {
                let target = target.add((first * depth + step * ROWS) * parts);
                for row in 0..ROWS.min(rows - first) {
                    let source = left.at(first + row, step);
                    *target.add(row) = *source;
                    if parts == 2 {
                        *target.add(ROWS + row) = *source.add(1);
                    }
                }
            }
        }
    }
}

/// Packs the panels that [`tile`] reads.
///
/// # Safety
/// The elements can be read, and `panels` has room for whole panels of them.
#[inline(never)]
unsafe fn pack_right<R: Real>(right: Matrix<R>, shape: [usize; 3], panels: *mut R) {
    // SAFETY: the caller's promise.
    vectorized!(simd => unsafe {
        match shape {
            [depth, columns, 1] => pack_real(simd, right, depth, columns, panels),
            [depth, columns, _] => pack_complex(lanes::<R, _>(simd), right, depth, columns, panels),
        }
    })
}

/// # Safety
/// As for [`pack_right`].
#[inline(always)]
unsafe fn pack_real<R: Real, S: Simd>(
    simd: S,
    right: Matrix<R>,
    depth: usize,
    columns: usize,
    panels: *mut R,
) {
    let lanes = lanes::<R, S>(simd);
    let width = 2 * lanes;
    let place = |step: usize, column: usize| {
        panels.wrapping_add((column - column % width) * depth + step * width + column % width)
    };
    let copied = if right.column_step == 1 { columns - columns % lanes } else { 0 };
    // SAFETY: all coordinates are within the extents, or within the last panel's padding.
    unsafe {
        if !columns.is_multiple_of(width) {
            for step in 0..depth {
                let line = place(step, columns - columns % width);
                store::<R, S>(splat(simd, R::ZERO), line);
                store::<R, S>(splat(simd, R::ZERO), line.add(lanes));
            }
        }
        // A few rows at a time, so that both the reads and the writes come in runs.
        for first in (0..depth).step_by(8) {
            for column in (0..copied / lanes).map(|index| index * lanes) {
                for step in first..depth.min(first + 8) {
                    prefetch(right.at(step + 8, column));
                    store::<R, S>(load(simd, right.at(step, column)), place(step, column));
                }
            }
        }
        let mut column = copied;
        while column + 4 <= columns {
            for step in 0..depth {
                for column in column..column + 4 {
                    *place(step, column) = *right.at(step, column);
                }
            }
            column += 4;
        }
        for column in column..columns {
            for step in 0..depth {
                *place(step, column) = *right.at(step, column);
            }
        }
    }
}

/// # Safety
/// As for [`pack_right`], with `width` elements in a row of a panel.
#[inline(always)]
unsafe fn pack_complex<R: Real>(
    width: usize,
    right: Matrix<R>,
    depth: usize,
    columns: usize,
    panels: *mut R,
) {
    for first in (0..columns).step_by(width) {
        for step in 0..depth {
            // SAFETY: only columns within the extent are read, and a panel has two rows a step.
            unsafe {
                let line = panels.cast::<[R; 2]>().add(2 * (first * depth + step * width));
                for at in 0..width {
                    let [real, imaginary] = match first + at < columns {
                        true => *right.at(step, first + at).cast::<[R; 2]>(),
                        false => [R::ZERO; 2],
                    };
                    *line.add(at) = [real, imaginary];
                    *line.add(width + at) = [imaginary.negated(), real];
                }
            }
        }
    }
}
