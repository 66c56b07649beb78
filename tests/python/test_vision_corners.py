"""Corner responses, detectors and peaks, against scikit-image, OpenCV and their formulas."""

import numpy as np
import pytest

import ndweave as nw
from ndweave import vision
from references import cv2, skimage
from support import assert_same, threads
from vision_support import blobs, crop, photograph

SIZES = [(101, 67), (7, 7), (2, 131), (9, 3)]


def assert_close(got, want):
    """Within some roundings of the greatest element."""
    bound = 100 * np.finfo(want.dtype).eps * np.abs(want).max(initial=0)
    np.testing.assert_allclose(np.asarray(got), want, rtol=0, atol=bound, strict=True)


def image_of(dtype, height, width):
    return getattr(skimage.util, f"img_as_{dtype}")(crop(height, width))


@pytest.mark.subset(dtype="float32")
@pytest.mark.parametrize("dtype", ["ubyte", "int", "float32", "float64"])
def test_fast_and_harris_are_those_of_scikit_image(dtype):
    for image in (image_of(dtype, *size) for size in SIZES):
        for n, threshold in [(12, 0.15), (9, 0.05), (16, 0.01), (3, 0.3)]:
            want = skimage.feature.corner_fast(image, n, threshold)
            assert_close(vision.corner_fast(image, n, threshold), want)
        for options in [{}, {"k": 0.1, "sigma": 2.6}, {"method": "eps"}, {"sigma": 40}]:
            want = skimage.feature.corner_harris(image, **options)
            assert_close(vision.corner_harris(image, **options), want)


def test_responses_of_wide_strided_batches_ignore_the_threads():
    batch = np.tile(photograph()[:300], 3).reshape(3, 100, -1)[::-1, ::-1, 1:]
    for ours, theirs in [
        (vision.corner_fast, skimage.feature.corner_fast),
        (vision.corner_harris, skimage.feature.corner_harris),
    ]:
        with threads(1):
            got = ours(batch)
        assert_close(got, np.stack([theirs(image) for image in batch]))
        with threads(3):
            assert_same(ours(batch), np.asarray(got))


@pytest.mark.parametrize("size", [3, 31])
def test_harris_with_a_square_window_is_that_of_opencv(size):
    image = image_of("float32", 121, 97)
    want = cv2.cornerHarris(image, size, 3, 0.04, borderType=cv2.BORDER_CONSTANT)
    # OpenCV divides each derivative by 4.
    got = np.asarray(vision.corner_harris(image, k=0.04, block_size=size)) / 4**4
    np.testing.assert_allclose(got, want, atol=1e-4 * want.max())


def slow_susan(image, radius, threshold, most):
    reach = int(radius)
    y, x = np.mgrid[-reach : reach + 1, -reach : reach + 1]
    disc, response = y * y + x * x <= radius * radius, np.zeros_like(image)
    for row, column in np.ndindex(image.shape):
        near = image[max(row - reach, 0) :, max(column - reach, 0) :][: len(disc), : len(disc)]
        if min(row, column) >= reach and near.shape == disc.shape:
            area = np.exp(-(((near[disc] - image[row, column]) / threshold) ** 6)).sum()
            response[row, column] = max((most or disc.sum() / 2) - area, 0)
    return response


@pytest.mark.parametrize("options", [(3.4, 0.1, None), (1, 0.02, 4), (5, 0.2, 60)])
def test_susan_follows_its_formula(options):
    for image in (image_of("float64", *size) for size in [(41, 37), *SIZES[1:]]):
        assert_close(vision.corner_susan(image, *options), slow_susan(image, *options))


def test_fast_finds_the_corners_that_opencv_finds():
    image = photograph()[:301, :277]
    detector = cv2.FastFeatureDetector_create(20, nonmaxSuppression=False)
    want = sorted([int(point.pt[1]), int(point.pt[0])] for point in detector.detect(image))
    got = vision.detect_fast(image, 9, 20 / 255, suppress=False)
    assert sorted(got.keypoints.tolist()) == want and len(want) > 1000


def slow_maxima(response, border, least=0):
    """Those that come first among the greatest of their neighbourhoods, the strongest first."""
    found = [
        (y, x)
        for y, x in np.argwhere(response > least)
        if min(y, x, response.shape[0] - 1 - y, response.shape[1] - 1 - x) >= border
        and response[y - 1 : y + 2, x - 1 : x + 2].argmax() == 4
    ]
    return np.array(sorted(found, key=lambda at: -response[at]), np.int64).reshape(-1, 2)


@pytest.mark.subset
def test_detectors_list_the_maxima_of_their_responses():
    image = crop(91, 103).astype(np.float32)
    for found, response, border, least, most in [
        (
            vision.detect_fast(image, 10, 20, border=7),
            vision.corner_fast(image, 10, 20),
            7,
            0,
            None,
        ),
        (vision.detect_harris(image, min_response=1e5), vision.corner_harris(image), 5, 1e5, None),
        (vision.detect_harris(image, max_keypoints=9), vision.corner_harris(image), 5, 0, 9),
        (vision.detect_susan(image, 3, 32, 10), vision.corner_susan(image, 3, 32, 10), 3, 0, None),
    ]:
        want = slow_maxima(np.asarray(response), border, least)[:most]
        assert len(want) >= 9
        assert_same(found.keypoints, want)
        assert_same(found.responses, np.asarray(response)[tuple(want.T)])


