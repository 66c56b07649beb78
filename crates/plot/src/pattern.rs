//! Counts the elements that differ from zero in each cell of a picture, for every storage type.

use std::ops::Range;

use ndweave_array::extend::{Elements, kernel};
use ndweave_array::ops::top::not_equal;
use ndweave_array::{Array, Device, SType};
use ndweave_core::{DType, Result, error};
use ndweave_cpu_host::parallel_map;

use crate::cells::Cells;
use crate::fetch::{on_host, slabs};

/// Indices on the host, in the width that they were stored in.
enum Indices<'a> {
    Narrow(&'a [i32]),
    Wide(&'a [i64]),
}

struct Held(Elements, DType);

impl Held {
    fn new(indices: Array) -> Result<Held> {
        Ok(Held(on_host(&indices, indices.dtype())?, indices.dtype()))
    }

    fn indices(&self) -> Indices<'_> {
        if self.1 == DType::I32 {
            Indices::Narrow(self.0.host())
        } else {
            Indices::Wide(self.0.host())
        }
    }
}

impl Indices<'_> {
    fn get(&self, at: usize) -> usize {
        match self {
            Self::Narrow(all) => all[at] as usize,
            Self::Wide(all) => all[at] as usize,
        }
    }

    /// How many are below a bound, if they rise.
    fn below(&self, bound: usize) -> usize {
        match self {
            Self::Narrow(all) => all.partition_point(|&index| (index as usize) < bound),
            Self::Wide(all) => all.partition_point(|&index| (index as usize) < bound),
        }
    }

    /// Visits those in a range that are marked, or all of them if there are no marks.
    fn each(&self, range: Range<usize>, marks: Option<&[u8]>, mut visit: impl FnMut(usize)) {
        match (self, marks) {
            (_, Some(marks)) => {
                range.filter(|&at| marks[at] != 0).for_each(|at| visit(self.get(at)))
            }
            (Self::Narrow(all), None) => all[range].iter().for_each(|&at| visit(at as usize)),
            (Self::Wide(all), None) => all[range].iter().for_each(|&at| visit(at as usize)),
        }
    }
}

/// The share of each cell's elements that differ from zero. The axes after the first count as one,
/// and a vector is one row.
pub fn densities(x: &Array) -> Result<Cells> {
    let (rows, others) = match x.shape() {
        [rows, others @ ..] if !others.is_empty() => (*rows, others),
        short => (1, short),
    };
    let columns = others.iter().try_fold(1usize, |all, &extent| all.checked_mul(extent));
    let columns = columns.ok_or_else(|| error!(Value, "the rows have over 2**64 elements"))?;
    let mut cells = match x.stype() {
        SType::Csc => return Ok(densities(&x.t()?)?.transposed()),
        SType::RowSparse if x.ndim() > 1 => {
            let stored = Held::new(x.indices()?)?;
            of_rows(Cells::zeros(rows, columns), &x.data()?, &|row| stored.indices().get(row))?
        }
        SType::Dense => of_rows(Cells::zeros(rows, columns), x, &|row| row)?,
        _ => of_entries(Cells::zeros(rows, columns), x)?,
    };
    cells.divide(|_, area| area);
    Ok(cells)
}

fn of_rows(mut cells: Cells, x: &Array, row_of: &dyn Fn(usize) -> usize) -> Result<Cells> {
    let mut start = 0;
    slabs(x, &mut |slab| {
        let marks = on_host(&not_equal(&slab.to_device(Device::CPU)?, 0)?, DType::Bool)?;
        cells.runs(start, marks.host::<u8>(), row_of, |cells, cell, run| {
            cells.values[cell] += f64::from(run.iter().map(|&mark| u32::from(mark)).sum::<u32>());
        });
        start += slab.size();
        Ok(())
    })?;
    Ok(cells)
}

/// For csr, and for the formats that list row-major positions. Each task takes one row of cells.
fn of_entries(mut cells: Cells, x: &Array) -> Result<Cells> {
    let (rows, columns) = (cells.rows, cells.columns);
    if x.nnz() == 0 {
        return Ok(cells);
    }
    let marks = not_equal(&x.data()?.to_device(Device::CPU)?, 0)?;
    let marks = if marks.all(..)?.item()? { None } else { Some(on_host(&marks, DType::Bool)?) };
    let (starts, indices) = match x.stype() {
        SType::Csr => (Some(Held::new(x.indptr()?)?), x.indices()?),
        SType::Coo => (None, x.reshape(-1)?.indices()?),
        _ => (None, x.indices()?),
    };
    let indices = Held::new(indices)?;
    let (starts, indices) = (starts.as_ref().map(Held::indices), indices.indices());
    let marks = marks.as_ref().map(Elements::host::<u8>);
    let count_band = |band: usize| {
        let (band, mut counts) = (rows.positions(band), vec![0u64; columns.count]);
        let mut count = |column: usize| counts[column >> columns.shift] += 1;
        if let Some(starts) = &starts {
            indices.each(starts.get(band.start)..starts.get(band.end), marks, count);
        } else {
            let [first, end] =
                [band.start, band.end].map(|row| indices.below(row * columns.extent));
            let mut row_start = 0;
            indices.each(first..end, marks, |position| {
                if position - row_start >= columns.extent {
                    row_start = position - position % columns.extent;
                }
                count(position - row_start);
            });
        }
        counts
    };
    let bands = kernel(x.nnz(), || Ok(parallel_map(rows.count, count_band)))?;
    cells.values.iter_mut().zip(bands.iter().flatten()).for_each(|(to, &count)| *to = count as f64);
    Ok(cells)
}
