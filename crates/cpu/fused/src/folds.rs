//! The typed loops of the reductions.

use std::slice::{from_raw_parts, from_raw_parts_mut};

use fearless_simd::Simd;
use ndweave_core::{Complex32, Complex64, DType, ReduceOp};
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::vectorized;

use crate::fours::{self, Fours, UpdateFour};
use crate::number::{Arithmetic, Extreme, Fold, Group, Number, Product, Sum};
use crate::stream::LINE;

/// The loops for one operation and dtype. Each address is good for the elements that are named,
/// and what a loop writes overlaps nothing else.
#[derive(Clone, Copy)]
pub struct Folds {
    /// Folds each of `rows` rows of `len` values into one result.
    pub rows: unsafe fn(values: Values, rows: usize, len: usize, results: *mut u8),
    /// The same for the products of two sets of values. Present for sums of real floats.
    pub products: Option<Products>,
    /// Folds each of `len` values into its own total.
    pub lanes: unsafe fn(totals: *mut u8, values: Values, len: usize),
    /// Present for the operations that give a position.
    pub search: Option<Search>,
    /// Present for real floats, but not for their products.
    pub fours: Option<Fours>,
}

type Products = unsafe fn(factors: [Values; 2], rows: usize, len: usize, results: *mut u8);

/// What a loop reads.
#[derive(Clone, Copy)]
pub struct Values {
    pub start: *const u8,
    /// Memory that will be wanted next, and is asked for at the pace of the reads. Any address.
    pub ahead: *const u8,
}

impl Values {
    /// Values after which nothing is known to follow.
    pub fn last(start: *const u8) -> Values {
        Values { start, ahead: start }
    }

    /// Asks for the memory ahead of `count` elements from element `at`.
    #[inline(always)]
    fn request<T>(self, at: usize, count: usize) {
        let start = self.ahead.wrapping_add(at * size_of::<T>());
        for line in 0..(count * size_of::<T>()).div_ceil(LINE) {
            prefetch(start.wrapping_add(line * LINE));
        }
    }
}

/// The loops that track where the extremes are. A NaN beats any number.
#[derive(Clone, Copy)]
pub struct Search {
    /// Finds where each row first has its extreme, which `Folds::rows` gave.
    pub find: unsafe fn(values: *const u8, rows: usize, len: usize, found: Candidates),
    /// Takes each value that beats its lane's best, and notes `mark` there. Marks only rise.
    pub update: unsafe fn(best: *mut u8, marks: *mut u32, values: Values, mark: u32, len: usize),
    /// Present for real floats.
    pub update_four: Option<UpdateFour>,
    /// Takes each of the other candidates that beats its lane's best, or ties and comes earlier.
    pub merge: unsafe fn(best: Candidates, other: Candidates, len: usize),
}

/// Values, each with its position.
#[derive(Clone, Copy)]
pub struct Candidates {
    pub values: *mut u8,
    pub positions: *mut i64,
}

/// Folds the elements `start..end`, at least one, of each of `ROWS` rows side by side. A row is one
/// set of values or the product of two. It takes eight groups of lanes at a time, then one group,
/// then one lane.
///
/// # Safety
/// Each set has those elements.
#[inline(always)]
pub unsafe fn fold_rows<S: Simd, F: Fold, T: Number, const SETS: usize, const ROWS: usize>(
    simd: S,
    rows: [[Values; SETS]; ROWS],
    start: usize,
    end: usize,
) -> [T; ROWS] {
    let lanes = T::Group::<S>::LANES;
    let address =
        |row: usize, set: usize, at: usize| rows[row][set].start.cast::<T>().wrapping_add(at);
    macro_rules! term {
        ($row:expr, $at:expr, |$from:ident| $read:expr) => {{
            let $from = address($row, 0, $at);
            let (first, $from) = ($read, address($row, SETS - 1, $at));
            if SETS == 1 { first } else { first.mul($read) }
        }};
    }
    macro_rules! groups {
        ($row:expr, $at:expr, $index:literal) => {
            term!($row, $at + $index * lanes, |from| T::Group::<S>::read(simd, from))
        };
        ($row:expr, $at:expr, [$left:tt $right:tt]) => {
            F::apply(groups!($row, $at, $left), groups!($row, $at, $right))
        };
    }
    // SAFETY: each read ends at or before `end`.
    unsafe {
        let mut results = [*address(0, 0, start); ROWS];
        let mut at = start;
        if T::EXACT || end - start < lanes {
            for (row, result) in results.iter_mut().enumerate() {
                *result = term!(row, at, |from| *from);
            }
            at += 1;
        } else {
            let mut totals = [groups!(0, at, 0); ROWS];
            for (row, total) in totals.iter_mut().enumerate() {
                *total = groups!(row, at, 0);
            }
            if end - start >= 8 * lanes {
                for (row, total) in totals.iter_mut().enumerate() {
                    *total = groups!(row, at, [[[0 1] [2 3]] [[4 5] [6 7]]]);
                }
                loop {
                    if ROWS == 1 {
                        rows[0].iter().for_each(|set| set.request::<T>(at, 8 * lanes));
                    }
                    at += 8 * lanes;
                    if at + 8 * lanes > end {
                        break;
                    }
                    for (row, total) in totals.iter_mut().enumerate() {
                        *total = F::apply(*total, groups!(row, at, [[[0 1] [2 3]] [[4 5] [6 7]]]));
                    }
                }
            } else {
                at += lanes;
            }
            while at + lanes <= end {
                for (row, total) in totals.iter_mut().enumerate() {
                    *total = F::apply(*total, groups!(row, at, 0));
                }
                at += lanes;
            }
            for (result, total) in results.iter_mut().zip(totals) {
                *result = total.fold::<F>();
            }
        }
        for (row, result) in results.iter_mut().enumerate() {
            for at in at..end {
                *result = F::apply(*result, term!(row, at, |from| *from));
            }
        }
        results
    }
}

