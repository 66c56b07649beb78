//! Converts colours on the CPU, in loops that the compiler turns into vector code.

use std::array::from_fn;

use bytemuck::Pod;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_for, vectorized};

use super::{Conversion, Pixels};
use crate::real::Real;

/// The pixels of one task.
const GRAIN: usize = 1 << 14;

pub fn convert(pixels: &Pixels) -> Result<Vector> {
    match (pixels.values.slice().dtype, pixels.dtype) {
        (DType::U8, DType::F32) => convert_as::<u8, f32>(pixels),
        (DType::U8, _) => convert_as::<u8, f64>(pixels),
        (DType::F32, _) => convert_as::<f32, f32>(pixels),
        _ => convert_as::<f64, f64>(pixels),
    }
}

fn convert_as<S: Pod + Sync, T: Real + From<S>>(pixels: &Pixels) -> Result<Vector> {
    let (given, scale) = (pixels.values.host::<S>(), T::of(pixels.scale));
    let [a, b, c] = pixels.matrix.map(|row| row.map(T::of));
    macro_rules! each {
        (|$pixel:ident| $made:expr) => {
            each_pixel(
                pixels,
                given,
                #[inline(always)]
                move |[p, q, r]: [S; 3]| {
                    let $pixel = [T::from(p) * scale, T::from(q) * scale, T::from(r) * scale];
                    $made
                },
            )
        };
    }
    match pixels.conversion {
        Conversion::Gray => each!(|pixel| [dot(a, pixel)]),
        Conversion::Linear => each!(|pixel| [dot(a, pixel), dot(b, pixel), dot(c, pixel)]),
        Conversion::ToHsv => each!(|pixel| to_hsv(pixel)),
        Conversion::FromHsv => {
            each!(|hsv| [primary(hsv, 5.0), primary(hsv, 3.0), primary(hsv, 1.0)])
        }
    }
}

fn each_pixel<S: Pod + Sync, T: Real, const N: usize>(
    pixels: &Pixels,
    given: &[S],
    convert: impl Fn([S; 3]) -> [T; N] + Copy + Sync,
) -> Result<Vector> {
    let (count, inner) = (pixels.count, pixels.inner);
    let mut made = Pooled::<T>::new(count * N)?;
    let shared = Shared::new(&mut made);
    parallel_for(count.div_ceil(GRAIN), &|task| {
        // SAFETY: each call below names channels of this task's pixels, which no other has.
        let own = |at: usize, len: usize| unsafe { shared.slice(at..at + len) };
        let (mut start, end) = (task * GRAIN, count.min((task + 1) * GRAIN));
        if inner == 1 {
            let (from, to) = (given[3 * start..].as_chunks().0, own(N * start, N * (end - start)));
            return vectorized!(_ => interleaved(from, to.as_chunks_mut().0, convert));
        }
        while start < end {
            let (outer, within) = (start / inner, start % inner);
            let len = (end - start).min(inner - within);
            let from = from_fn(|k| &given[(3 * outer + k) * inner + within..][..len]);
            let to = from_fn(|k| own((N * outer + k) * inner + within, len));
            vectorized!(_ => planar(from, to, convert));
            start += len;
        }
    });
    Ok(made.into_vector(T::DTYPE))
}

#[inline(always)]
fn interleaved<S: Copy, P>(from: &[[S; 3]], to: &mut [P], convert: impl Fn([S; 3]) -> P) {
    for (slot, pixel) in to.iter_mut().zip(from) {
        *slot = convert([pixel[0], pixel[1], pixel[2]]);
    }
}

#[inline(always)]
fn planar<S: Copy, T, const N: usize>(
    [p, q, r]: [&[S]; 3],
    mut to: [&mut [T]; N],
    convert: impl Fn([S; 3]) -> [T; N],
) {
    assert!(to.iter().all(|plane| plane.len() == p.len()));
    for (at, ((&p, &q), &r)) in p.iter().zip(q).zip(r).enumerate() {
        for (plane, value) in to.iter_mut().zip(convert([p, q, r])) {
            // SAFETY: each plane is as long as the first of those that are read.
            *unsafe { plane.get_unchecked_mut(at) } = value;
        }
    }
}

#[inline(always)]
fn dot<T: Real>(row: [T; 4], pixel: [T; 3]) -> T {
    row[0] * pixel[0] + row[1] * pixel[1] + row[2] * pixel[2] + row[3]
}

#[inline(always)]
fn to_hsv<T: Real>([red, green, blue]: [T; 3]) -> [T; 3] {
    let others = green + blue;
    let value = if others.is_nan() { others } else { red.at_least(green).at_least(blue) };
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
