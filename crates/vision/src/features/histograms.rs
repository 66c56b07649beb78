//! Histograms of the gradients around a point: its directions, and its descriptor.

use std::f32::consts::TAU;

use ndweave_core::Result;
use ndweave_cpu_host::vectorized;

use super::gradients::{LANES, Window, turns};

use crate::input::within;

/// Is added to an angle, so that 0 can stand for none.
pub(super) const ANGLE_BIAS: f32 = 4.0;
const MOST_BINS: usize = 128;

/// How directions are found.
#[derive(Clone, Copy)]
pub(super) struct Orienting {
    pub bins: usize,
    /// The window's deviation, over the point's blur.
    pub lambda: f32,
    /// A peak reaches this share of the highest.
    pub share: f32,
}

impl Orienting {
    pub fn new(bins: i64, lambda: f64, share: f64) -> Result<Orienting> {
        Ok(Orienting {
            bins: within("n_bins", bins, 3..=MOST_BINS as i64)? as usize,
            lambda: within("lambda_ori", lambda, 0.1..=100.0)? as f32,
            share: within("c_max", share, 0.0..=1.0)? as f32,
        })
    }

    /// Writes the biased angle of each bin that is a peak.
    #[inline(always)]
    pub fn peaks(self, out: &mut [f32], window: &Window<'_>) {
        let (bins, mut sums) = (self.bins, [0.0; MOST_BINS + 2]);
        window.each_tile(
            3.0,
            #[inline(always)]
            |tile| {
                for (&weight, &turn) in tile.weights.iter().zip(&tile.turns) {
                    if weight > 0.0 {
                        let place = turn * bins as f32;
                        let bin = place as u8;
                        let upper = weight * (place - f32::from(bin));
                        sums[bin as usize] += weight - upper;
                        sums[bin as usize + 1] += upper;
                    }
                }
            },
        );
        (sums[0], sums[1]) = (sums[0] + sums[bins], sums[1] + sums[bins + 1]);
        for _ in 0..6 {
            let mut before = sums[bins - 1];
            sums[bins] = sums[0];
            for bin in 0..bins {
                (before, sums[bin]) =
                    (sums[bin], (before + sums[bin] + sums[bin + 1]) * (1.0 / 3.0));
            }
        }
        let least = self.share * sums[..bins].iter().fold(0.0, |most, &sum| sum.max(most));
        for (bin, out) in out.iter_mut().enumerate() {
            let (before, own, after) =
                (sums[(bin + bins - 1) % bins], sums[bin], sums[(bin + 1) % bins]);
            if own > before && own >= after && own >= least {
                let turn = (bin as f32 + 0.5 * (before - after) / ((before - own) + (after - own)))
                    / bins as f32;
                *out = if turn > 0.5 { turn - 1.0 } else { turn } * TAU + ANGLE_BIAS;
            }
        }
    }
}

/// Where a descriptor has its histograms.
#[derive(Clone, Copy)]
pub(super) enum Cells {
    /// So many along each side.
    Square(usize),
    /// In a disc and two rings of eight, which end at 6, 11 and 15 twelfths of the window's deviation.
    Polar,
}

/// How a descriptor is made. It has at most 1024 elements.
#[derive(Clone, Copy)]
pub(super) struct Descriptor {
    cells: Cells,
    pub directions: usize,
    /// The window's deviation, over the point's blur.
    pub lambda: f32,
}

impl Descriptor {
    pub fn new(cells: Cells, directions: usize, lambda: f64) -> Result<Descriptor> {
        Ok(Descriptor {
            cells,
            directions,
            lambda: within("lambda_descr", lambda, 0.1..=100.0)? as f32,
        })
    }

    /// The cells along a side, or 0 for rings, and the number of all.
    pub fn counts(self) -> (usize, usize) {
        if let Cells::Square(side) = self.cells { (side, side * side) } else { (0, 17) }
    }

    /// The cell at a node of the grid on which samples are shared out, which reaches beyond the cells.
    fn cell(self, u: usize, v: usize) -> Option<usize> {
        match self.cells {
            Cells::Square(side) => {
                (u.min(v) > 0 && u.max(v) <= side).then(|| (u - 1) * side + v - 1)
            }
            Cells::Polar => (u < 3).then(|| if u == 0 { 0 } else { 8 * u - 7 + v % 8 }),
        }
    }