unsafe fn rows<F: Fold, T: Number, const SETS: usize>(
    sets: [Values; SETS],
    rows: usize,
    len: usize,
    results: *mut u8,
) {
    vectorized!(simd => {
        // Copies, which the compiler need not read again after each store.
        let (sets, len, results) = (sets, len, results.cast::<T>());
        for row in 0..rows {
            let (at, end) = (row * len, (row + 1) * len);
            // SAFETY: the contract of `Folds`.
            unsafe { *results.add(row) = fold_rows::<_, F, T, SETS, 1>(simd, [sets], at, end)[0] };
        }
    });
}

/// The elements between two requests for memory, in the loops that go lane by lane.
const STRIDE: usize = 64;

unsafe fn lanes<F: Fold, T: Number>(totals: *mut u8, values: Values, len: usize) {
    #[inline(always)]
    fn stretch<F: Fold, T: Number>(totals: &mut [T], values: &[T]) {
        for (total, &value) in totals.iter_mut().zip(values) {
            *total = F::apply(*total, value);
        }
    }
    #[inline(always)]
    fn typed<F: Fold, T: Number>(totals: &mut [T], slice: &[T], values: Values) {
        let (totals, slice) = (totals.as_chunks_mut::<STRIDE>(), slice.as_chunks::<STRIDE>());
        for (index, (totals, slice)) in totals.0.iter_mut().zip(slice.0).enumerate() {
            values.request::<T>(index * STRIDE, STRIDE);
            stretch::<F, T>(totals, slice);
        }
        stretch::<F, T>(totals.1, slice.1);
    }
    // SAFETY: the contract of `Folds`.
    vectorized!(_ => unsafe {
        let slice = from_raw_parts(values.start.cast(), len);
        typed::<F, T>(from_raw_parts_mut(totals.cast(), len), slice, values);
    });
}

/// The first position in `row` where `matches` holds, as it does somewhere.
#[inline(always)]
fn first<T: Number>(row: &[T], matches: impl Fn(T) -> bool) -> usize {
    let mut start = 0;
    for group in row.as_chunks::<64>().0 {
        if group.iter().fold(false, |any, &value| any | matches(value)) {
            break;
        }
        start += 64;
    }
    // A search that stopped at the match would end in a mispredicted branch.
    let mut least = u32::MAX;
    for (at, &value) in row[start..row.len().min(start + 64)].iter().enumerate() {
        least = least.min(at as u32 | u32::from(!matches(value)).wrapping_neg());
    }
    start + least as usize
}

unsafe fn find<T: Number>(values: *const u8, rows: usize, len: usize, found: Candidates) {
    vectorized!(_ => for row in 0..rows {
        // SAFETY: the contract of `Folds`.
        unsafe {
            let values = from_raw_parts(values.cast::<T>().add(row * len), len);
            let extreme = found.values.cast::<T>().add(row).read();
            let position = match extreme.is_nan() {
                true => first(values, T::is_nan),
                false => first(values, |value| value == extreme),
            };
            found.positions.add(row).write(position as i64);
        }
    });
}

