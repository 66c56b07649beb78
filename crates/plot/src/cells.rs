//! A matrix of any size, reduced to a grid that is fine enough for a picture.

use std::ops::Range;

use ndweave_array::extend::entries;
use ndweave_array::{Array, SType};
use ndweave_core::{DType, Result};

use crate::fetch::{on_host, slabs};

/// The most cells along an axis.
const MOST: usize = 1400;

/// An axis in cells of `1 << shift` positions. The last may have fewer.
#[derive(Clone, Copy)]
pub struct Cut {
    pub extent: usize,
    pub shift: u32,
    pub count: usize,
}

impl Cut {
    pub fn new(extent: usize) -> Cut {
        let width = extent.div_ceil(MOST).next_power_of_two();
        Cut { extent, shift: width.trailing_zeros(), count: extent.div_ceil(width) }
    }

    pub fn positions(self, cell: usize) -> Range<usize> {
        cell << self.shift..self.extent.min((cell + 1) << self.shift)
    }

    /// The cells of a pixel with these edges. Position `p` reaches from `p - 0.5` to `p + 0.5`.
    pub fn under(self, edges: [f64; 2]) -> Range<usize> {
        let [a, b] = edges.map(|edge| (edge + 0.5) / (1usize << self.shift) as f64);
        let (middle, span) = (f64::midpoint(a, b).floor(), (a - b).abs());
        let ends = if span > 1.0 { [a.min(b), a.max(b)] } else { [middle, middle + 1.0] };
        let [first, end] = ends.map(|end| (end.round() as usize).min(self.count));
        first..end
    }
}

/// One number for each cell.
pub struct Cells {
    pub rows: Cut,
    pub columns: Cut,
    pub values: Vec<f64>,
}

impl Cells {
    pub fn zeros(rows: usize, columns: usize) -> Cells {
        let (rows, columns) = (Cut::new(rows), Cut::new(columns));
        Cells { rows, columns, values: vec![0.0; rows.count * columns.count] }
    }

    /// The mean of each cell of a real matrix, without its NaNs.
    pub fn means(x: &Array) -> Result<Cells> {
        let mut cells = Cells::zeros(x.shape()[0], x.shape()[1]);
        let mut gaps = vec![0.0; cells.values.len()];
        // Sums of shares cannot overflow.
        let share = 0.5f64.powi((cells.rows.shift + cells.columns.shift) as i32);
        let mut add = |cells: &mut Cells, cell: usize, values: &[f64]| {
            for value in values {
                if value.is_nan() { gaps[cell] += 1.0 } else { cells.values[cell] += value * share }
            }
        };
        if x.stype() == SType::Dense {
            let mut start = 0;
            slabs(x, &mut |slab| {
                let held = on_host(slab, DType::F64)?;
                cells.runs(start, held.host(), |row| row, &mut add);
                start += slab.size();
                Ok(())
            })?;
        } else {
            let (places, values) = entries(x)?;
            let [rows, columns] = [0, 1].map(|axis| on_host(&places[axis], DType::I64));
            let (rows, columns, values) = (rows?, columns?, on_host(&values, DType::F64)?);
            let places = rows.host::<i64>().iter().zip(columns.host::<i64>());
            for ((&row, &column), &value) in places.zip(values.host()) {
                let cell = cells.holding(row as usize, column as usize);
                add(&mut cells, cell, &[value]);
            }
        }
        cells.divide(|cell, area| (area - gaps[cell]) * share);
        Ok(cells)
    }

    fn holding(&self, row: usize, column: usize) -> usize {
        (row >> self.rows.shift) * self.columns.count + (column >> self.columns.shift)
    }

    /// Cuts row-major elements from position `start` on into runs that each lie in one cell.
    /// `row_of` tells where their rows stand in the matrix.
    pub fn runs<T>(
        &mut self,
        start: usize,
        mut elements: &[T],
        row_of: impl Fn(usize) -> usize,
        mut visit: impl FnMut(&mut Cells, usize, &[T]),
    ) {
        let columns = self.columns;
        let (mut row, mut column) = (start / columns.extent, start % columns.extent);
        while !elements.is_empty() {
            let end = columns.positions(column >> columns.shift).end;
            let (run, rest) = elements.split_at(elements.len().min(end - column));
            visit(self, self.holding(row_of(row), column), run);
            (row, column) = if end == columns.extent { (row + 1, 0) } else { (row, end) };
            elements = rest;
        }
    }

    /// Divides each value by a function of its cell and the number of positions in that.
    pub fn divide(&mut self, divisor: impl Fn(usize, f64) -> f64) {
        for row in 0..self.rows.count {
            let height = self.rows.positions(row).len() as f64;
            for column in 0..self.columns.count {
                let cell = row * self.columns.count + column;
                let area = height * self.columns.positions(column).len() as f64;
                self.values[cell] /= divisor(cell, area);
            }
        }
    }

    pub fn transposed(&self) -> Cells {
        let width = self.columns.count;
        let column = |at: usize| self.values.iter().skip(at).step_by(width).copied();
        let values = (0..width).flat_map(column).collect();
        Cells { rows: self.columns, columns: self.rows, values }
    }

    /// The mean of a block of cells, without its NaNs.
    pub fn mean(&self, rows: &Range<usize>, columns: &Range<usize>) -> f64 {
        let share = 1.0 / (rows.len() * columns.len()) as f64;
        let (mut sum, mut count) = (0.0, 0.0);
        for row in rows.clone() {
            for value in &self.values[row * self.columns.count..][columns.clone()] {
                if !value.is_nan() {
                    (sum, count) = (sum + value * share, count + 1.0);
                }
            }
        }
        sum / (count * share)
    }
}
