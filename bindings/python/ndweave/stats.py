"""Statistics with weights, and of sparse data."""
