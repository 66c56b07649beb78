"""Calls every operator by name on every storage type, and compares with the dense call.

That call runs on the same device in one test, and on the CPU in the other.
"""

import itertools

import numpy as np
import pytest

import ndweave as nw
from recipes import DEVICE_DTYPES, RECIPES, REORDERED, ROUNDED, TOLERANCES, UP_TO_SIGN
from recipes.sparse import ORDER
from sparse_support import LAZY, SMALL, STYPES, check, elements, sample, store, store_with_zeros
from support import counted, device_kind, ulps


class Maker:
    """Makes a call's arguments. Its arrays take the given storage types in turn."""

    def __init__(self, stypes, shape, dtype, has_zeros, folder):
        self.stypes, self.shape, self.dtype = itertools.cycle(stypes), shape, dtype
        self.store = store_with_zeros if has_zeros else store
        self.folder, self.arrays = folder, []

    def of(self, values):
        """row_sparse stands in for the matrix formats at other ranks than 2."""
        values, stype = np.asarray(values), next(self.stypes)
        fits = values.ndim == 2 or stype in ("dense", "coo")
        self.arrays.append(self.store(values, stype if fits else "row_sparse"))
        return self.arrays[-1]

    def values(self, shape=None):
        return sample(shape or self.shape, self.dtype, seed=len(self.arrays))

    def array(self, shape=None):
        return self.of(self.values(shape))

    def full(self):
        """An array without zeros."""
        values = self.values()
        return self.of(np.where(values == 0, np.ones_like(values), values))

    def file(self, text):
        (self.folder / "input").write_text(text)
        return self.folder / "input"


UNSPECIFIED_VALUES = {"empty", "empty_like"}
INPUTS = [
    (SMALL, "float64", False),
    (SMALL, "bool", True),
    (SMALL, "uint8", True),
    (SMALL, "complex64", True),
    (SMALL, "bfloat16", False),
    (LAZY, "int32", False),
    (LAZY, "float32", True),
]


@pytest.mark.subset
def test_every_operator_has_a_recipe():
    assert sorted(RECIPES) == sorted(nw.operators())


def results_of(name, arguments):
    """The arrays that a call gives, or the error that refuses its dtypes."""
    try:
        result = nw.invoke(name, *arguments)
    except TypeError as error:
        return error
    return list(arrays_in(result))


def arrays_in(result):
    """A result's arrays, with numbers as arrays, and for an object something that it makes."""
    if isinstance(result, tuple):
        for item in result:
            yield from arrays_in(item)
    elif isinstance(result, nw.Array | int | float):
        yield nw.asarray(result)
    elif "Generator" in repr(result):
        yield nw.invoke("random.random", result, 3)
    elif "LibSvmStream" in repr(result):
        yield from arrays_in(nw.invoke("io.next_batch", result))
    elif "Figure" in repr(result):
        yield nw.invoke("plot.render", result, 120, 90)
    elif "Window" in repr(result):
        yield from arrays_in(nw.invoke("plot.poll", result))
    elif result is not None and not isinstance(result, str):
        yield nw.invoke("sparse.linalg.solve", result, nw.ones(ORDER))


def check_storage(operator, maker, results):
    stypes = [x.stype for x in maker.arrays]
    for result in results:
        if operator.storage == "dense" or set(stypes) == {"dense"} != {result.stype}:
            assert result.stype == "dense" or operator.storage == "as described"
        elif operator.storage == "sparse if the operand is sparse" and "dense" not in stypes:
            assert result.stype != "dense"


def check_call(name, recipe, maker, dense, expected, tolerance=0.0):
    """Compares a call with the one that got the arguments of `dense` and gave `expected`."""
    arguments = recipe(maker)
    before = [x.stype for x in maker.arrays]
    with counted() as change:
        results = results_of(name, arguments)
    try:
        if isinstance(expected, TypeError):
            assert repr(results) == repr(expected)
            return results
        assert isinstance(results, list), results
        for result, wanted in zip(results, expected, strict=True):
            if name in UNSPECIFIED_VALUES:
                assert (result.shape, result.dtype) == (wanted.shape, wanted.dtype)
            elif name in UP_TO_SIGN and result.device != wanted.device:
                sizes = np.abs(elements(result)), np.abs(elements(wanted))
                np.testing.assert_allclose(*sizes, rtol=tolerance, atol=tolerance, strict=True)
            else:
                check(result, elements(wanted), rtol=tolerance, atol=tolerance)
        # An operator changes the same arguments on every storage type, and no others.
        for x, stype, wanted in zip(maker.arrays, before, dense.arrays, strict=True):
            check(x, elements(wanted), stype)
        check_storage(nw.operators()[name], maker, results)
        assert set(before) - {"dense"} or change["densifications"] == 0
    except AssertionError as error:
        error.add_note(f"in {name} on {before} of {maker.shape} and {maker.dtype}")
        raise
    return results


def rounding(name, expected):
    """How far a sparse call may be from the dense one, where it adds in another order."""
    if name not in REORDERED or isinstance(expected, TypeError):
        return 0.0
    floats = [x.dtype for x in expected if x.dtype.kind in "fc"]
    return REORDERED[name] * max((nw.finfo(dtype).eps for dtype in floats), default=0)


@pytest.mark.parametrize("name", nw.operators())
def test_sparse_equals_dense(name, tmp_path):
    fitting = set()
    for recipe, inputs in itertools.product(RECIPES[name], INPUTS):
        dense = Maker(["dense"], *inputs, tmp_path)
        expected = results_of(name, recipe(dense))
        pairs = len(dense.arrays) > 1 and inputs[1] in ("float64", "int32")
        for stypes in itertools.product(STYPES, repeat=2 if pairs else 1):
            maker = Maker(stypes, *inputs, tmp_path)
            check_call(name, recipe, maker, dense, expected, rounding(name, expected))
        if not isinstance(expected, TypeError):
            fitting.add(recipe)
    assert fitting == set(RECIPES[name]), "a recipe fits no dtype"


@pytest.mark.subset
@pytest.mark.device_only
@pytest.mark.falls_back
@pytest.mark.parametrize("name", nw.operators())
def test_each_storage_type_gives_the_cpus_result(name, device, tmp_path):
    recipe, inputs = RECIPES[name][0], (SMALL, DEVICE_DTYPES.get(name, "float64"), False)
    with nw.using_device("cpu"):
        dense = Maker(["dense"], *inputs, tmp_path)
        expected = results_of(name, recipe(dense))
    assert isinstance(expected, list), expected
    # The CPU may be off by 4 ULP, and the device by its own bound.
    tolerance = 2**-52 * (4 + ulps(name.rpartition(".")[2], "float64")) * (name in ROUNDED)
    tolerance = max(TOLERANCES.get(name, tolerance), rounding(name, expected))
    for stype in STYPES:
        maker = Maker([stype], *inputs, tmp_path)
        with counted() as change:
            results = check_call(name, recipe, maker, dense, expected, tolerance)
        # NVIDIA's libraries spare CUDA some of the declared trips.
        is_declared = nw.operators()[name].fallback is not None
        if not (is_declared and device_kind() == "cuda"):
            assert (change["host_fallbacks"] > 0) == is_declared
        assert {str(x.device) for x in results} <= {"cpu" if name == "to_device" else device}
