//! Gaussian blurs, their derivatives and their kernels.

use ndweave_array::extend::from_bytes;
use ndweave_array::ops::top::astype;
use ndweave_array::table::{FromValue, mismatch};
use ndweave_array::{Array, Axes, Device, Kind, Operator, Shape, Value, default_device, operator};
use ndweave_core::{Category, DType, Result, Scalar, bail};
use ndweave_signal::border::Border;
use ndweave_signal::window::{Edge, cell_count, numbers, per_axis, sums};

use super::frame::Frame;

pub const OPERATORS: &[Operator] = &[GAUSSIAN_FILTER, GAUSSIAN_FILTER1D, GAUSSIAN_KERNEL];

/// An axis with a deviation up to this is left as it is.
const NO_BLUR: f64 = 1e-15;
const HIGHEST_ORDER: usize = 64;

/// One standard deviation for all axes, or one for each. A number or a list converts to this.
#[derive(Clone, Debug, PartialEq)]
pub struct Sigmas(Vec<f64>);

impl From<f64> for Sigmas {
    fn from(sigma: f64) -> Sigmas {
        Sigmas(vec![sigma])
    }
}

impl From<&[f64]> for Sigmas {
    fn from(sigmas: &[f64]) -> Sigmas {
        Sigmas(sigmas.to_vec())
    }
}

impl<const N: usize> From<[f64; N]> for Sigmas {
    fn from(sigmas: [f64; N]) -> Sigmas {
        Sigmas(sigmas.to_vec())
    }
}

impl FromValue<'_> for Sigmas {
    const KIND: Kind = Kind::Operand;

    fn from_value(value: &Value) -> Result<Sigmas> {
        match value {
            Value::Array(list) if list.ndim() > 1 || list.dtype().is_complex() => {
                bail!(Type, "expected a real number or a vector of them, got {}", value.describe())
            }
            Value::Array(list) if list.size() == 0 => Ok(Sigmas(Vec::new())),
            Value::Array(list) => {
                Ok(Sigmas(numbers(list)?.into_iter().map(Scalar::to_f64).collect()))
            }
            Value::Scalar(_) => f64::from_value(value).map(Sigmas::from),
            _ => Err(mismatch(Self::KIND, value)),
        }
    }
}

fn checked(name: &str, value: f64) -> Result<f64> {
    if !(value >= 0.0 && value.is_finite()) {
        bail!(Value, "got a {name} of {value}; it must be finite and not negative");
    }
    Ok(value)
}

impl Sigmas {
    /// The deviation along each of `count` axes, all finite and not negative.
    pub fn each(&self, count: usize) -> Result<Vec<f64>> {
        per_axis("sigma", &self.0, count)?
            .into_iter()
            .map(|sigma| checked("sigma", sigma))
            .collect()
    }
}

/// `len` samples of a Gaussian about their middle, which sum to 1, as weights that correlate to
/// the derivative of some order.
fn samples(len: usize, sigma: f64, order: usize) -> Result<Vec<f64>> {
    let (middle, sigma) = ((cell_count(&[len])? - 1) as f64 / 2.0, sigma.max(NO_BLUR));
    let offsets = (0..len).map(|at| at as f64 - middle);
    // The nearest sample is 1 before scaling, so that a narrow bell does not vanish.
    let bell = |x: f64| (-0.5 * (x * x - middle.fract().powi(2)) / sigma / sigma).exp();
    let total: f64 = offsets.clone().map(bell).sum();
    // Derivatives are the bell times Hermite polynomials, scaled by powers of `sigma`.
    let factor = |x: f64| {
        let next = |(before, now): (f64, f64), n: usize| {
            (now, (x * now - n as f64 * before) / sigma / sigma)
        };
        (0..order).fold((0.0, 1.0), next).1
    };
    Ok(offsets.map(|x| bell(x) / total * factor(x)).collect())
}

/// Blurs with a Gaussian of standard deviation `sigma`, or takes a derivative of that blur.
///
/// `sigma`, `order` and `radius` are each one number for all of `axes`, or one for each. The kernel
/// reaches `radius` elements each way, by default `truncate * sigma`, rounded. An axis with a `sigma`
/// of 0 is left as it is. Unsigned results saturate at 0, so give a derivative a signed or float
/// `output`. The rest is as in `correlate`.
#[allow(clippy::too_many_arguments)]
#[operator(Dense)]
pub fn gaussian_filter(
    input: &Array,
    sigma: impl Into<Sigmas>,
    #[default(0)] order: impl Into<Shape>,
    output: impl Into<Option<DType>>,
    #[default("reflect")] mode: Border,
    #[default(0.0)] cval: impl Into<Scalar>,
    #[default(4.0)] truncate: f64,
    radius: impl Into<Option<Shape>>,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let (frame, truncate) = (Frame::centred(input, &axes)?, checked("truncate", truncate)?);
    let (sigmas, orders) = (sigma.each(frame.axes.len())?, frame.counts("order", &order, 0)?);
    if let Some(order) = orders.iter().find(|&&order| order > HIGHEST_ORDER) {
        bail!(Value, "got {order} as order; it must be at most {HIGHEST_ORDER}");
    }
    let radii = match radius {
        Some(radius) => frame.counts("radius", &radius, 0)?,
        None => sigmas.iter().map(|sigma| (truncate * sigma + 0.5) as usize).collect(),
    };
    let line = |at: usize| {
        frame.line(at, samples(radii[at].saturating_mul(2) | 1, sigmas[at], orders[at])?)
    };
    let lines =
        (0..sigmas.len()).filter(|&at| sigmas[at] > NO_BLUR).map(line).collect::<Result<_>>()?;
    sums::correlate(input, lines, Edge::new(mode, cval), output.unwrap_or(input.dtype()))
}

/// `gaussian_filter` along one axis.
#[allow(clippy::too_many_arguments)]
#[operator(Dense)]
pub fn gaussian_filter1d(
    input: &Array,
    sigma: f64,
    #[default(-1)] axis: i64,
    #[default(0)] order: i64,
    output: impl Into<Option<DType>>,
    #[default("reflect")] mode: Border,
    #[default(0.0)] cval: impl Into<Scalar>,
    #[default(4.0)] truncate: f64,
    radius: impl Into<Option<i64>>,
) -> Result<Array> {
    gaussian_filter(
        input,
        sigma,
        order,
        output,
        mode,
        cval,
        truncate,
        radius.map(Shape::from),
        axis,
    )
}

/// Samples of a Gaussian about the middle of `shape`, which sum to 1.
///
/// `sigma` is one standard deviation for all axes, or one for each. `dtype` is `float64` by default.
#[operator(Dense)]
pub fn gaussian_kernel(
    shape: impl Into<Shape>,
    sigma: impl Into<Sigmas>,
    dtype: impl Into<Option<DType>>,
    device: impl Into<Option<Device>>,
) -> Result<Array> {
    let (shape, dtype) = (shape.to_vec()?, dtype.unwrap_or(DType::F64));
    if dtype.category() < Category::Float {
        bail!(Type, "got {dtype}; the dtype must be a float or a complex one");
    }
    cell_count(&shape)?;
    let mut values = vec![1.0];
    for (&len, sigma) in shape.iter().zip(sigma.each(shape.len())?) {
        let line = samples(len, sigma, 0)?;
        values = values.iter().flat_map(|a| line.iter().map(move |b| a * b)).collect();
    }
    let values = from_bytes(bytemuck::cast_slice(&values), DType::F64, &shape, Device::CPU)?;
    astype(&values, dtype, false, None)?.to_device(device.map_or_else(default_device, Ok)?)
}
