"""Writes small valid files of each format to FOLDER/TARGET, for the fuzzer to start from."""

import gzip
import sys
from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse

import ndweave as nw

VALUES = np.array([[1.5, 0, -2, 0], [0, 0, 3e-7, 4]])
BINARY = {"npy": "npy", "npz": "npz", "safetensors": "safetensors", "params": "params"}
BINARY["arrayfire"] = "af"
TEXTS = {
    "mtx": [
        "%%MatrixMarket matrix coordinate complex hermitian\n% a\n3 3 2\n1 1 2 0\n3 1 1e-3 -4\n",
        "%%MatrixMarket matrix array integer skew-symmetric\r\n3 3\r\n1\r\n2\r\n3",
        "%%MatrixMarket vector coordinate pattern general\n5 2\n4\n1\n",
    ],
    "libsvm": ["1 qid:3 1:0.5 7:-2e3 # a\n-1 qid:4 9:inf 2:1\n", "0,3 1:1\n 2:4\n5\n"],
    "csv": [
        'Title,,\n\n"a","b""\nc",d\n1.5,,"1,234.5"\nNA,\u22122,TRUE # a\n',
        "sep=;\r\n;x;y\r\n0;1,5;1.234,5\r\n;;\r\n1;#N/A;1e3",
        "# a b\n 1  2\n 3\t4\n",
    ],
    "edges": [
        "# ndweave edges: shape=9x9 undirected node=4\n1 2 0.5\n8 8 1\n",
        "% graph\nsource,target\n70000000000,3\n3,5\n",
        "1 2 {'weight': 2}\n2 1 {}\n",
    ],
}


def binary_seeds(folder: Path) -> None:
    several = {stype: nw.asarray(VALUES).tostype(stype) for stype in ("csr", "coo", "row_sparse")}
    contents: list[Any] = [VALUES, VALUES.T > 0, np.int32(7), several]
    for target, ending in BINARY.items():
        for at, x in enumerate(contents[:3] if target == "npy" else contents):
            nw.save(folder / target / f"{at}.{ending}", x)
    np.save(folder / "npy/swapped.npy", VALUES.astype(">c8"))
    nw.save(folder / "npz/deflated.npz", several, compress=True)
    for form in "csc", "bsr", "dia":
        matrix = scipy.sparse.coo_array(VALUES).asformat(form)
        scipy.sparse.save_npz(folder / f"npz/{form}.npz", matrix, compressed=False)


def text_seeds(folder: Path) -> None:
    for target, texts in TEXTS.items():
        for at, text in enumerate(texts):
            # Only a file of 512 bytes or more is read by position.
            forms = text.encode(), (text + "\n" * 512).encode(), text.encode("utf-16")
            for form, content in enumerate([*forms, gzip.compress(forms[0])]):
                (folder / target / f"{at}-{form}").write_bytes(content)


if __name__ == "__main__":
    root = Path(sys.argv[1])
    for name in [*BINARY, *TEXTS]:
        (root / name).mkdir(parents=True, exist_ok=True)
    binary_seeds(root)
    text_seeds(root)
