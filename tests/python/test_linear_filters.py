"""The weighted sums of `nw.image`, against `scipy.ndimage`."""

import numpy as np
import pytest

import ndweave as nw
from filter_support import (
    MODES,
    assert_close,
    check_filter,
    noise,
    photograph,
    random_window,
    windows,
)
from references import cv2, scipy
from support import INTEGERS, assert_same, sample, strided, threads


@pytest.mark.subset
@pytest.mark.parametrize("mode", [*MODES, "grid-mirror", "grid-constant", "grid-wrap"])
def test_each_filter_of_a_photograph(mode):
    image, border = photograph().astype(np.float32), {"mode": mode, "cval": 7.5}
    for name in ("correlate", "convolve"):
        check_filter(name, image, noise((4, 5)), origin=(-1, 2), **border)
        for axis in (0, 1):
            check_filter(f"{name}1d", image, noise(6), axis, origin=-2, **border)
    check_filter("gaussian_filter", image, 2.0, **border)
    check_filter("gaussian_filter", image, (1.5, 3), (2, 1), scale=255, **border)
    check_filter("gaussian_filter1d", image, 1.5, 0, 3, truncate=2.5, scale=255, **border)
    check_filter("uniform_filter", image, (4, 29), origin=(1, -3), **border)
    check_filter("laplace", image, **border)
    for name in ("sobel", "prewitt"):
        for axis in (0, 1):
            check_filter(name, image, axis, **border)


@pytest.mark.parametrize("dtype", ["float32", "float64", "int32", "complex64"])
def test_random_windows(dtype):
    rng = np.random.default_rng(1)
    for seed in range(60):
        shape, extents, options = random_window(rng)
        image, weights = noise(shape, dtype, seed), noise(extents, dtype, seed + 1)
        weights[rng.random(extents) < 0.2] = 0
        for name in ("correlate", "convolve"):
            got = getattr(nw.image, name)(strided(image, rng), weights, **options)
            want = getattr(scipy.ndimage, name)(image, weights, **options)
            assert_close(got, want, 4 * np.abs(weights).sum() + 1)
        if dtype.startswith("float"):
            check_filter("uniform_filter", image, extents, **options)


@pytest.mark.subset(mode="mirror")
@pytest.mark.parametrize("mode", MODES)
def test_kernels_larger_than_the_image(mode):
    for shape in ((1, 1), (2, 3), (5, 4)):
        image, weights = noise(shape), noise((22, 19), seed=1)
        want = (windows(image, weights.shape, mode, 2) * weights.astype(float)).sum((2, 3))
        got = nw.image.correlate(image, weights, mode=mode, cval=2)
        assert_close(got, want.astype(np.float32), 100)
        check_filter("gaussian_filter", image, 40.0, mode=mode, cval=2)


def test_a_huge_sigma_gives_the_mean():
    image = noise((40, 50))
    assert_close(nw.image.gaussian_filter(image, 2e4), np.full_like(image, image.mean(dtype=float)))


@pytest.mark.parametrize("size", [13, 31, 32, 129, 700])
def test_long_means(size):
    for shape in ((300, 70), (3, 5000), (150, 90, 3), (100, 4, 2)):
        for mode in ("constant", "mirror"):
            check_filter("uniform_filter", noise(shape), size, axes=(0, 1), mode=mode, cval=1)


@pytest.mark.parametrize("shape", [(70, 4500), (9, 1500, 3), (3, 40, 41, 70), (30000,), (700, 2)])
def test_tiles_join_and_ignore_the_threads(shape):
    image = noise(shape)
    axes = {3: (0, 1), 4: (1, 2)}.get(len(shape), range(len(shape)))
    weights = noise([3, 6][: len(axes)])
    for mode in ("wrap", "constant"):
        check_filter("gaussian_filter", image, 1.3, mode=mode, cval=1, axes=axes)
        check_filter("correlate", image, weights, mode=mode, cval=1, axes=axes)
    with threads(1):
        alone = nw.image.gaussian_filter(image, 1.3)
    with threads(3):
        assert_same(nw.image.gaussian_filter(image, 1.3), alone)


