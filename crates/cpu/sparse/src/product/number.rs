//! The arithmetic of the products. Nothing is fused, so every vector level gives the same bits.

use ndweave_core::{Complex32, Complex64};

use crate::value::Value;

/// An element of a product. Its zero has no bit set.
pub trait Number: Value {
    /// Whether its kernels are worth compiling for each vector level.
    const VECTORIZED: bool;

    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! numbers {
    ($($type:ty: $vectorized:literal, $plus:path, $times:path;)*) => {$(
        impl Number for $type {
            const VECTORIZED: bool = $vectorized;

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                $plus(self, other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                $times(self, other)
            }
        }
    )*};
}

numbers! {
    i64: false, i64::wrapping_add, i64::wrapping_mul;
    f32: true, std::ops::Add::add, std::ops::Mul::mul;
    f64: true, std::ops::Add::add, std::ops::Mul::mul;
    Complex32: false, std::ops::Add::add, std::ops::Mul::mul;
    Complex64: false, std::ops::Add::add, std::ops::Mul::mul;
}

/// Evaluates an expression with the process's vector instructions, if the type gains by them.
macro_rules! vectorized_for {
    ($type:ty, $body:expr) => {
        if const { <$type>::VECTORIZED } { ndweave_cpu_host::vectorized!(_ => $body) } else { $body }
    };
}
pub(crate) use vectorized_for;

/// Adds `terms` to `sums`, element by element.
#[inline]
pub fn add_to<T: Number>(sums: &mut [T], terms: &[T]) {
    sums.iter_mut().zip(terms).for_each(|(sum, &term)| *sum = sum.plus(term));
}
