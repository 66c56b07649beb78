"""`signal.interp1` and `interp2`, against direct statements of their formulas."""

import numpy as np
import pytest

import ndweave as nw
from references import scipy
from support import assert_same

METHODS = ["nearest", "lower", "linear", "cosine", "cubic", "spline"]


def value_at(line, x, method, fill):
    """`line` may have further axes after the first."""
    if not 0 <= x <= len(line) - 1:
        return np.full_like(line[0], fill)
    at, t = int(x), x % 1
    a, b, c, d = line[np.clip(np.arange(at - 1, at + 3), 0, len(line) - 1)]
    if method in ("cubic", "spline"):
        share = 1 if method == "cubic" else 0.5
        ends = (1 + 2 * t) * (1 - t) ** 2 * b + t**2 * (3 - 2 * t) * c
        return ends + share * (t * (1 - t) ** 2 * (c - a) - t**2 * (1 - t) * (d - b))
    t = {"nearest": t >= 0.5, "lower": 0, "linear": t, "cosine": np.sin(np.pi * t / 2) ** 2}[method]
    return b + t * (c - b)


def close(got, want, tolerance=1e-13):
    np.testing.assert_allclose(np.asarray(got), want, rtol=0, atol=tolerance, strict=True)


@pytest.mark.subset(method=["linear", "cosine"])
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("length", [1, 2, 11])
def test_along_a_vector(method, length):
    x = np.random.default_rng(0).random(length)
    at = np.r_[np.arange(-1, length + 1, 0.125), np.nan, np.inf, -1e300]
    want = np.array([value_at(x, place, method, -7) for place in at])
    close(nw.signal.interp1(x, at, method, fill_value=-7), want)
    close(nw.signal.interp1(x, 10 - at / 2, method, start=10, step=-0.5, fill_value=-7), want)


@pytest.mark.parametrize("seed", range(40))
def test_positions_broadcast_along_the_other_axes(seed):
    rng, method = np.random.default_rng(seed), METHODS[seed % 6]
    shape, axis = rng.integers(2, 5, 4), rng.integers(4)
    own, other = (np.where(rng.random(4) < 0.4, 1, shape) for _ in range(2))
    own[axis], other[axis] = 6, 3
    x, at = rng.random(own), rng.uniform(-1, 6, other)
    lines, places = np.moveaxis(x, axis, -1), np.moveaxis(at, axis, -1)
    each = np.vectorize(lambda line, x: value_at(line, x, method, 0), signature="(n),()->()")
    want = np.moveaxis(each(lines[..., None, :], places), -1, axis)
    close(nw.signal.interp1(x, at, method, axis), want)


@pytest.mark.subset(method="linear")
@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("axes", [(1, 2), (0, 2), (2, 1)])
def test_on_a_plane(method, axes):
    rng = np.random.default_rng(1)
    x, rows, columns = rng.random((5, 6, 7)), rng.uniform(-1, 6, (4, 3)), rng.uniform(0, 7, (4, 3))
    planes = np.moveaxis(x, axes, (0, 1))
    want = [
        value_at(value_at(planes, row, method, np.nan), column, method, np.nan)
        for row, column in zip(rows.flat, columns.flat, strict=True)
    ]
    got = nw.signal.interp2(x, 1 + 2 * rows, columns / 4, method, axes, 1, 2, 0, 0.25, np.nan)
    close(got, np.moveaxis(np.reshape(want, (4, 3, -1)), (0, 1), sorted(axes)))


@pytest.mark.subset
@pytest.mark.checked
def test_each_channel_may_have_its_own_points():
    rng = np.random.default_rng(2)
    x, rows, columns = rng.random((2, 4, 5, 3)), *rng.uniform(-0.5, 4, (2, 2, 3, 2, 3))
    got = np.asarray(nw.signal.interp2(x, rows, columns, axes=(1, 2)))
    for item, channel in np.ndindex(2, 3):
        pick = item, ..., channel
        want = scipy.ndimage.map_coordinates(x[pick], [rows[pick], columns[pick]], order=1)
        close(got[pick], want)


def test_dtypes():
    at = np.array([0.25, 1.5, 3])
    assert_same(nw.signal.interp1(np.uint8([0, 4, 7]), at), np.array([1, 5.5, 0]))
    assert_same(nw.signal.interp1(np.float16([0, 4, 7]), at), np.float16([1, 5.5, 0]))
    got = nw.signal.interp1(np.complex64([0, 4j, 8]), at, fill_value=2)
    assert_same(got, np.complex64([1j, 4 + 2j, 2]))
    assert_same(nw.signal.interp1([1.0, np.nan, np.inf], [0, 2]), np.array([1, np.inf]))
    assert nw.signal.interp1(np.ones((0, 3)), at).shape == (0, 3)


@pytest.mark.parametrize(
    ("call", "error", "text"),
    [
        (lambda: nw.signal.interp1([1.0], [0], step=0), ValueError, "step not 0"),
        (lambda: nw.signal.interp1([1.0], [0], 3), ValueError, "B-splines"),
        (lambda: nw.signal.interp1([1.0], [1j]), TypeError, "real"),
        (lambda: nw.signal.interp1([], [0]), ValueError, "empty"),
        (lambda: nw.signal.interp1([1.0], [[0]]), ValueError, "rank"),
        (lambda: nw.signal.interp1(np.ones((2, 3)), np.ones((4, 3))), ValueError, "equal or 1"),
        (lambda: nw.signal.interp2(np.eye(2), [0], [0], axes=0), ValueError, "two axes"),
    ],
)
def test_refusals(call, error, text):
    with pytest.raises(error, match=text):
        call()


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("method", ["lower", "linear"])
def test_positions_within_rounding_of_a_sample_are_on_it(method, dtype):
    for count, start, step in [(4, 0, 0.1), (10, 0, 0.1), (300, -7.3, 0.1), (50, 100.1, -1 / 3)]:
        x = np.arange(1, count + 1, dtype=dtype)
        for at in (start + np.arange(count) * step, start + np.arange(count) / (1 / step)):
            assert_same(nw.signal.interp1(x, at.astype(dtype), method, start=start, step=step), x)


def test_positions_just_off_a_sample_stay_off_it():
    at = [-1e-12, 0.2 - 1e-12, 0.3 + 1e-12, np.inf, np.nan]
    assert nw.signal.interp1([1.0, 2, 3, 4], at, "lower", step=0.1).tolist() == [0, 2, 0, 0, 0]
