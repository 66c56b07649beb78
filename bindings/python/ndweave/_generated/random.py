"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from ndweave._native import Array, Object, call
from ndweave._typing import ArrayLike, DeviceLike, DTypeLike, Ints, Number

__all__ = [
    "default_rng",
    "Generator",
]


class Generator(Object):
    """What the operators of a Generator work on, with those operators as methods."""

    def random(
        self,
        size: Ints = (),
        dtype: DTypeLike | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        """Uniform numbers from 0 up to but without 1, in `float64` or `float32`."""
        args = (self, size, dtype)
        result: Array = call("random.random", args, out)
        return result

    def uniform(
        self,
        low: ArrayLike = 0.0,
        high: ArrayLike = 1.0,
        size: Ints = (),
        dtype: DTypeLike | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        """Uniform numbers from `low` up to `high`, which only rounding can reach."""
        args = (self, low, high, size, dtype)
        result: Array = call("random.uniform", args, out)
        return result

    def standard_normal(
        self,
        size: Ints = (),
        dtype: DTypeLike | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        """Normal numbers with mean 0 and standard deviation 1, in `float64` or `float32`."""
        args = (self, size, dtype)
        result: Array = call("random.standard_normal", args, out)
        return result

    def normal(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Ints = (),
        dtype: DTypeLike | None = None,
        *,
        out: Array | None = None,
    ) -> Array:
        """Normal numbers with mean `loc` and standard deviation `scale`."""
        args = (self, loc, scale, size, dtype)
        result: Array = call("random.normal", args, out)
        return result

    def integers(
        self,
        low: Number,
        high: Number | None = None,
        size: Ints = (),
        dtype: DTypeLike | None = None,
        endpoint: bool = False,
        *,
        out: Array | None = None,
    ) -> Array:
        """Uniform integers from `low` up to `high`, which is left out unless `endpoint`.

        One number alone is the `high`, with a `low` of 0. The dtype defaults to `int64`.
        """
        args = (self, low, high, size, dtype, endpoint)
        result: Array = call("random.integers", args, out)
        return result

    def permutation(
        self,
        x: ArrayLike,
        axis: int = 0,
        *,
        out: Array | None = None,
    ) -> Array:
        """The numbers from 0 to `x - 1` in random order, or an array's slices along `axis` in
        one.
        """
        args = (self, x, axis)
        result: Array = call("random.permutation", args, out)
        return result

    def shuffle(
        self,
        x: Array,
        axis: int = 0,
    ) -> None:
        """Puts the slices of `x` along `axis` in random order, in place."""
        args = (self, x, axis)
        call("random.shuffle", args)


def default_rng(
    seed: int | None = None,
    *,
    device: DeviceLike | None = None,
) -> Generator:
    """A generator for `seed`, or for an unpredictable one. A seed gives the same uniforms,
    integers and permutations on every device and with any number of threads.
    """
    args = (seed, device)
    return Generator(call("random.default_rng", args))
