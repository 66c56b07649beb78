//! Reads a row at listed positions. Where eight lie close together, that takes two loads and a shuffle.

use ndweave_core::Result;
use ndweave_cpu_host::Pooled;

/// The positions in a block.
pub(super) const BLOCK: usize = 8;
/// The values that a shuffle chooses from. A row must have this many to spare at its end.
pub(super) const WINDOW: usize = 16;

pub(super) struct Picks {
    /// The least position in each block.
    starts: Pooled<u32>,
    /// The positions, less that.
    offsets: Pooled<[u32; BLOCK]>,
    /// The blocks that need more than a window, in order.
    scattered: Vec<usize>,
    greatest: u32,
}

impl Picks {
    /// Lists the `channels` values of each of the pixels at `sources`.
    pub fn new(sources: &[u32], channels: usize) -> Result<Picks> {
        let (len, channels) = (sources.len() * channels, channels as u32);
        let mut offsets = Pooled::<[u32; BLOCK]>::new(len.div_ceil(BLOCK))?;
        let (listed, spare) = offsets.as_flattened_mut().split_at_mut(len);
        for (values, source) in listed.chunks_exact_mut(channels as usize).zip(sources) {
            values.iter_mut().zip(source * channels..).for_each(|(value, at)| *value = at);
        }
        spare.fill(listed[len - 1]);
        let (mut starts, mut scattered, mut greatest) = (Pooled::new(offsets.len())?, vec![], 0);
        for (at, (block, start)) in offsets.iter_mut().zip(starts.iter_mut()).enumerate() {
            let (low, high) =
                block.iter().fold((u32::MAX, 0), |(low, high), &x| (x.min(low), x.max(high)));
            (*start, *block, greatest) = (low, block.map(|x| x - low), high.max(greatest));
            if (high - low) as usize >= WINDOW {
                scattered.push(at);
            }
        }
        Ok(Picks { starts, offsets, scattered, greatest })
    }

    /// Fills `out` with the blocks from `first`.
    pub fn read<T: Copy>(&self, row: &[T], first: usize, out: &mut [[T; BLOCK]]) {
        assert!(self.greatest as usize + WINDOW <= row.len());
        let (starts, offsets) = (&self.starts[first..][..out.len()], &self.offsets[first..]);
        let block = |at: usize| offsets[at].map(|offset| row[(starts[at] + offset) as usize]);
        let [from, to] =
            [first, first + out.len()].map(|end| self.scattered.partition_point(|&at| at < end));
        #[cfg(target_arch = "x86_64")]
        if size_of::<T>() == 4
            && to - from < out.len()
            && !matches!(
                ndweave_cpu_host::simd::level(),
                ndweave_cpu_host::simd::Level::Baseline(_)
            )
        {
            // SAFETY: the other levels have AVX2, the values have four bytes, a window from any
            // start is within the row, and there is a block of `out` for each start.
            unsafe { shuffle(row.as_ptr().cast(), starts, offsets, out.as_mut_ptr().cast()) };
            return self.scattered[from..to]
                .iter()
                .for_each(|at| out[at - first] = block(at - first));
        }
        let _ = (from, to);
        out.iter_mut().enumerate().for_each(|(at, values)| *values = block(at));
    }
}

/// Reads each block that fits a window. The others get any values.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
unsafe fn shuffle(row: *const f32, starts: &[u32], offsets: &[[u32; BLOCK]], out: *mut f32) {
    use std::arch::x86_64::*;
    for (at, (&start, offsets)) in starts.iter().zip(offsets).enumerate() {
        // SAFETY: the caller's promise.
        unsafe {
            let (window, lanes) =
                (row.add(start as usize), _mm256_loadu_si256(offsets.as_ptr().cast()));
            let low = _mm256_permutevar8x32_ps(_mm256_loadu_ps(window), lanes);
            let high = _mm256_permutevar8x32_ps(_mm256_loadu_ps(window.add(BLOCK)), lanes);
            let is_high = _mm256_castsi256_ps(_mm256_slli_epi32::<28>(lanes));
            _mm256_storeu_ps(out.add(at * BLOCK), _mm256_blendv_ps(low, high, is_high));
        }
    }
}
