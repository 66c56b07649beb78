//! Single numbers with no dtype of their own, and their encoding in one.

use std::fmt;

use crate::{Category, Complex32, Complex64, DType, Element, bf16, f16};

/// A number as a program writes it. Next to an array it takes the array's precision.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Scalar {
    /// True or false.
    Bool(bool),
    /// An integer.
    Int(i128),
    /// An integer beyond the range of `i128`, rounded. Only floating-point dtypes hold it.
    Huge(f64),
    /// A real number.
    Float(f64),
    /// A complex number.
    Complex(Complex64),
}

/// One element of some dtype: its native-endian bytes, then zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C, align(16))]
pub struct Bits(pub [u8; 16]);

impl Bits {
    /// The bytes of `value`.
    #[inline]
    pub fn of<T: Element>(value: T) -> Bits {
        let mut bits = Bits::default();
        bits.0[..size_of::<T>()].copy_from_slice(bytemuck::bytes_of(&value));
        bits
    }

    /// The element that these bytes hold.
    #[inline]
    pub fn get<T: Element>(&self) -> T {
        T::from_bytes(&self.0[..size_of::<T>()])
    }
}

impl Scalar {
    /// Narrows with round-to-odd, so that a second rounding to 16 bits equals one direct rounding.
    fn narrow_to_odd(self) -> f32 {
        let value = self.to_f64();
        let near = value as f32;
        let order = match self {
            Scalar::Int(exact) => (near.abs() as u128).cmp(&exact.unsigned_abs()),
            _ => f64::from(near).abs().total_cmp(&value.abs()),
        };
        if !near.is_finite() || order.is_eq() {
            return near;
        }
        f32::from_bits((near.to_bits() - u32::from(order.is_gt())) | 1)
    }

    /// The number's family.
    pub fn category(self) -> Category {
        match self {
            Scalar::Bool(_) => Category::Bool,
            Scalar::Int(_) | Scalar::Huge(_) => Category::Integer,
            Scalar::Float(_) => Category::Float,
            Scalar::Complex(_) => Category::Complex,
        }
    }

    /// The dtype of an array made from this number alone.
    pub fn default_dtype(self) -> DType {
        match self {
            Scalar::Bool(_) => DType::Bool,
            Scalar::Int(value) if value > i128::from(i64::MAX) => DType::U64,
            Scalar::Int(_) | Scalar::Huge(_) => DType::I64,
            Scalar::Float(_) => DType::F64,
            Scalar::Complex(_) => DType::Complex128,
        }
    }

    /// The real part as an `f64`.
    pub fn to_f64(self) -> f64 {
        self.to_complex().re
    }

    /// The number as a complex one.
    pub fn to_complex(self) -> Complex64 {
        match self {
            Scalar::Bool(value) => f64::from(value).into(),
            Scalar::Int(value) => (value as f64).into(),
            Scalar::Float(value) | Scalar::Huge(value) => value.into(),
            Scalar::Complex(value) => value,
        }
    }

    /// Whether the number equals zero. NaN does not.
    pub fn is_zero(self) -> bool {
        self.to_complex() == Complex64::ZERO
    }

    /// Casts to `dtype`: integers wrap, floats saturate into integers, and NaN gives 0 there.
    #[doc(hidden)]
    pub fn encode(self, dtype: DType) -> Bits {
        macro_rules! cast {
            ($type:ty) => {
                match self {
                    Scalar::Int(value) => value as $type,
                    other => other.to_f64() as $type,
                }
            };
        }
        match dtype {
            DType::Bool => Bits::of(!self.is_zero()),
            DType::I8 => Bits::of(cast!(i8)),
            DType::I16 => Bits::of(cast!(i16)),
            DType::I32 => Bits::of(cast!(i32)),
            DType::I64 => Bits::of(cast!(i64)),
            DType::U8 => Bits::of(cast!(u8)),
            DType::U16 => Bits::of(cast!(u16)),
            DType::U32 => Bits::of(cast!(u32)),
            DType::U64 => Bits::of(cast!(u64)),
            DType::F16 => Bits::of(f16::from_f32(self.narrow_to_odd())),
            DType::BF16 => Bits::of(bf16::from_f32(self.narrow_to_odd())),
            DType::F32 => Bits::of(cast!(f32)),
            DType::F64 => Bits::of(cast!(f64)),
            DType::Complex64 => Bits::of(Complex32::new(cast!(f32), self.to_complex().im as f32)),
            DType::Complex128 => Bits::of(self.to_complex()),
        }
    }

    /// Reads the element of `dtype` at the start of `bytes`.
    #[doc(hidden)]
    pub fn decode(dtype: DType, bytes: &[u8]) -> Scalar {
        fn read<T: Element>(bytes: &[u8]) -> Scalar {
            T::from_bytes(&bytes[..size_of::<T>()]).into()
        }
        match dtype {
            DType::Bool => read::<bool>(bytes),
            DType::I8 => read::<i8>(bytes),
            DType::I16 => read::<i16>(bytes),
            DType::I32 => read::<i32>(bytes),
            DType::I64 => read::<i64>(bytes),
            DType::U8 => read::<u8>(bytes),
            DType::U16 => read::<u16>(bytes),
            DType::U32 => read::<u32>(bytes),
            DType::U64 => read::<u64>(bytes),
            DType::F16 => read::<f16>(bytes),
            DType::BF16 => read::<bf16>(bytes),
            DType::F32 => read::<f32>(bytes),
            DType::F64 => read::<f64>(bytes),
            DType::Complex64 => read::<Complex32>(bytes),
            DType::Complex128 => read::<Complex64>(bytes),
        }
    }
}

macro_rules! scalars_from {
    ($($($type:ty),+ => |$value:ident| $scalar:expr;)*) => {$($(
        impl From<$type> for Scalar {
            #[inline]
            fn from($value: $type) -> Scalar {
                $scalar
            }
        }
    )+)*};
}

scalars_from! {
    bool => |value| Scalar::Bool(value);
    i8, i16, i32, i64, u8, u16, u32, u64 => |value| Scalar::Int(value.into());
    isize, usize => |value| Scalar::Int(value as i128);
    f16, bf16, f32 => |value| Scalar::Float(value.into());
    f64 => |value| Scalar::Float(value);
    Complex32 => |value| Scalar::Complex(Complex64::new(value.re.into(), value.im.into()));
    Complex64 => |value| Scalar::Complex(value);
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Scalar::Bool(value) => write!(f, "{value}"),
            Scalar::Int(value) => write!(f, "{value}"),
            Scalar::Float(value) | Scalar::Huge(value) => write!(f, "{value:?}"),
            Scalar::Complex(value) => write!(f, "({:?}{:+?}j)", value.re, value.im),
        }
    }
}
