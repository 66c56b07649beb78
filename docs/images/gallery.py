"""Makes the pictures of docs/gallery.md. scikit-image only supplies the photographs' files."""

import runpy
from pathlib import Path
from typing import Any

import skimage.data

import ndweave as nw
from ndweave import image, plot, vision

HERE = Path(__file__).parent
ORANGE = nw.asarray([1.0, 0.6, 0.0])


def photograph(name: str) -> nw.Array:
    return nw.load(Path(skimage.data.data_dir) / name).astype(nw.float32) / 255


def panel(x: nw.Array, title: str, colormap: str = "gray") -> plot.Figure:
    if x.ndim == 3:
        return plot.imshow(nw.clip(x, 0, 1), title=title)
    return plot.imshow(x, colormap, colorbar=False, title=title)


def save(name: str, panels: list[plot.Figure], columns: int, width: int, height: int) -> None:
    pixels = plot.grid(panels, columns).render(width, height)[..., :3]
    nw.save(HERE / f"{name}.jpg", pixels, quality=72)


def inked(picture: nw.Array, points: nw.Array, width: int = 1) -> nw.Array:
    """A dimmed copy of a grey picture, with a dot at each (row, column)."""
    places = nw.round(points).reshape(-1, 2).astype(nw.int64)
    places = places[((places >= 0) & (places < nw.asarray(picture.shape))).all(axis=1)]
    marks = nw.zeros(picture.shape, dtype=nw.uint8)
    marks[places[:, 0], places[:, 1]] = 1
    return nw.where(
        image.maximum_filter(marks, width)[..., None] > 0, ORANGE, 0.7 * picture[..., None]
    )


def lines(starts: nw.Array, ends: nw.Array) -> nw.Array:
    return starts + nw.linspace(0, 1, 1000)[:, None, None] * (ends - starts)


def dials(found: Any, size: float) -> nw.Array:
    """The points of a circle around each feature, and of a hand in its direction."""
    angles = found.orientations + nw.linspace(0, 2 * nw.pi, 1000)[:, None]
    steps = nw.stack([nw.sin(angles), nw.cos(angles)], axis=2) * size * found.scales[:, None]
    rims = found.keypoints + steps
    return nw.concat([rims, lines(found.keypoints, rims[0])])


def filters() -> None:
    clean = photograph("camera.png")[60:316, 130:386]
    noisy = nw.clip(clean + nw.random.default_rng(0).normal(0, 0.07, clean.shape), 0, 1)
    bilateral = image.denoise_bilateral(noisy, sigma_color=0.15, sigma_spatial=3, mode="edge")
    panels = [
        panel(noisy, "with noise"),
        panel(image.gaussian_filter(noisy, 2), "gaussian_filter"),
        panel(image.median_filter(noisy, 5), "median_filter"),
        panel(bilateral, "denoise_bilateral"),
        panel(nw.hypot(image.sobel(clean, 0), image.sobel(clean, 1)), "sobel"),
        panel(image.grey_erosion(clean, 7), "grey_erosion"),
        panel(image.equalize_hist(clean), "equalize_hist"),
        panel(vision.difference_of_gaussians(clean, 1.5), "difference_of_gaussians"),
    ]
    save("filters", panels, 4, 1120, 580)


def regions() -> None:
    sky = photograph("hubble_deep_field.jpg")[300:600, 350:720]
    labels, count = image.label(image.gaussian_filter(image.rgb2gray(sky), 1.5) > 0.15)
    panels = [
        panel(image.canny(photograph("camera.png")[50:350, 60:430], 2, mode="nearest"), "canny"),
        panel(sky, "galaxies"),
        panel(
            nw.where(labels > 0, 4 + labels * 5 % 13, 0), f"label: {int(count)} regions", "inferno"
        ),
    ]
    save("regions", panels, 3, 1120, 320)


def warps() -> None:
    cat = photograph("chelsea.png")
    tilt = nw.asarray([[1.2, 0.5, -130], [0.05, 1.7, -40], [0, 0.0016, 1]])
    panels = [
        panel(image.resize(cat, (30, 45)), "resize"),
        panel(image.rotate(cat, 25, reshape=False, mode="mirror"), "rotate, mirrored"),
        panel(image.warp(cat, tilt), "warp"),
    ]
    save("warps", panels, 3, 1120, 290)


def features() -> None:
    grey = image.rgb2gray(photograph("rocket.jpg"))[110:, 140:530] ** 0.6
    corners = vision.detect_harris(grey, max_keypoints=150).keypoints
    panels = [
        panel(inked(grey, corners, 4), "detect_harris"),
        panel(inked(grey, dials(vision.orb(grey, n_keypoints=50), 8), 2), "orb"),
        panel(inked(grey, dials(vision.sift(grey, max_keypoints=90), 2), 2), "sift"),
    ]
    save("features", panels, 3, 1120, 330)


def stitching() -> None:
    whole = photograph("coffee.png")
    view = nw.asarray([[0.9, -0.12, 262], [0.1, 0.9, 50], [0, -0.0002, 1]])
    first, second = whole[:330, :380], image.warp(whole, view, output_shape=(330, 330))
    greys = [image.rgb2gray(each) for each in (first, second)]
    a, b = map(vision.sift, greys)
    pairs = vision.match_descriptors(a.descriptors, b.descriptors, max_ratio=0.7)[::3]
    links = lines(a.keypoints[pairs[:, 0]], b.keypoints[pairs[:, 1]] + nw.asarray([0, 390]))
    both = nw.concat([greys[0], nw.ones((330, 10)), greys[1]], axis=1)
    stitch = runpy.run_path(str(HERE.parents[1] / "examples" / "stitch.py"))["stitch"]
    panels = [
        panel(inked(both, links, 2), "a third of the matches"),
        panel(stitch(first, second), "stitched"),
    ]
    save("stitching", panels, 2, 1120, 380)


for draw in (filters, regions, warps, features, stitching):
    draw()
