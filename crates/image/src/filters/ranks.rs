//! Filters that pick an element of each window by its rank.
#![allow(clippy::too_many_arguments)]

use ndweave_array::{Array, Axes, Operator, Shape, operator};
use ndweave_core::{DType, Result, Scalar, bail};
use ndweave_signal::border::Border;
use ndweave_signal::window::order::{End, extreme, ranked};
use ndweave_signal::window::{Edge, Pass};

use super::frame::Frame;

pub const OPERATORS: &[Operator] =
    &[MEDIAN_FILTER, RANK_FILTER, PERCENTILE_FILTER, MINIMUM_FILTER, MAXIMUM_FILTER];

/// Which element of a window a filter gives.
enum Pick {
    Median,
    Rank(i64),
    Percentile(f64),
    Extreme(End),
}

fn picked(input: &Array, pass: Pass, pick: Pick, edge: Edge, output: DType) -> Result<Array> {
    let count = pass.size().max(1) as i64;
    let rank = match pick {
        Pick::Extreme(end) => return extreme(input, pass, end, edge, output),
        Pick::Median => count / 2,
        Pick::Rank(rank) if (-count..count).contains(&rank) => rank.rem_euclid(count),
        Pick::Rank(rank) => bail!(
            Value,
            "got a rank of {rank} among {count}; it must be from {} to {}",
            -count,
            count - 1
        ),
        Pick::Percentile(share) if (-100.0..=100.0).contains(&share) => {
            let share = if share < 0.0 { share + 100.0 } else { share };
            ((count as f64 * share / 100.0) as i64).min(count - 1)
        }
        Pick::Percentile(share) => {
            bail!(Value, "got a percentile of {share}; it must be from -100 to 100")
        }
    };
    ranked(input, pass, rank as usize, edge, output)
}

macro_rules! rank_filters {
    ($($(#[$doc:meta])* $name:ident($($which:ident: $type:ty)?) => $pick:expr;)*) => {$(
        $(#[$doc])*
        #[operator(Dense)]
        pub fn $name(
            input: &Array,
            $($which: $type,)?
            size: impl Into<Option<Shape>>,
            footprint: Option<&Array>,
            output: impl Into<Option<DType>>,
            #[default("reflect")] mode: Border,
            #[default(0.0)] cval: impl Into<Scalar>,
            #[default(0)] origin: impl Into<Shape>,
            axes: impl Into<Axes>,
        ) -> Result<Array> {
            let pass = Frame::new(input, &axes, &origin)?.cells(size.as_ref(), footprint, None)?;
            picked(input, pass, $pick, Edge::new(mode, cval), output.unwrap_or(input.dtype()))
        }
    )*};
}

rank_filters! {
    /// The median of the window round each element, or of an even number the upper middle one.
    ///
    /// The window is where `footprint` is true, or else a box of `size`, which is one length for all
    /// of `axes` or one for each. NaN counts as the greatest value. The rest is as in `correlate`.
    median_filter() => Pick::Median;
    /// `median_filter`, but the element with `rank` others below it. A rank of -1 is the greatest.
    rank_filter(rank: i64) => Pick::Rank(rank);
    /// `rank_filter` at a percentage of the window's size, rounded down. A negative one counts from 100.
    percentile_filter(percentile: f64) => Pick::Percentile(percentile);
    /// The least element of each window, or NaN if it has one. The arguments are as in `median_filter`.
    minimum_filter() => Pick::Extreme(End::Least);
    /// The greatest element of each window, or NaN if it has one. The arguments are as in `median_filter`.
    maximum_filter() => Pick::Extreme(End::Greatest);
}
