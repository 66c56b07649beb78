"""The Matrix Market reader against SciPy's."""

import bz2
import gzip
import io
import re

import numpy as np
import pytest

import ndweave as nw
import shared_data
from references import scipy
from sparse_support import HUGE, check, check_parts, large_matrix, sample
from support import threads

GENERAL = "%%MatrixMarket matrix coordinate real general\n"


@pytest.fixture
def write(write_file):
    return lambda content: write_file(content, "a.mtx")


def check_against(x, expected):
    if scipy.sparse.issparse(expected):
        check_parts(x, expected.tocsr())
    else:
        check(x, expected, "dense")


@pytest.mark.parametrize("layout", ["dense", "csr"])
@pytest.mark.parametrize("dtype", ["int64", "float64", "complex128"])
@pytest.mark.parametrize("symmetry", ["general", "symmetric", "skew-symmetric", "hermitian"])
@pytest.mark.parametrize("size", [1, 6, 70])
def test_what_scipy_writes_is_read(tmp_path, layout, dtype, symmetry, size):
    a = sample((size, size + (symmetry == "general")), dtype)
    if symmetry != "general":
        a = a + {"symmetric": a.T, "skew-symmetric": -a.T, "hermitian": a.T.conj()}[symmetry]
    written = a if layout == "dense" else scipy.sparse.coo_array(a)
    scipy.io.mmwrite(tmp_path / "a.mtx", written, symmetry=symmetry)
    x = nw.load(tmp_path / "a.mtx")
    check(x.astype(dtype), a, layout)
    assert np.dtype(x.dtype) == scipy.io.mmread(tmp_path / "a.mtx", spmatrix=False).dtype


@pytest.mark.parametrize(
    ("text", "expected", "nnz"),
    [
        ("matrix coordinate real general\n1 3 4\n1 3 2\n1 1 0\n1 3 5\n1 2 1D1", [[0.0, 10, 7]], 3),
        ("matrix coordinate pattern symmetric\n2 2 2\n1 2\n2 2\n", [[0.0, 1], [1, 1]], 3),
        ("matrix coordinate real symmetric\n2 2 2\n1 2 1\n2 1 2\n", [[0.0, 3], [3, 0]], 2),
        ("matrix coordinate real general\n2 1 0\n", [[0.0], [0]], 0),
        ("matrix coordinate real general\n0 0 0\n", np.zeros((0, 0)), 0),
        ("matrix coordinate double general\n1 1 1\n% why\n1 1 1e999 % so\n", [[np.inf]], 1),
        (f"matrix coordinate integer general\n1 1 1\n1 1 {1 - 2**63}\n", [[1 - 2**63]], 1),
        ("matrix array integer general\n2 2\n1\n2\n3\n1e3\n", [[1, 3], [2, 1000]], 4),
        (f"matrix array unsigned-integer general\n1 1\n{2**64 - 1}\n", [[2**64 - 1]], 1),
        ("matrix array real general\n0 3\n", np.zeros((0, 3)), 0),
        ("vector array complex general\n2\n1 2\n0 -1\n", [1 + 2j, -1j], 2),
        ("vector coordinate real general\n4 3\n4 1\n2 5\n4 2\n", [0.0, 5, 0, 3], 2),
        ("vector coordinate pattern general\n2 1\n2\n", [0.0, 1], 1),
    ],
)
def test_fields_and_objects(write, text, expected, nnz):
    x = nw.load(write(f"%%MatrixMarket {text}"))
    check(x, expected)
    assert (x.nnz, x.stype == "dense") == (nnz, " array " in text)


def test_a_very_wide_matrix(write):
    x = nw.load(str(write(f"{GENERAL}2 {HUGE} 2\n2 {HUGE} 1\n2 3 2\n")))
    assert (x.shape, x.indices.tolist(), x.data.tolist()) == ((2, HUGE), [2, HUGE - 1], [2, 1])


