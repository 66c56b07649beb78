//! Moments, and summed-area tables.

use ndweave_array::extend::{common_device, resolve_axes};
use ndweave_array::ops::top::{arange, broadcast_to, divide, matrix_transpose, multiply};
use ndweave_array::ops::top::{permute_dims, pow, stack, subtract};
use ndweave_array::{Array, Axes, Index, Operator, operator, s};
use ndweave_core::{DType, Result, Tuple, bail, element_count};
use ndweave_scan::api::cumulative_sum;

use crate::pixels::{cast, float_dtype, numbers};

pub(crate) const OPERATORS: &[Operator] = &[MOMENTS, MOMENTS_CENTRAL, CENTROID, INTEGRAL_IMAGE];

/// A batch of images whose pixels are masses.
struct Masses {
    /// The batch's axes, and then the image's.
    values: Array,
    batch: Vec<usize>,
    /// The distance between pixels along each axis of an image.
    spacing: Vec<f64>,
}

impl Masses {
    fn new(image: &Array, spacing: Option<&Array>, axes: &Axes) -> Result<Masses> {
        let axes = resolve_axes(axes, image.ndim())?;
        if axes.is_empty() {
            bail!(Value, "an image needs at least one axis");
        }
        let others: Vec<_> = (0..image.ndim()).filter(|axis| !axes.contains(axis)).collect();
        let values =
            permute_dims(&cast(image, float_dtype(image)?)?, [&others[..], &axes].concat())?;
        let spacing = match spacing {
            Some(spacing) => numbers("spacing", spacing, axes.len())?,
            None => vec![1.0; axes.len()],
        };
        Ok(Masses {
            batch: values.shape()[..others.len()].to_vec(),
            values: values.eval()?,
            spacing,
        })
    }

    /// The batch's shape, and then `rest`.
    fn shape(&self, rest: &[usize]) -> Vec<usize> {
        [&self.batch, rest].concat()
    }

    /// The numbers below `len`. They start as integers, which a device without `f64` can make.
    fn range(&self, len: usize) -> Result<Array> {
        cast(&arange(len, None, 1, DType::I64, self.values.device())?, self.values.dtype())
    }

    /// Sums away one axis at a time, by a product with the powers of its coordinates.
    fn moments(&self, centers: Option<&Array>, order: usize) -> Result<Array> {
        let terms = order.saturating_add(1);
        let shape = self.shape(&vec![terms; self.spacing.len()]);
        element_count(&shape)?;
        let exponents = self.range(terms)?;
        let mut extents = self.values.shape()[self.batch.len()..].to_vec();
        let mut sums = self.values.alias(true);
        for (axis, &step) in self.spacing.iter().enumerate().rev() {
            let extent = extents.pop().expect("there is one for each step");
            let mut places = multiply(self.range(extent)?, step)?.reshape([extent, 1])?;
            if let Some(centers) = centers {
                let own =
                    centers.slice(s![Index::Ellipsis, axis, Index::NewAxis, Index::NewAxis])?;
                places = subtract(places, own)?;
            }
            let lines = sums.reshape(self.shape(&[element_count(&extents)?, extent]))?;
            sums = matrix_transpose(&lines.matmul(&pow(places, &exponents)?)?)?;
            extents.insert(0, terms);
        }
        sums.reshape(shape)
    }

    fn centroids(&self) -> Result<Array> {
        let axes: Vec<_> = (self.batch.len()..self.values.ndim()).collect();
        let coordinate = |(&axis, &step): (&usize, &f64)| {
            let others: Vec<_> = axes.iter().copied().filter(|&other| other != axis).collect();
            let profile = self.values.sum(others)?;
            let places = self.range(self.values.shape()[axis])?;
            divide(multiply(profile.matmul(&places)?, step)?, profile.sum(-1)?)
        };
        let each = axes.iter().zip(&self.spacing).map(coordinate).collect::<Result<Vec<_>>>()?;
        stack(&each.iter().collect::<Vec<_>>(), -1)
    }
}

/// The raw moments: `m[p, q]` is the sum of `image[i, j] * i**p * j**q`, for powers up to `order`.
///
/// An image may have any number of `axes`, by default all. The others are a batch, and come first in
/// the result. `spacing` is the distance between pixels along each. Integers give `float64`.
#[operator(Dense)]
pub fn moments(
    image: &Array,
    #[default(3)] order: usize,
    spacing: Option<&Array>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    Masses::new(image, spacing, &axes)?.moments(None, order)
}

/// As `moments`, with coordinates that start at `center`, which is by default the `centroid`.
///
/// `center` has a coordinate for each axis along its last axis, and broadcasts over a batch.
#[operator(Dense)]
pub fn moments_central(
    image: &Array,
    center: Option<&Array>,
    #[default(3)] order: usize,
    spacing: Option<&Array>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let masses = Masses::new(image, spacing, &axes)?;
    let Some(center) = center else { return masses.moments(Some(&masses.centroids()?), order) };
    common_device(&[image, center]).and(float_dtype(center))?;
    let shape = masses.shape(&[masses.spacing.len()]);
    let Ok(centers) = broadcast_to(&cast(center, masses.values.dtype())?, &shape[..]) else {
        let (got, wanted) = (Tuple(center.shape()), Tuple(&shape));
        bail!(Value, "got a center of shape {got}; it must broadcast to {wanted}");
    };
    masses.moments(Some(&centers), order)
}

/// The centre of mass, with a coordinate for each of `axes` along the last axis.
///
/// The arguments are as in `moments`. An image whose sum is zero gives NaN or infinities.
#[operator(Dense)]
pub fn centroid(image: &Array, spacing: Option<&Array>, axes: impl Into<Axes>) -> Result<Array> {
    Masses::new(image, spacing, &axes)?.centroids()
}

/// The summed-area table: each pixel's sum with all that are no further along any of `axes`.
///
/// Those are by default all. `dtype` defaults to 64-bit integers, `float64` or `complex128`.
#[operator(Dense)]
pub fn integral_image(
    image: &Array,
    dtype: impl Into<Option<DType>>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let dtype = dtype.unwrap_or(match image.dtype() {
        own if own.inexact() == own => own.promote(image.device().widest_float()),
        own if own.is_unsigned() => DType::U64,
        _ => DType::I64,
    });
    let mut sums = cast(image, dtype)?.copy()?;
    for &axis in resolve_axes(&axes, image.ndim())?.iter() {
        sums = cumulative_sum(&sums, axis as i64, dtype, false)?;
    }
    Ok(sums)
}
