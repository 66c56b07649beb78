"""Generated from the operator table by ndweave-generate. Do not edit."""

from __future__ import annotations

from ndweave._native import Array, call
from ndweave._typing import ArrayLike

__all__ = [
    "sgd_update",
    "adagrad_update",
]


def sgd_update(
    w: Array,
    grad: ArrayLike,
    lr: float,
    wd: float = 0.0,
    rescale_grad: float = 1.0,
    clip_gradient: float = -1.0,
    lazy_update: bool = True,
) -> None:
    """One step of gradient descent: `w = (1 - lr * wd) * w - lr * g`.

    `g` is `rescale_grad * grad`, held within ±`clip_gradient` unless that is negative.
    With `lazy_update` and a row_sparse `grad`, only its stored rows change, and the
    others do not decay.
    """
    args = (w, grad, lr, wd, rescale_grad, clip_gradient, lazy_update)
    call("optim.sgd_update", args)


def adagrad_update(
    w: Array,
    grad: ArrayLike,
    history: Array,
    lr: float,
    epsilon: float = 1e-7,
    wd: float = 0.0,
    rescale_grad: float = 1.0,
    clip_gradient: float = -1.0,
) -> None:
    """One step of AdaGrad: `history += g * g`, then `w -= lr * g / sqrt(history + epsilon)`.

    `g` is `rescale_grad * grad`, held within ±`clip_gradient` unless that is negative.
    With a row_sparse `grad`, only its stored rows change. `wd` must be 0.
    """
    args = (w, grad, history, lr, epsilon, wd, rescale_grad, clip_gradient)
    call("optim.adagrad_update", args)
