// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import java.nio.file.Path
import org.ndweave.DType
import org.ndweave.Device
import org.ndweave.NDWeave
import org.ndweave.StorageType

/** The operators that belong to no library. */
object Ops {
  /** What `sortByKey` gives. */
  final case class SortByKeyResult(keys: NDArray, values: NDArray)

  /** What `topK` gives. */
  final case class TopKResult(values: NDArray, indices: NDArray)

  /** What `uniqueCounts` gives. */
  final case class UniqueCountsResult(values: NDArray, counts: NDArray)

  /** What `uniqueInverse` gives. */
  final case class UniqueInverseResult(values: NDArray, inverseIndices: NDArray)

  /** What `uniqueAll` gives. */
  final case class UniqueAllResult(values: NDArray, indices: NDArray, inverseIndices: NDArray, counts: NDArray)

  /** What `reduceByKey` gives. */
  final case class ReduceByKeyResult(keys: NDArray, values: NDArray)

  /** What `histogram` gives. */
  final case class HistogramResult(hist: NDArray, binEdges: NDArray)

  /** What `histogram2d` gives. */
  final case class Histogram2dResult(hist: NDArray, xedges: NDArray, yedges: NDArray)

  /** What `loadAll` gives. */
  final case class LoadAllResult(arrays: IndexedSeq[NDArray], names: IndexedSeq[String])

  /**
   * An array of zeros, `float64` by default.
   *
   * Operator: `zeros`. Storage: dense.
   *
   * @param shape one integer or several
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def zeros(shape: Ints, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("zeros", Lower(shape), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * An array of ones, `float64` by default.
   *
   * Operator: `ones`. Storage: dense.
   *
   * @param shape one integer or several
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def ones(shape: Ints, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ones", Lower(shape), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * An array to be written later, `float64` by default. Do not rely on its elements.
   *
   * Operator: `empty`. Storage: dense.
   *
   * @param shape one integer or several
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def empty(shape: Ints, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("empty", Lower(shape), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * An array with `fillValue` everywhere. Without `dtype` the value's kind decides it.
   *
   * Operator: `full`. Storage: dense.
   *
   * @param shape one integer or several
   * @param fillValue a number
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def full(shape: Ints, fillValue: Scalar, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("full", Lower(shape), Lower(fillValue), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * Zeros with the shape and storage type of `x`. The dtype and device default to its.
   *
   * Operator: `zeros_like`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def zerosLike(x: NDArray, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("zeros_like", Lower(x), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * Ones with the shape of `x`. The dtype and device default to its.
   *
   * Operator: `ones_like`. Storage: dense.
   *
   * @param x an array
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def onesLike(x: NDArray, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ones_like", Lower(x), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * An array to be written later, like `x` in shape and storage type.
   *
   * Operator: `empty_like`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def emptyLike(x: NDArray, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("empty_like", Lower(x), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * An array with the shape of `x` and `fillValue` everywhere. The dtype and device default to
   * its.
   *
   * Operator: `full_like`. Storage: dense.
   *
   * @param x an array
   * @param fillValue a number
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def fullLike(x: NDArray, fillValue: Scalar, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("full_like", Lower(x), Lower(fillValue), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * The numbers from `start` up to but without `stop`, `step` apart. One number alone is the
   * `stop`.
   *
   * The dtype defaults to `int64` if all three are integers, and to `float64` otherwise.
   *
   * Operator: `arange`. Storage: dense.
   *
   * @param start a number
   * @param stop a number
   * @param step a number, by default `1`
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def arange(start: Scalar, stop: Option[Scalar] = None, step: Scalar = 1L, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("arange", Lower(start), Lower(stop), Lower(step), Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * `num` evenly spaced numbers from `start` to `stop`, which is left out unless `endpoint`.
   *
   * Operator: `linspace`. Storage: dense.
   *
   * @param start a number
   * @param stop a number
   * @param num an integer, by default `50`
   * @param dtype a dtype
   * @param device a device
   * @param endpoint true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def linspace(start: Scalar, stop: Scalar, num: Long = 50L, dtype: Option[DType] = None, device: Option[Device] = None, endpoint: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("linspace", Lower(start), Lower(stop), num, Lower(dtype), Lower(device), endpoint, Lower.out(out)))
  }

  /**
   * A matrix with ones on diagonal `k`, which counts upward from the main one, and zeros
   * elsewhere.
   *
   * Operator: `eye`. Storage: dense.
   *
   * @param nRows an integer
   * @param nCols an integer
   * @param k an integer, by default `0`
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def eye(nRows: Long, nCols: Option[Long] = None, k: Long = 0L, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("eye", nRows, Lower(nCols), k, Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * A writable array with the same values and no link to `x`. Memory is copied on the first write.
   *
   * Operator: `copy`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def copy(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("copy", Lower(x), Lower.out(out)))
  }

  /**
   * Another handle on the same array. It is read-only if `x` is, or if asked.
   *
   * Operator: `alias`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param readOnly true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def alias(x: NDArray, readOnly: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("alias", Lower(x), readOnly, Lower.out(out)))
  }

  /**
   * Casts to `dtype`. Without `copy`, an array that has that dtype and device is given back as it
   * is.
   *
   * Integers wrap. Floats saturate into integers, with NaN giving 0. A complex number keeps its
   * real part in a real dtype.
   *
   * Operator: `astype`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param dtype a dtype
   * @param copy true or false, by default `true`
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def astype(x: NDArray, dtype: DType, copy: Boolean = true, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("astype", Lower(x), Lower(dtype), copy, Lower(device), Lower.out(out)))
  }

  /**
   * The array on `device`: `x` itself if it is there already, and otherwise a copy.
   *
   * Operator: `to_device`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def toDevice(x: NDArray, device: Device, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("to_device", Lower(x), Lower(device), Lower.out(out)))
  }

  /**
   * Moves `x` to `device` in place, with all the array that it is a view of. Its aliases and views
   * follow, and its copies stay.
   *
   * No value changes, so `x` may be read-only. Memory shared with another library cannot move.
   *
   * Operator: `move_to`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param device a device
   */
  def moveTo(x: NDArray, device: Device): Unit = {
    val _ = NDWeave.invoke("move_to", Lower(x), Lower(device))
  }

  /**
   * The same values in the storage type `stype`, as a new array.
   *
   * From dense, and from row_sparse to a matrix format, zeros are dropped. No size limit applies.
   *
   * Operator: `tostype`. Storage: as described.
   *
   * @param x an array
   * @param stype a storage type
   * @param out where to write the result; give it by name
   */
  def tostype(x: NDArray, stype: StorageType, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tostype", Lower(x), Lower(stype), Lower.out(out)))
  }

  /**
   * Overwrites `x` with `source`, which is broadcast, cast and converted to the form of `x`, and
   * may be on another device.
   *
   * Operator: `copy_from`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param source an array or a number
   */
  def copyFrom(x: NDArray, source: Operand): Unit = {
    val _ = NDWeave.invoke("copy_from", Lower(x), Lower(source))
  }

  /**
   * Sets every element of `x` to `value`. A sparse array filled with 0 stores nothing.
   *
   * Operator: `fill`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param value an array or a number
   */
  def fill(x: NDArray, value: Operand): Unit = {
    val _ = NDWeave.invoke("fill", Lower(x), Lower(value))
  }

