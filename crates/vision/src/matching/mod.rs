//! Compares descriptors with descriptors, and templates with images.

mod distances;
mod moments;
pub(crate) mod neighbors;
pub(crate) mod template;
mod windows;

const TEXT: &[&str] = &[include_str!("matching.cl")];

/// What a pair of elements adds to a sum. Kernels know each by its number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Term {
    Absolute,
    Square,
    /// The sum is the greatest absolute difference.
    Greatest,
    /// The absolute difference to a power.
    Power,
    /// 1 if they differ.
    Unequal,
    Product,
    /// The number of bits in which unsigned integers differ.
    Bits,
}

pub(crate) use distances::packed_words;
