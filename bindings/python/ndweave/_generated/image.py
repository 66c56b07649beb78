"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from typing import NamedTuple

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DeviceLike, DTypeLike, Ints, Number

__all__ = [
    "correlate",
    "convolve",
    "correlate1d",
    "convolve1d",
    "uniform_filter",
    "gaussian_filter",
    "gaussian_filter1d",
    "gaussian_kernel",
    "sobel",
    "prewitt",
    "laplace",
    "gradient",
    "median_filter",
    "rank_filter",
    "percentile_filter",
    "minimum_filter",
    "maximum_filter",
    "grey_erosion",
    "grey_dilation",
    "grey_opening",
    "grey_closing",
    "resize",
    "rescale",
    "matrix_transform",
    "map_coordinates",
    "affine_transform",
    "rotate",
    "canny",
    "threshold_otsu",
    "label",
    "confidence_connected",
    "rgb2gray",
    "gray2rgb",
    "rgb2hsv",
    "hsv2rgb",
    "rgb2ycbcr",
    "ycbcr2rgb",
    "histogram",
    "equalize_hist",
    "moments",
    "moments_central",
    "centroid",
    "integral_image",
    "im2col",
    "col2im",
    "denoise_bilateral",
    "mean_shift_filter",
    "anisotropic_diffusion",
    "richardson_lucy",
    "landweber",
    "tikhonov",
]


