//! Keeps the points of a list that are far enough from all those kept before them.

use std::collections::HashMap;

/// A distance that is too short.
#[derive(Clone, Copy)]
pub(super) struct Spacing {
    pub distance: usize,
    /// Of the norm.
    pub p: f64,
    /// Whether the distance itself is too short, and not only those below it.
    pub is_closed: bool,
}

impl Spacing {
    fn is_near(self, a: &[usize], b: &[usize]) -> bool {
        let (gaps, bound) =
            (a.iter().zip(b).map(|(a, b)| a.abs_diff(*b) as f64), self.distance as f64);
        let (gap, bound) = match bound.powf(self.p) {
            power if power.is_finite() && self.p.is_finite() => {
                (gaps.map(|gap| gap.powf(self.p)).sum(), power)
            }
            _ => (gaps.fold(0.0, f64::max), bound),
        };
        gap < bound || self.is_closed && gap == bound
    }

    /// The first `most` points that are kept. Each is `rank` coordinates.
    pub fn thinned(self, points: &[usize], rank: usize, most: usize) -> Vec<usize> {
        // Kept points are filed by cells along the last three axes, so near ones are in adjacent cells.
        let (mut kept, mut cells) = (Vec::new(), HashMap::<[usize; 3], Vec<usize>>::new());
        let axes = rank.min(3);
        for point in points.chunks(rank) {
            if kept.len() / rank == most {
                break;
            }
            let mut cell = [1; 3];
            cell.iter_mut()
                .zip(point.iter().rev())
                .for_each(|(cell, at)| *cell += at / self.distance.max(1));
            let is_crowded = (0..3usize.pow(axes as u32)).any(|k| {
                let steps = [k % 3, k / 3 % 3, k / 9];
                let near = [0, 1, 2]
                    .map(|axis| if axis < axes { cell[axis] + steps[axis] - 1 } else { 1 });
                cells
                    .get(&near)
                    .into_iter()
                    .flatten()
                    .any(|&at| self.is_near(point, &kept[at..at + rank]))
            });
            if !is_crowded {
                cells.entry(cell).or_default().push(kept.len());
                kept.extend_from_slice(point);
            }
        }
        kept
    }
}
