//! The vector type that the kernels are written in, for either precision and any width.
//!
//! A kernel is a long chain of dependent instructions. [`Pair`] runs several native vectors through
//! it side by side, which keeps the processor's pipes full. Constants are written as `f64`.

use std::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Sub};

use fearless_simd::prelude::*;

/// `f32` or `f64`.
pub(crate) trait Real: bytemuck::Pod + Into<f64> {
    /// The number of stored fraction bits.
    const FRACTION: u32;
    /// The bits of 1.
    const ONE: u64;
    const MIN_NORMAL: f64;
    const MAX: f64;
    /// One native vector of these.
    type Native<S: Simd>: Lanes<Real = Self, Simd = S>;

    fn rounded(value: f64) -> Self;
    fn bits(self) -> u64;
}

/// Some floats that are all treated alike. The bitwise operators work on their bits.
pub(crate) trait Lanes:
    Copy
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
{
    type Real: Real;
    type Simd: Simd;
    type Mask: Mask;
    const LEN: usize;
    const SINGLE: bool = size_of::<Self::Real>() == 4;
    /// Adding this rounds a small number to an integer, and leaves that in the low bits.
    const ROUNDER: f64 = (3u64 << (Self::Real::FRACTION - 1)) as f64;

    /// # Safety
    /// `LEN` elements can be read.
    unsafe fn load(simd: Self::Simd, from: *const Self::Real) -> Self;
    /// # Safety
    /// `LEN` elements can be written.
    unsafe fn store(self, to: *mut Self::Real);
    /// A vector like this one with the given bits in every lane.
    fn with_bits(self, bits: u64) -> Self;
    /// `self * factor + term`, rounded once.
    fn fma(self, factor: Self, term: Self) -> Self;
    fn negated(self) -> Self;
    fn sqrt(self) -> Self;
    fn floor(self) -> Self;
    /// The lesser. A NaN in `self` stays.
    fn at_most(self, limit: Self) -> Self;
    /// The greater. A NaN in `self` stays.
    fn at_least(self, limit: Self) -> Self;
    fn add_bits(self, other: Self) -> Self;
    fn sub_bits(self, other: Self) -> Self;
    fn shift_left(self, count: u32) -> Self;
    fn shift_right(self, count: u32) -> Self;
    fn less(self, other: Self) -> Self::Mask;
    fn equals(self, other: Self) -> Self::Mask;
    /// Compares the bits as signed integers.
    fn bits_less(self, other: Self) -> Self::Mask;
    fn select(mask: Self::Mask, yes: Self, no: Self) -> Self;
    /// Makes NaN of the lanes outside `mask`, which hands them to the kernel's scalar function.
    fn only_where(self, mask: Self::Mask) -> Self;
    /// The even and the odd elements of `self` followed by `other`.
    fn deinterleave(self, other: Self) -> (Self, Self);
    fn interleave(self, other: Self) -> (Self, Self);

    #[inline(always)]
    fn splat(self, value: f64) -> Self {
        self.with_bits(Self::Real::rounded(value).bits())
    }

    /// The first value for `f32` and the second for `f64`.
    #[inline(always)]
    fn either(self, single: f64, double: f64) -> Self {
        self.splat(if Self::SINGLE { single } else { double })
    }

    /// The sign bit alone.
    #[inline(always)]
    fn sign(self) -> Self {
        self & self.splat(-0.0)
    }

    #[inline(always)]
    fn sign_is_set(self) -> Self::Mask {
        self.bits_less(self.with_bits(0))
    }

    #[inline(always)]
    fn abs(self) -> Self {
        self & self.with_bits(Self::Real::rounded(-0.0).bits() - 1)
    }

    #[inline(always)]
    fn with_sign_of(self, other: Self) -> Self {
        self.abs() | other.sign()
    }
}

/// One truth value for each lane.
pub(crate) trait Mask: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    /// The mask of one native vector.
    type Native: Mask;
    /// The `and` of the native masks in this one.
    fn folded(self) -> Self::Native;
    fn all(self) -> bool;
}

/// Two vectors or masks treated as one.
#[derive(Clone, Copy)]
pub(crate) struct Pair<L>(L, L);

