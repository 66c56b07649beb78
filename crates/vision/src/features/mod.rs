//! Keypoints at several scales, with descriptors.

mod extrema;
mod gradients;
mod histograms;
pub(crate) mod orb;
mod patch;
pub(crate) mod sift;

use ndweave_array::{Array, results};
use ndweave_core::Result;

use crate::batch::{each_image, each_of, joined};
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

/// The fields of [`Features`], for one level of a pyramid.
type Level = [Array; 5];

impl Features {
    /// The `most` strongest of each image, given at least one level for it.
    fn gather(
        images: &Array,
        most: usize,
        levels: &dyn Fn(&Array) -> Result<Vec<Level>>,
    ) -> Result<Features> {
        let [keypoints, scales, orientations, responses, descriptors] =
            each_image(images, &|image| {
                let all = joined(&levels(image)?)?;
                let order = ranking(&all[3], most)?;
                each_of(|at| all[at].take(&order, 0))
            })?;
        Ok(Features { keypoints, scales, orientations, responses, descriptors })
    }
}
