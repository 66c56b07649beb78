"""Writes small valid files of each format to FOLDER/TARGET, for the fuzzer to start from."""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import scipy.sparse

import ndweave as nw

VALUES = np.array([[1.5, 0, -2, 0], [0, 0, 3e-7, 4]])
BINARY = {"npy": "npy", "npz": "npz", "safetensors": "safetensors", "params": "params"}
BINARY["arrayfire"] = "af"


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


if __name__ == "__main__":
    root = Path(sys.argv[1])
    for name in BINARY:
        (root / name).mkdir(parents=True, exist_ok=True)
    binary_seeds(root)
