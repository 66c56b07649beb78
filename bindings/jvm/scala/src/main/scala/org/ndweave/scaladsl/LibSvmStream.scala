// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.NDWeave

/** What the operators of a LibSvmStream work on, with those as methods. */
final class LibSvmStream(val asJava: org.ndweave.LibSvmStream) extends Resource {
  /**
   * The next batch of an open LibSVM file. At the end it has no rows.
   *
   * Operator: `io.next_batch`. Storage: as described.
   */
  def nextBatch(): LibSvmStream.NextBatchResult = {
    val results = NDWeave.invoke("io.next_batch", Lower(this)).asInstanceOf[java.util.List[AnyRef]]
    new LibSvmStream.NextBatchResult(Lift.array(results.get(0)), Lift.array(results.get(1)), results.get(2) match { case null => None; case value => Some(Lift.array(value)) }, results.get(3) match { case null => None; case value => Some(Lift.array(value)) })
  }
}

object LibSvmStream {
  /** What `nextBatch` gives. */
  final case class NextBatchResult(x: NDArray, y: NDArray, labelIndptr: Option[NDArray], queryIds: Option[NDArray])
}
