"""Edges, thresholds and regions, against SciPy, scikit-image and OpenCV."""

import functools

import numpy as np
import pytest

import ndweave as nw
from references import cv2, scipy, skimage
from support import assert_same, threads


@functools.cache
def coins():
    return skimage.data.coins()[:, :-1]


def check_label(x, structure=None, **options):
    labels, count = nw.image.label(x, **(options or {"structure": structure}))
    want, wanted_count = scipy.ndimage.label(x, structure)
    assert_same(labels, want)
    assert int(count) == wanted_count


@pytest.mark.subset
@pytest.mark.parametrize("connectivity", [1, 2])
def test_label_of_a_photograph(connectivity):
    structure = scipy.ndimage.generate_binary_structure(2, connectivity)
    for count in (1, 3):
        with threads(count):
            check_label(skimage.data.camera() % 7 < 4, structure, connectivity=connectivity)
            check_label(coins() > 110, structure)


@pytest.mark.subset
@pytest.mark.parametrize("seed", range(60))
def test_label_with_any_structure(seed):
    rng, rank = np.random.default_rng(seed), 1 + seed % 4
    shape = *rng.choice([1, 2, 3, 7], rank - 1), rng.choice([1, 2, 9, 63, 64, 65, 128, 150])
    structure = rng.random((3,) * rank) < rng.choice([0.1, 0.4])
    structure |= np.flip(structure)
    structure[(1,) * rank] = True
    check_label(rng.random(shape) < rng.choice([0.2, 0.6, 0.95]), structure)


@pytest.mark.subset
def test_label_of_a_volume_and_of_a_winding_path():
    volume = np.random.default_rng(0).random((40, 70, 67)) < 0.2
    for connectivity in (1, 2, 3):
        check_label(volume, scipy.ndimage.generate_binary_structure(3, connectivity))
    path = np.zeros((500, 501), bool)
    path[:, ::2] = path[0, 1::4] = path[-1, 3::4] = True
    check_label(path)


@pytest.mark.subset
@pytest.mark.checked
def test_label_of_a_batch():
    images = np.random.default_rng(0).random((3, 5, 37)) < 0.45
    labels, counts = nw.image.label(images, connectivity=2, axes=(1, 2))
    want = [scipy.ndimage.label(image, np.ones((3, 3))) for image in images]
    assert_same(labels, np.stack([each for each, _ in want]))
    assert counts.tolist() == [count for _, count in want]


def test_label_of_other_dtypes_axes_and_nothing():
    x = np.random.default_rng(0).integers(-1, 2, (9, 4, 8))
    for dtype in ("int8", "float32", "float64"):
        check_label(x.astype(dtype))
    labels, _ = nw.image.label(x, output=nw.float32, axes=(0, 2))
    assert_same(labels[:, 1], scipy.ndimage.label(x[:, 1], output=np.float32)[0])
    check_label(np.zeros((3, 4)))
    assert nw.image.label(np.zeros((2, 0)), axes=1).num_features.tolist() == [0, 0]


@pytest.mark.subset(options={})
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"sigma": 2.6, "mode": "reflect", "low_threshold": 0.02, "high_threshold": 0.3},
        {"sigma": 0.7, "mode": "wrap"},
        {"sigma": 0.1, "mode": "mirror"},
        {"sigma": 1.5, "cval": 0.5},
        {"low_threshold": 0.7, "high_threshold": 0.9, "use_quantiles": True, "mode": "nearest"},
        {"mask": np.hypot(*np.ogrid[-150:153, -190:193]) < 170},
        {"sigma": 12, "low_threshold": 0, "high_threshold": 1e-4},
    ],
)
def test_canny(options):
    # The noise breaks ties, which rounding would otherwise decide.
    x = (coins() + np.random.default_rng(0).random(coins().shape)) / 256
    want = skimage.feature.canny(x, **options)
    assert want.any()
    assert_same(nw.image.canny(x, **options), want)


