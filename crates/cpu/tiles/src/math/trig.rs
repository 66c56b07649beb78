//! Sine, cosine and tangent. Arguments too large for a three-part `π/2` are declined.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::coefficients::{COS, SIN};
use super::lanes::Lanes;

/// An angle as `n π/2 + r`.
#[derive(Clone, Copy)]
pub(super) struct Angle<L> {
    /// `n`, in the low bits.
    quarters: L,
    r: L,
}

/// The three parts of `-π/2`, each the rounded rest of those before.
#[inline(always)]
fn quarter_turn<L: Lanes>(like: L) -> [L; 3] {
    [
        like.splat(-FRAC_PI_2),
        like.either(4.371_138_828_673_793e-8, -6.123_233_995_736_766e-17),
        like.either(1.715_124_510_005_882e-15, 1.497_384_904_859_169_8e-33),
    ]
}

#[inline(always)]
fn in_range<L: Lanes>(size: L) -> L::Mask {
    size.less(size.either(1e5, 1e12))
}

impl<L: Lanes> Angle<L> {
    /// The angle of `x` radians. The first step is exact.
    #[inline(always)]
    fn radians(x: L) -> Self {
        let quarters = x.fma(x.splat(FRAC_2_PI), x.splat(L::ROUNDER));
        let n = quarters - x.splat(L::ROUNDER);
        let [first, second, third] = quarter_turn(x);
        let r = n.fma(third, n.fma(second, n.fma(first, x)));
        Angle { quarters, r }
    }

    /// The angle of `x` whole turns, for `x` from 0 to 1.
    #[inline(always)]
    pub(super) fn turns(x: L) -> Self {
        let quarters = x.fma(x.splat(4.0), x.splat(L::ROUNDER));
        let rest = x.fma(x.splat(4.0), x.splat(L::ROUNDER) - quarters);
        Angle { quarters, r: rest * x.splat(FRAC_PI_2) }
    }

    /// The sine and cosine of `r`.
    #[inline(always)]
    fn of_rest(self) -> (L, L) {
        let (r, square) = (self.r, self.r * self.r);
        (SIN.at(square).fma(square * r, r), COS.at(square).fma(square, r.splat(1.0)))
    }

    /// Bit `k` of `n`, moved to the sign's place.
    #[inline(always)]
    fn bit(self, k: u32) -> L {
        self.quarters.shift_left(8 * size_of::<L::Real>() as u32 - 1 - k)
    }

    #[inline(always)]
    pub(super) fn sin_cos(self) -> (L, L) {
        let (sin, cos) = self.of_rest();
        let odd = self.bit(0).sign_is_set();
        (
            L::select(odd, cos, sin) ^ self.bit(1).sign(),
            L::select(odd, sin, cos) ^ (self.bit(1) ^ self.bit(0)).sign(),
        )
    }
}

#[inline(always)]
pub(super) fn sin<L: Lanes>(x: L) -> L {
    (Angle::radians(x.abs()).sin_cos().0 ^ x.sign()).only_where(in_range(x.abs()))
}

#[inline(always)]
pub(super) fn cos<L: Lanes>(x: L) -> L {
    Angle::radians(x.abs()).sin_cos().1.only_where(in_range(x.abs()))
}

#[inline(always)]
pub(super) fn tan<L: Lanes>(x: L) -> L {
    let angle = Angle::radians(x.abs());
    let ((sin, cos), odd) = (angle.of_rest(), angle.bit(0).sign_is_set());
    let tan = L::select(odd, cos, sin) / L::select(odd, sin, cos);
    (tan ^ (angle.bit(0) ^ x).sign()).only_where(in_range(x.abs()))
}
