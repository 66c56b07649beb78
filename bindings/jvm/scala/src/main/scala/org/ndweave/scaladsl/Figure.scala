// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import java.nio.file.Path
import org.ndweave.NDWeave

/** What the operators of a Figure work on, with those as methods. */
final class Figure(val asJava: org.ndweave.Figure) extends Resource {
  /**
   * The figure with a title and names for its axes. Those that are not given stay.
   *
   * Operator: `plot.labels`. Storage: dense.
   *
   * @param title text
   * @param xlabel text
   * @param ylabel text
   * @param zlabel text
   */
  def labels(title: Option[String] = None, xlabel: Option[String] = None, ylabel: Option[String] = None, zlabel: Option[String] = None): Figure = {
    new Figure(NDWeave.invoke("plot.labels", Lower(this), Lower(title), Lower(xlabel), Lower(ylabel), Lower(zlabel)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * The figure with other settings for one axis. Those that are not given stay.
   *
   * It runs from `low` to `high`, backwards if those fall. `format` writes the ticks as C's
   * `printf` does, such as `%.2f s`. With `log` the axis is logarithmic, and shows only positive
   * numbers.
   *
   * Operator: `plot.axis`. Storage: dense.
   *
   * @param which one of `"x"`, `"y"`, `"z"`
   * @param low a real number
   * @param high a real number
   * @param format text
   * @param log true or false
   */
  def axis(which: String, low: Option[Double] = None, high: Option[Double] = None, format: Option[String] = None, log: Option[Boolean] = None): Figure = {
    new Figure(NDWeave.invoke("plot.axis", Lower(this), which, Lower(low), Lower(high), Lower(format), Lower(log)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * A plot in three dimensions, seen from another side. The angles are in degrees.
   *
   * Operator: `plot.view`. Storage: dense.
   *
   * @param azimuth a real number, by default `-60.0`
   * @param elevation a real number, by default `28.0`
   */
  def view(azimuth: Double = -60.0, elevation: Double = 28.0): Figure = {
    new Figure(NDWeave.invoke("plot.view", Lower(this), azimuth, elevation).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * The figure with the marks of `other` drawn over it, on the same axes.
   *
   * Operator: `plot.overlay`. Storage: dense.
   *
   * @param other a Figure
   */
  def overlay(other: Figure): Figure = {
    new Figure(NDWeave.invoke("plot.overlay", Lower(this), Lower(other)).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * The grid with `part` in one of its cells, which count from 0 at the top left.
   *
   * Operator: `plot.place`. Storage: dense.
   *
   * @param part a Figure
   * @param row an integer
   * @param column an integer
   */
  def place(part: Figure, row: Long, column: Long): Figure = {
    new Figure(NDWeave.invoke("plot.place", Lower(this), Lower(part), row, column).asInstanceOf[org.ndweave.Figure])
  }

  /**
   * Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file whole.
   *
   * The end of the name tells the format, unless `format` does. `scale` multiplies the pixels, and
   * leaves the layout as it is.
   *
   * Operator: `plot.save`. Storage: dense.
   *
   * @param path a file's path
   * @param width an integer, by default `800`
   * @param height an integer, by default `600`
   * @param scale a real number, by default `1.0`
   * @param format one of `"png"`, `"svg"`
   */
  def save(path: Path, width: Long = 800L, height: Long = 600L, scale: Double = 1.0, format: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("plot.save", Lower(this), Lower(path), width, height, scale, Lower(format))
  }

  /**
   * The bytes that `save` would write, as a `uint8` vector on the default device.
   *
   * Operator: `plot.encode`. Storage: dense.
   *
   * @param format one of `"png"`, `"svg"`, by default `"png"`
   * @param width an integer, by default `800`
   * @param height an integer, by default `600`
   * @param scale a real number, by default `1.0`
   * @param out where to write the result; give it by name
   */
  def encode(format: String = "png", width: Long = 800L, height: Long = 600L, scale: Double = 1.0, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("plot.encode", Lower(this), format, width, height, scale, Lower.out(out)))
  }

  /**
   * The figure's pixels on the default device: `uint8` of shape `(height, width, 3)` at scale 1.
   *
   * Operator: `plot.render`. Storage: dense.
   *
   * @param width an integer, by default `800`
   * @param height an integer, by default `600`
   * @param scale a real number, by default `1.0`
   * @param out where to write the result; give it by name
   */
  def render(width: Long = 800L, height: Long = 600L, scale: Double = 1.0, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("plot.render", Lower(this), width, height, scale, Lower.out(out)))
  }

  /**
   * Shows the figure in a new window, and waits until the user closes it or `timeout` seconds
   * pass.
   *
   * Operator: `plot.show`. Storage: dense.
   *
   * @param width an integer, by default `800`
   * @param height an integer, by default `600`
   * @param timeout a real number
   * @param display text
   */
  def show(width: Long = 800L, height: Long = 600L, timeout: Option[Double] = None, display: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("plot.show", Lower(this), width, height, Lower(timeout), Lower(display))
  }
}
