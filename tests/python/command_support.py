"""Runs the `ndweave` command, as the native program and through Python."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from references import leave_out

TARGET = Path(os.environ.get("CARGO_TARGET_DIR") or Path(__file__).parents[2] / "target")


def refuse(constant):
    raise AssertionError(f"{constant} is not JSON")


class Command:
    def __init__(self, program):
        self.program = program

    def start(self, *words, **streams):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        return subprocess.Popen([*self.program, *words], text=True, **streams)

    def __call__(self, *words, code=0):
        """What it printed: the answer, or with an exit code the complaint."""
        process = self.start(*words)
        answer, complaint = process.communicate(timeout=300)
        assert process.returncode == code, complaint
        is_answer = code == 0 or "--json" in words
        assert bool(complaint) != is_answer
        return answer if is_answer else complaint

    def json(self, *words, code=0):
        return json.loads(self(*words, "--json", code=code), parse_constant=refuse)


@pytest.fixture(params=["program", "python"], name="command")
def command_fixture(request, tmp_path, monkeypatch):
    """It runs in an empty folder, which is the test's too."""
    monkeypatch.chdir(tmp_path)
    if request.param == "python":
        return Command([sys.executable, "-m", "ndweave"])
    if not (TARGET / "release/ndweave").exists():
        leave_out("left out: the ndweave program is not built")
    return Command([TARGET / "release/ndweave"])
