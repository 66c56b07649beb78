//! Process-wide counts of the work that a user may not expect.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// One count.
pub struct Counter(AtomicU64);

impl Counter {
    /// Raises the count.
    #[inline]
    pub fn add(&self, amount: u64) {
        self.0.fetch_add(amount, Relaxed);
    }

    #[inline]
    pub(crate) fn subtract(&self, amount: u64) {
        self.0.fetch_sub(amount, Relaxed);
    }

    /// The count now.
    pub fn get(&self) -> u64 {
        self.0.load(Relaxed)
    }
}

/// Bytes read from files and written to them, for the command's progress bars. It is not public.
pub static FILE_BYTES: Counter = Counter(AtomicU64::new(0));

macro_rules! counters {
    ($($(#[$doc:meta])* $field:ident $counter:ident,)*) => {
        $($(#[$doc])* pub static $counter: Counter = Counter(AtomicU64::new(0));)*

        /// The counts at one moment. All but `bytes_in_use` only rise.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub struct Counters {
            $($(#[$doc])* pub $field: u64,)*
        }

        /// Reads the counts of this process.
        pub fn counters() -> Counters {
            Counters { $($field: $counter.get(),)* }
        }

        impl Counters {
            /// Each count with its name.
            pub fn iter(&self) -> impl Iterator<Item = (&'static str, u64)> + use<> {
                [$((stringify!($field), self.$field),)*].into_iter()
            }
        }
    };
}

counters! {
    /// Kernels run.
    kernel_launches KERNEL_LAUNCHES,
    /// Fused kernels built because no cache held them.
    kernel_compiles KERNEL_COMPILES,
    /// Bytes copied from the host to another device.
    bytes_to_device BYTES_TO_DEVICE,
    /// Bytes copied from another device to the host.
    bytes_to_host BYTES_TO_HOST,
    /// Operators on another device that ran on the host.
    host_fallbacks HOST_FALLBACKS,
    /// Sparse arrays made dense.
    densifications DENSIFICATIONS,
    /// Changes from one sparse format to another, or from dense to sparse.
    conversions CONVERSIONS,
    /// Bytes held by live arrays and plans, without what the pool keeps for reuse.
    bytes_in_use BYTES_IN_USE,
}
