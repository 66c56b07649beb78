"""Features of images, matching and fitting."""

from ndweave._generated.vision import *  # noqa: F403
from ndweave._generated.vision import __all__ as __all__
