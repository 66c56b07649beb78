//! Plans the passes of a resize, and lists the samples of each new row and column.

use ndweave_array::Array;
use ndweave_array::extend::{Elements, from_bytes, gpu, kernel, result};
use ndweave_core::{DType, Result, Tuple, bail, element_count};
use ndweave_cpu_host::Pooled;
use ndweave_signal::border::{self, Border};
use ndweave_signal::interpolation::Basis;

use super::{device, host};

/// With this many values at each position, an axis is worked on as rows.
const WIDE: usize = 64;

/// The samples of each new position on an axis: all the first ones, then the second, and so on.
pub(super) struct Table {
    pub taps: usize,
    /// The old extent, which as a source stands for the constant.
    pub from: usize,
    pub to: usize,
    pub sources: Pooled<u32>,
    pub weights: Pooled<f64>,
}

impl Table {
    fn new(taps: usize, from: usize, to: usize) -> Result<Table> {
        let len = element_count(&[taps, to])?;
        Ok(Table { taps, from, to, sources: Pooled::new(len)?, weights: Pooled::new(len)? })
    }

    fn unchanged(len: usize) -> Result<Table> {
        let mut table = Table::new(1, len, len)?;
        table.sources.iter_mut().zip(0..).for_each(|(source, at)| *source = at);
        table.weights.fill(1.0);
        Ok(table)
    }
}

/// A kernel's input: `u8`, `f32` or `f64` images with `channels` values in each pixel. None is
/// empty, and bytes have at most two samples and no constant.
pub(super) struct Pass {
    pub images: Elements,
    pub count: usize,
    pub rows: Table,
    pub columns: Table,
    pub channels: usize,
    pub fill: f64,
}

/// A change of some axes' extents.
#[derive(Clone, Copy)]
pub(super) struct Stretch<'a> {
    pub basis: Basis,
    pub border: Border,
    pub fill: f64,
    /// The points at each end of the axes that lie outside the image.
    pub margin: usize,
    pub axes: &'a [usize],
    pub shape: &'a [usize],
}

impl Stretch<'_> {
    fn table(&self, x: &Array, axis: usize) -> Result<Table> {
        let (from, to, taps) = (x.shape()[axis], self.shape[axis], self.basis.taps);
        if from.max(to) > i32::MAX as usize {
            bail!(Value, "got extents {from} and {to}; each must be below 2^31");
        } else if !self.axes.contains(&axis) {
            return Table::unchanged(from);
        }
        let mut table = Table::new(taps, from, to)?;
        let step = (from - 2 * self.margin) as f64 / to as f64;
        for at in 0..to {
            let place = (at as f64 + 0.5) * step - 0.5 + self.margin as f64;
            let (first, mut weights) = self.basis.around(place);
            // A sample that has no weight must not spread NaN, so its neighbour counts twice.
            let is_lone = taps == 2 && weights[1] == 0.0;
            if is_lone {
                weights.fill(0.5);
            }
            for (tap, weight) in weights[..taps].iter().enumerate() {
                let position = if is_lone { first } else { first + tap as isize };
                let source = border::source(self.border, position, from).unwrap_or(from);
                (table.sources[tap * to + at], table.weights[tap * to + at]) =
                    (source as u32, *weight);
            }
        }
        Ok(table)
    }

    /// Takes the nearest samples, of any dtype.
    pub fn pick(&self, x: &Array) -> Result<Array> {
        self.axes.iter().try_fold(x.copy()?, |x, &axis| {
            let Table { sources, to, .. } = self.table(&x, axis)?;
            x.take(
                &from_bytes(bytemuck::cast_slice(&sources), DType::I32, &[to], x.device())?,
                axis,
            )
        })
    }

    /// Interpolates floats or bytes.
    pub fn apply(&self, x: &Array) -> Result<Array> {
        let (mut x, mut rest) = (x.copy()?, self.axes);
        while let Some(&last) = rest.last() {
            let mut shape = x.shape().to_vec();
            let channels: usize = shape[last + 1..].iter().product();
            let first = if last == 0 || channels >= WIDE { last } else { last - 1 };
            let (rows, columns) = match (first == last, self.table(&x, last)?) {
                (false, columns) => (self.table(&x, first)?, columns),
                (true, rows) if channels >= WIDE => (rows, Table::unchanged(1)?),
                (true, columns) => (Table::unchanged(1)?, columns),
            };
            if columns.from > 1 && (columns.from + 1) * channels > i32::MAX as usize {
                bail!(Value, "got shape {}; a row must have under 2^31 values", Tuple(&shape));
            }
            shape[first..=last].copy_from_slice(&self.shape[first..=last]);
            let (count, len) = (shape[..first].iter().product(), element_count(&shape)?);
            let pass = Pass {
                images: Elements::packed(&x)?,
                count,
                rows,
                columns,
                channels,
                fill: self.fill,
            };
            let device = x.device();
            let values = kernel(len.saturating_mul(4), || match gpu(device) {
                Some(gpu) => device::run(gpu, &pass),
                None => host::run(&pass),
            })?;
            x = result(values, device, &shape);
            rest = &rest[..rest.partition_point(|&axis| axis < first)];
        }
        Ok(x)
    }
}
