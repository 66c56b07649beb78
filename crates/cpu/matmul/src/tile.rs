//! The register tile: six rows by two registers of the result, summed over a stretch of the depth.
//!
//! Everything here counts reals. The right operand comes packed in panels of [`width`] columns,
//! each row after row; the last panel is padded with zeros. The left operand is
//! read one real at a time, so it may have any steps. An element's bits do not depend on where in
//! a tile it falls.

use fearless_simd::Simd;
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::vectorized;

use crate::operands::Matrix;
use crate::real::{Real, lanes, load, splat, store};

pub(crate) const ROWS: usize = 6;
/// The most reals in a row of a tile, at any vector level.
const WIDEST: usize = 32;

/// The columns of a panel.
pub(crate) fn width<R: Real>() -> usize {
    vectorized!(simd => 2 * lanes::<R, _>(simd))
}

/// Up to [`ROWS`] rows of the left operand, times all the panels.
#[derive(Clone, Copy)]
pub(crate) struct Strip<R> {
    pub rows: usize,
    pub depth: usize,
    pub columns: usize,
    pub left: Matrix<R>,
    pub panels: *const R,
    /// Its columns are adjacent.
    pub out: Matrix<R>,
    /// Whether the product is added to `out`, or replaces it.
    pub add: bool,
    /// Whether the rows that follow `left` are contiguous, wanted next, and may be out of the cache.
    pub read_ahead: bool,
}

/// # Safety
/// The strip's operands can be read, and its output written.
#[inline(never)]
pub(crate) unsafe fn multiply<R: Real>(strip: &Strip<R>) {
    let strip = *strip;
    vectorized!(simd => {
        let (lanes, line) = (lanes::<R, _>(simd), 64 / size_of::<R>());
        let (mut column, mut ahead) = (0, 0);
        while column < strip.columns {
            // The next strip's rows arrive a little with each tile.
            if strip.read_ahead && strip.columns > 8 * lanes {
                let end = strip.depth.min(ahead + 3 * line);
                while ahead < end {
                    (ROWS..2 * ROWS).for_each(|row| prefetch(strip.left.at(row, ahead)));
                    ahead += line;
                }
            }
            // SAFETY: the caller's promise, and `column` starts a panel.
            unsafe {
                if strip.columns - column > lanes {
                    tile::<R, _, 2>(simd, &strip, column);
                } else {
                    tile::<R, _, 1>(simd, &strip, column);
                }
            }
            column += 2 * lanes;
        }
    })
}

/// # Safety
/// As for [`multiply`], and a panel starts at `column`.
#[inline(always)]
unsafe fn tile<R: Real, S: Simd, const REGISTERS: usize>(simd: S, strip: &Strip<R>, column: usize) {
    let lanes = lanes::<R, S>(simd);
    let out = Matrix { column_step: 1, ..strip.out }.from(0, column);
    // A short strip repeats its last row, and drops those results.
    let mut rows = [strip.left.start; ROWS];
    for (row, start) in rows.iter_mut().enumerate() {
        let row = row.min(strip.rows - 1);
        *start = strip.left.at(row, 0);
        prefetch(out.at(row, REGISTERS * lanes - 1));
    }
    let mut sums = [[splat(simd, R::ZERO); REGISTERS]; ROWS];
    // SAFETY: the rows and the panel have `depth` steps, and the stores stay within the strip's
    // rows and columns.
    unsafe {
        let (mut panel, mut offset) = (strip.panels.add(column * strip.depth), 0);
        for _ in 0..strip.depth {
            let mut factors = [splat(simd, R::ZERO); REGISTERS];
            for (index, factor) in factors.iter_mut().enumerate() {
                *factor = load(simd, panel.add(index * lanes));
            }
            for (sums, row) in sums.iter_mut().zip(&rows) {
                let value = splat(simd, *row.offset(offset));
                for (sum, &factor) in sums.iter_mut().zip(&factors) {
                    *sum = R::mul_add(value, factor, *sum);
                }
            }
            panel = panel.add(2 * lanes);
            offset += strip.left.column_step;
        }

        let columns = (strip.columns - column).min(REGISTERS * lanes);
        if columns == REGISTERS * lanes {
            for (row, sums) in sums.iter().enumerate() {
                if row < strip.rows {
                    for (index, &sum) in sums.iter().enumerate() {
                        let target = out.at(row, index * lanes);
                        let sum = if strip.add { sum + load(simd, target) } else { sum };
                        store::<R, S>(sum, target);
                    }
                }
            }
            return;
        }
        let mut edge = [[R::ZERO; WIDEST]; ROWS];
        for (line, sums) in edge.iter_mut().zip(&sums) {
            for (index, &sum) in sums.iter().enumerate() {
                store::<R, S>(sum, line.as_mut_ptr().add(index * lanes));
            }
        }
        for (row, line) in edge[..strip.rows].iter().enumerate() {
            for (at, &sum) in line[..columns].iter().enumerate() {
                let target = out.at(row, at);
                *target = if strip.add { sum.plus(*target) } else { sum };
            }
        }
    }
}
