//! The arithmetic of the reductions, on single elements and on groups of lanes.
//!
//! A group's width does not follow the vector level, so every level folds in the same order.

use fearless_simd::{Select, Simd, SimdBase, SimdCombine, SimdSplit, f32x8, f64x4};
use ndweave_core::{Complex32, Complex64};

/// Lane-by-lane operations. Integers wrap.
pub trait Arithmetic: Copy {
    fn add(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    /// The greater if `MAX`, and else the lesser. A NaN wins.
    fn extreme<const MAX: bool>(self, other: Self) -> Self;
}

/// An operation that folds.
pub trait Fold {
    fn apply<A: Arithmetic>(total: A, value: A) -> A;
}

pub struct Sum;
pub struct Product;
pub struct Extreme<const MAX: bool>;

impl Fold for Sum {
    #[inline(always)]
    fn apply<A: Arithmetic>(total: A, value: A) -> A {
        total.add(value)
    }
}

impl Fold for Product {
    #[inline(always)]
    fn apply<A: Arithmetic>(total: A, value: A) -> A {
        total.mul(value)
    }
}

impl<const MAX: bool> Fold for Extreme<MAX> {
    #[inline(always)]
    fn apply<A: Arithmetic>(total: A, value: A) -> A {
        total.extreme::<MAX>(value)
    }
}

/// An element.
pub trait Number: Arithmetic + PartialEq {
    /// Whether folds give the same in any order, so that the compiler may choose the lanes.
    const EXACT: bool = false;
    type Group<S: Simd>: Group<S, Self>;

    /// False if either is NaN.
    fn less(self, other: Self) -> bool;
    fn is_nan(self) -> bool;

    /// Whether this is strictly further than `other`, or the only NaN of the two.
    #[inline(always)]
    fn beats<const MAX: bool>(self, other: Self) -> bool {
        let further = if MAX { other.less(self) } else { self.less(other) };
        further | (self.is_nan() & !other.is_nan())
    }
}

/// Elements that are folded side by side.
pub trait Group<S, T>: Arithmetic {
    const LANES: usize;

    /// # Safety
    /// `from` is good for `LANES` elements.
    unsafe fn read(simd: S, from: *const T) -> Self;
    /// Folds the lanes, in pairs.
    fn fold<F: Fold>(self) -> T;
}

/// A type whose group is one element.
macro_rules! alone {
    ($type:ty) => {
        impl<S> Group<S, $type> for $type {
            const LANES: usize = 1;

            #[inline(always)]
            unsafe fn read(_: S, from: *const $type) -> Self {
                // SAFETY: passed on from the caller.
                unsafe { from.read() }
            }

            #[inline(always)]
            fn fold<F: Fold>(self) -> $type {
                self
            }
        }
    };
}

macro_rules! sum_and_product {
    ($add:path, $mul:path) => {
        #[inline(always)]
        fn add(self, other: Self) -> Self {
            $add(self, other)
        }

        #[inline(always)]
        fn mul(self, other: Self) -> Self {
            $mul(self, other)
        }
    };
}

macro_rules! integers {
    ($($type:ty),*) => {$(
        alone!($type);

        impl Arithmetic for $type {
            sum_and_product!(Self::wrapping_add, Self::wrapping_mul);

            #[inline(always)]
            fn extreme<const MAX: bool>(self, other: Self) -> Self {
                if MAX { self.max(other) } else { self.min(other) }
            }
        }

        impl Number for $type {
            const EXACT: bool = true;
            type Group<S: Simd> = Self;

            #[inline(always)]
            fn less(self, other: Self) -> bool {
                self < other
            }

            #[inline(always)]
            fn is_nan(self) -> bool {
                false
            }
        }
    )*};
}

macro_rules! floats {
    ($($type:ty: $vector:ident, $complex:ty;)*) => {$(
        impl Arithmetic for $type {
            sum_and_product!(std::ops::Add::add, std::ops::Mul::mul);

            #[inline(always)]
            fn extreme<const MAX: bool>(self, other: Self) -> Self {
                let further = if MAX { self > other } else { self < other };
                let number = if further { self } else { other };
                // The sum is the NaN. A last choice that could keep `self` would be compiled to a
                // masked store, which some processors are very slow at.
                if self.is_nan() | other.is_nan() { self + other } else { number }
            }
        }

        impl Number for $type {
            type Group<S: Simd> = $vector<S>;

            #[inline(always)]
            fn less(self, other: Self) -> bool {
                self < other
            }

            #[inline(always)]
            fn is_nan(self) -> bool {
                self.is_nan()
            }

            #[inline(always)]
            fn beats<const MAX: bool>(self, other: Self) -> bool {
                let behind = if MAX { self <= other } else { self >= other };
                !(behind | other.is_nan())
            }
        }

        impl<S: Simd> Arithmetic for $vector<S> {
            sum_and_product!(std::ops::Add::add, std::ops::Mul::mul);

            #[inline(always)]
            fn extreme<const MAX: bool>(self, other: Self) -> Self {
                let further = if MAX { self.simd_gt(other) } else { self.simd_lt(other) };
                self.simd_eq(self).select(further.select(self, other), self)
            }
        }

        impl<S: Simd> Group<S, $type> for $vector<S> {
            const LANES: usize = Self::LEN;

            #[inline(always)]
            unsafe fn read(simd: S, from: *const $type) -> Self {
                // SAFETY: passed on from the caller.
                Self::from_slice(simd, unsafe { std::slice::from_raw_parts(from, Self::LEN) })
            }

            #[inline(always)]
            fn fold<F: Fold>(self) -> $type {
                let (low, high) = self.split();
                let halves = F::apply(low.combine(low), high.combine(high));
                match halves.as_slice() {
                    &[a, b, c, d, _, _, _, _] => F::apply(F::apply(a, c), F::apply(b, d)),
                    lanes => F::apply(lanes[0], lanes[1]),
                }
            }
        }

        alone!($complex);

        impl Arithmetic for $complex {
            sum_and_product!(std::ops::Add::add, std::ops::Mul::mul);

            #[inline(always)]
            fn extreme<const MAX: bool>(self, other: Self) -> Self {
                if other.beats::<MAX>(self) { other } else { self }
            }
        }

        impl Number for $complex {
            type Group<S: Simd> = Self;

            #[inline(always)]
            fn less(self, other: Self) -> bool {
                !self.is_nan() && !other.is_nan() && (self.re, self.im) < (other.re, other.im)
            }

            #[inline(always)]
            fn is_nan(self) -> bool {
                self.is_nan()
            }
        }
    )*};
}

integers!(i8, i16, i32, i64, u8, u16, u32, u64);
floats! {
    f32: f32x8, Complex32;
    f64: f64x4, Complex64;
}
