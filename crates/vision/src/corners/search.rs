//! Finds local maxima on the device, and sifts their list on the host.

use std::collections::BTreeMap;
use std::ops::Range;

use ndweave_array::extend::{common_device, count_host_fallback, from_bytes, gpu};
use ndweave_array::ops::top::r#where;
use ndweave_array::ops::top::{equal, flatnonzero, greater, logical_and, logical_not, logical_or};
use ndweave_array::{Array, Device, Index, Operand};
use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_order::api::sort;

use super::detectors::strongest;
use super::thinning::Spacing;
use crate::input::{at_least, cast, limit, real};
use crate::scales::greatest_near;

/// A range along each axis.
type Region = Vec<Range<usize>>;

/// A list of peaks has the coordinates of each in turn.
pub(super) struct Search<'a> {
    /// Floats, with the least of all in place of NaN.
    image: Array,
    footprint: Option<&'a Array>,
    /// What a peak exceeds.
    threshold: f64,
    /// All but the border.
    inside: Region,
    pub spacing: Spacing,
}

/// Writes the coordinates of a row-major position in a region.
fn locate(mut at: usize, region: &Region, place: &mut [usize]) {
    for (place, range) in place.iter_mut().zip(region).rev() {
        (*place, at) = (range.start + at % range.len(), at / range.len());
    }
}

fn integers(x: &Array) -> Result<Vec<i64>> {
    if x.dtype().is_float() || x.dtype().is_complex() {
        bail!(Type, "got {}; labels and borders must be integers", x.dtype());
    }
    cast(&real(x)?.to_device(Device::CPU)?, DType::I64)?.to_vec()
}

