//! Operations on complex numbers.
//!
//! Arithmetic is vectorised and follows NumPy, which makes no attempt to recover an infinity from
//! a product or quotient. The other functions are scalar and computed in `f64` for both dtypes,
//! with the branch cuts and special values of the Array API standard and C99's Annex G.

mod exponential;
mod inverse;
mod power;

use fearless_simd::prelude::*;
use ndweave_core::{BinaryOp, Complex64, DType, UnaryOp};
use ndweave_cpu_host::vectorized;

use crate::loops::{CHUNK, Stage};
use crate::{BinaryFn, UnaryFn, float, loops};

/// `hypot` of the parts of a run of `dtype`.
#[inline(never)]
unsafe fn abs(dtype: DType, src: *const u8, dst: *mut u8, len: usize) {
    let part = |op| crate::unary(op, dtype).expect("a complex number has parts");
    let (real, imag) = (part(UnaryOp::Real), part(UnaryOp::Imag));
    let hypot = crate::binary(BinaryOp::Hypot, dtype.real()).expect("the parts are real floats");
    let [mut re, mut im] = [Stage::EMPTY; 2];
    for at in (0..len).step_by(CHUNK) {
        let count = CHUNK.min(len - at);
        // SAFETY: the chunk lies within the caller's runs and fits the stages.
        unsafe {
            real(src.add(at * dtype.size()), re.start(), count);
            imag(src.add(at * dtype.size()), im.start(), count);
            hypot(re.start(), im.start(), dst.add(at * dtype.real().size()), count);
        }
    }
}

