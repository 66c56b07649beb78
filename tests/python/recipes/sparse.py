"""Sparse constructors and products, the solvers, the other optimisers, and files of arrays."""

import numpy as np

import ndweave as nw

from .base import MATRIX_MARKET, seeded

ORDER = 6


def definite(m):
    """A symmetric matrix with a heavy diagonal, whose eigenvalues are well apart."""
    near = np.eye(ORDER, k=1) + np.eye(ORDER, k=3)
    values = np.diag(np.arange(5, 5 + 4 * ORDER, 4)) + near + near.T
    return m.of(values.astype("float64" if m.dtype == "bool" else m.dtype))


def sizes(m):
    return m.of(abs(m.values()))


def right_side(m):
    return m.of(np.arange(ORDER, dtype="uint8") % 3)


def factor_shapes(m):
    return (m.shape[0], 3), (3, m.shape[1])


def factors(m):
    return nw.sparse.linalg.splu(definite(m).tostype("dense"))


SOLVERS = {
    **dict.fromkeys(
        ["cg", "bicgstab", "gmres"], [lambda m: (definite(m), right_side(m), None, 1e-4)]
    ),
    "lsqr": [lambda m: (definite(m), right_side(m), 0.5, 0, 0, 0, 3)],
    "spsolve": [lambda m: (definite(m), right_side(m))],
    **dict.fromkeys(["splu", "cholesky"], [lambda m: (definite(m),)]),
    "solve": [lambda m: (factors(m), right_side(m))],
    **dict.fromkeys(["eigsh", "svds", "pca"], [lambda m: (definite(m), 2)]),
}
SPARSE = {
    "coo_from_parts": [lambda m: (m.array((3,)), [m.of([2, 0, 2]), m.of([1, 0, 1])])],
    "drop_zeros": [lambda m: (m.array(),)],
    # The sweep stores zeros, which would count as entries of the pattern.
    "sampled_matmul": [
        lambda m: (m.full(), *(nw.asarray(m.values(shape)) for shape in factor_shapes(m))),
        lambda m: (m.full(), *(m.array(shape) for shape in factor_shapes(m))),
    ],
    "eye": [lambda m: (3, 4, 1, m.dtype)],
    "diags": [lambda m: ([m.array((5,)), m.array((4,))], [0, -1])],
    "random": [lambda m: (m.shape, 0.3, "csr", m.dtype, seeded())],
    "kron": [lambda m: (m.array((2, 3)), m.array((3, 4)))],
    "block": [lambda m: ([m.array(), m.array()], [0, 1], [1, 1])],
    "block_diag": [lambda m: ([m.array(), m.array()],)],
    "embedding": [lambda m: (m.of([[2, 0], [2, 5]]), m.array())],
    "embedding_grad": [lambda m: (m.of([2, 0, 2]), m.array((3, 5)), 4)],
}
# A lazy update differs by design, so these are full ones.
OPTIMISERS = {
    "sgd_mom_update": [lambda m: (m.array(), m.array(), m.array(), 0.5, 0.5, 0, 1, -1, False)],
    "adam_update": [
        lambda m: (m.array(), m.array(), m.array(), sizes(m), 0.5, 0.5, 0.5, 1, 0, 1, -1, False)
    ],
    "ftrl_update": [
        lambda m: (m.array(), m.array(), m.array(), sizes(m), 0.5, 1, 1, 0, 1, -1, False)
    ],
}

RECIPES = {
    **{f"sparse.{name}": recipes for name, recipes in SPARSE.items()},
    **{f"sparse.linalg.{name}": recipes for name, recipes in SOLVERS.items()},
    **{f"optim.{name}": recipes for name, recipes in OPTIMISERS.items()},
    "load_all": [lambda m: (m.file(MATRIX_MARKET),)],
    "io.read": [lambda m: (m.file(MATRIX_MARKET), "mtx")],
    "io.write": [lambda m: (m.folder / "x.npz", [m.array(), m.array()], ["a", "b"], None, True)],
    "save": [lambda m: (m.folder / "x.params", m.array())],
    "save_all": [lambda m: (m.folder / "x", [m.array(), m.array()], ["a", "b"], "params")],
}
REORDERED = {
    **{f"sparse.linalg.{name}": 1000 for name in SOLVERS},
    **dict.fromkeys(["var", "std", "nanvar", "nanstd"], 4),
}
