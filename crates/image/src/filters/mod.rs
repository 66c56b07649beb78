//! Filters over neighbourhoods.

use ndweave_array::Operator;

pub mod api {}

pub const GROUPS: &[(&str, &[Operator])] = &[];
