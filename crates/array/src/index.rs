//! Index expressions, and what they select.

use std::ops::{Range, RangeFrom, RangeFull, RangeTo};

use ndweave_core::{Layout, MAX_RANK, Result, Tuple, bail};

use crate::{Array, Extent};

/// One item of an index expression, with NumPy's meaning. [`s!`](crate::s) makes a list of them.
#[derive(Debug)]
#[non_exhaustive]
pub enum Index {
    /// One position, which removes the axis. A negative one counts from the end.
    At(i64),
    /// Python's `start:stop:step`.
    Slice {
        /// The first position, or `None` for the end that the step starts from.
        start: Option<i64>,
        /// The position to stop before, or `None` to run to the end.
        stop: Option<i64>,
        /// The distance between positions. It may be negative but not 0.
        step: i64,
    },
    /// A new axis of one element.
    NewAxis,
    /// All of as many axes as the other items leave.
    Ellipsis,
    /// The positions in an integer array. An expression may have one of these, and only for reading.
    Array(Array),
}

impl Index {
    /// Gives a slice a step. Other items stay as they are.
    pub fn step(self, step: impl Extent) -> Index {
        match self {
            Index::Slice { start, stop, .. } => Index::Slice { start, stop, step: step.to_i64() },
            other => other,
        }
    }

    fn range<T: Extent>(start: Option<T>, stop: Option<T>) -> Index {
        Index::Slice { start: start.map(T::to_i64), stop: stop.map(T::to_i64), step: 1 }
    }
}

impl<T: Extent> From<T> for Index {
    fn from(position: T) -> Index {
        Index::At(position.to_i64())
    }
}

impl<T: Extent> From<Range<T>> for Index {
    fn from(range: Range<T>) -> Index {
        Index::range(Some(range.start), Some(range.end))
    }
}

impl<T: Extent> From<RangeFrom<T>> for Index {
    fn from(range: RangeFrom<T>) -> Index {
        Index::range(Some(range.start), None)
    }
}

impl<T: Extent> From<RangeTo<T>> for Index {
    fn from(range: RangeTo<T>) -> Index {
        Index::range(None, Some(range.end))
    }
}

impl From<RangeFull> for Index {
    fn from(_: RangeFull) -> Index {
        Index::range::<i64>(None, None)
    }
}

impl From<&Array> for Index {
    fn from(positions: &Array) -> Index {
        Index::Array(positions.alias(true))
    }
}

/// Makes an index expression: `s![1..-1, ..;2, 0]` is Python's `[1:-1, ::2, 0]`.
///
/// An item is an integer, a range with an optional `;step`, an integer array or an [`Index`].
#[macro_export]
macro_rules! s {
    ($($item:expr $(; $step:expr)?),* $(,)?) => {
        &[$({
            #[allow(clippy::reversed_empty_ranges)]
            let item = $crate::Index::from($item);
            item $(.step($step))?
        }),*]
    };
}

/// An item with its positions resolved against an extent.
#[derive(Clone, Copy)]
pub(crate) enum Pick<'a> {
    At(usize),
    Run { start: usize, count: usize, step: isize },
    NewAxis,
    Array(&'a Array),
}

impl Pick<'_> {
    pub fn is_all_of(&self, extent: usize) -> bool {
        matches!(*self, Pick::Run { count, step, .. } if count == extent && (step == 1 || count < 2))
    }
}

pub(crate) fn out_of_range(position: i128, axis: usize, extent: usize) -> ndweave_core::Error {
    ndweave_core::error!(
        Index,
        "index {position} is out of range for axis {axis} of extent {extent}"
    )
}

fn run(start: Option<i64>, stop: Option<i64>, step: i64, extent: usize) -> Result<Pick<'static>> {
    if step == 0 {
        bail!(Value, "a slice's step cannot be 0");
    }
    let (extent, step) = (extent as i128, i128::from(step));
    let (first, last) = if step > 0 { (0, extent) } else { (extent - 1, -1) };
    let clamp = |position: i64| {
        let position = i128::from(position) + if position < 0 { extent } else { 0 };
        position.clamp(first.min(last), first.max(last))
    };
    let (start, stop) = (start.map_or(first, clamp), stop.map_or(last, clamp));
    let count = ((stop - start + step - step.signum()) / step).max(0) as usize;
    Ok(match count {
        0 => Pick::Run { start: 0, count, step: 1 },
        1 => Pick::Run { start: start as usize, count, step: 1 },
        _ => Pick::Run { start: start as usize, count, step: step as isize },
    })
}

/// Resolves an expression into one pick for each axis, with the new axes among them.
pub(crate) fn resolve<'a>(index: &'a [Index], shape: &[usize]) -> Result<Vec<Pick<'a>>> {
    let count = |kind: fn(&Index) -> bool| index.iter().filter(|item| kind(item)).count();
    let ellipses = count(|item| matches!(item, Index::Ellipsis));
    let added = count(|item| matches!(item, Index::NewAxis));
    let used = index.len() - ellipses - added;
    if ellipses > 1 {
        bail!(Index, "got {ellipses} ellipses; an index may have one");
    } else if used > shape.len() {
        bail!(Index, "got {used} indices for an array of shape {}", Tuple(shape));
    } else if count(|item| matches!(item, Index::Array(_))) > 1 {
        bail!(Index, "an index may have only one array; use take for each axis");
    } else if shape.len() + added - count(|item| matches!(item, Index::At(_))) > MAX_RANK {
        bail!(Index, "the result would have more than {MAX_RANK} axes");
    }
    let all = |&count: &usize| Pick::Run { start: 0, count, step: 1 };
    let (mut picks, mut axis) = (Vec::with_capacity(shape.len() + added), 0);
    for item in index {
        picks.push(match *item {
            Index::NewAxis => {
                picks.push(Pick::NewAxis);
                continue;
            }
            Index::Ellipsis => {
                picks.extend(shape[axis..axis + shape.len() - used].iter().map(all));
                axis += shape.len() - used;
                continue;
            }
            Index::At(position) => {
                let resolved =
                    i128::from(position) + if position < 0 { shape[axis] as i128 } else { 0 };
                if !(0..shape[axis] as i128).contains(&resolved) {
                    return Err(out_of_range(position.into(), axis, shape[axis]));
                }
                Pick::At(resolved as usize)
            }
            Index::Slice { start, stop, step } => run(start, stop, step, shape[axis])?,
            Index::Array(ref positions) => Pick::Array(positions),
        });
        axis += 1;
    }
    picks.extend(shape[axis..].iter().map(all));
    Ok(picks)
}

/// Applies the picks, but for an array, whose axis stays whole.
pub(crate) fn narrowed(layout: &Layout, picks: &[Pick<'_>]) -> Layout {
    let (mut layout, mut axis) = (layout.clone(), 0);
    for pick in picks {
        match *pick {
            Pick::At(position) => {
                layout.narrow(axis, position, 1, 1);
                layout.remove_axis(axis);
                continue;
            }
            Pick::Run { start, count, step } => layout.narrow(axis, start, count, step),
            Pick::NewAxis => layout.insert_axis(axis),
            Pick::Array(_) => {}
        }
        axis += 1;
    }
    layout
}
