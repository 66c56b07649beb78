//! A window's shape and weights.

use ndweave_core::{Category, Result, Scalar, Tuple, bail};

use crate::border::Border;

/// The most elements in a window.
pub(crate) const MOST_CELLS: usize = 1 << 24;

/// How a window lies along one axis: result `i` reads the `extent` elements from `i - lead` on.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    /// The array's axis.
    pub axis: usize,
    /// The window's length.
    pub extent: usize,
    /// How many elements before a result's position its window starts.
    pub lead: isize,
    /// The number of results.
    pub count: usize,
}

impl Reach {
    /// A window with element `extent / 2` on each position of an axis of `shape`.
    pub fn centred(shape: &[usize], axis: usize, extent: usize) -> Reach {
        Reach { axis, extent, lead: (extent / 2) as isize, count: shape[axis] }
    }
}

/// One sweep of a window.
#[derive(Clone, Debug)]
pub struct Pass {
    /// The window's box, along distinct axes.
    pub(super) reaches: Vec<Reach>,
    /// The row-major positions in the box that count, in rising order.
    pub(super) cells: Vec<usize>,
    /// None, or one for each cell, or such a set for each position along the array's first axis.
    pub(super) weights: Vec<Scalar>,
}

impl Pass {
    /// A whole box, with no weights or with one or more sets of them in row-major order.
    pub fn new(reaches: Vec<Reach>, weights: Vec<Scalar>) -> Result<Pass> {
        let extents: Vec<_> = reaches.iter().map(|reach| reach.extent).collect();
        Ok(Pass { cells: (0..cell_count(&extents)?).collect(), reaches, weights })
    }

    /// Only the cells of a whole box whose row-major position `is_kept`.
    pub fn masked(mut self, is_kept: impl Fn(usize) -> bool) -> Pass {
        self.cells.retain(|&cell| is_kept(cell));
        if !self.weights.is_empty() {
            self.weights = self.cells.iter().map(|&cell| self.weights[cell]).collect();
        }
        self
    }

    /// The window reflected through the position of its result, as a convolution has it.
    pub fn mirrored(mut self) -> Pass {
        let (last, size) = (self.box_size() - 1, self.size());
        self.reaches
            .iter_mut()
            .for_each(|reach| reach.lead = reach.extent as isize - 1 - reach.lead);
        self.cells = self.cells.iter().rev().map(|cell| last - cell).collect();
        self.weights.chunks_mut(size.max(1)).for_each(<[_]>::reverse);
        self
    }

    /// The number of cells that count.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    fn box_size(&self) -> usize {
        self.reaches.iter().map(|reach| reach.extent).product()
    }

    pub(super) fn is_whole(&self) -> bool {
        self.size() == self.box_size()
    }

    pub(super) fn is_complex(&self) -> bool {
        self.weights.iter().any(|weight| weight.category() == Category::Complex)
    }

    pub(super) fn sets(&self) -> usize {
        (self.weights.len() / self.size()).max(1)
    }

    /// A line that is far longer than its axis, with the cells that always read the same element as
    /// one. Their weights, which must be real, are added as floats.
    pub(super) fn folded(self, shape: &[usize], mode: Border) -> Pass {
        let [reach] = self.reaches[..] else { return self };
        let len = shape[reach.axis];
        if len == 0 || reach.extent / 4 <= len || reach.count != len || self.sets() > 1 {
            return self;
        }
        let period = match mode {
            Border::Reflect | Border::GridMirror => Some(2 * len),
            Border::Mirror => Some((2 * len - 2).max(1)),
            Border::Wrap | Border::GridWrap => Some(len),
            _ => None,
        };
        let mut totals = vec![None; 2 * len + 1];
        for (at, &cell) in self.cells.iter().enumerate() {
            let place = (cell + len) as isize - reach.lead;
            let place = period.map_or(place.clamp(0, 2 * len as isize), |period| {
                place.rem_euclid(period as isize)
            });
            *totals[place as usize].get_or_insert(0.0) +=
                self.weights.get(at).map_or(0.0, |weight| weight.to_f64());
        }
        Pass {
            reaches: vec![Reach { extent: totals.len(), lead: len as isize, ..reach }],
            cells: (0..totals.len()).filter(|&cell| totals[cell].is_some()).collect(),
            weights: totals
                .into_iter()
                .flatten()
                .take(self.weights.len())
                .map(Scalar::Float)
                .collect(),
        }
    }

    /// Whether it is a whole line of equal weights or of none.
    pub(super) fn is_flat_line(&self) -> bool {
        let is_level = self.weights.iter().all(|weight| *weight == self.weights[0]);
        self.reaches.len() == 1 && self.is_whole() && self.sets() == 1 && is_level
    }
}

/// The number of elements in a window, or an error if there are none or too many.
pub fn cell_count(extents: &[usize]) -> Result<usize> {
    match extents.iter().try_fold(1usize, |count, &extent| count.checked_mul(extent)) {
        Some(count @ 1..=MOST_CELLS) => Ok(count),
        _ => {
            let shape = Tuple(extents);
            bail!(Value, "got a window of shape {shape}; it must have 1 to {MOST_CELLS} elements")
        }
    }
}