impl<'a> Search<'a> {
    pub fn new(
        image: &Array,
        distance: i64,
        [absolute, relative]: [Option<f64>; 2],
        border: Operand<'_>,
        footprint: Option<&'a Array>,
        p: f64,
    ) -> Result<Search<'a>> {
        let (image, rank, device) = (real(image)?, image.ndim(), image.device());
        let distance = at_least("min_distance", distance, 0)?;
        let widths = match border {
            Operand::Scalar(Scalar::Bool(is_set)) => vec![distance * i64::from(is_set); rank],
            Operand::Scalar(Scalar::Int(width)) => {
                vec![width.clamp(-1, i64::MAX.into()) as i64; rank]
            }
            Operand::Scalar(other) => {
                bail!(Type, "got {other} as exclude_border; it must be an integer")
            }
            Operand::Array(widths) => integers(widths)?,
        };
        if rank == 0 || widths.len() != rank || widths.iter().any(|&width| width < 0) {
            let shape = Tuple(image.shape());
            bail!(
                Value,
                "got shape {shape} and borders {widths:?}; there must be an axis, and for each a border of 0 or more"
            );
        }
        let inside = image
            .shape()
            .iter()
            .zip(widths)
            .map(|(len, width)| width as usize..len.saturating_sub(width as usize));
        let (inside, image) = (
            inside.collect(),
            if image.dtype().is_float() { image } else { cast(&image, device.widest_float())? },
        );
        let numbers = |other: f64| r#where(&equal(&image, &image)?, &image, other);
        let least =
            if image.size() == 0 { 0.0 } else { numbers(f64::INFINITY)?.min(..)?.item()? };
        let mut threshold =
            at_least("threshold_abs", absolute.unwrap_or(least), f64::NEG_INFINITY)?;
        if let Some(share) = relative.filter(|_| image.size() > 0) {
            let greatest: f64 = numbers(f64::NEG_INFINITY)?.max(..)?.item()?;
            threshold =
                threshold.max(at_least("threshold_rel", share, f64::NEG_INFINITY)? * greatest);
        }
        if gpu(device).is_some() {
            count_host_fallback(format_args!("thinning a list of peaks"), device);
        }
        let spacing = Spacing {
            distance: distance as usize,
            p: at_least("p_norm", p, 1.0)?,
            is_closed: false,
        };
        Ok(Search {
            image: numbers(f64::NEG_INFINITY)?.eval()?,
            footprint,
            threshold,
            inside,
            spacing,
        })
    }

    pub fn peaks(
        &self,
        labels: Option<&Array>,
        most_each: Option<i64>,
        most: usize,
    ) -> Result<Vec<usize>> {
        let (most_each, rank) = (limit("num_peaks_per_label", most_each)?, self.image.ndim());
        let whole: Region = self.image.shape().iter().map(|&len| 0..len).collect();
        let Some(labels) = labels else { return self.search(&self.image, &whole, None, most) };
        common_device(&[&self.image, labels])?;
        if labels.shape() != self.image.shape() {
            let (own, other) = (Tuple(self.image.shape()), Tuple(labels.shape()));
            bail!(
                Value,
                "got an image of shape {own} and labels of shape {other}; they must be equal"
            );
        }
        let (mut regions, mut place) = (BTreeMap::<i64, Region>::new(), vec![0; rank]);
        for (at, label) in integers(labels)?.into_iter().enumerate().filter(|(_, label)| *label > 0)
        {
            locate(at, &whole, &mut place);
            if self.is_inside(&place) {
                let region = regions
                    .entry(label)
                    .or_insert_with(|| place.iter().map(|&at| at..at).collect());
                region
                    .iter_mut()
                    .zip(&place)
                    .for_each(|(range, &at)| *range = range.start.min(at)..range.end.max(at + 1));
            }
        }
        let (labels, mut peaks) = (real(labels)?, Vec::new());
        for (label, region) in regions {
            let index: Vec<_> = region.iter().cloned().map(Index::from).collect();
            let own = equal(labels.slice(&index)?, label)?;
            let part = r#where(&own, self.image.slice(&index)?, f64::NEG_INFINITY)?;
            peaks.extend(self.search(&part, &region, Some(&own), most_each)?);
        }
        if peaks.len() / rank <= most {
            return Ok(peaks);
        }
        let positions = sort(&self.positions(&peaks)?, -1, false, true)?;
        self.spaced(&self.image, &whole, &positions, most)
    }

    fn is_inside(&self, place: &[usize]) -> bool {
        self.inside.iter().zip(place).all(|(range, at)| range.contains(at))
    }

    /// The peaks of the part of the image in a region, of which only `own` elements may count.
    fn search(
        &self,
        part: &Array,
        region: &Region,
        own: Option<&Array>,
        most: usize,
    ) -> Result<Vec<usize>> {
        let mut marks = greater(part, self.threshold)?;
        if part.size() > 1
            && self.footprint.map_or(self.spacing.distance > 0, |footprint| footprint.size() != 1)
        {
            let is_top =
                equal(part, greatest_near(part, self.spacing.distance, self.footprint)?)?.eval()?;
            let is_level = match own {
                Some(own) => logical_or(&is_top, logical_not(own)?)?.all(..)?,
                None => is_top.all(..)?,
            };
            if is_level.item::<bool>()? {
                return Ok(Vec::new());
            }
            marks = logical_and(marks, is_top)?;
        }
        self.spaced(part, region, &flatnonzero(&marks)?, most)
    }

    /// The highest of some row-major positions in a part that lie inside the border, and apart.
    fn spaced(
        &self,
        part: &Array,
        region: &Region,
        positions: &Array,
        most: usize,
    ) -> Result<Vec<usize>> {
        let (mut peaks, mut place) = (Vec::new(), vec![0; region.len()]);
        for at in integers(&strongest(part, positions, usize::MAX)?.0)? {
            locate(at as usize, region, &mut place);
            if self.is_inside(&place) {
                peaks.extend_from_slice(&place);
            }
        }
        if self.spacing.distance > 1 {
            return Ok(self.spacing.thinned(&peaks, region.len(), most));
        }
        peaks.truncate(most.saturating_mul(region.len()));
        Ok(peaks)
    }

    fn upload(&self, numbers: impl Iterator<Item = usize>) -> Result<Array> {
        let numbers: Vec<_> = numbers.map(|number| number as i64).collect();
        from_bytes(
            bytemuck::cast_slice(&numbers),
            DType::I64,
            &[numbers.len()],
            self.image.device(),
        )
    }

    /// The peaks' row-major positions in the image.
    pub fn positions(&self, peaks: &[usize]) -> Result<Array> {
        let position = |place: &[usize]| {
            place.iter().zip(self.image.shape()).fold(0, |at, (own, len)| at * len + own)
        };
        self.upload(peaks.chunks(self.image.ndim()).map(position))
    }

    pub fn listed(&self, peaks: &[usize]) -> Result<Array> {
        self.upload(peaks.iter().copied())?
            .reshape([peaks.len() / self.image.ndim(), self.image.ndim()])
    }
}
