// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.DType
import org.ndweave.Device
import org.ndweave.NDWeave

/** The operators of the library `image`. */
object ImageOps {
  /** What `label` gives. */
  final case class LabelResult(labels: NDArray, numFeatures: NDArray)

  /** What `histogram` gives. */
  final case class HistogramResult(hist: NDArray, binCenters: NDArray)

  /**
   * The sum of the window round each element, times the conjugates of `weights`.
   *
   * `weights` has an axis for each of `axes`, or of `input`. Along an axis of `n`, its element `n
   * // 2 + origin` lies on the result. `mode` says how `input` goes on beyond its ends, with
   * `cval` as the constant. `output` is the result's dtype, by default that of `input`.
   *
   * Integers with whole weights are summed exactly, and wrap. Other sums become integers by
   * rounding to the nearest, and saturate. Elements under a weight of 0 are not read.
   *
   * Operator: `image.correlate`. Storage: dense.
   *
   * @param input an array
   * @param weights an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def correlate(input: NDArray, weights: NDArray, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.correlate", Lower(input), Lower(weights), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `correlate` with the weights reflected through the one that lies on the result, and not
   * conjugated.
   *
   * Operator: `image.convolve`. Storage: dense.
   *
   * @param input an array
   * @param weights an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def convolve(input: NDArray, weights: NDArray, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.convolve", Lower(input), Lower(weights), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `correlate` with a vector of weights along one axis.
   *
   * Operator: `image.correlate1d`. Storage: dense.
   *
   * @param input an array
   * @param weights an array
   * @param axis an integer, by default `-1`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def correlate1d(input: NDArray, weights: NDArray, axis: Long = -1L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.correlate1d", Lower(input), Lower(weights), axis, Lower(output), mode, Lower(cval), origin, Lower.out(out)))
  }

  /**
   * `convolve` with a vector of weights along one axis.
   *
   * Operator: `image.convolve1d`. Storage: dense.
   *
   * @param input an array
   * @param weights an array
   * @param axis an integer, by default `-1`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def convolve1d(input: NDArray, weights: NDArray, axis: Long = -1L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.convolve1d", Lower(input), Lower(weights), axis, Lower(output), mode, Lower(cval), origin, Lower.out(out)))
  }

  /**
   * The mean of the box round each element.
   *
   * `size` is one length for all of `axes`, or one for each. The rest is as in `correlate`.
   *
   * Operator: `image.uniform_filter`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several, by default `3`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def uniformFilter(input: NDArray, size: Ints = 3L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.uniform_filter", Lower(input), Lower(size), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * Blurs with a Gaussian of standard deviation `sigma`, or takes a derivative of that blur.
   *
   * `sigma`, `order` and `radius` are each one number for all of `axes`, or one for each. The
   * kernel reaches `radius` elements each way, by default `truncate * sigma`, rounded. An axis
   * with a `sigma` of 0 is left as it is. Unsigned results saturate at 0, so give a derivative a
   * signed or float `output`. The rest is as in `correlate`.
   *
   * Operator: `image.gaussian_filter`. Storage: dense.
   *
   * @param input an array
   * @param sigma an array or a number
   * @param order one integer or several, by default `0`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param truncate a real number, by default `4.0`
   * @param radius one integer or several
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def gaussianFilter(input: NDArray, sigma: Operand, order: Ints = 0L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, truncate: Double = 4.0, radius: Option[Ints] = None, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.gaussian_filter", Lower(input), Lower(sigma), Lower(order), Lower(output), mode, Lower(cval), truncate, Lower(radius), Lower(axes), Lower.out(out)))
  }

  /**
   * `gaussian_filter` along one axis.
   *
   * Operator: `image.gaussian_filter1d`. Storage: dense.
   *
   * @param input an array
   * @param sigma a real number
   * @param axis an integer, by default `-1`
   * @param order an integer, by default `0`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param truncate a real number, by default `4.0`
   * @param radius an integer
   * @param out where to write the result; give it by name
   */
  def gaussianFilter1d(input: NDArray, sigma: Double, axis: Long = -1L, order: Long = 0L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, truncate: Double = 4.0, radius: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.gaussian_filter1d", Lower(input), sigma, axis, order, Lower(output), mode, Lower(cval), truncate, Lower(radius), Lower.out(out)))
  }

  /**
   * Samples of a Gaussian about the middle of `shape`, which sum to 1.
   *
   * `sigma` is one standard deviation for all axes, or one for each. `dtype` is `float64` by
   * default.
   *
   * Operator: `image.gaussian_kernel`. Storage: dense.
   *
   * @param shape one integer or several
   * @param sigma an array or a number
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def gaussianKernel(shape: Ints, sigma: Operand, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.gaussian_kernel", Lower(shape), Lower(sigma), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * The next element less the one before along `axis`, smoothed by `[1, 2, 1]` along the others of
   * `axes`, or of `input`.
   *
   * A `size` of 5 or 7 smooths by `[1, 2, 1]` once or twice more along each of these axes, as in
   * OpenCV. Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest is as in
   * `correlate`.
   *
   * Operator: `image.sobel`. Storage: dense.
   *
   * @param input an array
   * @param axis an integer, by default `-1`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param axes one axis or several
   * @param size an integer, by default `3`
   * @param out where to write the result; give it by name
   */
  def sobel(input: NDArray, axis: Long = -1L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, axes: Option[Ints] = None, size: Long = 3L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.sobel", Lower(input), axis, Lower(output), mode, Lower(cval), Lower(axes), size, Lower.out(out)))
  }

