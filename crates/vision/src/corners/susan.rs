//! The smallest univalue segment of Smith and Brady.

use ndweave_array::ops::top::{
    add, exp, maximum, minimum, multiply, negative, square, subtract, zeros,
};
use ndweave_array::{Array, Index, Operator, operator, s};
use ndweave_core::Result;

use crate::input::{at_least, brightness, float_for, plane, positive, within};

pub(crate) const OPERATORS: &[Operator] = &[CORNER_SUSAN];

/// The SUSAN response of the images along the last two axes.
///
/// Each pixel within `radius` of a centre, itself included, adds `exp(-(difference / threshold)^6)` to an
/// area. The response is what that lacks of `geometric_threshold`, by default half the disc, and is 0
/// where the disc leaves the image. Integers are scaled so that white is 1.
#[operator(Dense)]
pub fn corner_susan(
    image: &Array,
    #[default(3.4)] radius: f64,
    #[default(0.1)] threshold: f64,
    geometric_threshold: impl Into<Option<f64>>,
) -> Result<Array> {
    let (height, width) = plane(image)?;
    let reach = within("the radius", radius, 1.0..=100.0)? as i64;
    let gain = 1.0 / positive("the threshold", threshold)?;
    // One quarter of the disc, which turns into the other three.
    let mut quarter: Vec<_> = (0..=reach).flat_map(|y| (1..=reach).map(move |x| (y, x))).collect();
    quarter.retain(|(y, x)| ((y * y + x * x) as f64) <= radius * radius);
    let most = geometric_threshold.unwrap_or(2.0 * quarter.len() as f64 + 0.5);
    let most = at_least("geometric_threshold", most, 0.0)?;
    let pixels = brightness(image, float_for(image))?.eval()?;
    let response = zeros(image.shape(), pixels.dtype(), image.device())?;
    let (bottom, right) = (height as i64 - reach, width as i64 - reach);
    if bottom.min(right) <= reach {
        return Ok(response);
    }
    let shifted = |y: i64, x: i64| {
        pixels.slice(s![Index::Ellipsis, reach + y..bottom + y, reach + x..right + x])
    };
    let centres = shifted(0, 0)?;
    let mut area = zeros(centres.shape(), pixels.dtype(), image.device())?;
    for (y, x) in quarter {
        for (y, x) in [(y, x), (x, -y), (-y, -x), (-x, y)] {
            // Beyond this the likeness is below every rounding, and `exp` would only slow down.
            let squared =
                minimum(square(multiply(subtract(shifted(y, x)?, &centres)?, gain)?)?, 4.0)?;
            area = add(area, exp(negative(multiply(square(&squared)?, &squared)?)?)?)?;
        }
        area = area.eval()?;
    }
    response.set(
        s![Index::Ellipsis, reach..bottom, reach..right],
        maximum(subtract(most - 1.0, area)?, 0.0)?,
    )?;
    Ok(response)
}
