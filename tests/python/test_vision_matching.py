"""Matching of descriptors and templates, against SciPy, scikit-image, OpenCV and the formulas."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from ndweave import vision
from references import cv2, scipy, skimage
from support import assert_same, threads
from vision_support import crop, photograph

METRICS = [
    "euclidean",
    "sqeuclidean",
    "cityblock",
    "chebyshev",
    "minkowski",
    "cosine",
    "correlation",
    "hamming",
]
MEASURES = ["sad", "zsad", "lsad", "ssd", "zssd", "lssd", "ncc", "zncc"]


def check_neighbors(got, table, tolerance):
    want = np.sort(table, axis=1)[:, : got.indices.shape[1]]
    for distances in (got.distances, np.take_along_axis(table, np.asarray(got.indices), 1)):
        np.testing.assert_allclose(np.asarray(distances), want, rtol=tolerance, atol=tolerance)


@pytest.mark.subset(dtype="float32", metric="sqeuclidean")
@pytest.mark.parametrize("dtype", ["uint8", "int32", "float32", "float64"])
@pytest.mark.parametrize("metric", METRICS)
def test_nearest_neighbors_have_the_distances_of_scipy(metric, dtype):
    rng, options = np.random.default_rng(0), {"p": 3} if metric == "minkowski" else {}
    for queries, others, depth, k in [(71, 555, 37, 3), (1, 1, 5, 1), (6, 33, 130, 33)]:
        query, train = (rng.integers(9, size=(n, depth)).astype(dtype) for n in (queries, others))
        table = scipy.spatial.distance.cdist(query, train, metric, **options)
        got = vision.nearest_neighbors(query, train, k, metric, **options)
        check_neighbors(got, table, 1e-5 if dtype in ("uint8", "float32") else 1e-13)


def differing_bits(a, b):
    return np.bitwise_count((a ^ b).view(f"u{a.itemsize}")).astype(np.int64)


@pytest.mark.subset(dtype="uint8")
@pytest.mark.checked
@pytest.mark.parametrize("dtype", ["bool", "uint8", "int16", "uint32", "int64"])
def test_bits_are_counted_and_ties_go_to_the_first(dtype):
    rows = np.random.default_rng(0).integers(-(2**62), 2**62, size=(48, 35))
    rows = rows > 0 if dtype == "bool" else rows.astype(dtype)
    query, train = rows[1:6], rows[3:]
    table = differing_bits(query[:, None], train).sum(2)
    got = vision.nearest_neighbors(query, train, 9, "bits")
    assert_same(got.indices, np.argsort(table, axis=1, kind="stable")[:, :9])
    assert_same(got.distances, np.sort(table, axis=1)[:, :9])


def test_many_neighbors_are_those_of_opencv():
    rows = np.random.default_rng(0).integers(256, size=(3001, 32), dtype=np.uint8)
    want = cv2.BFMatcher(cv2.NORM_HAMMING).knnMatch(rows[:1000], rows[1000:], 2)
    with threads(3):
        got = vision.nearest_neighbors(rows[:1000], rows[1000:], 2, "bits")
    assert got.distances.tolist() == [[match.distance for match in pair] for pair in want]


def test_nan_is_farthest_and_nothing_has_no_neighbors():
    for metric in ("cityblock", "chebyshev"):
        got = vision.nearest_neighbors([[0.0, 0]], [[np.nan, 0], [5, 0]], 2, metric)
        assert got.indices.tolist() == [[1, 0]] and np.isnan(float(got.distances[0, 1]))
    assert vision.nearest_neighbors(np.ones((0, 3)), np.ones((4, 3)), 2).indices.shape == (0, 2)
    assert vision.match_descriptors(np.ones((4, 3)), np.ones((0, 3))).shape == (0, 2)


@pytest.mark.parametrize("is_binary", [False, True])
def test_match_descriptors_is_that_of_scikit_image(is_binary):
    rng = np.random.default_rng(1)
    first = rng.normal(size=(90, 40))
    second = first[rng.integers(90, size=70)] + rng.normal(size=(70, 40)) * rng.random((70, 1))
    first[3] = first[4] = second[5] = second[6]
    first, second = (first > 0, second > 0) if is_binary else (first, second)
    for options in [
        {},
        {"cross_check": False},
        {"max_ratio": 0.6},
        {"max_distance": 0.15 if is_binary else 3, "cross_check": False, "max_ratio": 0.9},
        {"metric": "minkowski", "p": 1},
    ]:
        for other in (second, second[6:7]):
            want = skimage.feature.match_descriptors(first, other, **options)
            assert_same(vision.match_descriptors(first, other, **options), want)
            assert len(want) > 0


def slow_match(image, template, measure):
    axes = tuple(range(-template.ndim, 0))
    w, t = sliding_window_view(image.astype(float), template.shape, axes), template.astype(float)
    if measure[0] == "z":
        w, t = w - w.mean(axes, keepdims=True), t - t.mean()
    if measure[0] == "l":
        t = t * w.mean(axes, keepdims=True) / t.mean()
    if measure.endswith("ncc"):
        return np.nan_to_num((w * t).sum(axes) / np.sqrt((w * w).sum(axes) * (t * t).sum()))
    return (np.abs(w - t) ** (1 if measure.endswith("sad") else 2)).sum(axes)


def check_match(image, template, measure, method):
    got = np.asarray(vision.match_template(image, template, measure=measure, method=method))
    want, is_single = slow_match(image, template, measure), image.dtype == np.float32
    assert got.dtype == (np.float32 if is_single else np.float64)
    scale = 1 if measure.endswith("ncc") else np.abs(want).max() + template.size * int(image.max())
    np.testing.assert_allclose(got, want, rtol=0, atol=scale * (1e-4 if is_single else 1e-9))


@pytest.mark.parametrize("dtype", ["uint8", "float32"])
@pytest.mark.parametrize("method", ["direct", "fft"])
@pytest.mark.parametrize("measure", MEASURES)
def test_each_measure_follows_its_formula(measure, method, dtype):
    image = crop(47, 83).astype(dtype)
    for template in (image[20:28, 30:41], image[5:45, 9:11], image[::-1], image[7, 3:30]):
        check_match(image, template, measure, method)


@pytest.mark.parametrize("measure", MEASURES)
def test_templates_of_seeded_shapes_in_batches(measure):
    rng = np.random.default_rng(2)
    for method in ["auto", "fft"] * 6:
        shape = rng.integers(2, 12, size=rng.integers(1, 6))
        own = [rng.integers(2, len + 1) for len in shape[-rng.integers(1, 4) :]]
        check_match(rng.random(shape) + 1, rng.random(own) + 1, measure, method)


@pytest.mark.subset(dtype="uint8")
@pytest.mark.checked
@pytest.mark.parametrize("dtype", ["bool", "uint8", "int8", "int64"])
def test_shd_counts_bits(dtype):
    image = np.random.default_rng(0).integers(-(2**62), 2**62, size=(9, 13))
    image = image > 0 if dtype == "bool" else image.astype(dtype)
    want = differing_bits(sliding_window_view(image, (4, 3)), image[2:6, 5:8]).sum((2, 3))
    assert_same(vision.match_template(image, image[2:6, 5:8], measure="shd"), want)


@pytest.mark.subset
@pytest.mark.checked
def test_tiny_floats():
    rows = np.random.default_rng(0).random((7, 9), np.float32)
    for measure in ("sad", "zncc"):
        check_match(rows, rows[1:4, 2:6].copy(), measure, "direct")
    table = np.square(rows[:, None] - rows[2:]).sum(2)
    check_neighbors(vision.nearest_neighbors(rows, rows[2:], 2, "sqeuclidean"), table, 1e-6)


def test_the_default_is_that_of_scikit_image():
    grey, colour = photograph("coins")[:151, :201], skimage.data.astronaut()[:61, :75]
    for image, template in [(grey, grey[30:78, 20:71]), (colour, colour[9:16, 20:28])]:
        for options in [
            {},
            {"pad_input": True, "constant_values": 30},
            {"pad_input": True, "mode": "reflect"},
        ]:
            want = skimage.feature.match_template(image, template, **options)
            got = np.asarray(vision.match_template(image, template, **options))
            np.testing.assert_allclose(got, want, atol=1e-9, strict=True)


@pytest.mark.parametrize(("measure", "theirs"), [("ssd", "SQDIFF"), ("ncc", "CCORR_NORMED")])
def test_measures_that_opencv_has(measure, theirs):
    image = photograph()[:201, :255]
    want = cv2.matchTemplate(image, image[100:132, 180:211], getattr(cv2, f"TM_{theirs}"))
    got = vision.match_template(image, image[100:132, 180:211], measure=measure)
    np.testing.assert_allclose(np.asarray(got), want, atol=1e-5 * want.max())


@pytest.mark.parametrize("method", ["direct", "fft"])
def test_flat_windows_give_zero_and_nan_stays_in_its_windows(method):
    image = crop(30, 40) / 7
    template, image[:12, :12] = image[20:25, 20:26].copy(), 0
    for measure in ("ncc", "zncc"):
        got = vision.match_template(image, template, measure=measure, method=method)
        assert not np.asarray(got)[:8, :7].any()
    assert not np.asarray(vision.match_template(image, np.full((3, 5), 0.1), method=method)).any()
    image[15, 15] = np.nan
    for measure in ("ssd", "zncc"):
        got = vision.match_template(image, template, measure=measure, method=method)
        assert np.isnan(np.asarray(got)).sum() == template.size
    assert vision.match_template(np.ones((0, 9, 9)), template, method=method).shape == (0, 5, 4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda x: vision.match_template(x[1:], x), "fit within"),
        (lambda x: vision.match_template(x, x[:0]), "not be empty"),
        (lambda x: vision.match_template(x[0], x), "one to three axes"),
        (lambda x: vision.match_template(x, x, measure="shd"), "integers"),
        (lambda x: vision.nearest_neighbors(x, x, 10), "from 0 to 9"),
        (lambda x: vision.nearest_neighbors(x, x[:, 1:]), "rows of one length"),
        (lambda x: vision.nearest_neighbors(x, x, metric="bits"), "integers"),
        (lambda x: vision.match_descriptors(x, x, "minkowski", 0), "positive"),
        (lambda x: vision.match_descriptors(x, x * 1j), "real"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises((ValueError, TypeError), match=message):
        call(np.ones((9, 9)))
