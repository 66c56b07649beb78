//! Special functions, under the names of `scipy.special`.

use ndweave_array::extend::real_function;
use ndweave_array::{Array, AsOperand, Operator, operator};
use ndweave_core::{Result, UnaryOp};

/// The table entries of this library.
pub const OPERATORS: &[Operator] = &[ERF, EXPIT];

/// The error function of real numbers, within 4 ULP. Integers give `float64`.
#[operator(KeepsZeros)]
pub fn erf(x: impl AsOperand) -> Result<Array> {
    real_function(UnaryOp::Erf, x)
}

/// The logistic function `1 / (1 + exp(-x))`, within 4 ULP. Integers give `float64`.
#[operator(Dense)]
pub fn expit(x: impl AsOperand) -> Result<Array> {
    real_function(UnaryOp::Expit, x)
}
