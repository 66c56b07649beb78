//! Samples on a device, with an item for each value.

use ndweave_core::{DType, Result, Scalar, Vector};
use ndweave_gpu::order::{Code, Operands, Spans};
use ndweave_gpu::runtime::Gpu;

use super::sampler::Job;
use crate::border::{self, Border};

const CODE: Code = Code("sample_grids", &[border::TEXT, include_str!("sample.cl")]);

pub(super) fn sample(gpu: &Gpu, job: &Job<'_>) -> Result<Vector> {
    let (grids, places, sampler) = (job.grids.slice(), job.places.slice(), &job.sampler);
    let (dtype, rank, basis) = (grids.dtype, job.extents.len(), &sampler.basis);
    let key = (rank * 8 + basis.taps) * 2 + usize::from(dtype == DType::F64);
    let kernel = CODE.variant(gpu, key, |source| {
        source.alias("Real", dtype).alias("Place", places.dtype);
        source.define("RANK", rank).define("TAPS", basis.taps);
    })?;
    let encoded = |x: f64| Scalar::Float(x).encode(dtype).0.into_iter().take(dtype.size());
    let weights = basis.weights[..basis.taps].iter().flat_map(|powers| &powers[..basis.taps]);
    let numbers = [sampler.fill, basis.shift].into_iter().chain(weights.copied());
    let numbers = gpu.upload(&numbers.flat_map(encoded).collect::<Vec<u8>>())?;
    let extents = job.extents.iter().chain(job.target.unwrap_or_default());
    let extents: Vec<i64> = extents.map(|&extent| extent as i64).collect();
    let extents = gpu.upload(bytemuck::cast_slice(&extents))?;
    let mode = match sampler.mode {
        Border::Constant => 5,
        Border::Wrap => 6,
        other => border::code(other),
    };
    let rows = if job.target.is_some() { rank as u32 + u32::from(job.is_projective()) } else { 0 };
    let (len, [grid_step, place_step]) = (job.batch * job.points * job.channels, job.batch_steps());
    let values = gpu.vector(dtype, len)?;
    // SAFETY: the steps and extents describe the operands, and each sample's position is on its axis.
    unsafe {
        Spans::new(gpu, len, 1).launch(gpu, &kernel, |to| {
            to.slice(grids).count(grid_step).slice(places).count(place_step).value(rows);
            to.count(places.len / rank).count(job.points).count(job.lanes).count(job.channels);
            to.value(mode).value(border::code(sampler.ends)).flag(basis.is_eased);
            to.buffer(&extents).buffer(&numbers).buffer(&values.buffer)
        })
    }?;
    Ok(values)
}
