//! The inverse trigonometric functions, from the 3.5 ULP tier of `elem-simd-math`.

use elem_simd_math::{f32x, f64x};
use fearless_simd::prelude::*;

use super::lanes::{Doubles, Lanes, Singles};

pub(super) trait Arcs: Lanes {
    fn asin(self) -> Self;
    fn acos(self) -> Self;
    fn atan(self) -> Self;
    fn atan2(self, x: Self) -> Self;
}

macro_rules! arcs {
    ($lanes:ident $library:ident: $($name:ident($($other:ident)?))*) => {
        impl<S: Simd> Arcs for $lanes<S> {$(
            #[inline(always)]
            fn $name(self $(, $other: Self)?) -> Self {
                Self($library::u35::$name(self.0.token(), self.0 $(, $other.0)?))
            }
        )*}
    };
}

arcs!(Singles f32x: asin() acos() atan() atan2(x));
arcs!(Doubles f64x: asin() acos() atan() atan2(x));
