//! An array's axes as a launch sees them.

use super::Pass;

/// An axis of the input, of the result and of the window.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    /// The input's extent, and its elements from one position to the next.
    pub len: usize,
    pub step: usize,
    /// The same for the result.
    pub count: usize,
    pub result_step: usize,
    /// As in `Reach`.
    pub extent: usize,
    pub lead: isize,
    /// How far apart two cells are that are neighbours along this axis.
    cell_step: usize,
}

impl Axis {
    /// An axis of one element, which changes nothing.
    pub const UNIT: Axis = Axis::plain(1);

    const fn plain(len: usize) -> Axis {
        Axis { len, step: 0, count: len, result_step: 0, extent: 1, lead: 0, cell_step: 1 }
    }

    /// Whether each result reads only its own position along it.
    pub fn is_plain(&self) -> bool {
        self.extent == 1 && self.lead == 0 && self.count == self.len
    }

    /// A cell's position in the window along this axis.
    pub fn place(&self, cell: usize) -> usize {
        cell / self.cell_step % self.extent
    }
}

/// The axes of a row-major array under passes along distinct axes, with plain neighbours joined.
/// The axis that picks a set of weights is left out.
pub(super) fn merged(shape: &[usize], passes: &[Pass]) -> Vec<Axis> {
    let mut all: Vec<_> = shape.iter().copied().map(Axis::plain).collect();
    for pass in passes {
        let mut cell_step = 1;
        for reach in pass.reaches.iter().rev() {
            let (count, extent, lead) = (reach.count, reach.extent, reach.lead);
            all[reach.axis] = Axis { count, extent, lead, cell_step, ..all[reach.axis] };
            cell_step *= extent;
        }
    }
    let mut axes: Vec<Axis> = Vec::new();
    for axis in all.into_iter().skip(usize::from(passes[0].sets() > 1)) {
        match axes.last_mut() {
            _ if axis.is_plain() && axis.len == 1 => {}
            Some(last) if last.is_plain() && axis.is_plain() => {
                *last = Axis::plain(last.len * axis.len)
            }
            _ => axes.push(axis),
        }
    }
    let mut steps = (1, 1);
    for axis in axes.iter_mut().rev() {
        (axis.step, axis.result_step) = steps;
        steps = (steps.0 * axis.len, steps.1 * axis.count);
    }
    axes
}
