//! What is counted, summed or gathered from whole images.

pub(crate) mod exposure;
pub(crate) mod patches;
pub(crate) mod sums;
