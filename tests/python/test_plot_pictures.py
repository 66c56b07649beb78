"""Sparsity pictures, images, surfaces, and what a notebook shows."""

import base64
import io
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import ndweave as nw
from ndweave import plot
from plot_support import at, inside, pixels, texts
from sparse_support import STYPES
from support import counted

WHITE = (255, 255, 255)


def marked(figure):
    return (inside(figure) != 255).any(-1)


@pytest.mark.subset(stype="csr")
@pytest.mark.parametrize("stype", STYPES)
def test_spy_marks_the_elements_that_differ_from_zero(stype):
    values = np.random.default_rng(0).choice([0, 0, 2.5, np.nan], (9, 13))
    x = nw.asarray(values).tostype(stype)
    with counted() as change:
        image = inside(plot.spy(x))
    seen = [
        [at(image, (j + 0.5) / 13, (i + 0.5) / 9) != WHITE for j in range(13)] for i in range(9)
    ]
    np.testing.assert_array_equal(seen, values != 0)
    assert change["densifications"] == change["conversions"] == 0


@pytest.mark.parametrize("shape", [(3001, 1700), (5_000_000,), (1500, 40, 50), (2, 4_500_000)])
def test_every_storage_type_gives_one_picture(shape):
    x = nw.asarray(np.random.default_rng(1).random(shape, np.float32) < 0.001)
    expected = pixels(plot.spy(x))
    assert marked(plot.spy(x)).mean() > 0.02
    for stype in STYPES if x.ndim == 2 else ["coo", "row_sparse"]:
        np.testing.assert_array_equal(pixels(plot.spy(x.tostype(stype))), expected)


def test_lone_entries_show_in_a_huge_matrix():
    n = 2**31
    x = nw.sparse.coo_array(([1, 1, 1], ([0, n // 4, n - 1], [0, n // 2, n - 1])), shape=(n, n))
    marks = marked(plot.spy(x))
    places = np.argwhere(marks) / marks.shape
    np.testing.assert_allclose(places, [[0, 0], [0.25, 0.5], [1, 1]], atol=0.01)
    assert not marked(plot.spy(nw.sparse.zeros((n, n), stype="coo"))).any()
    assert "2e9" in "".join(texts(plot.imshow(x))).replace(".0", "")


def test_denser_parts_are_darker():
    chance = np.repeat([0.02, 0.2, 1], 600)
    image = inside(plot.spy(np.random.default_rng(2).random((1800, 1800)) < chance))
    light, middle, dark = (part.mean() for part in np.array_split(image, 3, 1))
    assert light > middle + 20 > dark + 40


def test_imshow_maps_values_to_colours():
    x = np.array([[0, 1, 4], [np.nan, np.inf, -np.inf]])
    image = inside(plot.imshow(x, "gray", colorbar=False))
    greys = [at(image, (j + 0.5) / 3, (i + 0.5) / 2)[0] for i, j in np.ndindex(2, 3)]
    assert greys == [0, 64, 255, 0xD0, 255, 0]
    image = inside(plot.imshow([[3j, 10]], "gray", vmin=0, vmax=5, colorbar=False))
    assert (at(image, 0.2, 0.5), at(image, 0.8, 0.5)) == ((153,) * 3, WHITE)
    assert at(inside(plot.imshow([[0, 1]], colorbar=False)), 0.2, 0.5) == (68, 1, 84)


def test_each_colour_map_differs_and_has_a_bar():
    names = "viridis gray inferno magma plasma cividis heat spectrum rainbow cool blues reds"
    figures = [plot.imshow([[100, 200, 300]], name) for name in [*names.split(), "diverging"]]
    assert len({pixels(figure).tobytes() for figure in figures}) == 13
    assert {"100", "300"} <= set(texts(figures[0]))


@pytest.mark.parametrize(("dtype", "top"), [("uint8", 255), ("uint16", 65535), ("float32", 1)])
def test_images_keep_their_colours(dtype, top):
    x = (np.array([[[1, 0, 0, 1], [0, 0, 1, 1]], [[0, 1, 0, 1], [0, 0, 0, 0]]]) * top).astype(dtype)
    for channels, last in [(3, (0, 0, 0)), (4, WHITE)]:
        image = inside(plot.picture(x[..., :channels]))
        seen = [at(image, j, i) for i in (0.2, 0.8) for j in (0.2, 0.8)]
        assert seen == [(255, 0, 0), (0, 0, 255), (0, 255, 0), last]


def test_a_large_image_is_averaged():
    stripes = np.tile(np.float32([0, 1]), (2500, 1250))
    assert (inside(plot.imshow(stripes, "gray", 0, 1, False)) == 128).all()


def test_a_surface_has_its_peak_above_its_foot_and_holes():
    side = np.linspace(-3, 3, 200)
    z = np.exp(-(side**2) - side[:, None] ** 2)
    image = pixels(plot.surface(z, side, side, "heat", False)).astype(int)
    yellow = (image[..., 1] - image[..., 2] > 100) & (image[..., 0] > 150)
    red = image[..., 0] - image[..., 1] > 100
    assert np.nonzero(yellow)[0].mean() < np.nonzero(red)[0].mean() - 20
    holed = pixels(plot.surface(np.where(z > 0.3, np.nan, z), side, side, "gray", False))
    assert (holed != pixels(plot.surface(z.clip(0, 0.3), side, side, "gray", False))).any()


@pytest.mark.parametrize(
    "make",
    [
        lambda: nw.ones((3, 4)),
        lambda: nw.asarray([1j, 2]),
        lambda: nw.ones((2, 2, 2, 2), nw.bfloat16),
        lambda: nw.sparse.eye(10**6),
        lambda: nw.broadcast_to(nw.arange(10**5), (10**6, 10**5)),
    ],
)
def test_a_notebook_shows_a_summary_and_a_picture(make):
    x = make()
    page = ElementTree.fromstring(x._repr_html_())
    summary = "".join(page[0].itertext())
    assert all(str(fact) in summary for fact in (x.shape, x.dtype, x.stype, x.device))
    assert f"{x.nnz:,}" in summary and page.find("pre").text == str(x)
    image = Image.open(io.BytesIO(base64.b64decode(page.find("img").get("src").split(",")[1])))
    assert image.size == (440, 320) and np.asarray(image).std() > 5


def test_a_notebook_shows_figures_and_arrays_without_a_picture():
    for x in (nw.zeros((0, 3)), nw.asarray(2.5)):
        assert [part.tag for part in ElementTree.fromstring(x._repr_html_())] == ["div", "pre"]
    figure = plot.line([1, 3, 2])
    shown = Image.open(io.BytesIO(figure._repr_png_()))
    np.testing.assert_array_equal(shown, pixels(figure, *shown.size))
