"""Turns a run into text."""

import statistics

from . import device_libraries
from .devices import CPU
from .libraries import COPY, ON_CPU, OURS
from .machine import Ceilings
from .process import TUNED_MALLOC
from .results import Comparison, Row, Run, Timing

RATIO_BY_API = {
    "cpu": "The ratio is the best time of the fastest peer at its defaults over ours.",
    "opencl": "A ratio is the other's best time over ours. pyopencl is the fastest kernel of "
    f"benchmarks/plain.cl, by shape and group size, and {ON_CPU} is ndweave on the CPU.",
    "cuda": f"A ratio is the other's best time over ours. {COPY} is a copy within the card that "
    "moves as many bytes as the workload must, so that ratio is our share of its bandwidth.",
}


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("us", 1e-6)):
        if seconds >= 0.9995 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def spread(timing: Timing) -> str:
    if not timing.sound:
        return "DISAGREES" if timing.disagreement else "did not run"
    return f"{duration(timing.best)} ({duration(timing.median)})"


def verdict(row: Row, comparison: Comparison) -> str:
    if row.failed:
        return "FAILED"
    if comparison.target is None:
        return ""
    if (ratio := comparison.ratio) is None:
        return "no peer"
    lacking = any(timing.error and not timing.tuned_malloc for timing in row.timings)
    return ("met" if ratio >= comparison.target else "MISSED") + (
        ", peer lacking" if lacking else ""
    )


def share(row: Row, ceilings: Ceilings | str | None) -> str:
    if not isinstance(ceilings, Ceilings) or not row.ours.sound:
        return ""
    if row.flops:
        count, dtype = row.flops
        return f"{count / row.ours.best / ceilings.flops[dtype]:.0%} FMA"
    return f"{row.traffic / row.ours.best / ceilings.bytes_read:.0%} memory" if row.traffic else ""


def our_cells(row: Row) -> dict[str, str]:
    return {
        "workload": row.name,
        OURS: spread(row.ours),
        "first call": duration(row.ours.first_call) if row.ours.first_call else "",
    }


def comparison_cells(row: Row, comparison: Comparison, heading: str, absent: str) -> dict[str, str]:
    other = comparison.timing
    return {
        heading: f"{other.label} {spread(other)}" if other else absent,
        "ratio": f"{comparison.ratio:.2f}x" if comparison.ratio else "",
        "target": f"{comparison.target:g}x" if comparison.target else "",
        "result": verdict(row, comparison),
    }


def summary(row: Row, ceilings: Ceilings | str | None) -> list[dict[str, str]]:
    """A line for the fastest peer, and one for each library that has a target of its own."""
    tuned = row.ratio(tuned_malloc=True)
    first, *others = row.comparisons() or [Comparison("", None, None, None)]
    line = {
        **our_cells(row),
        **comparison_cells(row, first, "fastest peer", ""),
        "+malloc": f"{tuned:.2f}x" if tuned else "",
        "of peak": share(row, ceilings),
    }
    blank = dict.fromkeys(line, "")
    further = (comparison_cells(row, each, "fastest peer", each.against) for each in others)
    return [line, *(blank | cells for cells in further)]


def device_summary(row: Row) -> list[dict[str, str]]:
    """A line for each comparison. Only the first one has our times."""
    ours, lines = our_cells(row), []
    for comparison in row.comparisons() or [Comparison("", None, None, None)]:
        lines.append(ours | comparison_cells(row, comparison, "against", comparison.against))
        ours = dict.fromkeys(ours, "")
    return lines


def progress(row: Row) -> str:
    """A row's outcome in a few words, while the run goes on."""
    if row.failed:
        return "FAILED"
    ratios = [(each.ratio, each.against) for each in row.comparisons() if each.ratio]
    texts = (f"{ratio:.2f}x {against}".removesuffix(" peers") for ratio, against in ratios)
    return ", ".join(texts) or "done"


def all_peers(row: Row) -> dict[str, str]:
    peers = [timing for timing in row.timings if timing is not row.ours]
    peers.sort(key=lambda timing: timing.best if timing.sound else float("inf"))
    times = ", ".join(f"{timing.label} {spread(timing)}" for timing in peers)
    return {"workload": row.name, "all peers": times}


