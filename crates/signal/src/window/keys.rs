//! Elements of any real dtype as signed integers of the same size and order.
//!
//! So one kernel for each size does all that only compares, and the least is the greatest of
//! reversed keys. NaN has the greatest key either way.

use ndweave_core::{DType, Scalar};

/// How bits become a key. Only as many low bits of each field count as an element has.
#[derive(Clone, Copy, Default)]
pub(super) struct Keys {
    /// The bits that are turned over last.
    pub flip: i64,
    /// The bits of infinity, or 0 for integers.
    pub infinity: i64,
}

impl Keys {
    pub fn new(dtype: DType, is_reversed: bool) -> Keys {
        let sign = i64::from(dtype.is_unsigned()) << (8 * dtype.size() - 1);
        let infinity = Scalar::Float(f64::INFINITY).encode(dtype).get::<i64>();
        Keys {
            flip: sign ^ -i64::from(is_reversed),
            infinity: infinity * i64::from(dtype.is_float()),
        }
    }
}
