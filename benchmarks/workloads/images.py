"""Resizing a picture, and finding its edges and regions."""

import importlib
from typing import Any

import numpy as np
import scipy.ndimage

from .pictures import SIDE, image_workloads

NEW_SHAPE = (1500, 1500)
# Canny's blur has 9 taps along each axis in all three libraries.
SIGMA, LOW, HIGH = 1.0, 20, 50
BLOCK = 512
LEVEL = 128


def resize(nw: Any, image: Any) -> Any:
    return nw.image.resize(image, NEW_SHAPE, mode="edge", anti_aliasing=False, dtype=image.dtype)


def resize_scipy(_: Any, image: Any) -> Any:
    return scipy.ndimage.zoom(image, NEW_SHAPE[0] / SIDE, order=1, mode="nearest", grid_mode=True)


def canny(xp: Any, image: Any) -> Any:
    home = importlib.import_module("skimage.feature") if xp is np else xp.image
    return home.canny(image, SIGMA, LOW, HIGH, mode="mirror")


def canny_opencv(cv2: Any, image: Any) -> Any:
    """Its detector takes only bytes."""
    blurred = cv2.GaussianBlur(image, (9, 9), SIGMA)
    blurred = blurred if blurred.dtype == np.uint8 else cv2.convertScaleAbs(blurred)
    return cv2.Canny(blurred, LOW, HIGH, L2gradient=True)


def edge_density(edges: Any) -> Any:
    """OpenCV rounds a gradient's direction, so its pixels are not quite the others'."""
    return (edges != 0).reshape(-1, BLOCK, SIDE // BLOCK, BLOCK).mean(axis=(1, 3))


def label_scipy(_: Any, image: Any) -> Any:
    return scipy.ndimage.label(image > LEVEL, np.ones((3, 3)))[0]


def label_opencv(cv2: Any, image: Any) -> Any:
    return cv2.connectedComponents(cv2.compare(image, LEVEL, cv2.CMP_GT), connectivity=8)[1]


def region_areas(labels: Any) -> Any:
    """OpenCV numbers regions in another order."""
    return np.bincount(labels.ravel())[labels]


WORKLOADS = [
    # In u8 OpenCV's weights have 11 bits, so it may be 1 off.
    *image_workloads(
        "resize-bilinear",
        lambda image: resize_scipy(np, image.astype(np.float32)),
        {
            "ndweave": resize,
            "scipy": resize_scipy,
            "opencv": lambda cv2, image: cv2.resize(image, NEW_SHAPE),
        },
        essence=lambda _, resized: resized.astype(np.float32),
        tolerance=0.005,
    ),
    *image_workloads(
        "canny",
        lambda image: edge_density(canny(np, image)),
        {"ndweave": canny, "skimage": canny, "opencv": canny_opencv},
        essence=lambda _, edges: edge_density(edges),
        tolerance=0.1,
    ),
    *image_workloads(
        "label",
        lambda image: region_areas(label_scipy(np, image)),
        {
            "ndweave": lambda nw, image: nw.image.label(image > LEVEL, connectivity=2).labels,
            "scipy": label_scipy,
            "opencv": label_opencv,
        },
        essence=lambda _, labels: region_areas(labels),
    ),
]
