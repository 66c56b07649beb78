//! Lays a figure out as a scene.

mod flat;
mod keys;
mod marks;
mod pictures;
mod series;
mod solid;
mod stipple;

use ndweave_core::Result;

use crate::color::{self, Color};
use crate::figure::{Body, Figure, Layer, Marks, Panel};
use crate::font;
use crate::scene::{Anchor, Area, Scene, Spot};
use crate::ticks::{Scale, Span, Ticks};

const TICK_SIZE: f32 = 11.0;
const LABEL_SIZE: f32 = 13.0;
const TITLE_SIZE: f32 = 15.0;
/// The most room that a tick's text gets.
const TICK_ROOM: f32 = 150.0;

/// A position in the unit cube of a panel's axes.
type Place = [f64; 3];

/// How a panel's numbers come to lie in the scene.
struct Space {
    scales: [Scale; 3],
    /// What its marks can cover.
    area: Area,
    /// The spot of the cube's first corner, and the steps along its three edges.
    origin: Spot,
    edges: [Spot; 3],
    /// The direction of the eye.
    eye: Place,
}

impl Space {
    fn place(&self, point: [f64; 3]) -> Place {
        [0, 1, 2].map(|axis| self.scales[axis].place(point[axis]))
    }

    fn spot(&self, place: Place) -> Spot {
        let along = |side: usize, axis: usize| self.edges[axis][side] * place[axis] as f32;
        [0, 1].map(|side| self.origin[side] + along(side, 0) + along(side, 1) + along(side, 2))
    }
}

fn is_inside(place: Place) -> bool {
    place.iter().all(|part| (-1e-9..=1.0 + 1e-9).contains(part))
}

fn widest(ticks: &Ticks) -> f32 {
    ticks.iter().map(|tick| font::width(&tick.1, TICK_SIZE)).fold(0.0, f32::max).min(TICK_ROOM)
}

fn scale_of(panel: &Panel, axis: usize, margin: f64) -> Scale {
    let own = &panel.axes[axis];
    let spans = panel.layers.iter().map(|layer| layer.span(axis, own.is_log));
    let span = spans.fold(Span::NONE, Span::with);
    let has_bars = panel.layers.iter().any(|layer| matches!(layer.marks, Marks::Bars { .. }));
    let floor = (has_bars && axis == 1 && span.0 == 0.0).then_some(0.0);
    Scale::fitted(span, [own.limits[0].or(floor), own.limits[1]], own.is_log, margin)
}

/// Each layer with its colour.
fn colored(panel: &Panel) -> Vec<(&Layer, Color)> {
    let mut used = 0;
    let mut next = |layer: &Layer| {
        let color = color::of_series(used);
        used += usize::from(!matches!(layer.marks, Marks::Picture(_) | Marks::Surface(..)));
        color
    };
    panel
        .layers
        .iter()
        .map(|layer| (&**layer, layer.color.unwrap_or_else(|| next(layer))))
        .collect()
}

fn layers(scene: &mut Scene, panel: &Panel, space: &Space) {
    for (layer, color) in colored(panel) {
        match &layer.marks {
            Marks::Picture(picture) => pictures::draw(scene, space, picture),
            Marks::Series(series) => series::draw(scene, space, series, color),
            Marks::Bars { edges, heights } => {
                let opacity = if panel.layers.len() > 1 { color[3].min(170) } else { color[3] };
                marks::bars(scene, space, edges, heights, [color[0], color[1], color[2], opacity]);
            }
            Marks::Surface(mesh, width, shading) => {
                marks::surface(scene, space, mesh, *width, shading);
            }
            Marks::Arrows(tails, heads) => marks::arrows(scene, space, tails, heads, color),
        }
    }
}

fn figure_in(scene: &mut Scene, figure: &Figure, whole: Area) {
    let has_title = !figure.title.is_empty();
    let area = whole.inside([0.0, if has_title { 22.0 } else { 0.0 }, 0.0, 0.0]);
    let (used, size) = match &figure.body {
        Body::Panel(panel) if panel.layers[0].is_solid() => {
            (solid::draw(scene, panel, area), TITLE_SIZE)
        }
        Body::Panel(panel) => (flat::draw(scene, panel, area), TITLE_SIZE),
        Body::Grid { columns, parts } => {
            let area = area.inside([0.0, if has_title { 12.0 } else { 0.0 }, 0.0, 0.0]);
            let width = area.width / *columns as f32;
            let height = area.height / (parts.len() / columns) as f32;
            for (at, part) in parts.iter().enumerate() {
                let left = area.left + width * (at % columns) as f32;
                let top = area.top + height * (at / columns) as f32;
                part.iter()
                    .for_each(|part| figure_in(scene, part, Area { left, top, width, height }));
            }
            (area, TITLE_SIZE + 2.0)
        }
    };
    let (room, middle) = (whole.width - 8.0, used.at(0.5, 0.0)[0]);
    let half = font::width(&figure.title, size).min(room) / 2.0 + 4.0;
    let middle = middle.min(whole.right() - half).max(whole.left + half);
    scene.text(&figure.title, [middle, used.top - 16.0], size, Anchor::Middle, room);
}

pub fn scene(figure: &Figure, width: usize, height: usize, scale: f64) -> Result<Scene> {
    let mut scene = Scene::new(width, height, scale)?;
    let whole = Area { left: 0.0, top: 0.0, width: width as f32, height: height as f32 };
    figure_in(&mut scene, figure, whole);
    Ok(scene)
}
