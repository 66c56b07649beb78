"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ndweave._native import Array, Object, call
from ndweave._typing import ArrayLike, PathLike

__all__ = [
    "picture",
    "spy",
    "imshow",
    "surface",
    "line",
    "scatter",
    "quiver",
    "hist",
    "bars",
    "cells",
    "window",
    "Figure",
    "Window",
]


class Window(Object):
    """What the operators of a Window work on, with those operators as methods."""

    def draw(
        self,
        figure: Object,
    ) -> DrawResult:
        """Shows a figure in the window, in place of the last, and polls. A closed window ignores
        it.
        """
        args = (self, figure)
        results = call("plot.draw", args)
        return DrawResult._make(results)

    def poll(
        self,
    ) -> PollResult:
        """Repaints the window if it was uncovered or resized, and tells whether it is closed,
        and its size.

        The user closes it with its button or the Escape key.
        """
        args = (self,)
        results = call("plot.poll", args)
        return PollResult._make(results)

    def configure(
        self,
        title: str | None = None,
        left: int | None = None,
        top: int | None = None,
        width: int | None = None,
        height: int | None = None,
        visible: bool | None = None,
    ) -> None:
        """Changes the window's title, position, size or visibility. What is not given stays."""
        args = (self, title, left, top, width, height, visible)
        call("plot.configure", args)

    def close_window(
        self,
    ) -> None:
        """Closes the window, if it is open."""
        args = (self,)
        call("plot.close_window", args)


class Figure(Object):
    """What the operators of a Figure work on, with those operators as methods."""

    def labels(
        self,
        title: str | None = None,
        xlabel: str | None = None,
        ylabel: str | None = None,
        zlabel: str | None = None,
    ) -> Figure:
        """The figure with a title and names for its axes. Those that are not given stay."""
        args = (self, title, xlabel, ylabel, zlabel)
        return Figure(call("plot.labels", args))

    def axis(
        self,
        which: str,
        low: float | None = None,
        high: float | None = None,
        format: str | None = None,
        log: bool | None = None,
    ) -> Figure:
        """The figure with other settings for one axis. Those that are not given stay.

        It runs from `low` to `high`, backwards if those fall. `format` writes the ticks as
        C's `printf` does, such as `%.2f s`. With `log` the axis is logarithmic, and shows
        only positive numbers.
        """
        args = (self, which, low, high, format, log)
        return Figure(call("plot.axis", args))

    def view(
        self,
        azimuth: float = -60.0,
        elevation: float = 28.0,
    ) -> Figure:
        """A plot in three dimensions, seen from another side. The angles are in degrees."""
        args = (self, azimuth, elevation)
        return Figure(call("plot.view", args))

    def overlay(
        self,
        other: Object,
    ) -> Figure:
        """The figure with the marks of `other` drawn over it, on the same axes."""
        args = (self, other)
        return Figure(call("plot.overlay", args))

    def place(
        self,
        part: Object,
        row: int,
        column: int,
    ) -> Figure:
        """The grid with `part` in one of its cells, which count from 0 at the top left."""
        args = (self, part, row, column)
        return Figure(call("plot.place", args))

    def save(
        self,
        path: PathLike,
        width: int = 800,
        height: int = 600,
        scale: float = 1.0,
        format: str | None = None,
    ) -> None:
        """Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file
        whole.

        The end of the name tells the format, unless `format` does. `scale` multiplies the
        pixels, and leaves the layout as it is.
        """
        args = (self, path, width, height, scale, format)
        call("plot.save", args)

    def encode(
        self,
        format: str = "png",
        width: int = 800,
        height: int = 600,
        scale: float = 1.0,
        *,
        out: Array | None = None,
    ) -> Array:
        """The bytes that `save` would write, as a `uint8` vector on the default device."""
        args = (self, format, width, height, scale)
        result: Array = call("plot.encode", args, out)
        return result

    def render(
        self,
        width: int = 800,
        height: int = 600,
        scale: float = 1.0,
        *,
        out: Array | None = None,
    ) -> Array:
        """The figure's pixels on the default device: `uint8` of shape `(height, width, 3)` at
        scale 1.
        """
        args = (self, width, height, scale)
        result: Array = call("plot.render", args, out)
        return result

    def show(
        self,
        width: int = 800,
        height: int = 600,
        timeout: float | None = None,
        display: str | None = None,
    ) -> None:
        """Shows the figure in a new window, and waits until the user closes it or `timeout`
        seconds pass.
        """
        args = (self, width, height, timeout, display)
        call("plot.show", args)


def picture(
    x: ArrayLike,
    title: str | None = None,
) -> Figure:
    """The plot that suits an array.

    That is `spy` for a sparse one, `line` for a vector or a column, `scatter` in the
    plane for a complex vector, `imshow` for a matrix or an image with channels, and
    `hist` for any other.
    """
    args = (x, title)
    return Figure(call("plot.picture", args))


def spy(
    x: ArrayLike,
    colormap: str | None = None,
    title: str | None = None,
) -> Figure:
    """A picture of where an array differs from zero. A sparse array stays sparse.

    Where a pixel covers many elements, its shade is the logarithm of their density: from
    light to dark blue, or along `colormap`. No element is too lone to show. A vector is
    one row, and the axes after the first count as one.
    """
    args = (x, colormap, title)
    return Figure(call("plot.spy", args))