    /// Shares each gradient among the eight nearest nodes of a grid of 10 by 10 by `directions + 1`.
    #[inline(always)]
    fn spread(self, grid: &mut [f32], window: &Window<'_>, angle: f32) {
        let (side, directions) = (self.counts().0 as f32, self.directions as f32);
        let (sine, cosine) = angle.sin_cos();
        let (reach, ends) = match self.cells {
            Cells::Square(_) => {
                ((side + 1.0) / side * (sine.abs() + cosine.abs()), [side + 1.0; 2])
            }
            Cells::Polar => (17.0 / 12.0, [3.0, 9.0]),
        };
        let (step, own) = (self.directions + 1, angle / TAU);
        window.each_tile(
            reach,
            #[inline(always)]
            |tile| {
                let (mut us, mut vs) = ([0.0; LANES], [0.0; LANES]);
                for (k, &x) in tile.columns.iter().enumerate() {
                    (us[k], vs[k]) = (tile.row * cosine - x * sine, x * cosine + tile.row * sine);
                }
                for (u, v) in us.iter_mut().zip(&mut vs) {
                    (*u, *v) = match self.cells {
                        Cells::Square(_) => {
                            (0.5 * (*u * side + side + 1.0), 0.5 * (*v * side + side + 1.0))
                        }
                        Cells::Polar => {
                            let radius = 12.0 * (*u * *u + *v * *v).sqrt();
                            let outer = ((radius - 4.0) * (1.0 / 4.5)).max((radius - 5.0) * 0.25);
                            (
                                ((radius - 3.0) * (1.0 / 5.5)).max(outer).max(0.0),
                                8.0 * turns(*u, *v),
                            )
                        }
                    };
                }
                let (mut nodes, mut uppers, mut shares) =
                    ([0.0; LANES], [0.0; LANES], [[0.0; LANES]; 4]);
                for k in 0..LANES {
                    let (u, v, turn) = (us[k], vs[k], tile.turns[k] - own);
                    let place = (turn - turn.floor()) * directions;
                    let bin = if place < directions { place.floor() } else { directions - 1.0 };
                    let is_inside = (u >= 0.0)
                        & (u < ends[0])
                        & (v >= 0.0)
                        & (v < ends[1])
                        & (tile.weights[k] > 0.0);
                    let node = (u.floor() * 10.0 + v.floor()) * (directions + 1.0) + bin;
                    (nodes[k], uppers[k]) = (if is_inside { node } else { -1.0 }, place - bin);
                    let (low, right) = (tile.weights[k] * (u - u.floor()), v - v.floor());
                    let high = tile.weights[k] - low;
                    (shares[0][k], shares[1][k]) = (high - high * right, high * right);
                    (shares[2][k], shares[3][k]) = (low - low * right, low * right);
                }
                for k in 0..LANES {
                    if nodes[k] >= 0.0 {
                        let near = &mut grid[nodes[k] as u16 as usize..][..11 * step + 2];
                        for (corner, at) in [0, step, 10 * step, 11 * step].into_iter().enumerate()
                        {
                            near[at] += shares[corner][k] * (1.0 - uppers[k]);
                            near[at + 1] += shares[corner][k] * uppers[k];
                        }
                    }
                }
            },
        );
    }

    pub fn describe(self, out: &mut [u8], window: &Window<'_>, angle: f32) {
        let (mut grid, mut sums) = (vec![0.0; 100 * (self.directions + 1)], vec![0f32; out.len()]);
        vectorized!(_ => self.spread(&mut grid, window, angle));
        for (node, own) in grid.chunks(self.directions + 1).enumerate() {
            let Some(cell) = self.cell(node / 10, node % 10) else { continue };
            let cell = &mut sums[cell * self.directions..][..self.directions];
            cell.iter_mut().zip(own).for_each(|(sum, own)| *sum += own);
            cell[0] += own[self.directions];
        }
        let norm = |most: f32| sums.iter().map(|sum| sum.min(most).powi(2)).sum::<f32>().sqrt();
        let most = 0.2 * norm(f32::INFINITY);
        let scale = 512.0 / norm(most);
        out.iter_mut().zip(&sums).for_each(|(out, sum)| *out = (sum.min(most) * scale) as u8);
    }
}
