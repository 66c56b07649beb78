"""Lines, markers, bars and arrows; axes, grids and files; awkward data and errors."""

import numpy as np
import pytest
from PIL import Image

import ndweave as nw
from ndweave import plot
from plot_support import RED, SVG, at, inside, is_red, pixels, svg, texts

MARKERS = ["point", "circle", "square", "triangle", "cross", "plus", "star"]


def unit(figure):
    return figure.axis("x", 0, 1).axis("y", 0, 1)


def red_places(figure):
    """The x and y of each red pixel, as fractions of the axes."""
    red = is_red(inside(figure))
    rows, columns = np.nonzero(red)
    return (columns + 0.5) / red.shape[1], 1 - (rows + 0.5) / red.shape[0]


@pytest.mark.subset(count=100)
@pytest.mark.parametrize("count", [100, 2_000_000])
@pytest.mark.parametrize("draw", [plot.line, plot.scatter])
def test_marks_lie_on_the_curve(draw, count):
    t = np.linspace(0, 1, count)
    figure = unit(draw(t, t * t, color=RED))
    x, y = red_places(figure)
    assert np.ptp(x) > 0.98 and abs(y - x * x).max() < 0.04
    assert figure.encode("svg").size < 100_000


def test_a_long_noisy_line_keeps_its_spike():
    y = np.random.default_rng(0).uniform(0.1, 0.2, 2_000_000)
    y[1_500_000] = 0.9
    figure = plot.line(y, color=RED).axis("x", 0, y.size).axis("y", 0, 1)
    x, y = red_places(figure)
    np.testing.assert_allclose([y.min(), y.max()], [0.1, 0.9], atol=0.01)
    np.testing.assert_allclose(x[y > 0.3], 0.75, atol=0.01)
    assert figure.encode("svg").size < 200_000


def test_gaps_lone_points_and_clipping():
    y = [0.5, 0.5, np.nan, 0.8, np.inf, 0.5, 0.5]
    x, y = red_places(unit(plot.line([-9, 0.2, 0.3, 0.5, 0.6, 0.8, 1e300], y, color=RED)))
    assert x.min() < 0.01 and x.max() > 0.99
    middle = (x > 0.22) & (x < 0.78)
    assert middle.any() and abs(x[middle] - 0.5).max() < 0.01 > abs(y[middle] - 0.8).max()


def test_each_marker_has_its_own_shape_around_the_point():
    shapes = set()
    for marker in MARKERS:
        x, y = red_places(unit(plot.scatter([0.3], [0.6], color=RED, marker=marker, markersize=20)))
        np.testing.assert_allclose([x.mean(), y.mean()], [0.3, 0.6], atol=0.004)
        shapes.add(x.tobytes())
    assert len(shapes) == len(MARKERS)


def test_values_colour_the_points():
    image = pixels(plot.scatter([0, 1], [0, 1], values=[5, 7], colormap="viridis", markersize=12))
    assert (image[150:, :100] == (68, 1, 84)).all(-1).sum() > 50
    assert (image[:150, 200:330] == (253, 231, 37)).all(-1).sum() > 50


def test_series_get_colours_and_a_legend():
    figure = plot.line(np.eye(3), labels=["a", "b", "c"]).overlay(plot.bars([1], label="d"))
    assert texts(figure)[-4:] == ["a", "b", "c", "d"]
    lines = [p for p in svg(figure).iter(f"{SVG}path") if p.get("stroke-width") == "1.5"]
    colours = [line.get("stroke") for line in lines]
    assert len(set(colours)) == 3 and colours[:3] == colours[3:]


@pytest.mark.parametrize("stype", ["dense", "coo"])
def test_a_histogram_counts(stype):
    x = nw.asarray([0, 0, 0, 0, 1.5, 2.5, 2.5, 4, 9, np.nan, np.inf]).tostype(stype)
    red = is_red(inside(plot.hist(x, 4, 0, 4, color=RED).axis("x", 0, 4).axis("y", 0, 5)))
    heights = [5 * red[:, int((at + 0.5) / 4 * red.shape[1])].mean() for at in range(4)]
    np.testing.assert_allclose(heights, [4, 1, 2, 1], atol=0.03)


def test_integers_get_even_bins():
    np.testing.assert_array_equal(pixels(plot.hist([0, 1, 1, 2])), pixels(plot.bars([1, 2, 1])))


def test_an_arrow_has_its_head_at_the_far_end():
    x, y = red_places(unit(plot.quiver([[0.2, 0.5]], [[0.25, 0]], 2, color=RED)))
    np.testing.assert_allclose([x.min(), x.max()], [0.2, 0.7], atol=0.012)
    assert np.ptp(y[x > 0.6]) > np.ptp(y[x < 0.6])
    field = np.random.default_rng(0).random((2, 1000, 1000, 2))
    assert plot.quiver(*field).encode("svg").size < 300_000


def test_three_dimensions():
    def middle(point, *angles):
        figure = plot.scatter(*point, color=RED).axis("z", 0, 1).view(*angles)
        return np.argwhere(is_red(pixels(unit(figure)))).mean(0)

    assert middle([0.5, 0.5, 1])[0] < middle([0.5, 0.5, 0])[0] - 80
    assert middle([1, 0.5, 0.5], -90, 0)[1] > middle([0, 0.5, 0.5], -90, 0)[1] + 80
    np.testing.assert_allclose(middle([1, 0.5, 0.5], 0, 0), middle([0, 0.5, 0.5], 0, 0), atol=1)
    pole = np.argwhere(is_red(pixels(plot.quiver([[0, 0, 0]], [[0, 0, 1]], color=RED))))
    assert np.ptp(pole[:, 0]) > 80 and np.ptp(pole[:, 1]) < 10


