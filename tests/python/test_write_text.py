"""SciPy and scikit-learn read the Matrix Market and LibSVM that we write, and we read theirs."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import ndweave as nw
from file_support import quick
from references import scipy, sklearn_datasets
from sparse_support import HUGE, STYPES, check, check_parts, large_matrix, store

SHAPES = arrays.array_shapes(min_dims=2, max_dims=2)
FINITE = {"allow_nan": False, "allow_infinity": False}


def matrices(dtype):
    return arrays.arrays(dtype, SHAPES, elements=FINITE, fill=st.just(0))


def dense(matrix):
    return matrix.toarray() if scipy.sparse.issparse(matrix) else matrix


@quick
@given(
    st.sampled_from(["float64", "complex128", "int64", "uint64"]).flatmap(matrices),
    st.sampled_from(STYPES),
    st.sampled_from(["mtx", "mtx.gz", "mtx.bz2"]),
)
def test_matrix_market_both_ways(tmp_path, values, stype, ending):
    file, kept = tmp_path / f"x.{ending}", "dense" if stype == "dense" else "csr"
    nw.save(file, store(values, stype))
    assert np.array_equal(dense(scipy.io.mmread(file, spmatrix=False)), values)
    check(nw.load(file), values, kept)
    theirs = values if stype == "dense" else scipy.sparse.coo_array(values)
    scipy.io.mmwrite(tmp_path / "y.mtx", theirs, symmetry="general")
    assert np.array_equal(np.asarray(nw.load(tmp_path / "y.mtx").tostype("dense")), values)


@pytest.mark.subset(stype="csr", field="real")
@pytest.mark.parametrize("stype", ["dense", "csr", "coo"])
@pytest.mark.parametrize("field", ["real", "integer", "complex"])
@pytest.mark.parametrize("symmetry", ["symmetric", "skew-symmetric", "hermitian"])
def test_every_field_and_symmetry(stype, field, symmetry, tmp_path):
    lower, file = np.array([[0, 0, 0], [2, 0, 0], [0, -3, 0.0]]), tmp_path / "x.mtx"
    lower = lower * (1 + 2j) if field == "complex" else lower
    upper = {"symmetric": lower, "skew-symmetric": -lower, "hermitian": lower.conj()}[symmetry].T
    values = lower + upper + np.diag([0, 0, 0] if symmetry == "skew-symmetric" else [5, 0, 6])
    nw.io.write_matrix_market(file, store(values, stype), field, symmetry, "one\ntwo")
    assert scipy.io.mminfo(file)[4:] == (field, symmetry)
    assert np.array_equal(dense(scipy.io.mmread(file, spmatrix=False)), values)
    values[0, 2] = 1
    with pytest.raises(ValueError, match=f"not {symmetry}: compare"):
        nw.io.write_matrix_market(file, store(values, stype), field, symmetry)


def test_patterns_vectors_and_fields_that_are_too_narrow(tmp_path):
    file = tmp_path / "x.mtx"
    nw.io.write_matrix_market(file, [[0, 2.5]], "pattern")
    assert scipy.io.mmread(file, spmatrix=False).toarray().tolist() == [[0, 1]]
    with pytest.raises(ValueError, match=r"cannot hold 2\.5"):
        nw.io.write_matrix_market(file, [[0, 2.5]], "integer")
    for stype in "dense", "coo":
        nw.save(file, nw.asarray([0, 2.5]).tostype(stype))
        check(nw.load(file), np.array([0, 2.5]), stype)


def test_a_matrix_with_too_many_rows_for_csr(tmp_path):
    x = nw.sparse.coo_array(([2.0], ([HUGE - 1], [3])), shape=(HUGE, 5))
    nw.save(tmp_path / "x.mtx", x)
    with pytest.raises(MemoryError, match='stype "coo"'):
        nw.load(tmp_path / "x.mtx")
    back = nw.io.read_matrix_market(tmp_path / "x.mtx", "coo")
    assert (back.shape, back.nnz, back[HUGE - 1, 3].item()) == ((HUGE, 5), 1, 2)


@quick
@given(matrices("float64"), st.sampled_from(STYPES), st.booleans())
def test_libsvm_both_ways(tmp_path, values, stype, zero_based):
    file, rows = tmp_path / "x.svm.gz", np.arange(len(values))
    nw.io.write_libsvm(file, store(values, stype), rows / 3, zero_based, rows // 2)
    x, y, queries = sklearn_datasets.load_svmlight_file(file, zero_based=zero_based, query_id=True)
    assert np.array_equal(x.toarray(), values)
    assert (y.tolist(), queries.tolist()) == ((rows / 3).tolist(), (rows // 2).tolist())
    theirs = str(tmp_path / "y.svm")
    sklearn_datasets.dump_svmlight_file(x, y, theirs, zero_based=zero_based)
    options = {"n_features": x.shape[1], "zero_based": zero_based}
    back = sklearn_datasets.load_svmlight_file(theirs, **options)[0]
    check_parts(nw.io.read_libsvm(theirs, **options)[0], back)


def test_load_and_save_keep_all_that_a_libsvm_file_has(write_file, tmp_path):
    text = "0,3 qid:1 1:1\n qid:1 2:4.5\n5 qid:2\n"
    content = nw.load(write_file(text, "rows"))
    assert list(content) == ["x", "y", "label_indptr", "query_ids"]
    nw.save(tmp_path / "x.libsvm", content)
    assert (tmp_path / "x.libsvm").read_text() == text
    with pytest.raises(ValueError, match="got 1 labels for 3 rows"):
        nw.io.write_libsvm(tmp_path / "x.libsvm", content["x"], [1])


@pytest.mark.parametrize("ending", ["mtx.zst", "libsvm", "edges"])
def test_a_matrix_of_many_pieces(ending, tmp_path):
    matrix = large_matrix(entries=100_000).tocsr()
    nw.save(tmp_path / f"x.{ending}", matrix)
    back = nw.load(tmp_path / f"x.{ending}")
    check_parts(back["x"] if ending == "libsvm" else back, matrix)