@pytest.mark.parametrize("dtype", ["uint8", "uint16", "int32", "float32"])
def test_canny_of_each_dtype(dtype):
    x = skimage.data.camera()[1:].astype(dtype)
    got = np.asarray(nw.image.canny(x, 1, 20, 60))
    assert (got != skimage.feature.canny(x, 1, 20, 60)).sum() <= got.sum() / 2000
    with threads(3):
        assert_same(nw.image.canny(x, 1, 20, 60), got)


@pytest.mark.parametrize("mode", ["constant", "reflect", "wrap"])
def test_canny_with_a_blur_wider_than_the_image(mode):
    x = coins()[40:63, 30:49] / 255
    want = skimage.feature.canny(x, 7, 0, 0, mode=mode)
    assert want.any()
    assert_same(nw.image.canny(x, 7, 0, 0, mode=mode), want)


def test_cannys_default_thresholds_follow_the_dtype():
    got = np.asarray(nw.image.canny(coins()))
    assert (got != skimage.feature.canny(coins())).sum() <= got.sum() / 2000


def direct_canny(x, low, high, unit, size, norm):
    parts = [
        cv2.Sobel(x, -1, *by, ksize=size, borderType=cv2.BORDER_REFLECT) for by in [(0, 1), (1, 0)]
    ]
    sizes = np.linalg.norm(parts, int(norm[1]), axis=0)
    unit = sizes.max() if unit == "max" else skimage.filters.threshold_otsu(sizes)
    at, step = np.indices(x.shape), parts / np.abs(parts).max(0)
    sides = [scipy.ndimage.map_coordinates(sizes, at + by * step, order=1) for by in (-1, 1)]
    ridges = np.pad((sizes >= np.maximum(*sides))[1:-1, 1:-1], 1) * sizes
    strong, weak = ridges >= high * unit, ridges >= low * unit
    return scipy.ndimage.binary_propagation(strong, np.ones((3, 3)), weak)


@pytest.mark.parametrize("unit", ["max", "otsu"])
@pytest.mark.parametrize(("size", "norm"), [(3, "l1"), (5, "l2"), (7, "l1")])
def test_canny_with_relative_thresholds_on_a_batch(unit, size, norm):
    x = coins()[:120, :131] + np.random.default_rng(0).random((2, 120, 131))
    x[1] = x[1, ::-1] ** 0.5
    got = nw.image.canny(
        x, 0, 0.2, 0.6, mode="nearest", relative_to=unit, sobel_size=size, norm=norm
    )
    assert_same(got, np.stack([direct_canny(image, 0.2, 0.6, unit, size, norm) for image in x]))


@pytest.mark.subset
@pytest.mark.checked
def test_canny_of_tiny_images():
    x = np.random.default_rng(0).random((2, 6, 7))
    want = np.stack([skimage.feature.canny(image, 0, 0.5, 1.5, mode="nearest") for image in x])
    assert want.any()
    assert_same(nw.image.canny(x, 0, 0.5, 1.5, mode="nearest"), want)
    assert nw.image.canny(x[0, :2]).tolist() == [[False] * 7] * 2


