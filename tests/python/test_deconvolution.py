"""Deconvolution, against scikit-image and the formulas."""

import functools

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import scipy, skimage

# The shapes of an image and of its point spread function.
SHAPES = [
    ((31, 45), (5, 3)),
    ((31, 45), (4, 6)),
    ((5, 7), (12, 9)),
    ((40,), (5,)),
    ((5, 6, 7), (3, 2, 3)),
]
each_shape = pytest.mark.parametrize(("shape", "taps"), SHAPES, ids=str)


@functools.cache
def camera():
    return skimage.data.camera()[100:231, 200:327] / 255


def problem(shape, taps):
    psf = np.random.default_rng(0).random(taps)
    return camera().ravel()[: np.prod(shape)].reshape(shape), psf / psf.sum()


def blur_matrix(shape, blur):
    return np.transpose([blur(own.reshape(shape)).ravel() for own in np.eye(np.prod(shape))])


@each_shape
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_richardson_lucy(shape, taps, dtype):
    image, psf = problem(shape, taps)
    image = image.astype(dtype)
    for options in [{}, {"clip": False, "filter_epsilon": 0.05}]:
        want = skimage.restoration.richardson_lucy(image, psf, 4, **options)
        got = nw.image.richardson_lucy(image, psf, 4, **options)
        assert_allclose(got, want, 0, 300 * np.finfo(dtype).eps, strict=True)


@pytest.mark.parametrize(("shape", "taps"), [((9, 11), (4, 3)), *SHAPES[2:]], ids=str)
def test_landweber_and_tikhonov_against_matrices(shape, taps):
    image, psf = problem(shape, taps)
    matrix = blur_matrix(shape, lambda x: scipy.signal.convolve(x, psf, "same"))
    want = np.zeros(image.size)
    for _ in range(4):
        want += 1.5 * matrix.T @ (image.ravel() - matrix @ want)
    assert_allclose(nw.image.landweber(image, psf, 4, 1.5, initial=0).reshape(-1), want, 0, 1e-13)
    matrix = blur_matrix(shape, lambda x: scipy.ndimage.convolve(x, psf, mode="wrap"))
    want = np.linalg.solve(matrix.T @ matrix + 0.01 * np.eye(image.size), matrix.T @ image.ravel())
    assert_allclose(nw.image.tikhonov(image, psf, 0.01).reshape(-1), want, 0, 1e-12)


@pytest.mark.parametrize("taps", [(5, 3), (4, 6)], ids=str)
def test_tikhonov_is_wiener_with_a_flat_prior(taps):
    image, psf = problem((31, 45), taps)
    want = skimage.restoration.wiener(image, psf, 0.001, reg=np.ones((1, 1)))
    assert_allclose(nw.image.tikhonov(image, psf, 0.001, clip=True), want, 0, 1e-12)


METHODS = [
    lambda image, psf: nw.image.richardson_lucy(image, psf, 15),
    lambda image, psf: nw.image.landweber(image, psf, 15),
    lambda image, psf: nw.image.tikhonov(image, psf, 1e-3),
]


@pytest.mark.parametrize("method", METHODS)
def test_a_blurred_photograph_gets_sharper(method):
    sharp, psf = np.pad(camera(), 6), np.full((5, 5), 1 / 25)
    blurred = scipy.ndimage.convolve(sharp, psf)
    assert np.std(np.asarray(method(blurred, psf)) - sharp) < 0.7 * np.std(blurred - sharp)


@pytest.mark.subset(method=METHODS[1])
@pytest.mark.parametrize("method", METHODS)
def test_a_batch_is_its_images(method):
    images, psf = problem((2, 7, 9), (2, 3))
    assert_allclose(method(images, psf), [np.asarray(method(own, psf)) for own in images], 0, 1e-12)
    assert method(images[:, :0], psf).shape == (2, 0, 9)


def test_errors():
    image = nw.ones((3, 4))
    for psf in (nw.ones((1, 1, 1)), nw.ones((0, 2)), 1.0):
        with pytest.raises(ValueError, match="got a psf of shape"):
            nw.image.richardson_lucy(image, psf)
    with pytest.raises(ValueError, match="balance of -1"):
        nw.image.tikhonov(image, image, -1)
    with pytest.raises(ValueError, match="relaxation of NaN"):
        nw.image.landweber(image, image, relaxation=np.nan)
    with pytest.raises(TypeError, match="must be real"):
        nw.image.landweber(image, image * 1j)
