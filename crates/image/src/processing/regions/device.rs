//! Regions on a device, by union-find with integer atomics. `regions.cl` has the method.

use bytemuck::cast_slice;
use ndweave_core::{DType, Result, Slice, Vector};
use ndweave_gpu::order::{Code, Operands, Scan, for_each};
use ndweave_gpu::runtime::{Arguments, Gpu};

use super::grid::Grid;

const TEXT: &[&str] = &[include_str!("regions.cl")];
const NUMBER: Code = Code("number_regions", &[TEXT[0], Scan::TEXT]);

/// A forest in which each pixel's grandparent is the first pixel of its region.
struct Forest<'a> {
    gpu: &'a Gpu,
    grid: &'a Grid,
    bytes: Slice<'a>,
    parents: Vector,
    /// A `u32` for each pixel, which starts as 0.
    notes: Vector,
}

impl<'a> Forest<'a> {
    fn new(gpu: &'a Gpu, grid: &'a Grid, bytes: Slice<'a>) -> Result<Forest<'a>> {
        let (parents, notes) =
            (gpu.vector(DType::U32, bytes.len)?, gpu.vector(DType::U32, bytes.len)?);
        let mut numbers: Vec<i32> =
            grid.heights.iter().rev().map(|&height| height as i32).collect();
        for link in &grid.links {
            numbers.extend([(link.rows * grid.width) as i32, link.barred as i32]);
            numbers.extend(link.shifts);
        }
        // A buffer cannot be empty.
        numbers.push(0);
        let (forest, numbers) =
            (Forest { gpu, grid, bytes, parents, notes }, gpu.upload(cast_slice(&numbers))?);
        // SAFETY: a link is followed only to a pixel of the same image, and every parent is a pixel.
        unsafe {
            forest.visit("start_regions", |to| to)?;
            forest.visit("join_regions", |to| {
                to.buffer(&numbers).value(grid.heights.len() as u32).value(grid.links.len() as u32)
            })?;
            forest.visit("flatten_regions", |to| to)?;
        }
        Ok(forest)
    }

    /// Queues a kernel whose parameters are `FOREST`, and then those that `rest` adds.
    ///
    /// # Safety
    /// As for [`for_each`].
    unsafe fn visit(
        &self,
        name: &'static str,
        rest: impl FnOnce(&mut Arguments) -> &mut Arguments,
    ) -> Result<()> {
        // SAFETY: the caller's promise.
        unsafe { for_each(self.gpu, Code(name, TEXT), self.bytes.len, |to| rest(self.add(to))) }
    }

    fn add<'b>(&self, to: &'b mut Arguments) -> &'b mut Arguments {
        to.slice(self.bytes).value(self.grid.width as u32).flag(self.grid.joins);
        to.buffer(&self.parents.buffer).buffer(&self.notes.buffer)
    }
}

pub(super) fn label(gpu: &Gpu, grid: &Grid, bytes: Slice<'_>) -> Result<(Vector, Vector)> {
    let forest = Forest::new(gpu, grid, bytes)?;
    let (labels, counts) =
        (gpu.vector(DType::I32, bytes.len)?, gpu.vector(DType::I32, grid.images)?);
    // SAFETY: there is a label for each pixel and a count for each image, and amounts are 0 or 1.
    unsafe {
        Scan::count(gpu, NUMBER.kernel(gpu)?, bytes.len, |to| forest.add(to))?
            .emit(|to| forest.add(to))?;
        forest.visit("paint_regions", |to| {
            to.value((bytes.len / grid.images) as u32).buffer(&labels.buffer).buffer(&counts.buffer)
        })?;
    }
    Ok((labels, counts))
}

pub(super) fn grow(gpu: &Gpu, grid: &Grid, levels: Slice<'_>) -> Result<Vector> {
    let (forest, kept) = (Forest::new(gpu, grid, levels)?, gpu.vector(DType::Bool, levels.len)?);
    // SAFETY: there is a note and a result for each pixel.
    unsafe {
        forest.visit("mark_regions", |to| to)?;
        forest.visit("keep_regions", |to| to.buffer(&kept.buffer))?;
    }
    Ok(kept)
}
