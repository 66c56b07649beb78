//! Images and sparsity patterns, at one sample for each pixel.

use std::ops::Range;

use super::Space;
use crate::cells::{Cells, Cut};
use crate::color::{CLEAR, ColorMap, MISSING, from_fractions};
use crate::figure::Picture;
use crate::scene::{Item, Scene};
use crate::ticks::Span;

type Block<'a> = (&'a Range<usize>, &'a Range<usize>);

pub fn draw(scene: &mut Scene, space: &Space, picture: &Picture) {
    let area = space.area;
    let [width, height] = [area.width, area.height].map(|side| scene.pixels(side));
    let under = |cut: Cut, axis: usize, pixels: usize| -> Vec<Range<usize>> {
        let edge = |at: usize| space.scales[axis].value(at as f64 / pixels as f64);
        (0..pixels).map(|at| cut.under([edge(at), edge(at + 1)])).collect()
    };
    let columns = under(picture.cells().columns, 0, width);
    let rows = under(picture.cells().rows, 1, height);
    let blocks = rows.iter().rev().flat_map(|rows| columns.iter().map(move |own| (rows, own)));
    let is_outside = |(rows, columns): Block<'_>| rows.is_empty() || columns.is_empty();
    let mean = |cells: &Cells, (rows, columns): Block<'_>| cells.mean(rows, columns);
    let pixels = match picture {
        Picture::Pattern(cells, map) => {
            let densities: Vec<_> = blocks.map(|block| mean(cells, block)).collect();
            let Span(low, high) = Span::of_positive(&densities);
            // Densities within a factor of 8 differ by little more than chance.
            let range = (high / low).max(8.0).ln();
            let shade = |&density: &f64| match (1.0 - (high / density).ln() / range, map) {
                _ if density.is_nan() || density == 0.0 => CLEAR,
                (place, Some(map)) => map.at(place),
                (place, None) => ColorMap::Blues.at(0.45 + 0.55 * place),
            };
            densities.iter().map(shade).collect()
        }
        Picture::Values(cells, shading) => {
            let colors: Vec<_> = (0..256).map(|at| shading.map.at(f64::from(at) / 255.0)).collect();
            let shade = |block| match shading.scale.place(mean(cells, block)) {
                _ if is_outside(block) => CLEAR,
                place if place.is_nan() => MISSING,
                place => colors[usize::from((place * 255.0 + 0.5) as u8)],
            };
            blocks.map(shade).collect()
        }
        Picture::Channels(channels, scale) => {
            let part = |at: usize, block| {
                channels.get(at).map_or(1.0, |cells| scale.place(mean(cells, block)))
            };
            let shade = |block| match [0, 1, 2, 3].map(|at| part(at, block)) {
                _ if is_outside(block) => CLEAR,
                parts if parts.iter().any(|part| part.is_nan()) => MISSING,
                parts => from_fractions(parts),
            };
            blocks.map(shade).collect()
        }
    };
    scene.items.push(Item::Image { area, width, pixels });
}
