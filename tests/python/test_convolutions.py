"""The convolutions of `nw.signal`, against `scipy.signal`."""

import itertools

import numpy as np
import pytest

import ndweave as nw
from filter_support import assert_close, noise, photograph
from references import scipy
from support import assert_same, counted, strided

OVERLAPS = ["full", "same", "valid"]


def check(name, a, b, *arguments):
    """SciPy works in double precision, and rounding goes by the operands' norms."""
    dtype = np.result_type(a, b)
    wide = np.result_type(dtype, float)
    want = getattr(scipy.signal, name)(a.astype(wide), b.astype(wide), *arguments)
    want = want.astype(dtype) if dtype.kind in "fc" else np.rint(want).astype(int).astype(dtype)
    scale = np.abs(a).max() * np.abs(b.astype(wide)).sum()
    assert_close(getattr(nw.signal, name)(a, b, *arguments), want, scale)


@pytest.mark.subset(method="direct")
@pytest.mark.parametrize("method", ["auto", "direct", "fft"])
@pytest.mark.parametrize("mode", OVERLAPS)
def test_a_photograph(mode, method):
    image = photograph().astype(np.float32)
    for kernel in (noise((5, 4)), np.outer(noise(9), noise(6, seed=1))):
        check("convolve", image, kernel, mode, method)
        check("correlate", image, kernel, mode, method)


@pytest.mark.parametrize(
    "dtype", ["float32", "float64", "complex64", "complex128", "uint8", "int64"]
)
def test_random_shapes(dtype):
    rng = np.random.default_rng(3)
    for seed in range(12):
        a, b = rng.integers(1, 8, (2, seed % 3 + 1))
        for mode, method in itertools.product(OVERLAPS, ["direct", "fft"]):
            shapes = np.sort([a, b], axis=0)[:: 1 - seed % 2 * 2] if mode == "valid" else (a, b)
            x, y = noise(shapes[0], dtype, seed), noise(shapes[1], dtype, seed + 1)
            check("convolve", x, y, mode, method)
            check("correlate", x, y, mode, method)


@pytest.mark.subset(boundary="symm")
@pytest.mark.parametrize("boundary", ["fill", "wrap", "symm"])
@pytest.mark.parametrize("mode", OVERLAPS)
def test_planes(mode, boundary):
    image, small = photograph().astype(np.float32), noise((3, 4))
    for a, b in (
        (image, noise((4, 5))),
        (small, noise((6, 9))),
    ):
        check("convolve2d", a, b, mode, boundary, 2)
        check("correlate2d", a, b, mode, boundary, 0)
    column, row = noise(4), noise(7, seed=1)
    want = scipy.signal.convolve2d(image, np.outer(column, row), mode, boundary)
    got = nw.signal.separable_convolve2d(np.stack([image, image]), column, row, mode, boundary)
    assert_close(got, np.stack([want, want]))


def test_complex_planes():
    for a, b in itertools.permutations([noise((3, 4)), noise((2, 3), "complex64")]):
        check("correlate2d", a, b, "same", "fill", 1 + 2j)


@pytest.mark.subset(method="direct")
@pytest.mark.parametrize("method", ["direct", "fft"])
@pytest.mark.parametrize(
    ("signals", "kernels", "axis"),
    [
        ((3, 20), (4,), -1),
        ((20,), (3, 4), -1),
        ((3, 20), (3, 4), 1),
        ((3, 4), (3, 20), 1),
        ((2, 1, 20), (3, 4), -1),
        ((20, 2, 1), (4, 1, 3), 0),
        ((1, 300, 2), (3, 280, 2), 1),
    ],
)
def test_batches(signals, kernels, axis, method):
    a, b, rng = noise(signals), noise(kernels, seed=1), np.random.default_rng(0)
    for mode in OVERLAPS:
        each = np.vectorize(scipy.signal.convolve, excluded={2}, signature="(n),(k)->(m)")
        want = np.moveaxis(each(np.moveaxis(a, axis, -1), np.moveaxis(b, axis, -1), mode), -1, axis)
        assert_close(nw.signal.convolve(strided(a, rng), b, mode, method, axis), want)


