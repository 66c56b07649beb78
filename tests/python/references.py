"""The libraries that tests compare with, which a machine may lack.

A test that needs an absent one is skipped with the library's name, or fails when `CI` is set.
Importing them from here puts the import off until a test uses them, so that the other tests of
the file still run.
"""

import contextlib
import importlib
import os

import pytest

# With these instructions NumPy 2.4 leaves some long float16 rows out of order when it sorts them.
os.environ.setdefault("NPY_DISABLE_CPU_FEATURES", "AVX512_ICL AVX512_SPR")

LIBRARIES = {
    "OpenEXR",
    "PIL",
    "array_api_strict",
    "cv2",
    "hypothesis",
    "ml_dtypes",
    "mpmath",
    "networkx",
    "pandas",
    "safetensors",
    "scipy",
    "skimage",
    "sklearn",
    "tifffile",
    "zstandard",
}


def leave_out(reason):
    """Skips the running test for want of something that CI must have."""
    if os.environ.get("CI"):
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason, allow_module_level=True)


class Deferred:
    """A module that is imported when one of its public names is first read."""

    def __init__(self, module):
        self._module = module

    def __getattr__(self, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(importlib.import_module(self._module), name)


array_api_strict = Deferred("array_api_strict")
cv2 = Deferred("cv2")
Image = Deferred("PIL.Image")
mpmath = Deferred("mpmath")
networkx = Deferred("networkx")
OpenEXR = Deferred("OpenEXR")
pandas = Deferred("pandas")
safetensors = Deferred("safetensors.numpy")
scipy = Deferred("scipy")
skimage = Deferred("skimage")
sklearn_datasets = Deferred("sklearn.datasets")
tifffile = Deferred("tifffile")
zstandard = Deferred("zstandard")


@contextlib.contextmanager
def absence_excused(name):
    try:
        yield
    except (ModuleNotFoundError, pytest.Collector.CollectError) as error:
        cause = error.__cause__ or error
        is_absent = isinstance(cause, ModuleNotFoundError) and cause.name
        if not is_absent or (library := cause.name.partition(".")[0]) not in LIBRARIES:
            raise
        leave_out(f"left out: {name} needs {library}, which is not installed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_setup(item):
    with absence_excused(f"{item.path.name}::{item.originalname}"):
        return (yield)


pytest_runtest_call = pytest_runtest_setup


class Module(pytest.Module):
    """A test file, which is left out whole if it cannot be imported without an absent library."""

    def collect(self):
        with absence_excused(self.name):
            return super().collect()


def pytest_pycollect_makemodule(module_path, parent):
    return Module.from_parent(parent, path=module_path)