def test_volumes_and_axes_in_any_order():
    volume = noise((9, 11, 13), "float64")
    check_filter("gaussian_filter", volume, (1, 0, 2), radius=(2, 1, 9))
    check_filter("gaussian_filter", volume, (1, 2), (1, 0), mode="constant", cval=4, axes=(2, 0))
    check_filter("correlate", volume, noise((2, 3)), origin=(1, -1), axes=(2, 0))
    check_filter("convolve", volume, np.einsum("i,j,k", *noise((3, 5), "float64")))
    check_filter("sobel", volume, 1, mode="constant", cval=2)
    check_filter("laplace", volume, axes=(0, 2))
    planes = [scipy.ndimage.sobel(plane, 0) for plane in volume]
    assert_close(nw.image.sobel(volume, 1, axes=(1, 2)), np.stack(planes))


@pytest.mark.subset
def test_bytes_are_rounded_once_and_saturate():
    colour = photograph("astronaut")
    exact = scipy.ndimage.gaussian_filter(colour, 2.0, output=float, axes=(0, 1))
    blurred = np.asarray(nw.image.gaussian_filter(colour, 2.0, axes=(0, 1)))
    assert blurred.dtype == np.uint8 and np.abs(blurred - exact).max() < 0.501
    theirs = cv2.GaussianBlur(colour, (17, 17), 2.0, borderType=cv2.BORDER_REFLECT)
    assert np.abs(blurred.astype(int) - theirs).max() <= 1
    assert_same(
        nw.image.correlate1d(np.uint8([0, 200, 0]), [-0.25, 1.5, 0.25]), np.uint8([50, 255, 0])
    )
    check_filter("sobel", photograph(), 0, np.int16)
    check_filter("sobel", photograph(), 1, np.float32)


@pytest.mark.parametrize("dtype", INTEGERS, ids=str)
def test_integers_are_exact_and_wrap(dtype):
    values = sample(dtype, 300)
    assert_same(
        nw.image.correlate1d(values, [3, 0, -1.0], mode="wrap"),
        np.roll(values, 1) * 3 - np.roll(values, -1),
    )
    small = noise(300, dtype)
    want = np.rint(scipy.ndimage.uniform_filter(small, 3, float)).astype(dtype)
    assert_same(nw.image.uniform_filter(small), want)


def test_halves_bools_and_sparse_arrays():
    image = noise((9, 8), "float16")
    assert_close(nw.image.sobel(image), scipy.ndimage.sobel(image.astype(float)).astype("float16"))
    check_filter("correlate", image > 1, np.ones((2, 2)))
    check_filter("gaussian_filter", image > 1, 1.0, output=np.float32)
    assert_same(nw.image.laplace(nw.asarray(image).tostype("csr")), nw.image.laplace(image))


def test_nan_reaches_only_its_windows():
    image = noise((9, 40))
    image[4, 20] = np.nan
    check_filter("correlate", image, np.eye(3))
    check_filter("gaussian_filter", image, 0.5)
    assert np.isnan(nw.image.uniform_filter(image, (1, 15))).sum() == 15


def test_a_long_sum_stays_accurate():
    weights = np.full(200_000, 0.1, np.float32) + np.float32([0, 0.1] * 100_000)
    got = nw.image.correlate1d(np.ones(3, np.float32), weights)
    np.testing.assert_allclose(got, weights.sum(dtype=float), rtol=1e-5)


def test_nothing_to_filter():
    assert nw.image.gaussian_filter(np.zeros((0, 4)), 1).shape == (0, 4)
    assert_same(nw.image.gaussian_filter(np.float32(3), 1), np.float32(3))
    assert_same(nw.image.correlate(np.float32(3), 2.0), np.float32(6))
    assert_same(nw.image.gaussian_filter([1, 2], 0, output="float32"), np.float32([1, 2]))
    assert_same(nw.image.correlate([1.0, 2], [0, 0]), np.zeros(2))


def test_gradient():
    slopes = nw.image.gradient(photograph())
    for got, want in zip(slopes, np.gradient(photograph().astype(np.float32)), strict=True):
        assert_close(got, want)
    (across,) = nw.image.gradient(photograph("astronaut"), "float64", 1)
    assert_close(across, np.gradient(photograph("astronaut"), axis=1))


