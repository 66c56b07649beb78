"""Resizing and warps, against SciPy, scikit-image and OpenCV."""

import functools

import numpy as np
import pytest

import ndweave as nw
from references import cv2, scipy, skimage
from support import assert_same, threads

BORDERS = ["constant", "nearest", "reflect", "mirror", "wrap"]
BORDERS += ["grid-constant", "grid-mirror", "grid-wrap"]
PADDINGS = ["constant", "edge", "symmetric", "reflect", "wrap"]
PERSPECTIVE = np.array([[0.913, 0.217, -6.31], [-0.153, 1.109, 4.73], [1.1e-3, -2.3e-3, 1]])


@functools.cache
def colour():
    return skimage.data.astronaut()[60:243:3, 150:309:3]


def grey(dtype=np.float64):
    return (colour()[..., 1] / 255).astype(dtype)


def close(got, want, tolerance=1e-12):
    got = np.asarray(got)
    assert (got.dtype, got.shape) == (want.dtype, want.shape)
    np.testing.assert_allclose(got.astype(complex), want, rtol=0, atol=tolerance)


@pytest.mark.subset(order=1)
@pytest.mark.subset(order=3, mode="mirror")
@pytest.mark.parametrize("mode", BORDERS)
@pytest.mark.parametrize("order", range(6))
def test_map_coordinates(order, mode):
    rng = np.random.default_rng(0)
    at = np.c_[rng.uniform(-150, 200, (2, 300)), rng.uniform(-4, 64, (2, 900))]
    at = np.c_[at, rng.integers(-6, 126, (2, 300)) / 2]
    for prefilter in (True, False):
        options = {"order": order, "mode": mode, "cval": 0.3, "prefilter": prefilter}
        want = scipy.ndimage.map_coordinates(grey(), at, **options)
        close(nw.image.map_coordinates(grey(), at, **options), want)


@pytest.mark.parametrize("seed", range(32))
def test_affine_transform_of_any_rank(seed):
    rng, rank, mode = np.random.default_rng(seed), 1 + seed // 8, BORDERS[seed % 8]
    x, matrix = rng.random(rng.integers(1, 7, rank)), rng.normal(size=(rank, rank))
    # SciPy's reflecting prefilter is not exact on short axes.
    order = rng.integers(2 if mode in ("reflect", "grid-mirror") else 4)
    arguments = x, matrix, rng.normal(size=rank), tuple(rng.integers(1, 8, rank)), None, order, mode
    close(nw.image.affine_transform(*arguments), scipy.ndimage.affine_transform(*arguments))


def test_forms_of_an_affine_matrix():
    square = np.r_[PERSPECTIVE[:2], [[0, 0, 1]]]
    for matrix in (square, square[:2], square[:2, :2]):
        want = scipy.ndimage.affine_transform(grey(), matrix, 1.5)
        close(nw.image.affine_transform(grey(), matrix, 1.5), want)
    want = scipy.ndimage.affine_transform(grey(), np.diag([0.7, 1.3]))
    close(nw.image.affine_transform(grey(), [0.7, 1.3]), want)


@pytest.mark.subset(angle=31.0, axes=[(1, 0)])
@pytest.mark.parametrize("angle", [31.0, 90.0, -200.5, 540.0])
@pytest.mark.parametrize("axes", [(1, 0), (0, 2), (-1, 1)], ids=str)
def test_rotate(angle, axes):
    x = colour() / 255
    for reshape, order in [(True, 1), (False, 3)]:
        want = scipy.ndimage.rotate(x, angle, axes, reshape, order=order)
        close(nw.image.rotate(x, angle, axes, reshape, order=order), want)


@pytest.mark.parametrize("dtype", ["uint8", "int16", "float32", "complex128"])
def test_scipys_warps_keep_the_dtype(dtype):
    x = {"int16": grey() * 500 - 250, "complex128": grey() + 1j * grey()[::-1]}
    x = x.get(dtype, colour()[..., 0]).astype(dtype)
    want = scipy.ndimage.rotate(x, 17, cval=3)
    close(nw.image.rotate(x, 17, cval=3), want, 3e-4 if dtype == "float32" else 1e-12)


def test_a_batch_shares_its_coordinates():
    x, at = np.moveaxis(colour(), 2, 0), np.random.default_rng(0).uniform(0, 50, (2, 4, 5))
    want = np.stack([scipy.ndimage.map_coordinates(plane, at, float) for plane in x])
    close(nw.image.map_coordinates(x, at, nw.float64), want, 1e-10)


