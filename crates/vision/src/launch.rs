//! Fills a new array by a host routine or by the device kernel that does the same.

use std::ops::{Add, Div, Mul, Sub};

use bytemuck::Pod;
use ndweave_array::extend::{Elements, check_dtype, gpu, kernel, result};
use ndweave_array::ops::top::zeros;
use ndweave_array::{Array, Device};
use ndweave_core::{DType, Result, element_count};
use ndweave_cpu_host::{Pooled, Shared, parallel_for};
use ndweave_gpu::order::{Code, Spans};
use ndweave_gpu::runtime::{Arguments, Style};

/// The fewest steps that are worth a task of their own.
const GRAIN: usize = 1 << 17;

/// How a kernel's work is divided.
#[derive(Clone, Copy)]
pub(crate) enum Share {
    /// An item makes an element.
    Elements,
    /// An item makes a run along the last axis.
    Rows,
    /// A group makes such a run.
    RowsByGroup,
    /// There are so many items.
    Items(usize),
}

/// A kernel whose parameters are `SPANS`, the result, and then its own.
pub(crate) struct Job<'a> {
    pub code: Code,
    pub device: Device,
    /// The dtype that the text calls `Real`.
    pub real: DType,
    /// Of the result.
    pub dtype: DType,
    pub shape: &'a [usize],
    pub share: Share,
    /// About how many steps an element of the result takes.
    pub steps: usize,
}

impl Job<'_> {
    /// Runs the kernel, or on the CPU gives `host` the result's bytes. Both must write all of them.
    /// Neither runs for an empty result.
    ///
    /// # Safety
    /// The kernel takes these arguments, and with them stays within its buffers.
    pub unsafe fn run(
        &self,
        arguments: impl FnOnce(&mut Arguments) -> &mut Arguments,
        host: impl FnOnce(&mut [u8]),
    ) -> Result<Array> {
        let len = element_count(self.shape)?;
        if len == 0 {
            return zeros(self.shape, self.dtype, self.device);
        }
        check_dtype(self.device, self.dtype)?;
        let steps = len.saturating_mul(self.steps);
        let vector = kernel(steps, || {
            let Some(gpu) = gpu(self.device) else {
                let mut bytes = Pooled::<u8>::new(len.saturating_mul(self.dtype.size()))?;
                host(&mut bytes);
                return Ok(bytes.into_vector(self.dtype));
            };
            let function = self.code.variant(gpu, self.real as usize, |source| {
                source.alias("Real", self.real).define("IS_FLOAT", u8::from(self.real.is_float()));
            })?;
            let items = match self.share {
                Share::Elements => len,
                Share::Rows | Share::RowsByGroup => len / self.shape[self.shape.len() - 1],
                Share::Items(items) => items,
            };
            let spans = match (gpu.properties().style, self.share) {
                (Style::Cpu, _) => Spans::of(items, items.div_ceil((steps / GRAIN).clamp(1, 256))),
                (Style::Gpu, Share::RowsByGroup) => Spans::of(items, items.div_ceil(1 << 15)),
                (Style::Gpu, _) => Spans::new(gpu, items, 1),
            };
            let vector = gpu.vector(self.dtype, len)?;
            // SAFETY: the caller's promise.
            unsafe { spans.launch(gpu, &function, |to| arguments(to.buffer(&vector.buffer))) }?;
            Ok(vector)
        })?;
        Ok(result(vector, self.device, self.shape))
    }
}

/// Calls `fill` in parallel with the number and the elements of each run of `len`, of which the last
/// may be shorter. An element takes about `steps` steps.
pub(crate) fn each_run<T: Pod + Send + Sync>(
    bytes: &mut [u8],
    len: usize,
    steps: usize,
    fill: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    let elements: &mut [T] = bytemuck::cast_slice_mut(bytes);
    let (all, runs) = (elements.len(), GRAIN.div_ceil(len.saturating_mul(steps).max(1)));
    let shared = Shared::new(elements);
    parallel_for(all.div_ceil(runs * len), &|task| {
        // SAFETY: no other task has these runs.
        let own = unsafe { shared.slice(task * runs * len..all.min((task + 1) * runs * len)) };
        own.chunks_mut(len).enumerate().for_each(|(at, run)| fill(task * runs + at, run));
    });
}

/// `f32` or `f64`.
pub(crate) trait Real:
    Pod
    + Send
    + Sync
    + PartialOrd
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    const ZERO: Self;
    fn of(x: f64) -> Self;
    fn abs(self) -> Self;
    fn powf(self, power: Self) -> Self;
}

macro_rules! reals {
    ($($float:ty),*) => {$(
        impl Real for $float {
            const ZERO: Self = 0.0;

            #[inline(always)]
            fn of(x: f64) -> Self {
                x as Self
            }

            #[inline(always)]
            fn abs(self) -> Self {
                self.abs()
            }

            #[inline(always)]
            fn powf(self, power: Self) -> Self {
                self.powf(power)
            }
        }
    )*};
}

reals!(f32, f64);

/// Calls a function whose one generic parameter is the [`Real`] of a dtype.
macro_rules! by_real {
    ($dtype:expr, $function:ident($($argument:expr),*)) => {
        match $dtype {
            ndweave_core::DType::F32 => $function::<f32>($($argument),*),
            _ => $function::<f64>($($argument),*),
        }
    };
}
pub(crate) use by_real;

/// Adds a kernel's argument of the type `Real`.
pub(crate) fn add_real(to: &mut Arguments, dtype: DType, x: f64) -> &mut Arguments {
    if dtype == DType::F32 { to.value(x as f32) } else { to.value(x) }
}

/// Adds a kernel's `INPUT` of images, and their height and width.
pub(crate) fn planes<'a>(
    to: &'a mut Arguments,
    images: &Elements,
    height: usize,
    width: usize,
) -> &'a mut Arguments {
    to.slice(images.slice()).count(height).count(width)
}
