//! Converts rows between an array's dtype and the form in which steps work on them.

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use ndweave_core::DType;
use ndweave_cpu_host::vectorized;

use crate::window::job::Job;
use crate::window::keys::Keys;

/// Converts the elements in some bytes. There is room for at least as many.
pub type Convert = fn(&[u8], &mut [u8], Keys);

#[inline(always)]
fn map<A: Pod, B: Pod>(from: &[u8], to: &mut [u8], convert: impl Fn(A) -> B) {
    let (from, to): (&[A], &mut [B]) = (cast_slice(from), cast_slice_mut(to));
    vectorized!(_ => to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from)));
}

fn copy(from: &[u8], to: &mut [u8], _: Keys) {
    to[..from.len()].copy_from_slice(from);
}

/// Rounds to the nearest even, and gives 0 for NaN.
#[inline(always)]
fn nearest_byte(x: f32) -> u8 {
    // Above 2^23, the low bits of a float are its integer part.
    let x = if x > 0.0 { x } else { 0.0 };
    (if x < 255.0 { x } else { 255.0 } + 8_388_608.0).to_bits() as u8
}

macro_rules! key_conversions {
    ($key:ty, $is_float:expr) => {{
        #[inline(always)]
        fn ordered(x: $key) -> $key {
            if x < 0 { x ^ <$key>::MAX } else { x }
        }
        let flipped: Convert = |from, to, keys| map(from, to, move |x: $key| x ^ keys.flip as $key);
        let load: Convert =
            |from, to, keys| {
                let (flip, infinity) = (keys.flip as $key, keys.infinity as $key);
                map(from, to, move |x: $key| {
                    if x & <$key>::MAX > infinity { <$key>::MAX } else { ordered(x) ^ flip }
                })
            };
        let store: Convert =
            |from, to, keys| map(from, to, move |x: $key| ordered(x ^ keys.flip as $key));
        if $is_float { [load, store] } else { [flipped; 2] }
    }};
}

/// The conversions from a job's input and to its result.
pub fn conversions(job: &Job<'_>) -> [Convert; 2] {
    let work = job.method.work;
    if job.method.keys.is_some() {
        return match work.size() {
            1 => key_conversions!(i8, false),
            2 => key_conversions!(i16, work.is_float()),
            4 => key_conversions!(i32, work.is_float()),
            _ => key_conversions!(i64, work.is_float()),
        };
    }
    let [widen, narrow]: [Convert; 2] = match work {
        DType::F32 => [
            |from, to, _| map::<u8, _>(from, to, f32::from),
            |from, to, _| map(from, to, nearest_byte),
        ],
        _ => [
            |from, to, _| map::<u8, _>(from, to, i16::from),
            |from, to, _| map(from, to, |x: i16| x as u8),
        ],
    };
    [if job.from == work { copy } else { widen }, if job.to == work { copy } else { narrow }]
}
