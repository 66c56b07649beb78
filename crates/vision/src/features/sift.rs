//! Lowe's features, in the steps of Rey-Otero and Delbracio's "Anatomy of the SIFT Method" (2014).

use ndweave_array::extend::Elements;
use ndweave_array::ops::top::stack;
use ndweave_array::{Array, Device, Operator, operator, s};
use ndweave_core::{DType, Result};
use ndweave_gpu::order::Code;
use ndweave_gpu::runtime::Arguments;

use super::extrema::Bounds;
use super::histograms::{Cells, Descriptor, Orienting};
use super::{Features, Level};
use crate::input::{at_least, brightness, limit, positive, within};
use crate::launch::{Job, Share, planes};
use crate::scales::{blurred, resized};

pub(crate) const OPERATORS: &[Operator] = &[SIFT, GLOH];

const TEXT: &[&str] = &[include_str!("octave.cl"), include_str!("histograms.cl")];
/// The least side of any octave but the first.
const LEAST_SIDE: usize = 12;

/// The SIFT features of the images along the last two axes: at most `max_keypoints` of each.
///
/// The parameters are those of scikit-image's `SIFT`. A scale is the blur at which a keypoint was found,
/// and a response the size of the difference of Gaussians there. A place with several directions gives
/// a feature for each. A descriptor is `n_hist^2 * n_ori` bytes. Integers are scaled so that white is 1.
#[operator(Dense)]
pub fn sift(
    image: &Array,
    #[default(2)] upsampling: i64,
    #[default(8)] n_octaves: i64,
    #[default(3)] n_scales: i64,
    #[default(1.6)] sigma_min: f64,
    #[default(0.5)] sigma_in: f64,
    #[default(0.04 / 3.0)] c_dog: f64,
    #[default(10.0)] c_edge: f64,
    #[default(36)] n_bins: i64,
    #[default(1.5)] lambda_ori: f64,
    #[default(0.8)] c_max: f64,
    #[default(6.0)] lambda_descr: f64,
    #[default(4)] n_hist: i64,
    #[default(8)] n_ori: i64,
    max_keypoints: impl Into<Option<i64>>,
) -> Result<Features> {
    let space = ScaleSpace::new(upsampling, n_octaves, n_scales, sigma_min, sigma_in)?;
    let cells = Cells::Square(within("n_hist", n_hist, 1..=8)? as usize);
    let descriptor =
        Descriptor::new(cells, within("n_ori", n_ori, 1..=16)? as usize, lambda_descr)?;
    let (bounds, orienting) =
        (Bounds::new(c_dog, c_edge, space.scales)?, Orienting::new(n_bins, lambda_ori, c_max)?);
    space.features(image, bounds, orienting, descriptor, max_keypoints)
}

/// The keypoints of `sift`, with GLOH descriptors of 272 bytes.
///
/// Those are histograms of 16 directions in a disc and in two rings of eight sectors. They are not
/// reduced to principal components.
#[operator(Dense)]
pub fn gloh(
    image: &Array,
    #[default(2)] upsampling: i64,
    #[default(8)] n_octaves: i64,
    #[default(3)] n_scales: i64,
    #[default(1.6)] sigma_min: f64,
    #[default(0.5)] sigma_in: f64,
    #[default(0.04 / 3.0)] c_dog: f64,
    #[default(10.0)] c_edge: f64,
    #[default(36)] n_bins: i64,
    #[default(1.5)] lambda_ori: f64,
    #[default(0.8)] c_max: f64,
    #[default(6.0)] lambda_descr: f64,
    max_keypoints: impl Into<Option<i64>>,
) -> Result<Features> {
    let space = ScaleSpace::new(upsampling, n_octaves, n_scales, sigma_min, sigma_in)?;
    let (bounds, orienting) =
        (Bounds::new(c_dog, c_edge, space.scales)?, Orienting::new(n_bins, lambda_ori, c_max)?);
    space.features(
        image,
        bounds,
        orienting,
        Descriptor::new(Cells::Polar, 16, lambda_descr)?,
        max_keypoints,
    )
}

