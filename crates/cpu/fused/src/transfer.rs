//! Moves a tile between an operand's memory and a packed, row-major copy. It knows no dtypes.
//!
//! Elements that are consecutive on both sides move together as one item, so that a short row costs
//! one or two moves.

use std::mem::MaybeUninit;
use std::ops::Range;

use ndweave_cpu_host::simd::prefetch;
use smallvec::SmallVec;

use crate::stream::{self, LINE};
use crate::tiling::Tile;
use crate::transpose::transpose;
use crate::walk::{Indices, Operand};

/// How many items ahead a lookup asks for memory.
const LOOKAHEAD: usize = 40;
/// How many looked-up items move together.
const BATCH: usize = 8;
/// How many rows ahead a gather of rows that lie far apart does.
const ROWS_AHEAD: usize = 8;
/// A shorter innermost axis leaves the inner loop to a longer one.
const SHORT_LOOP: usize = 8;

/// One axis of a tile, with its steps in bytes on both sides.
#[derive(Clone, Copy)]
pub struct Span {
    pub count: usize,
    pub memory: isize,
    pub packed: usize,
    indices: Option<Indices>,
}

impl Span {
    const SINGLE: Span = Span { count: 1, memory: 0, packed: 0, indices: None };

    /// Both addresses, moved to coordinate `at`, which is below `count`.
    #[inline(always)]
    unsafe fn step(&self, (memory, packed): Ends, at: usize) -> Ends {
        // SAFETY: each coordinate has an index.
        let index = self.indices.map_or(at as isize, |indices| unsafe { indices.get(at) });
        (memory.wrapping_offset(index * self.memory), packed.wrapping_add(at * self.packed))
    }
}

/// An address in the operand, and one in the packed copy.
pub type Ends = (*mut u8, *mut u8);
type Spans = SmallVec<[Span; 4]>;

/// The tile's axes among `axes`, innermost first, for packed elements of `size` bytes.
#[inline]
pub fn spans(operand: &Operand, tile: &Tile, axes: Range<usize>, size: usize) -> Spans {
    let mut spans = Spans::new();
    let mut packed = size;
    for axis in axes.rev().filter(|&axis| tile.counts[axis] > 1) {
        let (count, memory) = (tile.counts[axis], operand.steps[axis]);
        let indices = operand.indices(axis).map(|indices| indices.skip(tile.origin[axis]));
        match spans.last_mut() {
            Some(inner)
                if inner.indices.or(indices).is_none()
                    && memory == inner.memory * inner.count as isize =>
            {
                inner.count *= count;
            }
            _ => spans.push(Span { count, memory, packed, indices }),
        }
        packed *= count;
    }
    spans
}

/// Calls `visit` for each coordinate of `spans`.
///
/// # Safety
/// The spans come from [`spans`].
pub unsafe fn for_each(spans: &[Span], ends: Ends, visit: &mut impl FnMut(Ends)) {
    match spans {
        [] => visit(ends),
        // SAFETY: each coordinate is below the count.
        [inner @ .., outer] => unsafe {
            (0..outer.count).for_each(|at| for_each(inner, outer.step(ends, at), visit));
        },
    }
}

/// Removes the span that suits an inner loop best.
#[inline]
pub fn take_inner(spans: &mut Spans) -> Span {
    let longest = || (0..spans.len()).rev().max_by_key(|&index| spans[index].count);
    let chosen = spans.iter().position(|span| span.count >= SHORT_LOOP).or_else(longest);
    chosen.map_or(Span::SINGLE, |index| spans.remove(index))
}

/// Copies the part of a tile along `axes` into the packed copy if `GATHER`, and else out of it.
/// With `streamed`, long rows are written past the caches.
///
/// # Safety
/// `ends` holds the tile's address in the operand, and room for the tile apart from it.
pub unsafe fn transfer<const GATHER: bool>(
    operand: &Operand,
    tile: &Tile,
    axes: Range<usize>,
    ends: Ends,
    streamed: bool,
) {
    let size = operand.size;
    let mut spans = spans(operand, tile, axes, size);
    let runs = |span: &Span| span.memory == size as isize && span.indices.is_none();
    // SAFETY: every path visits each element of the tile and no other.
    unsafe {
        let mut item = size;
        match spans.first().copied() {
            Some(row) if runs(&row) => item *= spans.remove(0).count,
            Some(row) if GATHER && row.memory == 0 && row.count * size >= 16 => {
                spans.remove(0);
                let rows = take_inner(&mut spans);
                return for_each(&spans, ends, &mut |ends| fill_rows(rows, row.count, size, ends));
            }
            Some(row) if row.indices.is_none() && size < 16 && row.count * size >= 16 => {
                if let Some(index) =
                    spans.iter().position(|span| runs(span) && span.count * size >= 16)
                {
                    let column = spans.remove(index);
                    let mut visit = |ends| transpose::<GATHER>(row, column, size, ends);
                    return for_each(&spans[1..], ends, &mut visit);
                }
            }
            _ => {}
        }
        let plane = match item {
            1 => plane::<GATHER, Exact<1>>,
            2 => plane::<GATHER, Exact<2>>,
            4 => plane::<GATHER, Exact<4>>,
            8 => plane::<GATHER, Exact<8>>,
            16 => plane::<GATHER, Exact<16>>,
            3 => plane::<GATHER, Pair<2>>,
            5..8 => plane::<GATHER, Pair<4>>,
            9..16 => plane::<GATHER, Pair<8>>,
            17..=32 => plane::<GATHER, Pair<16>>,
            256.. if streamed => plane::<GATHER, Streamed>,
            _ => plane::<GATHER, Long>,
        };
        let inner = take_inner(&mut spans);
        let outer = if spans.is_empty() { Span::SINGLE } else { spans.remove(0) };
        for_each(&spans, ends, &mut |ends| plane(&outer, &inner, item, ends));
    }
}

