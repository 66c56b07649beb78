"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ndweave._native import Array, call
from ndweave._typing import ArrayLike, DTypeLike, PathLike

__all__ = [
    "read",
    "write",
    "read_libsvm",
]


class ReadResult(NamedTuple):
    """What `read` gives."""

    arrays: tuple[Array, ...]
    names: tuple[str, ...]


def read(
    path: PathLike,
    format: str | None = None,
    names: Sequence[str] | None = None,
    mmap: bool = False,
) -> ReadResult:
    """Reads the arrays of a file, or only those with these `names`, to the default device.

    Unless `format` is given, the content tells it, and then the name. The formats are
    npy, npz with SciPy's sparse layouts, safetensors, MXNet's `.params`, ArrayFire's
    saved arrays, images, and Matrix Market, LibSVM, edge lists, CSV and TSV, each plain
    or compressed with gzip, bzip2 or Zstandard. An error names the file, the place and
    the cause. Pickled data is refused.

    With `mmap` the first five are mapped and not read, so they may be larger than memory.
    The arrays are then on the CPU, and a write to one goes to a copy. No program may
    change the file in place while they live; `save` never does.
    """
    args = (path, format, names, mmap)
    results = call("io.read", args)
    return ReadResult._make(results)


def write(
    path: PathLike,
    arrays: Sequence[ArrayLike] | Array,
    names: Sequence[str] | None = None,
    format: str | None = None,
    compress: bool = False,
    quality: int | None = None,
) -> None:
    """Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.

    The end of the file's name tells the format, unless `format` does. npz holds every
    dtype and storage type, and `compress` deflates it. Text is compressed if its name
    ends in `.gz`, `.bz2` or `.zst`. A format of dense arrays makes a sparse one dense,
    and a dtype that a format lacks is an error. `quality` is JPEG's, from 1 to 100, and
    90 by default.
    """
    args = (path, arrays, names, format, compress, quality)
    call("io.write", args)


class ReadLibsvmResult(NamedTuple):
    """What `read_libsvm` gives."""

    x: Array
    y: Array
    label_indptr: Array | None
    query_ids: Array | None


def read_libsvm(
    path: PathLike,
    n_features: int | None = None,
    zero_based: bool | None = None,
    multilabel: bool = False,
    query_id: bool = False,
    dtype: DTypeLike | None = None,
) -> ReadLibsvmResult:
    """Reads a LibSVM file, plain or compressed with gzip or bzip2.

    `n_features` fixes the width, which otherwise ends at the last feature that occurs.
    Without `zero_based`, features count from 1 unless a 0 occurs. The values are
    `float64` or `float32`. The arrays go to the default device; if that has no `float64`,
    the labels have the values' dtype. An error names the file, the line and the cause.
    """
    args = (path, n_features, zero_based, multilabel, query_id, dtype)
    results = call("io.read_libsvm", args)
    return ReadLibsvmResult._make(results)
