"""Special functions, under the names of `scipy.special`."""

from ndweave._generated.special import *  # noqa: F403
from ndweave._generated.special import __all__ as __all__
