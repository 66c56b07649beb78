//! A figure at one size: paths, texts and images, in the order of painting.

use ndweave_core::{Result, bail};
use tiny_skia::{Path, PathBuilder};

use crate::color::Color;
use crate::font;

/// Units from the left and from the top.
pub type Spot = [f32; 2];

#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    pub fn right(&self) -> f32 {
        self.left + self.width
    }

    pub fn bottom(&self) -> f32 {
        self.top + self.height
    }

    /// The spot at these fractions from the left and from the bottom.
    pub fn at(&self, x: f64, y: f64) -> Spot {
        [self.left + self.width * x as f32, self.bottom() - self.height * y as f32]
    }

    /// What is left within margins, on whole units. It never vanishes.
    pub fn inside(&self, [left, top, right, bottom]: [f32; 4]) -> Area {
        Area {
            left: (self.left + left).round(),
            top: (self.top + top).round(),
            width: (self.width - left - right).round().max(4.0),
            height: (self.height - top - bottom).round().max(4.0),
        }
    }

    pub fn corners(&self) -> [Spot; 4] {
        [self.at(0.0, 0.0), self.at(1.0, 0.0), self.at(1.0, 1.0), self.at(0.0, 1.0)]
    }
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    Middle,
    End,
    /// In the middle, and read from below.
    Upright,
}

pub enum Item {
    Fill(Path, Color),
    Stroke(Path, Color, f32),
    /// Filled, with a thin edge that closes the seams between neighbours.
    Tile(Path, Color),
    /// The spot is on the baseline.
    Text {
        text: String,
        spot: Spot,
        size: f32,
        anchor: Anchor,
    },
    Image {
        area: Area,
        width: usize,
        pixels: Vec<Color>,
    },
}

pub struct Scene {
    pub width: usize,
    pub height: usize,
    /// Pixels for each unit.
    pub scale: f32,
    pub items: Vec<Item>,
}

/// A path through each list of spots.
pub fn path<'a>(lines: impl IntoIterator<Item = &'a [Spot]>, is_closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for line in lines {
        let [[x, y], others @ ..] = line else { continue };
        path.move_to(*x, *y);
        others.iter().for_each(|&[x, y]| path.line_to(x, y));
        if is_closed {
            path.close();
        }
    }
    path.finish()
}

impl Scene {
    pub fn new(width: usize, height: usize, scale: f64) -> Result<Scene> {
        if !(0.25..=8.0).contains(&scale) {
            bail!(Value, "got scale {scale}; it must be from 0.25 to 8");
        } else if [width, height].iter().any(|&side| side < 16 || side as f64 * scale > 8192.0) {
            bail!(Value, "got size {width} x {height}; a side is from 16 to 8192 pixels");
        }
        Ok(Scene { width, height, scale: scale as f32, items: Vec::new() })
    }

    pub fn pixels(&self, units: f32) -> usize {
        ((units * self.scale).round() as usize).max(1)
    }

    pub fn fill(&mut self, corners: &[Spot], color: Color) {
        self.items.extend(path([corners], true).map(|path| Item::Fill(path, color)));
    }

    pub fn line(&mut self, spots: &[Spot], color: Color, width: f32) {
        self.items.extend(path([spots], false).map(|path| Item::Stroke(path, color, width)));
    }

    /// A level or upright line that covers whole pixels.
    pub fn rule(&mut self, ends: [Spot; 2], color: Color) {
        self.line(&ends.map(|spot| spot.map(|unit| unit.floor() + 0.5)), color, 1.0);
    }

    /// A rule around an area.
    pub fn border(&mut self, area: Area, color: Color) {
        let (width, height) = (area.width + 1.0, area.height + 1.0);
        let around = Area { left: area.left - 0.5, top: area.top - 0.5, width, height }.corners();
        self.items.extend(path([&around[..]], true).map(|path| Item::Stroke(path, color, 1.0)));
    }

    /// A text whose letters' middle is at the spot, cut short to fit `room`.
    pub fn text(&mut self, text: &str, [x, y]: Spot, size: f32, anchor: Anchor, room: f32) {
        let spot = match anchor {
            Anchor::Upright => [(x + 0.36 * size).round(), y],
            _ => [x, (y + 0.36 * size).round()],
        };
        if !text.is_empty() {
            self.items.push(Item::Text {
                text: font::fitted(text, size, room),
                spot,
                size,
                anchor,
            });
        }
    }
}
