//! Carries a view of a pending node through to the node's arguments.

use ndweave_core::{Layout, Steps};
use smallvec::SmallVec;

/// Why no strides express a view of an argument.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Mismatch {
    /// They might once `axis` of the view is split, with `inner` elements in the second part.
    Split {
        axis: usize,
        inner: usize,
    },
    Irregular,
}

/// The layout that picks from an argument what `view` picks from the node.
///
/// `view` gives row-major positions in the shape of `arg`, and is not empty. A position is a number
/// whose digits are coordinates along the merged axes of `arg`. The result is strided exactly when
/// no walk along the view's axes carries from one digit into the next.
pub(super) fn compose(view: &Layout, arg: &Layout) -> Result<Layout, Mismatch> {
    let runs = arg.merged_axes();
    let digits = |mut position: usize| -> SmallVec<[isize; 4]> {
        let mut digits: SmallVec<[isize; 4]> = SmallVec::from_elem(0, runs.len());
        for (digit, &(extent, _)) in digits.iter_mut().zip(&runs).rev() {
            *digit = (position % extent) as isize;
            position /= extent;
        }
        digits
    };
    let distance = |digits: &[isize]| -> isize {
        digits.iter().zip(&runs).map(|(digit, (_, step))| digit * step).sum()
    };
    let mut lowest = digits(view.offset);
    let mut highest = lowest.clone();
    let offset = arg.offset.wrapping_add_signed(distance(&lowest));
    let mut steps = Steps::from_elem(0, view.shape.len());
    for (axis, (&extent, &step)) in view.shape.iter().zip(&view.steps).enumerate() {
        if extent > 1 {
            let moves = digits(step.unsigned_abs());
            steps[axis] = step.signum() * distance(&moves);
            let bound = if step < 0 { &mut lowest } else { &mut highest };
            for (digit, moved) in bound.iter_mut().zip(moves) {
                *digit += step.signum() * moved * (extent as isize - 1);
            }
        }
    }
    if (0..runs.len()).all(|run| lowest[run] >= 0 && highest[run] < runs[run].0 as isize) {
        return Ok(Layout { shape: view.shape.clone(), steps, offset });
    }
    let mut period = 1;
    for &(extent, _) in runs.iter().rev() {
        period *= extent;
        for (axis, (&count, step)) in view.shape.iter().zip(&view.steps).enumerate() {
            let inner = period.checked_div(step.unsigned_abs()).unwrap_or(0);
            if inner * step.unsigned_abs() == period
                && 1 < inner
                && inner < count
                && count % inner == 0
            {
                return Err(Mismatch::Split { axis, inner });
            }
        }
    }
    Err(Mismatch::Irregular)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reversed_slice_reaches_a_transposed_argument() {
        let arg = Layout::contiguous(&[4, 3]).permuted(&[1, 0]);
        let mut view = Layout::contiguous(&[3, 4]);
        view.narrow(1, 3, 2, -2);
        let composed = compose(&view, &arg).unwrap();
        assert_eq!((composed.offset, &composed.steps[..]), (9, &[1, -6][..]));
    }

    #[test]
    fn a_flat_view_of_a_broadcast_asks_for_a_split() {
        let arg = Layout::contiguous(&[4]).broadcast_to(&[3, 4]).unwrap();
        let mut view = Layout::contiguous(&[12]);
        assert_eq!(compose(&view, &arg), Err(Mismatch::Split { axis: 0, inner: 4 }));
        view.narrow(0, 1, 10, 1);
        assert_eq!(compose(&view, &arg), Err(Mismatch::Irregular));
    }
}
