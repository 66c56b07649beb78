//! Bars, surfaces and arrows.

use super::series::clipped;
use super::solid::HEIGHT;
use super::{Place, Space, is_inside};
use crate::color::Color;
use crate::figure::{Points, Shading};
use crate::scene::{Item, Scene, Spot, path};

pub fn bars(scene: &mut Scene, space: &Space, edges: &[f64], heights: &[f64], color: Color) {
    // `max` takes NaN, the place of a negative number on a logarithmic axis, to the bottom.
    let spot = |x: f64, y: f64| {
        space.spot(space.place([x, y, 0.0]).map(|p| p.max(0.0)).map(|p| p.min(1.0)))
    };
    // Left, right, top and bottom. Bars within one unit of width join.
    let mut boxes: Vec<[f32; 4]> = Vec::new();
    for (ends, &height) in edges.windows(2).zip(heights).filter(|bar| !bar.1.is_nan()) {
        let ([a, base], [b, tip]) = (spot(ends[0], 0.0), spot(ends[1], height));
        let (left, right) = (a.min(b).round(), a.max(b).round());
        let gap = if right - left >= 5.0 { 1.0 } else { 0.0 };
        let tip = if tip == base {
            continue;
        } else if (tip - base).abs() < 1.0 {
            base + (tip - base).signum()
        } else {
            tip
        };
        match boxes.last_mut() {
            _ if a == b && (a <= space.area.left || a >= space.area.right()) => {}
            Some(last) if last[0] == left && right <= last[1] => {
                (last[2], last[3]) = (last[2].min(tip), last[3].max(tip));
            }
            _ => boxes.push([left, (right - gap).max(left + 1.0), base.min(tip), base.max(tip)]),
        }
    }
    let corners: Vec<_> =
        boxes.iter().map(|&[l, r, t, b]| [[l, t], [r, t], [r, b], [l, b]]).collect();
    let path = path(corners.iter().map(|corners| &corners[..]), true);
    scene.items.extend(path.map(|path| Item::Fill(path, color)));
}

/// How bright a facet is under a light from above and one side.
fn brightness([a, b, c, d]: [Place; 4]) -> f64 {
    let across = |p: Place, q: Place| [q[0] - p[0], q[1] - p[1], (q[2] - p[2]) * HEIGHT];
    let (u, v) = (across(a, c), across(b, d));
    let normal = [(1, 2), (2, 0), (0, 1)].map(|(i, j)| u[i] * v[j] - u[j] * v[i]);
    let lit = (-0.35 * normal[0] - 0.45 * normal[1] + 0.82 * normal[2]) * normal[2].signum();
    0.72 + 0.28 * (lit / normal[0].hypot(normal[1]).hypot(normal[2])).max(0.0)
}

/// Paints the facets from far to near.
pub fn surface(scene: &mut Scene, space: &Space, mesh: &Points, width: usize, shading: &Shading) {
    let facet = |at: usize| {
        let points = [at, at + 1, at + width + 1, at + width].map(|at| mesh.get(at));
        let places = points.map(|point| space.place(point));
        let is_shown = places.iter().all(|&[x, y, z]| z.is_finite() && is_inside([x, y, 0.0]));
        let places = is_shown.then(|| places.map(|[x, y, z]| [x, y, z.clamp(0.0, 1.0)]))?;
        let nearness: f64 = places.iter().map(|p| p[0] * space.eye[0] + p[1] * space.eye[1]).sum();
        let mut color = shading.color(points.iter().map(|point| point[2] / 4.0).sum());
        let light = brightness(places);
        color[..3].iter_mut().for_each(|part| *part = (f64::from(*part) * light) as u8);
        let path = path([&places.map(|place| space.spot(place))[..]], true)?;
        Some((nearness, Item::Tile(path, color)))
    };
    let corners = (0..mesh.count() - width).filter(|at| at % width + 1 < width);
    let mut facets: Vec<_> = corners.filter_map(facet).collect();
    facets.sort_by(|a, b| a.0.total_cmp(&b.0));
    scene.items.extend(facets.into_iter().map(|facet| facet.1));
}

pub fn arrows(scene: &mut Scene, space: &Space, tails: &Points, heads: &Points, color: Color) {
    let (mut shafts, mut tips) = (Vec::<[Spot; 2]>::new(), Vec::<[Spot; 3]>::new());
    for at in 0..tails.count() {
        let head = space.place(heads.get(at));
        let Some(ends) = clipped(space.place(tails.get(at)), head) else { continue };
        let [from, to] = ends.map(|end| space.spot(end));
        let [across, down] = [to[0] - from[0], to[1] - from[1]];
        let share = if is_inside(head) { (7.0 / across.hypot(down)).min(0.45) } else { 0.0 };
        let neck = |side: f32| {
            [to[0] - share * (across + side * down), to[1] - share * (down - side * across)]
        };
        shafts.push([from, neck(0.0)]);
        tips.push([to, neck(0.42), neck(-0.42)]);
    }
    let shafts = path(shafts.iter().map(|ends| &ends[..]), false);
    scene.items.extend(shafts.map(|path| Item::Stroke(path, color, 1.2)));
    let tips = path(tips.iter().map(|corners| &corners[..]), true);
    scene.items.extend(tips.map(|path| Item::Fill(path, color)));
}
