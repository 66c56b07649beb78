"""Image processing, under the names of `scipy.ndimage` and scikit-image."""

from ndweave._generated.image import *  # noqa: F403
from ndweave._generated.image import __all__ as __all__
