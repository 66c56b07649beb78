"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DeviceLike, DTypeLike, Ints

__all__ = [
    "csr_from_parts",
    "csr_from_triplets",
    "row_sparse_from_parts",
    "zeros",
    "retain",
]


def csr_from_parts(
    data: ArrayLike,
    indices: ArrayLike,
    indptr: ArrayLike,
    shape: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A csr matrix whose row `i` has the columns and values from `indptr[i]` to `indptr[i +
    1]`.

    The parts are checked, each row is sorted, and duplicates are summed after the cast to
    `dtype`. Without `shape`, the matrix is as wide as its largest column needs.
    """
    args = (data, indices, indptr, shape, dtype)
    result: Array = call("sparse.csr_from_parts", args, out)
    return result


def csr_from_triplets(
    data: ArrayLike,
    rows: ArrayLike,
    columns: ArrayLike,
    shape: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A csr matrix with `data[i]` at `(rows[i], columns[i])`, given in any order.

    Duplicates are summed after the cast to `dtype`. Without `shape`, it is as small as it
    can be.
    """
    args = (data, rows, columns, shape, dtype)
    result: Array = call("sparse.csr_from_triplets", args, out)
    return result


def row_sparse_from_parts(
    data: ArrayLike,
    rows: ArrayLike,
    shape: Ints | None = None,
    dtype: DTypeLike | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """A row_sparse array whose slice `rows[i]` along axis 0 is `data[i]`.

    The rows are sorted, and duplicates are summed after the cast to `dtype`. Without
    `shape`, the array ends at the last stored row.
    """
    args = (data, rows, shape, dtype)
    result: Array = call("sparse.row_sparse_from_parts", args, out)
    return result


def zeros(
    shape: Ints,
    stype: str = "csr",
    dtype: DTypeLike | None = None,
    *,
    device: DeviceLike | None = None,
    out: Array | None = None,
) -> Array:
    """A sparse array that stores nothing, `float64` by default."""
    args = (shape, stype, dtype, device)
    result: Array = call("sparse.zeros", args, out)
    return result


def retain(
    x: ArrayLike,
    rows: ArrayLike,
    *,
    out: Array | None = None,
) -> Array:
    """`x` as a row_sparse array that stores only those of its rows that are among `rows`."""
    args = (x, rows)
    result: Array = call("sparse.retain", args, out)
    return result
