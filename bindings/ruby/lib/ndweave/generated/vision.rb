# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `vision` library.
  module Vision
    # The FAST response of the images along the last two axes.
    #
    # A pixel is a corner if `n` in a row of the 16 on a circle around it are all brighter, or
    # all darker, by more than `threshold`. Its response is the sum of all 16 absolute
    # differences, and any other pixel's is 0. Integers are scaled so that white is 1.
    #
    # Storage: dense.
    #
    # @overload corner_fast(image, n: 12, threshold: 0.15, out: nil)
    def self.corner_fast(*args, **named)
      Wire.call(:"vision.corner_fast", args, named)
    end

    # The Harris response of the images along the last two axes.
    #
    # The products of Sobel's derivatives are averaged with a Gaussian of `sigma`, or evenly
    # over a square of an odd `block_size` if that is given, with zeros beyond the image. Of
    # their matrix the response is `det - k * trace^2`, or `2 * det / (trace + eps)` for
    # `"eps"`. Integers are scaled so that white is 1. `sigma` is one number, or one for each
    # of the image's axes.
    #
    # Storage: dense.
    #
    # @overload corner_harris(image, method: :k, k: 0.05, eps: 1e-6, sigma: 1.0, block_size: nil, out: nil)
    def self.corner_harris(*args, **named)
      Wire.call(:"vision.corner_harris", args, named)
    end

    # The SUSAN response of the images along the last two axes.
    #
    # Each pixel within `radius` of a centre, itself included, adds `exp(-(difference /
    # threshold)^6)` to an area. The response is what that lacks of `geometric_threshold`, by
    # default half the disc, and is 0 where the disc leaves the image. Integers are scaled so
    # that white is 1.
    #
    # Storage: dense.
    #
    # @overload corner_susan(image, radius: 3.4, threshold: 0.1, geometric_threshold: nil, out: nil)
    def self.corner_susan(*args, **named)
      Wire.call(:"vision.corner_susan", args, named)
    end

    # The FAST corners of the images along the last two axes: at most `max_keypoints` of each,
    # and none within `border` of its edge.
    #
    # `n` and `threshold` are as in `corner_fast`. With `suppress`, a corner must be the
    # strongest among its eight neighbours.
    #
    # Storage: dense. Results: `keypoints`, `responses`.
    #
    # @overload detect_fast(image, n: 9, threshold: 0.08, suppress: true, max_keypoints: nil, border: 3, out: nil)
    def self.detect_fast(*args, **named)
      Results::VisionDetectFast.new(*Wire.call(:"vision.detect_fast", args, named))
    end

    # The local maxima of `corner_harris` above `min_response`, in the images along the last
    # two axes: at most `max_keypoints` of each, and none within `border` of its edge.
    #
    # By default that is just far enough for the window not to see the edge.
    #
    # Storage: dense. Results: `keypoints`, `responses`.
    #
    # @overload detect_harris(image, k: 0.05, sigma: 1.0, block_size: nil, min_response: 0.0, max_keypoints: nil, border: nil, out: nil)
    def self.detect_harris(*args, **named)
      Results::VisionDetectHarris.new(*Wire.call(:"vision.detect_harris", args, named))
    end

    # The local maxima of `corner_susan` in the images along the last two axes: at most
    # `max_keypoints` of each, and none within `border` of its edge.
    #
    # Storage: dense. Results: `keypoints`, `responses`.
    #
    # @overload detect_susan(image, radius: 3.4, threshold: 0.1, geometric_threshold: nil, max_keypoints: nil, border: 3, out: nil)
    def self.detect_susan(*args, **named)
      Results::VisionDetectSusan.new(*Wire.call(:"vision.detect_susan", args, named))
    end

    # The `int64` coordinates of up to `num_peaks` local maxima, the highest first.
    #
    # A peak is the greatest within `min_distance` along each axis, or within `footprint`. It
    # exceeds `threshold_abs`, by default the least element, and `threshold_rel` times the
    # greatest. None is nearer than `min_distance` to a higher one in the `p_norm`, or within
    # `exclude_border` of the edge: a width, one for each axis, or true for `min_distance`.
    # With `labels`, each region of one positive label is searched by itself, for up to
    # `num_peaks_per_label`.
    #
    # Storage: dense.
    #
    # @overload peak_local_max(image, min_distance: 1, threshold_abs: nil, threshold_rel: nil, exclude_border: true, num_peaks: nil, footprint: nil, labels: nil, num_peaks_per_label: nil, p_norm: Float::INFINITY, out: nil)
    def self.peak_local_max(*args, **named)
      Wire.call(:"vision.peak_local_max", args, named)
    end

    # The peaks of a corner response, as `peak_local_max` finds them, less those that are
    # exactly `min_distance` from a higher one. So of two equal neighbours one is left.
    #
    # Without `indices`, the result is an array of booleans that marks them.
    #
    # Storage: dense.
    #
    # @overload corner_peaks(image, min_distance: 1, threshold_abs: nil, threshold_rel: nil, exclude_border: true, indices: true, num_peaks: nil, footprint: nil, labels: nil, num_peaks_per_label: nil, p_norm: Float::INFINITY, out: nil)
    def self.corner_peaks(*args, **named)
      Wire.call(:"vision.corner_peaks", args, named)
    end

    # The image after a Gaussian of `low_sigma`, less the image after one of `high_sigma`.
    #
    # Each is a number, or one for each axis but `channel_axis`, along which nothing is mixed.
    # `high_sigma` is by default 1.6 times `low_sigma`, and never less. The rest is as in
    # `image.gaussian_filter`. Integers are scaled so that white is 1.
    #
    # Storage: dense.
    #
    # @overload difference_of_gaussians(image, low_sigma, high_sigma: nil, mode: :nearest, cval: 0.0, channel_axis: nil, truncate: 4.0, out: nil)
    def self.difference_of_gaussians(*args, **named)
      Wire.call(:"vision.difference_of_gaussians", args, named)
    end

    # The ORB features of the images along the last two axes: at most `n_keypoints` of each.
    #
    # Each of `n_scales` levels is smaller than the last by `downscale`. It gives the FAST
    # corners that have the fewest with greater Harris responses nearby, each moved towards
    # that response's top. A descriptor is 256 comparisons in the level after a Gaussian of
    # `sigma`: booleans, or with `packed` eight `uint32`. A scale is the size of the level's
    # pixels. The pattern is not that of other libraries, so descriptors do not match theirs.
    # Integers are scaled so that white is 1.
    #
    # Storage: dense. Results: `keypoints`, `scales`, `orientations`, `responses`,
    # `descriptors`.
    #
    # @overload orb(image, downscale: 1.2, n_scales: 8, n_keypoints: 500, fast_n: 9, fast_threshold: 0.08, harris_k: 0.04, sigma: 2.0, packed: false, out: nil)
    def self.orb(*args, **named)
      Results::VisionOrb.new(*Wire.call(:"vision.orb", args, named))
    end

    # The SIFT features of the images along the last two axes: at most `max_keypoints` of
    # each.
    #
    # The parameters are those of scikit-image's `SIFT`. A scale is the blur at which a
    # keypoint was found, and a response the size of the difference of Gaussians there. A
    # place with several directions gives a feature for each. A descriptor is `n_hist^2 *
    # n_ori` bytes. Integers are scaled so that white is 1.
    #
    # Storage: dense. Results: `keypoints`, `scales`, `orientations`, `responses`,
    # `descriptors`.
    #
    # @overload sift(image, upsampling: 2, n_octaves: 8, n_scales: 3, sigma_min: 1.6, sigma_in: 0.5, c_dog: 0.013333333333333334, c_edge: 10.0, n_bins: 36, lambda_ori: 1.5, c_max: 0.8, lambda_descr: 6.0, n_hist: 4, n_ori: 8, max_keypoints: nil, out: nil)
    def self.sift(*args, **named)
      Results::VisionSift.new(*Wire.call(:"vision.sift", args, named))
    end

    # The keypoints of `sift`, with GLOH descriptors of 272 bytes.
    #
    # Those are histograms of 16 directions in a disc and in two rings of eight sectors. They
    # are not reduced to principal components.
    #
    # Storage: dense. Results: `keypoints`, `scales`, `orientations`, `responses`,
    # `descriptors`.
    #
    # @overload gloh(image, upsampling: 2, n_octaves: 8, n_scales: 3, sigma_min: 1.6, sigma_in: 0.5, c_dog: 0.013333333333333334, c_edge: 10.0, n_bins: 36, lambda_ori: 1.5, c_max: 0.8, lambda_descr: 6.0, max_keypoints: nil, out: nil)
    def self.gloh(*args, **named)
      Results::VisionGloh.new(*Wire.call(:"vision.gloh", args, named))
    end

    # For each row of `query`, the `k` nearest rows of `train`. Of equally near ones the first
    # comes first.
    #
    # `metric` is by default `"hamming"` for booleans and `"euclidean"` otherwise. `"bits"`
    # counts the bits in which packed integers differ, as `int64`, and the rest are SciPy's,
    # with `p` for `"minkowski"`. Those are `float32` for bytes and for floats of up to 32
    # bits, and otherwise `float64`.
    #
    # Storage: dense. Results: `distances`, `indices`.
    #
    # @overload nearest_neighbors(query, train, k: 1, metric: nil, p: 2.0, out: nil)
    def self.nearest_neighbors(*args, **named)
      Results::VisionNearestNeighbors.new(*Wire.call(:"vision.nearest_neighbors", args, named))
    end

    # Pairs each row of `descriptors1` with the nearest of `descriptors2`, as rows of two
    # `int64` positions.
    #
    # `metric` and `p` are as in `nearest_neighbors`. A pair must be nearer than
    # `max_distance`, and with a `max_ratio` below 1, nearer than that share of the second
    # nearest's distance. With `cross_check`, each must be the other's nearest.
    #
    # Storage: dense.
    #
    # @overload match_descriptors(descriptors1, descriptors2, metric: nil, p: 2.0, max_distance: Float::INFINITY, cross_check: true, max_ratio: 1.0, out: nil)
    def self.match_descriptors(*args, **named)
      Wire.call(:"vision.match_descriptors", args, named)
    end

    # Compares a template of one to three axes with each window along the last axes of
    # `image`.
    #
    # A result stands at its window's first corner. With `pad_input` it stands at the centre,
    # and the image goes on as in `pad`. `measure` is the correlation coefficient `"zncc"`, or
    # `"ncc"` without taking off the means; either is 0 where it is undefined. `"sad"` and
    # `"ssd"` sum absolute and squared differences: after `z` without the means, and after `l`
    # with the template scaled to the window's mean. `"shd"` counts the bits in which integers
    # differ, as `int64`. `method` says whether products and squares are summed directly or by
    # FFT.
    #
    # Storage: dense.
    #
    # @overload match_template(image, template, pad_input: false, mode: :constant, constant_values: 0, measure: :zncc, method: :auto, out: nil)
    def self.match_template(*args, **named)
      Wire.call(:"vision.match_template", args, named)
    end

    # The `float64` projective map that takes the points in the rows of `src` to those of
    # `dst`, and which pairs agree with it.
    #
    # Up to `max_trials` maps are drawn from four pairs each, until a better one is less
    # likely than `1 - confidence`. `"ransac"` counts the pairs that land within `threshold`,
    # and `"lmeds"` takes the least median error and finds its own threshold. The best is
    # refitted to its inliers by least squares, in which the worse count less if the errors
    # have heavier tails than normal noise. Pairs that are not finite are outliers. It is an
    # error if no four pairs define a map.
    #
    # Storage: dense. Results: `matrix`, `inliers`.
    #
    # @overload find_homography(src, dst, method: :ransac, threshold: 3.0, max_trials: 2000, confidence: 0.999, seed: 0, out: nil)
    def self.find_homography(*args, **named)
      Results::VisionFindHomography.new(*Wire.call(:"vision.find_homography", args, named))
    end
  end
end
