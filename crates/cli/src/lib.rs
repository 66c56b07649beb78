//! The ndweave command.
