//! A dense value: a layout on a node.

use std::sync::Arc;

use ndweave_core::{
    Buffer, DType, Dims, Layout, Result, Slice, Tuple, Vector, View, bail, element_count,
};

use super::{Node, Step, evaluate};
use crate::Device;

/// Elements that never change, unless the node is pinned. The layout stays inside the node.
#[derive(Clone)]
pub(crate) struct Dense {
    pub node: Arc<Node>,
    pub layout: Layout,
}

impl Dense {
    /// A kernel's row-major result.
    pub fn from_vector(vector: Vector, device: Device, shape: &[usize]) -> Dense {
        assert_eq!(vector.len, shape.iter().product::<usize>());
        assert!(vector.len.saturating_mul(vector.dtype.size()) <= vector.buffer.bytes());
        let node = Node::stored(vector.dtype, device, vector.len, vector.buffer);
        Dense { node, layout: Layout::contiguous(shape) }
    }

    /// A kernel's result as one axis.
    pub fn flat(vector: Vector, device: Device) -> Dense {
        let len = vector.len;
        Dense::from_vector(vector, device, &[len])
    }

    #[inline]
    pub fn dtype(&self) -> DType {
        self.node.dtype
    }

    #[inline]
    pub fn device(&self) -> Device {
        self.node.device
    }

    #[inline]
    pub fn shape(&self) -> &[usize] {
        &self.layout.shape
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.layout.size()
    }

    /// Whether the layout shows each element of the node exactly once.
    pub fn is_whole(&self) -> bool {
        self.size() == self.node.len && !self.layout.is_broadcast() && !self.node.is_pinned()
    }

    pub fn with_layout(&self, layout: Layout) -> Dense {
        Dense { node: Arc::clone(&self.node), layout }
    }

    pub fn permuted(&self, order: &[usize]) -> Dense {
        self.with_layout(self.layout.permuted(order))
    }

    /// Puts back in rising order axes that stand in the order of these distinct numbers.
    pub fn unpermuted(&self, order: &[usize]) -> Dense {
        let mut inverse: Dims = (0..order.len()).collect();
        inverse.sort_by_key(|&axis| order[axis]);
        self.permuted(&inverse)
    }

    /// Keeps `count` elements of `axis`, from `start` and `step` apart.
    pub fn narrowed(mut self, axis: usize, start: usize, count: usize, step: isize) -> Dense {
        self.layout.narrow(axis, start, count, step);
        self
    }

    pub fn broadcast_to(mut self, shape: &[usize]) -> Result<Dense> {
        if self.shape() != shape {
            element_count(shape)?;
            let Some(layout) = self.layout.broadcast_to(shape) else {
                bail!(
                    Value,
                    "cannot broadcast shape {} to {}; aligned from the right, each extent must \
                     be equal to the target's or 1",
                    Tuple(self.shape()),
                    Tuple(shape)
                );
            };
            self.layout = layout;
        }
        Ok(self)
    }

    /// The same elements in a shape of the same size, copied only where steps cannot express it.
    pub fn reshaped(self, shape: &[usize]) -> Result<Dense> {
        match self.layout.reshaped(shape) {
            Some(layout) => Ok(Dense { layout, ..self }),
            None => Ok(Dense { layout: Layout::contiguous(shape), ..self.row_major_copy()? }),
        }
    }

    /// Where the elements are, if that takes no evaluation.
    pub fn in_memory(&self) -> Option<Stored> {
        let Some(pending) = self.node.plan() else { return Some(Stored(self.clone())) };
        let whole = pending
            .recipe
            .arrays()
            .next()
            .filter(|_| matches!(pending.recipe.step, Step::Window))?;
        let layout =
            Layout { offset: whole.layout.offset + self.layout.offset, ..self.layout.clone() };
        Some(Stored(whole.with_layout(layout)))
    }

    /// Evaluates the elements. A small part of a pending node is computed alone the first time.
    pub fn stored(self) -> Result<Stored> {
        if self.node.buffer().is_none() {
            if let Some(stored) = self.in_memory() {
                return Ok(stored);
            } else if self.size() < self.node.len / 2 {
                return self.copy()?.stored();
            }
            evaluate(&[&self.node])?;
        }
        Ok(Stored(self))
    }

    /// Evaluates the elements into consecutive row-major memory that no one else can change.
    pub fn packed(self) -> Result<Stored> {
        if self.layout.is_contiguous() && !self.node.is_pinned() {
            self.stored()
        } else {
            self.row_major_copy()?.stored()
        }
    }
}

/// A dense value whose node has a buffer.
#[derive(Clone)]
pub(crate) struct Stored(Dense);

impl Stored {
    /// `None` while the node is pending.
    #[inline]
    pub fn new(dense: Dense) -> Option<Stored> {
        dense.node.buffer().is_some().then_some(Stored(dense))
    }

    pub fn flat(vector: Vector, device: Device) -> Stored {
        Stored(Dense::flat(vector, device))
    }

    pub fn into_dense(self) -> Dense {
        self.0
    }

    pub fn dense(&self) -> Dense {
        self.0.clone()
    }

    #[inline]
    pub fn buffer(&self) -> &Buffer {
        self.node.buffer().expect("a stored node keeps its buffer")
    }

    #[inline]
    pub fn view(&self) -> View<'_> {
        let strides = self.layout.strides();
        View { buffer: self.buffer(), dtype: self.dtype(), strides, lookup: None }
    }

    /// The elements of a contiguous value.
    #[inline]
    pub fn slice(&self) -> Slice<'_> {
        assert!(self.layout.is_contiguous());
        let len = self.size();
        let offset = if len == 0 { 0 } else { self.layout.offset };
        Slice { buffer: self.buffer(), dtype: self.dtype(), offset, len }
    }
}

impl std::ops::Deref for Stored {
    type Target = Dense;

    #[inline]
    fn deref(&self) -> &Dense {
        &self.0
    }
}
