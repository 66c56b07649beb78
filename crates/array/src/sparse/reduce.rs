//! The reductions that need only the stored values.

use ndweave_core::{BinaryOp, ReduceOp, Result};

use super::Sparse;
use super::matmul::kernel_dtype;
use crate::SType;
use crate::graph::{Dense, reduce};

impl Sparse {
    /// The sum of all of `values`, which may be empty.
    pub(super) fn total(values: Dense) -> Result<Dense> {
        if values.size() == 0 {
            return Dense::constant(0, &[], values.dtype(), values.device());
        }
        reduce(&values, ReduceOp::Sum, &vec![true; values.shape().len()], false)
    }

    /// Folds an array that is not empty, or gives `None` where that needs its dense form.
    pub fn reduce(&self, op: ReduceOp, reduced: &[bool]) -> Result<Option<Dense>> {
        let values = self.values.clone();
        let with_absent = match op {
            ReduceOp::Sum => BinaryOp::Add,
            ReduceOp::Min => BinaryOp::Min,
            ReduceOp::Max => BinaryOp::Max,
            _ => return Ok(None),
        };
        let kept = || self.shape.iter().zip(reduced).filter(|axis| !*axis.1).map(|axis| *axis.0);
        let by_rows = self.stype == SType::RowSparse;
        let result = if !reduced.contains(&true) {
            return Ok(None);
        } else if values.size() == 0 {
            Dense::constant(0, &kept().collect::<Vec<_>>(), values.dtype(), values.device())?
        } else if by_rows && !reduced[0] {
            let folded = reduce(&values, op, reduced, false)?;
            // SAFETY: the stored rows are distinct and in range, with one slice for each.
            unsafe { folded.scatter(&self.pattern.indices, self.shape[0]) }?
        } else if by_rows || !reduced.contains(&false) {
            let folded = reduce(&values, op, if by_rows { reduced } else { &[true] }, false)?;
            let is_full =
                self.pattern.rows.checked_mul(self.pattern.columns) == Some(self.pattern.entries());
            if is_full || op == ReduceOp::Sum { folded } else { folded.with(with_absent, 0)? }
        } else if op == ReduceOp::Sum {
            if reduced[1] { self.clone() } else { self.clone().transposed() }.row_sums()?
        } else {
            return Ok(None);
        };
        Ok(Some(result))
    }

    fn row_sums(self) -> Result<Dense> {
        let (dtype, device) = (self.values.dtype(), self.values.device());
        // A vector of ones may cost more than the entries, and a complex 1 turns infinity into NaN.
        if self.shape[1] > 8 * self.pattern.work() || dtype.is_complex() {
            let rows = self.coordinates()?.swap_remove(0);
            let sums = Sparse::from_rows(&self.shape[..1], rows, self.values)?;
            // SAFETY: the stored rows are distinct and in range, with one sum for each.
            return unsafe { sums.values.scatter(&sums.pattern.indices, self.shape[0]) };
        }
        let ones = Dense::constant(1, &self.shape[1..], kernel_dtype(dtype), device)?;
        self.map_values(|values| values.cast(ones.dtype()))?.matmul(ones)?.cast(dtype)
    }
}
