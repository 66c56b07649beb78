"""Inputs and comparisons for the tests of filters."""

import functools

import numpy as np

import ndweave as nw
from references import scipy, skimage

MODES = ["reflect", "constant", "nearest", "mirror", "wrap"]


@functools.cache
def photograph(name="camera"):
    """A part of one of scikit-image's photographs, with odd sides."""
    return getattr(skimage.data, name)()[100:197, 180:311]


def noise(shape, dtype="float32", seed=0):
    rng, dtype = np.random.default_rng(seed), np.dtype(dtype)
    values = rng.standard_normal(shape)
    if dtype.kind == "c":
        values = values + 1j * rng.standard_normal(shape)
    return np.asarray(values if dtype.kind in "fc" else rng.integers(0, 100, shape)).astype(dtype)


def assert_close(got, want, scale=None):
    """Floats within some roundings of the largest value or of `scale`, and the rest equal."""
    got, want = np.asarray(got), np.asarray(want)
    assert (got.shape, got.dtype) == (want.shape, want.dtype)
    if want.dtype.kind not in "fc":
        np.testing.assert_array_equal(got, want)
        return
    scale = scale or np.abs(want[np.isfinite(want)]).max(initial=1)
    np.testing.assert_allclose(got, want, rtol=0, atol=16 * np.finfo(want.dtype).eps * scale)


def check_filter(name, image, *arguments, scale=None, **options):
    """Compares a function of `nw.image` with its namesake in `scipy.ndimage`."""
    got = getattr(nw.image, name)(nw.asarray(image), *arguments, **options)
    try:
        assert_close(got, getattr(scipy.ndimage, name)(image, *arguments, **options), scale)
    except AssertionError as error:
        error.add_note(f"{name} of {image.shape} and {image.dtype} with {arguments} {options}")
        raise


def random_window(rng, most=5):
    """A shape, some of its axes in rising order, and a window's extents and options along them."""
    shape = tuple(rng.integers(1, 12, rng.integers(1, 5)).tolist())
    axes = sorted(rng.permutation(len(shape))[: rng.integers(1, 4)].tolist())
    extents = rng.integers(1, most + 1, len(axes)).tolist()
    origin = [int(rng.integers(-(n // 2), (n + 1) // 2)) for n in extents]
    return shape, extents, {"axes": axes, "origin": origin, "mode": rng.choice(MODES), "cval": 3.0}


def windows(image, extents, mode, cval=0):
    """Each element's centred window, along further axes. The window may be far the larger."""
    names = {"reflect": "symmetric", "nearest": "edge", "mirror": "reflect"}
    options = {"constant_values": cval} if mode == "constant" else {}
    widths = [(n // 2, (n - 1) // 2) for n in extents]
    padded = np.pad(image, widths, names.get(mode, mode), **options)
    return np.lib.stride_tricks.sliding_window_view(padded, extents)