@pytest.mark.filterwarnings("ignore:Bi-quadratic")
@pytest.mark.subset(order=1, mode="constant")
@pytest.mark.parametrize("mode", PADDINGS)
@pytest.mark.parametrize("order", [0, 1, 2, 3, 5])
def test_warp(order, mode):
    options = {"output_shape": (47, 75), "order": order, "mode": mode, "cval": 2.0}
    want = skimage.transform.warp(grey(), PERSPECTIVE, **options)
    close(nw.image.warp(grey(), PERSPECTIVE, **options), want)
    # scikit-image would fit its splines across the channels too, inexactly where it reflects.
    planes = np.moveaxis(colour(), 2, 0)
    want = np.dstack(
        [skimage.transform.warp(x, PERSPECTIVE, clip=False, **options) for x in planes]
    )
    close(nw.image.warp(colour(), PERSPECTIVE, clip=False, **options), want)


def test_warp_of_batches():
    images, matrices = np.stack([grey(), grey()[::-1] / 2]), np.stack([PERSPECTIVE, np.eye(3)])
    each = np.vectorize(
        lambda x, matrix: skimage.transform.warp(x.copy(), matrix.copy(), order=3),
        signature="(h,w),(k,k)->(h,w)",
    )
    for x, by in [(images, matrices), (images, PERSPECTIVE), (images[:, None], matrices)]:
        close(nw.image.warp(x, by, order=3, axes=(-2, -1)), each(x, by))
    close(nw.image.warp(grey(), matrices, order=3), each(grey(), matrices))
    affine = np.r_[PERSPECTIVE[:2], [[0, 0, 1]]]
    close(
        nw.image.warp(grey(), affine[:2], order=4), skimage.transform.warp(grey(), affine, order=4)
    )


@pytest.mark.subset
@pytest.mark.checked
def test_warp_of_tiny_images():
    x, matrix = grey(np.float32)[:5, :6], np.array([[1, 0.3, -1], [0.1, 1, 0.4], [0.02, 0, 1]])
    want = skimage.transform.warp(x, matrix, clip=False)
    close(nw.image.warp(x, matrix, clip=False), want, 1e-6)
    close(nw.image.warp(x, np.zeros((3, 3)), cval=2, clip=False), np.full_like(x, 2))


def test_named_methods_match_interp2():
    rows, columns = np.mgrid[2:50:0.8, 3:40:0.7]
    matrix = [[0.7, 0, 3], [0, 0.8, 2]]
    for method in ("cosine", "cubic", "spline"):
        want = np.asarray(nw.signal.interp2(grey(), rows, columns, method))
        close(nw.image.warp(grey(), matrix, None, rows.shape, method, clip=False), want)
    assert nw.image.warp([[1, 2, 3]], [[0.5, 0, 0], [0, 1, 0]], order="lower").tolist() == [
        [1, 1, 2]
    ]


def test_matrix_transform():
    points = np.random.default_rng(0).random((7, 2)) * 100
    want = skimage.transform.matrix_transform(points, PERSPECTIVE)
    close(nw.image.matrix_transform(points, PERSPECTIVE), want)
    close(nw.image.matrix_transform(points, [PERSPECTIVE, np.eye(3)]), np.stack([want, points]))
    close(nw.image.matrix_transform([1, 2], [[1, 0, 3], [0, 2, 0]]), np.array([[4.0, 4.0]]))


@pytest.mark.subset(order=1, mode=["symmetric", "reflect"])
@pytest.mark.parametrize("mode", PADDINGS)
@pytest.mark.parametrize("order", [0, 1, 3, 4])
def test_resize(order, mode):
    for shape in [(37, 101), (130, 9), (61, 77), (1, 1)]:
        options = {"order": order, "mode": mode, "cval": 1.5}
        want = skimage.transform.resize(grey(), shape, **options)
        close(nw.image.resize(grey(), shape, **options), want)


@pytest.mark.parametrize(
    "dtype", ["bool", "uint8", "int8", "uint16", "int64", "float16", "float32"]
)
def test_resize_gives_scikit_images_dtypes_and_ranges(dtype):
    x = colour() > 99 if dtype == "bool" else colour().astype(dtype)
    orders = [None] if dtype == "bool" else [None, 3] + [0] * (dtype != "float16")
    for order in orders:
        for options in ({"anti_aliasing": False}, {"preserve_range": True}):
            want = skimage.transform.resize(x, (40, 71), order, **options)
            close(
                nw.image.resize(x, (40, 71), order, **options),
                want,
                3e-4 if "f" in dtype else 1e-11,
            )


@pytest.mark.parametrize("seed", range(40))
def test_resize_of_any_rank(seed):
    rng, rank = np.random.default_rng(seed), 1 + seed % 4
    own = rng.choice([1, 2, 5, 9, 70 if rank < 4 else 13], rank)
    shape = np.where(rng.random(rank) < 0.3, own, rng.integers(1, 24, rank))
    x, mode = rng.random(own).astype(np.float32), PADDINGS[seed % 5]
    want = skimage.transform.resize(x, shape, mode=mode, anti_aliasing=False)
    close(
        nw.image.resize(
            nw.asarray(x.T.copy()).T if rank == 2 else x, shape, mode=mode, anti_aliasing=False
        ),
        want,
        1e-6,
    )


