//! What explains a panel's colours: the colour bar and the legend.

use super::{Space, TICK_ROOM, TICK_SIZE, colored, series, widest};
use crate::color::{FRAME, GRID};
use crate::figure::{Marker, Marks, Panel, Series, Shading};
use crate::font;
use crate::scene::{Anchor, Area, Item, Scene};
use crate::ticks::Ticks;

const ROW: f32 = 17.0;

fn shading(panel: &Panel, height: f32) -> Option<(&Shading, Ticks)> {
    let shading =
        panel.layers.iter().filter_map(|layer| layer.shading()).find(|own| own.has_bar)?;
    Some((shading, shading.scale.ticks(height / 45.0, false, None)))
}

/// The width that the colour bar takes, if there is one.
pub fn bar_room(panel: &Panel, height: f32) -> f32 {
    shading(panel, height).map_or(0.0, |(_, ticks)| 36.0 + widest(&ticks))
}

pub fn bar(scene: &mut Scene, panel: &Panel, beside: Area) {
    let Some((shading, ticks)) = shading(panel, beside.height) else { return };
    let area = Area { left: beside.right() + 12.0, width: 14.0, ..beside };
    let [width, height] = [area.width, area.height].map(|side| scene.pixels(side));
    let row = |at: usize| vec![shading.map.at(1.0 - (at as f64 + 0.5) / height as f64); width];
    scene.items.push(Item::Image { area, width, pixels: (0..height).flat_map(row).collect() });
    scene.border(area, FRAME);
    for (place, text) in ticks {
        let [x, y] = area.at(1.0, place);
        scene.rule([[x, y], [x + 3.0, y]], FRAME);
        scene.text(&text, [x + 7.0, y], TICK_SIZE, Anchor::Start, TICK_ROOM);
    }
}

/// How many of a sample of the panel's points lie in an area.
fn hidden(panel: &Panel, space: &Space, area: &Area) -> usize {
    let is_hidden = |&point: &[f64; 3]| {
        let [x, y] = space.spot(space.place(point));
        (area.left..area.right()).contains(&x) && (area.top..area.bottom()).contains(&y)
    };
    let count = |marks: &Marks| match marks {
        Marks::Series(Series { points, .. }) => {
            let sample = (0..points.count()).step_by(points.count() / 500 + 1);
            sample.map(|at| points.get(at)).filter(is_hidden).count()
        }
        Marks::Bars { edges, heights } => {
            let parts = |(&x, &y): (&f64, &f64)| [0.1, 0.5, 1.0].map(|part| [x, y * part, 0.0]);
            edges.iter().zip(heights).flat_map(parts).filter(is_hidden).count()
        }
        _ => 0,
    };
    panel.layers.iter().map(|layer| count(&layer.marks)).sum()
}

/// It goes in the corner where it hides least.
pub fn legend(scene: &mut Scene, panel: &Panel, space: &Space) {
    let labelled = colored(panel).into_iter();
    let mut rows: Vec<_> = labelled
        .filter_map(|(layer, color)| Some((layer.label.as_deref()?, &layer.marks, color)))
        .collect();
    let within = space.area.inside([8.0; 4]);
    rows.truncate(((within.height - 8.0) / ROW) as usize);
    let widths = rows.iter().map(|row| font::width(row.0, TICK_SIZE));
    let Some(room) = widths.reduce(f32::max) else { return };
    let room = room.min(within.width * 0.6).ceil();
    let (width, height) = (room + 42.0, ROW * rows.len() as f32 + 8.0);
    let [right, low] = [within.right() - width, within.bottom() - height];
    let corners =
        [(right, within.top), (within.left, within.top), (right, low), (within.left, low)];
    let corners = corners.map(|(left, top)| Area { left, top, width, height });
    let area = corners.iter().min_by_key(|area| hidden(panel, space, area)).unwrap_or(&corners[0]);
    scene.fill(&area.corners(), [255, 255, 255, 225]);
    scene.border(*area, GRID);
    for (at, (label, marks, color)) in rows.into_iter().enumerate() {
        let [x, y] = [area.left + 17.0, area.top + 4.0 + ROW * (at as f32 + 0.5)];
        let (line, marker) = match marks {
            Marks::Series(series) => (series.line, series.marker),
            Marks::Arrows(..) => (Some(1.2), None),
            _ => (None, Some((Marker::Square, 10.0))),
        };
        if let Some(width) = line {
            scene.line(&[[x - 10.0, y], [x + 10.0, y]], color, width.min(6.0));
        }
        if let Some((marker, size)) = marker {
            let path = series::marker_path(marker, size.clamp(7.0, 12.0), [x, y]);
            scene.items.extend(path.map(|path| Item::Fill(path, color)));
        }
        scene.text(label, [x + 17.0, y], TICK_SIZE, Anchor::Start, room);
    }
}
