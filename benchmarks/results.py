"""What a run measures. `--json` writes these classes as they are."""

import statistics
from dataclasses import dataclass, field

from .devices import Device
from .libraries import OURS, YARDSTICKS
from .machine import Ceilings
from .workload import Mean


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


def fastest(timings: list[Timing]) -> Timing | None:
    sound = (timing for timing in timings if timing.sound)
    return min(sound, key=lambda timing: timing.best, default=None)


@dataclass
class Comparison:
    """Our best time beside that of a library, or of the fastest peer."""

    against: str
    # Its fastest implementation and that one's time over ours, where they ran and agreed.
    timing: Timing | None
    ratio: float | None
    target: float | None


@dataclass
class Row:
    """One workload's timings. The fields that `Workload` has mean the same here."""

    name: str
    target: float | None
    library_targets: dict[str, float]
    mean: Mean | None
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
        peers = [timing for timing in self.timings if timing.library not in (OURS, *YARDSTICKS)]
        return fastest([timing for timing in peers if timing.tuned_malloc == tuned_malloc])

    def fastest_of(self, library: str) -> Timing | None:
        return fastest([timing for timing in self.timings if timing.library == library])

    def ratio(self, tuned_malloc: bool = False) -> float | None:
        return self.ratio_to(self.fastest_peer(tuned_malloc))

    def ratio_to(self, other: Timing | None) -> float | None:
        return other.best / self.ours.best if other and self.ours.sound else None

    def comparisons(self) -> list[Comparison]:
        """One for each target and each yardstick, and one with the fastest peer in any case."""
        peer, found = self.fastest_peer(), []
        if self.target or (peer and peer.library not in self.library_targets):
            found.append(Comparison("peers", peer, self.ratio(), self.target))
        yardsticks = (timing.library for timing in self.timings if timing.library in YARDSTICKS)
        for library, target in (dict.fromkeys(yardsticks) | self.library_targets).items():
            best = self.fastest_of(library)
            found.append(Comparison(library, best, self.ratio_to(best), target))
        return found

    @property
    def failed(self) -> bool:
        return not self.ours.sound or any(timing.disagreement for timing in self.timings)


@dataclass
class Run:
    device: Device
    hardware: str
    # Why they could not be measured, or None where no row needs them.
    ceilings: Ceilings | str | None
    rounds: int
    peers: list[str]
    versions: dict[str, str] = field(default_factory=dict)
    rows: list[Row] = field(default_factory=list)
