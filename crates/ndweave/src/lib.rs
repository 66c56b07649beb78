//! Fused dense and sparse arrays in one type.
//!
//! ```
//! use ndweave::{self as nw, Array, SType, s};
//!
//! let a = Array::from_slice(&[1.0, 0.0, 3.0, 0.0, 5.0, 6.0], [2, 3])?;
//! let b = nw::sqrt(&a * &a + 16.0)?; // one kernel
//! assert_eq!(b.slice(s![0, 1..])?.to_string(), "[4. 5.]");
//!
//! let sparse = a.tostype(SType::Csr)?;
//! let product = sparse.matmul(&nw::ones(3, None, None)?)?;
//! assert_eq!(product.to_vec::<f64>()?, [4.0, 11.0]);
//! # Ok::<(), nw::Error>(())
//! ```
//!
//! Functions return [`Result`]. `+` and its kin panic with the error's text, and [`add`],
//! [`Array::try_add_assign`] and so on are their checked forms. A parameter that is optional in
//! other languages takes `None` here, and `..` stands for all axes.

#[cfg(any(feature = "faer", feature = "ndarray"))]
pub mod interop;
mod table;

pub use ndweave_array::ops::top::*;
pub use ndweave_array::{
    Array, AsOperand, Axes, Extent, Index, IntLists, Operand, SType, Shape, s,
};
pub use ndweave_array::{Device, default_device, devices, set_default_device, using_device};
pub use ndweave_array::{Fallback, Kind, Object, Operator, Output, Parameter, StorageRule, Value};
pub use ndweave_array::{densify_limit, eval, explain, set_densify_limit};
pub use ndweave_array::{memory_info, release_cached_memory, synchronize};
pub use ndweave_core::counters::{Counters, counters};
pub use ndweave_core::{Category, DType, Element, Error, ErrorKind, MemoryInfo, Result, Scalar};
pub use ndweave_core::{Complex32, Complex64, bf16, f16};
pub use ndweave_cpu::host::{num_threads, set_num_threads};
pub use ndweave_histogram::api::*;
pub use ndweave_io::{Arrays, FileFormat, load, load_all, save, save_all};
pub use ndweave_linalg::top::*;
pub use ndweave_order::api::*;
pub use ndweave_routines::api::*;
pub use ndweave_scan::api::*;
pub use ndweave_stats::api::{average, corrcoef, cov};
pub use table::{invoke, operator, operator_groups, operators};

/// Discrete Fourier transforms.
pub mod fft {
    pub use ndweave_fft::api::*;
}

/// Dense linear algebra.
pub mod linalg {
    pub use ndweave_linalg::api::*;
}

/// Readers and writers that take options. See also [`load`] and [`save`].
pub mod io {
    pub use ndweave_io::api::*;
}

/// Optimiser updates, in place.
pub mod optim {
    pub use ndweave_learn::{adagrad_update, adam_update, ftrl_update, sgd_mom_update, sgd_update};
}

/// Plots, as PNG, SVG or pixels, and in a window.
pub mod plot {
    pub use ndweave_plot::api::*;
}

/// Seeded random numbers.
pub mod random {
    pub use ndweave_random::api::*;
}

/// Constructors of sparse arrays, and operators on their patterns.
pub mod sparse {
    pub use ndweave_array::ops::sparse::{coo_from_parts, drop_zeros, sampled_matmul};
    pub use ndweave_array::ops::sparse::{csr_from_parts, csr_from_triplets};
    pub use ndweave_array::ops::sparse::{retain, row_sparse_from_parts, zeros};
    pub use ndweave_sparse::api::*;

    /// Solvers for large linear systems and spectra.
    pub mod linalg {
        pub use ndweave_solvers::api::*;
    }
}

/// Special functions.
pub mod special {
    pub use ndweave_special::{SignedLog, log_softmax, logsumexp, signed_logsumexp, softmax};
    pub use ndweave_special::{betaln, log_expit, logit, ndtr, xlog1py, xlogy};
    pub use ndweave_special::{erf, erfc, expit, gamma, gammaln};
}

/// Statistics with weights, and of sparse data.
pub mod stats {
    pub use ndweave_stats::api::*;
}

/// Convolution, filters and interpolation, under the names of `scipy.signal`.
pub mod signal {
    pub use ndweave_signal::api::*;
}

/// Image processing, under the names of `scipy.ndimage` and scikit-image.
pub mod image {
    pub use ndweave_image::api::*;
}

/// Features of images, matching and fitting.
pub mod vision {
    pub use ndweave_vision::api::*;
}

/// The vector instructions that CPU kernels use: `baseline`, `avx2`, `avx512` or `neon`.
pub fn simd_level() -> &'static str {
    ndweave_cpu::host::simd::level().name()
}

/// The levels that this processor has, lowest first. `NDWEAVE_SIMD` can name any of them.
pub fn simd_levels() -> Vec<&'static str> {
    ndweave_cpu::host::simd::Level::available().into_iter().map(|level| level.name()).collect()
}

/// Runs the guide's Rust example as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/guide.md")]
struct Guide;

/// Runs the Rust example of the page on devices as a test.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/devices.md")]
struct Devices;