@pytest.mark.parametrize("detect", [vision.detect_fast, vision.detect_harris, vision.detect_susan])
def test_a_batch_of_squares_has_four_corners_in_each(detect):
    images = np.zeros((2, 3, 40, 40), np.uint8)
    images[1, :2, 10:30, 12:27] = 200
    got = np.asarray(detect(images, max_keypoints=4).keypoints)
    corners = [(1, at, y, x) for at in (0, 1) for y in (10, 29) for x in (12, 26)]
    assert np.abs(got[:, None] - corners).max(2).min(0).max() <= 1 and len(got) == 8
    for shape in [(0, 9, 9), (2, 0, 9), (9, 0)]:
        assert detect(np.zeros(shape)).keypoints.shape == (0, len(shape))


@pytest.mark.falls_back
@pytest.mark.parametrize("name", ["corner_peaks", "peak_local_max"])
def test_peaks_are_those_of_scikit_image(name):
    rng, response = np.random.default_rng(0), skimage.feature.corner_harris(crop(101, 87))
    labels = np.kron(rng.integers(4, size=(6, 6)), np.ones((17, 15), int))[:101, :87]
    cases = [
        {},
        {"min_distance": 5, "threshold_rel": 0.02},
        {"min_distance": 3, "p_norm": 2, "exclude_border": False, "num_peaks": 17},
        {"threshold_abs": 0.5, "exclude_border": (9, 0), "p_norm": 1},
        {"footprint": np.ones((4, 7), bool), "min_distance": 2},
        {"labels": labels, "num_peaks_per_label": 5, "min_distance": 2},
        {"labels": labels, "num_peaks": 6},
    ]
    cases = [(image, case) for image in (response, crop(101, 87) / 16 // 1) for case in cases]
    cases += [
        (response[:9, :8], {"min_distance": 11, "exclude_border": 0}),
        (np.ones((5, 6)), {"threshold_abs": 0}),
        *[(rng.random((60, 11, 7, 6)[-rank:]), {"min_distance": 2}) for rank in (1, 3, 4)],
    ]
    for image, options in cases:
        want = getattr(skimage.feature, name)(image, **options)
        assert_same(getattr(vision, name)(image, **options), want)


@pytest.mark.falls_back
def test_peaks_as_marks_and_beside_nan():
    image = crop(31, 33)
    want = skimage.feature.corner_peaks(image.astype(float), 2, indices=False)
    assert_same(vision.corner_peaks(image, 2, indices=False), want)
    assert vision.peak_local_max([0, np.nan, 3, 1, 2, 0]).tolist() == [[2], [4]]
    assert vision.corner_peaks(np.zeros((0, 4))).shape == (0, 2)


def test_difference_of_gaussians_is_that_of_scikit_image():
    colour = skimage.data.astronaut()[:41, :37]
    for image, sigmas, options in [
        (crop(51, 33), (1.5,), {}),
        (image_of("float32", 5, 4), (2, 9), {"mode": "reflect", "truncate": 3}),
        (colour, ((1, 2), (3, 2)), {"channel_axis": -1, "mode": "constant", "cval": 0.5}),
    ]:
        want = skimage.filters.difference_of_gaussians(image, *sigmas, **options)
        got = np.asarray(vision.difference_of_gaussians(image, *sigmas, **options))
        np.testing.assert_allclose(got, want, atol=20 * np.finfo(want.dtype).eps, strict=True)


@pytest.mark.subset
@pytest.mark.checked
def test_the_kernels_give_what_the_cpu_gives():
    def results():
        image = nw.asarray(blobs(19))
        found = vision.detect_fast(image, 9, 0.05)
        return [np.asarray(x) for x in (*found, vision.corner_harris(image))]

    with nw.using_device("cpu"):
        keypoints, *responses = results()
    got = results()
    assert got[0].tolist() == keypoints.tolist() != []
    for own, want in zip(got[1:], responses, strict=True):
        assert_close(own, want)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: vision.corner_fast(x[0]), "two axes"),
        (lambda x: vision.corner_fast(x, 17), "from 1 to 16"),
        (lambda x: vision.corner_fast(x, threshold=np.nan), "NaN as the threshold"),
        (lambda x: vision.corner_harris(x, sigma=-1), "sigma"),
        (lambda x: vision.corner_harris(x, sigma=1e300), "sigma"),
        (lambda x: vision.corner_harris(x, block_size=4), "odd"),
        (lambda x: vision.corner_harris(x * 1j), "real"),
        (lambda x: vision.corner_susan(x, threshold=0), "positive"),
        (lambda x: vision.detect_fast(x, max_keypoints=-1), "max_keypoints"),
        (lambda x: vision.corner_peaks(x, exclude_border=(1, 2, 3)), "for each a border"),
        (lambda x: vision.corner_peaks(x, -1), "min_distance"),
        (lambda x: vision.difference_of_gaussians(x, 2, 1), "high_sigma"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call(np.ones((9, 9)))


@pytest.mark.parametrize("sigma", [(1, 2), (3, 0), (0.5, 40)])
def test_harris_with_a_sigma_for_each_axis(sigma):
    for size in SIZES:
        image = image_of("float64", *size)
        want = skimage.feature.corner_harris(image, sigma=sigma)
        assert_close(vision.corner_harris(image, sigma=sigma), want)


@pytest.mark.parametrize(
    "name",
    [f"{kind}_{name}" for kind in ("corner", "detect") for name in ("fast", "harris", "susan")]
    + ["orb", "sift", "gloh"],
)
def test_colour_images_are_refused(name):
    for shape in [(20, 30, 3), (20, 5, 4), (2, 20, 30, 3)]:
        with pytest.raises(ValueError, match="rgb2gray"):
            getattr(vision, name)(np.ones(shape, np.uint8))
    for shape in [(30, 3), (2, 4, 3), (3, 20, 5), (2, 20, 2)]:
        found = getattr(vision, name)(np.ones(shape, np.uint8))
        if name.startswith("corner"):
            assert found.shape == shape
        else:
            assert found.keypoints.shape == (0, len(shape))
