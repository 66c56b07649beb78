"""Features of images, matching and fitting."""
