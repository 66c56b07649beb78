//! ndweave's plots.
