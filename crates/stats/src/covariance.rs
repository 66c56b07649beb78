//! How variables vary together.

use ndweave_array::extend::{common_device, computed, densified, promoted};
use ndweave_array::ops::top::{add, concat, divide, imag, less, maximum, minimum, multiply};
use ndweave_array::ops::top::{not_equal, real, round, sqrt, squeeze, subtract};
use ndweave_array::{Array, Operator, SType, operator};
use ndweave_core::{Complex64, DType, Result, Tuple, bail};
use ndweave_routines::api::diagonal;

use crate::operands::{cast, require_real, stored_as};
use crate::products::centred_products;

pub(crate) const COVARIANCE: &[Operator] = &[COV, CORRCOEF];

/// A matrix with a row for each variable, in the dtype to compute in, and the result's dtype.
fn variables(
    x: &Array,
    y: Option<&Array>,
    rowvar: bool,
    dtype: Option<DType>,
) -> Result<(Array, DType)> {
    let given: Vec<_> = [x].into_iter().chain(y).collect();
    let least = common_device(&given)?.widest_float();
    let natural = promoted(given.iter().map(|x| x.dtype()).chain([least]));
    let dtype = dtype.unwrap_or(if natural.real() == least { natural } else { least });
    if dtype.inexact() != dtype || (natural.is_complex() && !dtype.is_complex()) {
        bail!(Type, "got the dtype {dtype}, which cannot hold a result of {natural}");
    }
    let rows = |x: &Array, is_turned: bool| {
        if x.ndim() > 2 {
            bail!(Value, "got shape {}; it takes a vector or a matrix", Tuple(x.shape()));
        }
        let x = cast(x, computed(dtype))?;
        match x.ndim() {
            2 if is_turned => x.t(),
            2 => Ok(x),
            _ => x.reshape([1, x.size()]),
        }
    };
    let x = rows(x, !rowvar)?;
    let Some(y) = y else { return Ok((x, dtype)) };
    // As in NumPy, a `y` of one row is always one variable.
    let y = rows(y, !rowvar && y.shape().first() != Some(&1))?;
    let (own, other) = (x.shape()[1], y.shape()[1]);
    if own != other {
        bail!(Value, "got {own} observations, and {other} in y; they must be equal");
    }
    // Beside sparse variables, dense ones are stored as those are.
    let is_sparse = x.stype() != SType::Dense || y.stype() != SType::Dense;
    let stype = if is_sparse { SType::Csr } else { SType::Dense };
    Ok((concat(&[&stored_as(&x, stype)?, &stored_as(&y, stype)?], 0)?, dtype))
}

/// One weight for each column of `rows`, in its precision.
fn checked_weights(name: &str, weights: &Array, rows: &Array) -> Result<Array> {
    common_device(&[rows, weights])?;
    require_real(weights)?;
    let count = rows.shape()[1];
    if weights.shape() != [count] {
        bail!(Value, "got {name} of shape {} for {count} observations", Tuple(weights.shape()));
    }
    let weights = cast(&densified(weights)?, rows.dtype().real())?;
    if less(&weights, 0)?.any(..)?.item()? {
        bail!(Value, "{name} must not be negative");
    }
    Ok(weights)
}

fn covariances(
    rows: &Array,
    ddof: f64,
    frequencies: Option<Array>,
    reliabilities: Option<Array>,
) -> Result<Array> {
    let weights = match (frequencies, &reliabilities) {
        (Some(f), Some(a)) => multiply(f, a)?,
        (Some(f), None) => f,
        (None, Some(a)) => a.alias(true),
        (None, None) => {
            let freedom = (rows.shape()[1] as f64 - ddof).max(0.0);
            return divide(centred_products(rows, None)?, freedom);
        }
    };
    let total = weights.sum(..)?;
    let freedom = match reliabilities {
        Some(a) => {
            subtract(&total, divide(multiply(multiply(&weights, a)?.sum(..)?, ddof)?, &total)?)?
        }
        None => subtract(&total, ddof)?,
    };
    divide(centred_products(rows, Some(&weights))?, maximum(freedom, 0)?)
}

/// The covariance of each pair of variables, which are the rows of `m` and then those of `y`.
///
/// Without `rowvar` they are the columns. A vector is one variable, and one variable gives rank 0.
/// The divisor is the number of observations less `ddof`, which defaults to 1, or with `bias` to 0.
/// `fweights` says how many times each observation occurred, and `aweights` how much it counts.
/// The dtype defaults to `float64` or `complex128`. Sparse data is not made dense.
#[operator(Dense)]
#[allow(clippy::too_many_arguments)]
pub fn cov(
    m: &Array,
    y: Option<&Array>,
    #[default(true)] rowvar: bool,
    #[default(false)] bias: bool,
    ddof: impl Into<Option<i64>>,
    fweights: Option<&Array>,
    aweights: Option<&Array>,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let (rows, dtype) = variables(m, y, rowvar, dtype)?;
    let frequencies = fweights.map(|f| checked_weights("fweights", f, &rows)).transpose()?;
    let reliabilities = aweights.map(|a| checked_weights("aweights", a, &rows)).transpose()?;
    if let Some(f) = &frequencies
        && not_equal(f, round(f)?)?.any(..)?.item()?
    {
        bail!(Type, "fweights must be whole numbers");
    }
    let ddof = ddof.unwrap_or((!bias).into()) as f64;
    cast(&squeeze(&covariances(&rows, ddof, frequencies, reliabilities)?, ..)?, dtype)
}

/// Pearson's correlation coefficient of each pair of variables, which are as in `cov`.
///
/// Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
#[operator(Dense)]
pub fn corrcoef(
    x: &Array,
    y: Option<&Array>,
    #[default(true)] rowvar: bool,
    dtype: impl Into<Option<DType>>,
) -> Result<Array> {
    let (rows, dtype) = variables(x, y, rowvar, dtype)?;
    let matrix = covariances(&rows, 1.0, None, None)?;
    if matrix.size() == 1 {
        return cast(&divide(&matrix, &matrix)?.reshape(())?, dtype);
    }
    let spreads = sqrt(real(diagonal(&matrix, 0, 0, 1)?)?)?;
    let ratios = divide(divide(&matrix, spreads.reshape([spreads.size(), 1])?)?, &spreads)?;
    let held = |part: Array| minimum(maximum(part, -1)?, 1);
    let ratios = match dtype.is_complex() {
        true => add(held(real(&ratios)?)?, multiply(held(imag(&ratios)?)?, Complex64::I)?)?,
        false => held(ratios)?,
    };
    cast(&ratios, dtype)
}
