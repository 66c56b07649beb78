//! Rust's operators on arrays. They panic with the error's text; the named functions and the
//! `try_` methods return it.

use std::ops;

use ndweave_core::Result;

use crate::ops::top;
use crate::write::in_place;
use crate::{Array, AsOperand};

#[track_caller]
fn or_panic<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

macro_rules! binary_operators {
    ($($trait:ident $method:ident $assign_trait:ident $assign:ident $checked:ident: $function:ident;)*) => {$(
        binary_operators!(@left $trait $method $function: Array, &Array);
        binary_operators!(@right $trait $method $function: i64, f64);

        impl<T: AsOperand> ops::$assign_trait<T> for Array {
            #[track_caller]
            fn $assign(&mut self, other: T) {
                or_panic(self.$checked(other));
            }
        }

        impl Array {
            #[doc = concat!("Replaces the elements by [`", stringify!($function), "`](top::", stringify!($function), ")")]
            /// of them and `other`, in place. The dtype, shape and storage type stay.
            pub fn $checked(&self, other: impl AsOperand) -> Result<()> {
                in_place(self, |a, b| top::$function(a, b), other.as_operand())
                    .map_err(|error| error.within(stringify!($function)))
            }
        }
    )*};
    (@left $trait:ident $method:ident $function:ident: $($left:ty),*) => {$(
        impl<T: AsOperand> ops::$trait<T> for $left {
            type Output = Array;

            #[track_caller]
            fn $method(self, other: T) -> Array {
                or_panic(top::$function(self, other))
            }
        }
    )*};
    (@right $trait:ident $method:ident $function:ident: $($number:ty),*) => {$(
        impl ops::$trait<Array> for $number {
            type Output = Array;

            #[track_caller]
            fn $method(self, other: Array) -> Array {
                or_panic(top::$function(self, other))
            }
        }

        impl ops::$trait<&Array> for $number {
            type Output = Array;

            #[track_caller]
            fn $method(self, other: &Array) -> Array {
                or_panic(top::$function(self, other))
            }
        }
    )*};
}

binary_operators! {
    Add add AddAssign add_assign try_add_assign: add;
    Sub sub SubAssign sub_assign try_sub_assign: subtract;
    Mul mul MulAssign mul_assign try_mul_assign: multiply;
    Div div DivAssign div_assign try_div_assign: divide;
    Rem rem RemAssign rem_assign try_rem_assign: remainder;
    BitAnd bitand BitAndAssign bitand_assign try_bitand_assign: bitwise_and;
    BitOr bitor BitOrAssign bitor_assign try_bitor_assign: bitwise_or;
    BitXor bitxor BitXorAssign bitxor_assign try_bitxor_assign: bitwise_xor;
    Shl shl ShlAssign shl_assign try_shl_assign: bitwise_left_shift;
    Shr shr ShrAssign shr_assign try_shr_assign: bitwise_right_shift;
}

macro_rules! unary_operators {
    ($($trait:ident $method:ident for $operand:ty: $function:ident;)*) => {$(
        impl ops::$trait for $operand {
            type Output = Array;

            #[track_caller]
            fn $method(self) -> Array {
                or_panic(top::$function(self))
            }
        }
    )*};
}

unary_operators! {
    Neg neg for Array: negative;
    Neg neg for &Array: negative;
    Not not for Array: bitwise_invert;
    Not not for &Array: bitwise_invert;
}
