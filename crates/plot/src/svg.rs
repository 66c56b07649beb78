//! Writes a scene as SVG.

use base64::prelude::{BASE64_STANDARD, Engine};
use ndweave_core::Result;
use tiny_skia::{Path, PathSegment, Point};

use crate::color::{Color, INK};
use crate::raster::{SEAM, png};
use crate::scene::{Anchor, Area, Item, Scene};

fn short(number: f32) -> f32 {
    (number * 100.0).round() / 100.0
}

fn steps(path: &Path) -> String {
    let step = |letter: char, points: &[Point]| {
        let points: Vec<_> =
            points.iter().map(|p| format!("{} {}", short(p.x), short(p.y))).collect();
        format!("{letter}{}", points.join(" "))
    };
    let step = |segment| match segment {
        PathSegment::MoveTo(to) => step('M', &[to]),
        PathSegment::LineTo(to) => step('L', &[to]),
        PathSegment::QuadTo(a, to) => step('Q', &[a, to]),
        PathSegment::CubicTo(a, b, to) => step('C', &[a, b, to]),
        PathSegment::Close => step('Z', &[]),
    };
    path.segments().map(step).collect()
}

fn paint(role: &str, [red, green, blue, opacity]: Color) -> String {
    let color = format!(r##"{role}="#{red:02x}{green:02x}{blue:02x}""##);
    match opacity {
        255 => color,
        _ => format!(r#"{color} {role}-opacity="{}""#, short(f32::from(opacity) / 255.0)),
    }
}

fn element(item: &Item) -> Result<String> {
    let shape = |path: &Path, style: String| format!(r#"<path d="{}" {style}/>"#, steps(path));
    let pen =
        |color: Color, width: f32| format!(r#"{} stroke-width="{width}""#, paint("stroke", color));
    Ok(match item {
        Item::Fill(path, color) => shape(path, paint("fill", *color)),
        Item::Stroke(path, color, width) => shape(path, pen(*color, *width)),
        Item::Tile(path, color) => shape(path, paint("fill", *color) + " " + &pen(*color, SEAM)),
        Item::Text { text, spot, size, anchor } => {
            let ([x, y], ink) = (spot.map(short), paint("fill", INK));
            let place = match anchor {
                Anchor::Start => String::new(),
                Anchor::Middle => r#" text-anchor="middle""#.to_owned(),
                Anchor::End => r#" text-anchor="end""#.to_owned(),
                Anchor::Upright => {
                    format!(r#" text-anchor="middle" transform="rotate(-90 {x} {y})""#)
                }
            };
            let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
            format!(r#"<text x="{x}" y="{y}" font-size="{size}" {ink}{place}>{text}</text>"#)
        }
        Item::Image { area: Area { left, top, width, height }, width: columns, pixels } => {
            let data = BASE64_STANDARD.encode(png(pixels.as_flattened(), *columns, 4)?);
            format!(
                "<image x=\"{left}\" y=\"{top}\" width=\"{width}\" height=\"{height}\" \
                 preserveAspectRatio=\"none\" style=\"image-rendering:pixelated\" \
                 xlink:href=\"data:image/png;base64,{data}\"/>"
            )
        }
    })
}

pub fn document(scene: &Scene) -> Result<String> {
    let Scene { width, height, .. } = scene;
    let mut text = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" fill=\"none\" \
         font-family=\"DejaVu Sans, Verdana, sans-serif\" stroke-linecap=\"round\" \
         stroke-linejoin=\"round\">\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    for item in &scene.items {
        text += &(element(item)? + "\n");
    }
    Ok(text + "</svg>\n")
}