@pytest.mark.subset
@pytest.mark.parametrize("shape", [(700, 333), (256, 256), (101, 1031)], ids=str)
def test_resize_of_bytes(shape):
    x, options = skimage.data.astronaut(), {"mode": "edge", "anti_aliasing": False}
    got = np.asarray(nw.image.resize(x, shape, dtype=nw.uint8, **options))
    exact = cv2.resize(x.astype(np.float64), shape[::-1])
    assert got.dtype == np.uint8
    assert np.abs(got - exact).max() < 0.51
    with threads(3):
        assert_same(nw.image.resize(x, shape, dtype=nw.uint8, **options), got)


@pytest.mark.subset
@pytest.mark.checked
def test_resize_of_tiny_images():
    x, options = np.uint8([[0, 10, 255], [7, 1, 2]]), {"anti_aliasing": False, "mode": "edge"}
    want = scipy.ndimage.zoom(x, 2, order=1, mode="nearest", grid_mode=True)
    assert_same(nw.image.resize(x, (4, 6), dtype=nw.uint8, **options), want)


def test_resize_keeps_constants_infinities_and_wide_integers():
    flat = np.full((7, 9), 0.1, np.float32)
    assert_same(nw.image.resize(flat, (23, 31)), np.full((23, 31), 0.1, np.float32))
    got = nw.image.resize([1, np.inf, 2], 9, mode="edge")
    assert got.tolist() == [1, 1, *[np.inf] * 5, 2, 2]
    assert nw.image.resize(np.array([2**62 + 1, 3]), 4, 0).tolist() == [2**62 + 1] * 2 + [3, 3]
    assert nw.image.resize(np.ones((0, 4, 4)), (0, 2, 2)).shape == (0, 2, 2)


def test_bytes_may_stay_bytes_on_every_path():
    def check(got, exact):
        assert got.dtype == nw.uint8
        assert np.abs(np.asarray(got) - 255 * exact).max() < 0.501

    for order in (1, 3):
        want = skimage.transform.resize(colour(), (20, 31), order)
        check(nw.image.resize(colour(), (20, 31), order, dtype=nw.uint8), want)
        want = skimage.transform.warp(colour(), PERSPECTIVE, order=order)
        check(nw.image.warp(colour(), PERSPECTIVE, order=order, dtype=nw.uint8), want)


def test_rescale():
    for scale, options in [
        (0.37, {"channel_axis": -1}),
        ((1.5, 0.5, 1), {"anti_aliasing_sigma": 1}),
    ]:
        want = skimage.transform.rescale(colour(), scale, **options)
        close(nw.image.rescale(colour(), scale, **options), want)


@pytest.mark.parametrize(
    ("name", "arguments", "error", "text"),
    [
        ("resize", ((2, 2), 6), ValueError, "order 6"),
        ("resize", ((2, 2), 1.5), ValueError, "order 1.5"),
        ("resize", ((-1, 2),), ValueError, "negative"),
        ("resize", ((2**28, 2**28),), MemoryError, "bytes"),
        ("rescale", (np.nan,), ValueError, "finite"),
        ("rescale", (0,), ValueError, "positive"),
        ("rescale", ([1, 2, 3],), ValueError, "one number, or 2"),
        ("rotate", (np.inf,), ValueError, "finite"),
        ("warp", (np.eye(2),), ValueError, "must end in"),
        ("warp", (np.eye(3) * 1j,), TypeError, "real"),
        ("warp", (np.eye(3), None, 4), ValueError, "rows and columns"),
        ("warp", (np.eye(3), None, (2**24, 2**24)), MemoryError, "bytes"),
        ("affine_transform", (np.ones((3, 3)),), ValueError, "last row"),
        ("affine_transform", (np.eye(4),), ValueError, "matrix of shape"),
        ("map_coordinates", (np.ones((3, 1)),), ValueError, "needs an axis"),
    ],
)
def test_refusals(name, arguments, error, text):
    with pytest.raises(error, match=text):
        getattr(nw.image, name)(np.eye(4), *arguments)


def test_warp_takes_positions_as_scikit_image_does():
    for map_args in (None, {}):
        given = (grey(), PERSPECTIVE, map_args, (4, 5), 1, "constant", 0.5, False, True)
        close(nw.image.warp(*given), skimage.transform.warp(*given))
    with pytest.raises(TypeError, match="output_shape="):
        nw.image.warp(grey(), PERSPECTIVE, (4, 5))
