//! Rows of pixels as bits, and sets of their runs.

/// Sets a bit for each byte that is at least `least`, which is not 0. There is a bit to spare.
#[inline(always)]
pub(super) fn pack(bytes: &[u8], least: u8, words: &mut [u64]) {
    let ((whole, rest), mut last) = (bytes.as_chunks(), [0; 64]);
    for (out, bytes) in words.iter_mut().zip(whole) {
        *out = packed(bytes, least);
    }
    last[..rest.len()].copy_from_slice(rest);
    words[whole.len()] = packed(&last, least);
}

#[inline(always)]
fn packed(bytes: &[u8; 64], least: u8) -> u64 {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{__m128i, _mm_adds_epu8, _mm_movemask_epi8, _mm_set1_epi8};
        let parts: [__m128i; 4] = bytemuck::cast(*bytes);
        // SAFETY: every x86-64 processor has these instructions.
        let bits = |part| unsafe {
            _mm_movemask_epi8(_mm_adds_epu8(part, _mm_set1_epi8((128 - least) as i8)))
        };
        parts.into_iter().rfold(0, |word, part| word << 16 | bits(part) as u64)
    }
    #[cfg(not(target_arch = "x86_64"))]
    {
        let parts: [[u8; 8]; 8] = bytemuck::cast(bytes.map(|byte| u8::from(byte >= least)));
        let bits = |part| u64::from_le_bytes(part).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        parts.into_iter().rfold(0, |word, part| word << 8 | bits(part))
    }
}

/// 64 pixels of a row.
#[derive(Clone, Copy)]
pub(super) struct Word {
    pub bits: u64,
    /// The pixel before each.
    pub before: u64,
    /// The pixels at which runs start.
    pub starts: u64,
    /// The runs that start before these pixels.
    earlier: usize,
}

impl Word {
    /// The last run that starts at or before the lowest of some `pixels`.
    #[inline(always)]
    pub fn run_at(self, pixels: u64) -> usize {
        let through = pixels ^ (pixels - 1);
        (self.earlier + (self.starts & through).count_ones() as usize).wrapping_sub(1)
    }
}

/// The words of a row whose first run has the number `first`, or of that row a pixel further on.
/// Unless it `joins` them, each pixel is a run.
#[inline(always)]
pub(super) fn words(
    row: &[u64],
    first: usize,
    is_shifted: bool,
    joins: bool,
) -> impl Iterator<Item = Word> {
    let (mut last, mut earlier, apart) = (0, first, if joins { 0 } else { u64::MAX });
    row.iter().map(
        #[inline(always)]
        move |&own| {
            let (one, two) = (own << 1 | last >> 63, own << 2 | last >> 62);
            let (bits, before) = if is_shifted { (one, two) } else { (own, one) };
            let word = Word { bits, before, starts: bits & (!before | apart), earlier };
            (last, earlier) = (own, earlier + word.starts.count_ones() as usize);
            word
        },
    )
}

/// Joins two sets by Rem's method. `parents` starts with that of the run `first`.
#[inline(always)]
pub(super) fn unite(parents: &mut [u32], first: usize, a: usize, b: usize) {
    let mut pair = [a, b];
    loop {
        let (one, other) = (parents[pair[0] - first], parents[pair[1] - first]);
        let [late, early] = std::hint::select_unpredictable(one < other, [pair[1], pair[0]], pair);
        let high = one.max(other) as usize;
        parents[late - first] = one.min(other);
        if (one == other) | (high == late) {
            return;
        }
        pair = [high, early];
    }
}
