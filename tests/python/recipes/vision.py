"""Corners, features, matching and fitting."""

import numpy as np

IMAGES = "corner_fast corner_harris corner_susan corner_peaks peak_local_max orb sift gloh"
SQUARE = np.array([[0.0, 0], [0, 9], [8, 0], [7, 7], [3, 2]])


def corner(m):
    """An image whose responses have no ties for rounding to settle."""
    image = np.zeros((15, 15), np.float32)
    image[7:, 7:] = 1 - np.add.outer(np.arange(8) / 50, np.arange(8) / 70)
    return m.of(image)


RECIPES = {
    **{name: [lambda m: (m.array(),)] for name in IMAGES.split()},
    **{f"detect_{name}": [lambda m: (corner(m),)] for name in ("fast", "harris", "susan")},
    "difference_of_gaussians": [lambda m: (m.array(), 1.0)],
    "nearest_neighbors": [lambda m: (m.array(), m.array(), 2)],
    "match_descriptors": [lambda m: (m.array(), m.array())],
    "match_template": [lambda m: (m.array(), m.array((3, 4)))],
    "find_homography": [lambda m: (m.of(SQUARE), m.of(2 * SQUARE[:, ::-1]))],
}
RECIPES = {f"vision.{name}": recipes for name, recipes in RECIPES.items()}
DEVICE_DTYPES = dict.fromkeys(RECIPES, "float32")
TOLERANCES = dict.fromkeys(RECIPES, 1e-5)
