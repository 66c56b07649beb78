//! Tests of every operation against plain references, at the level that `NDWEAVE_SIMD` picks.

mod casts;
mod complex;
mod exact;
mod functions;
mod positions;
mod random;
mod support;
