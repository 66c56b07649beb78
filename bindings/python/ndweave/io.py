"""Readers and writers that take options. See also `ndweave.load` and `ndweave.save`."""

from itertools import pairwise
from typing import Any, Literal

from ndweave._generated import io as _operators
from ndweave._generated.io import read as read
from ndweave._generated.io import write as write
from ndweave._typing import DTypeLike, PathLike

__all__ = ["read", "read_libsvm", "write"]


def read_libsvm(
    path: PathLike,
    n_features: int | None = None,
    zero_based: bool | Literal["auto"] | None = "auto",
    multilabel: bool = False,
    query_id: bool = False,
    dtype: DTypeLike | None = None,
) -> tuple[Any, ...]:
    """Reads a LibSVM file, plain or compressed, with the results of scikit-learn's reader.

    It returns `(x, y)`, or `(x, y, query_ids)` with `query_id`. `x` is csr, of `float64` or
    `float32`. `y` is a `float64` array, or with `multilabel` a list of one tuple for each row.
    `n_features` fixes the width. With `zero_based="auto"`, features count from 1 unless a 0 occurs.
    """
    if isinstance(zero_based, str) and zero_based != "auto":
        raise ValueError(f'read_libsvm: got zero_based={zero_based!r}; use True, False or "auto"')
    base = None if isinstance(zero_based, str) else zero_based
    x, labels, starts, queries = _operators.read_libsvm(
        path, n_features, base, multilabel, query_id, dtype
    )
    y: Any = labels
    if starts is not None:
        flat = labels.tolist()
        y = [tuple(flat[start:end]) for start, end in pairwise(starts.tolist())]
    return (x, y) if queries is None else (x, y, queries)
