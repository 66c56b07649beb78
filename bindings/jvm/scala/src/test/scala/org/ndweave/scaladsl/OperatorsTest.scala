package org.ndweave.scaladsl

import scala.jdk.CollectionConverters._

import org.junit.jupiter.api.Assertions._
import org.junit.jupiter.api.Test
import org.ndweave.{Complex, DType, Index, Operator, StorageType}

import Checks._

class OperatorsTest {
  private val x = vector(1, 2, 4)

  @Test def everyOperatorHasAMethodWithItsParameters(): Unit =
    for (name <- Operator.names.asScala) {
      val (operator, parts) = (Operator.named(name), name.split('.'))
      val parameters = operator.parameters.asScala
      val (home, taken) =
        if (!parameters.headOption.exists(_.kind == "object"))
          (parts.init.map(_.capitalize).mkString + "Ops$", parameters)
        else if (parts.head == "plot") (parameters.head.name.capitalize, parameters.tail)
        else if (parts.head == "io") ("LibSvmStream", parameters.tail)
        else (if (parts.head == "random") "Generator" else "Factor", parameters.tail)
      val method = Class.forName(s"org.ndweave.scaladsl.$home").getMethods
        .find(_.getName.equalsIgnoreCase(parts.last.replace("_", "")))
      val want = taken.map(_.name.replace("_", "")) ++ Option.when(operator.takesOut)("out")
      val got = method.map(_.getParameters.map(_.getName).mkString(" ").toLowerCase)
      assertEquals(Some(want.mkString(" ").toLowerCase), got, name)
    }

  @Test def arithmetic(): Unit = {
    assertHolds(x + x * 2 - 1, 2, 5, 11)
    assertHolds(-x / 2 + (x ** 2) % 3, 0.5, 0, -1)
    assertHolds(10 - x, 9, 8, 6)
    assertHolds(2.0 / x, 2, 1, 0.5)
    assertHolds(1L + 0.5f * x, 1.5, 2, 3)
    assertHolds(2 ** x, 2, 4, 16)
    assertEquals(DType.INT8, (3 * NDArray(Array[Byte](1))).dtype)
    assertEquals(new Complex(0, 7), (x * new Complex(0, 1)).sum().item)
  }

  @Test def comparisons(): Unit = {
    assertHolds(x < 2, 1, 0, 0)
    assertHolds(x <= 2, 1, 1, 0)
    assertHolds(2 < x, 0, 0, 1)
    assertHolds(x > 2, 0, 0, 1)
    assertHolds(x >= 2, 0, 1, 1)
    assertHolds(x === 2, 0, 1, 0)
    assertHolds(x =!= 2, 1, 0, 1)
    assertHolds((x > 1) & !(x > 2), 0, 1, 0)
    assertHolds((x > 1) | (x > 2), 0, 1, 1)
    assertHolds(~(x > 1) ^ (x < 4), 0, 1, 0)
  }

  @Test def inPlaceFormsShowInViews(): Unit = {
    val whole = matrix
    val row = whole(0)
    row += 2
    row *= vector(1, 2, 3)
    row -= 1
    row **= 2
    row %= 100
    row /= 2
    assertHolds(whole, 0.5, 12.5, 10.5, 3, 4, 5)
  }

  @Test def namedAndDefaultArguments(): Unit = {
    assertEquals(Seq(2L, 1L), matrix.sum(keepdims = true, axis = 1).shape)
    assertHolds(Ops.sum(matrix, Some(0)), 3, 5, 7)
    assertHolds(Ops.sum(matrix, Seq(0, 1)), 15)
    assertHolds(Ops.clip(x, max = Some(3)), 1, 2, 3)
    assertHolds(Ops.sort(-matrix), -2, -1, 0, -5, -4, -3)
    assertHolds(Ops.sort(-matrix, axis = None), -5, -4, -3, -2, -1, 0)
    assertHolds(Ops.`var`(vector(1, 3), correction = 1), 2)
    assertHolds(Ops.pad(vector(1), Seq(Seq(1, 2))), 0, 1, 0, 0)
    assertHolds(LinalgOps.vectorNorm(x, ord = 1), 7)
    assertHolds(Ops.einsum("i,i", Seq(x, x)), 21)
    assertEquals(StorageType.CSR, SparseOps.eye(2).stype)
    val out = Ops.zeros(3)
    assertEquals(out, Ops.add(x, 1, out = Some(out)))
    assertHolds(out, 2, 3, 5)
    val Ops.TopKResult(values, indices) = Ops.topK(x, k = 1)
    assertHolds(Ops.concat(Seq(values, indices)), 4, 2)
  }

