//! Runs a difference equation on the CPU.

use std::array::from_fn;

use ndweave_core::{Complex32, Complex64, DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_map, vectorized};

use super::Lines;
use crate::number::Number;

/// The lines that take a step together.
const LANES: usize = 16;
/// The steps whose samples are gathered from those lines at a time.
const TILE: usize = 64;
/// The steps that a lone line takes at a time.
const RUN: usize = 1 << 11;
/// The sums that stay in registers while the coefficients pass.
const SUMS: usize = 32;
/// The fewest products that are worth a task of their own.
const GRAIN: usize = 1 << 16;

/// The filtered samples, and the last states.
pub fn filter(lines: &Lines) -> Result<[Vector; 2]> {
    match lines.x.slice().dtype {
        DType::F32 => filter_as::<f32>(lines),
        DType::F64 => filter_as::<f64>(lines),
        DType::Complex64 => filter_as::<Complex32>(lines),
        _ => filter_as::<Complex64>(lines),
    }
}

fn filter_as<T: Number>(lines: &Lines) -> Result<[Vector; 2]> {
    let &Lines { count, len, order, .. } = lines;
    let (mut y, mut last) = (Pooled::<T>::new(count * len)?, Pooled::<T>::new(count * order)?);
    let job = Job {
        lines,
        x: lines.x.host(),
        b: lines.b.host(),
        a: lines.a.as_ref().map_or(&[], |a| a.host()),
        first: lines.state.as_ref().map_or(&[], |state| state.host()),
        y: Shared::new(&mut y),
        last: Shared::new(&mut last),
    };
    // A task has some of the units: the places of full convolutions, or lines, or groups of them.
    let in_tasks =
        |units: usize, cost: usize, work: &(dyn Fn(usize, usize) -> Result<()> + Sync)| {
            let share =
                (GRAIN / cost.saturating_mul(order + 1)).max(if cost == 1 { 8 * SUMS } else { 1 });
            let task = |at: usize| work(at * share, units.min((at + 1) * share));
            parallel_map(units.div_ceil(share), task).into_iter().collect::<Result<()>>()
        };
    if lines.a.is_none() {
        in_tasks(count * (len + order), 1, &|start, end| {
            job.convolve(start, end);
            Ok(())
        })?;
    } else if count < LANES / 2 {
        in_tasks(count, len + 1, &|start, end| {
            (start..end).try_for_each(|line| job.recur::<1>(line, alone))
        })?;
    } else {
        let together: Steps<T, LANES> =
            |b, a, state, tile| vectorized!(_ => steps(b, a, state, tile));
        in_tasks(count.div_ceil(LANES), len * LANES, &|start, end| {
            (start..end).try_for_each(|group| job.recur(group * LANES, together))
        })?;
    }
    let dtype = lines.x.slice().dtype;
    Ok([y.into_vector(dtype), last.into_vector(dtype)])
}

/// Takes `b`, `a`, the states and the samples of `L` lines, and overwrites the last two.
type Steps<T, const L: usize> = fn(&[[T; L]], &[[T; L]], &mut [[T; L]], &mut [[T; L]]);

/// The transposed direct form II. `state` ends with a zero, so that it is as long as `b` and `a`.
#[inline(always)]
fn steps<T: Number, const L: usize>(
    b: &[[T; L]],
    a: &[[T; L]],
    state: &mut [[T; L]],
    samples: &mut [[T; L]],
) {
    let (a, state) = (&a[..b.len()], &mut state[..b.len()]);
    for sample in samples {
        let (x, mut y) = (*sample, state[0]);
        for lane in 0..L {
            y[lane] = y[lane] + b[0][lane] * x[lane];
        }
        for k in 1..b.len() {
            let (mut next, b, a) = (state[k], b[k], a[k]);
            for lane in 0..L {
                next[lane] = next[lane] + b[lane] * x[lane] - a[lane] * y[lane];
            }
            state[k - 1] = next;
        }
        *sample = y;
    }
}

/// [`steps`] for one line, whose state stays in registers if it is short.
fn alone<T: Number>(b: &[[T; 1]], a: &[[T; 1]], state: &mut [[T; 1]], samples: &mut [[T; 1]]) {
    macro_rules! by_taps {
        ($($taps:literal)*) => {
            match b.len() {
                $($taps => {
                    let [b, a, mut own] = [b, a, state].map(|all| from_fn::<_, $taps, _>(|k| all[k]));
                    steps(&b, &a, &mut own, samples);
                    state.copy_from_slice(&own);
                })*
                _ => steps(b, a, state, samples),
            }
        };
    }
    by_taps!(2 3 4 5 6 7 8 9)
}

struct Job<'a, T> {
    lines: &'a Lines,
    x: &'a [T],
    b: &'a [T],
    a: &'a [T],
    /// The first states, or nothing for zeros.
    first: &'a [T],
    y: Shared<'a, T>,
    last: Shared<'a, T>,
}

