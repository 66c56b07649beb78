"""How each library on the CPU takes inputs, forces results and gives them back.

Making an instance imports the library, which only that library's worker does.
"""

import functools
import importlib
from collections.abc import Callable
from typing import Any

import numpy as np
import scipy.sparse

from .devices import Device
from .machine import THREADS
from .workload import Call, Implementation, Inputs, Staged

OURS = "ndweave"
# On a device, these two are timed like libraries, but are never the fastest peer: ndweave on the
# host's processor, and a copy within the device of as many bytes as the workload moves.
ON_CPU, COPY = YARDSTICKS = "cpu", "copy"


class Library:
    """A library that works on NumPy's and SciPy's types."""

    module = "numpy"
    namespace = "numpy"
    # Whether its calls give the workload's result, which is then checked.
    gives_result = True

    def __init__(self, device: Device) -> None:
        self.device = device
        self.package: Any = importlib.import_module(self.module)
        self.xp: Any = importlib.import_module(self.namespace)

    def version(self) -> str:
        return str(self.package.__version__)

    def dense(self, array: Any) -> Any:
        return array

    def sparse(self, matrix: Any) -> Any:
        return matrix

    def force(self, result: Any) -> None:
        """Waits until a result, or a tuple of them, is computed."""

    def to_host(self, result: Any) -> Any:
        """One result as a NumPy or SciPy array."""
        return result

    def release(self) -> bool:
        """Gives back a card's memory after a workload. False means that the process must end."""
        return True

    def compile(self, function: Call) -> Callable[..., Any]:
        return function

    def bind(self, implementation: Implementation, inputs: Inputs) -> Call:
        """The call to time, with the inputs converted."""
        if isinstance(implementation, Staged):
            call = implementation.stage(self.xp, *inputs)
            self.force(())
            return call
        converted = tuple(map(self.convert, inputs))
        self.force(tuple(value for value in converted if not isinstance(value, str)))
        function = self.compile(functools.partial(implementation, self.xp))
        return functools.partial(function, *converted)

    def convert(self, value: Any) -> Any:
        if scipy.sparse.issparse(value):
            return self.sparse(value)
        return self.dense(value) if isinstance(value, np.ndarray) else value


def each(result: Any) -> tuple[Any, ...]:
    return result if isinstance(result, tuple) else (result,)


class Ndweave(Library):
    module = namespace = "ndweave"

    def version(self) -> str:
        return str(getattr(self.package, "__version__", "of unknown version"))

    def dense(self, array: Any) -> Any:
        return self.xp.asarray(array)

    def sparse(self, matrix: Any) -> Any:
        return self.xp.asarray(matrix)

    def force(self, result: Any) -> None:
        for array in each(result):
            self.xp.eval(array)

    def to_host(self, result: Any) -> Any:
        return np.asarray(result) if result.stype == "dense" else result.to_scipy()


class NumPy(Library):
    def version(self) -> str:
        try:
            import threadpoolctl
        except ImportError:
            return f"{super().version()} (its BLAS is unknown without threadpoolctl)"
        pools = [pool for pool in threadpoolctl.threadpool_info() if pool["user_api"] == "blas"]
        blas = ", ".join(f"{pool['internal_api']} {pool['version']}" for pool in pools)
        return f"{super().version()} (BLAS: {blas or 'none found'})"


class SciPy(Library):
    module = "scipy"


class ScikitLearn(Library):
    module = "sklearn"


class ScikitImage(Library):
    module = "skimage"


class OpenCv(Library):
    module = namespace = "cv2"

    def __init__(self, device: Device) -> None:
        super().__init__(device)
        self.package.setNumThreads(THREADS)


class Numexpr(Library):
    module = namespace = "numexpr"


class Jax(Library):
    module = "jax"
    namespace = "jax.numpy"

    def bind(self, implementation: Implementation, inputs: Inputs) -> Call:
        wide = any(getattr(value, "dtype", None) == np.dtype(np.float64) for value in inputs)
        self.package.config.update("jax_enable_x64", wide)
        return super().bind(implementation, inputs)

    def dense(self, array: Any) -> Any:
        return self.xp.asarray(array)

    def sparse(self, matrix: Any) -> Any:
        return importlib.import_module("jax.experimental.sparse").BCSR.from_scipy_sparse(matrix)

    def compile(self, function: Call) -> Callable[..., Any]:
        compiled: Callable[..., Any] = self.package.jit(function)
        return compiled

    def force(self, result: Any) -> None:
        self.package.block_until_ready(result)

    def to_host(self, result: Any) -> Any:
        return np.asarray(result)


class Torch(Library):
    module = namespace = "torch"

    def dense(self, array: Any) -> Any:
        return self.xp.from_numpy(array)

    def sparse(self, matrix: Any) -> Any:
        parts = (matrix.indptr.astype(np.int32), matrix.indices.astype(np.int32), matrix.data)
        return self.xp.sparse_csr_tensor(*map(self.dense, parts), size=matrix.shape)

    def to_host(self, result: Any) -> Any:
        if result.layout == self.xp.strided:
            return result.numpy()
        parts = (result.values(), result.col_indices(), result.crow_indices())
        return scipy.sparse.csr_array(tuple(part.numpy() for part in parts), tuple(result.shape))


class MklMatrix:
    """A SciPy matrix whose `@` is MKL's."""

    def __init__(self, product: Callable[..., Any], matrix: Any) -> None:
        self.product = product
        self.matrix = matrix

    def __matmul__(self, other: Any) -> Any:
        return self.product(self.matrix, other)

    @property
    def T(self) -> "MklMatrix":
        return MklMatrix(self.product, self.matrix.T)


class Mkl(Library):
    module = "sparse_dot_mkl"

    def version(self) -> str:
        mkl = ".".join(map(str, self.package.mkl_get_version()[:3]))
        return f"{mkl} (sparse_dot_mkl {super().version()})"

    def sparse(self, matrix: Any) -> Any:
        return MklMatrix(self.package.dot_product_mkl, matrix)


class GraphBlas(Library):
    module = namespace = "graphblas"

    def dense(self, array: Any) -> Any:
        return (self.xp.Vector if array.ndim == 1 else self.xp.Matrix).from_dense(array)

    def sparse(self, matrix: Any) -> Any:
        return self.xp.io.from_scipy_sparse(matrix)

    def force(self, result: Any) -> None:
        for array in each(result):
            array.wait()

    def to_host(self, result: Any) -> Any:
        # It has no dense type: vectors and narrow matrices stand for dense results.
        if result.ndim == 1 or result.ncols <= 1024:
            return result.to_dense(fill_value=0, dtype=result.dtype)
        return self.xp.io.to_scipy_sparse(result, "csr")


LIBRARIES: dict[str, type[Library]] = {
    OURS: Ndweave,
    "numpy": NumPy,
    "scipy": SciPy,
    "sklearn": ScikitLearn,
    "skimage": ScikitImage,
    "opencv": OpenCv,
    "numexpr": Numexpr,
    "jax": Jax,
    "torch": Torch,
    "mkl": Mkl,
    "graphblas": GraphBlas,
}
