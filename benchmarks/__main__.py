"""The command line."""

import argparse
import dataclasses
import json
import os
import re
import sys
from pathlib import Path


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scripts/bench",
        description="Times ndweave against its peers, two threads each.",
        epilog="Exits with 1 when a result disagrees with the reference, or ndweave fails to run. "
        "NDWEAVE_BENCH_PYTHON names an interpreter to use in place of the one in .bench/.",
    )
    option = parser.add_argument
    option("--only", metavar="PATTERN", default="", help="a regular expression for workload names")
    option("--peers", metavar="A,B", default="all", help="a list of peers, or all, or none")
    option("--quick", action="store_true", help="fewer runs of the same workloads")
    option("--markdown", action="store_true", help="print Markdown")
    option("--json", metavar="FILE", type=Path, help="also write every sample to this file")
    return parser


def main() -> int:
    command = parser()
    options = command.parse_args()

    # This process only makes inputs and references. Idle BLAS threads would spin into the timings.
    os.environ.update(OMP_NUM_THREADS="1", MKL_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    # These need NumPy, which `--help` does not.
    from . import libraries, report, runner, workloads

    try:
        chosen = [row for row in workloads.by_name().values() if re.search(options.only, row.name)]
    except re.error as error:
        command.error(f"--only {options.only!r} is not a regular expression: {error}")
    if not chosen:
        command.error(f"--only {options.only!r} matches none of {', '.join(workloads.by_name())}")
    peers = {"all": libraries.PEERS, "none": []}.get(options.peers, options.peers.split(","))
    if unknown := [peer for peer in peers if peer not in libraries.PEERS]:
        command.error(f"unknown peer {unknown[0]!r}; the peers are {', '.join(libraries.PEERS)}")
    if options.json and not options.json.parent.is_dir():
        command.error(f"--json: there is no folder {options.json.parent}")

    run = runner.run(chosen, peers, runner.QUICK if options.quick else runner.FULL)
    print(report.render(run, markdown=options.markdown))
    if options.json:
        options.json.write_text(json.dumps(dataclasses.asdict(run), indent=1) + "\n")
    return 1 if any(row.failed for row in run.rows) else 0


if __name__ == "__main__":
    sys.exit(main())
