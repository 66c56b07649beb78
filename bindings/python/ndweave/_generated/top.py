"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DeviceLike, DTypeLike, IntLists, Ints, Key, Number, PathLike

__all__ = [
    "zeros",
    "ones",
    "empty",
    "full",
    "zeros_like",
    "ones_like",
    "empty_like",
    "full_like",
    "arange",
    "linspace",
    "eye",
    "copy",
    "alias",
    "astype",
    "to_device",
    "move_to",
    "tostype",
    "copy_from",
    "fill",
    "permute_dims",
    "matrix_transpose",
    "broadcast_to",
    "expand_dims",
    "squeeze",
    "flip",
    "concat",
    "stack",
    "unstack",
    "getitem",
    "setitem",
    "take",
    "take_along_axis",
    "put_along_axis",
    "compress",
    "ascontiguousarray",
    "nonzero",
    "flatnonzero",
    "argwhere",
    "unravel_index",
    "ravel_multi_index",
    "scatter",
    "scatter_add",
    "scatter_min",
    "scatter_max",
    "add",
    "subtract",
    "multiply",
    "divide",
    "floor_divide",
    "remainder",
    "pow",
    "negative",
    "positive",
    "abs",
    "sign",
    "square",
    "reciprocal",
    "sqrt",
    "exp",
    "expm1",
    "log",
    "log1p",
    "log2",
    "log10",
    "logaddexp",
    "sin",
    "cos",
    "tan",
    "asin",
    "acos",
    "atan",
    "atan2",
    "hypot",
    "sinh",
    "cosh",
    "tanh",
    "asinh",
    "acosh",
    "atanh",
    "floor",
    "ceil",
    "trunc",
    "copysign",
    "nextafter",
    "signbit",
    "isnan",
    "isinf",
    "isfinite",
    "real",
    "imag",
    "conj",
    "equal",
    "not_equal",
    "less",
    "less_equal",
    "greater",
    "greater_equal",
    "minimum",
    "maximum",
    "logical_and",
    "logical_or",
    "logical_xor",
    "logical_not",
    "bitwise_and",
    "bitwise_or",
    "bitwise_xor",
    "bitwise_invert",
    "bitwise_left_shift",
    "bitwise_right_shift",
    "argmin",
    "argmax",
    "matmul",
    "moveaxis",
    "roll",
    "tril",
    "triu",
    "broadcast_arrays",
    "meshgrid",
    "tile",
    "repeat",
    "resize",
    "diff",
    "unwrap",
    "count_nonzero",
    "tensordot",
    "vecdot",
    "einsum",
    "dot",
    "inner",
    "vdot",
    "outer",
    "kron",
    "cross",
    "diagonal",
    "trace",
    "diag",
    "fill_diagonal",
    "identity",
    "atleast_1d",
    "atleast_2d",
    "atleast_3d",
    "swapaxes",
    "flipud",
    "fliplr",
    "rot90",
    "hstack",
    "vstack",
    "dstack",
    "column_stack",
    "split",
    "array_split",
    "hsplit",
    "vsplit",
    "append",
    "insert",
    "delete",
    "trim_zeros",
    "isclose",
    "allclose",
    "array_equal",
    "isposinf",
    "isneginf",
    "nan_to_num",
    "deg2rad",
    "rad2deg",
    "angle",
    "exp2",
    "cbrt",
    "sinc",
    "around",
    "fmod",
    "fmin",
    "fmax",
    "rint",
    "heaviside",
    "select",
    "ptp",
    "trapezoid",
    "polyval",
    "vander",
    "logspace",
    "geomspace",
    "convolve",
    "correlate",
    "tri",
    "tril_indices",
    "triu_indices",
    "diag_indices",
    "indices",
    "ix_",
    "gcd",
    "lcm",
    "average",
    "cov",
    "corrcoef",
    "sort_by_key",
    "lexsort",
    "top_k",
    "partition",
    "argpartition",
    "searchsorted",
    "digitize",
    "unique_values",
    "unique_counts",
    "unique_inverse",
    "unique_all",
    "unique",
    "isin",
    "union1d",
    "intersect1d",
    "setdiff1d",
    "setxor1d",
    "median",
    "quantile",
    "percentile",
    "nanmedian",
    "nanquantile",
    "nanpercentile",
    "interp",
    "cumulative_sum",
    "cumulative_prod",
    "cumsum",
    "cumprod",
    "nancumsum",
    "nancumprod",
    "scan",
    "scan_by_key",
    "reduce_by_key",
    "segment_reduce",
    "ragged_reduce",
    "nansum",
    "nanprod",
    "nanmean",
    "nanvar",
    "nanstd",
    "nanmin",
    "nanmax",
    "nanargmin",
    "nanargmax",
    "bincount",
    "histogram_bin_edges",
    "histogram2d",
    "load_all",
    "save_all",
    "polyfit",
]


