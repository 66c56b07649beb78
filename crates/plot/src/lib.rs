//! Plots of arrays, as PNG, SVG or pixels, and in a window.
//!
//! The operators in `ops` copy what they need from arrays into a [`api::Figure`]. `draw` lays a figure
//! out at some size as a `Scene` of paths, texts and images, which `raster` or `svg` then writes.

mod cells;
mod color;
mod draw;
mod fetch;
mod figure;
mod font;
mod ops;
mod pattern;
mod raster;
mod scene;
mod svg;
mod ticks;
mod x11;

use ndweave_array::Operator;

/// The table entries of the `plot` library.
pub const GROUPS: &[(&str, &[Operator])] = &[
    ("Pictures of arrays", ops::pictures::OPERATORS),
    ("Plots of series", ops::series::OPERATORS),
    ("Histograms and bars", ops::bars::OPERATORS),
    ("Arranging figures", ops::arranging::OPERATORS),
    ("Saving figures", ops::saving::OPERATORS),
    ("Windows", ops::windows::OPERATORS),
];

/// What `ndweave::plot` has.
pub mod api {
    pub use crate::color::ColorMap;
    pub use crate::figure::{Figure, Marker};
    pub use crate::ops::arranging::{AxisName, axis, cells, labels, overlay, place, view};
    pub use crate::ops::bars::{bars, hist};
    pub use crate::ops::pictures::{imshow, picture, spy, surface};
    pub use crate::ops::saving::{FigureFormat, encode, render, save};
    pub use crate::ops::series::{line, quiver, scatter};
    pub use crate::ops::windows::{Window, WindowState};
    pub use crate::ops::windows::{close_window, configure, draw, poll, show, window};
}
