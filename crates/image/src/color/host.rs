//! Converts colours on the CPU. A block of pixels is dealt into planes, converted and dealt back.

use bytemuck::Pod;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_for, vectorized};

use super::{Conversion, Pixels};
use crate::real::Real;

const BLOCK: usize = 256;
/// The pixels of one task.
const GRAIN: usize = 1 << 14;

type Block<T> = [[T; BLOCK]; 3];
/// Fills a block with so many pixels, from the one whose first channel is at the given place.
type Load<T> = fn(&Pixels, usize, usize, &mut Block<T>);

pub fn convert(pixels: &Pixels) -> Result<Vector> {
    match (pixels.values.slice().dtype, pixels.dtype) {
        (DType::U8, DType::F32) => convert_as(pixels, load::<u8, f32>),
        (DType::U8, _) => convert_as(pixels, load::<u8, f64>),
        (DType::F32, _) => convert_as(pixels, load::<f32, f32>),
        _ => convert_as(pixels, load::<f64, f64>),
    }
}

fn convert_as<T: Real>(pixels: &Pixels, load: Load<T>) -> Result<Vector> {
    let (count, inner, channels) = (pixels.count, pixels.inner, pixels.channels_made());
    let mut made = Pooled::<T>::new(count * channels)?;
    let shared = Shared::new(&mut made);
    parallel_for(count.div_ceil(GRAIN), &|task| {
        let (mut block, mut start) = ([[T::ZERO; BLOCK]; 3], task * GRAIN);
        let end = count.min(start + GRAIN);
        while start < end {
            let (outer, within) = (start / inner, start % inner);
            let len = BLOCK.min(end - start).min(if inner > 1 { inner - within } else { BLOCK });
            load(pixels, 3 * outer * inner + within, len, &mut block);
            apply(pixels, &mut block, len);
            // SAFETY: each call below names channels of this block's pixels, which no other has.
            let own = |at: usize, len: usize| unsafe { shared.slice(at..at + len) };
            if inner == 1 && channels == 3 {
                interleave(&block, own(3 * start, 3 * len).as_chunks_mut().0);
            } else {
                for (k, plane) in block[..channels].iter().enumerate() {
                    own((channels * outer + k) * inner + within, len)
                        .copy_from_slice(&plane[..len]);
                }
            }
            start += len;
        }
    });
    Ok(made.into_vector(pixels.dtype))
}

fn load<S: Pod, T: Real + From<S>>(pixels: &Pixels, at: usize, len: usize, block: &mut Block<T>) {
    let (values, inner, scale) =
        (&pixels.values.host::<S>()[at..], pixels.inner, T::of(pixels.scale));
    vectorized!(_ => deal(values, inner, len.min(BLOCK), scale, block));
}

#[inline(always)]
fn deal<S: Pod, T: Real + From<S>>(
    values: &[S],
    inner: usize,
    len: usize,
    scale: T,
    block: &mut Block<T>,
) {
    if inner == 1 {
        for (at, pixel) in values.as_chunks::<3>().0[..len].iter().enumerate() {
            (0..3).for_each(|k| block[k][at] = T::from(pixel[k]) * scale);
        }
        return;
    }
    for (k, plane) in block.iter_mut().enumerate() {
        for (slot, &value) in plane.iter_mut().zip(&values[k * inner..][..len]) {
            *slot = T::from(value) * scale;
        }
    }
}

fn interleave<T: Real>(block: &Block<T>, pixels: &mut [[T; 3]]) {
    vectorized!(_ => {
        for (at, pixel) in (0..BLOCK).zip(pixels) {
            *pixel = [block[0][at], block[1][at], block[2][at]];
        }
    });
}

fn apply<T: Real>(pixels: &Pixels, block: &mut Block<T>, len: usize) {
    macro_rules! each {
        (|$pixel:ident| $made:expr) => {
            vectorized!(_ => for at in 0..len.min(BLOCK) {
                let $pixel = [block[0][at], block[1][at], block[2][at]];
                [block[0][at], block[1][at], block[2][at]] = $made;
            })
        };
    }
    let [a, b, c] = pixels.matrix.map(|row| row.map(T::of));
    match pixels.conversion {
        Conversion::Gray => each!(|pixel| [dot(a, pixel), pixel[1], pixel[2]]),
        Conversion::Linear => each!(|pixel| [dot(a, pixel), dot(b, pixel), dot(c, pixel)]),
        Conversion::ToHsv => each!(|pixel| to_hsv(pixel)),
        Conversion::FromHsv => {
            each!(|hsv| [primary(hsv, 5.0), primary(hsv, 3.0), primary(hsv, 1.0)])
        }
    }
}

#[inline(always)]
fn dot<T: Real>(row: [T; 4], pixel: [T; 3]) -> T {
    row[0] * pixel[0] + row[1] * pixel[1] + row[2] * pixel[2] + row[3]
}

#[inline(always)]
fn to_hsv<T: Real>([red, green, blue]: [T; 3]) -> [T; 3] {
    let value = red.at_least(green).at_least(blue);
    let range = value - red.at_most(green).at_most(blue);
    let (sector, rise) = if red == value {
        (T::ZERO, green - blue)
    } else if green == value {
        (T::of(2.0), blue - red)
    } else {
        (T::of(4.0), red - green)
    };
    let turn = (sector + rise / range) * T::of(1.0 / 6.0);
    let hue = if turn < T::ZERO { turn + T::of(1.0) } else { turn };
    let unless_gray = |x: T| if range == T::ZERO { T::ZERO } else { x };
    [unless_gray(hue), unless_gray(range / value), value]
}

/// The primary colour that starts to fade `lead` sixths of a turn before hue 0.
#[inline(always)]
fn primary<T: Real>([hue, saturation, value]: [T; 3], lead: f64) -> T {
    let ahead = (hue - hue.floor()) * T::of(6.0) + T::of(lead);
    let place = if ahead >= T::of(6.0) { ahead - T::of(6.0) } else { ahead };
    let fade = place.at_most(T::of(4.0) - place).at_most(T::of(1.0)).at_least(T::ZERO);
    value * (T::of(1.0) - saturation * fade)
}
