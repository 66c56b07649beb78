"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ndweave._native import Array, Object, call
from ndweave._typing import ArrayLike, DeviceLike, DTypeLike, Ints, Number, PathLike

__all__ = [
    "read",
    "write",
    "read_csv",
    "write_csv",
    "read_edges",
    "write_edges",
    "read_libsvm",
    "write_libsvm",
    "open_libsvm",
    "read_matrix_market",
    "write_matrix_market",
    "LibSvmStream",
]


class LibSvmStream(Object):
    """What the operators of a LibSvmStream work on, with those operators as methods."""

    def next_batch(
        self,
    ) -> NextBatchResult:
        """The next batch of an open LibSVM file. At the end it has no rows."""
        args = (self,)
        results = call("io.next_batch", args)
        return NextBatchResult._make(results)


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


class ReadCsvResult(NamedTuple):
    """What `read_csv` gives."""

    x: Array
    names: tuple[str, ...]


def read_csv(
    path: PathLike,
    delimiter: str | None = None,
    decimal: str | None = None,
    thousands: str | None = None,
    header: bool | None = None,
    skip_rows: int = 0,
    max_rows: int | None = None,
    columns: Ints | None = None,
    names: Sequence[str] | None = None,
    dtype: DTypeLike | None = None,
    missing: Sequence[str] | None = None,
    fill_value: Number | None = None,
    comment: str = "#",
    keep_empty_rows: bool = False,
) -> ReadCsvResult:
    """Reads a table of numbers, plain or compressed, and the names of its columns.

    The first rows tell the `delimiter`, the `decimal` and `thousands` marks, and whether
    there is a `header`, unless those are given. A space as the delimiter stands for any
    run of blanks. Titles above the headings, blank rows, and comments, which start with
    one of the characters of `comment`, are left out, and so are the first `skip_rows`
    lines. Where the text is ambiguous, the error names the line and the option that
    settles it.

    `columns` picks columns by position, and `names` by heading. The dtype is `float64` by
    default, and an integer that this would round is then an error. Empty cells, `NA` and
    its kin, and the texts in `missing` become `fill_value`, or NaN. So does a row of only
    delimiters with `keep_empty_rows`.
    """
    args = (
        path,
        delimiter,
        decimal,
        thousands,
        header,
        skip_rows,
        max_rows,
        columns,
        names,
        dtype,
        missing,
        fill_value,
        comment,
        keep_empty_rows,
    )
    results = call("io.read_csv", args)
    return ReadCsvResult._make(results)


def write_csv(
    path: PathLike,
    x: ArrayLike,
    names: Sequence[str] | None = None,
    delimiter: str | None = None,
    decimal: str = ".",
    missing: str = "nan",
    comment: str | None = None,
) -> None:
    """Writes a real matrix as a table, or a vector as one column, with `names` as its
    headings.

    Integers are exact, and floats have the fewest digits that give the same value in
    their dtype. NaN is written as `missing`. The `delimiter` is a comma by default, a tab
    if the file's name ends in `.tsv`, and a semicolon if `decimal` is a comma. A name
    that a spreadsheet would run as a formula gets an apostrophe before it, which
    `read_csv` drops. The file is compressed if its name ends in `.gz`, `.bz2` or `.zst`.
    An error leaves an old file whole.
    """
    args = (path, x, names, delimiter, decimal, missing, comment)
    call("io.write_csv", args)


class ReadEdgesResult(NamedTuple):
    """What `read_edges` gives."""

    adjacency: Array
    ids: Array


def read_edges(
    path: PathLike,
    undirected: bool | None = None,
    weighted: bool | None = None,
    compact: bool | None = None,
    n_nodes: int | None = None,
    duplicates: str | None = None,
    dtype: DTypeLike | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    skip_rows: int = 0,
    *,
    out: Array | None = None,
) -> ReadEdgesResult:
    """Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its
    nodes.

    A line has two integer ids and perhaps a weight, which is otherwise 1. `weighted` says
    whether to read the third column, and lets further ones be. `#` and `%` start
    comments. The `delimiter`, the `decimal` mark and the `header` are found as in
    `read_csv`.

    With `compact` the ids that occur are numbered from 0 in rising order, and without it
    an id is a position. It is the default unless `n_nodes`, or a comment from
    `write_edges`, gives the size. With `undirected` each edge also runs the other way. By
    default the weights of `duplicates` are added, and an edge without a weight is 1
    however often it is listed.
    """
    args = (
        path,
        undirected,
        weighted,
        compact,
        n_nodes,
        duplicates,
        dtype,
        delimiter,
        decimal,
        header,
        skip_rows,
    )
    results = call("io.read_edges", args, out)
    return ReadEdgesResult._make(results)


