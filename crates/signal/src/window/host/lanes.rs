//! Runs a program's steps in vectors.

use std::ops::Range;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use fearless_simd::{Select, Simd, SimdBase, SimdFloat};
use ndweave_cpu_host::simd::prefetch;
use ndweave_cpu_host::vectorized;

use super::comparisons::ranks;
use super::program::{Step, Term};
use crate::window::job::{Method, Rule};

/// The bytes after a padded row that steps may read and write. What they make there is never used.
pub const SLACK: usize = 4 * LINE;
pub const LINE: usize = 64;
/// The vectors that a fold keeps in registers.
const WIDE: usize = 8;

/// What steps work on.
pub struct Rows<'a> {
    /// Aligned for any element.
    pub memory: &'a mut [u8],
    /// The element at which each row starts.
    pub starts: &'a [usize],
    pub terms: &'a [Term],
    /// One for each term, or none for the rules that only compare.
    pub weights: &'a [u8],
    /// The number of results.
    pub len: usize,
    /// Memory that is wanted next, which steps ask for bit by bit while they compute.
    pub ahead: [Range<*const u8>; 2],
}

/// Runs steps.
///
/// # Safety
/// Each row has room for the results, the halo and [`SLACK`], and the weights suit the method.
pub type Runner = unsafe fn(&[Step], &mut Rows<'_>);

impl Rows<'_> {
    #[inline(always)]
    pub fn fetch_ahead(&mut self, lines: usize) {
        for wanted in &mut self.ahead {
            if wanted.start < wanted.end {
                (0..lines).for_each(|line| prefetch(wanted.start.wrapping_add(line * LINE)));
                wanted.start = wanted.start.wrapping_add(lines * LINE);
            }
        }
    }

    #[inline(always)]
    pub fn address<E>(&mut self, term: Term) -> *mut E {
        self.memory.as_mut_ptr().cast::<E>().wrapping_add(self.starts[term.row] + term.shift)
    }
}

/// How a rule starts from a term and its weight, and takes in another.
trait Join<S: Simd, V: SimdBase<S>> {
    const IS_WEIGHTED: bool = true;
    fn first(x: V, weight: V) -> V;
    fn next(total: V, x: V, weight: V) -> V;
}

macro_rules! joins {
    ($($name:ident: $bound:ident, $weighted:literal, |$x:ident, $w:ident, $total:ident| $first:expr, $next:expr;)*) => {$(
        struct $name;

        impl<S: Simd, V: $bound<S>> Join<S, V> for $name {
            const IS_WEIGHTED: bool = $weighted;

            #[inline(always)]
            fn first($x: V, $w: V) -> V {
                $first
            }

            #[inline(always)]
            fn next($total: V, $x: V, $w: V) -> V {
                $next
            }
        }
    )*};
}

joins! {
    FloatSum: SimdFloat, true, |x, weight, total| x * weight, x.mul_add(weight, total);
    WholeSum: SimdBase, true, |x, weight, total| x * weight, x * weight + total;
    Greatest: SimdBase, false, |x, _weight, best| x, best.max(x);
    GreatestSum: SimdFloat, true, |x, weight, best| x + weight, {
        let x = x + weight;
        (best.simd_gt(x) | best.is_nan()).select(best, x)
    };
}

/// # Safety
/// A vector's elements from `from` on are valid.
#[inline(always)]
pub unsafe fn load<S: Simd, V: SimdBase<S>>(simd: S, from: *const V::Element) -> V {
    // SAFETY: the caller's promise.
    V::from_slice(simd, unsafe { from_raw_parts(from, V::LEN) })
}

/// # Safety
/// A vector's elements from `to` on are valid, and nothing else uses them.
#[inline(always)]
pub unsafe fn store<S: Simd, V: SimdBase<S>>(vector: V, to: *mut V::Element) {
    // SAFETY: the caller's promise.
    vector.store_slice(unsafe { from_raw_parts_mut(to, V::LEN) });
}

