//! `a.T @ b`.
//!
//! The entries are split into parts. Each adds into sums of its own for the columns that it
//! spans, and these are added up in the parts' order. There are as many parts as the cost of their
//! sums allows. The parts of a band need no sums of their own.
//! When the sums would be large and wide, the pattern is transposed instead, once.

use std::ops::Range;

use ndweave_core::Result;
use ndweave_cpu_host::{Pooled, Shared, num_threads, parallel_for, parallel_map};

use super::Product;
use super::flipped::multiply_by_transpose;
use super::number::{Number, add_to};
use super::plan::Plan;
use super::runs::{NO_RUNS, Runs};
use super::scatter::{scatter, scatter_wide};
use crate::pattern::Tile;
use crate::split::Chunks;

/// The fewest rows in a block whose sums are made apart, to keep long columns accurate.
const BLOCK_ROWS: usize = 512;

/// Some entries, and the columns that they span.
struct Part {
    tile: Tile,
    columns: Range<usize>,
}

/// Joins the tiles into `count` parts.
fn join(tiles: &[Tile], spans: &[Range<usize>], count: usize) -> Vec<Part> {
    let chunks = Chunks::new(tiles.len(), 1, count);
    let part = |chunk| {
        let own = chunks.range(chunk);
        let (first, last) = (&tiles[own.start], &tiles[own.end - 1]);
        let (start, end) = spans[own]
            .iter()
            .fold((usize::MAX, 0), |all, span| (all.0.min(span.start), all.1.max(span.end)));
        let (rows, entries) =
            (first.rows.start..last.rows.end, first.entries.start..last.entries.end);
        Part { tile: Tile { rows, entries }, columns: start.min(end)..end }
    };
    (0..chunks.count).map(part).collect()
}

/// The most parts whose sums cost little beside the product itself.
fn choose_parts<T>(product: &Product<'_, T>, tiles: &[Tile], spans: &[Range<usize>]) -> Vec<Part> {
    let (entries, threads) = (product.a.entries(), num_threads());
    // Many threads can afford more sums. Up to four get the same parts, and so the same bits.
    let allowance = threads.div_ceil(4).min(8);
    let budget = allowance * (entries / 2).min((4 * entries / product.width).max(1 << 20));
    let cost = |parts: &[Part]| {
        parts[1..].iter().map(|part| part.columns.len()).fold(0, usize::saturating_add)
    };
    let mut count = (32 * allowance).min(tiles.len()).next_power_of_two();
    loop {
        let parts = join(tiles, spans, count);
        if cost(&parts) <= budget {
            return parts;
        }
        count /= 2;
    }
}

/// Adds to a part's sums for `columns`, which are all of the part's if there is one dense column.
fn add_part<T: Number>(
    product: &Product<'_, T>,
    (part, runs): (&Part, &Runs),
    columns: Range<usize>,
    sums: &mut [T],
) -> Result<()> {
    let add = |tile: &Tile, sums: &mut [T]| match product.width {
        // SAFETY: the part spans the columns of its entries.
        1 => unsafe { scatter(product, tile, runs, columns.start, sums) },
        _ => scatter_wide(product, tile, columns.clone(), sums),
    };
    // A block has some 16 entries for each column, so adding up its sums costs little.
    let mut rest = part.tile.clone();
    let most = (rest.entries.len() / 16 / part.columns.len().max(1)).max(1);
    let blocks = Chunks::new(rest.rows.len(), BLOCK_ROWS, most);
    if blocks.count > 1 {
        let mut block_sums = Pooled::new(sums.len())?;
        for block in 1..=blocks.count {
            let tile = match block < blocks.count {
                true => {
                    rest.take_rows(product.a.indptr, part.tile.rows.start + blocks.start(block))
                }
                false => rest.clone(),
            };
            block_sums.fill(T::zeroed());
            add(&tile, &mut block_sums);
            add_to(sums, &block_sums);
        }
    } else {
        add(&rest, sums);
    }
    Ok(())
}

/// [`add_part`] from zero.
fn sum_part<T: Number>(
    product: &Product<'_, T>,
    part: (&Part, &Runs),
    columns: Range<usize>,
    sums: &mut [T],
) -> Result<()> {
    sums.fill(T::zeroed());
    add_part(product, part, columns, sums)
}

/// Whether there are several parts, which move right and overlap only their neighbours.
fn is_banded(parts: &[Part]) -> bool {
    parts.len() >= 4
        && parts.is_sorted_by_key(|part| part.columns.start)
        && parts.is_sorted_by_key(|part| part.columns.end)
        && parts.windows(3).all(|three| three[0].columns.end <= three[2].columns.start)
}

