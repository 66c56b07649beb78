//! The typed loops of the reductions.
//!
//! A fold's lanes are counted in elements and do not follow the vector level, so that every level
//! adds in the same order.

use std::marker::PhantomData;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use ndweave_core::{Complex32, Complex64, DType, ReduceOp};
use ndweave_cpu_host::vectorized;

/// The loops for one operation and dtype. Each address is good for the elements that are named,
/// and what a loop writes overlaps nothing else.
#[derive(Clone, Copy)]
pub struct Folds {
    /// Folds each of `rows` rows of `len` values into one result.
    pub rows: unsafe fn(values: *const u8, rows: usize, len: usize, results: *mut u8),
    /// Folds each of `len` values into its own total.
    pub lanes: unsafe fn(totals: *mut u8, values: *const u8, len: usize),
    /// Present for the operations that give a position.
    pub search: Option<Search>,
}

/// The loops that track where the extremes are. A NaN beats any number.
#[derive(Clone, Copy)]
pub struct Search {
    /// Finds where each row first has its extreme, which `Folds::rows` gave.
    pub find: unsafe fn(values: *const u8, rows: usize, len: usize, found: Candidates),
    /// Takes each value that beats its lane's best, and notes `mark` there. Marks only rise.
    pub update: unsafe fn(best: *mut u8, marks: *mut u32, values: *const u8, mark: u32, len: usize),
    /// Takes each of the other candidates that beats its lane's best, or ties and comes earlier.
    pub merge: unsafe fn(best: Candidates, other: Candidates, len: usize),
}

/// Values, each with its position.
#[derive(Clone, Copy)]
pub struct Candidates {
    pub values: *mut u8,
    pub positions: *mut i64,
}

trait Number: Copy {
    /// Whether folds give the same in any order, so that the compiler may choose the lanes.
    const EXACT: bool;
    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// False if either is NaN.
    fn less(self, other: Self) -> bool;
    fn equals(self, other: Self) -> bool;
    fn is_nan(self) -> bool;
}

macro_rules! numbers {
    ($($($type:ty),+: $exact:literal, |$a:ident, $b:ident| $add:expr, $mul:expr, $less:expr, $nan:expr;)*) => {$($(
        impl Number for $type {
            const EXACT: bool = $exact;
            #[inline(always)]
            fn add(self, $b: Self) -> Self { let $a = self; $add }
            #[inline(always)]
            fn mul(self, $b: Self) -> Self { let $a = self; $mul }
            #[inline(always)]
            fn less(self, $b: Self) -> bool { let $a = self; $less }
            #[inline(always)]
            fn equals(self, other: Self) -> bool { self == other }
            #[inline(always)]
            fn is_nan(self) -> bool { $nan(self) }
        }
    )+)*};
}

numbers! {
    i8, i16, i32, i64, u8, u16, u32, u64: true,
        |a, b| a.wrapping_add(b), a.wrapping_mul(b), a < b, |_| false;
    f32, f64: false, |a, b| a + b, a * b, a < b, Self::is_nan;
    Complex32, Complex64: false, |a, b| a + b, a * b,
        !a.is_nan() && !b.is_nan() && (a.re, a.im) < (b.re, b.im), Self::is_nan;
}

trait Fold {
    type Value: Number;
    fn apply(total: Self::Value, value: Self::Value) -> Self::Value;
}

struct Sum<T>(PhantomData<T>);
struct Product<T>(PhantomData<T>);
struct Extreme<T, const MAX: bool>(PhantomData<T>);

impl<T: Number> Fold for Sum<T> {
    type Value = T;

    #[inline(always)]
    fn apply(total: T, value: T) -> T {
        total.add(value)
    }
}

impl<T: Number> Fold for Product<T> {
    type Value = T;

    #[inline(always)]
    fn apply(total: T, value: T) -> T {
        total.mul(value)
    }
}

impl<T: Number, const MAX: bool> Fold for Extreme<T, MAX> {
    type Value = T;

