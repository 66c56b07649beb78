"""Plots of arrays, as PNG, SVG or pixels, in a notebook or in a window. They need no display."""

from collections.abc import Iterable
from math import isqrt

from ndweave import _notebook
from ndweave._generated import plot as _operators
from ndweave._generated.plot import *  # noqa: F403
from ndweave._generated.plot import Figure, cells

__all__ = ["grid"]
__all__ += _operators.__all__


def grid(
    figures: Iterable[Figure | None], columns: int | None = None, title: str | None = None
) -> Figure:
    """Figures side by side, row by row. None leaves a cell empty. By default it is near square."""
    parts = list(figures)
    if not parts or (columns is not None and columns < 1):
        raise ValueError("grid: it needs at least one figure and one column")
    columns = columns or isqrt(len(parts) - 1) + 1
    whole = cells(-(-len(parts) // columns), columns, title)
    for at, part in enumerate(parts):
        if part is not None:
            whole = whole.place(part, *divmod(at, columns))
    return whole


Figure._repr_png_ = _notebook.png  # type: ignore[attr-defined]
