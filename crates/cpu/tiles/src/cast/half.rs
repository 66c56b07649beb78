//! Conversions between `f32` and the 16-bit floats, rounding to nearest and even.

use half::f16;

use crate::loops;

#[inline(always)]
pub(super) fn round_to_bf16(x: f32) -> u16 {
    const QUIET: u32 = 1 << 22;
    let bits = x.to_bits();
    let rounded = bits.wrapping_add(0x7FFF + (bits >> 16 & 1));
    ((if x.is_nan() { bits | QUIET } else { rounded }) >> 16) as u16
}

/// Narrows with round-to-odd, so that a second rounding to 16 bits equals one direct rounding.
/// What overflows `f32` becomes its greatest value, which overflows both.
#[inline(always)]
pub(super) fn narrow_to_odd(x: f64) -> u32 {
    let near = x as f32;
    let (size, near_size) = (x.abs(), f64::from(near).abs());
    let (above, below) = (near_size > size, near_size < size);
    (near.to_bits() - u32::from(above)) | u32::from(above | below)
}

/// An integer as an `f64` that rounds to 16 bits as the integer does: the low bits, which `f64` may
/// not hold, are kept as one bit that says whether any was set.
#[inline(always)]
pub(super) fn widen_to_odd(x: u64) -> f64 {
    const LOW: u64 = (1 << 11) - 1;
    (if x >> 53 == 0 { x } else { x & !LOW | u64::from(x & LOW != 0) << 11 }) as f64
}

pub(super) unsafe fn widen_f16(src: *const u8, dst: *mut u8, len: usize) {
    // SAFETY: the caller vouches for both runs, and `done` is within them.
    unsafe {
        let done = if vector::usable() { vector::widen(src, dst, len) } else { 0 };
        loops::map(src.add(2 * done), dst.add(4 * done), len - done, f16::to_f32_const);
    }
}

pub(super) unsafe fn round_to_f16(src: *const u8, dst: *mut u8, len: usize) {
    // SAFETY: the caller vouches for both runs, and `done` is within them.
    unsafe {
        let done = if vector::usable() { vector::round(src, dst, len) } else { 0 };
        loops::map(src.add(4 * done), dst.add(2 * done), len - done, f16::from_f32_const);
    }
}

/// Each function converts a leading part of the run and returns its length.
#[cfg(target_arch = "x86_64")]
mod vector {
    use std::arch::x86_64::*;

    use ndweave_cpu_host::simd::{Level, level};

    /// Every level but the baseline has F16C.
    pub(super) fn usable() -> bool {
        !matches!(level(), Level::Baseline(_))
    }

    #[target_feature(enable = "avx,f16c")]
    pub(super) unsafe fn widen(src: *const u8, dst: *mut u8, len: usize) -> usize {
        for i in 0..len / 8 {
            // SAFETY: these eight elements are within the caller's runs.
            unsafe {
                let wide = _mm256_cvtph_ps(_mm_loadu_si128(src.add(16 * i).cast()));
                _mm256_storeu_ps(dst.add(32 * i).cast(), wide);
            }
        }
        len / 8 * 8
    }

    #[target_feature(enable = "avx,f16c")]
    pub(super) unsafe fn round(src: *const u8, dst: *mut u8, len: usize) -> usize {
        for i in 0..len / 8 {
            // SAFETY: these eight elements are within the caller's runs.
            unsafe {
                let wide = _mm256_loadu_ps(src.add(32 * i).cast());
                let narrow = _mm256_cvtps_ph::<_MM_FROUND_TO_NEAREST_INT>(wide);
                _mm_storeu_si128(dst.add(16 * i).cast(), narrow);
            }
        }
        len / 8 * 8
    }
}

/// Elsewhere `half` knows the processor's instructions. It needs initialised room.
#[cfg(not(target_arch = "x86_64"))]
mod vector {
    use std::slice::{from_raw_parts, from_raw_parts_mut};

    use half::f16;
    use half::slice::HalfFloatSliceExt;

    pub(super) fn usable() -> bool {
        true
    }

    pub(super) unsafe fn widen(src: *const u8, dst: *mut u8, len: usize) -> usize {
        // SAFETY: the caller vouches for both runs, and `dst` is initialised first.
        unsafe {
            dst.write_bytes(0, 4 * len);
            let wide = from_raw_parts_mut(dst.cast(), len);
            from_raw_parts(src.cast::<f16>(), len).convert_to_f32_slice(wide);
        }
        len
    }

    pub(super) unsafe fn round(src: *const u8, dst: *mut u8, len: usize) -> usize {
        // SAFETY: the caller vouches for both runs, and `dst` is initialised first.
        unsafe {
            dst.write_bytes(0, 2 * len);
            let wide = from_raw_parts(src.cast(), len);
            from_raw_parts_mut(dst.cast::<f16>(), len).convert_from_f32_slice(wide);
        }
        len
    }
}
