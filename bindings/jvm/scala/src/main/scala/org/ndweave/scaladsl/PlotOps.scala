// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.NDWeave

/** The operators of the library `plot`. */
object PlotOps {
  /**
   * The plot that suits an array.
   *
   * That is `spy` for a sparse one, `line` for a vector or a column, `scatter` in the plane for a
   * complex vector, `imshow` for a matrix or an image with channels, and `hist` for any other.
   *
   * Operator: `plot.picture`. Storage: dense.
   *
   * @param x an array
   * @param title text
   */
  def picture(x: NDArray, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.picture", Lower(x), Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A picture of where an array differs from zero. A sparse array stays sparse.
   *
   * Where a pixel covers many elements, its shade is the logarithm of their density: from light to
   * dark blue, or along `colormap`. No element is too lone to show. A vector is one row, and the
   * axes after the first count as one.
   *
   * Operator: `plot.spy`. Storage: dense.
   *
   * @param x an array
   * @param colormap one of `"viridis"`, `"gray"`, `"inferno"`, `"magma"`, `"plasma"`, `"cividis"`,
   * `"heat"`, `"spectrum"`, `"rainbow"`, `"cool"`, `"blues"`, `"reds"`, `"diverging"`
   * @param title text
   */
  def spy(x: NDArray, colormap: Option[String] = None, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.spy", Lower(x), Lower(colormap), Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * Shows a matrix in the colours of a map, or an image of shape `(height, width, 3 or 4)`.
   *
   * The map, by default viridis, runs from `vmin` to `vmax`, by default over the finite values
   * shown. NaN is grey, and complex numbers show their absolute value. Channels run from 0 to 255
   * in `uint8`, to 65535 in `uint16`, and otherwise to 1 or over their values if those lie
   * outside. Where a pixel covers many elements it shows their mean. A sparse matrix stays sparse.
   *
   * Operator: `plot.imshow`. Storage: dense.
   *
   * @param x an array
   * @param colormap one of `"viridis"`, `"gray"`, `"inferno"`, `"magma"`, `"plasma"`, `"cividis"`,
   * `"heat"`, `"spectrum"`, `"rainbow"`, `"cool"`, `"blues"`, `"reds"`, `"diverging"`
   * @param vmin a real number
   * @param vmax a real number
   * @param colorbar true or false, by default `true`
   * @param title text
   */
  def imshow(x: NDArray, colormap: Option[String] = None, vmin: Option[Double] = None, vmax: Option[Double] = None, colorbar: Boolean = true, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.imshow", Lower(x), Lower(colormap), Lower(vmin), Lower(vmax), colorbar, Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A surface with the heights in the matrix `z`, coloured by height. NaN and infinity leave
   * holes.
   *
   * `x` has a position for each column and `y` for each row, or either has the shape of `z`. They
   * count from 0 by default. Of more than 81 rows or columns, 81 evenly spaced ones are drawn.
   *
   * Operator: `plot.surface`. Storage: dense.
   *
   * @param z an array
   * @param x an array
   * @param y an array
   * @param colormap one of `"viridis"`, `"gray"`, `"inferno"`, `"magma"`, `"plasma"`, `"cividis"`,
   * `"heat"`, `"spectrum"`, `"rainbow"`, `"cool"`, `"blues"`, `"reds"`, `"diverging"`
   * @param colorbar true or false, by default `true`
   * @param title text
   */
  def surface(z: NDArray, x: Option[NDArray] = None, y: Option[NDArray] = None, colormap: Option[String] = None, colorbar: Boolean = true, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.surface", Lower(z), Lower(x), Lower(y), Lower(colormap), colorbar, Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * Lines through points: `x` against its positions, `y` against `x`, or with `z` in three
   * dimensions.
   *
   * A matrix has a column for each series, and `labels` names those in a legend. NaN and infinity
   * leave gaps. `color` is a name such as `red`, `#rrggbb` or `#rrggbbaa`.
   *
   * Operator: `plot.line`. Storage: dense.
   *
   * @param x an array
   * @param y an array
   * @param z an array
   * @param labels a list of texts
   * @param color text
   * @param marker one of `"point"`, `"circle"`, `"square"`, `"triangle"`, `"cross"`, `"plus"`,
   * `"star"`
   * @param linewidth a real number, by default `1.5`
   * @param title text
   */
  def line(x: NDArray, y: Option[NDArray] = None, z: Option[NDArray] = None, labels: Option[Seq[String]] = None, color: Option[String] = None, marker: Option[String] = None, linewidth: Double = 1.5, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.line", Lower(x), Lower(y), Lower(z), Lower(labels), Lower(color), Lower(marker), linewidth, Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A marker at each point. The coordinates, `labels` and `color` are as in `line`.
   *
   * `markersize` is a width in pixels, which by default falls as the points grow many. `values`
   * has a number for each point, which colours it by `colormap`.
   *
   * Operator: `plot.scatter`. Storage: dense.
   *
   * @param x an array
   * @param y an array
   * @param z an array
   * @param labels a list of texts
   * @param color text
   * @param marker one of `"point"`, `"circle"`, `"square"`, `"triangle"`, `"cross"`, `"plus"`,
   * `"star"`, by default `"circle"`
   * @param markersize a real number
   * @param values an array
   * @param colormap one of `"viridis"`, `"gray"`, `"inferno"`, `"magma"`, `"plasma"`, `"cividis"`,
   * `"heat"`, `"spectrum"`, `"rainbow"`, `"cool"`, `"blues"`, `"reds"`, `"diverging"`
   * @param title text
   */
  def scatter(x: NDArray, y: Option[NDArray] = None, z: Option[NDArray] = None, labels: Option[Seq[String]] = None, color: Option[String] = None, marker: String = "circle", markersize: Option[Double] = None, values: Option[NDArray] = None, colormap: Option[String] = None, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.scatter", Lower(x), Lower(y), Lower(z), Lower(labels), Lower(color), marker, Lower(markersize), Lower(values), Lower(colormap), Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A field of arrows. `points` and `vectors` have one shape, whose last axis has 2 or 3
   * coordinates.
   *
   * An arrow is `scale` times its vector. By default the longest about reaches its neighbour. Of
   * more than 2500 arrows, an even sample along each leading axis is drawn.
   *
   * Operator: `plot.quiver`. Storage: dense.
   *
   * @param points an array
   * @param vectors an array
   * @param scale a real number
   * @param label text
   * @param color text
   * @param title text
   */
  def quiver(points: NDArray, vectors: NDArray, scale: Option[Double] = None, label: Option[String] = None, color: Option[String] = None, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.quiver", Lower(points), Lower(vectors), Lower(scale), Lower(label), Lower(color), Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A histogram of the finite elements, in `bins` equal bins from `low` to `high`.
   *
   * Without limits the bins cover the values, and those of integers hold equally many whole
   * numbers, so there may be fewer. The zeros that a sparse array does not store count too.
   *
   * Operator: `plot.hist`. Storage: dense.
   *
   * @param x an array
   * @param bins an integer, by default `50`
   * @param low a real number
   * @param high a real number
   * @param label text
   * @param color text
   * @param title text
   */
  def hist(x: NDArray, bins: Long = 50L, low: Option[Double] = None, high: Option[Double] = None, label: Option[String] = None, color: Option[String] = None, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.hist", Lower(x), bins, Lower(low), Lower(high), Lower(label), Lower(color), Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * Bars of these heights, side by side from `low` to `high`. By default bar `i` stands at `i`.
   *
   * Operator: `plot.bars`. Storage: dense.
   *
   * @param heights an array
   * @param low a real number
   * @param high a real number
   * @param label text
   * @param color text
   * @param title text
   */
  def bars(heights: NDArray, low: Option[Double] = None, high: Option[Double] = None, label: Option[String] = None, color: Option[String] = None, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.bars", Lower(heights), Lower(low), Lower(high), Lower(label), Lower(color), Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A grid of empty cells, for `place` to fill.
   *
   * Operator: `plot.cells`. Storage: dense.
   *
   * @param rows an integer
   * @param columns an integer
   * @param title text
   */
  def cells(rows: Long, columns: Long, title: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.cells", rows, columns, Lower(title)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * Opens a window on an X display: the one that `display` names, or else `DISPLAY`.
   *
   * Any thread may use it. It repaints itself and notices the user only within `draw` and `poll`.
   *
   * Operator: `plot.window`. Storage: dense.
   *
   * @param width an integer, by default `800`
   * @param height an integer, by default `600`
   * @param title text
   * @param visible true or false, by default `true`
   * @param display text
   */
  def window(width: Long = 800L, height: Long = 600L, title: Option[String] = None, visible: Boolean = true, display: Option[String] = None): Window = {
    new Window(NDWeave.invoke("plot.window", width, height, Lower(title), visible, Lower(display)).asInstanceOf[org.ndweave.Window])
  }
}
