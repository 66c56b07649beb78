//! Draws any number of points at the cost of the pixels that they hit.
//!
//! Points fall on a grid that is twice as fine as the pixels. The pen's shape is then stamped once
//! on each hit, and blocks of four are averaged.

use tiny_skia::{Pixmap, Transform};

use super::series::marker_path;
use crate::color::{CLEAR, Color, WHITE};
use crate::figure::Marker;
use crate::raster;
use crate::scene::{Area, Item, Scene, Spot};

pub struct Stipple {
    area: Area,
    /// Cells for each unit.
    density: f32,
    /// The pen's width in cells.
    pen: f32,
    width: usize,
    hits: Vec<Color>,
}

impl Stipple {
    pub fn new(scene: &Scene, area: Area, pen: f32) -> Stipple {
        let (area, density) = (area.inside([-pen.ceil() - 1.0; 4]), 2.0 * scene.scale);
        let [width, height] = [area.width, area.height].map(|side| 2 * scene.pixels(side));
        Stipple { area, density, pen: pen * density, width, hits: vec![CLEAR; width * height] }
    }

    fn cell(&self, [x, y]: Spot) -> Spot {
        [(x - self.area.left) * self.density, (y - self.area.top) * self.density]
    }

    fn hit(&mut self, x: f32, y: f32, color: Color) {
        let at = y as u32 as usize * self.width + x as u32 as usize;
        if let Some(cell) = self.hits.get_mut(at) {
            *cell = color;
        }
    }

    pub fn dot(&mut self, spot: Spot, color: Color) {
        let [x, y] = self.cell(spot);
        self.hit(x, y, color);
    }

    pub fn segment(&mut self, from: Spot, to: Spot, color: Color) {
        let ([x, y], [end_x, end_y]) = (self.cell(from), self.cell(to));
        let length = (end_x - x).abs().max((end_y - y).abs());
        let steps = (length / (self.pen / 2.0).max(1.0)).ceil().max(1.0);
        let (across, down) = ((end_x - x) / steps, (end_y - y) / steps);
        for step in 0..=steps as u32 {
            self.hit(x + across * step as f32, y + down * step as f32, color);
        }
    }

    /// The runs of cells that the pen covers, each as its offset from the middle and its length.
    fn stamp(&self, marker: Marker) -> Option<Vec<(isize, usize)>> {
        let reach = self.pen.ceil() as usize;
        let side = 2 * reach + 1;
        let mut canvas = Pixmap::new(side as u32, side as u32)?;
        let path = marker_path(marker, self.pen, [reach as f32 + 0.5; 2])?;
        raster::fill(&mut canvas, &path, WHITE, Transform::identity());
        let mut runs: Vec<(isize, usize)> = Vec::new();
        for (at, pixel) in canvas.pixels().iter().enumerate() {
            let [row, column] = [at / side, at % side].map(|part| part as isize - reach as isize);
            let offset = row * self.width as isize + column;
            match runs.last_mut() {
                _ if pixel.alpha() < 128 && offset != 0 => {}
                Some((start, length)) if *start + *length as isize == offset => *length += 1,
                _ => runs.push((offset, 1)),
            }
        }
        Some(runs)
    }

    pub fn finish(self, scene: &mut Scene, marker: Marker) {
        let stamp = self.stamp(marker).unwrap_or_else(|| vec![(0, 1)]);
        let mut cells = vec![CLEAR; self.hits.len()];
        for (at, &color) in self.hits.iter().enumerate().filter(|hit| hit.1[3] > 0) {
            for &(offset, length) in &stamp {
                let start = at.saturating_add_signed(offset);
                if let Some(run) = cells.get_mut(start..start + length) {
                    run.fill(color);
                }
            }
        }
        let width = self.width / 2;
        let pixel = |at: usize| {
            let first = at / width * 2 * self.width + at % width * 2;
            let block = [0, 1, self.width, self.width + 1].map(|offset| cells[first + offset]);
            let covered = block.iter().filter(|cell| cell[3] > 0).count().max(1) as u32;
            let sum =
                |channel: usize| block.iter().map(|cell| u32::from(cell[channel])).sum::<u32>();
            [sum(0) / covered, sum(1) / covered, sum(2) / covered, sum(3) / 4]
                .map(|part| part as u8)
        };
        let pixels = (0..cells.len() / 4).map(pixel).collect();
        scene.items.push(Item::Image { area: self.area, width, pixels });
    }
}
