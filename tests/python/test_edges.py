"""Edge lists, against NetworkX and a real graph."""

import gzip

import numpy as np
import pytest

import ndweave as nw
import shared_data
from references import networkx, scipy
from sparse_support import HUGE, STYPES, check, sample, store

CLEAN = "10 30 2.5\n30 7 1\n7 7 4\n"
SAVED = {
    "clean": CLEAN,
    "comments": "# Nodes: 3\n% asym\n" + CLEAN.replace("\n", " # seen\n", 1),
    "tabs and CR LF": CLEAN.replace(" ", "\t").replace("\n", "\r\n\r\n"),
    "a spreadsheet's": "\ufeffLinks;;\nfrom;to;weight\n10;30;2,5\n30;7;1\n7;7;4\n",
    "UTF-16 with quotes": 'a,b,w\n"10","30",2.5\n30,7,1\n7,7,4'.encode("utf-16"),
    "blanks after commas": CLEAN.replace(" ", ", "),
    "named columns": "Weight,Target,Source,Kind\n2.5,30,10,a\n1,7,30,b\n4,7,7,c\n",
    "NetworkX's": "10 30 {'weight': 2.5}\n30 7 {}\n7 7 {'a': 1, 'weight': np.float64(4)}\n",
}


@pytest.mark.subset
@pytest.mark.parametrize("name", SAVED)
def test_ids_with_gaps_are_numbered_in_order(name, write_file):
    adjacency, ids = nw.io.read_edges(write_file(SAVED[name]))
    assert ids.tolist() == [7, 10, 30]
    check(adjacency, np.array([[4, 0, 0], [0, 0, 2.5], [1, 0, 0]]), "csr")


@pytest.mark.parametrize(
    ("text", "options", "want"),
    [
        ("0 1\n0 1\n", {}, [[0, 1], [0, 0]]),
        ("0 1\n0 1\n", {"duplicates": "sum"}, [[0, 2], [0, 0]]),
        ("0 1 2\n0 1 3\n", {}, [[0, 5], [0, 0]]),
        ("0 1 2\n0 1 3\n", {"duplicates": "last"}, [[0, 3], [0, 0]]),
        ("0 1 2\n1 1 3\n", {"undirected": True}, [[0, 2], [2, 3]]),
        ("0 1 2 1700000000\n", {"weighted": True}, [[0, 2], [0, 0]]),
        ("id,node1,node2\n7,5,6\n", {"weighted": False}, [[0, 1], [0, 0]]),
        ("0 1 red\n", {"weighted": False}, [[0, 1], [0, 0]]),
        ("2 2\n", {"compact": False}, [[0, 0, 0], [0, 0, 0], [0, 0, 1]]),
        ("0 0\n", {"n_nodes": 2}, [[1, 0], [0, 0]]),
        (f"{HUGE} 5\n", {}, [[0, 0], [1, 0]]),
    ],
)
def test_options(text, options, want, write_file):
    check(nw.io.read_edges(write_file(text), **options).adjacency, np.array(want, float), "csr")


@pytest.mark.parametrize(
    ("text", "options", "error", "message"),
    [
        ("1 2\n3 4\n5\n", {}, ValueError, "line 3"),
        ("1 2\n3 -4\n", {}, ValueError, 'line 2.*the id "-4"'),
        ("1 2\n3 4.5\n", {}, ValueError, 'line 2.*the id "4.5"'),
        ("1 2 3 4\n", {}, ValueError, "line 1.*give weighted"),
        ("source,target,timestamp\n1,2,3\n", {}, ValueError, "line 1.*give weighted"),
        ("0 1\n1 2\n", {"n_nodes": 2}, ValueError, "line 2.*not among the 2 nodes"),
        ("5 9\n5 9\n", {"duplicates": "error"}, ValueError, "from 5 to 9"),
        (f"{HUGE} 5\n", {"compact": False}, MemoryError, "give compact"),
    ],
)
def test_bad_lists_are_refused(text, options, error, message, write_file):
    with pytest.raises(error, match=message):
        nw.io.read_edges(write_file(text), **options)


def test_the_content_and_then_the_name_tell_edges_from_a_table(write_file):
    assert nw.load(write_file("1 2\n2 3\n", "a")).stype == "csr"
    assert nw.load(write_file("# Directed graph\n1 2 5\n", "a")).stype == "csr"
    assert nw.load(write_file("1 2\n2 3\n", "a.csv")).stype == "dense"
    assert nw.load(write_file("1 2 5\n", "a.edges")).stype == "csr"
    with pytest.raises(ValueError, match=r"line 1.*give format"):
        nw.load(write_file("1 2 5\n", "a"))


def test_a_real_graph_has_its_published_figures():
    file = shared_data.path("graphs/ca-CondMat.txt.gz")
    adjacency, ids = nw.io.read_edges(file)
    assert (adjacency.shape, adjacency.nnz) == ((23133, 23133), 186936)
    assert (ids[0].item(), ids[-1].item(), adjacency.diagonal().sum().item()) == (1, 108299, 58)
    with gzip.open(file) as text:
        ends = np.searchsorted(np.asarray(ids), np.loadtxt(text, np.int64)).T
    theirs = scipy.sparse.csr_array((np.ones(186936), tuple(ends)))
    assert (nw.load(file).to_scipy() != theirs).nnz == 0


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("undirected", [False, True])
def test_networkx_agrees_with_us_both_ways(seed, undirected, tmp_path):
    random, file = np.random.default_rng(seed), tmp_path / "graph.edges"
    weights = random.standard_normal((12, 12)) * (random.random((12, 12)) < 0.1)
    weights = weights + weights.T if undirected else weights
    ids = np.sort(random.choice(10 ** (2 + 3 * seed), 12, replace=False))
    nw.io.write_edges(file, weights, ids, undirected=undirected)
    back = nw.io.read_edges(file)
    check(back.adjacency, weights, "csr")
    assert back.ids.tolist() == ids.tolist()

    kind = networkx.Graph if undirected else networkx.DiGraph
    graph = networkx.read_weighted_edgelist(file, nodetype=int, create_using=kind)
    linked = np.isin(ids, list(graph))
    assert np.array_equal(networkx.to_numpy_array(graph, sorted(graph)), weights[linked][:, linked])
    for write in networkx.write_edgelist, networkx.write_weighted_edgelist:
        write(graph, file)
        check(nw.io.read_edges(file, undirected).adjacency, weights[linked][:, linked], "csr")


@pytest.mark.parametrize("stype", STYPES)
@pytest.mark.parametrize("shape", [(0, 0), (4, 0), (5, 9)])
def test_a_saved_matrix_keeps_its_shape(stype, shape, tmp_path):
    values = sample(shape)
    nw.save(tmp_path / "x.edges.gz", store(values, stype))
    check(nw.load(tmp_path / "x.edges.gz"), values, "csr")
