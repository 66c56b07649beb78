//! Image processing, under the names of `scipy.ndimage` and scikit-image.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

mod filters;
mod processing;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::filters::api::*;
    pub use crate::processing::api::*;
}

/// The table entries of the filters in [`api`], with a title for each group.
pub const FILTERS: &[(&str, &[Operator])] = filters::GROUPS;
/// Those of the rest.
pub const PROCESSING: &[(&str, &[Operator])] = processing::GROUPS;
