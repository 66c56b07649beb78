//! Dilations, erosions and their compositions.
#![allow(clippy::too_many_arguments)]

use ndweave_array::{Array, Axes, Operator, Shape, operator};
use ndweave_core::{DType, Result, Scalar};
use ndweave_signal::border::Border;
use ndweave_signal::window::order::End::{self, Greatest, Least};
use ndweave_signal::window::order::extreme;
use ndweave_signal::window::{Edge, Pass};

use super::frame::Frame;

pub const OPERATORS: &[Operator] = &[GREY_EROSION, GREY_DILATION, GREY_OPENING, GREY_CLOSING];

/// Erodes for each `Least` and dilates for each `Greatest`, in turn.
fn morphed(input: &Array, pass: &Pass, ends: &[End], edge: Edge, output: DType) -> Result<Array> {
    ends.iter().try_fold(input.alias(true), |x, &end| {
        extreme(
            &x,
            if end == Greatest { pass.clone().mirrored() } else { pass.clone() },
            end,
            edge,
            output,
        )
    })
}

macro_rules! morphologies {
    ($($(#[$doc:meta])* $name:ident => $ends:expr;)*) => {$(
        $(#[$doc])*
        #[operator(Dense)]
        pub fn $name(
            input: &Array,
            size: impl Into<Option<Shape>>,
            footprint: Option<&Array>,
            structure: Option<&Array>,
            output: impl Into<Option<DType>>,
            #[default("reflect")] mode: Border,
            #[default(0.0)] cval: impl Into<Scalar>,
            #[default(0)] origin: impl Into<Shape>,
            axes: impl Into<Axes>,
        ) -> Result<Array> {
            let pass = Frame::new(input, &axes, &origin)?.cells(size.as_ref(), footprint, structure)?;
            morphed(input, &pass, &$ends, Edge::new(mode, cval), output.unwrap_or(input.dtype()))
        }
    )*};
}

morphologies! {
    /// The least of the window round each element, less `structure`, or NaN if it has one.
    ///
    /// The window is where `footprint` is true, or else all of `structure`, or else a box of `size`.
    /// Without a structure it is `minimum_filter`. With one, integers are rounded and saturate.
    grey_erosion => [Least];
    /// The greatest of the reflected window plus the reflected `structure`, with the arguments of
    /// `grey_erosion`.
    grey_dilation => [Greatest];
    /// `grey_erosion` and then `grey_dilation`, which removes bright details smaller than the window.
    grey_opening => [Least, Greatest];
    /// `grey_dilation` and then `grey_erosion`, which fills dark details smaller than the window.
    grey_closing => [Greatest, Least];
}
