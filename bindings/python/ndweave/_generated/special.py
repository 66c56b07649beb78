"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from ndweave._native import Array, call
from ndweave._typing import ArrayLike

__all__ = [
    "erf",
    "expit",
]


def erf(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The error function of real numbers, within 4 ULP. Integers give `float64`."""
    args = (x,)
    result: Array = call("special.erf", args, out)
    return result


def expit(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The logistic function `1 / (1 + exp(-x))`, within 4 ULP. Integers give `float64`."""
    args = (x,)
    result: Array = call("special.expit", args, out)
    return result
