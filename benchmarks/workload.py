"""What a workload declares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

Inputs = tuple[Any, ...]
Call = Callable[[], Any]


@dataclass(frozen=True)
class Staged:
    """An implementation that arranges its own inputs, outside the timing.

    `stage(xp, *inputs)` gets NumPy and SciPy inputs, and returns the call to time.
    """

    stage: Callable[..., Call]


# `function(xp, *inputs)` gets the library's array namespace and inputs of the library's own types.
# JAX runs it under `jit`.
Implementation = Callable[..., Any] | Staged


@dataclass(frozen=True)
class TextFile:
    """An input that implementations get as the path of a file with this content."""

    suffix: str
    content: bytes

    def write(self, stem: Path) -> str:
        path = stem.with_suffix(self.suffix)
        path.write_bytes(self.content)
        return str(path)


@dataclass(frozen=True)
class Mean:
    """A least geometric mean of the ratios to one library, over the workloads that name it."""

    title: str
    library: str
    target: float


@dataclass(frozen=True)
class Workload:
    """One row of results."""

    name: str
    # The least ratio of the fastest peer's time over ours, if there is one.
    target: float | None
    # Makes the seeded inputs: NumPy arrays, SciPy csr arrays and text files.
    make: Callable[[], Inputs]
    # Gives the right result for those inputs, with the float dtype that results must have.
    reference: Callable[..., Any]
    # By library. Further ways to write it for one library are named "library:variant".
    implementations: Mapping[str, Implementation]
    # The least ratios against single libraries.
    library_targets: Mapping[str, float] = field(default_factory=dict)
    # The mean that it counts towards, if any.
    mean: Mean | None = None
    # The largest error over the largest value. It defaults to 1e-5 for f32 and 1e-12 for f64.
    tolerance: float | None = None
    # For results that may differ and all be right, such as factors: takes the inputs and then the
    # results, as NumPy arrays, and gives what is compared with the reference.
    essence: Callable[..., Any] | None = None
    # Whether JAX and PyTorch are also timed with a tuned malloc.
    tuned_malloc: bool = False
    # The least bytes to read and write, for work that memory bandwidth bounds.
    traffic: int | None = None
    # The operations and their dtype, "f32" or "f64", for work that the FMA peak bounds.
    flops: tuple[int, str] | None = None
    # The result's bytes, where the growth of our peak resident memory is measured against them.
    output_bytes: int | None = None
    # The times that one call repeats the operation.
    repeats: int = 1
    # Whether the inputs are converted again before each call, so that nothing is cached on them.
    fresh_inputs: bool = False

    def for_device(self, **changes: Any) -> "Workload":
        """A changed copy, without the measures that concern the host's memory and cores."""
        host = replace(self, tuned_malloc=False, traffic=None, flops=None, output_bytes=None)
        return replace(host, **changes)


def same(implementation: Implementation, *libraries: str) -> dict[str, Implementation]:
    """One implementation for several libraries."""
    return dict.fromkeys(libraries, implementation)
