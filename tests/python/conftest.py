"""Settings for the whole suite: every run tries the same cases, and nothing is timed."""

import importlib.util

import numpy as np
import pytest

pytest.register_assert_rewrite("support")

if importlib.util.find_spec("hypothesis"):
    from hypothesis import HealthCheck, settings

    settings.register_profile(
        "repeatable",
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow, HealthCheck.data_too_large],
    )
    settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def quiet_references():
    """The NumPy references meet overflow, NaN and division by zero on purpose."""
    with np.errstate(all="ignore"):
        yield


@pytest.fixture
def write_file(tmp_path):
    """Writes text or bytes, as they are, to a file in the test's folder."""

    def write(content, name="data.txt"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write
