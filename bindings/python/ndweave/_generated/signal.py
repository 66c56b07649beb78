"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, Ints, Number

__all__ = [
    "convolve",
    "correlate",
    "fftconvolve",
    "convolve2d",
    "correlate2d",
    "separable_convolve2d",
    "medfilt",
    "medfilt2d",
]


def convolve(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: str = "full",
    method: str = "auto",
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The convolution of two arrays along `axes`, or along all.

    The other axes broadcast, so they hold batches of signals, of kernels or of both.
    `"full"` gives every shift at which the arrays meet, `"same"` the middle ones, as many
    as `in1` has, and `"valid"` those at which one lies within the other. The result has
    their common dtype.

    `"auto"` picks the faster of `"direct"` and `"fft"`, and keeps integers exact. Direct
    sums go one axis at a time where a float kernel is an outer product. Transforms spread
    NaN to every result.
    """
    args = (in1, in2, mode, method, axes)
    result: Array = call("signal.convolve", args, out)
    return result


def correlate(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: str = "full",
    method: str = "auto",
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The cross-correlation: `convolve` with `in2` reversed along `axes` and conjugated."""
    args = (in1, in2, mode, method, axes)
    result: Array = call("signal.correlate", args, out)
    return result


def fftconvolve(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: str = "full",
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`convolve` by Fourier transforms. Integers give `float64`."""
    args = (in1, in2, mode, axes)
    result: Array = call("signal.fftconvolve", args, out)
    return result


def convolve2d(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: str = "full",
    boundary: str = "fill",
    fillvalue: Number = 0,
    *,
    out: Array | None = None,
) -> Array:
    """The direct `convolve` along the last two axes, with a choice of what lies beyond
    `in1`.

    That is `fillvalue`, or `in1` again for `"wrap"`, or its reflection for `"symm"`. Any
    other axes broadcast.
    """
    args = (in1, in2, mode, boundary, fillvalue)
    result: Array = call("signal.convolve2d", args, out)
    return result


def correlate2d(
    in1: ArrayLike,
    in2: ArrayLike,
    mode: str = "full",
    boundary: str = "fill",
    fillvalue: Number = 0,
    *,
    out: Array | None = None,
) -> Array:
    """The cross-correlation along the last two axes, with the arguments of `convolve2d`.

    As in SciPy, `"same"` starts one later than in `correlate` where the kernel's length
    is even.
    """
    args = (in1, in2, mode, boundary, fillvalue)
    result: Array = call("signal.correlate2d", args, out)
    return result


def separable_convolve2d(
    input: ArrayLike,
    hcol: ArrayLike,
    hrow: ArrayLike,
    mode: str = "full",
    boundary: str = "fill",
    *,
    out: Array | None = None,
) -> Array:
    """Convolves each column of the last two axes with the vector `hcol`, and each row with
    `hrow`.

    It equals `convolve2d` with their outer product and a `fillvalue` of 0, at the cost of
    the sum of their lengths. For `"valid"` neither may be longer than its axis.
    """
    args = (input, hcol, hrow, mode, boundary)
    result: Array = call("signal.separable_convolve2d", args, out)
    return result


def medfilt(
    volume: ArrayLike,
    kernel_size: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The median of the window round each element, with zeros beyond the array.

    `kernel_size` is one odd length for all axes, or one for each. It is 3 by default. NaN
    counts as the greatest value. `image.median_filter` has other borders and footprints.
    """
    args = (volume, kernel_size)
    result: Array = call("signal.medfilt", args, out)
    return result


def medfilt2d(
    input: ArrayLike,
    kernel_size: Ints = 3,
    *,
    out: Array | None = None,
) -> Array:
    """`medfilt` along the last two axes. Any others are a batch."""
    args = (input, kernel_size)
    result: Array = call("signal.medfilt2d", args, out)
    return result
