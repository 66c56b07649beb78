//! A figure as a file, as a file's bytes, or as pixels.

use std::path::Path;

use ndweave_array::extend::blocking;
use ndweave_array::{Array, Operator, choice, operator};
use ndweave_core::{Result, bail};
use ndweave_io::{about, refused, replace};

use crate::draw::scene;
use crate::figure::Figure;
use crate::{raster, svg};

pub const OPERATORS: &[Operator] = &[SAVE, ENCODE, RENDER];

choice! {
    /// A format for figures.
    pub enum FigureFormat {
        /// Pixels.
        Png = "png",
        /// Paths and text, with images for what would be too many paths.
        Svg = "svg",
    }
}

fn file(figure: &Figure, format: FigureFormat, size: [usize; 2], scale: f64) -> Result<Vec<u8>> {
    blocking(|| {
        let scene = scene(figure, size[0], size[1], scale)?;
        match format {
            FigureFormat::Svg => Ok(svg::document(&scene)?.into_bytes()),
            FigureFormat::Png => {
                raster::render(&scene).and_then(|pixels| raster::png(&pixels.rgb, pixels.width, 3))
            }
        }
    })
}

/// Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file whole.
///
/// The end of the name tells the format, unless `format` does. `scale` multiplies the pixels, and
/// leaves the layout as it is.
#[operator(Dense)]
pub fn save(
    figure: &Figure,
    path: impl AsRef<Path>,
    #[default(800)] width: usize,
    #[default(600)] height: usize,
    #[default(1.0)] scale: f64,
    format: impl Into<Option<FigureFormat>>,
) -> Result<()> {
    let ending = path.extension().unwrap_or_default();
    let mut known = [FigureFormat::Png, FigureFormat::Svg].into_iter();
    let Some(format) = format.or_else(|| known.find(|own| ending.eq_ignore_ascii_case(own.name())))
    else {
        bail!(Value, "{}: the name tells no format; end it in .png or .svg", path.display());
    };
    let bytes = file(figure, format, [width, height], scale)?;
    replace(path, |output| blocking(|| output.write_all(&bytes).map_err(refused)))
        .map_err(about(path))
}

/// The bytes that `save` would write, as a `uint8` vector on the default device.
#[operator(Dense)]
pub fn encode(
    figure: &Figure,
    #[default("png")] format: FigureFormat,
    #[default(800)] width: usize,
    #[default(600)] height: usize,
    #[default(1.0)] scale: f64,
) -> Result<Array> {
    let bytes = file(figure, format, [width, height], scale)?;
    Array::from_slice(&bytes, bytes.len())
}

/// The figure's pixels on the default device: `uint8` of shape `(height, width, 3)` at scale 1.
#[operator(Dense)]
pub fn render(
    figure: &Figure,
    #[default(800)] width: usize,
    #[default(600)] height: usize,
    #[default(1.0)] scale: f64,
) -> Result<Array> {
    let pixels = blocking(|| raster::render(&scene(figure, width, height, scale)?))?;
    Array::from_slice(&pixels.rgb, [pixels.height, pixels.width, 3])
}
