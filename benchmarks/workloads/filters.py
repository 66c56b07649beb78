"""Filters over the neighbourhoods of a picture."""

import importlib
from typing import Any

import numpy as np

from ..workload import Workload
from .data import normal
from .pictures import SIDE, image_workloads, picture

# A Gaussian of 13 taps along each axis.
SIGMA, RADIUS = 2.0, 6


def scipy_module(name: str) -> Any:
    return importlib.import_module(f"scipy.{name}")


def filters_of(xp: Any) -> Any:
    """Our module of filters, or SciPy's."""
    return scipy_module("ndimage") if xp is np else xp.image


def convolve(xp: Any, image: Any, kernel: Any) -> Any:
    return (scipy_module("signal") if xp is np else xp.signal).convolve2d(image, kernel, "same")


def convolve_jax(_: Any, image: Any, kernel: Any) -> Any:
    return importlib.import_module("jax.scipy.signal").convolve2d(image, kernel, "same")


def convolve_by_slices(xp: Any, image: Any, kernel: Any) -> Any:
    padded = xp.pad(image, 2)
    cells = np.ndindex(5, 5)
    return sum(padded[i : i + SIDE, j : j + SIDE] * kernel[4 - i, 4 - j] for i, j in cells)


def convolve_opencv(cv2: Any, image: Any, kernel: Any) -> Any:
    return cv2.filter2D(image, -1, cv2.flip(kernel, -1), borderType=cv2.BORDER_CONSTANT)


def blur(xp: Any, image: Any) -> Any:
    return filters_of(xp).gaussian_filter(image, SIGMA, radius=RADIUS)


def blur_opencv(cv2: Any, image: Any) -> Any:
    return cv2.GaussianBlur(image, (2 * RADIUS + 1,) * 2, SIGMA, borderType=cv2.BORDER_REFLECT)


def median(xp: Any, image: Any) -> Any:
    return filters_of(xp).median_filter(image, 5, mode="nearest")


def dilate(xp: Any, image: Any) -> Any:
    return filters_of(xp).grey_dilation(image, 7)


def sobel(xp: Any, image: Any) -> Any:
    return filters_of(xp).sobel(image, 1, "int16" if image.dtype.kind == "u" else "float32")


def sobel_opencv(cv2: Any, image: Any) -> Any:
    depth = cv2.CV_16S if image.dtype.kind == "u" else cv2.CV_32F
    return cv2.Sobel(image, depth, 1, 0, borderType=cv2.BORDER_REFLECT)


def beside_opencv(function: Any, opencv: Any) -> dict[str, Any]:
    return {"ndweave": function, "scipy": function, "opencv": opencv}


def exact_blur(image: Any) -> Any:
    return blur(np, image.astype(np.float32))


WORKLOADS = [
    Workload(
        "convolve-5x5",
        None,
        lambda: (picture("f32"), *normal(1, (5, 5))),
        lambda image, kernel: convolve(np, image, kernel),
        beside_opencv(convolve, convolve_opencv)
        | {"jax": convolve_jax, "jax:slices": convolve_by_slices},
        library_targets={"jax": 1.2},
        traffic=8 * SIDE**2,
    ),
    # In u8 SciPy rounds down after each axis, so it is up to 2 below the exact value.
    *image_workloads(
        "gaussian-blur",
        exact_blur,
        beside_opencv(blur, blur_opencv),
        essence=lambda _, blurred: blurred.astype(np.float32),
        tolerance=0.01,
    ),
    *image_workloads(
        "median-5x5",
        lambda image: median(np, image),
        beside_opencv(median, lambda cv2, image: cv2.medianBlur(image, 5)),
    ),
    *image_workloads(
        "dilation-7x7",
        lambda image: dilate(np, image),
        beside_opencv(dilate, lambda cv2, image: cv2.dilate(image, np.ones((7, 7), np.uint8))),
    ),
    *image_workloads("sobel", lambda image: sobel(np, image), beside_opencv(sobel, sobel_opencv)),
]
