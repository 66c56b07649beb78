"""Image processing, under the names of `scipy.ndimage` and scikit-image."""

from __future__ import annotations

from collections.abc import Mapping

from ndweave._generated import image as _generated
from ndweave._generated.image import *  # noqa: F403
from ndweave._native import Array
from ndweave._typing import ArrayLike, DTypeLike, Ints

__all__ = ["warp"]
__all__ += _generated.__all__


def __dir__() -> list[str]:
    return __all__


def warp(
    image: ArrayLike,
    inverse_map: ArrayLike,
    map_args: Mapping[str, object] | None = None,
    output_shape: Ints | None = None,
    order: float | str | None = None,
    mode: str = "constant",
    cval: float = 0.0,
    clip: bool = True,
    preserve_range: bool = False,
    axes: Ints | None = (0, 1),
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    if map_args is not None and not isinstance(map_args, Mapping):
        raise TypeError(f"warp: got {map_args!r} as `map_args`; give a shape as `output_shape=`")
    return _generated.warp(
        image,
        inverse_map,
        output_shape,
        order,
        mode,
        cval,
        clip,
        preserve_range,
        axes,
        dtype,
        out=out,
    )


warp.__doc__ = _generated.warp.__doc__
