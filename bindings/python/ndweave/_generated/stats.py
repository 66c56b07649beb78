"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from typing import NamedTuple

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DTypeLike, Ints

__all__ = [
    "average",
    "var",
    "std",
    "meanvar",
    "cov",
    "corrcoef",
]


def average(
    x: ArrayLike,
    axis: Ints | None = None,
    weights: ArrayLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The mean along `axis`, or of all elements, in which each counts by its weight.

    `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`.
    Weights that add up to zero give NaN or an infinity.
    """
    args = (x, axis, weights, keepdims)
    result: Array = call("stats.average", args, out)
    return result


def var(
    x: ArrayLike,
    axis: Ints | None = None,
    weights: ArrayLike | None = None,
    ddof: float = 0.0,
    weighting: str = "frequency",
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The weighted variance along `axis`, or of all elements, with real `weights` as in
    `average`.

    A `ddof` of 0 gives the population's variance, and 1 the unbiased estimate from a
    sample. The divisor is `sum(w) - ddof` for a `weighting` of `"frequency"`, and `sum(w)
    - ddof * sum(w**2) / sum(w)` for `"reliability"`. Sparse data is not made dense.
    """
    args = (x, axis, weights, ddof, weighting, keepdims)
    result: Array = call("stats.var", args, out)
    return result


def std(
    x: ArrayLike,
    axis: Ints | None = None,
    weights: ArrayLike | None = None,
    ddof: float = 0.0,
    weighting: str = "frequency",
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The weighted standard deviation: the square root of `stats.var`."""
    args = (x, axis, weights, ddof, weighting, keepdims)
    result: Array = call("stats.std", args, out)
    return result


class MeanvarResult(NamedTuple):
    """What `meanvar` gives."""

    mean: Array
    var: Array


def meanvar(
    x: ArrayLike,
    axis: Ints | None = None,
    weights: ArrayLike | None = None,
    ddof: float = 0.0,
    weighting: str = "frequency",
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> MeanvarResult:
    """The results of `average` and `stats.var` together."""
    args = (x, axis, weights, ddof, weighting, keepdims)
    results = call("stats.meanvar", args, out)
    return MeanvarResult._make(results)


def cov(
    m: ArrayLike,
    y: ArrayLike | None = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: int | None = None,
    fweights: ArrayLike | None = None,
    aweights: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The covariance of each pair of variables, which are the rows of `m` and then those of
    `y`.

    Without `rowvar` they are the columns. A vector is one variable, and one variable
    gives rank 0. The divisor is the number of observations less `ddof`, which defaults to
    1, or with `bias` to 0. `fweights` says how many times each observation occurred, and
    `aweights` how much it counts. The dtype defaults to `float64` or `complex128`. Sparse
    data is not made dense.
    """
    args = (m, y, rowvar, bias, ddof, fweights, aweights, dtype)
    result: Array = call("stats.cov", args, out)
    return result


def corrcoef(
    x: ArrayLike,
    y: ArrayLike | None = None,
    rowvar: bool = True,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Pearson's correlation coefficient of each pair of variables, which are as in `cov`.

    Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
    """
    args = (x, y, rowvar, dtype)
    result: Array = call("stats.corrcoef", args, out)
    return result
