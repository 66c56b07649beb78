//! Stores that bypass the cache, which spare a large result from being read before it is written.

/// Smaller results may still be in the cache when they are next used.
pub const SMALLEST_STREAMED: usize = 24 << 20;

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

/// Orders this thread's earlier calls of [`store`] before all that it does next.
pub fn finish() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: x86-64 always has the instruction.
    unsafe {
        std::arch::x86_64::_mm_sfence();
    }
}
