"""npy, npz, safetensors and ArrayFire's files, against NumPy, SciPy and safetensors."""

import io
import json
import pickle
import zipfile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import ndweave as nw
from file_support import quick, same_bits
from references import safetensors, scipy
from shared_data import path
from sparse_support import DTYPES, SPARSE, STYPES, check, sample, store

NUMPY_DTYPES = [name for name in DTYPES if name != "bfloat16"]
names = st.text(st.characters(exclude_categories=["Cs"]), max_size=6)


@st.composite
def any_array(draw, dtypes=NUMPY_DTYPES, most_axes=4):
    """Any bits, so NaN payloads and denormals too, in either order of axes."""
    dtype = np.dtype(draw(st.sampled_from(dtypes)))
    shape = draw(arrays.array_shapes(min_dims=0, max_dims=most_axes, min_side=0, max_side=4))
    rng = np.random.default_rng(draw(st.integers(0, 99)))
    bits = rng.integers(
        0, 2 if dtype.kind == "b" else 256, np.prod(shape, dtype=int) * dtype.itemsize
    )
    return bits.astype(np.uint8).view(dtype).reshape(shape, order=draw(st.sampled_from("CF")))


@quick
@given(x=any_array(), order=st.sampled_from("<>"), version=st.integers(1, 3), mmap=st.booleans())
def test_npy_both_ways(x, order, version, mmap, tmp_path):
    file = tmp_path / "x.npy"
    swapped = x if order == "<" else x.byteswap().view(x.dtype.newbyteorder())
    file.unlink(missing_ok=True)
    with file.open("wb") as out:
        np.lib.format.write_array(out, swapped, (version, 0))
    loaded = nw.load(file, mmap=mmap)
    same_bits(loaded, x)
    nw.save(file, loaded)
    same_bits(np.load(file), x)


@quick
@given(
    xs=st.dictionaries(st.text("ab/é .", min_size=1, max_size=3).map("w{}z".format), any_array()),
    compress=st.booleans(),
    mmap=st.booleans(),
)
def test_npz_both_ways(xs, compress, mmap, tmp_path):
    theirs, ours = tmp_path / "theirs.npz", tmp_path / "ours.npz"
    theirs.unlink(missing_ok=True)
    (np.savez_compressed if compress else np.savez)(theirs, **xs)
    loaded = nw.load(theirs, mmap=mmap)
    nw.save(ours, loaded, compress=compress)
    with np.load(ours) as back:
        assert list(loaded) == back.files == list(xs)
        for name, x in xs.items():
            same_bits(loaded[name], x)
            same_bits(back[name], x)


@quick
@given(
    xs=st.dictionaries(names, any_array([name for name in NUMPY_DTYPES if name != "complex128"])),
    mmap=st.booleans(),
)
def test_safetensors_both_ways(xs, mmap, tmp_path):
    theirs, ours = tmp_path / "theirs", tmp_path / "ours.safetensors"
    theirs.unlink(missing_ok=True)
    safetensors.save_file({name: x.copy() for name, x in xs.items()}, theirs, {"by": "a test"})
    loaded = nw.load(theirs, mmap=mmap)
    nw.save(ours, xs)
    back = safetensors.load_file(ours)
    assert sorted(loaded) == sorted(back) == sorted(xs) and list(nw.load(ours)) == list(xs)
    for name, x in xs.items():
        same_bits(loaded[name], x)
        same_bits(back[name], x)


@quick
@given(
    shape=arrays.array_shapes(min_dims=2, max_dims=2, min_side=1, max_side=4),
    form=st.sampled_from(["csr", "csc", "coo", "bsr", "dia"]),
    dtype=st.sampled_from([name for name in NUMPY_DTYPES if name != "float16"]),
    seed=st.integers(0, 99),
)
def test_sparse_npz_both_ways(shape, form, dtype, seed, tmp_path):
    file, values = tmp_path / "x.npz", sample((shape[0] * 2, shape[1] * 3), dtype, seed)
    theirs = scipy.sparse.coo_array(values)
    theirs = theirs.tobsr((2, 3)) if form == "bsr" else theirs.asformat(form)
    scipy.sparse.save_npz(file, theirs, compressed=seed % 2)
    loaded, stype = nw.load(file), "csr" if form in ("bsr", "dia") else form
    check(loaded, values, stype)
    nw.save(file, loaded, compress=seed % 3 == 0)
    back = scipy.sparse.load_npz(file)
    assert isinstance(back, scipy.sparse.sparray) and back.format == stype
    same_bits(back.toarray() + np.zeros((), dtype), values + np.zeros((), dtype))


