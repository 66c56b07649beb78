"""Reading 100 MB of text into a csr array. The files are in the page cache."""

import io
from typing import Any

import numpy as np

from ..workload import Inputs, TextFile, Workload
from .data import ORDER, csr, even_rows

# These counts make each file 100 MB.
LIBSVM_ROWS = 157_900
MATRIX_MARKET_ENTRIES = 2_930_000


def libsvm_examples() -> Inputs:
    """Rows of 40 values that have up to six decimals, and labels of 0 or 1."""
    random = np.random.default_rng(7)
    features = even_rows(random, random.integers(1, 10**6, (LIBSVM_ROWS, 40)) / 10**6, ORDER)
    # A reader takes the width from the highest index.
    features.indices[-1] = ORDER - 1
    return features, random.integers(0, 2, LIBSVM_ROWS).astype(np.float64)


def libsvm_text() -> Inputs:
    """Lays each entry out as " 0000042:0.250000", and then drops the idle zeros."""
    features, labels = libsvm_examples()
    indices, millionths = features.indices + 1, np.rint(features.data * 10**6).astype(np.int32)
    entries = np.tile(np.frombuffer(b" 0000000:0.000000", np.uint8), (features.nnz, 1))
    for place in range(7):
        entries[:, 7 - place] = (indices // 10**place % 10 + ord("0")) * (indices >= 10**place)
    for place in range(6):
        needed = millionths % 10 ** (place + 1) != 0
        entries[:, 16 - place] = (millionths // 10**place % 10 + ord("0")) * needed
    starts = (labels + ord("0")).astype(np.uint8)[:, None]
    lines = np.hstack([starts, entries.reshape(LIBSVM_ROWS, -1), np.full_like(starts, ord("\n"))])
    return (TextFile(".libsvm", lines.tobytes().replace(b"\0", b"")),)


def read_libsvm_sklearn(_: Any, path: str) -> Any:
    from sklearn.datasets import load_svmlight_file

    return load_svmlight_file(path)


def matrix_market_matrix() -> Any:
    random = np.random.default_rng(8)
    rows, columns = random.integers(0, ORDER, (2, MATRIX_MARKET_ENTRIES))
    matrix = csr((random.standard_normal(MATRIX_MARKET_ENTRIES), (rows, columns)))
    matrix.resize(ORDER, ORDER)
    return matrix


def matrix_market_text() -> Inputs:
    """Entries in the order of their rows, with all the digits of an f64."""
    from scipy.io import mmwrite

    text = io.BytesIO()
    mmwrite(text, matrix_market_matrix(), symmetry="general")
    return (TextFile(".mtx", text.getvalue()),)


def read_matrix_market_scipy(_: Any, path: str) -> Any:
    from scipy.io import mmread

    return mmread(path, spmatrix=False).tocsr()


WORKLOADS = [
    Workload(
        "libsvm-100MB",
        15,
        make=libsvm_text,
        reference=lambda _: libsvm_examples(),
        implementations={
            "ndweave": lambda nw, path: tuple(nw.io.read_libsvm(path)),
            "sklearn": read_libsvm_sklearn,
        },
        tolerance=0,
    ),
    Workload(
        "matrix-market-100MB",
        1.3,
        make=matrix_market_text,
        reference=lambda _: matrix_market_matrix(),
        implementations={
            "ndweave": lambda nw, path: nw.load(path).tostype("csr"),
            "scipy": read_matrix_market_scipy,
        },
        tolerance=0,
    ),
]
