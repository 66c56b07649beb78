//! Convolution and correlation of two arrays, as in `scipy.signal`.

mod direct;
mod problem;
mod spectral;

use ndweave_array::extend::{computed, densified, fractional};
use ndweave_array::ops::top::{conj, flip};
use ndweave_array::{Array, Axes, Operator, choice, operator};
use ndweave_core::{Result, Scalar, Tuple, bail};
use ndweave_routines::api::Overlap;

use self::problem::Problem;
use crate::border::Border;
use crate::window::Edge;

pub(crate) const OPERATORS: &[Operator] =
    &[CONVOLVE, CORRELATE, FFTCONVOLVE, CONVOLVE2D, CORRELATE2D, SEPARABLE_CONVOLVE2D];

choice! {
    /// How a convolution is computed.
    pub enum ConvolveMethod {
        /// The one that is estimated to be faster.
        Auto = "auto",
        /// By sums of products.
        Direct = "direct",
        /// By Fourier transforms.
        Fft = "fft",
    }
}

choice! {
    /// What lies beyond an image.
    pub enum Boundary {
        /// A constant.
        Fill = "fill",
        /// The image again.
        Wrap = "wrap",
        /// Its reflection, with the edge repeated.
        Symm = "symm",
    }
}

impl Boundary {
    fn edge(self, value: Scalar) -> Edge {
        let mode = match self {
            Boundary::Fill => Border::Constant,
            Boundary::Wrap => Border::Wrap,
            Boundary::Symm => Border::Reflect,
        };
        Edge::new(mode, value)
    }
}

/// The kernel with which a convolution is a correlation with `kernel`.
fn reversed(kernel: &Array, axes: &Axes) -> Result<Array> {
    let kernel = flip(&densified(kernel)?, axes.clone())?;
    if kernel.dtype().is_complex() { conj(kernel) } else { Ok(kernel) }
}

/// The convolution of two arrays along `axes`, or along all.
///
/// The other axes broadcast, so they hold batches of signals, of kernels or of both. `"full"` gives
/// every shift at which the arrays meet, `"same"` the middle ones, as many as `in1` has, and
/// `"valid"` those at which one lies within the other. The result has their common dtype.
///
/// `"auto"` picks the faster of `"direct"` and `"fft"`, and keeps integers exact. Direct sums go one
/// axis at a time where a float kernel is an outer product. Transforms spread NaN to every result.
#[operator(Dense)]
pub fn convolve(
    in1: &Array,
    in2: &Array,
    #[default("full")] mode: Overlap,
    #[default("auto")] method: ConvolveMethod,
    axes: impl Into<Axes>,
) -> Result<Array> {
    Problem::new(in1, in2, mode, &axes)?.solve(method)
}

/// The cross-correlation: `convolve` with `in2` reversed along `axes` and conjugated.
#[operator(Dense)]
pub fn correlate(
    in1: &Array,
    in2: &Array,
    #[default("full")] mode: Overlap,
    #[default("auto")] method: ConvolveMethod,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let mut problem = Problem::new(in1, in2, mode, &axes)?;
    problem.kernel = reversed(&problem.kernel, &axes)?;
    problem.solve(method)
}

/// `convolve` by Fourier transforms. Integers give `float64`, and 16-bit floats `float32`.
#[operator(Dense)]
pub fn fftconvolve(
    in1: &Array,
    in2: &Array,
    #[default("full")] mode: Overlap,
    axes: impl Into<Axes>,
) -> Result<Array> {
    let problem = Problem::new(in1, in2, mode, &axes)?;
    let common = fractional(in1.dtype()).promote(fractional(in2.dtype()));
    spectral::convolve(&problem, computed(common))
}

fn planes(in1: &Array, in2: &Array, mode: Overlap) -> Result<Problem> {
    if in1.ndim() < 2 || in2.ndim() < 2 {
        let (a, b) = (Tuple(in1.shape()), Tuple(in2.shape()));
        bail!(Value, "got shapes {a} and {b}; each needs at least two axes");
    }
    Problem::new(in1, in2, mode, &[-2, -1].into())
}

/// The direct `convolve` along the last two axes, with a choice of what lies beyond `in1`.
///
/// That is `fillvalue`, or `in1` again for `"wrap"`, or its reflection for `"symm"`. Any other axes
/// broadcast.
#[operator(Dense)]
pub fn convolve2d(
    in1: &Array,
    in2: &Array,
    #[default("full")] mode: Overlap,
    #[default("fill")] boundary: Boundary,
    #[default(0)] fillvalue: impl Into<Scalar>,
) -> Result<Array> {
    direct::convolve(planes(in1, in2, mode)?, boundary.edge(fillvalue))
}

/// The cross-correlation along the last two axes, with the arguments of `convolve2d`.
///
/// As in SciPy, `"same"` starts one later than in `correlate` where the kernel's length is even.
#[operator(Dense)]
pub fn correlate2d(
    in1: &Array,
    in2: &Array,
    #[default("full")] mode: Overlap,
    #[default("fill")] boundary: Boundary,
    #[default(0)] fillvalue: impl Into<Scalar>,
) -> Result<Array> {
    let mut problem = planes(in1, in2, mode)?;
    problem.kernel = reversed(&problem.kernel, &[-2, -1].into())?;
    if mode == Overlap::Same {
        problem
            .parts
            .iter_mut()
            .for_each(|part| part.start = problem.kernel.shape()[part.axis] / 2);
    }
    direct::convolve(problem, boundary.edge(fillvalue))
}

/// Convolves each column of the last two axes with the vector `hcol`, and each row with `hrow`.
///
/// It equals `convolve2d` with their outer product and a `fillvalue` of 0, at the cost of the sum of
/// their lengths. For `"valid"` neither may be longer than its axis.
#[operator(Dense)]
pub fn separable_convolve2d(
    input: &Array,
    hcol: &Array,
    hrow: &Array,
    #[default("full")] mode: Overlap,
    #[default("fill")] boundary: Boundary,
) -> Result<Array> {
    if input.ndim() < 2 || hcol.ndim() != 1 || hrow.ndim() != 1 {
        let [a, b, c] = [input, hcol, hrow].map(|x| Tuple(x.shape()));
        bail!(Value, "got shapes {a}, {b} and {c}; they must be an image and two vectors");
    }
    direct::separable(input, [hcol, hrow], mode, boundary.edge(Scalar::Int(0)))
}
