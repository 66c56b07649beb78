//! ndweave's CPU back end.
