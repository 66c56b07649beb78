//! What the warps do to their arguments and results, as scikit-image and SciPy have it.

use ndweave_array::extend::{computed, densified, from_bytes};
use ndweave_array::ops::top::{
    add, astype, copysign, greater_equal, less_equal, logical_and, maximum, minimum, multiply,
    trunc, r#where,
};
use ndweave_array::{Array, Device, Operand, choice};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_scan::api::{nanmax, nanmin};
use ndweave_signal::border::Border;
use ndweave_signal::interpolation::{Basis, Interpolant, widest_float};

use crate::api::gaussian_filter;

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

pub(super) fn cast(x: &Array, dtype: DType) -> Result<Array> {
    astype(x, dtype, false, None)
}

pub(super) fn require_real(x: &Array) -> Result<()> {
    if x.dtype().is_complex() {
        bail!(Type, "got {}; the array must be real", x.dtype());
    }
    Ok(())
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
        _ => widest_float(x.device()),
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
            image = cast(&image, computed(dtype.real()))?;
            if let Some((least, most)) = own.integer_range().filter(|_| !preserve_range) {
                image = multiply(image, 1.0 / most as f64)?;
                image = if least < 0 { maximum(image, -1)? } else { image };
            }
        }
        Ok(Conversion { method, basis, image, dtype })
    }
}

/// `warped` within the range of `image`, along `axes` of both. The range takes in a `constant`
/// that the values reach.
pub(super) fn clipped(
    warped: &Array,
    image: &Array,
    axes: &[i64],
    constant: Option<f64>,
) -> Result<Array> {
    if warped.size() == 0 || warped.dtype().is_complex() {
        return Ok(warped.alias(false));
    }
    let range = |x: &Array| -> Result<_> {
        Ok((
            cast(&nanmin(x, axes, true)?, warped.dtype())?,
            cast(&nanmax(x, axes, true)?, warped.dtype())?,
        ))
    };
    let (mut low, mut high) = range(image)?;
    if let Some(constant) = constant {
        let (least, most) = range(warped)?;
        let is_reached = logical_and(less_equal(least, constant)?, greater_equal(most, constant)?)?;
        low = r#where(&is_reached, minimum(&low, constant)?, &low)?;
        high = r#where(&is_reached, maximum(&high, constant)?, &high)?;
    }
    minimum(maximum(warped, low)?, high)
}
