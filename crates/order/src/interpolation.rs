//! Linear interpolation in a table of points.

use ndweave_array::extend::{common_device, encode_element};
use ndweave_array::ops::top::{add, concat, full, remainder, subtract};
use ndweave_array::{Array, AsOperand, Operand, Operator, operator};
use ndweave_core::{DType, Result, Scalar, bail};

use crate::searching::{as_dense, require_vector};
use crate::steps::{gathered, part, positions, run};
use crate::{device, host};

pub(crate) const INTERPOLATION: &[Operator] = &[INTERP];

/// The points moved into one period and sorted, with one more from each neighbouring period.
fn wrapped(xp: &Array, fp: &Array, period: f64) -> Result<(Array, Array)> {
    let xp = remainder(xp, period)?;
    let order = positions(&xp, false, None)?;
    let (xp, fp) = (gathered(&xp, &order)?, gathered(fp, &order)?);
    let (before, after) = (subtract(part(&xp, -1..)?, period)?, add(part(&xp, ..1)?, period)?);
    let values = concat(&[&part(&fp, -1..)?, &fp, &part(&fp, ..1)?], 0)?;
    Ok((concat(&[&before, &xp, &after], 0)?, values))
}

/// The values at `x` of the straight lines that join the points `(xp, fp)`.
///
/// `xp` is a real vector that rises, which is not checked. Before its start the value is `left` and
/// past its end `right`, by default the nearest of `fp`. With a `period`, `x` and `xp` count modulo
/// that, `xp` may have any order, and `left` and `right` are not used. NaN gives NaN. The result is
/// `float64`, or `complex128` if `fp` is complex; a device without those uses single precision.
#[operator(Dense)]
pub fn interp(
    x: impl AsOperand,
    xp: &Array,
    fp: &Array,
    left: Option<Scalar>,
    right: Option<Scalar>,
    period: Option<f64>,
) -> Result<Array> {
    let device = common_device(&[xp, fp])?;
    require_vector("xp", xp)?;
    require_vector("fp", fp)?;
    if xp.size() != fp.size() || xp.size() == 0 {
        let (xp, fp) = (xp.size(), fp.size());
        bail!(Value, "got {xp} xp and {fp} fp; there must be as many of each, and at least one");
    }
    let real = device.widest_float();
    let dtype = if fp.dtype().is_complex() { real.promote(DType::Complex64) } else { real };
    let as_real = |x: &Array| match x.dtype().is_complex() {
        true => bail!(Type, "got {}; x and xp must be real", x.dtype()),
        false => as_dense(x, real),
    };
    let mut x = match x {
        Operand::Array(x) => as_real(x)?,
        Operand::Scalar(number) => full((), number, real, device)?,
    };
    let (mut xp, mut fp) = (as_real(xp)?, as_dense(fp, dtype)?);
    let encode = |end: Option<Scalar>| end.map(|end| encode_element(end, dtype)).transpose();
    let mut ends = [encode(left)?, encode(right)?];
    if let Some(period) = period.map(f64::abs) {
        if period == 0.0 || !period.is_finite() {
            bail!(Value, "got a period of {period}; it must be finite and not 0");
        }
        (x, (xp, fp), ends) = (remainder(&x, period)?, wrapped(&xp, &fp, period)?, [None; 2]);
    }
    run(
        [&x, &xp, &fp],
        (x.shape(), dtype),
        |operands, out| host::interpolate(operands, ends, out),
        |gpu, operands| device::interpolate(gpu, operands.map(|operand| operand.slice()), ends),
    )
}
