"""`lfilter`, against SciPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import scipy
from support import assert_same, sample, strided, threads


def coefficients(taps, poles, dtype="float64", seed=0):
    """A stable filter whose first `a` is not 1."""
    a = sample(dtype, poles + 1, seed + 1) / (12 * poles + 1)
    a[0] = 2
    return sample(dtype, taps, seed), a


def check(b, a, x, axis=-1, seed=0):
    tolerance = 200 * np.finfo(x.dtype).eps
    shape = list(x.shape)
    shape[axis] = max(len(a), len(b)) - 1
    given, zi = strided(x, np.random.default_rng(seed)), sample(x.dtype, shape, 5)
    got = nw.signal.lfilter(b, a, given, axis), *nw.signal.lfilter(b, a, given, axis, zi)
    want = scipy.signal.lfilter(b, a, x, axis), *scipy.signal.lfilter(b, a, x, axis, zi)
    for own, other in zip(got, want, strict=True):
        assert_allclose(own, other, tolerance, 10 * tolerance, strict=True)


@pytest.mark.subset
@pytest.mark.checked
@pytest.mark.parametrize(
    ("taps", "poles", "dtype"), [(4, 0, "float64"), (2, 2, "float64"), (19, 3, "complex64")]
)
def test_each_kernel(taps, poles, dtype):
    """Against the equation itself: a process with Oclgrind and scipy.signal aborts at its exit."""
    (b, a), x = coefficients(taps, poles, dtype), sample(dtype, (3, 11, 2))
    first, state = nw.signal.lfilter(
        b, a, x[:, :5], 1, np.zeros((3, max(taps - 1, poles), 2), dtype)
    )
    y = np.concatenate([first, nw.signal.lfilter(b, a, x[:, 5:], 1, state)[0]], 1)
    left, right = (np.apply_along_axis(np.convolve, 1, *own)[:, :11] for own in [(y, a), (x, b)])
    assert_allclose(left, right, 0, 1000 * np.finfo(dtype).eps, strict=True)


@pytest.mark.parametrize("dtype", ["float32", "float64", "complex64", "complex128"])
def test_random_shapes_and_orders(dtype):
    rng = np.random.default_rng(0)
    for seed in range(40):
        shape = rng.choice([1, 2, 7, 17, 70], rng.integers(1, 3)).tolist()
        axis = int(rng.integers(len(shape) + 1))
        shape.insert(axis, int(rng.choice([1, 5, 33, 131])))
        taps, poles = rng.choice([1, 2, 5, 9, 40]), rng.choice([0, 0, 1, 2, 5, 7, 12])
        check(*coefficients(taps, poles, dtype, seed), sample(dtype, shape, seed), axis, seed)


@pytest.mark.parametrize("poles", [0, 4])
@pytest.mark.parametrize("shape", [(100_003,), (3, 30_001), (301, 333)], ids=str)
def test_long_lines_ignore_the_thread_count(shape, poles):
    (b, a), x = coefficients(5, poles), sample("float64", shape)
    check(b, a, x)
    with threads(1):
        alone = nw.signal.lfilter(b, a, x)
    with threads(3):
        assert_same(nw.signal.lfilter(b, a, x), alone)


@pytest.mark.parametrize("poles", [0, 2])
def test_a_stream_goes_on_from_its_state(poles):
    (b, a), x = coefficients(7, poles), sample("float64", (2, 50))
    state, parts = np.zeros((1, 6)), []
    for part in np.split(x, [3, 3, 20], axis=1):
        y, state = nw.signal.lfilter(b, a, part, zi=state)
        parts.append(y)
    assert_allclose(nw.concat(parts, axis=1), scipy.signal.lfilter(b, a, x), 1e-12, 1e-13)


@pytest.mark.subset(poles=0)
@pytest.mark.parametrize("poles", [0, 2])
def test_batches_of_coefficients(poles):
    filters = [coefficients(3, poles, seed=seed) for seed in range(9)]
    b, a = map(np.array, zip(*filters, strict=True))
    x = sample("float64", (40, 9))
    paired = [scipy.signal.lfilter(*own, line) for own, line in zip(filters, x.T, strict=True)]
    assert_allclose(nw.signal.lfilter(b, a, x, 0), np.transpose(paired), 1e-12, 1e-13)
    crossed = [scipy.signal.lfilter(own, a[0], x, 0) for own in b]
    assert_allclose(nw.signal.lfilter(b[:, None], a[0], x, 0), crossed, 1e-12, 1e-13)


def test_integers_numbers_and_short_floats():
    assert_same(nw.signal.lfilter([1, 1], 2, [2, 4, 8]), [1.0, 3.0, 6.0])
    one = np.ones(2, np.float16)
    assert_same(nw.signal.lfilter(one[:1], one, one), np.array([1, 0], np.float16))
    assert nw.signal.lfilter([1], [1, 0.5], nw.zeros((0, 4))).shape == (0, 4)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1], [0, 1], [1]), "first coefficient of a must not be zero"),
        (([], [1], [1]), "each needs a coefficient"),
        (([[1], [2]], [1], np.ones((3, 4))), "must broadcast with"),
        (([1], [1], 3.0), "out of range"),
        (([1, 2], [1], [1], -1, [1, 2]), r"needs shape \(1,\)"),
    ],
)
def test_errors(arguments, message):
    with pytest.raises(ValueError, match=message):
        nw.signal.lfilter(*arguments)
