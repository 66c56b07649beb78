# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `signal` library.
  module Signal
    # The convolution of two arrays along `axes`, or along all.
    #
    # The other axes broadcast, so they hold batches of signals, of kernels or of both.
    # `"full"` gives every shift at which the arrays meet, `"same"` the middle ones, as many
    # as `in1` has, and `"valid"` those at which one lies within the other. The result has
    # their common dtype.
    #
    # `"auto"` picks the faster of `"direct"` and `"fft"`, and keeps integers exact. Direct
    # sums go one axis at a time where a float kernel is an outer product. Transforms spread
    # NaN to every result.
    #
    # Storage: dense.
    #
    # @overload convolve(in1, in2, mode: :full, method: :auto, axes: nil, out: nil)
    def self.convolve(*args, **named)
      Wire.call(:"signal.convolve", args, named)
    end

    # The cross-correlation: `convolve` with `in2` reversed along `axes` and conjugated.
    #
    # Storage: dense.
    #
    # @overload correlate(in1, in2, mode: :full, method: :auto, axes: nil, out: nil)
    def self.correlate(*args, **named)
      Wire.call(:"signal.correlate", args, named)
    end

    # `convolve` by Fourier transforms. Integers give `float64`, and 16-bit floats `float32`.
    #
    # Storage: dense.
    #
    # @overload fftconvolve(in1, in2, mode: :full, axes: nil, out: nil)
    def self.fftconvolve(*args, **named)
      Wire.call(:"signal.fftconvolve", args, named)
    end

    # The direct `convolve` along the last two axes, with a choice of what lies beyond `in1`.
    #
    # That is `fillvalue`, or `in1` again for `"wrap"`, or its reflection for `"symm"`. Any
    # other axes broadcast.
    #
    # Storage: dense.
    #
    # @overload convolve2d(in1, in2, mode: :full, boundary: :fill, fillvalue: 0, out: nil)
    def self.convolve2d(*args, **named)
      Wire.call(:"signal.convolve2d", args, named)
    end

    # The cross-correlation along the last two axes, with the arguments of `convolve2d`.
    #
    # As in SciPy, `"same"` starts one later than in `correlate` where the kernel's length is
    # even.
    #
    # Storage: dense.
    #
    # @overload correlate2d(in1, in2, mode: :full, boundary: :fill, fillvalue: 0, out: nil)
    def self.correlate2d(*args, **named)
      Wire.call(:"signal.correlate2d", args, named)
    end

    # Convolves each column of the last two axes with the vector `hcol`, and each row with
    # `hrow`.
    #
    # It equals `convolve2d` with their outer product and a `fillvalue` of 0, at the cost of
    # the sum of their lengths. For `"valid"` neither may be longer than its axis.
    #
    # Storage: dense.
    #
    # @overload separable_convolve2d(input, hcol, hrow, mode: :full, boundary: :fill, out: nil)
    def self.separable_convolve2d(*args, **named)
      Wire.call(:"signal.separable_convolve2d", args, named)
    end

    # The median of the window round each element, with zeros beyond the array.
    #
    # `kernel_size` is one odd length for all axes, or one for each. It is 3 by default. NaN
    # counts as the greatest value. `image.median_filter` has other borders and footprints.
    #
    # Storage: dense.
    #
    # @overload medfilt(volume, kernel_size: nil, out: nil)
    def self.medfilt(*args, **named)
      Wire.call(:"signal.medfilt", args, named)
    end

    # `medfilt` along the last two axes. Any others are a batch.
    #
    # Storage: dense.
    #
    # @overload medfilt2d(input, kernel_size: 3, out: nil)
    def self.medfilt2d(*args, **named)
      Wire.call(:"signal.medfilt2d", args, named)
    end

    # Filters `x` along `axis`, so that `sum(a[k] * y[n - k]) = sum(b[k] * x[n - k])`.
    #
    # The coefficients lie along the last axes of `b` and `a`. Any axes before those broadcast
    # with the other axes of `x`, which gives each line a filter of its own. Integers give
    # `float64`.
    #
    # `zi` is the first state of the transposed direct form II, and by default zero. It
    # broadcasts to the result's shape with `max(len(a), len(b)) - 1` along `axis`. With it,
    # the last state is a second result.
    #
    # Storage: dense.
    #
    # @overload lfilter(b, a, x, axis: -1, zi: nil)
    def self.lfilter(*args, **named)
      Wire.call(:"signal.lfilter", args, named)
    end

    # The convolution of neural networks: each filter's correlation with each image, plus its
    # `bias`.
    #
    # `x` is `(images, channels, height, width)`, `weight` is `(filters, channels / groups,
    # height, width)`, and the result has a channel for each filter. The filters are not
    # flipped. `stride`, `padding` with zeros on both sides, and `dilation` are one number or
    # one for each axis. Each of the `groups` of filters sees only its own share of the
    # channels. Integers give `float64`.
    #
    # Storage: dense.
    #
    # @overload conv2d(x, weight, bias: nil, stride: 1, padding: 0, dilation: 1, groups: 1, out: nil)
    def self.conv2d(*args, **named)
      Wire.call(:"signal.conv2d", args, named)
    end

    # The gradient for the `x` of `conv2d`, which has `input_shape`, given that for its
    # result.
    #
    # This is also the transposed convolution. Complex operands are not conjugated.
    #
    # Storage: dense.
    #
    # @overload conv2d_grad_input(input_shape, weight, grad, stride: 1, padding: 0, dilation: 1, groups: 1, out: nil)
    def self.conv2d_grad_input(*args, **named)
      Wire.call(:"signal.conv2d_grad_input", args, named)
    end

    # The gradient for the `weight` of `conv2d`, which has `weight_shape`, given that for its
    # result.
    #
    # Complex operands are not conjugated.
    #
    # Storage: dense.
    #
    # @overload conv2d_grad_weight(x, weight_shape, grad, stride: 1, padding: 0, dilation: 1, groups: 1, out: nil)
    def self.conv2d_grad_weight(*args, **named)
      Wire.call(:"signal.conv2d_grad_weight", args, named)
    end

    # The gradient for the `bias` of `conv2d`, given that for its result: the sum of each
    # channel.
    #
    # Storage: dense.
    #
    # @overload conv2d_grad_bias(grad, out: nil)
    def self.conv2d_grad_bias(*args, **named)
      Wire.call(:"signal.conv2d_grad_bias", args, named)
    end

    # The values of `x` at `positions` along `axis`, whose samples lie at `start + step * i`.
    #
    # `positions` is a vector, or has the rank of `x` and broadcasts with it along the other
    # axes. `method` is `"nearest"`, `"lower"`, `"linear"`, `"cosine"`, `"cubic"` or
    # `"spline"` (Catmull-Rom). The last two repeat the samples at the ends. A position that
    # is NaN or off the grid gives `fill_value`. Integers give `float64`.
    #
    # Storage: dense.
    #
    # @overload interp1(x, positions, method: :linear, axis: -1, start: 0.0, step: 1.0, fill_value: 0.0, out: nil)
    def self.interp1(*args, **named)
      Wire.call(:"signal.interp1", args, named)
    end

    # The values of `x` at points whose positions along two `axes` are `rows` and `columns`.
    #
    # Those broadcast together, to a matrix or to the rank of `x`. The axes are by default the
    # last two, and each has a start and a step. The rest is as in `interp1`.
    #
    # Storage: dense.
    #
    # @overload interp2(x, rows, columns, method: :linear, axes: [-2, -1], row_start: 0.0, row_step: 1.0, column_start: 0.0, column_step: 1.0, fill_value: 0.0, out: nil)
    def self.interp2(*args, **named)
      Wire.call(:"signal.interp2", args, named)
    end
  end
end