  @Test def slicing(): Unit = {
    val all = Ops.arange(5)
    assertHolds(all(1 until 3), 1, 2)
    assertHolds(all(1L to 3L by 2L), 1, 3)
    assertHolds(all(Index.from(2)), 2, 3, 4)
    assertHolds(all(Index.range(2, -1)), 2, 3)
    assertHolds(all(2 to 0 by -1), 2, 1, 0)
    assertHolds(all(-1 to -2 by -1), 4, 3)
    assertHolds(all(Seq(4, 0)), 4, 0)
    assertHolds(all(all > 2), 3, 4)
    assertHolds(matrix(::, -1), 2, 5)
    assertEquals(Seq(1L, 2L, 1L), matrix(Index.NEW_AXIS, ::, 0, Index.NEW_AXIS).shape)
    val written = matrix
    written(0) = 9
    written(::, 1) = vector(7, 8)
    assertHolds(written, 9, 7, 9, 3, 8, 5)
  }

  @Test def solversTakeFunctionsAndFactors(): Unit = {
    val a = NDArray.ofNested(Seq(Seq(2.0, -1.0), Seq(-1.0, 2.0)))
    val b = vector(0, 3)
    var steps = Vector.empty[NDArray]
    val operator = LinearOperator(2, 2, a.matmul(_), adjoint = Some(a.matmul(_)))
    assertEquals(0L, SparseLinalgOps.cg(operator, b, callback = Some(steps :+= _)).info)
    assertHolds(steps.last, 1, 2)
    assertHolds(SparseLinalgOps.lsqr(operator, b).x, 1, 2)
    val factor = SparseLinalgOps.splu(a)
    assertHolds(factor.solve(b), 1, 2)
    assertHolds(SparseLinalgOps.cg(a, b, M = Some(factor), maxiter = Some(1L)).x, 1, 2)
  }

  @Test def anInPlaceSymbolAfterAKeyChangesTheArray(): Unit = {
    x(0) += 10
    x(x < 5) *= 3
    x(NDArray(Array(2, 0))) -= vector(2, 1)
    x(Seq(1)) **= 2
    x(0 to 1) /= 2
    x(-1) %= 7
    assertHolds(x, 5, 18, 3)
    val sparse = matrix.tostype(StorageType.CSR)
    sparse(0 until 1) *= 2
    sparse(1, 2) += 1
    assertHolds(sparse, 0, 2, 4, 3, 4, 6)
    assertEquals(StorageType.CSR, sparse.stype)
    val keys = Iterator(0, 1)
    x(keys.next()) += 1
    assertHolds(x, 6, 18, 3)
  }

  @Test def aNamedCopyChangesAloneAndAVarIsRebound(): Unit = {
    val copy = x(x > 1)
    copy += 1
    assertHolds(copy, 3, 5)
    var rebound = x
    rebound += 1
    assertHolds(rebound, 2, 3, 5)
    assertHolds(x, 1, 2, 4)
    assertHolds(x.T.addInPlace(2), 3, 4, 6)
    assertHolds(x, 3, 4, 6)
  }

  @Test def aBooleanStaysOneInPlace(): Unit = {
    val mask = x > 1
    mask *= true
    assertHolds(mask, 0, 1, 1)
    mask += true
    assertHolds(mask, 1, 1, 1)
  }

  @Test def aRangeSelectsItsOwnElements(): Unit = {
    val all = Ops.arange(5)
    for (start <- -5 to 4; end <- -6 to 5; step <- Seq(-3, -2, -1, 1, 2, 3)) Scope {
      for (range <- Seq(start to end by step, start until end by step))
        if (range.forall(at => -5 <= at && at < 5))
          assertEquals(range.map(at => (at + 5) % 5), all(range).toIntArray.toSeq, s"$range")
    }
    assertHolds(all(4L until -1L by -1L), 4, 3, 2, 1, 0)
    assertHolds(all(3L to Long.MaxValue), 3, 4)
    all(0 to -1) = 9
    assertHolds(all, 0, 1, 2, 3, 4)
  }

  @Test def anEmptyShapeIsRankZero(): Unit = {
    val total = x.sum()
    assertEquals(0, NDArray(total.toDoubleArray, total.shape: _*).ndim)
    assertEquals(Seq(1L), NDArray(total.toDoubleArray).shape)
  }

  @Test def aNegativeSeedIsItsBits(): Unit = {
    val rng = NDArray.invoke("random.default_rng", Map("seed" -> (BigInt(2).pow(64) - 1)))
    val want = rng.values.head.asInstanceOf[Generator].random(2).toDoubleArray
    assertArrayEquals(want, RandomOps.defaultRng(Some(-1L)).random(2).toDoubleArray)
  }
}
