//! The arithmetic of the products. Nothing is fused, so every vector level gives the same bits.

use ndweave_core::{Complex32, Complex64};

use crate::value::Value;

/// An element of a product. Its zero has no bit set.
pub trait Number: Value {
    /// Whether it is a real float, whose kernels are worth compiling for each vector level.
    const VECTORIZED: bool;

    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    /// The bits that are set in both.
    #[inline(always)]
    fn masked(mut self, mask: Self) -> Self {
        // The compiler would move a float to an integer register and back, which costs more than
        // the addition that this sits beside.
        #[cfg(target_arch = "x86_64")]
        if const { Self::VECTORIZED } {
            macro_rules! and {
                ($float:ty) => {{
                    let mut value: $float = bytemuck::cast(self);
                    let mask: $float = bytemuck::cast(mask);
                    // SAFETY: x86-64 always has the instruction, which touches only its operands.
                    unsafe {
                        std::arch::asm!(
                            "andps {}, {}",
                            inout(xmm_reg) value,
                            in(xmm_reg) mask,
                            options(pure, nomem, nostack, preserves_flags),
                        );
                    }
                    bytemuck::cast(value)
                }};
            }
            return if size_of::<Self>() == 4 { and!(f32) } else { and!(f64) };
        }
        let bytes = bytemuck::bytes_of_mut(&mut self).iter_mut();
        bytes.zip(bytemuck::bytes_of(&mask)).for_each(|(byte, mask)| *byte &= mask);
        self
    }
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
