// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.DType
import org.ndweave.Device
import org.ndweave.NDWeave

/** The operators of the library `image`. */
object ImageOps {
  /** What `label` gives. */
  final case class LabelResult(labels: NDArray, numFeatures: NDArray)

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
   * with a `sigma` of 0 is left as it is. The rest is as in `correlate`.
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
   * Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest is as in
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
   * @param out where to write the result; give it by name
   */
  def sobel(input: NDArray, axis: Long = -1L, output: Option[DType] = None, mode: String = "reflect", cval: Scalar = 0.0, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.sobel", Lower(input), axis, Lower(output), mode, Lower(cval), Lower(axes), Lower.out(out)))
  }

  /**
   * `sobel`, but smoothed by `[1, 1, 1]`.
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
   *
   * Operator: `image.canny`. Storage: dense.
   *
   * @param image an array
   * @param sigma a real number, by default `1.0`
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
  def canny(image: NDArray, sigma: Double = 1.0, lowThreshold: Option[Double] = None, highThreshold: Option[Double] = None, mask: Option[NDArray] = None, useQuantiles: Boolean = false, mode: String = "constant", cval: Double = 0.0, relativeTo: Option[String] = None, sobelSize: Long = 3L, norm: String = "l2", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("image.canny", Lower(image), sigma, Lower(lowThreshold), Lower(highThreshold), Lower(mask), useQuantiles, mode, cval, Lower(relativeTo), sobelSize, norm, Lower.out(out)))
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
}
