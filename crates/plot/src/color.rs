//! Colours, their names, and colour maps.

use ndweave_array::choice;
use ndweave_core::{Result, bail};

/// Red, green, blue and opacity.
pub type Color = [u8; 4];

pub const CLEAR: Color = [0; 4];
pub const WHITE: Color = [255; 4];
pub const INK: Color = opaque(0x22272e);
pub const FRAME: Color = opaque(0x8b939c);
pub const GRID: Color = opaque(0xe3e6ea);
pub const PANE: Color = opaque(0xf7f8fa);
/// What NaN looks like.
pub const MISSING: Color = opaque(0xd0d0d0);

/// Series take the first eight in turn.
const NAMED: [(&str, u32); 10] = [
    ("blue", 0x2166c0),
    ("orange", 0xee7f1b),
    ("green", 0x2a9d55),
    ("red", 0xd43a3a),
    ("purple", 0x8a5cc2),
    ("brown", 0x8f5f45),
    ("pink", 0xdc6bb4),
    ("gray", 0x777777),
    ("black", 0x000000),
    ("white", 0xffffff),
];

const fn opaque(rgb: u32) -> Color {
    (rgb << 8 | 255).to_be_bytes()
}

pub fn of_series(number: usize) -> Color {
    opaque(NAMED[number % 8].1)
}

pub fn parse(text: Option<&str>) -> Result<Option<Color>> {
    let Some(text) = text else { return Ok(None) };
    let digits = text.strip_prefix('#').filter(|rest| rest.bytes().all(|c| c.is_ascii_hexdigit()));
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    Ok(Some(match (NAMED.iter().find(|known| known.0 == text), number, text.len()) {
        (Some(&(_, rgb)), ..) | (_, Some(rgb), 7) => opaque(rgb),
        (_, Some(rgba), 9) => rgba.to_be_bytes(),
        _ => {
            let names = NAMED.map(|known| known.0).join(", ");
            bail!(Value, "got the color {text:?}; use #rrggbb, #rrggbbaa or one of {names}")
        }
    }))
}

choice! {
    /// Colours for the numbers from low to high.
    pub enum ColorMap {
        /// Purple, green, yellow, at an even pace for the eye.
        Viridis = "viridis",
        /// Black to white.
        Gray = "gray",
        /// Black, red, yellow.
        Inferno = "inferno",
        /// Black, pink, cream.
        Magma = "magma",
        /// Blue, pink, yellow.
        Plasma = "plasma",
        /// Blue to yellow, for any colour vision.
        Cividis = "cividis",
        /// Black, red, yellow, white.
        Heat = "heat",
        /// Blue, green, red.
        Spectrum = "spectrum",
        /// A circle of hues, for angles.
        Rainbow = "rainbow",
        /// Purple, blue, green.
        Cool = "cool",
        /// White to blue.
        Blues = "blues",
        /// White to red.
        Reds = "reds",
        /// Blue, white, red, for values on both sides of a middle.
        Diverging = "diverging",
    }
}

impl ColorMap {
    /// The colour at a place from 0 to 1.
    pub(crate) fn at(self, place: f64) -> Color {
        if place.is_nan() {
            return MISSING;
        }
        let place = place.clamp(0.0, 1.0);
        let (gradient, place) = match self {
            Self::Gray => return from_fractions([place, place, place, 1.0]),
            Self::Heat => return from_fractions([0.0, 1.0, 2.0, -1.0].map(|at| 3.0 * place - at)),
            Self::Viridis => (colorous::VIRIDIS, place),
            Self::Inferno => (colorous::INFERNO, place),
            Self::Magma => (colorous::MAGMA, place),
            Self::Plasma => (colorous::PLASMA, place),
            Self::Cividis => (colorous::CIVIDIS, place),
            Self::Spectrum => (colorous::TURBO, place),
            Self::Rainbow => (colorous::SINEBOW, place),
            Self::Cool => (colorous::COOL, place),
            Self::Blues => (colorous::BLUES, place),
            Self::Reds => (colorous::REDS, place),
            Self::Diverging => (colorous::RED_BLUE, 1.0 - place),
        };
        let [red, green, blue] = gradient.eval_continuous(place).as_array();
        [red, green, blue, 255]
    }
}

/// Channels from 0 to 1. Others are clipped.
pub fn from_fractions(channels: [f64; 4]) -> Color {
    channels.map(|channel| (255.0 * channel + 0.5) as u8)
}
