"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from typing import Any

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, Ints

__all__ = [
    "lfilter",
    "conv2d",
    "conv2d_grad_input",
    "conv2d_grad_weight",
    "conv2d_grad_bias",
]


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
