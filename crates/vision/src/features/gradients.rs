//! Walks the gradients in a Gaussian window around a point of an octave.

use super::sift::Octave;

pub(super) const LANES: usize = 16;

/// `atan2(y, x)` in turns, from 0 to 1, within 2e-6 (Abramowitz and Stegun, 4.4.47).
#[inline(always)]
pub(super) fn turns(y: f32, x: f32) -> f32 {
    let (tall, wide) = (y.abs(), x.abs());
    let (less, more) = if tall > wide { (wide, tall) } else { (tall, wide) };
    let t = less / (more + f32::MIN_POSITIVE);
    let s = t * t;
    let series =
        0.999_866 + s * (-0.330_299_5 + s * (0.180_141 + s * (-0.085_133 + s * 0.020_835_1)));
    let turn = t * series * (1.0 / std::f32::consts::TAU);
    let turn = if tall > wide { 0.25 - turn } else { turn };
    let turn = if x < 0.0 { 0.5 - turn } else { turn };
    if y < 0.0 { 1.0 - turn } else { turn }
}

/// Some neighbours in a row. Places are from the point, in deviations of the window.
pub(super) struct Tile {
    pub row: f32,
    pub columns: [f32; LANES],
    /// The gradients' lengths times the window. Only those above 0 count, and they are finite.
    pub weights: [f32; LANES],
    pub turns: [f32; LANES],
}

pub(super) struct Window<'a> {
    /// From the nearest layer on. At least one more follows.
    layers: &'a [f32],
    extents: [usize; 2],
    centre: [f32; 2],
    deviation: f32,
}

impl Window<'_> {
    /// The window of `lambda` times the point's blur.
    pub fn new(octave: &Octave, [y, x, layer, _]: [f32; 4], lambda: f32) -> Window<'_> {
        let layers = &octave.layers.host()[(layer + 0.5) as usize * octave.height * octave.width..];
        let deviation = lambda * octave.blur(layer);
        Window { layers, extents: [octave.height, octave.width], centre: [y, x], deviation }
    }

    /// Visits the inner pixels within `reach` deviations along both axes.
    #[inline(always)]
    pub fn each_tile(&self, reach: f32, mut visit: impl FnMut(&Tile)) {
        let [rows, columns] = [0, 1].map(|axis| {
            let (centre, reach) = (self.centre[axis], reach * self.deviation);
            ((centre - reach).ceil() as usize).max(1)
                ..((centre + reach) as usize).min(self.extents[axis] - 2) + 1
        });
        let place = |axis: usize, at: usize| (at as f32 - self.centre[axis]) / self.deviation;
        let bell = |place: f32| (-0.5 * place * place).exp();
        let mut across = vec![[[0.0; LANES]; 2]; columns.len().div_ceil(LANES)];
        for (k, x) in columns.clone().enumerate() {
            let [places, bells] = &mut across[k / LANES];
            (places[k % LANES], bells[k % LANES]) = (place(1, x), bell(place(1, x)));
        }
        let width = self.extents[1];
        for y in rows {
            let (row, height) = (place(0, y), bell(place(0, y)));
            for (at, [columns, bells]) in (y * width + columns.start..).step_by(LANES).zip(&across)
            {
                let run = |at: usize| &self.layers[at..][..LANES];
                let (above, below, left, right) =
                    (run(at - width), run(at + width), run(at - 1), run(at + 1));
                let mut tile =
                    Tile { row, columns: *columns, weights: [0.0; LANES], turns: [0.0; LANES] };
                for k in 0..LANES {
                    let (down, along) = (below[k] - above[k], right[k] - left[k]);
                    let weight = (down * down + along * along).sqrt() * bells[k] * height;
                    tile.weights[k] = if weight < f32::INFINITY { weight } else { 0.0 };
                    tile.turns[k] = turns(down, along);
                }
                visit(&tile);
            }
        }
    }
}
