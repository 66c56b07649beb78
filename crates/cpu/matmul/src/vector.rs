//! A matrix times a vector. The matrix is read once, along whichever axis is closer in memory.
//!
//! The products have one column, and adjacent results. A complex product is two real ones over the
//! matrix's reals, taken together or while a few of its lines are in the cache.

use fearless_simd::{Simd, SimdBase};
use ndweave_core::Result;
use ndweave_cpu_host::vectorized;

use crate::operands::{Matrix, Product, Runs, Scratch};
use crate::plan::Cut;
use crate::real::{Real, lanes, load, splat, store};

/// The lines of the matrix that a kernel reads side by side.
pub(crate) const GROUP: usize = 4;
/// The most of the vector, or of the result, that a kernel keeps in the cache.
pub(crate) const CHUNK_BYTES: usize = 16 << 10;
/// The columns that are added up before their sum joins the result.
const COLUMNS_IN_SUM: usize = 256;

/// `matrix` with adjacent elements in each row: itself, or a copy in `spare`.
///
/// # Safety
/// The elements can be read. Unless they are adjacent, `spare` has room for them.
#[inline(always)]
unsafe fn adjacent<R: Real>(
    matrix: Matrix<R>,
    [rows, columns, parts]: [usize; 3],
    spare: *mut R,
) -> Matrix<R> {
    if matrix.column_step == parts as isize {
        return matrix;
    }
    let row_step = (columns * parts) as isize;
    let copy = Matrix { start: spare, row_step, column_step: parts as isize };
    // SAFETY: the caller's promise.
    unsafe { copy_matrix(matrix, copy, [rows, columns, parts]) };
    copy
}

/// # Safety
/// The elements of `source` can be read, and those of `target` written.
#[inline(never)]
pub(crate) unsafe fn copy_matrix<R: Real>(source: Matrix<R>, target: Matrix<R>, shape: [usize; 3]) {
    let [rows, columns, parts] = shape;
    for row in 0..rows {
        for column in 0..columns {
            let (source, target) = (source.at(row, column), target.at(row, column));
            // SAFETY: the caller's promise.
            unsafe {
                match parts {
                    1 => *target = *source,
                    _ => *target.cast::<[R; 2]>() = *source.cast(),
                }
            }
        }
    }
}

/// Each result is the dot product of a row and the vector.
///
/// # Safety
/// The products are valid and have one column.
pub(crate) unsafe fn dots<R: Real>(runs: Runs<'_, R>) -> Result<()> {
    let Product { depth, parts, left, right, .. } = runs.block;
    let chunks = Cut::at_most(depth, CHUNK_BYTES / size_of::<R>() / parts, 64);
    let room = |needed: bool| if needed { chunks.size * parts } else { 0 };
    let scratch = Scratch::<R, 3>::new([
        GROUP * room(left.column_step != parts as isize),
        room(right.row_step != 1),
        room(parts == 2),
    ])?;
    let [spare_rows, spare_vector, swapped] = scratch.pieces;
    // SAFETY: all coordinates are within the extents, and the scratch has room for each copy.
    vectorized!(simd => unsafe {
        for Product { rows, left, right, out, .. } in runs.flatten() {
            for chunk in chunks.pieces() {
                let (len, right) = (chunk.len(), right.from(chunk.start, 0));
                let vectors = if parts == 1 {
                    [adjacent(right.transposed(), [1, len, 1], spare_vector).start; 2]
                } else {
                    for step in 0..len {
                        let [real, imaginary] = *right.at(step, 0).cast::<[R; 2]>();
                        *spare_vector.add(2 * step).cast() = [real, imaginary.negated()];
                        *swapped.add(2 * step).cast() = [imaginary, real];
                    }
                    [spare_vector, swapped]
                };
                let mut row = 0;
                while row < rows {
                    let count = if rows - row >= GROUP { GROUP } else { 1 };
                    let lines = adjacent(left.from(row, chunk.start), [count, len, parts], spare_rows);
                    let (target, add) = (out.at(row, 0), chunk.start > 0);
                    let dots = Dots { lines, vectors, len: len * parts, target, add };
                    match (count, parts) {
                        (GROUP, 1) => dots.run::<_, GROUP, 1, 2>(simd),
                        (GROUP, _) => dots.run::<_, GROUP, 2, 1>(simd),
                        (_, 1) => dots.run::<_, 1, 1, 4>(simd),
                        _ => dots.run::<_, 1, 2, 2>(simd),
                    }
                    row += count;
                }
            }
        }
    });
    Ok(())
}

/// The dot products of a few rows with one vector for each part of the results.
struct Dots<R> {
    lines: Matrix<R>,
    vectors: [*mut R; 2],
    len: usize,
    target: *mut R,
    /// Whether the products are added to `target`, or replace it.
    add: bool,
}

