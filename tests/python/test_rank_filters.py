"""Medians, ranks and grey morphology, against SciPy."""

import numpy as np
import pytest

import ndweave as nw
from filter_support import MODES, check_filter, noise, photograph, random_window, windows
from references import scipy, skimage
from support import FLOATS, REALS, assert_same, sample, special_values, strided

MORPHOLOGY = ["grey_erosion", "grey_dilation", "grey_opening", "grey_closing"]


@pytest.mark.subset(dtype="uint8")
@pytest.mark.parametrize("dtype", ["uint8", "float32"])
@pytest.mark.parametrize("mode", MODES)
def test_each_filter_of_a_photograph(mode, dtype):
    image, disk = photograph().astype(dtype), skimage.morphology.disk(2)[1:]
    options = {"mode": mode, "cval": 90, "origin": (-1, 1)}
    for name in ("median_filter", "minimum_filter", "maximum_filter", *MORPHOLOGY):
        check_filter(name, image, (4, 5), **options)
        check_filter(name, image, footprint=disk, **options)
    check_filter("rank_filter", image, -3, 3, **options)
    for percentile in (0, 30, -20, 100):
        check_filter("percentile_filter", image, percentile, 3, **options)


@pytest.mark.parametrize("dtype", ["int16", "float64"])
def test_random_windows(dtype):
    rng = np.random.default_rng(2)
    for seed in range(80):
        shape, extents, options = random_window(rng)
        image, footprint = noise(shape, dtype, seed), rng.random(extents) < rng.choice([0.6, 1])
        footprint.flat[rng.integers(footprint.size)] = True
        # On a vector, SciPy's ranks take no notice of a footprint's holes.
        if len(shape) == 1:
            image, options["axes"] = image[None], [1]
        rank = int(rng.integers(footprint.sum()))
        got = nw.image.rank_filter(strided(image, rng), rank, None, footprint, **options)
        assert_same(got, scipy.ndimage.rank_filter(image, rank, None, footprint, **options))
        check_filter("minimum_filter", image, extents, **options)
        if len(extents) == image.ndim:
            structure = noise(extents, dtype, seed + 1)
            for name in MORPHOLOGY:
                check_filter(name, image, None, footprint, **options)
                check_filter(name, image, None, footprint, structure, **options)


