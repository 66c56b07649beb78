//! Filters that pick one of a window's elements by their order.

use ndweave_array::Array;
use ndweave_array::extend::densified;
use ndweave_array::ops::top::negative;
use ndweave_core::{DType, Result, Scalar, bail};

use super::job::{self, Method, Rule};
use super::keys::Keys;
use super::{Edge, Pass, converted, float_between};

/// One end of the order.
#[derive(Clone, Copy, PartialEq)]
pub enum End {
    /// The minimum.
    Least,
    /// The maximum.
    Greatest,
}

fn check(x: &Array, pass: &Pass, edge: Edge) -> Result<()> {
    if pass.is_complex() || x.dtype().is_complex() || edge.is_complex() {
        bail!(Type, "got complex numbers, which have no order");
    } else if pass.size() == 0 {
        bail!(Value, "the footprint is false everywhere; it must hold an element");
    }
    Ok(())
}

fn compared(
    x: &Array,
    passes: &[Pass],
    rule: Rule,
    end: End,
    edge: Edge,
    output: DType,
) -> Result<Array> {
    let (x, value) = (densified(x)?, edge.value);
    // A constant that the input's dtype cannot hold saturates, unless the output is wider.
    let fits = Scalar::decode(x.dtype(), &value.encode(x.dtype()).0).to_f64() == value.to_f64();
    let work = if fits || output.is_complex() { x.dtype() } else { x.dtype().promote(output) };
    let value = match (value, work.integer_range()) {
        (Scalar::Int(value), Some((low, high))) => Scalar::Int(value.clamp(low, high)),
        _ if work == DType::Bool => Scalar::Bool(value.to_f64() >= 1.0),
        _ => value,
    };
    let (keys, edge) = (Some(Keys::new(work, end == End::Least)), Edge { value, ..edge });
    converted(job::run(&x, passes, Method { rule, work, keys, edge }, work)?, output)
}

/// The least or greatest element of each window, or NaN if it has one. Weights are added for the
/// greatest, and subtracted for the least.
pub fn extreme(x: &Array, pass: Pass, end: End, edge: Edge, output: DType) -> Result<Array> {
    check(x, &pass, edge)?;
    if pass.weights.iter().any(|weight| !weight.is_zero()) {
        let work = float_between(x.dtype(), output, x.device());
        let signed = |x: Array| if end == End::Least { negative(x) } else { Ok(x) };
        let value = edge.value.to_f64() * if end == End::Least { -1.0 } else { 1.0 };
        let edge = Edge { value: value.into(), ..edge };
        let method = Method { rule: Rule::GreatestSum, work, keys: None, edge };
        let x = signed(converted(densified(x)?, work)?)?;
        return converted(signed(job::run(&x, &[pass], method, work)?)?, output);
    }
    let mut lines = pass.reaches.clone();
    lines.retain(|reach| reach.extent > 1);
    lines.sort_by_key(|reach| reach.axis);
    let passes = match pass.is_whole() && !lines.is_empty() {
        true => lines
            .into_iter()
            .map(|line| Ok(Pass::new(vec![line], Vec::new())?.folded(x.shape(), edge.mode)))
            .collect::<Result<_>>()?,
        false => vec![Pass { weights: Vec::new(), ..pass }],
    };
    compared(x, &passes, Rule::Greatest, end, edge, output)
}

/// The element of each window that has `rank` others before it in rising order, with NaN last.
pub fn ranked(x: &Array, pass: Pass, rank: usize, edge: Edge, output: DType) -> Result<Array> {
    check(x, &pass, edge)?;
    assert!(rank < pass.size());
    compared(x, &[pass], Rule::Rank(rank), End::Greatest, edge, output)
}
