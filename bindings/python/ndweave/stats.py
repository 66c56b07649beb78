"""Statistics with weights, and of sparse data."""

from ndweave._generated.stats import *  # noqa: F403
from ndweave._generated.stats import __all__ as __all__
