// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.NDWeave

/** The operators of the library `signal`. */
object SignalOps {
  /**
   * The convolution of two arrays along `axes`, or along all.
   *
   * The other axes broadcast, so they hold batches of signals, of kernels or of both. `"full"`
   * gives every shift at which the arrays meet, `"same"` the middle ones, as many as `in1` has,
   * and `"valid"` those at which one lies within the other. The result has their common dtype.
   *
   * `"auto"` picks the faster of `"direct"` and `"fft"`, and keeps integers exact. Direct sums go
   * one axis at a time where a float kernel is an outer product. Transforms spread NaN to every
   * result.
   *
   * Operator: `signal.convolve`. Storage: dense.
   *
   * @param in1 an array
   * @param in2 an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param method one of `"auto"`, `"direct"`, `"fft"`, by default `"auto"`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def convolve(in1: NDArray, in2: NDArray, mode: String = "full", method: String = "auto", axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.convolve", Lower(in1), Lower(in2), mode, method, Lower(axes), Lower.out(out)))
  }

  /**
   * The cross-correlation: `convolve` with `in2` reversed along `axes` and conjugated.
   *
   * Operator: `signal.correlate`. Storage: dense.
   *
   * @param in1 an array
   * @param in2 an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param method one of `"auto"`, `"direct"`, `"fft"`, by default `"auto"`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def correlate(in1: NDArray, in2: NDArray, mode: String = "full", method: String = "auto", axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.correlate", Lower(in1), Lower(in2), mode, method, Lower(axes), Lower.out(out)))
  }

  /**
   * `convolve` by Fourier transforms. Integers give `float64`, and 16-bit floats `float32`.
   *
   * Operator: `signal.fftconvolve`. Storage: dense.
   *
   * @param in1 an array
   * @param in2 an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def fftconvolve(in1: NDArray, in2: NDArray, mode: String = "full", axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.fftconvolve", Lower(in1), Lower(in2), mode, Lower(axes), Lower.out(out)))
  }

  /**
   * The direct `convolve` along the last two axes, with a choice of what lies beyond `in1`.
   *
   * That is `fillvalue`, or `in1` again for `"wrap"`, or its reflection for `"symm"`. Any other
   * axes broadcast.
   *
   * Operator: `signal.convolve2d`. Storage: dense.
   *
   * @param in1 an array
   * @param in2 an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param boundary one of `"fill"`, `"wrap"`, `"symm"`, by default `"fill"`
   * @param fillvalue a number, by default `0`
   * @param out where to write the result; give it by name
   */
  def convolve2d(in1: NDArray, in2: NDArray, mode: String = "full", boundary: String = "fill", fillvalue: Scalar = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.convolve2d", Lower(in1), Lower(in2), mode, boundary, Lower(fillvalue), Lower.out(out)))
  }

  /**
   * The cross-correlation along the last two axes, with the arguments of `convolve2d`.
   *
   * As in SciPy, `"same"` starts one later than in `correlate` where the kernel's length is even.
   *
   * Operator: `signal.correlate2d`. Storage: dense.
   *
   * @param in1 an array
   * @param in2 an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param boundary one of `"fill"`, `"wrap"`, `"symm"`, by default `"fill"`
   * @param fillvalue a number, by default `0`
   * @param out where to write the result; give it by name
   */
  def correlate2d(in1: NDArray, in2: NDArray, mode: String = "full", boundary: String = "fill", fillvalue: Scalar = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.correlate2d", Lower(in1), Lower(in2), mode, boundary, Lower(fillvalue), Lower.out(out)))
  }

