//! The axes of one launch, and where each operand's elements lie along them.
//!
//! After [`Walk::arrange`] there is at least one axis, only a lone axis can have an extent of 1,
//! and no two neighbours could be one axis for every operand.

use ndweave_core::{DType, Dims, Kernel, Steps, Strides, View};
use smallvec::SmallVec;

use crate::plan::{Origin, Plan};

/// The indices of a lookup, from some coordinate to the end of the axis.
#[derive(Clone, Copy)]
pub struct Indices {
    pub start: *const u8,
    pub len: usize,
    /// Whether they are `i64` rather than `i32`.
    pub wide: bool,
}

impl Indices {
    /// # Safety
    /// `at` is below `len`.
    #[inline(always)]
    pub unsafe fn get(self, at: usize) -> isize {
        // SAFETY: in bounds by the caller's promise.
        unsafe {
            match self.wide {
                true => self.start.cast::<i64>().add(at).read() as isize,
                false => self.start.cast::<i32>().add(at).read() as isize,
            }
        }
    }

    /// The indices after the first `count`.
    pub fn skip(self, count: usize) -> Indices {
        let start = self.start.wrapping_add(count * if self.wide { 8 } else { 4 });
        Indices { start, len: self.len - count, wide: self.wide }
    }
}

/// How the elements of one tile lie in an operand.
#[derive(Clone, Copy, PartialEq)]
pub enum Access {
    /// One after another, in the tile's order.
    Contiguous,
    /// All in one place.
    Uniform,
    /// Any other way.
    Scattered,
}

/// An input, an output or a position map. A position map has a size of 1, and its "addresses" are
/// the positions.
pub struct Operand {
    pub base: *mut u8,
    pub size: usize,
    /// In bytes.
    pub steps: Steps,
    /// The axis, and its indices.
    pub lookup: Option<(usize, Indices)>,
    /// Set once the tile's shape is chosen.
    pub access: Access,
}

impl Operand {
    /// The indices that replace the coordinates of `axis`, if any.
    #[inline]
    pub fn indices(&self, axis: usize) -> Option<Indices> {
        self.lookup.filter(|lookup| lookup.0 == axis).map(|lookup| lookup.1)
    }
}

/// The iteration space of one launch.
#[derive(Default)]
pub struct Walk {
    pub extents: Dims,
    /// The extents of a whole tile.
    pub tile: Dims,
    /// The plan's sources, then whatever the launch adds.
    pub operands: SmallVec<[Operand; 6]>,
}

// SAFETY: the addresses are those of the launch's buffers, which any thread may use. Tasks write
// disjoint tiles.
unsafe impl Sync for Walk {}

impl Walk {
    /// Takes the kernel's shape and the plan's sources.
    pub fn add_sources(&mut self, plan: &Plan, kernel: &Kernel<'_>) {
        self.extents = Dims::from_slice(kernel.shape);
        for source in &plan.sources {
            match source.origin {
                Origin::Input(input) => self.add_view(&kernel.inputs[usize::from(input)]),
                Origin::Position(position) | Origin::Random { position, .. } => {
                    self.add(std::ptr::null_mut(), 1, kernel.positions[usize::from(position)]);
                }
            }
        }
    }

    /// Adds an operand whose elements of `size` bytes are counted from `start`.
    #[inline]
    pub fn add(&mut self, start: *mut u8, size: usize, strides: Strides<'_>) {
        let base = start.wrapping_add(strides.offset.wrapping_mul(size));
        let mut steps = Steps::from_slice(strides.steps);
        steps.iter_mut().for_each(|step| *step = step.wrapping_mul(size as isize));
        self.operands.push(Operand { base, size, steps, lookup: None, access: Access::Scattered });
    }

    /// Adds a view of the kernel's shape.
    pub fn add_view(&mut self, view: &View<'_>) {
        self.add(view.buffer.address(), view.dtype.size(), view.strides);
        let (Some(lookup), Some(operand)) = (view.lookup, self.operands.last_mut()) else { return };
        let (start, wide) = (lookup.indices.address(), lookup.indices.dtype == DType::I64);
        let indices = Indices { start, len: self.extents[lookup.axis], wide };
        if indices.len == 1 {
            // SAFETY: a lookup has an index for each coordinate.
            let offset = unsafe { indices.get(0) } * operand.steps[lookup.axis];
            operand.base = operand.base.wrapping_offset(offset);
        } else {
            operand.lookup = Some((lookup.axis, indices));
        }
    }

    /// The axes that have more than one element, by falling `weight`.
    #[inline]
    pub fn order_by(&self, weight: impl Fn(usize) -> usize) -> Dims {
        let mut order = Dims::new();
        for axis in (0..self.extents.len()).filter(|&axis| self.extents[axis] > 1) {
            let after = order.iter().rposition(|&other| weight(other) >= weight(axis));
            order.insert(after.map_or(0, |index| index + 1), axis);
        }
        order
    }

    /// Keeps the axes in `order`. With `merges`, it makes one of neighbours that every operand steps
    /// over evenly.
    pub fn arrange(&mut self, order: &[usize], merges: bool) {
        let (mut kept, mut extents) = (Dims::new(), Dims::new());
        for &axis in order {
            let extent = self.extents[axis];
            let continues = |outer: usize| {
                self.operands.iter().all(|operand| {
                    operand.steps[outer] == operand.steps[axis].wrapping_mul(extent as isize)
                        && operand.lookup.is_none_or(|(at, _)| at != outer && at != axis)
                })
            };
            match (kept.last_mut(), extents.last_mut()) {
                (Some(last), Some(merged)) if merges && continues(*last) => {
                    (*last, *merged) = (axis, *merged * extent);
                }
                _ => {
                    kept.push(axis);
                    extents.push(extent);
                }
            }
        }
        self.select(&kept);
        self.extents = extents;
        if kept.is_empty() {
            self.extents.push(1);
            self.operands.iter_mut().for_each(|operand| operand.steps.push(operand.size as isize));
        }
    }

    /// The work to reach one element of each operand, in the unit of [`crate::share`].
    pub fn cost(&self) -> usize {
        let inner = self.extents.len() - 1;
        let cost = |operand: &Operand| match operand.steps[inner] {
            _ if operand.indices(inner).is_some() => operand.size + 96,
            _ if operand.lookup.is_some() => operand.size + 96 / self.extents[inner].min(8),
            0 => 1,
            step if step == operand.size as isize => operand.size,
            _ => operand.size + 16,
        };
        self.operands.iter().map(cost).sum()
    }

    /// Puts the axes in `order`, once the tile's shape is chosen.
    pub fn permute(&mut self, order: &[usize]) {
        self.select(order);
        self.extents = order.iter().map(|&axis| self.extents[axis]).collect();
        self.tile = order.iter().map(|&axis| self.tile[axis]).collect();
    }

    fn select(&mut self, axes: &[usize]) {
        if axes.iter().copied().eq(0..self.extents.len()) {
            return;
        }
        for operand in &mut self.operands {
            let old = Steps::from_slice(&operand.steps);
            operand.steps.truncate(axes.len());
            operand.steps.iter_mut().zip(axes).for_each(|(step, &axis)| *step = old[axis]);
            if let Some((at, _)) = &mut operand.lookup {
                *at = axes.iter().position(|axis| axis == at).expect("a lookup's axis is kept");
            }
        }
    }
}
