//! Moves pixels between images and columns on the CPU, a row at a time.

use std::ops::{Add, Range};

use bytemuck::Pod;
use ndweave_array::extend::Elements;
use ndweave_core::{Complex32, Complex64, DType, Result, Vector};
use ndweave_cpu_host::Pooled;

use super::patches::{Patches, Sweep};
use crate::rows::for_rows;

impl Sweep {
    /// The stops at which `tap` is inside the image, and its pixel at the first of them.
    fn inside(&self, tap: usize) -> (Range<usize>, usize) {
        let offset = tap * self.dilation;
        let before = |end: usize| end.saturating_sub(offset).div_ceil(self.stride).min(self.stops);
        let stops = before(self.padding)..before(self.padding + self.extent);
        let first = (stops.start * self.stride + offset).saturating_sub(self.padding);
        (stops, first)
    }
}

impl Patches {
    /// Visits each row of patches in which `tap` is inside the image, with the range of those
    /// patches and the tap's pixel in the first. Its others follow at the stride.
    #[inline(always)]
    fn runs(&self, tap: usize, mut visit: impl FnMut(Range<usize>, usize)) {
        let [down, across] = self.0;
        let ((rows, top), (own, left)) =
            (down.inside(tap / across.taps), across.inside(tap % across.taps));
        for (step, row) in rows.enumerate().filter(|_| !own.is_empty()) {
            let (start, y) = (row * across.stops, top + step * down.stride);
            visit(start + own.start..start + own.end, y * across.extent + left);
        }
    }

    fn area(&self) -> usize {
        self.0[0].extent * self.0[1].extent
    }
}

/// The `len` elements of [`Patches::unfold`].
pub fn unfold(patches: &Patches, x: &Elements, images: usize, len: usize) -> Result<Vector> {
    let copy = match x.slice().dtype.size() {
        1 => unfold_as::<u8>,
        2 => unfold_as::<u16>,
        4 => unfold_as::<u32>,
        8 => unfold_as::<[u32; 2]>,
        _ => unfold_as::<[u64; 2]>,
    };
    copy(patches, x, images, len)
}

fn unfold_as<T: Pod + Send + Sync>(
    patches: &Patches,
    x: &Elements,
    images: usize,
    len: usize,
) -> Result<Vector> {
    let ([pixels, count], stride, all) = (patches.counts(), patches.0[1].stride, x.host::<T>());
    let mut columns = Pooled::<T>::new(len)?;
    for_rows(&mut columns, count, 1, &|row, line| {
        let (plane, tap, image) = (row / images / pixels, row / images % pixels, row % images);
        let (source, mut done) = (&all[(plane * images + image) * patches.area()..], 0);
        patches.runs(tap, |run, pixel| {
            line[done..run.start].iter_mut().for_each(|slot| *slot = T::zeroed());
            done = run.end;
            let (to, from) = (&mut line[run], &source[pixel..]);
            match stride {
                1 => to.copy_from_slice(&from[..to.len()]),
                _ => to.iter_mut().zip(from.iter().step_by(stride)).for_each(|(to, x)| *to = *x),
            }
        });
        line[done..].fill(T::zeroed());
    });
    Ok(columns.into_vector(x.slice().dtype))
}

/// The `len` elements of [`Patches::fold`].
pub fn fold(patches: &Patches, columns: &Elements, images: usize, len: usize) -> Result<Vector> {
    let add = match columns.slice().dtype {
        DType::F32 => fold_as::<f32>,
        DType::F64 => fold_as::<f64>,
        DType::Complex64 => fold_as::<Complex32>,
        DType::Complex128 => fold_as::<Complex64>,
        _ => fold_as::<std::num::Wrapping<u64>>,
    };
    add(patches, columns, images, len)
}

fn fold_as<T: Pod + Send + Sync + Add<Output = T>>(
    patches: &Patches,
    columns: &Elements,
    images: usize,
    len: usize,
) -> Result<Vector> {
    let ([pixels, count], stride) = (patches.counts(), patches.0[1].stride);
    let (all, mut sums) = (columns.host::<T>(), Pooled::<T>::new(len)?);
    for_rows(&mut sums, patches.area(), pixels, &|at, image| {
        image.fill(T::zeroed());
        for tap in 0..pixels {
            let line = &all[((at / images * pixels + tap) * images + at % images) * count..];
            patches.runs(tap, |run, pixel| {
                let add = |(sum, x): (&mut T, &T)| *sum = *sum + *x;
                match stride {
                    1 => image[pixel..].iter_mut().zip(&line[run]).for_each(add),
                    _ => image[pixel..].iter_mut().step_by(stride).zip(&line[run]).for_each(add),
                }
            });
        }
    });
    Ok(sums.into_vector(columns.slice().dtype))
}
