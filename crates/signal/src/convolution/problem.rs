//! A convolution's checked operands, the part of it that is wanted, and the choice of a method.

use ndweave_array::extend::{common_device, densified, gpu};
use ndweave_array::ops::top::abs;
use ndweave_array::{Array, Axes};
use ndweave_core::{Category, DType, Result, Tuple, bail};
use ndweave_routines::api::Overlap;

use super::{ConvolveMethod, direct, spectral};
use crate::window::{Edge, MOST_CELLS, listed};

/// Transforms in `f64` round to the right integers while the operands' norms multiply to less.
const EXACT: f64 = (1u64 << 44) as f64;
/// The cost of transforms in direct products: for each element and level of one, and for starting.
const CPU_COSTS: [f64; 2] = [6.0, 5e5];
const DEVICE_COSTS: [f64; 2] = [1.0, 1e7];

/// The results along one axis: `count` of the full convolution's, from `start` on.
#[derive(Clone, Copy)]
pub struct Part {
    pub axis: usize,
    pub start: usize,
    pub count: usize,
}

impl Part {
    pub fn new(axis: usize, signal: usize, kernel: usize, mode: Overlap) -> Part {
        let (start, count) = match mode {
            Overlap::Same => ((kernel - 1) / 2, signal),
            Overlap::Valid => (signal.min(kernel) - 1, signal.abs_diff(kernel) + 1),
            _ => (0, signal + kernel - 1),
        };
        Part { axis, start, count }
    }
}

pub struct Problem {
    /// Dense, of one rank, and not empty along the axes of `parts`.
    pub signal: Array,
    pub kernel: Array,
    /// In the order of their axes.
    pub parts: Vec<Part>,
    /// The result's shape.
    pub shape: Vec<usize>,
    pub mode: Overlap,
}

impl Problem {
    pub fn new(in1: &Array, in2: &Array, mode: Overlap, axes: &Axes) -> Result<Problem> {
        common_device(&[in1, in2])?;
        let rank = in1.ndim().max(in2.ndim());
        let refuse = |rule: &str| {
            let (a, b) = (Tuple(in1.shape()), Tuple(in2.shape()));
            bail!(Value, "got shapes {a} and {b}; {rule}")
        };
        let (is_all, axes) = (*axes == (..).into(), listed(axes, rank)?);
        let first_shared = rank - in1.ndim().min(in2.ndim());
        if axes.iter().any(|&axis| axis < first_shared) {
            return refuse(if is_all {
                "without axes, their ranks must be equal"
            } else {
                "both must have all the axes"
            });
        }
        let [a, b] = [in1, in2].map(|x| [&vec![1; rank - x.ndim()], x.shape()].concat());
        let (mut parts, mut shape) = (Vec::new(), Vec::new());
        for (axis, (&a, &b)) in a.iter().zip(&b).enumerate() {
            shape.push(match axes.contains(&axis) {
                true if a == 0 || b == 0 => return refuse("neither may be empty"),
                true => parts.push_mut(Part::new(axis, a, b, mode)).count,
                false if a == b || b == 1 => a,
                false if a == 1 => b,
                false => return refuse("the axes of the batch must broadcast"),
            });
        }
        let covers = |a: &[usize], b: &[usize]| axes.iter().all(|&axis| a[axis] >= b[axis]);
        if mode == Overlap::Valid && !covers(&a, &b) && !covers(&b, &a) {
            return refuse(
                "for \"valid\", one must be at least as long as the other along every axis",
            );
        }
        let (signal, kernel) = (densified(in1)?.reshape(a)?, densified(in2)?.reshape(b)?);
        Ok(Problem { signal, kernel, parts, shape, mode })
    }

    pub fn dtype(&self) -> DType {
        self.signal.dtype().promote(self.kernel.dtype())
    }

    /// The extents of an operand along the axes of the convolution.
    pub fn extents(&self, x: &Array) -> Vec<usize> {
        self.parts.iter().map(|part| x.shape()[part.axis]).collect()
    }

    /// The number of elements in one signal or one kernel.
    pub fn span(&self, x: &Array) -> usize {
        self.extents(x).iter().product()
    }

    /// Whether transforms are faster than so many direct products for each result.
    fn favours_transforms(&self, products: usize) -> bool {
        let [each, start] =
            if gpu(self.signal.device()).is_some() { DEVICE_COSTS } else { CPU_COSTS };
        let results = self.shape.iter().map(|&extent| extent as f64).product::<f64>();
        let batch = results / self.parts.iter().map(|part| part.count as f64).product::<f64>();
        let len: f64 = spectral::least_lengths(self).map(|len| len as f64).product();
        let batches = [&self.signal, &self.kernel].map(|x| (x.size() / self.span(x)) as f64);
        let complex = if self.dtype().is_complex() { 2.0 } else { 1.0 };
        results * products as f64 * complex
            > start + each * (batches[0] + batches[1] + batch) * len * len.log2()
    }

    fn transforms_are_exact(&self) -> Result<bool> {
        if self.dtype().category() > Category::Integer || self.shape.contains(&0) {
            return Ok(true);
        } else if !self.signal.device().supports(DType::F64) {
            return Ok(false);
        }
        let norm = |x: &Array| -> Result<f64> {
            Ok(abs(x.astype(DType::F64)?)?.max(..)?.item::<f64>()? * (self.span(x) as f64).sqrt())
        };
        Ok(norm(&self.signal)? * norm(&self.kernel)? < EXACT)
    }

    pub fn solve(self, method: ConvolveMethod) -> Result<Array> {
        let is_spectral = match method {
            ConvolveMethod::Auto => {
                let products = self.span(&self.kernel).min(self.span(&self.signal));
                let is_faster = self.kernel.size() > MOST_CELLS
                    || (self.favours_transforms(products) && !self.favours_lines()?);
                is_faster && self.transforms_are_exact()?
            }
            other => other == ConvolveMethod::Fft,
        };
        if is_spectral {
            spectral::convolve(&self, self.dtype())
        } else {
            direct::convolve(self, Edge::ZEROS)
        }
    }

    /// Whether the kernel is an outer product, and its lines are faster than transforms.
    fn favours_lines(&self) -> Result<bool> {
        let could = self.dtype().is_float()
            && !self.favours_transforms(self.extents(&self.kernel).iter().sum());
        Ok(could && direct::is_separable(self)?)
    }
}
