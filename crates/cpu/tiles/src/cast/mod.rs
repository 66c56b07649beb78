//! Changes of dtype, equal to [`Scalar::encode`](ndweave_core::Scalar::encode) but for NaN payloads.
//!
//! The common pairs have a loop of their own. The others pass through a real dtype, chosen so
//! that the value is rounded as one step would round it.

mod half;

use ndweave_core::DType::{self, *};
use ndweave_core::{Category, UnaryOp};

use crate::UnaryFn;
use crate::loops::{CHUNK, Stage};

/// The cast between any two dtypes.
pub fn cast(from: DType, to: DType) -> UnaryFn {
    macro_rules! table {
        ($($from:literal)*; $all:tt) => { [$(table!($from $all)),*] };
        ($from:literal [$($to:literal)*]) => { [$(staged_pair::<$from, $to>),*] };
    }
    static STAGED: [[UnaryFn; DType::ALL.len()]; DType::ALL.len()] =
        table!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14; [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14]);
    direct(from, to).unwrap_or(STAGED[from as usize][to as usize])
}

pub(crate) unsafe fn copy<const SIZE: usize>(src: *const u8, dst: *mut u8, len: usize) {
    // SAFETY: the caller vouches for both runs, which do not overlap.
    unsafe { src.copy_to_nonoverlapping(dst, len * SIZE) }
}

/// Saturates like `as`, in a form that the compiler vectorises.
macro_rules! saturate {
    ($float:ty => $int:ty) => {
        map!(|x: $float| {
            const LIMIT: $float = <$int>::MAX as $float;
            // A wide integer's maximum rounds up, to a float that does not convert.
            const EXACT: bool = <$int>::BITS <= <$float>::MANTISSA_DIGITS;
            const HIGHEST: $float = if EXACT { LIMIT } else { LIMIT.next_down() };
            const LOWEST: $float = <$int>::MIN as $float;
            let bounded = if x.is_nan() { 0.0 } else { x };
            let bounded = if bounded > LOWEST { bounded } else { LOWEST };
            let bounded = if bounded < HIGHEST { bounded } else { HIGHEST };
            // SAFETY: the value is within the integer's range.
            let whole: $int = unsafe { bounded.to_int_unchecked() };
            if !EXACT && x >= LIMIT { <$int>::MAX } else { whole }
        })
    };
}

fn direct(from: DType, to: DType) -> Option<UnaryFn> {
    macro_rules! with_integers {
        ($($dtype:ident $int:ty),*) => {
            match (from, to) {
                $(($dtype, F32) => return Some(map!(|x: $int| x as f32)),
                ($dtype, F64) => return Some(map!(|x: $int| x as f64)),
                (F32, $dtype) => return Some(saturate!(f32 => $int)),
                (F64, $dtype) => return Some(saturate!(f64 => $int)),)*
                _ => {}
            }
        };
    }
    with_integers!(I8 i8, I16 i16, I32 i32, I64 i64, U8 u8, U16 u16, U32 u32, U64 u64);
    Some(match (from, to) {
        (_, Bool) => to_bool(from),
        _ if from == to || (from.is_integer() && to.is_integer()) => resize(from, to),
        (Bool, I8 | U8) => to_bool(U8),
        (Bool, I16 | U16) => map!(|x: u8| u16::from(x != 0)),
        (Bool, I32 | U32) => map!(|x: u8| u32::from(x != 0)),
        (Bool, I64 | U64) => map!(|x: u8| u64::from(x != 0)),
        (Bool, F32) => map!(|x: u8| if x != 0 { 1f32 } else { 0.0 }),
        (Bool, F64) => map!(|x: u8| if x != 0 { 1f64 } else { 0.0 }),
        (F32, F64) => map!(|x: f32| f64::from(x)),
        (F64, F32) => map!(|x: f64| x as f32),
        (F16, F32) => half::widen_f16,
        (F32, F16) => half::round_to_f16,
        (BF16, F32) => map!(|x: u16| u32::from(x) << 16),
        (F32, BF16) => map!(half::round_to_bf16),
        (F32, Complex64) => map!(|x: u32| [x, 0]),
        (F64, Complex128) => map!(|x: u64| [x, 0]),
        (Complex64, F32) | (Complex128, F64) => return crate::unary(UnaryOp::Real, from),
        // SAFETY: a run of complex numbers is a run of twice as many parts.
        (Complex64, Complex128) => |src, dst, len| unsafe { cast(F32, F64)(src, dst, 2 * len) },
        // SAFETY: as above.
        (Complex128, Complex64) => |src, dst, len| unsafe { cast(F64, F32)(src, dst, 2 * len) },
        _ => return None,
    })
}

