//! Turns a closure over single elements into a function over a run.
//!
//! `map!` and `zip!` compile the loop once for each vector level and leave the vectors to the
//! compiler, which keeps every value as the closure defines it. The `scalar` forms compile it
//! once, for closures that gain nothing from wider instructions.

use std::mem::MaybeUninit;
use std::slice::{from_raw_parts, from_raw_parts_mut};

/// How many elements an operation made of several passes takes at a time.
pub(crate) const CHUNK: usize = 512;

/// Stack room between two passes, for one chunk of any real dtype.
#[repr(align(64))]
pub(crate) struct Stage(MaybeUninit<[f64; CHUNK]>);

impl Stage {
    pub(crate) const EMPTY: Stage = Stage(MaybeUninit::uninit());

    pub(crate) fn start(&mut self) -> *mut u8 {
        self.0.as_mut_ptr().cast()
    }
}

/// The loop of a [`UnaryFn`](crate::UnaryFn).
///
/// # Safety
/// The crate's rules hold for runs of `T` and `U`.
#[inline(always)]
pub(crate) unsafe fn map<T: Copy, U>(src: *const u8, dst: *mut u8, len: usize, f: impl Fn(T) -> U) {
    // Slice arguments tell the compiler that the runs do not overlap.
    #[inline(always)]
    fn run<T: Copy, U>(src: &[T], dst: &mut [MaybeUninit<U>], f: impl Fn(T) -> U) {
        for i in 0..src.len().min(dst.len()) {
            dst[i] = MaybeUninit::new(f(src[i]));
        }
    }
    // SAFETY: the caller vouches for both runs.
    unsafe { run(from_raw_parts(src.cast(), len), from_raw_parts_mut(dst.cast(), len), f) }
}

/// The loop of a [`BinaryFn`](crate::BinaryFn).
///
/// # Safety
/// The crate's rules hold for two runs of `T` and one of `U`.
#[inline(always)]
pub(crate) unsafe fn zip<T: Copy, U>(
    a: *const u8,
    b: *const u8,
    dst: *mut u8,
    len: usize,
    f: impl Fn(T, T) -> U,
) {
    #[inline(always)]
    fn run<T: Copy, U>(a: &[T], b: &[T], dst: &mut [MaybeUninit<U>], f: impl Fn(T, T) -> U) {
        for i in 0..a.len().min(b.len()).min(dst.len()) {
            dst[i] = MaybeUninit::new(f(a[i], b[i]));
        }
    }
    // SAFETY: the caller vouches for the three runs.
    unsafe {
        let (a, b) = (from_raw_parts(a.cast(), len), from_raw_parts(b.cast(), len));
        run(a, b, from_raw_parts_mut(dst.cast(), len), f);
    }
}

/// Compiles `loops::$run` over a closure for each level, and gives the copy for this process's.
/// Choosing here, rather than in the function, leaves a call nothing to do but its loop.
macro_rules! for_level {
    ($type:ident $run:ident($($source:ident),*) $f:expr) => {{
        use ndweave_cpu_host::simd::{Level, level};

        for_level!(@copy plain $run($($source),*) $f);
        for_level!(@copy avx2 $run($($source),*) $f; "avx2");
        for_level!(@copy avx512 $run($($source),*) $f; "avx512f,avx512vl,avx512bw,avx512dq");
        let level: Level = level();
        let run: $crate::$type = match level {
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => avx2,
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => avx512,
            _ => plain,
        };
        run
    }};
    (@copy $name:ident $run:ident($($source:ident),*) $f:expr $(; $features:literal)?) => {
        $(#[cfg(target_arch = "x86_64")] #[target_feature(enable = $features)])?
        unsafe fn $name($($source: *const u8,)* dst: *mut u8, len: usize) {
            let f = $f;
            // SAFETY: the caller keeps the crate's rules.
            unsafe { $crate::loops::$run($($source,)* dst, len, f) }
        }
    };
}

/// A [`UnaryFn`](crate::UnaryFn) from a closure whose argument and result have the elements' types.
macro_rules! map {
    (scalar $f:expr) => {{
        let run: $crate::UnaryFn = |src, dst, len| {
            let f = $f;
            // SAFETY: the caller of a `UnaryFn` keeps the crate's rules.
            unsafe { $crate::loops::map(src, dst, len, f) }
        };
        run
    }};
    ($f:expr) => {
        for_level!(UnaryFn map(src) $f)
    };
}

/// A [`BinaryFn`](crate::BinaryFn) from a closure, as `map!` makes a `UnaryFn`.
macro_rules! zip {
    (scalar $f:expr) => {{
        let run: $crate::BinaryFn = |a, b, dst, len| {
            let f = $f;
            // SAFETY: the caller of a `BinaryFn` keeps the crate's rules.
            unsafe { $crate::loops::zip(a, b, dst, len, f) }
        };
        run
    }};
    ($f:expr) => {
        for_level!(BinaryFn zip(a, b) $f)
    };
}