unsafe fn update<T: Number, const MAX: bool>(
    best: *mut u8,
    marks: *mut u32,
    values: Values,
    mark: u32,
    len: usize,
) {
    #[inline(always)]
    fn stretch<T: Number, const MAX: bool>(
        best: &mut [T],
        marks: &mut [u32],
        values: &[T],
        [zero, mark]: [u32; 2],
    ) {
        for ((best, old), &value) in best.iter_mut().zip(marks).zip(values) {
            *old = (*old).max(if value.beats::<MAX>(*best) { mark } else { zero });
            *best = best.extreme::<MAX>(value);
        }
    }
    #[inline(always)]
    fn typed<T: Number, const MAX: bool>(
        best: &mut [T],
        marks: &mut [u32],
        slice: &[T],
        values: Values,
        mark: u32,
    ) {
        // Hiding the zero keeps the compiler from using masked stores for the marks.
        let mark = [std::hint::black_box(0), mark];
        let (best, marks) = (best.as_chunks_mut::<STRIDE>(), marks.as_chunks_mut::<STRIDE>());
        let slice = slice.as_chunks::<STRIDE>();
        for (index, ((best, marks), slice)) in
            best.0.iter_mut().zip(marks.0).zip(slice.0).enumerate()
        {
            values.request::<T>(index * STRIDE, STRIDE);
            stretch::<T, MAX>(best, marks, slice, mark);
        }
        stretch::<T, MAX>(best.1, marks.1, slice.1, mark);
    }
    // SAFETY: the contract of `Folds`.
    vectorized!(_ => unsafe {
        let (best, marks) = (from_raw_parts_mut(best.cast(), len), from_raw_parts_mut(marks, len));
        typed::<T, MAX>(best, marks, from_raw_parts(values.start.cast(), len), values, mark);
    });
}

unsafe fn merge<T: Number, const MAX: bool>(best: Candidates, other: Candidates, len: usize) {
    use std::hint::select_unpredictable as select;
    for lane in 0..len {
        // SAFETY: the contract of `Folds`.
        unsafe {
            let (value, position) = (best.values.cast::<T>().add(lane), best.positions.add(lane));
            let (new, at) = (*other.values.cast::<T>().add(lane), *other.positions.add(lane));
            let earlier = (at < *position) & !(*value).beats::<MAX>(new);
            let taken = new.beats::<MAX>(*value) | earlier;
            (*value, *position) = (select(taken, new, *value), select(taken, at, *position));
        }
    }
}

fn plain<F: Fold, T: Number>() -> Folds {
    // SAFETY: passed on from the caller.
    let rows =
        |values, count, len, results| unsafe { rows::<F, T, 1>([values], count, len, results) };
    Folds { rows, products: None, lanes: lanes::<F, T>, search: None, fours: None }
}

fn extreme<T: Number, const MAX: bool>(positions: bool) -> Folds {
    let (find, update, merge) = (find::<T>, update::<T, MAX>, merge::<T, MAX>);
    let search = positions.then_some(Search { find, update, update_four: None, merge });
    Folds { search, ..plain::<Extreme<MAX>, T>() }
}

fn real_extreme<T: Number, const MAX: bool>(positions: bool) -> Folds {
    let mut folds = extreme::<T, MAX>(positions);
    folds.fours = Some(Fours::new::<Extreme<MAX>, T>());
    if let Some(search) = &mut folds.search {
        search.update_four = Some(fours::update::<T, MAX>);
    }
    folds
}

fn real<T: Number>(op: ReduceOp) -> Folds {
    match op {
        ReduceOp::Sum => Folds {
            products: Some(rows::<Sum, T, 2>),
            fours: Some(Fours::new::<Sum, T>()),
            ..plain::<Sum, T>()
        },
        ReduceOp::Prod => plain::<Product, T>(),
        ReduceOp::Min | ReduceOp::ArgMin => real_extreme::<T, false>(op == ReduceOp::ArgMin),
        ReduceOp::Max | ReduceOp::ArgMax => real_extreme::<T, true>(op == ReduceOp::ArgMax),
    }
}

fn ordered<T: Number>(op: ReduceOp) -> Option<Folds> {
    match op {
        ReduceOp::Min | ReduceOp::ArgMin => Some(extreme::<T, false>(op == ReduceOp::ArgMin)),
        ReduceOp::Max | ReduceOp::ArgMax => Some(extreme::<T, true>(op == ReduceOp::ArgMax)),
        ReduceOp::Sum | ReduceOp::Prod => None,
    }
}

fn any<T: Number>(op: ReduceOp) -> Option<Folds> {
    match op {
        ReduceOp::Sum => Some(plain::<Sum, T>()),
        ReduceOp::Prod => Some(plain::<Product, T>()),
        _ => ordered::<T>(op),
    }
}

/// The loops for `op` on `dtype`, if it is defined there.
pub fn folds(op: ReduceOp, dtype: DType) -> Option<Folds> {
    match dtype {
        DType::Bool | DType::U8 => ordered::<u8>(op),
        DType::U16 => ordered::<u16>(op),
        DType::U32 => ordered::<u32>(op),
        // Wrapping sums and products have the same bits with or without a sign.
        DType::U64 => ordered::<u64>(op).or_else(|| any::<i64>(op)),
        DType::I8 => ordered::<i8>(op),
        DType::I16 => ordered::<i16>(op),
        DType::I32 => ordered::<i32>(op),
        DType::I64 => any::<i64>(op),
        DType::F32 => Some(real::<f32>(op)),
        DType::F64 => Some(real::<f64>(op)),
        DType::Complex64 => any::<Complex32>(op),
        DType::Complex128 => any::<Complex64>(op),
        DType::F16 | DType::BF16 => None,
    }
}
