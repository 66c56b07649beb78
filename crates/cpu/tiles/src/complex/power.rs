//! Complex powers, the square root and the sign.

use ndweave_core::Complex64 as C;

use super::double::divide;
use super::exponential::exp;
use super::inverse::log;

const NAN: C = C::new(f64::NAN, f64::NAN);

/// A power of two whose square brings a finite `z` away from the ends of the range.
fn root_scale(z: C) -> f64 {
    match z.re.abs().max(z.im.abs()) {
        1e300.. => 0.5,
        ..1e-290 => (1u64 << 53) as f64,
        _ => 1.0,
    }
}

/// `|z|`, by the plain formula where that neither overflows nor underflows.
pub(super) fn norm(z: C) -> f64 {
    let square = z.norm_sqr();
    if (1e-290..1e300).contains(&square) { square.sqrt() } else { z.norm() }
}

pub(super) fn sign(z: C) -> C {
    match (z.re.is_infinite(), z.im.is_infinite()) {
        _ if z.is_nan() => NAN,
        _ if z == C::ZERO => C::ZERO,
        (true, true) => NAN,
        (true, false) => C::new(z.re.signum(), 0.0),
        (false, true) => C::new(0.0, z.im.signum()),
        (false, false) => {
            let scaled = z * root_scale(z);
            scaled / norm(scaled)
        }
    }
}

pub(super) fn sqrt(z @ C { re: x, im: y }: C) -> C {
    if y.is_infinite() {
        return C::new(f64::INFINITY, y);
    }
    if z == C::ZERO {
        return C::new(0.0, y);
    }
    let scale = root_scale(z);
    let scaled = z * (scale * scale);
    let large = ((scaled.re.abs() + norm(scaled)) / 2.0).sqrt() / scale;
    let small = y.abs() / (2.0 * large);
    if x < 0.0 { C::new(small, large.copysign(y)) } else { C::new(large, small.copysign(y)) }
}

/// As in NumPy, whole powers below 100 are products, and 0 has only powers of positive real part.
pub(super) fn pow(base: C, exponent: C) -> C {
    if exponent == C::ZERO {
        return C::ONE;
    }
    if base == C::ZERO {
        return if exponent.re > 0.0 { C::ZERO } else { NAN };
    }
    if exponent.im != 0.0 {
        return exp(exponent * log(base));
    }
    let count = exponent.re.abs();
    if count < 100.0 && f64::from(count as u32) == count {
        let product = whole_power(base, count as u32);
        return match exponent.re {
            0.0.. => product,
            _ if base.is_finite() && !product.is_finite() => {
                whole_power(divide(C::ONE, base), count as u32)
            }
            _ => divide(C::ONE, product),
        };
    }
    exp(log(base) * exponent.re)
}

/// `base` to a positive `count`, by squaring from the highest bit down.
fn whole_power(base: C, count: u32) -> C {
    (0..count.ilog2()).rev().fold(base, |product, bit| {
        if count >> bit & 1 == 1 { product * product * base } else { product * product }
    })
}
