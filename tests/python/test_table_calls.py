"""The operator table's entries, their Python functions, and how `invoke` binds arguments."""

import inspect
import itertools
from functools import reduce
from types import MethodType

import numpy as np
import pytest

import ndweave as nw
from sparse_support import SMALL, STYPES, check, sample, store

KINDS = {
    *("array", "operand", "arrays", "scalar", "bool", "int", "float", "path", "choice"),
    *("dtype", "device", "shape", "axes", "index", "object", "objects", "requested"),
    *("text", "floator", "intlists", "linear", "callback", "texts"),
}
# The Python reader spells this default as scikit-learn does.
RESPELLED = {("io.read_libsvm", "zero_based"): "auto"}

# Python's functions that take more than their operators, and the options that they add.
ADDED = {
    **{name: {"initial": None, "where": True} for name in ("sum", "prod", "min", "max")},
    **{name: {"where": True} for name in ("all", "any")},
    **{name: {"ddof": 0} for name in ("var", "std")},
    **{name: {"kind": None} for name in ("sort", "argsort")},
    **{name: {"order": "C"} for name in ("reshape", "ravel")},
    **{name: {} for name in ("pad", "histogram", "random.default_rng")},
    "mean": {"dtype": None, "where": True},
    "clip": {"a_min": None, "a_max": None},
}

# Python's function takes the argument forms of NumPy or SciPy, and calls the generated one.
RESHAPED = {
    *("round", "load", "save", "sparse.block", "sparse.diags", "sparse.random"),
    *("sparse.linalg.eigsh", "sparse.linalg.svds"),
}

# As in NumPy, an option makes these give one of their results alone, so they have no `out`.
WITHOUT_OUT = {"linalg.qr", "linalg.svd"}


def is_method(operator):
    return operator.parameters[0].kind == "object"


def function_of(operator):
    if operator.name == "sparse.linalg.solve":
        return nw.sparse.linalg.splu(nw.asarray([[1]], device="cpu")).solve
    if operator.name in RESHAPED:
        library, _, name = operator.name.rpartition(".")
        return getattr(getattr(nw._generated, library.replace(".", "_") or "top"), name)
    if is_method(operator) and not operator.name.startswith("random."):
        library, name = operator.name.split(".")
        kind = {"stream": "LibSvmStream", "figure": "Figure", "window": "Window"}
        method = getattr(getattr(getattr(nw, library), kind[operator.parameters[0].name]), name)
        return MethodType(method, operator)
    if is_method(operator):
        return getattr(nw.random.default_rng(0), operator.name.removeprefix("random."))
    return reduce(getattr, operator.name.split("."), nw)


@pytest.mark.subset
@pytest.mark.parametrize("name", nw.operators())
def test_each_entry_has_a_function_that_matches_it(name):
    operator = nw.operators()[name]
    assert operator.name == name and operator.storage and operator.doc.strip()
    assert {item.kind for item in (*operator.parameters, *operator.outputs)} <= KINDS
    has_effect = any(p.mutated or p.kind in ("object", "path") for p in operator.parameters)
    assert operator.outputs or has_effect

    function = function_of(operator)
    assert inspect.getdoc(function)
    if name != "io.read_libsvm":
        words = inspect.getdoc(function).split()
        assert words[: len(operator.doc.split()) if name in ADDED else None] == operator.doc.split()

    Parameter = inspect.Parameter
    expected, kind = [], Parameter.POSITIONAL_OR_KEYWORD
    for p in operator.parameters[is_method(operator) :]:
        if p.name in ("copy", "correction", "device", "keepdims") and not p.required:
            kind = Parameter.KEYWORD_ONLY
        default = Parameter.empty if p.required else RESPELLED.get((name, p.name), p.default)
        if p.variadic:
            expected.append((p.name, Parameter.VAR_POSITIONAL, Parameter.empty))
            kind = Parameter.KEYWORD_ONLY
        else:
            expected.append((p.name, kind, default))
    if name == "special.logsumexp":
        expected.append(("return_sign", kind, False))
    if name == "image.warp":
        expected.insert(2, ("map_args", kind, None))
    outputs = {(output.kind, output.optional) for output in operator.outputs}
    if outputs == {("array", False)} and name not in WITHOUT_OUT:
        expected.append(("out", Parameter.KEYWORD_ONLY, None))
    expected += [(n, Parameter.KEYWORD_ONLY, value) for n, value in ADDED.get(name, {}).items()]
    got = inspect.signature(function).parameters.values()
    assert [(p.name, p.kind, p.default) for p in got] == expected


