//! Tests of both readers through files. One program, so that it is linked once.

mod files;
mod libsvm;
mod matrix_market;
mod support;
