//! The Rust types that stand for each dtype.

pub use half::{bf16, f16};
pub use num_complex::{Complex32, Complex64};

use crate::{DType, Scalar};

mod sealed {
    pub trait Sealed {}
}

/// A Rust type that an array can hold. [`Complex32`] is `complex64`, [`Complex64`] `complex128`.
pub trait Element:
    sealed::Sealed + bytemuck::NoUninit + Into<Scalar> + Send + Sync + 'static
{
    /// The dtype of an array of these.
    const DTYPE: DType;

    /// Reads one element from exactly its size in native-endian bytes.
    #[doc(hidden)]
    fn from_bytes(bytes: &[u8]) -> Self;
}

macro_rules! elements {
    ($($type:ty: $dtype:ident),*) => {$(
        impl sealed::Sealed for $type {}

        impl Element for $type {
            const DTYPE: DType = DType::$dtype;

            #[inline]
            fn from_bytes(bytes: &[u8]) -> Self {
                bytemuck::pod_read_unaligned(bytes)
            }
        }
    )*};
}

elements!(i8: I8, i16: I16, i32: I32, i64: I64, u8: U8, u16: U16, u32: U32, u64: U64);
elements!(f16: F16, bf16: BF16, f32: F32, f64: F64, Complex32: Complex64, Complex64: Complex128);

impl sealed::Sealed for bool {}

impl Element for bool {
    const DTYPE: DType = DType::Bool;

    #[inline]
    fn from_bytes(bytes: &[u8]) -> Self {
        bytes[0] != 0
    }
}