impl<R: Real> Dots<R> {
    /// Each product is summed in `SUMS` registers.
    ///
    /// # Safety
    /// `len` adjacent reals can be read in `LINES` rows and in `PARTS` vectors, and a real for each
    /// pair of them can be written at `target`.
    #[inline(always)]
    unsafe fn run<S: Simd, const LINES: usize, const PARTS: usize, const SUMS: usize>(
        self,
        simd: S,
    ) {
        let Dots { lines, vectors, len, target, add } = self;
        let lanes = lanes::<R, S>(simd);
        let mut sums = [[[splat(simd, R::ZERO); PARTS]; LINES]; SUMS];
        let mut at = 0;
        // SAFETY: each read ends at or before `len`.
        unsafe {
            // A closure would be compiled without the vector level's instructions.
            macro_rules! add_register {
                ($sums:expr) => {
                    for (line, sums) in $sums.iter_mut().enumerate() {
                        let values = load(simd, lines.at(line, 0).add(at));
                        for (sum, vector) in sums.iter_mut().zip(&vectors) {
                            *sum = R::mul_add(values, load(simd, vector.add(at)), *sum);
                        }
                    }
                    at += lanes;
                };
            }
            while at + SUMS * lanes <= len {
                for sums in &mut sums {
                    add_register!(sums);
                }
            }
            while at + lanes <= len {
                add_register!(sums[0]);
            }
            for line in 0..LINES {
                for (part, vector) in vectors[..PARTS].iter().enumerate() {
                    let mut sum = sums[0][line][part];
                    for other in &sums[1..] {
                        sum += other[line][part];
                    }
                    let mut total = sum.reduce_sum();
                    for at in at..len {
                        total = total.plus((*lines.at(line, 0).add(at)).times(*vector.add(at)));
                    }
                    let target = target.add(line * PARTS + part);
                    *target = if add { total.plus(*target) } else { total };
                }
            }
        }
    }
}

/// The result is the sum of the matrix's columns, each times its element of the vector.
///
/// # Safety
/// The products are valid and have one column.
pub(crate) unsafe fn columns<R: Real>(runs: Runs<'_, R>) -> Result<()> {
    const WIDE: usize = 2 * GROUP;
    let Product { rows, depth, parts, left, .. } = runs.block;
    let len = rows * parts;
    let copied = if left.row_step == parts as isize { 0 } else { WIDE * len };
    let scratch = Scratch::<R, 2>::new([copied, parts * len])?;
    // One sum for the real parts of the vector, then one for its imaginary parts.
    let [spare, sums] = scratch.pieces;
    let blocks = Cut::at_most(depth, COLUMNS_IN_SUM, WIDE);
    // SAFETY: all coordinates are within the extents, and the scratch has room for each copy.
    vectorized!(simd => unsafe {
        for Product { left, right, out, .. } in runs.flatten() {
            out.start.write_bytes(0, len);
            for block in blocks.pieces() {
                sums.write_bytes(0, parts * len);
                let mut step = block.start;
                while step < block.end {
                    let count = if block.end - step >= WIDE { WIDE } else { 1 };
                    let lines = adjacent(left.from(0, step).transposed(), [count, rows, parts], spare);
                    for part in 0..parts {
                        let factors = Matrix { start: right.at(step, 0).add(part), ..right };
                        let sums = sums.add(part * len);
                        match count {
                            WIDE => add_lines::<R, _, WIDE>(simd, lines, factors, sums, len),
                            _ => add_lines::<R, _, 1>(simd, lines, factors, sums, len),
                        }
                    }
                    step += count;
                }
                if parts == 2 {
                    for row in 0..rows {
                        let sum = &mut *sums.add(2 * row).cast::<[R; 2]>();
                        let [real, imaginary] = *sums.add(len + 2 * row).cast::<[R; 2]>();
                        *sum = [sum[0].plus(imaginary.negated()), sum[1].plus(real)];
                    }
                }
                for at in 0..len {
                    *out.start.add(at) = (*out.start.add(at)).plus(*sums.add(at));
                }
            }
        }
    });
    Ok(())
}

/// Adds `LINES` rows of `lines` to `sums`, each times the same row's real in `factors`.
///
/// # Safety
/// `len` adjacent reals can be read in each row, and written in `sums`.
#[inline(always)]
unsafe fn add_lines<R: Real, S: Simd, const LINES: usize>(
    simd: S,
    lines: Matrix<R>,
    factors: Matrix<R>,
    sums: *mut R,
    len: usize,
) {
    let lanes = lanes::<R, S>(simd);
    let whole = len - len % lanes;
    // SAFETY: each access ends at or before `len`.
    unsafe {
        let mut scales = [R::ZERO; LINES];
        for (line, scale) in scales.iter_mut().enumerate() {
            *scale = *factors.at(line, 0);
        }
        for at in (0..whole / lanes).map(|index| index * lanes) {
            let mut sum = load(simd, sums.add(at));
            for (line, &scale) in scales.iter().enumerate() {
                sum = R::mul_add(load(simd, lines.at(line, 0).add(at)), splat(simd, scale), sum);
            }
            store::<R, S>(sum, sums.add(at));
        }
        for at in whole..len {
            let mut sum = R::ZERO;
            for (line, &scale) in scales.iter().enumerate() {
                sum = sum.plus((*lines.at(line, 0).add(at)).times(scale));
            }
            *sums.add(at) = sum.plus(*sums.add(at));
        }
    }
}
