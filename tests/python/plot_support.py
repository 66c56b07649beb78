"""Reads what a figure shows."""

from xml.etree import ElementTree

import numpy as np

SVG = "{http://www.w3.org/2000/svg}"
FRAME = (0x8B, 0x93, 0x9C)
RED = "#ff0000"


def pixels(figure, width=400, height=300):
    return np.asarray(figure.render(width, height))


def inside(figure, width=400, height=300):
    """The pixels within the frame of a plot with two axes and no colour bar."""
    image = pixels(figure, width, height)
    frame = (image == FRAME).all(-1)
    rows, columns = (np.flatnonzero(frame.sum(axis) > 30) for axis in (1, 0))
    return image[rows[0] + 1 : rows[-1], columns[0] + 1 : columns[-1]]


def at(image, x, y):
    """The pixel at these fractions from the left and from the top."""
    return tuple(image[int(y * image.shape[0]), int(x * image.shape[1])])


def is_red(image):
    image = np.asarray(image, int)
    return (image[..., 0] > 200) & (image[..., 1] < 130) & (image[..., 2] < 130)


def svg(figure):
    return ElementTree.fromstring(np.asarray(figure.encode("svg")).tobytes())


def texts(figure):
    return [element.text for element in svg(figure).iter(f"{SVG}text")]
