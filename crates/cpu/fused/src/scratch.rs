//! Each thread's working memory, whose size follows the program and the tile, never the arrays.

use std::cell::Cell;

use crate::stream::LINE;

#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Line([u8; LINE]);

thread_local! {
    static KEPT: Cell<Vec<Line>> = const { Cell::new(Vec::new()) };
}

/// Initialised bytes that go back to the thread when dropped.
#[derive(Default)]
pub struct Scratch(Vec<Line>);

impl Scratch {
    /// At least `bytes`, and their address, which is aligned to a cache line.
    #[inline]
    pub fn take(bytes: usize) -> (Scratch, *mut u8) {
        let mut lines = KEPT.try_with(Cell::take).unwrap_or_default();
        if lines.len() * LINE < bytes {
            lines = vec![Line([0; LINE]); bytes.next_power_of_two().div_ceil(LINE)];
        }
        let start = lines.as_mut_ptr().cast();
        (Scratch(lines), start)
    }
}

impl Drop for Scratch {
    #[inline]
    fn drop(&mut self) {
        if !self.0.is_empty() {
            let _ = KEPT.try_with(|kept| kept.set(std::mem::take(&mut self.0)));
        }
    }
}
