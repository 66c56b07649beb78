//! Values as plain bytes, so that code which only moves them is compiled once for each size.

use bytemuck::{Pod, bytes_of, cast, cast_slice_mut, pod_read_unaligned};
use ndweave_core::{Complex32, Complex64, DType, bf16, f16};

/// The bytes of one element.
pub trait Value: Pod + Send + Sync {}

impl<T: Pod + Send + Sync> Value for T {}

/// Compiles an expression for each element size, with the name standing for that many bytes.
macro_rules! with_value {
    ($dtype:expr, $name:ident => $body:expr) => {
        with_value!(@sizes $dtype, $name, $body, 1 2 4 8 16)
    };
    (@sizes $dtype:expr, $name:ident, $body:expr, $($size:literal)*) => {
        match $dtype.size() {
            $($size => {
                type $name = [u8; $size];
                $body
            })*
            size => unreachable!("no dtype has {size} bytes"),
        }
    };
}
pub(crate) use with_value;

/// Adds up a run of elements, aligned for their dtype, and leaves the sum in the first.
pub type RunAdder = fn(&mut [u8]);

/// Runs of up to this many duplicates are added strictly from left to right.
const RUN_BLOCK: usize = 1024;

fn sum<T: Copy, S>(run: &[T], widen: impl Fn(T) -> S + Copy, add: impl Fn(S, S) -> S + Copy) -> S {
    if run.len() > RUN_BLOCK {
        let (left, right) = run.split_at(run.len() / 2);
        return add(sum(left, widen, add), sum(right, widen, add));
    }
    run[1..].iter().fold(widen(run[0]), |total, &item| add(total, widen(item)))
}

/// How duplicates of `dtype` are added: integers wrap, and 16-bit floats round once, at the end.
pub fn run_adder(dtype: DType) -> RunAdder {
    macro_rules! adder {
        ($type:ty, $add:expr) => {
            adder!($type, $add, |item| item, |total| total)
        };
        ($type:ty, $add:expr, $widen:expr, $narrow:expr) => {
            |bytes| {
                let run: &mut [$type] = cast_slice_mut(bytes);
                run[0] = $narrow(sum(run, $widen, $add));
            }
        };
    }
    match dtype {
        DType::Bool => adder!(u8, |a: u8, b| a | b),
        DType::I8 | DType::U8 => adder!(u8, u8::wrapping_add),
        DType::I16 | DType::U16 => adder!(u16, u16::wrapping_add),
        DType::I32 | DType::U32 => adder!(u32, u32::wrapping_add),
        DType::I64 | DType::U64 => adder!(u64, u64::wrapping_add),
        DType::F16 => adder!(f16, |a: f32, b| a + b, f16::to_f32, f16::from_f32),
        DType::BF16 => adder!(bf16, |a: f32, b| a + b, bf16::to_f32, bf16::from_f32),
        DType::F32 => adder!(f32, |a: f32, b| a + b),
        DType::F64 => adder!(f64, |a: f64, b| a + b),
        DType::Complex64 => adder!(Complex32, |a: Complex32, b| a + b),
        DType::Complex128 => adder!(Complex64, |a: Complex64, b| a + b),
    }
}

/// The bits that may be set in a zero of `dtype`: the signs of its floating-point parts.
pub fn sign_bits<V: Value>(dtype: DType) -> V {
    match dtype {
        DType::F16 | DType::BF16 => pod_read_unaligned(bytes_of(&f16::NEG_ZERO)),
        DType::F32 => pod_read_unaligned(bytes_of(&-0f32)),
        DType::F64 => pod_read_unaligned(bytes_of(&-0f64)),
        DType::Complex64 => pod_read_unaligned(bytes_of(&[-0f32; 2])),
        DType::Complex128 => pod_read_unaligned(bytes_of(&[-0f64; 2])),
        _ => V::zeroed(),
    }
}

/// Whether `value` has a bit set outside `signs`.
#[inline(always)]
pub fn is_nonzero<V: Value>(value: V, signs: V) -> bool {
    macro_rules! outside {
        ($word:ty) => {
            cast::<V, $word>(value) & !cast::<V, $word>(signs) != 0
        };
    }
    match size_of::<V>() {
        1 => outside!(u8),
        2 => outside!(u16),
        4 => outside!(u32),
        8 => outside!(u64),
        _ => outside!(u128),
    }
}