  /**
   * Convolves each column of the last two axes with the vector `hcol`, and each row with `hrow`.
   *
   * It equals `convolve2d` with their outer product and a `fillvalue` of 0, at the cost of the sum
   * of their lengths. For `"valid"` neither may be longer than its axis.
   *
   * Operator: `signal.separable_convolve2d`. Storage: dense.
   *
   * @param input an array
   * @param hcol an array
   * @param hrow an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param boundary one of `"fill"`, `"wrap"`, `"symm"`, by default `"fill"`
   * @param out where to write the result; give it by name
   */
  def separableConvolve2d(input: NDArray, hcol: NDArray, hrow: NDArray, mode: String = "full", boundary: String = "fill", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.separable_convolve2d", Lower(input), Lower(hcol), Lower(hrow), mode, boundary, Lower.out(out)))
  }

  /**
   * The median of the window round each element, with zeros beyond the array.
   *
   * `kernelSize` is one odd length for all axes, or one for each. It is 3 by default. NaN counts
   * as the greatest value. `image.median_filter` has other borders and footprints.
   *
   * Operator: `signal.medfilt`. Storage: dense.
   *
   * @param volume an array
   * @param kernelSize one integer or several
   * @param out where to write the result; give it by name
   */
  def medfilt(volume: NDArray, kernelSize: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.medfilt", Lower(volume), Lower(kernelSize), Lower.out(out)))
  }

  /**
   * `medfilt` along the last two axes. Any others are a batch.
   *
   * Operator: `signal.medfilt2d`. Storage: dense.
   *
   * @param input an array
   * @param kernelSize one integer or several, by default `3`
   * @param out where to write the result; give it by name
   */
  def medfilt2d(input: NDArray, kernelSize: Ints = 3L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.medfilt2d", Lower(input), Lower(kernelSize), Lower.out(out)))
  }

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

  /**
   * The values of `x` at `positions` along `axis`, whose samples lie at `start + step * i`.
   *
   * `positions` is a vector, or has the rank of `x` and broadcasts with it along the other axes.
   * `method` is `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"` or `"spline"`
   * (Catmull-Rom). The last two repeat the samples at the ends. A position that is NaN or off the
   * grid gives `fillValue`. Integers give `float64`.
   *
   * Operator: `signal.interp1`. Storage: dense.
   *
   * @param x an array
   * @param positions an array
   * @param method a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`, by default `"linear"`
   * @param axis an integer, by default `-1`
   * @param start a real number, by default `0.0`
   * @param step a real number, by default `1.0`
   * @param fillValue a real number, by default `0.0`
   * @param out where to write the result; give it by name
   */
  def interp1(x: NDArray, positions: NDArray, method: NumberOrName = "linear", axis: Long = -1L, start: Double = 0.0, step: Double = 1.0, fillValue: Double = 0.0, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.interp1", Lower(x), Lower(positions), Lower(method), axis, start, step, fillValue, Lower.out(out)))
  }

  /**
   * The values of `x` at points whose positions along two `axes` are `rows` and `columns`.
   *
   * Those broadcast together, to a matrix or to the rank of `x`. The axes are by default the last
   * two, and each has a start and a step. The rest is as in `interp1`.
   *
   * Operator: `signal.interp2`. Storage: dense.
   *
   * @param x an array
   * @param rows an array
   * @param columns an array
   * @param method a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`, by default `"linear"`
   * @param axes one axis or several, by default `[-2, -1]`
   * @param rowStart a real number, by default `0.0`
   * @param rowStep a real number, by default `1.0`
   * @param columnStart a real number, by default `0.0`
   * @param columnStep a real number, by default `1.0`
   * @param fillValue a real number, by default `0.0`
   * @param out where to write the result; give it by name
   */
  def interp2(x: NDArray, rows: NDArray, columns: NDArray, method: NumberOrName = "linear", axes: Option[Ints] = Some(Ints(-2L, -1L)), rowStart: Double = 0.0, rowStep: Double = 1.0, columnStart: Double = 0.0, columnStep: Double = 1.0, fillValue: Double = 0.0, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signal.interp2", Lower(x), Lower(rows), Lower(columns), Lower(method), Lower(axes), rowStart, rowStep, columnStart, columnStep, fillValue, Lower.out(out)))
  }
}
