//! Top-level operators that are made of other operators, and have no kernel of their own.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate, which re-exports [`api`].

mod arranging;
mod closeness;
mod contractions;
mod convolving;
mod diagonals;
mod differences;
mod divisors;
mod editing;
mod einsum;
mod functions;
mod grids;
mod inspection;
mod operands;
mod padding;
mod products;
mod repeating;
mod sampled;
mod stacking;
mod turning;

use ndweave_array::Operator;

/// The public functions and types.
pub mod api {
    pub use crate::arranging::*;
    pub use crate::closeness::*;
    pub use crate::contractions::*;
    pub use crate::convolving::*;
    pub use crate::diagonals::*;
    pub use crate::differences::*;
    pub use crate::divisors::*;
    pub use crate::editing::*;
    pub use crate::einsum::*;
    pub use crate::functions::*;
    pub use crate::grids::*;
    pub use crate::inspection::*;
    pub use crate::padding::*;
    pub use crate::products::*;
    pub use crate::repeating::*;
    pub use crate::sampled::*;
    pub use crate::stacking::*;
    pub use crate::turning::*;
}

/// The table entries of [`api`], with a title for each group.
pub const GROUPS: &[(&str, &[Operator])] = &[
    ("Arranging", arranging::ARRANGING),
    ("Repeating", repeating::REPEATING),
    ("Differences and counts", differences::DIFFERENCES),
    ("Contractions", contractions::CONTRACTIONS),
    ("Einstein summation", einsum::SUMMATION),
    ("More products", products::PRODUCTS),
    ("Diagonals", diagonals::DIAGONALS),
    ("Padding", padding::PADDING),
    ("Turning and flattening", turning::TURNING),
    ("Stacking and cutting", stacking::STACKING),
    ("Inserting and deleting", editing::EDITING),
    ("Closeness and special values", closeness::CLOSENESS),
    ("More functions", functions::FUNCTIONS),
    ("Sampled functions", sampled::SAMPLED),
    ("Convolutions", convolving::CONVOLVING),
    ("Grids of positions", grids::GRIDS),
    ("Common divisors and multiples", divisors::DIVISORS),
];
