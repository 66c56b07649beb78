"""Seeded inputs that several workloads share. Callers must not change the cached matrices."""

import functools
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy.sparse

from ..workload import Inputs

# Both sparse matrices have this order, and about this many entries.
ORDER = 1_000_000
ENTRIES = 5_000_000


def normal(count: int, shape: int | tuple[int, ...], dtype: Any = np.float32) -> Inputs:
    """`count` arrays of standard normal values."""
    random = np.random.default_rng(1)
    return tuple(random.standard_normal(shape, dtype=dtype) for _ in range(count))


def in_f64(function: Callable[..., Any]) -> Callable[..., Any]:
    """A reference: `function` on NumPy in f64, rounded to the first input's dtype."""

    def reference(*inputs: Any) -> Any:
        wide = (array.astype(np.float64, copy=False) for array in inputs)
        return function(np, *wide).astype(inputs[0].dtype, copy=False)

    return reference


def csr(matrix: Any) -> Any:
    """A csr array with sorted, unique int32 indices."""
    matrix = scipy.sparse.csr_array(matrix)
    matrix.sum_duplicates()
    parts = (matrix.data, matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32))
    return scipy.sparse.csr_array(parts, shape=matrix.shape)


def even_rows(random: np.random.Generator, values: Any, width: int) -> Any:
    """A csr array whose row i has `values[i]` in distinct, uniformly drawn columns."""
    rows, each = values.shape
    drawn = random.integers(0, width - each + 1, (rows, each), dtype=np.int32)
    columns = np.sort(drawn, axis=1) + np.arange(each, dtype=np.int32)
    indptr = np.arange(rows + 1, dtype=np.int32) * each
    return scipy.sparse.csr_array((values.ravel(), columns.ravel(), indptr), shape=(rows, width))


@functools.cache
def laplacian() -> Any:
    """The five-point Laplacian of a 1000 x 1000 grid."""
    line = scipy.sparse.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(1000, 1000))
    return csr(scipy.sparse.kronsum(line, line, format="csr"))


@functools.cache
def power_law() -> Any:
    """Row and column ids of rank r are drawn in proportion to r^(-2/3), with the ranks shuffled."""
    random = np.random.default_rng(2)
    weights = np.arange(1, ORDER + 1) ** (-2 / 3)

    def ids() -> Any:
        counts = random.multinomial(ENTRIES, weights / weights.sum())
        return random.permutation(np.repeat(random.permutation(ORDER).astype(np.int32), counts))

    entries = (random.uniform(0.5, 1.5, ENTRIES), (ids(), ids()))
    return csr(scipy.sparse.coo_array(entries, shape=(ORDER, ORDER)))


MATRICES: dict[str, Callable[[], Any]] = {"lap": laplacian, "pow": power_law}
