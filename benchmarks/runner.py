"""Makes each workload's inputs, and has the libraries take turns on them."""

import contextlib
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from . import machine, report, store
from .devices import CPU, Device
from .libraries import OURS
from .process import Worker, WorkerError
from .results import Row, Run, Timing
from .workload import Workload

TUNED_LIBRARIES = ("jax", "torch")


@dataclass(frozen=True)
class Effort:
    rounds: int
    # Each implementation's share of a round. It always makes one call.
    seconds: float


# Many short turns, so that a drift in the machine's speed meets every library alike.
FULL = Effort(rounds=10, seconds=0.06)
QUICK = Effort(rounds=1, seconds=0.1)


class Workers:
    """Each library's worker, started at first use and again after a crash."""

    def __init__(self, device: Device, versions: dict[str, str]) -> None:
        self.device = device
        self.versions = versions
        self.running: dict[tuple[str, bool], Worker] = {}
        self.missing: dict[str, str] = {}

    def get(self, timing: Timing) -> Worker:
        library, key = timing.library, (timing.library, timing.tuned_malloc)
        if key in self.running and not self.running[key].alive:
            self.running.pop(key).close()
        if key not in self.running and library not in self.missing:
            try:
                self.running[key] = Worker(library, self.device, timing.tuned_malloc)
                self.versions[library] = self.running[key].version
            except WorkerError as error:
                self.missing[library] = f"missing: {error}"
        if key not in self.running:
            raise WorkerError(self.missing[library])
        return self.running[key]

    def close(self) -> None:
        for worker in self.running.values():
            worker.close()


@contextlib.contextmanager
def recording_errors(timing: Timing) -> Iterator[None]:
    try:
        yield
    except WorkerError as error:
        timing.error = str(error)


def timings_for(workload: Workload, peers: list[str]) -> list[Timing]:
    timings = [Timing(key) for key in workload.implementations]
    timings = [timing for timing in timings if timing.library in (OURS, *peers)]
    if workload.tuned_malloc:
        timings += [Timing(t.key, True) for t in timings if t.library in TUNED_LIBRARIES]
    return timings


def time_in_turn(row: Row, folder: Path, workers: Workers, effort: Effort) -> None:
    turns: list[tuple[Timing, Worker]] = []
    for timing in row.timings:
        with recording_errors(timing):
            worker = workers.get(timing)
            turns.append((timing, worker))
            worker.ask("prepare", timing.key, row.name, str(folder))
            timing.first_call, timing.disagreement = worker.ask("checked_call", timing.key)
    for _ in range(effort.rounds):
        for timing, worker in turns:
            if timing.sound:
                with recording_errors(timing):
                    timing.samples += worker.ask("sample", timing.key, effort.seconds)
    for timing, worker in turns:
        # Warm calls may take another path than the first, through a cached plan or reused memory.
        if timing.sound and timing.library == OURS:
            with recording_errors(timing):
                _, timing.disagreement = worker.ask("checked_call", timing.key)
    for worker in {worker for _, worker in turns if worker.alive}:
        # A process that keeps a card's memory ends here, as does one that a fault has left broken.
        with contextlib.suppress(WorkerError):
            if worker.ask("clear"):
                continue
        worker.end()


def memory_growth(row: Row, folder: Path) -> int | str:
    """Measured in a new process, whose buffer pool has nothing to reuse."""
    try:
        with contextlib.closing(Worker(OURS, CPU)) as worker:
            worker.ask("prepare", OURS, row.name, str(folder))
            return int(worker.ask("memory_growth", OURS))
    except WorkerError as error:
        return str(error)


def measure(workload: Workload, peers: list[str], workers: Workers, effort: Effort) -> Row:
    row = Row(
        name=workload.name,
        target=workload.target,
        library_targets=dict(workload.library_targets),
        mean=workload.mean,
        traffic=workload.traffic,
        flops=workload.flops,
        output_bytes=workload.output_bytes,
        timings=timings_for(workload, peers),
    )
    with tempfile.TemporaryDirectory(prefix="ndweave-bench-") as name:
        folder, inputs = Path(name), workload.make()
        store.save(inputs, folder / "inputs")
        store.save(workload.reference(*inputs), folder / "reference")
        del inputs
        time_in_turn(row, folder, workers, effort)
        if row.output_bytes and row.ours.sound:
            row.memory_growth = memory_growth(row, folder)
    return row


def run(
    workloads: list[Workload],
    device: Device,
    peers: list[str],
    effort: Effort,
    after_each_row: Callable[[Run], None],
) -> Run:
    # Beside a CUDA card the host's cores only make the inputs, which takes all of them.
    threads = None if device.api == "cuda" else machine.THREADS
    if threads:
        machine.keep_to_two_cores()
    hardware = machine.describe(threads) + ("" if device == CPU else f"; {device.describe()}")
    bounded = any(workload.traffic or workload.flops for workload in workloads)
    results = Run(device, hardware, machine.ceilings() if bounded else None, effort.rounds, peers)
    with contextlib.closing(Workers(device, results.versions)) as workers:
        for number, workload in enumerate(workloads, 1):
            start = time.perf_counter()
            heading = f"[{number}/{len(workloads)}] {workload.name}"
            print(heading, end="", file=sys.stderr, flush=True)
            row = measure(workload, peers, workers, effort)
            results.rows.append(row)
            after_each_row(results)
            seconds = time.perf_counter() - start
            print(f": {report.progress(row)} in {seconds:.0f} s", file=sys.stderr)
    return results
