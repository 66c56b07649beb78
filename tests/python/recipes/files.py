"""The readers and writers of text."""

import ndweave as nw

ROWS = "1 2:3\n0 1:4\n1 1:5\n"

RECIPES = {
    "io.read_csv": [lambda m: (m.file("a;b\n1,5;2\n3;4\n"),)],
    "io.read_edges": [lambda m: (m.file("7 3 2.5\n3 9 1\n"),)],
    "io.read_matrix_market": [
        lambda m: (m.file("%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 4\n"), "coo")
    ],
    "io.open_libsvm": [lambda m: (m.file(ROWS), 2, 2)],
    "io.next_batch": [lambda m: (nw.io.open_libsvm(m.file(ROWS), 2, 2),)],
    **{
        f"io.write_{name}": [lambda m: (m.folder / "x.txt", m.array())]
        for name in ("csv", "edges", "libsvm", "matrix_market")
    },
}
