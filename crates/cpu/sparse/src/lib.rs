//! Sparse kernels and sorting for ndweave's CPU back end.
