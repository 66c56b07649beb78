"""Colour spaces, against scikit-image and the recommendations' formulas."""

import functools

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import skimage
from support import assert_same, strided

CONVERSIONS = ["rgb2gray", "rgb2hsv", "hsv2rgb", "rgb2ycbcr", "ycbcr2rgb"]


@functools.cache
def photograph():
    return skimage.data.astronaut()[::3, 1::3][:, :-1]


def check(name, image, tolerance, **options):
    """A hue near 0 may come out near 1."""
    want = getattr(skimage.color, name)(image, **options)
    got = np.asarray(getattr(nw.image, name)(strided(image, np.random.default_rng(0)), **options))
    if name == "rgb2hsv":
        got = np.where(abs(got - want) > 1 - tolerance, want, got)
    assert_allclose(got, want, tolerance, tolerance, strict=True)


@pytest.mark.subset
@pytest.mark.checked
@pytest.mark.parametrize("name", CONVERSIONS)
def test_each_conversion_of_a_few_pixels(name):
    image = np.random.default_rng(0).integers(0, 5, (5, 3, 7)) / 4
    check(name, image, 1e-13, channel_axis=1)


@pytest.mark.parametrize("name", CONVERSIONS)
@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize("axis", [0, 1, -1])
def test_a_photograph(name, dtype, axis):
    source = name.partition("2")[0]
    image = skimage.color.convert_colorspace(photograph() / 255, "rgb", source).astype(dtype)
    check(name, np.moveaxis(image, -1, axis), 100 * np.finfo(dtype).eps, channel_axis=axis)


@pytest.mark.subset(dtype="uint8")
@pytest.mark.parametrize("dtype", ["uint8", "uint16", "bool"])
def test_integers_count_up_to_one(dtype):
    image = (photograph().astype(int) * 257 // 100 * 100).astype(dtype).reshape(3, -1, 170, 3)
    for name in CONVERSIONS[:4]:
        check(name, image, 1e-12)


def test_signed_integers_and_a_chosen_dtype():
    assert_allclose(nw.image.rgb2gray(np.int8([[-128] * 3, [127] * 3])), [-1, 1])
    got = nw.image.rgb2gray(photograph(), dtype=nw.float32)
    assert_allclose(got, skimage.color.rgb2gray(photograph()).astype("float32"), 1e-6, strict=True)
    assert nw.image.rgb2hsv(nw.zeros((0, 4, 3), nw.float16)).dtype == nw.float32


@pytest.mark.parametrize(
    ("standard", "red", "blue"),
    [("bt601", 0.299, 0.114), ("bt709", 0.2126, 0.0722), ("bt2020", 0.2627, 0.0593)],
)
def test_each_standard(standard, red, blue):
    rgb = photograph() / 255
    luma = rgb @ [red, 1 - red - blue, blue]
    differences = [(rgb[..., 2] - luma) / (1 - blue), (rgb[..., 0] - luma) / (1 - red)]
    want = np.dstack([16 + 219 * luma, *(128 + 112 * own for own in differences)])
    got = nw.image.rgb2ycbcr(rgb, standard=standard)
    assert_allclose(got, want, 0, 1e-3 if standard == "bt601" else 1e-12)
    assert_allclose(nw.image.ycbcr2rgb(got, standard=standard), rgb, 0, 1e-14)
    white = nw.image.ycbcr2rgb(np.uint8([235, 128, 128]), standard=standard)
    assert_allclose(white, 1, 1e-12)


def test_chosen_weights():
    weights, gray = [0.5, 0.25, 2.0], photograph()[..., 0]
    assert_allclose(nw.image.rgb2gray(photograph(), weights=weights), photograph() @ weights / 255)
    assert_same(nw.image.gray2rgb(gray, weights=weights), gray[..., None] * weights)
    assert_same(nw.image.gray2rgb(gray, 1), skimage.color.gray2rgb(gray, channel_axis=1))


def test_hsv_goes_back_and_its_hue_repeats():
    rgb = np.random.default_rng(0).random((1001, 3))
    hsv = np.asarray(nw.image.rgb2hsv(rgb))
    assert hsv.min() >= 0 and hsv.max() <= 1
    for turns in (0, -2, 1):
        assert_allclose(nw.image.hsv2rgb(hsv + [turns, 0, 0]), rgb, 0, 1e-14)


@pytest.mark.subset
def test_nan_in_any_channel_spreads():
    pixels = np.where(np.eye(3), np.nan, 0.5)
    assert np.isnan(np.asarray(nw.image.rgb2hsv(pixels))).all()


def test_errors():
    with pytest.raises(ValueError, match="axis 1 must hold 3 channels"):
        nw.image.rgb2gray(nw.ones((3, 4)))
    with pytest.raises(ValueError, match="it takes 3 numbers"):
        nw.image.rgb2gray(nw.ones(3), weights=[1, 2])
    with pytest.raises(TypeError, match="must be real"):
        nw.image.rgb2hsv([1j, 0, 0])
    with pytest.raises(TypeError, match="float32 or float64"):
        nw.image.rgb2ycbcr(nw.ones(3), dtype=nw.uint8)
