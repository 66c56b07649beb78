"""Colour, measurement and restoration of images."""

import numpy as np

COLORS = "rgb2gray rgb2hsv hsv2rgb rgb2ycbcr ycbcr2rgb"
PLAIN = "gray2rgb histogram equalize_hist moments integral_image denoise_bilateral"
PSF = np.array([[1, 2, 1], [0, 3, 1]]) / 8


def positive(m):
    return m.of(np.abs(m.values()))


RECIPES = {
    **{f"image.{name}": [lambda m: (m.array((m.shape[0], 3)),)] for name in COLORS.split()},
    **{f"image.{name}": [lambda m: (m.array(),)] for name in PLAIN.split()},
    "image.moments_central": [lambda m: (positive(m),), lambda m: (m.array(), m.of([1, 2]), 2)],
    "image.centroid": [lambda m: (positive(m),)],
    "image.mean_shift_filter": [lambda m: (m.array(), 2, 1.7)],
    "image.anisotropic_diffusion": [lambda m: (m.array(), 2)],
    "image.richardson_lucy": [lambda m: (m.of(np.abs(m.values()) + 1), m.of(PSF), 2, False)],
    "image.landweber": [lambda m: (m.array(), m.of(PSF), 2)],
    "image.tikhonov": [lambda m: (m.array(), m.of(PSF), 0.1)],
}
ROUNDING = """equalize_hist centroid denoise_bilateral anisotropic_diffusion richardson_lucy
    landweber tikhonov"""
TOLERANCES = {
    **{f"image.{name}": 1e-13 for name in ROUNDING.split()},
    **dict.fromkeys(["image.moments", "image.moments_central"], 1e-11),
}
