"""Turns a run into text."""

from .libraries import OURS, PEERS
from .machine import Ceilings
from .process import TUNED_MALLOC
from .results import Row, Run, Timing


def duration(seconds: float) -> str:
    for unit, size in (("s", 1.0), ("ms", 1e-3), ("us", 1e-6)):
        if seconds >= 0.9995 * size:
            return f"{seconds / size:.3g} {unit}"
    return f"{seconds * 1e9:.3g} ns"


def spread(timing: Timing) -> str:
    if not timing.sound:
        return "DISAGREES" if timing.disagreement else "did not run"
    return f"{duration(timing.best)} ({duration(timing.median)})"


def verdict(row: Row) -> str:
    if row.failed:
        return "FAILED"
    if (ratio := row.ratio()) is None:
        return "no peer"
    lacking = any(timing.error and not timing.tuned_malloc for timing in row.timings)
    return ("met" if ratio >= row.target else "MISSED") + (", peer lacking" if lacking else "")


def share(row: Row, ceilings: Ceilings | str | None) -> str:
    if not isinstance(ceilings, Ceilings) or not row.ours.sound:
        return ""
    if row.flops:
        count, dtype = row.flops
        return f"{count / row.ours.best / ceilings.flops[dtype]:.0%} FMA"
    return f"{row.traffic / row.ours.best / ceilings.bytes_read:.0%} memory" if row.traffic else ""


def summary(row: Row, ceilings: Ceilings | str | None) -> dict[str, str]:
    peer, ratio, tuned = row.fastest_peer(), row.ratio(), row.ratio(tuned_malloc=True)
    return {
        "workload": row.name,
        OURS: spread(row.ours),
        "first call": duration(row.ours.first_call) if row.ours.first_call else "",
        "fastest peer": f"{peer.label} {spread(peer)}" if peer else "",
        "ratio": f"{ratio:.2f}x" if ratio else "",
        "target": f"{row.target:g}x",
        "result": verdict(row),
        "+malloc": f"{tuned:.2f}x" if tuned else "",
        "of peak": share(row, ceilings),
    }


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


def notes(run: Run) -> list[str]:
    met = sum(verdict(row).startswith("met") for row in run.rows)
    lines = [f"{met} of {len(run.rows)} targets met.", *problems(run)]
    if left_out := [peer for peer in PEERS if peer not in run.peers]:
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
        "The ratio is the best time of the fastest peer at its defaults over ours."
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
    parts = [table([summary(row, run.ceilings) for row in run.rows], markdown)]
    if run.peers:
        parts.append(table([all_peers(row) for row in run.rows], markdown))
    parts.append("\n".join(f"- {line}" for line in notes(run)))
    return "\n\n".join(parts)
