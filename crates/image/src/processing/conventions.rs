//! What the warps do to their arguments and results, as scikit-image and SciPy have it.

use ndweave_array::extend::{computed, densified, from_bytes};
use ndweave_array::ops::top::{
    add, astype, copysign, isnan, less_equal, maximum, min, minimum, multiply, trunc, r#where,
};
use ndweave_array::{Array, Device, Operand, choice};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_signal::border::Border;

pub(super) use crate::pixels::require_real;
use ndweave_signal::interpolation::{Basis, Interpolant};

use crate::api::gaussian_filter;
use crate::pixels::{cast, unit_scaled};

choice! {
    /// How an axis `a b c d` goes on, under the names of `numpy.pad`.
    pub enum Padding {
        /// `k k k k | a b c d | k k k k`
        Constant = "constant",
        /// `a a a a | a b c d | d d d d`
        Edge = "edge",
        /// `d c b a | a b c d | d c b a`
        Symmetric = "symmetric",
        /// `d c b | a b c d | c b a`
        Reflect = "reflect",
        /// `a b c d | a b c d | a b c d`
        Wrap = "wrap",
    }
}

impl Padding {
    pub(super) fn border(self) -> Border {
        match self {
            Padding::Constant => Border::GridConstant,
            Padding::Edge => Border::Nearest,
            Padding::Symmetric => Border::Reflect,
            Padding::Reflect => Border::Mirror,
            Padding::Wrap => Border::GridWrap,
        }
    }
}

/// The elements of a small real array.
pub(super) fn numbers(x: &Array) -> Result<Vec<f64>> {
    require_real(x)?;
    astype(&densified(x)?, DType::F64, false, Device::CPU)?.to_vec()
}

/// Floats as an array of `dtype` on a device.
pub(super) fn floats(
    values: &[f64],
    shape: &[usize],
    dtype: DType,
    device: Device,
) -> Result<Array> {
    let encoded = |&x: &f64| Scalar::Float(x).encode(dtype).0.into_iter().take(dtype.size());
    from_bytes(&values.iter().flat_map(encoded).collect::<Vec<u8>>(), dtype, shape, device)
}

/// The floats `x` after a Gaussian blur with a deviation for each axis.
pub(super) fn smoothed(x: &Array, sigmas: &[f64], mode: Border, cval: f64) -> Result<Array> {
    gaussian_filter(x, sigmas, 0, None, mode, cval, 4.0, None, ..)
}

/// A finite number for each of `count` axes, from one for all or one for each.
pub(super) fn per_axis(name: &str, given: Operand<'_>, count: usize) -> Result<Vec<f64>> {
    let values = match given {
        Operand::Scalar(Scalar::Complex(_)) => {
            bail!(Type, "got a complex `{name}`; it must be real")
        }
        Operand::Scalar(one) => vec![one.to_f64(); count],
        Operand::Array(one) if one.ndim() == 0 => numbers(one)?.repeat(count),
        Operand::Array(all) if all.shape() == [count] => numbers(all)?,
        Operand::Array(other) => {
            let shape = Tuple(other.shape());
            bail!(Value, "got a `{name}` of shape {shape}; it must be one number, or {count}")
        }
    };
    if let Some(value) = values.iter().find(|value| !value.is_finite()) {
        bail!(Value, "got a `{name}` of {value}; it must be finite");
    }
    Ok(values)
}

/// The dtype in which the values of `x` are interpolated.
pub(super) fn working(x: &Array) -> DType {
    match x.dtype() {
        own if own.inexact() == own => computed(own),
        _ => x.device().widest_float(),
    }
}

/// Computed values in `dtype`. Integers and bools are rounded, with halves going away from zero.
pub(super) fn converted(x: &Array, dtype: DType) -> Result<Array> {
    if x.dtype().is_complex() && !dtype.is_complex() {
        bail!(Type, "got the dtype {dtype} for a complex result; it must be complex");
    } else if dtype.inexact() == dtype || !x.dtype().is_float() {
        return cast(x, dtype);
    }
    cast(&trunc(add(x, copysign(0.5, x)?)?)?, dtype)
}

/// The method of a warp, and what it does to the dtype.
pub(super) struct Conversion {
    pub method: Interpolant,
    pub basis: Basis,
    /// The image, in the result's range.
    pub image: Array,
    /// The one in which it is interpolated.
    pub inexact: DType,
    /// The result's.
    pub dtype: DType,
}

impl Conversion {
    pub fn new(
        image: &Array,
        order: Option<Interpolant>,
        preserve_range: bool,
        dtype: Option<DType>,
    ) -> Result<Conversion> {
        let own = image.dtype();
        let method = order.unwrap_or(Interpolant::Order(usize::from(own != DType::Bool)));
        let (basis, mut image) = (Basis::of(method)?, densified(image)?);
        let dtype = dtype.unwrap_or(if basis.taps == 1 { own } else { working(&image) });
        if own.is_integer() && dtype.inexact() == dtype {
            image =
                if preserve_range { cast } else { unit_scaled }(&image, computed(dtype.real()))?;
        }
        let is_narrow = image.dtype().size() <= 2 && dtype.size() <= 2;
        let inexact = if is_narrow { DType::F32 } else { working(&image) };
        Ok(Conversion { method, basis, image, inexact, dtype })
    }
}

/// `warped` with each of its items along the first axis held to the range of that item of `image`,
/// or of the only one. The range takes in a `constant` that the values reach.
pub(super) fn clipped(warped: &Array, image: &Array, constant: Option<f64>) -> Result<Array> {
    if warped.size() == 0 || warped.dtype().is_complex() {
        return Ok(warped.alias(false));
    }
    let rows = |x: &Array| x.reshape([x.shape()[0] as i64, -1]);
    let (values, image) = (rows(warped)?, rows(image)?);
    // With a sign, both bounds take the same kernels.
    let least = |x: &Array, sign: f64| {
        min(&r#where(&isnan(x)?, f64::INFINITY, multiply(x, sign)?)?, 1, true)
    };
    let bound = |sign: f64| {
        let own = least(&image, sign)?;
        let Some(constant) = constant.map(|constant| constant * sign) else {
            return multiply(own, sign);
        };
        let is_reached = less_equal(least(&values, sign)?, constant)?;
        multiply(r#where(&is_reached, minimum(&own, constant)?, &own)?, sign)
    };
    minimum(maximum(&values, bound(1.0)?)?, bound(-1.0)?)?.reshape(warped.shape())
}