@pytest.mark.parametrize("dtype", ["uint8", "int8", "int64", "float32", "float64"])
def test_threshold_otsu(dtype):
    x = coins().astype(dtype)
    for image in (x, x[100:109, 50:57], x[::2] // 2 + 3, x[:1, :1]):
        assert nw.image.threshold_otsu(image).item() == skimage.filters.threshold_otsu(image)
    batch = np.stack([x, x[::-1] // 3], axis=1)
    want = [skimage.filters.threshold_otsu(batch[:, at], 37) for at in range(2)]
    assert nw.image.threshold_otsu(batch, 37, axes=(0, 2)).tolist() == want


def test_threshold_otsu_of_histograms_and_wide_ranges():
    counts, centres = skimage.exposure.histogram(coins() / 255, 50)
    for hist in (counts, (counts, centres)):
        assert nw.image.threshold_otsu(hist=hist).item() == skimage.filters.threshold_otsu(
            hist=hist
        )
    wide = coins().astype(np.int64) << 50
    assert (
        nw.image.threshold_otsu(wide).item() == int(skimage.filters.threshold_otsu(coins())) << 50
    )


def direct_confidence(x, seeds, radius, multiplier, iterations, connectivity):
    near = [x[tuple(slice(max(at - radius, 0), at + radius + 1) for at in seed)] for seed in seeds]
    values, own = np.concatenate(near, axis=None), tuple(np.transpose(seeds))
    structure = scipy.ndimage.generate_binary_structure(x.ndim, connectivity)
    for _ in range(iterations + 1):
        low = min(values.mean() - multiplier * values.std(), x[own].min())
        high = max(values.mean() + multiplier * values.std(), x[own].max())
        labels, _ = scipy.ndimage.label((low <= x) & (x <= high), structure)
        values = x[np.isin(labels, labels[own])]
    return np.isin(labels, labels[own])


@pytest.mark.parametrize("seeds", [[[50, 50]], [[0, 1], [55, 100], [56, 101]]], ids=str)
@pytest.mark.parametrize("options", [(1, 2.5, 0, 1), (3, 2.0, 5, 2), (0, 1.0, 2, 1)], ids=str)
def test_confidence_connected(seeds, options):
    x = np.stack([coins()[:130, :151], coins()[-130:, -151:]])
    want = np.stack([direct_confidence(image, seeds, *options) for image in x])
    assert_same(nw.image.confidence_connected(x, seeds, *options), want)


@pytest.mark.parametrize(
    ("name", "options", "error", "text"),
    [
        ("label", {"structure": np.ones((3, 2))}, ValueError, "extents of 3"),
        ("label", {"structure": np.tri(3)}, ValueError, "symmetric"),
        ("label", {"connectivity": 4}, ValueError, "from 1 to 2"),
        ("label", {"output": nw.int8}, ValueError, "200 regions"),
        ("label", {"axes": ()}, ValueError, "0 axes"),
        ("canny", {"sigma": -1}, ValueError, "sigma"),
        ("canny", {"sigma": 1e300}, ValueError, "window"),
        ("canny", {"low_threshold": 0.5}, ValueError, "must not pass"),
        ("canny", {"high_threshold": 2, "use_quantiles": True}, ValueError, "from 0 to 1"),
        ("canny", {"sobel_size": 4}, ValueError, "3, 5 or 7"),
        ("canny", {"mask": np.eye(3)}, ValueError, "broadcast"),
        ("threshold_otsu", {"nbins": 0}, ValueError, "0 bins"),
        ("confidence_connected", {"seeds": [[0, 200]]}, IndexError, "outside"),
        ("confidence_connected", {"seeds": [[0.5, 2]]}, TypeError, "integers"),
        ("confidence_connected", {"seeds": [1, 2]}, ValueError, "rows of indices"),
    ],
)
def test_refusals(name, options, error, text):
    with pytest.raises(error, match=text):
        getattr(nw.image, name)(np.eye(200), **options)


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf])
def test_threshold_otsu_needs_a_finite_range(value):
    with pytest.raises(ValueError, match="finite"):
        nw.image.threshold_otsu([0, 1, value])


@pytest.mark.parametrize("sigma", [(1, 2), (2.5, 0)])
def test_canny_with_a_sigma_for_each_axis(sigma):
    x = coins()[:91, :123] / 255 + np.random.default_rng(0).random((91, 123)) / 100
    assert_same(nw.image.canny(x, sigma), skimage.feature.canny(x, sigma))


@pytest.mark.parametrize(
    ("name", "remedy"), [("canny", "rgb2gray"), ("denoise_bilateral", "channel_axis")]
)
def test_colour_is_not_taken_for_a_batch(name, remedy):
    function = getattr(nw.image, name)
    for shape in [(6, 5, 3), (2, 6, 7, 4)]:
        with pytest.raises(ValueError, match=f"colour.*{remedy}"):
            function(np.ones(shape))
    for shape in [(9, 3), (6, 4, 3), (3, 6, 5)]:
        assert function(np.ones(shape)).shape == shape
