//! Runs a kernel over a run of elements.
//!
//! A kernel has a vector form for the common arguments and a scalar form for all of them. The
//! vector form declines a lane by giving NaN, and a second pass hands exactly those elements to
//! the scalar form. So which form computes an element depends on its value alone. The last
//! elements go through the same vector loop from a padded copy. A level without FMA has only the
//! scalar form.

use std::mem::MaybeUninit;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use super::lanes::{Lanes, Mask, Real};

/// The most elements that one step of a vector loop takes.
const WIDEST: usize = 64;

/// Evaluates `$vector` with the level's token, or `$scalar` where the level has no FMA.
macro_rules! with_fma {
    ($simd:ident => $vector:expr, else $scalar:expr) => {{
        use ndweave_cpu_host::simd::{Level, level};
        match level() {
            #[cfg(not(target_arch = "aarch64"))]
            Level::Baseline(_) => $scalar,
            #[cfg(target_arch = "x86_64")]
            Level::Avx2($simd) => $vector,
            #[cfg(target_arch = "x86_64")]
            Level::Avx512($simd) => $vector,
            #[cfg(target_arch = "aarch64")]
            Level::Neon($simd) => {
                let _ = || $scalar;
                $vector
            }
        }
    }};
}

/// The vector form of a function of `N` arguments, in lanes of type `L`.
pub(super) trait Kernel<L: Lanes, const N: usize> {
    /// Whether every NaN that `lanes` gives is the true result.
    const TOTAL: bool;

    fn lanes(arguments: [L; N]) -> L;
}

/// Computes `len` elements, a multiple of `L::LEN`, and tells whether none was declined.
type Steps<T, S, const N: usize> = unsafe fn(S, [*const T; N], *mut T, usize) -> bool;

/// # Safety
/// The crate's rules hold for the runs, and `len` is a positive multiple of `L::LEN`.
pub(super) unsafe fn steps<L: Lanes, K: Kernel<L, N>, const N: usize>(
    simd: L::Simd,
    sources: [*const L::Real; N],
    dst: *mut L::Real,
    len: usize,
) -> bool {
    const { assert!(L::LEN <= WIDEST && L::LEN.is_power_of_two()) };
    fearless_simd::Simd::vectorize(
        simd,
        #[inline(always)]
        // SAFETY: each step covers `L::LEN` elements below `len`.
        move || unsafe {
            let zero = L::load(simd, sources[0]).splat(0.0);
            let mut accepted = zero.equals(zero).folded();
            let mut at = 0;
            while at < len {
                let mut arguments = [zero; N];
                for k in 0..N {
                    arguments[k] = L::load(simd, sources[k].add(at));
                }
                let result = K::lanes(arguments);
                result.store(dst.add(at));
                if !K::TOTAL {
                    accepted = accepted & result.equals(result).folded();
                }
                at += L::LEN;
            }
            accepted.all()
        },
    )
}

/// Runs `steps`, which takes multiples of `width`, on any number of elements.
///
/// # Safety
/// The crate's rules hold for the runs.
#[inline(never)]
pub(super) unsafe fn vector<T: Real, S: Copy, const N: usize>(
    simd: S,
    (steps, width): (Steps<T, S, N>, usize),
    scalar: fn([T; N]) -> T,
    sources: [*const T; N],
    dst: *mut T,
    len: usize,
) {
    let rest = len & (width - 1);
    let whole = len - rest;
    // SAFETY: `whole` is within the runs, and the `rest` after it fits the buffers.
    unsafe {
        let mut accepted = whole == 0 || steps(simd, sources, dst, whole);
        if rest > 0 {
            // No kernel is slower at 1 than elsewhere.
            let mut padded = [[T::rounded(1.0); WIDEST]; N];
            let mut results = MaybeUninit::<[T; WIDEST]>::uninit();
            let results = results.as_mut_ptr().cast::<T>();
            for k in 0..N {
                sources[k].add(whole).copy_to_nonoverlapping(padded[k].as_mut_ptr(), rest);
            }
            accepted &= steps(simd, padded.each_ref().map(|run| run.as_ptr()), results, width);
            dst.add(whole).copy_from_nonoverlapping(results, rest);
        }
        if !accepted {
            let sources = sources.map(|run| from_raw_parts(run, len));
            redo_declined(scalar, sources, from_raw_parts_mut(dst, len));
        }
    }
}

#[cold]
fn redo_declined<T: Real, const N: usize>(
    scalar: fn([T; N]) -> T,
    sources: [&[T]; N],
    dst: &mut [T],
) {
    const GROUP: usize = 32;
    let declined = |value: T| value.into().is_nan();
    for (g, group) in dst.chunks_mut(GROUP).enumerate() {
        if group.iter().fold(false, |any, &value| any | declined(value)) {
            for (i, value) in group.iter_mut().enumerate().filter(|(_, value)| declined(**value)) {
                *value = scalar(sources.map(|run| run[g * GROUP + i]));
            }
        }
    }
}

/// # Safety
/// The crate's rules hold for the runs.
#[inline(never)]
pub(super) unsafe fn scalar<T: Real, const N: usize>(
    scalar: fn([T; N]) -> T,
    sources: [*const T; N],
    dst: *mut T,
    len: usize,
) {
    for i in 0..len {
        // SAFETY: `i` is within the runs.
        unsafe { dst.add(i).write(scalar(sources.map(|run| *run.add(i)))) }
    }
}
