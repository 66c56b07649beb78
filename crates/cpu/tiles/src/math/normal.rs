//! Box and Muller's map from pairs of uniforms to pairs of normals.

use fearless_simd::Simd;

use super::Two;
use super::lanes::{Lanes, Real};
use super::log::bounded_log;
use super::trig::Angle;

/// The most elements that one step takes.
const STEP: usize = 64;

/// Turns the first `len` of `values` from uniforms into normals. The rest is padding, which may change.
pub(crate) fn box_muller<T: Real, const N: usize>(values: &mut [T; N], len: usize) {
    const { assert!(N.is_multiple_of(STEP)) };
    with_fma!(simd => vector::<Two<T, _>>(simd, values, len), else scalar(&mut values[..len]));
}

fn vector<L: Lanes>(simd: L::Simd, values: &mut [L::Real], len: usize) {
    const { assert!(STEP.is_multiple_of(2 * L::LEN)) };
    simd.vectorize(
        #[inline(always)]
        || {
            for step in values[..len.next_multiple_of(2 * L::LEN)].chunks_exact_mut(2 * L::LEN) {
                let at = step.as_mut_ptr();
                // SAFETY: the step holds two vectors.
                unsafe {
                    let (u, v) = L::load(simd, at).deinterleave(L::load(simd, at.add(L::LEN)));
                    let radius = (bounded_log(u.splat(1.0) - u) * u.splat(-2.0)).sqrt();
                    let (sin, cos) = Angle::turns(v).sin_cos();
                    let (first, second) = (radius * cos).interleave(radius * sin);
                    first.store(at);
                    second.store(at.add(L::LEN));
                }
            }
        },
    );
}

fn scalar<T: Real>(values: &mut [T]) {
    for [u, v] in values.as_chunks_mut().0 {
        let radius = (-2.0 * (1.0 - (*u).into()).ln()).sqrt();
        let (sin, cos) = (std::f64::consts::TAU * (*v).into()).sin_cos();
        (*u, *v) = (T::rounded(radius * cos), T::rounded(radius * sin));
    }
}