def correlate(
    input: ArrayLike,
    weights: ArrayLike,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The sum of the window round each element, times the conjugates of `weights`.

    `weights` has an axis for each of `axes`, or of `input`. Along an axis of `n`, its
    element `n // 2 + origin` lies on the result. `mode` says how `input` goes on beyond
    its ends, with `cval` as the constant. `output` is the result's dtype, by default that
    of `input`.

    Integers with whole weights are summed exactly, and wrap. Other sums become integers
    by rounding to the nearest, and saturate. Elements under a weight of 0 are not read.
    """
    args = (input, weights, output, mode, cval, origin, axes)
    result: Array = call("image.correlate", args, out)
    return result


def convolve(
    input: ArrayLike,
    weights: ArrayLike,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`correlate` with the weights reflected through the one that lies on the result, and
    not conjugated.
    """
    args = (input, weights, output, mode, cval, origin, axes)
    result: Array = call("image.convolve", args, out)
    return result


def correlate1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """`correlate` with a vector of weights along one axis."""
    args = (input, weights, axis, output, mode, cval, origin)
    result: Array = call("image.correlate1d", args, out)
    return result


def convolve1d(
    input: ArrayLike,
    weights: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: int = 0,
    *,
    out: Array | None = None,
) -> Array:
    """`convolve` with a vector of weights along one axis."""
    args = (input, weights, axis, output, mode, cval, origin)
    result: Array = call("image.convolve1d", args, out)
    return result


def uniform_filter(
    input: ArrayLike,
    size: Ints = 3,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The mean of the box round each element.

    `size` is one length for all of `axes`, or one for each. The rest is as in
    `correlate`.
    """
    args = (input, size, output, mode, cval, origin, axes)
    result: Array = call("image.uniform_filter", args, out)
    return result


def gaussian_filter(
    input: ArrayLike,
    sigma: ArrayLike,
    order: Ints = 0,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    radius: Ints | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Blurs with a Gaussian of standard deviation `sigma`, or takes a derivative of that
    blur.

    `sigma`, `order` and `radius` are each one number for all of `axes`, or one for each.
    The kernel reaches `radius` elements each way, by default `truncate * sigma`, rounded.
    An axis with a `sigma` of 0 is left as it is. Unsigned results saturate at 0, so give
    a derivative a signed or float `output`. The rest is as in `correlate`.
    """
    args = (input, sigma, order, output, mode, cval, truncate, radius, axes)
    result: Array = call("image.gaussian_filter", args, out)
    return result


def gaussian_filter1d(
    input: ArrayLike,
    sigma: float,
    axis: int = -1,
    order: int = 0,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    truncate: float = 4.0,
    radius: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`gaussian_filter` along one axis."""
    args = (input, sigma, axis, order, output, mode, cval, truncate, radius)
    result: Array = call("image.gaussian_filter1d", args, out)
    return result


def gaussian_kernel(
    shape: Ints,
    sigma: ArrayLike,
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """Samples of a Gaussian about the middle of `shape`, which sum to 1.

    `sigma` is one standard deviation for all axes, or one for each. `dtype` is `float64`
    by default.
    """
    args = (shape, sigma, dtype, device)
    result: Array = call("image.gaussian_kernel", args, out)
    return result


def sobel(
    input: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    axes: Ints | None = None,
    size: int = 3,
    *,
    out: Array | None = None,
) -> Array:
    """The next element less the one before along `axis`, smoothed by `[1, 2, 1]` along the
    others of `axes`, or of `input`.

    A `size` of 5 or 7 smooths by `[1, 2, 1]` once or twice more along each of these axes,
    as in OpenCV. Integers wrap, so give `uint8` an `output` of `int16` or a float. The
    rest is as in `correlate`.
    """
    args = (input, axis, output, mode, cval, axes, size)
    result: Array = call("image.sobel", args, out)
    return result


def prewitt(
    input: ArrayLike,
    axis: int = -1,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`sobel` of size 3, but smoothed by `[1, 1, 1]`."""
    args = (input, axis, output, mode, cval, axes)
    result: Array = call("image.prewitt", args, out)
    return result


def laplace(
    input: ArrayLike,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The sum of the second differences `[1, -2, 1]` along `axes`, or along all.

    The other arguments are as in `correlate`.
    """
    args = (input, output, mode, cval, axes)
    result: Array = call("image.laplace", args, out)
    return result


def gradient(
    input: ArrayLike,
    output: DTypeLike | None = None,
    axes: Ints | None = None,
) -> tuple[Array, ...]:
    """The slope along each of `axes`, or along all: central differences, and one-sided ones
    at the ends.

    It is the top-level `gradient` with a spacing of 1, but integers of up to 16 bits give
    `float32` unless `output` names another dtype.
    """
    args = (input, output, axes)
    result: tuple[Array, ...] = call("image.gradient", args)
    return result


def median_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The median of the window round each element, or of an even number the upper middle
    one.

    The window is where `footprint` is true, or else a box of `size`, which is one length
    for all of `axes` or one for each. NaN counts as the greatest value. The rest is as in
    `correlate`.
    """
    args = (input, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.median_filter", args, out)
    return result


def rank_filter(
    input: ArrayLike,
    rank: int,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`median_filter`, but the element with `rank` others below it. A rank of -1 is the
    greatest.
    """
    args = (input, rank, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.rank_filter", args, out)
    return result


def percentile_filter(
    input: ArrayLike,
    percentile: float,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`rank_filter` at a percentage of the window's size, rounded down. A negative one
    counts from 100.
    """
    args = (input, percentile, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.percentile_filter", args, out)
    return result


def minimum_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The least element of each window, or NaN if it has one. The arguments are as in
    `median_filter`.
    """
    args = (input, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.minimum_filter", args, out)
    return result


def maximum_filter(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The greatest element of each window, or NaN if it has one. The arguments are as in
    `median_filter`.
    """
    args = (input, size, footprint, output, mode, cval, origin, axes)
    result: Array = call("image.maximum_filter", args, out)
    return result


def grey_erosion(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The least of the window round each element, less `structure`, or NaN if it has one.

    The window is where `footprint` is true, or else all of `structure`, or else a box of
    `size`. Without a structure it is `minimum_filter`. With one, integers are rounded and
    saturate.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_erosion", args, out)
    return result


def grey_dilation(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The greatest of the reflected window plus the reflected `structure`, with the
    arguments of `grey_erosion`.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_dilation", args, out)
    return result


def grey_opening(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`grey_erosion` and then `grey_dilation`, which removes bright details smaller than the
    window.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_opening", args, out)
    return result


def grey_closing(
    input: ArrayLike,
    size: Ints | None = None,
    footprint: ArrayLike | None = None,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    mode: str = "reflect",
    cval: Number = 0.0,
    origin: Ints = 0,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`grey_dilation` and then `grey_erosion`, which fills dark details smaller than the
    window.
    """
    args = (input, size, footprint, structure, output, mode, cval, origin, axes)
    result: Array = call("image.grey_closing", args, out)
    return result


def resize(
    image: ArrayLike,
    output_shape: Ints,
    order: float | str | None = None,
    mode: str = "reflect",
    cval: float = 0.0,
    clip: bool = True,
    preserve_range: bool = False,
    anti_aliasing: bool | None = None,
    anti_aliasing_sigma: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`image` stretched to `output_shape`, with its outer edges kept in place. Axes beyond
    that shape, such as channels, stay.

    `order` is that of a B-spline, from 0 to 5, or a method of `signal.interp1`. It is by
    default 1, or 0 for bools. With `clip` the result stays within the image's range.
    `anti_aliasing` first blurs the axes that shrink, and is by default on, except for
    bools and for integers at order 0.

    The result's `dtype` is by default the image's at order 0, and otherwise `float32` for
    floats no wider than that and `float64` for the rest. Integers that become floats are
    divided by their dtype's greatest value, unless `preserve_range` is set. Integer
    results are rounded.
    """
    args = (
        image,
        output_shape,
        order,
        mode,
        cval,
        clip,
        preserve_range,
        anti_aliasing,
        anti_aliasing_sigma,
        dtype,
    )
    result: Array = call("image.resize", args, out)
    return result


def rescale(
    image: ArrayLike,
    scale: ArrayLike,
    order: float | str | None = None,
    mode: str = "reflect",
    cval: float = 0.0,
    clip: bool = True,
    preserve_range: bool = False,
    anti_aliasing: bool | None = None,
    anti_aliasing_sigma: ArrayLike | None = None,
    channel_axis: int | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """`resize` to the image's extents times `scale`, which is one number or one for each
    axis but `channel_axis`. The extents are rounded, and at least 1.
    """
    args = (
        image,
        scale,
        order,
        mode,
        cval,
        clip,
        preserve_range,
        anti_aliasing,
        anti_aliasing_sigma,
        channel_axis,
        dtype,
    )
    result: Array = call("image.rescale", args, out)
    return result


def warp(
    image: ArrayLike,
    inverse_map: ArrayLike,
    output_shape: Ints | None = None,
    order: float | str | None = None,
    mode: str = "constant",
    cval: float = 0.0,
    clip: bool = True,
    preserve_range: bool = False,
    axes: Ints | None = (0, 1),
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """An image whose pixel at each `(column, row)` comes from where `inverse_map` takes that
    point.

    `inverse_map` is a 3 × 3 perspective matrix or a 2 × 3 affine one. `axes` are the
    rows and the columns. Leading axes of the matrices broadcast with the image's axes
    before those. The result has `output_shape`, or the image's own. Order 3 is the
    Catmull-Rom spline. The rest is as in `resize`, and each image of a batch is clipped
    to its own range.

    In Python, scikit-image's `map_args` comes before `output_shape`, and has no effect.
    """
    args = (
        image,
        inverse_map,
        output_shape,
        order,
        mode,
        cval,
        clip,
        preserve_range,
        axes,
        dtype,
    )
    result: Array = call("image.warp", args, out)
    return result


def matrix_transform(
    coords: ArrayLike,
    matrix: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """The points to which a homogeneous `matrix` takes `coords`, which has a point in each
    row.

    An affine matrix may lack its last row. Leading axes of both broadcast.
    """
    args = (coords, matrix)
    result: Array = call("image.matrix_transform", args, out)
    return result


def map_coordinates(
    input: ArrayLike,
    coordinates: ArrayLike,
    output: DTypeLike | None = None,
    order: float | str = 3,
    mode: str = "constant",
    cval: float = 0.0,
    prefilter: bool = True,
    *,
    out: Array | None = None,
) -> Array:
    """The values of `input` at `coordinates`, which has a row for each of the last axes of
    `input`.

    Any axes before those are a batch. `order` is that of a B-spline, from 0 to 5, or a
    method of `signal.interp1`. Without `prefilter`, a spline above order 1 takes the
    values as its coefficients, and so smooths them. The result has the dtype `output`, or
    that of `input`.
    """
    args = (input, coordinates, output, order, mode, cval, prefilter)
    result: Array = call("image.map_coordinates", args, out)
    return result


def affine_transform(
    input: ArrayLike,
    matrix: ArrayLike,
    offset: ArrayLike = 0.0,
    output_shape: Ints | None = None,
    output: DTypeLike | None = None,
    order: float | str = 3,
    mode: str = "constant",
    cval: float = 0.0,
    prefilter: bool = True,
    *,
    out: Array | None = None,
) -> Array:
    """An array whose element at each `index` is the value of `input` at `matrix @ index +
    offset`.

    `matrix` is square, or a vector for a diagonal, or has the offset as a further column,
    with or without a last row of `0 ... 0 1`. A matrix for fewer axes than `input` has is
    an error; `warp` takes batches. The rest is as in `map_coordinates`.
    """
    args = (input, matrix, offset, output_shape, output, order, mode, cval, prefilter)
    result: Array = call("image.affine_transform", args, out)
    return result


def rotate(
    input: ArrayLike,
    angle: float,
    axes: Ints | None = (1, 0),
    reshape: bool = True,
    output: DTypeLike | None = None,
    order: float | str = 3,
    mode: str = "constant",
    cval: float = 0.0,
    prefilter: bool = True,
    *,
    out: Array | None = None,
) -> Array:
    """`input` turned anticlockwise by `angle` degrees about its centre, in the plane of two
    `axes`.

    With `reshape` the plane grows to hold all of it. The rest is as in `map_coordinates`.
    """
    args = (input, angle, axes, reshape, output, order, mode, cval, prefilter)
    result: Array = call("image.rotate", args, out)
    return result


def canny(
    image: ArrayLike,
    sigma: ArrayLike = 1.0,
    low_threshold: float | None = None,
    high_threshold: float | None = None,
    mask: ArrayLike | None = None,
    use_quantiles: bool = False,
    mode: str = "constant",
    cval: float = 0.0,
    relative_to: str | None = None,
    sobel_size: int = 3,
    norm: str = "l2",
    *,
    out: Array | None = None,
) -> Array:
    """The edges of an image, or of a batch along leading axes, by Canny's method.

    After a Gaussian blur with `mode` and `cval`, the ridges of Sobel's gradient are kept
    that reach `low_threshold` and are connected to one that reaches `high_threshold`.
    Those are by default 0.1 and 0.2 of an integer dtype's greatest value, or of 1. With
    `use_quantiles` they are quantiles of each image's gradients. With `relative_to` they
    are multiples of the greatest gradient, or of Otsu's threshold of the gradients, for
    which they are by default 0.5 and 1.

    Only pixels under `mask` count. `sobel_size` is 3, 5 or 7, with unscaled integer
    weights. `sigma` is one number, or one for each of the image's axes. With three axes
    or more, a last extent of 3 or 4 after one above 4 looks like colour, and is an error.
    """
    args = (
        image,
        sigma,
        low_threshold,
        high_threshold,
        mask,
        use_quantiles,
        mode,
        cval,
        relative_to,
        sobel_size,
        norm,
    )
    result: Array = call("image.canny", args, out)
    return result


def threshold_otsu(
    image: ArrayLike | None = None,
    nbins: int = 256,
    hist: ArrayLike | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Otsu's threshold. The elements above it are the foreground.

    Floats are counted in `nbins` equal bins and must be finite, and integers each in a
    bin of their own. With `axes`, the other axes are a batch with a threshold for each
    image. `hist` takes the place of `image`: a vector of counts, or two rows of counts
    and their bins' centres.
    """
    args = (image, nbins, hist, axes)
    result: Array = call("image.threshold_otsu", args, out)
    return result


class LabelResult(NamedTuple):
    """What `label` gives."""

    labels: Array
    num_features: Array


def label(
    input: ArrayLike,
    structure: ArrayLike | None = None,
    output: DTypeLike | None = None,
    connectivity: int | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> LabelResult:
    """Numbers the connected regions of elements that are not zero, from 1, in the order in
    which they start.

    Neighbours differ along at most `connectivity` axes: in 2-D, 1 (the default) gives 4
    of them and 2 gives 8. Or a symmetric `structure` with extents of 3 marks them.
    Regions lie along `axes`, and the other axes are a batch, in which each image is
    numbered from 1. The labels have the dtype `output`, by default `int32`, which must
    hold them all.
    """
    args = (input, structure, output, connectivity, axes)
    results = call("image.label", args, out)
    return LabelResult._make(results)


def confidence_connected(
    image: ArrayLike,
    seeds: ArrayLike,
    radius: int = 1,
    multiplier: float = 2.5,
    iterations: int = 4,
    connectivity: int = 1,
    *,
    out: Array | None = None,
) -> Array:
    """Which pixels are connected to `seeds` by values that are like those around them.

    `seeds` has a row of indices for each, along the last axes of `image`; any axes before
    those are a batch. Values are taken that lie within `multiplier` standard deviations
    of the mean, and that range is widened to hold the seeds' own. The mean and deviation
    are first those of the pixels within `radius` of each seed, and for up to `iterations`
    more rounds those of the last region. `connectivity` is as in `label`.
    """
    args = (image, seeds, radius, multiplier, iterations, connectivity)
    result: Array = call("image.confidence_connected", args, out)
    return result


def rgb2gray(
    rgb: ArrayLike,
    channel_axis: int = -1,
    weights: ArrayLike | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The sum of red, green and blue with three `weights`, by default 0.2125, 0.7154 and
    0.0721.

    The colours lie along `channel_axis`, and the other axes may be any. An integer
    dtype's largest value counts as 1. `dtype` is `float32` or `float64`, and by default
    the latter for integers.
    """
    args = (rgb, channel_axis, weights, dtype)
    result: Array = call("image.rgb2gray", args, out)
    return result


def gray2rgb(
    image: ArrayLike,
    channel_axis: int = -1,
    weights: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Three copies of an image along a new `channel_axis`.

    With three `weights`, each copy is multiplied by its own, and integers give `float64`.
    """
    args = (image, channel_axis, weights)
    result: Array = call("image.gray2rgb", args, out)
    return result


def rgb2hsv(
    rgb: ArrayLike,
    channel_axis: int = -1,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in
    `rgb2gray`.
    """
    args = (rgb, channel_axis, dtype)
    result: Array = call("image.rgb2hsv", args, out)
    return result


def hsv2rgb(
    hsv: ArrayLike,
    channel_axis: int = -1,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse of `rgb2hsv`. A hue has a period of 1."""
    args = (hsv, channel_axis, dtype)
    result: Array = call("image.hsv2rgb", args, out)
    return result


def rgb2ycbcr(
    rgb: ArrayLike,
    channel_axis: int = -1,
    standard: str = "bt601",
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.

    `standard` is `"bt601"`, `"bt709"` or `"bt2020"`. The other arguments are as in
    `rgb2gray`.
    """
    args = (rgb, channel_axis, standard, dtype)
    result: Array = call("image.rgb2ycbcr", args, out)
    return result


def ycbcr2rgb(
    ycbcr: ArrayLike,
    channel_axis: int = -1,
    standard: str = "bt601",
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The inverse of `rgb2ycbcr`. Integers are taken as they are, and the colours are not
    clipped.
    """
    args = (ycbcr, channel_axis, standard, dtype)
    result: Array = call("image.ycbcr2rgb", args, out)
    return result


class HistogramResult(NamedTuple):
    """What `histogram` gives."""

    hist: Array
    bin_centers: Array


def histogram(
    image: ArrayLike,
    nbins: int = 256,
    source_range: str = "image",
    normalize: bool = False,
    channel_axis: int | None = None,
    *,
    out: Array | None = None,
) -> HistogramResult:
    """How many pixels have each intensity, and the centres of those bins.

    Integers get a bin for each value, and floats `nbins` equal bins. `source_range` is
    `"image"` for the image's own range, or `"dtype"` for all of an integer dtype and -1
    to 1 for floats. With `normalize` the counts add up to 1. With `channel_axis` each
    channel, or each image of a batch, gets a row of counts in the same bins.
    """
    args = (image, nbins, source_range, normalize, channel_axis)
    results = call("image.histogram", args, out)
    return HistogramResult._make(results)


def equalize_hist(
    image: ArrayLike,
    nbins: int = 256,
    mask: ArrayLike | None = None,
    hist: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """For each pixel, the share of the pixels that are no brighter, from the bins of
    `image.histogram`.

    Floats are interpolated between the bins' centres. With a `mask` of the image's shape,
    only the pixels under it are counted. Integers give `float64`.

    `hist` gives counts to use instead. For integers `hist[i]` is that of the value `i`,
    as from `bincount`, and values beyond it count as its ends. For floats its bins divide
    the image's range evenly, as in `image.histogram`.
    """
    args = (image, nbins, mask, hist)
    result: Array = call("image.equalize_hist", args, out)
    return result


def moments(
    image: ArrayLike,
    order: int = 3,
    spacing: ArrayLike | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The raw moments: `m[p, q]` is the sum of `image[i, j] * i**p * j**q`, for powers up to
    `order`.

    An image may have any number of `axes`, by default all. The others are a batch, and
    come first in the result. `spacing` is the distance between pixels along each.
    Integers give `float64`.
    """
    args = (image, order, spacing, axes)
    result: Array = call("image.moments", args, out)
    return result


def moments_central(
    image: ArrayLike,
    center: ArrayLike | None = None,
    order: int = 3,
    spacing: ArrayLike | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """As `moments`, with coordinates that start at `center`, which is by default the
    `centroid`.

    `center` has a coordinate for each axis along its last axis, and broadcasts over a
    batch.
    """
    args = (image, center, order, spacing, axes)
    result: Array = call("image.moments_central", args, out)
    return result


def centroid(
    image: ArrayLike,
    spacing: ArrayLike | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The centre of mass, with a coordinate for each of `axes` along the last axis.

    The arguments are as in `moments`. An image whose sum is zero gives NaN or infinities.
    """
    args = (image, spacing, axes)
    result: Array = call("image.centroid", args, out)
    return result


def integral_image(
    image: ArrayLike,
    dtype: DTypeLike | None = None,
    axes: Ints | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The summed-area table: each pixel's sum with all that are no further along any of
    `axes`.

    Those are by default all. `dtype` defaults to 64-bit integers, `float64` or
    `complex128`.
    """
    args = (image, dtype, axes)
    result: Array = call("image.integral_image", args, out)
    return result


def im2col(
    image: ArrayLike,
    window: Ints,
    stride: Ints = 1,
    padding: Ints = 0,
    dilation: Ints = 1,
    *,
    out: Array | None = None,
) -> Array:
    """Copies each patch under a moving `window` into a column.

    The last two axes become `(pixels, patches)`, each in row-major order, and the others
    are a batch. `window`, `stride`, `padding` with zeros on both sides, and `dilation`
    are one number or one for each axis. A patch that would pass the padded edge is left
    out.
    """
    args = (image, window, stride, padding, dilation)
    result: Array = call("image.im2col", args, out)
    return result


def col2im(
    columns: ArrayLike,
    shape: Ints,
    window: Ints,
    stride: Ints = 1,
    padding: Ints = 0,
    dilation: Ints = 1,
    *,
    out: Array | None = None,
) -> Array:
    """Puts the columns of `im2col` back into images of `shape`, and adds up the pixels that
    overlap.
    """
    args = (columns, shape, window, stride, padding, dilation)
    result: Array = call("image.col2im", args, out)
    return result


def denoise_bilateral(
    image: ArrayLike,
    win_size: int | None = None,
    sigma_color: float | None = None,
    sigma_spatial: float = 1.0,
    bins: int = 10000,
    mode: str = "constant",
    cval: float = 0.0,
    channel_axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The mean of each pixel's window, weighted by Gaussians of the distances in space and
    in colour.

    The image's axes are the last two but for `channel_axis`, and the others are a batch.
    An integer dtype's largest value counts as 1, and gives `float64`. The distance in
    colour is Euclidean, over the number of channels. `sigma_color` defaults to each
    image's standard deviation, and `win_size` to `max(5, 2 * ceil(3 * sigma_spatial) +
    1)`; an even one loses 1. `mode` and `cval` extend the image as in `pad`. The weights
    come from no table, so scikit-image's `bins` has no effect.

    Without `channel_axis`, a shape that looks like colour is an error, as in `canny`.
    """
    args = (image, win_size, sigma_color, sigma_spatial, bins, mode, cval, channel_axis)
    result: Array = call("image.denoise_bilateral", args, out)
    return result


def mean_shift_filter(
    image: ArrayLike,
    spatial_radius: int,
    color_radius: float,
    max_iter: int = 5,
    tol: float = 0.0,
    channel_axis: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Gives each pixel the colour of the nearby mode, in space and colour together.

    A search starts at the pixel, and moves to the mean position and colour of the pixels
    within `spatial_radius` along each axis and within `color_radius` in Euclidean colour.
    Positions are rounded to a pixel. It ends after `max_iter` moves, or when it stays in
    place and its colour changes by at most `tol`.

    The image's axes are the last two but for `channel_axis`, which has up to 4 channels,
    and the others are a batch. Integers keep their scale, and give `float64`.
    """
    args = (image, spatial_radius, color_radius, max_iter, tol, channel_axis)
    result: Array = call("image.mean_shift_filter", args, out)
    return result


def anisotropic_diffusion(
    image: ArrayLike,
    num_iter: int = 10,
    conductance: float = 1.0,
    time_step: float = 0.125,
    flux: str = "exponential",
    equation: str = "gradient",
    relative: bool = True,
    *,
    out: Array | None = None,
) -> Array:
    """Smooths an image by `num_iter` steps of a diffusion that slows down at edges.

    With a gradient `g`, the conduction `c` is `exp(-(g / K)**2)` for a `flux` of
    `"exponential"`, and `1 / (1 + (g / K)**2)` for `"quadratic"`. The `equation`
    `"gradient"` is `div(c * grad(u))`, and `"curvature"` is `g * div(c * grad(u) / g)`.
    `K` is `conductance`, and with `relative` that times the image's root mean square
    gradient at each step. `time_step` is at most 0.25.

    The image's axes are the last two, and the others are a batch. Integers keep their
    scale, and give `float64`.
    """
    args = (image, num_iter, conductance, time_step, flux, equation, relative)
    result: Array = call("image.anisotropic_diffusion", args, out)
    return result


def richardson_lucy(
    image: ArrayLike,
    psf: ArrayLike,
    num_iter: int = 50,
    clip: bool = True,
    filter_epsilon: float | None = None,
    initial: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Deconvolves by `num_iter` steps of Richardson and Lucy's method, for Poisson noise.

    The image's axes are the last `psf.ndim`, and the others are a batch. It is taken as
    zero outside. The estimate starts at `initial`, by default 0.5. Where its blur is
    below `filter_epsilon`, the image counts as zero. With `clip` the result is held
    between -1 and 1. Integers keep their scale, and give `float64`.
    """
    args = (image, psf, num_iter, clip, filter_epsilon, initial)
    result: Array = call("image.richardson_lucy", args, out)
    return result


def landweber(
    image: ArrayLike,
    psf: ArrayLike,
    num_iter: int = 50,
    relaxation: float = 1.0,
    clip: bool = False,
    initial: ArrayLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Deconvolves by `num_iter` steps of Landweber's method: gradient descent on the squared
    error.

    A step adds `relaxation` times the transposed blur of the residual. It converges while
    that is below `2 / sum(abs(psf))**2`. The estimate starts at `initial`, by default the
    image. The other arguments are as in `richardson_lucy`.
    """
    args = (image, psf, num_iter, relaxation, clip, initial)
    result: Array = call("image.landweber", args, out)
    return result


def tikhonov(
    image: ArrayLike,
    psf: ArrayLike,
    balance: float,
    clip: bool = False,
    *,
    out: Array | None = None,
) -> Array:
    """Deconvolves by Tikhonov's filter `conj(P) / (abs(P)**2 + balance)`, with `P` the
    spectrum of `psf`.

    The image is taken as periodic, and the centre of `psf` is at half its extents,
    rounded down. The other arguments are as in `richardson_lucy`.
    """
    args = (image, psf, balance, clip)
    result: Array = call("image.tikhonov", args, out)
    return result
