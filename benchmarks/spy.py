"""Times a sparsity picture of 100M entries, from the array to a PNG: `python -m benchmarks.spy`."""

import time

import numpy as np

import ndweave as nw

ORDER, PER_ROW = 10**6, 100


def scattered() -> nw.Array:
    """Each row has an entry at random in each hundredth of the columns."""
    width = ORDER // PER_ROW
    indices = np.random.default_rng(0).integers(0, width, (ORDER, PER_ROW), np.int32)
    indices += np.arange(PER_ROW, dtype=np.int32) * width
    starts = np.arange(ORDER + 1, dtype=np.int32) * PER_ROW
    parts = np.ones(indices.size, np.float32), indices.ravel(), starts
    return nw.sparse.csr_array(parts, shape=(ORDER, ORDER))


def best_time(x: nw.Array) -> float:
    nw.eval(x)
    times = []
    for _ in range(3):
        start = time.perf_counter()
        nw.plot.spy(x).encode()
        times.append(time.perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    matrix = scattered()
    empty = nw.sparse.zeros((2**31, 2**31), stype="coo")
    for array in (matrix, matrix.T, matrix.tostype("coo"), empty):
        print(f"{array.stype}, {array.nnz:,} entries in {array.shape}: {best_time(array):.2f} s")
