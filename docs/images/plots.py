"""Makes spy.png and plots.png. Pillow cuts them down to 256 colours."""

from pathlib import Path

import numpy as np
from PIL import Image

import ndweave as nw
from ndweave import plot

random = np.random.default_rng(7)


def communities() -> nw.Array:
    """A graph of a million nodes in nested groups, each with hubs at its start."""
    order, count = 10**6, 3 * 10**6
    groups = np.array([0, 22, 36, 62, 71, 88, 100]) * order // 100
    teams = np.union1d(groups, random.integers(0, order, 22))

    def within(cuts: np.ndarray, size: int) -> np.ndarray:
        part = np.searchsorted(cuts, random.integers(0, order, size), "right") - 1
        return cuts[part] + random.random((2, size)) ** 2 * np.diff(cuts)[part]

    near = random.integers(0, order * 7 // 10, count // 30)
    links = np.stack([near, near + order * 3 // 10 + random.normal(0, 3000, near.size)])
    parts = [within(teams, count), within(groups, count // 40), links]
    ends = np.hstack([*parts, within(groups[[0, -1]], 4000)]).astype(np.int64).clip(0, order - 1)
    rows, columns = np.hstack([ends, ends[::-1]])
    values = np.ones(rows.size, np.float32)
    return nw.sparse.csr_array((values, (rows, columns)), shape=(order, order))


def gallery() -> plot.Figure:
    t, side = np.linspace(0, 12, 400), np.linspace(-3, 3, 200)
    x, y = np.meshgrid(side, side)
    hills = np.sin(2 * x) * np.cos(1.5 * y) * np.exp(-(x * x + y * y) / 8)
    waves = np.stack([np.exp(-t / 6) * np.sin(k * t) for k in (1, 2, 3)], 1)
    cloud = random.normal(size=(3, 300))
    points = np.stack([x, y], -1)[::14, ::14]
    cube = np.stack(np.meshgrid(*[np.linspace(-1, 1, 5)] * 3), -1)
    return plot.grid(
        [
            plot.line(t, waves, labels=["1 Hz", "2 Hz", "3 Hz"]).labels("line", "time", "level"),
            plot.scatter(*cloud[:2], values=cloud[0] + cloud[1], marker="star", title="scatter"),
            plot.hist(random.normal(size=10**5), 40, label="normal", title="hist").overlay(
                plot.hist(random.gamma(3, 0.6, 10**5), 40, label="gamma")
            ),
            plot.imshow(hills, "magma", title="imshow"),
            plot.surface(hills, side, side, title="surface"),
            plot.quiver(points, points[..., ::-1] * [-1, 1], title="quiver"),
            plot.line(t * np.cos(3 * t), t * np.sin(3 * t), t).labels("line", "x", "y", "z"),
            plot.scatter(*cloud, marker="triangle", color="green", title="scatter"),
            plot.quiver(cube, cube[..., [1, 0, 2]] * [-1, 1, 0.5], color="red", title="quiver"),
        ]
    )


def save(name: str, figure: plot.Figure, width: int, height: int) -> None:
    image = Image.fromarray(np.asarray(figure.render(width, height)))
    image.quantize(256, dither=Image.Dither.NONE).save(Path(__file__).parent / name, optimize=True)


graph = communities()
save("spy.png", plot.spy(graph, title=f"A graph of 1M nodes and {graph.nnz:,} entries"), 640, 610)
save("plots.png", gallery(), 1200, 930)
