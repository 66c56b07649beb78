"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from typing import NamedTuple

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, Number

__all__ = [
    "corner_fast",
    "corner_harris",
    "corner_susan",
    "detect_fast",
    "detect_harris",
    "detect_susan",
    "peak_local_max",
    "corner_peaks",
    "difference_of_gaussians",
    "orb",
    "sift",
    "gloh",
    "nearest_neighbors",
    "match_descriptors",
    "match_template",
    "find_homography",
]


def corner_fast(
    image: ArrayLike,
    n: int = 12,
    threshold: float = 0.15,
    *,
    out: Array | None = None,
) -> Array:
    """The FAST response of the images along the last two axes.

    A pixel is a corner if `n` in a row of the 16 on a circle around it are all brighter,
    or all darker, by more than `threshold`. Its response is the sum of all 16 absolute
    differences, and any other pixel's is 0. Integers are scaled so that white is 1.
    """
    args = (image, n, threshold)
    result: Array = call("vision.corner_fast", args, out)
    return result


def corner_harris(
    image: ArrayLike,
    method: str = "k",
    k: float = 0.05,
    eps: float = 1e-6,
    sigma: ArrayLike = 1.0,
    block_size: int | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The Harris response of the images along the last two axes.

    The products of Sobel's derivatives are averaged with a Gaussian of `sigma`, or evenly
    over a square of an odd `block_size` if that is given, with zeros beyond the image. Of
    their matrix the response is `det - k * trace^2`, or `2 * det / (trace + eps)` for
    `"eps"`. Integers are scaled so that white is 1. `sigma` is one number, or one for
    each of the image's axes.
    """
    args = (image, method, k, eps, sigma, block_size)
    result: Array = call("vision.corner_harris", args, out)
    return result


def corner_susan(
    image: ArrayLike,
    radius: float = 3.4,
    threshold: float = 0.1,
    geometric_threshold: float | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """The SUSAN response of the images along the last two axes.

    Each pixel within `radius` of a centre, itself included, adds `exp(-(difference /
    threshold)^6)` to an area. The response is what that lacks of `geometric_threshold`,
    by default half the disc, and is 0 where the disc leaves the image. Integers are
    scaled so that white is 1.
    """
    args = (image, radius, threshold, geometric_threshold)
    result: Array = call("vision.corner_susan", args, out)
    return result


class DetectFastResult(NamedTuple):
    """What `detect_fast` gives."""

    keypoints: Array
    responses: Array


def detect_fast(
    image: ArrayLike,
    n: int = 9,
    threshold: float = 0.08,
    suppress: bool = True,
    max_keypoints: int | None = None,
    border: int = 3,
    *,
    out: Array | None = None,
) -> DetectFastResult:
    """The FAST corners of the images along the last two axes: at most `max_keypoints` of
    each, and none within `border` of its edge.

    `n` and `threshold` are as in `corner_fast`. With `suppress`, a corner must be the
    strongest among its eight neighbours.
    """
    args = (image, n, threshold, suppress, max_keypoints, border)
    results = call("vision.detect_fast", args, out)
    return DetectFastResult._make(results)


class DetectHarrisResult(NamedTuple):
    """What `detect_harris` gives."""

    keypoints: Array
    responses: Array


def detect_harris(
    image: ArrayLike,
    k: float = 0.05,
    sigma: float = 1.0,
    block_size: int | None = None,
    min_response: float = 0.0,
    max_keypoints: int | None = None,
    border: int | None = None,
    *,
    out: Array | None = None,
) -> DetectHarrisResult:
    """The local maxima of `corner_harris` above `min_response`, in the images along the last
    two axes: at most `max_keypoints` of each, and none within `border` of its edge.

    By default that is just far enough for the window not to see the edge.
    """
    args = (image, k, sigma, block_size, min_response, max_keypoints, border)
    results = call("vision.detect_harris", args, out)
    return DetectHarrisResult._make(results)


class DetectSusanResult(NamedTuple):
    """What `detect_susan` gives."""

    keypoints: Array
    responses: Array


def detect_susan(
    image: ArrayLike,
    radius: float = 3.4,
    threshold: float = 0.1,
    geometric_threshold: float | None = None,
    max_keypoints: int | None = None,
    border: int = 3,
    *,
    out: Array | None = None,
) -> DetectSusanResult:
    """The local maxima of `corner_susan` in the images along the last two axes: at most
    `max_keypoints` of each, and none within `border` of its edge.
    """
    args = (image, radius, threshold, geometric_threshold, max_keypoints, border)
    results = call("vision.detect_susan", args, out)
    return DetectSusanResult._make(results)


def peak_local_max(
    image: ArrayLike,
    min_distance: int = 1,
    threshold_abs: float | None = None,
    threshold_rel: float | None = None,
    exclude_border: ArrayLike = True,
    num_peaks: int | None = None,
    footprint: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    num_peaks_per_label: int | None = None,
    p_norm: float = float("inf"),
    *,
    out: Array | None = None,
) -> Array:
    """The `int64` coordinates of up to `num_peaks` local maxima, the highest first.

    A peak is the greatest within `min_distance` along each axis, or within `footprint`.
    It exceeds `threshold_abs`, by default the least element, and `threshold_rel` times
    the greatest. None is nearer than `min_distance` to a higher one in the `p_norm`, or
    within `exclude_border` of the edge: a width, one for each axis, or true for
    `min_distance`. With `labels`, each region of one positive label is searched by
    itself, for up to `num_peaks_per_label`.
    """
    args = (
        image,
        min_distance,
        threshold_abs,
        threshold_rel,
        exclude_border,
        num_peaks,
        footprint,
        labels,
        num_peaks_per_label,
        p_norm,
    )
    result: Array = call("vision.peak_local_max", args, out)
    return result


def corner_peaks(
    image: ArrayLike,
    min_distance: int = 1,
    threshold_abs: float | None = None,
    threshold_rel: float | None = None,
    exclude_border: ArrayLike = True,
    indices: bool = True,
    num_peaks: int | None = None,
    footprint: ArrayLike | None = None,
    labels: ArrayLike | None = None,
    num_peaks_per_label: int | None = None,
    p_norm: float = float("inf"),
    *,
    out: Array | None = None,
) -> Array:
    """The peaks of a corner response, as `peak_local_max` finds them, less those that are
    exactly `min_distance` from a higher one. So of two equal neighbours one is left.

    Without `indices`, the result is an array of booleans that marks them.
    """
    args = (
        image,
        min_distance,
        threshold_abs,
        threshold_rel,
        exclude_border,
        indices,
        num_peaks,
        footprint,
        labels,
        num_peaks_per_label,
        p_norm,
    )
    result: Array = call("vision.corner_peaks", args, out)
    return result


def difference_of_gaussians(
    image: ArrayLike,
    low_sigma: ArrayLike,
    high_sigma: ArrayLike | None = None,
    mode: str = "nearest",
    cval: float = 0.0,
    channel_axis: int | None = None,
    truncate: float = 4.0,
    *,
    out: Array | None = None,
) -> Array:
    """The image after a Gaussian of `low_sigma`, less the image after one of `high_sigma`.

    Each is a number, or one for each axis but `channel_axis`, along which nothing is
    mixed. `high_sigma` is by default 1.6 times `low_sigma`, and never less. The rest is
    as in `image.gaussian_filter`. Integers are scaled so that white is 1.
    """
    args = (image, low_sigma, high_sigma, mode, cval, channel_axis, truncate)
    result: Array = call("vision.difference_of_gaussians", args, out)
    return result


class OrbResult(NamedTuple):
    """What `orb` gives."""

    keypoints: Array
    scales: Array
    orientations: Array
    responses: Array
    descriptors: Array


def orb(
    image: ArrayLike,
    downscale: float = 1.2,
    n_scales: int = 8,
    n_keypoints: int = 500,
    fast_n: int = 9,
    fast_threshold: float = 0.08,
    harris_k: float = 0.04,
    sigma: float = 2.0,
    packed: bool = False,
    *,
    out: Array | None = None,
) -> OrbResult:
    """The ORB features of the images along the last two axes: at most `n_keypoints` of each.

    Each of `n_scales` levels is smaller than the last by `downscale`. It gives the FAST
    corners that have the fewest with greater Harris responses nearby, each moved towards
    that response's top. A descriptor is 256 comparisons in the level after a Gaussian of
    `sigma`: booleans, or with `packed` eight `uint32`. A scale is the size of the level's
    pixels. The pattern is not that of other libraries, so descriptors do not match
    theirs. Integers are scaled so that white is 1.
    """
    args = (
        image,
        downscale,
        n_scales,
        n_keypoints,
        fast_n,
        fast_threshold,
        harris_k,
        sigma,
        packed,
    )
    results = call("vision.orb", args, out)
    return OrbResult._make(results)


class SiftResult(NamedTuple):
    """What `sift` gives."""

    keypoints: Array
    scales: Array
    orientations: Array
    responses: Array
    descriptors: Array


def sift(
    image: ArrayLike,
    upsampling: int = 2,
    n_octaves: int = 8,
    n_scales: int = 3,
    sigma_min: float = 1.6,
    sigma_in: float = 0.5,
    c_dog: float = 0.013333333333333334,
    c_edge: float = 10.0,
    n_bins: int = 36,
    lambda_ori: float = 1.5,
    c_max: float = 0.8,
    lambda_descr: float = 6.0,
    n_hist: int = 4,
    n_ori: int = 8,
    max_keypoints: int | None = None,
    *,
    out: Array | None = None,
) -> SiftResult:
    """The SIFT features of the images along the last two axes: at most `max_keypoints` of
    each.

    The parameters are those of scikit-image's `SIFT`. A scale is the blur at which a
    keypoint was found, and a response the size of the difference of Gaussians there. A
    place with several directions gives a feature for each. A descriptor is `n_hist^2 *
    n_ori` bytes. Integers are scaled so that white is 1.
    """
    args = (
        image,
        upsampling,
        n_octaves,
        n_scales,
        sigma_min,
        sigma_in,
        c_dog,
        c_edge,
        n_bins,
        lambda_ori,
        c_max,
        lambda_descr,
        n_hist,
        n_ori,
        max_keypoints,
    )
    results = call("vision.sift", args, out)
    return SiftResult._make(results)


class GlohResult(NamedTuple):
    """What `gloh` gives."""

    keypoints: Array
    scales: Array
    orientations: Array
    responses: Array
    descriptors: Array


def gloh(
    image: ArrayLike,
    upsampling: int = 2,
    n_octaves: int = 8,
    n_scales: int = 3,
    sigma_min: float = 1.6,
    sigma_in: float = 0.5,
    c_dog: float = 0.013333333333333334,
    c_edge: float = 10.0,
    n_bins: int = 36,
    lambda_ori: float = 1.5,
    c_max: float = 0.8,
    lambda_descr: float = 6.0,
    max_keypoints: int | None = None,
    *,
    out: Array | None = None,
) -> GlohResult:
    """The keypoints of `sift`, with GLOH descriptors of 272 bytes.

    Those are histograms of 16 directions in a disc and in two rings of eight sectors.
    They are not reduced to principal components.
    """
    args = (
        image,
        upsampling,
        n_octaves,
        n_scales,
        sigma_min,
        sigma_in,
        c_dog,
        c_edge,
        n_bins,
        lambda_ori,
        c_max,
        lambda_descr,
        max_keypoints,
    )
    results = call("vision.gloh", args, out)
    return GlohResult._make(results)


class NearestNeighborsResult(NamedTuple):
    """What `nearest_neighbors` gives."""

    distances: Array
    indices: Array


def nearest_neighbors(
    query: ArrayLike,
    train: ArrayLike,
    k: int = 1,
    metric: str | None = None,
    p: float = 2.0,
    *,
    out: Array | None = None,
) -> NearestNeighborsResult:
    """For each row of `query`, the `k` nearest rows of `train`. Of equally near ones the
    first comes first.

    `metric` is by default `"hamming"` for booleans and `"euclidean"` otherwise. `"bits"`
    counts the bits in which packed integers differ, as `int64`, and the rest are SciPy's,
    with `p` for `"minkowski"`. Those are `float32` for bytes and for floats of up to 32
    bits, and otherwise `float64`.
    """
    args = (query, train, k, metric, p)
    results = call("vision.nearest_neighbors", args, out)
    return NearestNeighborsResult._make(results)


def match_descriptors(
    descriptors1: ArrayLike,
    descriptors2: ArrayLike,
    metric: str | None = None,
    p: float = 2.0,
    max_distance: float = float("inf"),
    cross_check: bool = True,
    max_ratio: float = 1.0,
    *,
    out: Array | None = None,
) -> Array:
    """Pairs each row of `descriptors1` with the nearest of `descriptors2`, as rows of two
    `int64` positions.

    `metric` and `p` are as in `nearest_neighbors`. A pair must be nearer than
    `max_distance`, and with a `max_ratio` below 1, nearer than that share of the second
    nearest's distance. With `cross_check`, each must be the other's nearest.
    """
    args = (descriptors1, descriptors2, metric, p, max_distance, cross_check, max_ratio)
    result: Array = call("vision.match_descriptors", args, out)
    return result


def match_template(
    image: ArrayLike,
    template: ArrayLike,
    pad_input: bool = False,
    mode: str = "constant",
    constant_values: Number = 0,
    measure: str = "zncc",
    method: str = "auto",
    *,
    out: Array | None = None,
) -> Array:
    """Compares a template of one to three axes with each window along the last axes of
    `image`.

    A result stands at its window's first corner. With `pad_input` it stands at the
    centre, and the image goes on as in `pad`. `measure` is the correlation coefficient
    `"zncc"`, or `"ncc"` without taking off the means; either is 0 where it is undefined.
    `"sad"` and `"ssd"` sum absolute and squared differences: after `z` without the means,
    and after `l` with the template scaled to the window's mean. `"shd"` counts the bits
    in which integers differ, as `int64`. `method` says whether products and squares are
    summed directly or by FFT.
    """
    args = (image, template, pad_input, mode, constant_values, measure, method)
    result: Array = call("vision.match_template", args, out)
    return result


class FindHomographyResult(NamedTuple):
    """What `find_homography` gives."""

    matrix: Array
    inliers: Array


def find_homography(
    src: ArrayLike,
    dst: ArrayLike,
    method: str = "ransac",
    threshold: float = 3.0,
    max_trials: int = 2000,
    confidence: float = 0.999,
    seed: int = 0,
    *,
    out: Array | None = None,
) -> FindHomographyResult:
    """The `float64` projective map that takes the points in the rows of `src` to those of
    `dst`, and which pairs agree with it.

    Up to `max_trials` maps are drawn from four pairs each, until a better one is less
    likely than `1 - confidence`. `"ransac"` counts the pairs that land within
    `threshold`, and `"lmeds"` takes the least median error and finds its own threshold.
    The best is refitted to its inliers by least squares, in which the worse count less if
    the errors have heavier tails than normal noise. Pairs that are not finite are
    outliers. It is an error if no four pairs define a map.
    """
    args = (src, dst, method, threshold, max_trials, confidence, seed)
    results = call("vision.find_homography", args, out)
    return FindHomographyResult._make(results)
