//! Runs a pass on a device, with an item for each result.

use ndweave_core::{DType, Result, Vector};
use ndweave_gpu::order::Code;
use ndweave_gpu::order::{Spans, group};
use ndweave_gpu::runtime::{Function, Gpu};

use super::axes::Axis;
use super::job::{Job, Rule};
use crate::border;

const TEXT: &[&str] = &[border::TEXT, include_str!("window.cl")];
/// Launches with fewer axes get units, so that nearly all share their kernels.
const FEWEST_AXES: usize = 3;

fn compiled(gpu: &Gpu, job: &Job<'_>, axes: usize) -> Result<Function> {
    let name = match job.method.rule {
        Rule::Sum => "window_sum",
        Rule::GreatestSum => "window_greatest_sum",
        Rule::Greatest => "window_greatest",
        Rule::Rank(_) => "window_rank",
    };
    let work = job.method.work;
    let bits = [DType::I8, DType::I16, DType::I32, DType::I64][work.size().ilog2() as usize];
    let dtypes = if job.method.keys.is_some() { [bits; 3] } else { [job.from, work, job.to] };
    let key = dtypes.iter().fold(axes, |key, &dtype| key * 16 + dtype as usize);
    Code(name, TEXT).variant(gpu, key, |source| {
        let [from, work, to] = dtypes;
        // Signed overflow is undefined, so integers are summed without a sign.
        let total = match work.size() {
            _ if work.is_float() => work,
            8 => DType::U64,
            _ => DType::U32,
        };
        source.alias("Element", from).alias("Work", work).alias("Total", total).alias("Result", to);
        source.define("AXES", axes).define("IS_FLOAT", u8::from(work.is_float()));
        source.define("ROUNDS", u8::from(work.is_float() && to != work));
    })
}

/// The kernels' `table`: the axes, and then each cell's offset and its place along each axis.
fn table(axes: &[Axis], cells: &[usize]) -> Vec<i64> {
    let mut table = Vec::with_capacity(5 * axes.len() + cells.len() * (1 + axes.len()));
    for axis in axes {
        table.extend([axis.len, axis.step, axis.count, axis.extent].map(|size| size as i64));
        table.push(axis.lead as i64);
    }
    for &cell in cells {
        table.push(axes.iter().map(|axis| (axis.place(cell) * axis.step) as i64).sum());
        table.extend(axes.iter().map(|axis| axis.place(cell) as i64));
    }
    table
}

pub(super) fn run(gpu: &Gpu, job: &Job<'_>) -> Result<Vector> {
    let (pass, input) = (&job.passes[0], job.input.slice());
    let mut axes = vec![Axis::UNIT; FEWEST_AXES.saturating_sub(job.axes.len())];
    axes.extend(&job.axes);
    let kernel = compiled(gpu, job, axes.len())?;
    // The weights follow the table, so that one copy takes both.
    let mut bytes = bytemuck::cast_slice(&table(&axes, &pass.cells)).to_vec();
    bytes.extend(job.encoded(pass.weights.iter().copied()));
    let (table, result) = (gpu.upload(&bytes)?, gpu.vector(job.to, job.len)?);
    let (keys, size) = (job.method.keys.unwrap_or_default(), job.method.work.size());
    let rank = if let Rule::Rank(rank) = job.method.rule { rank } else { 0 };
    // A group's results lie close together, so that they share their windows in the cache.
    let spans = match group(gpu) {
        1 => Spans::of(job.len, job.len.div_ceil(8 * gpu.properties().units.max(1))),
        items => Spans::of(job.len, 4 * items),
    };
    // SAFETY: the table describes the input and the result, and the kernel reads the input only at
    // positions that are inside or that `border_source` gives.
    unsafe {
        spans.launch(gpu, &kernel, |to| {
            to.slice(input).count(input.len / pass.sets()).buffer(&table).value(pass.size() as u32);
            to.value(border::code(job.mode())).bytes(&job.fill().0[..size]);
            to.value(keys.flip).value(keys.infinity).value(rank as u32).buffer(&result.buffer)
        })
    }?;
    Ok(result)
}
