//! Paints a scene as pixels.

use ndweave_core::{DType, Result, error};
use ndweave_io_codecs::{Codec, Frame};
use tiny_skia::{ColorU8, FillRule, LineCap, LineJoin, Paint, Path, Pixmap, PixmapPaint};
use tiny_skia::{Stroke, Transform};

use crate::color::{Color, INK};
use crate::font;
use crate::scene::{Anchor, Item, Scene};

/// The width of a tile's edge.
pub const SEAM: f32 = 0.7;

/// Rows of red, green and blue.
pub struct Pixels {
    pub width: usize,
    pub height: usize,
    pub rgb: Vec<u8>,
}

pub fn png(samples: &[u8], width: usize, channels: usize) -> Result<Vec<u8>> {
    let height = samples.len() / width / channels;
    let frame = Frame { height, width, channels, dtype: DType::U8 };
    ndweave_io_codecs::encode(Codec::Png, &[(frame, samples)], 100)
}

fn blank(width: usize, height: usize) -> Result<Pixmap> {
    Pixmap::new(width as u32, height as u32)
        .ok_or_else(|| error!(Value, "cannot paint {width} x {height} pixels"))
}

fn paint([red, green, blue, opacity]: Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

pub fn fill(canvas: &mut Pixmap, path: &Path, color: Color, place: Transform) {
    canvas.fill_path(path, &paint(color), FillRule::Winding, place, None);
}

fn stroke(canvas: &mut Pixmap, path: &Path, color: Color, width: f32, place: Transform) {
    let pen =
        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
    canvas.stroke_path(path, &paint(color), &pen, place, None);
}

pub fn render(scene: &Scene) -> Result<Pixels> {
    let [width, height] = [scene.width, scene.height].map(|side| scene.pixels(side as f32));
    let mut canvas = blank(width, height)?;
    canvas.fill(tiny_skia::Color::WHITE);
    let zoom = Transform::from_scale(scene.scale, scene.scale);
    for item in &scene.items {
        match item {
            Item::Fill(path, color) => fill(&mut canvas, path, *color, zoom),
            Item::Stroke(path, color, width) => stroke(&mut canvas, path, *color, *width, zoom),
            Item::Tile(path, color) => {
                fill(&mut canvas, path, *color, zoom);
                stroke(&mut canvas, path, *color, SEAM, zoom);
            }
            Item::Text { text, spot, size, anchor } => {
                let place = zoom.pre_translate(spot[0], spot[1]);
                let (place, share) = match anchor {
                    Anchor::Start => (place, 0.0),
                    Anchor::Middle => (place, 0.5),
                    Anchor::End => (place, 1.0),
                    Anchor::Upright => (place.pre_rotate(-90.0), 0.5),
                };
                let place = place.pre_translate(-share * font::width(text, *size), 0.0);
                if let Some(path) = font::outline(text, *size) {
                    fill(&mut canvas, &path, INK, place);
                }
            }
            Item::Image { area, width, pixels } => {
                let mut image = blank(*width, pixels.len() / width)?;
                for (to, &[red, green, blue, opacity]) in image.pixels_mut().iter_mut().zip(pixels)
                {
                    *to = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
                }
                let [x, y] = [area.left, area.top].map(|unit| (unit * scene.scale).round() as i32);
                let (plain, unmoved) = (PixmapPaint::default(), Transform::identity());
                canvas.draw_pixmap(x, y, image.as_ref(), &plain, unmoved, None);
            }
        }
    }
    let rgb = canvas.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]);
    Ok(Pixels { width, height, rgb: rgb.collect::<Vec<_>>().into_flattened() })
}
