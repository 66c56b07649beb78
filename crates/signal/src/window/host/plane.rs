//! Sees an array of any rank as planes of rows.

use crate::window::axes::Axis;

/// A last axis that is plain and shorter than this stays within the rows, as channels do.
pub const FEW_CHANNELS: usize = 64;

pub struct Plane {
    /// The elements at each position in a row.
    pub channels: usize,
    pub across: Axis,
    /// Of the other axes, the one along which the window is longest.
    pub down: Axis,
    pub outer: Vec<Axis>,
}

impl Plane {
    pub fn new(axes: &[Axis]) -> Plane {
        let (mut outer, has_several) = (axes.to_vec(), axes.len() > 1);
        let channels =
            outer.pop_if(|last| has_several && last.is_plain() && last.len < FEW_CHANNELS);
        let across = outer.pop().unwrap_or(Axis::UNIT);
        let longest = (0..outer.len()).max_by_key(|&at| outer[at].extent);
        let down = longest.map_or(Axis::UNIT, |at| outer.remove(at));
        Plane { channels: channels.map_or(1, |axis| axis.len), across, down, outer }
    }

    /// The number of planes that a window meets. Each has a ring.
    pub fn rings(&self) -> usize {
        self.outer.iter().map(|axis| axis.extent).product()
    }

    /// The rows in all rings.
    pub fn rows(&self) -> usize {
        self.rings() * self.down.extent
    }

    /// The row that holds a cell, counted from the oldest row of the first ring.
    pub fn row_of(&self, cell: usize) -> usize {
        let axes = self.outer.iter().chain([&self.down]);
        axes.fold(0, |row, axis| row * axis.extent + axis.place(cell))
    }

    /// How many more elements a padded row has than its results.
    pub fn halo(&self) -> usize {
        (self.across.extent - 1) * self.channels
    }
}
