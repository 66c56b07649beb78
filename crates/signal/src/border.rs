//! What lies beyond the ends of an axis.

use ndweave_array::choice;

choice! {
    /// How an axis `a b c d` goes on, under the names of `scipy.ndimage`.
    pub enum Border {
        /// `d c b a | a b c d | d c b a`
        Reflect = "reflect",
        /// `k k k k | a b c d | k k k k`
        Constant = "constant",
        /// `a a a a | a b c d | d d d d`
        Nearest = "nearest",
        /// `d c b | a b c d | c b a`
        Mirror = "mirror",
        /// `a b c d | a b c d | a b c d`
        Wrap = "wrap",
        /// As `reflect`.
        GridMirror = "grid-mirror",
        /// As `constant`. An interpolation also blends the constant with the ends.
        GridConstant = "grid-constant",
        /// As `wrap`. An interpolation has a period of the whole length, and not of one less.
        GridWrap = "grid-wrap",
    }
}

/// The kernel text of `border_source`, which is [`source`] with -1 for `None` and [`code`] for the mode.
pub const TEXT: &str = include_str!("border.cl");

/// The number by which kernels know a mode.
pub fn code(mode: Border) -> u32 {
    match mode {
        Border::Constant | Border::GridConstant => 0,
        Border::Nearest => 1,
        Border::Reflect | Border::GridMirror => 2,
        Border::Mirror => 3,
        Border::Wrap | Border::GridWrap => 4,
    }
}

/// The position that stands for `at` on an axis of `len` > 0 elements, or `None` for the constant.
#[inline]
pub fn source(mode: Border, at: isize, len: usize) -> Option<usize> {
    let len = len as isize;
    if (0..len).contains(&at) {
        return Some(at as usize);
    }
    let folded = |period: isize, last: isize| {
        let place = at.rem_euclid(period);
        if place < len { place } else { last - place }
    };
    let place = match mode {
        Border::Constant | Border::GridConstant => return None,
        Border::Nearest => at.clamp(0, len - 1),
        Border::Reflect | Border::GridMirror => folded(2 * len, 2 * len - 1),
        Border::Mirror => folded((2 * len - 2).max(1), 2 * len - 2),
        Border::Wrap | Border::GridWrap => at.rem_euclid(len),
    };
    Some(place as usize)
}
