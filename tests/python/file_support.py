"""What the tests of file formats share."""

import numpy as np
from hypothesis import HealthCheck, settings

quick = settings(
    max_examples=60,
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)

# Private memory only: the pages of a mapped file belong to the system's cache.
OWN_MEMORY = """
import re
def own():
    return int(re.search(r"RssAnon:\\s+(\\d+)", open("/proc/self/status").read())[1]) << 10
"""


def same_bits(got, want):
    got = np.asarray(got)
    assert (got.dtype, got.shape, got.tobytes()) == (want.dtype, want.shape, want.tobytes())
