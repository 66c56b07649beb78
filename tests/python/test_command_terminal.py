"""How the command behaves in a shell: help, completions, pipes, signals and terminals."""

import os
import select
import signal
import subprocess
import termios

import numpy as np
import pytest

import ndweave as nw
from command_support import command_fixture  # noqa: F401

MATRIX = "%%MatrixMarket matrix coordinate real general\n2 2 1\n1 2 3.5\n"


@pytest.mark.subset
def test_help_and_version(command):
    assert command("--version") == f"ndweave {nw.__version__}\n"
    assert command.json("--version") == {"version": nw.__version__}
    assert "Exit codes" in command("--help") and "Usage: ndweave" in command(code=2)


def test_completions(command):
    for shell in ("zsh", "fish"):
        assert "colormap" in command("completions", shell)
    ask = "COMP_WORDS=(ndweave call linalg.sv); COMP_CWORD=2; _ndweave ndweave linalg.sv call"
    script = f'{command("completions", "bash")}\n{ask}; echo "${{COMPREPLY[@]}}"'
    offered = subprocess.run(["bash"], input=script, capture_output=True, text=True).stdout
    assert "linalg.svd" in offered.split()


def test_a_closed_pipe_ends_it_quietly(command):
    read, write = os.pipe()
    os.close(read)
    process = command.start("ops", stdout=write)
    os.close(write)
    assert process.communicate(timeout=100) == (None, "") and process.returncode == 141


def test_ctrl_c_ends_it_quietly(command):
    os.mkfifo("slow.mtx")
    process = command.start(
        "info", "slow.mtx", preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    )
    with open("slow.mtx", "w"):
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=100) == ("", "")
    assert process.returncode == -signal.SIGINT


def test_a_terminal_shows_progress(command, monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    os.mkfifo("slow.mtx")
    ours, theirs = os.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    process, seen = command.start("info", "slow.mtx", stderr=theirs), b""
    with open("slow.mtx", "w") as pipe:
        while b"reading slow.mtx" not in seen:
            assert select.select([ours], [], [], 100)[0]
            seen += os.read(ours, 1000)
        pipe.write(MATRIX)
    assert "(2, 2)" in process.communicate(timeout=100)[0]
    os.close(ours)
    os.close(theirs)


def test_names_cannot_steer_the_terminal(command):
    name = "a\x1b[2J\n\x9b\u202eb"
    np.savez("n\x1b.npz", **{name: np.ones(1)})
    assert r"a\u{1b}[2J\n\u{9b}\u{202e}b" in command("info", "n\x1b.npz")
    assert command("info", "n\x1b.npz", "--json").strip().isprintable()
    assert command.json("info", "n\x1b.npz")["files"][0]["arrays"][0]["name"] == name
    assert command("info", "\x1b[2J", code=3).strip().isprintable()
    assert "\ufffd" in command("info", b"\xff", code=3)
