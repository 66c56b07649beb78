//! The edges of a histogram's bins: checked if they are given, and otherwise made as NumPy makes them.

use ndweave_array::extend::{common_device, computed, densified, from_bytes};
use ndweave_array::ops::top::{astype, greater_equal, less_equal, logical_and};
use ndweave_array::table::{FromValue, mismatch};
use ndweave_array::{Array, Device, Kind, Value, s};
use ndweave_core::{DType, Result, Scalar, Tuple, bail, element_count};
use ndweave_cpu_host::Pooled;

use crate::binning::{Binning, EqualBins};
use crate::rules::BinRule;

/// The most bins, whose numbers and one more fit an `i32`.
const MOST_BINS: i128 = i32::MAX as i128 - 1;

/// A lower and an upper bound. Calls by name give it as an array of two numbers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval(pub f64, pub f64);

impl FromValue<'_> for Interval {
    const KIND: Kind = Kind::Array;

    fn from_value(value: &Value) -> Result<Interval> {
        let Value::Array(pair) = value else { return Err(mismatch(Self::KIND, value)) };
        if pair.shape() != [2] || pair.dtype().is_complex() {
            let (dtype, shape) = (pair.dtype(), Tuple(pair.shape()));
            bail!(Value, "expected two real numbers, got {dtype} of shape {shape}");
        }
        let ends = astype(pair, DType::F64, false, Device::CPU)?.to_vec::<f64>()?;
        Ok(Interval(ends[0], ends[1]))
    }
}

fn rounded(x: f64, to: DType) -> f64 {
    Scalar::decode(to, &Scalar::Float(x).encode(to).0).to_f64()
}

/// How many bins fill `length`, of the width that a rule finds for the values within `range`.
fn count_by(rule: BinRule, values: &Array, range: Option<Interval>, length: f64) -> Result<i64> {
    let mut inside = densified(values)?;
    if let Some(Interval(low, high)) = range {
        let mask = logical_and(greater_equal(&inside, low)?, less_equal(&inside, high)?)?;
        inside = inside.slice(s![mask])?;
    }
    if inside.size() == 0 {
        return Ok(1);
    }
    let span = inside.max(..)?.item::<f64>()? - inside.min(..)?.item::<f64>()?;
    let (span, least) = match values.dtype() {
        own if own.is_float() => (rounded(span, own), 0.0),
        _ => (span, 1.0),
    };
    let width = rule.width(&inside, span)?;
    Ok(if width > 0.0 { (length / width.max(least)).ceil() as i64 } else { 1 })
}

/// At least one edge. None is NaN, or less than the one before.
pub(crate) struct Edges {
    /// As the caller gets them.
    pub shown: Array,
    /// The dtype in which values are compared with them: `f32`, `f64`, `i64` or `u64`.
    pub compared: DType,
    /// If the bins are equal, how many of them make a unit.
    pub scale: Option<f64>,
}

impl Edges {
    /// The edges that `histogram`'s arguments ask for, for a vector of real values.
    pub fn new(values: &Array, bins: &Binning, range: Option<Interval>) -> Result<Edges> {
        match bins {
            Binning::Edges(edges) if edges.ndim() > 0 => Edges::given(values, edges),
            Binning::Edges(count) => {
                Edges::equal(values, EqualBins::counted(count.to_scalar()?)?, range)
            }
            Binning::Equal(bins) => Edges::equal(values, *bins, range),
        }
    }

    /// The number of bins.
    pub fn bins(&self) -> usize {
        self.shown.size() - 1
    }

    fn given(values: &Array, edges: &Array) -> Result<Edges> {
        let device = common_device(&[values, edges])?;
        if edges.dtype().is_complex() {
            bail!(Type, "got edges of {}; they must be real", edges.dtype());
        } else if edges.ndim() != 1 || !(1..=MOST_BINS + 1).contains(&(edges.size() as i128)) {
            let shape = Tuple(edges.shape());
            bail!(Value, "got edges of shape {shape}; they must be a vector that is not empty");
        }
        let shown = densified(edges)?;
        if !greater_equal(shown.slice(s![1..])?, shown.slice(s![..-1])?)?.all(..)?.item::<bool>()? {
            bail!(Value, "the edges must never fall, and none may be NaN");
        }
        let compared = match computed(values.dtype().promote(shown.dtype())) {
            DType::F64 => device.widest_float(),
            exact @ (DType::F32 | DType::U64) => exact,
            _ => DType::I64,
        };
        Ok(Edges { shown, compared, scale: None })
    }

    fn equal(values: &Array, bins: EqualBins, range: Option<Interval>) -> Result<Edges> {
        let (own, device) = (values.dtype(), values.device());
        let dtype = if own.is_float() { own } else { device.widest_float() };
        // Bounds that come from the values are worked on in the values' precision.
        let (Interval(low, high), precision) = match range {
            Some(range) => (range, DType::F64),
            None if values.size() == 0 => (Interval(0.0, 1.0), DType::F64),
            None => {
                let (low, high) = (values.min(..)?, values.max(..)?);
                (Interval(low.item()?, high.item()?), dtype)
            }
        };
        if !(low.is_finite() && high.is_finite() && low <= high) {
            bail!(Value, "got the range {low} to {high}; it must be finite, and not fall");
        }
        let round = |x: f64| rounded(x, precision);
        let margin = if low == high { 0.5 } else { 0.0 };
        let (low, high) = (round(low - margin), round(high + margin));
        let count = match bins {
            EqualBins::Count(count) => count,
            EqualBins::Rule(rule) => count_by(rule, values, range, round(high - low))?,
        };
        if !(1..=MOST_BINS).contains(&count.into()) {
            bail!(Value, "got {count} bins; there must be from 1 to {MOST_BINS}");
        }
        let count = count as usize;
        let step = round(round(high - low) / round(count as f64));
        let mut bytes = Pooled::<u8>::new(element_count(&[count + 1])? * dtype.size())?;
        let mut before = f64::NEG_INFINITY;
        for (at, slot) in bytes.chunks_exact_mut(dtype.size()).enumerate() {
            let edge = if at == count { high } else { round(round(round(at as f64) * step) + low) };
            let edge = rounded(edge, dtype);
            if !(edge > before && edge.is_finite()) {
                bail!(Value, "{dtype} cannot cut the range {low} to {high} into {count} bins");
            }
            slot.copy_from_slice(&Scalar::Float(edge).encode(dtype).0[..slot.len()]);
            before = edge;
        }
        let shown = from_bytes(&bytes, dtype, &[count + 1], device)?;
        Ok(Edges { shown, compared: computed(dtype), scale: Some(count as f64 / (high - low)) })
    }
}
