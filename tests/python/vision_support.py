"""Photographs and known maps for the tests of `nw.vision`."""

import functools

import numpy as np

from references import skimage


@functools.cache
def photograph(name="camera"):
    """One of scikit-image's, in grey bytes."""
    image = getattr(skimage.data, name)()
    return image if image.ndim == 2 else skimage.util.img_as_ubyte(skimage.color.rgb2gray(image))


def crop(height, width):
    """A part of a photograph that has corners."""
    return photograph()[130 : 130 + height, 220 : 220 + width]


def mapped(matrix, points):
    moved = np.c_[points, np.ones(len(points))] @ np.asarray(matrix).T
    return moved[:, :2] / moved[:, 2:]


def blobs(side=40):
    """A tiny `float32` image of a few uneven spots, which needs no other library."""
    y, x = np.mgrid[:side, :side] - side / 2
    spots = [(0.3, -0.4, 2.2, 1.0), (2.5, 3.1, 1.4, -0.6), (-9.2, 6.3, 1.9, 0.8)]
    bells = [h * np.exp(-((y - a) ** 2 + (x - b) ** 2) / (2 * s * s)) for a, b, s, h in spots]
    return sum(bells).astype(np.float32)
