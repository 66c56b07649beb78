"""With `--kernel-budget`, fails a run that needs more than `CEILING` distinct device kernels.

PoCL takes about 0.4 s for each, so their number sets the length of CI. The run and its child
processes start from an empty kernel cache, which in the end holds a file for each.
"""

import os
import tempfile
from pathlib import Path

import pytest

CEILING = 1250


class Budget:
    def __init__(self):
        self.cache, self.count = tempfile.TemporaryDirectory(prefix="ndweave-kernels-"), 0
        os.environ["NDWEAVE_CACHE_DIR"] = self.cache.name
        # The cache must drop no entry.
        os.environ["NDWEAVE_CACHE_BYTES"] = str(2**40)

    def is_kept(self):
        # None at all means that the kernels went elsewhere, and that nothing was counted.
        return 0 < self.count <= CEILING

    def pytest_sessionfinish(self, session):
        self.count = len(list(Path(self.cache.name).rglob("*.kernel")))
        self.cache.cleanup()
        if not self.is_kept() and session.exitstatus == pytest.ExitCode.OK:
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter):
        verdict = "within" if self.is_kept() else "FAILED: outside"
        line = f"{self.count} distinct kernels, {verdict} the budget of 1 to {CEILING}"
        terminalreporter.write_line(line, red=not self.is_kept())


def pytest_addoption(parser):
    parser.addoption("--kernel-budget", action="store_true", help=f"allow {CEILING} device kernels")


def pytest_configure(config):
    # Workers of pytest-xdist inherit the cache from the process that starts them.
    if config.getoption("kernel_budget") and not hasattr(config, "workerinput"):
        config.pluginmanager.register(Budget())
