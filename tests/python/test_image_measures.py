"""Histograms, moments and summed-area tables, against scikit-image."""

import functools

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import skimage
from support import assert_same


@functools.cache
def coins():
    return skimage.data.coins()[::2, :-2:2][:-1]


def shaded(dtype):
    if np.dtype(dtype).kind == "f":
        return (coins() / 300 - 0.1).astype(dtype)
    return coins().astype(dtype) * 3 - 100 if np.dtype(dtype).kind == "i" else coins().astype(dtype)


@pytest.mark.parametrize("dtype", ["uint8", "uint16", "int16", "float32", "float64"])
@pytest.mark.parametrize(
    "options",
    [{}, {"nbins": 7, "normalize": True}, {"source_range": "dtype"}, {"channel_axis": 1}],
    ids=str,
)
def test_histogram(dtype, options):
    image = shaded(dtype)[:150].reshape(50, 3, -1)
    got, (hist, centres) = (own.histogram(image, **options) for own in (nw.image, skimage.exposure))
    assert_same(got.hist, hist)
    assert_allclose(got.bin_centers, centres, 1e-6, 1e-7)


@pytest.mark.subset(dtype="float64")
@pytest.mark.parametrize("dtype", ["uint8", "int32", "float32", "float64"])
def test_equalize_hist(dtype):
    image = shaded(dtype)
    for options in [{}, {"nbins": 1}, {"nbins": 9, "mask": (coins() > 60) & (coins() < 200)}]:
        got, want = (own.equalize_hist(image, **options) for own in (nw.image, skimage.exposure))
        assert_allclose(got, want, 0, 100 * np.finfo(want.dtype).eps, strict=True)


def test_flat_boolean_and_masked_images():
    flat = np.full((3, 4), 0.25)
    assert_allclose(nw.image.equalize_hist(flat, 5), skimage.exposure.equalize_hist(flat, 5))
    assert nw.image.histogram([True, False, True]).hist.tolist() == [1, 2]
    assert_same(nw.image.equalize_hist([0, np.nan, 1], 2, [1, 0, 1]), [0.5, np.nan, 1])
    ends = nw.image.equalize_hist([-(2**63), 5, 6, 2**63 - 1], mask=[0, 1, 1, 0])
    assert ends.tolist() == [0.5, 0.5, 1, 1]
    assert nw.image.equalize_hist(nw.zeros((0, 3))).shape == (0, 3)


@pytest.mark.parametrize("shape", [(-1,), (150, -1), (10, 15, -1)], ids=str)
@pytest.mark.parametrize("is_spaced", [False, True])
def test_moments_in_each_rank(shape, is_spaced):
    image, measure = coins()[:150].reshape(shape), skimage.measure
    spacing = (0.5, 2, 3)[: image.ndim] if is_spaced else None
    got = nw.image.moments(image, spacing=spacing)
    assert_allclose(got, measure.moments(image, spacing=spacing), 1e-12, strict=True)
    centre = measure.centroid(image, spacing=spacing)
    assert_allclose(nw.image.centroid(image, spacing), centre, 1e-12, strict=True)
    for given, used in [(None, centre), (centre / 3, centre / 3)]:
        want = measure.moments_central(image, used, 2, spacing=spacing)
        scale = measure.moments(image, 2, spacing=spacing)
        assert_allclose(
            nw.image.moments_central(image, given, 2, spacing) / scale, want / scale, 0, 1e-13
        )


def test_moments_of_a_batch():
    images = coins()[:21, :21].reshape(7, 7, 9) / 255
    each = [images[:, k].T for k in range(7)]
    want = [skimage.measure.moments_central(own, skimage.measure.centroid(own)) for own in each]
    assert_allclose(nw.image.moments_central(images, axes=(2, 0)), want, 1e-10, 1e-11)
    assert_same(nw.image.moments(nw.zeros((2, 0, 3)), 1, axes=(1, 2)), np.zeros((2, 2, 2)))


@pytest.mark.parametrize("dtype", ["bool", "uint8", "int16", "float32", "complex64"])
def test_integral_image(dtype):
    image = coins()[:150].astype(dtype).reshape(3, 50, -1)
    assert_same(nw.image.integral_image(image), skimage.transform.integral_image(image))
    want = [skimage.transform.integral_image(own, dtype="complex128") for own in image]
    assert_same(nw.image.integral_image(image, nw.complex128, (-2, -1)), want)


def test_errors():
    image = nw.ones((3, 4))
    for call, message in [
        (lambda: nw.image.histogram([0, 2**40]), "too many bins"),
        (lambda: nw.image.histogram([0, np.nan]), "finite"),
        (lambda: nw.image.histogram(image, 0), "bins"),
        (lambda: nw.image.equalize_hist(image, mask=image > 1), "no pixels"),
        (lambda: nw.image.equalize_hist(image, mask=[1]), "a mask of shape"),
        (lambda: nw.image.moments(image, spacing=[1, 2, 3]), "it takes 2 numbers"),
        (lambda: nw.image.moments_central(image, [1, 2, 3]), "must broadcast"),
        (lambda: nw.image.centroid(1.0), "at least one axis"),
    ]:
        with pytest.raises(ValueError, match=message):
            call()
    with pytest.raises(MemoryError):
        nw.image.moments(image, 10**10)


def test_equalizing_by_a_given_histogram():
    image, rng = coins(), np.random.default_rng(0)
    for count in (1, 100, 256, 1000):
        hist = rng.integers(1, 50, count)
        want = (hist.cumsum() / hist.sum())[np.minimum(image.astype(int), count - 1)]
        assert_allclose(nw.image.equalize_hist(image, hist=hist), want)
    assert nw.image.equalize_hist([-5, 1, 9], hist=[0.5, 1, 0.5]).tolist() == [0.25, 0.75, 1]
    floats, hist = image / 255, rng.random(9)
    want = np.interp(floats, skimage.exposure.histogram(floats, 9)[1], hist.cumsum() / hist.sum())
    assert_allclose(nw.image.equalize_hist(floats, hist=hist), want)
    for hist in ([], [0, 0], [2, -1], [np.nan], [[1]]):
        with pytest.raises(ValueError, match="`hist`"):
            nw.image.equalize_hist(image, hist=hist)
    with pytest.raises(ValueError, match="only one"):
        nw.image.equalize_hist(image, mask=image > 9, hist=[1])
