"""Difference equations, convolution layers and patches."""

import numpy as np

FILTERS = (2, 1, 3, 2)


def images(m):
    return m.array((1, 1, *m.shape))


def responses(m):
    return m.array((1, 2, m.shape[0] - 2, m.shape[1] - 1))


RECIPES = {
    "signal.lfilter": [
        lambda m: (m.of([1.0, 2.0]), m.of([2.0, 0.0, -1.0]), m.array()),
        lambda m: (m.of([1, 2]), m.of([1]), m.array(), 0, m.array((1, m.shape[1]))),
    ],
    "signal.conv2d": [lambda m: (images(m), m.array(FILTERS), m.array((2,)), 2, 1)],
    "signal.conv2d_grad_input": [lambda m: ((1, 1, *m.shape), m.array(FILTERS), responses(m))],
    "signal.conv2d_grad_weight": [lambda m: (images(m), FILTERS, responses(m))],
    "signal.conv2d_grad_bias": [lambda m: (responses(m),)],
    "image.im2col": [lambda m: (m.array(), (2, 3), 2, 1)],
    "image.col2im": [lambda m: (m.array((4, int(np.prod(np.subtract(m.shape, 1))))), m.shape, 2)],
}
