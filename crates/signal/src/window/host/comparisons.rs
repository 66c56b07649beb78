//! Runs the steps that find a rank.

use bytemuck::Pod;
use fearless_simd::{Simd, SimdBase, SimdInt};

use super::lanes::{Rows, load, store};
use super::program::{Step, Term};

/// A step sorts up to `MOST_SORTED` terms. Beyond that it merges their sorted halves, of which the
/// first may be one longer.
pub const MOST_SORTED: usize = 5;
pub const MOST_MERGED: usize = 10;

#[inline(always)]
fn ordered<S: Simd, V: SimdInt<S>>(a: V, b: V) -> [V; 2] {
    let lesser = a.min(b);
    // With 512 bits, Intel's cores compare on one port, and do this in one instruction on another.
    [lesser, if size_of::<V>() == 64 { a ^ b ^ lesser } else { a.max(b) }]
}

/// Orders `N` terms in registers, since stores cost more than comparisons.
///
/// # Safety
/// As for a runner.
#[inline(always)]
unsafe fn order<S: Simd, V: SimdBase<S>, const N: usize>(
    simd: S,
    rows: &mut Rows<'_>,
    (terms, to, len): (&[Term], &[Option<usize>], usize),
    network: impl Fn(&mut [V; N]),
) {
    let (mut sources, mut targets) =
        ([std::ptr::null_mut(); N], [std::ptr::null_mut::<V::Element>(); N]);
    for at in 0..N {
        sources[at] = rows.address::<V::Element>(terms[at]);
        targets[at] = to[at].map_or(targets[at], |row| rows.address(Term { shift: 0, row }));
    }
    let (mut at, mut values) = (0, [V::splat(simd, Default::default()); N]);
    while at < len {
        for (value, source) in values.iter_mut().zip(sources) {
            // SAFETY: the caller's promise, and the loop ends within a vector of `len`.
            *value = unsafe { load(simd, source.add(at)) };
        }
        network(&mut values);
        for (value, target) in values.into_iter().zip(targets) {
            if !target.is_null() {
                // SAFETY: as for the loads.
                unsafe { store(value, target.add(at)) };
            }
        }
        at += V::LEN;
    }
}

/// Declares `order_any` from the pairs that are compared for each number of terms.
macro_rules! networks {
    ($($count:literal: $($low:literal $high:literal),*;)*) => {
        /// # Safety
        /// As for a runner.
        #[inline(always)]
        unsafe fn order_any<S: Simd, V: SimdInt<S>>(
            simd: S,
            rows: &mut Rows<'_>,
            step: (&[Term], &[Option<usize>], usize),
        ) {
            match step.0.len() {
                // SAFETY: the caller's promise.
                $($count => unsafe {
                    order::<S, V, $count>(simd, rows, step, #[inline(always)] |x| {
                        $([x[$low], x[$high]] = ordered::<S, V>(x[$low], x[$high]);)*
                    })
                })*
                _ => unreachable!("a step orders 2 to {MOST_MERGED} terms"),
            }
        }
    };
}

// Batcher's odd-even sorts and merges.
networks! {
    2: 0 1;
    3: 0 1, 0 2, 1 2;
    4: 0 1, 2 3, 0 2, 1 3, 1 2;
    5: 0 1, 0 2, 1 2, 3 4, 0 3, 2 3, 1 4, 1 2, 3 4;
    6: 0 3, 2 5, 2 3, 1 4, 1 2, 3 4;
    7: 0 4, 2 6, 2 4, 1 5, 3 5, 1 2, 3 4, 5 6;
    8: 0 4, 2 6, 2 4, 1 5, 3 7, 3 5, 1 2, 3 4, 5 6;
    9: 0 5, 4 5, 2 7, 2 4, 5 7, 1 6, 3 8, 3 6, 1 2, 3 4, 5 6, 7 8;
    10: 0 5, 4 9, 4 5, 2 7, 2 4, 5 7, 1 6, 3 8, 3 6, 1 2, 3 4, 5 6, 7 8;
}

/// # Safety
/// As for a runner.
#[inline(always)]
unsafe fn pick<S: Simd, V: SimdBase<S>>(simd: S, rows: &mut Rows<'_>, pairs: &[Term], to: usize) {
    const VECTORS: usize = 4;
    let to = rows.address::<V::Element>(Term { shift: 0, row: to });
    for at in (0..rows.len).step_by(VECTORS * V::LEN) {
        let mut least = [V::splat(simd, Default::default()); VECTORS];
        // SAFETY: the caller's promise, and the loop ends within the slack.
        unsafe {
            for (index, pair) in pairs.chunks_exact(2).enumerate() {
                let (a, b) =
                    (rows.address::<V::Element>(pair[0]), rows.address::<V::Element>(pair[1]));
                for (lane, least) in least.iter_mut().enumerate() {
                    let at = at + lane * V::LEN;
                    let greater = load::<S, V>(simd, a.add(at)).max(load::<S, V>(simd, b.add(at)));
                    *least = if index == 0 { greater } else { least.min(greater) };
                }
            }
            for (lane, least) in least.into_iter().enumerate() {
                store(least, to.add(at + lane * V::LEN));
            }
        }
    }
}

/// # Safety
/// As for a runner.
#[inline(always)]
pub unsafe fn ranks<S: Simd, V: SimdInt<S, Element: Pod + Ord>>(
    simd: S,
    steps: &[Step],
    rows: &mut Rows<'_>,
) {
    let (all, len) = (rows.terms, rows.len);
    for step in steps {
        rows.fetch_ahead(8);
        match step {
            // SAFETY: the caller's promise.
            Step::Order { terms, to, more } => unsafe {
                order_any::<S, V>(simd, rows, (&all[terms.clone()], to, len + more))
            },
            // SAFETY: the caller's promise.
            Step::Pick { terms, to } => unsafe {
                pick::<S, V>(simd, rows, &all[terms.clone()], *to)
            },
            Step::Slide(slide) => {
                slide.run::<V::Element>(bytemuck::cast_slice_mut(rows.memory), rows.starts, len)
            }
            Step::Fold { .. } => unreachable!("a rank's program has no folds"),
        }
    }
}
