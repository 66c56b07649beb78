# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

# The top-level operators.
module NDWeave
  autoload :FFT, File.expand_path("fft", __dir__)
  autoload :Image, File.expand_path("image", __dir__)
  autoload :IO, File.expand_path("io", __dir__)
  autoload :Linalg, File.expand_path("linalg", __dir__)
  autoload :Optim, File.expand_path("optim", __dir__)
  autoload :Plot, File.expand_path("plot", __dir__)
  autoload :Random, File.expand_path("random", __dir__)
  autoload :Signal, File.expand_path("signal", __dir__)
  autoload :Sparse, File.expand_path("sparse", __dir__)
  autoload :Special, File.expand_path("special", __dir__)
  autoload :Stats, File.expand_path("stats", __dir__)
  autoload :Vision, File.expand_path("vision", __dir__)

  # An array of zeros, `float64` by default.
  #
  # Storage: dense.
  #
  # @overload zeros(shape, dtype: nil, device: nil, out: nil)
  def self.zeros(*args, **named)
    Wire.call(:zeros, args, named)
  end

  # An array of ones, `float64` by default.
  #
  # Storage: dense.
  #
  # @overload ones(shape, dtype: nil, device: nil, out: nil)
  def self.ones(*args, **named)
    Wire.call(:ones, args, named)
  end

  # An array to be written later, `float64` by default. Do not rely on its elements.
  #
  # Storage: dense.
  #
  # @overload empty(shape, dtype: nil, device: nil, out: nil)
  def self.empty(*args, **named)
    Wire.call(:empty, args, named)
  end

  # An array with `fill_value` everywhere. Without `dtype` the value's kind decides it.
  #
  # Storage: dense.
  #
  # @overload full(shape, fill_value, dtype: nil, device: nil, out: nil)
  def self.full(*args, **named)
    Wire.call(:full, args, named)
  end

  # Zeros with the shape and storage type of `x`. The dtype and device default to its.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload zeros_like(x, dtype: nil, device: nil, out: nil)
  def self.zeros_like(*args, **named)
    Wire.call(:zeros_like, args, named)
  end

  # Ones with the shape of `x`. The dtype and device default to its.
  #
  # Storage: dense.
  #
  # @overload ones_like(x, dtype: nil, device: nil, out: nil)
  def self.ones_like(*args, **named)
    Wire.call(:ones_like, args, named)
  end

  # An array to be written later, like `x` in shape and storage type.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload empty_like(x, dtype: nil, device: nil, out: nil)
  def self.empty_like(*args, **named)
    Wire.call(:empty_like, args, named)
  end

  # An array with the shape of `x` and `fill_value` everywhere. The dtype and device default
  # to its.
  #
  # Storage: dense.
  #
  # @overload full_like(x, fill_value, dtype: nil, device: nil, out: nil)
  def self.full_like(*args, **named)
    Wire.call(:full_like, args, named)
  end

  # The numbers from `start` up to but without `stop`, `step` apart. One number alone is the
  # `stop`.
  #
  # The dtype defaults to `int64` if all three are integers, and to `float64` otherwise.
  #
  # Storage: dense.
  #
  # @overload arange(start, stop: nil, step: 1, dtype: nil, device: nil, out: nil)
  def self.arange(*args, **named)
    Wire.call(:arange, args, named)
  end

  # `num` evenly spaced numbers from `start` to `stop`, which is left out unless `endpoint`.
  #
  # Storage: dense.
  #
  # @overload linspace(start, stop, num: 50, dtype: nil, device: nil, endpoint: true, out: nil)
  def self.linspace(*args, **named)
    Wire.call(:linspace, args, named)
  end

  # A matrix with ones on diagonal `k`, which counts upward from the main one, and zeros
  # elsewhere.
  #
  # Storage: dense.
  #
  # @overload eye(n_rows, n_cols: nil, k: 0, dtype: nil, device: nil, out: nil)
  def self.eye(*args, **named)
    Wire.call(:eye, args, named)
  end

  # A writable array with the same values and no link to `x`. Memory is copied on the first
  # write.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload copy(x, out: nil)
  def self.copy(*args, **named)
    Wire.call(:copy, args, named)
  end

  # Another handle on the same array. It is read-only if `x` is, or if asked.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload alias(x, read_only: false, out: nil)
  def self.alias(*args, **named)
    Wire.call(:alias, args, named)
  end

  # Casts to `dtype`. Without `copy`, an array that has that dtype and device is given back
  # as it is.
  #
  # Integers wrap. Floats saturate into integers, with NaN giving 0. A complex number keeps
  # its real part in a real dtype.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload astype(x, dtype, copy: true, device: nil, out: nil)
  def self.astype(*args, **named)
    Wire.call(:astype, args, named)
  end

  # The array on `device`: `x` itself if it is there already, and otherwise a copy.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload to_device(x, device, out: nil)
  def self.to_device(*args, **named)
    Wire.call(:to_device, args, named)
  end

  # Moves `x` to `device` in place, with all the array that it is a view of. Its aliases and
  # views follow, and its copies stay.
  #
  # No value changes, so `x` may be read-only. Memory shared with another library cannot
  # move.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload move_to(x, device)
  def self.move_to(*args, **named)
    Wire.call(:move_to, args, named)
  end

  # The same values in the storage type `stype`, as a new array.
  #
  # From dense, and from row_sparse to a matrix format, zeros are dropped. No size limit
  # applies.
  #
  # Storage: as described.
  #
  # @overload tostype(x, stype, out: nil)
  def self.tostype(*args, **named)
    Wire.call(:tostype, args, named)
  end

  # Overwrites `x` with `source`, which is broadcast, cast and converted to the form of `x`,
  # and may be on another device.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload copy_from(x, source)
  def self.copy_from(*args, **named)
    Wire.call(:copy_from, args, named)
  end

  # Sets every element of `x` to `value`. A sparse array filled with 0 stores nothing.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload fill(x, value)
  def self.fill(*args, **named)
    Wire.call(:fill, args, named)
  end

  # The elements in row-major order in a new shape, where one extent may be -1 to be worked
  # out.
  #
  # The result is a view where strides can express it and a copy otherwise. `copy` forces
  # one or the other. A sparse array gives a copy, in its own format if that holds the
  # result, and else coo.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload reshape(x, shape, copy: nil, out: nil)
  def self.reshape(*args, **named)
    Wire.call(:reshape, args, named)
  end

  # Reorders the axes: axis `i` of the result is `axes[i]` of `x`. Without `axes` they are
  # reversed.
  #
  # The transpose of a csr matrix is csc, and the reverse, and both share their entries.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload permute_dims(x, axes: nil, out: nil)
  def self.permute_dims(*args, **named)
    Wire.call(:permute_dims, args, named)
  end

  # Swaps the last two axes.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload matrix_transpose(x, out: nil)
  def self.matrix_transpose(*args, **named)
    Wire.call(:matrix_transpose, args, named)
  end

  # A read-only view that repeats the elements to fill `shape`.
  #
  # Storage: dense.
  #
  # @overload broadcast_to(x, shape, out: nil)
  def self.broadcast_to(*args, **named)
    Wire.call(:broadcast_to, args, named)
  end

  # Adds axes of one element, at the given positions in the result.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload expand_dims(x, axis: 0, out: nil)
  def self.expand_dims(*args, **named)
    Wire.call(:expand_dims, args, named)
  end

  # Removes the given axes, which must have one element. Without `axis`, all such axes go.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload squeeze(x, axis: nil, out: nil)
  def self.squeeze(*args, **named)
    Wire.call(:squeeze, args, named)
  end

  # Reverses the order of the elements along the given axes, or along all.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload flip(x, axis: nil, out: nil)
  def self.flip(*args, **named)
    Wire.call(:flip, args, named)
  end

  # Joins arrays along an axis that they have. With `axis` given as `None` they are
  # flattened first.
  #
  # When all are sparse, the result has the first one's storage type.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload concat(arrays, axis: 0, out: nil)
  def self.concat(*args, **named)
    Wire.call(:concat, args, named)
  end

  # Joins arrays of one shape along a new axis. When all are sparse, the result is too.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload stack(arrays, axis: 0, out: nil)
  def self.stack(*args, **named)
    Wire.call(:stack, args, named)
  end

  # One array for each position along `axis`, without that axis.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload unstack(x, axis: 0)
  def self.unstack(*args, **named)
    Wire.call(:unstack, args, named)
  end

  # The part of `x` that an index expression selects, as in NumPy.
  #
  # On a dense array, integers, slices and new axes give a view, but a single element is
  # copied. Integer arrays and masks give a copy. They broadcast together, a mask as the
  # positions of its true elements, and their axes stand where they do in the expression, or
  # first if a slice parts them.
  #
  # A part of a sparse array is a sparse value of its own, and consecutive csr rows or csc
  # columns share their entries until either is written.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload getitem(x, index, out: nil)
  def self.getitem(*args, **named)
    Table.call(:getitem, args, named)
  end

  # Writes `value`, broadcast and cast, to the part of `x` that an index expression selects.
  #
  # Where index arrays name an element more than once, the last value wins. The value and
  # the indices are read as they were before the write, and an error changes nothing.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload setitem(x, index, value)
  def self.setitem(*args, **named)
    Table.call(:setitem, args, named)
  end

  # The slices of `x` at `indices` along `axis`, as a copy. Negative indices count from the
  # end.
  #
  # Without `axis`, the indices are positions in the flattened array.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload take(x, indices, axis: nil, out: nil)
  def self.take(*args, **named)
    Wire.call(:take, args, named)
  end

  # One element of `x` for each of `indices`, which gives its position along `axis`.
  #
  # `indices` has the rank of `x`, and the two broadcast along the other axes. So the
  # indices that sort along an axis give the sorted array. With `axis` given as `None`, `x`
  # is flattened first.
  #
  # Storage: dense.
  #
  # @overload take_along_axis(x, indices, axis: -1, out: nil)
  def self.take_along_axis(*args, **named)
    Wire.call(:take_along_axis, args, named)
  end

  # Writes `values`, broadcast and cast, to the elements that `take_along_axis` would read.
  #
  # Where an element is named more than once, the last value wins.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload put_along_axis(x, indices, values, axis: -1)
  def self.put_along_axis(*args, **named)
    Wire.call(:put_along_axis, args, named)
  end

  # The slices of `x` along `axis` for which the vector `condition` is true, as a copy.
  #
  # A short condition counts as false beyond its end. Without `axis`, `x` is flattened
  # first.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload compress(condition, x, axis: nil, out: nil)
  def self.compress(*args, **named)
    Wire.call(:compress, args, named)
  end

  # `x` as a dense array in row-major memory, cast to `dtype` if that is given.
  #
  # An array that is so already is given back as it is, but one of rank 0 gains an axis, as
  # in NumPy. `copy` keeps the order of memory, so this is the call that moves the elements
  # of a transpose.
  #
  # Storage: dense.
  #
  # @overload ascontiguousarray(x, dtype: nil, out: nil)
  def self.ascontiguousarray(*args, **named)
    Wire.call(:ascontiguousarray, args, named)
  end

  # For each axis, the `int64` coordinates of the elements that differ from zero, in
  # row-major order.
  #
  # NaN differs from zero, and -0.0 does not. A sparse array costs only its entries, and its
  # stored zeros are left out. `x` needs at least one axis.
  #
  # Storage: dense.
  #
  # @overload nonzero(x)
  def self.nonzero(*args, **named)
    Wire.call(:nonzero, args, named)
  end

  # The rising `int64` positions in the flattened array of the elements that differ from
  # zero.
  #
  # Storage: dense.
  #
  # @overload flatnonzero(x, out: nil)
  def self.flatnonzero(*args, **named)
    Wire.call(:flatnonzero, args, named)
  end

  # A row of `int64` coordinates for each element that differs from zero, in row-major
  # order.
  #
  # Storage: dense.
  #
  # @overload argwhere(x, out: nil)
  def self.argwhere(*args, **named)
    Wire.call(:argwhere, args, named)
  end

  # For each axis of `shape`, the `int64` coordinates of the flat positions `indices`.
  #
  # `order` is "C" if the last axis runs fastest, and "F" if the first does. No index may be
  # negative.
  #
  # Storage: dense.
  #
  # @overload unravel_index(indices, shape, order: :C)
  def self.unravel_index(*args, **named)
    Wire.call(:unravel_index, args, named)
  end

  # The `int64` flat positions in the shape `dims` of coordinates, given as one array for
  # each axis.
  #
  # The arrays broadcast together. `mode` says what becomes of a coordinate that is negative
  # or too large: "raise", "wrap" or "clip". `order` is as for `unravel_index`.
  #
  # Storage: dense.
  #
  # @overload ravel_multi_index(multi_index, dims, mode: :raise, order: :C, out: nil)
  def self.ravel_multi_index(*args, **named)
    Wire.call(:ravel_multi_index, args, named)
  end

  # Combines `values` into `x[indices]` in place, as `numpy.add.at` does: an element that is
  # named several times takes each of its values. `op` is "add", "multiply", "min" or "max".
  #
  # `indices` is any index expression, usually one integer array or a tuple of them, and
  # starts at `axis`. The values are broadcast to the shape of the part that it selects, and
  # cast to the dtype of `x`, which must not be of a lower kind. Floats are combined in an
  # order that follows from the arguments and the device alone, so runs repeat bit for bit.
  # An error changes nothing.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload scatter(x, indices, values, axis: 0, op: :add)
  def self.scatter(*args, **named)
    Table.call(:scatter, args, named)
  end

  # Adds each of `values` to its element of `x[indices]`, in place. See `scatter`.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload scatter_add(x, indices, values, axis: 0)
  def self.scatter_add(*args, **named)
    Table.call(:scatter_add, args, named)
  end

  # Lowers each element of `x[indices]` to the least of its `values`, in place. See
  # `scatter`.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload scatter_min(x, indices, values, axis: 0)
  def self.scatter_min(*args, **named)
    Table.call(:scatter_min, args, named)
  end

  # Raises each element of `x[indices]` to the greatest of its `values`, in place. See
  # `scatter`.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload scatter_max(x, indices, values, axis: 0)
  def self.scatter_max(*args, **named)
    Table.call(:scatter_max, args, named)
  end

  # Adds element by element. Integers wrap, and bools give their logical or.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload add(x1, x2, out: nil)
  def self.add(*args, **named)
    Wire.call(:add, args, named)
  end

  # Subtracts element by element. Integers wrap.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload subtract(x1, x2, out: nil)
  def self.subtract(*args, **named)
    Wire.call(:subtract, args, named)
  end

  # Multiplies element by element. An absent sparse entry stays zero, even against NaN or
  # infinity.
  #
  # Storage: sparse if a factor, or the dividend over a dense divisor, is sparse.
  #
  # @overload multiply(x1, x2, out: nil)
  def self.multiply(*args, **named)
    Wire.call(:multiply, args, named)
  end

  # Divides element by element. Integers give `float64`.
  #
  # An absent sparse entry stays zero when divided by a dense array or a number, even 0 or
  # NaN.
  #
  # Storage: sparse if a factor, or the dividend over a dense divisor, is sparse.
  #
  # @overload divide(x1, x2, out: nil)
  def self.divide(*args, **named)
    Wire.call(:divide, args, named)
  end

  # Divides and rounds down. An integer divided by 0 gives 0.
  #
  # With an infinite operand the result is `x1 / x2`, as the Array API standard prefers.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload floor_divide(x1, x2, out: nil)
  def self.floor_divide(*args, **named)
    Wire.call(:floor_divide, args, named)
  end

  # What `floor_divide` leaves over, with the sign of `x2`. An integer divisor of 0 gives 0.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload remainder(x1, x2, out: nil)
  def self.remainder(*args, **named)
    Wire.call(:remainder, args, named)
  end

  # Raises `x1` to the power `x2`.
  #
  # For integers a negative number as `x2` is an error, and a negative element of an array
  # gives the true result cut toward zero.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload pow(x1, x2, out: nil)
  def self.pow(*args, **named)
    Wire.call(:pow, args, named)
  end

  # Changes the sign of each element.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload negative(x, out: nil)
  def self.negative(*args, **named)
    Wire.call(:negative, args, named)
  end

  # Each element as it is, in a new array.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload positive(x, out: nil)
  def self.positive(*args, **named)
    Wire.call(:positive, args, named)
  end

  # The magnitude of each element. Complex numbers give a real result.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload abs(x, out: nil)
  def self.abs(*args, **named)
    Wire.call(:abs, args, named)
  end

  # -1, 0 or 1 by the sign of each element, and `x / abs(x)` for a complex one.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload sign(x, out: nil)
  def self.sign(*args, **named)
    Wire.call(:sign, args, named)
  end

  # Each element times itself.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload square(x, out: nil)
  def self.square(*args, **named)
    Wire.call(:square, args, named)
  end

  # One over each element. Integers stay integers, so all but 1 and -1 give 0.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload reciprocal(x, out: nil)
  def self.reciprocal(*args, **named)
    Wire.call(:reciprocal, args, named)
  end

  # The square root, correctly rounded for real numbers.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload sqrt(x, out: nil)
  def self.sqrt(*args, **named)
    Wire.call(:sqrt, args, named)
  end

  # `e` to the power `x`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload exp(x, out: nil)
  def self.exp(*args, **named)
    Wire.call(:exp, args, named)
  end

  # `exp(x) - 1`, accurate near 0.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload expm1(x, out: nil)
  def self.expm1(*args, **named)
    Wire.call(:expm1, args, named)
  end

  # The natural logarithm.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload log(x, out: nil)
  def self.log(*args, **named)
    Wire.call(:log, args, named)
  end

  # `log(1 + x)`, accurate near 0.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload log1p(x, out: nil)
  def self.log1p(*args, **named)
    Wire.call(:log1p, args, named)
  end

  # The logarithm to base 2.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload log2(x, out: nil)
  def self.log2(*args, **named)
    Wire.call(:log2, args, named)
  end

  # The logarithm to base 10.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload log10(x, out: nil)
  def self.log10(*args, **named)
    Wire.call(:log10, args, named)
  end

  # `log(exp(x1) + exp(x2))`, without overflow.
  #
  # Where the sum is 1 to the last bit, the error may pass 4 ULP but stays below 1e-30.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload logaddexp(x1, x2, out: nil)
  def self.logaddexp(*args, **named)
    Wire.call(:logaddexp, args, named)
  end

  # The sine of an angle in radians.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload sin(x, out: nil)
  def self.sin(*args, **named)
    Wire.call(:sin, args, named)
  end

  # The cosine of an angle in radians.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload cos(x, out: nil)
  def self.cos(*args, **named)
    Wire.call(:cos, args, named)
  end

  # The tangent of an angle in radians.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload tan(x, out: nil)
  def self.tan(*args, **named)
    Wire.call(:tan, args, named)
  end

  # The inverse sine, in radians.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload asin(x, out: nil)
  def self.asin(*args, **named)
    Wire.call(:asin, args, named)
  end

  # The inverse cosine, in radians.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload acos(x, out: nil)
  def self.acos(*args, **named)
    Wire.call(:acos, args, named)
  end

  # The inverse tangent, in radians.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload atan(x, out: nil)
  def self.atan(*args, **named)
    Wire.call(:atan, args, named)
  end

  # The angle of the point `(x2, x1)`, in radians from -π to π.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload atan2(x1, x2, out: nil)
  def self.atan2(*args, **named)
    Wire.call(:atan2, args, named)
  end

  # `sqrt(x1² + x2²)`, without overflow.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload hypot(x1, x2, out: nil)
  def self.hypot(*args, **named)
    Wire.call(:hypot, args, named)
  end

  # The hyperbolic sine.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload sinh(x, out: nil)
  def self.sinh(*args, **named)
    Wire.call(:sinh, args, named)
  end

  # The hyperbolic cosine.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload cosh(x, out: nil)
  def self.cosh(*args, **named)
    Wire.call(:cosh, args, named)
  end

  # The hyperbolic tangent.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload tanh(x, out: nil)
  def self.tanh(*args, **named)
    Wire.call(:tanh, args, named)
  end

  # The inverse hyperbolic sine.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload asinh(x, out: nil)
  def self.asinh(*args, **named)
    Wire.call(:asinh, args, named)
  end

  # The inverse hyperbolic cosine.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload acosh(x, out: nil)
  def self.acosh(*args, **named)
    Wire.call(:acosh, args, named)
  end

  # The inverse hyperbolic tangent.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload atanh(x, out: nil)
  def self.atanh(*args, **named)
    Wire.call(:atanh, args, named)
  end

  # Rounds down to a whole number.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload floor(x, out: nil)
  def self.floor(*args, **named)
    Wire.call(:floor, args, named)
  end

  # Rounds up to a whole number.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload ceil(x, out: nil)
  def self.ceil(*args, **named)
    Wire.call(:ceil, args, named)
  end

  # Rounds toward zero to a whole number.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload trunc(x, out: nil)
  def self.trunc(*args, **named)
    Wire.call(:trunc, args, named)
  end

  # Rounds to the nearest whole number, and halves to the even one.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload round(x, out: nil)
  def self.round(*args, **named)
    Wire.call(:round, args, named)
  end

  # The magnitude of `x1` with the sign of `x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload copysign(x1, x2, out: nil)
  def self.copysign(*args, **named)
    Wire.call(:copysign, args, named)
  end

  # The float next to `x1` in the direction of `x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload nextafter(x1, x2, out: nil)
  def self.nextafter(*args, **named)
    Wire.call(:nextafter, args, named)
  end

  # Whether the sign bit is set, as it is in -0.0.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload signbit(x, out: nil)
  def self.signbit(*args, **named)
    Wire.call(:signbit, args, named)
  end

  # Whether each element is NaN, in either part.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload isnan(x, out: nil)
  def self.isnan(*args, **named)
    Wire.call(:isnan, args, named)
  end

  # Whether each element is infinite, in either part.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload isinf(x, out: nil)
  def self.isinf(*args, **named)
    Wire.call(:isinf, args, named)
  end

  # Whether each element is neither infinite nor NaN.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload isfinite(x, out: nil)
  def self.isfinite(*args, **named)
    Wire.call(:isfinite, args, named)
  end

  # The real part, in a new array.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload real(x, out: nil)
  def self.real(*args, **named)
    Wire.call(:real, args, named)
  end

  # The imaginary part, in a new array. It is 0 for real numbers.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload imag(x, out: nil)
  def self.imag(*args, **named)
    Wire.call(:imag, args, named)
  end

  # The complex conjugate.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload conj(x, out: nil)
  def self.conj(*args, **named)
    Wire.call(:conj, args, named)
  end

  # Whether `x1 == x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload equal(x1, x2, out: nil)
  def self.equal(*args, **named)
    Wire.call(:equal, args, named)
  end

  # Whether `x1 != x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload not_equal(x1, x2, out: nil)
  def self.not_equal(*args, **named)
    Wire.call(:not_equal, args, named)
  end

  # Whether `x1 < x2`. Complex numbers are ordered by real part, then imaginary.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload less(x1, x2, out: nil)
  def self.less(*args, **named)
    Wire.call(:less, args, named)
  end

  # Whether `x1 <= x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload less_equal(x1, x2, out: nil)
  def self.less_equal(*args, **named)
    Wire.call(:less_equal, args, named)
  end

  # Whether `x1 > x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload greater(x1, x2, out: nil)
  def self.greater(*args, **named)
    Wire.call(:greater, args, named)
  end

  # Whether `x1 >= x2`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload greater_equal(x1, x2, out: nil)
  def self.greater_equal(*args, **named)
    Wire.call(:greater_equal, args, named)
  end

  # The lesser of each pair, or NaN if either is.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload minimum(x1, x2, out: nil)
  def self.minimum(*args, **named)
    Wire.call(:minimum, args, named)
  end

  # The greater of each pair, or NaN if either is.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload maximum(x1, x2, out: nil)
  def self.maximum(*args, **named)
    Wire.call(:maximum, args, named)
  end

  # Holds each element to the range from `min` to `max`, either of which may be left out.
  #
  # The result has the dtype of `x`, unless a bound is of a higher kind, such as a float
  # beside integers. NaN in any operand gives NaN, and `max` wins where the bounds cross.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload clip(x, min: nil, max: nil, out: nil)
  def self.clip(*args, **named)
    Wire.call(:clip, args, named)
  end

  # `x1` where `condition` is true, and `x2` elsewhere.
  #
  # In Python, `where(condition)` with nothing else is `nonzero(condition)`, as in NumPy.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload where(condition, x1, x2, out: nil)
  def self.where(*args, **named)
    Wire.call(:where, args, named)
  end

  # Whether both elements differ from zero.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload logical_and(x1, x2, out: nil)
  def self.logical_and(*args, **named)
    Wire.call(:logical_and, args, named)
  end

  # Whether either element differs from zero.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload logical_or(x1, x2, out: nil)
  def self.logical_or(*args, **named)
    Wire.call(:logical_or, args, named)
  end

  # Whether exactly one of the elements differs from zero.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload logical_xor(x1, x2, out: nil)
  def self.logical_xor(*args, **named)
    Wire.call(:logical_xor, args, named)
  end

  # Whether each element is zero.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload logical_not(x, out: nil)
  def self.logical_not(*args, **named)
    Wire.call(:logical_not, args, named)
  end

  # The bits set in both, for integers and bool.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload bitwise_and(x1, x2, out: nil)
  def self.bitwise_and(*args, **named)
    Wire.call(:bitwise_and, args, named)
  end

  # The bits set in either, for integers and bool.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload bitwise_or(x1, x2, out: nil)
  def self.bitwise_or(*args, **named)
    Wire.call(:bitwise_or, args, named)
  end

  # The bits set in exactly one, for integers and bool.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload bitwise_xor(x1, x2, out: nil)
  def self.bitwise_xor(*args, **named)
    Wire.call(:bitwise_xor, args, named)
  end

  # Flips every bit, for integers and bool.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload bitwise_invert(x, out: nil)
  def self.bitwise_invert(*args, **named)
    Wire.call(:bitwise_invert, args, named)
  end

  # Shifts left by `x2` bits. A count that is negative or too large shifts every bit out.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload bitwise_left_shift(x1, x2, out: nil)
  def self.bitwise_left_shift(*args, **named)
    Wire.call(:bitwise_left_shift, args, named)
  end

  # Shifts right by `x2` bits, keeping the sign. A negative count shifts every bit out.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload bitwise_right_shift(x1, x2, out: nil)
  def self.bitwise_right_shift(*args, **named)
    Wire.call(:bitwise_right_shift, args, named)
  end

  # Adds up the elements along `axis`, or all of them. Long sums stay accurate along any
  # axis.
  #
  # Integers and bools add up in 64 bits, unless `dtype` says what to cast them to first.
  #
  # Storage: dense.
  #
  # @overload sum(x, axis: nil, dtype: nil, keepdims: false, out: nil)
  def self.sum(*args, **named)
    Wire.call(:sum, args, named)
  end

  # Multiplies the elements along `axis`, or all of them, in the dtype that `sum` would use.
  #
  # Floats are multiplied in blocks, so a partial product may overflow where NumPy's, from
  # left to right, would not, and the reverse. `cumulative_prod` keeps nearer to that order.
  #
  # Storage: dense.
  #
  # @overload prod(x, axis: nil, dtype: nil, keepdims: false, out: nil)
  def self.prod(*args, **named)
    Wire.call(:prod, args, named)
  end

  # The arithmetic mean. Integers give `float64`, and no elements give NaN.
  #
  # Storage: dense.
  #
  # @overload mean(x, axis: nil, keepdims: false, out: nil)
  def self.mean(*args, **named)
    Wire.call(:mean, args, named)
  end

  # The variance: the sum of squared deviations from the mean, over their count less
  # `correction`.
  #
  # Storage: dense.
  #
  # @overload var(x, axis: nil, correction: 0.0, keepdims: false, out: nil)
  def self.var(*args, **named)
    Wire.call(:var, args, named)
  end

  # The standard deviation: the square root of `var`.
  #
  # Storage: dense.
  #
  # @overload std(x, axis: nil, correction: 0.0, keepdims: false, out: nil)
  def self.std(*args, **named)
    Wire.call(:std, args, named)
  end

  # The least element, or NaN if there is one.
  #
  # Storage: dense.
  #
  # @overload min(x, axis: nil, keepdims: false, out: nil)
  def self.min(*args, **named)
    Wire.call(:min, args, named)
  end

  # The greatest element, or NaN if there is one.
  #
  # Storage: dense.
  #
  # @overload max(x, axis: nil, keepdims: false, out: nil)
  def self.max(*args, **named)
    Wire.call(:max, args, named)
  end

  # The position of the first NaN, or else of the first least element.
  #
  # Over several axes, or all, it is the row-major position among them.
  #
  # Storage: dense.
  #
  # @overload argmin(x, axis: nil, keepdims: false, out: nil)
  def self.argmin(*args, **named)
    Wire.call(:argmin, args, named)
  end

  # The position of the first NaN, or else of the first greatest element.
  #
  # Over several axes, or all, it is the row-major position among them.
  #
  # Storage: dense.
  #
  # @overload argmax(x, axis: nil, keepdims: false, out: nil)
  def self.argmax(*args, **named)
    Wire.call(:argmax, args, named)
  end

  # Whether every element differs from zero.
  #
  # Storage: dense.
  #
  # @overload all(x, axis: nil, keepdims: false, out: nil)
  def self.all(*args, **named)
    Wire.call(:all, args, named)
  end

  # Whether some element differs from zero.
  #
  # Storage: dense.
  #
  # @overload any(x, axis: nil, keepdims: false, out: nil)
  def self.any(*args, **named)
    Wire.call(:any, args, named)
  end

  # The matrix product, batched over leading axes. A vector acts as a row on the left and as
  # a column on the right.
  #
  # Two sparse operands give a sparse result and others a dense one, unless `stype` asks
  # otherwise. `matmul(x.T, g, stype="row_sparse")` for a csr `x` computes only the rows
  # that `x` touches, at a cost that ignores its width. An absent entry adds nothing, even
  # against NaN or infinity.
  #
  # Storage: as described.
  #
  # @overload matmul(x1, x2, stype: nil, out: nil)
  def self.matmul(*args, **named)
    Wire.call(:matmul, args, named)
  end

  # A view with the axes `source` at the positions `destination`, and the others in their
  # order.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload moveaxis(x, source, destination, out: nil)
  def self.moveaxis(*args, **named)
    Wire.call(:moveaxis, args, named)
  end

  # Shifts the elements along `axis` toward its end, and brings those that leave back at its
  # start.
  #
  # `shift` and `axis` may be lists, and one of either serves for all of the other. Without
  # `axis` the elements shift in row-major order, and the shape stays.
  #
  # Storage: dense.
  #
  # @overload roll(x, shift, axis: nil, out: nil)
  def self.roll(*args, **named)
    Wire.call(:roll, args, named)
  end

  # Each matrix of `x` with zeros above diagonal `k`, which counts upward from the main one.
  #
  # A vector stands for a square matrix with that vector as every row. A sparse matrix stays
  # sparse.
  #
  # Storage: as described.
  #
  # @overload tril(x, k: 0, out: nil)
  def self.tril(*args, **named)
    Wire.call(:tril, args, named)
  end

  # Each matrix of `x` with zeros below diagonal `k`, which counts upward from the main one.
  #
  # A vector stands for a square matrix with that vector as every row. A sparse matrix stays
  # sparse.
  #
  # Storage: as described.
  #
  # @overload triu(x, k: 0, out: nil)
  def self.triu(*args, **named)
    Wire.call(:triu, args, named)
  end

  # Views of the arrays in the one shape that they all broadcast to.
  #
  # An array that has that shape stays writable, and the others become read-only.
  #
  # Storage: dense.
  #
  # @overload broadcast_arrays(*arrays)
  def self.broadcast_arrays(*args, **named)
    Wire.call(:broadcast_arrays, Table.gather(args, 0), named)
  end

  # For each vector of coordinates, its value at every point of the grid that they span.
  #
  # With `"ij"` vector `i` runs along axis `i`, and `"xy"` swaps the first two axes. With
  # `sparse` each result has one element along the other axes, ready to broadcast. Without
  # `copy` the results are views. Each keeps the dtype of its vector, and other ranks are
  # flattened.
  #
  # Storage: dense.
  #
  # @overload meshgrid(*arrays, indexing: :xy, sparse: false, copy: true)
  def self.meshgrid(*args, **named)
    Wire.call(:meshgrid, Table.gather(args, 0), named)
  end

  # The whole of `x` laid side by side, `repetitions[i]` times along axis `i`.
  #
  # Whichever of the shape and `repetitions` is shorter gains leading ones.
  #
  # Storage: dense.
  #
  # @overload tile(x, repetitions, out: nil)
  def self.tile(*args, **named)
    Wire.call(:tile, args, named)
  end

  # Each slice of `x` along `axis`, `repeats` times in a row. Without `axis`, `x` is
  # flattened first.
  #
  # `repeats` is one integer for all slices, or a vector with one for each.
  #
  # Storage: dense.
  #
  # @overload repeat(x, repeats, axis: nil, out: nil)
  def self.repeat(*args, **named)
    Wire.call(:repeat, args, named)
  end

  # A new array of `new_shape`, filled with the elements of `a` in row-major order, over and
  # over.
  #
  # If `a` has none, it holds zeros.
  #
  # Storage: dense.
  #
  # @overload resize(a, new_shape, out: nil)
  def self.resize(*args, **named)
    Wire.call(:resize, args, named)
  end

  # Each element less the one before it along `axis`, `n` times over. Bools give whether
  # they differ.
  #
  # `prepend` and `append` join `x` along the axis first, and a number stands for one slice.
  # Each round shortens the axis by one, down to no elements.
  #
  # Storage: dense.
  #
  # @overload diff(x, n: 1, axis: -1, prepend: nil, append: nil, out: nil)
  def self.diff(*args, **named)
    Wire.call(:diff, args, named)
  end

  # `p` with whole periods added along `axis`, so that no step is longer than half a period.
  #
  # Steps shorter than `discont` stay as they are. Integers stay integers only if `period`
  # is one.
  #
  # Storage: dense.
  #
  # @overload unwrap(p, discont: nil, axis: -1, period: 6.283185307179586, out: nil)
  def self.unwrap(*args, **named)
    Wire.call(:unwrap, args, named)
  end

  # How many elements along `axis`, or in all, differ from zero, as `int64`. NaN does.
  #
  # Storage: dense.
  #
  # @overload count_nonzero(x, axis: nil, keepdims: false, out: nil)
  def self.count_nonzero(*args, **named)
    Wire.call(:count_nonzero, args, named)
  end

  # Sums the products of `x1` and `x2` over paired axes. The other axes of `x1`, then of
  # `x2`, remain.
  #
  # A count as `axes` pairs so many last axes of `x1` with the first of `x2`. Two lists name
  # the axes of each. Paired axes must have equal extents, and nothing is conjugated.
  #
  # The result is sparse if both operands are, and it has an axis.
  #
  # Storage: as described.
  #
  # @overload tensordot(x1, x2, axes: 2, out: nil)
  def self.tensordot(*args, **named)
    Wire.call(:tensordot, args, named)
  end

  # The dot products of the vectors along `axis`, with those of `x1` conjugated.
  #
  # The axis is counted in each operand, and must have one extent in both. The other axes
  # broadcast.
  #
  # Storage: dense.
  #
  # @overload vecdot(x1, x2, axis: -1, out: nil)
  def self.vecdot(*args, **named)
    Wire.call(:vecdot, args, named)
  end

  # Sums products of the operands as `subscripts` says, such as `"ij,jk->ik"` for a matrix
  # product.
  #
  # Each operand has a letter for each axis, and `...` for axes that broadcast. A letter
  # that an operand repeats takes a diagonal, and one that the output lacks is summed over.
  # Without `->`, the output has `...` and then the letters that appear once, in ASCII
  # order. An extent of 1 broadcasts.
  #
  # The operands are cast to `dtype`, or else promoted. Integers wrap, and 16-bit floats
  # round once. Pairs are contracted by `matmul` or by a fused sum, in the order of least
  # work: the best for up to five operands, and a greedy one down to that. `"greedy"` and
  # `"optimal"` both ask for this, and a false `optimize` goes from left to right.
  #
  # A sparse matrix is not made dense for a matrix product, an element-wise one, a sum or a
  # diagonal, and the result is stored as those operators store it. With one operand and no
  # sum it is a view.
  #
  # Storage: as described.
  #
  # @overload einsum(subscripts, *operands, dtype: nil, optimize: true, out: nil)
  def self.einsum(*args, **named)
    Wire.call(:einsum, Table.gather(args, 1), named)
  end

  # Sums products over the last axis of `x1` and the last but one of `x2`, or its only one.
  #
  # For vectors and matrices that is `matmul`, and with a number it is `multiply`, with
  # their storage. At higher ranks the other axes of both remain, and do not broadcast.
  #
  # Storage: as described.
  #
  # @overload dot(x1, x2, out: nil)
  def self.dot(*args, **named)
    Wire.call(:dot, args, named)
  end

  # Sums products over the last axis of both, without conjugation. The other axes of both
  # remain.
  #
  # Sparse operands give what they do in `dot`.
  #
  # Storage: as described.
  #
  # @overload inner(x1, x2, out: nil)
  def self.inner(*args, **named)
    Wire.call(:inner, args, named)
  end

  # The dot product of two arrays as flat vectors, with `x1` conjugated.
  #
  # Storage: dense.
  #
  # @overload vdot(x1, x2, out: nil)
  def self.vdot(*args, **named)
    Wire.call(:vdot, args, named)
  end

  # The matrix of each element of `x1` times each element of `x2`. Both are flattened.
  #
  # Storage: sparse if a factor, or the dividend over a dense divisor, is sparse.
  #
  # @overload outer(x1, x2, out: nil)
  def self.outer(*args, **named)
    Wire.call(:outer, args, named)
  end

  # The Kronecker product: a block for each element of `x1`, which is `x2` times that
  # element.
  #
  # The operand of lower rank gains leading axes.
  #
  # Storage: dense.
  #
  # @overload kron(x1, x2, out: nil)
  def self.kron(*args, **named)
    Wire.call(:kron, args, named)
  end

  # The cross product of vectors of three elements. The other axes broadcast.
  #
  # The vectors lie along `axisa` of `a`, `axisb` of `b` and `axisc` of the result, or along
  # `axis` of all three. Vectors of two elements, which NumPy deprecates, are refused.
  #
  # Storage: dense.
  #
  # @overload cross(a, b, axisa: -1, axisb: -1, axisc: -1, axis: nil, out: nil)
  def self.cross(*args, **named)
    Wire.call(:cross, args, named)
  end

  # The elements `x[i, i + offset]` of the matrices over `axis1` and `axis2`, along a new
  # last axis.
  #
  # The result is read-only, and for a dense array a view. A sparse matrix is not made
  # dense.
  #
  # Storage: dense.
  #
  # @overload diagonal(x, offset: 0, axis1: 0, axis2: 1, out: nil)
  def self.diagonal(*args, **named)
    Wire.call(:diagonal, args, named)
  end

  # The sum of each diagonal that `diagonal` gives, in the dtype that `sum` would use.
  #
  # Storage: dense.
  #
  # @overload trace(x, offset: 0, axis1: 0, axis2: 1, dtype: nil, out: nil)
  def self.trace(*args, **named)
    Wire.call(:trace, args, named)
  end

  # For a vector, the square matrix that has it as diagonal `k`. For a matrix, its
  # `diagonal` `k`.
  #
  # Storage: dense.
  #
  # @overload diag(x, k: 0, out: nil)
  def self.diag(*args, **named)
    Wire.call(:diag, args, named)
  end

  # Writes `value`, a number or a vector, to the elements of `x` whose indices are all
  # equal.
  #
  # Storage: the changed arrays keep theirs. Changes: `x`.
  #
  # @overload fill_diagonal(x, value)
  def self.fill_diagonal(*args, **named)
    Wire.call(:fill_diagonal, args, named)
  end

  # The square matrix of `n` rows with ones on its diagonal, `float64` by default.
  #
  # Storage: dense.
  #
  # @overload identity(n, dtype: nil, device: nil, out: nil)
  def self.identity(*args, **named)
    Wire.call(:identity, args, named)
  end

  # A new array with borders around `x`, filled as `mode` says. It has the dtype of `x`.
  #
  # `pad_width` is one count for all sides, a pair `(before, after)` for all axes, or a pair
  # for each axis. The options take the same forms: `constant_values` and `end_values`, 0 by
  # default, for `"constant"` and `"linear_ramp"`, and `stat_length`, how many of the
  # nearest elements count, for `"mean"`, `"median"`, `"maximum"` and `"minimum"`. `"edge"`
  # repeats the last element, `"wrap"` the whole axis, and `"reflect"` and `"symmetric"`
  # mirror it without and with the last element.
  #
  # Axes are padded in order, so a corner follows from the borders of earlier axes. Borders
  # may be wider than the array. For integers a mean or median is rounded to even, and a
  # ramp down.
  #
  # Storage: dense.
  #
  # @overload pad(x, pad_width, mode: :constant, constant_values: nil, end_values: nil, stat_length: nil, reflect_type: :even, out: nil)
  def self.pad(*args, **named)
    Wire.call(:pad, args, named)
  end

  # The elements in row-major order along one axis, as a view where strides can express
  # that.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload ravel(x, out: nil)
  def self.ravel(*args, **named)
    Wire.call(:ravel, args, named)
  end

  # `x` itself, with its storage, or for rank 0 a view with one axis.
  #
  # Storage: as described.
  #
  # @overload atleast_1d(x, out: nil)
  def self.atleast_1d(*args, **named)
    Wire.call(:atleast_1d, args, named)
  end

  # `x` itself, with its storage, or for a rank below 2 a dense view of one row.
  #
  # Storage: as described.
  #
  # @overload atleast_2d(x, out: nil)
  def self.atleast_2d(*args, **named)
    Wire.call(:atleast_2d, args, named)
  end

  # `x` itself, with its storage, or for a rank below 3 a dense view: `atleast_2d`, and a
  # last axis.
  #
  # Storage: as described.
  #
  # @overload atleast_3d(x, out: nil)
  def self.atleast_3d(*args, **named)
    Wire.call(:atleast_3d, args, named)
  end

  # A view with two axes exchanged.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload swapaxes(x, axis1, axis2, out: nil)
  def self.swapaxes(*args, **named)
    Wire.call(:swapaxes, args, named)
  end

  # A view with axis 0 reversed.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload flipud(x, out: nil)
  def self.flipud(*args, **named)
    Wire.call(:flipud, args, named)
  end

  # A view with axis 1 reversed.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload fliplr(x, out: nil)
  def self.fliplr(*args, **named)
    Wire.call(:fliplr, args, named)
  end

  # A view after `k` quarter turns from the first of `axes` toward the second, which for a
  # printed matrix is counterclockwise.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload rot90(x, k: 1, axes: [0, 1], out: nil)
  def self.rot90(*args, **named)
    Wire.call(:rot90, args, named)
  end

  # Joins arrays along axis 1, or vectors and numbers end to end. Storage is as in `concat`.
  #
  # Storage: as described.
  #
  # @overload hstack(arrays, out: nil)
  def self.hstack(*args, **named)
    Wire.call(:hstack, args, named)
  end

  # Joins arrays along axis 0, with a vector as one dense row. Storage is as in `concat`.
  #
  # Storage: as described.
  #
  # @overload vstack(arrays, out: nil)
  def self.vstack(*args, **named)
    Wire.call(:vstack, args, named)
  end

  # Joins arrays along axis 2, each as `atleast_3d` gives it. Storage is as in `concat`.
  #
  # Storage: as described.
  #
  # @overload dstack(arrays, out: nil)
  def self.dstack(*args, **named)
    Wire.call(:dstack, args, named)
  end

  # Joins arrays along axis 1, with a vector as one dense column. Storage is as in `concat`.
  #
  # Storage: as described.
  #
  # @overload column_stack(arrays, out: nil)
  def self.column_stack(*args, **named)
    Wire.call(:column_stack, args, named)
  end

  # As `array_split`, but a count must divide the extent.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload split(x, indices_or_sections, axis: 0)
  def self.split(*args, **named)
    Wire.call(:split, args, named)
  end

  # Views of the parts of `x` along `axis`: so many of them, or those between the listed
  # positions.
  #
  # Where a count does not divide the extent, the first parts are one longer than the
  # others.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload array_split(x, indices_or_sections, axis: 0)
  def self.array_split(*args, **named)
    Wire.call(:array_split, args, named)
  end

  # `split` along axis 1, or along the only axis of a vector.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload hsplit(x, indices_or_sections)
  def self.hsplit(*args, **named)
    Wire.call(:hsplit, args, named)
  end

  # `split` along axis 0 of an array with two axes or more.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload vsplit(x, indices_or_sections)
  def self.vsplit(*args, **named)
    Wire.call(:vsplit, args, named)
  end

  # `x` and then `values` along `axis`, as `concat` joins them. Without `axis` both are
  # flattened.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload append(x, values, axis: nil, out: nil)
  def self.append(*args, **named)
    Wire.call(:append, args, named)
  end

  # A copy of `x` with `values`, cast to its dtype, before the positions `indices` of
  # `axis`.
  #
  # At one position, each item of `values` along its first axis is a new slice. At a list of
  # them, `values` broadcasts to the shape of the new slices. Without `axis`, `x` is
  # flattened first.
  #
  # Storage: dense.
  #
  # @overload insert(x, indices, values, axis: nil, out: nil)
  def self.insert(*args, **named)
    Wire.call(:insert, args, named)
  end

  # A copy of `x` without the slices of `axis` that `index` selects: an integer, a slice, an
  # array of integers or a mask. Without `axis`, `x` is flattened first.
  #
  # Storage: dense.
  #
  # @overload delete(x, index, axis: nil, out: nil)
  def self.delete(*args, **named)
    Table.call(:delete, args, named)
  end

  # A view without the slices of zeros at the front (`"f"`) and the back (`"b"`) of `axis`,
  # or of every axis. It waits for a device.
  #
  # Storage: sparse if the operand is sparse.
  #
  # @overload trim_zeros(filt, trim: :fb, axis: nil, out: nil)
  def self.trim_zeros(*args, **named)
    Wire.call(:trim_zeros, args, named)
  end

  # Whether `abs(x1 - x2) <= atol + rtol * abs(x2)`. Integers are compared as `float64`.
  #
  # An infinity is close only to itself, and NaN to nothing, or with `equal_nan` to NaN.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload isclose(x1, x2, rtol: 1e-5, atol: 1e-8, equal_nan: false, out: nil)
  def self.isclose(*args, **named)
    Wire.call(:isclose, args, named)
  end

  # Whether `isclose` holds for every element, as a bool of rank 0, in one pass.
  #
  # Storage: dense.
  #
  # @overload allclose(x1, x2, rtol: 1e-5, atol: 1e-8, equal_nan: false, out: nil)
  def self.allclose(*args, **named)
    Wire.call(:allclose, args, named)
  end

  # Whether two arrays have one shape and equal elements, as a bool of rank 0.
  #
  # NaN equals NaN only with `equal_nan`.
  #
  # Storage: dense.
  #
  # @overload array_equal(x1, x2, equal_nan: false, out: nil)
  def self.array_equal(*args, **named)
    Wire.call(:array_equal, args, named)
  end

  # Whether each element of a real array is positive infinity.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload isposinf(x, out: nil)
  def self.isposinf(*args, **named)
    Wire.call(:isposinf, args, named)
  end

  # Whether each element of a real array is negative infinity.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload isneginf(x, out: nil)
  def self.isneginf(*args, **named)
    Wire.call(:isneginf, args, named)
  end

  # A copy with `nan` in place of NaN, and `posinf` and `neginf` in place of the infinities.
  #
  # Those two default to the dtype's greatest and least numbers. A complex number's parts
  # are replaced one by one.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload nan_to_num(x, nan: 0.0, posinf: nil, neginf: nil, out: nil)
  def self.nan_to_num(*args, **named)
    Wire.call(:nan_to_num, args, named)
  end

  # Angles in degrees as radians. Integers give the float that `sin` would.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload deg2rad(x, out: nil)
  def self.deg2rad(*args, **named)
    Wire.call(:deg2rad, args, named)
  end

  # Angles in radians as degrees. Integers give the float that `sin` would.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload rad2deg(x, out: nil)
  def self.rad2deg(*args, **named)
    Wire.call(:rad2deg, args, named)
  end

  # The angle of each number from the positive real axis, from -π to π, or with `deg` in
  # degrees.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload angle(x, deg: false, out: nil)
  def self.angle(*args, **named)
    Wire.call(:angle, args, named)
  end

  # 2 to the power of each element, within the bound of `pow`. Integers give the float that
  # `exp` would.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload exp2(x, out: nil)
  def self.exp2(*args, **named)
    Wire.call(:exp2, args, named)
  end

  # The real cube root of each element, within 2 ULP. Integers give the float that `sqrt`
  # would.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload cbrt(x, out: nil)
  def self.cbrt(*args, **named)
    Wire.call(:cbrt, args, named)
  end

  # `sin(πx) / (πx)` for each element, and 1 at 0. Integers give `float64`.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload sinc(x, out: nil)
  def self.sinc(*args, **named)
    Wire.call(:sinc, args, named)
  end

  # Rounds to `decimals` places, with ties to even. A negative count rounds to tens,
  # hundreds and so on.
  #
  # Floats are scaled, rounded and scaled back, as in NumPy, but stay as they are where the
  # scaling would overflow. The dtype does not change.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload around(x, decimals: 0, out: nil)
  def self.around(*args, **named)
    Wire.call(:around, args, named)
  end

  # What is left of `x1` after a division by `x2` that rounds toward zero, with the sign of
  # `x1`.
  #
  # It is exact. An integer divisor of 0 gives 0.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload fmod(x1, x2, out: nil)
  def self.fmod(*args, **named)
    Wire.call(:fmod, args, named)
  end

  # The lesser of each pair. NaN is passed over, unless both are NaN.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload fmin(x1, x2, out: nil)
  def self.fmin(*args, **named)
    Wire.call(:fmin, args, named)
  end

  # The greater of each pair. NaN is passed over, unless both are NaN.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload fmax(x1, x2, out: nil)
  def self.fmax(*args, **named)
    Wire.call(:fmax, args, named)
  end

  # The nearest whole number, with ties to even. Integers give the float that `sin` would.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload rint(x, out: nil)
  def self.rint(*args, **named)
    Wire.call(:rint, args, named)
  end

  # The step function: 0 where `x1` is negative, `x2` where it is zero and 1 where it is
  # positive.
  #
  # NaN gives NaN. Integers give the float that `sin` would.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload heaviside(x1, x2, out: nil)
  def self.heaviside(*args, **named)
    Wire.call(:heaviside, args, named)
  end

  # For each element, the one of `choicelist` whose mask in `condlist` is the first to hold
  # there, or else `default`. All of them broadcast together.
  #
  # A number among the choices counts as an array of its default dtype.
  #
  # Storage: dense.
  #
  # @overload select(condlist, choicelist, default: 0, out: nil)
  def self.select(*args, **named)
    Wire.call(:select, args, named)
  end

  # The greatest element less the least, along `axis` or in all. Integers keep their dtype,
  # and wrap.
  #
  # Storage: dense.
  #
  # @overload ptp(x, axis: nil, keepdims: false, out: nil)
  def self.ptp(*args, **named)
    Wire.call(:ptp, args, named)
  end

  # The slope of `x` at each sample, as one array for each of `axis`, or for every axis.
  #
  # Inner samples use central differences, and the ends one-sided ones of `edge_order` 1 or
  # 2. `spacing` is one gap for all axes, or for each a gap or a vector of coordinates. It
  # is 1 by default. Integers give `float64`. In Python, `nw.gradient` gives a single result
  # without a tuple.
  #
  # Storage: dense.
  #
  # @overload gradient(x, *spacing, axis: nil, edge_order: 1)
  def self.gradient(*args, **named)
    Wire.call(:gradient, Table.gather(args, 1), named)
  end

  # The area under the straight lines between the samples `y` along `axis`.
  #
  # The samples are `dx` apart, or at the coordinates `x`: a vector, or an array that
  # broadcasts with `y`. Integers give `float64`.
  #
  # Storage: dense.
  #
  # @overload trapezoid(y, x: nil, dx: 1.0, axis: -1, out: nil)
  def self.trapezoid(*args, **named)
    Wire.call(:trapezoid, args, named)
  end

  # The polynomial with the coefficients `p`, from the highest power down, at each element
  # of `x`.
  #
  # Storage: dense.
  #
  # @overload polyval(p, x, out: nil)
  def self.polyval(*args, **named)
    Wire.call(:polyval, args, named)
  end

  # The matrix whose columns are the first `N` powers of a vector, from the highest down to
  # 0, or with `increasing` from 0 up. By default it is square. The dtype is that of `x`
  # promoted with `int64`.
  #
  # Storage: dense.
  #
  # @overload vander(x, N: nil, increasing: false, out: nil)
  def self.vander(*args, **named)
    Wire.call(:vander, args, named)
  end

  # `base` to the powers that `linspace` gives from `start` to `stop`, `float64` by default.
  #
  # Storage: dense.
  #
  # @overload logspace(start, stop, num: 50, endpoint: true, base: 10.0, dtype: nil, device: nil, out: nil)
  def self.logspace(*args, **named)
    Wire.call(:logspace, args, named)
  end

  # `num` numbers from `start` to `stop` of which each is the same multiple of the one
  # before.
  #
  # `stop` is left out unless `endpoint`. Neither end may be zero, and their signs may
  # differ only if one of them or the dtype is complex. That is `float64` or `complex128` by
  # default.
  #
  # Storage: dense.
  #
  # @overload geomspace(start, stop, num: 50, endpoint: true, dtype: nil, device: nil, out: nil)
  def self.geomspace(*args, **named)
    Wire.call(:geomspace, args, named)
  end

  # The convolution of two vectors: for each `k`, the sum over `i` of `a[i] * v[k - i]`.
  #
  # `"full"` gives every `k` at which they meet, `"same"` as many as the longer has
  # elements, and `"valid"` those at which the shorter lies within the longer. The sums are
  # direct, so integers are exact and the cost is the product of the lengths. For floats it
  # waits for a device.
  #
  # Storage: dense.
  #
  # @overload convolve(a, v, mode: :full, out: nil)
  def self.convolve(*args, **named)
    Wire.call(:convolve, args, named)
  end

  # The cross-correlation of two vectors: for each `k`, the sum over `i` of `a[i + k] *
  # conj(v[i])`.
  #
  # `mode` and the cost are as in `convolve`.
  #
  # Storage: dense.
  #
  # @overload correlate(a, v, mode: :valid, out: nil)
  def self.correlate(*args, **named)
    Wire.call(:correlate, args, named)
  end

  # A matrix of `N` rows and `M` columns with ones on and below diagonal `k`, and zeros
  # above.
  #
  # By default it is square, and `float64`.
  #
  # Storage: dense.
  #
  # @overload tri(N, M: nil, k: 0, dtype: nil, device: nil, out: nil)
  def self.tri(*args, **named)
    Wire.call(:tri, args, named)
  end

  # The rows and the columns of the elements that `tril` keeps in a matrix of `n` by `m`, or
  # `n` by `n`.
  #
  # Storage: dense.
  #
  # @overload tril_indices(n, k: 0, m: nil, device: nil)
  def self.tril_indices(*args, **named)
    Wire.call(:tril_indices, args, named)
  end

  # The rows and the columns of the elements that `triu` keeps in a matrix of `n` by `m`, or
  # `n` by `n`.
  #
  # Storage: dense.
  #
  # @overload triu_indices(n, k: 0, m: nil, device: nil)
  def self.triu_indices(*args, **named)
    Wire.call(:triu_indices, args, named)
  end

  # The positions of the main diagonal in an array of `ndim` axes of `n` elements, one array
  # for each.
  #
  # Storage: dense.
  #
  # @overload diag_indices(n, ndim: 2, device: nil)
  def self.diag_indices(*args, **named)
    Wire.call(:diag_indices, args, named)
  end

  # The coordinates of each element of an array of shape `dimensions`, along a new first
  # axis.
  #
  # With `sparse` there is an array for each axis, with one element along the others, ready
  # to broadcast. The dtype defaults to `int64`.
  #
  # Storage: dense.
  #
  # @overload indices(dimensions, dtype: nil, sparse: false, device: nil)
  def self.indices(*args, **named)
    Wire.call(:indices, args, named)
  end

  # Vectors of positions, each along an axis of its own, so that as an index they select
  # every combination. A mask stands for the positions of its true elements.
  #
  # Storage: dense.
  #
  # @overload ix_(*args)
  def self.ix_(*args, **named)
    Wire.call(:ix_, Table.gather(args, 0), named)
  end

  # The greatest common divisor of the sizes of each pair of integers. It waits for a
  # device.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload gcd(x1, x2, out: nil)
  def self.gcd(*args, **named)
    Wire.call(:gcd, args, named)
  end

  # The least common multiple of the sizes of each pair of integers, which wraps. It waits
  # for a device.
  #
  # Storage: sparse if every array operand is sparse and zeros map to zero.
  #
  # @overload lcm(x1, x2, out: nil)
  def self.lcm(*args, **named)
    Wire.call(:lcm, args, named)
  end

  # The mean along `axis`, or of all elements, in which each counts by its weight.
  #
  # `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`.
  # Weights that add up to zero give NaN or an infinity.
  #
  # Storage: dense.
  #
  # @overload average(x, axis: nil, weights: nil, keepdims: false, out: nil)
  def self.average(*args, **named)
    Wire.call(:average, args, named)
  end

  # The covariance of each pair of variables, which are the rows of `m` and then those of
  # `y`.
  #
  # Without `rowvar` they are the columns. A vector is one variable, and one variable gives
  # rank 0. The divisor is the number of observations less `ddof`, which defaults to 1, or
  # with `bias` to 0. `fweights` says how many times each observation occurred, and
  # `aweights` how much it counts. The dtype defaults to `float64` or `complex128`. Sparse
  # data is not made dense.
  #
  # Storage: dense.
  #
  # @overload cov(m, y: nil, rowvar: true, bias: false, ddof: nil, fweights: nil, aweights: nil, dtype: nil, out: nil)
  def self.cov(*args, **named)
    Wire.call(:cov, args, named)
  end

  # Pearson's correlation coefficient of each pair of variables, which are as in `cov`.
  #
  # Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
  #
  # Storage: dense.
  #
  # @overload corrcoef(x, y: nil, rowvar: true, dtype: nil, out: nil)
  def self.corrcoef(*args, **named)
    Wire.call(:corrcoef, args, named)
  end

  # A copy of `x` that is sorted along `axis`, or flattened and sorted if that is `None`.
  #
  # NaN is greater than every number, so it comes last, or first if `descending`. Complex
  # numbers go by their real and then their imaginary parts, and those with a NaN are
  # greatest. Ties, such as the two zeros, keep their order and their bits in either
  # direction, whatever `stable` says.
  #
  # Storage: dense.
  #
  # @overload sort(x, axis: -1, descending: false, stable: true, out: nil)
  def self.sort(*args, **named)
    Wire.call(:sort, args, named)
  end

  # The `int64` positions along `axis` that put `x` in the order of `sort`.
  #
  # Ties keep their first order in either direction, whatever `stable` says.
  #
  # Storage: dense.
  #
  # @overload argsort(x, axis: -1, descending: false, stable: true, out: nil)
  def self.argsort(*args, **named)
    Wire.call(:argsort, args, named)
  end

  # Sorts `keys` along `axis` as `sort` does, and moves `values` of any dtype with them.
  #
  # The two have one shape. Or `keys` is a vector, with a key for each slice of `values`
  # along `axis`. Ties keep their order.
  #
  # Storage: dense. Results: `keys`, `values`.
  #
  # @overload sort_by_key(keys, values, axis: -1, descending: false, out: nil)
  def self.sort_by_key(*args, **named)
    Results::SortByKey.new(*Wire.call(:sort_by_key, args, named))
  end

  # The `int64` positions along `axis` that sort by several keys, of which the last decides
  # first.
  #
  # The keys have one shape and any dtypes, each in the order of `sort`. Ties keep their
  # order.
  #
  # Storage: dense.
  #
  # @overload lexsort(keys, axis: -1, out: nil)
  def self.lexsort(*args, **named)
    Wire.call(:lexsort, args, named)
  end

  # The `k` greatest elements along `axis` in falling order, and their `int64` positions.
  #
  # Without `largest` they are the least, in rising order. NaN counts as greatest, and of
  # equal elements the first comes first. `k` is at most the axis's extent. A sparse array
  # costs its entries and the result.
  #
  # Storage: dense. Results: `values`, `indices`.
  #
  # @overload top_k(x, k, axis: -1, largest: true, out: nil)
  def self.top_k(*args, **named)
    Results::TopK.new(*Wire.call(:top_k, args, named))
  end

  # A copy of `x` in which the elements at positions `kth` along `axis` are those of `sort`.
  #
  # None before such an element is greater, and none after it is less. The order between
  # them is unspecified, and differs between devices. Negative positions count from the end.
  #
  # Storage: dense.
  #
  # @overload partition(x, kth, axis: -1, out: nil)
  def self.partition(*args, **named)
    Wire.call(:partition, args, named)
  end

  # The `int64` positions along `axis` that partition `x` at `kth`, as `partition`
  # describes.
  #
  # Storage: dense.
  #
  # @overload argpartition(x, kth, axis: -1, out: nil)
  def self.argpartition(*args, **named)
    Wire.call(:argpartition, args, named)
  end

  # For each element of `x2`, the `int64` position where it would keep the vector `x1`
  # sorted.
  #
  # That is before any equal elements, or with `side="right"` after them. `x1` is in the
  # rising order of `sort`, with NaN last, or `sorter` holds the positions that put it so.
  # The two are compared in the dtype that they promote to. So a plain number is first
  # rounded to the floats of `x1`, by the Array API standard's rule for scalars. NumPy
  # compares it in `float64`; an array of that dtype does so here.
  #
  # Storage: dense.
  #
  # @overload searchsorted(x1, x2, side: :left, sorter: nil, out: nil)
  def self.searchsorted(*args, **named)
    Wire.call(:searchsorted, args, named)
  end

  # For each element of `x`, the `int64` number of the interval between `bins` that holds
  # it.
  #
  # `bins` is a real vector that rises or falls. Interval `i` lies between `bins[i - 1]` and
  # `bins[i]`, and includes the lesser of the two, or with `right` the greater. NaN is
  # beyond the greatest. As in NumPy, a plain number meets bins of floats in `float64`, if
  # the device has that.
  #
  # Storage: dense.
  #
  # @overload digitize(x, bins, right: false, out: nil)
  def self.digitize(*args, **named)
    Wire.call(:digitize, args, named)
  end

  # The distinct elements of `x`, as a vector in the rising order of `sort`.
  #
  # Each NaN is distinct. The two zeros count as one, with the sign of the first.
  #
  # Storage: dense.
  #
  # @overload unique_values(x, out: nil)
  def self.unique_values(*args, **named)
    Wire.call(:unique_values, args, named)
  end

  # What `unique_values` gives, and how often each occurs, as `int64`.
  #
  # Storage: dense. Results: `values`, `counts`.
  #
  # @overload unique_counts(x, out: nil)
  def self.unique_counts(*args, **named)
    Results::UniqueCounts.new(*Wire.call(:unique_counts, args, named))
  end

  # What `unique_values` gives, and in the shape of `x` each element's `int64` position
  # there.
  #
  # Storage: dense. Results: `values`, `inverse_indices`.
  #
  # @overload unique_inverse(x, out: nil)
  def self.unique_inverse(*args, **named)
    Results::UniqueInverse.new(*Wire.call(:unique_inverse, args, named))
  end

  # What `unique_inverse` and `unique_counts` give, and each value's first position in
  # flattened `x`.
  #
  # Storage: dense. Results: `values`, `indices`, `inverse_indices`, `counts`.
  #
  # @overload unique_all(x, out: nil)
  def self.unique_all(*args, **named)
    Results::UniqueAll.new(*Wire.call(:unique_all, args, named))
  end

  # The distinct elements of `x` in rising order, or with `axis` its distinct slices along
  # that.
  #
  # Each `return_` flag adds that result of `unique_all`, which makes a tuple. With
  # `equal_nan` all NaNs count as one element. Slices go by their elements in row-major
  # order, and one that holds a NaN equals no other, unless `x` is a vector.
  #
  # Storage: dense.
  #
  # @overload unique(x, return_index: false, return_inverse: false, return_counts: false, axis: nil, equal_nan: true)
  def self.unique(*args, **named)
    Wire.call(:unique, args, named)
  end

  # Whether each element of `x1` equals some element of `x2`, or with `invert` none.
  #
  # The result has the shape of `x1`. Elements are compared as by `equal`, so NaN is never
  # found. One of the two may be a number. That is first rounded to the other's floats, by
  # the Array API standard's rule for scalars, whereas NumPy compares in `float64`.
  # `assume_unique` changes nothing.
  #
  # Storage: dense.
  #
  # @overload isin(x1, x2, assume_unique: false, invert: false, out: nil)
  def self.isin(*args, **named)
    Wire.call(:isin, args, named)
  end

  # The distinct elements that are in either array, in rising order and their promoted
  # dtype.
  #
  # All NaNs count as one element.
  #
  # Storage: dense.
  #
  # @overload union1d(ar1, ar2, out: nil)
  def self.union1d(*args, **named)
    Wire.call(:union1d, args, named)
  end

  # The distinct elements that are in both arrays, in rising order and their promoted dtype.
  #
  # NaN is never among them. `return_indices` makes a tuple, with the positions where they
  # first occur in each flattened array. `assume_unique` changes nothing.
  #
  # Storage: dense.
  #
  # @overload intersect1d(ar1, ar2, assume_unique: false, return_indices: false)
  def self.intersect1d(*args, **named)
    Wire.call(:intersect1d, args, named)
  end

  # The distinct elements of `ar1` that are not in `ar2`, in rising order and the dtype of
  # `ar1`.
  #
  # One NaN stands for all in `ar1`. With `assume_unique` the elements stay in their order,
  # and none is merged.
  #
  # Storage: dense.
  #
  # @overload setdiff1d(ar1, ar2, assume_unique: false, out: nil)
  def self.setdiff1d(*args, **named)
    Wire.call(:setdiff1d, args, named)
  end

  # The distinct elements that are in just one array, in rising order and their promoted
  # dtype.
  #
  # Each array that has NaNs gives one. `assume_unique` skips the merging within each array.
  #
  # Storage: dense.
  #
  # @overload setxor1d(ar1, ar2, assume_unique: false, out: nil)
  def self.setxor1d(*args, **named)
    Wire.call(:setxor1d, args, named)
  end

  # The middle element along `axis` in the order of `sort`, or the mean of the middle two.
  #
  # Integers and bools give `float64`. The result is NaN where there is a NaN, or no
  # element.
  #
  # Storage: dense.
  #
  # @overload median(x, axis: nil, keepdims: false, out: nil)
  def self.median(*args, **named)
    Wire.call(:median, args, named)
  end

  # The value at rank `q * (n - 1)` among the `n` real elements along `axis`, for `q` from 0
  # to 1.
  #
  # The axes of an array `q` come first in the result. Between two elements, `method` takes
  # the point on their line, the `lower`, the `higher`, the `nearest` or their `midpoint`.
  # The middle three keep the dtype. The others give `float64` for integers and bools, and
  # promote with an array `q` of floats. The result is NaN where there is a NaN, or no
  # element.
  #
  # Storage: dense.
  #
  # @overload quantile(x, q, axis: nil, keepdims: false, method: :linear, out: nil)
  def self.quantile(*args, **named)
    Wire.call(:quantile, args, named)
  end

  # Like `quantile`, for `q` from 0 to 100.
  #
  # Storage: dense.
  #
  # @overload percentile(x, q, axis: nil, keepdims: false, method: :linear, out: nil)
  def self.percentile(*args, **named)
    Wire.call(:percentile, args, named)
  end

  # Like `median`, over the elements that are not NaN.
  #
  # Storage: dense.
  #
  # @overload nanmedian(x, axis: nil, keepdims: false, out: nil)
  def self.nanmedian(*args, **named)
    Wire.call(:nanmedian, args, named)
  end

  # Like `quantile`, over the elements that are not NaN.
  #
  # Storage: dense.
  #
  # @overload nanquantile(x, q, axis: nil, keepdims: false, method: :linear, out: nil)
  def self.nanquantile(*args, **named)
    Wire.call(:nanquantile, args, named)
  end

  # Like `percentile`, over the elements that are not NaN.
  #
  # Storage: dense.
  #
  # @overload nanpercentile(x, q, axis: nil, keepdims: false, method: :linear, out: nil)
  def self.nanpercentile(*args, **named)
    Wire.call(:nanpercentile, args, named)
  end

  # The values at `x` of the straight lines that join the points `(xp, fp)`.
  #
  # `xp` is a real vector that rises, which is not checked. Before its start the value is
  # `left` and past its end `right`, by default the nearest of `fp`. With a `period`, `x`
  # and `xp` count modulo that, `xp` may have any order, and `left` and `right` are not
  # used. NaN gives NaN. The result is `float64`, or `complex128` if `fp` is complex; a
  # device without those uses single precision.
  #
  # Storage: dense.
  #
  # @overload interp(x, xp, fp, left: nil, right: nil, period: nil, out: nil)
  def self.interp(*args, **named)
    Wire.call(:interp, args, named)
  end

  # The running sums along `axis`, which only a vector may leave out.
  #
  # Integers and bools add up in 64 bits, unless `dtype` says what to cast them to first.
  # `include_initial` puts a 0 before each lane. Long sums of floats stay accurate, so they
  # differ from NumPy's by its rounding errors. Sums of numbers that are not negative never
  # decrease.
  #
  # Storage: dense.
  #
  # @overload cumulative_sum(x, axis: nil, dtype: nil, include_initial: false, out: nil)
  def self.cumulative_sum(*args, **named)
    Wire.call(:cumulative_sum, args, named)
  end

  # The running products along `axis`, in the dtype that `cumulative_sum` would use.
  #
  # `include_initial` puts a 1 before each lane. On the CPU a float product that has
  # overflowed or underflowed stays so, as in NumPy. On other devices later factors can
  # bring it back into range.
  #
  # Storage: dense.
  #
  # @overload cumulative_prod(x, axis: nil, dtype: nil, include_initial: false, out: nil)
  def self.cumulative_prod(*args, **named)
    Wire.call(:cumulative_prod, args, named)
  end

  # As `cumulative_sum`, but without `axis` it runs over the flattened array.
  #
  # Storage: dense.
  #
  # @overload cumsum(x, axis: nil, dtype: nil, out: nil)
  def self.cumsum(*args, **named)
    Wire.call(:cumsum, args, named)
  end

  # As `cumulative_prod`, but without `axis` it runs over the flattened array.
  #
  # Storage: dense.
  #
  # @overload cumprod(x, axis: nil, dtype: nil, out: nil)
  def self.cumprod(*args, **named)
    Wire.call(:cumprod, args, named)
  end

  # As `cumsum`, with 0 in the place of each NaN.
  #
  # Storage: dense.
  #
  # @overload nancumsum(x, axis: nil, dtype: nil, out: nil)
  def self.nancumsum(*args, **named)
    Wire.call(:nancumsum, args, named)
  end

  # As `cumprod`, with 1 in the place of each NaN.
  #
  # Storage: dense.
  #
  # @overload nancumprod(x, axis: nil, dtype: nil, out: nil)
  def self.nancumprod(*args, **named)
    Wire.call(:nancumprod, args, named)
  end

  # The running results of `op` along `axis`: `add`, `multiply`, `min` or `max`.
  #
  # Unless `inclusive`, each result leaves out its own element, and the first is the
  # identity: 0, 1, or the dtype's greatest or least value. `reverse` runs from the end.
  # Sums and products have the dtypes and accuracy of `cumulative_sum`, and `min` and `max`
  # keep the dtype. A NaN spreads to all later results.
  #
  # Storage: dense.
  #
  # @overload scan(x, op: :add, axis: 0, inclusive: true, reverse: false, dtype: nil, out: nil)
  def self.scan(*args, **named)
    Wire.call(:scan, args, named)
  end

  # As `scan`, but it starts afresh with each run of equal consecutive keys.
  #
  # `keys` has any dtype. It is a vector with one key for each position along `axis`, or has
  # the shape of `x`. A NaN equals no key, so it is a run of its own.
  #
  # Storage: dense.
  #
  # @overload scan_by_key(keys, x, op: :add, axis: 0, inclusive: true, reverse: false, dtype: nil, out: nil)
  def self.scan_by_key(*args, **named)
    Wire.call(:scan_by_key, args, named)
  end

  # One result for each run of equal consecutive keys along `axis`, with that run's key.
  #
  # `keys` is a vector of any dtype, with one key for each position along `axis`. A key that
  # comes back later starts another run, so sort first to group by key. A NaN is a run of
  # its own. `op` and `dtype` are as in `segment_reduce`.
  #
  # Storage: dense. Results: `keys`, `values`.
  #
  # @overload reduce_by_key(keys, x, op: :add, axis: 0, dtype: nil, out: nil)
  def self.reduce_by_key(*args, **named)
    Results::ReduceByKey.new(*Wire.call(:reduce_by_key, args, named))
  end

  # One result for each of the consecutive segments along `axis`.
  #
  # Give either `lengths`, which add up to the axis, or `offsets`, where segment `i` runs
  # from `offsets[i]` up to `offsets[i + 1]`, as the `indptr` of a csr matrix does.
  #
  # `op` is `add`, `multiply`, `min`, `max` or `mean`, which first cast to `dtype` if it is
  # given; `count`, `all` or `any`, of the elements that differ from zero; or `argmin` or
  # `argmax`, which give positions along `axis`. Dtypes, ties and NaN are as in the
  # reductions of whole axes, and long sums stay accurate. An empty segment gives
  # `fill_value`, by default the identity (for `min` the dtype's greatest value), NaN for a
  # mean, and -1 for a position. It is an error if the results are integers or bools that
  # cannot hold `fill_value` exactly.
  #
  # Storage: dense.
  #
  # @overload segment_reduce(x, op: :add, lengths: nil, offsets: nil, axis: 0, dtype: nil, fill_value: nil, out: nil)
  def self.segment_reduce(*args, **named)
    Wire.call(:segment_reduce, args, named)
  end

  # One result for each lane along `axis`, from only its first `lengths` elements.
  #
  # This reduces a batch of padded sequences, and the padding may hold anything. `lengths`
  # has the shape of `x` without `axis`, or with 1 in its place, or broadcasts to that.
  # `op`, `dtype` and `fill_value` are as in `segment_reduce`.
  #
  # Storage: dense.
  #
  # @overload ragged_reduce(x, lengths, op: :add, axis: -1, dtype: nil, fill_value: nil, keepdims: false, out: nil)
  def self.ragged_reduce(*args, **named)
    Wire.call(:ragged_reduce, args, named)
  end

  # As `sum`, with 0 in the place of each NaN.
  #
  # Storage: dense.
  #
  # @overload nansum(x, axis: nil, dtype: nil, keepdims: false, out: nil)
  def self.nansum(*args, **named)
    Wire.call(:nansum, args, named)
  end

  # As `prod`, with 1 in the place of each NaN.
  #
  # Storage: dense.
  #
  # @overload nanprod(x, axis: nil, dtype: nil, keepdims: false, out: nil)
  def self.nanprod(*args, **named)
    Wire.call(:nanprod, args, named)
  end

  # The mean of the elements that are not NaN, or NaN where there are none.
  #
  # Integers give `float64`, unless `dtype` names another float to compute in.
  #
  # Storage: dense.
  #
  # @overload nanmean(x, axis: nil, dtype: nil, keepdims: false, out: nil)
  def self.nanmean(*args, **named)
    Wire.call(:nanmean, args, named)
  end

  # The variance of the elements that are not NaN, or NaN where they number `ddof` or fewer.
  #
  # The divisor is their count less `ddof`, which the standard calls `correction`. The dtype
  # is that of `nanmean`, but real.
  #
  # Storage: dense.
  #
  # @overload nanvar(x, axis: nil, dtype: nil, ddof: 0.0, keepdims: false, correction: nil, out: nil)
  def self.nanvar(*args, **named)
    Wire.call(:nanvar, args, named)
  end

  # The square root of `nanvar`.
  #
  # Storage: dense.
  #
  # @overload nanstd(x, axis: nil, dtype: nil, ddof: 0.0, keepdims: false, correction: nil, out: nil)
  def self.nanstd(*args, **named)
    Wire.call(:nanstd, args, named)
  end

  # The least element that is not NaN, or NaN where there is none.
  #
  # Storage: dense.
  #
  # @overload nanmin(x, axis: nil, keepdims: false, out: nil)
  def self.nanmin(*args, **named)
    Wire.call(:nanmin, args, named)
  end

  # The greatest element that is not NaN, or NaN where there is none.
  #
  # Storage: dense.
  #
  # @overload nanmax(x, axis: nil, keepdims: false, out: nil)
  def self.nanmax(*args, **named)
    Wire.call(:nanmax, args, named)
  end

  # The position of the first least element that is not NaN. A slice of only NaN is an
  # error.
  #
  # Storage: dense.
  #
  # @overload nanargmin(x, axis: nil, keepdims: false, out: nil)
  def self.nanargmin(*args, **named)
    Wire.call(:nanargmin, args, named)
  end

  # The position of the first greatest element that is not NaN. A slice of only NaN is an
  # error.
  #
  # Storage: dense.
  #
  # @overload nanargmax(x, axis: nil, keepdims: false, out: nil)
  def self.nanargmax(*args, **named)
    Wire.call(:nanargmax, args, named)
  end

  # How often each number from 0 to the greatest occurs in a vector of integers, as `int64`.
  #
  # With `weights`, each occurrence counts as its weight, and the sums are `float64`, or
  # `complex128` for complex weights. The result has at least `minlength` elements. No
  # number may be negative.
  #
  # Storage: dense.
  #
  # @overload bincount(x, weights: nil, minlength: 0, out: nil)
  def self.bincount(*args, **named)
    Wire.call(:bincount, args, named)
  end

  # How many of the real elements of `a` fall in each bin, as `int64`, and the bins' edges.
  #
  # `bins` is a vector of edges that never fall, or a number of equal bins over `range`.
  # That pair is by default the least and greatest element, and must be finite. Equal bins'
  # edges have the dtype of `a` if it is a float, and are `float64` otherwise. A bin holds
  # its lower edge, and the last also its upper one. NaN and elements outside the edges are
  # left out.
  #
  # With `weights`, of the shape of `a`, each element counts as its weight, and the sums
  # have the weights' dtype. With `density`, each is divided by its bin's width and by the
  # total, in `float64`.
  #
  # Storage: dense. Results: `hist`, `bin_edges`.
  #
  # @overload histogram(a, bins: 10, range: nil, density: false, weights: nil, out: nil)
  def self.histogram(*args, **named)
    Results::Histogram.new(*Wire.call(:histogram, args, named))
  end

  # The edges of the equal bins that `histogram` would use, which it also takes as its
  # `bins`.
  #
  # `bins` is their number, or a rule that finds it from the elements within `range`:
  # `"auto"`, `"fd"`, `"doane"`, `"scott"`, `"rice"`, `"sturges"` or `"sqrt"`, as in NumPy
  # 2.3. A rule gives integers no bin narrower than 1, and takes no `weights`, which are
  # otherwise only checked.
  #
  # Storage: dense.
  #
  # @overload histogram_bin_edges(a, bins: 10, range: nil, weights: nil, out: nil)
  def self.histogram_bin_edges(*args, **named)
    Wire.call(:histogram_bin_edges, args, named)
  end

  # How many of the points with the coordinates `x` and `y` fall in each bin of a grid, as
  # `float64`, and the edges along each axis.
  #
  # `bins` is as in `histogram`, for both axes, or a pair with one for each. `range` has a
  # pair of bounds for each. With `weights`, each point counts as its weight. With
  # `density`, each bin is divided by its area and by the total.
  #
  # Storage: dense. Results: `hist`, `xedges`, `yedges`.
  #
  # @overload histogram2d(x, y, bins: 10, range: nil, density: false, weights: nil, out: nil)
  def self.histogram2d(*args, **named)
    Results::Histogram2d.new(*Wire.call(:histogram2d, args, named))
  end

  # Reads a file of one array, to the default device. See `io.read` for the formats.
  #
  # Storage: as described.
  #
  # @overload load(path, out: nil)
  def self.load(*args, **named)
    Wire.call(:load, args, named)
  end

  # Reads every array of a file, and their names if it has any. See `io.read` for the
  # formats.
  #
  # Storage: as described. Results: `arrays`, `names`.
  #
  # @overload load_all(path)
  def self.load_all(*args, **named)
    Results::LoadAll.new(*Wire.call(:load_all, args, named))
  end

  # Writes an array to a file, in the format that the end of its name tells. See `io.write`.
  #
  # Storage: as described.
  #
  # @overload save(path, x)
  def self.save(*args, **named)
    Wire.call(:save, args, named)
  end

  # Writes arrays to a file, each with its name if there are `names`. See `io.write`.
  #
  # Storage: as described.
  #
  # @overload save_all(path, arrays, names: nil, format: nil)
  def self.save_all(*args, **named)
    Wire.call(:save_all, args, named)
  end

  # The coefficients, from the highest power down, of the polynomial of degree `deg` that
  # comes nearest to `y` at `x`. Each column of a matrix `y` gets a column of them.
  #
  # `w` multiplies each residual before it is squared. `rcond` is as in `linalg.lstsq`, and
  # defaults to the number of samples times the precision of `x`. With `full` the residuals,
  # the rank, the singular values and `rcond` follow; only that rank tells of a fit that is
  # poorly determined. Otherwise `cov` adds the coefficients' covariance, scaled by the
  # residuals unless it is `"unscaled"`. The dtype is `float64` or `complex128`.
  #
  # Storage: dense.
  #
  # @overload polyfit(x, y, deg, rcond: nil, full: false, w: nil, cov: false)
  def self.polyfit(*args, **named)
    Wire.call(:polyfit, args, named)
  end
end
