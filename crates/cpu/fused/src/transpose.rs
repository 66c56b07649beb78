//! Moves a block whose rows in memory are the columns of its packed copy.

use ndweave_cpu_host::simd::prefetch;

use crate::stream::LINE;
use crate::transfer::{Ends, Span};

/// How many rows of memory ahead a gather asks for.
const LOOKAHEAD: usize = 16;

/// Moves the elements of `size` bytes, at most 8, along `row`, which is contiguous in the packed copy,
/// and `column`, which is contiguous in memory. Both have at least 16 bytes of elements and no lookup.
///
/// # Safety
/// As for [`crate::transfer::transfer`].
pub unsafe fn transpose<const GATHER: bool>(row: Span, column: Span, size: usize, ends: Ends) {
    // SAFETY: passed on from the caller.
    unsafe {
        match size {
            1 => squares::<GATHER, u8, 16>(row, column, ends),
            2 => squares::<GATHER, u16, 8>(row, column, ends),
            4 => squares::<GATHER, u32, 4>(row, column, ends),
            _ => squares::<GATHER, u64, 2>(row, column, ends),
        }
    }
}

/// Covers the block with squares of `N` by `N`. The last along each axis may overlap its neighbour.
#[inline(always)]
unsafe fn squares<const GATHER: bool, T: Copy, const N: usize>(
    row: Span,
    column: Span,
    ends: Ends,
) {
    let starts = |count: usize| (0..count.div_ceil(N)).map(move |at| (at * N).min(count - N));
    let size = size_of::<T>();
    for i in starts(row.count) {
        let memory = ends.0.wrapping_offset(i as isize * row.memory);
        if GATHER && row.memory.unsigned_abs() > 4 * LINE {
            for ahead in LOOKAHEAD..LOOKAHEAD + N {
                let start = memory.wrapping_offset(ahead as isize * row.memory);
                (0..column.count * size)
                    .step_by(LINE)
                    .for_each(|at| prefetch(start.wrapping_add(at)));
            }
        }
        for j in starts(column.count) {
            let memory = (memory.wrapping_add(j * size), row.memory);
            let packed =
                (ends.1.wrapping_add(j * column.packed + i * size), column.packed as isize);
            let (from, to) = if GATHER { (memory, packed) } else { (packed, memory) };
            // SAFETY: the square lies inside the block on both sides.
            unsafe { square::<T, N>(from, to) };
        }
    }
}

/// Transposes one square of 16-byte rows. Each side is an address and the bytes between rows.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
unsafe fn square<T: Copy, const N: usize>(from: (*mut u8, isize), to: (*mut u8, isize)) {
    use std::arch::x86_64::*;
    // SAFETY: the caller vouches for `N` rows on both sides, and x86-64 always has SSE2.
    unsafe {
        let mut rows = [_mm_setzero_si128(); N];
        for (index, row) in rows.iter_mut().enumerate() {
            *row = _mm_loadu_si128(from.0.offset(index as isize * from.1).cast());
        }
        // Each round interleaves the upper half of the rows with the lower half.
        for _ in 0..N.ilog2() {
            let old = rows;
            for index in 0..N / 2 {
                let (a, b) = (old[index], old[index + N / 2]);
                (rows[2 * index], rows[2 * index + 1]) = match size_of::<T>() {
                    1 => (_mm_unpacklo_epi8(a, b), _mm_unpackhi_epi8(a, b)),
                    2 => (_mm_unpacklo_epi16(a, b), _mm_unpackhi_epi16(a, b)),
                    4 => (_mm_unpacklo_epi32(a, b), _mm_unpackhi_epi32(a, b)),
                    _ => (_mm_unpacklo_epi64(a, b), _mm_unpackhi_epi64(a, b)),
                };
            }
        }
        for (index, &row) in rows.iter().enumerate() {
            _mm_storeu_si128(to.0.offset(index as isize * to.1).cast(), row);
        }
    }
}

/// Transposes one square of 16-byte rows. Each side is an address and the bytes between rows.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
unsafe fn square<T: Copy, const N: usize>(from: (*mut u8, isize), to: (*mut u8, isize)) {
    let row = |side: (*mut u8, isize), row: usize| side.0.wrapping_offset(row as isize * side.1);
    // SAFETY: the caller vouches for `N` rows on both sides.
    unsafe {
        let rows: [[T; N]; N] =
            std::array::from_fn(|i| row(from, i).cast::<[T; N]>().read_unaligned());
        for j in 0..N {
            row(to, j).cast::<[T; N]>().write_unaligned(rows.map(|row| row[j]));
        }
    }
}
