//! The four real types that the kernels are compiled for, and their vectors. Integers wrap.

use std::ops::{Add, Mul, Neg};

use bytemuck::Pod;
use fearless_simd::{Simd, SimdBase, SimdFloat};

pub(crate) trait Real: Pod + Send + Sync {
    /// A register of these.
    type Lanes<S: Simd>: SimdBase<S, Element = Self>;

    const ZERO: Self;

    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn negated(self) -> Self;

    /// `a * b + sum`, with one rounding where the processor has an instruction for it.
    fn mul_add<S: Simd>(
        a: Self::Lanes<S>,
        b: Self::Lanes<S>,
        sum: Self::Lanes<S>,
    ) -> Self::Lanes<S>;
}

macro_rules! reals {
    ($($type:ty, $lanes:ident),*: $plus:ident $times:ident $negated:ident
        |$a:ident, $b:ident, $sum:ident| $mul_add:expr) => {$(
        impl Real for $type {
            type Lanes<S: Simd> = S::$lanes;

            const ZERO: Self = 0 as $type;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.$plus(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.$times(other)
            }

            #[inline(always)]
            fn negated(self) -> Self {
                self.$negated()
            }

            #[inline(always)]
            fn mul_add<S: Simd>($a: S::$lanes, $b: S::$lanes, $sum: S::$lanes) -> S::$lanes {
                $mul_add
            }
        }
    )*};
}

reals!(f32, f32s, f64, f64s: add mul neg |a, b, sum| a.mul_add(b, sum));
reals!(i32, i32s, i64, i64s: wrapping_add wrapping_mul wrapping_neg |a, b, sum| a * b + sum);

/// The number of reals in a register.
#[inline(always)]
pub(crate) fn lanes<R: Real, S: Simd>(_: S) -> usize {
    R::Lanes::<S>::LEN
}

#[inline(always)]
pub(crate) fn splat<R: Real, S: Simd>(simd: S, value: R) -> R::Lanes<S> {
    SimdBase::splat(simd, value)
}

/// # Safety
/// A register's worth of reals can be read at `source`.
#[inline(always)]
pub(crate) unsafe fn load<R: Real, S: Simd>(simd: S, source: *const R) -> R::Lanes<S> {
    // SAFETY: the caller's promise.
    SimdBase::from_slice(simd, unsafe { std::slice::from_raw_parts(source, R::Lanes::<S>::LEN) })
}

/// # Safety
/// A register's worth of reals can be written at `target`.
#[inline(always)]
pub(crate) unsafe fn store<R: Real, S: Simd>(value: R::Lanes<S>, target: *mut R) {
    // SAFETY: the caller's promise.
    value.store_slice(unsafe { std::slice::from_raw_parts_mut(target, R::Lanes::<S>::LEN) });
}
