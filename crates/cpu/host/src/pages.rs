//! Asks the operating system for whole pages, and gives them back.

use std::ptr::NonNull;

/// The size of a huge page. Mappings of this size or more are aligned to it.
pub const HUGE_PAGE: usize = 2 << 20;

/// Zeroed pages that are unmapped on drop.
pub struct Pages {
    pub start: NonNull<u8>,
    pub bytes: usize,
}

// SAFETY: `Pages` owns its mapping, which belongs to no thread.
unsafe impl Send for Pages {}

#[cfg(unix)]
impl Pages {
    /// Maps `bytes`, a multiple of the page size.
    pub fn map(bytes: usize) -> Option<Pages> {
        let slack = if bytes >= HUGE_PAGE { HUGE_PAGE } else { 0 };
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: a fresh anonymous mapping overlaps nothing.
        let base = unsafe { libc::mmap(std::ptr::null_mut(), bytes + slack, access, flags, -1, 0) };
        if base == libc::MAP_FAILED {
            return None;
        }
        let head = if slack == 0 { 0 } else { base.addr().wrapping_neg() % HUGE_PAGE };
        let start = base.wrapping_byte_add(head);
        for (unused, len) in [(base, head), (start.wrapping_byte_add(bytes), slack - head)] {
            if len > 0 {
                // SAFETY: the range is the part of the new mapping outside the aligned pages.
                unsafe { libc::munmap(unused, len) };
            }
        }
        #[cfg(target_os = "linux")]
        if slack > 0 {
            // SAFETY: advice on our own mapping, which leaves its content alone.
            unsafe { libc::madvise(start, bytes, libc::MADV_HUGEPAGE) };
        }
        Some(Pages { start: NonNull::new(start.cast())?, bytes })
    }

    /// Lets the system take the pages under memory pressure, until they are next written.
    pub fn offer_back(&mut self) {
        // SAFETY: the mapping is ours and holds nothing of value; taken pages read as zeros.
        unsafe { libc::madvise(self.start.as_ptr().cast(), self.bytes, libc::MADV_FREE) };
    }
}

#[cfg(unix)]
impl Drop for Pages {
    fn drop(&mut self) {
        // SAFETY: `map` made this mapping, and its owner is going away.
        unsafe { libc::munmap(self.start.as_ptr().cast(), self.bytes) };
    }
}

#[cfg(not(unix))]
impl Pages {
    fn layout(bytes: usize) -> Option<std::alloc::Layout> {
        std::alloc::Layout::from_size_align(bytes, 4096).ok()
    }

    pub fn map(bytes: usize) -> Option<Pages> {
        // SAFETY: the pool never asks for 0 bytes.
        let start = unsafe { std::alloc::alloc_zeroed(Pages::layout(bytes)?) };
        Some(Pages { start: NonNull::new(start)?, bytes })
    }

    pub fn offer_back(&mut self) {}
}

#[cfg(not(unix))]
impl Drop for Pages {
    fn drop(&mut self) {
        if let Some(layout) = Pages::layout(self.bytes) {
            // SAFETY: `map` allocated this block with this layout.
            unsafe { std::alloc::dealloc(self.start.as_ptr(), layout) };
        }
    }
}

/// The memory that this process may use: the machine's, or its control group's if that is less.
pub fn memory_limit() -> usize {
    #[cfg(unix)]
    // SAFETY: `sysconf` only reads system settings.
    let machine =
        unsafe { libc::sysconf(libc::_SC_PHYS_PAGES) * libc::sysconf(libc::_SC_PAGESIZE) };
    #[cfg(not(unix))]
    let machine = 8i64 << 30;
    ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"]
        .iter()
        .filter_map(|path| std::fs::read_to_string(path).ok()?.trim().parse().ok())
        .fold(machine.max(0) as usize, usize::min)
}
