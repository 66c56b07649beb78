//! The error function, by one formula for the whole range.

use super::coefficients::ERF;
use super::lanes::Lanes;

/// `u / √(π/4 + u²)` keeps the relative accuracy of `u` near 0, damps its error in the tail, and
/// never passes 1. At the limit it rounds to 1.
#[inline(always)]
pub(super) fn erf<L: Lanes>(x: L) -> L {
    let size = x.abs().at_most(x.either(4.0, 6.0));
    let square = size * size;
    let u = ERF.at(square).fma(square * size, size);
    (u / u.fma(u, x.splat(std::f64::consts::FRAC_PI_4)).sqrt()) | x.sign()
}
