"""LibSVM files in batches."""

import gzip

import numpy as np
import pytest

import ndweave as nw
from file_support import OWN_MEMORY
from ndweave.io import stream_libsvm
from support import run_python, threads

ROWS, WIDTH = 30_000, 9
TEXT = "".join(f"{row} {1 + row % 7}:{row}.5 9:-1\n" for row in range(ROWS))


def labels(file, **options):
    """The label of each row that comes, which is its number. The features must go with it."""
    seen = [np.zeros(0)]
    for x, y in stream_libsvm(file, 4096, WIDTH, **options):
        x, y = x.to_scipy(), np.asarray(y)
        assert x.shape == (len(y), WIDTH)
        assert np.array_equal(x.data[::2], y + 0.5) and np.array_equal(x.indices[::2], y % 7)
        seen.append(y)
    return np.concatenate(seen).astype(int).tolist()


@pytest.fixture(params=["plain", "CR LF", "gzip"])
def file(request, write_file):
    text = TEXT.replace("\n", "\r\n") if request.param == "CR LF" else TEXT
    return write_file(gzip.compress(text.encode(), 1) if request.param == "gzip" else text)


@pytest.mark.subset
def test_batches_come_in_order(file):
    assert labels(file) == list(range(ROWS))
    assert labels(file, drop_last=True) == list(range(ROWS // 4096 * 4096))


@pytest.mark.parametrize("count", [2, 7])
@pytest.mark.parametrize("shuffle", [False, True])
def test_each_row_is_in_one_part(file, count, shuffle):
    parts = [labels(file, part=part, num_parts=count, shuffle=shuffle) for part in range(count)]
    assert sorted(row for part in parts for row in part) == list(range(ROWS))
    assert all(0.8 < len(part) * count / ROWS < 1.25 for part in parts)


def test_there_may_be_more_parts_than_rows(write_file):
    file = write_file("0 1:0.5 9:1\n1 2:1.5 9:1\n" + "#" * 600)
    assert [row for at in range(700) for row in labels(file, part=at, num_parts=700)] == [0, 1]


def test_a_seed_repeats_a_shuffle_whatever_the_threads(file):
    order = labels(file, shuffle=True, seed=1)
    assert abs(np.corrcoef(order, range(ROWS))[0, 1]) < 0.05
    with threads(1):
        assert labels(file, shuffle=True, seed=1) == order
    assert labels(file, shuffle=True, seed=2) != order


def test_lists_of_labels_and_queries(write_file):
    file = write_file("0,3 qid:4 1:1\n qid:5 2:4\n")
    ((x, y, queries),) = stream_libsvm(file, 5, 2, multilabel=True, query_id=True, dtype="float32")
    assert (x.dtype, y, queries.tolist()) == (nw.float32, [(0, 3), ()], [4, 5])


@pytest.mark.parametrize("options", [{}, {"shuffle": True}, {"part": 1, "num_parts": 2}])
@pytest.mark.parametrize("bad", ["1 2:x", "1 10:1", "1 0:1"])
def test_a_bad_line_is_placed(options, bad, write_file):
    with pytest.raises(ValueError, match=rf"rows\.svm, line {ROWS + 1}"):
        labels(write_file(TEXT + bad, "rows.svm"), **options)


def test_bad_options_fail_at_the_call(write_file):
    for size, options in (0, {}), (1, {"part": 2, "num_parts": 2}), (1, {"buffer_rows": 0}):
        with pytest.raises(ValueError, match=r"batch_size|part|buffer_rows"):
            stream_libsvm(write_file("1 1:1"), size, 1, **options)


@pytest.mark.host_only("it measures the host's memory")
def test_memory_stays_flat(write_file):
    run_python(f"""{OWN_MEMORY}
import ndweave as nw
batches = nw.io.stream_libsvm({str(write_file(TEXT * 60))!r}, 10_000, 9, shuffle=True)
sizes = [own() for _ in batches]
assert len(sizes) == 180 and max(sizes) - max(sizes[:30]) < 8 << 20, sizes
""")
