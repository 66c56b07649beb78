"""Patches as columns, and the convolution of neural networks, against their formulas."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import scipy
from sparse_support import numbers
from support import DTYPES, assert_same, strided


def windows(x, window, stride, padding, dilation):
    """The patches, with the axes (..., row, column, row in the patch, column in the patch)."""
    padded = np.pad(x, [(0, 0)] * (x.ndim - 2) + [(n, n) for n in padding])
    reach = [(taps - 1) * step + 1 for taps, step in zip(window, dilation, strict=True)]
    every = np.lib.stride_tricks.sliding_window_view(padded, reach, (-2, -1))
    return every[..., :: stride[0], :: stride[1], :: dilation[0], :: dilation[1]]


def random_sweep(rng):
    """An image's shape, a window that fits it once it is padded, and its moves."""
    window, stride, dilation = rng.integers(1, [[5, 5], [4, 4], [3, 3]])
    padding = rng.integers(0, 5, 2)
    shape = np.maximum((window - 1) * dilation + 1 - 2 * padding + rng.integers(0, 9, 2), 1)
    return [tuple(own.tolist()) for own in (shape, window, stride, padding, dilation)]


def check_patches(x, *sweep):
    patches = windows(x, *sweep)
    want = patches.reshape(*x.shape[:-2], -1, np.prod(sweep[0])).swapaxes(-1, -2)
    columns = nw.image.im2col(strided(x, np.random.default_rng(0)), *sweep)
    assert_same(columns, want)
    places = windows(np.arange(1, x.size + 1).reshape(x.shape), *sweep)
    sums = np.zeros(x.size + 1, x.dtype)
    np.add.at(sums, places, patches)
    back = nw.image.col2im(columns, x.shape[-2:], *sweep)
    assert_same(back, sums[1:].reshape(x.shape), signed_zeros=False)


@pytest.mark.subset
@pytest.mark.checked
def test_each_kernel():
    check_patches(numbers((2, 5, 7)), (2, 3), (1, 2), (1, 3), (2, 1))


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_patches_of_each_dtype(dtype):
    rng = np.random.default_rng(DTYPES.index(dtype))
    for _ in range(8):
        shape, *sweep = random_sweep(rng)
        check_patches(numbers((2, 3, *shape), dtype), *sweep)


def check_layer(x, weight, groups, *moves):
    """The values are small integers, so every sum is exact."""
    patches = windows(x, weight.shape[2:], *moves)
    patches = patches.reshape(len(x), groups, -1, *patches.shape[2:])
    filters = weight.reshape(groups, -1, *weight.shape[1:])
    want = np.einsum("ngcyxij,gfcij->ngfyx", patches, filters, optimize=True)
    bias, grad = numbers(len(weight), x.dtype, 2), numbers(want.shape, x.dtype, 3)
    for_weight = np.einsum("ngcyxij,ngfyx->gfcij", patches, grad, optimize=True)
    places = windows(np.arange(1, x.size + 1).reshape(x.shape), weight.shape[2:], *moves)
    for_x = np.zeros(x.size + 1, x.dtype)
    terms = np.einsum("ngfyx,gfcij->ngcyxij", grad, filters, optimize=True)
    np.add.at(for_x, places.ravel(), terms.ravel())
    want, grad = (own.reshape(len(x), len(weight), *own.shape[3:]) for own in (want, grad))
    signal, options = nw.signal, (*moves, groups)
    for got, wanted in [
        (signal.conv2d(x, weight, bias, *options), want + bias[:, None, None]),
        (signal.conv2d_grad_input(x.shape, weight, grad, *options), for_x[1:].reshape(x.shape)),
        (
            signal.conv2d_grad_weight(x, weight.shape, grad, *options),
            for_weight.reshape(weight.shape),
        ),
        (signal.conv2d_grad_bias(grad), grad.sum((0, 2, 3))),
    ]:
        assert_same(got, wanted, signed_zeros=False)


@pytest.mark.subset
def test_a_layer_in_groups():
    check_layer(numbers((2, 4, 7, 9)), numbers((6, 2, 3, 2)), 2, (2, 1), (1, 2), (1, 2))


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_random_layers(dtype):
    rng = np.random.default_rng(0)
    for seed in range(25):
        shape, window, *moves = random_sweep(rng)
        images, groups, depth, filters = rng.integers(1, 4, 4).tolist()
        x = numbers((images, groups * depth, *shape), dtype, seed)
        check_layer(x, numbers((groups * filters, depth, *window), dtype, 1), groups, *moves)


@pytest.mark.parametrize("side", [1, 5])
def test_a_batch_that_is_taken_in_parts(side):
    x, weight = numbers((5, 3, 65, 67)), numbers((2, 3, side, side))
    check_layer(x, weight, 1, (1, 1), (side // 2,) * 2, (1, 1))


def test_one_channel_is_scipys_correlation():
    x, weight = numbers((9, 11), "int32"), numbers((12, 4), "int32")
    got = nw.signal.conv2d(x[None, None], weight[None, None], padding=(11, 3))
    assert_allclose(got[0, 0], scipy.signal.correlate2d(x, weight) * 1.0, strict=True)


@pytest.mark.parametrize(("images", "channels", "filters"), [(0, 2, 3), (2, 0, 3), (2, 2, 0)])
def test_empty_layers(images, channels, filters):
    x, weight = nw.ones((images, channels, 4, 4)), nw.ones((filters, channels, 3, 3))
    y = nw.signal.conv2d(x, weight)
    assert_same(y, np.zeros((images, filters, 2, 2)))
    assert_same(nw.signal.conv2d_grad_input(x.shape, weight, y), np.zeros(x.shape))
    assert_same(nw.signal.conv2d_grad_weight(x, weight.shape, y), np.zeros(weight.shape))


def test_errors():
    x, weight = nw.ones((1, 2, 4, 4)), nw.ones((3, 2, 3, 3))
    for options, message in [
        ({"stride": 0}, "got stride"),
        ({"padding": (1, 2, 3)}, "one or two integers"),
        ({"dilation": 2}, "spans 5 pixels"),
        ({"groups": 2}, "share the 3 filters"),
        ({"groups": 3}, "got 2 channels"),
        ({"bias": [1.0]}, "for 3 filters"),
        ({"padding": 2**31 - 1}, "pixels on a side"),
    ]:
        with pytest.raises(ValueError, match=message):
            nw.signal.conv2d(x, weight, **options)
    with pytest.raises(ValueError, match="four axes"):
        nw.signal.conv2d(x[0], weight)
    with pytest.raises(ValueError, match=r"result has \(1, 3, 2, 2\)"):
        nw.signal.conv2d_grad_input(x.shape, weight, x)
    with pytest.raises(ValueError, match="9 columns of 4 pixels"):
        nw.image.col2im(x, 4, 2)
    with pytest.raises(MemoryError):
        nw.image.im2col(x, 2, padding=10**7)
