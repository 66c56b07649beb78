"""The bilateral filter, mean shift and anisotropic diffusion, against their formulas and peers."""

import functools
import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import cv2, skimage
from support import assert_same, strided, threads


@functools.cache
def cat():
    return skimage.data.chelsea()[80:151, 100:371]


def bilateral(image, window, sigma_color, sigma_spatial, mode="constant", **padding):
    """The channels are last."""
    radius, channels = (window - 1) // 2, image.shape[-1]
    padded = np.pad(image, [(radius, radius)] * 2 + [(0, 0)], mode, **padding)
    sums = total = 0
    for y, x in np.ndindex(2 * radius + 1, 2 * radius + 1):
        other = padded[y : y + image.shape[0], x : x + image.shape[1]]
        color = np.linalg.norm(other - image, axis=-1, keepdims=True) / channels / sigma_color
        weight = np.exp(-(color**2 + (np.hypot(y - radius, x - radius) / sigma_spatial) ** 2) / 2)
        sums, total = sums + weight * other, total + weight
    return sums / total


@pytest.mark.subset
@pytest.mark.checked
def test_bilateral_of_a_batch_with_its_own_sigmas():
    images = np.random.default_rng(0).random((2, 4, 5)) * [[[1]], [[3]]]
    want = [bilateral(own[..., None], 7, own.std(), 1)[..., 0] for own in images]
    assert_allclose(nw.image.denoise_bilateral(images), want, 1e-13)


@pytest.mark.parametrize("mode", ["constant", "edge", "symmetric", "reflect", "wrap"])
@pytest.mark.parametrize(("rows", "window"), [(19, 5), (9, 4), (3, 11), (2, 1)])
def test_bilateral_in_each_mode(mode, rows, window):
    rng, padding = np.random.default_rng(0), {"constant_values": 0.5} if mode == "constant" else {}
    for channels, dtype in [(1, "float32"), (2, "float64"), (3, "float32"), (3, "uint8")]:
        image = cat()[:rows, :, :channels]
        want = bilateral(image / 255, window, 0.05, 1.5, mode, **padding)
        given = np.moveaxis(image if dtype == "uint8" else (image / 255).astype(dtype), -1, 1)
        got = nw.image.denoise_bilateral(
            strided(given, rng), window, 0.05, 1.5, mode=mode, cval=0.5, channel_axis=1
        )
        assert got.dtype == ("float32" if dtype == "float32" else "float64")
        assert_allclose(np.moveaxis(np.asarray(got), 1, -1), want, 0, 8 * nw.finfo(got.dtype).eps)


def test_bilateral_agrees_with_its_peers():
    gray = cat()[..., 1].astype("float32") / 255
    # OpenCV's window is round, which is of no account this far out.
    got = nw.image.denoise_bilateral(gray, 13, 0.1, 1, mode="reflect")
    assert_allclose(got, cv2.bilateralFilter(gray, 13, 0.1, 1), 0, 1e-5)
    # scikit-image's spatial weights are off centre, so they are made flat. Its others are a table.
    options = {"win_size": 5, "sigma_spatial": 1e6, "mode": "edge", "channel_axis": -1}
    want = skimage.restoration.denoise_bilateral(cat() / 255, bins=10**6, **options)
    assert_allclose(nw.image.denoise_bilateral(cat(), **options), want, 0, 1e-5)


def mean_shift(image, radius, reach, iterations, tol=0.0):
    """The channels are last."""
    made, places = np.empty(image.shape), np.moveaxis(np.indices(image.shape[:2]), 0, -1)
    for start in np.ndindex(image.shape[:2]):
        place, color = np.array(start), image[start].astype(float)
        for _ in range(iterations):
            near = (abs(places - place).max(-1) <= radius) & (
                ((image - color) ** 2).sum(-1) <= reach**2
            )
            if not near.any():
                break
            before = place, color
            place, color = np.floor(places[near].mean(0) + 0.5), image[near].mean(0)
            if (place == before[0]).all() and np.linalg.norm(color - before[1]) <= tol:
                break
        made[start] = color
    return made


@pytest.mark.subset
@pytest.mark.checked
def test_mean_shift_of_a_batch():
    images = np.random.default_rng(0).integers(0, 9, (2, 4, 5)) * 1.0
    want = [mean_shift(own[..., None], 2, 2.3, 5)[..., 0] for own in images]
    assert_allclose(nw.image.mean_shift_filter(images, 2, 2.3), want, 1e-15)


@pytest.mark.parametrize(
    ("channels", "radius", "tol", "dtype"),
    [
        (1, 4, 0, "uint8"),
        (2, 1, 0, "float32"),
        (3, 3, 2, "float32"),
        (3, 10**9, 0, "int16"),
        (4, 0, 0, "uint8"),
    ],
)
def test_mean_shift_of_a_photograph(channels, radius, tol, dtype):
    image = cat()[20:33, 50:67, [0, 1, 2, 0][:channels]]
    given = np.moveaxis(image, -1, 0).astype(dtype)
    got = nw.image.mean_shift_filter(given, radius, 20.31, 4, tol, channel_axis=0)
    assert_allclose(got, np.moveaxis(mean_shift(image, radius, 20.31, 4, tol), -1, 0), 1e-6)


