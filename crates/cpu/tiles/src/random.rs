//! Elements of a Philox 4x32-10 draw.

use ndweave_core::{DType, Distribution, Draw};

fn block(draw: &Draw, index: u64) -> [u32; 4] {
    let counter = draw.first_block.wrapping_add(index);
    let mut x = [counter, counter >> 32, draw.stream, draw.stream >> 32].map(|word| word as u32);
    let mut key = [draw.key as u32, (draw.key >> 32) as u32];
    for _ in 0..10 {
        let (p, q) = (u64::from(x[0]) * 0xD251_1F53, u64::from(x[2]) * 0xCD9E_8D57);
        x = [
            (q >> 32) as u32 ^ x[1] ^ key[0],
            q as u32,
            (p >> 32) as u32 ^ x[3] ^ key[1],
            p as u32,
        ];
        key = [key[0].wrapping_add(0x9E37_79B9), key[1].wrapping_add(0xBB67_AE85)];
    }
    x
}

/// Writes element `first + j * step` of the draw to `dst[j]`, for each `j` below `len`.
///
/// # Safety
/// `dst` is valid for `len` aligned elements of `dtype`, which is one that `distribution` gives.
pub unsafe fn random(
    distribution: Distribution,
    dtype: DType,
    draw: &Draw,
    first: usize,
    step: isize,
    dst: *mut u8,
    len: usize,
) {
    let per_block = distribution.per_block(dtype);
    for j in 0..len {
        let element = first.wrapping_add_signed(step.wrapping_mul(j as isize));
        let (words, at) = (block(draw, (element / per_block) as u64), element % per_block);
        let bits = |i: usize| u64::from(words[2 * i]) | u64::from(words[2 * i + 1]) << 32;
        let uniform = |i: usize| match dtype {
            DType::F32 => f64::from(words[i] >> 8) / (1 << 24) as f64,
            _ => (bits(i) >> 11) as f64 / (1u64 << 53) as f64,
        };
        let value = match distribution {
            Distribution::Bits => bits(at),
            Distribution::Below if draw.bound == 0 => bits(1),
            Distribution::Below => {
                let times = |i| u128::from(bits(i)) * u128::from(draw.bound);
                ((times(1) + (times(0) >> 64)) >> 64) as u64
            }
            Distribution::Uniform => uniform(at).to_bits(),
            Distribution::Normal => {
                let (sin, cos) = (std::f64::consts::TAU * uniform(at | 1)).sin_cos();
                ((-2.0 * (1.0 - uniform(at & !1)).ln()).sqrt() * [cos, sin][at & 1]).to_bits()
            }
        };
        // SAFETY: the caller vouches for `len` elements of `dtype`.
        unsafe {
            match dtype {
                DType::F32 => dst.cast::<f32>().add(j).write(f64::from_bits(value) as f32),
                _ => dst.cast::<u64>().add(j).write(value),
            }
        }
    }
}
