//! The complex logarithms and inverse functions. The sign of a zero picks the side of a cut.
//!
//! The inverse sine and cosine use Kahan's products of `√(1 - z)` and `√(1 + z)`.

use std::f64::consts::{FRAC_PI_2, LN_2, LOG2_E, LOG10_E};

use ndweave_core::Complex64 as C;

use super::exponential::{over_i, times_i};
use super::power::{norm, sqrt};

/// Between this and its inverse a number can be squared.
const HUGE: f64 = 1e150;

fn is_huge(z: C) -> bool {
    z.re.abs() > HUGE || z.im.abs() > HUGE
}

/// `log |z|`, accurate near the unit circle and at both ends of the range.
fn log_abs(z: C) -> f64 {
    let (x, y) = (z.re.abs(), z.im.abs());
    let (large, small) = if x < y { (y, x) } else { (x, y) };
    if (0.5..1.4).contains(&large) {
        let (first, second) = (large * large, small * small);
        let errors = large.mul_add(large, -first) + small.mul_add(small, -second);
        // Where the terms cancel, each subtraction is exact.
        let excess =
            if second < 0.25 { (first - 1.0) + second } else { (first - 0.5) + (second - 0.5) };
        0.5 * (excess + errors).ln_1p()
    } else if is_huge(z) {
        (z / 2.0).norm().ln() + LN_2
    } else if large < 1.0 / HUGE {
        (z * (1u64 << 60) as f64).norm().ln() - 60.0 * LN_2
    } else {
        norm(z).ln()
    }
}

pub(super) fn log(z: C) -> C {
    C::new(log_abs(z), z.arg())
}

pub(super) fn log2(z: C) -> C {
    C::new(if z.im == 0.0 { z.re.abs().log2() } else { log_abs(z) * LOG2_E }, z.arg() * LOG2_E)
}

pub(super) fn log10(z: C) -> C {
    C::new(if z.im == 0.0 { z.re.abs().log10() } else { log_abs(z) * LOG10_E }, z.arg() * LOG10_E)
}

pub(super) fn log1p(C { re: x, im: y }: C) -> C {
    let shifted = C::new(1.0 + x, y);
    if x.abs() < 0.5 && y.abs() < 1.0 {
        return C::new(0.5 * x.mul_add(x, y.mul_add(y, 2.0 * x)).ln_1p(), shifted.arg());
    }
    log(shifted)
}

/// `√(1 - z)`, `√(1 + z)`, and the imaginary part of `asin z`.
fn roots(z: C) -> (C, C, f64) {
    let (minus, plus) = (sqrt(C::new(1.0 - z.re, -z.im)), sqrt(C::new(1.0 + z.re, z.im)));
    (minus, plus, libm::asinh(minus.re * plus.im - minus.im * plus.re))
}

/// The imaginary part of `asin z` for a huge `z`.
fn far_height(z: C) -> f64 {
    (log_abs(z) + LN_2).copysign(z.im)
}

pub(super) fn asin(z @ C { re: x, im: y }: C) -> C {
    if is_huge(z) {
        return C::new(x.atan2(y.abs()), far_height(z));
    }
    let (minus, plus, height) = roots(z);
    C::new(if x == 0.0 { x } else { x.atan2(minus.re * plus.re - minus.im * plus.im) }, height)
}

pub(super) fn acos(z @ C { re: x, im: y }: C) -> C {
    if is_huge(z) {
        return C::new(y.abs().atan2(x), -far_height(z));
    }
    let (minus, plus, height) = roots(z);
    C::new(if x == 0.0 { FRAC_PI_2 } else { 2.0 * minus.re.atan2(plus.re) }, -height)
}

pub(super) fn asinh(z: C) -> C {
    times_i(asin(over_i(z)))
}

pub(super) fn acosh(z: C) -> C {
    let angle = acos(z);
    C::new(angle.im.abs(), angle.re.copysign(z.im))
}

pub(super) fn atanh(z @ C { re: x, im: y }: C) -> C {
    if is_huge(z) {
        let angle = if y.is_nan() || (x.is_nan() && y.is_finite()) { f64::NAN } else { FRAC_PI_2 };
        let size = (z / 2.0).norm();
        let re = if size.is_infinite() { 0.0 } else { x / size / size / 4.0 };
        return C::new(re.copysign(x), angle.copysign(y));
    }
    let (size, gap) = (x.abs(), 1.0 - x.abs());
    let re = if x == 0.0 {
        0.0
    } else if gap == 0.0 && y.abs() < 1.0 / HUGE {
        0.5 * (LN_2 - y.abs().ln())
    } else {
        0.25 * (4.0 * size / (gap * gap + y * y)).ln_1p()
    };
    C::new(re.copysign(x), 0.5 * (2.0 * y).atan2(gap * (1.0 + size) - y * y))
}

pub(super) fn atan(z: C) -> C {
    over_i(atanh(times_i(z)))
}
