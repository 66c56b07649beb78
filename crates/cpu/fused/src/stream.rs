//! Stores that bypass the caches, and so spare memory the read of each line that is written.
//!
//! A thread calls [`fence`] after its last such store, before anything else touches that memory.
//! Outside x86-64 these are plain stores.

#[cfg(target_arch = "x86_64")]
use std::arch::x86_64 as arch;

use fearless_simd::{Simd, SimdBase};
use ndweave_cpu_host::vectorized;

/// The bytes of a cache line.
pub const LINE: usize = 64;

/// Stores one of the level's native vectors.
///
/// # Safety
/// `to` is good for the vector and aligned to its size.
#[inline(always)]
pub unsafe fn store<S: Simd, V: SimdBase<S>>(value: V, to: *mut u8) {
    let from = value.as_slice().as_ptr();
    // SAFETY: each arm moves the vector's bytes, and a level has the instructions of its own width.
    unsafe {
        match size_of_val(value.as_slice()) {
            #[cfg(target_arch = "x86_64")]
            16 => arch::_mm_stream_ps(to.cast(), arch::_mm_loadu_ps(from.cast())),
            #[cfg(target_arch = "x86_64")]
            32 => arch::_mm256_stream_ps(to.cast(), arch::_mm256_loadu_ps(from.cast())),
            #[cfg(target_arch = "x86_64")]
            64 => arch::_mm512_stream_ps(to.cast(), arch::_mm512_loadu_ps(from.cast())),
            bytes => to.copy_from_nonoverlapping(from.cast(), bytes),
        }
    }
}

/// Copies bytes, streaming the whole cache lines among them.
///
/// # Safety
/// As for [`std::ptr::copy_nonoverlapping`].
pub unsafe fn copy(from: *const u8, to: *mut u8, bytes: usize) {
    #[inline(always)]
    unsafe fn lines<S: Simd>(simd: S, from: *const u8, to: *mut u8, bytes: usize) {
        for at in (0..bytes).step_by(S::u8s::LEN) {
            // SAFETY: the bytes are whole lines, and a line is whole vectors.
            unsafe {
                let bytes = std::slice::from_raw_parts(from.add(at), S::u8s::LEN);
                store(S::u8s::from_slice(simd, bytes), to.add(at));
            }
        }
    }
    let head = bytes.min(to.addr().wrapping_neg() % LINE);
    let body = (bytes - head) / LINE * LINE;
    // SAFETY: the three parts make up `bytes`, and the body starts on a line.
    unsafe {
        if body != bytes {
            to.copy_from_nonoverlapping(from, head);
            to.add(head + body)
                .copy_from_nonoverlapping(from.add(head + body), bytes - head - body);
        }
        vectorized!(simd => lines(simd, from.add(head), to.add(head), body));
    }
}

/// Orders this thread's streaming stores before its later stores.
pub fn fence() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: x86-64 always has the instruction.
    unsafe {
        arch::_mm_sfence();
    }
}
