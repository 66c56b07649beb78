# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `signal` library.
  module Signal
    # Filters `x` along `axis`, so that `sum(a[k] * y[n - k]) = sum(b[k] * x[n - k])`.
    #
    # The coefficients lie along the last axes of `b` and `a`. Any axes before those broadcast
    # with the other axes of `x`, which gives each line a filter of its own. Integers give
    # `float64`.
    #
    # `zi` is the first state of the transposed direct form II, and by default zero. It
    # broadcasts to the result's shape with `max(len(a), len(b)) - 1` along `axis`. With it,
    # the last state is a second result.
    #
    # Storage: dense.
    #
    # @overload lfilter(b, a, x, axis: -1, zi: nil)
    def self.lfilter(*args, **named)
      Wire.call(:"signal.lfilter", args, named)
    end

    # The convolution of neural networks: each filter's correlation with each image, plus its
    # `bias`.
    #
    # `x` is `(images, channels, height, width)`, `weight` is `(filters, channels / groups,
    # height, width)`, and the result has a channel for each filter. The filters are not
    # flipped. `stride`, `padding` with zeros on both sides, and `dilation` are one number or
    # one for each axis. Each of the `groups` of filters sees only its own share of the
    # channels. Integers give `float64`.
    #
    # Storage: dense.
    #
    # @overload conv2d(x, weight, bias: nil, stride: 1, padding: 0, dilation: 1, groups: 1, out: nil)
    def self.conv2d(*args, **named)
      Wire.call(:"signal.conv2d", args, named)
    end

    # The gradient for the `x` of `conv2d`, which has `input_shape`, given that for its
    # result.
    #
    # This is also the transposed convolution. Complex operands are not conjugated.
    #
    # Storage: dense.
    #
    # @overload conv2d_grad_input(input_shape, weight, grad, stride: 1, padding: 0, dilation: 1, groups: 1, out: nil)
    def self.conv2d_grad_input(*args, **named)
      Wire.call(:"signal.conv2d_grad_input", args, named)
    end

    # The gradient for the `weight` of `conv2d`, which has `weight_shape`, given that for its
    # result.
    #
    # Complex operands are not conjugated.
    #
    # Storage: dense.
    #
    # @overload conv2d_grad_weight(x, weight_shape, grad, stride: 1, padding: 0, dilation: 1, groups: 1, out: nil)
    def self.conv2d_grad_weight(*args, **named)
      Wire.call(:"signal.conv2d_grad_weight", args, named)
    end

    # The gradient for the `bias` of `conv2d`, given that for its result: the sum of each
    # channel.
    #
    # Storage: dense.
    #
    # @overload conv2d_grad_bias(grad, out: nil)
    def self.conv2d_grad_bias(*args, **named)
      Wire.call(:"signal.conv2d_grad_bias", args, named)
    end
  end
end
