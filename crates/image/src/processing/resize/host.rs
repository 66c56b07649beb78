//! A pass on the CPU. Each new row is blended from old ones, and then read at its columns' samples.

use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_map, vectorized};
use ndweave_signal::interpolation::MOST_TAPS;

use super::pass::Pass;
use super::picks::{BLOCK, Picks, WINDOW};
use crate::processing::pixel::Pixel;
use crate::real::Real;

/// The values of a row that are picked and blended at once.
const TILE: usize = 512;
/// The values that a task reads and writes.
const GRAIN: usize = 1 << 17;

/// The value a fraction `t` of the way from `a` to `b`. For floats it never passes either, so
/// equal samples give themselves.
#[inline(always)]
fn between<T: Pixel>(a: T::Real, b: T::Real, t: T::Real) -> T::Real {
    if size_of::<T>() == 1 {
        return a + t * (b - a);
    }
    let value = (T::Real::of(1.0) - t) * a + t * b;
    let (low, high) = (if a < b { a } else { b }, if a > b { a } else { b });
    let value = if low > value { low } else { value };
    if high < value { high } else { value }
}

#[inline(always)]
fn blend_rows<T: Pixel>(rows: &[(&[T], T::Real)], line: &mut [T::Real]) {
    if let [(upper, _), (lower, t)] = *rows {
        let pairs = line.iter_mut().zip(upper.iter().zip(lower));
        return pairs.for_each(|(out, (a, b))| *out = between::<T>(a.widen(), b.widen(), t));
    }
    let (first, weight) = rows[0];
    line.iter_mut().zip(first).for_each(|(out, x)| *out = weight * x.widen());
    for &(row, weight) in &rows[1..] {
        line.iter_mut().zip(row).for_each(|(out, x)| *out += weight * x.widen());
    }
}

/// One of the samples of each value in a new row, and its weight.
type Column<R> = (Picks, Pooled<R>);

type Tile<R> = [[R; BLOCK]; TILE / BLOCK];

#[inline(always)]
fn blend_columns<T: Pixel>(
    line: &[T::Real],
    columns: &[Column<T::Real>],
    [sums, picked]: &mut [Tile<T::Real>; 2],
    row: &mut [T],
) {
    for (tile, out) in row.chunks_mut(TILE).enumerate() {
        let (start, blocks) = (tile * TILE, out.len().div_ceil(BLOCK));
        columns[0].0.read(line, start / BLOCK, &mut sums[..blocks]);
        let sums = &mut sums.as_flattened_mut()[..out.len()];
        if let [_, (picks, weights)] = columns {
            picks.read(line, start / BLOCK, &mut picked[..blocks]);
            let terms = sums.iter().zip(picked.as_flattened()).zip(&weights[start..]);
            out.iter_mut()
                .zip(terms)
                .for_each(|(out, ((&a, &b), &t))| *out = T::narrow(between::<T>(a, b, t)));
            continue;
        }
        sums.iter_mut().zip(&columns[0].1[start..]).for_each(|(sum, &weight)| *sum = weight * *sum);
        for (picks, weights) in &columns[1..] {
            picks.read(line, start / BLOCK, &mut picked[..blocks]);
            let terms = picked.as_flattened().iter().zip(&weights[start..]);
            sums.iter_mut().zip(terms).for_each(|(sum, (&x, &weight))| *sum += weight * x);
        }
        out.iter_mut().zip(sums).for_each(|(out, sum)| *out = T::narrow(*sum));
    }
}

fn listed_columns<R: Real>(Pass { columns, channels, .. }: &Pass) -> Result<Vec<Column<R>>> {
    let taps = columns.sources.chunks(columns.to).zip(columns.weights.chunks(columns.to));
    let list = |(sources, weights): (&[u32], &[f64])| {
        let mut spread = Pooled::new(columns.to * channels)?;
        spread
            .chunks_mut(*channels)
            .zip(weights)
            .for_each(|(all, &weight)| all.fill(R::of(weight)));
        Ok((Picks::new(sources, *channels)?, spread))
    };
    taps.filter(|_| columns.from != columns.to || columns.taps > 1).map(list).collect()
}

fn run_as<T: Pixel>(pass: &Pass) -> Result<Pooled<T>> {
    let (Pass { rows, channels, .. }, images) = (pass, pass.images.host::<T>());
    let (from, to, fill) =
        (pass.columns.from * channels, pass.columns.to * channels, T::Real::of(pass.fill));
    let (lines, share) = (pass.count * rows.to, GRAIN.div_ceil(from + to));
    let mut values = Pooled::<T>::new(lines * to)?;
    let (shared, columns) = (Shared::new(&mut values), listed_columns::<T::Real>(pass)?);
    let mut outside =
        Pooled::new(if rows.sources.contains(&(rows.from as u32)) { from } else { 0 })?;
    outside.fill(T::narrow(fill));
    let task = |task: usize| {
        let own = task * share..lines.min((task + 1) * share);
        // SAFETY: each task has rows of its own.
        let out = unsafe { shared.slice(own.start * to..own.end * to) };
        let mut line = Pooled::new(from + if columns.is_empty() { 0 } else { channels + WINDOW })?;
        line[from..].fill(fill);
        let mut tiles = [[[fill; BLOCK]; TILE / BLOCK]; 2];
        for (at, row) in own.zip(out.chunks_mut(to)) {
            let image = &images[at / rows.to * rows.from * from..][..rows.from * from];
            let mut terms = [(&outside[..], fill); MOST_TAPS];
            for (tap, term) in terms[..rows.taps].iter_mut().enumerate() {
                let entry = tap * rows.to + at % rows.to;
                let start = rows.sources[entry] as usize * from;
                *term = (
                    image.get(start..start + from).unwrap_or(&outside),
                    T::Real::of(rows.weights[entry]),
                );
            }
            vectorized!(_ => {
                blend_rows(&terms[..rows.taps], &mut line);
                match columns.is_empty() {
                    true => row.iter_mut().zip(&line[..]).for_each(|(out, &x)| *out = T::narrow(x)),
                    false => blend_columns(&line, &columns, &mut tiles, row),
                }
            });
        }
        Ok(())
    };
    parallel_map(lines.div_ceil(share), task).into_iter().collect::<Result<()>>()?;
    Ok(values)
}

pub(super) fn run(pass: &Pass) -> Result<Vector> {
    Ok(match pass.images.slice().dtype {
        DType::U8 => run_as::<u8>(pass)?.into_vector(DType::U8),
        DType::F32 => run_as::<f32>(pass)?.into_vector(DType::F32),
        _ => run_as::<f64>(pass)?.into_vector(DType::F64),
    })
}