@pytest.mark.parametrize("shape", [(7,), (3, 4, 5)])
def test_coo_of_other_ranks_both_ways(shape, tmp_path):
    file, values = tmp_path / "x.npz", sample(shape)
    scipy.sparse.save_npz(file, scipy.sparse.coo_array(values))
    check(nw.load(file), values, "coo")
    nw.save(file, store(values, "coo"))
    assert np.array_equal(scipy.sparse.load_npz(file).toarray(), values)


@pytest.mark.subset(dtype="float32")
@pytest.mark.parametrize("stype", STYPES)
@pytest.mark.parametrize("dtype", DTYPES)
def test_everything_round_trips_through_npz(dtype, stype, tmp_path, device):
    file, values = tmp_path / "x.npz", sample((40, 50), dtype)
    nw.save(file, store(values, stype))
    check(nw.load(file), values, stype)
    assert nw.load(file).device.name == device
    nw.save(
        file, {"x": store(values, stype), "x/data": values[0], "empty": store(values[:0], stype)}
    )
    for got in nw.load(file), nw.load(file, mmap=True):
        assert list(got) == ["x", "x/data", "empty"]
        check(got["x"], values, stype)
        check(got["x/data"], values[0], "dense")
        check(got["empty"], values[:0], stype)


def test_layout_1_of_the_manifest_stays_readable(tmp_path):
    """Built from the manual's description, and not by our writer."""
    listed = [
        {"name": "../w", "member": "w", "sparse": True},
        {"name": "h", "member": "h", "sparse": False, "dtype": "bfloat16"},
    ]
    members = {
        "w/format": b"row_sparse",
        "w/shape": [4, 2],
        "w/data": [[1.0, 2.0]],
        "w/indices": [2],
        "h": np.array([0x3FC0], np.uint16),
    }
    file = tmp_path / "x.npz"
    np.savez(file, **members, __ndweave__=json.dumps({"version": 1, "arrays": listed}))
    got = nw.load(file)
    check(got["../w"], np.array([[0, 0], [0, 0], [1.0, 2], [0, 0]]), "row_sparse")
    assert (got["h"].dtype, got["h"].tolist()) == (nw.bfloat16, [1.5])
    np.savez(file, **members, __ndweave__=json.dumps({"version": 2}))
    with pytest.raises(ValueError, match="layout 2.*upgrade"):
        nw.load(file)


@pytest.mark.parametrize("ending", ["npz", "safetensors", "af", "params"])
def test_names_stay_text(ending, tmp_path):
    odd = ["../up", "/root", "a/../../b", "C:x", "a\\b", "a_b", "nul\0", "", "größe\n", "a.npy"]
    odd += ["__ndweave__", "format", "shape", "data", "=1+1", "x" * 70_000, "arr_0", "__MACOSX/a"]
    file = tmp_path / f"x.{ending}"
    nw.save(file, {name: [at] for at, name in enumerate(odd)})
    assert {name: x.item() for name, x in nw.load(file).items()} == {
        name: at for at, name in enumerate(odd)
    }
    for member in zipfile.ZipFile(file).namelist() if ending == "npz" else []:
        assert (tmp_path / member).resolve().is_relative_to(tmp_path) and "\\" not in member
    nw.save(file, [5.0])
    assert nw.load(file).tolist() == [5]
    nw.save(file, {"arr_0": [5.0]})
    assert list(nw.load(file)) == ["arr_0"]


@pytest.mark.subset
def test_the_npy_pitfalls(tmp_path):
    file = tmp_path / "x.npy"
    np.save(file, np.asfortranarray([[1, 2, 3], [4, 5, 6]]))
    assert nw.load(file).tolist() == [[1, 2, 3], [4, 5, 6]]
    np.save(file, np.array([1, 258], ">i4"))
    assert (nw.load(file).dtype, nw.load(file).tolist()) == (nw.int32, [1, 258])
    for shape in (), (0,), (4, 0), (1, 0, 2):
        nw.save(file, nw.full(shape, 7, dtype=nw.int16).T if shape == () else np.zeros(shape, "i2"))
        for got in np.load(file), nw.load(file):
            same_bits(got, np.full(shape, 7, np.int16))


def test_real_files():
    for name in "csc_py2.npz", "csc_py3.npz":
        check(nw.load(path(f"npz/{name}")), np.zeros((1, 1), np.int64), "csc")
    for name in "python3.npy", "win64python2.npy":
        same_bits(nw.load(path(f"npz/{name}")), np.ones(2))


def test_arrayfires_own_file(tmp_path):
    got = nw.load(path("arrayfire/saved.af"))
    assert list(got) == ["matrix", "counts", "complex"]
    same_bits(got["matrix"], np.float32([[1.5, 3.25, 0], [-2, 4, -6.5]]))
    same_bits(got["counts"], np.int32([7, -8, 9, 2**31 - 1]))
    same_bits(got["complex"], np.array([1 + 2j, -0.5 + 0.25j]))
    nw.save(tmp_path / "x.af", got)
    whole = path("arrayfire/saved.af").read_bytes()
    assert (tmp_path / "x.af").read_bytes() == whole
    (tmp_path / "twice").write_bytes(b"\1\6\0\0\0" + whole[5:] * 2)
    assert list(nw.load(tmp_path / "twice"))[2:4] == ["complex", "matrix#2"]


