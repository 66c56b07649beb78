"""Optimiser updates, with MXNet's parameters. Each is one pass, in place."""

from ndweave._generated.optim import *  # noqa: F403
from ndweave._generated.optim import __all__ as __all__
