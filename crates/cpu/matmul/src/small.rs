//! Products too small to repay any packing, in scalar loops.

use crate::operands::{Product, Run};
use crate::real::Real;

/// Whether these loops are the fastest method. The rows may be many.
pub(crate) fn suits(rows: usize, depth: usize, columns: usize, parts: usize) -> bool {
    let each_row = depth.saturating_mul(columns * parts * parts);
    (columns <= 4 && depth <= 4 && parts == 1)
        || (columns == 1 && each_row < 16)
        || each_row.saturating_mul(rows) <= 128
}

/// # Safety
/// The products are valid.
pub(crate) unsafe fn multiply<R: Real>(run: Run<R>) {
    let multiply = match (run.next.parts, run.next.depth, run.next.columns) {
        (1, 2, 1) => fixed::<R, 2, 1>,
        (1, 3, 1) => fixed::<R, 3, 1>,
        (1, 4, 1) => fixed::<R, 4, 1>,
        (1, 2, 2) => fixed::<R, 2, 2>,
        (1, 3, 3) => fixed::<R, 3, 3>,
        (1, 4, 4) => fixed::<R, 4, 4>,
        (1, ..) => real,
        _ => complex,
    };
    // SAFETY: the caller's promise, and the constants are the products' extents.
    unsafe { multiply(run) }
}

/// The transforms of two, three and four dimensions, with the right operand in registers.
///
/// # Safety
/// The products are valid, real, and have this depth and these columns.
unsafe fn fixed<R: Real, const DEPTH: usize, const COLUMNS: usize>(run: Run<R>) {
    for Product { rows, left, right, out, .. } in run {
        // SAFETY: all coordinates are within the extents.
        unsafe {
            let right: [[R; COLUMNS]; DEPTH] =
                std::array::from_fn(|step| std::array::from_fn(|column| *right.at(step, column)));
            for row in 0..rows {
                let mut sums = [R::ZERO; COLUMNS];
                for (step, factors) in right.iter().enumerate() {
                    let value = *left.at(row, step);
                    sums = std::array::from_fn(|at| sums[at].plus(value.times(factors[at])));
                }
                // More than one column means that the product was not transposed.
                out.at(row, 0).cast::<[R; COLUMNS]>().write(sums);
            }
        }
    }
}

/// # Safety
/// The products are valid and real.
unsafe fn real<R: Real>(run: Run<R>) {
    for Product { rows, depth, columns, left, right, out, .. } in run {
        for row in 0..rows {
            for column in 0..columns {
                // SAFETY: all coordinates are within the extents.
                unsafe {
                    let term = |step| (*left.at(row, step)).times(*right.at(step, column));
                    *out.at(row, column) = (0..depth).map(term).fold(R::ZERO, R::plus);
                }
            }
        }
    }
}

/// # Safety
/// The products are valid and complex.
unsafe fn complex<R: Real>(run: Run<R>) {
    for Product { rows, depth, columns, left, right, out, .. } in run {
        for row in 0..rows {
            for column in 0..columns {
                // SAFETY: all coordinates are within the extents, and each element is two reals.
                unsafe {
                    let (mut real, mut imaginary) = (R::ZERO, R::ZERO);
                    for step in 0..depth {
                        let [a, b] = *left.at(row, step).cast::<[R; 2]>();
                        let [c, d] = *right.at(step, column).cast::<[R; 2]>();
                        real = real.plus(a.times(c).plus(b.times(d).negated()));
                        imaginary = imaginary.plus(a.times(d).plus(b.times(c)));
                    }
                    *out.at(row, column).cast() = [real, imaginary];
                }
            }
        }
    }
}
