"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from typing import NamedTuple

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DTypeLike, Ints

__all__ = [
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
    *,
    out: Array | None = None,
) -> Array:
    """For each pixel, the share of the pixels that are no brighter, from the bins of
    `image.histogram`.

    Floats are interpolated between the bins' centres. With a `mask` of the image's shape,
    only the pixels under it are counted. Integers give `float64`.
    """
    args = (image, nbins, mask)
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
