//! The built-in font, DejaVu Sans.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve, Point};
use tiny_skia::{Path, PathBuilder};

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the built-in font is valid")
});

/// The font's units in one em.
const EM: f32 = 2048.0;

fn advance(letter: char, size: f32) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(letter)) * size / EM
}

/// The start of the text, in one line of characters that XML allows.
fn legal(text: &str) -> impl Iterator<Item = char> {
    text.chars().take(1000).map(|letter| match letter {
        '\t' | '\n' | '\r' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    })
}

pub fn width(text: &str, size: f32) -> f32 {
    legal(text).map(|letter| advance(letter, size)).sum()
}

/// The text as it is shown, cut short if it is wider than `room`.
pub fn fitted(text: &str, size: f32, room: f32) -> String {
    let text: String = legal(text).collect();
    if width(&text, size) <= room {
        return text;
    }
    let mut used = advance('…', size);
    let fits = |&letter: &char| {
        used += advance(letter, size);
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The letters' outlines, with the start of the baseline at the origin.
pub fn outline(text: &str, size: f32) -> Option<Path> {
    let (mut path, mut pen) = (PathBuilder::new(), 0.0);
    for letter in text.chars() {
        let (x, y) = (|p: Point| pen + p.x * size / EM, |p: Point| -p.y * size / EM);
        let mut last = None;
        for curve in FONT.outline(FONT.glyph_id(letter)).map_or(Vec::new(), |glyph| glyph.curves) {
            let (OutlineCurve::Line(start, end)
            | OutlineCurve::Quad(start, _, end)
            | OutlineCurve::Cubic(start, _, _, end)) = curve;
            if last.replace(end) != Some(start) {
                path.move_to(x(start), y(start));
            }
            match curve {
                OutlineCurve::Line(..) => path.line_to(x(end), y(end)),
                OutlineCurve::Quad(_, a, _) => path.quad_to(x(a), y(a), x(end), y(end)),
                OutlineCurve::Cubic(_, a, b, _) => {
                    path.cubic_to(x(a), y(a), x(b), y(b), x(end), y(end));
                }
            }
        }
        pen += advance(letter, size);
    }
    path.finish()
}
