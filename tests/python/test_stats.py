"""Weighted means, variances and covariances of dense and sparse data, against NumPy."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

import ndweave as nw
from references import scipy
from sparse_support import STYPES, sample, store, store_with_zeros
from support import counted


def weights_of(shape, seed=0):
    return np.random.default_rng(seed).uniform(0.5, 3, shape)


def variance(x, axis, weights, ddof=0, weighting="frequency"):
    x, w = x.astype(np.clongdouble), np.broadcast_to(weights, x.shape).astype(np.longdouble)
    total = w.sum(axis)
    mean = (w * x).sum(axis, keepdims=True) / w.sum(axis, keepdims=True)
    lost = ddof if weighting == "frequency" else ddof * (w * w).sum(axis) / total
    return ((w * abs(x - mean) ** 2).sum(axis) / (total - lost)).astype(float)


@pytest.mark.subset(stype="csr")
@pytest.mark.parametrize("stype", STYPES)
def test_each_bias_and_weighting_is_that_of_numpys_cov(stype):
    values, counts = sample((7, 9)), np.random.default_rng(0).integers(0, 4, 9)
    x = store_with_zeros(values, stype)
    for ddof in (0, 1):
        for weighting, name in [("frequency", "fweights"), ("reliability", "aweights")]:
            want = np.cov(values, ddof=ddof, **{name: counts}).diagonal()
            with counted() as change:
                both = nw.stats.meanvar(x, 1, counts, ddof, weighting)
                spread = nw.stats.std(x, 1, counts, ddof, weighting)
            assert change["densifications"] == 0
            assert_allclose(both.mean, np.average(values, 1, counts), 1e-14, 1e-15, strict=True)
            assert_allclose(both.var, want, 1e-14, strict=True)
            assert_allclose(spread, np.sqrt(want), 1e-14, strict=True)


@pytest.mark.parametrize("stype", ["dense", "coo", "row_sparse"])
@pytest.mark.parametrize("dtype", ["int16", "complex128"])
@pytest.mark.parametrize("axis", [None, 0, -1, (2, 0)], ids=str)
def test_weights_of_the_whole_shape(stype, dtype, axis):
    values, weights = sample((5, 6, 7), dtype), weights_of((5, 6, 7))
    weights[:, :, 3] *= np.arange(30).reshape(5, 6) % 4 > 0
    for stored in ("dense", "coo"):
        with counted() as change:
            got = nw.stats.meanvar(store(values, stype), axis, store(weights, stored), 0.5)
        assert change["densifications"] == 0
        assert_allclose(got.mean, np.average(values, axis, weights), 1e-13, 1e-15)
        assert_allclose(got.var, variance(values, axis, weights, 0.5), 1e-13)


def test_weights_along_several_axes_and_none():
    values, weights = sample((5, 6, 7), "float32"), weights_of((7, 5)).astype("float32")
    got = nw.stats.var(values, (2, 0), weights, keepdims=True)
    assert (got.shape, got.dtype) == ((1, 6, 1), nw.float32)
    assert_allclose(got[0, :, 0], variance(values, (2, 0), weights.T[:, None]), 1e-5)
    assert_allclose(nw.stats.meanvar(values, 1, ddof=1).var, values.var(1, ddof=1), 1e-5)
    assert_allclose(nw.stats.std(values), values.std(), 1e-5)
    assert_allclose(nw.stats.average(values, 0), values.mean(0), 1e-5)


def offset_data():
    """Sparse variables, and between them full ones whose mean dwarfs their spread."""
    values = sample((6, 400)) * weights_of((6, 400))
    values[[1, 4]] = np.random.default_rng(1).standard_normal((2, 400)) + [[1e9], [-1e8]]
    weights = weights_of(400, 2)
    return values, weights


@pytest.mark.parametrize("stype", STYPES)
def test_a_large_mean_costs_no_digits(stype):
    values, weights = offset_data()
    assert_allclose(nw.stats.cov(store(values, stype)), np.cov(values), 1e-11, 1e-13)
    # Absent entries with no weight must not bring the mean's square in.
    values[1, ::7], weights[::7] = 0, 0
    x = store(values, stype)
    with counted() as change:
        assert_allclose(nw.stats.var(x, 1, weights), variance(values, 1, weights), 1e-11)
        got = nw.stats.cov(x, aweights=weights)
    assert_allclose(got, np.cov(values, aweights=weights), 1e-11, 1e-13)
    assert change["densifications"] == 0


@pytest.mark.parametrize("stype", STYPES)
@pytest.mark.parametrize("dtype", ["int8", "float64", "complex128"])
def test_cov_and_corrcoef(stype, dtype):
    values, other = sample((9, 31), dtype), sample((2, 31), dtype, 1) + 20
    counts, trust = np.arange(31) % 3, weights_of(31)
    x, turned = store(values, stype), store(values.T, stype)
    with counted() as change:
        for options in [{}, {"bias": True}, {"ddof": 3, "fweights": counts, "aweights": trust}]:
            want = np.cov(values, other, **options)
            assert_allclose(nw.stats.cov(x, other, **options), want, 1e-12, 1e-13, strict=True)
            got = nw.stats.cov(turned, rowvar=False, **options)
            assert_allclose(got, want[:9, :9], 1e-12, 1e-13, strict=True)
        assert_allclose(nw.stats.corrcoef(x, other), np.corrcoef(values, other), 0, 1e-13)
    assert change["densifications"] == 0


def test_cov_of_a_sparse_vector_and_of_what_is_not_finite():
    values = sample((4, 20)) + np.eye(4, 20)
    assert_allclose(nw.stats.cov(store(values[0], "coo")), np.cov(values[0]), strict=True)
    values[1, 2], values[2, 3] = np.inf, np.nan
    assert_allclose(nw.stats.cov(store(values, "csr")), nw.stats.cov(values))


@pytest.mark.host_only("it is about the cost, which the composition decides")
def test_a_matrix_too_large_to_be_dense():
    matrix = scipy.sparse.random_array((3_000_000, 200), density=1e-4, format="csc", rng=0)
    count, means = matrix.shape[0], matrix.mean(axis=0)
    want = ((matrix.T @ matrix).toarray() - count * np.outer(means, means)) / (count - 1)
    x = nw.asarray(matrix)
    with counted() as change:
        assert_allclose(nw.stats.cov(x, rowvar=False), want, 1e-10, 1e-20)
        assert_allclose(nw.stats.var(x, 0, nw.ones(count), 1), want.diagonal(), 1e-10)
    assert change["densifications"] == 0


def test_nothing_to_average_gives_nan():
    for x in (nw.zeros((0, 2)), nw.sparse.zeros((0, 2))):
        assert np.isnan(np.asarray(nw.stats.meanvar(x, 0, nw.zeros(0)))).all()
        assert np.isnan(np.asarray(nw.stats.cov(x, rowvar=False))).all()
    assert np.isnan(float(nw.stats.var([1.0, 2.0], None, [0.0, 0.0])))


def test_errors():
    x = nw.ones((2, 3))
    with pytest.raises(ValueError, match=r"var: got weights of shape \(2,\)"):
        nw.stats.var(x, 1, [1, 2])
    with pytest.raises(TypeError, match="must be real"):
        nw.stats.std(x, 0, [1j, 2])
    with pytest.raises(ValueError, match="frequency, reliability"):
        nw.stats.var(x, 0, [1, 2], weighting="sample")
    with pytest.raises(ValueError, match="aweights must not be negative"):
        nw.stats.cov(x.tostype("csr"), aweights=[1, -1, 1])