macro_rules! pair_operators {
    ($($operator:ident $method:ident),*) => {$(
        impl<L: $operator<Output = L>> $operator for Pair<L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Pair(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}

pair_operators!(Add add, Sub sub, Mul mul, Div div, BitAnd bitand, BitOr bitor, BitXor bitxor);

/// Defines methods of one line each, all inlined.
macro_rules! inlined {
    ($(fn $name:ident($($parameters:tt)*) -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name($($parameters)*) -> $result {
            $body
        }
    )*};
}

impl<M: Mask> Mask for Pair<M> {
    type Native = M::Native;

    inlined! {
        fn folded(self) -> M::Native = (self.0 & self.1).folded();
        fn all(self) -> bool = self.folded().all();
    }
}

macro_rules! on_both {
    ($($name:ident($($vector:ident),* $(; $plain:ident: $type:ty)?) -> $result:ty;)*) => {$(
        #[inline(always)]
        fn $name(self $(, $vector: Self)* $(, $plain: $type)?) -> $result {
            Pair(self.0.$name($($vector.0),* $($plain)?), self.1.$name($($vector.1),* $($plain)?))
        }
    )*};
}

impl<L: Lanes> Lanes for Pair<L> {
    type Real = L::Real;
    type Simd = L::Simd;
    type Mask = Pair<L::Mask>;
    const LEN: usize = 2 * L::LEN;

    #[inline(always)]
    unsafe fn load(simd: L::Simd, from: *const L::Real) -> Self {
        // SAFETY: the caller vouches for both halves.
        unsafe { Pair(L::load(simd, from), L::load(simd, from.add(L::LEN))) }
    }

    #[inline(always)]
    unsafe fn store(self, to: *mut L::Real) {
        // SAFETY: the caller vouches for both halves.
        unsafe {
            self.0.store(to);
            self.1.store(to.add(L::LEN));
        }
    }

    on_both! {
        fma(factor, term) -> Self;
        negated() -> Self;
        sqrt() -> Self;
        floor() -> Self;
        at_most(limit) -> Self;
        at_least(limit) -> Self;
        add_bits(other) -> Self;
        sub_bits(other) -> Self;
        shift_left(; count: u32) -> Self;
        shift_right(; count: u32) -> Self;
        less(other) -> Self::Mask;
        equals(other) -> Self::Mask;
        bits_less(other) -> Self::Mask;
    }

    inlined! {
        fn select(mask: Self::Mask, yes: Self, no: Self) -> Self =
            Pair(L::select(mask.0, yes.0, no.0), L::select(mask.1, yes.1, no.1));
        fn only_where(self, mask: Self::Mask) -> Self =
            Pair(self.0.only_where(mask.0), self.1.only_where(mask.1));
    }

    #[inline(always)]
    fn with_bits(self, bits: u64) -> Self {
        let half = self.0.with_bits(bits);
        Pair(half, half)
    }

    #[inline(always)]
    fn deinterleave(self, other: Self) -> (Self, Self) {
        let (first, second) = (self.0.deinterleave(self.1), other.0.deinterleave(other.1));
        (Pair(first.0, second.0), Pair(first.1, second.1))
    }

    #[inline(always)]
    fn interleave(self, other: Self) -> (Self, Self) {
        let (first, second) = (self.0.interleave(other.0), self.1.interleave(other.1));
        (Pair(first.0, first.1), Pair(second.0, second.1))
    }
}

/// Makes the compiler compute a native vector here. Left alone, it finishes one half of a [`Pair`]
/// before it starts the other, and the processor waits on each chain in turn.
#[inline(always)]
fn in_order<S: Simd, V: SimdFloat<S>>(vector: V) -> V {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::asm;
        use std::arch::x86_64::{__m256, __m512};
        use std::mem::transmute_copy;

        #[inline]
        #[target_feature(enable = "avx")]
        fn need_256(vector: __m256) {
            // SAFETY: there is no instruction.
            unsafe {
                asm!("/* {} */", in(ymm_reg) vector, options(nomem, nostack, preserves_flags))
            }
        }

        #[inline]
        #[target_feature(enable = "avx512f")]
        fn need_512(vector: __m512) {
            // SAFETY: there is no instruction.
            unsafe {
                asm!("/* {} */", in(zmm_reg) vector, options(nomem, nostack, preserves_flags))
            }
        }

        // SAFETY: a native vector has such a size only at a level with those registers.
        unsafe {
            if const { size_of::<V>() == 32 } {
                need_256(transmute_copy(&vector));
            } else if const { size_of::<V>() == 64 } {
                need_512(transmute_copy(&vector));
            }
        }
    }
    vector
}

macro_rules! native {
    ($real:ident $bits:ident: $name:ident($vector:ident), $mask_name:ident($mask:ident), $ints:ident) => {
        #[doc = concat!("One native vector of `", stringify!($real), "`.")]
        #[derive(Clone, Copy)]
        pub(crate) struct $name<S: Simd>(pub S::$vector);

        #[derive(Clone, Copy)]
        pub(crate) struct $mask_name<S: Simd>(S::$mask);

        impl Real for $real {
            const FRACTION: u32 = $real::MANTISSA_DIGITS - 1;
            const ONE: u64 = $real::to_bits(1.0) as u64;
            const MIN_NORMAL: f64 = $real::MIN_POSITIVE as f64;
            const MAX: f64 = $real::MAX as f64;
            type Native<S: Simd> = $name<S>;

            inlined! {
                fn rounded(value: f64) -> Self = value as $real;
                fn bits(self) -> u64 = self.to_bits() as u64;
            }
        }

        native!(@plain $name: Add add, Sub sub, Mul mul, Div div);
        native!(@plain $mask_name: BitAnd bitand, BitOr bitor);
        native!(@bitwise $name: BitAnd bitand, BitOr bitor, BitXor bitxor);

        impl<S: Simd> Mask for $mask_name<S> {
            type Native = Self;

            inlined! {
                fn folded(self) -> Self = self;
                fn all(self) -> bool = self.0.all_true();
            }
        }

        impl<S: Simd> Lanes for $name<S> {
            type Real = $real;
            type Simd = S;
            type Mask = $mask_name<S>;
            const LEN: usize = S::$vector::LEN;

            #[inline(always)]
            unsafe fn load(_: S, from: *const $real) -> Self {
                const { assert!(size_of::<S::$vector>() == Self::LEN * size_of::<$real>()) };
                // SAFETY: a vector is its elements and an empty token, and the caller has both.
                Self(unsafe { from.cast::<S::$vector>().read_unaligned() })
            }

            #[inline(always)]
            unsafe fn store(self, to: *mut $real) {
                // SAFETY: a vector is laid out as its elements, for which the caller has room.
                unsafe { to.cast::<S::$vector>().write_unaligned(self.0) }
            }

            inlined! {
                fn with_bits(self, bits: u64) -> Self =
                    Self(S::$vector::splat(self.0.token(), $real::from_bits(bits as $bits)));
                fn fma(self, factor: Self, term: Self) -> Self =
                    Self(in_order(self.0.mul_add_precise(factor.0, term.0)));
                fn negated(self) -> Self = Self(-self.0);
                fn sqrt(self) -> Self = Self(self.0.sqrt());
                fn floor(self) -> Self = Self(self.0.floor());
                // Given a NaN, x86 returns the second operand and Arm the NaN.
                fn at_most(self, limit: Self) -> Self = Self(limit.0.min(self.0));
                fn at_least(self, limit: Self) -> Self = Self(limit.0.max(self.0));
                fn add_bits(self, other: Self) -> Self =
                    Self((self.0.to_bits() + other.0.to_bits()).bitcast());
                fn sub_bits(self, other: Self) -> Self =
                    Self((self.0.to_bits() - other.0.to_bits()).bitcast());
                fn shift_left(self, count: u32) -> Self = Self((self.0.to_bits() << count).bitcast());
                fn shift_right(self, count: u32) -> Self = Self((self.0.to_bits() >> count).bitcast());
                fn less(self, other: Self) -> Self::Mask = $mask_name(self.0.simd_lt(other.0));
                fn equals(self, other: Self) -> Self::Mask = $mask_name(self.0.simd_eq(other.0));
                fn bits_less(self, other: Self) -> Self::Mask =
                    $mask_name(self.0.bitcast::<S::$ints>().simd_lt(other.0.bitcast::<S::$ints>()));
                fn select(mask: Self::Mask, yes: Self, no: Self) -> Self = Self(mask.0.select(yes.0, no.0));
                fn only_where(self, mask: Self::Mask) -> Self =
                    self | Self((!mask.0).to_vector().bitcast());
            }

            #[inline(always)]
            fn deinterleave(self, other: Self) -> (Self, Self) {
                let (even, odd) = self.0.deinterleave(other.0);
                (Self(even), Self(odd))
            }

            #[inline(always)]
            fn interleave(self, other: Self) -> (Self, Self) {
                let (first, second) = self.0.interleave(other.0);
                (Self(first), Self(second))
            }
        }
    };
    (@plain $name:ident: $($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for $name<S> {
            type Output = Self;
            inlined!(fn $method(self, other: Self) -> Self = Self(self.0.$method(other.0)););
        }
    )*};
    (@bitwise $name:ident: $($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for $name<S> {
            type Output = Self;
            inlined! {
                fn $method(self, other: Self) -> Self =
                    Self(self.0.to_bits().$method(other.0.to_bits()).bitcast());
            }
        }
    )*};
}

native!(f32 u32: Singles(f32s), SinglesMask(mask32s), i32s);
native!(f64 u64: Doubles(f64s), DoublesMask(mask64s), i64s);
