//! Reads the part of each input row that a tile's windows cover, with the border at its ends.

use std::ops::Range;

use bytemuck::{Pod, cast_slice, cast_slice_mut};

use super::tile::Plan;
use crate::border;

pub struct Strip<'a> {
    plan: &'a Plan<'a>,
    input: &'a [u8],
    /// The elements of an input row that are covered.
    inside: Range<usize>,
    /// The elements of a padded row that come before and after those.
    ends: [Range<usize>; 2],
    /// For each end, the elements of an input row that stand for it. A constant has none.
    sources: [Vec<usize>; 2],
    /// Whether an end is the constant.
    pub has_constant: bool,
    /// Room for one end, before it is converted.
    gathered: Vec<u64>,
}

fn gather<T: Pod>(row: &[u8], sources: &[usize], to: &mut [u64]) {
    let row: &[T] = cast_slice(row);
    cast_slice_mut(to).iter_mut().zip(sources).for_each(|(to, &at)| *to = row[at]);
}

fn repeat<T: Pod>(element: &[u8], to: &mut [u8]) {
    cast_slice_mut(to).fill(cast_slice::<_, T>(element)[0]);
}

macro_rules! by_size {
    ($size:expr, $function:ident $arguments:tt) => {
        match $size {
            1 => $function::<u8> $arguments,
            2 => $function::<u16> $arguments,
            4 => $function::<u32> $arguments,
            _ => $function::<u64> $arguments,
        }
    };
}

impl<'a> Strip<'a> {
    /// The strip for the results at some positions across.
    pub fn new(plan: &'a Plan<'a>, columns: Range<usize>) -> Strip<'a> {
        let (axis, channels) = (plan.plane.across, plan.plane.channels);
        let (first, count) = (columns.start as isize - axis.lead, columns.len() + axis.extent - 1);
        let padded = |at: isize| (at - first).clamp(0, count as isize) as usize;
        let ends = [0..padded(0), padded(axis.len as isize)..count];
        let sources = ends.clone().map(|end| {
            let places =
                end.filter_map(|at| border::source(plan.job.mode(), first + at as isize, axis.len));
            places.flat_map(|place| place * channels..(place + 1) * channels).collect::<Vec<_>>()
        });
        let within = |at: isize| at.clamp(0, axis.len as isize) as usize * channels;
        Strip {
            plan,
            has_constant: border::code(plan.job.mode()) == 0
                && ends.iter().any(|end| !end.is_empty()),
            input: plan.job.input.host(),
            inside: within(first)..within(first + count as isize),
            ends: ends.map(|end| end.start * channels..end.end * channels),
            gathered: vec![0; sources[0].len().max(sources[1].len())],
            sources,
        }
    }

    /// The covered bytes of the input row that starts at an element.
    pub fn inside(&self, row: usize) -> &'a [u8] {
        let size = self.plan.job.from.size();
        &self.input[(row + self.inside.start) * size..(row + self.inside.end) * size]
    }

    fn fill(&self, elements: Range<usize>, to: &mut [u8]) {
        let size = self.plan.job.method.work.size();
        by_size!(
            size,
            repeat(&self.plan.fill.0, &mut to[elements.start * size..elements.end * size])
        );
    }

    /// Writes the constant at the ends of a padded row.
    pub fn fill_ends(&self, to: &mut [u8]) {
        self.ends.iter().for_each(|end| self.fill(end.clone(), to));
    }

    /// Makes a padded row from the input row that starts at an element, or from the constant.
    pub fn load(&mut self, row: Option<usize>, to: &mut [u8]) {
        let Some(row) = row else { return self.fill(0..self.ends[1].end, to) };
        let (job, load) = (self.plan.job, self.plan.load);
        let (from, size, keys) =
            (job.from.size(), job.method.work.size(), job.method.keys.unwrap_or_default());
        load(self.inside(row), &mut to[self.ends[0].end * size..], keys);
        for (end, sources) in
            self.ends.iter().zip(&self.sources).filter(|(_, sources)| !sources.is_empty())
        {
            by_size!(from, gather(&self.input[row * from..], sources, &mut self.gathered));
            load(
                &cast_slice(&self.gathered)[..sources.len() * from],
                &mut to[end.start * size..],
                keys,
            );
        }
        if self.has_constant {
            self.fill_ends(to);
        }
    }
}
