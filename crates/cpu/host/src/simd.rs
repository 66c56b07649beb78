//! Chooses the vector instructions once, at run time. `NDWEAVE_SIMD` can pick a lower level.

use std::sync::LazyLock;

pub use fearless_simd::Simd;
#[cfg(target_arch = "x86_64")]
use fearless_simd::x86::{Avx2, Avx512, Sse2};
use ndweave_core::settings;

/// A set of vector instructions, with the proof that this processor has it.
#[derive(Clone, Copy, Debug)]
pub enum Level {
    /// What every x86-64 processor has.
    #[cfg(target_arch = "x86_64")]
    Baseline(Sse2),
    /// AVX2 with FMA and F16C.
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    /// AVX-512 as in Ice Lake, Zen 4 and later.
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    /// What every 64-bit Arm processor has.
    #[cfg(target_arch = "aarch64")]
    Neon(fearless_simd::aarch64::Neon),
    /// No vector instructions beyond the compiler's choice.
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    Baseline(fearless_simd::Fallback),
}

impl Level {
    /// The levels that this processor has, lowest first.
    pub fn available() -> Vec<Level> {
        #[cfg(target_arch = "x86_64")]
        let levels = {
            let found = fearless_simd::Level::new();
            let (sse2, avx2, avx512) = (found.as_sse2(), found.as_avx2(), found.as_avx512());
            [sse2.map(Level::Baseline), avx2.map(Level::Avx2), avx512.map(Level::Avx512)]
        };
        #[cfg(target_arch = "aarch64")]
        let levels = [fearless_simd::Level::new().as_neon().map(Level::Neon)];
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [Some(Level::Baseline(fearless_simd::Fallback::new()))];
        levels.into_iter().flatten().collect()
    }

    /// The name that `NDWEAVE_SIMD` takes.
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(not(target_arch = "aarch64"))]
            Level::Baseline(_) => "baseline",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2(_) => "avx2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512(_) => "avx512",
            #[cfg(target_arch = "aarch64")]
            Level::Neon(_) => "neon",
        }
    }
}

/// The level that this process uses.
#[inline]
pub fn level() -> Level {
    static LEVEL: LazyLock<Level> = LazyLock::new(|| {
        let levels = Level::available();
        let names: Vec<_> = levels.iter().map(|level| level.name()).collect();
        let expected = format!("a level that this processor has: {}", names.join(", "));
        let find = |name: &str| levels.iter().copied().find(|level| level.name() == name);
        settings::parsed("NDWEAVE_SIMD", &expected, find).unwrap_or(levels[levels.len() - 1])
    });
    *LEVEL
}

/// Compiles an expression once for each level and runs the copy for this process's, with the
/// level's [`Simd`] token bound to the given name: `vectorized!(simd => kernel(simd, x))`.
///
/// Only code that is inlined into the expression gets the wider instructions, so mark what it
/// calls `#[inline(always)]`.
#[macro_export]
macro_rules! vectorized {
    ($simd:pat => $body:expr) => {
        match $crate::simd::level() {
            #[cfg(not(target_arch = "aarch64"))]
            $crate::simd::Level::Baseline(token) => $crate::vectorized!(@with token, $simd, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Level::Avx2(token) => $crate::vectorized!(@with token, $simd, $body),
            #[cfg(target_arch = "x86_64")]
            $crate::simd::Level::Avx512(token) => $crate::vectorized!(@with token, $simd, $body),
            #[cfg(target_arch = "aarch64")]
            $crate::simd::Level::Neon(token) => $crate::vectorized!(@with token, $simd, $body),
        }
    };
    (@with $token:ident, $simd:pat, $body:expr) => {
        $crate::simd::Simd::vectorize(
            $token,
            #[inline(always)]
            || {
                let $simd = $token;
                $body
            },
        )
    };
}

/// Asks for the cache line at `address` ahead of its use. Any address is allowed.
#[inline(always)]
pub fn prefetch<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch never faults, and x86-64 always has the instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch(address.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: a prefetch never faults and changes nothing.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly));
    }
    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
    let _ = address;
}
