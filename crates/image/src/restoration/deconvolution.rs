//! Estimates of an image from its convolution with a point spread function.

use ndweave_array::extend::common_device;
use ndweave_array::ops::top::{
    abs, add, broadcast_to, clip as held, conj, divide, flip, full_like,
};
use ndweave_array::ops::top::{less, multiply, square, subtract, r#where};
use ndweave_array::{Array, IntLists, Operator, Shape, operator};
use ndweave_core::{Result, Tuple, bail};
use ndweave_fft::api::{Norm, irfftn, rfftn};
use ndweave_routines::api::{Overlap, PadMode, ReflectType, pad, roll};
use ndweave_signal::api::{ConvolveMethod, convolve};

use crate::pixels::{cast, float_dtype, require_positive};

pub(super) const OPERATORS: &[Operator] = &[RICHARDSON_LUCY, LANDWEBER, TIKHONOV];

/// A batch of images and their point spread function, in one float dtype.
struct Problem {
    image: Array,
    psf: Array,
}

impl Problem {
    fn new(image: &Array, psf: &Array) -> Result<Problem> {
        common_device(&[image, psf]).and(float_dtype(psf))?;
        if !(1..=image.ndim()).contains(&psf.ndim()) || psf.size() == 0 {
            let (got, own) = (Tuple(psf.shape()), Tuple(image.shape()));
            bail!(
                Value,
                "got a psf of shape {got} for shape {own}; it needs from one to as many axes, and an element"
            );
        }
        let dtype = float_dtype(image)?;
        Ok(Problem { image: cast(image, dtype)?.eval()?, psf: cast(psf, dtype)? })
    }

    /// The extents of one image.
    fn extents(&self) -> &[usize] {
        &self.image.shape()[self.image.ndim() - self.psf.ndim()..]
    }

    /// The axes of one image.
    fn axes(&self) -> Vec<i64> {
        (-(self.psf.ndim() as i64)..0).collect()
    }

    /// The convolution of each image of `x` with a kernel, at the image's size.
    fn blur(&self, x: &Array, kernel: &Array) -> Result<Array> {
        let shape = [&vec![1; x.ndim() - kernel.ndim()], kernel.shape()].concat();
        convolve(x, &kernel.reshape(shape)?, Overlap::Same, ConvolveMethod::Auto, self.axes())
    }

    /// The first estimate, if the caller gave one.
    fn start(&self, initial: Option<&Array>) -> Result<Option<Array>> {
        let Some(initial) = initial else { return Ok(None) };
        common_device(&[&self.image, initial]).and(float_dtype(initial))?;
        broadcast_to(&cast(initial, self.image.dtype())?, self.image.shape())?.copy().map(Some)
    }
}

/// `x` with zeros after its end along each axis, up to the extent that `grown` gives for that.
fn lengthened(x: &Array, grown: impl Fn(usize, usize) -> usize) -> Result<Array> {
    let widths = x.shape().iter().enumerate();
    let widths = widths.map(|(axis, &extent)| vec![0, (grown(axis, extent) - extent) as i64]);
    pad(
        x,
        IntLists::Lists(widths.collect()),
        PadMode::Constant,
        None,
        None,
        None,
        ReflectType::Even,
    )
}

fn finished(estimate: Array, clip: bool) -> Result<Array> {
    if clip { held(&estimate, Some((-1).into()), Some(1.into())) } else { Ok(estimate) }
}

/// Deconvolves by `num_iter` steps of Richardson and Lucy's method, for Poisson noise.
///
/// The image's axes are the last `psf.ndim`, and the others are a batch. It is taken as zero outside.
/// The estimate starts at `initial`, by default 0.5. Where its blur is below `filter_epsilon`, the
/// image counts as zero. With `clip` the result is held between -1 and 1. Integers keep their scale,
/// and give `float64`.
#[operator(Dense)]
pub fn richardson_lucy(
    image: &Array,
    psf: &Array,
    #[default(50)] num_iter: usize,
    #[default(true)] clip: bool,
    filter_epsilon: impl Into<Option<f64>>,
    initial: Option<&Array>,
) -> Result<Array> {
    let problem = Problem::new(image, psf)?;
    let Problem { image, psf } = &problem;
    let mut estimate =
        problem.start(initial)?.map_or_else(|| full_like(image, 0.5, None, None), Ok)?;
    if image.size() == 0 {
        return Ok(estimate);
    }
    let mirrored = flip(psf, ..)?;
    for _ in 0..num_iter {
        let blurred = add(problem.blur(&estimate, psf)?, 1e-12)?;
        let mut ratios = divide(image, &blurred)?;
        if let Some(least) = filter_epsilon.filter(|&least| least != 0.0) {
            ratios = r#where(&less(&blurred, least)?, 0, ratios)?;
        }
        estimate = multiply(estimate, problem.blur(&ratios, &mirrored)?)?.eval()?;
    }
    finished(estimate, clip)
}

/// Deconvolves by `num_iter` steps of Landweber's method: gradient descent on the squared error.
///
/// A step adds `relaxation` times the transposed blur of the residual. It converges while that is
/// below `2 / sum(abs(psf))**2`. The estimate starts at `initial`, by default the image. The other
/// arguments are as in `richardson_lucy`.
#[operator(Dense)]
pub fn landweber(
    image: &Array,
    psf: &Array,
    #[default(50)] num_iter: usize,
    #[default(1.0)] relaxation: f64,
    #[default(false)] clip: bool,
    initial: Option<&Array>,
) -> Result<Array> {
    require_positive("relaxation", relaxation)?;
    let problem = Problem::new(image, psf)?;
    let Problem { image, psf } = &problem;
    let mut estimate = problem.start(initial)?.map_or_else(|| image.copy(), Ok)?;
    if image.size() == 0 {
        return Ok(estimate);
    }
    // With an even extent, the transpose has its centre one place further on.
    let mirrored = lengthened(&flip(psf, ..)?, |_, taps| taps | 1)?;
    for _ in 0..num_iter {
        let step = problem.blur(&subtract(image, problem.blur(&estimate, psf)?)?, &mirrored)?;
        estimate = add(estimate, multiply(step, relaxation)?)?.eval()?;
    }
    finished(estimate, clip)
}

/// `psf` wound around a torus of these extents, with its centre at the origin.
fn wound(psf: &Array, extents: &[usize]) -> Result<Array> {
    let whole = lengthened(psf, |axis, taps| taps.next_multiple_of(extents[axis]))?;
    let turns =
        whole.shape().iter().zip(extents).flat_map(|(&all, &extent)| [all / extent, extent]);
    let turns: Vec<_> = turns.collect();
    let shifts: Vec<_> = psf.shape().iter().map(|&taps| -((taps / 2) as i64)).collect();
    let axes = |step: usize| (0..extents.len()).map(|axis| step * axis).collect::<Vec<_>>();
    roll(&whole.reshape(turns)?.sum(axes(2))?, shifts, axes(1))
}

/// Deconvolves by Tikhonov's filter `conj(P) / (abs(P)**2 + balance)`, with `P` the spectrum of `psf`.
///
/// The image is taken as periodic, and the centre of `psf` is at half its extents, rounded down. The
/// other arguments are as in `richardson_lucy`.
#[operator(Dense)]
pub fn tikhonov(
    image: &Array,
    psf: &Array,
    balance: f64,
    #[default(false)] clip: bool,
) -> Result<Array> {
    if !(balance.is_finite() && balance >= 0.0) {
        bail!(Value, "got a balance of {balance}; it must be finite and not negative");
    }
    let problem = Problem::new(image, psf)?;
    if image.size() == 0 {
        return problem.image.copy();
    }
    let forward = |x: &Array| rfftn(x, None, problem.axes(), Norm::Backward);
    let spectrum = forward(&wound(&problem.psf, problem.extents())?)?;
    let gains = divide(conj(&spectrum)?, add(square(abs(&spectrum)?)?, balance)?)?;
    let (sharp, shape) =
        (multiply(forward(&problem.image)?, gains)?, Shape::from(problem.extents()));
    finished(irfftn(&sharp, shape, problem.axes(), Norm::Backward)?, clip)
}