def zeros(
    shape: Ints,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """An array of zeros, `float64` by default."""
    args = (shape, dtype, device)
    result: Array = call("zeros", args, out)
    return result


def ones(
    shape: Ints,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """An array of ones, `float64` by default."""
    args = (shape, dtype, device)
    result: Array = call("ones", args, out)
    return result


def empty(
    shape: Ints,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """An array to be written later, `float64` by default. Do not rely on its elements."""
    args = (shape, dtype, device)
    result: Array = call("empty", args, out)
    return result


def full(
    shape: Ints,
    fill_value: Number,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """An array with `fill_value` everywhere. Without `dtype` the value's kind decides it."""
    args = (shape, fill_value, dtype, device)
    result: Array = call("full", args, out)
    return result


def zeros_like(
    x: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """Zeros with the shape and storage type of `x`. The dtype and device default to its."""
    args = (x, dtype, device)
    result: Array = call("zeros_like", args, out)
    return result


def ones_like(
    x: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """Ones with the shape of `x`. The dtype and device default to its."""
    args = (x, dtype, device)
    result: Array = call("ones_like", args, out)
    return result


def empty_like(
    x: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """An array to be written later, like `x` in shape and storage type."""
    args = (x, dtype, device)
    result: Array = call("empty_like", args, out)
    return result


def full_like(
    x: ArrayLike,
    fill_value: Number,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """An array with the shape of `x` and `fill_value` everywhere. The dtype and device
    default to its.
    """
    args = (x, fill_value, dtype, device)
    result: Array = call("full_like", args, out)
    return result


def arange(
    start: Number,
    stop: Number | None = None,
    step: Number = 1,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """The numbers from `start` up to but without `stop`, `step` apart. One number alone is
    the `stop`.

    The dtype defaults to `int64` if all three are integers, and to `float64` otherwise.
    """
    args = (start, stop, step, dtype, device)
    result: Array = call("arange", args, out)
    return result


def linspace(
    start: Number,
    stop: Number,
    num: int = 50,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    endpoint: bool = True,
    out: Array | None = None,
) -> Array:
    """`num` evenly spaced numbers from `start` to `stop`, which is left out unless
    `endpoint`.
    """
    args = (start, stop, num, dtype, device, endpoint)
    result: Array = call("linspace", args, out)
    return result


def eye(
    n_rows: int,
    n_cols: int | None = None,
    k: int = 0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """A matrix with ones on diagonal `k`, which counts upward from the main one, and zeros
    elsewhere.
    """
    args = (n_rows, n_cols, k, dtype, device)
    result: Array = call("eye", args, out)
    return result


def copy(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """A writable array with the same values and no link to `x`. Memory is copied on the
    first write.
    """
    args = (x,)
    result: Array = call("copy", args, out)
    return result


def alias(
    x: ArrayLike,
    read_only: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """Another handle on the same array. It is read-only if `x` is, or if asked."""
    args = (x, read_only)
    result: Array = call("alias", args, out)
    return result


def astype(
    x: ArrayLike,
    dtype: DTypeLike,
    *,
    copy: bool = True,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """Casts to `dtype`. Without `copy`, an array that has that dtype and device is given
    back as it is.

    Integers wrap. Floats saturate into integers, with NaN giving 0. A complex number
    keeps its real part in a real dtype.
    """
    args = (x, dtype, copy, device)
    result: Array = call("astype", args, out)
    return result


def to_device(
    x: ArrayLike,
    device: DeviceLike,
    *,
    out: Array | None = None,
) -> Array:
    """The array on `device`: `x` itself if it is there already, and otherwise a copy."""
    args = (x, device)
    result: Array = call("to_device", args, out)
    return result


def move_to(
    x: Array,
    device: DeviceLike,
) -> None:
    """Moves `x` to `device` in place, with all the array that it is a view of. Its aliases
    and views follow, and its copies stay.

    No value changes, so `x` may be read-only. Memory shared with another library cannot
    move.
    """
    args = (x, device)
    call("move_to", args)


def tostype(
    x: ArrayLike,
    stype: str,
    *,
    out: Array | None = None,
) -> Array:
    """The same values in the storage type `stype`, as a new array.

    From dense, and from row_sparse to a matrix format, zeros are dropped. No size limit
    applies.
    """
    args = (x, stype)
    result: Array = call("tostype", args, out)
    return result


def copy_from(
    x: Array,
    source: ArrayLike,
) -> None:
    """Overwrites `x` with `source`, which is broadcast, cast and converted to the form of
    `x`, and may be on another device.
    """
    args = (x, source)
    call("copy_from", args)


def fill(
    x: Array,
    value: ArrayLike,
) -> None:
    """Sets every element of `x` to `value`. A sparse array filled with 0 stores nothing."""
    args = (x, value)
    call("fill", args)


def reshape(
    x: ArrayLike,
    shape: Ints,
    *,
    copy: bool | None = None,
    out: Array | None = None,
) -> Array:
    """The elements in row-major order in a new shape, where one extent may be -1 to be
    worked out.

    The result is a view where strides can express it and a copy otherwise. `copy` forces
    one or the other. A sparse array gives a copy, in its own format if that holds the
    result, and else coo.
    """
    args = (x, shape, copy)
    result: Array = call("reshape", args, out)
    return result


def permute_dims(
    x: ArrayLike,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Reorders the axes: axis `i` of the result is `axes[i]` of `x`. Without `axes` they are
    reversed.

    The transpose of a csr matrix is csc, and the reverse, and both share their entries.
    """
    args = (x, axes)
    result: Array = call("permute_dims", args, out)
    return result


def matrix_transpose(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Swaps the last two axes."""
    args = (x,)
    result: Array = call("matrix_transpose", args, out)
    return result


def broadcast_to(
    x: ArrayLike,
    shape: Ints,
    *,
    out: Array | None = None,
) -> Array:
    """A read-only view that repeats the elements to fill `shape`."""
    args = (x, shape)
    result: Array = call("broadcast_to", args, out)
    return result


def expand_dims(
    x: ArrayLike,
    axis: Ints = 0,
    *,
    out: Array | None = None,
) -> Array:
    """Adds axes of one element, at the given positions in the result."""
    args = (x, axis)
    result: Array = call("expand_dims", args, out)
    return result


def squeeze(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Removes the given axes, which must have one element. Without `axis`, all such axes go."""
    args = (x, axis)
    result: Array = call("squeeze", args, out)
    return result


def flip(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Reverses the order of the elements along the given axes, or along all."""
    args = (x, axis)
    result: Array = call("flip", args, out)
    return result


def concat(
    arrays: Sequence[ArrayLike] | Array,
    axis: int | None = 0,
    *,
    out: Array | None = None,
) -> Array:
    """Joins arrays along an axis that they have. With `axis` given as `None` they are
    flattened first.

    When all are sparse, the result has the first one's storage type.
    """
    args = (arrays, axis)
    result: Array = call("concat", args, out)
    return result


def stack(
    arrays: Sequence[ArrayLike] | Array,
    axis: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """Joins arrays of one shape along a new axis. When all are sparse, the result is too."""
    args = (arrays, axis)
    result: Array = call("stack", args, out)
    return result


def unstack(
    x: ArrayLike,
    axis: int = 0,
) -> tuple[Array, ...]:
    """One array for each position along `axis`, without that axis."""
    args = (x, axis)
    result: tuple[Array, ...] = call("unstack", args)
    return result


def getitem(
    x: ArrayLike,
    index: Key,
    *,
    out: Array | None = None,
) -> Array:
    """The part of `x` that an index expression selects, as in NumPy.

    On a dense array, integers, slices and new axes give a view, but a single element is
    copied. Integer arrays and masks give a copy. They broadcast together, a mask as the
    positions of its true elements, and their axes stand where they do in the expression,
    or first if a slice parts them.

    A part of a sparse array is a sparse value of its own, and consecutive csr rows or csc
    columns share their entries until either is written.
    """
    args = (x, index)
    result: Array = call("getitem", args, out)
    return result


def setitem(
    x: Array,
    index: Key,
    value: ArrayLike,
) -> None:
    """Writes `value`, broadcast and cast, to the part of `x` that an index expression
    selects.

    Where index arrays name an element more than once, the last value wins. The value and
    the indices are read as they were before the write, and an error changes nothing.
    """
    args = (x, index, value)
    call("setitem", args)


def take(
    x: ArrayLike,
    indices: ArrayLike,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The slices of `x` at `indices` along `axis`, as a copy. Negative indices count from
    the end.

    Without `axis`, the indices are positions in the flattened array.
    """
    args = (x, indices, axis)
    result: Array = call("take", args, out)
    return result


def take_along_axis(
    x: ArrayLike,
    indices: ArrayLike,
    axis: int | None = -1,
    *,
    out: Array | None = None,
) -> Array:
    """One element of `x` for each of `indices`, which gives its position along `axis`.

    `indices` has the rank of `x`, and the two broadcast along the other axes. So the
    indices that sort along an axis give the sorted array. With `axis` given as `None`,
    `x` is flattened first.
    """
    args = (x, indices, axis)
    result: Array = call("take_along_axis", args, out)
    return result


def put_along_axis(
    x: Array,
    indices: ArrayLike,
    values: ArrayLike,
    axis: int | None = -1,
) -> None:
    """Writes `values`, broadcast and cast, to the elements that `take_along_axis` would
    read.

    Where an element is named more than once, the last value wins.
    """
    args = (x, indices, values, axis)
    call("put_along_axis", args)


def compress(
    condition: ArrayLike,
    x: ArrayLike,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The slices of `x` along `axis` for which the vector `condition` is true, as a copy.

    A short condition counts as false beyond its end. Without `axis`, `x` is flattened
    first.
    """
    args = (condition, x, axis)
    result: Array = call("compress", args, out)
    return result


def ascontiguousarray(
    x: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`x` as a dense array in row-major memory, cast to `dtype` if that is given.

    An array that is so already is given back as it is, but one of rank 0 gains an axis,
    as in NumPy. `copy` keeps the order of memory, so this is the call that moves the
    elements of a transpose.
    """
    args = (x, dtype)
    result: Array = call("ascontiguousarray", args, out)
    return result


def nonzero(
    x: ArrayLike,
) -> tuple[Array, ...]:
    """For each axis, the `int64` coordinates of the elements that differ from zero, in
    row-major order.

    NaN differs from zero, and -0.0 does not. A sparse array costs only its entries, and
    its stored zeros are left out. `x` needs at least one axis.
    """
    args = (x,)
    result: tuple[Array, ...] = call("nonzero", args)
    return result


def flatnonzero(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The rising `int64` positions in the flattened array of the elements that differ from
    zero.
    """
    args = (x,)
    result: Array = call("flatnonzero", args, out)
    return result


def argwhere(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """A row of `int64` coordinates for each element that differs from zero, in row-major
    order.
    """
    args = (x,)
    result: Array = call("argwhere", args, out)
    return result


def unravel_index(
    indices: ArrayLike,
    shape: Ints,
    order: str = "C",
) -> tuple[Array, ...]:
    """For each axis of `shape`, the `int64` coordinates of the flat positions `indices`.

    `order` is "C" if the last axis runs fastest, and "F" if the first does. No index may
    be negative.
    """
    args = (indices, shape, order)
    result: tuple[Array, ...] = call("unravel_index", args)
    return result


def ravel_multi_index(
    multi_index: Sequence[ArrayLike] | Array,
    dims: Ints,
    mode: str = "raise",
    order: str = "C",
    *,
    out: Array | None = None,
) -> Array:
    """The `int64` flat positions in the shape `dims` of coordinates, given as one array for
    each axis.

    The arrays broadcast together. `mode` says what becomes of a coordinate that is
    negative or too large: "raise", "wrap" or "clip". `order` is as for `unravel_index`.
    """
    args = (multi_index, dims, mode, order)
    result: Array = call("ravel_multi_index", args, out)
    return result


def scatter(
    x: Array,
    indices: Key,
    values: ArrayLike,
    axis: int = 0,
    op: str = "add",
) -> None:
    """Combines `values` into `x[indices]` in place, as `numpy.add.at` does: an element that
    is named several times takes each of its values. `op` is "add", "multiply", "min" or
    "max".

    `indices` is any index expression, usually one integer array or a tuple of them, and
    starts at `axis`. The values are broadcast to the shape of the part that it selects,
    and cast to the dtype of `x`, which must not be of a lower kind. Floats are combined
    in an order that follows from the arguments and the device alone, so runs repeat bit
    for bit. An error changes nothing.
    """
    args = (x, indices, values, axis, op)
    call("scatter", args)


def scatter_add(
    x: Array,
    indices: Key,
    values: ArrayLike,
    axis: int = 0,
) -> None:
    """Adds each of `values` to its element of `x[indices]`, in place. See `scatter`."""
    args = (x, indices, values, axis)
    call("scatter_add", args)


def scatter_min(
    x: Array,
    indices: Key,
    values: ArrayLike,
    axis: int = 0,
) -> None:
    """Lowers each element of `x[indices]` to the least of its `values`, in place. See
    `scatter`.
    """
    args = (x, indices, values, axis)
    call("scatter_min", args)


def scatter_max(
    x: Array,
    indices: Key,
    values: ArrayLike,
    axis: int = 0,
) -> None:
    """Raises each element of `x[indices]` to the greatest of its `values`, in place. See
    `scatter`.
    """
    args = (x, indices, values, axis)
    call("scatter_max", args)


def add(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Adds element by element. Integers wrap, and bools give their logical or."""
    args = (x1, x2)
    result: Array = call("add", args, out)
    return result


def subtract(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Subtracts element by element. Integers wrap."""
    args = (x1, x2)
    result: Array = call("subtract", args, out)
    return result


def multiply(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Multiplies element by element. An absent sparse entry stays zero, even against NaN or
    infinity.
    """
    args = (x1, x2)
    result: Array = call("multiply", args, out)
    return result


def divide(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Divides element by element. Integers give `float64`.

    An absent sparse entry stays zero when divided by a dense array or a number, even 0 or
    NaN.
    """
    args = (x1, x2)
    result: Array = call("divide", args, out)
    return result


def floor_divide(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Divides and rounds down. An integer divided by 0 gives 0.

    With an infinite operand the result is `x1 / x2`, as the Array API standard prefers.
    """
    args = (x1, x2)
    result: Array = call("floor_divide", args, out)
    return result


def remainder(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """What `floor_divide` leaves over, with the sign of `x2`. An integer divisor of 0 gives
    0.
    """
    args = (x1, x2)
    result: Array = call("remainder", args, out)
    return result


def pow(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Raises `x1` to the power `x2`.

    For integers a negative number as `x2` is an error, and a negative element of an array
    gives the true result cut toward zero.
    """
    args = (x1, x2)
    result: Array = call("pow", args, out)
    return result


def negative(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Changes the sign of each element."""
    args = (x,)
    result: Array = call("negative", args, out)
    return result


def positive(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Each element as it is, in a new array."""
    args = (x,)
    result: Array = call("positive", args, out)
    return result


def abs(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The magnitude of each element. Complex numbers give a real result."""
    args = (x,)
    result: Array = call("abs", args, out)
    return result


def sign(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """-1, 0 or 1 by the sign of each element, and `x / abs(x)` for a complex one."""
    args = (x,)
    result: Array = call("sign", args, out)
    return result


def square(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Each element times itself."""
    args = (x,)
    result: Array = call("square", args, out)
    return result


def reciprocal(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """One over each element. Integers stay integers, so all but 1 and -1 give 0."""
    args = (x,)
    result: Array = call("reciprocal", args, out)
    return result


def sqrt(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The square root, correctly rounded for real numbers."""
    args = (x,)
    result: Array = call("sqrt", args, out)
    return result


def exp(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`e` to the power `x`."""
    args = (x,)
    result: Array = call("exp", args, out)
    return result


def expm1(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`exp(x) - 1`, accurate near 0."""
    args = (x,)
    result: Array = call("expm1", args, out)
    return result


def log(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The natural logarithm."""
    args = (x,)
    result: Array = call("log", args, out)
    return result


def log1p(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`log(1 + x)`, accurate near 0."""
    args = (x,)
    result: Array = call("log1p", args, out)
    return result


def log2(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The logarithm to base 2."""
    args = (x,)
    result: Array = call("log2", args, out)
    return result


def log10(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The logarithm to base 10."""
    args = (x,)
    result: Array = call("log10", args, out)
    return result


def logaddexp(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`log(exp(x1) + exp(x2))`, without overflow.

    Where the sum is 1 to the last bit, the error may pass 4 ULP but stays below 1e-30.
    """
    args = (x1, x2)
    result: Array = call("logaddexp", args, out)
    return result


def sin(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The sine of an angle in radians."""
    args = (x,)
    result: Array = call("sin", args, out)
    return result


def cos(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The cosine of an angle in radians."""
    args = (x,)
    result: Array = call("cos", args, out)
    return result


def tan(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The tangent of an angle in radians."""
    args = (x,)
    result: Array = call("tan", args, out)
    return result


def asin(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse sine, in radians."""
    args = (x,)
    result: Array = call("asin", args, out)
    return result


def acos(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse cosine, in radians."""
    args = (x,)
    result: Array = call("acos", args, out)
    return result


def atan(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse tangent, in radians."""
    args = (x,)
    result: Array = call("atan", args, out)
    return result


def atan2(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The angle of the point `(x2, x1)`, in radians from -π to π."""
    args = (x1, x2)
    result: Array = call("atan2", args, out)
    return result


def hypot(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`sqrt(x1² + x2²)`, without overflow."""
    args = (x1, x2)
    result: Array = call("hypot", args, out)
    return result


def sinh(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The hyperbolic sine."""
    args = (x,)
    result: Array = call("sinh", args, out)
    return result


def cosh(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The hyperbolic cosine."""
    args = (x,)
    result: Array = call("cosh", args, out)
    return result


def tanh(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The hyperbolic tangent."""
    args = (x,)
    result: Array = call("tanh", args, out)
    return result


def asinh(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse hyperbolic sine."""
    args = (x,)
    result: Array = call("asinh", args, out)
    return result


def acosh(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse hyperbolic cosine."""
    args = (x,)
    result: Array = call("acosh", args, out)
    return result


def atanh(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse hyperbolic tangent."""
    args = (x,)
    result: Array = call("atanh", args, out)
    return result


def floor(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Rounds down to a whole number."""
    args = (x,)
    result: Array = call("floor", args, out)
    return result


def ceil(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Rounds up to a whole number."""
    args = (x,)
    result: Array = call("ceil", args, out)
    return result


def trunc(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Rounds toward zero to a whole number."""
    args = (x,)
    result: Array = call("trunc", args, out)
    return result


def round(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Rounds to the nearest whole number, and halves to the even one."""
    args = (x,)
    result: Array = call("round", args, out)
    return result


def copysign(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The magnitude of `x1` with the sign of `x2`."""
    args = (x1, x2)
    result: Array = call("copysign", args, out)
    return result


def nextafter(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The float next to `x1` in the direction of `x2`."""
    args = (x1, x2)
    result: Array = call("nextafter", args, out)
    return result


def signbit(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether the sign bit is set, as it is in -0.0."""
    args = (x,)
    result: Array = call("signbit", args, out)
    return result


def isnan(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element is NaN, in either part."""
    args = (x,)
    result: Array = call("isnan", args, out)
    return result


def isinf(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element is infinite, in either part."""
    args = (x,)
    result: Array = call("isinf", args, out)
    return result


def isfinite(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element is neither infinite nor NaN."""
    args = (x,)
    result: Array = call("isfinite", args, out)
    return result


def real(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The real part, in a new array."""
    args = (x,)
    result: Array = call("real", args, out)
    return result


def imag(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The imaginary part, in a new array. It is 0 for real numbers."""
    args = (x,)
    result: Array = call("imag", args, out)
    return result


def conj(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The complex conjugate."""
    args = (x,)
    result: Array = call("conj", args, out)
    return result


def equal(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `x1 == x2`."""
    args = (x1, x2)
    result: Array = call("equal", args, out)
    return result


def not_equal(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `x1 != x2`."""
    args = (x1, x2)
    result: Array = call("not_equal", args, out)
    return result


def less(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `x1 < x2`. Complex numbers are ordered by real part, then imaginary."""
    args = (x1, x2)
    result: Array = call("less", args, out)
    return result


def less_equal(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `x1 <= x2`."""
    args = (x1, x2)
    result: Array = call("less_equal", args, out)
    return result


def greater(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `x1 > x2`."""
    args = (x1, x2)
    result: Array = call("greater", args, out)
    return result


def greater_equal(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `x1 >= x2`."""
    args = (x1, x2)
    result: Array = call("greater_equal", args, out)
    return result


def minimum(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The lesser of each pair, or NaN if either is."""
    args = (x1, x2)
    result: Array = call("minimum", args, out)
    return result


def maximum(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The greater of each pair, or NaN if either is."""
    args = (x1, x2)
    result: Array = call("maximum", args, out)
    return result


def clip(
    x: ArrayLike,
    min: ArrayLike | None = None,
    max: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Holds each element to the range from `min` to `max`, either of which may be left out.

    The result has the dtype of `x`, unless a bound is of a higher kind, such as a float
    beside integers. NaN in any operand gives NaN, and `max` wins where the bounds cross.
    """
    args = (x, min, max)
    result: Array = call("clip", args, out)
    return result


def where(
    condition: ArrayLike,
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`x1` where `condition` is true, and `x2` elsewhere.

    In Python, `where(condition)` with nothing else is `nonzero(condition)`, as in NumPy.
    """
    args = (condition, x1, x2)
    result: Array = call("where", args, out)
    return result


def logical_and(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether both elements differ from zero."""
    args = (x1, x2)
    result: Array = call("logical_and", args, out)
    return result


def logical_or(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether either element differs from zero."""
    args = (x1, x2)
    result: Array = call("logical_or", args, out)
    return result


def logical_xor(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether exactly one of the elements differs from zero."""
    args = (x1, x2)
    result: Array = call("logical_xor", args, out)
    return result


def logical_not(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element is zero."""
    args = (x,)
    result: Array = call("logical_not", args, out)
    return result


def bitwise_and(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The bits set in both, for integers and bool."""
    args = (x1, x2)
    result: Array = call("bitwise_and", args, out)
    return result


def bitwise_or(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The bits set in either, for integers and bool."""
    args = (x1, x2)
    result: Array = call("bitwise_or", args, out)
    return result


def bitwise_xor(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The bits set in exactly one, for integers and bool."""
    args = (x1, x2)
    result: Array = call("bitwise_xor", args, out)
    return result


def bitwise_invert(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Flips every bit, for integers and bool."""
    args = (x,)
    result: Array = call("bitwise_invert", args, out)
    return result


def bitwise_left_shift(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Shifts left by `x2` bits. A count that is negative or too large shifts every bit out."""
    args = (x1, x2)
    result: Array = call("bitwise_left_shift", args, out)
    return result


def bitwise_right_shift(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Shifts right by `x2` bits, keeping the sign. A negative count shifts every bit out."""
    args = (x1, x2)
    result: Array = call("bitwise_right_shift", args, out)
    return result


def sum(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """Adds up the elements along `axis`, or all of them. Long sums stay accurate along any
    axis.

    Integers and bools add up in 64 bits, unless `dtype` says what to cast them to first.
    """
    args = (x, axis, dtype, keepdims)
    result: Array = call("sum", args, out)
    return result


def prod(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """Multiplies the elements along `axis`, or all of them, in the dtype that `sum` would
    use.

    Floats are multiplied in blocks, so a partial product may overflow where NumPy's, from
    left to right, would not, and the reverse. `cumulative_prod` keeps nearer to that
    order.
    """
    args = (x, axis, dtype, keepdims)
    result: Array = call("prod", args, out)
    return result


def mean(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The arithmetic mean. Integers give `float64`, and no elements give NaN."""
    args = (x, axis, keepdims)
    result: Array = call("mean", args, out)
    return result


def var(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    correction: float = 0.0,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The variance: the sum of squared deviations from the mean, over their count less
    `correction`.
    """
    args = (x, axis, correction, keepdims)
    result: Array = call("var", args, out)
    return result


def std(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    correction: float = 0.0,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The standard deviation: the square root of `var`."""
    args = (x, axis, correction, keepdims)
    result: Array = call("std", args, out)
    return result


def min(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The least element, or NaN if there is one."""
    args = (x, axis, keepdims)
    result: Array = call("min", args, out)
    return result


def max(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The greatest element, or NaN if there is one."""
    args = (x, axis, keepdims)
    result: Array = call("max", args, out)
    return result


def argmin(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The position of the first NaN, or else of the first least element.

    Over several axes, or all, it is the row-major position among them.
    """
    args = (x, axis, keepdims)
    result: Array = call("argmin", args, out)
    return result


def argmax(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The position of the first NaN, or else of the first greatest element.

    Over several axes, or all, it is the row-major position among them.
    """
    args = (x, axis, keepdims)
    result: Array = call("argmax", args, out)
    return result


def all(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """Whether every element differs from zero."""
    args = (x, axis, keepdims)
    result: Array = call("all", args, out)
    return result


def any(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """Whether some element differs from zero."""
    args = (x, axis, keepdims)
    result: Array = call("any", args, out)
    return result


def matmul(
    x1: ArrayLike,
    x2: ArrayLike,
    stype: str | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The matrix product, batched over leading axes. A vector acts as a row on the left and
    as a column on the right.

    Two sparse operands give a sparse result and others a dense one, unless `stype` asks
    otherwise. `matmul(x.T, g, stype="row_sparse")` for a csr `x` computes only the rows
    that `x` touches, at a cost that ignores its width. An absent entry adds nothing, even
    against NaN or infinity.
    """
    args = (x1, x2, stype)
    result: Array = call("matmul", args, out)
    return result


def moveaxis(
    x: ArrayLike,
    source: Ints,
    destination: Ints,
    *,
    out: Array | None = None,
) -> Array:
    """A view with the axes `source` at the positions `destination`, and the others in their
    order.
    """
    args = (x, source, destination)
    result: Array = call("moveaxis", args, out)
    return result


def roll(
    x: ArrayLike,
    shift: Ints,
    axis: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Shifts the elements along `axis` toward its end, and brings those that leave back at
    its start.

    `shift` and `axis` may be lists, and one of either serves for all of the other.
    Without `axis` the elements shift in row-major order, and the shape stays.
    """
    args = (x, shift, axis)
    result: Array = call("roll", args, out)
    return result


def tril(
    x: ArrayLike,
    k: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """Each matrix of `x` with zeros above diagonal `k`, which counts upward from the main
    one.

    A vector stands for a square matrix with that vector as every row. A sparse matrix
    stays sparse.
    """
    args = (x, k)
    result: Array = call("tril", args, out)
    return result


def triu(
    x: ArrayLike,
    k: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """Each matrix of `x` with zeros below diagonal `k`, which counts upward from the main
    one.

    A vector stands for a square matrix with that vector as every row. A sparse matrix
    stays sparse.
    """
    args = (x, k)
    result: Array = call("triu", args, out)
    return result


def broadcast_arrays(
    *arrays: ArrayLike,
) -> tuple[Array, ...]:
    """Views of the arrays in the one shape that they all broadcast to.

    An array that has that shape stays writable, and the others become read-only.
    """
    args = (arrays,)
    result: tuple[Array, ...] = call("broadcast_arrays", args)
    return result


def meshgrid(
    *arrays: ArrayLike,
    indexing: str = "xy",
    sparse: bool = False,
    copy: bool = True,
) -> tuple[Array, ...]:
    """For each vector of coordinates, its value at every point of the grid that they span.

    With `"ij"` vector `i` runs along axis `i`, and `"xy"` swaps the first two axes. With
    `sparse` each result has one element along the other axes, ready to broadcast. Without
    `copy` the results are views. Each keeps the dtype of its vector, and other ranks are
    flattened.
    """
    args = (arrays, indexing, sparse, copy)
    result: tuple[Array, ...] = call("meshgrid", args)
    return result


def tile(
    x: ArrayLike,
    repetitions: Ints,
    *,
    out: Array | None = None,
) -> Array:
    """The whole of `x` laid side by side, `repetitions[i]` times along axis `i`.

    Whichever of the shape and `repetitions` is shorter gains leading ones.
    """
    args = (x, repetitions)
    result: Array = call("tile", args, out)
    return result


def repeat(
    x: ArrayLike,
    repeats: ArrayLike,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Each slice of `x` along `axis`, `repeats` times in a row. Without `axis`, `x` is
    flattened first.

    `repeats` is one integer for all slices, or a vector with one for each.
    """
    args = (x, repeats, axis)
    result: Array = call("repeat", args, out)
    return result


def resize(
    a: ArrayLike,
    new_shape: Ints,
    *,
    out: Array | None = None,
) -> Array:
    """A new array of `new_shape`, filled with the elements of `a` in row-major order, over
    and over.

    If `a` has none, it holds zeros.
    """
    args = (a, new_shape)
    result: Array = call("resize", args, out)
    return result


def diff(
    x: ArrayLike,
    n: int = 1,
    axis: int = -1,
    prepend: ArrayLike | None = None,
    append: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Each element less the one before it along `axis`, `n` times over. Bools give whether
    they differ.

    `prepend` and `append` join `x` along the axis first, and a number stands for one
    slice. Each round shortens the axis by one, down to no elements.
    """
    args = (x, n, axis, prepend, append)
    result: Array = call("diff", args, out)
    return result


def unwrap(
    p: ArrayLike,
    discont: float | None = None,
    axis: int = -1,
    period: Number = 6.283185307179586,
    *,
    out: Array | None = None,
) -> Array:
    """`p` with whole periods added along `axis`, so that no step is longer than half a
    period.

    Steps shorter than `discont` stay as they are. Integers stay integers only if `period`
    is one.
    """
    args = (p, discont, axis, period)
    result: Array = call("unwrap", args, out)
    return result


def count_nonzero(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """How many elements along `axis`, or in all, differ from zero, as `int64`. NaN does."""
    args = (x, axis, keepdims)
    result: Array = call("count_nonzero", args, out)
    return result


def tensordot(
    x1: ArrayLike,
    x2: ArrayLike,
    axes: IntLists = 2,
    *,
    out: Array | None = None,
) -> Array:
    """Sums the products of `x1` and `x2` over paired axes. The other axes of `x1`, then of
    `x2`, remain.

    A count as `axes` pairs so many last axes of `x1` with the first of `x2`. Two lists
    name the axes of each. Paired axes must have equal extents, and nothing is conjugated.

    The result is sparse if both operands are, and it has an axis.
    """
    args = (x1, x2, axes)
    result: Array = call("tensordot", args, out)
    return result


def vecdot(
    x1: ArrayLike,
    x2: ArrayLike,
    axis: int = -1,
    *,
    out: Array | None = None,
) -> Array:
    """The dot products of the vectors along `axis`, with those of `x1` conjugated.

    The axis is counted in each operand, and must have one extent in both. The other axes
    broadcast.
    """
    args = (x1, x2, axis)
    result: Array = call("vecdot", args, out)
    return result


def einsum(
    subscripts: str,
    *operands: ArrayLike,
    dtype: DTypeLike | None = None,
    optimize: float | str = True,
    out: Array | None = None,
) -> Array:
    """Sums products of the operands as `subscripts` says, such as `"ij,jk->ik"` for a matrix
    product.

    Each operand has a letter for each axis, and `...` for axes that broadcast. A letter
    that an operand repeats takes a diagonal, and one that the output lacks is summed
    over. Without `->`, the output has `...` and then the letters that appear once, in
    ASCII order. An extent of 1 broadcasts.

    The operands are cast to `dtype`, or else promoted. Integers wrap, and 16-bit floats
    round once. Pairs are contracted by `matmul` or by a fused sum, in the order of least
    work: the best for up to five operands, and a greedy one down to that. `"greedy"` and
    `"optimal"` both ask for this, and a false `optimize` goes from left to right.

    A sparse matrix is not made dense for a matrix product, an element-wise one, a sum or
    a diagonal, and the result is stored as those operators store it. With one operand and
    no sum it is a view.
    """
    args = (subscripts, operands, dtype, optimize)
    result: Array = call("einsum", args, out)
    return result


def dot(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Sums products over the last axis of `x1` and the last but one of `x2`, or its only
    one.

    For vectors and matrices that is `matmul`, and with a number it is `multiply`, with
    their storage. At higher ranks the other axes of both remain, and do not broadcast.
    """
    args = (x1, x2)
    result: Array = call("dot", args, out)
    return result


def inner(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Sums products over the last axis of both, without conjugation. The other axes of both
    remain.

    Sparse operands give what they do in `dot`.
    """
    args = (x1, x2)
    result: Array = call("inner", args, out)
    return result


def vdot(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The dot product of two arrays as flat vectors, with `x1` conjugated."""
    args = (x1, x2)
    result: Array = call("vdot", args, out)
    return result


def outer(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The matrix of each element of `x1` times each element of `x2`. Both are flattened."""
    args = (x1, x2)
    result: Array = call("outer", args, out)
    return result


def kron(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The Kronecker product: a block for each element of `x1`, which is `x2` times that
    element.

    The operand of lower rank gains leading axes.
    """
    args = (x1, x2)
    result: Array = call("kron", args, out)
    return result


def cross(
    a: ArrayLike,
    b: ArrayLike,
    axisa: int = -1,
    axisb: int = -1,
    axisc: int = -1,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The cross product of vectors of three elements. The other axes broadcast.

    The vectors lie along `axisa` of `a`, `axisb` of `b` and `axisc` of the result, or
    along `axis` of all three. Vectors of two elements, which NumPy deprecates, are
    refused.
    """
    args = (a, b, axisa, axisb, axisc, axis)
    result: Array = call("cross", args, out)
    return result


def diagonal(
    x: ArrayLike,
    offset: int = 0,
    axis1: int = 0,
    axis2: int = 1,
    *,
    out: Array | None = None,
) -> Array:
    """The elements `x[i, i + offset]` of the matrices over `axis1` and `axis2`, along a new
    last axis.

    The result is read-only, and for a dense array a view. A sparse matrix is not made
    dense.
    """
    args = (x, offset, axis1, axis2)
    result: Array = call("diagonal", args, out)
    return result


def trace(
    x: ArrayLike,
    offset: int = 0,
    axis1: int = 0,
    axis2: int = 1,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The sum of each diagonal that `diagonal` gives, in the dtype that `sum` would use."""
    args = (x, offset, axis1, axis2, dtype)
    result: Array = call("trace", args, out)
    return result


def diag(
    x: ArrayLike,
    k: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """For a vector, the square matrix that has it as diagonal `k`. For a matrix, its
    `diagonal` `k`.
    """
    args = (x, k)
    result: Array = call("diag", args, out)
    return result


def fill_diagonal(
    x: Array,
    value: ArrayLike,
) -> None:
    """Writes `value`, a number or a vector, to the elements of `x` whose indices are all
    equal.
    """
    args = (x, value)
    call("fill_diagonal", args)


def identity(
    n: int,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """The square matrix of `n` rows with ones on its diagonal, `float64` by default."""
    args = (n, dtype, device)
    result: Array = call("identity", args, out)
    return result


def pad(
    x: ArrayLike,
    pad_width: IntLists,
    mode: str = "constant",
    constant_values: ArrayLike | None = None,
    end_values: ArrayLike | None = None,
    stat_length: IntLists | None = None,
    reflect_type: str = "even",
    *,
    out: Array | None = None,
) -> Array:
    """A new array with borders around `x`, filled as `mode` says. It has the dtype of `x`.

    `pad_width` is one count for all sides, a pair `(before, after)` for all axes, or a
    pair for each axis. The options take the same forms: `constant_values` and
    `end_values`, 0 by default, for `"constant"` and `"linear_ramp"`, and `stat_length`,
    how many of the nearest elements count, for `"mean"`, `"median"`, `"maximum"` and
    `"minimum"`. `"edge"` repeats the last element, `"wrap"` the whole axis, and
    `"reflect"` and `"symmetric"` mirror it without and with the last element.

    Axes are padded in order, so a corner follows from the borders of earlier axes.
    Borders may be wider than the array. For integers a mean or median is rounded to even,
    and a ramp down.
    """
    args = (x, pad_width, mode, constant_values, end_values, stat_length, reflect_type)
    result: Array = call("pad", args, out)
    return result


def ravel(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The elements in row-major order along one axis, as a view where strides can express
    that.
    """
    args = (x,)
    result: Array = call("ravel", args, out)
    return result


def atleast_1d(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`x` itself, with its storage, or for rank 0 a view with one axis."""
    args = (x,)
    result: Array = call("atleast_1d", args, out)
    return result


def atleast_2d(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`x` itself, with its storage, or for a rank below 2 a dense view of one row."""
    args = (x,)
    result: Array = call("atleast_2d", args, out)
    return result


def atleast_3d(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`x` itself, with its storage, or for a rank below 3 a dense view: `atleast_2d`, and a
    last axis.
    """
    args = (x,)
    result: Array = call("atleast_3d", args, out)
    return result


def swapaxes(
    x: ArrayLike,
    axis1: int,
    axis2: int,
    *,
    out: Array | None = None,
) -> Array:
    """A view with two axes exchanged."""
    args = (x, axis1, axis2)
    result: Array = call("swapaxes", args, out)
    return result


def flipud(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """A view with axis 0 reversed."""
    args = (x,)
    result: Array = call("flipud", args, out)
    return result


def fliplr(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """A view with axis 1 reversed."""
    args = (x,)
    result: Array = call("fliplr", args, out)
    return result


def rot90(
    x: ArrayLike,
    k: int = 1,
    axes: Ints = (0, 1),
    *,
    out: Array | None = None,
) -> Array:
    """A view after `k` quarter turns from the first of `axes` toward the second, which for a
    printed matrix is counterclockwise.
    """
    args = (x, k, axes)
    result: Array = call("rot90", args, out)
    return result


def hstack(
    arrays: Sequence[ArrayLike] | Array,
    *,
    out: Array | None = None,
) -> Array:
    """Joins arrays along axis 1, or vectors and numbers end to end. Storage is as in
    `concat`.
    """
    args = (arrays,)
    result: Array = call("hstack", args, out)
    return result


def vstack(
    arrays: Sequence[ArrayLike] | Array,
    *,
    out: Array | None = None,
) -> Array:
    """Joins arrays along axis 0, with a vector as one dense row. Storage is as in `concat`."""
    args = (arrays,)
    result: Array = call("vstack", args, out)
    return result


def dstack(
    arrays: Sequence[ArrayLike] | Array,
    *,
    out: Array | None = None,
) -> Array:
    """Joins arrays along axis 2, each as `atleast_3d` gives it. Storage is as in `concat`."""
    args = (arrays,)
    result: Array = call("dstack", args, out)
    return result


def column_stack(
    arrays: Sequence[ArrayLike] | Array,
    *,
    out: Array | None = None,
) -> Array:
    """Joins arrays along axis 1, with a vector as one dense column. Storage is as in
    `concat`.
    """
    args = (arrays,)
    result: Array = call("column_stack", args, out)
    return result


def split(
    x: ArrayLike,
    indices_or_sections: IntLists,
    axis: int = 0,
) -> tuple[Array, ...]:
    """As `array_split`, but a count must divide the extent."""
    args = (x, indices_or_sections, axis)
    result: tuple[Array, ...] = call("split", args)
    return result


def array_split(
    x: ArrayLike,
    indices_or_sections: IntLists,
    axis: int = 0,
) -> tuple[Array, ...]:
    """Views of the parts of `x` along `axis`: so many of them, or those between the listed
    positions.

    Where a count does not divide the extent, the first parts are one longer than the
    others.
    """
    args = (x, indices_or_sections, axis)
    result: tuple[Array, ...] = call("array_split", args)
    return result


def hsplit(
    x: ArrayLike,
    indices_or_sections: IntLists,
) -> tuple[Array, ...]:
    """`split` along axis 1, or along the only axis of a vector."""
    args = (x, indices_or_sections)
    result: tuple[Array, ...] = call("hsplit", args)
    return result


def vsplit(
    x: ArrayLike,
    indices_or_sections: IntLists,
) -> tuple[Array, ...]:
    """`split` along axis 0 of an array with two axes or more."""
    args = (x, indices_or_sections)
    result: tuple[Array, ...] = call("vsplit", args)
    return result


def append(
    x: ArrayLike,
    values: ArrayLike,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`x` and then `values` along `axis`, as `concat` joins them. Without `axis` both are
    flattened.
    """
    args = (x, values, axis)
    result: Array = call("append", args, out)
    return result


def insert(
    x: ArrayLike,
    indices: IntLists,
    values: ArrayLike,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A copy of `x` with `values`, cast to its dtype, before the positions `indices` of
    `axis`.

    At one position, each item of `values` along its first axis is a new slice. At a list
    of them, `values` broadcasts to the shape of the new slices. Without `axis`, `x` is
    flattened first.
    """
    args = (x, indices, values, axis)
    result: Array = call("insert", args, out)
    return result


def delete(
    x: ArrayLike,
    index: Key,
    axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A copy of `x` without the slices of `axis` that `index` selects: an integer, a slice,
    an array of integers or a mask. Without `axis`, `x` is flattened first.
    """
    args = (x, index, axis)
    result: Array = call("delete", args, out)
    return result


def trim_zeros(
    filt: ArrayLike,
    trim: str = "fb",
    axis: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A view without the slices of zeros at the front (`"f"`) and the back (`"b"`) of
    `axis`, or of every axis. It waits for a device.
    """
    args = (filt, trim, axis)
    result: Array = call("trim_zeros", args, out)
    return result


def isclose(
    x1: ArrayLike,
    x2: ArrayLike,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `abs(x1 - x2) <= atol + rtol * abs(x2)`. Integers are compared as `float64`.

    An infinity is close only to itself, and NaN to nothing, or with `equal_nan` to NaN.
    """
    args = (x1, x2, rtol, atol, equal_nan)
    result: Array = call("isclose", args, out)
    return result


def allclose(
    x1: ArrayLike,
    x2: ArrayLike,
    rtol: float = 1e-5,
    atol: float = 1e-8,
    equal_nan: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """Whether `isclose` holds for every element, as a bool of rank 0, in one pass."""
    args = (x1, x2, rtol, atol, equal_nan)
    result: Array = call("allclose", args, out)
    return result


def array_equal(
    x1: ArrayLike,
    x2: ArrayLike,
    equal_nan: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """Whether two arrays have one shape and equal elements, as a bool of rank 0.

    NaN equals NaN only with `equal_nan`.
    """
    args = (x1, x2, equal_nan)
    result: Array = call("array_equal", args, out)
    return result


def isposinf(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element of a real array is positive infinity."""
    args = (x,)
    result: Array = call("isposinf", args, out)
    return result


def isneginf(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element of a real array is negative infinity."""
    args = (x,)
    result: Array = call("isneginf", args, out)
    return result


def nan_to_num(
    x: ArrayLike,
    nan: float = 0.0,
    posinf: float | None = None,
    neginf: float | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A copy with `nan` in place of NaN, and `posinf` and `neginf` in place of the
    infinities.

    Those two default to the dtype's greatest and least numbers. A complex number's parts
    are replaced one by one.
    """
    args = (x, nan, posinf, neginf)
    result: Array = call("nan_to_num", args, out)
    return result


def deg2rad(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Angles in degrees as radians. Integers give the float that `sin` would."""
    args = (x,)
    result: Array = call("deg2rad", args, out)
    return result


def rad2deg(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """Angles in radians as degrees. Integers give the float that `sin` would."""
    args = (x,)
    result: Array = call("rad2deg", args, out)
    return result


def angle(
    x: ArrayLike,
    deg: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """The angle of each number from the positive real axis, from -π to π, or with `deg` in
    degrees.
    """
    args = (x, deg)
    result: Array = call("angle", args, out)
    return result


def exp2(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """2 to the power of each element, within the bound of `pow`. Integers give the float
    that `exp` would.
    """
    args = (x,)
    result: Array = call("exp2", args, out)
    return result


def cbrt(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The real cube root of each element, within 2 ULP. Integers give the float that `sqrt`
    would.
    """
    args = (x,)
    result: Array = call("cbrt", args, out)
    return result


def sinc(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`sin(πx) / (πx)` for each element, and 1 at 0. Integers give `float64`."""
    args = (x,)
    result: Array = call("sinc", args, out)
    return result


def around(
    x: ArrayLike,
    decimals: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """Rounds to `decimals` places, with ties to even. A negative count rounds to tens,
    hundreds and so on.

    Floats are scaled, rounded and scaled back, as in NumPy, but stay as they are where
    the scaling would overflow. The dtype does not change.
    """
    args = (x, decimals)
    result: Array = call("around", args, out)
    return result


def fmod(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """What is left of `x1` after a division by `x2` that rounds toward zero, with the sign
    of `x1`.

    It is exact. An integer divisor of 0 gives 0.
    """
    args = (x1, x2)
    result: Array = call("fmod", args, out)
    return result


def fmin(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The lesser of each pair. NaN is passed over, unless both are NaN."""
    args = (x1, x2)
    result: Array = call("fmin", args, out)
    return result


def fmax(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The greater of each pair. NaN is passed over, unless both are NaN."""
    args = (x1, x2)
    result: Array = call("fmax", args, out)
    return result


def rint(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The nearest whole number, with ties to even. Integers give the float that `sin` would."""
    args = (x,)
    result: Array = call("rint", args, out)
    return result


def heaviside(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The step function: 0 where `x1` is negative, `x2` where it is zero and 1 where it is
    positive.

    NaN gives NaN. Integers give the float that `sin` would.
    """
    args = (x1, x2)
    result: Array = call("heaviside", args, out)
    return result


def select(
    condlist: Sequence[ArrayLike] | Array,
    choicelist: Sequence[ArrayLike] | Array,
    default: ArrayLike = 0,
    *,
    out: Array | None = None,
) -> Array:
    """For each element, the one of `choicelist` whose mask in `condlist` is the first to
    hold there, or else `default`. All of them broadcast together.

    A number among the choices counts as an array of its default dtype.
    """
    args = (condlist, choicelist, default)
    result: Array = call("select", args, out)
    return result


def ptp(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The greatest element less the least, along `axis` or in all. Integers keep their
    dtype, and wrap.
    """
    args = (x, axis, keepdims)
    result: Array = call("ptp", args, out)
    return result


def gradient(
    x: ArrayLike,
    *spacing: ArrayLike,
    axis: Ints | None = None,
    edge_order: int = 1,
) -> tuple[Array, ...]:
    """The slope of `x` at each sample, as one array for each of `axis`, or for every axis.

    Inner samples use central differences, and the ends one-sided ones of `edge_order` 1
    or 2. `spacing` is one gap for all axes, or for each a gap or a vector of coordinates.
    It is 1 by default. Integers give `float64`. In Python, `nw.gradient` gives a single
    result without a tuple.
    """
    args = (x, spacing, axis, edge_order)
    result: tuple[Array, ...] = call("gradient", args)
    return result


def trapezoid(
    y: ArrayLike,
    x: ArrayLike | None = None,
    dx: float = 1.0,
    axis: int = -1,
    *,
    out: Array | None = None,
) -> Array:
    """The area under the straight lines between the samples `y` along `axis`.

    The samples are `dx` apart, or at the coordinates `x`: a vector, or an array that
    broadcasts with `y`. Integers give `float64`.
    """
    args = (y, x, dx, axis)
    result: Array = call("trapezoid", args, out)
    return result


def polyval(
    p: ArrayLike,
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The polynomial with the coefficients `p`, from the highest power down, at each element
    of `x`.
    """
    args = (p, x)
    result: Array = call("polyval", args, out)
    return result


def vander(
    x: ArrayLike,
    N: int | None = None,
    increasing: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """The matrix whose columns are the first `N` powers of a vector, from the highest down
    to 0, or with `increasing` from 0 up. By default it is square. The dtype is that of
    `x` promoted with `int64`.
    """
    args = (x, N, increasing)
    result: Array = call("vander", args, out)
    return result


def logspace(
    start: Number,
    stop: Number,
    num: int = 50,
    endpoint: bool = True,
    base: float = 10.0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """`base` to the powers that `linspace` gives from `start` to `stop`, `float64` by
    default.
    """
    args = (start, stop, num, endpoint, base, dtype, device)
    result: Array = call("logspace", args, out)
    return result


def geomspace(
    start: Number,
    stop: Number,
    num: int = 50,
    endpoint: bool = True,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """`num` numbers from `start` to `stop` of which each is the same multiple of the one
    before.

    `stop` is left out unless `endpoint`. Neither end may be zero, and their signs may
    differ only if one of them or the dtype is complex. That is `float64` or `complex128`
    by default.
    """
    args = (start, stop, num, endpoint, dtype, device)
    result: Array = call("geomspace", args, out)
    return result


def convolve(
    a: ArrayLike,
    v: ArrayLike,
    mode: str = "full",
    *,
    out: Array | None = None,
) -> Array:
    """The convolution of two vectors: for each `k`, the sum over `i` of `a[i] * v[k - i]`.

    `"full"` gives every `k` at which they meet, `"same"` as many as the longer has
    elements, and `"valid"` those at which the shorter lies within the longer. The sums
    are direct, so integers are exact and the cost is the product of the lengths. For
    floats it waits for a device.
    """
    args = (a, v, mode)
    result: Array = call("convolve", args, out)
    return result


def correlate(
    a: ArrayLike,
    v: ArrayLike,
    mode: str = "valid",
    *,
    out: Array | None = None,
) -> Array:
    """The cross-correlation of two vectors: for each `k`, the sum over `i` of `a[i + k] *
    conj(v[i])`.

    `mode` and the cost are as in `convolve`.
    """
    args = (a, v, mode)
    result: Array = call("correlate", args, out)
    return result


def tri(
    N: int,
    M: int | None = None,
    k: int = 0,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """A matrix of `N` rows and `M` columns with ones on and below diagonal `k`, and zeros
    above.

    By default it is square, and `float64`.
    """
    args = (N, M, k, dtype, device)
    result: Array = call("tri", args, out)
    return result


def tril_indices(
    n: int,
    k: int = 0,
    m: int | None = None,
    *,
    device: DeviceLike | None = None,
) -> tuple[Array, ...]:
    """The rows and the columns of the elements that `tril` keeps in a matrix of `n` by `m`,
    or `n` by `n`.
    """
    args = (n, k, m, device)
    result: tuple[Array, ...] = call("tril_indices", args)
    return result


def triu_indices(
    n: int,
    k: int = 0,
    m: int | None = None,
    *,
    device: DeviceLike | None = None,
) -> tuple[Array, ...]:
    """The rows and the columns of the elements that `triu` keeps in a matrix of `n` by `m`,
    or `n` by `n`.
    """
    args = (n, k, m, device)
    result: tuple[Array, ...] = call("triu_indices", args)
    return result


def diag_indices(
    n: int,
    ndim: int = 2,
    *,
    device: DeviceLike | None = None,
) -> tuple[Array, ...]:
    """The positions of the main diagonal in an array of `ndim` axes of `n` elements, one
    array for each.
    """
    args = (n, ndim, device)
    result: tuple[Array, ...] = call("diag_indices", args)
    return result


def indices(
    dimensions: Ints,
    dtype: DTypeLike | None = None,
    sparse: bool = False,
    *,
    device: DeviceLike | None = None,
) -> Any:
    """The coordinates of each element of an array of shape `dimensions`, along a new first
    axis.

    With `sparse` there is an array for each axis, with one element along the others,
    ready to broadcast. The dtype defaults to `int64`.
    """
    args = (dimensions, dtype, sparse, device)
    result: Any = call("indices", args)
    return result


def ix_(
    *args: ArrayLike,
) -> tuple[Array, ...]:
    """Vectors of positions, each along an axis of its own, so that as an index they select
    every combination. A mask stands for the positions of its true elements.
    """
    args = (args,)
    result: tuple[Array, ...] = call("ix_", args)
    return result


def gcd(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The greatest common divisor of the sizes of each pair of integers. It waits for a
    device.
    """
    args = (x1, x2)
    result: Array = call("gcd", args, out)
    return result


def lcm(
    x1: ArrayLike,
    x2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The least common multiple of the sizes of each pair of integers, which wraps. It waits
    for a device.
    """
    args = (x1, x2)
    result: Array = call("lcm", args, out)
    return result


def average(
    x: ArrayLike,
    axis: Ints | None = None,
    weights: ArrayLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The mean along `axis`, or of all elements, in which each counts by its weight.

    `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`.
    Weights that add up to zero give NaN or an infinity.
    """
    args = (x, axis, weights, keepdims)
    result: Array = call("average", args, out)
    return result


def cov(
    m: ArrayLike,
    y: ArrayLike | None = None,
    rowvar: bool = True,
    bias: bool = False,
    ddof: int | None = None,
    fweights: ArrayLike | None = None,
    aweights: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The covariance of each pair of variables, which are the rows of `m` and then those of
    `y`.

    Without `rowvar` they are the columns. A vector is one variable, and one variable
    gives rank 0. The divisor is the number of observations less `ddof`, which defaults to
    1, or with `bias` to 0. `fweights` says how many times each observation occurred, and
    `aweights` how much it counts. The dtype defaults to `float64` or `complex128`. Sparse
    data is not made dense.
    """
    args = (m, y, rowvar, bias, ddof, fweights, aweights, dtype)
    result: Array = call("cov", args, out)
    return result


def corrcoef(
    x: ArrayLike,
    y: ArrayLike | None = None,
    rowvar: bool = True,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Pearson's correlation coefficient of each pair of variables, which are as in `cov`.

    Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
    """
    args = (x, y, rowvar, dtype)
    result: Array = call("corrcoef", args, out)
    return result


def sort(
    x: ArrayLike,
    axis: int | None = -1,
    descending: bool = False,
    stable: bool = True,
    *,
    out: Array | None = None,
) -> Array:
    """A copy of `x` that is sorted along `axis`, or flattened and sorted if that is `None`.

    NaN is greater than every number, so it comes last, or first if `descending`. Complex
    numbers go by their real and then their imaginary parts, and those with a NaN are
    greatest. Ties, such as the two zeros, keep their order and their bits in either
    direction, whatever `stable` says.
    """
    args = (x, axis, descending, stable)
    result: Array = call("sort", args, out)
    return result


def argsort(
    x: ArrayLike,
    axis: int | None = -1,
    descending: bool = False,
    stable: bool = True,
    *,
    out: Array | None = None,
) -> Array:
    """The `int64` positions along `axis` that put `x` in the order of `sort`.

    Ties keep their first order in either direction, whatever `stable` says.
    """
    args = (x, axis, descending, stable)
    result: Array = call("argsort", args, out)
    return result


class SortByKeyResult(NamedTuple):
    """What `sort_by_key` gives."""

    keys: Array
    values: Array


def sort_by_key(
    keys: ArrayLike,
    values: ArrayLike,
    axis: int = -1,
    descending: bool = False,
    *,
    out: Array | None = None,
) -> SortByKeyResult:
    """Sorts `keys` along `axis` as `sort` does, and moves `values` of any dtype with them.

    The two have one shape. Or `keys` is a vector, with a key for each slice of `values`
    along `axis`. Ties keep their order.
    """
    args = (keys, values, axis, descending)
    results = call("sort_by_key", args, out)
    return SortByKeyResult._make(results)


def lexsort(
    keys: Sequence[ArrayLike] | Array,
    axis: int = -1,
    *,
    out: Array | None = None,
) -> Array:
    """The `int64` positions along `axis` that sort by several keys, of which the last
    decides first.

    The keys have one shape and any dtypes, each in the order of `sort`. Ties keep their
    order.
    """
    args = (keys, axis)
    result: Array = call("lexsort", args, out)
    return result


class TopKResult(NamedTuple):
    """What `top_k` gives."""

    values: Array
    indices: Array


def top_k(
    x: ArrayLike,
    k: int,
    axis: int | None = -1,
    largest: bool = True,
    *,
    out: Array | None = None,
) -> TopKResult:
    """The `k` greatest elements along `axis` in falling order, and their `int64` positions.

    Without `largest` they are the least, in rising order. NaN counts as greatest, and of
    equal elements the first comes first. `k` is at most the axis's extent. A sparse array
    costs its entries and the result.
    """
    args = (x, k, axis, largest)
    results = call("top_k", args, out)
    return TopKResult._make(results)


def partition(
    x: ArrayLike,
    kth: Ints,
    axis: int | None = -1,
    *,
    out: Array | None = None,
) -> Array:
    """A copy of `x` in which the elements at positions `kth` along `axis` are those of
    `sort`.

    None before such an element is greater, and none after it is less. The order between
    them is unspecified, and differs between devices. Negative positions count from the
    end.
    """
    args = (x, kth, axis)
    result: Array = call("partition", args, out)
    return result


def argpartition(
    x: ArrayLike,
    kth: Ints,
    axis: int | None = -1,
    *,
    out: Array | None = None,
) -> Array:
    """The `int64` positions along `axis` that partition `x` at `kth`, as `partition`
    describes.
    """
    args = (x, kth, axis)
    result: Array = call("argpartition", args, out)
    return result


def searchsorted(
    x1: ArrayLike,
    x2: ArrayLike,
    side: str = "left",
    sorter: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """For each element of `x2`, the `int64` position where it would keep the vector `x1`
    sorted.

    That is before any equal elements, or with `side="right"` after them. `x1` is in the
    rising order of `sort`, with NaN last, or `sorter` holds the positions that put it so.
    The two are compared in the dtype that they promote to. So a plain number is first
    rounded to the floats of `x1`, by the Array API standard's rule for scalars. NumPy
    compares it in `float64`; an array of that dtype does so here.
    """
    args = (x1, x2, side, sorter)
    result: Array = call("searchsorted", args, out)
    return result


def digitize(
    x: ArrayLike,
    bins: ArrayLike,
    right: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """For each element of `x`, the `int64` number of the interval between `bins` that holds
    it.

    `bins` is a real vector that rises or falls. Interval `i` lies between `bins[i - 1]`
    and `bins[i]`, and includes the lesser of the two, or with `right` the greater. NaN is
    beyond the greatest. As in NumPy, a plain number meets bins of floats in `float64`, if
    the device has that.
    """
    args = (x, bins, right)
    result: Array = call("digitize", args, out)
    return result


def unique_values(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The distinct elements of `x`, as a vector in the rising order of `sort`.

    Each NaN is distinct. The two zeros count as one, with the sign of the first.
    """
    args = (x,)
    result: Array = call("unique_values", args, out)
    return result


class UniqueCountsResult(NamedTuple):
    """What `unique_counts` gives."""

    values: Array
    counts: Array


def unique_counts(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> UniqueCountsResult:
    """What `unique_values` gives, and how often each occurs, as `int64`."""
    args = (x,)
    results = call("unique_counts", args, out)
    return UniqueCountsResult._make(results)


class UniqueInverseResult(NamedTuple):
    """What `unique_inverse` gives."""

    values: Array
    inverse_indices: Array


def unique_inverse(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> UniqueInverseResult:
    """What `unique_values` gives, and in the shape of `x` each element's `int64` position
    there.
    """
    args = (x,)
    results = call("unique_inverse", args, out)
    return UniqueInverseResult._make(results)


class UniqueAllResult(NamedTuple):
    """What `unique_all` gives."""

    values: Array
    indices: Array
    inverse_indices: Array
    counts: Array


def unique_all(
    x: ArrayLike,
    *,
    out: Array | None = None,
) -> UniqueAllResult:
    """What `unique_inverse` and `unique_counts` give, and each value's first position in
    flattened `x`.
    """
    args = (x,)
    results = call("unique_all", args, out)
    return UniqueAllResult._make(results)


def unique(
    x: ArrayLike,
    return_index: bool = False,
    return_inverse: bool = False,
    return_counts: bool = False,
    axis: int | None = None,
    equal_nan: bool = True,
) -> Any:
    """The distinct elements of `x` in rising order, or with `axis` its distinct slices along
    that.

    Each `return_` flag adds that result of `unique_all`, which makes a tuple. With
    `equal_nan` all NaNs count as one element. Slices go by their elements in row-major
    order, and one that holds a NaN equals no other, unless `x` is a vector.
    """
    args = (x, return_index, return_inverse, return_counts, axis, equal_nan)
    result: Any = call("unique", args)
    return result


def isin(
    x1: ArrayLike,
    x2: ArrayLike,
    assume_unique: bool = False,
    invert: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """Whether each element of `x1` equals some element of `x2`, or with `invert` none.

    The result has the shape of `x1`. Elements are compared as by `equal`, so NaN is never
    found. One of the two may be a number. That is first rounded to the other's floats, by
    the Array API standard's rule for scalars, whereas NumPy compares in `float64`.
    `assume_unique` changes nothing.
    """
    args = (x1, x2, assume_unique, invert)
    result: Array = call("isin", args, out)
    return result


def union1d(
    ar1: ArrayLike,
    ar2: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The distinct elements that are in either array, in rising order and their promoted
    dtype.

    All NaNs count as one element.
    """
    args = (ar1, ar2)
    result: Array = call("union1d", args, out)
    return result


def intersect1d(
    ar1: ArrayLike,
    ar2: ArrayLike,
    assume_unique: bool = False,
    return_indices: bool = False,
) -> Any:
    """The distinct elements that are in both arrays, in rising order and their promoted
    dtype.

    NaN is never among them. `return_indices` makes a tuple, with the positions where they
    first occur in each flattened array. `assume_unique` changes nothing.
    """
    args = (ar1, ar2, assume_unique, return_indices)
    result: Any = call("intersect1d", args)
    return result


def setdiff1d(
    ar1: ArrayLike,
    ar2: ArrayLike,
    assume_unique: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """The distinct elements of `ar1` that are not in `ar2`, in rising order and the dtype of
    `ar1`.

    One NaN stands for all in `ar1`. With `assume_unique` the elements stay in their
    order, and none is merged.
    """
    args = (ar1, ar2, assume_unique)
    result: Array = call("setdiff1d", args, out)
    return result


def setxor1d(
    ar1: ArrayLike,
    ar2: ArrayLike,
    assume_unique: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """The distinct elements that are in just one array, in rising order and their promoted
    dtype.

    Each array that has NaNs gives one. `assume_unique` skips the merging within each
    array.
    """
    args = (ar1, ar2, assume_unique)
    result: Array = call("setxor1d", args, out)
    return result


def median(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The middle element along `axis` in the order of `sort`, or the mean of the middle two.

    Integers and bools give `float64`. The result is NaN where there is a NaN, or no
    element.
    """
    args = (x, axis, keepdims)
    result: Array = call("median", args, out)
    return result


def quantile(
    x: ArrayLike,
    q: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    method: str = "linear",
    out: Array | None = None,
) -> Array:
    """The value at rank `q * (n - 1)` among the `n` real elements along `axis`, for `q` from
    0 to 1.

    The axes of an array `q` come first in the result. Between two elements, `method`
    takes the point on their line, the `lower`, the `higher`, the `nearest` or their
    `midpoint`. The middle three keep the dtype. The others give `float64` for integers
    and bools, and promote with an array `q` of floats. The result is NaN where there is a
    NaN, or no element.
    """
    args = (x, q, axis, keepdims, method)
    result: Array = call("quantile", args, out)
    return result


def percentile(
    x: ArrayLike,
    q: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    method: str = "linear",
    out: Array | None = None,
) -> Array:
    """Like `quantile`, for `q` from 0 to 100."""
    args = (x, q, axis, keepdims, method)
    result: Array = call("percentile", args, out)
    return result


def nanmedian(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """Like `median`, over the elements that are not NaN."""
    args = (x, axis, keepdims)
    result: Array = call("nanmedian", args, out)
    return result


def nanquantile(
    x: ArrayLike,
    q: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    method: str = "linear",
    out: Array | None = None,
) -> Array:
    """Like `quantile`, over the elements that are not NaN."""
    args = (x, q, axis, keepdims, method)
    result: Array = call("nanquantile", args, out)
    return result


def nanpercentile(
    x: ArrayLike,
    q: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    method: str = "linear",
    out: Array | None = None,
) -> Array:
    """Like `percentile`, over the elements that are not NaN."""
    args = (x, q, axis, keepdims, method)
    result: Array = call("nanpercentile", args, out)
    return result


def interp(
    x: ArrayLike,
    xp: ArrayLike,
    fp: ArrayLike,
    left: Number | None = None,
    right: Number | None = None,
    period: float | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The values at `x` of the straight lines that join the points `(xp, fp)`.

    `xp` is a real vector that rises, which is not checked. Before its start the value is
    `left` and past its end `right`, by default the nearest of `fp`. With a `period`, `x`
    and `xp` count modulo that, `xp` may have any order, and `left` and `right` are not
    used. NaN gives NaN. The result is `float64`, or `complex128` if `fp` is complex; a
    device without those uses single precision.
    """
    args = (x, xp, fp, left, right, period)
    result: Array = call("interp", args, out)
    return result


def cumulative_sum(
    x: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    include_initial: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """The running sums along `axis`, which only a vector may leave out.

    Integers and bools add up in 64 bits, unless `dtype` says what to cast them to first.
    `include_initial` puts a 0 before each lane. Long sums of floats stay accurate, so
    they differ from NumPy's by its rounding errors. Sums of numbers that are not negative
    never decrease.
    """
    args = (x, axis, dtype, include_initial)
    result: Array = call("cumulative_sum", args, out)
    return result


def cumulative_prod(
    x: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    include_initial: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """The running products along `axis`, in the dtype that `cumulative_sum` would use.

    `include_initial` puts a 1 before each lane. On the CPU a float product that has
    overflowed or underflowed stays so, as in NumPy. On other devices later factors can
    bring it back into range.
    """
    args = (x, axis, dtype, include_initial)
    result: Array = call("cumulative_prod", args, out)
    return result


def cumsum(
    x: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """As `cumulative_sum`, but without `axis` it runs over the flattened array."""
    args = (x, axis, dtype)
    result: Array = call("cumsum", args, out)
    return result


def cumprod(
    x: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """As `cumulative_prod`, but without `axis` it runs over the flattened array."""
    args = (x, axis, dtype)
    result: Array = call("cumprod", args, out)
    return result


def nancumsum(
    x: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """As `cumsum`, with 0 in the place of each NaN."""
    args = (x, axis, dtype)
    result: Array = call("nancumsum", args, out)
    return result


def nancumprod(
    x: ArrayLike,
    axis: int | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """As `cumprod`, with 1 in the place of each NaN."""
    args = (x, axis, dtype)
    result: Array = call("nancumprod", args, out)
    return result


def scan(
    x: ArrayLike,
    op: str = "add",
    axis: int = 0,
    inclusive: bool = True,
    reverse: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The running results of `op` along `axis`: `add`, `multiply`, `min` or `max`.

    Unless `inclusive`, each result leaves out its own element, and the first is the
    identity: 0, 1, or the dtype's greatest or least value. `reverse` runs from the end.
    Sums and products have the dtypes and accuracy of `cumulative_sum`, and `min` and
    `max` keep the dtype. A NaN spreads to all later results.
    """
    args = (x, op, axis, inclusive, reverse, dtype)
    result: Array = call("scan", args, out)
    return result


def scan_by_key(
    keys: ArrayLike,
    x: ArrayLike,
    op: str = "add",
    axis: int = 0,
    inclusive: bool = True,
    reverse: bool = False,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """As `scan`, but it starts afresh with each run of equal consecutive keys.

    `keys` has any dtype. It is a vector with one key for each position along `axis`, or
    has the shape of `x`. A NaN equals no key, so it is a run of its own.
    """
    args = (keys, x, op, axis, inclusive, reverse, dtype)
    result: Array = call("scan_by_key", args, out)
    return result


class ReduceByKeyResult(NamedTuple):
    """What `reduce_by_key` gives."""

    keys: Array
    values: Array


def reduce_by_key(
    keys: ArrayLike,
    x: ArrayLike,
    op: str = "add",
    axis: int = 0,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> ReduceByKeyResult:
    """One result for each run of equal consecutive keys along `axis`, with that run's key.

    `keys` is a vector of any dtype, with one key for each position along `axis`. A key
    that comes back later starts another run, so sort first to group by key. A NaN is a
    run of its own. `op` and `dtype` are as in `segment_reduce`.
    """
    args = (keys, x, op, axis, dtype)
    results = call("reduce_by_key", args, out)
    return ReduceByKeyResult._make(results)


def segment_reduce(
    x: ArrayLike,
    op: str = "add",
    lengths: ArrayLike | None = None,
    offsets: ArrayLike | None = None,
    axis: int = 0,
    dtype: DTypeLike | None = None,
    fill_value: Number | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """One result for each of the consecutive segments along `axis`.

    Give either `lengths`, which add up to the axis, or `offsets`, where segment `i` runs
    from `offsets[i]` up to `offsets[i + 1]`, as the `indptr` of a csr matrix does.

    `op` is `add`, `multiply`, `min`, `max` or `mean`, which first cast to `dtype` if it
    is given; `count`, `all` or `any`, of the elements that differ from zero; or `argmin`
    or `argmax`, which give positions along `axis`. Dtypes, ties and NaN are as in the
    reductions of whole axes, and long sums stay accurate. An empty segment gives
    `fill_value`, by default the identity (for `min` the dtype's greatest value), NaN for
    a mean, and -1 for a position. It is an error if the results are integers or bools
    that cannot hold `fill_value` exactly.
    """
    args = (x, op, lengths, offsets, axis, dtype, fill_value)
    result: Array = call("segment_reduce", args, out)
    return result


def ragged_reduce(
    x: ArrayLike,
    lengths: ArrayLike,
    op: str = "add",
    axis: int = -1,
    dtype: DTypeLike | None = None,
    fill_value: Number | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """One result for each lane along `axis`, from only its first `lengths` elements.

    This reduces a batch of padded sequences, and the padding may hold anything. `lengths`
    has the shape of `x` without `axis`, or with 1 in its place, or broadcasts to that.
    `op`, `dtype` and `fill_value` are as in `segment_reduce`.
    """
    args = (x, lengths, op, axis, dtype, fill_value, keepdims)
    result: Array = call("ragged_reduce", args, out)
    return result


def nansum(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """As `sum`, with 0 in the place of each NaN."""
    args = (x, axis, dtype, keepdims)
    result: Array = call("nansum", args, out)
    return result


def nanprod(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """As `prod`, with 1 in the place of each NaN."""
    args = (x, axis, dtype, keepdims)
    result: Array = call("nanprod", args, out)
    return result


def nanmean(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The mean of the elements that are not NaN, or NaN where there are none.

    Integers give `float64`, unless `dtype` names another float to compute in.
    """
    args = (x, axis, dtype, keepdims)
    result: Array = call("nanmean", args, out)
    return result


def nanvar(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    ddof: float = 0.0,
    *,
    keepdims: bool = False,
    correction: float | None = None,
    out: Array | None = None,
) -> Array:
    """The variance of the elements that are not NaN, or NaN where they number `ddof` or
    fewer.

    The divisor is their count less `ddof`, which the standard calls `correction`. The
    dtype is that of `nanmean`, but real.
    """
    args = (x, axis, dtype, ddof, keepdims, correction)
    result: Array = call("nanvar", args, out)
    return result


def nanstd(
    x: ArrayLike,
    axis: Ints | None = None,
    dtype: DTypeLike | None = None,
    ddof: float = 0.0,
    *,
    keepdims: bool = False,
    correction: float | None = None,
    out: Array | None = None,
) -> Array:
    """The square root of `nanvar`."""
    args = (x, axis, dtype, ddof, keepdims, correction)
    result: Array = call("nanstd", args, out)
    return result


def nanmin(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The least element that is not NaN, or NaN where there is none."""
    args = (x, axis, keepdims)
    result: Array = call("nanmin", args, out)
    return result


def nanmax(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The greatest element that is not NaN, or NaN where there is none."""
    args = (x, axis, keepdims)
    result: Array = call("nanmax", args, out)
    return result


def nanargmin(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The position of the first least element that is not NaN. A slice of only NaN is an
    error.
    """
    args = (x, axis, keepdims)
    result: Array = call("nanargmin", args, out)
    return result


def nanargmax(
    x: ArrayLike,
    axis: Ints | None = None,
    *,
    keepdims: bool = False,
    out: Array | None = None,
) -> Array:
    """The position of the first greatest element that is not NaN. A slice of only NaN is an
    error.
    """
    args = (x, axis, keepdims)
    result: Array = call("nanargmax", args, out)
    return result


def bincount(
    x: ArrayLike,
    weights: ArrayLike | None = None,
    minlength: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """How often each number from 0 to the greatest occurs in a vector of integers, as
    `int64`.

    With `weights`, each occurrence counts as its weight, and the sums are `float64`, or
    `complex128` for complex weights. The result has at least `minlength` elements. No
    number may be negative.
    """
    args = (x, weights, minlength)
    result: Array = call("bincount", args, out)
    return result


class HistogramResult(NamedTuple):
    """What `histogram` gives."""

    hist: Array
    bin_edges: Array


def histogram(
    a: ArrayLike,
    bins: ArrayLike = 10,
    range: ArrayLike | None = None,
    density: bool = False,
    weights: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> HistogramResult:
    """How many of the real elements of `a` fall in each bin, as `int64`, and the bins'
    edges.

    `bins` is a vector of edges that never fall, or a number of equal bins over `range`.
    That pair is by default the least and greatest element, and must be finite. Equal
    bins' edges have the dtype of `a` if it is a float, and are `float64` otherwise. A bin
    holds its lower edge, and the last also its upper one. NaN and elements outside the
    edges are left out.

    With `weights`, of the shape of `a`, each element counts as its weight, and the sums
    have the weights' dtype. With `density`, each is divided by its bin's width and by the
    total, in `float64`.
    """
    args = (a, bins, range, density, weights)
    results = call("histogram", args, out)
    return HistogramResult._make(results)


def histogram_bin_edges(
    a: ArrayLike,
    bins: float | str = 10,
    range: ArrayLike | None = None,
    weights: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The edges of the equal bins that `histogram` would use, which it also takes as its
    `bins`.

    `bins` is their number, or a rule that finds it from the elements within `range`:
    `"auto"`, `"fd"`, `"doane"`, `"scott"`, `"rice"`, `"sturges"` or `"sqrt"`, as in NumPy
    2.3. A rule gives integers no bin narrower than 1, and takes no `weights`, which are
    otherwise only checked.
    """
    args = (a, bins, range, weights)
    result: Array = call("histogram_bin_edges", args, out)
    return result


class Histogram2dResult(NamedTuple):
    """What `histogram2d` gives."""

    hist: Array
    xedges: Array
    yedges: Array


def histogram2d(
    x: ArrayLike,
    y: ArrayLike,
    bins: ArrayLike = 10,
    range: ArrayLike | None = None,
    density: bool = False,
    weights: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Histogram2dResult:
    """How many of the points with the coordinates `x` and `y` fall in each bin of a grid, as
    `float64`, and the edges along each axis.

    `bins` is as in `histogram`, for both axes, or a pair with one for each. `range` has a
    pair of bounds for each. With `weights`, each point counts as its weight. With
    `density`, each bin is divided by its area and by the total.
    """
    args = (x, y, bins, range, density, weights)
    results = call("histogram2d", args, out)
    return Histogram2dResult._make(results)


def load(
    path: PathLike,
    *,
    out: Array | None = None,
) -> Array:
    """Reads a file of one array, to the default device. See `io.read` for the formats."""
    args = (path,)
    result: Array = call("load", args, out)
    return result


class LoadAllResult(NamedTuple):
    """What `load_all` gives."""

    arrays: tuple[Array, ...]
    names: tuple[str, ...]


def load_all(
    path: PathLike,
) -> LoadAllResult:
    """Reads every array of a file, and their names if it has any. See `io.read` for the
    formats.
    """
    args = (path,)
    results = call("load_all", args)
    return LoadAllResult._make(results)


def save(
    path: PathLike,
    x: ArrayLike,
) -> None:
    """Writes an array to a file, in the format that the end of its name tells. See
    `io.write`.
    """
    args = (path, x)
    call("save", args)


def save_all(
    path: PathLike,
    arrays: Sequence[ArrayLike] | Array,
    names: Sequence[str] | None = None,
    format: str | None = None,
) -> None:
    """Writes arrays to a file, each with its name if there are `names`. See `io.write`."""
    args = (path, arrays, names, format)
    call("save_all", args)


def polyfit(
    x: ArrayLike,
    y: ArrayLike,
    deg: int,
    rcond: float | None = None,
    full: bool = False,
    w: ArrayLike | None = None,
    cov: float | str = False,
) -> Any:
    """The coefficients, from the highest power down, of the polynomial of degree `deg` that
    comes nearest to `y` at `x`. Each column of a matrix `y` gets a column of them.

    `w` multiplies each residual before it is squared. `rcond` is as in `linalg.lstsq`,
    and defaults to the number of samples times the precision of `x`. With `full` the
    residuals, the rank, the singular values and `rcond` follow; only that rank tells of a
    fit that is poorly determined. Otherwise `cov` adds the coefficients' covariance,
    scaled by the residuals unless it is `"unscaled"`. The dtype is `float64` or
    `complex128`.
    """
    args = (x, y, deg, rcond, full, w, cov)
    result: Any = call("polyfit", args)
    return result
