// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.DType
import org.ndweave.Device
import org.ndweave.NDWeave

/** The operators of the library `image`. */
object ImageOps {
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
}