def imshow(
    x: ArrayLike,
    colormap: str | None = None,
    vmin: float | None = None,
    vmax: float | None = None,
    colorbar: bool = True,
    title: str | None = None,
) -> Figure:
    """Shows a matrix in the colours of a map, or an image of shape `(height, width, 3 or
    4)`.

    The map, by default viridis, runs from `vmin` to `vmax`, by default over the finite
    values shown. NaN is grey, and complex numbers show their absolute value. Channels run
    from 0 to 255 in `uint8`, to 65535 in `uint16`, and otherwise to 1 or over their
    values if those lie outside. Where a pixel covers many elements it shows their mean. A
    sparse matrix stays sparse.
    """
    args = (x, colormap, vmin, vmax, colorbar, title)
    return Figure(call("plot.imshow", args))


def surface(
    z: ArrayLike,
    x: ArrayLike | None = None,
    y: ArrayLike | None = None,
    colormap: str | None = None,
    colorbar: bool = True,
    title: str | None = None,
) -> Figure:
    """A surface with the heights in the matrix `z`, coloured by height. NaN and infinity
    leave holes.

    `x` has a position for each column and `y` for each row, or either has the shape of
    `z`. They count from 0 by default. Of more than 81 rows or columns, 81 evenly spaced
    ones are drawn.
    """
    args = (z, x, y, colormap, colorbar, title)
    return Figure(call("plot.surface", args))


def line(
    x: ArrayLike,
    y: ArrayLike | None = None,
    z: ArrayLike | None = None,
    labels: Sequence[str] | None = None,
    color: str | None = None,
    marker: str | None = None,
    linewidth: float = 1.5,
    title: str | None = None,
) -> Figure:
    """Lines through points: `x` against its positions, `y` against `x`, or with `z` in three
    dimensions.

    A matrix has a column for each series, and `labels` names those in a legend. NaN and
    infinity leave gaps. `color` is a name such as `red`, `#rrggbb` or `#rrggbbaa`.
    """
    args = (x, y, z, labels, color, marker, linewidth, title)
    return Figure(call("plot.line", args))


def scatter(
    x: ArrayLike,
    y: ArrayLike | None = None,
    z: ArrayLike | None = None,
    labels: Sequence[str] | None = None,
    color: str | None = None,
    marker: str = "circle",
    markersize: float | None = None,
    values: ArrayLike | None = None,
    colormap: str | None = None,
    title: str | None = None,
) -> Figure:
    """A marker at each point. The coordinates, `labels` and `color` are as in `line`.

    `markersize` is a width in pixels, which by default falls as the points grow many.
    `values` has a number for each point, which colours it by `colormap`.
    """
    args = (x, y, z, labels, color, marker, markersize, values, colormap, title)
    return Figure(call("plot.scatter", args))


def quiver(
    points: ArrayLike,
    vectors: ArrayLike,
    scale: float | None = None,
    label: str | None = None,
    color: str | None = None,
    title: str | None = None,
) -> Figure:
    """A field of arrows. `points` and `vectors` have one shape, whose last axis has 2 or 3
    coordinates.

    An arrow is `scale` times its vector. By default the longest about reaches its
    neighbour. Of more than 2500 arrows, an even sample along each leading axis is drawn.
    """
    args = (points, vectors, scale, label, color, title)
    return Figure(call("plot.quiver", args))


def hist(
    x: ArrayLike,
    bins: int = 50,
    low: float | None = None,
    high: float | None = None,
    label: str | None = None,
    color: str | None = None,
    title: str | None = None,
) -> Figure:
    """A histogram of the finite elements, in `bins` equal bins from `low` to `high`.

    Without limits the bins cover the values, and those of integers hold equally many
    whole numbers, so there may be fewer. The zeros that a sparse array does not store
    count too.
    """
    args = (x, bins, low, high, label, color, title)
    return Figure(call("plot.hist", args))


def bars(
    heights: ArrayLike,
    low: float | None = None,
    high: float | None = None,
    label: str | None = None,
    color: str | None = None,
    title: str | None = None,
) -> Figure:
    """Bars of these heights, side by side from `low` to `high`. By default bar `i` stands at
    `i`.
    """
    args = (heights, low, high, label, color, title)
    return Figure(call("plot.bars", args))


def cells(
    rows: int,
    columns: int,
    title: str | None = None,
) -> Figure:
    """A grid of empty cells, for `place` to fill."""
    args = (rows, columns, title)
    return Figure(call("plot.cells", args))


def window(
    width: int = 800,
    height: int = 600,
    title: str | None = None,
    visible: bool = True,
    display: str | None = None,
) -> Window:
    """Opens a window on an X display: the one that `display` names, or else `DISPLAY`.

    Any thread may use it. It repaints itself and notices the user only within `draw` and
    `poll`.
    """
    args = (width, height, title, visible, display)
    return Window(call("plot.window", args))


class DrawResult(NamedTuple):
    """What `draw` gives."""

    closed: bool
    width: int
    height: int


class PollResult(NamedTuple):
    """What `poll` gives."""

    closed: bool
    width: int
    height: int