/// Makes `N` vectors of a fold, from element `at` on.
///
/// # Safety
/// As for [`Runner`], and the vectors end within the slack.
#[inline(always)]
unsafe fn fold<S: Simd, V: SimdBase<S>, J: Join<S, V>, const N: usize>(
    simd: S,
    rows: &mut Rows<'_>,
    terms: Range<usize>,
    to: usize,
    at: usize,
) {
    let (starts, weights) = (rows.starts, rows.weights.as_ptr().cast::<V::Element>());
    let memory = rows.memory.as_mut_ptr().cast::<V::Element>();
    let mut totals = [V::splat(simd, Default::default()); N];
    // SAFETY: a program's terms name its rows and have a weight each, and the caller vouches for
    // the rows' lengths.
    unsafe {
        let operands = |index: usize| {
            let term = rows.terms.get_unchecked(index);
            let weight = if J::IS_WEIGHTED {
                weights.add(index).read_unaligned()
            } else {
                Default::default()
            };
            (memory.add(at + starts.get_unchecked(term.row) + term.shift), weight)
        };
        let (from, weight) = operands(terms.start);
        for (lane, total) in totals.iter_mut().enumerate() {
            *total = J::first(load(simd, from.add(lane * V::LEN)), V::splat(simd, weight));
        }
        for index in terms.start + 1..terms.end {
            let (from, weight) = operands(index);
            for (lane, total) in totals.iter_mut().enumerate() {
                *total =
                    J::next(*total, load(simd, from.add(lane * V::LEN)), V::splat(simd, weight));
            }
        }
        for (lane, total) in totals.into_iter().enumerate() {
            store(total, memory.add(at + starts[to] + lane * V::LEN));
        }
    }
}

/// # Safety
/// As for [`Runner`].
#[inline(always)]
unsafe fn folds<S: Simd, V: SimdBase<S>, J: Join<S, V>>(
    simd: S,
    steps: &[Step],
    rows: &mut Rows<'_>,
) {
    for step in steps {
        let Step::Fold { ref terms, to, more } = *step else { unreachable!("a fold's program") };
        let (mut at, len) = (0, rows.len + more);
        // SAFETY: the caller's promise, and each loop ends within two vectors of `len`.
        unsafe {
            while at + (WIDE - 2) * V::LEN < len {
                rows.fetch_ahead(WIDE * size_of::<V>() / LINE);
                fold::<S, V, J, WIDE>(simd, rows, terms.clone(), to, at);
                at += WIDE * V::LEN;
            }
            while at < len {
                fold::<S, V, J, 2>(simd, rows, terms.clone(), to, at);
                at += 2 * V::LEN;
            }
        }
    }
}

macro_rules! runner {
    ($function:ident, $vector:ident $(, $join:ident)?) => {{
        #[inline(always)]
        unsafe fn at_level<S: Simd>(simd: S, steps: &[Step], rows: &mut Rows<'_>) {
            // SAFETY: the promise of the runner's caller.
            unsafe { $function::<S, S::$vector $(, $join)?>(simd, steps, rows) }
        }
        // SAFETY: the promise of the runner's caller.
        |steps, rows| vectorized!(simd => unsafe { at_level(simd, steps, rows) })
    }};
}

pub fn runner(method: Method) -> Runner {
    match (method.rule, method.work.size(), method.work.is_float()) {
        (Rule::Sum, 4, true) => runner!(folds, f32s, FloatSum),
        (Rule::Sum, _, true) => runner!(folds, f64s, FloatSum),
        (Rule::Sum, 2, _) => runner!(folds, i16s, WholeSum),
        (Rule::Sum, 4, _) => runner!(folds, i32s, WholeSum),
        (Rule::Sum, ..) => runner!(folds, i64s, WholeSum),
        (Rule::GreatestSum, 4, _) => runner!(folds, f32s, GreatestSum),
        (Rule::GreatestSum, ..) => runner!(folds, f64s, GreatestSum),
        (Rule::Greatest, 1, _) => runner!(folds, i8s, Greatest),
        (Rule::Greatest, 2, _) => runner!(folds, i16s, Greatest),
        (Rule::Greatest, 4, _) => runner!(folds, i32s, Greatest),
        (Rule::Greatest, ..) => runner!(folds, i64s, Greatest),
        (Rule::Rank(_), 1, _) => runner!(ranks, i8s),
        (Rule::Rank(_), 2, _) => runner!(ranks, i16s),
        (Rule::Rank(_), 4, _) => runner!(ranks, i32s),
        (Rule::Rank(_), ..) => runner!(ranks, i64s),
    }
}
