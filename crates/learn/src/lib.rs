//! Optimiser updates, with MXNet's parameters. Each is one pass, in place.

use ndweave_array::extend::{Expr, update};
use ndweave_array::{Array, Operator, operator};
use ndweave_core::{Result, bail};

/// The table entries of this library.
pub const OPERATORS: &[Operator] = &[SGD_UPDATE, ADAGRAD_UPDATE];

/// The gradient rescaled, and clipped unless the bound is negative.
fn prepared(grad: Expr<'_>, rescale: f64, bound: f64) -> Expr<'_> {
    let grad = grad * rescale;
    if bound >= 0.0 { grad.clip(-bound, bound) } else { grad }
}

/// One step of gradient descent: `w = (1 - lr * wd) * w - lr * g`.
///
/// `g` is `rescale_grad * grad`, held within ±`clip_gradient` unless that is negative. With
/// `lazy_update` and a row_sparse `grad`, only its stored rows change, and the others do not decay.
#[operator(InPlace)]
pub fn sgd_update(
    #[mutated] w: &Array,
    grad: &Array,
    lr: f64,
    #[default(0.0)] wd: f64,
    #[default(1.0)] rescale_grad: f64,
    #[default(-1.0)] clip_gradient: f64,
    #[default(true)] lazy_update: bool,
) -> Result<()> {
    update([("w", w)], grad, lazy_update, |[w], grad| {
        [w * (1.0 - lr * wd) - prepared(grad, rescale_grad, clip_gradient) * lr]
    })
}

/// One step of AdaGrad: `history += g * g`, then `w -= lr * g / sqrt(history + epsilon)`.
///
/// `g` is `rescale_grad * grad`, held within ±`clip_gradient` unless that is negative. With a
/// row_sparse `grad`, only its stored rows change. `wd` must be 0.
#[operator(InPlace)]
#[expect(clippy::too_many_arguments, reason = "these are MXNet's parameters")]
pub fn adagrad_update(
    #[mutated] w: &Array,
    grad: &Array,
    #[mutated] history: &Array,
    lr: f64,
    #[default(1e-7)] epsilon: f64,
    #[default(0.0)] wd: f64,
    #[default(1.0)] rescale_grad: f64,
    #[default(-1.0)] clip_gradient: f64,
) -> Result<()> {
    if wd != 0.0 {
        bail!(Value, "got wd = {wd}; AdaGrad has no weight decay, so it must be 0");
    }
    update([("w", w), ("history", history)], grad, true, |[w, history], grad| {
        let grad = prepared(grad, rescale_grad, clip_gradient);
        let history = history + grad * grad;
        [w - grad * lr / (history + epsilon).sqrt(), history]
    })
}
