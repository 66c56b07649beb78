//! The element types of the host routines.

use std::ops::{Add, Div, Mul, Sub};

use bytemuck::Pod;

/// `f32` or `f64`.
pub(super) trait Real:
    Pixel<Real = Self>
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    fn of(x: f64) -> Self;
    fn abs(self) -> Self;
    fn sqrt(self) -> Self;
}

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

macro_rules! reals {
    ($($type:ty),*) => {$(
        impl Real for $type {
            #[inline(always)]
            fn of(x: f64) -> $type {
                x as $type
            }

            #[inline(always)]
            fn abs(self) -> $type {
                <$type>::abs(self)
            }

            #[inline(always)]
            fn sqrt(self) -> $type {
                <$type>::sqrt(self)
            }
        }

        impl Pixel for $type {
            type Real = $type;

            #[inline(always)]
            fn widen(self) -> $type {
                self
            }

            #[inline(always)]
            fn plus(self, other: $type) -> $type {
                self + other
            }

            #[inline(always)]
            fn narrow(value: $type) -> $type {
                value
            }
        }
    )*};
}

reals!(f32, f64);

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
