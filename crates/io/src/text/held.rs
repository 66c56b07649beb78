//! Brings the parts of arrays to host memory, for the printers.

use ndweave_array::extend::{Sharing, Snapshot, blocking, snapshot};
use ndweave_array::{Array, SType, s};
use ndweave_core::{DType, Result, Tuple, bail};
use ndweave_io_parse::print::{Numbers, RowsOf, Sparse};

/// A dense array is computed, packed and printed in slabs of about this many elements.
const SLAB: usize = 2 << 20;

/// An array's elements in row-major order.
pub struct Held(DType, Option<Snapshot>);

impl Held {
    pub fn new(x: &Array) -> Result<Held> {
        Ok(Held(x.dtype(), (x.size() > 0).then(|| snapshot(x, Sharing::Packed)).transpose()?))
    }

    /// An argument that must be a vector of integers, as `i64`.
    pub fn integers(name: &str, x: &Array) -> Result<Held> {
        if x.ndim() != 1 {
            bail!(Value, "{name} has shape {}; it must have one axis", Tuple(x.shape()));
        } else if !x.dtype().is_integer() && x.size() > 0 {
            bail!(Type, "{name} has dtype {}; it must hold integers", x.dtype());
        }
        Held::new(&x.astype(DType::I64)?)
    }

    pub fn numbers(&self) -> Numbers<'_> {
        Numbers { dtype: self.0, bytes: self.1.as_ref().map_or(&[], Snapshot::bytes) }
    }
}

pub fn check_real(name: &str, x: &Array) -> Result<()> {
    if x.dtype().is_complex() {
        bail!(
            Type,
            "{name} is {}, and the format holds real numbers; save as .mtx or .npz",
            x.dtype()
        );
    }
    Ok(())
}

/// Hands `print` the elements of a dense matrix in slabs, each with the number of its first element.
pub fn in_slabs(x: &Array, mut print: impl FnMut(usize, Numbers<'_>) -> Result<()>) -> Result<()> {
    // The copy keeps this moment's values, whatever another thread writes between two slabs.
    let (x, height, width) = (x.copy()?, x.shape()[0], x.shape()[1]);
    if width == 0 {
        return Ok(());
    }
    let step = SLAB.div_ceil(width);
    for row in (0..height).step_by(step) {
        for column in (0..width).step_by(2 * SLAB) {
            let slab = Held::new(&x.slice(s![row..row + step, column..column + 2 * SLAB])?)?;
            blocking(|| print(row * width + column, slab.numbers()))?;
        }
    }
    Ok(())
}

/// Hands `print` the entries of a matrix or a vector. Those of a dense one are all but its zeros.
pub fn with_entries(x: &Array, print: impl FnOnce(&Sparse<'_>) -> Result<()>) -> Result<()> {
    let shape = [x.shape()[0], x.shape().get(1).copied().unwrap_or(1)];
    // These may have too many rows for csr.
    let is_listed = x.ndim() == 1 || matches!(x.stype(), SType::Coo | SType::RowSparse);
    let x = x.copy()?.tostype(if is_listed { SType::Coo } else { SType::Csr })?;
    let indices = if is_listed { x.coords()? } else { vec![x.indptr()?, x.indices()?] };
    let indices = indices.iter().map(Held::new).collect::<Result<Vec<_>>>()?;
    let (first, values) = (indices[0].numbers(), Held::new(&x.data()?)?);
    let rows = if is_listed { RowsOf::Entries(first) } else { RowsOf::Pointers(first) };
    let columns = indices.get(1).map(Held::numbers);
    blocking(|| print(&Sparse { shape, rows, columns, values: values.numbers() }))
}

pub fn check_matrix(x: &Array) -> Result<()> {
    if x.ndim() != 2 {
        bail!(Value, "got shape {}; the format holds a matrix", Tuple(x.shape()));
    }
    check_real("x", x)
}