impl<T: Number> Job<'_, T> {
    fn first_state(&self, line: usize, k: usize) -> T {
        let order = self.lines.order;
        if k < order && !self.first.is_empty() { self.first[line * order + k] } else { T::zeroed() }
    }

    /// Filters the `L` lines from `start`, or as many as there are. No other task may have them.
    fn recur<const L: usize>(&self, start: usize, steps: Steps<T, L>) -> Result<()> {
        let &Lines { count, len, inner, order, set_step, .. } = self.lines;
        let (used, taps) = (L.min(count - start), order + 1);
        let own: [usize; L] = from_fn(|lane| start + lane.min(used - 1));
        let starts = own.map(|line| line / inner * len * inner + line % inner);
        let mut room = Pooled::<T>::new((3 * taps + TILE) * L)?;
        let (b, rest) = room.as_chunks_mut::<L>().0.split_at_mut(taps);
        let (a, rest) = rest.split_at_mut(taps);
        let (state, tile) = rest.split_at_mut(taps);
        for k in 0..taps {
            b[k] = own.map(|line| self.b[line * set_step + k]);
            a[k] = own.map(|line| self.a[line * set_step + k]);
            state[k] = own.map(|line| self.first_state(line, k));
        }
        let are_neighbours = starts[L - 1] == starts[0] + L - 1;
        // A lone line of adjacent samples is filtered where its result goes.
        let is_in_place = L == 1 && inner == 1;
        for time in (0..len).step_by(if is_in_place { RUN } else { TILE }) {
            if is_in_place {
                let own = starts[0] + time..starts[0] + len.min(time + RUN);
                // SAFETY: these are samples of this task's line.
                let y = unsafe { self.y.slice(own.clone()) };
                y.copy_from_slice(&self.x[own]);
                steps(b, a, state, y.as_chunks_mut().0);
                continue;
            }
            let tile = &mut tile[..TILE.min(len - time)];
            let place = |lane: usize, step: usize| starts[lane] + (time + step) * inner;
            for (step, sample) in tile.iter_mut().enumerate() {
                match are_neighbours {
                    true => sample.copy_from_slice(&self.x[place(0, step)..][..L]),
                    false => (0..L).for_each(|lane| sample[lane] = self.x[place(lane, step)]),
                }
            }
            steps(b, a, state, tile);
            if are_neighbours && used == L {
                for (step, sample) in tile.iter().enumerate() {
                    // SAFETY: these are samples of this task's lines.
                    unsafe { self.y.slice(place(0, step)..place(0, step) + L) }
                        .copy_from_slice(sample);
                }
                continue;
            }
            for lane in 0..used {
                for (step, sample) in tile.iter().enumerate() {
                    // SAFETY: as above, and `x`, which is as long, was read at this place.
                    unsafe { self.y.as_ptr().add(place(lane, step)).write(sample[lane]) };
                }
            }
        }
        // SAFETY: these are the states of this task's lines.
        let last = unsafe { self.last.slice(start * order..(start + used) * order) };
        for (lane, last) in last.chunks_exact_mut(order).enumerate() {
            last.iter_mut().zip(&*state).for_each(|(slot, own)| *slot = own[lane]);
        }
        Ok(())
    }

    /// Computes the places `start..end` of the lines' full convolutions, which no other task has.
    /// The places past a line's end are its last state.
    fn convolve(&self, start: usize, end: usize) {
        let &Lines { len, order, set_step, .. } = self.lines;
        let full = len + order;
        for line in start / full..end.div_ceil(full) {
            let (x, b) = (&self.x[line * len..][..len], &self.b[line * set_step..][..=order]);
            let (mut time, stop) = (start.saturating_sub(line * full), full.min(end - line * full));
            while time < stop {
                let inside = if time < order { 0 } else { stop.min(len).saturating_sub(time) };
                if inside >= SUMS {
                    // SAFETY: these places are this task's.
                    let y = unsafe { self.y.slice(line * len + time..line * len + time + inside) };
                    vectorized!(_ => whole_sums(b, &x[time - order..], y));
                    time += inside;
                    continue;
                }
                let taps = (time + 1).saturating_sub(len)..=order.min(time);
                let sum =
                    taps.rfold(self.first_state(line, time), |sum, k| sum + b[k] * x[time - k]);
                let (to, at) = match time < len {
                    true => (self.y, line * len + time),
                    false => (self.last, line * order + time - len),
                };
                // SAFETY: this place is this task's.
                (unsafe { to.slice(at..at + 1) })[0] = sum;
                time += 1;
            }
        }
    }
}

/// Fills at least [`SUMS`] places at which all of `b` meets samples, the first of which is `x[0]`.
#[inline(always)]
fn whole_sums<T: Number>(b: &[T], x: &[T], y: &mut [T]) {
    for block in 0..y.len().div_ceil(SUMS) {
        let (start, mut sums) = ((block * SUMS).min(y.len() - SUMS), [T::zeroed(); SUMS]);
        for (&weight, samples) in b.iter().rev().zip(x[start..].windows(SUMS)) {
            for lane in 0..SUMS {
                sums[lane] = sums[lane] + weight * samples[lane];
            }
        }
        y[start..][..SUMS].copy_from_slice(&sums);
    }
}
