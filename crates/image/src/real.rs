//! `f32` and `f64` under one name, with functions that the compiler can turn into vector code.

use std::ops::{Add, AddAssign, Div, Mul, Neg, Sub};

use bytemuck::Pod;
use ndweave_core::Element;
use ndweave_cpu_host::simd::Simd;

/// A float that host routines compute in.
pub(crate) trait Real:
    Element
    + Pod
    + PartialOrd
    + AddAssign
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + Neg<Output = Self>
{
    const ZERO: Self;

    fn of(value: f64) -> Self;
    fn sqrt(self) -> Self;
    fn floor(self) -> Self;
    fn is_nan(self) -> bool;
    /// `self * factor + term`, rounded once where the processor can do that.
    fn mad(self, simd: impl Simd, factor: Self, term: Self) -> Self;
    /// 2 to a power that is at most 0, to a few units in the last place. Powers far below the
    /// precision give 0, so that their products are seldom subnormal, which is slow.
    fn decay(self, simd: impl Simd) -> Self;

    /// The greater of the two, or `self` if that is NaN.
    #[inline(always)]
    fn at_least(self, other: Self) -> Self {
        if other > self { other } else { self }
    }

    /// The lesser of the two, or `self` if that is NaN.
    #[inline(always)]
    fn at_most(self, other: Self) -> Self {
        if other < self { other } else { self }
    }
}

#[inline(always)]
fn has_fma(_simd: impl Simd) -> bool {
    #[cfg(target_arch = "x86_64")]
    return _simd.level().as_avx2().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    cfg!(target_arch = "aarch64")
}

/// The Taylor series of `2^x`.
const SERIES: [f64; 13] = {
    let (mut terms, mut k) = ([1.0; 13], 1);
    while k < terms.len() {
        terms[k] = terms[k - 1] * std::f64::consts::LN_2 / k as f64;
        k += 1;
    }
    terms
};

macro_rules! reals {
    ($($float:ident: $degree:literal, $least:literal;)*) => {$(
        impl Real for $float {
            const ZERO: $float = 0.0;

            #[inline(always)]
            fn of(value: f64) -> $float {
                value as $float
            }

            #[inline(always)]
            fn sqrt(self) -> $float {
                $float::sqrt(self)
            }

            #[inline(always)]
            fn floor(self) -> $float {
                $float::floor(self)
            }

            #[inline(always)]
            fn is_nan(self) -> bool {
                $float::is_nan(self)
            }

            #[inline(always)]
            fn mad(self, simd: impl Simd, factor: $float, term: $float) -> $float {
                if has_fma(simd) { self.mul_add(factor, term) } else { self * factor + term }
            }

            #[inline(always)]
            fn decay(self, simd: impl Simd) -> $float {
                // Adding this leaves the nearest integer, with the exponent's bias, in the low bits.
                const SHIFT: $float = 1.5 / $float::EPSILON + ($float::MAX_EXP - 1) as $float;
                let held = self.at_least($least);
                let shifted = held + SHIFT;
                let part = held - (shifted - SHIFT);
                let mut sum = SERIES[$degree] as $float;
                for k in (0..$degree).rev() {
                    sum = sum.mad(simd, part, SERIES[k] as $float);
                }
                let power = $float::from_bits(shifted.to_bits() << ($float::MANTISSA_DIGITS - 1));
                if self < $least { 0.0 } else { sum * power }
            }
        }
    )*};
}

reals! {
    f32: 6, -80.0;
    f64: 12, -700.0;
}
