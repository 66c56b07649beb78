"""Finds the real data files, which live beside the repository in `../shared/data`.

Without them a test is skipped and says what was left out. It fails instead when `CI` is set.
"""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[3] / "shared" / "data"


def path(relative):
    """The file or folder at `relative`. Call it inside the test that needs it."""
    found = ROOT / relative
    if not found.exists():
        reason = f"left out: the checks on ../shared/data/{relative}, which is missing"
        if os.environ.get("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)
    return found


def names(folder):
    """The folder's files as test parameters for `path`.

    The list is never empty: a missing or empty folder gives one name that `path` cannot find.
    """
    files = sorted(item.name for item in (ROOT / folder).glob("*") if item.is_file())
    return [f"{folder}/{name}" for name in files or ["*"]]
