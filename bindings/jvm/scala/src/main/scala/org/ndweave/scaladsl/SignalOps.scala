// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.NDWeave

/** The operators of the library `signal`. */
object SignalOps {
  /**
   * Filters `x` along `axis`, so that `sum(a[k] * y[n - k]) = sum(b[k] * x[n - k])`.
   *
   * The coefficients lie along the last axes of `b` and `a`. Any axes before those broadcast with
   * the other axes of `x`, which gives each line a filter of its own. Integers give `float64`.
   *
   * `zi` is the first state of the transposed direct form II, and by default zero. It broadcasts
   * to the result's shape with `max(len(a), len(b)) - 1` along `axis`. With it, the last state is
   * a second result.
   *
   * Operator: `signal.lfilter`. Storage: dense.
   *
   * @param b an array
   * @param a an array
   * @param x an array
   * @param axis an integer, by default `-1`
   * @param zi an array
   */
  def lfilter(b: NDArray, a: NDArray, x: NDArray, axis: Long = -1L, zi: Option[NDArray] = None): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("signal.lfilter", Lower(b), Lower(a), Lower(x), axis, Lower(zi))).map(Lift.array)
  }

  /**
   * The convolution of neural networks: each filter's correlation with each image, plus its
   * `bias`.
   *
   * `x` is `(images, channels, height, width)`, `weight` is `(filters, channels / groups, height,
   * width)`, and the result has a channel for each filter. The filters are not flipped. `stride`,
   * `padding` with zeros on both sides, and `dilation` are one number or one for each axis. Each
   * of the `groups` of filters sees only its own share of the channels. Integers give `float64`.
   *
   * Operator: `signal.conv2d`. Storage: dense.
   *
   * @param x an array
   * @param weight an array
   * @param bias an array
   * @param stride one integer or several, by default `1`
   * @param padding one integer or several, by default `0`
   * @param dilation one integer or several, by default `1`
   * @param groups an integer, by default `1`
   * @param out where to write the result; give it by name
   */
  def conv2d(x: NDArray, weight: NDArray, bias: Option[NDArray] = None, stride: Ints = 1L, padding: Ints = 0L, dilation: Ints = 1L, groups: Long = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.conv2d", Lower(x), Lower(weight), Lower(bias), Lower(stride), Lower(padding), Lower(dilation), groups, Lower.out(out)))
  }

  /**
   * The gradient for the `x` of `conv2d`, which has `inputShape`, given that for its result.
   *
   * This is also the transposed convolution. Complex operands are not conjugated.
   *
   * Operator: `signal.conv2d_grad_input`. Storage: dense.
   *
   * @param inputShape one integer or several
   * @param weight an array
   * @param grad an array
   * @param stride one integer or several, by default `1`
   * @param padding one integer or several, by default `0`
   * @param dilation one integer or several, by default `1`
   * @param groups an integer, by default `1`
   * @param out where to write the result; give it by name
   */
  def conv2dGradInput(inputShape: Ints, weight: NDArray, grad: NDArray, stride: Ints = 1L, padding: Ints = 0L, dilation: Ints = 1L, groups: Long = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.conv2d_grad_input", Lower(inputShape), Lower(weight), Lower(grad), Lower(stride), Lower(padding), Lower(dilation), groups, Lower.out(out)))
  }

  /**
   * The gradient for the `weight` of `conv2d`, which has `weightShape`, given that for its result.
   *
   * Complex operands are not conjugated.
   *
   * Operator: `signal.conv2d_grad_weight`. Storage: dense.
   *
   * @param x an array
   * @param weightShape one integer or several
   * @param grad an array
   * @param stride one integer or several, by default `1`
   * @param padding one integer or several, by default `0`
   * @param dilation one integer or several, by default `1`
   * @param groups an integer, by default `1`
   * @param out where to write the result; give it by name
   */
  def conv2dGradWeight(x: NDArray, weightShape: Ints, grad: NDArray, stride: Ints = 1L, padding: Ints = 0L, dilation: Ints = 1L, groups: Long = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.conv2d_grad_weight", Lower(x), Lower(weightShape), Lower(grad), Lower(stride), Lower(padding), Lower(dilation), groups, Lower.out(out)))
  }

  /**
   * The gradient for the `bias` of `conv2d`, given that for its result: the sum of each channel.
   *
   * Operator: `signal.conv2d_grad_bias`. Storage: dense.
   *
   * @param grad an array
   * @param out where to write the result; give it by name
   */
  def conv2dGradBias(grad: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.conv2d_grad_bias", Lower(grad), Lower.out(out)))
  }
}