def test_an_entry_describes_its_parameters():
    adagrad = nw.operators()["optim.adagrad_update"]
    assert [p.name for p in adagrad.parameters if p.mutated] == ["w", "history"]
    assert [p.name for p in adagrad.parameters if p.required] == ["w", "grad", "history", "lr"]
    defaults = {p.name: p.default for p in adagrad.parameters if not p.required}
    assert defaults == {"epsilon": 1e-7, "wd": 0, "rescale_grad": 1, "clip_gradient": -1}
    assert [p.name for p in nw.operators()["clip"].parameters if p.optional] == ["min", "max"]
    with pytest.raises(TypeError):
        nw.operators()["mine"] = adagrad


def test_names_bind_in_any_order():
    condition, a, b = (sample(SMALL, seed=seed) for seed in range(3))
    named = {"condition": store(condition, "csr"), "x1": store(a, "dense"), "x2": store(b, "csc")}
    for split in range(4):
        first, rest = list(named.values())[:split], list(named.items())[split:]
        for order in itertools.permutations(rest):
            check(nw.invoke("where", *first, **dict(order)), np.where(condition, a, b))
            check(nw.where(*first, **dict(order)), np.where(condition, a, b))


def test_mutated_arguments_bind_by_name():
    for order in itertools.permutations(["w", "grad", "history", "lr"]):
        named = {"w": nw.full(2, 9.0), "grad": [3.0, 0.0], "history": nw.full(2, 16.0), "lr": 5}
        arguments = {name: named[name] for name in order}
        assert nw.invoke("optim.adagrad_update", epsilon=0, **arguments) is None
        check(named["w"], [6.0, 9])
        check(named["history"], [25.0, 16])


def test_a_name_may_leave_out_its_library():
    check(nw.invoke("expit", 0.0), 0.5)
    assert nw.invoke("zeros", (2, 2)).stype == "dense"
    assert nw.invoke("sparse.zeros", (2, 2)).stype == "csr"


def test_none_is_a_value_where_it_has_a_meaning_and_the_default_elsewhere():
    x = np.arange(6).reshape(2, 3)
    check(nw.invoke("concat", [x, x]), np.concatenate([x, x]))
    check(nw.invoke("concat", [x, x], axis=None), np.concatenate([x, x], None))
    check(nw.invoke("sum", x, 0, None, None, out=None), x.sum(0))


def test_numpy_numbers_and_dtypes_are_arguments():
    got = nw.invoke("sum", [[1, 2]], np.int8(1), np.float32, keepdims=np.True_)
    check(got, np.float32([[3]]))


@pytest.mark.parametrize("stype", STYPES)
def test_out_is_written_and_returned(stype):
    values = sample(SMALL)
    out = store(values, stype)
    assert nw.invoke("subtract", x2=out, out=out, x1=store(values * 3, "csr")) is out
    check(out, values * 2, stype)
    nw.invoke("negative", out, out=[out])
    check(out, values * -2, stype)


@pytest.mark.parametrize("rows", [0, 1, 3])
def test_a_variable_number_of_results(rows):
    values = np.arange(rows * 2.0).reshape(rows, 2)
    results = nw.invoke("unstack", values)
    assert isinstance(results, tuple)
    assert [row.tolist() for row in results] == values.tolist()


