// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.NDWeave

/** What the operators of a Window work on, with those as methods. */
final class Window(val asJava: org.ndweave.Window) extends Resource {
  /**
   * Shows a figure in the window, in place of the last, and polls. A closed window ignores it.
   *
   * Operator: `plot.draw`. Storage: dense.
   *
   * @param figure a Figure
   */
  def draw(figure: Figure): Window.DrawResult = {
    val results = NDWeave.invoke("plot.draw", Lower(this), Lower(figure)).asInstanceOf[java.util.List[AnyRef]]
    new Window.DrawResult(results.get(0).asInstanceOf[Boolean], results.get(1).asInstanceOf[Long], results.get(2).asInstanceOf[Long])
  }

  /**
   * Repaints the window if it was uncovered or resized, and tells whether it is closed, and its
   * size.
   *
   * The user closes it with its button or the Escape key.
   *
   * Operator: `plot.poll`. Storage: dense.
   */
  def poll(): Window.PollResult = {
    val results = NDWeave.invoke("plot.poll", Lower(this)).asInstanceOf[java.util.List[AnyRef]]
    new Window.PollResult(results.get(0).asInstanceOf[Boolean], results.get(1).asInstanceOf[Long], results.get(2).asInstanceOf[Long])
  }

  /**
   * Changes the window's title, position, size or visibility. What is not given stays.
   *
   * Operator: `plot.configure`. Storage: dense.
   *
   * @param title text
   * @param left an integer
   * @param top an integer
   * @param width an integer
   * @param height an integer
   * @param visible true or false
   */
  def configure(title: Option[String] = None, left: Option[Long] = None, top: Option[Long] = None, width: Option[Long] = None, height: Option[Long] = None, visible: Option[Boolean] = None): Unit = {
    val _ = NDWeave.invoke("plot.configure", Lower(this), Lower(title), Lower(left), Lower(top), Lower(width), Lower(height), Lower(visible))
  }

  /**
   * Closes the window, if it is open.
   *
   * Operator: `plot.close_window`. Storage: dense.
   */
  def closeWindow(): Unit = {
    val _ = NDWeave.invoke("plot.close_window", Lower(this))
  }
}

object Window {
  /** What `draw` gives. */
  final case class DrawResult(closed: Boolean, width: Long, height: Long)

  /** What `poll` gives. */
  final case class PollResult(closed: Boolean, width: Long, height: Long)
}
