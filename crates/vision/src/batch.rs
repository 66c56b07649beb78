//! Joins the keypoints of several images, whose numbers differ.

use ndweave_array::ops::top::{broadcast_to, concat, zeros};
use ndweave_array::{Array, s};
use ndweave_core::Result;

use crate::input::{from_floats, plane};

/// Arrays with a row for each keypoint. The first has their coordinates.
type Found<const N: usize> = [Array; N];

/// The parts' rows in turn. There is at least one part.
pub(crate) fn joined<const N: usize>(parts: &[Found<N>]) -> Result<Found<N>> {
    let field = |at: usize| concat(&parts.iter().map(|part| &part[at]).collect::<Vec<_>>(), 0);
    let arrays: Vec<_> = (0..N).map(field).collect::<Result<_>>()?;
    Ok(arrays.try_into().expect("there are as many"))
}

/// What `find` gives for each image along the last two axes, with the image's own coordinates put
/// before those of its keypoints.
pub(crate) fn each_image<const N: usize>(
    images: &Array,
    find: &dyn Fn(&Array) -> Result<Found<N>>,
) -> Result<Found<N>> {
    let (height, width) = plane(images)?;
    let (leading, device) = (&images.shape()[..images.ndim() - 2], images.device());
    if leading.is_empty() {
        return find(images);
    }
    let stacked = match images.size() {
        0 => zeros([1, 0, 0], images.dtype(), device)?,
        size => images.reshape([size / (height * width), height, width])?,
    };
    let part = |at: usize| {
        let mut found = find(&stacked.slice(s![at])?)?;
        let (mut place, mut rest) = (vec![0.0; leading.len()], at);
        for (place, &extent) in place.iter_mut().zip(leading).rev() {
            (*place, rest) = ((rest % extent.max(1)) as f64, rest / extent.max(1));
        }
        let place = from_floats(&place, &[leading.len()], found[0].dtype(), device)?;
        let place = broadcast_to(&place, [found[0].shape()[0], leading.len()])?;
        found[0] = concat(&[&place, &found[0]], 1)?;
        Ok(found)
    };
    joined(&(0..stacked.shape()[0]).map(part).collect::<Result<Vec<_>>>()?)
}
