"""What the workloads on images share: a seeded picture, and their targets."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from ..workload import Implementation, Mean, Workload

SIDE = 2048
DTYPES = {"u8": np.uint8, "f32": np.float32}
AGAINST_OPENCV = Mean("Images", "opencv", 1)
# The least ratio to each of these that has the function.
SLOW_PEERS = {"scipy": 4.0, "skimage": 4.0}


def picture(kind: str) -> Any:
    """Patches of three sizes under a little noise, from 0 to 255, in one of `DTYPES`."""
    random = np.random.default_rng(9)
    layers = (
        np.kron(random.random((SIDE // patch, SIDE // patch)), np.full((patch, patch), weight))
        for patch, weight in ((128, 130), (32, 70), (8, 40), (1, 15))
    )
    return np.asarray(sum(layers)).astype(DTYPES[kind])


def image_workloads(
    name: str,
    reference: Callable[..., Any],
    implementations: Mapping[str, Implementation],
    **options: Any,
) -> list[Workload]:
    """A workload on the picture in each dtype. `options` are further fields of `Workload`."""
    libraries = {key.partition(":")[0] for key in implementations}
    targets = {library: ratio for library, ratio in SLOW_PEERS.items() if library in libraries}

    def workload(kind: str) -> Workload:
        return Workload(
            f"{name}-{kind}",
            None,
            lambda: (picture(kind),),
            reference,
            implementations,
            library_targets=targets,
            mean=AGAINST_OPENCV,
            **options,
        )

    return [workload(kind) for kind in DTYPES]
