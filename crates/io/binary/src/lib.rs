//! Reads and writes the binary formats of arrays: npy, npz, safetensors, MXNet's and ArrayFire's.
//!
//! A reader gives the parts of each array as the file has them, and leaves the check of sparse
//! indices to the constructors. It allocates only what the file's own length can account for.
//!
//! This crate is internal to ndweave. Programs use the `ndweave` crate.

pub mod arrayfire;
mod content;
mod input;
pub mod npy;
pub mod npz;
pub mod params;
pub mod safetensors;

pub use content::{Content, Data, Entry, Form, Incoming, Outgoing, Output, Selection};
pub use input::{Input, refused};
