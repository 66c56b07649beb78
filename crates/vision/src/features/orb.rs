//! Oriented FAST and rotated BRIEF (Rublee and others, 2011).

use ndweave_array::{Array, Operator, operator};
use ndweave_core::{DType, Result};

use super::patch::{Patches, RADIUS, pattern};
use super::spread::spread;
use super::{Features, Level};

use crate::corners::detectors::Maxima;
use crate::corners::fast::Segment;
use crate::corners::harris::{Harris, HarrisMethod};
use crate::input::{at_least, brightness, within};
use crate::matching::packed_words;
use crate::scales::{blurred, resized};

pub(crate) const OPERATORS: &[Operator] = &[ORB];

/// The ORB features of the images along the last two axes: at most `n_keypoints` of each.
///
/// Each of `n_scales` levels is smaller than the last by `downscale`. It gives the FAST corners that have
/// the fewest with greater Harris responses nearby, each moved towards that response's top. A descriptor
/// is 256 comparisons in the level after a Gaussian of `sigma`:
/// booleans, or with `packed` eight `uint32`. A scale is the size of the level's pixels. The pattern is
/// not that of other libraries, so descriptors do not match theirs. Integers are scaled so that white is 1.
#[operator(Dense)]
pub fn orb(
    image: &Array,
    #[default(1.2)] downscale: f64,
    #[default(8)] n_scales: i64,
    #[default(500)] n_keypoints: i64,
    #[default(9)] fast_n: i64,
    #[default(0.08)] fast_threshold: f64,
    #[default(0.04)] harris_k: f64,
    #[default(2.0)] sigma: f64,
    #[default(false)] packed: bool,
) -> Result<Features> {
    let (downscale, sigma) =
        (within("downscale", downscale, 1.01..=100.0)?, within("sigma", sigma, 0.0..=100.0)?);
    let n_scales = within("n_scales", n_scales, 1..=100)? as usize;
    let most = at_least("n_keypoints", n_keypoints, 0)? as usize;
    let (test, maxima) =
        (Segment::new(fast_n, fast_threshold)?, Maxima::new(RADIUS as i64 + 1, 0.0)?);
    let (harris, device) = (Harris::new(HarrisMethod::K, harris_k, 1.0, None)?, image.device());
    let (images, pattern) = (brightness(image, DType::F32)?, pattern(device)?);
    let describe_level = |level: &Array, whole: &[usize], quota: usize| -> Result<Level> {
        let (corners, response) = (maxima.find(&test.response(level)?)?, harris.response(level)?);
        let picks = spread(&response, &corners, quota)?;
        let pixel = [0, 1].map(|axis| whole[axis] as f32 / level.shape()[axis].max(1) as f32);
        let patches =
            Patches { image: level.alias(true), smoothed: blurred(level, sigma)?, response, pixel };
        // SAFETY: the corners keep their distance from the edge.
        let (table, bits) = unsafe { patches.describe(&picks, &pattern) }?;
        Ok([table, if packed { packed_words(&bits)? } else { bits }])
    };
    Features::gather(&images, most, &|image| {
        let pyramid = pyramid(image, downscale, n_scales)?;
        // A level's share goes by its width. What a coarse one cannot fill passes to the finer ones.
        let (mut left, mut levels) = (most, Vec::new());
        for (at, level) in pyramid.iter().enumerate().rev() {
            let shares: f64 = (0..=at as i32).map(|finer| downscale.powi(finer)).sum();
            levels.push(describe_level(
                level,
                image.shape(),
                ((left as f64 / shares) as usize).min(left),
            )?);
            left -= levels[levels.len() - 1][0].shape()[0];
        }
        Ok(levels)
    })
}

/// The image, and its smaller copies while they have room for a patch.
fn pyramid(image: &Array, downscale: f64, most: usize) -> Result<Vec<Array>> {
    let mut levels = vec![image.alias(true).eval()?];
    for at in 1..most {
        let shape = [0, 1]
            .map(|axis| (image.shape()[axis] as f64 / downscale.powi(at as i32)).round() as usize);
        if shape[0].min(shape[1]) <= 2 * RADIUS + 2 {
            break;
        }
        // Linear interpolation skips no pixel until it halves the size.
        let source =
            blurred(&levels[at - 1], if downscale > 2.0 { (downscale - 1.0) / 2.0 } else { 0.0 })?;
        levels.push(resized(&source, shape)?);
    }
    Ok(levels)
}