/// Adds banded parts straight into the result: first the even ones, and then the odd ones.
fn multiply_banded<T: Number>(
    product: &Product<'_, T>,
    parts: &[Part],
    runs: &Runs,
) -> Result<Pooled<T>> {
    let (width, columns) = (product.width, product.a.columns);
    let mut result = product.allocate(columns)?;
    let last_even = &parts[(parts.len() - 1) / 2 * 2];
    result[..parts[0].columns.start * width].fill(T::zeroed());
    if parts.len() % 2 == 1 {
        result[last_even.columns.end * width..].fill(T::zeroed());
    }
    let out = Shared::new(&mut result);
    // SAFETY: an even part uses its own columns. An odd one also uses the gap between its
    // neighbours. In a band, neither meets those of another part of the same round.
    let rows = |own: &Range<usize>| unsafe { out.slice(own.start * width..own.end * width) };
    for round in 0..2 {
        let outcomes = parallel_map((parts.len() - round).div_ceil(2), |task| {
            let (number, part) = (2 * task + round, &parts[2 * task + round]);
            let untouched = match round {
                0 => part.columns.clone(),
                _ => {
                    let end = parts.get(number + 1).map_or(columns, |next| next.columns.start);
                    parts[number - 1].columns.end..end
                }
            };
            rows(&untouched).fill(T::zeroed());
            add_part(product, (part, runs), part.columns.clone(), rows(&part.columns))
        });
        outcomes.into_iter().collect::<Result<()>>()?;
    }
    Ok(result)
}

/// Makes the sums of the only part, sharing its columns out where the rows are long and wide.
fn sum_alone<T: Number>(
    product: &Product<'_, T>,
    part: (&Part, &Runs),
    result: &mut [T],
) -> Result<()> {
    let (Product { a, width, .. }, columns) = (*product, &part.0.columns);
    let shares =
        if width < 4 { 1 } else { a.entries() / (4 * a.rows).max((1 << 16) / width).max(1) };
    let chunks = Chunks::new(columns.len(), 1, shares.clamp(1, num_threads()));
    let out = Shared::new(result);
    let outcomes = parallel_map(chunks.count, |chunk| {
        let own = columns.start + chunks.start(chunk)..columns.start + chunks.start(chunk + 1);
        // SAFETY: chunks are disjoint.
        sum_part(product, part, own.clone(), unsafe {
            out.slice(own.start * width..own.end * width)
        })
    });
    outcomes.into_iter().collect()
}

fn multiply_in_parts<T: Number>(
    product: &Product<'_, T>,
    parts: &[Part],
    runs: &Runs,
) -> Result<Pooled<T>> {
    let mut result = product.allocate(product.a.columns)?;
    let elements =
        |part: &Part| part.columns.start * product.width..part.columns.end * product.width;
    // The first part adds straight into the result.
    let mut others = Vec::new();
    if let [part] = parts {
        sum_alone(product, (part, runs), &mut result)?;
        if elements(part).len() == result.len() {
            return Ok(result);
        }
    } else {
        let out = Shared::new(&mut result);
        let outcomes = parallel_map(parts.len(), |number| {
            let part = &parts[number];
            let mut own = (number > 0).then(|| product.allocate(part.columns.len())).transpose()?;
            // SAFETY: only the first part uses the result.
            let sums = own.as_deref_mut().unwrap_or_else(|| unsafe { out.slice(elements(part)) });
            sum_part(product, (part, runs), part.columns.clone(), sums)?;
            Ok(own)
        });
        others = outcomes.into_iter().filter_map(Result::transpose).collect::<Result<_>>()?;
    }
    let (chunks, out) = (Chunks::new(result.len(), 1 << 13, 1 << 12), Shared::new(&mut result));
    parallel_for(chunks.count, &|chunk| {
        let own = chunks.range(chunk);
        let place = |element: usize| element.clamp(own.start, own.end) - own.start;
        // SAFETY: chunks are disjoint.
        let (out, first) = (unsafe { out.slice(own.clone()) }, elements(&parts[0]));
        out[..place(first.start)].fill(T::zeroed());
        out[place(first.end)..].fill(T::zeroed());
        for (span, sums) in parts[1..].iter().map(elements).zip(&others) {
            if span.start < own.end && own.start < span.end {
                add_to(
                    &mut out[place(span.start)..],
                    &sums[own.start.saturating_sub(span.start)..],
                );
            }
        }
    });
    Ok(result)
}

/// `a.T @ b`.
pub fn multiply<T: Number>(product: &Product<'_, T>) -> Result<Pooled<T>> {
    let Product { a, plans, width, .. } = *product;
    if a.entries() * width < 1 << 14 || (a.entries() < 1 << 16 && a.columns > a.entries() / 2) {
        let tile = Tile { rows: 0..a.rows, entries: 0..a.entries() };
        return multiply_in_parts(product, &[Part { tile, columns: 0..a.columns }], &NO_RUNS);
    }
    let row_bytes = width * size_of::<T>();
    if row_bytes >= 32
        && a.columns.saturating_mul(row_bytes) >= 8 << 20
        && a.columns / 4 <= a.entries()
    {
        return multiply_by_transpose(product);
    }
    let plan = Plan::get(&a, plans);
    let parts = choose_parts(product, &plan.tiles, &plan.spans(&a, plans).0);
    if is_banded(&parts) {
        return multiply_banded(product, &parts, &plan.runs);
    }
    multiply_in_parts(product, &parts, &plan.runs)
}
