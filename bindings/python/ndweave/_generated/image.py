"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DeviceLike, DTypeLike, Ints, Number

__all__ = [
    "correlate",
    "convolve",
    "correlate1d",
    "convolve1d",
    "uniform_filter",
    "gaussian_filter",
    "gaussian_filter1d",
    "gaussian_kernel",
    "sobel",
    "prewitt",
    "laplace",
    "gradient",
    "median_filter",
    "rank_filter",
    "percentile_filter",
    "minimum_filter",
    "maximum_filter",
    "grey_erosion",
    "grey_dilation",
    "grey_opening",
    "grey_closing",
]


def correlate(
    input: ArrayLike,
    weights: ArrayLike,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The sum of the window round each element, times the conjugates of `weights`.

    `weights` has an axis for each of `axes`, or of `input`. Along an axis of `n`, its
    element `n // 2 + origin` lies on the result. `mode` says how `input` goes on beyond
    its ends, with `cval` as the constant. `output` is the result's dtype, by default that
    of `input`.

    Integers with whole weights are summed exactly, and wrap. Other sums become integers
    by rounding to the nearest, and saturate. Elements under a weight of 0 are not read.
    """
    args = (input, weights, output, mode, cval, origin, axes)
    result: Array = call("image.correlate", args, out)
    return result


def convolve(
    input: ArrayLike,
    weights: ArrayLike,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`correlate` with the weights reflected through the one that lies on the result, and
    not conjugated.
    """
    args = (input, weights, output, mode, cval, origin, axes)
    result: Array = call("image.convolve", args, out)
    return result


def correlate1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """`correlate` with a vector of weights along one axis."""
    args = (input, weights, axis, output, mode, cval, origin)
    result: Array = call("image.correlate1d", args, out)
    return result


def convolve1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """`convolve` with a vector of weights along one axis."""
    args = (input, weights, axis, output, mode, cval, origin)
    result: Array = call("image.convolve1d", args, out)
    return result


def uniform_filter(
    input: ArrayLike,
    size: Ints = 3,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The mean of the box round each element.

    `size` is one length for all of `axes`, or one for each. The rest is as in
    `correlate`.
    """
    args = (input, size, output, mode, cval, origin, axes)
    result: Array = call("image.uniform_filter", args, out)
    return result


def gaussian_filter(
    input: ArrayLike,
    sigma: ArrayLike,
    order: Ints = 0,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    radius: Ints | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Blurs with a Gaussian of standard deviation `sigma`, or takes a derivative of that
    blur.

    `sigma`, `order` and `radius` are each one number for all of `axes`, or one for each.
    The kernel reaches `radius` elements each way, by default `truncate * sigma`, rounded.
    An axis with a `sigma` of 0 is left as it is. The rest is as in `correlate`.
    """
    args = (input, sigma, order, output, mode, cval, truncate, radius, axes)
    result: Array = call("image.gaussian_filter", args, out)
    return result


def gaussian_filter1d(
    input: ArrayLike,
    sigma: float,
    axis: int = -1,
    order: int = 0,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    radius: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`gaussian_filter` along one axis."""
    args = (input, sigma, axis, order, output, mode, cval, truncate, radius)
    result: Array = call("image.gaussian_filter1d", args, out)
    return result


def gaussian_kernel(
    shape: Ints,
    sigma: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """Samples of a Gaussian about the middle of `shape`, which sum to 1.

    `sigma` is one standard deviation for all axes, or one for each. `dtype` is `float64`
    by default.
    """
    args = (shape, sigma, dtype, device)
    result: Array = call("image.gaussian_kernel", args, out)
    return result


def sobel(
    input: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The next element less the one before along `axis`, smoothed by `[1, 2, 1]` along the
    others of `axes`, or of `input`.

    Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest is as in
    `correlate`.
    """
    args = (input, axis, output, mode, cval, axes)
    result: Array = call("image.sobel", args, out)
    return result


def prewitt(
    input: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`sobel`, but smoothed by `[1, 1, 1]`."""
    args = (input, axis, output, mode, cval, axes)
    result: Array = call("image.prewitt", args, out)
    return result


def laplace(
    input: ArrayLike,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The sum of the second differences `[1, -2, 1]` along `axes`, or along all.

    The other arguments are as in `correlate`.
    """
    args = (input, output, mode, cval, axes)
    result: Array = call("image.laplace", args, out)
    return result


def gradient(
    input: ArrayLike,
    output: DTypeLike | None = None,
    axes: Ints | None = None,
) -> tuple[Array, ...]:
    """The slope along each of `axes`, or along all: central differences, and one-sided ones
    at the ends.

    It is the top-level `gradient` with a spacing of 1, but integers of up to 16 bits give
    `float32` unless `output` names another dtype.
    """
    args = (input, output, axes)
    result: tuple[Array, ...] = call("image.gradient", args)
    return result


def median_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The median of the window round each element, or of an even number the upper middle
    one.

    The window is where `footprint` is true, or else a box of `size`, which is one length
    for all of `axes` or one for each. NaN counts as the greatest value. The rest is as in
    `correlate`.
    """
    args = (input, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.median_filter", args, out)
    return result


def rank_filter(
    input: ArrayLike,
    rank: int,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`median_filter`, but the element with `rank` others below it. A rank of -1 is the
    greatest.
    """
    args = (input, rank, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.rank_filter", args, out)
    return result


def percentile_filter(
    input: ArrayLike,
    percentile: float,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`rank_filter` at a percentage of the window's size, rounded down. A negative one
    counts from 100.
    """
    args = (input, percentile, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.percentile_filter", args, out)
    return result


def minimum_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The least element of each window, or NaN if it has one. The arguments are as in
    `median_filter`.
    """
    args = (input, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.minimum_filter", args, out)
    return result


def maximum_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The greatest element of each window, or NaN if it has one. The arguments are as in
    `median_filter`.
    """
    args = (input, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.maximum_filter", args, out)
    return result


def grey_erosion(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The least of the window round each element, less `structure`, or NaN if it has one.

    The window is where `footprint` is true, or else all of `structure`, or else a box of
    `size`. Without a structure it is `minimum_filter`. With one, integers are rounded and
    saturate.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_erosion", args, out)
    return result


def grey_dilation(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The greatest of the reflected window plus the reflected `structure`, with the
    arguments of `grey_erosion`.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_dilation", args, out)
    return result


def grey_opening(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`grey_erosion` and then `grey_dilation`, which removes bright details smaller than the
    window.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_opening", args, out)
    return result


def grey_closing(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`grey_dilation` and then `grey_erosion`, which fills dark details smaller than the
    window.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_closing", args, out)
    return result