@pytest.mark.parametrize(
    ("shape", "size"),
    [
        ((3, 2), (9, 12)),
        ((20, 700), (7, 7)),
        ((9, 40), (15, 21)),
        ((6, 30), (47, 46)),
        ((2, 3000), (1, 131)),
        ((3, 90, 3), (2, 150, 1)),
        ((160, 70), (140, 1)),
        ((6, 7, 8), (3, 4, 5)),
        ((100, 3), (4, 3)),
    ],
)
def test_large_windows_and_those_larger_than_the_image(shape, size):
    for dtype, mode in (("float32", "reflect"), ("uint8", "constant")):
        image = noise(shape, dtype)
        ordered = np.sort(windows(image, size, mode).reshape(*shape, -1))
        assert_same(
            nw.image.median_filter(image, size, mode=mode), ordered[..., np.prod(size) // 2]
        )
        assert_same(nw.image.minimum_filter(image, size, mode=mode), ordered[..., 0])
        assert_same(nw.image.maximum_filter(image, size, mode=mode), ordered[..., -1])


@pytest.mark.parametrize("mode", MODES)
def test_lines_far_longer_than_their_axis(mode):
    image = noise((4, 30))
    for name in ("minimum_filter", "maximum_filter"):
        for origin in (-20, 0, 19):
            check_filter(name, image, (41, 2), mode=mode, cval=1, origin=(origin, 0))


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_each_dtype_with_its_extremes_and_nan(dtype):
    image = np.concatenate([special_values(dtype), sample(dtype, 200)])
    image = np.random.default_rng(0).permutation(image)
    each = windows(image, [4], "wrap").astype(float if dtype in FLOATS else dtype)
    wanted = {"median": np.sort(each)[:, 2], "minimum": each.min(1), "maximum": each.max(1)}
    for name, want in wanted.items():
        got = getattr(nw.image, f"{name}_filter")(image, 4, mode="wrap")
        assert_same(got, want.astype(dtype), signed_zeros=False)


def test_batches_volumes_and_masks():
    colour, volume = photograph("astronaut"), noise((7, 9, 11), "uint8")
    check_filter("median_filter", colour, 3, axes=(0, 1))
    check_filter("maximum_filter", colour, (3, 20), axes=(1, 0))
    for name in MORPHOLOGY:
        check_filter(name, volume, footprint=skimage.morphology.ball(1))
        check_filter(name, volume > 20, (2, 3, 2))
    planes = [scipy.ndimage.grey_dilation(plane, (2, 3)) for plane in volume]
    assert_same(nw.image.grey_dilation(volume, (2, 3), axes=(1, 2)), np.stack(planes))


def test_constants_and_structures_saturate():
    image, border = np.uint8([5, 250, 7]), {"mode": "constant"}
    assert_same(nw.image.minimum_filter(image, 2, cval=np.inf, **border), np.uint8([5, 5, 7]))
    assert_same(nw.image.maximum_filter(image, 2, cval=-1, **border), np.uint8([5, 250, 250]))
    wider = nw.image.minimum_filter(image, 2, output="int16", cval=-1, **border)
    assert_same(wider, np.int16([-1, 5, 7]))
    assert_same(nw.image.grey_dilation(image, structure=[10]), np.uint8([15, 255, 17]))
    assert_same(nw.image.grey_erosion(image, structure=[10]), np.uint8([0, 240, 0]))
    assert_same(nw.image.grey_dilation([1, np.nan, 2, 3], structure=[0, 1]), [np.nan] * 2 + [3, 4])


@pytest.mark.subset
def test_medfilt():
    image, colour = photograph(), photograph("astronaut")
    assert_same(nw.signal.medfilt(image[0]), scipy.signal.medfilt(image[0]))
    assert_same(nw.signal.medfilt(colour, (3, 5, 1)), scipy.signal.medfilt(colour, (3, 5, 1)))
    want = scipy.signal.medfilt2d(image, (5, 3))
    assert_same(nw.signal.medfilt2d(np.stack([image, image]), (5, 3)), np.stack([want, want]))


@pytest.mark.subset
@pytest.mark.checked
@pytest.mark.parametrize("dtype", ["uint8", "float32"])
def test_the_kernels_that_compare(dtype):
    image = noise((5, 7), dtype)
    check_filter("median_filter", image, (2, 3), mode="constant", cval=1)
    check_filter("minimum_filter", image, (2, 3), mode="mirror")
    if dtype == "float32":
        check_filter("grey_dilation", image, structure=noise((2, 3)))


@pytest.mark.parametrize(
    ("name", "arguments", "words"),
    [
        ("image.median_filter", {}, "neither a size nor a footprint"),
        ("image.median_filter", {"size": -3}, "-3 as size"),
        ("image.maximum_filter", {"size": 2**40}, "window of shape"),
        ("image.median_filter", {"footprint": [[False]]}, "false everywhere"),
        ("image.grey_dilation", {"footprint": [[False]]}, "false everywhere"),
        ("image.grey_erosion", {"footprint": [[1]], "structure": [[1, 2]]}, "must be equal"),
        ("image.rank_filter", {"rank": 9, "size": 3}, "from -9 to 8"),
        ("image.percentile_filter", {"percentile": np.nan, "size": 3}, "percentile of NaN"),
        ("signal.medfilt", {"kernel_size": 4}, "odd"),
        ("signal.medfilt2d", {"kernel_size": -1}, "odd and positive"),
    ],
)
def test_refusals(name, arguments, words):
    with pytest.raises(ValueError, match=words):
        nw.invoke(name, nw.ones((3, 4)), **arguments)


def test_complex_numbers_have_no_order():
    with pytest.raises(TypeError, match="no order"):
        nw.image.median_filter([1j, 2], 3)
