"""Files of one array or of several."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ndweave._generated import io
from ndweave._native import Array
from ndweave._typing import ArrayLike, PathLike

__all__ = ["load", "save"]


def _as(name: str, operator: Callable[..., Any], *arguments: Any) -> Any:
    """Calls an operator, whose errors then name the function that the user called."""
    try:
        return operator(*arguments)
    except (OSError, ValueError, TypeError, MemoryError) as error:
        own = f"{operator.__name__}:"
        if str(error).startswith(own):
            error.args = (str(error).replace(own, f"{name}:", 1),)
        raise


def load(
    path: PathLike,
    *,
    format: str | None = None,
    names: Iterable[str] | None = None,
    mmap: bool = False,
) -> Any:
    """Reads a file's one array, or a dict of them if it has several or gives names.

    Arrays without names get `arr_0`, `arr_1` and so on. The content tells the format, and then the
    name, unless `format` does. `names` picks some of the arrays. With `mmap` a binary file is
    mapped and not read, so it may be larger than memory. See `io.read`.
    """
    wanted = None if names is None else [names] if isinstance(names, str) else list(names)
    arrays, found = _as("load", io.read, path, format, wanted, mmap)
    if len(arrays) == 1 and not found:
        return arrays[0]
    return dict(zip(found or (f"arr_{at}" for at in range(len(arrays))), arrays, strict=True))


def save(
    path: PathLike,
    x: ArrayLike | Mapping[str, ArrayLike],
    *,
    format: str | None = None,
    compress: bool = False,
    quality: int | None = None,
) -> None:
    """Writes an array, a dict of them or a list of our arrays. An error leaves an old file whole.

    The end of the name tells the format, unless `format` does. `.npz` holds every dtype and storage
    type, and `compress` deflates it. `quality` is JPEG's. See `io.write`.
    """
    arrays: Any = [x]
    names = None
    if isinstance(x, Mapping):
        arrays, names = list(x.values()), list(x)
    elif isinstance(x, list | tuple) and x and all(isinstance(item, Array) for item in x):
        arrays = x
    _as("save", io.write, path, arrays, names, format, compress, quality)
