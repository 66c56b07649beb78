//! Prints numbers in the shortest form that reads back as the same value of their dtype.

use std::sync::LazyLock;

use bytemuck::pod_read_unaligned;
use ndweave_core::{DType, Scalar};

/// The one `f32` whose shortest form gives its neighbour when it is read by way of an `f64`.
const ROUNDS_TWICE: f32 = 7.038531e-26;

static SHORT_F16: LazyLock<Vec<f64>> = LazyLock::new(|| shortest(DType::F16));
static SHORT_BF16: LazyLock<Vec<f64>> = LazyLock::new(|| shortest(DType::BF16));

/// For each positive 16-bit float, a number with the fewest digits that rounds to it.
fn shortest(dtype: DType) -> Vec<f64> {
    let short = |bits: u16| {
        let exact = Scalar::decode(dtype, &bits.to_ne_bytes()).to_f64();
        let mut rounded = (0..5).filter_map(|places| format!("{exact:.places$e}").parse().ok());
        rounded
            .find(|&near| Scalar::Float(near).encode(dtype).0[..2] == bits.to_ne_bytes())
            .unwrap_or(exact)
    };
    (0..1 << 15).map(short).collect()
}

pub(super) fn put_integer(text: &mut Vec<u8>, value: impl itoa::Integer) {
    text.extend_from_slice(itoa::Buffer::new().format(value).as_bytes());
}

fn put_float<F: zmij::Float + Into<f64> + Copy>(text: &mut Vec<u8>, value: F) {
    let mut buffer = zmij::Buffer::new();
    let digits = if value.into().is_nan() { "nan" } else { buffer.format(value) };
    text.extend_from_slice(digits.as_bytes());
}

/// Consecutive elements in host memory.
#[derive(Clone, Copy)]
pub struct Numbers<'a> {
    /// Their type.
    pub dtype: DType,
    /// Their native-endian bytes.
    pub bytes: &'a [u8],
}

impl<'a> Numbers<'a> {
    pub(super) fn len(self) -> usize {
        self.bytes.len() / self.dtype.size()
    }

    #[inline(always)]
    fn bytes_of(self, at: usize) -> &'a [u8] {
        &self.bytes[at * self.dtype.size()..][..self.dtype.size()]
    }

    pub(super) fn get(self, at: usize) -> Scalar {
        Scalar::decode(self.dtype, self.bytes_of(at))
    }

    /// An element of `i32` or `i64` that is not negative.
    #[inline]
    pub(super) fn index(self, at: usize) -> usize {
        match self.dtype {
            DType::I32 => pod_read_unaligned::<i32>(self.bytes_of(at)) as usize,
            _ => pod_read_unaligned::<i64>(self.bytes_of(at)) as usize,
        }
    }

    /// Prints an element. A complex one is its two parts with a space between them.
    pub(super) fn put(self, text: &mut Vec<u8>, at: usize) {
        let bytes = self.bytes_of(at);
        match self.dtype {
            DType::F64 => put_float(text, pod_read_unaligned::<f64>(bytes)),
            DType::F32 => match pod_read_unaligned::<f32>(bytes) {
                value if value.abs() == ROUNDS_TWICE => put_float(text, f64::from(value)),
                value => put_float(text, value),
            },
            DType::F16 | DType::BF16 => {
                let table = if self.dtype == DType::F16 { &SHORT_F16 } else { &SHORT_BF16 };
                let bits = pod_read_unaligned::<u16>(bytes);
                let size = table[usize::from(bits & 0x7fff)];
                put_float(text, if bits >> 15 == 0 { size } else { -size });
            }
            dtype if dtype.is_complex() => {
                let parts = Numbers { dtype: dtype.real(), bytes };
                parts.put(text, 0);
                text.push(b' ');
                parts.put(text, 1);
            }
            _ => match self.get(at) {
                Scalar::Int(value) if value < 0 => put_integer(text, value as i64),
                Scalar::Int(value) => put_integer(text, value as u64),
                other => put_integer(text, u8::from(!other.is_zero())),
            },
        }
    }

    /// Like [`Numbers::put`], but a whole real number has no `.0`.
    pub(super) fn put_briefly(self, text: &mut Vec<u8>, at: usize) {
        self.put(text, at);
        if text.ends_with(b".0") {
            text.truncate(text.len() - 2);
        }
    }
}
