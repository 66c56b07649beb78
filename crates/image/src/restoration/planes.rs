//! Images as padded planes, so that a filter's window never meets a border.

use ndweave_array::extend::{Elements, resolve_axis, result};
use ndweave_array::ops::top::expand_dims;
use ndweave_array::{Array, Device, IntLists, Operand};
use ndweave_core::{DType, Result, Tuple, Vector, bail, element_count};
use ndweave_gpu::order::{Code, Spans};
use ndweave_gpu::runtime::{Arguments, Gpu};
use ndweave_routines::api::{PadMode, ReflectType, moveaxis, pad};

/// The place of the channels in a batch of planes.
const CHANNELS: i64 = -3;

/// A float image with its batch's axes first, then its channels, rows and columns.
pub(super) struct Planar {
    pub values: Array,
    /// The image's own shape, and the axis of its channels.
    shape: Vec<usize>,
    channel_axis: Option<usize>,
}

impl Planar {
    pub fn new(image: &Array, channel_axis: Option<i64>, most_channels: usize) -> Result<Planar> {
        let (shape, rank) = (image.shape().to_vec(), 2 + usize::from(channel_axis.is_some()));
        if shape.len() < rank {
            bail!(Value, "got shape {}; the image needs at least {rank} axes", Tuple(&shape));
        }
        let channel_axis = channel_axis.map(|axis| resolve_axis(axis, shape.len())).transpose()?;
        let values = match channel_axis {
            Some(axis) if shape[axis] > most_channels => {
                bail!(Value, "got {} channels; {most_channels} is the most", shape[axis])
            }
            Some(axis) => moveaxis(image, axis, CHANNELS)?,
            None => expand_dims(image, CHANNELS)?,
        };
        Ok(Planar { values, shape, channel_axis })
    }

    /// The numbers of channels, rows and columns.
    pub fn extents(&self) -> [usize; 3] {
        *self.values.shape().last_chunk().expect("it has three axes")
    }

    /// Adds `radius` pixels on every side, and `slack` more on the right.
    pub fn padded(&self, radius: usize, slack: usize, mode: PadMode, value: f64) -> Result<Planes> {
        let [channels, height, width] = self.extents();
        let mut widths = vec![vec![0, 0]; self.values.ndim() - 2];
        widths.extend([0, slack].map(|more| vec![radius as i64, (radius + more) as i64]));
        let (stride, images) =
            (width + 2 * radius + slack, self.values.size() / (channels * height * width));
        element_count(&[images, channels, height + 2 * radius, stride])?;
        let value = (mode == PadMode::Constant).then_some(Operand::from(value));
        let padded =
            pad(&self.values, IntLists::Lists(widths), mode, value, None, None, ReflectType::Even)?;
        let (values, area) = (Elements::packed(&padded)?, (height + 2 * radius) * stride);
        Ok(Planes { values, images, channels, height, width, radius, stride, area })
    }

    /// The image whose pixels a kernel made, with their channels side by side.
    pub fn image(&self, pixels: Vector, device: Device) -> Result<Array> {
        let Some(axis) = self.channel_axis else { return Ok(result(pixels, device, &self.shape)) };
        let mut shape = self.shape.clone();
        shape[axis..].rotate_left(1);
        moveaxis(&result(pixels, device, &shape), -1, axis)
    }
}

/// A kernel's input, which is not empty.
pub(super) struct Planes {
    pub values: Elements,
    pub images: usize,
    pub channels: usize,
    /// The extents before padding.
    pub height: usize,
    pub width: usize,
    pub radius: usize,
    /// The distances between rows and between planes.
    pub stride: usize,
    pub area: usize,
}

impl Planes {
    pub fn dtype(&self) -> DType {
        self.values.slice().dtype
    }

    pub fn pixels(&self) -> usize {
        self.images * self.height * self.width
    }

    /// The number of values in all windows.
    pub fn steps(&self) -> usize {
        (self.pixels() * self.channels).saturating_mul((2 * self.radius + 1).saturating_pow(2))
    }

    /// Where the first window of a row starts. Rows are numbered through all images.
    pub fn corner(&self, row: usize) -> usize {
        row / self.height * self.channels * self.area + row % self.height * self.stride
    }

    /// Runs a kernel of `windows.cl`, whose parameters are `PLANES` and then those that `rest` adds.
    ///
    /// # Safety
    /// `rest` adds what the kernel takes.
    pub unsafe fn filter(
        &self,
        gpu: &Gpu,
        name: &'static str,
        rest: impl FnOnce(&mut Arguments) -> &mut Arguments,
    ) -> Result<Vector> {
        let (dtype, code) = (self.dtype(), Code(name, &[include_str!("windows.cl")]));
        let kernel = code.variant(gpu, 16 * self.channels + dtype as usize, |source| {
            source.alias("Real", dtype).define("CHANNELS", self.channels);
        })?;
        let made = gpu.vector(dtype, self.pixels() * self.channels)?;
        // SAFETY: a window about any pixel lies within the padding, and each pixel has a result.
        unsafe {
            Spans::new(gpu, self.pixels(), 1).launch(gpu, &kernel, |to| {
                to.slice(self.values.slice()).count(self.height).count(self.width);
                to.value(self.radius as i32).count(self.stride).count(self.area);
                rest(to.buffer(&made.buffer))
            })
        }?;
        Ok(made)
    }
}
