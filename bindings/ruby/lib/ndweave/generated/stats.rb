# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `stats` library.
  module Stats
    # The mean along `axis`, or of all elements, in which each counts by its weight.
    #
    # `weights` has the shape of `x`, or its extents along `axis`. Integers give `float64`.
    # Weights that add up to zero give NaN or an infinity.
    #
    # Storage: dense.
    #
    # @overload average(x, axis: nil, weights: nil, keepdims: false, out: nil)
    def self.average(*args, **named)
      Wire.call(:"stats.average", args, named)
    end

    # The weighted variance along `axis`, or of all elements, with real `weights` as in
    # `average`.
    #
    # A `ddof` of 0 gives the population's variance, and 1 the unbiased estimate from a
    # sample. The divisor is `sum(w) - ddof` for a `weighting` of `"frequency"`, and `sum(w) -
    # ddof * sum(w**2) / sum(w)` for `"reliability"`. Sparse data is not made dense.
    #
    # Storage: dense.
    #
    # @overload var(x, axis: nil, weights: nil, ddof: 0.0, weighting: :frequency, keepdims: false, out: nil)
    def self.var(*args, **named)
      Wire.call(:"stats.var", args, named)
    end

    # The weighted standard deviation: the square root of `stats.var`.
    #
    # Storage: dense.
    #
    # @overload std(x, axis: nil, weights: nil, ddof: 0.0, weighting: :frequency, keepdims: false, out: nil)
    def self.std(*args, **named)
      Wire.call(:"stats.std", args, named)
    end

    # The results of `average` and `stats.var` together.
    #
    # Storage: dense. Results: `mean`, `var`.
    #
    # @overload meanvar(x, axis: nil, weights: nil, ddof: 0.0, weighting: :frequency, keepdims: false, out: nil)
    def self.meanvar(*args, **named)
      Results::StatsMeanvar.new(*Wire.call(:"stats.meanvar", args, named))
    end

    # The covariance of each pair of variables, which are the rows of `m` and then those of
    # `y`.
    #
    # Without `rowvar` they are the columns. A vector is one variable, and one variable gives
    # rank 0. The divisor is the number of observations less `ddof`, which defaults to 1, or
    # with `bias` to 0. `fweights` says how many times each observation occurred, and
    # `aweights` how much it counts. The dtype defaults to `float64` or `complex128`. Sparse
    # data is not made dense.
    #
    # Storage: dense.
    #
    # @overload cov(m, y: nil, rowvar: true, bias: false, ddof: nil, fweights: nil, aweights: nil, dtype: nil, out: nil)
    def self.cov(*args, **named)
      Wire.call(:"stats.cov", args, named)
    end

    # Pearson's correlation coefficient of each pair of variables, which are as in `cov`.
    #
    # Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
    #
    # Storage: dense.
    #
    # @overload corrcoef(x, y: nil, rowvar: true, dtype: nil, out: nil)
    def self.corrcoef(*args, **named)
      Wire.call(:"stats.corrcoef", args, named)
    end
  end
end