@pytest.mark.parametrize(
    "encode", [gzip.compress, bz2.compress, lambda data: data.decode().encode("utf-16")]
)
def test_the_encoding_is_told_from_the_content(write, encode):
    check(nw.load(write(encode(f"{GENERAL}1 2 1\n1 2 3\n".encode()))), [[0.0, 3]], "csr")


@pytest.mark.subset
def test_a_large_file_with_any_threads(write):
    rng, matrix = np.random.default_rng(0), large_matrix((5000, 5000), 150_000).tocoo()
    order = rng.permutation(matrix.nnz)
    data = rng.standard_normal(matrix.nnz) * 10.0 ** rng.integers(-300, 300, matrix.nnz)
    matrix = scipy.sparse.coo_array((data, (matrix.row[order], matrix.col[order])), matrix.shape)
    scipy.io.mmwrite(buffer := io.BytesIO(), matrix)
    lines = buffer.getvalue().splitlines()
    lines[90_000], lines[-5] = b"1 1 first", b"1 1 second"
    for count in (1, 3):
        with threads(count):
            check_parts(nw.load(write(buffer.getvalue())), matrix.tocsr())
            with pytest.raises(ValueError, match=r"a\.mtx, line 90001: .*first"):
                nw.load(write(b"\n".join(lines)))


@pytest.mark.subset
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("1 1 1\n1 1 1\n", 1, "MatrixMarket"),
        ("%%MatrixMarket matrix coordinate quaternion general\n1 1 0\n", 1, "quaternion"),
        ("%%MatrixMarket matrix array pattern general\n1 1\n", 1, "pattern"),
        ("%%MatrixMarket matrix coordinate real symmetric\n2 3 0\n", 2, "square"),
        ("%%MatrixMarket matrix coordinate integer general\n1 1 1\n1 1 1.5\n", 3, r"1\.5"),
        ("%%MatrixMarket matrix coordinate complex general\n1 1 1\n1 1 1\n", 3, "imaginary"),
        ("%%MatrixMarket matrix array real general\n2 2\n1\n2\n3\n", 2, "4.*3"),
        (f"%%MatrixMarket matrix array real general\n{2**31} {2**31}\n1\n", 2, ""),
        (f"{GENERAL}% note\n\n2 2 1\n3 1 1\n", 5, "row.*3.*1 to 2"),
        (f"{GENERAL}2 2 1\n1 0 1\n", 3, "column.*0.*1 to 2"),
        (f"{GENERAL}2 2 1\n{2**32 + 1} 1 1\n", 3, str(2**32 + 1)),
        (f"{GENERAL}2 2 1\n1 1 2,5\n", 3, "2,5"),
        (f"{GENERAL}2 2 1\n1 1 2 7\n", 3, "7"),
        (f"{GENERAL}2 2 1\n1 1\n", 3, "value"),
        (f"{GENERAL}2 2 1\r\n1 1 1\r\n2 2 1\r\n", 4, "1"),
        (f"{GENERAL}2 -2 1\n", 2, "-2"),
    ],
)
def test_an_error_has_the_name_the_line_and_the_cause(write, text, line, cause):
    path = write(text)
    with pytest.raises(ValueError, match=f"{re.escape(str(path))}, line {line}: .*{cause}"):
        nw.load(path)


@pytest.mark.subset
def test_files_that_cannot_be_read(write, tmp_path):
    for content in [b"", bytes(range(256)), gzip.compress(f"{GENERAL}1 1 0\n".encode())[:-3]]:
        with pytest.raises(ValueError, match=r"a\.mtx"):
            nw.load(write(content))
    with pytest.raises(MemoryError, match=r"a\.mtx"):
        nw.load(write(f"{GENERAL}{2**55} 1 1\n1 1 1\n"))
    with pytest.raises(FileNotFoundError, match=r"absent\.mtx"):
        nw.load(tmp_path / "absent.mtx")


