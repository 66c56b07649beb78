//! Operations on bools and integers. They wrap and never panic.
//!
//! An operation that ignores the sign is compiled for the unsigned type alone.

use ndweave_core::{BinaryOp, DType, UnaryOp};
use ndweave_cpu_host::vectorized;

use crate::{BinaryFn, UnaryFn, loops};

pub(crate) fn unary(op: UnaryOp, dtype: DType) -> Option<UnaryFn> {
    let signed = !dtype.is_unsigned();
    match dtype.size() {
        _ if dtype == DType::Bool => (op == UnaryOp::Not).then_some(map!(|x: u8| x == 0)),
        1 => bits8::unary(op, signed),
        2 => bits16::unary(op, signed),
        4 => bits32::unary(op, signed),
        _ => bits64::unary(op, signed),
    }
}

pub(crate) fn binary(op: BinaryOp, dtype: DType) -> Option<BinaryFn> {
    let signed = !dtype.is_unsigned();
    match dtype.size() {
        _ if dtype == DType::Bool => logical(op),
        1 => bits8::binary(op, signed),
        2 => bits16::binary(op, signed),
        4 => bits32::binary(op, signed),
        _ => bits64::binary(op, signed),
    }
}

/// Bools are read as bytes, of which any but 0 is true.
fn logical(op: BinaryOp) -> Option<BinaryFn> {
    Some(match op {
        BinaryOp::And | BinaryOp::Min => zip!(|a: u8, b: u8| a.min(b) != 0),
        BinaryOp::Or | BinaryOp::Max => zip!(|a: u8, b: u8| a | b != 0),
        BinaryOp::Xor | BinaryOp::Ne => zip!(|a: u8, b: u8| (a == 0) != (b == 0)),
        BinaryOp::Eq => zip!(|a: u8, b: u8| (a == 0) == (b == 0)),
        BinaryOp::Lt => zip!(|a: u8, b: u8| (a == 0) & (b != 0)),
        BinaryOp::Le => zip!(|a: u8, b: u8| (a == 0) | (b != 0)),
        _ => return None,
    })
}

/// Near this float, a step of 1 in the value is a step of 1 in the bits.
const UNIT_STEPS: f64 = (3u64 << 51) as f64;

/// Converts an integer of up to 51 bits. AVX2 has no instruction for it.
#[inline(always)]
fn small_to_float(x: i64) -> f64 {
    f64::from_bits(UNIT_STEPS.to_bits().wrapping_add_signed(x)) - UNIT_STEPS
}

#[inline(always)]
fn small_from_float(x: f64) -> u64 {
    (x + UNIT_STEPS).to_bits().wrapping_sub(UNIT_STEPS.to_bits())
}

