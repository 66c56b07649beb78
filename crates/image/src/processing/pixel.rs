//! The element types that host routines read as they are.

use bytemuck::Pod;

use crate::real::Real;

/// What an image holds.
pub(super) trait Pixel: Pod + Send + Sync {
    /// The type in which it is worked on.
    type Real: Real;

    fn widen(self) -> Self::Real;
    /// The sum of two.
    fn plus(self, other: Self) -> Self::Real;
    /// The nearest pixel to a value within their range.
    fn narrow(value: Self::Real) -> Self;
}

impl<R: Real> Pixel for R {
    type Real = R;

    #[inline(always)]
    fn widen(self) -> R {
        self
    }

    #[inline(always)]
    fn plus(self, other: R) -> R {
        self + other
    }

    #[inline(always)]
    fn narrow(value: R) -> R {
        value
    }
}

impl Pixel for u8 {
    type Real = f32;

    #[inline(always)]
    fn widen(self) -> f32 {
        self.into()
    }

    #[inline(always)]
    fn plus(self, other: u8) -> f32 {
        (i32::from(self) + i32::from(other)) as f32
    }

    /// Adding 2^23 leaves the nearest integer in the low bits, and the nudge sends halves up.
    #[inline(always)]
    fn narrow(value: f32) -> u8 {
        (value + 1.0 / 65536.0 + 8388608.0).to_bits() as u8
    }
}
