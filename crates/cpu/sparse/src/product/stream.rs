//! Long arrays that are gone through once. Inputs are asked for ahead of their use, and a large
//! result is stored past the cache, which spares it from being read before it is written.

use ndweave_cpu_host::simd::prefetch;

/// Smaller results may still be in the cache when they are next used.
pub const SMALLEST_STREAMED: usize = 24 << 20;

/// Asks for the `count` items that lie a page after `items[at]`. Beside other misses, the
/// processor's own prefetching falls behind, and it stops at each page.
#[inline(always)]
pub fn read_ahead<T>(items: &[T], at: usize, count: usize) {
    let later = items.as_ptr().wrapping_add(at).wrapping_byte_add(4096);
    for line in 0..(count * size_of::<T>()).div_ceil(64) {
        prefetch(later.wrapping_byte_add(64 * line));
    }
}

/// Copies 16 bytes.
///
/// # Safety
/// Both addresses are good for 16 bytes, and `to` is aligned to 16. This thread calls [`finish`]
/// before anything else uses the bytes at `to`.
#[inline(always)]
pub unsafe fn store<T>(from: *const T, to: *mut T) {
    // SAFETY: the caller's promise.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        std::arch::x86_64::_mm_stream_ps(to.cast(), std::arch::x86_64::_mm_loadu_ps(from.cast()));
        #[cfg(not(target_arch = "x86_64"))]
        std::ptr::copy_nonoverlapping(from.cast::<u8>(), to.cast(), 16);
    }
}

/// Copies the second half of 32 bytes, and the first if asked. The bytes come from one register,
/// which keeps the compiler from splitting the work that made them into halves too.
///
/// # Safety
/// As for [`store`], for both halves, and the processor has AVX.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
#[inline]
pub unsafe fn store_halves<T>(from: *const T, with_first: bool, to: *mut T) {
    use std::arch::x86_64::{
        _mm_stream_ps, _mm256_castps256_ps128, _mm256_extractf128_ps, _mm256_loadu_ps,
    };
    // SAFETY: the caller's promise. The assembly is empty.
    unsafe {
        let mut whole = _mm256_loadu_ps(from.cast());
        std::arch::asm!("/* {} */", inout(ymm_reg) whole, options(pure, nomem, nostack, preserves_flags));
        if with_first {
            _mm_stream_ps(to.cast(), _mm256_castps256_ps128(whole));
        }
        _mm_stream_ps(to.byte_add(16).cast(), _mm256_extractf128_ps::<1>(whole));
    }
}

/// Copies between slices of one length.
pub fn copy(from: &[u8], to: &mut [u8]) {
    let head = to.as_ptr().addr().wrapping_neg() % 64;
    let head = head.min(to.len());
    to[..head].copy_from_slice(&from[..head]);
    let ((from, from_tail), (to, to_tail)) =
        (from[head..].as_chunks::<64>(), to[head..].as_chunks_mut::<64>());
    for (from, to) in from.iter().zip(to) {
        for at in [0, 16, 32, 48] {
            // SAFETY: inside the lines, of which `to` is aligned. `finish` follows.
            unsafe { store(from.as_ptr().add(at), to.as_mut_ptr().add(at)) };
        }
    }
    to_tail.copy_from_slice(from_tail);
    finish();
}

/// Orders this thread's earlier calls of [`store`] before all that it does next.
pub fn finish() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: x86-64 always has the instruction.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}
