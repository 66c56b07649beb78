//! Logical and bitwise operators.

use ndweave_core::{BinaryOp, DType, Result, UnaryOp};

use super::arithmetic::run;
use super::elementwise::elementwise_operators;
use super::promote::{bits, common, counting};
use crate::{Array, AsOperand, Operator};

pub(super) const LOGIC: &[Operator] = &[
    LOGICAL_AND,
    LOGICAL_OR,
    LOGICAL_XOR,
    LOGICAL_NOT,
    BITWISE_AND,
    BITWISE_OR,
    BITWISE_XOR,
    BITWISE_INVERT,
    BITWISE_LEFT_SHIFT,
    BITWISE_RIGHT_SHIFT,
];

elementwise_operators! {
    /// Whether both elements differ from zero.
    logical_and(x1, x2) => run(BinaryOp::And, DType::Bool, x1, x2);
    /// Whether either element differs from zero.
    logical_or(x1, x2) => run(BinaryOp::Or, DType::Bool, x1, x2);
    /// Whether exactly one of the elements differs from zero.
    logical_xor(x1, x2) => run(BinaryOp::Xor, DType::Bool, x1, x2);
    /// Whether each element is zero.
    logical_not(x) => x.cast(DType::Bool)?.unary(UnaryOp::Not);
    /// The bits set in both, for integers and bool.
    bitwise_and(x1, x2) => run(BinaryOp::And, bits(common(&x1, &x2))?, x1, x2);
    /// The bits set in either, for integers and bool.
    bitwise_or(x1, x2) => run(BinaryOp::Or, bits(common(&x1, &x2))?, x1, x2);
    /// The bits set in exactly one, for integers and bool.
    bitwise_xor(x1, x2) => run(BinaryOp::Xor, bits(common(&x1, &x2))?, x1, x2);
    /// Flips every bit, for integers and bool.
    bitwise_invert(x) => bits(x.dtype()).and_then(|_| x.unary(UnaryOp::Not));
    /// Shifts left by `x2` bits. A count that is negative or too large shifts every bit out.
    bitwise_left_shift(x1, x2) => run(BinaryOp::Shl, counting(bits(common(&x1, &x2))?), x1, x2);
    /// Shifts right by `x2` bits, keeping the sign. A negative count shifts every bit out.
    bitwise_right_shift(x1, x2) => run(BinaryOp::Shr, counting(bits(common(&x1, &x2))?), x1, x2);
}
