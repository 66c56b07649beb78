"""Tables of numbers, against NumPy and pandas, and as people save them."""

import bz2
import csv
import gzip
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import ndweave as nw
from file_support import quick, same_bits
from references import pandas, zstandard
from support import BFLOAT16, REALS, any_bits, assert_same, threads

NAN = math.nan
VALUES = [[1.5, -2.0, 1234.25], [0.125, 7.0, 3e-7]]
CLEAN = "a,b,c\n1.5,-2,1234.25\n0.125,7,3e-7\n"
SAVED = {
    "clean": CLEAN,
    "a byte order mark": "\ufeff" + CLEAN,
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "big-endian UTF-16": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "CR LF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.strip(),
    "blank rows": "\n" + CLEAN.replace("\n", "\n\n"),
    "rows of delimiters": CLEAN.replace("\n", "\n,,\n"),
    "a title": "Readings of 3 March 2024\n" + CLEAN,
    "a padded title": "Readings,,\n,,\n" + CLEAN,
    "a title in Windows-1252": ("Größen\n\n" + CLEAN).encode("cp1252"),
    "decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "grouped digits": "a;b;c\n1,5;-2;1.234,25\n0,125;7;3E-07\n",
    "quoted groups": 'a,b,c\n1.5,-2,"1,234.25"\n0.125,7,3e-7\n',
    "Excel's hint": "sep=;\n" + CLEAN.replace(",", ";"),
    "quotes": '"a","b","c"\n"1.5","-2","1234.25"\n"0.125","7","3e-7"\n',
    "padding": CLEAN.replace(",", " , "),
    "aligned": "  a      b   c\n  1.5   -2   1234.25\n  0.125  7   3e-7\n",
    "last delimiters": CLEAN.replace("\n", ",\n"),
    "bars": CLEAN.replace(",", "|"),
    "a typographic minus": CLEAN.replace("-2", "\u22122"),
    "comments": "# made by a meter\n" + CLEAN.replace("25\n", "25 # peak\n"),
    "pandas' index": ",a,b,c\n0,1.5,-2,1234.25\n1,0.125,7,3e-7\n",
    "R's row names": '"a" "b" "c"\n"x" 1.5 -2 1234.25\n"y" 0.125 7 3e-7\n',
    "gzip": gzip.compress(CLEAN.encode()),
    "bzip2": bz2.compress(CLEAN.encode()),
}


@pytest.mark.subset
@pytest.mark.parametrize("name", SAVED)
def test_text_as_people_save_it_reads_like_clean_text(name, write_file):
    file = write_file(SAVED[name], "table")
    x, names = nw.io.read_csv(file)
    assert (x.tolist(), names) == (VALUES, ("a", "b", "c"))
    assert nw.load(file).tolist() == VALUES


def test_zstandard_is_read_and_a_cut_in_it_is_an_error(write_file):
    packed = zstandard.compress(CLEAN.encode())
    assert nw.load(write_file(packed, "table")).tolist() == VALUES
    with pytest.raises(ValueError, match="Zstandard data is truncated"):
        nw.load(write_file(packed[:-3], "table"))


@pytest.mark.parametrize(
    ("text", "options", "want"),
    [
        ("a,b\n1,\n,2\nNA,#N/A\n", {}, [[1, NAN], [NAN, 2], [NAN, NAN]]),
        ("1,2\n,\n3,4\n", {"keep_empty_rows": True}, [[1, 2], [NAN, NAN], [3, 4]]),
        ("1,-999\nx,4\n", {"missing": ["-999", "x"], "fill_value": 0}, [[1, 0], [0, 4]]),
        ("id,name,v\n1,Ann,2.5\n2,Bo,3\n", {"names": ["v", "id"]}, [[2.5, 1], [3, 2]]),
        ('id,name,v\n1,"A,n",2.5\n', {"columns": [-1]}, [[2.5]]),
        ("1,2\n3,4\n5,6\nbad\n", {"skip_rows": 1, "max_rows": 2}, [[3, 4], [5, 6]]),
        ("1,2\n3,4\n", {"header": True}, [[3, 4]]),
        ("x\n1,5\n2,25\n", {"decimal": ","}, [[1.5], [2.25]]),
        ("10, 2.5\n30, 4\n", {}, [[10, 2.5], [30, 4]]),
        ("x,y\n1 ,2\n3 ,4\n", {}, [[1, 2], [3, 4]]),
        (",2019,2020\n0,1.5,2\n1,3.0,4\n", {}, [[1.5, 2], [3, 4]]),
        ("####\n#note!\n1,2\n#3,4\n", {}, [[1, 2]]),
        ("TRUE,false\n", {}, [[1, 0]]),
        ("a,b\n", {}, np.zeros((0, 2))),
    ],
)
def test_options_and_missing_values(text, options, want, write_file):
    assert_same(nw.io.read_csv(write_file(text), **options).x, np.array(want, float))