  /**
   * `sobel` of size 3, but smoothed by `[1, 1, 1]`.
   *
   * Operator: `image.prewitt`. Storage: dense.
   *
   * @param input an array
   * @param axis an integer, by default `-1`
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def prewitt(input: NDArray, axis: Long = -1L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.prewitt", Lower(input), axis, Lower(output), mode, Lower(cval), Lower(axes), Lower.out(out)))
  }

  /**
   * The sum of the second differences `[1, -2, 1]` along `axes`, or along all.
   *
   * The other arguments are as in `correlate`.
   *
   * Operator: `image.laplace`. Storage: dense.
   *
   * @param input an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def laplace(input: NDArray, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.laplace", Lower(input), Lower(output), mode, Lower(cval), Lower(axes), Lower.out(out)))
  }

  /**
   * The slope along each of `axes`, or along all: central differences, and one-sided ones at the
   * ends.
   *
   * It is the top-level `gradient` with a spacing of 1, but integers of up to 16 bits give
   * `float32` unless `output` names another dtype.
   *
   * Operator: `image.gradient`. Storage: dense.
   *
   * @param input an array
   * @param output a dtype
   * @param axes one axis or several
   */
  def gradient(input: NDArray, output: Option[DType] = None, axes: Option[Ints] = None): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("image.gradient", Lower(input), Lower(output), Lower(axes))).map(Lift.array)
  }

  /**
   * The median of the window round each element, or of an even number the upper middle one.
   *
   * The window is where `footprint` is true, or else a box of `size`, which is one length for all
   * of `axes` or one for each. NaN counts as the greatest value. The rest is as in `correlate`.
   *
   * Operator: `image.median_filter`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def medianFilter(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.median_filter", Lower(input), Lower(size), Lower(footprint), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `median_filter`, but the element with `rank` others below it. A rank of -1 is the greatest.
   *
   * Operator: `image.rank_filter`. Storage: dense.
   *
   * @param input an array
   * @param rank an integer
   * @param size one integer or several
   * @param footprint an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def rankFilter(input: NDArray, rank: Long, size: Option[Ints] = None, footprint: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.rank_filter", Lower(input), rank, Lower(size), Lower(footprint), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `rank_filter` at a percentage of the window's size, rounded down. A negative one counts from
   * 100.
   *
   * Operator: `image.percentile_filter`. Storage: dense.
   *
   * @param input an array
   * @param percentile a real number
   * @param size one integer or several
   * @param footprint an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def percentileFilter(input: NDArray, percentile: Double, size: Option[Ints] = None, footprint: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.percentile_filter", Lower(input), percentile, Lower(size), Lower(footprint), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * The least element of each window, or NaN if it has one. The arguments are as in
   * `median_filter`.
   *
   * Operator: `image.minimum_filter`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def minimumFilter(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.minimum_filter", Lower(input), Lower(size), Lower(footprint), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * The greatest element of each window, or NaN if it has one. The arguments are as in
   * `median_filter`.
   *
   * Operator: `image.maximum_filter`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def maximumFilter(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.maximum_filter", Lower(input), Lower(size), Lower(footprint), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * The least of the window round each element, less `structure`, or NaN if it has one.
   *
   * The window is where `footprint` is true, or else all of `structure`, or else a box of `size`.
   * Without a structure it is `minimum_filter`. With one, integers are rounded and saturate.
   *
   * Operator: `image.grey_erosion`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param structure an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def greyErosion(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, structure: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.grey_erosion", Lower(input), Lower(size), Lower(footprint), Lower(structure), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * The greatest of the reflected window plus the reflected `structure`, with the arguments of
   * `grey_erosion`.
   *
   * Operator: `image.grey_dilation`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param structure an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def greyDilation(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, structure: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.grey_dilation", Lower(input), Lower(size), Lower(footprint), Lower(structure), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `grey_erosion` and then `grey_dilation`, which removes bright details smaller than the window.
   *
   * Operator: `image.grey_opening`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param structure an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def greyOpening(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, structure: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.grey_opening", Lower(input), Lower(size), Lower(footprint), Lower(structure), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `grey_dilation` and then `grey_erosion`, which fills dark details smaller than the window.
   *
   * Operator: `image.grey_closing`. Storage: dense.
   *
   * @param input an array
   * @param size one integer or several
   * @param footprint an array
   * @param structure an array
   * @param output a dtype
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"reflect"`
   * @param cval a number, by default `0.0`
   * @param origin one integer or several, by default `0`
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def greyClosing(input: NDArray, size: Option[Ints] = None, footprint: Option[NDArray] = None, structure: Option[NDArray] = None, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, origin: Ints = 0L, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.grey_closing", Lower(input), Lower(size), Lower(footprint), Lower(structure), Lower(output), mode, Lower(cval), Lower(origin), Lower(axes), Lower.out(out)))
  }

  /**
   * `image` stretched to `outputShape`, with its outer edges kept in place. Axes beyond that
   * shape, such as channels, stay.
   *
   * `order` is that of a B-spline, from 0 to 5, or a method of `signal.interp1`. It is by default
   * 1, or 0 for bools. With `clip` the result stays within the image's range. `antiAliasing` first
   * blurs the axes that shrink, and is by default on, except for bools and for integers at order
   * 0.
   *
   * The result's `dtype` is by default the image's at order 0, and otherwise `float32` for floats
   * no wider than that and `float64` for the rest. Integers that become floats are divided by
   * their dtype's greatest value, unless `preserveRange` is set. Integer results are rounded.
   *
   * Operator: `image.resize`. Storage: dense.
   *
   * @param image an array
   * @param outputShape one integer or several
   * @param order a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`
   * @param mode one of `"constant"`, `"edge"`, `"symmetric"`, `"reflect"`, `"wrap"`, by default
   * `"reflect"`
   * @param cval a real number, by default `0.0`
   * @param clip true or false, by default `true`
   * @param preserveRange true or false, by default `false`
   * @param antiAliasing true or false
   * @param antiAliasingSigma an array or a number
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def resize(image: NDArray, outputShape: Ints, order: Option[NumberOrName] = None, mode: String = "reflect", cval: Double = 0.0, clip: Boolean = true, preserveRange: Boolean = false, antiAliasing: Option[Boolean] = None, antiAliasingSigma: Option[Operand] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.resize", Lower(image), Lower(outputShape), Lower(order), mode, cval, clip, preserveRange, Lower(antiAliasing), Lower(antiAliasingSigma), Lower(dtype), Lower.out(out)))
  }

  /**
   * `resize` to the image's extents times `scale`, which is one number or one for each axis but
   * `channelAxis`. The extents are rounded, and at least 1.
   *
   * Operator: `image.rescale`. Storage: dense.
   *
   * @param image an array
   * @param scale an array or a number
   * @param order a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`
   * @param mode one of `"constant"`, `"edge"`, `"symmetric"`, `"reflect"`, `"wrap"`, by default
   * `"reflect"`
   * @param cval a real number, by default `0.0`
   * @param clip true or false, by default `true`
   * @param preserveRange true or false, by default `false`
   * @param antiAliasing true or false
   * @param antiAliasingSigma an array or a number
   * @param channelAxis an integer
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def rescale(image: NDArray, scale: Operand, order: Option[NumberOrName] = None, mode: String = "reflect", cval: Double = 0.0, clip: Boolean = true, preserveRange: Boolean = false, antiAliasing: Option[Boolean] = None, antiAliasingSigma: Option[Operand] = None, channelAxis: Option[Long] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.rescale", Lower(image), Lower(scale), Lower(order), mode, cval, clip, preserveRange, Lower(antiAliasing), Lower(antiAliasingSigma), Lower(channelAxis), Lower(dtype), Lower.out(out)))
  }

  /**
   * An image whose pixel at each `(column, row)` comes from where `inverseMap` takes that point.
   *
   * `inverseMap` is a 3 × 3 perspective matrix or a 2 × 3 affine one. `axes` are the rows and
   * the columns. Leading axes of the matrices broadcast with the image's axes before those. The
   * result has `outputShape`, or the image's own. Order 3 is the Catmull-Rom spline. The rest is
   * as in `resize`, and each image of a batch is clipped to its own range.
   *
   * In Python, scikit-image's `map_args` comes before `outputShape`, and has no effect.
   *
   * Operator: `image.warp`. Storage: dense.
   *
   * @param image an array
   * @param inverseMap an array
   * @param outputShape one integer or several
   * @param order a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`
   * @param mode one of `"constant"`, `"edge"`, `"symmetric"`, `"reflect"`, `"wrap"`, by default
   * `"constant"`
   * @param cval a real number, by default `0.0`
   * @param clip true or false, by default `true`
   * @param preserveRange true or false, by default `false`
   * @param axes one axis or several, by default `[0, 1]`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def warp(image: NDArray, inverseMap: NDArray, outputShape: Option[Ints] = None, order: Option[NumberOrName] = None, mode: String = "constant", cval: Double = 0.0, clip: Boolean = true, preserveRange: Boolean = false, axes: Option[Ints] = Some(Ints(0L, 1L)), dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.warp", Lower(image), Lower(inverseMap), Lower(outputShape), Lower(order), mode, cval, clip, preserveRange, Lower(axes), Lower(dtype), Lower.out(out)))
  }

  /**
   * The points to which a homogeneous `matrix` takes `coords`, which has a point in each row.
   *
   * An affine matrix may lack its last row. Leading axes of both broadcast.
   *
   * Operator: `image.matrix_transform`. Storage: dense.
   *
   * @param coords an array
   * @param matrix an array
   * @param out where to write the result; give it by name
   */
  def matrixTransform(coords: NDArray, matrix: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.matrix_transform", Lower(coords), Lower(matrix), Lower.out(out)))
  }

  /**
   * The values of `input` at `coordinates`, which has a row for each of the last axes of `input`.
   *
   * Any axes before those are a batch. `order` is that of a B-spline, from 0 to 5, or a method of
   * `signal.interp1`. Without `prefilter`, a spline above order 1 takes the values as its
   * coefficients, and so smooths them. The result has the dtype `output`, or that of `input`.
   *
   * Operator: `image.map_coordinates`. Storage: dense.
   *
   * @param input an array
   * @param coordinates an array
   * @param output a dtype
   * @param order a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`, by default `3`
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"constant"`
   * @param cval a real number, by default `0.0`
   * @param prefilter true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def mapCoordinates(input: NDArray, coordinates: NDArray, output: Option[DType] = None, order: NumberOrName = 3L, mode: String = "constant", cval: Double = 0.0, prefilter: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.map_coordinates", Lower(input), Lower(coordinates), Lower(output), Lower(order), mode, cval, prefilter, Lower.out(out)))
  }

  /**
   * An array whose element at each `index` is the value of `input` at `matrix @ index + offset`.
   *
   * `matrix` is square, or a vector for a diagonal, or has the offset as a further column, with or
   * without a last row of `0 ... 0 1`. A matrix for fewer axes than `input` has is an error;
   * `warp` takes batches. The rest is as in `map_coordinates`.
   *
   * Operator: `image.affine_transform`. Storage: dense.
   *
   * @param input an array
   * @param matrix an array
   * @param offset an array or a number, by default `0.0`
   * @param outputShape one integer or several
   * @param output a dtype
   * @param order a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`, by default `3`
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"constant"`
   * @param cval a real number, by default `0.0`
   * @param prefilter true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def affineTransform(input: NDArray, matrix: NDArray, offset: Operand = 0.0, outputShape: Option[Ints] = None, output: Option[DType] = None, order: NumberOrName = 3L, mode: String = "constant", cval: Double = 0.0, prefilter: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.affine_transform", Lower(input), Lower(matrix), Lower(offset), Lower(outputShape), Lower(output), Lower(order), mode, cval, prefilter, Lower.out(out)))
  }

  /**
   * `input` turned anticlockwise by `angle` degrees about its centre, in the plane of two `axes`.
   *
   * With `reshape` the plane grows to hold all of it. The rest is as in `map_coordinates`.
   *
   * Operator: `image.rotate`. Storage: dense.
   *
   * @param input an array
   * @param angle a real number
   * @param axes one axis or several, by default `[1, 0]`
   * @param reshape true or false, by default `true`
   * @param output a dtype
   * @param order a number or one of `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"`,
   * `"spline"`, by default `3`
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"constant"`
   * @param cval a real number, by default `0.0`
   * @param prefilter true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def rotate(input: NDArray, angle: Double, axes: Option[Ints] = Some(Ints(1L, 0L)), reshape: Boolean = true, output: Option[DType] = None, order: NumberOrName = 3L, mode: String = "constant", cval: Double = 0.0, prefilter: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.rotate", Lower(input), angle, Lower(axes), reshape, Lower(output), Lower(order), mode, cval, prefilter, Lower.out(out)))
  }

  /**
   * The edges of an image, or of a batch along leading axes, by Canny's method.
   *
   * After a Gaussian blur with `mode` and `cval`, the ridges of Sobel's gradient are kept that
   * reach `lowThreshold` and are connected to one that reaches `highThreshold`. Those are by
   * default 0.1 and 0.2 of an integer dtype's greatest value, or of 1. With `useQuantiles` they
   * are quantiles of each image's gradients. With `relativeTo` they are multiples of the greatest
   * gradient, or of Otsu's threshold of the gradients, for which they are by default 0.5 and 1.
   *
   * Only pixels under `mask` count. `sobelSize` is 3, 5 or 7, with unscaled integer weights.
   * `sigma` is one number, or one for each of the image's axes. With three axes or more, a last
   * extent of 3 or 4 after one above 4 looks like colour, and is an error.
   *
   * Operator: `image.canny`. Storage: dense.
   *
   * @param image an array
   * @param sigma an array or a number, by default `1.0`
   * @param lowThreshold a real number
   * @param highThreshold a real number
   * @param mask an array
   * @param useQuantiles true or false, by default `false`
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"constant"`
   * @param cval a real number, by default `0.0`
   * @param relativeTo one of `"max"`, `"otsu"`
   * @param sobelSize an integer, by default `3`
   * @param norm one of `"l1"`, `"l2"`, by default `"l2"`
   * @param out where to write the result; give it by name
   */
  def canny(image: NDArray, sigma: Operand = 1.0, lowThreshold: Option[Double] = None, highThreshold: Option[Double] = None, mask: Option[NDArray] = None, useQuantiles: Boolean = false, mode: String = "constant", cval: Double = 0.0, relativeTo: Option[String] = None, sobelSize: Long = 3L, norm: String = "l2", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.canny", Lower(image), Lower(sigma), Lower(lowThreshold), Lower(highThreshold), Lower(mask), useQuantiles, mode, cval, Lower(relativeTo), sobelSize, norm, Lower.out(out)))
  }

  /**
   * Otsu's threshold. The elements above it are the foreground.
   *
   * Floats are counted in `nbins` equal bins and must be finite, and integers each in a bin of
   * their own. With `axes`, the other axes are a batch with a threshold for each image. `hist`
   * takes the place of `image`: a vector of counts, or two rows of counts and their bins' centres.
   *
   * Operator: `image.threshold_otsu`. Storage: dense.
   *
   * @param image an array
   * @param nbins an integer, by default `256`
   * @param hist an array
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def thresholdOtsu(image: Option[NDArray] = None, nbins: Long = 256L, hist: Option[NDArray] = None, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.threshold_otsu", Lower(image), nbins, Lower(hist), Lower(axes), Lower.out(out)))
  }

  /**
   * Numbers the connected regions of elements that are not zero, from 1, in the order in which
   * they start.
   *
   * Neighbours differ along at most `connectivity` axes: in 2-D, 1 (the default) gives 4 of them
   * and 2 gives 8. Or a symmetric `structure` with extents of 3 marks them. Regions lie along
   * `axes`, and the other axes are a batch, in which each image is numbered from 1. The labels
   * have the dtype `output`, by default `int32`, which must hold them all.
   *
   * Operator: `image.label`. Storage: dense.
   *
   * @param input an array
   * @param structure an array
   * @param output a dtype
   * @param connectivity an integer
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def label(input: NDArray, structure: Option[NDArray] = None, output: Option[DType] = None, connectivity: Option[Long] = None, axes: Option[Ints] = None, out: Option[Seq[NDArray]] = None): LabelResult = {
    val results = NDWeave.invoke("image.label", Lower(input), Lower(structure), Lower(output), Lower(connectivity), Lower(axes), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new LabelResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * Which pixels are connected to `seeds` by values that are like those around them.
   *
   * `seeds` has a row of indices for each, along the last axes of `image`; any axes before those
   * are a batch. Values are taken that lie within `multiplier` standard deviations of the mean,
   * and that range is widened to hold the seeds' own. The mean and deviation are first those of
   * the pixels within `radius` of each seed, and for up to `iterations` more rounds those of the
   * last region. `connectivity` is as in `label`.
   *
   * Operator: `image.confidence_connected`. Storage: dense.
   *
   * @param image an array
   * @param seeds an array
   * @param radius an integer, by default `1`
   * @param multiplier a real number, by default `2.5`
   * @param iterations an integer, by default `4`
   * @param connectivity an integer, by default `1`
   * @param out where to write the result; give it by name
   */
  def confidenceConnected(image: NDArray, seeds: NDArray, radius: Long = 1L, multiplier: Double = 2.5, iterations: Long = 4L, connectivity: Long = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.confidence_connected", Lower(image), Lower(seeds), radius, multiplier, iterations, connectivity, Lower.out(out)))
  }

  /**
   * The sum of red, green and blue with three `weights`, by default 0.2125, 0.7154 and 0.0721.
   *
   * The colours lie along `channelAxis`, and the other axes may be any. An integer dtype's largest
   * value counts as 1. `dtype` is `float32` or `float64`, and by default the latter for integers.
   *
   * Operator: `image.rgb2gray`. Storage: dense.
   *
   * @param rgb an array
   * @param channelAxis an integer, by default `-1`
   * @param weights an array
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def rgb2gray(rgb: NDArray, channelAxis: Long = -1L, weights: Option[NDArray] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.rgb2gray", Lower(rgb), channelAxis, Lower(weights), Lower(dtype), Lower.out(out)))
  }

  /**
   * Three copies of an image along a new `channelAxis`.
   *
   * With three `weights`, each copy is multiplied by its own, and integers give `float64`.
   *
   * Operator: `image.gray2rgb`. Storage: dense.
   *
   * @param image an array
   * @param channelAxis an integer, by default `-1`
   * @param weights an array
   * @param out where to write the result; give it by name
   */
  def gray2rgb(image: NDArray, channelAxis: Long = -1L, weights: Option[NDArray] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.gray2rgb", Lower(image), channelAxis, Lower(weights), Lower.out(out)))
  }

  /**
   * The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in
   * `rgb2gray`.
   *
   * Operator: `image.rgb2hsv`. Storage: dense.
   *
   * @param rgb an array
   * @param channelAxis an integer, by default `-1`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def rgb2hsv(rgb: NDArray, channelAxis: Long = -1L, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.rgb2hsv", Lower(rgb), channelAxis, Lower(dtype), Lower.out(out)))
  }

  /**
   * The inverse of `rgb2hsv`. A hue has a period of 1.
   *
   * Operator: `image.hsv2rgb`. Storage: dense.
   *
   * @param hsv an array
   * @param channelAxis an integer, by default `-1`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def hsv2rgb(hsv: NDArray, channelAxis: Long = -1L, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.hsv2rgb", Lower(hsv), channelAxis, Lower(dtype), Lower.out(out)))
  }

  /**
   * Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
   *
   * `standard` is `"bt601"`, `"bt709"` or `"bt2020"`. The other arguments are as in `rgb2gray`.
   *
   * Operator: `image.rgb2ycbcr`. Storage: dense.
   *
   * @param rgb an array
   * @param channelAxis an integer, by default `-1`
   * @param standard one of `"bt601"`, `"bt709"`, `"bt2020"`, by default `"bt601"`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def rgb2ycbcr(rgb: NDArray, channelAxis: Long = -1L, standard: String = "bt601", dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.rgb2ycbcr", Lower(rgb), channelAxis, standard, Lower(dtype), Lower.out(out)))
  }

  /**
   * The inverse of `rgb2ycbcr`. Integers are taken as they are, and the colours are not clipped.
   *
   * Operator: `image.ycbcr2rgb`. Storage: dense.
   *
   * @param ycbcr an array
   * @param channelAxis an integer, by default `-1`
   * @param standard one of `"bt601"`, `"bt709"`, `"bt2020"`, by default `"bt601"`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def ycbcr2rgb(ycbcr: NDArray, channelAxis: Long = -1L, standard: String = "bt601", dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.ycbcr2rgb", Lower(ycbcr), channelAxis, standard, Lower(dtype), Lower.out(out)))
  }

  /**
   * How many pixels have each intensity, and the centres of those bins.
   *
   * Integers get a bin for each value, and floats `nbins` equal bins. `sourceRange` is `"image"`
   * for the image's own range, or `"dtype"` for all of an integer dtype and -1 to 1 for floats.
   * With `normalize` the counts add up to 1. With `channelAxis` each channel, or each image of a
   * batch, gets a row of counts in the same bins.
   *
   * Operator: `image.histogram`. Storage: dense.
   *
   * @param image an array
   * @param nbins an integer, by default `256`
   * @param sourceRange one of `"image"`, `"dtype"`, by default `"image"`
   * @param normalize true or false, by default `false`
   * @param channelAxis an integer
   * @param out where to write the result; give it by name
   */
  def histogram(image: NDArray, nbins: Long = 256L, sourceRange: String = "image", normalize: Boolean = false, channelAxis: Option[Long] = None, out: Option[Seq[NDArray]] = None): HistogramResult = {
    val results = NDWeave.invoke("image.histogram", Lower(image), nbins, sourceRange, normalize, Lower(channelAxis), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new HistogramResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * For each pixel, the share of the pixels that are no brighter, from the bins of
   * `image.histogram`.
   *
   * Floats are interpolated between the bins' centres. With a `mask` of the image's shape, only
   * the pixels under it are counted. Integers give `float64`.
   *
   * `hist` gives counts to use instead. For integers `hist[i]` is that of the value `i`, as from
   * `bincount`, and values beyond it count as its ends. For floats its bins divide the image's
   * range evenly, as in `image.histogram`.
   *
   * Operator: `image.equalize_hist`. Storage: dense.
   *
   * @param image an array
   * @param nbins an integer, by default `256`
   * @param mask an array
   * @param hist an array
   * @param out where to write the result; give it by name
   */
  def equalizeHist(image: NDArray, nbins: Long = 256L, mask: Option[NDArray] = None, hist: Option[NDArray] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.equalize_hist", Lower(image), nbins, Lower(mask), Lower(hist), Lower.out(out)))
  }

  /**
   * The raw moments: `m[p, q]` is the sum of `image[i, j] * i**p * j**q`, for powers up to
   * `order`.
   *
   * An image may have any number of `axes`, by default all. The others are a batch, and come first
   * in the result. `spacing` is the distance between pixels along each. Integers give `float64`.
   *
   * Operator: `image.moments`. Storage: dense.
   *
   * @param image an array
   * @param order an integer, by default `3`
   * @param spacing an array
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def moments(image: NDArray, order: Long = 3L, spacing: Option[NDArray] = None, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.moments", Lower(image), order, Lower(spacing), Lower(axes), Lower.out(out)))
  }

  /**
   * As `moments`, with coordinates that start at `center`, which is by default the `centroid`.
   *
   * `center` has a coordinate for each axis along its last axis, and broadcasts over a batch.
   *
   * Operator: `image.moments_central`. Storage: dense.
   *
   * @param image an array
   * @param center an array
   * @param order an integer, by default `3`
   * @param spacing an array
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def momentsCentral(image: NDArray, center: Option[NDArray] = None, order: Long = 3L, spacing: Option[NDArray] = None, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.moments_central", Lower(image), Lower(center), order, Lower(spacing), Lower(axes), Lower.out(out)))
  }

  /**
   * The centre of mass, with a coordinate for each of `axes` along the last axis.
   *
   * The arguments are as in `moments`. An image whose sum is zero gives NaN or infinities.
   *
   * Operator: `image.centroid`. Storage: dense.
   *
   * @param image an array
   * @param spacing an array
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def centroid(image: NDArray, spacing: Option[NDArray] = None, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.centroid", Lower(image), Lower(spacing), Lower(axes), Lower.out(out)))
  }

  /**
   * The summed-area table: each pixel's sum with all that are no further along any of `axes`.
   *
   * Those are by default all. `dtype` defaults to 64-bit integers, `float64` or `complex128`.
   *
   * Operator: `image.integral_image`. Storage: dense.
   *
   * @param image an array
   * @param dtype a dtype
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def integralImage(image: NDArray, dtype: Option[DType] = None, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.integral_image", Lower(image), Lower(dtype), Lower(axes), Lower.out(out)))
  }

  /**
   * Copies each patch under a moving `window` into a column.
   *
   * The last two axes become `(pixels, patches)`, each in row-major order, and the others are a
   * batch. `window`, `stride`, `padding` with zeros on both sides, and `dilation` are one number
   * or one for each axis. A patch that would pass the padded edge is left out.
   *
   * Operator: `image.im2col`. Storage: dense.
   *
   * @param image an array
   * @param window one integer or several
   * @param stride one integer or several, by default `1`
   * @param padding one integer or several, by default `0`
   * @param dilation one integer or several, by default `1`
   * @param out where to write the result; give it by name
   */
  def im2col(image: NDArray, window: Ints, stride: Ints = 1L, padding: Ints = 0L, dilation: Ints = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.im2col", Lower(image), Lower(window), Lower(stride), Lower(padding), Lower(dilation), Lower.out(out)))
  }

  /**
   * Puts the columns of `im2col` back into images of `shape`, and adds up the pixels that overlap.
   *
   * Operator: `image.col2im`. Storage: dense.
   *
   * @param columns an array
   * @param shape one integer or several
   * @param window one integer or several
   * @param stride one integer or several, by default `1`
   * @param padding one integer or several, by default `0`
   * @param dilation one integer or several, by default `1`
   * @param out where to write the result; give it by name
   */
  def col2im(columns: NDArray, shape: Ints, window: Ints, stride: Ints = 1L, padding: Ints = 0L, dilation: Ints = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.col2im", Lower(columns), Lower(shape), Lower(window), Lower(stride), Lower(padding), Lower(dilation), Lower.out(out)))
  }

  /**
   * The mean of each pixel's window, weighted by Gaussians of the distances in space and in
   * colour.
   *
   * The image's axes are the last two but for `channelAxis`, and the others are a batch. An
   * integer dtype's largest value counts as 1, and gives `float64`. The distance in colour is
   * Euclidean, over the number of channels. `sigmaColor` defaults to each image's standard
   * deviation, and `winSize` to `max(5, 2 * ceil(3 * sigma_spatial) + 1)`; an even one loses 1.
   * `mode` and `cval` extend the image as in `pad`. The weights come from no table, so
   * scikit-image's `bins` has no effect.
   *
   * Without `channelAxis`, a shape that looks like colour is an error, as in `canny`.
   *
   * Operator: `image.denoise_bilateral`. Storage: dense.
   *
   * @param image an array
   * @param winSize an integer
   * @param sigmaColor a real number
   * @param sigmaSpatial a real number, by default `1.0`
   * @param bins an integer, by default `10000`
   * @param mode one of `"constant"`, `"edge"`, `"reflect"`, `"symmetric"`, `"wrap"`,
   * `"linear_ramp"`, `"mean"`, `"median"`, `"maximum"`, `"minimum"`, `"empty"`, by default
   * `"constant"`
   * @param cval a real number, by default `0.0`
   * @param channelAxis an integer
   * @param out where to write the result; give it by name
   */
  def denoiseBilateral(image: NDArray, winSize: Option[Long] = None, sigmaColor: Option[Double] = None, sigmaSpatial: Double = 1.0, bins: Long = 10000L, mode: String = "constant", cval: Double = 0.0, channelAxis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.denoise_bilateral", Lower(image), Lower(winSize), Lower(sigmaColor), sigmaSpatial, bins, mode, cval, Lower(channelAxis), Lower.out(out)))
  }

  /**
   * Gives each pixel the colour of the nearby mode, in space and colour together.
   *
   * A search starts at the pixel, and moves to the mean position and colour of the pixels within
   * `spatialRadius` along each axis and within `colorRadius` in Euclidean colour. Positions are
   * rounded to a pixel. It ends after `maxIter` moves, or when it stays in place and its colour
   * changes by at most `tol`.
   *
   * The image's axes are the last two but for `channelAxis`, which has up to 4 channels, and the
   * others are a batch. Integers keep their scale, and give `float64`.
   *
   * Operator: `image.mean_shift_filter`. Storage: dense.
   *
   * @param image an array
   * @param spatialRadius an integer
   * @param colorRadius a real number
   * @param maxIter an integer, by default `5`
   * @param tol a real number, by default `0.0`
   * @param channelAxis an integer
   * @param out where to write the result; give it by name
   */
  def meanShiftFilter(image: NDArray, spatialRadius: Long, colorRadius: Double, maxIter: Long = 5L, tol: Double = 0.0, channelAxis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.mean_shift_filter", Lower(image), spatialRadius, colorRadius, maxIter, tol, Lower(channelAxis), Lower.out(out)))
  }

  /**
   * Smooths an image by `numIter` steps of a diffusion that slows down at edges.
   *
   * With a gradient `g`, the conduction `c` is `exp(-(g / K)**2)` for a `flux` of `"exponential"`,
   * and `1 / (1 + (g / K)**2)` for `"quadratic"`. The `equation` `"gradient"` is `div(c *
   * grad(u))`, and `"curvature"` is `g * div(c * grad(u) / g)`. `K` is `conductance`, and with
   * `relative` that times the image's root mean square gradient at each step. `timeStep` is at
   * most 0.25.
   *
   * The image's axes are the last two, and the others are a batch. Integers keep their scale, and
   * give `float64`.
   *
   * Operator: `image.anisotropic_diffusion`. Storage: dense.
   *
   * @param image an array
   * @param numIter an integer, by default `10`
   * @param conductance a real number, by default `1.0`
   * @param timeStep a real number, by default `0.125`
   * @param flux one of `"exponential"`, `"quadratic"`, by default `"exponential"`
   * @param equation one of `"gradient"`, `"curvature"`, by default `"gradient"`
   * @param relative true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def anisotropicDiffusion(image: NDArray, numIter: Long = 10L, conductance: Double = 1.0, timeStep: Double = 0.125, flux: String = "exponential", equation: String = "gradient", relative: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.anisotropic_diffusion", Lower(image), numIter, conductance, timeStep, flux, equation, relative, Lower.out(out)))
  }

  /**
   * Deconvolves by `numIter` steps of Richardson and Lucy's method, for Poisson noise.
   *
   * The image's axes are the last `psf.ndim`, and the others are a batch. It is taken as zero
   * outside. The estimate starts at `initial`, by default 0.5. Where its blur is below
   * `filterEpsilon`, the image counts as zero. With `clip` the result is held between -1 and 1.
   * Integers keep their scale, and give `float64`.
   *
   * Operator: `image.richardson_lucy`. Storage: dense.
   *
   * @param image an array
   * @param psf an array
   * @param numIter an integer, by default `50`
   * @param clip true or false, by default `true`
   * @param filterEpsilon a real number
   * @param initial an array
   * @param out where to write the result; give it by name
   */
  def richardsonLucy(image: NDArray, psf: NDArray, numIter: Long = 50L, clip: Boolean = true, filterEpsilon: Option[Double] = None, initial: Option[NDArray] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.richardson_lucy", Lower(image), Lower(psf), numIter, clip, Lower(filterEpsilon), Lower(initial), Lower.out(out)))
  }

  /**
   * Deconvolves by `numIter` steps of Landweber's method: gradient descent on the squared error.
   *
   * A step adds `relaxation` times the transposed blur of the residual. It converges while that is
   * below `2 / sum(abs(psf))**2`. The estimate starts at `initial`, by default the image. The
   * other arguments are as in `richardson_lucy`.
   *
   * Operator: `image.landweber`. Storage: dense.
   *
   * @param image an array
   * @param psf an array
   * @param numIter an integer, by default `50`
   * @param relaxation a real number, by default `1.0`
   * @param clip true or false, by default `false`
   * @param initial an array
   * @param out where to write the result; give it by name
   */
  def landweber(image: NDArray, psf: NDArray, numIter: Long = 50L, relaxation: Double = 1.0, clip: Boolean = false, initial: Option[NDArray] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.landweber", Lower(image), Lower(psf), numIter, relaxation, clip, Lower(initial), Lower.out(out)))
  }

  /**
   * Deconvolves by Tikhonov's filter `conj(P) / (abs(P)**2 + balance)`, with `P` the spectrum of
   * `psf`.
   *
   * The image is taken as periodic, and the centre of `psf` is at half its extents, rounded down.
   * The other arguments are as in `richardson_lucy`.
   *
   * Operator: `image.tikhonov`. Storage: dense.
   *
   * @param image an array
   * @param psf an array
   * @param balance a real number
   * @param clip true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def tikhonov(image: NDArray, psf: NDArray, balance: Double, clip: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.tikhonov", Lower(image), Lower(psf), balance, clip, Lower.out(out)))
  }
}
