"""What a run measures. `--json` writes these classes as they are."""

import statistics
from dataclasses import dataclass, field

from .libraries import OURS
from .machine import Ceilings


@dataclass
class Timing:
    """One implementation's times, in seconds."""

    # The workload's name for the implementation: "library" or "library:variant".
    key: str
    tuned_malloc: bool = False
    first_call: float | None = None
    samples: list[float] = field(default_factory=list)
    # Why it did not run.
    error: str | None = None
    # How its result differs from the reference.
    disagreement: str | None = None

    @property
    def library(self) -> str:
        return self.key.partition(":")[0]

    @property
    def label(self) -> str:
        return f"{self.key}+malloc" if self.tuned_malloc else self.key

    @property
    def sound(self) -> bool:
        return self.error is None and self.disagreement is None

    @property
    def best(self) -> float:
        return min(self.samples)

    @property
    def median(self) -> float:
        return statistics.median(self.samples)


@dataclass
class Row:
    """One workload's timings. The fields that `Workload` has mean the same here."""

    name: str
    target: float
    traffic: int | None
    flops: tuple[int, str] | None
    output_bytes: int | None
    timings: list[Timing]
    # The growth of our peak resident memory in bytes, or why it could not be measured.
    memory_growth: int | str | None = None

    @property
    def ours(self) -> Timing:
        return next(timing for timing in self.timings if timing.key == OURS)

    def fastest_peer(self, tuned_malloc: bool = False) -> Timing | None:
        peers = [timing for timing in self.timings if timing.library != OURS and timing.sound]
        peers = [timing for timing in peers if timing.tuned_malloc == tuned_malloc]
        return min(peers, key=lambda timing: timing.best, default=None)

    def ratio(self, tuned_malloc: bool = False) -> float | None:
        peer = self.fastest_peer(tuned_malloc)
        return peer.best / self.ours.best if peer and self.ours.sound else None

    @property
    def failed(self) -> bool:
        return not self.ours.sound or any(timing.disagreement for timing in self.timings)


@dataclass
class Run:
    hardware: str
    # Why they could not be measured, or None where no row needs them.
    ceilings: Ceilings | str | None
    rounds: int
    peers: list[str]
    versions: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
