"""Readers and writers that take options. See also `ndweave.load` and `ndweave.save`."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, Literal

from ndweave._generated import io as _operators
from ndweave._generated.io import *  # noqa: F403
from ndweave._native import Array
from ndweave._typing import DeviceLike, DTypeLike, PathLike

__all__ = ["read_libsvm", "stream_libsvm"]
__all__ += _operators.__all__


def _examples(
    x: Array, labels: Array, starts: Array | None, queries: Array | None
) -> tuple[Any, ...]:
    y: Any = labels
    if starts is not None:
        flat = labels.tolist()
        y = [tuple(flat[start:end]) for start, end in pairwise(starts.tolist())]
    return (x, y) if queries is None else (x, y, queries)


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
    return _examples(*_operators.read_libsvm(path, n_features, base, multilabel, query_id, dtype))


def stream_libsvm(
    path: PathLike,
    batch_size: int,
    n_features: int,
    *,
    zero_based: bool = False,
    shuffle: bool = False,
    seed: int | None = None,
    buffer_rows: int = 65536,
    part: int = 0,
    num_parts: int = 1,
    drop_last: bool = False,
    multilabel: bool = False,
    query_id: bool = False,
    dtype: DTypeLike | None = None,
    device: DeviceLike | None = None,
) -> Iterator[tuple[Any, ...]]:
    """One pass over a LibSVM file, in batches that are like the results of `read_libsvm`.

    Memory does not grow with the file. `open_libsvm` describes the options.
    """
    order = shuffle, seed, buffer_rows, part, num_parts, drop_last
    stream = _operators.open_libsvm(
        path, batch_size, n_features, zero_based, *order, multilabel, query_id, dtype, device=device
    )

    def batches() -> Iterator[tuple[Any, ...]]:
        while (batch := stream.next_batch()).x.shape[0]:
            yield _examples(*batch)

    return batches()
