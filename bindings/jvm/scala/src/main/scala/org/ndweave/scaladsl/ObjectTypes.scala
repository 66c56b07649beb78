// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

/** Gives each type of object in the table its class. */
private[scaladsl] object ObjectTypes {
  def wrap(value: Any): Any = value match {
    case own: org.ndweave.Factor => new Factor(own)
    case own: org.ndweave.Figure => new Figure(own)
    case own: org.ndweave.Generator => new Generator(own)
    case own: org.ndweave.LibSvmStream => new LibSvmStream(own)
    case own: org.ndweave.Window => new Window(own)
    case other => other
  }
}
