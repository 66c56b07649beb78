"""Mapped files, and saves that fail or are killed."""

import os
import signal
import sys

import numpy as np
import pytest

import ndweave as nw
from file_support import OWN_MEMORY
from support import counted, run_command, run_python

on_host = pytest.mark.host_only("it measures the memory and the files of the host")


@on_host
@pytest.mark.parametrize("kind", ["npy", "npz", "safetensors", "numpy's npz", "big-endian npy"])
def test_a_mapped_file_takes_no_memory(kind, tmp_path):
    file, values = tmp_path / f"x.{kind.split()[-1]}", np.arange(8 << 20, dtype=np.int64)
    if kind == "numpy's npz":
        np.savez(file, x=values)
    elif kind == "big-endian npy":
        np.save(file, values.astype(">i8"))
    else:
        nw.save(file, values)
    run_python(f"""{OWN_MEMORY}
import ndweave as nw
before = own()
x = nw.load({str(file)!r}, mmap=True)
x = x["x"] if isinstance(x, dict) else x
assert (x * 2).sum().item() == {2 * int(values.sum())} and x[12345].item() == 12345
assert own() - before < 16 << 20, own() - before
""")


@on_host
def test_an_array_larger_than_memory_is_mapped(tmp_path):
    file = tmp_path / "holes.npy"
    theirs = np.lib.format.open_memmap(file, "w+", np.float32, (1 << 18, 1 << 20))
    theirs[-1, -2] = 5
    del theirs
    with counted() as change:
        x = nw.load(file, mmap=True)
        assert x[-1].sum().item() == 5 and x[7, :3].tolist() == [0, 0, 0]
    assert change["bytes_in_use"] < 1 << 20


@pytest.mark.subset
def test_a_mapped_array_outlives_its_file_and_never_writes_it(tmp_path):
    file = tmp_path / "x.npy"
    nw.save(file, nw.arange(5000))
    x, y = nw.load(file, mmap=True), nw.load(file, mmap=True)
    assert x.device.name == "cpu"
    x[0] = 9
    assert np.load(file)[0] == y[0].item() == 0 and x[:2].tolist() == [9, 1]
    nw.save(file, y[::-1])
    assert y[1].item() == 1 and np.load(file)[0] == 4999


@on_host
def test_a_large_view_is_written_in_slabs(tmp_path):
    rows = nw.arange(3 * 2500, dtype=nw.int32).reshape((3, 2500, 1))
    nw.save(tmp_path / "x.npy", nw.broadcast_to(rows, (3, 2500, 7000)))
    back = np.load(tmp_path / "x.npy", mmap_mode="r")
    assert back.shape == (3, 2500, 7000)
    assert np.array_equal(back[..., ::3499], np.broadcast_to(rows, (3, 2500, 3)))


ENDINGS = ["npy", "npz", "safetensors", "af", "params", "tif", "csv", "mtx.gz"]


@on_host
@pytest.mark.parametrize("ending", ENDINGS)
@pytest.mark.parametrize("is_killed", [False, True])
def test_a_full_disk_or_a_kill_leaves_the_old_file(ending, is_killed, tmp_path):
    """Past a limit on the size of files, the system refuses a write or ends the process."""
    file = tmp_path / f"x.{ending}"
    nw.save(file, [[1.0, 2.0]])
    old = file.read_bytes()
    source = f"""
import resource, signal
import ndweave as nw
x = nw.random.default_rng(0).random((300, 300))
signal.signal(signal.SIGXFSZ, signal.{"SIG_DFL" if is_killed else "SIG_IGN"})
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
try:
    nw.save({str(file)!r}, x)
except OSError as error:
    assert {file.name!r} in str(error)
    raise SystemExit(3)
"""
    run_command([sys.executable, "-c", source], -signal.SIGXFSZ if is_killed else 3)
    assert file.read_bytes() == old and os.listdir(tmp_path) == [file.name]