@pytest.mark.parametrize(
    ("text", "message", "options", "want"),
    [
        ("a;b\n1,234;5\n", "line 2.*give decimal", {"decimal": ","}, [[1.234, 5]]),
        ("a;b\n1.234;5\n", "line 2.*or thousands", {"thousands": "."}, [[1234, 5]]),
        ("x,2020\n1,2\n3,4\n", "line 1.*give header", {"header": True}, [[1, 2], [3, 4]]),
        ("0,1\n1.5,2.5\n", "line 1.*give header", {"header": True}, [[1.5, 2.5]]),
        ("p\n1 234,5\n", "line 1.*thousands", {"thousands": " ", "decimal": ","}, [[1234.5]]),
        ("a,b\nm,kg\n1,2\n", "line 2.*skip_rows", {"skip_rows": 1}, [[1, 2]]),
        ("a,b\n1,x\n2,y\n", 'line 2: in column 2, "b".*names', {"names": ["a"]}, [[1], [2]]),
        ("9007199254740993\n", "line 1.*give dtype", {"dtype": "int64"}, [[2**53 + 1]]),
    ],
)
def test_an_ambiguity_names_the_option_that_settles_it(text, message, options, want, write_file):
    with pytest.raises(ValueError, match=message):
        nw.io.read_csv(write_file(text))
    assert nw.io.read_csv(write_file(text), **options).x.tolist() == want


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("1,2\n3,4\n5\n", {}, "line 3: the row has 1 cell, but the table has 2"),
        ("1,2\n3,4\n5,6,7\n", {}, "line 3: the row has 3 cells"),
        ("1,2\n3,300\n", {"dtype": "uint8"}, "line 2.*fits uint8"),
        ("1,2\n3,\n", {"dtype": "int32"}, "line 2.*give fill_value"),
        ("a,b\n1,2\n#SPILL!,4\n", {}, "line 3.*not a number"),
        ("a;b\n1;2\n####;4\n", {}, "line 3.*not a number"),
        ("a,b\n1,2\n", {"names": ["c"]}, 'no column is named "c"'),
        ("1,2\n", {"delimiter": "ab"}, "one ASCII character"),
    ],
)
def test_bad_tables_are_refused(text, options, message, write_file):
    with pytest.raises(ValueError, match=message):
        nw.io.read_csv(write_file(text), **options)


@pytest.mark.parametrize("count", [1, 3])
def test_a_long_table_and_the_line_of_its_fault(count, write_file):
    values = any_bits("float64", 60_000).reshape(-1, 3)
    lines = [",".join(map(repr, row)) for row in values.tolist()]
    with threads(count):
        assert_same(nw.load(write_file("\n".join(lines), "x.csv")), values)
        lines[17_000] = lines[19_000] = "1,x,3"
        with pytest.raises(ValueError, match="line 17001: in column 2"):
            nw.load(write_file("\n".join(lines), "x.csv"))


@pytest.mark.parametrize("dtype", REALS, ids=str)
def test_every_value_round_trips(dtype, tmp_path):
    values = any_bits(dtype, 4096).reshape(-1, 4)
    nw.save(tmp_path / "x.csv", values)
    assert_same(nw.io.read_csv(tmp_path / "x.csv", dtype=nw.asarray(values).dtype).x, values)
    if dtype not in (BFLOAT16, bool):
        assert_same(np.loadtxt(tmp_path / "x.csv", dtype, delimiter=","), values)


MATRICES = arrays.arrays(
    float, arrays.array_shapes(min_dims=2, max_dims=2), elements=st.floats(allow_nan=False)
)


@quick
@given(MATRICES, st.sampled_from(["csv", "tsv", "csv.gz", "tsv.bz2", "csv.zst"]))
def test_pandas_and_numpy_agree_with_us_both_ways(tmp_path, values, ending):
    file, delimiter = tmp_path / f"x.{ending}", "\t" if "tsv" in ending else ","
    names = [f"c{at}" for at in range(values.shape[1])]
    nw.io.write_csv(file, values, names)
    frame = pandas.read_csv(file, sep=delimiter)
    same_bits(frame.to_numpy(float), values)
    frame.to_csv(file, sep=delimiter)
    x, read = nw.io.read_csv(file)
    same_bits(x, values)
    assert list(read) == list(frame) == names
    np.savetxt(tmp_path / "y.csv", values, delimiter=delimiter)
    same_bits(nw.load(tmp_path / "y.csv"), values)


@quick
@given(st.lists(st.text("a1 ,;\t\"'=+-@#\n.é", min_size=1, max_size=5), min_size=1, max_size=4))
def test_names_stay_text_in_a_spreadsheet_and_come_back(tmp_path, names):
    nw.io.write_csv(tmp_path / "x.csv", np.full((2, len(names)), 0.5), names)
    with open(tmp_path / "x.csv", newline="", encoding="utf-8") as file:
        assert not any(cell.lstrip(" ")[:1] in tuple("=+-@\t") for cell in next(csv.reader(file)))
    x, read = nw.io.read_csv(tmp_path / "x.csv", header=True)
    assert (x.shape, list(read)) == ((2, len(names)), names)


@pytest.mark.subset
def test_columns_by_name_and_a_continental_style(tmp_path):
    nw.save(tmp_path / "x.csv", {"t": [1.5, 2], "n": [3, 4]})
    assert (tmp_path / "x.csv").read_text() == "t,n\n1.5,3.0\n2.0,4.0\n"
    nw.io.write_csv(tmp_path / "x.csv", [[1.5, NAN]], decimal=",", missing="")
    assert (tmp_path / "x.csv").read_text() == "1,5;\n"
    with pytest.raises(TypeError, match="real numbers"):
        nw.save(tmp_path / "x.csv", [1j])
    with pytest.raises(ValueError, match="at most two axes"):
        nw.save(tmp_path / "x.csv", np.zeros((1, 1, 1)))