def write_edges(
    path: PathLike,
    x: ArrayLike,
    ids: ArrayLike | None = None,
    weighted: bool = True,
    undirected: bool = False,
    delimiter: str = " ",
    comment: str | None = None,
) -> None:
    """Writes a real matrix as an edge list, with a line for each stored entry, or if it is
    dense for each element that is not zero.

    A node's id is its position, or its element of `ids`. Comments keep the shape, or the
    ids of nodes without edges, for `read_edges`. With `undirected` the matrix must be
    symmetric, and each edge is listed once. The file is compressed if its name ends in
    `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
    """
    args = (path, x, ids, weighted, undirected, delimiter, comment)
    call("io.write_edges", args)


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
    """Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.

    `n_features` fixes the width, which otherwise ends at the last feature that occurs.
    Without `zero_based`, features count from 1 unless a 0 occurs. The values are
    `float64` or `float32`. The arrays go to the default device; if that has no `float64`,
    the labels have the values' dtype. An error names the file, the line and the cause.
    """
    args = (path, n_features, zero_based, multilabel, query_id, dtype)
    results = call("io.read_libsvm", args)
    return ReadLibsvmResult._make(results)


def write_libsvm(
    path: PathLike,
    x: ArrayLike,
    y: ArrayLike | None = None,
    zero_based: bool = False,
    query_ids: ArrayLike | None = None,
    label_indptr: ArrayLike | None = None,
    comment: str | None = None,
) -> None:
    """Writes a real matrix as LibSVM text, with the labels `y`, or else 0 for each row.

    With `label_indptr`, row `i` has the labels from `label_indptr[i]` to `label_indptr[i
    + 1]`. Features count from 1 unless `zero_based`. If the last column stores nothing, a
    zero is written for it, so that readers find the width. The file is compressed if its
    name ends in `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
    """
    args = (path, x, y, zero_based, query_ids, label_indptr, comment)
    call("io.write_libsvm", args)


def open_libsvm(
    path: PathLike,
    batch_size: int,
    n_features: int,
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
    *,
    device: DeviceLike | None = None,
) -> LibSvmStream:
    """Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not
    grow with it.

    `next_batch` gives `batch_size` rows at a time, as `read_libsvm` would. With `shuffle`
    each row is drawn from a buffer of `buffer_rows`, and a plain file's blocks are read
    in random order too. A `seed` makes that repeat. `drop_last` leaves out a last batch
    that is not full.

    Each row is in exactly one of `num_parts` parts, of which this reads number `part`,
    from 0. A part of a plain file is a range of its bytes. Any other file is read whole
    for each part.
    """
    args = (
        path,
        batch_size,
        n_features,
        zero_based,
        shuffle,
        seed,
        buffer_rows,
        part,
        num_parts,
        drop_last,
        multilabel,
        query_id,
        dtype,
        device,
    )
    return LibSvmStream(call("io.open_libsvm", args))


class NextBatchResult(NamedTuple):
    """What `next_batch` gives."""

    x: Array
    y: Array
    label_indptr: Array | None
    query_ids: Array | None


def read_matrix_market(
    path: PathLike,
    stype: str | None = None,
    *,
    out: Array | None = None,
) -> Array:
    """Reads a Matrix Market file, plain or compressed, in the storage type `stype`.

    By default the array format gives a dense array, and coordinates give csr, or coo for
    a vector. coo takes no memory for empty rows, so it suits a matrix with far more rows
    than entries.
    """
    args = (path, stype)
    result: Array = call("io.read_matrix_market", args, out)
    return result


def write_matrix_market(
    path: PathLike,
    x: ArrayLike,
    field: str | None = None,
    symmetry: str = "general",
    comment: str | None = None,
) -> None:
    """Writes a matrix or a vector as Matrix Market text: a dense one in the array format,
    and a sparse one as coordinates.

    `field` follows from the dtype unless it is given, and must hold every value. With a
    `symmetry`, which is checked, only the lower triangle is written. The file is
    compressed if its name ends in `.gz`, `.bz2` or `.zst`. An error leaves an old file
    whole.
    """
    args = (path, x, field, symmetry, comment)
    call("io.write_matrix_market", args)