/// A way to copy items of some range of sizes.
trait Mover {
    /// Whether an item often takes more than one cache line.
    const LONG: bool = false;
    unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize);
}

/// Items of `N` bytes.
struct Exact<const N: usize>;
/// Items of `N` to `2 * N` bytes, as two moves that overlap.
struct Pair<const N: usize>;
/// Items of more than 32 bytes.
struct Long;
/// Items of several cache lines, written past the caches.
struct Streamed;

impl<const N: usize> Mover for Exact<N> {
    #[inline(always)]
    unsafe fn copy(from: *const u8, to: *mut u8, _: usize) {
        // SAFETY: the item has `N` bytes.
        unsafe {
            to.cast::<MaybeUninit<[u8; N]>>().write(from.cast::<MaybeUninit<[u8; N]>>().read())
        }
    }
}

impl<const N: usize> Mover for Pair<N> {
    #[inline(always)]
    unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize) {
        // SAFETY: the item has at least `N` bytes.
        unsafe {
            Exact::<N>::copy(from, to, N);
            Exact::<N>::copy(from.add(bytes - N), to.add(bytes - N), N);
        }
    }
}

impl Mover for Long {
    const LONG: bool = true;

    #[inline(always)]
    unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize) {
        // SAFETY: each arm stays within `bytes`.
        unsafe {
            match bytes {
                ..=64 => Pair::<32>::copy(from, to, bytes),
                65..=128 => Pair::<64>::copy(from, to, bytes),
                _ => to.copy_from_nonoverlapping(from, bytes),
            }
        }
    }
}

impl Mover for Streamed {
    #[inline(always)]
    unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize) {
        // SAFETY: passed on from the caller.
        unsafe { stream::copy(from, to, bytes) }
    }
}

/// Moves the items along two axes.
unsafe fn plane<const GATHER: bool, M: Mover>(outer: &Span, inner: &Span, item: usize, ends: Ends) {
    let (outer, inner) = (*outer, *inner);
    // SAFETY: each coordinate is below its count, and each index that is read ahead is below `len`.
    unsafe {
        let copy = |(memory, packed): Ends| match GATHER {
            true => M::copy(memory, packed, item),
            false => M::copy(packed, memory, item),
        };
        let request = |address: *mut u8| {
            prefetch(address);
            if M::LONG {
                (LINE..item.min(8 * LINE))
                    .step_by(LINE)
                    .for_each(|at| prefetch(address.wrapping_add(at)));
                prefetch(address.wrapping_add(item - 1));
            }
        };
        for row in 0..outer.count {
            let ends = outer.step(ends, row);
            let Some(indices) = inner.indices else {
                for at in 0..inner.count {
                    if GATHER && M::LONG && inner.memory.unsigned_abs() > 2 * item {
                        request(inner.step(ends, at + ROWS_AHEAD).0);
                    }
                    copy(inner.step(ends, at));
                }
                continue;
            };
            // Several addresses are worked out before any item moves: where speculative store
            // bypass is off, the load of an index would wait for the scatter's last store.
            let ahead = if GATHER { indices.len.saturating_sub(LOOKAHEAD) } else { indices.len };
            let batched = inner.count.min(ahead) / BATCH * BATCH;
            for first in (0..batched).step_by(BATCH) {
                let batch: [Ends; BATCH] = std::array::from_fn(|at| inner.step(ends, first + at));
                for at in (first..first + BATCH).filter(|_| GATHER) {
                    request(ends.0.wrapping_offset(indices.get(at + LOOKAHEAD) * inner.memory));
                }
                batch.into_iter().for_each(copy);
            }
            (batched..inner.count).for_each(|at| copy(inner.step(ends, at)));
        }
    }
}

/// Fills each of `rows` with `count` copies of its element, which make at least 16 bytes.
unsafe fn fill_rows(rows: Span, count: usize, size: usize, ends: Ends) {
    #[inline(always)]
    unsafe fn of<T: Copy, const N: usize>(rows: Span, count: usize, ends: Ends) {
        for row in 0..rows.count {
            // SAFETY: a row has `count` elements, which is at least `N`.
            unsafe {
                let (from, to) = rows.step(ends, row);
                let vector = [from.cast::<T>().read_unaligned(); N];
                let put =
                    |at: usize| to.cast::<T>().add(at).cast::<[T; N]>().write_unaligned(vector);
                (0..(count - 1) / N).for_each(|index| put(index * N));
                put(count - N);
            }
        }
    }
    // SAFETY: passed on from the caller.
    unsafe {
        match size {
            1 => of::<u8, 16>(rows, count, ends),
            2 => of::<u16, 8>(rows, count, ends),
            4 => of::<u32, 4>(rows, count, ends),
            8 => of::<u64, 2>(rows, count, ends),
            _ => of::<u128, 1>(rows, count, ends),
        }
    }
}

/// Writes copies of the element of `size` bytes at `from`: `count` of them, or more to make up a
/// cache line.
///
/// # Safety
/// `to` has room for that, apart from `from`.
pub unsafe fn splat(from: *const u8, to: *mut u8, size: usize, count: usize) {
    // SAFETY: there are at least 16 bytes, and `from` is only read.
    unsafe { fill_rows(Span::SINGLE, count.max(16 >> size.ilog2()), size, (from.cast_mut(), to)) }
}
