"""Statistics with weights."""

import numpy as np

VARIANCES = ["stats.var", "stats.std", "stats.meanvar"]
COVARIANCES = ["stats.cov", "stats.corrcoef"]


def weights(m, shape):
    return m.of(np.random.default_rng(1).integers(1, 4, shape) * 1.0)


RECIPES = {
    **dict.fromkeys(
        ["stats.average", *VARIANCES],
        [
            lambda m: (m.array(), 0, weights(m, m.shape[0])),
            lambda m: (m.array(), 1, weights(m, m.shape)),
        ],
    ),
    **dict.fromkeys(COVARIANCES, [lambda m: (m.array(),), lambda m: (m.array(), m.full(), False)]),
}
TOLERANCES = dict.fromkeys(RECIPES, 1e-14)
REORDERED = dict.fromkeys([*VARIANCES, *COVARIANCES, "cov", "corrcoef"], 32)
