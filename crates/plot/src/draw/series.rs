//! Lines and markers. Few stay paths, and many become one image.

use std::f32::consts::{FRAC_PI_4, TAU};

use tiny_skia::{Path, PathBuilder};

use super::stipple::Stipple;
use super::{Place, Space, is_inside};
use crate::color::Color;
use crate::figure::{Marker, Series};
use crate::scene::{Item, Scene, Spot, path};

/// The most corners or markers of a series that stay paths.
const MOST: usize = 3000;

pub fn marker_path(marker: Marker, size: f32, [x, y]: Spot) -> Option<Path> {
    let radius = size / 2.0;
    let at = |angle: f32, reach: f32| {
        [x + radius * reach * angle.sin(), y - radius * reach * angle.cos()]
    };
    let ring = |count: u8, turn: f32, reaches: [f32; 2]| -> Vec<Spot> {
        let angle = |corner: u8| turn + TAU * f32::from(corner) / f32::from(count);
        (0..count).map(|corner| at(angle(corner), reaches[usize::from(corner % 2)])).collect()
    };
    let arms = |turn: f32| -> Vec<Spot> {
        let arm = [(-0.22, 1.2), (0.22, 1.2), (FRAC_PI_4, 0.37)];
        let arm = |quarter: f32| arm.map(|(by, reach)| at(turn + TAU * quarter + by, reach));
        [0.0, 0.25, 0.5, 0.75].into_iter().flat_map(arm).collect()
    };
    let corners = match marker {
        Marker::Point => return PathBuilder::from_circle(x, y, (radius / 2.0).max(0.6)),
        Marker::Circle => return PathBuilder::from_circle(x, y, radius),
        Marker::Square => ring(4, FRAC_PI_4, [1.3; 2]),
        Marker::Triangle => ring(3, 0.0, [1.3; 2]),
        Marker::Star => ring(10, 0.0, [1.45, 0.6]),
        Marker::Plus => arms(0.0),
        Marker::Cross => arms(FRAC_PI_4),
    };
    path([&corners[..]], true)
}

/// The part of a segment that lies in the unit cube.
pub fn clipped(from: Place, to: Place) -> Option<[Place; 2]> {
    if is_inside(from) && is_inside(to) {
        return Some([from, to]);
    }
    // Fractions are exact near 0, so the end that is inside comes first.
    let is_turned = is_inside(to);
    let (from, to) = if is_turned { (to, from) } else { (from, to) };
    let (mut enters, mut leaves) = (0f64, 1f64);
    for axis in 0..3 {
        let step = to[axis] - from[axis];
        if !step.is_finite() || (step == 0.0 && !(0.0..=1.0).contains(&from[axis])) {
            return None;
        } else if step != 0.0 {
            let [a, b] = [0.0, 1.0].map(|wall| (wall - from[axis]) / step);
            (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
        }
    }
    let at = |part: f64| [0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * part).clamp(0.0, 1.0));
    let parts = if is_turned { [leaves, enters] } else { [enters, leaves] };
    (enters <= leaves).then(|| parts.map(at))
}

/// Unbroken lines. Of consecutive corners in one narrow column they keep the first, the highest,
/// the lowest and the last, which cover the same pixels.
struct Lines {
    done: Vec<Vec<Spot>>,
    columns_per_unit: f32,
    /// The number of corners that the last line has in its last column.
    in_column: usize,
}

impl Lines {
    fn add(&mut self, from: Spot, to: Spot) {
        let column = |spot: Spot| (spot[0] * self.columns_per_unit) as i32;
        let Some(line) = self.done.last_mut().filter(|line| line.last() == Some(&from)) else {
            self.in_column = 1;
            return self.done.push(vec![from, to]);
        };
        self.in_column = if column(from) == column(to) { self.in_column + 1 } else { 1 };
        match &mut line[..] {
            [.., high, low, last] if self.in_column > 4 => {
                let (a, b) = if high[1] < low[1] { (*high, *low) } else { (*low, *high) };
                *high = if last[1] < a[1] { *last } else { a };
                *low = if last[1] > b[1] { *last } else { b };
                *last = to;
            }
            _ => line.push(to),
        }
    }
}

fn line(scene: &mut Scene, space: &Space, series: &Series, color: Color, width: f32) {
    let points = &series.points;
    let mut lines = Lines { done: Vec::new(), columns_per_unit: 2.0 * scene.scale, in_column: 0 };
    let (mut last, mut is_joined, mut lone) = ([f64::NAN; 3], false, Vec::new());
    for at in 0..=points.count() {
        let place = if at < points.count() { space.place(points.get(at)) } else { [f64::NAN; 3] };
        let part = clipped(last, place);
        match part {
            Some([from, to]) => lines.add(space.spot(from), space.spot(to)),
            None if !is_joined && is_inside(last) => lone.push((space.spot(last), color)),
            None => {}
        }
        (last, is_joined) = (place, part.is_some());
    }
    if lines.done.iter().map(Vec::len).sum::<usize>() <= MOST {
        let path = path(lines.done.iter().map(Vec::as_slice), false);
        scene.items.extend(path.map(|path| Item::Stroke(path, color, width)));
    } else {
        let mut stipple = Stipple::new(scene, space.area, width);
        let segments = lines.done.iter().flat_map(|line| line.windows(2));
        segments.for_each(|ends| stipple.segment(ends[0], ends[1], color));
        stipple.finish(scene, Marker::Circle);
    }
    // A point between two gaps would otherwise not show.
    markers(scene, space, &lone, (Marker::Circle, 2.0 * width));
}

fn markers(scene: &mut Scene, space: &Space, spots: &[(Spot, Color)], style: (Marker, f32)) {
    let (marker, size) = style;
    if spots.len() <= MOST {
        let item = |&(spot, color)| Some(Item::Fill(marker_path(marker, size, spot)?, color));
        scene.items.extend(spots.iter().filter_map(item));
    } else {
        let mut stipple = Stipple::new(scene, space.area, size);
        spots.iter().for_each(|&(spot, color)| stipple.dot(spot, color));
        stipple.finish(scene, marker);
    }
}

pub fn draw(scene: &mut Scene, space: &Space, series: &Series, color: Color) {
    if let Some(width) = series.line {
        line(scene, space, series, color, width);
    }
    if let Some(style) = series.marker {
        let spot = |at: usize| {
            let place =
                Some(space.place(series.points.get(at))).filter(|&place| is_inside(place))?;
            let own = series.values.as_ref().map(|(values, shading)| shading.color(values[at]));
            Some((space.spot(place), own.unwrap_or(color)))
        };
        let spots: Vec<_> = (0..series.points.count()).filter_map(spot).collect();
        markers(scene, space, &spots, style);
    }
}
