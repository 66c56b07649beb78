//! The complex exponential, and the hyperbolic and circular functions.

use ndweave_core::Complex64 as C;

/// Up to here `exp`, `sinh` and `cosh` of a real number are finite.
const FINITE_UP_TO: f64 = 709.0;

/// `i z`, keeping the signs of zeros.
pub(super) fn times_i(z: C) -> C {
    C::new(-z.im, z.re)
}

/// `z / i`, keeping the signs of zeros.
pub(super) fn over_i(z: C) -> C {
    C::new(z.im, -z.re)
}

/// `factor exp(x) z` for a large `x`, overflowing only in a part that must.
fn grown(z: C, x: f64, factor: f64) -> C {
    let root = (x / 4.0).exp();
    z * root * factor * root * root * root
}

pub(super) fn exp(C { re: x, im: y }: C) -> C {
    if y == 0.0 {
        return C::new(x.exp(), y);
    }
    if x.is_infinite() && !y.is_finite() {
        return if x < 0.0 { C::new(0.0, 0f64.copysign(y)) } else { C::new(x, f64::NAN) };
    }
    let (sin, cos) = y.sin_cos();
    if x > FINITE_UP_TO { grown(C::new(cos, sin), x, 1.0) } else { C::new(cos, sin) * x.exp() }
}

pub(super) fn expm1(z @ C { re: x, im: y }: C) -> C {
    if y == 0.0 {
        return C::new(x.exp_m1() + 0.0, y);
    }
    if x.abs() > 1.0 {
        return exp(z) - 1.0;
    }
    let ((sin, cos), half_sin) = (y.sin_cos(), (y / 2.0).sin());
    C::new(x.exp_m1() * cos - 2.0 * half_sin * half_sin, x.exp() * sin)
}

pub(super) fn sinh(C { re: x, im: y }: C) -> C {
    if y == 0.0 {
        return C::new(x.sinh(), y);
    }
    if !y.is_finite() && (x == 0.0 || x.is_infinite()) {
        return C::new(x, f64::NAN);
    }
    let (sin, cos) = y.sin_cos();
    if x.abs() > FINITE_UP_TO {
        return grown(C::new(cos * x.signum(), sin), x.abs(), 0.5);
    }
    C::new(x.sinh() * cos, x.cosh() * sin)
}

pub(super) fn cosh(C { re: x, im: y }: C) -> C {
    if y == 0.0 {
        return C::new(x.cosh(), y * 1f64.copysign(x));
    }
    if !y.is_finite() && (x == 0.0 || x.is_infinite()) {
        return if x == 0.0 { C::new(f64::NAN, 0.0) } else { C::new(x.abs(), f64::NAN) };
    }
    let (sin, cos) = y.sin_cos();
    if x.abs() > FINITE_UP_TO {
        return grown(C::new(cos, sin * x.signum()), x.abs(), 0.5);
    }
    C::new(x.cosh() * cos, x.sinh() * sin)
}

pub(super) fn tanh(C { re: x, im: y }: C) -> C {
    if y == 0.0 {
        return C::new(x.tanh(), y);
    }
    if x.is_infinite() {
        return C::new(x.signum(), 0f64.copysign(y));
    }
    if !y.is_finite() {
        return C::new(if x == 0.0 { x } else { f64::NAN }, f64::NAN);
    }
    let (sin, cos) = y.sin_cos();
    if x.abs() > 22.0 {
        let decay = (-x.abs()).exp();
        return C::new(x.signum(), 4.0 * sin * cos * decay * decay);
    }
    let sinh = x.sinh();
    C::new(sinh * x.cosh(), sin * cos) / (sinh * sinh + cos * cos)
}

pub(super) fn sin(z: C) -> C {
    over_i(sinh(times_i(z)))
}

pub(super) fn cos(z: C) -> C {
    cosh(times_i(z))
}

pub(super) fn tan(z: C) -> C {
    over_i(tanh(times_i(z)))
}