    #[inline(always)]
    fn apply(best: T, value: T) -> T {
        let further = if MAX { best.less(value) } else { value.less(best) };
        let number = if further { value } else { best };
        if value.is_nan() { value } else { number }
    }
}

#[inline(always)]
fn beats<T: Number, const MAX: bool>(value: T, best: T) -> bool {
    let further = if MAX { best.less(value) } else { value.less(best) };
    further | (value.is_nan() & !best.is_nan())
}

#[inline(always)]
fn fold_into<F: Fold>(totals: &mut [F::Value], values: &[F::Value]) {
    for (total, &value) in totals.iter_mut().zip(values) {
        *total = F::apply(*total, value);
    }
}

/// Folds a row that is not empty, in eight groups of `N` lanes, then one group, then one lane.
#[inline(always)]
fn fold_row<F: Fold, const N: usize>(row: &[F::Value]) -> F::Value {
    if F::Value::EXACT {
        return row[1..].iter().fold(row[0], |total, &value| F::apply(total, value));
    }
    let (groups, rest) = row.as_chunks::<N>();
    let (mut lanes, groups) = match groups.as_chunks::<8>() {
        ([first, blocks @ ..], groups) => {
            let mut totals = *first;
            for block in blocks {
                for (totals, values) in totals.iter_mut().zip(block) {
                    fold_into::<F>(totals, values);
                }
            }
            for (to, from) in [(0, 4), (1, 5), (2, 6), (3, 7), (0, 2), (1, 3), (0, 1)] {
                let values = totals[from];
                fold_into::<F>(&mut totals[to], &values);
            }
            (totals[0], groups)
        }
        ([], [first, groups @ ..]) => (*first, groups),
        ([], []) => return rest[1..].iter().fold(rest[0], |total, &value| F::apply(total, value)),
    };
    for group in groups {
        fold_into::<F>(&mut lanes, group);
    }
    // Seeing the lanes folded in pairs, the compiler would cut the loops' vectors into pairs too.
    let mut lanes = std::hint::black_box(lanes);
    let mut width = N;
    while width > 1 {
        width /= 2;
        for lane in 0..width {
            lanes[lane] = F::apply(lanes[lane], lanes[lane + width]);
        }
    }
    rest.iter().fold(lanes[0], |total, &value| F::apply(total, value))
}

unsafe fn rows<F: Fold, const N: usize>(
    values: *const u8,
    rows: usize,
    len: usize,
    results: *mut u8,
) {
    vectorized!(_ => for row in 0..rows {
        // SAFETY: the contract of `Folds`.
        unsafe {
            let values = from_raw_parts(values.cast::<F::Value>().add(row * len), len);
            results.cast::<F::Value>().add(row).write(fold_row::<F, N>(values));
        }
    });
}

unsafe fn lanes<F: Fold>(totals: *mut u8, values: *const u8, len: usize) {
    // SAFETY: the contract of `Folds`.
    vectorized!(_ => unsafe {
        fold_into::<F>(from_raw_parts_mut(totals.cast(), len), from_raw_parts(values.cast(), len));
    });
}

/// The first position in `row` where `matches` holds, as it does somewhere.
#[inline(always)]
fn first<T: Number>(row: &[T], matches: impl Fn(T) -> bool) -> usize {
    let mut start = 0;
    for group in row.as_chunks::<32>().0 {
        if group.iter().fold(false, |any, &value| any | matches(value)) {
            break;
        }
        start += 32;
    }
    start + row[start..].iter().position(|&value| matches(value)).unwrap_or(0)
}

unsafe fn find<T: Number>(values: *const u8, rows: usize, len: usize, found: Candidates) {
    vectorized!(_ => for row in 0..rows {
        // SAFETY: the contract of `Folds`.
        unsafe {
            let values = from_raw_parts(values.cast::<T>().add(row * len), len);
            let extreme = found.values.cast::<T>().add(row).read();
            let position = match extreme.is_nan() {
                true => first(values, T::is_nan),
                false => first(values, |value| value.equals(extreme)),
            };
            found.positions.add(row).write(position as i64);
        }
    });
}

