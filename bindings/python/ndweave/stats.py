"""Statistics with weights, and of sparse data."""

from ndweave._generated import stats as _operators
from ndweave._generated.stats import *  # noqa: F403

__all__: list[str] = []
__all__ += _operators.__all__
