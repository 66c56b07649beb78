"""Seeded random numbers, with the methods of NumPy's `Generator` but a stream of their own."""

from ndweave._generated.random import *  # noqa: F403
from ndweave._generated.random import __all__ as __all__
