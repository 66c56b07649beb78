//! Turns the arguments that filters share into passes of a window.

use ndweave_array::extend::{common_device, listed_extents};
use ndweave_array::{Array, Axes, Shape};
use ndweave_core::{Result, Scalar, Tuple, bail};
use ndweave_signal::window::{Pass, Reach, listed, numbers, per_axis};

/// The axes of an input that are filtered, in the caller's order, with the origin along each.
pub struct Frame<'a> {
    input: &'a Array,
    pub axes: Vec<usize>,
    origins: Vec<i64>,
}

impl<'a> Frame<'a> {
    pub fn new(input: &'a Array, axes: &Axes, origin: &Shape) -> Result<Frame<'a>> {
        let axes = listed(axes, input.ndim())?;
        Ok(Frame { input, origins: per_axis("origin", listed_extents(origin), axes.len())?, axes })
    }

    pub fn centred(input: &'a Array, axes: &Axes) -> Result<Frame<'a>> {
        Frame::new(input, axes, &0.into())
    }

    /// An integer for each axis, none of which is below `least`.
    pub fn counts(&self, name: &str, values: &Shape, least: i64) -> Result<Vec<usize>> {
        let values = per_axis(name, listed_extents(values), self.axes.len())?;
        if let Some(value) = values.iter().find(|&&value| value < least) {
            bail!(Value, "got {value} as {name}; it must be at least {least}");
        }
        Ok(values.into_iter().map(|value| value as usize).collect())
    }

    /// A window along the axis at a place in `axes`.
    fn reach(&self, at: usize, extent: usize) -> Result<Reach> {
        let (reach, origin) =
            (Reach::centred(self.input.shape(), self.axes[at], extent), self.origins[at]);
        let (least, most) = (-reach.lead as i64, extent.saturating_sub(1) as i64 / 2);
        if !(least..=most).contains(&origin) {
            bail!(
                Value,
                "got an origin of {origin} for a window of {extent}; it must be from {least} to {most}"
            );
        }
        Ok(Reach { lead: reach.lead + origin as isize, ..reach })
    }

    /// Weights along the axis at a place in `axes`.
    pub fn line(
        &self,
        at: usize,
        weights: impl IntoIterator<Item = impl Into<Scalar>>,
    ) -> Result<Pass> {
        let weights: Vec<_> = weights.into_iter().map(Into::into).collect();
        Pass::new(vec![self.reach(at, weights.len())?], weights)
    }

    /// A box with an extent for each of `axes`.
    pub fn block(&self, extents: &[usize], weights: Vec<Scalar>) -> Result<Pass> {
        let reaches = extents.iter().enumerate().map(|(at, &extent)| self.reach(at, extent));
        Pass::new(reaches.collect::<Result<_>>()?, weights)
    }

    /// A box of the shape of `like`. As in SciPy, its axes go with the input's in rising order.
    pub fn shaped(&self, name: &str, like: &Array, weights: Vec<Scalar>) -> Result<Pass> {
        common_device(&[self.input, like])?;
        if like.ndim() != self.axes.len() {
            let (shape, count) = (Tuple(like.shape()), self.axes.len());
            bail!(Value, "got {name} of shape {shape} for {count} axes; it must have as many");
        }
        let mut places: Vec<_> = (0..self.axes.len()).collect();
        places.sort_by_key(|&at| self.axes[at]);
        let reaches =
            places.into_iter().zip(like.shape()).map(|(at, &extent)| self.reach(at, extent));
        Pass::new(reaches.collect::<Result<_>>()?, weights)
    }

    /// The cells of the footprint, or else of the structure, or else of a box of `size`. They have
    /// the structure's values as weights.
    pub fn cells(
        &self,
        size: Option<&Shape>,
        footprint: Option<&Array>,
        structure: Option<&Array>,
    ) -> Result<Pass> {
        let pass = match (structure, footprint, size) {
            (Some(structure), Some(footprint), _) if structure.shape() != footprint.shape() => {
                let (a, b) = (Tuple(footprint.shape()), Tuple(structure.shape()));
                bail!(
                    Value,
                    "got a footprint of shape {a} and a structure of shape {b}; they must be equal"
                )
            }
            (Some(structure), ..) => self.shaped("a structure", structure, numbers(structure)?)?,
            (None, Some(footprint), _) => self.shaped("a footprint", footprint, Vec::new())?,
            (None, None, Some(size)) => self.block(&self.counts("size", size, 1)?, Vec::new())?,
            (None, None, None) => bail!(Value, "got neither a size nor a footprint; one is needed"),
        };
        let Some(footprint) = footprint else { return Ok(pass) };
        let marks = numbers(footprint)?;
        Ok(pass.masked(|cell| !marks[cell].is_zero()))
    }
}