def test_a_bank_of_kernels_takes_one_launch():
    images, bank = nw.asarray(noise((5, 9, 8))), nw.asarray(noise((5, 3, 2), seed=1))
    with counted() as change:
        got = nw.signal.convolve2d(images, bank)
    assert change["kernel_launches"] == 1
    want = scipy.signal.fftconvolve(np.asarray(images), np.asarray(bank), axes=(1, 2))
    assert_close(got, want)


def test_fftconvolve():
    for mode in OVERLAPS:
        check("fftconvolve", photograph().astype(float), noise((30, 31), "float64"), mode)
    want = scipy.signal.fftconvolve(photograph(), noise((1, 4), "uint8"), axes=1)
    assert_close(nw.signal.fftconvolve(photograph(), noise((1, 4), "uint8"), axes=1), want)


def test_auto_goes_by_cost():
    """Only transforms spread NaN to every result."""
    image = noise((300, 300))
    image[0, 0] = np.nan
    bell = np.asarray(nw.image.gaussian_kernel((61, 61), 9, "float32"))
    for kernel, is_spread in ((noise((5, 5)), False), (noise((61, 61)), True), (bell, False)):
        assert np.isnan(nw.signal.convolve(image, kernel)).all() == is_spread


@pytest.mark.parametrize("bits", [8, 25])
def test_auto_keeps_integers_exact(bits):
    a, b = np.random.default_rng(0).integers(2**bits, size=(2, 3000))
    assert_same(nw.signal.convolve(a, b), np.convolve(a, b))


def test_odd_operands():
    assert_same(nw.signal.convolve([True, False, False], [True, True]), [True, True, False, False])
    assert_same(nw.signal.convolve(2.0, 3), np.float64(6))
    assert_same(nw.signal.convolve([np.nan, 1], [1, 1, 1, 1]), [np.nan] * 4 + [1])
    for method in ("auto", "direct", "fft"):
        assert nw.signal.convolve(np.ones((0, 4)), [1, 2], "full", method, -1).shape == (0, 5)


@pytest.mark.subset
@pytest.mark.checked
def test_the_kernel_with_sets_of_weights():
    """A process that has loaded both Oclgrind and `scipy.signal` aborts as it exits."""
    a, b = noise((2, 5)), noise((2, 3), seed=1)
    assert_close(nw.signal.convolve(a, b, axes=1), np.stack(list(map(np.convolve, a, b))))


@pytest.mark.parametrize(
    ("name", "shapes", "options", "words"),
    [
        ("convolve", [(3, 4), 2], {}, "ranks must be equal"),
        ("convolve", [(3, 4), 2], {"axes": 0}, "all the axes"),
        ("convolve", [(3, 4), (2, 2)], {"axes": 1}, "must broadcast"),
        ("correlate", [(3, 4), (4, 3)], {"mode": "valid"}, "at least as long"),
        ("fftconvolve", [3, 0], {}, "empty"),
        ("convolve2d", [3, 3], {}, "two axes"),
        ("separable_convolve2d", [(3, 4), (1, 1), 2], {}, "two vectors"),
        ("separable_convolve2d", [(3, 4), 4, 2], {"mode": "valid"}, "vector of 4"),
    ],
)
def test_refusals(name, shapes, options, words):
    with pytest.raises(ValueError, match=words):
        getattr(nw.signal, name)(*map(nw.ones, shapes), **options)


def test_fftconvolve_of_halves_does_not_overflow():
    x = np.full(40, 300, "float16")
    want = np.convolve(x.astype("float32"), x.astype("float32"))
    assert_close(nw.signal.fftconvolve(x, x), want)