@pytest.mark.subset
def test_several_results_come_in_the_declared_order(tmp_path):
    (tmp_path / "a.svm").write_text("1,2 qid:7 1:5\n3 qid:8 2:6\n")
    names = [output.name for output in nw.operators()["io.read_libsvm"].outputs]
    results = nw.invoke("io.read_libsvm", query_id=True, path=tmp_path / "a.svm", multilabel=True)
    assert {name: x.tolist() for name, x in zip(names, results, strict=True)} == {
        "x": [[5, 0], [0, 6]],
        "y": [1, 2, 3],
        "label_indptr": [0, 2, 3],
        "query_ids": [7, 8],
    }
    assert nw.invoke("io.read_libsvm", tmp_path / "a.svm", multilabel=True)[3] is None


def test_an_object_keeps_its_state_between_calls():
    by_name, by_method = nw.invoke("random.default_rng", seed=3), nw.random.default_rng(3)
    draws = [nw.invoke("random.random", size=4, rng=by_name).tolist() for _ in range(2)]
    assert draws == [by_method.random(4).tolist() for _ in range(2)]
    assert draws[0] != draws[1]


X = np.ones((2, 2))


@pytest.mark.subset
@pytest.mark.parametrize(
    ("name", "args", "kwargs", "error", "cause"),
    [
        ("plus", (X, X), {}, ValueError, "no operator.*plus"),
        ("optim.add", (X, X), {}, ValueError, "no operator"),
        ("add", (X,), {}, TypeError, "add.*x2.*missing"),
        ("add", (X, X, X), {}, TypeError, "add.*3 arguments"),
        ("add", (X, X), {"x1": X}, TypeError, "add.*two values for x1"),
        ("add", (X, X), {"y": X}, TypeError, "add.*y.*x1, x2"),
        ("add", (X, None), {}, TypeError, "add.*x2.*None"),
        ("add", (X, "1"), {}, TypeError, "add.*x2"),
        ("sum", (X,), {"axis": 0.5}, TypeError, "sum.*axis"),
        ("sum", (X,), {"axis": 2**70}, ValueError, "sum.*axis"),
        ("sum", (X,), {"keepdims": 2}, TypeError, "sum.*keepdims"),
        ("sum", (X,), {"dtype": "float128"}, (TypeError, ValueError), "sum.*float128"),
        ("concat", (3,), {}, TypeError, "concat.*arrays"),
        ("tostype", (X, 1), {}, TypeError, "tostype.*stype"),
        ("zeros", (2,), {"device": "abacus"}, ValueError, "zeros.*abacus"),
        ("eye", (-1,), {}, ValueError, "eye.*n_rows"),
        ("load", (3,), {}, TypeError, "load.*path"),
        ("fill", (X, 0), {}, TypeError, "fill.*x"),
        ("random.random", (3,), {}, TypeError, "random.*rng.*Generator"),
        ("var", (X,), {"correction": 1j}, TypeError, "var.*correction"),
    ],
)
def test_a_bad_call_names_the_operator_and_the_parameter(name, args, kwargs, error, cause):
    with pytest.raises(error, match=cause):
        nw.invoke(name, *args, **kwargs)


def test_a_bad_out_is_refused_and_left_unchanged():
    good = nw.zeros((2, 2))
    for out, error, cause in [
        (nw.zeros((3, 2, 2)), ValueError, r"\(2, 2\).*\(3, 2, 2\)"),
        (nw.zeros((2, 2), "int64"), TypeError, "float64.*int64"),
        (good.alias(read_only=True), ValueError, "read-only"),
        (np.zeros((2, 2)), TypeError, "out"),
        ((good, good), TypeError, "out"),
    ]:
        with pytest.raises(error, match=f"add.*{cause}"):
            nw.invoke("add", X, X, out=out)
    with pytest.raises(TypeError, match="fill.*out"):
        nw.invoke("fill", good, 1, out=good)
    check(good, np.zeros((2, 2)))


def test_short_names_that_several_libraries_may_share_keep_their_meaning():
    assert nw.invoke("zeros", (2, 2)).stype == "dense"
    drawn = nw.invoke("random", nw.random.default_rng(1), 3)
    assert drawn.tolist() == nw.random.default_rng(1).random(3).tolist()