macro_rules! precision {
    ($module:ident, $type:ty, $vector:ident, $dtype:ident) => {
        pub(crate) mod $module {
            use super::*;

            type T = $type;
            type C = num_complex::Complex<T>;

            #[inline(always)]
            fn widen(z: C) -> Complex64 {
                Complex64::new(z.re as f64, z.im as f64)
            }

            #[inline(always)]
            fn round(z: Complex64) -> C {
                C::new(z.re as T, z.im as T)
            }

            #[inline(never)]
            unsafe fn each(src: *const u8, dst: *mut u8, len: usize, f: fn(Complex64) -> Complex64) {
                // SAFETY: the caller keeps the crate's rules.
                unsafe { loops::map(src, dst, len, |z| round(f(widen(z)))) }
            }

            pub(crate) fn unary(op: UnaryOp) -> Option<UnaryFn> {
                use UnaryOp::*;
                macro_rules! scalar {
                    ($f:path) => {
                        // SAFETY: the caller of a `UnaryFn` keeps the crate's rules.
                        |src, dst, len| unsafe { each(src, dst, len, $f) }
                    };
                }
                macro_rules! on_parts {
                    ($op:ident) => {
                        |src, dst, len| {
                            let run = float::$module::unary($op).expect("real floats have it");
                            // SAFETY: a run of complex numbers is a run of twice as many parts.
                            unsafe { run(src, dst, 2 * len) }
                        }
                    };
                }
                Some(match op {
                    Neg => on_parts!(Neg),
                    Round => on_parts!(Round),
                    Conj => map!(|z: C| z.conj()),
                    Real => map!(|z: C| z.re),
                    Imag => map!(|z: C| z.im),
                    // SAFETY: the caller of a `UnaryFn` keeps the crate's rules.
                    Abs => |src, dst, len| unsafe { abs(DType::$dtype, src, dst, len) },
                    IsNan => map!(scalar has_nan),
                    IsInf => map!(scalar |z: C| z.re.is_infinite() | z.im.is_infinite()),
                    IsFinite => map!(scalar |z: C| z.re.is_finite() & z.im.is_finite()),
                    Sign => scalar!(power::sign),
                    Sqrt => scalar!(power::sqrt),
                    Exp => scalar!(exponential::exp),
                    Expm1 => scalar!(exponential::expm1),
                    Sin => scalar!(exponential::sin),
                    Cos => scalar!(exponential::cos),
                    Tan => scalar!(exponential::tan),
                    Sinh => scalar!(exponential::sinh),
                    Cosh => scalar!(exponential::cosh),
                    Tanh => scalar!(exponential::tanh),
                    Log => scalar!(inverse::log),
                    Log1p => scalar!(inverse::log1p),
                    Log2 => scalar!(inverse::log2),
                    Log10 => scalar!(inverse::log10),
                    Asin => scalar!(inverse::asin),
                    Acos => scalar!(inverse::acos),
                    Atan => scalar!(inverse::atan),
                    Asinh => scalar!(inverse::asinh),
                    Acosh => scalar!(inverse::acosh),
                    Atanh => scalar!(inverse::atanh),
                    _ => return None,
                })
            }

            pub(crate) fn binary(op: BinaryOp) -> Option<BinaryFn> {
                use BinaryOp::*;
                macro_rules! on_parts {
                    ($op:ident) => {
                        |a, b, dst, len| {
                            let run = float::$module::binary($op).expect("real floats have it");
                            // SAFETY: a run of complex numbers is a run of twice as many parts.
                            unsafe { run(a, b, dst, 2 * len) }
                        }
                    };
                }
                Some(match op {
                    Add => on_parts!(Add),
                    Sub => on_parts!(Sub),
                    Mul => multiply,
                    Div => zip!(divide),
                    Pow => zip!(scalar |a, b| round(power::pow(widen(a), widen(b)))),
                    Min => zip!(scalar |a, b| if has_nan(a) | at_most(a, b) { a } else { b }),
                    Max => zip!(scalar |a, b| if has_nan(a) | at_most(b, a) { a } else { b }),
                    Eq => zip!(scalar |a: C, b: C| (a.re == b.re) & (a.im == b.im)),
                    Ne => zip!(scalar |a: C, b: C| (a.re != b.re) | (a.im != b.im)),
                    Lt => zip!(scalar |a, b| at_most(a, b) & !at_most(b, a)),
                    Le => zip!(scalar at_most),
                    _ => return None,
                })
            }

            unsafe fn multiply(a: *const u8, b: *const u8, dst: *mut u8, len: usize) {
                // SAFETY: the caller of a `BinaryFn` keeps the crate's rules.
                vectorized!(simd => unsafe { multiply_interleaved(simd, a, b, dst, len) })
            }

            /// Leaves the parts interleaved, which takes fewer shuffles than the compiler's way.
            /// The products and sums are those of the plain formula.
            #[inline(always)]
            unsafe fn multiply_interleaved<S: Simd>(simd: S, a: *const u8, b: *const u8, dst: *mut u8, len: usize) {
                let (step, bytes) = (size_of::<S::$vector>(), len * size_of::<C>());
                let signs = S::$vector::from_fn(simd, |i| if i % 2 == 0 { -1.0 } else { 1.0 });
                let whole = bytes / step * step;
                // SAFETY: a vector is laid out as its parts, and every offset is within the runs.
                unsafe {
                    for at in (0..bytes / step).map(|i| i * step) {
                        let x = a.add(at).cast::<S::$vector>().read_unaligned();
                        let y = b.add(at).cast::<S::$vector>().read_unaligned();
                        let ((x_re, x_im), (y_re, y_im)) = (x.deinterleave(x), y.deinterleave(y));
                        let (re, im) = (x_re.zip_low(x_re), x_im.zip_low(x_im));
                        let swapped = y_im.zip_low(y_re);
                        dst.add(at).cast::<S::$vector>().write_unaligned(re * y + im * swapped * signs);
                    }
                    let rest = bytes % step / size_of::<C>();
                    loops::zip(a.add(whole), b.add(whole), dst.add(whole), rest, |a: C, b: C| a * b);
                }
            }

            #[inline(always)]
            fn has_nan(z: C) -> bool {
                z.re.is_nan() | z.im.is_nan()
            }

            /// By real part, then imaginary. False if any part is NaN.
            #[inline(always)]
            fn at_most(a: C, b: C) -> bool {
                ((a.re < b.re) & !a.im.is_nan() & !b.im.is_nan()) | ((a.re == b.re) & (a.im <= b.im))
            }

            /// Smith's division, without branches, on operands moved away from the range's ends.
            #[inline(always)]
            pub(super) fn divide(a: C, b: C) -> C {
                #[inline(always)]
                fn scale(z: C) -> T {
                    let size = z.re.abs() + z.im.abs();
                    let up = if size < T::MIN_POSITIVE / T::EPSILON { 1.0 / T::EPSILON } else { 1.0 };
                    if size > T::MAX / 2.0 { 0.25 } else { up }
                }
                let (a_scale, b_scale) = (scale(a), scale(b));
                let (a, b) = (a * a_scale, b * b_scale);
                // Turning both by a right angle puts the divisor's larger part first.
                let turn = b.re.abs() < b.im.abs();
                let turned = |z: C| C::new(if turn { z.im } else { z.re }, if turn { -z.re } else { z.im });
                let (a, b) = (turned(a), turned(b));
                let by_zero = (b.re == 0.0) & (b.im == 0.0);
                let ratio = b.im / b.re;
                let divisor = if by_zero { 0.0 } else { b.re + b.im * ratio };
                let re = if by_zero { a.re } else { a.re + a.im * ratio };
                let im = if by_zero { a.im } else { a.im - a.re * ratio };
                C::new(re / divisor, im / divisor) * (b_scale / a_scale)
            }
        }
    };
}

precision!(single, f32, f32s, Complex64);
precision!(double, f64, f64s, Complex128);
