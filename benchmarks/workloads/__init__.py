"""All the workloads, in the order of the report. Each module has a list `WORKLOADS`.

Implementations import their library inside the function, so that a worker loads no other.
"""

from ..workload import Workload
from . import dense, files, jobs, sparse

MODULES = (dense, sparse, jobs, files)


def by_name() -> dict[str, Workload]:
    return {workload.name: workload for module in MODULES for workload in module.WORKLOADS}
