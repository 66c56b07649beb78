//! Changes of dtype, equal to [`Scalar::encode`].

use ndweave_core::{DType, Scalar};

use crate::UnaryFn;

pub(crate) unsafe fn copy<const SIZE: usize>(src: *const u8, dst: *mut u8, len: usize) {
    // SAFETY: the caller vouches for both runs, which do not overlap.
    unsafe { src.copy_to_nonoverlapping(dst, len * SIZE) }
}

#[inline(never)]
unsafe fn each(from: DType, to: DType, src: *const u8, dst: *mut u8, len: usize) {
    for i in 0..len {
        // SAFETY: the caller vouches for both runs.
        unsafe {
            let bytes = std::slice::from_raw_parts(src.add(i * from.size()), from.size());
            let bits = Scalar::decode(from, bytes).encode(to);
            dst.add(i * to.size()).copy_from_nonoverlapping(bits.0.as_ptr(), to.size());
        }
    }
}

unsafe fn pair<const FROM: usize, const TO: usize>(src: *const u8, dst: *mut u8, len: usize) {
    // SAFETY: the caller vouches for both runs.
    unsafe { each(DType::ALL[FROM], DType::ALL[TO], src, dst, len) }
}

/// The cast between any two dtypes.
pub fn cast(from: DType, to: DType) -> UnaryFn {
    macro_rules! table {
        ($($from:literal)*; $all:tt) => { [$(table!($from $all)),*] };
        ($from:literal [$($to:literal)*]) => { [$(pair::<$from, $to>),*] };
    }
    static TABLE: [[UnaryFn; 15]; 15] =
        table!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14; [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14]);
    TABLE[from as usize][to as usize]
}
