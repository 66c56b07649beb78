//! Operations on complex numbers.

use ndweave_core::{BinaryOp, UnaryOp};

use crate::{BinaryFn, UnaryFn};

macro_rules! precision {
    ($module:ident, $type:ty) => {
        pub(crate) mod $module {
            use super::*;

            type C = num_complex::Complex<$type>;

            pub(crate) fn unary(op: UnaryOp) -> Option<UnaryFn> {
                use UnaryOp::*;
                Some(match op {
                    Neg => map!(scalar |z: C| -z),
                    Abs => map!(scalar C::norm),
                    Sign => map!(scalar |z: C| if z == C::ZERO { z } else { z / z.norm() }),
                    Sqrt => map!(scalar C::sqrt),
                    Round => map!(scalar |z: C| C::new(z.re.round_ties_even(), z.im.round_ties_even())),
                    IsNan => map!(scalar C::is_nan),
                    IsInf => map!(scalar |z: C| z.re.is_infinite() | z.im.is_infinite()),
                    IsFinite => map!(scalar C::is_finite),
                    Conj => map!(scalar |z: C| z.conj()),
                    Real => map!(scalar |z: C| z.re),
                    Imag => map!(scalar |z: C| z.im),
                    Exp => map!(scalar C::exp),
                    Expm1 => map!(scalar |z: C| z.exp() - 1.0),
                    Log => map!(scalar C::ln),
                    Log1p => map!(scalar |z: C| (z + 1.0).ln()),
                    Log2 => map!(scalar C::log2),
                    Log10 => map!(scalar C::log10),
                    Sin => map!(scalar C::sin),
                    Cos => map!(scalar C::cos),
                    Tan => map!(scalar C::tan),
                    Asin => map!(scalar C::asin),
                    Acos => map!(scalar C::acos),
                    Atan => map!(scalar C::atan),
                    Sinh => map!(scalar C::sinh),
                    Cosh => map!(scalar C::cosh),
                    Tanh => map!(scalar C::tanh),
                    Asinh => map!(scalar C::asinh),
                    Acosh => map!(scalar C::acosh),
                    Atanh => map!(scalar C::atanh),
                    _ => return None,
                })
            }

            pub(crate) fn binary(op: BinaryOp) -> Option<BinaryFn> {
                use BinaryOp::*;
                Some(match op {
                    Add => zip!(scalar |a: C, b: C| a + b),
                    Sub => zip!(scalar |a: C, b: C| a - b),
                    Mul => zip!(scalar |a: C, b: C| a * b),
                    Div => zip!(scalar |a: C, b: C| a / b),
                    Pow => zip!(scalar C::powc),
                    Min => zip!(scalar |a: C, b: C| if a.is_nan() || (!b.is_nan() && (a.re, a.im) <= (b.re, b.im)) { a } else { b }),
                    Max => zip!(scalar |a: C, b: C| if a.is_nan() || (!b.is_nan() && (a.re, a.im) >= (b.re, b.im)) { a } else { b }),
                    Eq => zip!(scalar |a: C, b: C| a == b),
                    Ne => zip!(scalar |a: C, b: C| a != b),
                    Lt => zip!(scalar |a: C, b: C| (a.re, a.im) < (b.re, b.im)),
                    Le => zip!(scalar |a: C, b: C| (a.re, a.im) <= (b.re, b.im)),
                    _ => return None,
                })
            }
        }
    };
}

precision!(single, f32);
precision!(double, f64);
