"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from typing import Any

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
    "lfilter",
    "conv2d",
    "conv2d_grad_input",
    "conv2d_grad_weight",
    "conv2d_grad_bias",
    "interp1",
    "interp2",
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
    """`convolve` by Fourier transforms. Integers give `float64`, and 16-bit floats
    `float32`.
    """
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


def lfilter(
    b: ArrayLike,
    a: ArrayLike,
    x: ArrayLike,
    axis: int = -1,
    zi: ArrayLike | None = None,
) -> Any:
    """Filters `x` along `axis`, so that `sum(a[k] * y[n - k]) = sum(b[k] * x[n - k])`.

    The coefficients lie along the last axes of `b` and `a`. Any axes before those
    broadcast with the other axes of `x`, which gives each line a filter of its own.
    Integers give `float64`.

    `zi` is the first state of the transposed direct form II, and by default zero. It
    broadcasts to the result's shape with `max(len(a), len(b)) - 1` along `axis`. With it,
    the last state is a second result.
    """
    args = (b, a, x, axis, zi)
    result: Any = call("signal.lfilter", args)
    return result


def conv2d(
    x: ArrayLike,
    weight: ArrayLike,
    bias: ArrayLike | None = None,
    stride: Ints = 1,
    padding: Ints = 0,
    dilation: Ints = 1,
    groups: int = 1,
    *,
    out: Array | None = None,
) -> Array:
    """The convolution of neural networks: each filter's correlation with each image, plus
    its `bias`.

    `x` is `(images, channels, height, width)`, `weight` is `(filters, channels / groups,
    height, width)`, and the result has a channel for each filter. The filters are not
    flipped. `stride`, `padding` with zeros on both sides, and `dilation` are one number
    or one for each axis. Each of the `groups` of filters sees only its own share of the
    channels. Integers give `float64`.
    """
    args = (x, weight, bias, stride, padding, dilation, groups)
    result: Array = call("signal.conv2d", args, out)
    return result


def conv2d_grad_input(
    input_shape: Ints,
    weight: ArrayLike,
    grad: ArrayLike,
    stride: Ints = 1,
    padding: Ints = 0,
    dilation: Ints = 1,
    groups: int = 1,
    *,
    out: Array | None = None,
) -> Array:
    """The gradient for the `x` of `conv2d`, which has `input_shape`, given that for its
    result.

    This is also the transposed convolution. Complex operands are not conjugated.
    """
    args = (input_shape, weight, grad, stride, padding, dilation, groups)
    result: Array = call("signal.conv2d_grad_input", args, out)
    return result


def conv2d_grad_weight(
    x: ArrayLike,
    weight_shape: Ints,
    grad: ArrayLike,
    stride: Ints = 1,
    padding: Ints = 0,
    dilation: Ints = 1,
    groups: int = 1,
    *,
    out: Array | None = None,
) -> Array:
    """The gradient for the `weight` of `conv2d`, which has `weight_shape`, given that for
    its result.

    Complex operands are not conjugated.
    """
    args = (x, weight_shape, grad, stride, padding, dilation, groups)
    result: Array = call("signal.conv2d_grad_weight", args, out)
    return result


def conv2d_grad_bias(
    grad: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The gradient for the `bias` of `conv2d`, given that for its result: the sum of each
    channel.
    """
    args = (grad,)
    result: Array = call("signal.conv2d_grad_bias", args, out)
    return result


def interp1(
    x: ArrayLike,
    positions: ArrayLike,
    method: float | str = "linear",
    axis: int = -1,
    start: float = 0.0,
    step: float = 1.0,
    fill_value: float = 0.0,
    *,
    out: Array | None = None,
) -> Array:
    """The values of `x` at `positions` along `axis`, whose samples lie at `start + step *
    i`.

    `positions` is a vector, or has the rank of `x` and broadcasts with it along the other
    axes. `method` is `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"` or
    `"spline"` (Catmull-Rom). The last two repeat the samples at the ends. A position that
    is NaN or off the grid gives `fill_value`. Integers give `float64`.
    """
    args = (x, positions, method, axis, start, step, fill_value)
    result: Array = call("signal.interp1", args, out)
    return result


def interp2(
    x: ArrayLike,
    rows: ArrayLike,
    columns: ArrayLike,
    method: float | str = "linear",
    axes: Ints | None = (-2, -1),
    row_start: float = 0.0,
    row_step: float = 1.0,
    column_start: float = 0.0,
    column_step: float = 1.0,
    fill_value: float = 0.0,
    *,
    out: Array | None = None,
) -> Array:
    """The values of `x` at points whose positions along two `axes` are `rows` and `columns`.

    Those broadcast together, to a matrix or to the rank of `x`. The axes are by default
    the last two, and each has a start and a step. The rest is as in `interp1`.
    """
    args = (
        x,
        rows,
        columns,
        method,
        axes,
        row_start,
        row_step,
        column_start,
        column_step,
        fill_value,
    )
    result: Array = call("signal.interp2", args, out)
    return result
