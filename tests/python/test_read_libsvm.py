"""The LibSVM reader against scikit-learn's."""

import bz2
import gzip
import re

import numpy as np
import pytest

import ndweave as nw
import shared_data
from ndweave.io import read_libsvm
from references import sklearn_datasets
from sparse_support import HUGE, check, check_parts, large_matrix
from support import threads


@pytest.fixture
def write(write_file):
    return lambda content, name="rows.svm": write_file(content, name)


def check_results(got, expected):
    check_parts(got[0], expected[0])
    for ours, theirs in zip(got[1:], expected[1:], strict=True):
        if isinstance(theirs, list):
            assert ours == theirs
        else:
            check(ours, theirs, "dense")


def check_file(path, **options):
    check_results(
        read_libsvm(path, **options), sklearn_datasets.load_svmlight_file(str(path), **options)
    )


TEXTS = {
    "one-based": "1 1:0.5 3:-2\n-1 2:4\n",
    "a late index 0": "1 1:1\n2 5:1\n3 0:7\n",
    "empty": "",
    "only comments": "# a\n\n  # b",
    "only labels": "1\n2\n",
    "stored zeros": "0 1:0 4:-0.0\n",
    "blanks": "\n \t+1\t 2:3  7:1e-3 \n\n2.5 # 1:1\r\n-0 1:.5#x",
    "specials": "nan 1:inf 2:-Infinity 3:NaN 4:1e999 5:4.9e-324 6:1e-999\n",
    "hard rounding": "1 1:9007199254740993 2:2.2250738585072011e-308 3:1.00000005960464477539063\n",
    "queries": "1 qid:3 1:1\n2 qid:9007199254740993 2:1\n0 qid:-1\n",
}


@pytest.mark.subset
@pytest.mark.parametrize("name", TEXTS)
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"zero_based": True},
        {"n_features": 12},
        {"dtype": np.float32},
        {"multilabel": True, "query_id": True},
        {"query_id": True},
    ],
    ids=str,
)
def test_small_files(write, name, options):
    text = TEXTS[name].replace("nan ", "1 ") if options.get("multilabel") else TEXTS[name]
    check_file(write(text), **options)


def test_label_sets_are_sorted(write):
    check_file(write("3,1,2 1:1\n 2:1\n-1.5\n2,2 1:1\n"), multilabel=True)


@pytest.fixture(scope="module")
def large_file(tmp_path_factory):
    path, rng = tmp_path_factory.mktemp("libsvm") / "large.svm", np.random.default_rng(0)
    matrix = large_matrix((8000, 3000), 120_000)
    matrix.data = rng.standard_normal(matrix.nnz) * 10.0 ** rng.integers(-30, 30, matrix.nnz)
    matrix.indices, matrix.indptr = matrix.indices.astype("i4"), matrix.indptr.astype("i4")
    sklearn_datasets.dump_svmlight_file(
        matrix, rng.random(8000), str(path), query_id=np.arange(8000) // 7
    )
    return path


def test_a_large_file_with_any_threads_and_compression(write, large_file):
    expected = sklearn_datasets.load_svmlight_file(str(large_file), query_id=True)
    content = large_file.read_bytes()
    members = gzip.compress(content[:1_000_001], 1) + gzip.compress(content[1_000_001:], 1)
    for path in [large_file, write(members), write(content.replace(b"\n", b"\r\n"), "crlf")]:
        for count in (1, 3):
            with threads(count):
                check_results(read_libsvm(path, query_id=True), expected)


def test_the_first_bad_line_is_reported_with_any_threads(write, large_file):
    lines = large_file.read_text().splitlines()
    lines[5000], lines[7900] = "1 2:first", "1 2:second"
    path = write("\n".join(lines))
    for count in (1, 3):
        with threads(count), pytest.raises(ValueError, match=r"rows\.svm, line 5001: .*first"):
            read_libsvm(path)


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: gzip.compress(text.encode()),
        lambda text: bz2.compress(text.encode()),
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("latin-1"),
        lambda text: text.replace("\n", "\r").encode(),
    ],
)
def test_the_encoding_is_told_from_the_content(write, encode):
    x, y = read_libsvm(write(encode("1 1:2 # café\n3 2:1D1\n"), "données.txt"))
    check(x, [[2.0, 0], [0, 10]], "csr")
    check(y, [1.0, 3])


