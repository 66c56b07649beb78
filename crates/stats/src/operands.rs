//! Small steps that prepare operands.

use ndweave_array::ops::top::astype;
use ndweave_array::{Array, SType};
use ndweave_core::{DType, Result, bail};

pub(crate) fn cast(x: &Array, dtype: DType) -> Result<Array> {
    astype(x, dtype, false, None)
}

pub(crate) fn stored_as(x: &Array, stype: SType) -> Result<Array> {
    if x.stype() == stype { Ok(x.alias(true)) } else { x.tostype(stype) }
}

pub(crate) fn require_real(weights: &Array) -> Result<()> {
    if weights.dtype().is_complex() {
        bail!(Type, "got weights of {}; they must be real", weights.dtype());
    }
    Ok(())
}
