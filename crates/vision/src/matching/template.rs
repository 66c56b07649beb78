//! Template matching: each measure from sums over windows, or from a correlation by FFT.

use ndweave_array::extend::common_device;
use ndweave_array::ops::top::{add, clip, conj, divide, greater, maximum, multiply};
use ndweave_array::ops::top::{isnan, logical_or, sqrt, square, subtract, r#where};
use ndweave_array::{Array, Index, IntLists, Operand, Operator, Shape, choice, operator};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_fft::api::{Norm, irfftn, next_fast_len, rfftn};
use ndweave_routines::api::{PadMode, ReflectType, moveaxis, pad};

use super::Term;
use super::moments::{window_means, window_moments};
use super::windows::{Fit, compare};
use crate::input::{cast, float_for, real};

pub(crate) const OPERATORS: &[Operator] = &[MATCH_TEMPLATE];

/// About as many terms for each element of the image cost as much as a correlation by FFT.
const FFT_COST: f64 = 200.0;

choice! {
    /// How a window `w` is compared with a template `t`.
    pub enum Measure {
        /// `ncc` after each has lost its mean: the correlation coefficient.
        Zncc = "zncc",
        /// `sum(w * t) / sqrt(sum(w^2) * sum(t^2))`
        Ncc = "ncc",
        /// `sum(abs(w - t))`
        Sad = "sad",
        /// `sad` after each has lost its mean.
        Zsad = "zsad",
        /// `sad` after `t` is scaled to the mean of `w`.
        Lsad = "lsad",
        /// `sum((w - t)^2)`
        Ssd = "ssd",
        /// `ssd` after each has lost its mean.
        Zssd = "zssd",
        /// `ssd` after `t` is scaled to the mean of `w`.
        Lssd = "lssd",
        /// The number of bits in which integers differ.
        Shd = "shd",
    }
}

choice! {
    /// How the sums of products and of squares are found.
    pub enum MatchMethod {
        /// Whichever costs less.
        Auto = "auto",
        /// Term by term.
        Direct = "direct",
        /// By Fourier transforms, with errors in proportion to the whole image's values.
        Fft = "fft",
    }
}

/// Compares a template of one to three axes with each window along the last axes of `image`.
///
/// A result stands at its window's first corner. With `pad_input` it stands at the centre, and the image
/// goes on as in `pad`. `measure` is the correlation coefficient `"zncc"`, or `"ncc"` without taking
/// off the means; either is 0 where it is undefined. `"sad"` and `"ssd"` sum absolute and squared
/// differences: after `z` without the means, and after `l` with the template scaled to the window's
/// mean. `"shd"` counts the bits in which integers differ, as `int64`. `method` says whether products
/// and squares are summed directly or by FFT.
#[operator(Dense)]
pub fn match_template(
    image: &Array,
    template: &Array,
    #[default(false)] pad_input: bool,
    #[default("constant")] mode: PadMode,
    #[default(0)] constant_values: impl Into<Scalar>,
    #[default("zncc")] measure: Measure,
    #[default("auto")] method: MatchMethod,
) -> Result<Array> {
    common_device(&[image, template])?;
    let (rank, mut image, mut template) = (template.ndim(), real(image)?, real(template)?);
    let fits = |(own, outer): (&usize, &usize)| (1..=*outer).contains(own);
    if !(1..=image.ndim().min(3)).contains(&rank)
        || !template.shape().iter().rev().zip(image.shape().iter().rev()).all(fits)
    {
        let (outer, own) = (Tuple(image.shape()), Tuple(template.shape()));
        bail!(
            Value,
            "got shapes {outer} and {own}; the template must have one to three axes, fit within the image and not be empty"
        );
    }
    let (own, lead) = (image.dtype(), image.ndim() - rank);
    let dtype = match (measure, own.size()) {
        (Measure::Shd, _) if own.is_float() || own != template.dtype() => {
            bail!(
                Type,
                "got {own} and {}; shd needs booleans or integers of one dtype",
                template.dtype()
            )
        }
        (Measure::Shd, size) => {
            [DType::U8, DType::U16, DType::U32, DType::U64][size.ilog2() as usize]
        }
        _ => float_for(&image),
    };
    if pad_input {
        let mut widths = vec![vec![0, 0]; lead];
        widths
            .extend(template.shape().iter().map(|&len| vec![len as i64 / 2, (len as i64 - 1) / 2]));
        let constant = (mode == PadMode::Constant).then_some(Operand::Scalar(constant_values));
        let inner = if dtype.is_float() { cast(&image, dtype)? } else { image };
        image =
            pad(&inner, IntLists::Lists(widths), mode, constant, None, None, ReflectType::Even)?;
    }
    (image, template) = (cast(&image, dtype)?, cast(&template, dtype)?);
    // Neighbours along the last axis are worked on together, so it must not be one of colours.
    let spare = |axis: &usize| (image.shape()[lead + axis] - template.shape()[*axis]).min(32);
    let longest = (0..rank).max_by_key(spare).unwrap_or(0) as i64 - rank as i64;
    let (image, template) = (moveaxis(&image, longest, -1)?, moveaxis(&template, longest, -1)?);
    moveaxis(&matched(&image, &template, measure, method)?, -1, longest)
}

fn matched(
    image: &Array,
    template: &Array,
    measure: Measure,
    method: MatchMethod,
) -> Result<Array> {
    use Measure::*;
    if measure == Shd {
        let (image, template) = (cast(image, DType::U64)?, cast(template, DType::U64)?);
        return cast(&compare(&image, &template, Term::Bits, Fit::None)?, DType::I64);
    }
    let is_sad = matches!(measure, Sad | Zsad | Lsad);
    let extents = image.shape().iter().rev().zip(template.shape().iter().rev());
    let terms: f64 =
        extents.map(|(&all, &own)| ((all - own + 1) * own) as f64 / all as f64).product();
    let wants_fft = method == MatchMethod::Fft || method == MatchMethod::Auto && terms > FFT_COST;
    if matches!(measure, Ncc | Zncc) || wants_fft && !is_sad {
        // A transform would spread one NaN over the whole result.
        let level = mean_of(image)?;
        let by_fft = wants_fft && level.is_finite();
        if by_fft || matches!(measure, Ncc | Zncc) {
            let level = if level.is_finite() { level } else { 0.0 };
            return cast(&from_moments(image, template, measure, level, by_fft)?, image.dtype());
        }
    }
    let term = if is_sad { Term::Absolute } else { Term::Square };
    if matches!(measure, Sad | Ssd) {
        return compare(image, template, term, Fit::None);
    }
    let (means, own) = (window_means(image, template.shape())?, mean_of(template)?);
    match measure {
        Zsad | Zssd => compare(image, &subtract(template, own)?, term, Fit::Offset(&means)),
        _ => compare(image, template, term, Fit::Gain(&divide(means, own)?)),
    }
}

fn mean_of(x: &Array) -> Result<f64> {
    cast(x, x.device().widest_float())?.mean(..)?.item()
}

/// The sum of the products with each window.
fn correlated_by_fft(image: &Array, template: &Array) -> Result<Array> {
    let (rank, lead) = (template.ndim() as i64, image.ndim() - template.ndim());
    let lengths = image.shape()[lead..].iter().map(|&len| Ok(next_fast_len(len, true)? as i64));
    let (lengths, axes) = (lengths.collect::<Result<Vec<_>>>()?, (-rank..0).collect::<Vec<_>>());
    let spectrum = |x: &Array| rfftn(x, Shape::from(lengths.clone()), axes.clone(), Norm::Backward);
    let product = multiply(spectrum(image)?, conj(spectrum(template)?)?)?;
    let mut valid = vec![Index::Ellipsis];
    valid.extend(
        image.shape()[lead..]
            .iter()
            .zip(template.shape())
            .map(|(all, own)| Index::from(..all - own + 1)),
    );
    irfftn(&product, Shape::from(lengths), axes.clone(), Norm::Backward)?.slice(&valid)
}

/// A measure of products or squares, from each window's mean, variance and covariance with the
/// template. Those are taken around the image's `level`, and all but the last in the widest float.
fn from_moments(
    image: &Array,
    template: &Array,
    measure: Measure,
    level: f64,
    by_fft: bool,
) -> Result<Array> {
    let (dtype, wide, count) =
        (image.dtype(), image.device().widest_float(), template.size() as f64);
    let own_mean = mean_of(template)?;
    let own = subtract(cast(template, wide)?, own_mean)?;
    let own_variance = mean_of(&square(&own)?)?;
    let (narrow, own) = (subtract(image, level)?, cast(&own, dtype)?);
    let products = match by_fft && image.size() > 0 {
        true => correlated_by_fft(&narrow, &own)?,
        false => compare(&narrow, &own, Term::Product, Fit::None)?,
    };
    let [means, squares] = window_moments(image, template.shape(), level)?;
    let covariance = multiply(cast(&products, wide)?, 1.0 / count)?;
    let (variance, mean) = (subtract(&squares, square(&means)?)?, add(&means, level)?);
    let epsilon = if wide == DType::F64 { f64::EPSILON } else { f64::from(f32::EPSILON) };
    let noise = epsilon * (4 + template.shape().iter().sum::<usize>()) as f64;
    let own_square = own_variance + own_mean * own_mean;
    let normalised = |product: Array, power: Array, own_power: f64| {
        let own_power =
            if own_power <= noise * noise * own_square { f64::INFINITY } else { own_power };
        let quotient = divide(product, sqrt(multiply(&power, own_power)?)?)?;
        let is_defined = logical_or(greater(&power, multiply(&squares, noise)?)?, isnan(&power)?)?;
        r#where(&is_defined, clip(&quotient, Some((-1.0).into()), Some(1.0.into()))?, 0.0)
    };
    let mean_square = match measure {
        Measure::Zncc => return normalised(covariance, variance, own_variance),
        Measure::Ncc => {
            let product = add(covariance, multiply(&mean, own_mean)?)?;
            return normalised(product, add(variance, square(&mean)?)?, own_square);
        }
        Measure::Lssd => {
            let gain = divide(mean, own_mean)?;
            let rest = subtract(multiply(&gain, own_variance)?, multiply(covariance, 2.0)?)?;
            add(variance, multiply(gain, rest)?)?
        }
        _ => {
            let apart = add(subtract(variance, multiply(covariance, 2.0)?)?, own_variance)?;
            if measure == Measure::Zssd {
                apart
            } else {
                add(apart, square(subtract(mean, own_mean)?)?)?
            }
        }
    };
    multiply(maximum(mean_square, 0.0)?, count)
}
