"""Image files, against Pillow, tifffile and OpenCV."""

import struct
import zlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ndweave as nw
from file_support import quick, same_bits
from references import Image, OpenEXR, cv2, skimage, tifffile

sides = st.integers(1, 19)


def noise(height, width, channels, dtype="uint8", seed=0):
    shape, rng = (height, width, channels)[: 2 + (channels > 1)], np.random.default_rng(seed)
    if np.dtype(dtype).kind == "f":
        return (rng.random(shape) * 4).astype(dtype)
    return rng.integers(np.iinfo(dtype).min, np.iinfo(dtype).max, shape, dtype, endpoint=True)


def as_opencv(x):
    return x if x.ndim == 2 else x[..., [2, 1, 0, 3][: x.shape[2]]]


@quick
@given(height=sides, width=sides, data=st.data())
@pytest.mark.parametrize(
    ("ending", "channels"),
    [("png", [1, 2, 3, 4]), ("tif", [1, 2, 3, 4]), ("bmp", [3]), ("ppm", [1, 3]), ("ico", [4])],
)
def test_pillow_both_ways(ending, channels, height, width, data, tmp_path):
    file, x = tmp_path / f"x.{ending}", noise(height, width, data.draw(st.sampled_from(channels)))
    Image.fromarray(x).save(file, **({"sizes": [(width, height)]} if ending == "ico" else {}))
    same_bits(nw.load(file), x)
    nw.save(file, x)
    with Image.open(file) as back:
        same_bits(back, x)


@pytest.mark.parametrize(
    ("ending", "dtype", "channels"),
    [("png", "uint16", n) for n in (1, 3, 4)]
    + [(ending, "uint16", n) for ending in ("tif", "pnm") for n in (1, 3)]
    + [("tif", "float32", 1), ("bmp", "uint8", 4)],
)
def test_opencv_both_ways(ending, dtype, channels, tmp_path):
    file, x = tmp_path / f"x.{ending}", noise(7, 9, channels, dtype)
    assert cv2.imwrite(str(file), as_opencv(x))
    same_bits(nw.load(file), x)
    nw.save(file, x)
    same_bits(cv2.imread(str(file), cv2.IMREAD_UNCHANGED), as_opencv(x))


def test_hdr_both_ways(tmp_path):
    file, x = tmp_path / "x.hdr", noise(9, 20, 3, "float32")
    # A pixel has 8 bits below its largest sample's exponent.
    bound = x.max(axis=2, keepdims=True) / 2**7
    assert cv2.imwrite(str(file), as_opencv(x))
    assert np.all(np.abs(np.asarray(nw.load(file)) - x) <= bound)
    nw.save(file, x)
    assert np.all(np.abs(as_opencv(cv2.imread(str(file), cv2.IMREAD_UNCHANGED)) - x) <= bound)


@pytest.mark.parametrize("channels", ["Y", "RGB", "RGBA"])
@pytest.mark.parametrize("dtype", ["float16", "float32"])
def test_exr_both_ways(channels, dtype, tmp_path):
    file, x = str(tmp_path / "x.exr"), noise(9, 20, len(channels), dtype)
    OpenEXR.File({"compression": OpenEXR.PIZ_COMPRESSION}, {channels: x}).write(file)
    same_bits(nw.load(file), x.astype("float32"))
    nw.save(file, x)
    same_bits(OpenEXR.File(file).channels()[channels].pixels, x.astype("float32"))


@pytest.mark.parametrize(
    "dtype", ["int8", "int16", "int32", "int64", "uint32", "uint64", "float16", "float64"]
)
def test_tiff_holds_every_real_dtype_and_stacks(dtype, tmp_path):
    file, pages = tmp_path / "x.tif", noise(6, 7, 5, dtype)
    for x, how in (pages[0], {}), (pages, {}), (pages[..., :3], {"photometric": "rgb"}):
        tifffile.imwrite(file, x, compression="zlib", byteorder=">", **how)
        same_bits(nw.load(file), x)
        nw.save(file, x)
        same_bits(tifffile.imread(file), x)
    tifffile.imwrite(file, pages[:3], photometric="rgb", planarconfig="separate")
    same_bits(nw.load(file), np.moveaxis(pages[:3], 0, 2))


