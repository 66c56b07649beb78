//! Floor division and its remainder, equal to the scalar forms bit for bit.

use super::lanes::{Lanes, Real};

/// The floor of the exact quotient, NaN where it is too large for the scalar form to be exact.
///
/// Rounding can lift `a / b` to the next integer, and then the remainder has the wrong sign.
#[inline(always)]
pub(super) fn floor_divide<L: Lanes>(a: L, b: L) -> L {
    let quotient = (a / b).floor();
    let overshot = (quotient.negated().fma(b, a) ^ b.sign()).less(a.splat(0.0));
    let small = quotient.abs().less(a.splat((1u64 << (L::Real::FRACTION - 3)) as f64));
    let finite = b.abs().less(a.splat(f64::INFINITY));
    L::select(overshot, quotient - a.splat(1.0), quotient).only_where(small & finite)
}

#[inline(always)]
pub(super) fn remainder<L: Lanes>(a: L, b: L) -> L {
    floor_divide(a, b).negated().fma(b, a).with_sign_of(b)
}
