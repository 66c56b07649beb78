//! ndweave's file readers.
