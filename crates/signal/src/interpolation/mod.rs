//! Values between the points of a uniform grid. The image library's warps also use [`Sampler`].

mod device;
mod host;
mod method;
mod operators;
mod sampler;
mod tile;

pub use method::{Basis, Interpolant, MOST_TAPS};
pub(crate) use operators::OPERATORS;
pub use operators::{interp1, interp2};
pub use sampler::{Places, Sampler, by_parts, on_plane};
