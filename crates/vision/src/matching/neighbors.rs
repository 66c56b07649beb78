//! Finds the nearest rows of one matrix for those of another, by comparing all pairs.

use ndweave_array::extend::{common_device, gpu};
use ndweave_array::ops::top::{divide, equal, flatnonzero, less, mean, multiply, pow, sqrt};
use ndweave_array::ops::top::{logical_and, square, stack, subtract, sum, r#where, zeros};
use ndweave_array::{Array, Operator, choice, operator, results, s};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_order::api::top_k;

use super::Term;
use super::distances::{Panels, packed_words};
use crate::batch::joined;
use crate::input::{at_least, cast, float_for, positive, real, within};

pub(crate) const OPERATORS: &[Operator] = &[NEAREST_NEIGHBORS, MATCH_DESCRIPTORS];

choice! {
    /// A distance between vectors. All but `bits` are as in `scipy.spatial.distance`.
    pub enum Metric {
        /// The root of the sum of squared differences.
        Euclidean = "euclidean",
        /// The sum of squared differences.
        SqEuclidean = "sqeuclidean",
        /// The sum of absolute differences.
        CityBlock = "cityblock",
        /// The greatest absolute difference.
        Chebyshev = "chebyshev",
        /// The `p`-norm of the difference.
        Minkowski = "minkowski",
        /// 1 less the cosine of the angle.
        Cosine = "cosine",
        /// 1 less the correlation coefficient.
        Correlation = "correlation",
        /// The share of the elements that differ.
        Hamming = "hamming",
        /// The number of bits in which booleans or integers differ.
        Bits = "bits",
    }
}

results! {
    /// The nearest rows, with a row for each query.
    pub struct Neighbors {
        /// Their distances, which never fall along a row.
        distances,
        /// Their `int64` positions.
        indices,
    }
}

/// For each row of `query`, the `k` nearest rows of `train`. Of equally near ones the first comes first.
///
/// `metric` is by default `"hamming"` for booleans and `"euclidean"` otherwise. `"bits"` counts the bits
/// in which packed integers differ, as `int64`, and the rest are SciPy's, with `p` for `"minkowski"`.
/// Those are `float32` for bytes and for floats of up to 32 bits, and otherwise `float64`.
#[operator(Dense)]
pub fn nearest_neighbors(
    query: &Array,
    train: &Array,
    #[default(1)] k: i64,
    metric: impl Into<Option<Metric>>,
    #[default(2.0)] p: f64,
) -> Result<Neighbors> {
    let ([query, train], space) = Space::of(query, train, metric, p)?;
    space.nearest(&query, &train, within("k", k, 0..=train.shape()[0] as i64)? as usize)
}

/// Pairs each row of `descriptors1` with the nearest of `descriptors2`, as rows of two `int64` positions.
///
/// `metric` and `p` are as in `nearest_neighbors`. A pair must be nearer than `max_distance`, and with a
/// `max_ratio` below 1, nearer than that share of the second nearest's distance. With `cross_check`,
/// each must be the other's nearest.
#[operator(Dense)]
pub fn match_descriptors(
    descriptors1: &Array,
    descriptors2: &Array,
    metric: impl Into<Option<Metric>>,
    #[default(2.0)] p: f64,
    #[default(f64::INFINITY)] max_distance: f64,
    #[default(true)] cross_check: bool,
    #[default(1.0)] max_ratio: f64,
) -> Result<Array> {
    let ([first, second], space) = Space::of(descriptors1, descriptors2, metric, p)?;
    at_least("max_distance", max_distance, 0.0)?;
    let has_ratio = at_least("max_ratio", max_ratio, 0.0)? < 1.0 && second.shape()[0] > 1;
    if first.size() == 0 || second.size() == 0 {
        return zeros([0, 2], DType::I64, first.device());
    }
    let found = space.nearest(&first, &second, 1 + usize::from(has_ratio))?;
    let distances = cast(&found.distances, first.device().widest_float())?;
    let best = distances.slice(s![.., 0])?;
    let mut is_kept = less(&best, max_distance)?;
    if has_ratio {
        // As in scikit-image, two that both match exactly are no reason to refuse the first.
        let next = distances.slice(s![.., 1])?;
        let next = r#where(&equal(&next, 0.0)?, f64::EPSILON, &next)?;
        is_kept = logical_and(is_kept, less(divide(best, next)?, max_ratio)?)?;
    }
    let own = flatnonzero(&is_kept)?;
    let other = found.indices.slice(s![.., 0])?.take(&own, 0)?;
    let pairs = stack(&[&own, &other], 1)?;
    if !cross_check {
        return Ok(pairs);
    }
    let back = space.nearest(&second.take(&other, 0)?, &first, 1)?.indices;
    pairs.take(&flatnonzero(&equal(back.slice(s![.., 0])?, own)?)?, 0)
}

/// A metric on vectors of some length.
struct Space {
    metric: Metric,
    term: Term,
    p: f64,
    len: usize,
}

impl Space {
    /// The two matrices in the form in which their rows are compared, and how that is done.
    fn of(a: &Array, b: &Array, metric: Option<Metric>, p: f64) -> Result<([Array; 2], Space)> {
        let device = common_device(&[a, b])?;
        let (a, b) = (real(a)?, real(b)?);
        if a.ndim() != 2 || b.ndim() != 2 || a.shape()[1] != b.shape()[1] || a.shape()[1] == 0 {
            let (a, b) = (Tuple(a.shape()), Tuple(b.shape()));
            bail!(
                Value,
                "got shapes {a} and {b}; they must be matrices with rows of one length, above 0"
            );
        }
        let (dtype, len) = (a.dtype().promote(b.dtype()), a.shape()[1]);
        let usual = if dtype == DType::Bool { Metric::Hamming } else { Metric::Euclidean };
        let (metric, term) = match metric.unwrap_or(usual) {
            Metric::Bits if dtype.is_float() || a.dtype() != b.dtype() => {
                bail!(
                    Type,
                    "got {} and {}; bits need booleans or integers of one dtype",
                    a.dtype(),
                    b.dtype()
                )
            }
            Metric::Bits => (Metric::Bits, Term::Bits),
            Metric::Hamming if dtype == DType::Bool => (Metric::Hamming, Term::Bits),
            Metric::Hamming => (Metric::Hamming, Term::Unequal),
            Metric::Minkowski if p == 2.0 => (Metric::Euclidean, Term::Square),
            Metric::Minkowski if p == 1.0 => (Metric::CityBlock, Term::Absolute),
            Metric::Minkowski if p == f64::INFINITY => (Metric::Chebyshev, Term::Greatest),
            Metric::Minkowski => positive("p", p).map(|_| (Metric::Minkowski, Term::Power))?,
            Metric::CityBlock => (Metric::CityBlock, Term::Absolute),
            Metric::Chebyshev => (Metric::Chebyshev, Term::Greatest),
            other => (other, Term::Square),
        };
        let is_short =
            dtype.size() == 1 && dtype != DType::Bool || dtype.is_float() && dtype != DType::F64;
        let float = if is_short { DType::F32 } else { device.widest_float() };
        let prepared = |rows: &Array| {
            if term == Term::Bits {
                return packed_words(rows);
            }
            let mut rows = cast(rows, float)?;
            if metric == Metric::Correlation {
                rows = subtract(&rows, mean(&rows, 1, true)?)?;
            }
            if matches!(metric, Metric::Cosine | Metric::Correlation) {
                rows = divide(&rows, sqrt(sum(&square(&rows)?, 1, None, true)?)?)?;
            }
            rows.eval()
        };
        Ok(([prepared(&a)?, prepared(&b)?], Space { metric, term, p, len }))
    }

    /// Takes the queries in blocks, so that the table of distances stays small.
    fn nearest(&self, query: &Array, train: &Array, k: usize) -> Result<Neighbors> {
        let (queries, device) = (query.shape()[0], query.device());
        let [sums, indices] = if queries == 0 || k == 0 {
            [zeros([queries, k], query.dtype(), device)?, zeros([queries, k], DType::I64, device)?]
        } else {
            let panels = Panels::new(train, self.term, self.p)?;
            let room: usize = if gpu(device).is_some() { 1 << 25 } else { 1 << 20 };
            let block = room.div_ceil(train.shape()[0]).next_multiple_of(4);
            let part = |first: usize| {
                let query = query.slice(s![first..queries.min(first + block)])?;
                let best = top_k(&panels.distances(&query)?, k as i64, -1, false)?;
                Ok([best.values, best.indices])
            };
            joined(&(0..queries).step_by(block).map(part).collect::<Result<Vec<_>>>()?)?
        };
        let distances = match self.metric {
            Metric::Euclidean => sqrt(&sums)?,
            Metric::Minkowski => pow(sums, 1.0 / self.p)?,
            // Vectors of length 1 are as far apart as the root of twice this.
            Metric::Cosine | Metric::Correlation => multiply(sums, 0.5)?,
            Metric::Hamming => divide(cast(&sums, float_for(&sums))?, self.len)?,
            Metric::Bits => cast(&sums, DType::I64)?,
            _ => sums,
        };
        Ok(Neighbors { distances, indices })
    }
}
