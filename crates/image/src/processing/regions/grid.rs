//! Which pixels are neighbours, and the two questions that are asked about connected ones.

use ndweave_array::Array;
use ndweave_array::extend::{Elements, gpu, kernel, result};
use ndweave_array::ops::top::zeros;
use ndweave_core::{DType, Result, Tuple, bail};

use super::{device, host};

const MOST_AXES: usize = 8;

/// A pixel's neighbours in one earlier row.
pub(super) struct Link {
    /// How many rows before its own that is.
    pub rows: usize,
    /// The sides of the image, as in [`Grid::sides`], on which there is no such row.
    pub barred: u32,
    /// The first and last of their columns, less its own. They are equal, or if rows are joined may be -1 and 1.
    pub shifts: [i32; 2],
}

/// A stack of images, as rows along the last axis.
pub(crate) struct Grid {
    pub(super) images: usize,
    /// An image's extents, but for the last.
    pub(super) heights: Vec<usize>,
    pub(super) width: usize,
    /// Whether neighbours in a row are connected.
    pub(super) joins: bool,
    pub(super) links: Vec<Link>,
}

/// Checks the number of axes along which pixels are connected, and gives the size of a structure.
pub(super) fn structure_size(rank: usize) -> Result<usize> {
    if !(1..=MOST_AXES).contains(&rank) {
        bail!(Value, "got {rank} axes to connect along; there must be 1 to {MOST_AXES}");
    }
    Ok(3usize.pow(rank as u32))
}

/// The step along each of `rank` axes, last first, to an element of a structure.
fn steps(element: usize, rank: usize) -> impl Iterator<Item = isize> {
    (0..rank as u32).map(move |axis| (element / 3usize.pow(axis) % 3) as isize - 1)
}

/// The structure whose neighbours differ along at most `connectivity` axes.
pub(crate) fn neighbours(rank: usize, connectivity: usize) -> Result<Vec<bool>> {
    let size = structure_size(rank)?;
    if !(1..=rank).contains(&connectivity) {
        bail!(Value, "got a connectivity of {connectivity}; it must be from 1 to {rank}");
    }
    Ok((0..size)
        .map(|at| steps(at, rank).filter(|&step| step != 0).count() <= connectivity)
        .collect())
}

impl Grid {
    /// The grid of the last axes of `shape`, for a symmetric `structure` with 3 elements on each.
    pub fn new(shape: &[usize], structure: &[bool]) -> Result<Grid> {
        let rank = structure.len().ilog(3) as usize;
        let (batch, own) = shape.split_at(shape.len() - rank);
        if shape.iter().product::<usize>() > i32::MAX as usize {
            bail!(Value, "got shape {}; there must be under 2^31 pixels", Tuple(shape));
        }
        let (heights, mut links) = (own[..rank - 1].to_vec(), vec![]);
        let joins = structure[structure.len() / 2 - 1];
        for (line, taken) in structure.chunks(3).take(structure.len() / 6).enumerate() {
            let (mut rows, mut barred, mut stride) = (0, 0, 1);
            for (axis, (step, &height)) in
                steps(line, rank - 1).zip(heights.iter().rev()).enumerate()
            {
                barred |= (u32::from(step < 0) | u32::from(step > 0) << 1) << (2 * axis);
                (rows, stride) = (rows - step * stride, stride * height as isize);
            }
            let shifts: Vec<i32> =
                (-1..=1).filter(|shift| taken[(shift + 1) as usize] && rows > 0).collect();
            for run in shifts.chunk_by(|_, _| joins && shifts.len() == 3) {
                links.push(Link {
                    rows: rows as usize,
                    barred,
                    shifts: [run[0], run[run.len() - 1]],
                });
            }
        }
        Ok(Grid { images: batch.iter().product(), heights, width: own[rank - 1], joins, links })
    }

    /// The rows of one image.
    pub(super) fn height(&self) -> usize {
        self.heights.iter().product()
    }

    /// Two bits for each of `heights`, last first: whether a row is at its start, and at its end.
    pub(super) fn sides(&self, mut row: usize) -> u32 {
        self.heights.iter().rev().enumerate().fold(0, |sides, (axis, height)| {
            let at = row % height;
            row /= height;
            sides | (u32::from(at == 0) | u32::from(at + 1 == *height) << 1) << (2 * axis)
        })
    }

    /// The `i32` number of the region of each byte that is not zero, and each image's count of them.
    pub(super) fn label(&self, bytes: &Array) -> Result<(Array, Array)> {
        let (device, shape) = (bytes.device(), bytes.shape());
        if bytes.size() == 0 {
            return Ok((
                zeros(shape, DType::I32, device)?,
                zeros(self.images, DType::I32, device)?,
            ));
        }
        let elements = Elements::packed(bytes)?;
        let (labels, counts) = kernel(bytes.size() * 4, || match gpu(device) {
            Some(gpu) => device::label(gpu, self, elements.slice()),
            None => host::label(self, elements.host()),
        })?;
        Ok((result(labels, device, shape), result(counts, device, &[self.images])))
    }

    /// Which of some `u8` levels, which are not empty, are connected to a 2 by levels above 0.
    pub fn grow(&self, levels: &Array) -> Result<Array> {
        let (device, elements) = (levels.device(), Elements::packed(levels)?);
        let kept = kernel(levels.size() * 4, || match gpu(device) {
            Some(gpu) => device::grow(gpu, self, elements.slice()),
            None => host::grow(self, elements.host()),
        })?;
        Ok(result(kept, device, levels.shape()))
    }
}
