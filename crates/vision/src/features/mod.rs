//! Keypoints at several scales, with descriptors.

mod extrema;
mod gradients;
mod histograms;
pub(crate) mod orb;
mod oriented;
mod patch;
pub(crate) mod sift;
mod spread;

use ndweave_array::{Array, results, s};
use ndweave_core::Result;

use crate::batch::{each_image, joined};
use crate::corners::detectors::ranking;

results! {
    /// The features of each image in turn, the strongest first. All but descriptors are `float32`.
    pub struct Features {
        /// A row of coordinates for each, with one for each axis of the input.
        keypoints,
        /// The size of each, in the input's pixels.
        scales,
        /// The direction of each, as `atan2(down, right)`.
        orientations,
        /// The strength of each.
        responses,
        /// A row for each.
        descriptors,
    }
}

/// The features of one level of a pyramid: a table of `f32`, and the descriptors.
type Level = [Array; 2];
/// The table has a feature's row, column, scale, orientation and response.
const COLUMNS: usize = 5;

impl Features {
    /// The `most` strongest of each image, given at least one level for it.
    fn gather(
        images: &Array,
        most: usize,
        levels: &dyn Fn(&Array) -> Result<Vec<Level>>,
    ) -> Result<Features> {
        let [keypoints, scales, orientations, responses, descriptors] =
            each_image(images, &|image| {
                let [table, descriptors] = joined(&levels(image)?)?;
                let order = ranking(&table.slice(s![.., 4])?, most)?;
                let table = table.take(&order, 0)?;
                let column = |at: usize| table.slice(s![.., at]);
                Ok([
                    table.slice(s![.., ..2])?,
                    column(2)?,
                    column(3)?,
                    column(4)?,
                    descriptors.take(&order, 0)?,
                ])
            })?;
        Ok(Features { keypoints, scales, orientations, responses, descriptors })
    }
}
