"""Convolution, filters and interpolation, under the names of `scipy.signal`."""