def test_gaussian_kernel():
    want = np.outer(scipy.signal.windows.gaussian(5, 1.5), scipy.signal.windows.gaussian(4, 0.8))
    assert_close(nw.image.gaussian_kernel((5, 4), (1.5, 0.8)), want / want.sum())
    assert_same(nw.image.gaussian_kernel(4, 0, "float32"), np.float32([0, 0.5, 0.5, 0]))


@pytest.mark.subset
@pytest.mark.checked
@pytest.mark.parametrize(
    ("dtype", "output"), [("float32",) * 2, ("uint8",) * 2, ("uint8", "int16")]
)
def test_the_kernel_of_sums(dtype, output):
    image = noise((5, 7), dtype)
    check_filter("sobel", image, 0, output, mode="constant", cval=1)
    want = scipy.ndimage.correlate(image, [[0.3, 0.6]], float)
    got = nw.image.correlate(image, np.float32([[0.3, 0.6]]), output)
    assert np.abs(np.asarray(got) - want).max() < (1e-6 if output == "float32" else 0.501)


@pytest.mark.parametrize(
    ("name", "arguments", "error", "words"),
    [
        ("gaussian_filter", {"sigma": -1}, ValueError, "sigma of -1"),
        ("gaussian_filter", {"sigma": np.nan}, ValueError, "sigma of NaN"),
        ("gaussian_filter", {"sigma": 1e300}, ValueError, "window of shape"),
        ("gaussian_filter", {"sigma": (1, 2, 3)}, ValueError, "3 values of sigma for 2 axes"),
        ("gaussian_filter", {"sigma": 1j}, TypeError, "real number"),
        ("gaussian_filter", {"sigma": 1, "order": -1}, ValueError, "-1 as order"),
        ("gaussian_filter", {"sigma": 1, "order": 2**40}, ValueError, "at most 64"),
        ("gaussian_filter", {"sigma": 1, "truncate": np.inf}, ValueError, "truncate"),
        ("gaussian_filter", {"sigma": 1, "axes": (0, 0)}, ValueError, "axis"),
        ("uniform_filter", {"size": 0}, ValueError, "0 as size"),
        ("uniform_filter", {"size": 2**62}, ValueError, "window of shape"),
        ("correlate", {"weights": [1, 2]}, ValueError, "for 2 axes"),
        ("correlate", {"weights": [[]]}, ValueError, "window of shape"),
        ("correlate", {"weights": [[1j]], "output": "float32"}, TypeError, "complex"),
        ("convolve1d", {"weights": [1, 2], "origin": 1}, ValueError, "from -1 to 0"),
        ("sobel", {"axis": 2}, ValueError, "axis"),
        ("sobel", {"mode": "symm"}, ValueError, "one of reflect"),
    ],
)
def test_refusals(name, arguments, error, words):
    with pytest.raises(error, match=words):
        getattr(nw.image, name)(nw.ones((3, 4)), **arguments)


def test_blurs_of_bools_round_to_the_nearest():
    image = photograph() > 100
    for name, size in [("gaussian_filter", 1.5), ("uniform_filter", 3)]:
        want = getattr(scipy.ndimage, name)(image.astype(float), size) > 0.5
        assert_same(getattr(nw.image, name)(image, size), want)
    assert_same(nw.image.laplace(image), scipy.ndimage.laplace(image.astype(int)) != 0)


def test_unsigned_derivatives_saturate():
    falling = np.arange(200, 0, -10, dtype="uint8")
    assert nw.image.gaussian_filter(falling, 1, 1).tolist() == [0] * 20
    assert nw.image.gaussian_filter(falling, 1, 1, nw.int16)[10].item() == -10


@pytest.mark.parametrize("size", [3, 5, 7])
def test_sobel_windows(size):
    image = np.ascontiguousarray(photograph())
    for axis in (0, 1):
        want = cv2.Sobel(image, cv2.CV_64F, axis, 1 - axis, ksize=size).astype("int32")
        assert_same(nw.image.sobel(image, axis, nw.int32, "mirror", size=size), want)
    with pytest.raises(ValueError, match="3, 5 or 7"):
        nw.image.sobel(image, size=size + 1)


def test_sizes_go_with_axes_in_their_given_order():
    image = noise((9, 8))
    want = scipy.ndimage.median_filter(image, (5, 3))
    assert_same(nw.image.median_filter(image, (3, 5), axes=(1, 0)), want)
