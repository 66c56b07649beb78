//! Corner responses, and their peaks.

pub(crate) mod detectors;
pub(crate) mod fast;
pub(crate) mod harris;
pub(crate) mod peaks;
mod search;
pub(crate) mod susan;
mod thinning;

const TEXT: &[&str] = &[include_str!("corners.cl")];
