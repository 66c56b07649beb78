//! Powers and `hypot`.
//!
//! `pow` carries its logarithm as the sum of two floats, and rounds only once more at the end. So
//! a power that the dtype can hold, such as `3^2` or `10^5`, is exact.

use std::f64::consts::LN_2;

use super::coefficients::{EXP, LOG_TAIL};
use super::exp::{self, LN_2_REST};
use super::lanes::{Lanes, Mask, Real};
use super::log;

/// `a + b` and its rounding error, where `a` is 0 or at least as large as `b`.
#[inline(always)]
fn exact_sum<L: Lanes>(a: L, b: L) -> (L, L) {
    let sum = a + b;
    (sum, (a - sum) + b)
}

/// `a b` and its rounding error.
#[inline(always)]
fn exact_product<L: Lanes>(a: L, b: L) -> (L, L) {
    let product = a * b;
    (product, a.fma(b, product.negated()))
}

/// The logarithm of a positive, normal `x` with about ten more bits, as `2 atanh(s)`.
#[inline(always)]
fn long_log<L: Lanes>(x: L) -> (L, L) {
    let (e, f) = log::split(x);
    let (one, two, two_thirds) = (x.splat(1.0), x.splat(2.0), x.splat(2.0 / 3.0));
    let inverse = one / (f + two);
    let s = f * inverse;
    let s_error = s.negated().fma(f, f - (s + s)) * inverse;

    let (square, square_error) = exact_product(s, s);
    let (cube, cube_error) = exact_product(s, square);
    let (term, term_error) = exact_product(cube, two_thirds);
    let two_thirds_rest = x.either(2.0 / 3.0 - (2.0f32 / 3.0) as f64, f64::EPSILON / 6.0);
    let slope = square.fma(two, two).fma(square, two);
    let small = s_error.fma(slope, s.fma(square_error, cube_error).fma(two_thirds, term_error));
    let small = LOG_TAIL.at(square).fma(square, two_thirds_rest).fma(cube, small);
    let (series, series_error) = exact_sum(s + s, term);

    // The head of ln 2 is short enough for its product with any exponent to be exact.
    let head = f64::from_bits(LN_2.to_bits() & (!0 << if L::SINGLE { 37 } else { 11 }));
    let (sum, sum_error) = exact_sum(e * x.splat(head), series);
    exact_sum(sum, e.fma(x.splat(LN_2 - head + LN_2_REST), sum_error + series_error) + small)
}

/// `exp(x + error)` to a little over half an ULP.
#[inline(always)]
fn long_exp<L: Lanes>(x: L, error: L) -> L {
    let bounded = x.at_least(exp::lowest(x)).at_most(exp::highest(x));
    let (exponent, exact, n, rest) = exp::split(bounded);
    let error = n.fma(rest, L::select(bounded.equals(x), error, x.splat(0.0)));
    let r = exact + error;
    let (sum, sum_error) = exact_sum(x.splat(1.0), exact);
    exponent.scale(sum + EXP.at(r).fma(r * r, sum_error + error))
}

#[inline(always)]
pub(super) fn pow<L: Lanes>(x: L, y: L) -> L {
    let (zero, size) = (x.splat(0.0), x.abs());
    // A square is one product, as in NumPy, whatever the other lanes hold.
    let squared = y.equals(x.splat(2.0));
    if squared.all() {
        return x * x;
    }
    let (log, log_error) = long_log(size);
    let (product, product_error) = exact_product(y, log);
    let power = long_exp(product, y.fma(log_error, product_error));

    let vanishes = x.equals(zero) & zero.less(y);
    let half = y * x.splat(0.5);
    let sign = L::select(half.floor().equals(half), zero, x.sign());
    let real = y.floor().equals(y) | zero.less(x.splat(1.0) | x.sign());
    let finite = y.abs().less(x.splat(f64::INFINITY));
    let accepted = (log::is_positive_normal(size) | vanishes) & real & finite;
    L::select(squared, x * x, (L::select(vanishes, zero, power) | sign).only_where(accepted))
}

/// Declines where the squares overflow, or underflow by enough to matter.
#[inline(always)]
pub(super) fn hypot<L: Lanes>(a: L, b: L) -> L {
    let sum = a.fma(a, b * b);
    let both_zero = (a | b).equals(a.splat(0.0));
    let in_range = a.splat(16.0 * L::Real::MIN_NORMAL).less(sum) & sum.less(a.splat(L::Real::MAX));
    sum.sqrt().only_where(in_range | both_zero)
}