def test_one_move_of_mean_shift_is_opencvs():
    image = np.ascontiguousarray(cat())
    want = cv2.pyrMeanShiftFiltering(
        image, 5, 20, maxLevel=0, termcrit=(cv2.TERM_CRITERIA_MAX_ITER, 1, 0)
    )
    assert_allclose(nw.image.mean_shift_filter(image, 5, 20, 1, channel_axis=-1), want, 0, 0.5001)


def diffused(u, steps, conductance, time, flux, equation, relative):
    for _ in range(steps):
        slopes = (u[2:] - u[:-2]) / 2, (u[:, 2:] - u[:, :-2]) / 2
        limit = conductance**2 * (sum(np.sum(own**2) for own in slopes) / u.size if relative else 1)
        padded, speed = np.pad(u, 1, "edge"), 0
        for turn in (np.asarray, np.transpose):
            p = turn(padded)
            across, central = np.diff(p[1:-1]), (p[2:] - p[:-2]) / 2
            size = across**2 + ((central[:, 1:] + central[:, :-1]) / 2) ** 2
            flow = across * (
                np.exp(-size / limit) if flux == "exponential" else 1 / (1 + size / limit)
            )
            if equation == "curvature":
                flow = np.where(size > 0, flow / np.sqrt(size), 0)
            speed = speed + turn(np.diff(flow))
        if equation == "curvature":
            rises = (
                np.array([padded[:-2, 1:-1], padded[2:, 1:-1], padded[1:-1, :-2], padded[1:-1, 2:]])
                - u
            )
            speed = speed * np.linalg.norm(np.maximum(rises * np.sign(speed), 0), axis=0)
        u = u + time * speed
    return u


each_scheme = pytest.mark.parametrize(
    ("flux", "equation"),
    list(itertools.product(["exponential", "quadratic"], ["gradient", "curvature"])),
)


@pytest.mark.subset
@pytest.mark.checked
@each_scheme
def test_diffusion_of_a_small_batch(flux, equation):
    images, options = (
        np.random.default_rng(0).random((2, 4, 5)),
        (2, 0.5, 0.2, flux, equation, False),
    )
    want = [diffused(own, *options) for own in images]
    assert_allclose(nw.image.anisotropic_diffusion(images, *options), want, 1e-13)


@pytest.mark.parametrize("shape", [(71, 271), (1, 9), (37, 1)], ids=str)
@each_scheme
def test_diffusion_of_a_photograph(flux, equation, shape):
    images = np.moveaxis(cat()[: shape[0], : shape[1]], -1, 0)
    images = images + np.random.default_rng(0).random(images.shape)
    options = (3, 1.5, 0.125, flux, equation, True)
    want = np.array([diffused(own, *options) for own in images])
    assert_allclose(nw.image.anisotropic_diffusion(images, *options), want, 1e-11)
    got = nw.image.anisotropic_diffusion(images.astype("float32"), *options)
    assert_allclose(got, want.astype("float32"), 0, 5e-3, strict=True)


FILTERS = [
    lambda x: nw.image.denoise_bilateral(x, mode="edge"),
    lambda x: nw.image.mean_shift_filter(x, 2, 0.3),
    lambda x: nw.image.anisotropic_diffusion(x),
    lambda x: nw.image.anisotropic_diffusion(x, equation="curvature"),
]


@pytest.mark.parametrize("smooth", FILTERS)
def test_noise_goes_and_an_edge_stays(smooth):
    clean = np.tile(np.arange(131) > 60, (99, 1)) * 1.0
    noisy = clean + np.random.default_rng(0).normal(0, 0.03, clean.shape)
    with threads(1):
        got = np.asarray(smooth(noisy))
    assert np.std(got - clean) < 0.7 * np.std(noisy - clean)
    assert np.mean(got[:, 61] - got[:, 60]) > 0.8
    with threads(3):
        assert_same(smooth(noisy), got)


@pytest.mark.parametrize("smooth", FILTERS)
def test_flat_empty_and_unfit_images(smooth):
    for shape in [(5, 7), (1, 1), (0, 4), (0, 3, 3)]:
        assert_same(smooth(np.full(shape, 2, "float32")), np.full(shape, 2, "float32"))
    assert np.isnan(np.asarray(smooth(np.diag([1, np.nan, 1])))[1, 1])
    with pytest.raises(ValueError, match="at least 2 axes"):
        smooth(nw.ones(3))
    with pytest.raises(TypeError, match="must be real"):
        smooth(nw.ones((3, 3), nw.complex64))


def test_errors():
    image = nw.ones((5, 6, 7))
    for call, message in [
        (lambda: nw.image.denoise_bilateral(image, sigma_color=np.nan), "sigma_color of NaN"),
        (lambda: nw.image.denoise_bilateral(image, sigma_spatial=-1), "sigma_spatial of -1"),
        (lambda: nw.image.denoise_bilateral(image, sigma_spatial=1e30), "pixels wide"),
        (lambda: nw.image.mean_shift_filter(image, 1, 0), "color_radius of 0"),
        (lambda: nw.image.mean_shift_filter(image, 1, 1, channel_axis=0), "4 is the most"),
        (lambda: nw.image.anisotropic_diffusion(image, time_step=0.3), "stable"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()
