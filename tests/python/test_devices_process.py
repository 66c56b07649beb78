"""Devices as a whole process meets them: missing drivers, settings, several devices and fork."""

from ctypes.util import find_library
from pathlib import Path

import pytest

from support import run_process, run_python

pytestmark = pytest.mark.subset
device_only = pytest.mark.device_only

REFUSED = """
def refused(call, kind=nw.DeviceError):
    try:
        call()
    except kind as error:
        return str(error)
    raise AssertionError("it was not refused")
"""


@pytest.fixture
def no_driver(tmp_path):
    """Settings under which neither driver finds a device."""
    hidden = {"OCL_ICD_VENDORS": tmp_path, "OCL_ICD_FILENAMES": None, "CUDA_VISIBLE_DEVICES": ""}
    return {**hidden, "NDWEAVE_DEVICE": None, "NDWEAVE_LOG": None}


def test_without_a_driver_the_cpu_works_in_silence(no_driver):
    source = "print(nw.devices(), nw.ones(3, device='best').sum()); nw.synchronize()"
    done = run_process(source, **no_driver)
    assert (done.stdout, done.stderr) == ("[cpu] 3.0\n", "")


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("cuda:0", ["libcuda", "NVIDIA"]),
        ("opencl:0", ["libOpenCL", "nstall", *["OCL_ICD_VENDORS"] * bool(find_library("OpenCL"))]),
    ],
)
def test_a_missing_device_says_what_was_looked_for(no_driver, name, words):
    source = REFUSED + f"print(refused(lambda: nw.zeros(3, device={name!r})))"
    message = run_python(source, **no_driver)
    assert [word for word in [name, *words] if word not in message] == []


def test_the_variable_is_blamed_for_a_missing_default(no_driver):
    source = REFUSED + "print(refused(lambda: nw.zeros(3)), nw.ones(2, device='cpu').sum())"
    message = run_python(source, **{**no_driver, "NDWEAVE_DEVICE": "opencl:0"})
    assert "NDWEAVE_DEVICE" in message and message.endswith("2.0")


def test_the_log_traces_the_search(no_driver):
    trace = run_process("nw.devices()", **{**no_driver, "NDWEAVE_LOG": 1}).stderr
    assert "libcuda" in trace and "libOpenCL" in trace


def test_work_on_the_cpu_loads_no_driver():
    source = """
        x = nw.ones(5000) * 2
        nw.eval(x), repr(x), nw.synchronize(), nw.memory_info(), nw.release_cached_memory()
        assert x.device != "cuda:0" and x.device != "opencl:0"
    """
    assert run_process(source, NDWEAVE_DEVICE=None, NDWEAVE_LOG=1).stderr == ""


@device_only
def test_a_device_works_in_silence(device):
    done = run_process("x = nw.ones(5000) * 2; print(x.device, x.sum())", NDWEAVE_LOG=None)
    assert (done.stdout, done.stderr) == (f"{device} 10000.0\n", "")


@device_only
def test_copies_between_devices_are_logged(device):
    trace = run_process(f"nw.arange(6, device='cpu').to_device({device!r})", NDWEAVE_LOG=1).stderr
    assert f"copying int64 of shape (6,) from cpu to {device}" in trace


@device_only
def test_a_forked_child_gets_an_error_and_keeps_the_cpu(device):
    source = (
        REFUSED
        + """
import os, signal
x = nw.asarray([1.0, 2.0])
nw.eval(x)
if os.fork() == 0:
    # The alarm only turns a hang into a failure.
    status, _ = 1, signal.alarm(60)
    try:
        for call in [x.tolist, x.sum, lambda: x + 1, lambda: nw.zeros(3), lambda: nw.eval(x)]:
            assert "spawn" in refused(call)
        del x, call
        nw.devices(), nw.synchronize(), nw.release_cached_memory()
        status = int(nw.ones(3, device="cpu").sum() != 3)
    finally:
        os._exit(status)
print(os.wait()[1], x)
"""
    )
    assert run_python(source) == "0 [1. 2.]"


@device_only
def test_a_device_without_float64_says_so_and_does_the_rest(device):
    source = (
        REFUSED
        + """
import numpy as np
own, host = nw.default_device(), nw.asarray([0.5, 1.5], device="cpu")
assert "float64" not in own.features and not own.supports(nw.complex128)
x = nw.asarray(np.array([0.5, 1.5]), nw.float32)
calls = [
    lambda: nw.zeros(3),
    lambda: nw.asarray([1.0]),
    lambda: x.astype(nw.complex128),
    lambda: nw.arange(3) / 2,
    lambda: nw.linspace(0, 1),
    lambda: nw.random.default_rng(0).random(3),
    lambda: host.to_device(own),
    lambda: host.move_to(own),
]
for call in calls:
    message = refused(call, TypeError)
    assert own.name in message and "float32" in message, message
assert host.device == "cpu" and x[[]].size == 0
x[:] = np.array([7.0, 8.0])
x[0] = np.float64(3)
assert x.tolist() == [3, 8] and "imaginary" in refused(lambda: x.fill(np.array(1j)), TypeError)
assert nw.multiply(x, [0.5, 2.0]).tolist() == [1.5, 16]
x.copy_from(host * 2)
host.copy_from(x)
print(x.mean(), host, nw.linspace(0, 1, 3, nw.float32), nw.counters()["host_fallbacks"], flush=True)
import os; os._exit(0)
"""
    )
    assert run_python(source, NDWEAVE_HIDE_FLOAT64=1) == "2.0 [1. 3.] [0.  0.5 1. ] 1"


@device_only
def test_two_devices_in_one_process(device):
    # PoCL makes as many devices as it is asked for.
    twice = {"POCL_DEVICES": "pthread pthread"}
    others = run_python("print(*nw.devices()[1:])", **twice).split()
    others.remove(device)
    if not others:
        pytest.skip(f"{device} is the only device beside the CPU")
    source = (
        REFUSED
        + f"""
a = nw.asarray([1.0, 2.0])
b = a.to_device({others[0]!r})
assert b.device != a.device and nw.memory_info(b.device).in_use == 16
assert all(str(x.device) in refused(lambda: a + b) for x in (a, b))
b *= 2
a.copy_from(b)
b.move_to(a.device)
print(a + b, nw.memory_info({others[0]!r}).in_use)
"""
    )
    assert run_python(source, **twice) == "[4. 8.] 0"


@device_only
def test_the_process_default_reaches_every_thread(device):
    source = f"""
        from concurrent.futures import ThreadPoolExecutor
        nw.set_default_device({device!r})
        with ThreadPoolExecutor(4) as pool:
            sums = list(pool.map(lambda n: (nw.ones(5000) * n).sum(), range(8)))
        print({{total.device for total in sums}}, sum(map(float, sums)))
    """
    assert run_python(source, NDWEAVE_DEVICE=None) == f"{{{device}}} 140000.0"


@device_only
def test_the_page_on_devices(device):
    page = Path(__file__).parents[2] / "docs" / "devices.md"
    source = f"""
        import doctest
        text = open({str(page)!r}, encoding="utf-8").read().replace("\\n```\\n", "\\n\\n")
        text = text.replace("opencl:0", {device!r})
        session = doctest.DocTestParser().get_doctest(text, {{}}, "devices.md", None, 0)
        failed, attempted = doctest.DocTestRunner().run(session)
        print(failed, attempted > 0)
    """
    assert run_python(source, NDWEAVE_DEVICE=None) == "0 True"
