//! A panel with three axes: a box in parallel projection, with its three far walls.

use super::{LABEL_SIZE, Place, Space, TICK_ROOM, TICK_SIZE, keys, layers, scale_of, widest};
use crate::color::{FRAME, GRID, PANE};
use crate::figure::{Marks, Panel};
use crate::font;
use crate::scene::{Anchor, Area, Scene, Spot};

/// The box's height over its width.
pub const HEIGHT: f64 = 0.75;

fn space(panel: &Panel, room: Area) -> Space {
    let [(sin, cos), (rise, level)] = panel.view.map(|angle| angle.to_radians().sin_cos());
    let edges = [[-sin, cos * rise], [cos, sin * rise], [0.0, -level * HEIGHT]];
    let edges = edges.map(|edge| edge.map(|part| part as f32));
    let [width, height] = [0, 1].map(|side| edges.iter().map(|edge| edge[side].abs()).sum::<f32>());
    let zoom = (room.width / width).min(room.height / height);
    let edges = edges.map(|edge| edge.map(|part| part * zoom));
    let middle = room.at(0.5, 0.5);
    let origin = [0, 1].map(|side| middle[side] - edges.iter().map(|e| e[side] / 2.0).sum::<f32>());
    let [across, down] = [room.width - width * zoom, room.height - height * zoom].map(|d| d / 2.0);
    let is_mesh = panel.layers.iter().all(|layer| matches!(layer.marks, Marks::Surface(..)));
    Space {
        scales: [0, 1, 2].map(|axis| scale_of(panel, axis, if is_mesh { 0.0 } else { 0.04 })),
        area: room.inside([across, down, across, down]),
        origin,
        edges,
        eye: [cos * level, sin * level, rise],
    }
}

fn with(mut place: Place, axis: usize, part: f64) -> Place {
    place[axis] = part;
    place
}

/// Gives the area of the box.
pub fn draw(scene: &mut Scene, panel: &Panel, whole: Area) -> Area {
    let has_labels = panel.axes.iter().any(|axis| !axis.label.is_empty());
    let extra = if has_labels { 20.0 } else { 0.0 };
    let z_ticks = scale_of(panel, 2, 0.04).ticks(8.0, false, panel.axes[2].format.as_ref());
    let (left, beside) = (widest(&z_ticks) + 22.0 + extra, 36.0 + extra / 2.0);
    let right = beside + keys::bar_room(panel, whole.height);
    let space = space(panel, whole.inside([left, 12.0, right, 26.0 + extra]));
    let far = space.eye.map(|part| if part >= 0.0 { 0.0 } else { 1.0 });
    let near = |place: Place, axis: usize| with(place, axis, 1.0 - far[axis]);
    for (a, b) in [(0, 1), (1, 2), (2, 0)] {
        let wall = [far, near(far, a), near(near(far, a), b), near(far, b), far];
        let wall = wall.map(|corner| space.spot(corner));
        scene.fill(&wall, PANE);
        scene.line(&wall, GRID, 1.0);
    }
    let is_first_left = space.spot(near(far, 0))[0] < space.spot(near(far, 1))[0];
    for (axis, own) in panel.axes.iter().enumerate() {
        let outward = [1, 0, usize::from(!is_first_left)][axis];
        let edge = |part: f64| space.spot(with(near(far, outward), axis, part));
        let ([x, y], start) = (space.spot(near(far, outward)), space.spot(far));
        let reach = (x - start[0]).hypot(y - start[1]).max(1e-3);
        let way =
            if axis == 2 { [-1.0, 0.0] } else { [(x - start[0]) / reach, (y - start[1]) / reach] };
        let out = |[x, y]: Spot, by: f32| [x + way[0] * by, y + way[1] * by];
        // Far enough for a text of this width to clear the edge.
        let clear = |spot: Spot, by: f32, width: f32| {
            let [x, y] = out(spot, by);
            [x + way[0] * width / 2.0, y + way[1] * 6.0]
        };
        let length = space.edges[axis][0].hypot(space.edges[axis][1]);
        let ticks = space.scales[axis].ticks(length / 40.0, false, own.format.as_ref());
        scene.line(&[edge(0.0), edge(1.0)], FRAME, 1.0);
        // An axis that points at the eye has no room for ticks.
        for (part, text) in ticks.iter().filter(|_| length > 25.0) {
            let corner = with(far, axis, *part);
            let line = [near(corner, (axis + 1) % 3), corner, near(corner, (axis + 2) % 3)];
            scene.line(&line.map(|place| space.spot(place)), GRID, 1.0);
            scene.line(&[edge(*part), out(edge(*part), 4.0)], FRAME, 1.0);
            let spot = clear(edge(*part), 9.0, font::width(text, TICK_SIZE));
            scene.text(text, spot, TICK_SIZE, Anchor::Middle, TICK_ROOM);
        }
        let past = 22.0 + widest(&ticks) * way[0].abs();
        let (spot, anchor) = match axis {
            2 => (out(edge(0.5), past), Anchor::Upright),
            _ => {
                let [x, y] = clear(edge(0.5), past, font::width(&own.label, LABEL_SIZE));
                ([x, y + 12.0], Anchor::Middle)
            }
        };
        scene.text(&own.label, spot, LABEL_SIZE, anchor, whole.width / 2.0);
    }
    layers(scene, panel, &space);
    let margin = space.area.height * 0.12;
    keys::bar(scene, panel, space.area.inside([0.0, margin, -beside, margin]));
    keys::legend(scene, panel, &space);
    space.area
}
