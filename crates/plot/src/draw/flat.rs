//! A panel with two axes.

use super::{LABEL_SIZE, Space, TICK_ROOM, TICK_SIZE, keys, layers, scale_of, widest};
use crate::color::{FRAME, GRID};
use crate::figure::{Marks, Panel};
use crate::scene::{Anchor, Area, Scene};
use crate::ticks::{Scale, Span};

/// The largest part in the middle of an area that has square cells. Very long matrices fill it.
fn squared(area: Area, [x, y]: [Scale; 2]) -> Area {
    let ratio = (x.half() / y.half()).abs() as f32;
    if !(0.125..=8.0).contains(&ratio) {
        return area;
    }
    let across = (area.width - area.height * ratio).max(0.0) / 2.0;
    let down = (area.height - area.width / ratio).max(0.0) / 2.0;
    area.inside([across, down, across, down])
}

/// Gives the area within the axes.
pub fn draw(scene: &mut Scene, panel: &Panel, whole: Area) -> Area {
    let is_picture = panel.layers.iter().any(|layer| matches!(layer.marks, Marks::Picture(_)));
    let [x, mut y] = [0, 1].map(|axis| scale_of(panel, axis, if is_picture { 0.0 } else { 0.04 }));
    if is_picture {
        y.ends.reverse();
    }
    let [across, up, _] = &panel.axes;
    let room_for = |label: &str| if label.is_empty() { 0.0 } else { 20.0 };
    let y_ticks = |height: f32| y.ticks(height / 45.0, is_picture, up.format.as_ref());
    let x_ticks = |most: f32| x.ticks(most, is_picture, across.format.as_ref());
    let x_width = widest(&x_ticks(10.0));
    let left = widest(&y_ticks(whole.height)) + 18.0 + room_for(&up.label);
    let right = keys::bar_room(panel, whole.height).max(x_width / 2.0).max(10.0) + 6.0;
    let area = whole.inside([left, 12.0, right, 28.0 + room_for(&across.label)]);
    let area = if is_picture { squared(area, [x, y]) } else { area };
    let y_ticks = y_ticks(area.height);
    for (place, text) in x_ticks(area.width / (x_width + 20.0).max(55.0)) {
        let (at, bottom) = (area.at(place, 0.0)[0], area.bottom());
        if !is_picture {
            scene.rule([[at, area.top], [at, bottom]], GRID);
        }
        scene.rule([[at, bottom], [at, bottom + 4.0]], FRAME);
        scene.text(&text, [at, bottom + 14.0], TICK_SIZE, Anchor::Middle, TICK_ROOM);
    }
    for (place, text) in &y_ticks {
        let [left, at] = area.at(0.0, *place);
        if !is_picture {
            scene.rule([[left, at], [area.right(), at]], GRID);
        }
        scene.rule([[left - 5.0, at], [left - 1.0, at]], FRAME);
        scene.text(text, [left - 8.0, at], TICK_SIZE, Anchor::End, TICK_ROOM);
    }
    let space = Space {
        scales: [x, y, Scale::fitted(Span::NONE, [None; 2], false, 0.0)],
        area,
        origin: area.at(0.0, 0.0),
        edges: [[area.width, 0.0], [0.0, -area.height], [0.0; 2]],
        eye: [0.0, 0.0, 1.0],
    };
    layers(scene, panel, &space);
    scene.border(area, FRAME);
    let [middle, level] = area.at(0.5, 0.5);
    let (below, beside) = (area.bottom() + 34.0, area.left - widest(&y_ticks) - 22.0);
    scene.text(&across.label, [middle, below], LABEL_SIZE, Anchor::Middle, whole.width);
    scene.text(&up.label, [beside, level], LABEL_SIZE, Anchor::Upright, whole.height);
    keys::bar(scene, panel, area);
    keys::legend(scene, panel, &space);
    area
}