def test_a_damaged_file_is_read_or_refused_by_name(write):
    rng = np.random.default_rng(0)
    content = f"{GENERAL}3 3 3\n1 1 1.5\n3 2 -2e3\n2 3 4\n".encode()
    for _ in range(300):
        damaged = bytearray(content)
        damaged[rng.integers(len(content))] = rng.choice(list(b"0199-+.e%\n \0\xff"))
        try:
            x = nw.load(write(damaged))
        except ValueError as error:
            assert "a.mtx" in str(error)
        else:
            assert x.stype == "csr" and x.to_scipy().has_canonical_format


@pytest.mark.parametrize("name", shared_data.names("mtx"))
def test_real_matrices(name):
    path = shared_data.path(name)
    x, matrix = nw.load(path), scipy.io.mmread(path, spmatrix=False).tocsr()
    check_parts(x, matrix)
    for ours, theirs in [(x, matrix), (x.T, matrix.T)]:
        v = np.random.default_rng(0).random(theirs.shape[1])
        assert np.all(abs(np.asarray(ours @ v) - theirs @ v) <= 1e-14 * (abs(theirs) @ v))


def vector_as_matrix(text):
    """SciPy reads no vectors, so this restates one as a matrix of one column."""
    banner, *lines = text.splitlines()
    rows = [line.split() for line in lines if line.strip() and not line.startswith("%")]
    for row in rows if "coordinate" in banner else rows[:1]:
        row.insert(1, "1")
    return "\n".join([banner.replace("vector", "matrix"), *map(" ".join, rows), ""])


@pytest.mark.parametrize("name", shared_data.names("mtx_format/valid"))
def test_valid_files_are_read(name):
    path = shared_data.path(name)
    x = nw.load(path)
    if path.name.startswith("vector"):
        column = scipy.io.mmread(io.StringIO(vector_as_matrix(path.read_text())), spmatrix=False)
        if scipy.sparse.issparse(column):
            check(x, column.toarray()[:, 0], "coo")
        else:
            check(x, column[:, 0], "dense")
    else:
        check_against(x, scipy.io.mmread(path, spmatrix=False))
    expanded = path.with_name(f"{path.stem}_general.mtx")
    if expanded.exists():
        check(x, np.asarray(nw.load(expanded)))


# The line and a part of the cause. Other files must give some line and some cause.
FAULTS = {
    "invalid_bad_banner": (1, "MatrixMarket"),
    "invalid_bad_field": (1, "____"),
    "invalid_bad_symmetry": (1, "___"),
    "invalid_bad_value": (3, "not_a_double"),
    "invalid_bad_value_2": (5, "foooooo"),
    "invalid_bad_value_4": (4, "ffsafdsafas"),
    "invalid_dimensions_out_of_range_3": (3, "-3"),
    "invalid_indices_out_of_range_1": (5, "row.*5000"),
    "invalid_indices_out_of_range_6": (6, "column.*-2"),
    "invalid_matrix_coord_too_long": (7, "3"),
    "invalid_symmetry_vector": (1, "symmetr"),
    "invalid_truncated_line_1": (5, "value"),
    "invalid_truncated_lines": (2, "12.*2"),
    "invalid_vector_array_too_long": (7, "4"),
    "invalid_vector_index_out_of_range_2": (4, "200"),
    "overflow_dim_gt_int64": (2, "19223372036854775808"),
    "overflow_index_gt_int64": (6, "19223372036854775808"),
    "overflow_value_gt_int64": (6, "19223372036854775808"),
}


@pytest.mark.parametrize("name", shared_data.names("mtx_format/invalid"))
def test_invalid_files_are_refused(name):
    path = shared_data.path(name)
    line, cause = FAULTS.get(path.stem, (r"\d+", r"\w+"))
    with pytest.raises(ValueError, match=f"{re.escape(path.name)}, line {line}: .*{cause}"):
        nw.load(path)
