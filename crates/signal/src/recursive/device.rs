//! Runs a difference equation on a device.

use ndweave_core::{Result, Vector};
use ndweave_gpu::order::{Code, Operands, Spans, group};
use ndweave_gpu::runtime::Gpu;

use super::Lines;
use crate::number::define_number;

const TEXT: &[&str] = &[include_str!("lines.cl")];
/// The longest state that is kept in registers, by a kernel for its length.
const SHORT_ORDER: usize = 16;

/// The filtered samples, and the last states.
pub fn filter(gpu: &Gpu, lines: &Lines) -> Result<[Vector; 2]> {
    let &Lines { count, len, inner, order, set_step, .. } = lines;
    let (name, fixed, spans) = match lines.a {
        None => ("feed_forward", 0, Spans::new(gpu, count * (len + order), 1)),
        Some(_) => {
            let span =
                count.div_ceil(gpu.properties().units.max(1) * 24).next_multiple_of(group(gpu));
            ("feed_back", if order <= SHORT_ORDER { order } else { 0 }, Spans::of(count, span))
        }
    };
    let dtype = lines.x.slice().dtype;
    let kernel = Code(name, TEXT).variant(gpu, 16 * fixed + dtype as usize, |source| {
        define_number(source, dtype).define("ORDER", fixed);
    })?;
    let y = gpu.vector(dtype, count * len)?;
    let last = Vector { len: count * order, ..gpu.vector(dtype, (count * order).max(1))? };
    let state = lines.state.as_ref().filter(|_| order > 0);
    // SAFETY: the operands have the sizes that `Lines` states, and the results match `x` and the
    // states. `b` stands in for operands that are absent, which are not read.
    unsafe {
        spans.launch(gpu, &kernel, |to| {
            to.slice(lines.x.slice()).slice(lines.b.slice());
            to.slice(lines.a.as_ref().unwrap_or(&lines.b).slice());
            to.slice(state.unwrap_or(&lines.b).slice()).flag(state.is_some());
            to.count(len).count(inner).count(order).count(set_step);
            to.buffer(&y.buffer).buffer(&last.buffer)
        })
    }?;
    Ok([y, last])
}