fn to_bool(from: DType) -> UnaryFn {
    match (from.category(), from.size()) {
        (Category::Float, 2) => map!(|x: u16| x << 1 != 0),
        (Category::Float, 4) => map!(|x: f32| x != 0.0),
        (Category::Float, _) => map!(|x: f64| x != 0.0),
        (Category::Complex, 8) => map!(scalar |[re, im]: [u32; 2]| (re | im) << 1 != 0),
        (Category::Complex, _) => map!(scalar |[re, im]: [u64; 2]| (re | im) << 1 != 0),
        (_, 1) => map!(|x: u8| x != 0),
        (_, 2) => map!(|x: u16| x != 0),
        (_, 4) => map!(|x: u32| x != 0),
        _ => map!(|x: u64| x != 0),
    }
}

/// Copies, or changes an integer's width. Only the source's sign matters, and only in widening.
fn resize(from: DType, to: DType) -> UnaryFn {
    macro_rules! widths {
        ($($narrow:literal $signed:ty, $unsigned:ty => $wide:literal $word:ty;)*) => {
            match (from.size(), to.size()) {
                $(($narrow, $wide) if from.is_unsigned() => map!(|x: $unsigned| x as $word),
                ($narrow, $wide) => map!(|x: $signed| x as $word),
                ($wide, $narrow) => map!(|x: $word| x as $unsigned),)*
                (1, _) => copy::<1>,
                (2, _) => copy::<2>,
                (4, _) => copy::<4>,
                (8, _) => copy::<8>,
                _ => copy::<16>,
            }
        };
    }
    widths! {
        1 i8, u8 => 2 u16;
        1 i8, u8 => 4 u32;
        1 i8, u8 => 8 u64;
        2 i16, u16 => 4 u32;
        2 i16, u16 => 8 u64;
        4 i32, u32 => 8 u64;
    }
}

unsafe fn staged_pair<const FROM: usize, const TO: usize>(
    src: *const u8,
    dst: *mut u8,
    len: usize,
) {
    // SAFETY: the caller vouches for both runs.
    unsafe { staged(src, dst, len, DType::ALL[FROM], DType::ALL[TO]) }
}

#[inline(never)]
unsafe fn staged(src: *const u8, dst: *mut u8, len: usize, from: DType, to: DType) {
    let middle = match (from, to) {
        (Complex64 | Complex128, _) => from.real(),
        (_, Complex64 | Complex128) => to.real(),
        (I32 | I64 | U32 | U64, _) => F64,
        _ => F32,
    };
    // Rounding to odd on the way makes the two steps equal to one rounding.
    let first = match (from, to) {
        (F64, F16 | BF16) => map!(half::narrow_to_odd),
        (I64, BF16) => {
            map!(scalar |x: i64| half::widen_to_odd(x.unsigned_abs()).copysign(x as f64))
        }
        (U64, BF16) => map!(scalar half::widen_to_odd),
        _ => cast(from, middle),
    };
    let second = cast(middle, to);
    let mut stage = Stage::EMPTY;
    for at in (0..len).step_by(CHUNK) {
        let count = CHUNK.min(len - at);
        // SAFETY: the chunk lies within the caller's runs, and fits the stage as `middle` is real.
        unsafe {
            first(src.add(at * from.size()), stage.start(), count);
            second(stage.start(), dst.add(at * to.size()), count);
        }
    }
}