unsafe fn update<T: Number, const MAX: bool>(
    best: *mut u8,
    marks: *mut u32,
    values: *const u8,
    mark: u32,
    len: usize,
) {
    #[inline(always)]
    fn typed<T: Number, const MAX: bool>(
        best: &mut [T],
        marks: &mut [u32],
        values: &[T],
        mark: u32,
    ) {
        for ((best, old), &value) in best.iter_mut().zip(marks).zip(values) {
            // Arithmetic on the mark keeps the compiler from using masked stores, which are slow.
            let taken = u32::from(beats::<T, MAX>(value, *best)).wrapping_neg();
            *old = (*old).max(mark & taken);
            *best = Extreme::<T, MAX>::apply(*best, value);
        }
    }
    // SAFETY: the contract of `Folds`.
    vectorized!(_ => unsafe {
        let (best, marks) = (from_raw_parts_mut(best.cast(), len), from_raw_parts_mut(marks, len));
        typed::<T, MAX>(best, marks, from_raw_parts(values.cast(), len), mark);
    });
}

unsafe fn merge<T: Number, const MAX: bool>(best: Candidates, other: Candidates, len: usize) {
    use std::hint::select_unpredictable as select;
    for lane in 0..len {
        // SAFETY: the contract of `Folds`.
        unsafe {
            let (value, position) = (best.values.cast::<T>().add(lane), best.positions.add(lane));
            let (new, at) = (*other.values.cast::<T>().add(lane), *other.positions.add(lane));
            let earlier = (at < *position) & !beats::<T, MAX>(*value, new);
            let taken = beats::<T, MAX>(new, *value) | earlier;
            (*value, *position) = (select(taken, new, *value), select(taken, at, *position));
        }
    }
}

fn plain<F: Fold, const N: usize>() -> Folds {
    Folds { rows: rows::<F, N>, lanes: lanes::<F>, search: None }
}

fn extreme<T: Number, const MAX: bool, const N: usize>(positions: bool) -> Folds {
    let search = Search { find: find::<T>, update: update::<T, MAX>, merge: merge::<T, MAX> };
    Folds { search: positions.then_some(search), ..plain::<Extreme<T, MAX>, N>() }
}

fn ordered<T: Number, const N: usize>(op: ReduceOp) -> Option<Folds> {
    match op {
        ReduceOp::Min | ReduceOp::ArgMin => Some(extreme::<T, false, N>(op == ReduceOp::ArgMin)),
        ReduceOp::Max | ReduceOp::ArgMax => Some(extreme::<T, true, N>(op == ReduceOp::ArgMax)),
        ReduceOp::Sum | ReduceOp::Prod => None,
    }
}

fn any<T: Number, const N: usize>(op: ReduceOp) -> Option<Folds> {
    match op {
        ReduceOp::Sum => Some(plain::<Sum<T>, N>()),
        ReduceOp::Prod => Some(plain::<Product<T>, N>()),
        _ => ordered::<T, N>(op),
    }
}

/// The loops for `op` on `dtype`, if it is defined there.
pub fn folds(op: ReduceOp, dtype: DType) -> Option<Folds> {
    match dtype {
        DType::Bool | DType::U8 => ordered::<u8, 1>(op),
        DType::U16 => ordered::<u16, 1>(op),
        DType::U32 => ordered::<u32, 1>(op),
        // Wrapping sums and products have the same bits with or without a sign.
        DType::U64 => ordered::<u64, 1>(op).or_else(|| any::<i64, 1>(op)),
        DType::I8 => ordered::<i8, 1>(op),
        DType::I16 => ordered::<i16, 1>(op),
        DType::I32 => ordered::<i32, 1>(op),
        DType::I64 => any::<i64, 1>(op),
        DType::F32 => any::<f32, 8>(op),
        DType::F64 => any::<f64, 4>(op),
        DType::Complex64 => any::<Complex32, 4>(op),
        DType::Complex128 => any::<Complex64, 2>(op),
        DType::F16 | DType::BF16 => None,
    }
}