def test_ticks():
    figure = plot.line([0, 1], [1, 1000])
    assert {"0.0", "0.4", "1.0", "200", "1000"} <= set(texts(figure))
    assert texts(figure.axis("y", log=True))[-4:] == ["1", "10", "100", "1000"]
    assert "0.40 %" in texts(figure.axis("x", format="%4.2f %%"))
    close = texts(plot.line([0, 1], [1e9, 1e9 + 1e-3]))
    assert len(set(close)) == len(close) > 6
    x, _ = red_places(plot.scatter([1], [0], color=RED).axis("x", 4, 0))
    assert x.mean() == pytest.approx(0.75, abs=0.01)


def test_a_grid_puts_each_figure_in_its_cell():
    red, blue = (plot.imshow(np.array([[colour]], float)) for colour in np.eye(3)[::2])
    image = pixels(plot.grid([red, None, None, blue]))
    seen = [at(image, x, y) for y in (0.22, 0.72) for x in (0.27, 0.77)]
    assert seen == [(255, 0, 0), (255,) * 3, (255,) * 3, (0, 0, 255)]


def test_texts_stay_text():
    title = '</text><script>"a" & ]]> é'
    figure = plot.line([1, 2], labels=["\0\x1b\uffff"]).labels(title, "<x>", "a\nb")
    assert {title, "<x>", "a b", "\ufffd" * 3} <= set(texts(figure))
    assert {e.tag for e in svg(figure).iter()} == {SVG + t for t in ("svg", "rect", "path", "text")}
    assert (pixels(figure)[:22] < 100).any()
    assert texts(figure.labels("long " * 10**5))[-1].endswith("…")


def test_files(tmp_path):
    figure = plot.line([1, 3, 2], title="t")
    figure.save(tmp_path / "a.PNG", 200, 100, 2)
    np.testing.assert_array_equal(Image.open(tmp_path / "a.PNG"), figure.render(200, 100, 2))
    assert Image.open(tmp_path / "a.PNG").size == (400, 200)
    figure.save(tmp_path / "b", format="svg")
    with pytest.raises(ValueError, match="size 0 x"):
        figure.save(tmp_path / "b", 0, format="svg")
    assert (tmp_path / "b").read_bytes() == figure.encode("svg").tobytes()
    with pytest.raises(FileNotFoundError, match="absent"):
        figure.save(tmp_path / "absent" / "c.png")


AWKWARD = [[], [7], [0, 0], [np.nan] * 2, [np.inf, -np.inf], [-1.7e308, 1.7e308], [5e-324, 0]]
AWKWARD += [[1.797e308] * 2, [1, 1 + 2e-16], [1e-300, 1e300], [-1, 1e-9]]


@pytest.mark.parametrize("values", AWKWARD, ids=str)
def test_awkward_data_gives_sound_axes(values):
    v = np.array(values, float)
    square, pairs = np.resize(v, (4, 4)), np.stack([v, v], 1)
    figures = [draw(v) for draw in (plot.line, plot.hist, plot.bars, plot.spy, plot.picture)]
    figures += [plot.scatter(v, v, v, values=v), plot.surface(square), plot.imshow(v[None])]
    figures += [plot.quiver(pairs, pairs), plot.line(v, v).axis("x", log=True)]
    for figure in figures:
        assert len(texts(figure)) >= 2 and all(np.isfinite(float(text)) for text in texts(figure))
        assert all("NaN" not in path.get("d") for path in svg(figure).iter(f"{SVG}path"))
    assert pixels(plot.grid(figures), 16, 16).shape == (16, 16, 3)


def nested(figure):
    for _ in range(9):
        figure = plot.grid([figure])


@pytest.mark.parametrize(
    ("error", "message", "act"),
    [
        (TypeError, "take abs", lambda f: plot.line([1j])),
        (TypeError, "take abs", lambda f: plot.hist([1j])),
        (ValueError, r"\(2,\) and \(3,\)", lambda f: plot.line([1, 2], [1, 2, 3])),
        (ValueError, "2 labels for 1", lambda f: plot.line([1], labels=["a", "b"])),
        (ValueError, "#rrggbb", lambda f: plot.line([1], color="#é12345")),
        (ValueError, "viridis", lambda f: plot.imshow([[1]], "jet")),
        (ValueError, "an image is", lambda f: plot.imshow([1])),
        (ValueError, "2 x 2", lambda f: plot.surface([[1, 2]])),
        (ValueError, "0 bins", lambda f: plot.hist([1], 0)),
        (ValueError, "end in 2 or 3", lambda f: plot.quiver([1], [1])),
        (ValueError, "finite", lambda f: f.axis("x", np.nan)),
        (ValueError, "positive", lambda f: f.axis("x", 0, log=True)),
        (ValueError, "format", lambda f: f.axis("x", format="%s")),
        (ValueError, "8192", lambda f: f.render(10**9)),
        (ValueError, r"\.png or \.svg", lambda f: f.save("a.pdf")),
        (ValueError, "three", lambda f: f.overlay(plot.line([1], [1], [1]))),
        (IndexError, "outside", lambda f: plot.cells(1, 2).place(f, 1, 0)),
        (ValueError, "1024", lambda f: plot.cells(2**40, 2**40)),
        (ValueError, "inside each other", nested),
    ],
)
def test_errors_name_the_cause(error, message, act):
    with pytest.raises(error, match=message):
        act(plot.line([1, 2]))
