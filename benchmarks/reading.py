"""Time and peak memory of reading 100 MB and 1 GB: `python -m benchmarks.reading [FORMAT...]`.

Each read is the first of a new process, from the page cache, and the best of three counts. Only
Linux reports the peak. pandas is the peer for CSV.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

import ndweave as nw

# The rows that make about 100 MB in each format.
ROWS = {"csv": 510_000, "libsvm": 370_000, "mtx": 300_000, "edges": 300_000}
ROWS |= {"npy": 1_250_000, "npz": 800_000}
WIDTH = 10
READERS = {
    "ndweave": "import ndweave as nw\nread = nw.load",
    "pandas": "import pandas\nread = lambda file: pandas.read_csv(file, header=None)",
    "ndweave, streamed": "import ndweave as nw\ndef read(file):\n"
    " for _ in nw.io.stream_libsvm(file, 1024, 10**7, shuffle=True): pass",
}
MEASURE = """
import re, sys, time
def memory(field):
    return int(re.search(field + r":\\s+(\\d+)", open("/proc/self/status").read())[1]) << 10
before, start = memory("VmRSS"), time.perf_counter()
result = read(sys.argv[1])
print(time.perf_counter() - start, memory("VmHWM") - before)
"""


def write(file: Path, rows: int) -> int:
    """Saves a seeded matrix, and gives the bytes of the arrays that it reads back as."""
    random = np.random.default_rng(0)
    values = random.standard_normal((rows, WIDTH))
    if file.suffix in (".csv", ".npy"):
        nw.save(file, values)
        return values.nbytes
    band = rows // WIDTH
    columns = random.integers(0, band, values.shape) + np.arange(WIDTH) * band
    parts = values.ravel(), columns.ravel(), np.arange(rows + 1) * WIDTH
    nw.save(file, nw.sparse.csr_array(parts, shape=(rows, rows)))
    return 12 * values.size + (12 if file.suffix == ".libsvm" else 4) * rows


def measure(reader: str, file: Path) -> tuple[float, float]:
    command = [sys.executable, "-c", READERS[reader] + MEASURE, str(file)]
    runs = [[*map(float, subprocess.check_output(command).split())] for _ in range(3)]
    return min(run[0] for run in runs), max(run[1] for run in runs)


def report(name: str, folder: Path) -> None:
    readers = ["ndweave", *{"csv": ["pandas"], "libsvm": ["ndweave, streamed"]}.get(name, [])]
    file, cells = folder / f"x.{name}", dict.fromkeys(readers, "")
    first: dict[str, float] = {}
    for scale in 1, 10:
        result = write(file, ROWS[name] * scale)
        size = file.stat().st_size
        for reader in readers:
            seconds, peak = measure(reader, file)
            cells[reader] += f" {size / 1e6:.0f} MB: {seconds:.3f} s, {peak / 1e6:.0f} MB |"
            growth = seconds / first.setdefault(reader, seconds)
            if scale == 10:
                print(f"| {name} | {reader} |{cells[reader]} {growth:.1f}× | {peak / result:.2f} |")
    file.unlink()


if __name__ == "__main__":
    print("| format | reader | small: time, peak | large | growth in time | peak over result |")
    with tempfile.TemporaryDirectory() as scratch:
        for chosen in sys.argv[1:] or ROWS:
            report(chosen, Path(scratch))
