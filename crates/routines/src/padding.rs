//! Borders around an array.
//!
//! The array is copied once, into the middle of the result, and the borders are then written axis by
//! axis. The border after an axis is the border before it in the reversed view.

use ndweave_array::extend::{densified, unfilled};
use ndweave_array::ops::top::{add, arange, broadcast_to, divide, flip, floor, max, mean, min};
use ndweave_array::ops::top::{multiply, round, subtract};
use ndweave_array::{Array, Index, IntLists, Operand, Operator, choice, operator, s};
use ndweave_core::{Result, Tuple, bail};

use crate::arranging::part_along;
use crate::operands::{cast, line_shape};

pub(crate) const PADDING: &[Operator] = &[PAD];

choice! {
    /// What [`pad`] puts in the borders. The examples add two elements on each side of `1 2 3`.
    pub enum PadMode {
        /// `0 0 1 2 3 0 0`, or other `constant_values`.
        Constant = "constant",
        /// `1 1 1 2 3 3 3`.
        Edge = "edge",
        /// `3 2 1 2 3 2 1`.
        Reflect = "reflect",
        /// `2 1 1 2 3 3 2`.
        Symmetric = "symmetric",
        /// `2 3 1 2 3 1 2`.
        Wrap = "wrap",
        /// Even steps between `end_values` and the edge.
        LinearRamp = "linear_ramp",
        /// The mean along the axis.
        Mean = "mean",
        /// The median along the axis.
        Median = "median",
        /// The greatest element along the axis.
        Maximum = "maximum",
        /// The least element along the axis.
        Minimum = "minimum",
        /// Values that are not specified.
        Empty = "empty",
    }
}

choice! {
    /// How [`pad`] reflects.
    pub enum ReflectType {
        /// As in a mirror.
        Even = "even",
        /// Through the edge: twice that, less the mirror image.
        Odd = "odd",
    }
}

/// For each axis, the count before it and the count after it.
fn counts(name: &str, given: &IntLists, rank: usize) -> Result<Vec<[usize; 2]>> {
    let pair = |list: &[i64]| match *list {
        [both] if both >= 0 => Ok([both as usize; 2]),
        [before, after] if before.min(after) >= 0 => Ok([before as usize, after as usize]),
        _ => bail!(Value, "{name} has {}; an axis takes one or two counts from 0 up", Tuple(list)),
    };
    match given {
        IntLists::One(all) => Ok(vec![pair(&[*all])?; rank]),
        IntLists::List(list) => Ok(vec![pair(list)?; rank]),
        IntLists::Lists(lists) if lists.len() == 1 => Ok(vec![pair(&lists[0])?; rank]),
        IntLists::Lists(lists) if lists.len() == rank => lists.iter().map(|l| pair(l)).collect(),
        IntLists::Lists(lists) => bail!(Value, "{name} has {} pairs for {rank} axes", lists.len()),
    }
}

/// One border, at the start of `axis` in a view that ends with the array's own `extent` slices.
struct Border {
    view: Array,
    axis: usize,
    width: usize,
    extent: usize,
}

impl Border {
    fn part(&self, start: usize, count: usize) -> Result<Array> {
        part_along(&self.view, self.axis, start..start + count)
    }

    fn edge(&self) -> Result<Array> {
        self.part(self.width, 1)
    }

    fn fill(&self, value: Operand<'_>) -> Result<()> {
        self.part(0, self.width)?.copy_from(value)
    }

    /// Repeats the slices outward. Each round uses all that is filled, and so doubles it.
    fn repeat(&self, mode: PadMode, is_odd: bool) -> Result<()> {
        let (mut start, skipped) = (self.width, usize::from(mode == PadMode::Reflect));
        while start > 0 {
            let filled = self.width + self.extent - start;
            let count = start.min(filled - skipped);
            let mut image = match mode {
                PadMode::Wrap => self.part(start + filled - count, count)?,
                _ => flip(&self.part(start + skipped, count)?, self.axis)?,
            };
            if is_odd {
                image = subtract(multiply(self.part(start, 1)?, 2)?, image)?;
            }
            start -= count;
            self.part(start, count)?.copy_from(image)?;
        }
        Ok(())
    }

    fn ramp(&self, end: Operand<'_>) -> Result<()> {
        let (dtype, device) = (self.view.dtype(), self.view.device());
        let wide = dtype.promote(device.widest_float());
        let step = divide(subtract(cast(&self.edge()?, wide)?, end)?, self.width)?;
        let shape = line_shape(self.view.ndim(), self.axis, self.width);
        let places = arange(self.width, None, 1, wide.real(), device)?.reshape(shape)?;
        let ramp = add(multiply(places, step)?, end)?;
        self.fill((&if dtype.is_integer() { floor(ramp)? } else { ramp }).into())
    }

