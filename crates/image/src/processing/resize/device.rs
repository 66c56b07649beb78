//! A pass on a device, with an item for each value.

use bytemuck::cast_slice;
use ndweave_core::{Buffer, DType, Result, Vector};
use ndweave_gpu::order::{Code, Spans};
use ndweave_gpu::runtime::Gpu;

use super::pass::{Pass, Table};
use crate::pixels::add_real;

const CODE: Code = Code("resize_images", &[include_str!("resize.cl")]);

fn uploaded(gpu: &Gpu, table: &Table, real: DType) -> Result<[Buffer; 2]> {
    let weights = match real {
        DType::F64 => gpu.upload(cast_slice(&table.weights)),
        _ => gpu.upload(cast_slice(&Vec::from_iter(table.weights.iter().map(|&x| x as f32)))),
    };
    Ok([gpu.upload(cast_slice(&table.sources))?, weights?])
}

pub(super) fn run(gpu: &Gpu, pass: &Pass) -> Result<Vector> {
    let images = pass.images.slice();
    let (dtype, real) = (images.dtype, images.dtype.promote(DType::F32));
    let kernel = CODE.variant(gpu, dtype as usize, |source| {
        source.alias("Pixel", dtype).alias("Real", real).define("IS_BYTE", u8::from(dtype != real));
    })?;
    let tables = [&pass.rows, &pass.columns];
    let buffers = [uploaded(gpu, tables[0], real)?, uploaded(gpu, tables[1], real)?];
    let len = pass.count * pass.rows.to * pass.columns.to * pass.channels;
    let values = gpu.vector(dtype, len)?;
    // SAFETY: the tables' extents are those of the images and the result, and no source passes its own.
    unsafe {
        Spans::new(gpu, len, 1).launch(gpu, &kernel, |to| {
            for (table, [sources, weights]) in tables.iter().zip(&buffers) {
                to.value(table.taps as u32)
                    .count(table.from)
                    .count(table.to)
                    .buffer(sources)
                    .buffer(weights);
            }
            add_real(to, real, pass.fill);
            to.slice(images).count(pass.channels).buffer(&values.buffer)
        })
    }?;
    Ok(values)
}
