//! Seeded property tests of each kernel against a plain reference.

mod construction;
mod products;
mod structure;
mod support;