macro_rules! width {
    ($module:ident, $signed:ty, $unsigned:ty) => {
        mod $module {
            use super::*;

            type I = $signed;
            type U = $unsigned;
            const WIDTH: U = U::BITS as U;

            pub(super) fn unary(op: UnaryOp, signed: bool) -> Option<UnaryFn> {
                Some(match op {
                    UnaryOp::Neg => map!(U::wrapping_neg),
                    UnaryOp::Not => map!(|x: U| !x),
                    UnaryOp::Abs if signed => map!(I::wrapping_abs),
                    UnaryOp::Abs => crate::cast::copy::<{ size_of::<U>() }>,
                    UnaryOp::Sign if signed => map!(|x: I| x.clamp(-1, 1)),
                    UnaryOp::Sign => map!(|x: U| x.min(1)),
                    _ => return None,
                })
            }

            pub(super) fn binary(op: BinaryOp, signed: bool) -> Option<BinaryFn> {
                use BinaryOp::*;
                Some(match op {
                    Add => zip!(U::wrapping_add),
                    Sub => zip!(U::wrapping_sub),
                    Mul => zip!(U::wrapping_mul),
                    And => zip!(|a: U, b: U| a & b),
                    Or => zip!(|a: U, b: U| a | b),
                    Xor => zip!(|a: U, b: U| a ^ b),
                    Eq => zip!(|a: U, b: U| a == b),
                    Ne => zip!(|a: U, b: U| a != b),
                    Lt if signed => zip!(|a: I, b: I| a < b),
                    Lt => zip!(|a: U, b: U| a < b),
                    Le if signed => zip!(|a: I, b: I| a <= b),
                    Le => zip!(|a: U, b: U| a <= b),
                    Min if signed => zip!(I::min),
                    Min => zip!(U::min),
                    Max if signed => zip!(I::max),
                    Max => zip!(U::max),
                    // A negative count, read as unsigned, is beyond the width.
                    Shl => zip!(|a: U, count: U| if count < WIDTH { a << count } else { 0 }),
                    Shr if signed => zip!(|a: I, count: I| a >> (count as U).min(WIDTH - 1)),
                    Shr => zip!(|a: U, count: U| if count < WIDTH { a >> count } else { 0 }),
                    FloorDiv if signed => divide::<true, false>,
                    FloorDiv => divide::<false, false>,
                    Rem if signed => divide::<true, true>,
                    Rem => divide::<false, true>,
                    Pow if signed => zip!(scalar signed_power),
                    Pow => zip!(scalar power),
                    _ => return None,
                })
            }

            #[inline(always)]
            fn is_small<const SIGNED: bool>(run: &[U]) -> bool {
                let offset = if SIGNED { 1 << 49 } else { 0 };
                let spread = |all, &x: &U| all | u64::from(x).wrapping_add(offset);
                WIDTH < 64 || run.iter().fold(0, spread) >> 50 == 0
            }

            /// The quotient or remainder of operands that are small. Up to 2^53, rounding never
            /// takes a quotient to the next integer.
            #[inline(always)]
            fn divide_as_floats<const SIGNED: bool, const REM: bool>(a: U, b: U) -> U {
                let float = |x: U| match (WIDTH, SIGNED) {
                    (64, _) => small_to_float(x as i64),
                    (_, true) => x as I as f64,
                    (_, false) => x as f64,
                };
                let quotient = small_from_float((float(a) / float(b)).floor()) as U;
                let rest = a.wrapping_sub(quotient.wrapping_mul(b));
                if b == 0 { 0 } else if REM { rest } else { quotient }
            }

            /// Divides in `f64`, which has vector forms, where that is exact for the whole run.
            unsafe fn divide<const SIGNED: bool, const REM: bool>(
                a: *const u8,
                b: *const u8,
                dst: *mut u8,
                len: usize,
            ) {
                let signed = |a, b| floor_div_rem(a, b)[usize::from(REM)];
                let unsigned = |a: U, b: U| if REM { a.checked_rem(b) } else { a.checked_div(b) };
                // SAFETY: the caller of a `BinaryFn` keeps the crate's rules.
                unsafe {
                    let runs = [a, b].map(|run| std::slice::from_raw_parts(run.cast::<U>(), len));
                    if vectorized!(_ => is_small::<SIGNED>(runs[0]) && is_small::<SIGNED>(runs[1])) {
                        vectorized!(_ => loops::zip(a, b, dst, len, divide_as_floats::<SIGNED, REM>));
                    } else if SIGNED {
                        loops::zip(a, b, dst, len, signed);
                    } else {
                        loops::zip(a, b, dst, len, |a, b| unsigned(a, b).unwrap_or(0));
                    }
                }
            }

            /// The quotient rounded down, and the remainder, which has the divisor's sign.
            #[inline(always)]
            fn floor_div_rem(a: I, b: I) -> [I; 2] {
                if b == 0 {
                    return [0, 0];
                }
                let (quotient, rest) = (a.wrapping_div(b), a.wrapping_rem(b));
                let overshot = -I::from((rest != 0) & (rest ^ b < 0));
                [quotient + overshot, rest + (b & overshot)]
            }

            #[inline(always)]
            fn power(mut base: U, mut exponent: U) -> U {
                let mut product: U = 1;
                while exponent != 0 {
                    product = product.wrapping_mul(if exponent & 1 == 1 { base } else { 1 });
                    base = base.wrapping_mul(base);
                    exponent >>= 1;
                }
                product
            }

            #[inline(always)]
            fn signed_power(base: I, exponent: I) -> I {
                match (base, exponent) {
                    (_, 0..) => power(base as U, exponent as U) as I,
                    (-1, _) if exponent & 1 == 1 => -1,
                    (-1 | 1, _) => 1,
                    _ => 0,
                }
            }
        }
    };
}

width!(bits8, i8, u8);
width!(bits16, i16, u16);
width!(bits32, i32, u32);
width!(bits64, i64, u64);
