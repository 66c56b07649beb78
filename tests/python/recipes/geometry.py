"""Interpolation, warps, edges and regions."""

import numpy as np

import ndweave as nw

MATRIX = np.array([[0.9, 0.2, -0.3], [-0.1, 1.1, 0.4], [0.01, 0, 1]])
PLACES = np.array([[0.5, 0, 2.25, 7], [1.75, 3, 0, -1]])

RECIPES = {
    "signal.interp1": [lambda m: (m.array(), m.of(PLACES[0]))],
    "signal.interp2": [lambda m: (m.array(), m.of(PLACES), m.of(PLACES[::-1]))],
    "image.resize": [lambda m: (m.array(), (11, 12)), lambda m: (m.array(), (3, 4))],
    "image.rescale": [lambda m: (m.array(), 1.5)],
    "image.warp": [lambda m: (m.array(), m.of(MATRIX))],
    "image.matrix_transform": [lambda m: (m.array((5, 2)), m.of(MATRIX))],
    "image.map_coordinates": [lambda m: (m.array(), m.of(PLACES))],
    "image.affine_transform": [lambda m: (m.array(), m.of(MATRIX[:2]))],
    "image.rotate": [lambda m: (m.array(), 30)],
    "image.canny": [lambda m: (m.array(),)],
    "image.threshold_otsu": [
        lambda m: (None, 256, m.of([3.0, 0, 1, 5, 0, 2])),
        lambda m: (m.array(),),
    ],
    "image.label": [lambda m: (m.array(),)],
    "image.confidence_connected": [lambda m: (m.array(), nw.asarray([[2, 3]]))],
}
TOLERANCES = dict.fromkeys(RECIPES, 1e-13)
