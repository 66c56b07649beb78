//! Filters that sum a window's products with weights.

use ndweave_array::Array;
use ndweave_array::extend::densified;
use ndweave_array::ops::top::{add, greater, imag, multiply, real, subtract};
use ndweave_core::{Category, Complex64, DType, Result, Scalar, bail};

use super::job::{self, Method, Rule};
use super::{Edge, Pass, converted, float_between};

/// The number as an integer, if it is one that `f64` or `i128` holds exactly.
fn whole(number: Scalar) -> Option<Scalar> {
    match number {
        Scalar::Int(_) | Scalar::Bool(_) => Some(number),
        Scalar::Float(x) if x.fract() == 0.0 && x.abs() <= 2f64.powi(53) => {
            Some(Scalar::Int(x as i128))
        }
        _ => None,
    }
}

fn with_weights(pass: &Pass, change: impl Fn(Scalar) -> Option<Scalar>) -> Option<Pass> {
    let weights = pass.weights.iter().copied().map(change).collect::<Option<_>>()?;
    Some(Pass { reaches: pass.reaches.clone(), cells: pass.cells.clone(), weights })
}

/// A line along each axis, if their outer product is a box's weights to within the rounding of a
/// sum in `work`, and if they are less work.
pub fn separated(pass: &Pass, work: DType) -> Option<Vec<Pass>> {
    let lines_cost: usize = pass.reaches.iter().map(|reach| reach.extent + 2).sum();
    let is_real = work.is_float() && !pass.is_complex();
    if !(is_real && pass.is_whole() && pass.sets() == 1 && lines_cost < pass.size()) {
        return None;
    }
    let weights: Vec<f64> = pass.weights.iter().map(|weight| weight.to_f64()).collect();
    let pivot =
        (0..weights.len()).max_by(|&a, &b| weights[a].abs().total_cmp(&weights[b].abs()))?;
    let (mut lines, mut product, mut step) = (Vec::new(), vec![1.0], weights.len());
    for &reach in &pass.reaches {
        step /= reach.extent;
        let first = pivot - pivot / step % reach.extent * step;
        let scale = if lines.is_empty() { 1.0 } else { weights[pivot] };
        let line: Vec<_> = (0..reach.extent).map(|at| weights[first + at * step] / scale).collect();
        product = product.iter().flat_map(|a| line.iter().map(move |b| a * b)).collect();
        lines.push(Pass::new(vec![reach], line.into_iter().map(Scalar::Float).collect()).ok()?);
    }
    let error: f64 = weights.iter().zip(product).map(|(a, b)| (a - b).abs()).sum();
    let total: f64 = weights.iter().map(|weight| weight.abs()).sum();
    let epsilon = if work == DType::F64 { f64::EPSILON } else { f32::EPSILON.into() };
    (total.is_finite() && error <= 2.0 * epsilon * total).then_some(lines)
}

fn summed(
    x: &Array,
    mut passes: Vec<Pass>,
    edge: Edge,
    work: DType,
    output: DType,
) -> Result<Array> {
    // As in SciPy, whole weights make a bool true unless their sum is zero.
    let rounds_to_bool = output == DType::Bool
        && passes.iter().flat_map(|pass| &pass.weights).any(|&weight| whole(weight).is_none());
    if work.is_float() {
        passes = passes.into_iter().map(|pass| pass.folded(x.shape(), edge.mode)).collect();
    }
    // Each pass puts the constant round its own input, so with another than zero their order counts.
    if edge.value.is_zero() {
        if let [only] = &passes[..]
            && let Some(lines) = separated(only, work)
        {
            passes = lines;
        }
        passes.sort_by_key(|pass| pass.reaches.first().map(|reach| reach.axis));
    }
    let sums = job::run(x, &passes, Method { rule: Rule::Sum, work, keys: None, edge }, output)?;
    if rounds_to_bool { greater(sums, 0.5) } else { converted(sums, output) }
}

/// Sums modulo the range of the output, if the weights and the constant are whole numbers.
fn exact(x: &Array, passes: &[Pass], edge: Edge, output: DType) -> Option<Result<Array>> {
    let edge = Edge { value: whole(edge.value)?, ..edge };
    let passes = passes.iter().map(|pass| with_weights(pass, whole)).collect::<Option<_>>()?;
    let work = match output.size() {
        _ if output == DType::Bool => DType::I64,
        1 | 2 => DType::I16,
        4 => DType::I32,
        _ => DType::I64,
    };
    Some(summed(x, passes, edge, work, output))
}

/// Each pass in turn, as two or four real ones.
fn complex(x: &Array, passes: &[Pass], edge: Edge, work: DType) -> Result<Array> {
    let (x, value) = (densified(x)?, edge.value.to_complex());
    let edges = [value.re, value.im].map(|part| Edge { value: part.into(), ..edge });
    let mut parts = [real(&x)?, imag(&x)?];
    for pass in passes {
        let by = |part: fn(Complex64) -> f64| -> Result<[Array; 2]> {
            let pass = with_weights(pass, |weight| Some(part(weight.to_complex()).into()));
            let of = |at: usize| {
                summed(&parts[at], pass.iter().cloned().collect(), edges[at], work, work)
            };
            Ok([of(0)?, of(1)?])
        };
        let [re, im] = by(|weight| weight.re)?;
        parts = if pass.weights.iter().all(|weight| weight.to_complex().im == 0.0) {
            [re, im]
        } else {
            let [from_re, from_im] = by(|weight| weight.im)?;
            [subtract(re, from_im)?, add(im, from_re)?]
        };
    }
    add(&parts[0], multiply(&parts[1], Complex64::I)?)
}

/// Correlates with each pass's weights in turn. The result is rounded to `output` only once.
pub fn correlate(x: &Array, passes: Vec<Pass>, edge: Edge, output: DType) -> Result<Array> {
    let is_integral = |dtype: DType| dtype.category() <= Category::Integer;
    let work = float_between(x.dtype(), output, x.device());
    if passes.iter().any(Pass::is_complex) || x.dtype().is_complex() || edge.is_complex() {
        if !output.is_complex() {
            bail!(Type, "got an output of {output}; complex numbers need a complex one");
        }
        converted(complex(x, &passes, edge, work)?, output)
    } else if passes.is_empty() {
        converted(densified(x)?.copy()?, output)
    } else if is_integral(x.dtype())
        && is_integral(output)
        && let Some(sums) = exact(x, &passes, edge, output)
    {
        sums
    } else {
        summed(&densified(x)?, passes, edge, work, output)
    }
}
