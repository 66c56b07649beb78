"""Convolutions, and the filters of signals and images."""

PAIRS = """
    signal.convolve signal.correlate signal.convolve2d signal.correlate2d
    image.convolve image.correlate
"""
SINGLES = """
    signal.medfilt signal.medfilt2d image.uniform_filter image.sobel image.prewitt image.laplace
    image.gradient
"""
WINDOWS = """
    median_filter minimum_filter maximum_filter grey_erosion grey_dilation grey_opening grey_closing
"""
INEXACT = "signal.fftconvolve image.uniform_filter image.gaussian_filter image.gaussian_filter1d"


def _windows(*first):
    return [
        lambda m: (m.array(), *first, 3),
        lambda m: (m.array(), *first, None, m.of([[1, 0, 1]])),
    ]


RECIPES = {
    **dict.fromkeys(PAIRS.split(), [lambda m: (m.array(), m.array((3, 4)))]),
    **dict.fromkeys(SINGLES.split(), [lambda m: (m.array(),)]),
    **{f"image.{name}": _windows() for name in WINDOWS.split()},
    **dict.fromkeys(["image.rank_filter", "image.percentile_filter"], _windows(1)),
    **dict.fromkeys(
        ["image.convolve1d", "image.correlate1d"], [lambda m: (m.array(), m.array((5,)))]
    ),
    **dict.fromkeys(
        ["image.gaussian_filter", "image.gaussian_filter1d"], [lambda m: (m.array(), 1.5)]
    ),
    "image.gaussian_kernel": [lambda m: ((3, 4), 1.5)],
    "signal.fftconvolve": [lambda m: (m.array((4, 4)), m.array((2, 3)))],
    "signal.separable_convolve2d": [lambda m: (m.array(), m.array((5,)), m.array((4,)))],
}
TOLERANCES = dict.fromkeys(INEXACT.split(), 1e-13)
