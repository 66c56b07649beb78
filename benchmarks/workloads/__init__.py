"""All the workloads of a device, in the order of the report.

Each module for the CPU has a list `WORKLOADS`, from which `opencl` and `cuda` derive theirs.
Implementations import their library inside the function, so that a worker loads no other.
"""

from ..devices import Device
from ..workload import Workload
from . import (
    algebra,
    cuda,
    dense,
    files,
    filters,
    images,
    jobs,
    opencl,
    routines,
    sparse,
    structure,
)

MODULES = (dense, routines, algebra, sparse, structure, jobs, files, filters, images)


def by_name(device: Device) -> dict[str, Workload]:
    on_cpu = {workload.name: workload for module in MODULES for workload in module.WORKLOADS}
    if device.api == "cpu":
        return on_cpu
    derived = cuda.workloads(on_cpu) if device.api == "cuda" else opencl.workloads(on_cpu, device)
    return {workload.name: workload for workload in derived}
