"""Single operations on the two sparse matrices."""

from typing import Any

import numpy as np
import scipy.sparse

from ..workload import Call, Inputs, Staged, Workload, same
from .data import ENTRIES, MATRICES, ORDER, in_f64, normal

SHAPE = (ORDER, ORDER)
DENSE_COLUMNS = 32
SPARSE_LIBRARIES = ("ndweave", "scipy", "mkl", "torch", "jax")


def product(xp: Any, matrix: Any, dense: Any) -> Any:
    return matrix @ dense


def transposed_product(xp: Any, matrix: Any, vector: Any) -> Any:
    return matrix.T @ vector


def product_graphblas(gb: Any, matrix: Any, dense: Any) -> Any:
    return (matrix @ dense).new()


def product_traffic(value_bytes: int, columns: int) -> int:
    return ENTRIES * (4 + value_bytes) + ORDER * (4 + 2 * columns * value_bytes)


def times_vector(matrix: str, target: float) -> Workload:
    return Workload(
        f"csr-vector-{matrix}",
        target,
        make=lambda: (MATRICES[matrix](), *normal(1, ORDER, np.float64)),
        reference=in_f64(product),
        implementations=same(product, *SPARSE_LIBRARIES) | {"graphblas": product_graphblas},
        traffic=product_traffic(8, 1),
    )


def transposed_times_vector(matrix: str) -> Workload:
    return Workload(
        f"csr-transposed-vector-{matrix}",
        1.5,
        make=lambda: (MATRICES[matrix](), *normal(1, ORDER, np.float64)),
        reference=in_f64(transposed_product),
        implementations=same(transposed_product, "ndweave", "scipy", "mkl")
        | {
            "torch": lambda torch, a, vector: (vector[None] @ a)[0],
            "graphblas": lambda gb, a, vector: (vector @ a).new(),
        },
        traffic=product_traffic(8, 1),
    )


def times_dense(matrix: str) -> Workload:
    return Workload(
        f"csr-dense32-{matrix}",
        2.3,
        make=lambda: (MATRICES[matrix]().astype(np.float32), *normal(1, (ORDER, DENSE_COLUMNS))),
        reference=in_f64(product),
        implementations=same(product, *SPARSE_LIBRARIES) | {"graphblas": product_graphblas},
        traffic=product_traffic(4, DENSE_COLUMNS),
    )


def take_rows_graphblas(gb: Any, matrix: Any, rows: Any) -> Call:
    matrix, rows = gb.io.from_scipy_sparse(matrix), rows.astype(np.uint64)
    return lambda: matrix[rows, :].new()


def take_rows(matrix: str) -> Workload:
    return Workload(
        f"csr-rows-{matrix}",
        2.5,
        make=lambda: (MATRICES[matrix](), np.random.default_rng(4).integers(0, ORDER, 250_000)),
        reference=lambda a, rows: a[rows],
        implementations={
            "ndweave": lambda nw, a, rows: nw.take(a, rows, axis=0),
            "scipy": lambda np, a, rows: a[rows],
            "graphblas": Staged(take_rows_graphblas),
        },
        tolerance=0,
    )


def shuffled_triplets(matrix: Any) -> Inputs:
    """Each entry's position once, and random ones again to make up six million."""
    random, entries = np.random.default_rng(5), matrix.tocoo()
    repeated = random.integers(0, entries.nnz, 6_000_000 - entries.nnz)
    order = random.permutation(np.concatenate([np.arange(entries.nnz), repeated]))
    return random.uniform(0.5, 1.5, order.size), entries.row[order], entries.col[order]


def from_triplets(package: Any, values: Any, rows: Any, columns: Any) -> Any:
    return package.sparse.csr_array((values, (rows, columns)), shape=SHAPE)


def from_triplets_torch(torch: Any, values: Any, rows: Any, columns: Any) -> Call:
    indices = torch.from_numpy(np.stack([rows, columns]).astype(np.int64))
    values = torch.from_numpy(values)
    return lambda: torch.sparse_coo_tensor(indices, values, SHAPE).coalesce().to_sparse_csr()


def from_triplets_graphblas(gb: Any, values: Any, rows: Any, columns: Any) -> Call:
    parts = (rows.astype(np.uint64), columns.astype(np.uint64), values)
    return lambda: gb.Matrix.from_coo(*parts, nrows=ORDER, ncols=ORDER, dup_op=gb.binary.plus)


def triplets(matrix: str) -> Workload:
    return Workload(
        f"triplets-to-csr-{matrix}",
        2,
        make=lambda: shuffled_triplets(MATRICES[matrix]()),
        reference=lambda *parts: from_triplets(scipy, *parts),
        implementations={
            "ndweave": from_triplets,
            "scipy": lambda np, *parts: from_triplets(scipy, *parts),
            "torch": Staged(from_triplets_torch),
            "graphblas": Staged(from_triplets_graphblas),
        },
        fresh_inputs=True,
    )


WORKLOADS = [
    times_vector("lap", 1.3),
    times_vector("pow", 1),
    *map(transposed_times_vector, MATRICES),
    *map(times_dense, MATRICES),
    *map(take_rows, MATRICES),
    *map(triplets, MATRICES),
]