    fn statistic(&self, mode: PadMode, length: usize) -> Result<Array> {
        let (near, axis) = (self.part(self.width, length.min(self.extent))?, self.axis);
        let value = match mode {
            PadMode::Maximum => return max(&near, axis, true),
            PadMode::Minimum => return min(&near, axis, true),
            PadMode::Median => ndweave_order::api::median(&near, axis, true)?,
            _ => mean(&near, axis, true)?,
        };
        if near.dtype().is_integer() { round(value) } else { Ok(value) }
    }
}

/// Runs `work` on the one of `values` that is for this side of this axis.
fn with_value(
    values: Option<Operand<'_>>,
    [rank, axis, side]: [usize; 3],
    work: impl FnOnce(Operand<'_>) -> Result<()>,
) -> Result<()> {
    match values {
        Some(Operand::Array(all)) => {
            work((&broadcast_to(all, [rank, 2])?.slice(s![axis, side])?).into())
        }
        number => work(number.unwrap_or(false.into())),
    }
}

/// A new array with borders around `x`, filled as `mode` says. It has the dtype of `x`.
///
/// `pad_width` is one count for all sides, a pair `(before, after)` for all axes, or a pair for each
/// axis. The options take the same forms: `constant_values` and `end_values`, 0 by default, for
/// `"constant"` and `"linear_ramp"`, and `stat_length`, how many of the nearest elements count, for
/// `"mean"`, `"median"`, `"maximum"` and `"minimum"`. `"edge"` repeats the last element, `"wrap"` the
/// whole axis, and `"reflect"` and `"symmetric"` mirror it without and with the last element.
///
/// Axes are padded in order, so a corner follows from the borders of earlier axes. Borders may be
/// wider than the array. For integers a mean or median is rounded to even, and a ramp down.
#[operator(Dense)]
pub fn pad(
    x: &Array,
    pad_width: impl Into<IntLists>,
    #[default("constant")] mode: PadMode,
    constant_values: Option<Operand<'_>>,
    end_values: Option<Operand<'_>>,
    stat_length: Option<IntLists>,
    #[default("even")] reflect_type: ReflectType,
) -> Result<Array> {
    use PadMode::*;
    let (rank, is_odd) = (x.ndim(), reflect_type == ReflectType::Odd);
    let options = [
        ("constant_values", constant_values.is_some(), &[Constant][..]),
        ("end_values", end_values.is_some(), &[LinearRamp]),
        ("stat_length", stat_length.is_some(), &[Mean, Median, Maximum, Minimum]),
        ("reflect_type", is_odd, &[Reflect, Symmetric]),
    ];
    if let Some((name, ..)) = options.iter().find(|(_, given, to)| *given && !to.contains(&mode)) {
        bail!(Value, "mode {:?} takes no {name}", mode.name());
    }
    let widths = counts("pad_width", &pad_width, rank)?;
    let lengths = counts("stat_length", &stat_length.unwrap_or(i64::MAX.into()), rank)?;
    let mut shape = x.shape().to_vec();
    for (axis, [before, after]) in widths.iter().enumerate() {
        if shape[axis] == 0 && before + after > 0 && !matches!(mode, Constant | Empty) {
            bail!(Value, "axis {axis} is empty, so mode {:?} has nothing to go by", mode.name());
        } else if lengths[axis].contains(&0) {
            bail!(Value, "stat_length is 0 for axis {axis}; it must be at least 1");
        }
        shape[axis] = shape[axis].saturating_add(before + after);
    }
    let result = unfilled(&shape, x.dtype(), x.device())?;
    // All of the axes up to `padded`, and the middle of the others.
    let region = |padded: usize| {
        let middle = |axis: usize| Index::from(widths[axis][0]..widths[axis][0] + x.shape()[axis]);
        let items = (0..rank).map(|axis| if axis < padded { (..).into() } else { middle(axis) });
        result.slice(&items.chain([Index::Ellipsis]).collect::<Vec<_>>())
    };
    region(0)?.copy_from(densified(x)?)?;
    for (axis, &extent) in x.shape().iter().enumerate() {
        let (whole, mut known) = (region(axis + 1)?, None);
        for (side, width) in widths[axis].into_iter().enumerate() {
            if width == 0 || whole.size() == 0 {
                continue;
            }
            let view = if side == 0 { whole.alias(false) } else { flip(&whole, axis)? };
            let (border, place) = (Border { view, axis, width, extent }, [rank, axis, side]);
            match mode {
                Constant | Empty => with_value(constant_values, place, |value| border.fill(value)),
                LinearRamp => with_value(end_values, place, |end| border.ramp(end)),
                Reflect | Symmetric | Wrap if extent > 1 => border.repeat(mode, is_odd),
                Edge | Reflect | Symmetric | Wrap => border.fill((&border.edge()?.copy()?).into()),
                Mean | Median | Maximum | Minimum => {
                    // A statistic of the whole axis serves both sides.
                    let value = match known.take() {
                        Some(value) if lengths[axis].iter().all(|&n| n >= extent) => value,
                        _ => border.statistic(mode, lengths[axis][side])?,
                    };
                    border.fill((&*known.insert(value)).into())
                }
            }?;
        }
    }
    Ok(result)
}