def test_pickles_and_other_dtypes_are_refused_and_can_be_left_out(tmp_path):
    file = tmp_path / "x.npz"
    np.savez(file, weights=[1.0], extra=np.array([{}], object), labels=["a"])
    with pytest.raises(ValueError, match=r'^load: .*x\.npz: member "extra": .*pickled.*names'):
        nw.load(file)
    with pytest.raises(ValueError, match='member "labels": it holds text'):
        nw.load(file, names=["labels"])
    with pytest.raises(ValueError, match='no array named "weight"'):
        nw.load(file, names=["weight"])
    assert nw.load(file, names=["weights"])["weights"].tolist() == [1]
    file.write_bytes(pickle.dumps(np.ones(3)))
    with pytest.raises(ValueError, match="pickled"):
        nw.load(file)
    for odd, cause in (np.zeros(1, "i4,f4"), "records"), (np.zeros(1, "M8[s]"), "dates"):
        np.save(tmp_path / "x.npy", odd)
        with pytest.raises(ValueError, match=cause):
            nw.load(tmp_path / "x.npy")


def test_nothing_is_allocated_on_a_headers_word(tmp_path):
    def npy(shape):
        out, fields = io.BytesIO(), {"descr": "<f8", "fortran_order": False, "shape": shape}
        np.lib.format.write_array_header_1_0(out, fields)
        return out.getvalue()

    file = tmp_path / "x"
    for content, cause in [
        (npy((10**15,)), "cut short"),
        (npy((10**12, 10**12)), "no array can have"),
        (npy((1,) * 33), "at most 32"),
        (b"\x93NUMPY\2\0\xff\xff\xff\xff", "the limit is 65536"),
        (b"\xff\xff\xff\xff\0\0\0\0{}", "the limit is 100000000"),
    ]:
        file.write_bytes(content)
        with pytest.raises(ValueError, match=cause):
            nw.load(file)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.npy", npy((10**15,)))
    with pytest.raises(ValueError, match="promises 8000000000000000 bytes"):
        nw.load(file)


@pytest.mark.parametrize("mmap", [False, True])
@pytest.mark.parametrize("kind", ["npy", "npz", "npz deflated", "safetensors", "af", "params"])
def test_each_cut_is_an_error(kind, mmap, tmp_path):
    file, values = tmp_path / f"x.{kind.split()[0]}", sample((3, 4), "float32")
    several = {stype: store(values, stype) for stype in ["dense", *SPARSE[::2]]}
    for content in [values] if kind == "npy" else [values, several]:
        nw.save(file, content, compress="deflated" in kind)
        whole = file.read_bytes()
        for at in range(len(whole)):
            file.write_bytes(whole[:at])
            with pytest.raises(ValueError, match=file.name):
                nw.load(file, mmap=mmap)


@pytest.mark.parametrize("compress", [False, True])
def test_a_changed_element_in_an_npz_is_noticed(compress, tmp_path):
    file = tmp_path / "x.npz"
    nw.save(file, np.random.default_rng(0).integers(0, 256, 5 << 20, np.uint8), compress=compress)
    assert nw.load(file).size == 5 << 20
    damaged = bytearray(file.read_bytes())
    damaged[3 << 20] ^= 1
    file.write_bytes(damaged)
    with pytest.raises(ValueError, match="corrupt"):
        nw.load(file)


@pytest.mark.parametrize("ending", ["npy", "npz", "safetensors", "af", "params", "png", "tif"])
def test_the_content_tells_the_format_before_the_name(ending, tmp_path):
    values = np.arange(6, dtype=np.uint8).reshape(2, 3)
    nw.save(tmp_path / f"x.{ending}", values)
    for name in "plain", "wrong.csv", "wrong.jpg":
        (tmp_path / name).write_bytes((tmp_path / f"x.{ending}").read_bytes())
        same_bits(nw.load(tmp_path / name), values)
    (tmp_path / f"x.{ending}").write_text("%%MatrixMarket matrix array real general\n1 1\n5\n")
    assert nw.load(tmp_path / f"x.{ending}").tolist() == [[5]]


def test_arrays_that_numpy_appended_to_one_file(tmp_path):
    with (tmp_path / "x.npy").open("wb") as out:
        np.save(out, [1])
        np.save(out, [2.0, 3])
    assert [x.tolist() for x in nw.load(tmp_path / "x.npy").values()] == [[1], [2, 3]]
