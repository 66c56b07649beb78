//! The kernels between a blur and the hysteresis: the sizes of gradients, and their ridges.

use std::cell::OnceCell;

use ndweave_array::extend::{Elements, gpu, kernel, result};
use ndweave_array::{Array, Device};
use ndweave_core::{DType, Result};
use ndweave_signal::border::Border;

use super::{GradientNorm, device, host};
use crate::api::gaussian_kernel;

#[derive(Clone, Copy)]
pub(super) struct Blur {
    pub sigma: f64,
    pub mode: Border,
}

impl Blur {
    pub const NONE: Blur = Blur { sigma: 0.0, mode: Border::Nearest };
}

/// A kernel's input: a stack of images of at least 3 × 3 pixels.
///
/// They are `f32` or `f64`. The host also takes `u8`, and blurs them on the way, leaving out
/// pixels beyond a constant border.
pub(super) struct Images {
    pub pixels: Elements,
    /// The blur's weights, from the middle outwards.
    pub weights: Vec<f64>,
    pub mode: Border,
    pub norm: GradientNorm,
}

impl Images {
    /// The number of images, and their height and width.
    pub fn shape(&self) -> [usize; 3] {
        self.pixels.shape().try_into().expect("a stack has three axes")
    }
}

pub(super) struct Gradients {
    images: Images,
    device: Device,
    sizes: OnceCell<Array>,
}

impl Gradients {
    pub fn new(stack: &Array, Blur { sigma, mode }: Blur, norm: GradientNorm) -> Result<Gradients> {
        let radius = (4.0 * sigma + 0.5).min(u32::MAX.into()) as usize;
        let weights = match radius {
            0 => vec![1.0],
            _ => gaussian_kernel(2 * radius + 1, sigma, DType::F64, Device::CPU)?
                .to_vec()?
                .split_off(radius),
        };
        let images = Images { pixels: Elements::packed(stack)?, weights, mode, norm };
        Ok(Gradients { images, device: stack.device(), sizes: OnceCell::new() })
    }

    /// The gradients' sizes, with a row for each image.
    pub fn sizes(&self) -> Result<&Array> {
        if let Some(sizes) = self.sizes.get() {
            return Ok(sizes);
        }
        let (images, device, [count, height, width]) =
            (&self.images, self.device, self.images.shape());
        let sizes = kernel(count * height * width * 8, || match gpu(device) {
            Some(gpu) => device::sizes(gpu, images),
            None => host::sizes(images),
        })?;
        Ok(self.sizes.get_or_init(|| result(sizes, device, &[count, height * width])))
    }

    /// For each pixel on a ridge, the `u8` number of its image's two thresholds that it reaches.
    pub fn ridges(&self, thresholds: &Array) -> Result<Array> {
        let (images, thresholds) = (&self.images, Elements::packed(thresholds)?);
        let steps = images.pixels.slice().len * 16;
        let levels = match gpu(self.device) {
            Some(gpu) => {
                let sizes = Elements::packed(self.sizes()?)?;
                kernel(steps, || device::ridges(gpu, images, sizes.slice(), thresholds.slice()))
            }
            None => kernel(steps, || host::ridges(images, &thresholds)),
        }?;
        Ok(result(levels, self.device, &images.shape()))
    }
}
