//! Histograms, and bars of given heights.

use ndweave_array::{Array, Operator, SType, operator};
use ndweave_core::{Category, DType, Result, Tuple, bail};

use super::check_limits;
use crate::color;
use crate::fetch::{on_host, reals, require_real, slabs};
use crate::figure::{Figure, Layer, Marks};
use crate::ticks::{Scale, Span};

pub const OPERATORS: &[Operator] = &[HIST, BARS];

const MOST_BINS: usize = 1 << 20;

fn figure(scale: Scale, heights: Vec<f64>, texts: [Option<&str>; 3]) -> Result<Figure> {
    let [label, color, title] = texts;
    let count = heights.len().max(1);
    let edges = (0..=count).map(|at| scale.value(at as f64 / count as f64)).collect();
    let (color, label) = (color::parse(color)?, label.map(str::to_owned));
    Ok(Figure::new(vec![Layer { marks: Marks::Bars { edges, heights }, color, label }], title))
}

/// A histogram of the finite elements, in `bins` equal bins from `low` to `high`.
///
/// Without limits the bins cover the values, and those of integers hold equally many whole numbers,
/// so there may be fewer. The zeros that a sparse array does not store count too.
#[operator(Dense)]
pub fn hist(
    x: &Array,
    #[default(50)] bins: usize,
    low: impl Into<Option<f64>>,
    high: impl Into<Option<f64>>,
    label: Option<&str>,
    color: Option<&str>,
    title: Option<&str>,
) -> Result<Figure> {
    require_real(x)?;
    let limits = check_limits([low, high])?;
    if !(1..=MOST_BINS).contains(&bins) {
        bail!(Value, "got {bins} bins; there must be from 1 to {MOST_BINS}");
    }
    let stored = if x.stype() == SType::Dense { x.alias(true) } else { x.data()? };
    let absent = x.shape().iter().map(|&n| n as f64).product::<f64>() - stored.size() as f64;
    let each = |visit: &mut dyn FnMut(&[f64], f64)| {
        if absent > 0.0 {
            visit(&[0.0], absent);
        }
        slabs(&stored, &mut |slab| on_host(slab, DType::F64).map(|held| visit(held.host(), 1.0)))
    };
    let (mut span, mut bins) = (Span::NONE, bins);
    each(&mut |values, _| span = span.with(Span::of(values)))?;
    if x.dtype().category() <= Category::Integer && limits == [None; 2] && span.0 <= span.1 {
        let count = span.1 - span.0 + 1.0;
        let width = (count / bins as f64).ceil();
        bins = (count / width).ceil() as usize;
        span = Span(span.0 - 0.5, span.0 - 0.5 + width * bins as f64);
    }
    let (scale, mut counts) = (Scale::fitted(span, limits, false, 0.0), vec![0.0; bins]);
    each(&mut |values, weight| {
        let places = values.iter().map(|&value| scale.place(value));
        for place in places.filter(|place| (0.0..=1.0).contains(place)) {
            counts[((place * bins as f64) as usize).min(bins - 1)] += weight;
        }
    })?;
    figure(scale, counts, [label, color, title])
}

/// Bars of these heights, side by side from `low` to `high`. By default bar `i` stands at `i`.
#[operator(Dense)]
pub fn bars(
    heights: &Array,
    low: impl Into<Option<f64>>,
    high: impl Into<Option<f64>>,
    label: Option<&str>,
    color: Option<&str>,
    title: Option<&str>,
) -> Result<Figure> {
    let &[count] = heights.shape() else {
        bail!(Value, "got shape {}; the heights must be a vector", Tuple(heights.shape()));
    };
    let scale =
        Scale::fitted(Span(-0.5, count as f64 - 0.5), check_limits([low, high])?, false, 0.0);
    figure(scale, reals(heights)?, [label, color, title])
}
