//! ndweave's CPU back end. Each kernel family lives in a crate of its own, to keep builds short.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate.

use ndweave_core::{
    Backend, BinaryOp, Buffer, Compressed, DType, Kernel, Matmul, Merge, Merged, Parts, ReduceOp,
    Result, Slice, Vector, View,
};
pub use ndweave_cpu_host as host;
use {ndweave_cpu_fused as fused, ndweave_cpu_matmul as matmul, ndweave_cpu_sparse as sparse};

/// The host processor.
pub struct Cpu;

macro_rules! forward {
    ($($family:ident::$name:ident($($argument:ident: $type:ty),*) -> $result:ty;)*) => {$(
        unsafe fn $name(&self, $($argument: $type),*) -> $result {
            // SAFETY: the function has this method's contract, which the caller keeps.
            unsafe { $family::$name($($argument),*) }
        }
    )*};
}

impl Backend for Cpu {
    fn name(&self) -> &str {
        "cpu"
    }

    fn allocate(&self, bytes: usize) -> Result<Buffer> {
        host::allocate(bytes)
    }

    forward! {
        fused::map(kernel: &Kernel<'_>, outputs: &[View<'_>]) -> Result<()>;
        fused::binary(op: BinaryOp, a: Slice<'_>, b: Slice<'_>) -> Option<Result<Buffer>>;
        fused::reduce(kernel: &Kernel<'_>, op: ReduceOp, reduced: &[bool]) -> Result<Vector>;
        matmul::matmul(product: &Matmul<'_>) -> Result<Vector>;
        sparse::argsort(keys: Slice<'_>) -> Result<Vector>;
        sparse::sparse_matmul(
            a: &Compressed<'_>, values: Slice<'_>, transposed: bool, b: Slice<'_>, width: usize
        ) -> Result<Vector>;
        sparse::sparse_matmul_touched(
            a: &Compressed<'_>, values: Slice<'_>, b: Slice<'_>, width: usize
        ) -> Result<(Vector, Vector)>;
        sparse::compress(
            shape: [usize; 2], rows: Slice<'_>, columns: Slice<'_>, values: Slice<'_>
        ) -> Result<Parts>;
        sparse::check_pattern(a: &Compressed<'_>) -> Result<bool>;
        sparse::entry_rows(a: &Compressed<'_>, dtype: DType) -> Result<Vector>;
        sparse::transpose(a: &Compressed<'_>, values: Slice<'_>) -> Result<Parts>;
        sparse::gather_rows(a: &Compressed<'_>, values: Slice<'_>, rows: Slice<'_>) -> Result<Parts>;
        sparse::nonzeros(shape: [usize; 2], dense: Slice<'_>) -> Result<Parts>;
        sparse::merge(a: &Compressed<'_>, b: &Compressed<'_>, keep: Merge) -> Result<Merged>;
    }
}