def table(rows: list[dict[str, str]], markdown: bool) -> str:
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    if markdown:
        lines.insert(1, ["---"] * len(lines[0]))
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)


def problems(run: Run) -> list[str]:
    """One line for each fault, with the workloads that it struck."""
    struck: dict[str, list[str]] = {}
    for row in run.rows:
        for timing in row.timings:
            if timing.disagreement:
                fault = f"{timing.label} DISAGREES with the reference: {timing.disagreement}"
            elif timing.error:
                fault = f"{timing.label} did not run: {timing.error}"
            else:
                continue
            struck.setdefault(fault, []).append(row.name)
    return [f"{fault} [{', '.join(names)}]" for fault, names in struck.items()]


def means(run: Run) -> list[str]:
    """One line for each geometric mean that a row of this run counts towards."""
    lines = []
    for mean in dict.fromkeys(row.mean for row in run.rows if row.mean):
        rows = [row for row in run.rows if row.mean == mean]
        ratios = [ratio for row in rows if (ratio := row.ratio_to(row.fastest_of(mean.library)))]
        if len(ratios) < len(rows):
            lines.append(f"{mean.title}: no mean, since a ratio to {mean.library} is lacking.")
            continue
        value = statistics.geometric_mean(ratios)
        lines.append(
            f"{mean.title}: {value:.2f}x {mean.library} in the geometric mean of {len(rows)} "
            f"workloads; the target of {mean.target:g}x is "
            + ("met." if value >= mean.target else "MISSED.")
        )
    return lines


def notes(run: Run) -> list[str]:
    verdicts = [verdict(row, each) for row in run.rows for each in row.comparisons() if each.target]
    met = sum(text.startswith("met") for text in verdicts)
    lines = [f"{met} of {len(verdicts)} targets met.", *means(run), *problems(run)]
    if left_out := [peer for peer in device_libraries.peers(run.device) if peer not in run.peers]:
        lines.append(f"Left out by --peers: {', '.join(left_out)}.")
    for row in run.rows:
        if isinstance(row.memory_growth, int) and row.output_bytes:
            lines.append(
                f"{row.name}: our peak resident memory grew by {row.memory_growth / 2**20:.1f} MiB "
                f"in a new process, {row.memory_growth / row.output_bytes:.2f} times the output."
            )
        elif row.memory_growth is not None:
            lines.append(f"{row.name}: memory growth was not measured: {row.memory_growth}")
    lines.append(
        f"Times are the best (median) of warm calls; rounds taken in turn: {run.rounds}. "
        + RATIO_BY_API[run.device.api]
    )
    if any(timing.tuned_malloc for row in run.rows for timing in row.timings):
        variables = " ".join(f"{name}={value}" for name, value in TUNED_MALLOC.items())
        lines.append(
            f"+malloc is JAX or PyTorch, and our ratio to the faster, under `{variables}`."
        )
    if isinstance(run.ceilings, Ceilings):
        lines.append(
            f"Peaks, from benchmarks/ceilings.rs: {run.ceilings.bytes_read / 1e9:.1f} GB/s for two "
            f"threads that each read 256 MiB, and {run.ceilings.flops['f32'] / 1e9:.0f} GFLOP/s in "
            "f32 (half in f64) for two threads of independent FMAs on registers. A memory share "
            "counts each input and output byte once, and cache hits can take it past 100%."
        )
    elif run.ceilings:
        lines.append(f"The peaks were not measured: {run.ceilings}")
    versions = ", ".join(f"{name} {version}" for name, version in run.versions.items())
    return [*lines, f"Hardware: {run.hardware}.", f"Versions: {versions or 'none loaded'}."]


def render(run: Run, markdown: bool) -> str:
    if run.device == CPU:
        lines = [line for row in run.rows for line in summary(row, run.ceilings)]
    else:
        lines = [line for row in run.rows for line in device_summary(row)]
    parts = [table(lines, markdown)]
    if run.peers:
        parts.append(table([all_peers(row) for row in run.rows], markdown))
    parts.append("\n".join(f"- {line}" for line in notes(run)))
    return "\n\n".join(parts)
