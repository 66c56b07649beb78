//! Statistics with weights, and of sparse data.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

mod covariance;
mod operands;
mod products;
mod weighted;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::covariance::{corrcoef, cov};
    pub use crate::weighted::{MeanVar, Weighting, average, meanvar, std, var};
}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[
    ("Weighted means and variances", weighted::OPERATORS),
    ("Covariance of dense and sparse data", covariance::COVARIANCE),
];

/// Those that NumPy has, which are at the top level too.
pub const TOP_LEVEL: &[(&str, &[Operator])] =
    &[("Averages", weighted::AVERAGES), ("Covariance", covariance::COVARIANCE)];
