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
    # An axis with a `sigma` of 0 is left as it is. Unsigned results saturate at 0, so give a
    # derivative a signed or float `output`. The rest is as in `correlate`.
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
    # A `size` of 5 or 7 smooths by `[1, 2, 1]` once or twice more along each of these axes,
    # as in OpenCV. Integers wrap, so give `uint8` an `output` of `int16` or a float. The rest
    # is as in `correlate`.
    #
    # Storage: dense.
    #
    # @overload sobel(input, axis: -1, output: nil, mode: :reflect, cval: 0.0, axes: nil, size: 3, out: nil)
    def self.sobel(*args, **named)
      Wire.call(:"image.sobel", args, named)
    end

    # `sobel` of size 3, but smoothed by `[1, 1, 1]`.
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

    # `image` stretched to `output_shape`, with its outer edges kept in place. Axes beyond
    # that shape, such as channels, stay.
    #
    # `order` is that of a B-spline, from 0 to 5, or a method of `signal.interp1`. It is by
    # default 1, or 0 for bools. With `clip` the result stays within the image's range.
    # `anti_aliasing` first blurs the axes that shrink, and is by default on, except for bools
    # and for integers at order 0.
    #
    # The result's `dtype` is by default the image's at order 0, and otherwise `float32` for
    # floats no wider than that and `float64` for the rest. Integers that become floats are
    # divided by their dtype's greatest value, unless `preserve_range` is set. Integer results
    # are rounded.
    #
    # Storage: dense.
    #
    # @overload resize(image, output_shape, order: nil, mode: :reflect, cval: 0.0, clip: true, preserve_range: false, anti_aliasing: nil, anti_aliasing_sigma: nil, dtype: nil, out: nil)
    def self.resize(*args, **named)
      Wire.call(:"image.resize", args, named)
    end

    # `resize` to the image's extents times `scale`, which is one number or one for each axis
    # but `channel_axis`. The extents are rounded, and at least 1.
    #
    # Storage: dense.
    #
    # @overload rescale(image, scale, order: nil, mode: :reflect, cval: 0.0, clip: true, preserve_range: false, anti_aliasing: nil, anti_aliasing_sigma: nil, channel_axis: nil, dtype: nil, out: nil)
    def self.rescale(*args, **named)
      Wire.call(:"image.rescale", args, named)
    end

    # An image whose pixel at each `(column, row)` comes from where `inverse_map` takes that
    # point.
    #
    # `inverse_map` is a 3 × 3 perspective matrix or a 2 × 3 affine one. `axes` are the rows
    # and the columns. Leading axes of the matrices broadcast with the image's axes before
    # those. The result has `output_shape`, or the image's own. Order 3 is the Catmull-Rom
    # spline. The rest is as in `resize`, and each image of a batch is clipped to its own
    # range.
    #
    # In Python, scikit-image's `map_args` comes before `output_shape`, and has no effect.
    #
    # Storage: dense.
    #
    # @overload warp(image, inverse_map, output_shape: nil, order: nil, mode: :constant, cval: 0.0, clip: true, preserve_range: false, axes: [0, 1], dtype: nil, out: nil)
    def self.warp(*args, **named)
      Wire.call(:"image.warp", args, named)
    end

    # The points to which a homogeneous `matrix` takes `coords`, which has a point in each
    # row.
    #
    # An affine matrix may lack its last row. Leading axes of both broadcast.
    #
    # Storage: dense.
    #
    # @overload matrix_transform(coords, matrix, out: nil)
    def self.matrix_transform(*args, **named)
      Wire.call(:"image.matrix_transform", args, named)
    end

    # The values of `input` at `coordinates`, which has a row for each of the last axes of
    # `input`.
    #
    # Any axes before those are a batch. `order` is that of a B-spline, from 0 to 5, or a
    # method of `signal.interp1`. Without `prefilter`, a spline above order 1 takes the values
    # as its coefficients, and so smooths them. The result has the dtype `output`, or that of
    # `input`.
    #
    # Storage: dense.
    #
    # @overload map_coordinates(input, coordinates, output: nil, order: 3, mode: :constant, cval: 0.0, prefilter: true, out: nil)
    def self.map_coordinates(*args, **named)
      Wire.call(:"image.map_coordinates", args, named)
    end

    # An array whose element at each `index` is the value of `input` at `matrix @ index +
    # offset`.
    #
    # `matrix` is square, or a vector for a diagonal, or has the offset as a further column,
    # with or without a last row of `0 ... 0 1`. A matrix for fewer axes than `input` has is
    # an error; `warp` takes batches. The rest is as in `map_coordinates`.
    #
    # Storage: dense.
    #
    # @overload affine_transform(input, matrix, offset: 0.0, output_shape: nil, output: nil, order: 3, mode: :constant, cval: 0.0, prefilter: true, out: nil)
    def self.affine_transform(*args, **named)
      Wire.call(:"image.affine_transform", args, named)
    end

    # `input` turned anticlockwise by `angle` degrees about its centre, in the plane of two
    # `axes`.
    #
    # With `reshape` the plane grows to hold all of it. The rest is as in `map_coordinates`.
    #
    # Storage: dense.
    #
    # @overload rotate(input, angle, axes: [1, 0], reshape: true, output: nil, order: 3, mode: :constant, cval: 0.0, prefilter: true, out: nil)
    def self.rotate(*args, **named)
      Wire.call(:"image.rotate", args, named)
    end

    # The edges of an image, or of a batch along leading axes, by Canny's method.
    #
    # After a Gaussian blur with `mode` and `cval`, the ridges of Sobel's gradient are kept
    # that reach `low_threshold` and are connected to one that reaches `high_threshold`. Those
    # are by default 0.1 and 0.2 of an integer dtype's greatest value, or of 1. With
    # `use_quantiles` they are quantiles of each image's gradients. With `relative_to` they
    # are multiples of the greatest gradient, or of Otsu's threshold of the gradients, for
    # which they are by default 0.5 and 1.
    #
    # Only pixels under `mask` count. `sobel_size` is 3, 5 or 7, with unscaled integer
    # weights. `sigma` is one number, or one for each of the image's axes. With three axes or
    # more, a last extent of 3 or 4 after one above 4 looks like colour, and is an error.
    #
    # Storage: dense.
    #
    # @overload canny(image, sigma: 1.0, low_threshold: nil, high_threshold: nil, mask: nil, use_quantiles: false, mode: :constant, cval: 0.0, relative_to: nil, sobel_size: 3, norm: :l2, out: nil)
    def self.canny(*args, **named)
      Wire.call(:"image.canny", args, named)
    end

    # Otsu's threshold. The elements above it are the foreground.
    #
    # Floats are counted in `nbins` equal bins and must be finite, and integers each in a bin
    # of their own. With `axes`, the other axes are a batch with a threshold for each image.
    # `hist` takes the place of `image`: a vector of counts, or two rows of counts and their
    # bins' centres.
    #
    # Storage: dense.
    #
    # @overload threshold_otsu(image: nil, nbins: 256, hist: nil, axes: nil, out: nil)
    def self.threshold_otsu(*args, **named)
      Wire.call(:"image.threshold_otsu", args, named)
    end

    # Numbers the connected regions of elements that are not zero, from 1, in the order in
    # which they start.
    #
    # Neighbours differ along at most `connectivity` axes: in 2-D, 1 (the default) gives 4 of
    # them and 2 gives 8. Or a symmetric `structure` with extents of 3 marks them. Regions lie
    # along `axes`, and the other axes are a batch, in which each image is numbered from 1.
    # The labels have the dtype `output`, by default `int32`, which must hold them all.
    #
    # Storage: dense. Results: `labels`, `num_features`.
    #
    # @overload label(input, structure: nil, output: nil, connectivity: nil, axes: nil, out: nil)
    def self.label(*args, **named)
      Results::ImageLabel.new(*Wire.call(:"image.label", args, named))
    end

    # Which pixels are connected to `seeds` by values that are like those around them.
    #
    # `seeds` has a row of indices for each, along the last axes of `image`; any axes before
    # those are a batch. Values are taken that lie within `multiplier` standard deviations of
    # the mean, and that range is widened to hold the seeds' own. The mean and deviation are
    # first those of the pixels within `radius` of each seed, and for up to `iterations` more
    # rounds those of the last region. `connectivity` is as in `label`.
    #
    # Storage: dense.
    #
    # @overload confidence_connected(image, seeds, radius: 1, multiplier: 2.5, iterations: 4, connectivity: 1, out: nil)
    def self.confidence_connected(*args, **named)
      Wire.call(:"image.confidence_connected", args, named)
    end

    # The sum of red, green and blue with three `weights`, by default 0.2125, 0.7154 and
    # 0.0721.
    #
    # The colours lie along `channel_axis`, and the other axes may be any. An integer dtype's
    # largest value counts as 1. `dtype` is `float32` or `float64`, and by default the latter
    # for integers.
    #
    # Storage: dense.
    #
    # @overload rgb2gray(rgb, channel_axis: -1, weights: nil, dtype: nil, out: nil)
    def self.rgb2gray(*args, **named)
      Wire.call(:"image.rgb2gray", args, named)
    end

    # Three copies of an image along a new `channel_axis`.
    #
    # With three `weights`, each copy is multiplied by its own, and integers give `float64`.
    #
    # Storage: dense.
    #
    # @overload gray2rgb(image, channel_axis: -1, weights: nil, out: nil)
    def self.gray2rgb(*args, **named)
      Wire.call(:"image.gray2rgb", args, named)
    end

    # The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in
    # `rgb2gray`.
    #
    # Storage: dense.
    #
    # @overload rgb2hsv(rgb, channel_axis: -1, dtype: nil, out: nil)
    def self.rgb2hsv(*args, **named)
      Wire.call(:"image.rgb2hsv", args, named)
    end

    # The inverse of `rgb2hsv`. A hue has a period of 1.
    #
    # Storage: dense.
    #
    # @overload hsv2rgb(hsv, channel_axis: -1, dtype: nil, out: nil)
    def self.hsv2rgb(*args, **named)
      Wire.call(:"image.hsv2rgb", args, named)
    end

    # Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
    #
    # `standard` is `"bt601"`, `"bt709"` or `"bt2020"`. The other arguments are as in
    # `rgb2gray`.
    #
    # Storage: dense.
    #
    # @overload rgb2ycbcr(rgb, channel_axis: -1, standard: :bt601, dtype: nil, out: nil)
    def self.rgb2ycbcr(*args, **named)
      Wire.call(:"image.rgb2ycbcr", args, named)
    end

    # The inverse of `rgb2ycbcr`. Integers are taken as they are, and the colours are not
    # clipped.
    #
    # Storage: dense.
    #
    # @overload ycbcr2rgb(ycbcr, channel_axis: -1, standard: :bt601, dtype: nil, out: nil)
    def self.ycbcr2rgb(*args, **named)
      Wire.call(:"image.ycbcr2rgb", args, named)
    end

    # How many pixels have each intensity, and the centres of those bins.
    #
    # Integers get a bin for each value, and floats `nbins` equal bins. `source_range` is
    # `"image"` for the image's own range, or `"dtype"` for all of an integer dtype and -1 to
    # 1 for floats. With `normalize` the counts add up to 1. With `channel_axis` each channel,
    # or each image of a batch, gets a row of counts in the same bins.
    #
    # Storage: dense. Results: `hist`, `bin_centers`.
    #
    # @overload histogram(image, nbins: 256, source_range: :image, normalize: false, channel_axis: nil, out: nil)
    def self.histogram(*args, **named)
      Results::ImageHistogram.new(*Wire.call(:"image.histogram", args, named))
    end

    # For each pixel, the share of the pixels that are no brighter, from the bins of
    # `image.histogram`.
    #
    # Floats are interpolated between the bins' centres. With a `mask` of the image's shape,
    # only the pixels under it are counted. Integers give `float64`.
    #
    # `hist` gives counts to use instead. For integers `hist[i]` is that of the value `i`, as
    # from `bincount`, and values beyond it count as its ends. For floats its bins divide the
    # image's range evenly, as in `image.histogram`.
    #
    # Storage: dense.
    #
    # @overload equalize_hist(image, nbins: 256, mask: nil, hist: nil, out: nil)
    def self.equalize_hist(*args, **named)
      Wire.call(:"image.equalize_hist", args, named)
    end

    # The raw moments: `m[p, q]` is the sum of `image[i, j] * i**p * j**q`, for powers up to
    # `order`.
    #
    # An image may have any number of `axes`, by default all. The others are a batch, and come
    # first in the result. `spacing` is the distance between pixels along each. Integers give
    # `float64`.
    #
    # Storage: dense.
    #
    # @overload moments(image, order: 3, spacing: nil, axes: nil, out: nil)
    def self.moments(*args, **named)
      Wire.call(:"image.moments", args, named)
    end

    # As `moments`, with coordinates that start at `center`, which is by default the
    # `centroid`.
    #
    # `center` has a coordinate for each axis along its last axis, and broadcasts over a
    # batch.
    #
    # Storage: dense.
    #
    # @overload moments_central(image, center: nil, order: 3, spacing: nil, axes: nil, out: nil)
    def self.moments_central(*args, **named)
      Wire.call(:"image.moments_central", args, named)
    end

    # The centre of mass, with a coordinate for each of `axes` along the last axis.
    #
    # The arguments are as in `moments`. An image whose sum is zero gives NaN or infinities.
    #
    # Storage: dense.
    #
    # @overload centroid(image, spacing: nil, axes: nil, out: nil)
    def self.centroid(*args, **named)
      Wire.call(:"image.centroid", args, named)
    end

    # The summed-area table: each pixel's sum with all that are no further along any of
    # `axes`.
    #
    # Those are by default all. `dtype` defaults to 64-bit integers, `float64` or
    # `complex128`.
    #
    # Storage: dense.
    #
    # @overload integral_image(image, dtype: nil, axes: nil, out: nil)
    def self.integral_image(*args, **named)
      Wire.call(:"image.integral_image", args, named)
    end

    # Copies each patch under a moving `window` into a column.
    #
    # The last two axes become `(pixels, patches)`, each in row-major order, and the others
    # are a batch. `window`, `stride`, `padding` with zeros on both sides, and `dilation` are
    # one number or one for each axis. A patch that would pass the padded edge is left out.
    #
    # Storage: dense.
    #
    # @overload im2col(image, window, stride: 1, padding: 0, dilation: 1, out: nil)
    def self.im2col(*args, **named)
      Wire.call(:"image.im2col", args, named)
    end

    # Puts the columns of `im2col` back into images of `shape`, and adds up the pixels that
    # overlap.
    #
    # Storage: dense.
    #
    # @overload col2im(columns, shape, window, stride: 1, padding: 0, dilation: 1, out: nil)
    def self.col2im(*args, **named)
      Wire.call(:"image.col2im", args, named)
    end

    # The mean of each pixel's window, weighted by Gaussians of the distances in space and in
    # colour.
    #
    # The image's axes are the last two but for `channel_axis`, and the others are a batch. An
    # integer dtype's largest value counts as 1, and gives `float64`. The distance in colour
    # is Euclidean, over the number of channels. `sigma_color` defaults to each image's
    # standard deviation, and `win_size` to `max(5, 2 * ceil(3 * sigma_spatial) + 1)`; an even
    # one loses 1. `mode` and `cval` extend the image as in `pad`. The weights come from no
    # table, so scikit-image's `bins` has no effect.
    #
    # Without `channel_axis`, a shape that looks like colour is an error, as in `canny`.
    #
    # Storage: dense.
    #
    # @overload denoise_bilateral(image, win_size: nil, sigma_color: nil, sigma_spatial: 1.0, bins: 10000, mode: :constant, cval: 0.0, channel_axis: nil, out: nil)
    def self.denoise_bilateral(*args, **named)
      Wire.call(:"image.denoise_bilateral", args, named)
    end

    # Gives each pixel the colour of the nearby mode, in space and colour together.
    #
    # A search starts at the pixel, and moves to the mean position and colour of the pixels
    # within `spatial_radius` along each axis and within `color_radius` in Euclidean colour.
    # Positions are rounded to a pixel. It ends after `max_iter` moves, or when it stays in
    # place and its colour changes by at most `tol`.
    #
    # The image's axes are the last two but for `channel_axis`, which has up to 4 channels,
    # and the others are a batch. Integers keep their scale, and give `float64`.
    #
    # Storage: dense.
    #
    # @overload mean_shift_filter(image, spatial_radius, color_radius, max_iter: 5, tol: 0.0, channel_axis: nil, out: nil)
    def self.mean_shift_filter(*args, **named)
      Wire.call(:"image.mean_shift_filter", args, named)
    end

    # Smooths an image by `num_iter` steps of a diffusion that slows down at edges.
    #
    # With a gradient `g`, the conduction `c` is `exp(-(g / K)**2)` for a `flux` of
    # `"exponential"`, and `1 / (1 + (g / K)**2)` for `"quadratic"`. The `equation`
    # `"gradient"` is `div(c * grad(u))`, and `"curvature"` is `g * div(c * grad(u) / g)`. `K`
    # is `conductance`, and with `relative` that times the image's root mean square gradient
    # at each step. `time_step` is at most 0.25.
    #
    # The image's axes are the last two, and the others are a batch. Integers keep their
    # scale, and give `float64`.
    #
    # Storage: dense.
    #
    # @overload anisotropic_diffusion(image, num_iter: 10, conductance: 1.0, time_step: 0.125, flux: :exponential, equation: :gradient, relative: true, out: nil)
    def self.anisotropic_diffusion(*args, **named)
      Wire.call(:"image.anisotropic_diffusion", args, named)
    end

    # Deconvolves by `num_iter` steps of Richardson and Lucy's method, for Poisson noise.
    #
    # The image's axes are the last `psf.ndim`, and the others are a batch. It is taken as
    # zero outside. The estimate starts at `initial`, by default 0.5. Where its blur is below
    # `filter_epsilon`, the image counts as zero. With `clip` the result is held between -1
    # and 1. Integers keep their scale, and give `float64`.
    #
    # Storage: dense.
    #
    # @overload richardson_lucy(image, psf, num_iter: 50, clip: true, filter_epsilon: nil, initial: nil, out: nil)
    def self.richardson_lucy(*args, **named)
      Wire.call(:"image.richardson_lucy", args, named)
    end

    # Deconvolves by `num_iter` steps of Landweber's method: gradient descent on the squared
    # error.
    #
    # A step adds `relaxation` times the transposed blur of the residual. It converges while
    # that is below `2 / sum(abs(psf))**2`. The estimate starts at `initial`, by default the
    # image. The other arguments are as in `richardson_lucy`.
    #
    # Storage: dense.
    #
    # @overload landweber(image, psf, num_iter: 50, relaxation: 1.0, clip: false, initial: nil, out: nil)
    def self.landweber(*args, **named)
      Wire.call(:"image.landweber", args, named)
    end

    # Deconvolves by Tikhonov's filter `conj(P) / (abs(P)**2 + balance)`, with `P` the
    # spectrum of `psf`.
    #
    # The image is taken as periodic, and the centre of `psf` is at half its extents, rounded
    # down. The other arguments are as in `richardson_lucy`.
    #
    # Storage: dense.
    #
    # @overload tikhonov(image, psf, balance, clip: false, out: nil)
    def self.tikhonov(*args, **named)
      Wire.call(:"image.tikhonov", args, named)
    end
  end
end
