//! Where the operands' numbers lie: one matrix, one product, and a batch of products.
//!
//! Extents count elements. Steps count reals, so they double for complex elements. Addresses are
//! computed with wrapping arithmetic, and nothing here reads through them.

use ndweave_core::{Matmul, Result, View};
use ndweave_cpu_host::Pooled;
use smallvec::SmallVec;

use crate::plan::Task;
use crate::real::Real;

#[derive(Clone, Copy)]
pub(crate) struct Matrix<R> {
    pub start: *mut R,
    pub row_step: isize,
    pub column_step: isize,
}

// SAFETY: it is only an address, and each use of it states why that is sound.
unsafe impl<R: Sync> Sync for Matrix<R> {}

impl<R> Matrix<R> {
    #[inline(always)]
    pub fn at(&self, row: usize, column: usize) -> *mut R {
        self.start
            .wrapping_offset(row as isize * self.row_step + column as isize * self.column_step)
    }

    /// The part whose first element is this one.
    #[inline(always)]
    pub fn from(&self, row: usize, column: usize) -> Matrix<R> {
        Matrix { start: self.at(row, column), ..*self }
    }

    #[inline(always)]
    pub fn transposed(&self) -> Matrix<R> {
        Matrix { start: self.start, row_step: self.column_step, column_step: self.row_step }
    }
}

/// `out = left @ right`. It is *valid* when all the elements of the operands can be read, and
/// those of `out` can be written and are used by nothing else.
#[derive(Clone, Copy)]
pub(crate) struct Product<R> {
    pub rows: usize,
    pub depth: usize,
    pub columns: usize,
    /// The reals in an element: 1, or 2 for a complex one.
    pub parts: usize,
    pub left: Matrix<R>,
    pub right: Matrix<R>,
    pub out: Matrix<R>,
}

impl<R: Real> Product<R> {
    #[inline(always)]
    fn advance(&mut self, axis: &Axis, count: usize) {
        self.left.start = self.left.start.wrapping_offset(axis.left * count as isize);
        self.right.start = self.right.start.wrapping_offset(axis.right * count as isize);
        self.out.start = self.out.start.wrapping_offset(axis.out * count as isize);
    }
}

/// A batch axis, with its step in each matrix.
#[derive(Clone, Copy, Default)]
struct Axis {
    extent: usize,
    left: isize,
    right: isize,
    out: isize,
}

/// Products of one shape, at even steps.
#[derive(Clone, Copy)]
pub(crate) struct Run<R> {
    pub next: Product<R>,
    axis: Axis,
}

impl<R: Real> Iterator for Run<R> {
    type Item = Product<R>;

    #[inline(always)]
    fn next(&mut self) -> Option<Product<R>> {
        self.axis.extent = self.axis.extent.checked_sub(1)?;
        let product = self.next;
        self.next.advance(&self.axis, 1);
        Some(product)
    }
}

/// All the products of a call. The output's address is filled in for each task.
pub(crate) struct Batch<R> {
    pub first: Product<R>,
    /// The fewest axes that reach all the products, innermost first.
    axes: SmallVec<[Axis; 4]>,
}

