"""Image processing, under the names of `scipy.ndimage` and scikit-image."""
