//! Filters that a difference equation gives: `lfilter`.
//!
//! With feedback, each line is a chain of steps, and lines run side by side. Without it, every
//! sample of the result is a sum of its own.

mod device;
mod host;

use ndweave_array::extend::{Elements, computed, densified, gpu, kernel, resolve_axis, result};
use ndweave_array::ops::top::{broadcast_to, concat, divide, equal, zeros};
use ndweave_array::table::Requested;
use ndweave_array::{Array, Index, Operator, operator, s};
use ndweave_core::{Result, Tuple, bail, broadcast_shapes, element_count};
use ndweave_gpu::runtime::Style;
use ndweave_routines::api::{atleast_1d, moveaxis};

use crate::number::{cast, inexact_dtype};

pub(crate) const OPERATORS: &[Operator] = &[LFILTER];

/// A kernel's input, all of one dtype. There is at least one line, with at least one sample.
struct Lines {
    /// Of shape `(count / inner, len, inner)`. Without feedback, `inner` is 1.
    x: Elements,
    count: usize,
    len: usize,
    inner: usize,
    /// The length of a line's state, which is one less than that of a set of coefficients.
    order: usize,
    /// The distance between the sets of two lines: 0 if they share one.
    set_step: usize,
    /// Both are divided by the first of `a`.
    b: Elements,
    a: Option<Elements>,
    /// Of shape `(count, order)`.
    state: Option<Elements>,
}

/// The extents before the last, and the last.
fn split_last(x: &Array) -> (&[usize], usize) {
    let (&last, outer) = x.shape().split_last().expect("it has an axis");
    (outer, last)
}

fn ending(outer: &[usize], last: usize) -> Vec<usize> {
    [outer, &[last]].concat()
}

/// `b` and `a` over the first of `a`, with zeros that make them `taps` long.
fn normalised(b: &Array, a: &Array, taps: usize) -> Result<[Array; 2]> {
    let first = a.slice(s![Index::Ellipsis, ..1])?;
    if equal(&first, 0)?.any(..)?.item()? {
        bail!(Value, "the first coefficient of a must not be zero");
    }
    let [b, a] = [b, a].map(|own| {
        let own = divide(own, &first)?;
        match split_last(&own) {
            (_, len) if len == taps => Ok(own),
            (outer, len) => {
                concat(&[&own, &zeros(ending(outer, taps - len), own.dtype(), own.device())?], -1)
            }
        }
    });
    Ok([b?, a?])
}

/// The filtered lines and their last states. The samples lie along the last axis of all, and those
/// before it broadcast to `batch`. The kernel sees that axis at `place`.
fn filtered(
    [b, a, x]: [&Array; 3],
    state: Option<&Array>,
    batch: &[usize],
    place: usize,
) -> Result<[Array; 2]> {
    let (device, len, has_feedback) = (x.device(), split_last(x).1, split_last(a).1 > 1);
    let taps = split_last(b).1.max(split_last(a).1);
    let (shape, state_shape) = (ending(batch, len), ending(batch, taps - 1));
    let [b, a] = normalised(b, a, taps)?;
    let state = state.map(|state| broadcast_to(state, &state_shape[..])).transpose()?;
    element_count(&state_shape)?;
    if element_count(&shape)? == 0 {
        let rest = || zeros(&state_shape[..], x.dtype(), device);
        return Ok([zeros(shape, x.dtype(), device)?, state.map_or_else(rest, |own| own.copy())?]);
    }
    let place = match gpu(device).map(|gpu| gpu.properties().style) {
        _ if !has_feedback => batch.len(),
        Some(Style::Gpu) => 0,
        Some(Style::Cpu) => batch.len(),
        None => place,
    };
    let is_shared = b.size() == taps && a.size() == taps;
    let sets = |own: &Array| match is_shared {
        true => Elements::packed(own),
        false => Elements::packed(&broadcast_to(own, ending(batch, taps))?),
    };
    let lines = Lines {
        x: Elements::packed(&moveaxis(&broadcast_to(x, shape)?, -1, place)?)?,
        count: batch.iter().product(),
        len,
        inner: batch[place..].iter().product(),
        order: taps - 1,
        set_step: if is_shared { 0 } else { taps },
        b: sets(&b)?,
        a: has_feedback.then(|| sets(&a)).transpose()?,
        state: state.as_ref().map(Elements::packed).transpose()?,
    };
    let [y, last] = kernel((lines.count * len).saturating_mul(taps), || match gpu(device) {
        Some(gpu) => device::filter(gpu, &lines),
        None => host::filter(&lines),
    })?;
    let y = moveaxis(&result(y, device, lines.x.shape()), place, -1)?;
    Ok([y, result(last, device, &state_shape)])
}

/// Filters `x` along `axis`, so that `sum(a[k] * y[n - k]) = sum(b[k] * x[n - k])`.
///
/// The coefficients lie along the last axes of `b` and `a`. Any axes before those broadcast with the
/// other axes of `x`, which gives each line a filter of its own. Integers give `float64`.
///
/// `zi` is the first state of the transposed direct form II, and by default zero. It broadcasts to
/// the result's shape with `max(len(a), len(b)) - 1` along `axis`. With it, the last state is a
/// second result.
#[operator(Dense)]
pub fn lfilter(
    b: &Array,
    a: &Array,
    x: &Array,
    #[default(-1)] axis: i64,
    zi: Option<&Array>,
) -> Result<Requested> {
    let dtype = inexact_dtype(&[b, a, x].into_iter().chain(zi).collect::<Vec<_>>())?;
    let working = |own: &Array| cast(&densified(own)?, computed(dtype));
    let from_end = resolve_axis(axis, x.ndim())? as i64 - x.ndim() as i64;
    let (b, a) = (atleast_1d(&working(b)?)?, atleast_1d(&working(a)?)?);
    let lines = moveaxis(&working(x)?, from_end, -1)?;
    let [(b_sets, b_len), (a_sets, a_len), (others, _)] = [&b, &a, &lines].map(split_last);
    let shapes = || format!("b of shape {} and a of shape {}", Tuple(b.shape()), Tuple(a.shape()));
    if b_len == 0 || a_len == 0 {
        bail!(Value, "got {}; each needs a coefficient", shapes());
    }
    let Ok(batch) = broadcast_shapes(b_sets, a_sets).and_then(|own| broadcast_shapes(&own, others))
    else {
        bail!(Value, "got {}; their leading axes must broadcast with {}", shapes(), Tuple(others));
    };
    let place = (batch.len() as i64 + 1 + from_end) as usize;
    let state = zi.map(|zi| {
        let mut shape = batch.to_vec();
        shape.insert(place, b_len.max(a_len) - 1);
        if zi.ndim() < x.ndim()
            || !broadcast_shapes(zi.shape(), &shape).is_ok_and(|own| *own == *shape)
        {
            let (got, wanted) = (Tuple(zi.shape()), Tuple(&shape));
            bail!(
                Value,
                "got zi of shape {got}; it needs shape {wanted}, or 1 in place of an extent"
            );
        }
        moveaxis(&working(zi)?, from_end, -1)
    });
    let results = filtered([&b, &a, &lines], state.transpose()?.as_ref(), &batch, place)?;
    let [y, last] = results.map(|own| cast(&moveaxis(&own, -1, from_end)?, dtype));
    Ok(Requested { result: y?, others: if zi.is_some() { vec![last?] } else { Vec::new() } })
}