/// The blurs of one size of an image. A point in it is four `f32`: a row, a column, a layer, and a
/// response, which is 0 if the point is to be left out.
pub(super) struct Octave {
    /// `scales + 3` layers of `f32`.
    pub layers: Elements,
    pub device: Device,
    pub height: usize,
    pub width: usize,
    /// The layers in which the blur doubles.
    pub scales: usize,
    /// The first layer's blur.
    pub sigma: f32,
}

struct ScaleSpace {
    upsampling: usize,
    octaves: usize,
    scales: usize,
    /// The blur of an octave's first layer, in its pixels.
    sigma: f64,
    /// What the enlarged image lacks of that.
    first_blur: f64,
}

impl ScaleSpace {
    fn new(upsampling: i64, octaves: i64, scales: i64, sigma: f64, own: f64) -> Result<ScaleSpace> {
        let upsampling = within("upsampling", upsampling, 1..=4)? as usize;
        let sigma = within("sigma_min", positive("sigma_min", sigma)?, 0.0..=100.0)?;
        let own = at_least("sigma_in", own, 0.0)? * upsampling as f64;
        Ok(ScaleSpace {
            upsampling,
            octaves: at_least("n_octaves", octaves, 1)? as usize,
            scales: within("n_scales", scales, 1..=32)? as usize,
            sigma,
            first_blur: (sigma * sigma - own * own).max(0.0).sqrt(),
        })
    }

    /// The octave that starts with `first`, and the first layer of the next.
    fn octave(&self, first: Array) -> Result<(Octave, Array)> {
        let (height, width, device) = (first.shape()[0], first.shape()[1], first.device());
        let variance =
            |layer: usize| self.sigma.powi(2) * (2.0 * layer as f64 / self.scales as f64).exp2();
        let mut layers = vec![first.eval()?];
        for at in 0..self.scales + 2 {
            layers.push(blurred(&layers[at], (variance(at + 1) - variance(at)).sqrt())?);
        }
        let next = layers[self.scales].slice(s![..;2, ..;2])?;
        let layers = Elements::packed(&stack(&layers.iter().collect::<Vec<_>>(), 0)?)?;
        Ok((
            Octave { layers, device, height, width, scales: self.scales, sigma: self.sigma as f32 },
            next,
        ))
    }

    fn features(
        &self,
        images: &Array,
        bounds: Bounds,
        orienting: Orienting,
        descriptor: Descriptor,
        most: Option<i64>,
    ) -> Result<Features> {
        // The first pixel of the enlarged image lies a little before the input's.
        let origin = 0.5 / self.upsampling as f32 - 0.5;
        let level = |octave: &Octave, pixel: f32| -> Result<Level> {
            let oriented = octave.oriented(bounds, orienting)?;
            Ok([oriented.table(pixel, origin)?, oriented.descriptors(descriptor)?])
        };
        Features::gather(
            &brightness(images, DType::F32)?,
            limit("max_keypoints", most)?,
            &|image| {
                let enlarged =
                    resized(image, [0, 1].map(|axis| image.shape()[axis] * self.upsampling))?;
                let (mut first, mut pixel) =
                    (blurred(&enlarged, self.first_blur)?, 1.0 / self.upsampling as f32);
                let mut levels = Vec::new();
                loop {
                    let (octave, next) = self.octave(first)?;
                    levels.push(level(&octave, pixel)?);
                    if levels.len() == self.octaves
                        || next.shape()[0].min(next.shape()[1]) < LEAST_SIDE
                    {
                        return Ok(levels);
                    }
                    (first, pixel) = (next, 2.0 * pixel);
                }
            },
        )
    }
}

impl Octave {
    /// The blur of a layer, in the octave's pixels.
    pub fn blur(&self, layer: f32) -> f32 {
        self.sigma * (layer / self.scales as f32).exp2()
    }

    /// A kernel that takes `OCTAVE` as its first own parameters.
    pub fn job<'a>(
        &self,
        name: &'static str,
        dtype: DType,
        shape: &'a [usize],
        share: Share,
        steps: usize,
    ) -> Job<'a> {
        Job {
            code: Code(name, TEXT),
            device: self.device,
            real: DType::F32,
            dtype,
            shape,
            share,
            steps,
        }
    }

    /// Adds those.
    pub fn add<'a>(&self, to: &'a mut Arguments) -> &'a mut Arguments {
        planes(to, &self.layers, self.height, self.width)
            .value(self.scales as i32)
            .value(self.sigma)
    }
}