  /**
   * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
   *
   * The result is a view where strides can express it and a copy otherwise. `copy` forces one or
   * the other. A sparse array gives a copy, in its own format if that holds the result, and else
   * coo.
   *
   * Operator: `reshape`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param shape one integer or several
   * @param copy true or false
   * @param out where to write the result; give it by name
   */
  def reshape(x: NDArray, shape: Ints, copy: Option[Boolean] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("reshape", Lower(x), Lower(shape), Lower(copy), Lower.out(out)))
  }

  /**
   * Reorders the axes: axis `i` of the result is `axes[i]` of `x`. Without `axes` they are
   * reversed.
   *
   * The transpose of a csr matrix is csc, and the reverse, and both share their entries.
   *
   * Operator: `permute_dims`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param axes one axis or several
   * @param out where to write the result; give it by name
   */
  def permuteDims(x: NDArray, axes: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("permute_dims", Lower(x), Lower(axes), Lower.out(out)))
  }

  /**
   * Swaps the last two axes.
   *
   * Operator: `matrix_transpose`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def matrixTranspose(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("matrix_transpose", Lower(x), Lower.out(out)))
  }

  /**
   * A read-only view that repeats the elements to fill `shape`.
   *
   * Operator: `broadcast_to`. Storage: dense.
   *
   * @param x an array
   * @param shape one integer or several
   * @param out where to write the result; give it by name
   */
  def broadcastTo(x: NDArray, shape: Ints, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("broadcast_to", Lower(x), Lower(shape), Lower.out(out)))
  }

  /**
   * Adds axes of one element, at the given positions in the result.
   *
   * Operator: `expand_dims`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param axis one integer or several, by default `0`
   * @param out where to write the result; give it by name
   */
  def expandDims(x: NDArray, axis: Ints = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("expand_dims", Lower(x), Lower(axis), Lower.out(out)))
  }

  /**
   * Removes the given axes, which must have one element. Without `axis`, all such axes go.
   *
   * Operator: `squeeze`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param axis one axis or several
   * @param out where to write the result; give it by name
   */
  def squeeze(x: NDArray, axis: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("squeeze", Lower(x), Lower(axis), Lower.out(out)))
  }

  /**
   * Reverses the order of the elements along the given axes, or along all.
   *
   * Operator: `flip`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param axis one axis or several
   * @param out where to write the result; give it by name
   */
  def flip(x: NDArray, axis: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("flip", Lower(x), Lower(axis), Lower.out(out)))
  }

  /**
   * Joins arrays along an axis that they have. With `axis` given as `None` they are flattened
   * first.
   *
   * When all are sparse, the result has the first one's storage type.
   *
   * Operator: `concat`. Storage: sparse if the operand is sparse.
   *
   * @param arrays a list of arrays
   * @param axis an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def concat(arrays: Seq[Operand], axis: Option[Long] = Some(0L), out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("concat", Lower(arrays), Lower(axis), Lower.out(out)))
  }

  /**
   * Joins arrays of one shape along a new axis. When all are sparse, the result is too.
   *
   * Operator: `stack`. Storage: sparse if the operand is sparse.
   *
   * @param arrays a list of arrays
   * @param axis an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def stack(arrays: Seq[Operand], axis: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("stack", Lower(arrays), axis, Lower.out(out)))
  }

  /**
   * One array for each position along `axis`, without that axis.
   *
   * Operator: `unstack`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param axis an integer, by default `0`
   */
  def unstack(x: NDArray, axis: Long = 0L): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("unstack", Lower(x), axis)).map(Lift.array)
  }

  /**
   * The part of `x` that an index expression selects, as in NumPy.
   *
   * On a dense array, integers, slices and new axes give a view, but a single element is copied.
   * Integer arrays and masks give a copy. They broadcast together, a mask as the positions of its
   * true elements, and their axes stand where they do in the expression, or first if a slice parts
   * them.
   *
   * A part of a sparse array is a sparse value of its own, and consecutive csr rows or csc columns
   * share their entries until either is written.
   *
   * Operator: `getitem`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param index an index expression
   * @param out where to write the result; give it by name
   */
  def getitem(x: NDArray, index: Key, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("getitem", Lower(x), Lower(index), Lower.out(out)))
  }

  /**
   * Writes `value`, broadcast and cast, to the part of `x` that an index expression selects.
   *
   * Where index arrays name an element more than once, the last value wins. The value and the
   * indices are read as they were before the write, and an error changes nothing.
   *
   * Operator: `setitem`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param index an index expression
   * @param value an array or a number
   */
  def setitem(x: NDArray, index: Key, value: Operand): Unit = {
    val _ = NDWeave.invoke("setitem", Lower(x), Lower(index), Lower(value))
  }

  /**
   * The slices of `x` at `indices` along `axis`, as a copy. Negative indices count from the end.
   *
   * Without `axis`, the indices are positions in the flattened array.
   *
   * Operator: `take`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param indices an array
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def take(x: NDArray, indices: NDArray, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("take", Lower(x), Lower(indices), Lower(axis), Lower.out(out)))
  }

  /**
   * One element of `x` for each of `indices`, which gives its position along `axis`.
   *
   * `indices` has the rank of `x`, and the two broadcast along the other axes. So the indices that
   * sort along an axis give the sorted array. With `axis` given as `None`, `x` is flattened first.
   *
   * Operator: `take_along_axis`. Storage: dense.
   *
   * @param x an array
   * @param indices an array
   * @param axis an integer, by default `-1`
   * @param out where to write the result; give it by name
   */
  def takeAlongAxis(x: NDArray, indices: NDArray, axis: Option[Long] = Some(-1L), out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("take_along_axis", Lower(x), Lower(indices), Lower(axis), Lower.out(out)))
  }

  /**
   * Writes `values`, broadcast and cast, to the elements that `take_along_axis` would read.
   *
   * Where an element is named more than once, the last value wins.
   *
   * Operator: `put_along_axis`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param indices an array
   * @param values an array or a number
   * @param axis an integer, by default `-1`
   */
  def putAlongAxis(x: NDArray, indices: NDArray, values: Operand, axis: Option[Long] = Some(-1L)): Unit = {
    val _ = NDWeave.invoke("put_along_axis", Lower(x), Lower(indices), Lower(values), Lower(axis))
  }

  /**
   * The slices of `x` along `axis` for which the vector `condition` is true, as a copy.
   *
   * A short condition counts as false beyond its end. Without `axis`, `x` is flattened first.
   *
   * Operator: `compress`. Storage: sparse if the operand is sparse.
   *
   * @param condition an array
   * @param x an array
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def compress(condition: NDArray, x: NDArray, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("compress", Lower(condition), Lower(x), Lower(axis), Lower.out(out)))
  }

  /**
   * `x` as a dense array in row-major memory, cast to `dtype` if that is given.
   *
   * An array that is so already is given back as it is, but one of rank 0 gains an axis, as in
   * NumPy. `copy` keeps the order of memory, so this is the call that moves the elements of a
   * transpose.
   *
   * Operator: `ascontiguousarray`. Storage: dense.
   *
   * @param x an array
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def ascontiguousarray(x: NDArray, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ascontiguousarray", Lower(x), Lower(dtype), Lower.out(out)))
  }

  /**
   * For each axis, the `int64` coordinates of the elements that differ from zero, in row-major
   * order.
   *
   * NaN differs from zero, and -0.0 does not. A sparse array costs only its entries, and its
   * stored zeros are left out. `x` needs at least one axis.
   *
   * Operator: `nonzero`. Storage: dense.
   *
   * @param x an array
   */
  def nonzero(x: NDArray): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("nonzero", Lower(x))).map(Lift.array)
  }

  /**
   * The rising `int64` positions in the flattened array of the elements that differ from zero.
   *
   * Operator: `flatnonzero`. Storage: dense.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def flatnonzero(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("flatnonzero", Lower(x), Lower.out(out)))
  }

  /**
   * A row of `int64` coordinates for each element that differs from zero, in row-major order.
   *
   * Operator: `argwhere`. Storage: dense.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def argwhere(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("argwhere", Lower(x), Lower.out(out)))
  }

  /**
   * For each axis of `shape`, the `int64` coordinates of the flat positions `indices`.
   *
   * `order` is "C" if the last axis runs fastest, and "F" if the first does. No index may be
   * negative.
   *
   * Operator: `unravel_index`. Storage: dense.
   *
   * @param indices an array
   * @param shape one integer or several
   * @param order one of `"C"`, `"F"`, by default `"C"`
   */
  def unravelIndex(indices: NDArray, shape: Ints, order: String = "C"): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("unravel_index", Lower(indices), Lower(shape), order)).map(Lift.array)
  }

  /**
   * The `int64` flat positions in the shape `dims` of coordinates, given as one array for each
   * axis.
   *
   * The arrays broadcast together. `mode` says what becomes of a coordinate that is negative or
   * too large: "raise", "wrap" or "clip". `order` is as for `unravel_index`.
   *
   * Operator: `ravel_multi_index`. Storage: dense.
   *
   * @param multiIndex a list of arrays
   * @param dims one integer or several
   * @param mode one of `"raise"`, `"wrap"`, `"clip"`, by default `"raise"`
   * @param order one of `"C"`, `"F"`, by default `"C"`
   * @param out where to write the result; give it by name
   */
  def ravelMultiIndex(multiIndex: Seq[Operand], dims: Ints, mode: String = "raise", order: String = "C", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ravel_multi_index", Lower(multiIndex), Lower(dims), mode, order, Lower.out(out)))
  }

  /**
   * Combines `values` into `x[indices]` in place, as `numpy.add.at` does: an element that is named
   * several times takes each of its values. `op` is "add", "multiply", "min" or "max".
   *
   * `indices` is any index expression, usually one integer array or a tuple of them, and starts at
   * `axis`. The values are broadcast to the shape of the part that it selects, and cast to the
   * dtype of `x`, which must not be of a lower kind. Floats are combined in an order that follows
   * from the arguments and the device alone, so runs repeat bit for bit. An error changes nothing.
   *
   * Operator: `scatter`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param indices an index expression
   * @param values an array or a number
   * @param axis an integer, by default `0`
   * @param op one of `"add"`, `"multiply"`, `"min"`, `"max"`, by default `"add"`
   */
  def scatter(x: NDArray, indices: Key, values: Operand, axis: Long = 0L, op: String = "add"): Unit = {
    val _ = NDWeave.invoke("scatter", Lower(x), Lower(indices), Lower(values), axis, op)
  }

  /**
   * Adds each of `values` to its element of `x[indices]`, in place. See `scatter`.
   *
   * Operator: `scatter_add`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param indices an index expression
   * @param values an array or a number
   * @param axis an integer, by default `0`
   */
  def scatterAdd(x: NDArray, indices: Key, values: Operand, axis: Long = 0L): Unit = {
    val _ = NDWeave.invoke("scatter_add", Lower(x), Lower(indices), Lower(values), axis)
  }

  /**
   * Lowers each element of `x[indices]` to the least of its `values`, in place. See `scatter`.
   *
   * Operator: `scatter_min`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param indices an index expression
   * @param values an array or a number
   * @param axis an integer, by default `0`
   */
  def scatterMin(x: NDArray, indices: Key, values: Operand, axis: Long = 0L): Unit = {
    val _ = NDWeave.invoke("scatter_min", Lower(x), Lower(indices), Lower(values), axis)
  }

  /**
   * Raises each element of `x[indices]` to the greatest of its `values`, in place. See `scatter`.
   *
   * Operator: `scatter_max`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param indices an index expression
   * @param values an array or a number
   * @param axis an integer, by default `0`
   */
  def scatterMax(x: NDArray, indices: Key, values: Operand, axis: Long = 0L): Unit = {
    val _ = NDWeave.invoke("scatter_max", Lower(x), Lower(indices), Lower(values), axis)
  }

  /**
   * Adds element by element. Integers wrap, and bools give their logical or.
   *
   * Operator: `add`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def add(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("add", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Subtracts element by element. Integers wrap.
   *
   * Operator: `subtract`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def subtract(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("subtract", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
   * infinity.
   *
   * Operator: `multiply`. Storage: sparse if a factor, or the dividend over a dense divisor, is
   * sparse.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def multiply(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("multiply", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Divides element by element. Integers give `float64`.
   *
   * An absent sparse entry stays zero when divided by a dense array or a number, even 0 or NaN.
   *
   * Operator: `divide`. Storage: sparse if a factor, or the dividend over a dense divisor, is
   * sparse.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def divide(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("divide", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Divides and rounds down. An integer divided by 0 gives 0.
   *
   * With an infinite operand the result is `x1 / x2`, as the Array API standard prefers.
   *
   * Operator: `floor_divide`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def floorDivide(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("floor_divide", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * What `floor_divide` leaves over, with the sign of `x2`. An integer divisor of 0 gives 0.
   *
   * Operator: `remainder`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def remainder(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("remainder", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Raises `x1` to the power `x2`.
   *
   * For integers a negative number as `x2` is an error, and a negative element of an array gives
   * the true result cut toward zero.
   *
   * Operator: `pow`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def pow(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("pow", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Changes the sign of each element.
   *
   * Operator: `negative`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def negative(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("negative", Lower(x), Lower.out(out)))
  }

  /**
   * Each element as it is, in a new array.
   *
   * Operator: `positive`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def positive(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("positive", Lower(x), Lower.out(out)))
  }

  /**
   * The magnitude of each element. Complex numbers give a real result.
   *
   * Operator: `abs`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def abs(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("abs", Lower(x), Lower.out(out)))
  }

  /**
   * -1, 0 or 1 by the sign of each element, and `x / abs(x)` for a complex one.
   *
   * Operator: `sign`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def sign(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sign", Lower(x), Lower.out(out)))
  }

  /**
   * Each element times itself.
   *
   * Operator: `square`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def square(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("square", Lower(x), Lower.out(out)))
  }

  /**
   * One over each element. Integers stay integers, so all but 1 and -1 give 0.
   *
   * Operator: `reciprocal`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def reciprocal(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("reciprocal", Lower(x), Lower.out(out)))
  }

  /**
   * The square root, correctly rounded for real numbers.
   *
   * Operator: `sqrt`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def sqrt(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sqrt", Lower(x), Lower.out(out)))
  }

  /**
   * `e` to the power `x`.
   *
   * Operator: `exp`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def exp(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("exp", Lower(x), Lower.out(out)))
  }

  /**
   * `exp(x) - 1`, accurate near 0.
   *
   * Operator: `expm1`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def expm1(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("expm1", Lower(x), Lower.out(out)))
  }

  /**
   * The natural logarithm.
   *
   * Operator: `log`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def log(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("log", Lower(x), Lower.out(out)))
  }

  /**
   * `log(1 + x)`, accurate near 0.
   *
   * Operator: `log1p`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def log1p(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("log1p", Lower(x), Lower.out(out)))
  }

  /**
   * The logarithm to base 2.
   *
   * Operator: `log2`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def log2(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("log2", Lower(x), Lower.out(out)))
  }

  /**
   * The logarithm to base 10.
   *
   * Operator: `log10`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def log10(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("log10", Lower(x), Lower.out(out)))
  }

  /**
   * `log(exp(x1) + exp(x2))`, without overflow.
   *
   * Where the sum is 1 to the last bit, the error may pass 4 ULP but stays below 1e-30.
   *
   * Operator: `logaddexp`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def logaddexp(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("logaddexp", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The sine of an angle in radians.
   *
   * Operator: `sin`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def sin(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sin", Lower(x), Lower.out(out)))
  }

  /**
   * The cosine of an angle in radians.
   *
   * Operator: `cos`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def cos(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cos", Lower(x), Lower.out(out)))
  }

  /**
   * The tangent of an angle in radians.
   *
   * Operator: `tan`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def tan(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tan", Lower(x), Lower.out(out)))
  }

  /**
   * The inverse sine, in radians.
   *
   * Operator: `asin`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def asin(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("asin", Lower(x), Lower.out(out)))
  }

  /**
   * The inverse cosine, in radians.
   *
   * Operator: `acos`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def acos(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("acos", Lower(x), Lower.out(out)))
  }

  /**
   * The inverse tangent, in radians.
   *
   * Operator: `atan`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def atan(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("atan", Lower(x), Lower.out(out)))
  }

  /**
   * The angle of the point `(x2, x1)`, in radians from -π to π.
   *
   * Operator: `atan2`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def atan2(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("atan2", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * `sqrt(x1² + x2²)`, without overflow.
   *
   * Operator: `hypot`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def hypot(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("hypot", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The hyperbolic sine.
   *
   * Operator: `sinh`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def sinh(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sinh", Lower(x), Lower.out(out)))
  }

  /**
   * The hyperbolic cosine.
   *
   * Operator: `cosh`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def cosh(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cosh", Lower(x), Lower.out(out)))
  }

  /**
   * The hyperbolic tangent.
   *
   * Operator: `tanh`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def tanh(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tanh", Lower(x), Lower.out(out)))
  }

  /**
   * The inverse hyperbolic sine.
   *
   * Operator: `asinh`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def asinh(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("asinh", Lower(x), Lower.out(out)))
  }

  /**
   * The inverse hyperbolic cosine.
   *
   * Operator: `acosh`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def acosh(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("acosh", Lower(x), Lower.out(out)))
  }

  /**
   * The inverse hyperbolic tangent.
   *
   * Operator: `atanh`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def atanh(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("atanh", Lower(x), Lower.out(out)))
  }

  /**
   * Rounds down to a whole number.
   *
   * Operator: `floor`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def floor(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("floor", Lower(x), Lower.out(out)))
  }

  /**
   * Rounds up to a whole number.
   *
   * Operator: `ceil`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def ceil(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ceil", Lower(x), Lower.out(out)))
  }

  /**
   * Rounds toward zero to a whole number.
   *
   * Operator: `trunc`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def trunc(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("trunc", Lower(x), Lower.out(out)))
  }

  /**
   * Rounds to the nearest whole number, and halves to the even one.
   *
   * Operator: `round`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def round(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("round", Lower(x), Lower.out(out)))
  }

  /**
   * The magnitude of `x1` with the sign of `x2`.
   *
   * Operator: `copysign`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def copysign(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("copysign", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The float next to `x1` in the direction of `x2`.
   *
   * Operator: `nextafter`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def nextafter(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nextafter", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether the sign bit is set, as it is in -0.0.
   *
   * Operator: `signbit`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def signbit(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("signbit", Lower(x), Lower.out(out)))
  }

  /**
   * Whether each element is NaN, in either part.
   *
   * Operator: `isnan`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def isnan(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isnan", Lower(x), Lower.out(out)))
  }

  /**
   * Whether each element is infinite, in either part.
   *
   * Operator: `isinf`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def isinf(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isinf", Lower(x), Lower.out(out)))
  }

  /**
   * Whether each element is neither infinite nor NaN.
   *
   * Operator: `isfinite`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def isfinite(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isfinite", Lower(x), Lower.out(out)))
  }

  /**
   * The real part, in a new array.
   *
   * Operator: `real`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def real(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("real", Lower(x), Lower.out(out)))
  }

  /**
   * The imaginary part, in a new array. It is 0 for real numbers.
   *
   * Operator: `imag`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def imag(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("imag", Lower(x), Lower.out(out)))
  }

  /**
   * The complex conjugate.
   *
   * Operator: `conj`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def conj(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("conj", Lower(x), Lower.out(out)))
  }

  /**
   * Whether `x1 == x2`.
   *
   * Operator: `equal`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def equal(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("equal", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether `x1 != x2`.
   *
   * Operator: `not_equal`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def notEqual(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("not_equal", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether `x1 < x2`. Complex numbers are ordered by real part, then imaginary.
   *
   * Operator: `less`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def less(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("less", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether `x1 <= x2`.
   *
   * Operator: `less_equal`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def lessEqual(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("less_equal", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether `x1 > x2`.
   *
   * Operator: `greater`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def greater(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("greater", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether `x1 >= x2`.
   *
   * Operator: `greater_equal`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def greaterEqual(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("greater_equal", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The lesser of each pair, or NaN if either is.
   *
   * Operator: `minimum`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def minimum(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("minimum", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The greater of each pair, or NaN if either is.
   *
   * Operator: `maximum`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def maximum(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("maximum", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Holds each element to the range from `min` to `max`, either of which may be left out.
   *
   * The result has the dtype of `x`, unless a bound is of a higher kind, such as a float beside
   * integers. NaN in any operand gives NaN, and `max` wins where the bounds cross.
   *
   * Operator: `clip`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array
   * @param min an array or a number
   * @param max an array or a number
   * @param out where to write the result; give it by name
   */
  def clip(x: NDArray, min: Option[Operand] = None, max: Option[Operand] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("clip", Lower(x), Lower(min), Lower(max), Lower.out(out)))
  }

  /**
   * `x1` where `condition` is true, and `x2` elsewhere.
   *
   * In Python, `where(condition)` with nothing else is `nonzero(condition)`, as in NumPy.
   *
   * Operator: `where`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param condition an array
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def where(condition: NDArray, x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("where", Lower(condition), Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether both elements differ from zero.
   *
   * Operator: `logical_and`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def logicalAnd(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("logical_and", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether either element differs from zero.
   *
   * Operator: `logical_or`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def logicalOr(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("logical_or", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether exactly one of the elements differs from zero.
   *
   * Operator: `logical_xor`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def logicalXor(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("logical_xor", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Whether each element is zero.
   *
   * Operator: `logical_not`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def logicalNot(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("logical_not", Lower(x), Lower.out(out)))
  }

  /**
   * The bits set in both, for integers and bool.
   *
   * Operator: `bitwise_and`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def bitwiseAnd(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bitwise_and", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The bits set in either, for integers and bool.
   *
   * Operator: `bitwise_or`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def bitwiseOr(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bitwise_or", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The bits set in exactly one, for integers and bool.
   *
   * Operator: `bitwise_xor`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def bitwiseXor(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bitwise_xor", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Flips every bit, for integers and bool.
   *
   * Operator: `bitwise_invert`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def bitwiseInvert(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bitwise_invert", Lower(x), Lower.out(out)))
  }

  /**
   * Shifts left by `x2` bits. A count that is negative or too large shifts every bit out.
   *
   * Operator: `bitwise_left_shift`. Storage: sparse if every array operand is sparse and zeros map
   * to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def bitwiseLeftShift(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bitwise_left_shift", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Shifts right by `x2` bits, keeping the sign. A negative count shifts every bit out.
   *
   * Operator: `bitwise_right_shift`. Storage: sparse if every array operand is sparse and zeros
   * map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def bitwiseRightShift(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bitwise_right_shift", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Adds up the elements along `axis`, or all of them. Long sums stay accurate along any axis.
   *
   * Integers and bools add up in 64 bits, unless `dtype` says what to cast them to first.
   *
   * Operator: `sum`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def sum(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sum", Lower(x), Lower(axis), Lower(dtype), keepdims, Lower.out(out)))
  }

  /**
   * Multiplies the elements along `axis`, or all of them, in the dtype that `sum` would use.
   *
   * Floats are multiplied in blocks, so a partial product may overflow where NumPy's, from left to
   * right, would not, and the reverse. `cumulative_prod` keeps nearer to that order.
   *
   * Operator: `prod`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def prod(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("prod", Lower(x), Lower(axis), Lower(dtype), keepdims, Lower.out(out)))
  }

  /**
   * The arithmetic mean. Integers give `float64`, and no elements give NaN.
   *
   * Operator: `mean`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def mean(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("mean", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The variance: the sum of squared deviations from the mean, over their count less `correction`.
   *
   * Operator: `var`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param correction a real number, by default `0.0`
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def `var`(x: NDArray, axis: Option[Ints] = None, correction: Double = 0.0, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("var", Lower(x), Lower(axis), correction, keepdims, Lower.out(out)))
  }

  /**
   * The standard deviation: the square root of `var`.
   *
   * Operator: `std`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param correction a real number, by default `0.0`
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def std(x: NDArray, axis: Option[Ints] = None, correction: Double = 0.0, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("std", Lower(x), Lower(axis), correction, keepdims, Lower.out(out)))
  }

  /**
   * The least element, or NaN if there is one.
   *
   * Operator: `min`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def min(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("min", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The greatest element, or NaN if there is one.
   *
   * Operator: `max`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def max(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("max", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The position of the first NaN, or else of the first least element.
   *
   * Over several axes, or all, it is the row-major position among them.
   *
   * Operator: `argmin`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def argmin(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("argmin", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The position of the first NaN, or else of the first greatest element.
   *
   * Over several axes, or all, it is the row-major position among them.
   *
   * Operator: `argmax`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def argmax(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("argmax", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * Whether every element differs from zero.
   *
   * Operator: `all`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def all(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("all", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * Whether some element differs from zero.
   *
   * Operator: `any`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def any(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("any", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The matrix product, batched over leading axes. A vector acts as a row on the left and as a
   * column on the right.
   *
   * Two sparse operands give a sparse result and others a dense one, unless `stype` asks
   * otherwise. `matmul(x.T, g, stype="row_sparse")` for a csr `x` computes only the rows that `x`
   * touches, at a cost that ignores its width. An absent entry adds nothing, even against NaN or
   * infinity.
   *
   * Operator: `matmul`. Storage: as described.
   *
   * @param x1 an array
   * @param x2 an array
   * @param stype a storage type
   * @param out where to write the result; give it by name
   */
  def matmul(x1: NDArray, x2: NDArray, stype: Option[StorageType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("matmul", Lower(x1), Lower(x2), Lower(stype), Lower.out(out)))
  }

  /**
   * A view with the axes `source` at the positions `destination`, and the others in their order.
   *
   * Operator: `moveaxis`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param source one integer or several
   * @param destination one integer or several
   * @param out where to write the result; give it by name
   */
  def moveaxis(x: NDArray, source: Ints, destination: Ints, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("moveaxis", Lower(x), Lower(source), Lower(destination), Lower.out(out)))
  }

  /**
   * Shifts the elements along `axis` toward its end, and brings those that leave back at its
   * start.
   *
   * `shift` and `axis` may be lists, and one of either serves for all of the other. Without `axis`
   * the elements shift in row-major order, and the shape stays.
   *
   * Operator: `roll`. Storage: dense.
   *
   * @param x an array
   * @param shift one integer or several
   * @param axis one axis or several
   * @param out where to write the result; give it by name
   */
  def roll(x: NDArray, shift: Ints, axis: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("roll", Lower(x), Lower(shift), Lower(axis), Lower.out(out)))
  }

  /**
   * Each matrix of `x` with zeros above diagonal `k`, which counts upward from the main one.
   *
   * A vector stands for a square matrix with that vector as every row. A sparse matrix stays
   * sparse.
   *
   * Operator: `tril`. Storage: as described.
   *
   * @param x an array
   * @param k an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def tril(x: NDArray, k: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tril", Lower(x), k, Lower.out(out)))
  }

  /**
   * Each matrix of `x` with zeros below diagonal `k`, which counts upward from the main one.
   *
   * A vector stands for a square matrix with that vector as every row. A sparse matrix stays
   * sparse.
   *
   * Operator: `triu`. Storage: as described.
   *
   * @param x an array
   * @param k an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def triu(x: NDArray, k: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("triu", Lower(x), k, Lower.out(out)))
  }

  /**
   * Views of the arrays in the one shape that they all broadcast to.
   *
   * An array that has that shape stays writable, and the others become read-only.
   *
   * Operator: `broadcast_arrays`. Storage: dense.
   *
   * @param arrays a list of arrays
   */
  def broadcastArrays(arrays: Seq[Operand] = Seq.empty): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("broadcast_arrays", Lower(arrays))).map(Lift.array)
  }

  /**
   * For each vector of coordinates, its value at every point of the grid that they span.
   *
   * With `"ij"` vector `i` runs along axis `i`, and `"xy"` swaps the first two axes. With `sparse`
   * each result has one element along the other axes, ready to broadcast. Without `copy` the
   * results are views. Each keeps the dtype of its vector, and other ranks are flattened.
   *
   * Operator: `meshgrid`. Storage: dense.
   *
   * @param arrays a list of arrays
   * @param indexing one of `"xy"`, `"ij"`, by default `"xy"`
   * @param sparse true or false, by default `false`
   * @param copy true or false, by default `true`
   */
  def meshgrid(arrays: Seq[Operand] = Seq.empty, indexing: String = "xy", sparse: Boolean = false, copy: Boolean = true): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("meshgrid", Lower(arrays), indexing, sparse, copy)).map(Lift.array)
  }

  /**
   * The whole of `x` laid side by side, `repetitions[i]` times along axis `i`.
   *
   * Whichever of the shape and `repetitions` is shorter gains leading ones.
   *
   * Operator: `tile`. Storage: dense.
   *
   * @param x an array
   * @param repetitions one integer or several
   * @param out where to write the result; give it by name
   */
  def tile(x: NDArray, repetitions: Ints, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tile", Lower(x), Lower(repetitions), Lower.out(out)))
  }

  /**
   * Each slice of `x` along `axis`, `repeats` times in a row. Without `axis`, `x` is flattened
   * first.
   *
   * `repeats` is one integer for all slices, or a vector with one for each.
   *
   * Operator: `repeat`. Storage: dense.
   *
   * @param x an array
   * @param repeats an array or a number
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def repeat(x: NDArray, repeats: Operand, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("repeat", Lower(x), Lower(repeats), Lower(axis), Lower.out(out)))
  }

  /**
   * A new array of `newShape`, filled with the elements of `a` in row-major order, over and over.
   *
   * If `a` has none, it holds zeros.
   *
   * Operator: `resize`. Storage: dense.
   *
   * @param a an array
   * @param newShape one integer or several
   * @param out where to write the result; give it by name
   */
  def resize(a: NDArray, newShape: Ints, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("resize", Lower(a), Lower(newShape), Lower.out(out)))
  }

  /**
   * Each element less the one before it along `axis`, `n` times over. Bools give whether they
   * differ.
   *
   * `prepend` and `append` join `x` along the axis first, and a number stands for one slice. Each
   * round shortens the axis by one, down to no elements.
   *
   * Operator: `diff`. Storage: dense.
   *
   * @param x an array
   * @param n an integer, by default `1`
   * @param axis an integer, by default `-1`
   * @param prepend an array or a number
   * @param append an array or a number
   * @param out where to write the result; give it by name
   */
  def diff(x: NDArray, n: Long = 1L, axis: Long = -1L, prepend: Option[Operand] = None, append: Option[Operand] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("diff", Lower(x), n, axis, Lower(prepend), Lower(append), Lower.out(out)))
  }

  /**
   * `p` with whole periods added along `axis`, so that no step is longer than half a period.
   *
   * Steps shorter than `discont` stay as they are. Integers stay integers only if `period` is one.
   *
   * Operator: `unwrap`. Storage: dense.
   *
   * @param p an array
   * @param discont a real number
   * @param axis an integer, by default `-1`
   * @param period a number, by default `6.283185307179586`
   * @param out where to write the result; give it by name
   */
  def unwrap(p: NDArray, discont: Option[Double] = None, axis: Long = -1L, period: Scalar = 6.283185307179586, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("unwrap", Lower(p), Lower(discont), axis, Lower(period), Lower.out(out)))
  }

  /**
   * How many elements along `axis`, or in all, differ from zero, as `int64`. NaN does.
   *
   * Operator: `count_nonzero`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def countNonzero(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("count_nonzero", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * Sums the products of `x1` and `x2` over paired axes. The other axes of `x1`, then of `x2`,
   * remain.
   *
   * A count as `axes` pairs so many last axes of `x1` with the first of `x2`. Two lists name the
   * axes of each. Paired axes must have equal extents, and nothing is conjugated.
   *
   * The result is sparse if both operands are, and it has an axis.
   *
   * Operator: `tensordot`. Storage: as described.
   *
   * @param x1 an array
   * @param x2 an array
   * @param axes an integer, a list of them, or a list of such lists, by default `2`
   * @param out where to write the result; give it by name
   */
  def tensordot(x1: NDArray, x2: NDArray, axes: Ints = 2L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tensordot", Lower(x1), Lower(x2), Lower(axes), Lower.out(out)))
  }

  /**
   * The dot products of the vectors along `axis`, with those of `x1` conjugated.
   *
   * The axis is counted in each operand, and must have one extent in both. The other axes
   * broadcast.
   *
   * Operator: `vecdot`. Storage: dense.
   *
   * @param x1 an array
   * @param x2 an array
   * @param axis an integer, by default `-1`
   * @param out where to write the result; give it by name
   */
  def vecdot(x1: NDArray, x2: NDArray, axis: Long = -1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vecdot", Lower(x1), Lower(x2), axis, Lower.out(out)))
  }

  /**
   * Sums products of the operands as `subscripts` says, such as `"ij,jk->ik"` for a matrix
   * product.
   *
   * Each operand has a letter for each axis, and `...` for axes that broadcast. A letter that an
   * operand repeats takes a diagonal, and one that the output lacks is summed over. Without `->`,
   * the output has `...` and then the letters that appear once, in ASCII order. An extent of 1
   * broadcasts.
   *
   * The operands are cast to `dtype`, or else promoted. Integers wrap, and 16-bit floats round
   * once. Pairs are contracted by `matmul` or by a fused sum, in the order of least work: the best
   * for up to five operands, and a greedy one down to that. `"greedy"` and `"optimal"` both ask
   * for this, and a false `optimize` goes from left to right.
   *
   * A sparse matrix is not made dense for a matrix product, an element-wise one, a sum or a
   * diagonal, and the result is stored as those operators store it. With one operand and no sum it
   * is a view.
   *
   * Operator: `einsum`. Storage: as described.
   *
   * @param subscripts text
   * @param operands a list of arrays
   * @param dtype a dtype
   * @param optimize a number or one of `"greedy"`, `"optimal"`, by default `true`
   * @param out where to write the result; give it by name
   */
  def einsum(subscripts: String, operands: Seq[Operand] = Seq.empty, dtype: Option[DType] = None, optimize: NumberOrName = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("einsum", subscripts, Lower(operands), Lower(dtype), Lower(optimize), Lower.out(out)))
  }

  /**
   * Sums products over the last axis of `x1` and the last but one of `x2`, or its only one.
   *
   * For vectors and matrices that is `matmul`, and with a number it is `multiply`, with their
   * storage. At higher ranks the other axes of both remain, and do not broadcast.
   *
   * Operator: `dot`. Storage: as described.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def dot(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("dot", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * Sums products over the last axis of both, without conjugation. The other axes of both remain.
   *
   * Sparse operands give what they do in `dot`.
   *
   * Operator: `inner`. Storage: as described.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def inner(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("inner", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The dot product of two arrays as flat vectors, with `x1` conjugated.
   *
   * Operator: `vdot`. Storage: dense.
   *
   * @param x1 an array
   * @param x2 an array
   * @param out where to write the result; give it by name
   */
  def vdot(x1: NDArray, x2: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vdot", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The matrix of each element of `x1` times each element of `x2`. Both are flattened.
   *
   * Operator: `outer`. Storage: sparse if a factor, or the dividend over a dense divisor, is
   * sparse.
   *
   * @param x1 an array
   * @param x2 an array
   * @param out where to write the result; give it by name
   */
  def outer(x1: NDArray, x2: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("outer", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The Kronecker product: a block for each element of `x1`, which is `x2` times that element.
   *
   * The operand of lower rank gains leading axes.
   *
   * Operator: `kron`. Storage: dense.
   *
   * @param x1 an array
   * @param x2 an array
   * @param out where to write the result; give it by name
   */
  def kron(x1: NDArray, x2: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("kron", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The cross product of vectors of three elements. The other axes broadcast.
   *
   * The vectors lie along `axisa` of `a`, `axisb` of `b` and `axisc` of the result, or along
   * `axis` of all three. Vectors of two elements, which NumPy deprecates, are refused.
   *
   * Operator: `cross`. Storage: dense.
   *
   * @param a an array
   * @param b an array
   * @param axisa an integer, by default `-1`
   * @param axisb an integer, by default `-1`
   * @param axisc an integer, by default `-1`
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def cross(a: NDArray, b: NDArray, axisa: Long = -1L, axisb: Long = -1L, axisc: Long = -1L, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cross", Lower(a), Lower(b), axisa, axisb, axisc, Lower(axis), Lower.out(out)))
  }

  /**
   * The elements `x[i, i + offset]` of the matrices over `axis1` and `axis2`, along a new last
   * axis.
   *
   * The result is read-only, and for a dense array a view. A sparse matrix is not made dense.
   *
   * Operator: `diagonal`. Storage: dense.
   *
   * @param x an array
   * @param offset an integer, by default `0`
   * @param axis1 an integer, by default `0`
   * @param axis2 an integer, by default `1`
   * @param out where to write the result; give it by name
   */
  def diagonal(x: NDArray, offset: Long = 0L, axis1: Long = 0L, axis2: Long = 1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("diagonal", Lower(x), offset, axis1, axis2, Lower.out(out)))
  }

  /**
   * The sum of each diagonal that `diagonal` gives, in the dtype that `sum` would use.
   *
   * Operator: `trace`. Storage: dense.
   *
   * @param x an array
   * @param offset an integer, by default `0`
   * @param axis1 an integer, by default `0`
   * @param axis2 an integer, by default `1`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def trace(x: NDArray, offset: Long = 0L, axis1: Long = 0L, axis2: Long = 1L, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("trace", Lower(x), offset, axis1, axis2, Lower(dtype), Lower.out(out)))
  }

  /**
   * For a vector, the square matrix that has it as diagonal `k`. For a matrix, its `diagonal` `k`.
   *
   * Operator: `diag`. Storage: dense.
   *
   * @param x an array
   * @param k an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def diag(x: NDArray, k: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("diag", Lower(x), k, Lower.out(out)))
  }

  /**
   * Writes `value`, a number or a vector, to the elements of `x` whose indices are all equal.
   *
   * Operator: `fill_diagonal`. Storage: the changed arrays keep theirs. Changes: `x`.
   *
   * @param x the array to change
   * @param value an array or a number
   */
  def fillDiagonal(x: NDArray, value: Operand): Unit = {
    val _ = NDWeave.invoke("fill_diagonal", Lower(x), Lower(value))
  }

  /**
   * The square matrix of `n` rows with ones on its diagonal, `float64` by default.
   *
   * Operator: `identity`. Storage: dense.
   *
   * @param n an integer
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def identity(n: Long, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("identity", n, Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * A new array with borders around `x`, filled as `mode` says. It has the dtype of `x`.
   *
   * `padWidth` is one count for all sides, a pair `(before, after)` for all axes, or a pair for
   * each axis. The options take the same forms: `constantValues` and `endValues`, 0 by default,
   * for `"constant"` and `"linear_ramp"`, and `statLength`, how many of the nearest elements
   * count, for `"mean"`, `"median"`, `"maximum"` and `"minimum"`. `"edge"` repeats the last
   * element, `"wrap"` the whole axis, and `"reflect"` and `"symmetric"` mirror it without and with
   * the last element.
   *
   * Axes are padded in order, so a corner follows from the borders of earlier axes. Borders may be
   * wider than the array. For integers a mean or median is rounded to even, and a ramp down.
   *
   * Operator: `pad`. Storage: dense.
   *
   * @param x an array
   * @param padWidth an integer, a list of them, or a list of such lists
   * @param mode one of `"constant"`, `"edge"`, `"reflect"`, `"symmetric"`, `"wrap"`,
   * `"linear_ramp"`, `"mean"`, `"median"`, `"maximum"`, `"minimum"`, `"empty"`, by default
   * `"constant"`
   * @param constantValues an array or a number
   * @param endValues an array or a number
   * @param statLength an integer, a list of them, or a list of such lists
   * @param reflectType one of `"even"`, `"odd"`, by default `"even"`
   * @param out where to write the result; give it by name
   */
  def pad(x: NDArray, padWidth: Ints, mode: String = "constant", constantValues: Option[Operand] = None, endValues: Option[Operand] = None, statLength: Option[Ints] = None, reflectType: String = "even", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("pad", Lower(x), Lower(padWidth), mode, Lower(constantValues), Lower(endValues), Lower(statLength), reflectType, Lower.out(out)))
  }

  /**
   * The elements in row-major order along one axis, as a view where strides can express that.
   *
   * Operator: `ravel`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def ravel(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ravel", Lower(x), Lower.out(out)))
  }

  /**
   * `x` itself, with its storage, or for rank 0 a view with one axis.
   *
   * Operator: `atleast_1d`. Storage: as described.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def atleast1d(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("atleast_1d", Lower(x), Lower.out(out)))
  }

  /**
   * `x` itself, with its storage, or for a rank below 2 a dense view of one row.
   *
   * Operator: `atleast_2d`. Storage: as described.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def atleast2d(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("atleast_2d", Lower(x), Lower.out(out)))
  }

  /**
   * `x` itself, with its storage, or for a rank below 3 a dense view: `atleast_2d`, and a last
   * axis.
   *
   * Operator: `atleast_3d`. Storage: as described.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def atleast3d(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("atleast_3d", Lower(x), Lower.out(out)))
  }

  /**
   * A view with two axes exchanged.
   *
   * Operator: `swapaxes`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param axis1 an integer
   * @param axis2 an integer
   * @param out where to write the result; give it by name
   */
  def swapaxes(x: NDArray, axis1: Long, axis2: Long, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("swapaxes", Lower(x), axis1, axis2, Lower.out(out)))
  }

  /**
   * A view with axis 0 reversed.
   *
   * Operator: `flipud`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def flipud(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("flipud", Lower(x), Lower.out(out)))
  }

  /**
   * A view with axis 1 reversed.
   *
   * Operator: `fliplr`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def fliplr(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("fliplr", Lower(x), Lower.out(out)))
  }

  /**
   * A view after `k` quarter turns from the first of `axes` toward the second, which for a printed
   * matrix is counterclockwise.
   *
   * Operator: `rot90`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param k an integer, by default `1`
   * @param axes one integer or several, by default `[0, 1]`
   * @param out where to write the result; give it by name
   */
  def rot90(x: NDArray, k: Long = 1L, axes: Ints = Ints(0L, 1L), out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("rot90", Lower(x), k, Lower(axes), Lower.out(out)))
  }

  /**
   * Joins arrays along axis 1, or vectors and numbers end to end. Storage is as in `concat`.
   *
   * Operator: `hstack`. Storage: as described.
   *
   * @param arrays a list of arrays
   * @param out where to write the result; give it by name
   */
  def hstack(arrays: Seq[Operand], out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("hstack", Lower(arrays), Lower.out(out)))
  }

  /**
   * Joins arrays along axis 0, with a vector as one dense row. Storage is as in `concat`.
   *
   * Operator: `vstack`. Storage: as described.
   *
   * @param arrays a list of arrays
   * @param out where to write the result; give it by name
   */
  def vstack(arrays: Seq[Operand], out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vstack", Lower(arrays), Lower.out(out)))
  }

  /**
   * Joins arrays along axis 2, each as `atleast_3d` gives it. Storage is as in `concat`.
   *
   * Operator: `dstack`. Storage: as described.
   *
   * @param arrays a list of arrays
   * @param out where to write the result; give it by name
   */
  def dstack(arrays: Seq[Operand], out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("dstack", Lower(arrays), Lower.out(out)))
  }

  /**
   * Joins arrays along axis 1, with a vector as one dense column. Storage is as in `concat`.
   *
   * Operator: `column_stack`. Storage: as described.
   *
   * @param arrays a list of arrays
   * @param out where to write the result; give it by name
   */
  def columnStack(arrays: Seq[Operand], out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("column_stack", Lower(arrays), Lower.out(out)))
  }

  /**
   * As `array_split`, but a count must divide the extent.
   *
   * Operator: `split`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param indicesOrSections an integer, a list of them, or a list of such lists
   * @param axis an integer, by default `0`
   */
  def split(x: NDArray, indicesOrSections: Ints, axis: Long = 0L): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("split", Lower(x), Lower(indicesOrSections), axis)).map(Lift.array)
  }

  /**
   * Views of the parts of `x` along `axis`: so many of them, or those between the listed
   * positions.
   *
   * Where a count does not divide the extent, the first parts are one longer than the others.
   *
   * Operator: `array_split`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param indicesOrSections an integer, a list of them, or a list of such lists
   * @param axis an integer, by default `0`
   */
  def arraySplit(x: NDArray, indicesOrSections: Ints, axis: Long = 0L): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("array_split", Lower(x), Lower(indicesOrSections), axis)).map(Lift.array)
  }

  /**
   * `split` along axis 1, or along the only axis of a vector.
   *
   * Operator: `hsplit`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param indicesOrSections an integer, a list of them, or a list of such lists
   */
  def hsplit(x: NDArray, indicesOrSections: Ints): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("hsplit", Lower(x), Lower(indicesOrSections))).map(Lift.array)
  }

  /**
   * `split` along axis 0 of an array with two axes or more.
   *
   * Operator: `vsplit`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param indicesOrSections an integer, a list of them, or a list of such lists
   */
  def vsplit(x: NDArray, indicesOrSections: Ints): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("vsplit", Lower(x), Lower(indicesOrSections))).map(Lift.array)
  }

  /**
   * `x` and then `values` along `axis`, as `concat` joins them. Without `axis` both are flattened.
   *
   * Operator: `append`. Storage: sparse if the operand is sparse.
   *
   * @param x an array
   * @param values an array
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def append(x: NDArray, values: NDArray, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("append", Lower(x), Lower(values), Lower(axis), Lower.out(out)))
  }

  /**
   * A copy of `x` with `values`, cast to its dtype, before the positions `indices` of `axis`.
   *
   * At one position, each item of `values` along its first axis is a new slice. At a list of them,
   * `values` broadcasts to the shape of the new slices. Without `axis`, `x` is flattened first.
   *
   * Operator: `insert`. Storage: dense.
   *
   * @param x an array
   * @param indices an integer, a list of them, or a list of such lists
   * @param values an array or a number
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def insert(x: NDArray, indices: Ints, values: Operand, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("insert", Lower(x), Lower(indices), Lower(values), Lower(axis), Lower.out(out)))
  }

  /**
   * A copy of `x` without the slices of `axis` that `index` selects: an integer, a slice, an array
   * of integers or a mask. Without `axis`, `x` is flattened first.
   *
   * Operator: `delete`. Storage: dense.
   *
   * @param x an array
   * @param index an index expression
   * @param axis an integer
   * @param out where to write the result; give it by name
   */
  def delete(x: NDArray, index: Key, axis: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("delete", Lower(x), Lower(index), Lower(axis), Lower.out(out)))
  }

  /**
   * A view without the slices of zeros at the front (`"f"`) and the back (`"b"`) of `axis`, or of
   * every axis. It waits for a device.
   *
   * Operator: `trim_zeros`. Storage: sparse if the operand is sparse.
   *
   * @param filt an array
   * @param trim one of `"fb"`, `"bf"`, `"f"`, `"b"`, by default `"fb"`
   * @param axis one axis or several
   * @param out where to write the result; give it by name
   */
  def trimZeros(filt: NDArray, trim: String = "fb", axis: Option[Ints] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("trim_zeros", Lower(filt), trim, Lower(axis), Lower.out(out)))
  }

  /**
   * Whether `abs(x1 - x2) <= atol + rtol * abs(x2)`. Integers are compared as `float64`.
   *
   * An infinity is close only to itself, and NaN to nothing, or with `equalNan` to NaN.
   *
   * Operator: `isclose`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param rtol a real number, by default `1e-5`
   * @param atol a real number, by default `1e-8`
   * @param equalNan true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def isclose(x1: Operand, x2: Operand, rtol: Double = 1e-5, atol: Double = 1e-8, equalNan: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isclose", Lower(x1), Lower(x2), rtol, atol, equalNan, Lower.out(out)))
  }

  /**
   * Whether `isclose` holds for every element, as a bool of rank 0, in one pass.
   *
   * Operator: `allclose`. Storage: dense.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param rtol a real number, by default `1e-5`
   * @param atol a real number, by default `1e-8`
   * @param equalNan true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def allclose(x1: Operand, x2: Operand, rtol: Double = 1e-5, atol: Double = 1e-8, equalNan: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("allclose", Lower(x1), Lower(x2), rtol, atol, equalNan, Lower.out(out)))
  }

  /**
   * Whether two arrays have one shape and equal elements, as a bool of rank 0.
   *
   * NaN equals NaN only with `equalNan`.
   *
   * Operator: `array_equal`. Storage: dense.
   *
   * @param x1 an array
   * @param x2 an array
   * @param equalNan true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def arrayEqual(x1: NDArray, x2: NDArray, equalNan: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("array_equal", Lower(x1), Lower(x2), equalNan, Lower.out(out)))
  }

  /**
   * Whether each element of a real array is positive infinity.
   *
   * Operator: `isposinf`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def isposinf(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isposinf", Lower(x), Lower.out(out)))
  }

  /**
   * Whether each element of a real array is negative infinity.
   *
   * Operator: `isneginf`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def isneginf(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isneginf", Lower(x), Lower.out(out)))
  }

  /**
   * A copy with `nan` in place of NaN, and `posinf` and `neginf` in place of the infinities.
   *
   * Those two default to the dtype's greatest and least numbers. A complex number's parts are
   * replaced one by one.
   *
   * Operator: `nan_to_num`. Storage: sparse if every array operand is sparse and zeros map to
   * zero.
   *
   * @param x an array
   * @param nan a real number, by default `0.0`
   * @param posinf a real number
   * @param neginf a real number
   * @param out where to write the result; give it by name
   */
  def nanToNum(x: NDArray, nan: Double = 0.0, posinf: Option[Double] = None, neginf: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nan_to_num", Lower(x), nan, Lower(posinf), Lower(neginf), Lower.out(out)))
  }

  /**
   * Angles in degrees as radians. Integers give the float that `sin` would.
   *
   * Operator: `deg2rad`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def deg2rad(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("deg2rad", Lower(x), Lower.out(out)))
  }

  /**
   * Angles in radians as degrees. Integers give the float that `sin` would.
   *
   * Operator: `rad2deg`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def rad2deg(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("rad2deg", Lower(x), Lower.out(out)))
  }

  /**
   * The angle of each number from the positive real axis, from -π to π, or with `deg` in
   * degrees.
   *
   * Operator: `angle`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param deg true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def angle(x: Operand, deg: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("angle", Lower(x), deg, Lower.out(out)))
  }

  /**
   * 2 to the power of each element, within the bound of `pow`. Integers give the float that `exp`
   * would.
   *
   * Operator: `exp2`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def exp2(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("exp2", Lower(x), Lower.out(out)))
  }

  /**
   * The real cube root of each element, within 2 ULP. Integers give the float that `sqrt` would.
   *
   * Operator: `cbrt`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def cbrt(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cbrt", Lower(x), Lower.out(out)))
  }

  /**
   * `sin(πx) / (πx)` for each element, and 1 at 0. Integers give `float64`.
   *
   * Operator: `sinc`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def sinc(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sinc", Lower(x), Lower.out(out)))
  }

  /**
   * Rounds to `decimals` places, with ties to even. A negative count rounds to tens, hundreds and
   * so on.
   *
   * Floats are scaled, rounded and scaled back, as in NumPy, but stay as they are where the
   * scaling would overflow. The dtype does not change.
   *
   * Operator: `around`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param decimals an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def around(x: Operand, decimals: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("around", Lower(x), decimals, Lower.out(out)))
  }

  /**
   * What is left of `x1` after a division by `x2` that rounds toward zero, with the sign of `x1`.
   *
   * It is exact. An integer divisor of 0 gives 0.
   *
   * Operator: `fmod`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def fmod(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("fmod", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The lesser of each pair. NaN is passed over, unless both are NaN.
   *
   * Operator: `fmin`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def fmin(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("fmin", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The greater of each pair. NaN is passed over, unless both are NaN.
   *
   * Operator: `fmax`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def fmax(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("fmax", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The nearest whole number, with ties to even. Integers give the float that `sin` would.
   *
   * Operator: `rint`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def rint(x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("rint", Lower(x), Lower.out(out)))
  }

  /**
   * The step function: 0 where `x1` is negative, `x2` where it is zero and 1 where it is positive.
   *
   * NaN gives NaN. Integers give the float that `sin` would.
   *
   * Operator: `heaviside`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def heaviside(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("heaviside", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * For each element, the one of `choicelist` whose mask in `condlist` is the first to hold there,
   * or else `default`. All of them broadcast together.
   *
   * A number among the choices counts as an array of its default dtype.
   *
   * Operator: `select`. Storage: dense.
   *
   * @param condlist a list of arrays
   * @param choicelist a list of arrays
   * @param default an array or a number, by default `0`
   * @param out where to write the result; give it by name
   */
  def select(condlist: Seq[Operand], choicelist: Seq[Operand], default: Operand = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("select", Lower(condlist), Lower(choicelist), Lower(default), Lower.out(out)))
  }

  /**
   * The greatest element less the least, along `axis` or in all. Integers keep their dtype, and
   * wrap.
   *
   * Operator: `ptp`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def ptp(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ptp", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The slope of `x` at each sample, as one array for each of `axis`, or for every axis.
   *
   * Inner samples use central differences, and the ends one-sided ones of `edgeOrder` 1 or 2.
   * `spacing` is one gap for all axes, or for each a gap or a vector of coordinates. It is 1 by
   * default. Integers give `float64`. In Python, `nw.gradient` gives a single result without a
   * tuple.
   *
   * Operator: `gradient`. Storage: dense.
   *
   * @param x an array
   * @param spacing a list of arrays
   * @param axis one axis or several
   * @param edgeOrder an integer, by default `1`
   */
  def gradient(x: NDArray, spacing: Seq[Operand] = Seq.empty, axis: Option[Ints] = None, edgeOrder: Long = 1L): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("gradient", Lower(x), Lower(spacing), Lower(axis), edgeOrder)).map(Lift.array)
  }

  /**
   * The area under the straight lines between the samples `y` along `axis`.
   *
   * The samples are `dx` apart, or at the coordinates `x`: a vector, or an array that broadcasts
   * with `y`. Integers give `float64`.
   *
   * Operator: `trapezoid`. Storage: dense.
   *
   * @param y an array
   * @param x an array
   * @param dx a real number, by default `1.0`
   * @param axis an integer, by default `-1`
   * @param out where to write the result; give it by name
   */
  def trapezoid(y: NDArray, x: Option[NDArray] = None, dx: Double = 1.0, axis: Long = -1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("trapezoid", Lower(y), Lower(x), dx, axis, Lower.out(out)))
  }

  /**
   * The polynomial with the coefficients `p`, from the highest power down, at each element of `x`.
   *
   * Operator: `polyval`. Storage: dense.
   *
   * @param p an array
   * @param x an array or a number
   * @param out where to write the result; give it by name
   */
  def polyval(p: NDArray, x: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("polyval", Lower(p), Lower(x), Lower.out(out)))
  }

  /**
   * The matrix whose columns are the first `N` powers of a vector, from the highest down to 0, or
   * with `increasing` from 0 up. By default it is square. The dtype is that of `x` promoted with
   * `int64`.
   *
   * Operator: `vander`. Storage: dense.
   *
   * @param x an array
   * @param N an integer
   * @param increasing true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def vander(x: NDArray, N: Option[Long] = None, increasing: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vander", Lower(x), Lower(N), increasing, Lower.out(out)))
  }

  /**
   * `base` to the powers that `linspace` gives from `start` to `stop`, `float64` by default.
   *
   * Operator: `logspace`. Storage: dense.
   *
   * @param start a number
   * @param stop a number
   * @param num an integer, by default `50`
   * @param endpoint true or false, by default `true`
   * @param base a real number, by default `10.0`
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def logspace(start: Scalar, stop: Scalar, num: Long = 50L, endpoint: Boolean = true, base: Double = 10.0, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("logspace", Lower(start), Lower(stop), num, endpoint, base, Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * `num` numbers from `start` to `stop` of which each is the same multiple of the one before.
   *
   * `stop` is left out unless `endpoint`. Neither end may be zero, and their signs may differ only
   * if one of them or the dtype is complex. That is `float64` or `complex128` by default.
   *
   * Operator: `geomspace`. Storage: dense.
   *
   * @param start a number
   * @param stop a number
   * @param num an integer, by default `50`
   * @param endpoint true or false, by default `true`
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def geomspace(start: Scalar, stop: Scalar, num: Long = 50L, endpoint: Boolean = true, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("geomspace", Lower(start), Lower(stop), num, endpoint, Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * The convolution of two vectors: for each `k`, the sum over `i` of `a[i] * v[k - i]`.
   *
   * `"full"` gives every `k` at which they meet, `"same"` as many as the longer has elements, and
   * `"valid"` those at which the shorter lies within the longer. The sums are direct, so integers
   * are exact and the cost is the product of the lengths. For floats it waits for a device.
   *
   * Operator: `convolve`. Storage: dense.
   *
   * @param a an array
   * @param v an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"full"`
   * @param out where to write the result; give it by name
   */
  def convolve(a: NDArray, v: NDArray, mode: String = "full", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("convolve", Lower(a), Lower(v), mode, Lower.out(out)))
  }

  /**
   * The cross-correlation of two vectors: for each `k`, the sum over `i` of `a[i + k] *
   * conj(v[i])`.
   *
   * `mode` and the cost are as in `convolve`.
   *
   * Operator: `correlate`. Storage: dense.
   *
   * @param a an array
   * @param v an array
   * @param mode one of `"full"`, `"same"`, `"valid"`, by default `"valid"`
   * @param out where to write the result; give it by name
   */
  def correlate(a: NDArray, v: NDArray, mode: String = "valid", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("correlate", Lower(a), Lower(v), mode, Lower.out(out)))
  }

  /**
   * A matrix of `N` rows and `M` columns with ones on and below diagonal `k`, and zeros above.
   *
   * By default it is square, and `float64`.
   *
   * Operator: `tri`. Storage: dense.
   *
   * @param N an integer
   * @param M an integer
   * @param k an integer, by default `0`
   * @param dtype a dtype
   * @param device a device
   * @param out where to write the result; give it by name
   */
  def tri(N: Long, M: Option[Long] = None, k: Long = 0L, dtype: Option[DType] = None, device: Option[Device] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("tri", N, Lower(M), k, Lower(dtype), Lower(device), Lower.out(out)))
  }

  /**
   * The rows and the columns of the elements that `tril` keeps in a matrix of `n` by `m`, or `n`
   * by `n`.
   *
   * Operator: `tril_indices`. Storage: dense.
   *
   * @param n an integer
   * @param k an integer, by default `0`
   * @param m an integer
   * @param device a device
   */
  def trilIndices(n: Long, k: Long = 0L, m: Option[Long] = None, device: Option[Device] = None): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("tril_indices", n, k, Lower(m), Lower(device))).map(Lift.array)
  }

  /**
   * The rows and the columns of the elements that `triu` keeps in a matrix of `n` by `m`, or `n`
   * by `n`.
   *
   * Operator: `triu_indices`. Storage: dense.
   *
   * @param n an integer
   * @param k an integer, by default `0`
   * @param m an integer
   * @param device a device
   */
  def triuIndices(n: Long, k: Long = 0L, m: Option[Long] = None, device: Option[Device] = None): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("triu_indices", n, k, Lower(m), Lower(device))).map(Lift.array)
  }

  /**
   * The positions of the main diagonal in an array of `ndim` axes of `n` elements, one array for
   * each.
   *
   * Operator: `diag_indices`. Storage: dense.
   *
   * @param n an integer
   * @param ndim an integer, by default `2`
   * @param device a device
   */
  def diagIndices(n: Long, ndim: Long = 2L, device: Option[Device] = None): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("diag_indices", n, ndim, Lower(device))).map(Lift.array)
  }

  /**
   * The coordinates of each element of an array of shape `dimensions`, along a new first axis.
   *
   * With `sparse` there is an array for each axis, with one element along the others, ready to
   * broadcast. The dtype defaults to `int64`.
   *
   * Operator: `indices`. Storage: dense.
   *
   * @param dimensions one integer or several
   * @param dtype a dtype
   * @param sparse true or false, by default `false`
   * @param device a device
   */
  def indices(dimensions: Ints, dtype: Option[DType] = None, sparse: Boolean = false, device: Option[Device] = None): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("indices", Lower(dimensions), Lower(dtype), sparse, Lower(device))).map(Lift.array)
  }

  /**
   * Vectors of positions, each along an axis of its own, so that as an index they select every
   * combination. A mask stands for the positions of its true elements.
   *
   * Operator: `ix_`. Storage: dense.
   *
   * @param args a list of arrays
   */
  def ix(args: Seq[Operand] = Seq.empty): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("ix_", Lower(args))).map(Lift.array)
  }

  /**
   * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
   *
   * Operator: `gcd`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def gcd(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("gcd", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
   * device.
   *
   * Operator: `lcm`. Storage: sparse if every array operand is sparse and zeros map to zero.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param out where to write the result; give it by name
   */
  def lcm(x1: Operand, x2: Operand, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("lcm", Lower(x1), Lower(x2), Lower.out(out)))
  }

  /**
   * The mean along `axis`, or of all elements, in which each counts by its weight.
   *
   * `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`. Weights
   * that add up to zero give NaN or an infinity.
   *
   * Operator: `average`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param weights an array
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def average(x: NDArray, axis: Option[Ints] = None, weights: Option[NDArray] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("average", Lower(x), Lower(axis), Lower(weights), keepdims, Lower.out(out)))
  }

  /**
   * The covariance of each pair of variables, which are the rows of `m` and then those of `y`.
   *
   * Without `rowvar` they are the columns. A vector is one variable, and one variable gives rank
   * 0. The divisor is the number of observations less `ddof`, which defaults to 1, or with `bias`
   * to 0. `fweights` says how many times each observation occurred, and `aweights` how much it
   * counts. The dtype defaults to `float64` or `complex128`. Sparse data is not made dense.
   *
   * Operator: `cov`. Storage: dense.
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
    Lift.array(NDWeave.invoke("cov", Lower(m), Lower(y), rowvar, bias, Lower(ddof), Lower(fweights), Lower(aweights), Lower(dtype), Lower.out(out)))
  }

  /**
   * Pearson's correlation coefficient of each pair of variables, which are as in `cov`.
   *
   * Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
   *
   * Operator: `corrcoef`. Storage: dense.
   *
   * @param x an array
   * @param y an array
   * @param rowvar true or false, by default `true`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def corrcoef(x: NDArray, y: Option[NDArray] = None, rowvar: Boolean = true, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("corrcoef", Lower(x), Lower(y), rowvar, Lower(dtype), Lower.out(out)))
  }

  /**
   * A copy of `x` that is sorted along `axis`, or flattened and sorted if that is `None`.
   *
   * NaN is greater than every number, so it comes last, or first if `descending`. Complex numbers
   * go by their real and then their imaginary parts, and those with a NaN are greatest. Ties, such
   * as the two zeros, keep their order and their bits in either direction, whatever `stable` says.
   *
   * Operator: `sort`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer, by default `-1`
   * @param descending true or false, by default `false`
   * @param stable true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def sort(x: NDArray, axis: Option[Long] = Some(-1L), descending: Boolean = false, stable: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("sort", Lower(x), Lower(axis), descending, stable, Lower.out(out)))
  }

  /**
   * The `int64` positions along `axis` that put `x` in the order of `sort`.
   *
   * Ties keep their first order in either direction, whatever `stable` says.
   *
   * Operator: `argsort`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer, by default `-1`
   * @param descending true or false, by default `false`
   * @param stable true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def argsort(x: NDArray, axis: Option[Long] = Some(-1L), descending: Boolean = false, stable: Boolean = true, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("argsort", Lower(x), Lower(axis), descending, stable, Lower.out(out)))
  }

  /**
   * Sorts `keys` along `axis` as `sort` does, and moves `values` of any dtype with them.
   *
   * The two have one shape. Or `keys` is a vector, with a key for each slice of `values` along
   * `axis`. Ties keep their order.
   *
   * Operator: `sort_by_key`. Storage: dense.
   *
   * @param keys an array
   * @param values an array
   * @param axis an integer, by default `-1`
   * @param descending true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def sortByKey(keys: NDArray, values: NDArray, axis: Long = -1L, descending: Boolean = false, out: Option[Seq[NDArray]] = None): SortByKeyResult = {
    val results = NDWeave.invoke("sort_by_key", Lower(keys), Lower(values), axis, descending, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new SortByKeyResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * The `int64` positions along `axis` that sort by several keys, of which the last decides first.
   *
   * The keys have one shape and any dtypes, each in the order of `sort`. Ties keep their order.
   *
   * Operator: `lexsort`. Storage: dense.
   *
   * @param keys a list of arrays
   * @param axis an integer, by default `-1`
   * @param out where to write the result; give it by name
   */
  def lexsort(keys: Seq[Operand], axis: Long = -1L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("lexsort", Lower(keys), axis, Lower.out(out)))
  }

  /**
   * The `k` greatest elements along `axis` in falling order, and their `int64` positions.
   *
   * Without `largest` they are the least, in rising order. NaN counts as greatest, and of equal
   * elements the first comes first. `k` is at most the axis's extent. A sparse array costs its
   * entries and the result.
   *
   * Operator: `top_k`. Storage: dense.
   *
   * @param x an array
   * @param k an integer
   * @param axis an integer, by default `-1`
   * @param largest true or false, by default `true`
   * @param out where to write the result; give it by name
   */
  def topK(x: NDArray, k: Long, axis: Option[Long] = Some(-1L), largest: Boolean = true, out: Option[Seq[NDArray]] = None): TopKResult = {
    val results = NDWeave.invoke("top_k", Lower(x), k, Lower(axis), largest, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new TopKResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * A copy of `x` in which the elements at positions `kth` along `axis` are those of `sort`.
   *
   * None before such an element is greater, and none after it is less. The order between them is
   * unspecified, and differs between devices. Negative positions count from the end.
   *
   * Operator: `partition`. Storage: dense.
   *
   * @param x an array
   * @param kth one integer or several
   * @param axis an integer, by default `-1`
   * @param out where to write the result; give it by name
   */
  def partition(x: NDArray, kth: Ints, axis: Option[Long] = Some(-1L), out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("partition", Lower(x), Lower(kth), Lower(axis), Lower.out(out)))
  }

  /**
   * The `int64` positions along `axis` that partition `x` at `kth`, as `partition` describes.
   *
   * Operator: `argpartition`. Storage: dense.
   *
   * @param x an array
   * @param kth one integer or several
   * @param axis an integer, by default `-1`
   * @param out where to write the result; give it by name
   */
  def argpartition(x: NDArray, kth: Ints, axis: Option[Long] = Some(-1L), out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("argpartition", Lower(x), Lower(kth), Lower(axis), Lower.out(out)))
  }

  /**
   * For each element of `x2`, the `int64` position where it would keep the vector `x1` sorted.
   *
   * That is before any equal elements, or with `side="right"` after them. `x1` is in the rising
   * order of `sort`, with NaN last, or `sorter` holds the positions that put it so. The two are
   * compared in the dtype that they promote to. So a plain number is first rounded to the floats
   * of `x1`, by the Array API standard's rule for scalars. NumPy compares it in `float64`; an
   * array of that dtype does so here.
   *
   * Operator: `searchsorted`. Storage: dense.
   *
   * @param x1 an array
   * @param x2 an array or a number
   * @param side one of `"left"`, `"right"`, by default `"left"`
   * @param sorter an array
   * @param out where to write the result; give it by name
   */
  def searchsorted(x1: NDArray, x2: Operand, side: String = "left", sorter: Option[NDArray] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("searchsorted", Lower(x1), Lower(x2), side, Lower(sorter), Lower.out(out)))
  }

  /**
   * For each element of `x`, the `int64` number of the interval between `bins` that holds it.
   *
   * `bins` is a real vector that rises or falls. Interval `i` lies between `bins[i - 1]` and
   * `bins[i]`, and includes the lesser of the two, or with `right` the greater. NaN is beyond the
   * greatest. As in NumPy, a plain number meets bins of floats in `float64`, if the device has
   * that.
   *
   * Operator: `digitize`. Storage: dense.
   *
   * @param x an array or a number
   * @param bins an array
   * @param right true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def digitize(x: Operand, bins: NDArray, right: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("digitize", Lower(x), Lower(bins), right, Lower.out(out)))
  }

  /**
   * The distinct elements of `x`, as a vector in the rising order of `sort`.
   *
   * Each NaN is distinct. The two zeros count as one, with the sign of the first.
   *
   * Operator: `unique_values`. Storage: dense.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def uniqueValues(x: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("unique_values", Lower(x), Lower.out(out)))
  }

  /**
   * What `unique_values` gives, and how often each occurs, as `int64`.
   *
   * Operator: `unique_counts`. Storage: dense.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def uniqueCounts(x: NDArray, out: Option[Seq[NDArray]] = None): UniqueCountsResult = {
    val results = NDWeave.invoke("unique_counts", Lower(x), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new UniqueCountsResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * What `unique_values` gives, and in the shape of `x` each element's `int64` position there.
   *
   * Operator: `unique_inverse`. Storage: dense.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def uniqueInverse(x: NDArray, out: Option[Seq[NDArray]] = None): UniqueInverseResult = {
    val results = NDWeave.invoke("unique_inverse", Lower(x), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new UniqueInverseResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * What `unique_inverse` and `unique_counts` give, and each value's first position in flattened
   * `x`.
   *
   * Operator: `unique_all`. Storage: dense.
   *
   * @param x an array
   * @param out where to write the result; give it by name
   */
  def uniqueAll(x: NDArray, out: Option[Seq[NDArray]] = None): UniqueAllResult = {
    val results = NDWeave.invoke("unique_all", Lower(x), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new UniqueAllResult(Lift.array(results.get(0)), Lift.array(results.get(1)), Lift.array(results.get(2)), Lift.array(results.get(3)))
  }

  /**
   * The distinct elements of `x` in rising order, or with `axis` its distinct slices along that.
   *
   * Each `return_` flag adds that result of `unique_all`, which makes a tuple. With `equalNan` all
   * NaNs count as one element. Slices go by their elements in row-major order, and one that holds
   * a NaN equals no other, unless `x` is a vector.
   *
   * Operator: `unique`. Storage: dense.
   *
   * @param x an array
   * @param returnIndex true or false, by default `false`
   * @param returnInverse true or false, by default `false`
   * @param returnCounts true or false, by default `false`
   * @param axis an integer
   * @param equalNan true or false, by default `true`
   */
  def unique(x: NDArray, returnIndex: Boolean = false, returnInverse: Boolean = false, returnCounts: Boolean = false, axis: Option[Long] = None, equalNan: Boolean = true): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("unique", Lower(x), returnIndex, returnInverse, returnCounts, Lower(axis), equalNan)).map(Lift.array)
  }

  /**
   * Whether each element of `x1` equals some element of `x2`, or with `invert` none.
   *
   * The result has the shape of `x1`. Elements are compared as by `equal`, so NaN is never found.
   * One of the two may be a number. That is first rounded to the other's floats, by the Array API
   * standard's rule for scalars, whereas NumPy compares in `float64`. `assumeUnique` changes
   * nothing.
   *
   * Operator: `isin`. Storage: dense.
   *
   * @param x1 an array or a number
   * @param x2 an array or a number
   * @param assumeUnique true or false, by default `false`
   * @param invert true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def isin(x1: Operand, x2: Operand, assumeUnique: Boolean = false, invert: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("isin", Lower(x1), Lower(x2), assumeUnique, invert, Lower.out(out)))
  }

  /**
   * The distinct elements that are in either array, in rising order and their promoted dtype.
   *
   * All NaNs count as one element.
   *
   * Operator: `union1d`. Storage: dense.
   *
   * @param ar1 an array
   * @param ar2 an array
   * @param out where to write the result; give it by name
   */
  def union1d(ar1: NDArray, ar2: NDArray, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("union1d", Lower(ar1), Lower(ar2), Lower.out(out)))
  }

  /**
   * The distinct elements that are in both arrays, in rising order and their promoted dtype.
   *
   * NaN is never among them. `returnIndices` makes a tuple, with the positions where they first
   * occur in each flattened array. `assumeUnique` changes nothing.
   *
   * Operator: `intersect1d`. Storage: dense.
   *
   * @param ar1 an array
   * @param ar2 an array
   * @param assumeUnique true or false, by default `false`
   * @param returnIndices true or false, by default `false`
   */
  def intersect1d(ar1: NDArray, ar2: NDArray, assumeUnique: Boolean = false, returnIndices: Boolean = false): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("intersect1d", Lower(ar1), Lower(ar2), assumeUnique, returnIndices)).map(Lift.array)
  }

  /**
   * The distinct elements of `ar1` that are not in `ar2`, in rising order and the dtype of `ar1`.
   *
   * One NaN stands for all in `ar1`. With `assumeUnique` the elements stay in their order, and
   * none is merged.
   *
   * Operator: `setdiff1d`. Storage: dense.
   *
   * @param ar1 an array
   * @param ar2 an array
   * @param assumeUnique true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def setdiff1d(ar1: NDArray, ar2: NDArray, assumeUnique: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("setdiff1d", Lower(ar1), Lower(ar2), assumeUnique, Lower.out(out)))
  }

  /**
   * The distinct elements that are in just one array, in rising order and their promoted dtype.
   *
   * Each array that has NaNs gives one. `assumeUnique` skips the merging within each array.
   *
   * Operator: `setxor1d`. Storage: dense.
   *
   * @param ar1 an array
   * @param ar2 an array
   * @param assumeUnique true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def setxor1d(ar1: NDArray, ar2: NDArray, assumeUnique: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("setxor1d", Lower(ar1), Lower(ar2), assumeUnique, Lower.out(out)))
  }

  /**
   * The middle element along `axis` in the order of `sort`, or the mean of the middle two.
   *
   * Integers and bools give `float64`. The result is NaN where there is a NaN, or no element.
   *
   * Operator: `median`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def median(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("median", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The value at rank `q * (n - 1)` among the `n` real elements along `axis`, for `q` from 0 to 1.
   *
   * The axes of an array `q` come first in the result. Between two elements, `method` takes the
   * point on their line, the `lower`, the `higher`, the `nearest` or their `midpoint`. The middle
   * three keep the dtype. The others give `float64` for integers and bools, and promote with an
   * array `q` of floats. The result is NaN where there is a NaN, or no element.
   *
   * Operator: `quantile`. Storage: dense.
   *
   * @param x an array
   * @param q an array or a number
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param method one of `"linear"`, `"lower"`, `"higher"`, `"nearest"`, `"midpoint"`, by default
   * `"linear"`
   * @param out where to write the result; give it by name
   */
  def quantile(x: NDArray, q: Operand, axis: Option[Ints] = None, keepdims: Boolean = false, method: String = "linear", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("quantile", Lower(x), Lower(q), Lower(axis), keepdims, method, Lower.out(out)))
  }

  /**
   * Like `quantile`, for `q` from 0 to 100.
   *
   * Operator: `percentile`. Storage: dense.
   *
   * @param x an array
   * @param q an array or a number
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param method one of `"linear"`, `"lower"`, `"higher"`, `"nearest"`, `"midpoint"`, by default
   * `"linear"`
   * @param out where to write the result; give it by name
   */
  def percentile(x: NDArray, q: Operand, axis: Option[Ints] = None, keepdims: Boolean = false, method: String = "linear", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("percentile", Lower(x), Lower(q), Lower(axis), keepdims, method, Lower.out(out)))
  }

  /**
   * Like `median`, over the elements that are not NaN.
   *
   * Operator: `nanmedian`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanmedian(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanmedian", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * Like `quantile`, over the elements that are not NaN.
   *
   * Operator: `nanquantile`. Storage: dense.
   *
   * @param x an array
   * @param q an array or a number
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param method one of `"linear"`, `"lower"`, `"higher"`, `"nearest"`, `"midpoint"`, by default
   * `"linear"`
   * @param out where to write the result; give it by name
   */
  def nanquantile(x: NDArray, q: Operand, axis: Option[Ints] = None, keepdims: Boolean = false, method: String = "linear", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanquantile", Lower(x), Lower(q), Lower(axis), keepdims, method, Lower.out(out)))
  }

  /**
   * Like `percentile`, over the elements that are not NaN.
   *
   * Operator: `nanpercentile`. Storage: dense.
   *
   * @param x an array
   * @param q an array or a number
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param method one of `"linear"`, `"lower"`, `"higher"`, `"nearest"`, `"midpoint"`, by default
   * `"linear"`
   * @param out where to write the result; give it by name
   */
  def nanpercentile(x: NDArray, q: Operand, axis: Option[Ints] = None, keepdims: Boolean = false, method: String = "linear", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanpercentile", Lower(x), Lower(q), Lower(axis), keepdims, method, Lower.out(out)))
  }

  /**
   * The values at `x` of the straight lines that join the points `(xp, fp)`.
   *
   * `xp` is a real vector that rises, which is not checked. Before its start the value is `left`
   * and past its end `right`, by default the nearest of `fp`. With a `period`, `x` and `xp` count
   * modulo that, `xp` may have any order, and `left` and `right` are not used. NaN gives NaN. The
   * result is `float64`, or `complex128` if `fp` is complex; a device without those uses single
   * precision.
   *
   * Operator: `interp`. Storage: dense.
   *
   * @param x an array or a number
   * @param xp an array
   * @param fp an array
   * @param left a number
   * @param right a number
   * @param period a real number
   * @param out where to write the result; give it by name
   */
  def interp(x: Operand, xp: NDArray, fp: NDArray, left: Option[Scalar] = None, right: Option[Scalar] = None, period: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("interp", Lower(x), Lower(xp), Lower(fp), Lower(left), Lower(right), Lower(period), Lower.out(out)))
  }

  /**
   * The running sums along `axis`, which only a vector may leave out.
   *
   * Integers and bools add up in 64 bits, unless `dtype` says what to cast them to first.
   * `includeInitial` puts a 0 before each lane. Long sums of floats stay accurate, so they differ
   * from NumPy's by its rounding errors. Sums of numbers that are not negative never decrease.
   *
   * Operator: `cumulative_sum`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer
   * @param dtype a dtype
   * @param includeInitial true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def cumulativeSum(x: NDArray, axis: Option[Long] = None, dtype: Option[DType] = None, includeInitial: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cumulative_sum", Lower(x), Lower(axis), Lower(dtype), includeInitial, Lower.out(out)))
  }

  /**
   * The running products along `axis`, in the dtype that `cumulative_sum` would use.
   *
   * `includeInitial` puts a 1 before each lane. On the CPU a float product that has overflowed or
   * underflowed stays so, as in NumPy. On other devices later factors can bring it back into
   * range.
   *
   * Operator: `cumulative_prod`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer
   * @param dtype a dtype
   * @param includeInitial true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def cumulativeProd(x: NDArray, axis: Option[Long] = None, dtype: Option[DType] = None, includeInitial: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cumulative_prod", Lower(x), Lower(axis), Lower(dtype), includeInitial, Lower.out(out)))
  }

  /**
   * As `cumulative_sum`, but without `axis` it runs over the flattened array.
   *
   * Operator: `cumsum`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def cumsum(x: NDArray, axis: Option[Long] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cumsum", Lower(x), Lower(axis), Lower(dtype), Lower.out(out)))
  }

  /**
   * As `cumulative_prod`, but without `axis` it runs over the flattened array.
   *
   * Operator: `cumprod`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def cumprod(x: NDArray, axis: Option[Long] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("cumprod", Lower(x), Lower(axis), Lower(dtype), Lower.out(out)))
  }

  /**
   * As `cumsum`, with 0 in the place of each NaN.
   *
   * Operator: `nancumsum`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def nancumsum(x: NDArray, axis: Option[Long] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nancumsum", Lower(x), Lower(axis), Lower(dtype), Lower.out(out)))
  }

  /**
   * As `cumprod`, with 1 in the place of each NaN.
   *
   * Operator: `nancumprod`. Storage: dense.
   *
   * @param x an array
   * @param axis an integer
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def nancumprod(x: NDArray, axis: Option[Long] = None, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nancumprod", Lower(x), Lower(axis), Lower(dtype), Lower.out(out)))
  }

  /**
   * The running results of `op` along `axis`: `add`, `multiply`, `min` or `max`.
   *
   * Unless `inclusive`, each result leaves out its own element, and the first is the identity: 0,
   * 1, or the dtype's greatest or least value. `reverse` runs from the end. Sums and products have
   * the dtypes and accuracy of `cumulative_sum`, and `min` and `max` keep the dtype. A NaN spreads
   * to all later results.
   *
   * Operator: `scan`. Storage: dense.
   *
   * @param x an array
   * @param op one of `"add"`, `"multiply"`, `"min"`, `"max"`, by default `"add"`
   * @param axis an integer, by default `0`
   * @param inclusive true or false, by default `true`
   * @param reverse true or false, by default `false`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def scan(x: NDArray, op: String = "add", axis: Long = 0L, inclusive: Boolean = true, reverse: Boolean = false, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("scan", Lower(x), op, axis, inclusive, reverse, Lower(dtype), Lower.out(out)))
  }

  /**
   * As `scan`, but it starts afresh with each run of equal consecutive keys.
   *
   * `keys` has any dtype. It is a vector with one key for each position along `axis`, or has the
   * shape of `x`. A NaN equals no key, so it is a run of its own.
   *
   * Operator: `scan_by_key`. Storage: dense.
   *
   * @param keys an array
   * @param x an array
   * @param op one of `"add"`, `"multiply"`, `"min"`, `"max"`, by default `"add"`
   * @param axis an integer, by default `0`
   * @param inclusive true or false, by default `true`
   * @param reverse true or false, by default `false`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def scanByKey(keys: NDArray, x: NDArray, op: String = "add", axis: Long = 0L, inclusive: Boolean = true, reverse: Boolean = false, dtype: Option[DType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("scan_by_key", Lower(keys), Lower(x), op, axis, inclusive, reverse, Lower(dtype), Lower.out(out)))
  }

  /**
   * One result for each run of equal consecutive keys along `axis`, with that run's key.
   *
   * `keys` is a vector of any dtype, with one key for each position along `axis`. A key that comes
   * back later starts another run, so sort first to group by key. A NaN is a run of its own. `op`
   * and `dtype` are as in `segment_reduce`.
   *
   * Operator: `reduce_by_key`. Storage: dense.
   *
   * @param keys an array
   * @param x an array
   * @param op one of `"add"`, `"multiply"`, `"min"`, `"max"`, `"mean"`, `"count"`, `"all"`,
   * `"any"`, `"argmin"`, `"argmax"`, by default `"add"`
   * @param axis an integer, by default `0`
   * @param dtype a dtype
   * @param out where to write the result; give it by name
   */
  def reduceByKey(keys: NDArray, x: NDArray, op: String = "add", axis: Long = 0L, dtype: Option[DType] = None, out: Option[Seq[NDArray]] = None): ReduceByKeyResult = {
    val results = NDWeave.invoke("reduce_by_key", Lower(keys), Lower(x), op, axis, Lower(dtype), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new ReduceByKeyResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * One result for each of the consecutive segments along `axis`.
   *
   * Give either `lengths`, which add up to the axis, or `offsets`, where segment `i` runs from
   * `offsets[i]` up to `offsets[i + 1]`, as the `indptr` of a csr matrix does.
   *
   * `op` is `add`, `multiply`, `min`, `max` or `mean`, which first cast to `dtype` if it is given;
   * `count`, `all` or `any`, of the elements that differ from zero; or `argmin` or `argmax`, which
   * give positions along `axis`. Dtypes, ties and NaN are as in the reductions of whole axes, and
   * long sums stay accurate. An empty segment gives `fillValue`, by default the identity (for
   * `min` the dtype's greatest value), NaN for a mean, and -1 for a position. It is an error if
   * the results are integers or bools that cannot hold `fillValue` exactly.
   *
   * Operator: `segment_reduce`. Storage: dense.
   *
   * @param x an array
   * @param op one of `"add"`, `"multiply"`, `"min"`, `"max"`, `"mean"`, `"count"`, `"all"`,
   * `"any"`, `"argmin"`, `"argmax"`, by default `"add"`
   * @param lengths an array
   * @param offsets an array
   * @param axis an integer, by default `0`
   * @param dtype a dtype
   * @param fillValue a number
   * @param out where to write the result; give it by name
   */
  def segmentReduce(x: NDArray, op: String = "add", lengths: Option[NDArray] = None, offsets: Option[NDArray] = None, axis: Long = 0L, dtype: Option[DType] = None, fillValue: Option[Scalar] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("segment_reduce", Lower(x), op, Lower(lengths), Lower(offsets), axis, Lower(dtype), Lower(fillValue), Lower.out(out)))
  }

  /**
   * One result for each lane along `axis`, from only its first `lengths` elements.
   *
   * This reduces a batch of padded sequences, and the padding may hold anything. `lengths` has the
   * shape of `x` without `axis`, or with 1 in its place, or broadcasts to that. `op`, `dtype` and
   * `fillValue` are as in `segment_reduce`.
   *
   * Operator: `ragged_reduce`. Storage: dense.
   *
   * @param x an array
   * @param lengths an array
   * @param op one of `"add"`, `"multiply"`, `"min"`, `"max"`, `"mean"`, `"count"`, `"all"`,
   * `"any"`, `"argmin"`, `"argmax"`, by default `"add"`
   * @param axis an integer, by default `-1`
   * @param dtype a dtype
   * @param fillValue a number
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def raggedReduce(x: NDArray, lengths: NDArray, op: String = "add", axis: Long = -1L, dtype: Option[DType] = None, fillValue: Option[Scalar] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("ragged_reduce", Lower(x), Lower(lengths), op, axis, Lower(dtype), Lower(fillValue), keepdims, Lower.out(out)))
  }

  /**
   * As `sum`, with 0 in the place of each NaN.
   *
   * Operator: `nansum`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nansum(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nansum", Lower(x), Lower(axis), Lower(dtype), keepdims, Lower.out(out)))
  }

  /**
   * As `prod`, with 1 in the place of each NaN.
   *
   * Operator: `nanprod`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanprod(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanprod", Lower(x), Lower(axis), Lower(dtype), keepdims, Lower.out(out)))
  }

  /**
   * The mean of the elements that are not NaN, or NaN where there are none.
   *
   * Integers give `float64`, unless `dtype` names another float to compute in.
   *
   * Operator: `nanmean`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanmean(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanmean", Lower(x), Lower(axis), Lower(dtype), keepdims, Lower.out(out)))
  }

  /**
   * The variance of the elements that are not NaN, or NaN where they number `ddof` or fewer.
   *
   * The divisor is their count less `ddof`, which the standard calls `correction`. The dtype is
   * that of `nanmean`, but real.
   *
   * Operator: `nanvar`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param ddof a real number, by default `0.0`
   * @param keepdims true or false, by default `false`
   * @param correction a real number
   * @param out where to write the result; give it by name
   */
  def nanvar(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, ddof: Double = 0.0, keepdims: Boolean = false, correction: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanvar", Lower(x), Lower(axis), Lower(dtype), ddof, keepdims, Lower(correction), Lower.out(out)))
  }

  /**
   * The square root of `nanvar`.
   *
   * Operator: `nanstd`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param dtype a dtype
   * @param ddof a real number, by default `0.0`
   * @param keepdims true or false, by default `false`
   * @param correction a real number
   * @param out where to write the result; give it by name
   */
  def nanstd(x: NDArray, axis: Option[Ints] = None, dtype: Option[DType] = None, ddof: Double = 0.0, keepdims: Boolean = false, correction: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanstd", Lower(x), Lower(axis), Lower(dtype), ddof, keepdims, Lower(correction), Lower.out(out)))
  }

  /**
   * The least element that is not NaN, or NaN where there is none.
   *
   * Operator: `nanmin`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanmin(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanmin", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The greatest element that is not NaN, or NaN where there is none.
   *
   * Operator: `nanmax`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanmax(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanmax", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The position of the first least element that is not NaN. A slice of only NaN is an error.
   *
   * Operator: `nanargmin`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanargmin(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanargmin", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
   *
   * Operator: `nanargmax`. Storage: dense.
   *
   * @param x an array
   * @param axis one axis or several
   * @param keepdims true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def nanargmax(x: NDArray, axis: Option[Ints] = None, keepdims: Boolean = false, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("nanargmax", Lower(x), Lower(axis), keepdims, Lower.out(out)))
  }

  /**
   * How often each number from 0 to the greatest occurs in a vector of integers, as `int64`.
   *
   * With `weights`, each occurrence counts as its weight, and the sums are `float64`, or
   * `complex128` for complex weights. The result has at least `minlength` elements. No number may
   * be negative.
   *
   * Operator: `bincount`. Storage: dense.
   *
   * @param x an array
   * @param weights an array
   * @param minlength an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def bincount(x: NDArray, weights: Option[NDArray] = None, minlength: Long = 0L, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("bincount", Lower(x), Lower(weights), minlength, Lower.out(out)))
  }

  /**
   * How many of the real elements of `a` fall in each bin, as `int64`, and the bins' edges.
   *
   * `bins` is a vector of edges that never fall, or a number of equal bins over `range`. That pair
   * is by default the least and greatest element, and must be finite. Equal bins' edges have the
   * dtype of `a` if it is a float, and are `float64` otherwise. A bin holds its lower edge, and
   * the last also its upper one. NaN and elements outside the edges are left out.
   *
   * With `weights`, of the shape of `a`, each element counts as its weight, and the sums have the
   * weights' dtype. With `density`, each is divided by its bin's width and by the total, in
   * `float64`.
   *
   * Operator: `histogram`. Storage: dense.
   *
   * @param a an array
   * @param bins an array or a number, by default `10`
   * @param range an array
   * @param density true or false, by default `false`
   * @param weights an array
   * @param out where to write the result; give it by name
   */
  def histogram(a: NDArray, bins: Operand = 10L, range: Option[NDArray] = None, density: Boolean = false, weights: Option[NDArray] = None, out: Option[Seq[NDArray]] = None): HistogramResult = {
    val results = NDWeave.invoke("histogram", Lower(a), Lower(bins), Lower(range), density, Lower(weights), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new HistogramResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * The edges of the equal bins that `histogram` would use, which it also takes as its `bins`.
   *
   * `bins` is their number, or a rule that finds it from the elements within `range`: `"auto"`,
   * `"fd"`, `"doane"`, `"scott"`, `"rice"`, `"sturges"` or `"sqrt"`, as in NumPy 2.3. A rule gives
   * integers no bin narrower than 1, and takes no `weights`, which are otherwise only checked.
   *
   * Operator: `histogram_bin_edges`. Storage: dense.
   *
   * @param a an array
   * @param bins a number or one of `"auto"`, `"fd"`, `"doane"`, `"scott"`, `"rice"`, `"sturges"`,
   * `"sqrt"`, by default `10`
   * @param range an array
   * @param weights an array
   * @param out where to write the result; give it by name
   */
  def histogramBinEdges(a: NDArray, bins: NumberOrName = 10L, range: Option[NDArray] = None, weights: Option[NDArray] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("histogram_bin_edges", Lower(a), Lower(bins), Lower(range), Lower(weights), Lower.out(out)))
  }

  /**
   * How many of the points with the coordinates `x` and `y` fall in each bin of a grid, as
   * `float64`, and the edges along each axis.
   *
   * `bins` is as in `histogram`, for both axes, or a pair with one for each. `range` has a pair of
   * bounds for each. With `weights`, each point counts as its weight. With `density`, each bin is
   * divided by its area and by the total.
   *
   * Operator: `histogram2d`. Storage: dense.
   *
   * @param x an array
   * @param y an array
   * @param bins a list of arrays, by default `10`
   * @param range an array
   * @param density true or false, by default `false`
   * @param weights an array
   * @param out where to write the result; give it by name
   */
  def histogram2d(x: NDArray, y: NDArray, bins: Option[Seq[Operand]] = None, range: Option[NDArray] = None, density: Boolean = false, weights: Option[NDArray] = None, out: Option[Seq[NDArray]] = None): Histogram2dResult = {
    val results = NDWeave.invoke("histogram2d", Lower(x), Lower(y), Lower(bins), Lower(range), density, Lower(weights), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new Histogram2dResult(Lift.array(results.get(0)), Lift.array(results.get(1)), Lift.array(results.get(2)))
  }

  /**
   * Reads a file of one array, to the default device. See `io.read` for the formats.
   *
   * Operator: `load`. Storage: as described.
   *
   * @param path a file's path
   * @param out where to write the result; give it by name
   */
  def load(path: Path, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("load", Lower(path), Lower.out(out)))
  }

  /**
   * Reads every array of a file, and their names if it has any. See `io.read` for the formats.
   *
   * Operator: `load_all`. Storage: as described.
   *
   * @param path a file's path
   */
  def loadAll(path: Path): LoadAllResult = {
    val results = NDWeave.invoke("load_all", Lower(path)).asInstanceOf[java.util.List[AnyRef]]
    new LoadAllResult(Lists.items(results.get(0)).map(Lift.array), Lists.items(results.get(1)).map(_.toString))
  }

  /**
   * Writes an array to a file, in the format that the end of its name tells. See `io.write`.
   *
   * Operator: `save`. Storage: as described.
   *
   * @param path a file's path
   * @param x an array
   */
  def save(path: Path, x: NDArray): Unit = {
    val _ = NDWeave.invoke("save", Lower(path), Lower(x))
  }

  /**
   * Writes arrays to a file, each with its name if there are `names`. See `io.write`.
   *
   * Operator: `save_all`. Storage: as described.
   *
   * @param path a file's path
   * @param arrays a list of arrays
   * @param names a list of texts
   * @param format one of `"params"`, `"npy"`, `"npz"`, `"safetensors"`, `"arrayfire"`, `"mtx"`,
   * `"libsvm"`, `"edges"`, `"csv"`, `"tsv"`, `"png"`, `"jpeg"`, `"tiff"`, `"bmp"`, `"ppm"`,
   * `"ico"`, `"hdr"`, `"exr"`
   */
  def saveAll(path: Path, arrays: Seq[Operand], names: Option[Seq[String]] = None, format: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("save_all", Lower(path), Lower(arrays), Lower(names), Lower(format))
  }

  /**
   * The coefficients, from the highest power down, of the polynomial of degree `deg` that comes
   * nearest to `y` at `x`. Each column of a matrix `y` gets a column of them.
   *
   * `w` multiplies each residual before it is squared. `rcond` is as in `linalg.lstsq`, and
   * defaults to the number of samples times the precision of `x`. With `full` the residuals, the
   * rank, the singular values and `rcond` follow; only that rank tells of a fit that is poorly
   * determined. Otherwise `cov` adds the coefficients' covariance, scaled by the residuals unless
   * it is `"unscaled"`. The dtype is `float64` or `complex128`.
   *
   * Operator: `polyfit`. Storage: dense.
   *
   * @param x an array
   * @param y an array
   * @param deg an integer
   * @param rcond a real number
   * @param full true or false, by default `false`
   * @param w an array
   * @param cov a number or one of `"unscaled"`, by default `false`
   */
  def polyfit(x: NDArray, y: NDArray, deg: Long, rcond: Option[Double] = None, full: Boolean = false, w: Option[NDArray] = None, cov: NumberOrName = false): IndexedSeq[NDArray] = {
    Lists.items(NDWeave.invoke("polyfit", Lower(x), Lower(y), deg, Lower(rcond), full, Lower(w), Lower(cov))).map(Lift.array)
  }
}
