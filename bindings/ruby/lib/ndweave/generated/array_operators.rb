# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators that take an array first, as its methods.
  module ArrayOperators
    # Zeros with the shape and storage type of `x`. The dtype and device default to its.
    #
    # @overload zeros_like(dtype: nil, device: nil, out: nil)
    # @see NDWeave.zeros_like
    def zeros_like(*args, **named)
      Wire.call(:zeros_like, args.unshift(self), named)
    end

    # Ones with the shape of `x`. The dtype and device default to its.
    #
    # @overload ones_like(dtype: nil, device: nil, out: nil)
    # @see NDWeave.ones_like
    def ones_like(*args, **named)
      Wire.call(:ones_like, args.unshift(self), named)
    end

    # An array to be written later, like `x` in shape and storage type.
    #
    # @overload empty_like(dtype: nil, device: nil, out: nil)
    # @see NDWeave.empty_like
    def empty_like(*args, **named)
      Wire.call(:empty_like, args.unshift(self), named)
    end

    # An array with the shape of `x` and `fill_value` everywhere. The dtype and device default
    # to its.
    #
    # @overload full_like(fill_value, dtype: nil, device: nil, out: nil)
    # @see NDWeave.full_like
    def full_like(*args, **named)
      Wire.call(:full_like, args.unshift(self), named)
    end

    # A writable array with the same values and no link to `x`. Memory is copied on the first
    # write.
    #
    # @overload copy(out: nil)
    # @see NDWeave.copy
    def copy(*args, **named)
      Wire.call(:copy, args.unshift(self), named)
    end

    # Another handle on the same array. It is read-only if `x` is, or if asked.
    #
    # @overload alias(read_only: false, out: nil)
    # @see NDWeave.alias
    def alias(*args, **named)
      Wire.call(:alias, args.unshift(self), named)
    end

    # Casts to `dtype`. Without `copy`, an array that has that dtype and device is given back
    # as it is.
    #
    # @overload astype(dtype, copy: true, device: nil, out: nil)
    # @see NDWeave.astype
    def astype(*args, **named)
      Wire.call(:astype, args.unshift(self), named)
    end

    # The array on `device`: `x` itself if it is there already, and otherwise a copy.
    #
    # @overload to_device(device, out: nil)
    # @see NDWeave.to_device
    def to_device(*args, **named)
      Wire.call(:to_device, args.unshift(self), named)
    end

    # Moves `x` to `device` in place, with all the array that it is a view of. Its aliases and
    # views follow, and its copies stay.
    #
    # @overload move_to(device)
    # @see NDWeave.move_to
    def move_to(*args, **named)
      Wire.call(:move_to, args.unshift(self), named)
    end

    # The same values in the storage type `stype`, as a new array.
    #
    # @overload tostype(stype, out: nil)
    # @see NDWeave.tostype
    def tostype(*args, **named)
      Wire.call(:tostype, args.unshift(self), named)
    end

    # Overwrites `x` with `source`, which is broadcast, cast and converted to the form of `x`,
    # and may be on another device.
    #
    # @overload copy_from(source)
    # @see NDWeave.copy_from
    def copy_from(*args, **named)
      Wire.call(:copy_from, args.unshift(self), named)
    end

    # Sets every element of `x` to `value`. A sparse array filled with 0 stores nothing.
    #
    # @overload fill(value)
    # @see NDWeave.fill
    def fill(*args, **named)
      Wire.call(:fill, args.unshift(self), named)
    end

    # The elements in row-major order in a new shape, where one extent may be -1 to be worked
    # out.
    #
    # @overload reshape(shape, copy: nil, out: nil)
    # @see NDWeave.reshape
    def reshape(*args, **named)
      Wire.call(:reshape, args.unshift(self), named)
    end

    # Reorders the axes: axis `i` of the result is `axes[i]` of `x`. Without `axes` they are
    # reversed.
    #
    # @overload permute_dims(axes: nil, out: nil)
    # @see NDWeave.permute_dims
    def permute_dims(*args, **named)
      Wire.call(:permute_dims, args.unshift(self), named)
    end

    # Swaps the last two axes.
    #
    # @overload matrix_transpose(out: nil)
    # @see NDWeave.matrix_transpose
    def matrix_transpose(*args, **named)
      Wire.call(:matrix_transpose, args.unshift(self), named)
    end

    # A read-only view that repeats the elements to fill `shape`.
    #
    # @overload broadcast_to(shape, out: nil)
    # @see NDWeave.broadcast_to
    def broadcast_to(*args, **named)
      Wire.call(:broadcast_to, args.unshift(self), named)
    end

    # Adds axes of one element, at the given positions in the result.
    #
    # @overload expand_dims(axis: 0, out: nil)
    # @see NDWeave.expand_dims
    def expand_dims(*args, **named)
      Wire.call(:expand_dims, args.unshift(self), named)
    end

    # Removes the given axes, which must have one element. Without `axis`, all such axes go.
    #
    # @overload squeeze(axis: nil, out: nil)
    # @see NDWeave.squeeze
    def squeeze(*args, **named)
      Wire.call(:squeeze, args.unshift(self), named)
    end

    # Reverses the order of the elements along the given axes, or along all.
    #
    # @overload flip(axis: nil, out: nil)
    # @see NDWeave.flip
    def flip(*args, **named)
      Wire.call(:flip, args.unshift(self), named)
    end

    # One array for each position along `axis`, without that axis.
    #
    # @overload unstack(axis: 0)
    # @see NDWeave.unstack
    def unstack(*args, **named)
      Wire.call(:unstack, args.unshift(self), named)
    end

    # The part of `x` that an index expression selects, as in NumPy.
    #
    # @overload getitem(index, out: nil)
    # @see NDWeave.getitem
    def getitem(*args, **named)
      Table.call(:getitem, args.unshift(self), named)
    end

    # Writes `value`, broadcast and cast, to the part of `x` that an index expression selects.
    #
    # @overload setitem(index, value)
    # @see NDWeave.setitem
    def setitem(*args, **named)
      Table.call(:setitem, args.unshift(self), named)
    end

    # The slices of `x` at `indices` along `axis`, as a copy. Negative indices count from the
    # end.
    #
    # @overload take(indices, axis: nil, out: nil)
    # @see NDWeave.take
    def take(*args, **named)
      Wire.call(:take, args.unshift(self), named)
    end

    # One element of `x` for each of `indices`, which gives its position along `axis`.
    #
    # @overload take_along_axis(indices, axis: -1, out: nil)
    # @see NDWeave.take_along_axis
    def take_along_axis(*args, **named)
      Wire.call(:take_along_axis, args.unshift(self), named)
    end

    # Writes `values`, broadcast and cast, to the elements that `take_along_axis` would read.
    #
    # @overload put_along_axis(indices, values, axis: -1)
    # @see NDWeave.put_along_axis
    def put_along_axis(*args, **named)
      Wire.call(:put_along_axis, args.unshift(self), named)
    end

    # The slices of `x` along `axis` for which the vector `condition` is true, as a copy.
    #
    # @overload compress(x, axis: nil, out: nil)
    # @see NDWeave.compress
    def compress(*args, **named)
      Wire.call(:compress, args.unshift(self), named)
    end

    # `x` as a dense array in row-major memory, cast to `dtype` if that is given.
    #
    # @overload ascontiguousarray(dtype: nil, out: nil)
    # @see NDWeave.ascontiguousarray
    def ascontiguousarray(*args, **named)
      Wire.call(:ascontiguousarray, args.unshift(self), named)
    end

    # For each axis, the `int64` coordinates of the elements that differ from zero, in
    # row-major order.
    #
    # @overload nonzero()
    # @see NDWeave.nonzero
    def nonzero(*args, **named)
      Wire.call(:nonzero, args.unshift(self), named)
    end

    # The rising `int64` positions in the flattened array of the elements that differ from
    # zero.
    #
    # @overload flatnonzero(out: nil)
    # @see NDWeave.flatnonzero
    def flatnonzero(*args, **named)
      Wire.call(:flatnonzero, args.unshift(self), named)
    end

    # A row of `int64` coordinates for each element that differs from zero, in row-major
    # order.
    #
    # @overload argwhere(out: nil)
    # @see NDWeave.argwhere
    def argwhere(*args, **named)
      Wire.call(:argwhere, args.unshift(self), named)
    end

    # For each axis of `shape`, the `int64` coordinates of the flat positions `indices`.
    #
    # @overload unravel_index(shape, order: :C)
    # @see NDWeave.unravel_index
    def unravel_index(*args, **named)
      Wire.call(:unravel_index, args.unshift(self), named)
    end

    # Combines `values` into `x[indices]` in place, as `numpy.add.at` does: an element that is
    # named several times takes each of its values. `op` is "add", "multiply", "min" or "max".
    #
    # @overload scatter(indices, values, axis: 0, op: :add)
    # @see NDWeave.scatter
    def scatter(*args, **named)
      Table.call(:scatter, args.unshift(self), named)
    end

    # Adds each of `values` to its element of `x[indices]`, in place. See `scatter`.
    #
    # @overload scatter_add(indices, values, axis: 0)
    # @see NDWeave.scatter_add
    def scatter_add(*args, **named)
      Table.call(:scatter_add, args.unshift(self), named)
    end

    # Lowers each element of `x[indices]` to the least of its `values`, in place. See
    # `scatter`.
    #
    # @overload scatter_min(indices, values, axis: 0)
    # @see NDWeave.scatter_min
    def scatter_min(*args, **named)
      Table.call(:scatter_min, args.unshift(self), named)
    end

    # Raises each element of `x[indices]` to the greatest of its `values`, in place. See
    # `scatter`.
    #
    # @overload scatter_max(indices, values, axis: 0)
    # @see NDWeave.scatter_max
    def scatter_max(*args, **named)
      Table.call(:scatter_max, args.unshift(self), named)
    end

    # Adds element by element. Integers wrap, and bools give their logical or.
    #
    # @overload add(x2, out: nil)
    # @see NDWeave.add
    def add(*args, **named)
      Wire.call(:add, args.unshift(self), named)
    end

    # Subtracts element by element. Integers wrap.
    #
    # @overload subtract(x2, out: nil)
    # @see NDWeave.subtract
    def subtract(*args, **named)
      Wire.call(:subtract, args.unshift(self), named)
    end

    # Multiplies element by element. An absent sparse entry stays zero, even against NaN or
    # infinity.
    #
    # @overload multiply(x2, out: nil)
    # @see NDWeave.multiply
    def multiply(*args, **named)
      Wire.call(:multiply, args.unshift(self), named)
    end

    # Divides element by element. Integers give `float64`.
    #
    # @overload divide(x2, out: nil)
    # @see NDWeave.divide
    def divide(*args, **named)
      Wire.call(:divide, args.unshift(self), named)
    end

    # Divides and rounds down. An integer divided by 0 gives 0.
    #
    # @overload floor_divide(x2, out: nil)
    # @see NDWeave.floor_divide
    def floor_divide(*args, **named)
      Wire.call(:floor_divide, args.unshift(self), named)
    end

    # What `floor_divide` leaves over, with the sign of `x2`. An integer divisor of 0 gives 0.
    #
    # @overload remainder(x2, out: nil)
    # @see NDWeave.remainder
    def remainder(*args, **named)
      Wire.call(:remainder, args.unshift(self), named)
    end

    # Raises `x1` to the power `x2`.
    #
    # @overload pow(x2, out: nil)
    # @see NDWeave.pow
    def pow(*args, **named)
      Wire.call(:pow, args.unshift(self), named)
    end

    # Changes the sign of each element.
    #
    # @overload negative(out: nil)
    # @see NDWeave.negative
    def negative(*args, **named)
      Wire.call(:negative, args.unshift(self), named)
    end

    # Each element as it is, in a new array.
    #
    # @overload positive(out: nil)
    # @see NDWeave.positive
    def positive(*args, **named)
      Wire.call(:positive, args.unshift(self), named)
    end

    # The magnitude of each element. Complex numbers give a real result.
    #
    # @overload abs(out: nil)
    # @see NDWeave.abs
    def abs(*args, **named)
      Wire.call(:abs, args.unshift(self), named)
    end

    # -1, 0 or 1 by the sign of each element, and `x / abs(x)` for a complex one.
    #
    # @overload sign(out: nil)
    # @see NDWeave.sign
    def sign(*args, **named)
      Wire.call(:sign, args.unshift(self), named)
    end

    # Each element times itself.
    #
    # @overload square(out: nil)
    # @see NDWeave.square
    def square(*args, **named)
      Wire.call(:square, args.unshift(self), named)
    end

    # One over each element. Integers stay integers, so all but 1 and -1 give 0.
    #
    # @overload reciprocal(out: nil)
    # @see NDWeave.reciprocal
    def reciprocal(*args, **named)
      Wire.call(:reciprocal, args.unshift(self), named)
    end

    # The square root, correctly rounded for real numbers.
    #
    # @overload sqrt(out: nil)
    # @see NDWeave.sqrt
    def sqrt(*args, **named)
      Wire.call(:sqrt, args.unshift(self), named)
    end

    # `e` to the power `x`.
    #
    # @overload exp(out: nil)
    # @see NDWeave.exp
    def exp(*args, **named)
      Wire.call(:exp, args.unshift(self), named)
    end

    # `exp(x) - 1`, accurate near 0.
    #
    # @overload expm1(out: nil)
    # @see NDWeave.expm1
    def expm1(*args, **named)
      Wire.call(:expm1, args.unshift(self), named)
    end

    # The natural logarithm.
    #
    # @overload log(out: nil)
    # @see NDWeave.log
    def log(*args, **named)
      Wire.call(:log, args.unshift(self), named)
    end

    # `log(1 + x)`, accurate near 0.
    #
    # @overload log1p(out: nil)
    # @see NDWeave.log1p
    def log1p(*args, **named)
      Wire.call(:log1p, args.unshift(self), named)
    end

    # The logarithm to base 2.
    #
    # @overload log2(out: nil)
    # @see NDWeave.log2
    def log2(*args, **named)
      Wire.call(:log2, args.unshift(self), named)
    end

    # The logarithm to base 10.
    #
    # @overload log10(out: nil)
    # @see NDWeave.log10
    def log10(*args, **named)
      Wire.call(:log10, args.unshift(self), named)
    end

    # `log(exp(x1) + exp(x2))`, without overflow.
    #
    # @overload logaddexp(x2, out: nil)
    # @see NDWeave.logaddexp
    def logaddexp(*args, **named)
      Wire.call(:logaddexp, args.unshift(self), named)
    end

    # The sine of an angle in radians.
    #
    # @overload sin(out: nil)
    # @see NDWeave.sin
    def sin(*args, **named)
      Wire.call(:sin, args.unshift(self), named)
    end

    # The cosine of an angle in radians.
    #
    # @overload cos(out: nil)
    # @see NDWeave.cos
    def cos(*args, **named)
      Wire.call(:cos, args.unshift(self), named)
    end

    # The tangent of an angle in radians.
    #
    # @overload tan(out: nil)
    # @see NDWeave.tan
    def tan(*args, **named)
      Wire.call(:tan, args.unshift(self), named)
    end

    # The inverse sine, in radians.
    #
    # @overload asin(out: nil)
    # @see NDWeave.asin
    def asin(*args, **named)
      Wire.call(:asin, args.unshift(self), named)
    end

    # The inverse cosine, in radians.
    #
    # @overload acos(out: nil)
    # @see NDWeave.acos
    def acos(*args, **named)
      Wire.call(:acos, args.unshift(self), named)
    end

    # The inverse tangent, in radians.
    #
    # @overload atan(out: nil)
    # @see NDWeave.atan
    def atan(*args, **named)
      Wire.call(:atan, args.unshift(self), named)
    end

    # The angle of the point `(x2, x1)`, in radians from -π to π.
    #
    # @overload atan2(x2, out: nil)
    # @see NDWeave.atan2
    def atan2(*args, **named)
      Wire.call(:atan2, args.unshift(self), named)
    end

    # `sqrt(x1² + x2²)`, without overflow.
    #
    # @overload hypot(x2, out: nil)
    # @see NDWeave.hypot
    def hypot(*args, **named)
      Wire.call(:hypot, args.unshift(self), named)
    end

    # The hyperbolic sine.
    #
    # @overload sinh(out: nil)
    # @see NDWeave.sinh
    def sinh(*args, **named)
      Wire.call(:sinh, args.unshift(self), named)
    end

    # The hyperbolic cosine.
    #
    # @overload cosh(out: nil)
    # @see NDWeave.cosh
    def cosh(*args, **named)
      Wire.call(:cosh, args.unshift(self), named)
    end

    # The hyperbolic tangent.
    #
    # @overload tanh(out: nil)
    # @see NDWeave.tanh
    def tanh(*args, **named)
      Wire.call(:tanh, args.unshift(self), named)
    end

    # The inverse hyperbolic sine.
    #
    # @overload asinh(out: nil)
    # @see NDWeave.asinh
    def asinh(*args, **named)
      Wire.call(:asinh, args.unshift(self), named)
    end

    # The inverse hyperbolic cosine.
    #
    # @overload acosh(out: nil)
    # @see NDWeave.acosh
    def acosh(*args, **named)
      Wire.call(:acosh, args.unshift(self), named)
    end

    # The inverse hyperbolic tangent.
    #
    # @overload atanh(out: nil)
    # @see NDWeave.atanh
    def atanh(*args, **named)
      Wire.call(:atanh, args.unshift(self), named)
    end

    # Rounds down to a whole number.
    #
    # @overload floor(out: nil)
    # @see NDWeave.floor
    def floor(*args, **named)
      Wire.call(:floor, args.unshift(self), named)
    end

    # Rounds up to a whole number.
    #
    # @overload ceil(out: nil)
    # @see NDWeave.ceil
    def ceil(*args, **named)
      Wire.call(:ceil, args.unshift(self), named)
    end

    # Rounds toward zero to a whole number.
    #
    # @overload trunc(out: nil)
    # @see NDWeave.trunc
    def trunc(*args, **named)
      Wire.call(:trunc, args.unshift(self), named)
    end

    # Rounds to the nearest whole number, and halves to the even one.
    #
    # @overload round(out: nil)
    # @see NDWeave.round
    def round(*args, **named)
      Wire.call(:round, args.unshift(self), named)
    end

    # The magnitude of `x1` with the sign of `x2`.
    #
    # @overload copysign(x2, out: nil)
    # @see NDWeave.copysign
    def copysign(*args, **named)
      Wire.call(:copysign, args.unshift(self), named)
    end

    # The float next to `x1` in the direction of `x2`.
    #
    # @overload nextafter(x2, out: nil)
    # @see NDWeave.nextafter
    def nextafter(*args, **named)
      Wire.call(:nextafter, args.unshift(self), named)
    end

    # Whether the sign bit is set, as it is in -0.0.
    #
    # @overload signbit(out: nil)
    # @see NDWeave.signbit
    def signbit(*args, **named)
      Wire.call(:signbit, args.unshift(self), named)
    end

    # Whether each element is NaN, in either part.
    #
    # @overload isnan(out: nil)
    # @see NDWeave.isnan
    def isnan(*args, **named)
      Wire.call(:isnan, args.unshift(self), named)
    end

    # Whether each element is infinite, in either part.
    #
    # @overload isinf(out: nil)
    # @see NDWeave.isinf
    def isinf(*args, **named)
      Wire.call(:isinf, args.unshift(self), named)
    end

    # Whether each element is neither infinite nor NaN.
    #
    # @overload isfinite(out: nil)
    # @see NDWeave.isfinite
    def isfinite(*args, **named)
      Wire.call(:isfinite, args.unshift(self), named)
    end

    # The real part, in a new array.
    #
    # @overload real(out: nil)
    # @see NDWeave.real
    def real(*args, **named)
      Wire.call(:real, args.unshift(self), named)
    end

    # The imaginary part, in a new array. It is 0 for real numbers.
    #
    # @overload imag(out: nil)
    # @see NDWeave.imag
    def imag(*args, **named)
      Wire.call(:imag, args.unshift(self), named)
    end

    # The complex conjugate.
    #
    # @overload conj(out: nil)
    # @see NDWeave.conj
    def conj(*args, **named)
      Wire.call(:conj, args.unshift(self), named)
    end

    # Whether `x1 == x2`.
    #
    # @overload equal(x2, out: nil)
    # @see NDWeave.equal
    def equal(*args, **named)
      Wire.call(:equal, args.unshift(self), named)
    end

    # Whether `x1 != x2`.
    #
    # @overload not_equal(x2, out: nil)
    # @see NDWeave.not_equal
    def not_equal(*args, **named)
      Wire.call(:not_equal, args.unshift(self), named)
    end

    # Whether `x1 < x2`. Complex numbers are ordered by real part, then imaginary.
    #
    # @overload less(x2, out: nil)
    # @see NDWeave.less
    def less(*args, **named)
      Wire.call(:less, args.unshift(self), named)
    end

    # Whether `x1 <= x2`.
    #
    # @overload less_equal(x2, out: nil)
    # @see NDWeave.less_equal
    def less_equal(*args, **named)
      Wire.call(:less_equal, args.unshift(self), named)
    end

    # Whether `x1 > x2`.
    #
    # @overload greater(x2, out: nil)
    # @see NDWeave.greater
    def greater(*args, **named)
      Wire.call(:greater, args.unshift(self), named)
    end

    # Whether `x1 >= x2`.
    #
    # @overload greater_equal(x2, out: nil)
    # @see NDWeave.greater_equal
    def greater_equal(*args, **named)
      Wire.call(:greater_equal, args.unshift(self), named)
    end

    # The lesser of each pair, or NaN if either is.
    #
    # @overload minimum(x2, out: nil)
    # @see NDWeave.minimum
    def minimum(*args, **named)
      Wire.call(:minimum, args.unshift(self), named)
    end

    # The greater of each pair, or NaN if either is.
    #
    # @overload maximum(x2, out: nil)
    # @see NDWeave.maximum
    def maximum(*args, **named)
      Wire.call(:maximum, args.unshift(self), named)
    end

    # Holds each element to the range from `min` to `max`, either of which may be left out.
    #
    # @overload clip(min: nil, max: nil, out: nil)
    # @see NDWeave.clip
    def clip(*args, **named)
      Wire.call(:clip, args.unshift(self), named)
    end

    # `x1` where `condition` is true, and `x2` elsewhere.
    #
    # @overload where(x1, x2, out: nil)
    # @see NDWeave.where
    def where(*args, **named)
      Wire.call(:where, args.unshift(self), named)
    end

    # Whether both elements differ from zero.
    #
    # @overload logical_and(x2, out: nil)
    # @see NDWeave.logical_and
    def logical_and(*args, **named)
      Wire.call(:logical_and, args.unshift(self), named)
    end

    # Whether either element differs from zero.
    #
    # @overload logical_or(x2, out: nil)
    # @see NDWeave.logical_or
    def logical_or(*args, **named)
      Wire.call(:logical_or, args.unshift(self), named)
    end

    # Whether exactly one of the elements differs from zero.
    #
    # @overload logical_xor(x2, out: nil)
    # @see NDWeave.logical_xor
    def logical_xor(*args, **named)
      Wire.call(:logical_xor, args.unshift(self), named)
    end

    # Whether each element is zero.
    #
    # @overload logical_not(out: nil)
    # @see NDWeave.logical_not
    def logical_not(*args, **named)
      Wire.call(:logical_not, args.unshift(self), named)
    end

    # The bits set in both, for integers and bool.
    #
    # @overload bitwise_and(x2, out: nil)
    # @see NDWeave.bitwise_and
    def bitwise_and(*args, **named)
      Wire.call(:bitwise_and, args.unshift(self), named)
    end

    # The bits set in either, for integers and bool.
    #
    # @overload bitwise_or(x2, out: nil)
    # @see NDWeave.bitwise_or
    def bitwise_or(*args, **named)
      Wire.call(:bitwise_or, args.unshift(self), named)
    end

    # The bits set in exactly one, for integers and bool.
    #
    # @overload bitwise_xor(x2, out: nil)
    # @see NDWeave.bitwise_xor
    def bitwise_xor(*args, **named)
      Wire.call(:bitwise_xor, args.unshift(self), named)
    end

    # Flips every bit, for integers and bool.
    #
    # @overload bitwise_invert(out: nil)
    # @see NDWeave.bitwise_invert
    def bitwise_invert(*args, **named)
      Wire.call(:bitwise_invert, args.unshift(self), named)
    end

    # Shifts left by `x2` bits. A count that is negative or too large shifts every bit out.
    #
    # @overload bitwise_left_shift(x2, out: nil)
    # @see NDWeave.bitwise_left_shift
    def bitwise_left_shift(*args, **named)
      Wire.call(:bitwise_left_shift, args.unshift(self), named)
    end

    # Shifts right by `x2` bits, keeping the sign. A negative count shifts every bit out.
    #
    # @overload bitwise_right_shift(x2, out: nil)
    # @see NDWeave.bitwise_right_shift
    def bitwise_right_shift(*args, **named)
      Wire.call(:bitwise_right_shift, args.unshift(self), named)
    end

    # Adds up the elements along `axis`, or all of them. Long sums stay accurate along any
    # axis.
    #
    # @overload sum(axis: nil, dtype: nil, keepdims: false, out: nil)
    # @see NDWeave.sum
    def sum(*args, **named)
      Wire.call(:sum, args.unshift(self), named)
    end

    # Multiplies the elements along `axis`, or all of them, in the dtype that `sum` would use.
    #
    # @overload prod(axis: nil, dtype: nil, keepdims: false, out: nil)
    # @see NDWeave.prod
    def prod(*args, **named)
      Wire.call(:prod, args.unshift(self), named)
    end

    # The arithmetic mean. Integers give `float64`, and no elements give NaN.
    #
    # @overload mean(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.mean
    def mean(*args, **named)
      Wire.call(:mean, args.unshift(self), named)
    end

    # The variance: the sum of squared deviations from the mean, over their count less
    # `correction`.
    #
    # @overload var(axis: nil, correction: 0.0, keepdims: false, out: nil)
    # @see NDWeave.var
    def var(*args, **named)
      Wire.call(:var, args.unshift(self), named)
    end

    # The standard deviation: the square root of `var`.
    #
    # @overload std(axis: nil, correction: 0.0, keepdims: false, out: nil)
    # @see NDWeave.std
    def std(*args, **named)
      Wire.call(:std, args.unshift(self), named)
    end

    # The least element, or NaN if there is one.
    #
    # @overload min(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.min
    def min(*args, **named)
      Wire.call(:min, args.unshift(self), named)
    end

    # The greatest element, or NaN if there is one.
    #
    # @overload max(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.max
    def max(*args, **named)
      Wire.call(:max, args.unshift(self), named)
    end

    # The position of the first NaN, or else of the first least element.
    #
    # @overload argmin(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.argmin
    def argmin(*args, **named)
      Wire.call(:argmin, args.unshift(self), named)
    end

    # The position of the first NaN, or else of the first greatest element.
    #
    # @overload argmax(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.argmax
    def argmax(*args, **named)
      Wire.call(:argmax, args.unshift(self), named)
    end

    # Whether every element differs from zero.
    #
    # @overload all(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.all
    def all(*args, **named)
      Wire.call(:all, args.unshift(self), named)
    end

    # Whether some element differs from zero.
    #
    # @overload any(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.any
    def any(*args, **named)
      Wire.call(:any, args.unshift(self), named)
    end

    # The matrix product, batched over leading axes. A vector acts as a row on the left and as
    # a column on the right.
    #
    # @overload matmul(x2, stype: nil, out: nil)
    # @see NDWeave.matmul
    def matmul(*args, **named)
      Wire.call(:matmul, args.unshift(self), named)
    end

    # A view with the axes `source` at the positions `destination`, and the others in their
    # order.
    #
    # @overload moveaxis(source, destination, out: nil)
    # @see NDWeave.moveaxis
    def moveaxis(*args, **named)
      Wire.call(:moveaxis, args.unshift(self), named)
    end

    # Shifts the elements along `axis` toward its end, and brings those that leave back at its
    # start.
    #
    # @overload roll(shift, axis: nil, out: nil)
    # @see NDWeave.roll
    def roll(*args, **named)
      Wire.call(:roll, args.unshift(self), named)
    end

    # Each matrix of `x` with zeros above diagonal `k`, which counts upward from the main one.
    #
    # @overload tril(k: 0, out: nil)
    # @see NDWeave.tril
    def tril(*args, **named)
      Wire.call(:tril, args.unshift(self), named)
    end

    # Each matrix of `x` with zeros below diagonal `k`, which counts upward from the main one.
    #
    # @overload triu(k: 0, out: nil)
    # @see NDWeave.triu
    def triu(*args, **named)
      Wire.call(:triu, args.unshift(self), named)
    end

    # The whole of `x` laid side by side, `repetitions[i]` times along axis `i`.
    #
    # @overload tile(repetitions, out: nil)
    # @see NDWeave.tile
    def tile(*args, **named)
      Wire.call(:tile, args.unshift(self), named)
    end

    # Each slice of `x` along `axis`, `repeats` times in a row. Without `axis`, `x` is
    # flattened first.
    #
    # @overload repeat(repeats, axis: nil, out: nil)
    # @see NDWeave.repeat
    def repeat(*args, **named)
      Wire.call(:repeat, args.unshift(self), named)
    end

    # A new array of `new_shape`, filled with the elements of `a` in row-major order, over and
    # over.
    #
    # @overload resize(new_shape, out: nil)
    # @see NDWeave.resize
    def resize(*args, **named)
      Wire.call(:resize, args.unshift(self), named)
    end

    # Each element less the one before it along `axis`, `n` times over. Bools give whether
    # they differ.
    #
    # @overload diff(n: 1, axis: -1, prepend: nil, append: nil, out: nil)
    # @see NDWeave.diff
    def diff(*args, **named)
      Wire.call(:diff, args.unshift(self), named)
    end

    # `p` with whole periods added along `axis`, so that no step is longer than half a period.
    #
    # @overload unwrap(discont: nil, axis: -1, period: 6.283185307179586, out: nil)
    # @see NDWeave.unwrap
    def unwrap(*args, **named)
      Wire.call(:unwrap, args.unshift(self), named)
    end

    # How many elements along `axis`, or in all, differ from zero, as `int64`. NaN does.
    #
    # @overload count_nonzero(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.count_nonzero
    def count_nonzero(*args, **named)
      Wire.call(:count_nonzero, args.unshift(self), named)
    end

    # Sums the products of `x1` and `x2` over paired axes. The other axes of `x1`, then of
    # `x2`, remain.
    #
    # @overload tensordot(x2, axes: 2, out: nil)
    # @see NDWeave.tensordot
    def tensordot(*args, **named)
      Wire.call(:tensordot, args.unshift(self), named)
    end

    # The dot products of the vectors along `axis`, with those of `x1` conjugated.
    #
    # @overload vecdot(x2, axis: -1, out: nil)
    # @see NDWeave.vecdot
    def vecdot(*args, **named)
      Wire.call(:vecdot, args.unshift(self), named)
    end

    # Sums products over the last axis of `x1` and the last but one of `x2`, or its only one.
    #
    # @overload dot(x2, out: nil)
    # @see NDWeave.dot
    def dot(*args, **named)
      Wire.call(:dot, args.unshift(self), named)
    end

    # Sums products over the last axis of both, without conjugation. The other axes of both
    # remain.
    #
    # @overload inner(x2, out: nil)
    # @see NDWeave.inner
    def inner(*args, **named)
      Wire.call(:inner, args.unshift(self), named)
    end

    # The dot product of two arrays as flat vectors, with `x1` conjugated.
    #
    # @overload vdot(x2, out: nil)
    # @see NDWeave.vdot
    def vdot(*args, **named)
      Wire.call(:vdot, args.unshift(self), named)
    end

    # The matrix of each element of `x1` times each element of `x2`. Both are flattened.
    #
    # @overload outer(x2, out: nil)
    # @see NDWeave.outer
    def outer(*args, **named)
      Wire.call(:outer, args.unshift(self), named)
    end

    # The Kronecker product: a block for each element of `x1`, which is `x2` times that
    # element.
    #
    # @overload kron(x2, out: nil)
    # @see NDWeave.kron
    def kron(*args, **named)
      Wire.call(:kron, args.unshift(self), named)
    end

    # The cross product of vectors of three elements. The other axes broadcast.
    #
    # @overload cross(b, axisa: -1, axisb: -1, axisc: -1, axis: nil, out: nil)
    # @see NDWeave.cross
    def cross(*args, **named)
      Wire.call(:cross, args.unshift(self), named)
    end

    # The elements `x[i, i + offset]` of the matrices over `axis1` and `axis2`, along a new
    # last axis.
    #
    # @overload diagonal(offset: 0, axis1: 0, axis2: 1, out: nil)
    # @see NDWeave.diagonal
    def diagonal(*args, **named)
      Wire.call(:diagonal, args.unshift(self), named)
    end

    # The sum of each diagonal that `diagonal` gives, in the dtype that `sum` would use.
    #
    # @overload trace(offset: 0, axis1: 0, axis2: 1, dtype: nil, out: nil)
    # @see NDWeave.trace
    def trace(*args, **named)
      Wire.call(:trace, args.unshift(self), named)
    end

    # For a vector, the square matrix that has it as diagonal `k`. For a matrix, its
    # `diagonal` `k`.
    #
    # @overload diag(k: 0, out: nil)
    # @see NDWeave.diag
    def diag(*args, **named)
      Wire.call(:diag, args.unshift(self), named)
    end

    # Writes `value`, a number or a vector, to the elements of `x` whose indices are all
    # equal.
    #
    # @overload fill_diagonal(value)
    # @see NDWeave.fill_diagonal
    def fill_diagonal(*args, **named)
      Wire.call(:fill_diagonal, args.unshift(self), named)
    end

    # A new array with borders around `x`, filled as `mode` says. It has the dtype of `x`.
    #
    # @overload pad(pad_width, mode: :constant, constant_values: nil, end_values: nil, stat_length: nil, reflect_type: :even, out: nil)
    # @see NDWeave.pad
    def pad(*args, **named)
      Wire.call(:pad, args.unshift(self), named)
    end

    # The elements in row-major order along one axis, as a view where strides can express
    # that.
    #
    # @overload ravel(out: nil)
    # @see NDWeave.ravel
    def ravel(*args, **named)
      Wire.call(:ravel, args.unshift(self), named)
    end

    # `x` itself, with its storage, or for rank 0 a view with one axis.
    #
    # @overload atleast_1d(out: nil)
    # @see NDWeave.atleast_1d
    def atleast_1d(*args, **named)
      Wire.call(:atleast_1d, args.unshift(self), named)
    end

    # `x` itself, with its storage, or for a rank below 2 a dense view of one row.
    #
    # @overload atleast_2d(out: nil)
    # @see NDWeave.atleast_2d
    def atleast_2d(*args, **named)
      Wire.call(:atleast_2d, args.unshift(self), named)
    end

    # `x` itself, with its storage, or for a rank below 3 a dense view: `atleast_2d`, and a
    # last axis.
    #
    # @overload atleast_3d(out: nil)
    # @see NDWeave.atleast_3d
    def atleast_3d(*args, **named)
      Wire.call(:atleast_3d, args.unshift(self), named)
    end

    # A view with two axes exchanged.
    #
    # @overload swapaxes(axis1, axis2, out: nil)
    # @see NDWeave.swapaxes
    def swapaxes(*args, **named)
      Wire.call(:swapaxes, args.unshift(self), named)
    end

    # A view with axis 0 reversed.
    #
    # @overload flipud(out: nil)
    # @see NDWeave.flipud
    def flipud(*args, **named)
      Wire.call(:flipud, args.unshift(self), named)
    end

    # A view with axis 1 reversed.
    #
    # @overload fliplr(out: nil)
    # @see NDWeave.fliplr
    def fliplr(*args, **named)
      Wire.call(:fliplr, args.unshift(self), named)
    end

    # A view after `k` quarter turns from the first of `axes` toward the second, which for a
    # printed matrix is counterclockwise.
    #
    # @overload rot90(k: 1, axes: [0, 1], out: nil)
    # @see NDWeave.rot90
    def rot90(*args, **named)
      Wire.call(:rot90, args.unshift(self), named)
    end

    # As `array_split`, but a count must divide the extent.
    #
    # @overload split(indices_or_sections, axis: 0)
    # @see NDWeave.split
    def split(*args, **named)
      Wire.call(:split, args.unshift(self), named)
    end

    # Views of the parts of `x` along `axis`: so many of them, or those between the listed
    # positions.
    #
    # @overload array_split(indices_or_sections, axis: 0)
    # @see NDWeave.array_split
    def array_split(*args, **named)
      Wire.call(:array_split, args.unshift(self), named)
    end

    # `split` along axis 1, or along the only axis of a vector.
    #
    # @overload hsplit(indices_or_sections)
    # @see NDWeave.hsplit
    def hsplit(*args, **named)
      Wire.call(:hsplit, args.unshift(self), named)
    end

    # `split` along axis 0 of an array with two axes or more.
    #
    # @overload vsplit(indices_or_sections)
    # @see NDWeave.vsplit
    def vsplit(*args, **named)
      Wire.call(:vsplit, args.unshift(self), named)
    end

    # `x` and then `values` along `axis`, as `concat` joins them. Without `axis` both are
    # flattened.
    #
    # @overload append(values, axis: nil, out: nil)
    # @see NDWeave.append
    def append(*args, **named)
      Wire.call(:append, args.unshift(self), named)
    end

    # A copy of `x` with `values`, cast to its dtype, before the positions `indices` of
    # `axis`.
    #
    # @overload insert(indices, values, axis: nil, out: nil)
    # @see NDWeave.insert
    def insert(*args, **named)
      Wire.call(:insert, args.unshift(self), named)
    end

    # A copy of `x` without the slices of `axis` that `index` selects: an integer, a slice, an
    # array of integers or a mask. Without `axis`, `x` is flattened first.
    #
    # @overload delete(index, axis: nil, out: nil)
    # @see NDWeave.delete
    def delete(*args, **named)
      Table.call(:delete, args.unshift(self), named)
    end

    # A view without the slices of zeros at the front (`"f"`) and the back (`"b"`) of `axis`,
    # or of every axis. It waits for a device.
    #
    # @overload trim_zeros(trim: :fb, axis: nil, out: nil)
    # @see NDWeave.trim_zeros
    def trim_zeros(*args, **named)
      Wire.call(:trim_zeros, args.unshift(self), named)
    end

    # Whether `abs(x1 - x2) <= atol + rtol * abs(x2)`. Integers are compared as `float64`.
    #
    # @overload isclose(x2, rtol: 1e-5, atol: 1e-8, equal_nan: false, out: nil)
    # @see NDWeave.isclose
    def isclose(*args, **named)
      Wire.call(:isclose, args.unshift(self), named)
    end

    # Whether `isclose` holds for every element, as a bool of rank 0, in one pass.
    #
    # @overload allclose(x2, rtol: 1e-5, atol: 1e-8, equal_nan: false, out: nil)
    # @see NDWeave.allclose
    def allclose(*args, **named)
      Wire.call(:allclose, args.unshift(self), named)
    end

    # Whether two arrays have one shape and equal elements, as a bool of rank 0.
    #
    # @overload array_equal(x2, equal_nan: false, out: nil)
    # @see NDWeave.array_equal
    def array_equal(*args, **named)
      Wire.call(:array_equal, args.unshift(self), named)
    end

    # Whether each element of a real array is positive infinity.
    #
    # @overload isposinf(out: nil)
    # @see NDWeave.isposinf
    def isposinf(*args, **named)
      Wire.call(:isposinf, args.unshift(self), named)
    end

    # Whether each element of a real array is negative infinity.
    #
    # @overload isneginf(out: nil)
    # @see NDWeave.isneginf
    def isneginf(*args, **named)
      Wire.call(:isneginf, args.unshift(self), named)
    end

    # A copy with `nan` in place of NaN, and `posinf` and `neginf` in place of the infinities.
    #
    # @overload nan_to_num(nan: 0.0, posinf: nil, neginf: nil, out: nil)
    # @see NDWeave.nan_to_num
    def nan_to_num(*args, **named)
      Wire.call(:nan_to_num, args.unshift(self), named)
    end

    # Angles in degrees as radians. Integers give the float that `sin` would.
    #
    # @overload deg2rad(out: nil)
    # @see NDWeave.deg2rad
    def deg2rad(*args, **named)
      Wire.call(:deg2rad, args.unshift(self), named)
    end

    # Angles in radians as degrees. Integers give the float that `sin` would.
    #
    # @overload rad2deg(out: nil)
    # @see NDWeave.rad2deg
    def rad2deg(*args, **named)
      Wire.call(:rad2deg, args.unshift(self), named)
    end

    # The angle of each number from the positive real axis, from -π to π, or with `deg` in
    # degrees.
    #
    # @overload angle(deg: false, out: nil)
    # @see NDWeave.angle
    def angle(*args, **named)
      Wire.call(:angle, args.unshift(self), named)
    end

    # 2 to the power of each element, within the bound of `pow`. Integers give the float that
    # `exp` would.
    #
    # @overload exp2(out: nil)
    # @see NDWeave.exp2
    def exp2(*args, **named)
      Wire.call(:exp2, args.unshift(self), named)
    end

    # The real cube root of each element, within 2 ULP. Integers give the float that `sqrt`
    # would.
    #
    # @overload cbrt(out: nil)
    # @see NDWeave.cbrt
    def cbrt(*args, **named)
      Wire.call(:cbrt, args.unshift(self), named)
    end

    # `sin(πx) / (πx)` for each element, and 1 at 0. Integers give `float64`.
    #
    # @overload sinc(out: nil)
    # @see NDWeave.sinc
    def sinc(*args, **named)
      Wire.call(:sinc, args.unshift(self), named)
    end

    # Rounds to `decimals` places, with ties to even. A negative count rounds to tens,
    # hundreds and so on.
    #
    # @overload around(decimals: 0, out: nil)
    # @see NDWeave.around
    def around(*args, **named)
      Wire.call(:around, args.unshift(self), named)
    end

    # What is left of `x1` after a division by `x2` that rounds toward zero, with the sign of
    # `x1`.
    #
    # @overload fmod(x2, out: nil)
    # @see NDWeave.fmod
    def fmod(*args, **named)
      Wire.call(:fmod, args.unshift(self), named)
    end

    # The lesser of each pair. NaN is passed over, unless both are NaN.
    #
    # @overload fmin(x2, out: nil)
    # @see NDWeave.fmin
    def fmin(*args, **named)
      Wire.call(:fmin, args.unshift(self), named)
    end

    # The greater of each pair. NaN is passed over, unless both are NaN.
    #
    # @overload fmax(x2, out: nil)
    # @see NDWeave.fmax
    def fmax(*args, **named)
      Wire.call(:fmax, args.unshift(self), named)
    end

    # The nearest whole number, with ties to even. Integers give the float that `sin` would.
    #
    # @overload rint(out: nil)
    # @see NDWeave.rint
    def rint(*args, **named)
      Wire.call(:rint, args.unshift(self), named)
    end

    # The step function: 0 where `x1` is negative, `x2` where it is zero and 1 where it is
    # positive.
    #
    # @overload heaviside(x2, out: nil)
    # @see NDWeave.heaviside
    def heaviside(*args, **named)
      Wire.call(:heaviside, args.unshift(self), named)
    end

    # The greatest element less the least, along `axis` or in all. Integers keep their dtype,
    # and wrap.
    #
    # @overload ptp(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.ptp
    def ptp(*args, **named)
      Wire.call(:ptp, args.unshift(self), named)
    end

    # The slope of `x` at each sample, as one array for each of `axis`, or for every axis.
    #
    # @overload gradient(*spacing, axis: nil, edge_order: 1)
    # @see NDWeave.gradient
    def gradient(*args, **named)
      Wire.call(:gradient, Table.gather(args.unshift(self), 1), named)
    end

    # The area under the straight lines between the samples `y` along `axis`.
    #
    # @overload trapezoid(x: nil, dx: 1.0, axis: -1, out: nil)
    # @see NDWeave.trapezoid
    def trapezoid(*args, **named)
      Wire.call(:trapezoid, args.unshift(self), named)
    end

    # The polynomial with the coefficients `p`, from the highest power down, at each element
    # of `x`.
    #
    # @overload polyval(x, out: nil)
    # @see NDWeave.polyval
    def polyval(*args, **named)
      Wire.call(:polyval, args.unshift(self), named)
    end

    # The matrix whose columns are the first `N` powers of a vector, from the highest down to
    # 0, or with `increasing` from 0 up. By default it is square. The dtype is that of `x`
    # promoted with `int64`.
    #
    # @overload vander(N: nil, increasing: false, out: nil)
    # @see NDWeave.vander
    def vander(*args, **named)
      Wire.call(:vander, args.unshift(self), named)
    end

    # The convolution of two vectors: for each `k`, the sum over `i` of `a[i] * v[k - i]`.
    #
    # @overload convolve(v, mode: :full, out: nil)
    # @see NDWeave.convolve
    def convolve(*args, **named)
      Wire.call(:convolve, args.unshift(self), named)
    end

    # The cross-correlation of two vectors: for each `k`, the sum over `i` of `a[i + k] *
    # conj(v[i])`.
    #
    # @overload correlate(v, mode: :valid, out: nil)
    # @see NDWeave.correlate
    def correlate(*args, **named)
      Wire.call(:correlate, args.unshift(self), named)
    end

    # The greatest common divisor of the sizes of each pair of integers. It waits for a
    # device.
    #
    # @overload gcd(x2, out: nil)
    # @see NDWeave.gcd
    def gcd(*args, **named)
      Wire.call(:gcd, args.unshift(self), named)
    end

    # The least common multiple of the sizes of each pair of integers, which wraps. It waits
    # for a device.
    #
    # @overload lcm(x2, out: nil)
    # @see NDWeave.lcm
    def lcm(*args, **named)
      Wire.call(:lcm, args.unshift(self), named)
    end

    # The mean along `axis`, or of all elements, in which each counts by its weight.
    #
    # @overload average(axis: nil, weights: nil, keepdims: false, out: nil)
    # @see NDWeave.average
    def average(*args, **named)
      Wire.call(:average, args.unshift(self), named)
    end

    # The covariance of each pair of variables, which are the rows of `m` and then those of
    # `y`.
    #
    # @overload cov(y: nil, rowvar: true, bias: false, ddof: nil, fweights: nil, aweights: nil, dtype: nil, out: nil)
    # @see NDWeave.cov
    def cov(*args, **named)
      Wire.call(:cov, args.unshift(self), named)
    end

    # Pearson's correlation coefficient of each pair of variables, which are as in `cov`.
    #
    # @overload corrcoef(y: nil, rowvar: true, dtype: nil, out: nil)
    # @see NDWeave.corrcoef
    def corrcoef(*args, **named)
      Wire.call(:corrcoef, args.unshift(self), named)
    end

    # A copy of `x` that is sorted along `axis`, or flattened and sorted if that is `None`.
    #
    # @overload sort(axis: -1, descending: false, stable: true, out: nil)
    # @see NDWeave.sort
    def sort(*args, **named)
      Wire.call(:sort, args.unshift(self), named)
    end

    # The `int64` positions along `axis` that put `x` in the order of `sort`.
    #
    # @overload argsort(axis: -1, descending: false, stable: true, out: nil)
    # @see NDWeave.argsort
    def argsort(*args, **named)
      Wire.call(:argsort, args.unshift(self), named)
    end

    # Sorts `keys` along `axis` as `sort` does, and moves `values` of any dtype with them.
    #
    # @overload sort_by_key(values, axis: -1, descending: false, out: nil)
    # @see NDWeave.sort_by_key
    def sort_by_key(*args, **named)
      Results::SortByKey.new(*Wire.call(:sort_by_key, args.unshift(self), named))
    end

    # The `k` greatest elements along `axis` in falling order, and their `int64` positions.
    #
    # @overload top_k(k, axis: -1, largest: true, out: nil)
    # @see NDWeave.top_k
    def top_k(*args, **named)
      Results::TopK.new(*Wire.call(:top_k, args.unshift(self), named))
    end

    # A copy of `x` in which the elements at positions `kth` along `axis` are those of `sort`.
    #
    # @overload partition(kth, axis: -1, out: nil)
    # @see NDWeave.partition
    def partition(*args, **named)
      Wire.call(:partition, args.unshift(self), named)
    end

    # The `int64` positions along `axis` that partition `x` at `kth`, as `partition`
    # describes.
    #
    # @overload argpartition(kth, axis: -1, out: nil)
    # @see NDWeave.argpartition
    def argpartition(*args, **named)
      Wire.call(:argpartition, args.unshift(self), named)
    end

    # For each element of `x2`, the `int64` position where it would keep the vector `x1`
    # sorted.
    #
    # @overload searchsorted(x2, side: :left, sorter: nil, out: nil)
    # @see NDWeave.searchsorted
    def searchsorted(*args, **named)
      Wire.call(:searchsorted, args.unshift(self), named)
    end

    # For each element of `x`, the `int64` number of the interval between `bins` that holds
    # it.
    #
    # @overload digitize(bins, right: false, out: nil)
    # @see NDWeave.digitize
    def digitize(*args, **named)
      Wire.call(:digitize, args.unshift(self), named)
    end

    # The distinct elements of `x`, as a vector in the rising order of `sort`.
    #
    # @overload unique_values(out: nil)
    # @see NDWeave.unique_values
    def unique_values(*args, **named)
      Wire.call(:unique_values, args.unshift(self), named)
    end

    # What `unique_values` gives, and how often each occurs, as `int64`.
    #
    # @overload unique_counts(out: nil)
    # @see NDWeave.unique_counts
    def unique_counts(*args, **named)
      Results::UniqueCounts.new(*Wire.call(:unique_counts, args.unshift(self), named))
    end

    # What `unique_values` gives, and in the shape of `x` each element's `int64` position
    # there.
    #
    # @overload unique_inverse(out: nil)
    # @see NDWeave.unique_inverse
    def unique_inverse(*args, **named)
      Results::UniqueInverse.new(*Wire.call(:unique_inverse, args.unshift(self), named))
    end

    # What `unique_inverse` and `unique_counts` give, and each value's first position in
    # flattened `x`.
    #
    # @overload unique_all(out: nil)
    # @see NDWeave.unique_all
    def unique_all(*args, **named)
      Results::UniqueAll.new(*Wire.call(:unique_all, args.unshift(self), named))
    end

    # The distinct elements of `x` in rising order, or with `axis` its distinct slices along
    # that.
    #
    # @overload unique(return_index: false, return_inverse: false, return_counts: false, axis: nil, equal_nan: true)
    # @see NDWeave.unique
    def unique(*args, **named)
      Wire.call(:unique, args.unshift(self), named)
    end

    # Whether each element of `x1` equals some element of `x2`, or with `invert` none.
    #
    # @overload isin(x2, assume_unique: false, invert: false, out: nil)
    # @see NDWeave.isin
    def isin(*args, **named)
      Wire.call(:isin, args.unshift(self), named)
    end

    # The distinct elements that are in either array, in rising order and their promoted
    # dtype.
    #
    # @overload union1d(ar2, out: nil)
    # @see NDWeave.union1d
    def union1d(*args, **named)
      Wire.call(:union1d, args.unshift(self), named)
    end

    # The distinct elements that are in both arrays, in rising order and their promoted dtype.
    #
    # @overload intersect1d(ar2, assume_unique: false, return_indices: false)
    # @see NDWeave.intersect1d
    def intersect1d(*args, **named)
      Wire.call(:intersect1d, args.unshift(self), named)
    end

    # The distinct elements of `ar1` that are not in `ar2`, in rising order and the dtype of
    # `ar1`.
    #
    # @overload setdiff1d(ar2, assume_unique: false, out: nil)
    # @see NDWeave.setdiff1d
    def setdiff1d(*args, **named)
      Wire.call(:setdiff1d, args.unshift(self), named)
    end

    # The distinct elements that are in just one array, in rising order and their promoted
    # dtype.
    #
    # @overload setxor1d(ar2, assume_unique: false, out: nil)
    # @see NDWeave.setxor1d
    def setxor1d(*args, **named)
      Wire.call(:setxor1d, args.unshift(self), named)
    end

    # The middle element along `axis` in the order of `sort`, or the mean of the middle two.
    #
    # @overload median(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.median
    def median(*args, **named)
      Wire.call(:median, args.unshift(self), named)
    end

    # The value at rank `q * (n - 1)` among the `n` real elements along `axis`, for `q` from 0
    # to 1.
    #
    # @overload quantile(q, axis: nil, keepdims: false, method: :linear, out: nil)
    # @see NDWeave.quantile
    def quantile(*args, **named)
      Wire.call(:quantile, args.unshift(self), named)
    end

    # Like `quantile`, for `q` from 0 to 100.
    #
    # @overload percentile(q, axis: nil, keepdims: false, method: :linear, out: nil)
    # @see NDWeave.percentile
    def percentile(*args, **named)
      Wire.call(:percentile, args.unshift(self), named)
    end

    # Like `median`, over the elements that are not NaN.
    #
    # @overload nanmedian(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.nanmedian
    def nanmedian(*args, **named)
      Wire.call(:nanmedian, args.unshift(self), named)
    end

    # Like `quantile`, over the elements that are not NaN.
    #
    # @overload nanquantile(q, axis: nil, keepdims: false, method: :linear, out: nil)
    # @see NDWeave.nanquantile
    def nanquantile(*args, **named)
      Wire.call(:nanquantile, args.unshift(self), named)
    end

    # Like `percentile`, over the elements that are not NaN.
    #
    # @overload nanpercentile(q, axis: nil, keepdims: false, method: :linear, out: nil)
    # @see NDWeave.nanpercentile
    def nanpercentile(*args, **named)
      Wire.call(:nanpercentile, args.unshift(self), named)
    end

    # The values at `x` of the straight lines that join the points `(xp, fp)`.
    #
    # @overload interp(xp, fp, left: nil, right: nil, period: nil, out: nil)
    # @see NDWeave.interp
    def interp(*args, **named)
      Wire.call(:interp, args.unshift(self), named)
    end

    # The running sums along `axis`, which only a vector may leave out.
    #
    # @overload cumulative_sum(axis: nil, dtype: nil, include_initial: false, out: nil)
    # @see NDWeave.cumulative_sum
    def cumulative_sum(*args, **named)
      Wire.call(:cumulative_sum, args.unshift(self), named)
    end

    # The running products along `axis`, in the dtype that `cumulative_sum` would use.
    #
    # @overload cumulative_prod(axis: nil, dtype: nil, include_initial: false, out: nil)
    # @see NDWeave.cumulative_prod
    def cumulative_prod(*args, **named)
      Wire.call(:cumulative_prod, args.unshift(self), named)
    end

    # As `cumulative_sum`, but without `axis` it runs over the flattened array.
    #
    # @overload cumsum(axis: nil, dtype: nil, out: nil)
    # @see NDWeave.cumsum
    def cumsum(*args, **named)
      Wire.call(:cumsum, args.unshift(self), named)
    end

    # As `cumulative_prod`, but without `axis` it runs over the flattened array.
    #
    # @overload cumprod(axis: nil, dtype: nil, out: nil)
    # @see NDWeave.cumprod
    def cumprod(*args, **named)
      Wire.call(:cumprod, args.unshift(self), named)
    end

    # As `cumsum`, with 0 in the place of each NaN.
    #
    # @overload nancumsum(axis: nil, dtype: nil, out: nil)
    # @see NDWeave.nancumsum
    def nancumsum(*args, **named)
      Wire.call(:nancumsum, args.unshift(self), named)
    end

    # As `cumprod`, with 1 in the place of each NaN.
    #
    # @overload nancumprod(axis: nil, dtype: nil, out: nil)
    # @see NDWeave.nancumprod
    def nancumprod(*args, **named)
      Wire.call(:nancumprod, args.unshift(self), named)
    end

    # The running results of `op` along `axis`: `add`, `multiply`, `min` or `max`.
    #
    # @overload scan(op: :add, axis: 0, inclusive: true, reverse: false, dtype: nil, out: nil)
    # @see NDWeave.scan
    def scan(*args, **named)
      Wire.call(:scan, args.unshift(self), named)
    end

    # As `scan`, but it starts afresh with each run of equal consecutive keys.
    #
    # @overload scan_by_key(x, op: :add, axis: 0, inclusive: true, reverse: false, dtype: nil, out: nil)
    # @see NDWeave.scan_by_key
    def scan_by_key(*args, **named)
      Wire.call(:scan_by_key, args.unshift(self), named)
    end

    # One result for each run of equal consecutive keys along `axis`, with that run's key.
    #
    # @overload reduce_by_key(x, op: :add, axis: 0, dtype: nil, out: nil)
    # @see NDWeave.reduce_by_key
    def reduce_by_key(*args, **named)
      Results::ReduceByKey.new(*Wire.call(:reduce_by_key, args.unshift(self), named))
    end

    # One result for each of the consecutive segments along `axis`.
    #
    # @overload segment_reduce(op: :add, lengths: nil, offsets: nil, axis: 0, dtype: nil, fill_value: nil, out: nil)
    # @see NDWeave.segment_reduce
    def segment_reduce(*args, **named)
      Wire.call(:segment_reduce, args.unshift(self), named)
    end

    # One result for each lane along `axis`, from only its first `lengths` elements.
    #
    # @overload ragged_reduce(lengths, op: :add, axis: -1, dtype: nil, fill_value: nil, keepdims: false, out: nil)
    # @see NDWeave.ragged_reduce
    def ragged_reduce(*args, **named)
      Wire.call(:ragged_reduce, args.unshift(self), named)
    end

    # As `sum`, with 0 in the place of each NaN.
    #
    # @overload nansum(axis: nil, dtype: nil, keepdims: false, out: nil)
    # @see NDWeave.nansum
    def nansum(*args, **named)
      Wire.call(:nansum, args.unshift(self), named)
    end

    # As `prod`, with 1 in the place of each NaN.
    #
    # @overload nanprod(axis: nil, dtype: nil, keepdims: false, out: nil)
    # @see NDWeave.nanprod
    def nanprod(*args, **named)
      Wire.call(:nanprod, args.unshift(self), named)
    end

    # The mean of the elements that are not NaN, or NaN where there are none.
    #
    # @overload nanmean(axis: nil, dtype: nil, keepdims: false, out: nil)
    # @see NDWeave.nanmean
    def nanmean(*args, **named)
      Wire.call(:nanmean, args.unshift(self), named)
    end

    # The variance of the elements that are not NaN, or NaN where they number `ddof` or fewer.
    #
    # @overload nanvar(axis: nil, dtype: nil, ddof: 0.0, keepdims: false, correction: nil, out: nil)
    # @see NDWeave.nanvar
    def nanvar(*args, **named)
      Wire.call(:nanvar, args.unshift(self), named)
    end

    # The square root of `nanvar`.
    #
    # @overload nanstd(axis: nil, dtype: nil, ddof: 0.0, keepdims: false, correction: nil, out: nil)
    # @see NDWeave.nanstd
    def nanstd(*args, **named)
      Wire.call(:nanstd, args.unshift(self), named)
    end

    # The least element that is not NaN, or NaN where there is none.
    #
    # @overload nanmin(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.nanmin
    def nanmin(*args, **named)
      Wire.call(:nanmin, args.unshift(self), named)
    end

    # The greatest element that is not NaN, or NaN where there is none.
    #
    # @overload nanmax(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.nanmax
    def nanmax(*args, **named)
      Wire.call(:nanmax, args.unshift(self), named)
    end

    # The position of the first least element that is not NaN. A slice of only NaN is an
    # error.
    #
    # @overload nanargmin(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.nanargmin
    def nanargmin(*args, **named)
      Wire.call(:nanargmin, args.unshift(self), named)
    end

    # The position of the first greatest element that is not NaN. A slice of only NaN is an
    # error.
    #
    # @overload nanargmax(axis: nil, keepdims: false, out: nil)
    # @see NDWeave.nanargmax
    def nanargmax(*args, **named)
      Wire.call(:nanargmax, args.unshift(self), named)
    end

    # How often each number from 0 to the greatest occurs in a vector of integers, as `int64`.
    #
    # @overload bincount(weights: nil, minlength: 0, out: nil)
    # @see NDWeave.bincount
    def bincount(*args, **named)
      Wire.call(:bincount, args.unshift(self), named)
    end

    # How many of the real elements of `a` fall in each bin, as `int64`, and the bins' edges.
    #
    # @overload histogram(bins: 10, range: nil, density: false, weights: nil, out: nil)
    # @see NDWeave.histogram
    def histogram(*args, **named)
      Results::Histogram.new(*Wire.call(:histogram, args.unshift(self), named))
    end

    # The edges of the equal bins that `histogram` would use, which it also takes as its
    # `bins`.
    #
    # @overload histogram_bin_edges(bins: 10, range: nil, weights: nil, out: nil)
    # @see NDWeave.histogram_bin_edges
    def histogram_bin_edges(*args, **named)
      Wire.call(:histogram_bin_edges, args.unshift(self), named)
    end

    # How many of the points with the coordinates `x` and `y` fall in each bin of a grid, as
    # `float64`, and the edges along each axis.
    #
    # @overload histogram2d(y, bins: 10, range: nil, density: false, weights: nil, out: nil)
    # @see NDWeave.histogram2d
    def histogram2d(*args, **named)
      Results::Histogram2d.new(*Wire.call(:histogram2d, args.unshift(self), named))
    end

    # The coefficients, from the highest power down, of the polynomial of degree `deg` that
    # comes nearest to `y` at `x`. Each column of a matrix `y` gets a column of them.
    #
    # @overload polyfit(y, deg, rcond: nil, full: false, w: nil, cov: false)
    # @see NDWeave.polyfit
    def polyfit(*args, **named)
      Wire.call(:polyfit, args.unshift(self), named)
    end
  end
  private_constant :ArrayOperators
end
