"""What each subcommand of `ndweave` does."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import scipy.sparse
from PIL import Image

import ndweave as nw
import screens
from command_support import command_fixture  # noqa: F401

A = np.array([[4.0, 0, 1], [0, 3, 0], [1, 0, 2]])


@pytest.fixture(autouse=True)
def files(command):
    np.save("a.npy", A)
    np.savez("two.npz", v=np.arange(3.0), w=np.array([1, np.nan, np.inf], "float32"))
    scipy.sparse.save_npz("s.npz", scipy.sparse.csr_array(A))


def test_devices(command):
    answer = command.json("devices")
    assert [device["name"] for device in answer["devices"]] == list(map(str, nw.devices()))
    absent = {"cuda", "opencl"} - {str(device).split(":")[0] for device in nw.devices()}
    assert {each["backend"] for each in answer["missing"]} == absent
    text = command("devices")
    assert text.startswith("cpu") and all(each["reason"] in text for each in answer["missing"])


def test_info(command):
    two, sparse, absent = command.json("info", "two.npz", "s.npz", "absent", code=3)["files"]
    assert two["format"] == "npz" and absent["error"]["kind"] == "system"
    expected = ["w", [3], "float32", "dense", 3, 1, "Infinity", "Infinity", 1]
    assert list(two["arrays"][1].values()) == expected
    assert list(sparse["arrays"][0].values())[1:] == [[3, 3], "float64", "csr", 5, 0, 4, 11 / 9, 0]
    row = " ".join(command("info", "a.npy").splitlines()[2].split())
    assert row == "arr_0 (3, 3) float64 dense 9 0.0 4.0 1.22222 0"


def test_info_on_every_dtype_and_odd_shapes(command):
    dtypes = [*nw.__array_namespace_info__().dtypes().values(), nw.float16, nw.bfloat16]
    odd = {"empty": nw.zeros((0, 2)), "huge": nw.sparse.zeros((2**31, 2**31), stype="coo")}
    nw.save("all.npz", {str(dtype): nw.ones(2, dtype) for dtype in dtypes} | odd)
    np.save("large.npy", np.arange(3_000_001))
    every, large = command.json("info", "all.npz", "large.npy")["files"]
    means = [[1, 0] if dtype.kind == "c" else 1 for dtype in dtypes]
    assert [each["mean"] for each in every["arrays"]] == [*means, None, 0]
    assert (large["arrays"][0]["max"], large["arrays"][0]["mean"]) == (3_000_000, 1_500_000)


def test_convert(command):
    assert command("convert", "a.npy", "b.npz", "--stype", "csc", "--dtype", "int8") == ""
    b = scipy.sparse.load_npz("b.npz")
    assert (b.format, b.dtype) == ("csc", np.int8) and (b.toarray() == A).all()
    answer = command.json("convert", "two.npz", "c", "--to", "npz", "--names", "v", "--compress")
    assert answer["format"] == "npz" and list(np.load("c")) == ["v"]
    assert np.load("c").zip.infolist()[0].compress_type == 8
    command("convert", "two.npz:v", "v.npy")
    assert np.load("v.npy").tolist() == [0, 1, 2]


@pytest.mark.parametrize(
    ("ending", "text", "option"),
    [
        ("csv", "a,b\n1.5,2.0\n", "header=true"),
        ("edges", "# ndweave edges:\n10 20 1\n20 35 2\n", "weighted=true"),
        ("svm", "1 qid:3 1:2\n0 qid:4 2:5\n", "n_features=2"),
        ("svm", "0,3 1:2\n1 2:5\n", "zero_based=false"),
    ],
)
def test_convert_keeps_all_that_text_says(command, ending, text, option):
    Path(f"in.{ending}").write_text(text)
    for options in [], ["--option", option, "--write-option", "comment=", "--dtype", "float32"]:
        assert command("convert", f"in.{ending}", f"out.{ending}", *options) == ""
        assert Path(f"out.{ending}").read_text() == text


def test_convert_tells_what_it_would_lose(command):
    Path("g.edges").write_text("10 20\n")
    assert "compact=false" in command("convert", "g.edges", "g.mtx")
    np.savez("v.npz", a=[300.0, 1], b=[1e300, 2])
    assert "300" in command("convert", "v.npz", "w.npz", "--dtype", "uint8", code=1)
    assert "too large" in command("convert", "v.npz", "w.npz", "--dtype", "float32", code=1)
    command("convert", "v.npz", "v.csv", "--option", "delimiter=;")
    assert Path("v.csv").read_text() == "a;b\n300.0;1e+300\n1.0;2.0\n"


def test_options_reach_a_reader(command):
    Path("d.svm").write_text("1 1:2 2:3\n0 2:5\n")
    command("convert", "d.svm:x", "x.npy", "--option", "n_features=3")
    assert np.load("x.npy").tolist() == [[2, 3, 0], [0, 5, 0]]
    assert "n_features" in command("info", "d.svm", "--option", "width=3", code=2)


def test_ops(command):
    assert [each["name"] for each in command.json("ops")["operators"]] == list(nw.operators())
    keepdims = command.json("ops", "sum")["parameters"][-1]
    assert [keepdims[key] for key in ("name", "kind", "default")] == ["keepdims", "bool", False]
    assert nw.operators()["linalg.solve"].doc in command("ops", "linalg.solve")
    assert all(line.startswith("linalg.") for line in command("ops", "linalg").splitlines())


@pytest.mark.subset
def test_call_on_a_device(command, device):
    words = "call", "matmul", "x2=two.npz:v", "x1=s.npz", "--device", device
    command(*words, "-o", "y.npy")
    assert np.load("y.npy").tolist() == [2, 3, 4]
    assert command.json(*words)["results"][0]["device"] == device
    assert command(*words) == "[2. 3. 4.]\n"


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("sum a.npy axis=0 keepdims=true", [[5, 3, 3]]),
        ("add two.npz:v -1.5", [-1.5, -0.5, 0.5]),
        ("multiply [1,2] 2j", [[0, 2], [0, 4]]),
        ("sqrt two.npz:w", [1, "NaN", "Infinity"]),
        ("reshape [[1,2],[3,4]] shape=1,-1", [[1, 2, 3, 4]]),
        ("concat two.npz:v,two.npz:v [7]", [0, 1, 2, 0, 1, 2, 7]),
        ("astype a.npy dtype=bool", (A != 0).tolist()),
        ("getitem a.npy ::2,-1", [1, 2]),
        ("einsum ii a.npy", 9),
        ("random.integers 5 0 100 size=2", None),
        ("optim.sgd_update two.npz:v [2.0,2.0,2.0] lr=0.5", [-1, 0, 1]),
    ],
)
def test_call_parses_each_kind_of_argument(command, words, expected):
    expected = expected or nw.random.default_rng(5).integers(0, 100, 2).tolist()
    assert command.json("call", *words.split())["results"][0]["values"] == expected


def test_call_with_several_and_sparse_results(command):
    command("call", "linalg.qr", "a.npy", "-o", "qr.npz")
    factors = np.load("qr.npz")
    np.testing.assert_allclose(factors["Q"] @ factors["R"], A, atol=1e-14)
    (result,) = command.json("call", "negative", "s.npz")["results"]
    assert result["coords"] == np.argwhere(A).T.tolist() and result["data"] == [-4, -1, -3, -1, -2]


@pytest.mark.parametrize("kind", ["picture", "spy", "imshow", "line", "hist", "surface"])
def test_plot_draws_what_the_library_does(command, kind):
    option = {"picture": "auto", "imshow": "image"}.get(kind, kind)
    command("plot", "s.npz", "-o", "p.png", "--kind", option, "--size", "300x200")
    figure = getattr(nw.plot, kind)(nw.load("s.npz"), title="s.npz")
    np.testing.assert_array_equal(Image.open("p.png"), figure.render(300, 200))


def test_plot_options_and_grids(command):
    def check(figure, *words):
        command(*words, "-o", "p.png")
        np.testing.assert_array_equal(Image.open("p.png"), figure.render())

    field = np.hstack([A, A + 1])
    np.save("f.npy", field)
    plot, words = nw.plot, ["plot", "a.npy", "--title", "t"]
    check(plot.imshow(A, "heat", -1, title="t"), *words, "--colormap", "heat", "--vmin", "-1")
    check(plot.scatter(*A.T, title="t"), *words, "--kind", "scatter")
    check(plot.quiver(A, A + 1, title="f.npy"), "plot", "f.npy", "--kind", "quiver")
    check(plot.spy(A), "call", "plot.spy", "a.npy")
    command("plot", "two.npz", "-o", "p.svg", "--title", "<&>", "--xlabel", "x")
    assert {"<&>", "v", "w", "x"} <= set(ElementTree.parse("p.svg").getroot().itertext())


def test_plot_in_a_window(command, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert "no display" in command("plot", "a.npy", "--window", code=3)
    expected = np.asarray(nw.plot.picture(A, "a.npy").render())
    with screens.own() as screen:
        monkeypatch.setenv("DISPLAY", screen.name)
        process = command.start("plot", "a.npy", "--window")
        screens.eventually(lambda: (screen.pixels()[:600, :800] == expected).all())
        screen.press_escape()
        assert process.communicate(timeout=100) == ("", "") and process.returncode == 0


@pytest.mark.parametrize(
    ("words", "code", "message"),
    [
        ("infoo", 2, "info"),
        ("convert a.npy b.what", 2, "--to"),
        ("convert a.npy b.npy --option nonsense=1", 2, "nonsense"),
        ("convert a.npy absent/b.npy", 3, "absent"),
        ("convert two.npz:u b.npy", 1, '"u"'),
        ("plot a.npy -o p.png --size 3", 2, "800x600"),
        ("ops matmull", 2, "matmul"),
        ("call add a.npy", 2, "x2"),
        ("call sum a.npy axis=first", 2, "axis"),
        ("call sum two.npz", 2, "two.npz:NAME"),
        ("call add a.npy [1,2]", 1, "(3, 3)"),
        ("call sum a.npy --device opencl:99", 4, "opencl:99"),
        ("call random.permutation 1 1000000000000000 --device cpu", 5, "bytes"),
        ("call ones 1000000,1000000,100000 -o b.npy --device cpu", 3, "whole disk"),
        ("call linalg.inv [[0.0]] --device cpu", 6, "singular"),
    ],
)
def test_errors_have_a_code_and_a_cause(command, words, code, message):
    assert message in command(*words.split(), code=code)
    error = command.json(*words.split(), code=code)["error"]
    assert error["code"] == code and message in error["message"]
