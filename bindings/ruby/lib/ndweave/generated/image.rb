# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `image` library.
  module Image
    # The sum of the window round each element, times the conjugates of `weights`.
    #
    # `weights` has an axis for each of `axes`, or of `input`. Along an axis of `n`, its
    # element `n // 2 + origin` lies on the result. `mode` says how `input` goes on beyond its
    # ends, with `cval` as the constant. `output` is the result's dtype, by default that of
    # `input`.
    #
    # Integers with whole weights are summed exactly, and wrap. Other sums become integers by
    # rounding to the nearest, and saturate. Elements under a weight of 0 are not read.
    #
    # Storage: dense.
    #
    # @overload correlate(input, weights, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.correlate(*args, **named)
      Wire.call(:"image.correlate", args, named)
    end

    # `correlate` with the weights reflected through the one that lies on the result, and not
    # conjugated.
    #
    # Storage: dense.
    #
    # @overload convolve(input, weights, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.convolve(*args, **named)
      Wire.call(:"image.convolve", args, named)
    end

    # `correlate` with a vector of weights along one axis.
    #
    # Storage: dense.
    #
    # @overload correlate1d(input, weights, axis: -1, output: nil, mode: :reflect, cval: 0.0, origin: 0, out: nil)
    def self.correlate1d(*args, **named)
      Wire.call(:"image.correlate1d", args, named)
    end

    # `convolve` with a vector of weights along one axis.
    #
    # Storage: dense.
    #
    # @overload convolve1d(input, weights, axis: -1, output: nil, mode: :reflect, cval: 0.0, origin: 0, out: nil)
    def self.convolve1d(*args, **named)
      Wire.call(:"image.convolve1d", args, named)
    end

    # The mean of the box round each element.
    #
    # `size` is one length for all of `axes`, or one for each. The rest is as in `correlate`.
    #
    # Storage: dense.
    #
    # @overload uniform_filter(input, size: 3, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.uniform_filter(*args, **named)
      Wire.call(:"image.uniform_filter", args, named)
    end

    # Blurs with a Gaussian of standard deviation `sigma`, or takes a derivative of that blur.
    #
    # `sigma`, `order` and `radius` are each one number for all of `axes`, or one for each.
    # The kernel reaches `radius` elements each way, by default `truncate * sigma`, rounded.
    # An axis with a `sigma` of 0 is left as it is. The rest is as in `correlate`.
    #
    # Storage: dense.
    #
    # @overload gaussian_filter(input, sigma, order: 0, output: nil, mode: :reflect, cval: 0.0, truncate: 4.0, radius: nil, axes: nil, out: nil)
    def self.gaussian_filter(*args, **named)
      Wire.call(:"image.gaussian_filter", args, named)
    end

    # `gaussian_filter` along one axis.
    #
    # Storage: dense.
    #
    # @overload gaussian_filter1d(input, sigma, axis: -1, order: 0, output: nil, mode: :reflect, cval: 0.0, truncate: 4.0, radius: nil, out: nil)
    def self.gaussian_filter1d(*args, **named)
      Wire.call(:"image.gaussian_filter1d", args, named)
    end

    # Samples of a Gaussian about the middle of `shape`, which sum to 1.
    #
    # `sigma` is one standard deviation for all axes, or one for each. `dtype` is `float64` by
    # default.
    #
    # Storage: dense.
    #
    # @overload gaussian_kernel(shape, sigma, dtype: nil, device: nil, out: nil)
    def self.gaussian_kernel(*args, **named)
      Wire.call(:"image.gaussian_kernel", args, named)
    end

    # The next element less the one before along `axis`, smoothed by `[1, 2, 1]` along the
    # others of `axes`, or of `input`.
    #
    # Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest is as in
    # `correlate`.
    #
    # Storage: dense.
    #
    # @overload sobel(input, axis: -1, output: nil, mode: :reflect, cval: 0.0, axes: nil, out: nil)
    def self.sobel(*args, **named)
      Wire.call(:"image.sobel", args, named)
    end

    # `sobel`, but smoothed by `[1, 1, 1]`.
    #
    # Storage: dense.
    #
    # @overload prewitt(input, axis: -1, output: nil, mode: :reflect, cval: 0.0, axes: nil, out: nil)
    def self.prewitt(*args, **named)
      Wire.call(:"image.prewitt", args, named)
    end

    # The sum of the second differences `[1, -2, 1]` along `axes`, or along all.
    #
    # The other arguments are as in `correlate`.
    #
    # Storage: dense.
    #
    # @overload laplace(input, output: nil, mode: :reflect, cval: 0.0, axes: nil, out: nil)
    def self.laplace(*args, **named)
      Wire.call(:"image.laplace", args, named)
    end

    # The slope along each of `axes`, or along all: central differences, and one-sided ones at
    # the ends.
    #
    # It is the top-level `gradient` with a spacing of 1, but integers of up to 16 bits give
    # `float32` unless `output` names another dtype.
    #
    # Storage: dense.
    #
    # @overload gradient(input, output: nil, axes: nil)
    def self.gradient(*args, **named)
      Wire.call(:"image.gradient", args, named)
    end

    # The median of the window round each element, or of an even number the upper middle one.
    #
    # The window is where `footprint` is true, or else a box of `size`, which is one length
    # for all of `axes` or one for each. NaN counts as the greatest value. The rest is as in
    # `correlate`.
    #
    # Storage: dense.
    #
    # @overload median_filter(input, size: nil, footprint: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.median_filter(*args, **named)
      Wire.call(:"image.median_filter", args, named)
    end

    # `median_filter`, but the element with `rank` others below it. A rank of -1 is the
    # greatest.
    #
    # Storage: dense.
    #
    # @overload rank_filter(input, rank, size: nil, footprint: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.rank_filter(*args, **named)
      Wire.call(:"image.rank_filter", args, named)
    end

    # `rank_filter` at a percentage of the window's size, rounded down. A negative one counts
    # from 100.
    #
    # Storage: dense.
    #
    # @overload percentile_filter(input, percentile, size: nil, footprint: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.percentile_filter(*args, **named)
      Wire.call(:"image.percentile_filter", args, named)
    end

    # The least element of each window, or NaN if it has one. The arguments are as in
    # `median_filter`.
    #
    # Storage: dense.
    #
    # @overload minimum_filter(input, size: nil, footprint: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.minimum_filter(*args, **named)
      Wire.call(:"image.minimum_filter", args, named)
    end

    # The greatest element of each window, or NaN if it has one. The arguments are as in
    # `median_filter`.
    #
    # Storage: dense.
    #
    # @overload maximum_filter(input, size: nil, footprint: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.maximum_filter(*args, **named)
      Wire.call(:"image.maximum_filter", args, named)
    end

    # The least of the window round each element, less `structure`, or NaN if it has one.
    #
    # The window is where `footprint` is true, or else all of `structure`, or else a box of
    # `size`. Without a structure it is `minimum_filter`. With one, integers are rounded and
    # saturate.
    #
    # Storage: dense.
    #
    # @overload grey_erosion(input, size: nil, footprint: nil, structure: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.grey_erosion(*args, **named)
      Wire.call(:"image.grey_erosion", args, named)
    end

    # The greatest of the reflected window plus the reflected `structure`, with the arguments
    # of `grey_erosion`.
    #
    # Storage: dense.
    #
    # @overload grey_dilation(input, size: nil, footprint: nil, structure: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.grey_dilation(*args, **named)
      Wire.call(:"image.grey_dilation", args, named)
    end

    # `grey_erosion` and then `grey_dilation`, which removes bright details smaller than the
    # window.
    #
    # Storage: dense.
    #
    # @overload grey_opening(input, size: nil, footprint: nil, structure: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.grey_opening(*args, **named)
      Wire.call(:"image.grey_opening", args, named)
    end

    # `grey_dilation` and then `grey_erosion`, which fills dark details smaller than the
    # window.
    #
    # Storage: dense.
    #
    # @overload grey_closing(input, size: nil, footprint: nil, structure: nil, output: nil, mode: :reflect, cval: 0.0, origin: 0, axes: nil, out: nil)
    def self.grey_closing(*args, **named)
      Wire.call(:"image.grey_closing", args, named)
    end
  end
end
