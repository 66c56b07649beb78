"""Convolution, filters and interpolation, under the names of `scipy.signal`."""

from ndweave._generated.signal import *  # noqa: F403
from ndweave._generated.signal import __all__ as __all__
