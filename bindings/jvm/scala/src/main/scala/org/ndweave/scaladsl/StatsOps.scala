// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.DType
import org.ndweave.NDWeave

/** The operators of the library `stats`. */
object StatsOps {
  /** What `meanvar` gives. */
  final case class MeanvarResult(mean: NDArray, `var`: NDArray)

  /**
   * The mean along `axis`, or of all elements, in which each counts by its weight.
   *
   * `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`. Weights
   * that add up to zero give NaN or an infinity.
   *
   * Operator: `stats.average`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param weights an array
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def average(x: NDArray, axis: Option[Ints] = None, weights: Option[NDArray] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("stats.average", Lower(x), Lower(axis), Lower(weights), keepdims, Lower.out(out)))
  }

  /**
   * The weighted variance along `axis`, or of all elements, with real `weights` as in `average`.
   *
   * A `ddof` of 0 gives the population's variance, and 1 the unbiased estimate from a sample. The
   * divisor is `sum(w) - ddof` for a `weighting` of `"frequency"`, and `sum(w) - ddof * sum(w**2)
   * / sum(w)` for `"reliability"`. Sparse data is not made dense.
   *
   * Operator: `stats.var`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param weights an array
   * @param ddof a real number, by default `0.0`
   * @param weighting one of `"frequency"`, `"reliability"`, by default `"frequency"`
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def `var`(x: NDArray, axis: Option[Ints] = None, weights: Option[NDArray] = None, ddof: Double = 0.0, weighting: String = "frequency", keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("stats.var", Lower(x), Lower(axis), Lower(weights), ddof, weighting, keepdims, Lower.out(out)))
  }

  /**
   * The weighted standard deviation: the square root of `stats.var`.
   *
   * Operator: `stats.std`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param weights an array
   * @param ddof a real number, by default `0.0`
   * @param weighting one of `"frequency"`, `"reliability"`, by default `"frequency"`
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def std(x: NDArray, axis: Option[Ints] = None, weights: Option[NDArray] = None, ddof: Double = 0.0, weighting: String = "frequency", keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("stats.std", Lower(x), Lower(axis), Lower(weights), ddof, weighting, keepdims, Lower.out(out)))
  }

  /**
   * The results of `average` and `stats.var` together.
   *
   * Operator: `stats.meanvar`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param weights an array
   * @param ddof a real number, by default `0.0`
   * @param weighting one of `"frequency"`, `"reliability"`, by default `"frequency"`
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def meanvar(x: NDArray, axis: Option[Ints] = None, weights: Option[NDArray] = None, ddof: Double = 0.0, weighting: String = "frequency", keepdims: Boolean = false, out: Option[Seq[NDArray]] = None): MeanvarResult = {
    val results = NDWeave.invoke("stats.meanvar", Lower(x), Lower(axis), Lower(weights), ddof, weighting, keepdims, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new MeanvarResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * The covariance of each pair of variables, which are the rows of `m` and then those of `y`.
   *
   * Without `rowvar` they are the columns. A vector is one variable, and one variable gives rank
   * 0. The divisor is the number of observations less `ddof`, which defaults to 1, or with `bias`
   * to 0. `fweights` says how many times each observation occurred, and `aweights` how much it
   * counts. The dtype defaults to `float64` or `complex128`. Sparse data is not made dense.
   *
   * Operator: `stats.cov`. Storage: dense.
   *
   * @param m an array
   * @param y an array
   * @param rowvar true or false, by default `true`
   * @param bias true or false, by default `false`
   * @param ddof an integer
   * @param fweights an array
   * @param aweights an array
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def cov(m: NDArray, y: Option[NDArray] = None, rowvar: Boolean = true, bias: Boolean = false, ddof: Option[Long] = None, fweights: Option[NDArray] = None, aweights: Option[NDArray] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("stats.cov", Lower(m), Lower(y), rowvar, bias, Lower(ddof), Lower(fweights), Lower(aweights), Lower(dtype), Lower.out(out)))
  }

  /**
   * Pearson's correlation coefficient of each pair of variables, which are as in `cov`.
   *
   * Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
   *
   * Operator: `stats.corrcoef`. Storage: dense.
   *
   * @param x an array
   * @param y an array
   * @param rowvar true or false, by default `true`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def corrcoef(x: NDArray, y: Option[NDArray] = None, rowvar: Boolean = true, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("stats.corrcoef", Lower(x), Lower(y), rowvar, Lower(dtype), Lower.out(out)))
  }
}
