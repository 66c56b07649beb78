//! Dense matrix products for ndweave's CPU back end.
