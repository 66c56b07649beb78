//! The real and complex functions of the Array API standard.

use ndweave_core::{BinaryOp, DType, Result, UnaryOp};

use super::arithmetic::run;
use super::elementwise::elementwise_operators;
use super::promote::{self, Term, common_float};
use crate::graph::Dense;
use crate::{Array, AsOperand, Operator};

pub(super) const FUNCTIONS: &[Operator] = &[
    SQRT, EXP, EXPM1, LOG, LOG1P, LOG2, LOG10, LOGADDEXP, SIN, COS, TAN, ASIN, ACOS, ATAN, ATAN2,
    HYPOT, SINH, COSH, TANH, ASINH, ACOSH, ATANH, FLOOR, CEIL, TRUNC, ROUND, COPYSIGN, NEXTAFTER,
    SIGNBIT, ISNAN, ISINF, ISFINITE, REAL, IMAG, CONJ,
];

fn inexact(op: UnaryOp, x: Dense) -> Result<Dense> {
    let dtype = x.dtype().inexact();
    x.cast(dtype)?.unary(op)
}

fn of_floats(op: BinaryOp, a: Term, b: Term) -> Result<Dense> {
    run(op, common_float(&a, &b)?, a, b)
}

/// Integers and bools are whole already.
fn rounded(op: UnaryOp, x: Dense) -> Result<Dense> {
    if op != UnaryOp::Round {
        promote::real(x.dtype())?;
    }
    if x.dtype().inexact() == x.dtype() { x.unary(op) } else { Ok(x) }
}

/// Integers and bools are all finite.
fn classified(op: UnaryOp, x: Dense) -> Result<Dense> {
    if x.dtype().inexact() == x.dtype() {
        return x.unary(op);
    }
    Dense::constant(op == UnaryOp::IsFinite, x.shape(), DType::Bool, x.device())
}

elementwise_operators! {
    /// The square root, correctly rounded for real numbers.
    sqrt(x) => inexact(UnaryOp::Sqrt, x);
    /// `e` to the power `x`.
    exp(x) => inexact(UnaryOp::Exp, x);
    /// `exp(x) - 1`, accurate near 0.
    expm1(x) => inexact(UnaryOp::Expm1, x);
    /// The natural logarithm.
    log(x) => inexact(UnaryOp::Log, x);
    /// `log(1 + x)`, accurate near 0.
    log1p(x) => inexact(UnaryOp::Log1p, x);
    /// The logarithm to base 2.
    log2(x) => inexact(UnaryOp::Log2, x);
    /// The logarithm to base 10.
    log10(x) => inexact(UnaryOp::Log10, x);
    /// `log(exp(x1) + exp(x2))`, without overflow.
    ///
    /// Where the sum is 1 to the last bit, the error may pass 4 ULP but stays below 1e-30.
    logaddexp(x1, x2) => of_floats(BinaryOp::LogAddExp, x1, x2);
    /// The sine of an angle in radians.
    sin(x) => inexact(UnaryOp::Sin, x);
    /// The cosine of an angle in radians.
    cos(x) => inexact(UnaryOp::Cos, x);
    /// The tangent of an angle in radians.
    tan(x) => inexact(UnaryOp::Tan, x);
    /// The inverse sine, in radians.
    asin(x) => inexact(UnaryOp::Asin, x);
    /// The inverse cosine, in radians.
    acos(x) => inexact(UnaryOp::Acos, x);
    /// The inverse tangent, in radians.
    atan(x) => inexact(UnaryOp::Atan, x);
    /// The angle of the point `(x2, x1)`, in radians from -π to π.
    atan2(x1, x2) => of_floats(BinaryOp::Atan2, x1, x2);
    /// `sqrt(x1² + x2²)`, without overflow.
    hypot(x1, x2) => of_floats(BinaryOp::Hypot, x1, x2);
    /// The hyperbolic sine.
    sinh(x) => inexact(UnaryOp::Sinh, x);
    /// The hyperbolic cosine.
    cosh(x) => inexact(UnaryOp::Cosh, x);
    /// The hyperbolic tangent.
    tanh(x) => inexact(UnaryOp::Tanh, x);
    /// The inverse hyperbolic sine.
    asinh(x) => inexact(UnaryOp::Asinh, x);
    /// The inverse hyperbolic cosine.
    acosh(x) => inexact(UnaryOp::Acosh, x);
    /// The inverse hyperbolic tangent.
    atanh(x) => inexact(UnaryOp::Atanh, x);
    /// Rounds down to a whole number.
    floor(x) => rounded(UnaryOp::Floor, x);
    /// Rounds up to a whole number.
    ceil(x) => rounded(UnaryOp::Ceil, x);
    /// Rounds toward zero to a whole number.
    trunc(x) => rounded(UnaryOp::Trunc, x);
    /// Rounds to the nearest whole number, and halves to the even one.
    round(x) => rounded(UnaryOp::Round, x);
    /// The magnitude of `x1` with the sign of `x2`.
    copysign(x1, x2) => of_floats(BinaryOp::CopySign, x1, x2);
    /// The float next to `x1` in the direction of `x2`.
    nextafter(x1, x2) => of_floats(BinaryOp::NextAfter, x1, x2);
    /// Whether the sign bit is set, as it is in -0.0.
    signbit(x) => promote::real(x.dtype()).and_then(|_| inexact(UnaryOp::SignBit, x));
    /// Whether each element is NaN, in either part.
    isnan(x) => classified(UnaryOp::IsNan, x);
    /// Whether each element is infinite, in either part.
    isinf(x) => classified(UnaryOp::IsInf, x);
    /// Whether each element is neither infinite nor NaN.
    isfinite(x) => classified(UnaryOp::IsFinite, x);
    /// The real part, in a new array.
    real(x) => if x.dtype().is_complex() { x.unary(UnaryOp::Real) } else { Ok(x) };
    /// The imaginary part, in a new array. It is 0 for real numbers.
    imag(x) => match x.dtype().is_complex() {
        true => x.unary(UnaryOp::Imag),
        false => Dense::constant(0, x.shape(), x.dtype(), x.device()),
    };
    /// The complex conjugate.
    conj(x) => if x.dtype().is_complex() { x.unary(UnaryOp::Conj) } else { Ok(x) };
}
