//! Geometry, colour, intensity, regions and restoration.

use ndweave_array::Operator;

pub mod api {}

pub const GROUPS: &[(&str, &[Operator])] = &[];