impl<R: Real> Batch<R> {
    /// The result's size must have been checked.
    pub fn new(call: &Matmul<'_>) -> Batch<R> {
        let (parts, rank) = (call.left.dtype.size() / size_of::<R>(), call.batch.len());
        // An axis of one element may have any step; it gets that of adjacent elements.
        let step = |view: &View<'_>, axis: usize, extent: usize| {
            parts as isize * if extent == 1 { 1 } else { view.strides.steps[axis] }
        };
        let matrix = |view: &View<'_>, rows, columns| Matrix {
            start: view.buffer.address().cast::<R>().wrapping_add(view.strides.offset * parts),
            row_step: step(view, rank, rows),
            column_step: step(view, rank + 1, columns),
        };
        let (row_step, column_step) = ((call.n * parts) as isize, parts as isize);
        let mut first = Product {
            rows: call.m,
            depth: call.k,
            columns: call.n,
            parts,
            left: matrix(&call.left, call.m, call.k),
            right: matrix(&call.right, call.k, call.n),
            out: Matrix { start: std::ptr::null_mut(), row_step, column_step },
        };

        let mut axes = SmallVec::<[Axis; 4]>::new();
        let mut out = row_step * call.m as isize;
        for (index, &extent) in call.batch.iter().enumerate().rev().filter(|axis| *axis.1 > 1) {
            let (left, right) = (step(&call.left, index, extent), step(&call.right, index, extent));
            match axes.last_mut() {
                // Left matrices that are stacked and share the right one form one taller matrix.
                None if right == 0 && first.rows == 1 => {
                    (first.rows, first.left.row_step) = (extent, left);
                }
                None if right == 0 && left == first.left.row_step * first.rows as isize => {
                    first.rows *= extent;
                }
                Some(inner)
                    if [left, right]
                        == [inner.left, inner.right].map(|s| s * inner.extent as isize) =>
                {
                    inner.extent *= extent;
                }
                _ => axes.push(Axis { extent, left, right, out }),
            }
            out *= extent as isize;
        }
        Batch { first, axes }
    }

    /// Turns each product into `out.T = right.T @ left.T`, which fills the same places.
    pub fn transpose(&mut self) {
        let Product { rows, columns, left, right, out, .. } = self.first;
        let [left, right, out] = [right, left, out].map(|matrix| matrix.transposed());
        self.first = Product { rows: columns, columns: rows, left, right, out, ..self.first };
        self.axes.iter_mut().for_each(|axis| std::mem::swap(&mut axis.left, &mut axis.right));
    }

    /// The number of products.
    pub fn count(&self) -> usize {
        self.axes.iter().map(|axis| axis.extent).product()
    }

    /// A task's block of each of its products, for a whole result that starts at `out`.
    pub fn runs(&self, task: &Task, out: *mut R) -> Runs<'_, R> {
        let (row, step, column) = (task.rows.start, task.depth.start, task.columns.start);
        let block = Product {
            rows: task.rows.len(),
            depth: task.depth.len(),
            columns: task.columns.len(),
            parts: self.first.parts,
            left: self.first.left.from(row, step),
            right: self.first.right.from(step, column),
            out: Matrix { start: out, ..self.first.out }.from(row, column),
        };
        Runs { block, axes: &self.axes, next: task.products.start, end: task.products.end }
    }
}

/// The blocks of one task, which all have one shape and the same steps.
pub(crate) struct Runs<'a, R> {
    /// The block of the batch's first product.
    pub block: Product<R>,
    axes: &'a [Axis],
    next: usize,
    end: usize,
}

impl<R: Real> Iterator for Runs<'_, R> {
    type Item = Run<R>;

    fn next(&mut self) -> Option<Run<R>> {
        if self.next == self.end {
            return None;
        }
        let (mut first, mut rest) = (self.block, self.next);
        for axis in self.axes {
            first.advance(axis, rest % axis.extent);
            rest /= axis.extent;
        }
        let inner = self.axes.first().copied().unwrap_or(Axis { extent: 1, ..Axis::default() });
        let extent = (inner.extent - self.next % inner.extent).min(self.end - self.next);
        self.next += extent;
        Some(Run { next: first, axis: Axis { extent, ..inner } })
    }
}

/// A task's working memory, in `N` pieces that each start on a cache line.
pub(crate) struct Scratch<R, const N: usize> {
    pub pieces: [*mut R; N],
    _memory: Pooled<R>,
}

impl<R: Real, const N: usize> Scratch<R, N> {
    pub fn new(lens: [usize; N]) -> Result<Self> {
        let line = 64 / size_of::<R>();
        let lens = lens.map(|len| len.next_multiple_of(line));
        let mut memory = Pooled::<R>::new(lens.iter().sum::<usize>() + line)?;
        let mut next = memory.as_mut_ptr().map_addr(|address| address.next_multiple_of(64));
        let pieces = lens.map(|len| {
            let piece = next;
            next = next.wrapping_add(len);
            piece
        });
        Ok(Scratch { pieces, _memory: memory })
    }
}