@pytest.mark.parametrize("progressive", [False, True])
@pytest.mark.parametrize("mode", ["L", "RGB"])
def test_jpeg_both_ways(mode, progressive, tmp_path):
    photograph = skimage.data.astronaut()[:201, 100:333]
    file, image = tmp_path / "x.jpg", Image.fromarray(photograph).convert(mode)
    image.save(file, progressive=progressive)
    with Image.open(file) as theirs:
        assert np.abs(np.asarray(nw.load(file), int) - np.asarray(theirs)).mean() < 0.5
    errors = []
    for quality in 20, 95:
        nw.save(file, np.asarray(image), quality=quality)
        with Image.open(file) as back:
            errors.append(np.abs(np.asarray(back, int) - np.asarray(image)).mean())
    assert errors[1] < 2 < errors[0]


@pytest.mark.parametrize("ending", ["png", "bmp", "tif"])
@pytest.mark.parametrize("mode", ["1", "L", "P"])
def test_palettes_and_single_bits(ending, mode, tmp_path):
    file, image = tmp_path / f"x.{ending}", Image.fromarray(noise(9, 11, 3)).convert(mode)
    image.save(file)
    same_bits(nw.load(file), np.asarray(image.convert("RGB" if mode == "P" else "L")))


@pytest.mark.subset
def test_other_dtypes_are_converted_and_never_clipped(tmp_path):
    file = tmp_path / "x.png"
    for given_, want in [
        ([[0.0, 0.5, 1.0]], np.uint8([[0, 128, 255]])),
        ([[False, True]], np.uint8([[0, 255]])),
        ([[3, 255]], np.uint8([[3, 255]])),
        ([[3, 256]], np.uint16([[3, 256]])),
    ]:
        nw.save(file, given_)
        same_bits(nw.load(file), want)
    for bad, cause in [
        ([[0.0, 2.0]], "run from 0 to 2"),
        ([[np.nan]], "NaN"),
        ([[-1]], "run from -1"),
        ([1], r"shape \(1,\)"),
        (np.zeros((0, 3)), r"shape \(0, 3\)"),
        (np.zeros((2, 2, 5)), "5 channels"),
    ]:
        with pytest.raises(ValueError, match=cause):
            nw.save(file, bad)
    with pytest.raises(ValueError, match="alpha"):
        nw.save(tmp_path / "x.jpg", np.zeros((2, 2, 4)))


@pytest.mark.parametrize("ending", ["png", "jpg", "tif", "bmp", "ppm", "ico", "hdr", "exr"])
def test_each_cut_is_an_error(ending, tmp_path):
    file, x = tmp_path / f"x.{ending}", noise(5, 9, 3)
    nw.save(file, x)
    wholes = [file.read_bytes()]
    if ending not in ("hdr", "exr"):
        Image.fromarray(x).save(file, dpi=(72, 72), sizes=[(9, 5)])
        wholes.append(file.read_bytes())
    for whole in wholes:
        for at in range(len(whole)):
            file.write_bytes(whole[:at])
            with pytest.raises(ValueError, match=file.name):
                nw.load(file)


def test_a_huge_size_in_a_small_file_is_not_believed(tmp_path):
    file = tmp_path / "x.png"
    nw.save(file, noise(2, 2, 3))
    whole = file.read_bytes()
    header = b"IHDR" + struct.pack(">II", 100_000, 100_000) + whole[24:29]
    file.write_bytes(whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:])
    with pytest.raises(ValueError, match="claims shape"):
        nw.load(file)


@pytest.mark.parametrize(("ending", "value"), [("hdr", -1), ("hdr", np.nan), ("exr", 1e300)])
def test_a_format_of_floats_clips_nothing(ending, value, tmp_path):
    with pytest.raises(ValueError, match=r"holds 0 to|too large"):
        nw.save(tmp_path / f"x.{ending}", np.full((2, 2, 3), value, float))