@pytest.mark.subset
def test_rows_are_sorted_and_summed(write):
    x, _ = read_libsvm(write("1 3:1 1:2 3:4\n2 2:1 2:-1\n"))
    check(x, [[2.0, 0, 5], [0, 0, 0]])
    assert x.nnz == 3


def test_indices_beyond_32_bits(write):
    x, _ = read_libsvm(write(f"1 7:1 {HUGE}:2\n"))
    assert (x.shape, x.indices.tolist()) == ((1, HUGE), [6, HUGE - 1])
    x, _ = read_libsvm(write("1 7:1\n"), n_features=HUGE)
    assert (x.shape, x[:, ::-1].indices.tolist()) == ((1, HUGE), [HUGE - 7])


@pytest.mark.subset
@pytest.mark.parametrize(
    ("line", "options", "cause"),
    [
        ("cat 1:1", {}, "cat"),
        ("1,2 1:1", {}, "multilabel"),
        ("2:1", {}, "label"),
        ("1 1:2,5", {}, "2,5.*point"),
        ("1 1:1_000", {}, "1_000"),
        ("1 1:", {}, "value"),
        ("1 7", {}, "7"),
        ("1 -3:1", {}, "-3"),
        ("1 1.5:1", {}, r"1\.5"),
        (f"1 {2**64 + 1}:1", {}, str(2**64 + 1)),
        ("1 0:1", {"zero_based": False}, "0"),
        ("1 9:1", {"n_features": 4}, "9.*4"),
        ("1 5:1", {"n_features": 4}, "5.*4"),
        ("1 4:1", {"n_features": 4, "zero_based": True}, "4"),
        ("1 qid:x 1:1", {"query_id": True}, "x"),
        ("1 1:1", {"query_id": True}, "qid"),
    ],
)
def test_an_error_has_the_name_the_line_and_the_cause(write, line, options, cause):
    path = write(f"# comment\n1 qid:1 1:1\n\n{line}\n1 qid:1 2:1\n")
    with pytest.raises(ValueError, match=f"{re.escape(str(path))}, line 4: .*{cause}"):
        read_libsvm(path, **options)


@pytest.mark.subset
def test_bad_options_and_files(write, tmp_path):
    path = write("1 1:1\n")
    with pytest.raises((TypeError, ValueError), match="int32"):
        read_libsvm(path, dtype=nw.int32)
    with pytest.raises(ValueError, match="zero_based"):
        read_libsvm(path, zero_based="yes")
    with pytest.raises(ValueError, match="n_features"):
        read_libsvm(path, n_features=-1)
    with pytest.raises(FileNotFoundError, match="absent.svm"):
        read_libsvm(tmp_path / "absent.svm")
    with pytest.raises(OSError):
        read_libsvm(tmp_path)
    for compress in (gzip.compress, bz2.compress):
        with pytest.raises(ValueError, match=r"rows\.svm"):
            read_libsvm(write(compress(b"1 1:1\n" * 100)[:-5]))


@pytest.mark.parametrize("name", shared_data.names("libsvm"))
def test_real_files(name):
    path = shared_data.path(name)
    if path.name == "svmlight_invalid.txt":
        with pytest.raises(ValueError, match=r"svmlight_invalid\.txt, line 1: .*python"):
            read_libsvm(path)
    elif path.name == "svmlight_invalid_order.txt":
        x, y = read_libsvm(path)
        assert (x.indices.tolist(), x.data.tolist()) == ([1, 4, 14], [-5.2, 2.5, 1.5])
        assert y.tolist() == [-1]
    else:
        check_file(path, multilabel="multilabel" in name)
        check_file(path, multilabel=True, zero_based=True, dtype=np.float32)
