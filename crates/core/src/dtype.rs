//! The 15 element types and how they promote.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// The family of a [`DType`]. Later families hold the values of earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    /// `bool`.
    Bool,
    /// Signed and unsigned integers.
    Integer,
    /// Real floating-point numbers.
    Float,
    /// Complex floating-point numbers.
    Complex,
}

macro_rules! dtypes {
    ($($variant:ident $name:literal $size:literal $category:ident,)*) => {
        /// The type of an array's elements.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum DType {
            $(#[doc = concat!("`", $name, "`.")] $variant,)*
        }

        impl DType {
            /// Every dtype, in the order of the variants.
            pub const ALL: &[DType] = &[$(DType::$variant),*];

            /// NumPy's name for the dtype.
            pub const fn name(self) -> &'static str {
                match self { $(DType::$variant => $name),* }
            }

            /// The size of one element in bytes.
            #[inline]
            pub const fn size(self) -> usize {
                match self { $(DType::$variant => $size),* }
            }

            /// The dtype's family.
            #[inline]
            pub const fn category(self) -> Category {
                match self { $(DType::$variant => Category::$category),* }
            }
        }
    };
}

dtypes! {
    Bool "bool" 1 Bool,
    I8 "int8" 1 Integer,
    I16 "int16" 2 Integer,
    I32 "int32" 4 Integer,
    I64 "int64" 8 Integer,
    U8 "uint8" 1 Integer,
    U16 "uint16" 2 Integer,
    U32 "uint32" 4 Integer,
    U64 "uint64" 8 Integer,
    F16 "float16" 2 Float,
    BF16 "bfloat16" 2 Float,
    F32 "float32" 4 Float,
    F64 "float64" 8 Float,
    Complex64 "complex64" 8 Complex,
    Complex128 "complex128" 16 Complex,
}

impl DType {
    /// Whether this is a signed or unsigned integer.
    pub const fn is_integer(self) -> bool {
        matches!(self.category(), Category::Integer)
    }

    /// Whether this is an unsigned integer.
    pub const fn is_unsigned(self) -> bool {
        matches!(self, DType::U8 | DType::U16 | DType::U32 | DType::U64)
    }

    /// Whether this is a real floating-point type.
    pub const fn is_float(self) -> bool {
        matches!(self.category(), Category::Float)
    }

    /// Whether this is a complex type.
    pub const fn is_complex(self) -> bool {
        matches!(self.category(), Category::Complex)
    }

    /// The dtype of a complex number's parts. Other dtypes give themselves.
    pub const fn real(self) -> DType {
        match self {
            DType::Complex64 => DType::F32,
            DType::Complex128 => DType::F64,
            other => other,
        }
    }

    /// The least and greatest value of an integer dtype.
    pub const fn integer_range(self) -> Option<(i128, i128)> {
        let bits = 8 * self.size();
        match self.category() {
            Category::Integer if self.is_unsigned() => Some((0, (1 << bits) - 1)),
            Category::Integer => Some((-(1 << (bits - 1)), (1 << (bits - 1)) - 1)),
            _ => None,
        }
    }

    /// The float that NumPy picks for a function such as `sin`. Floats and complex give themselves.
    pub const fn inexact(self) -> DType {
        match (self.category(), self.size()) {
            (Category::Float | Category::Complex, _) => self,
            (_, 1) => DType::F16,
            (_, 2) => DType::F32,
            _ => DType::F64,
        }
    }

    /// The dtype of a result made from both: the Array API standard's rule, then NumPy 2's.
    #[inline]
    pub fn promote(self, other: DType) -> DType {
        if self == other { self } else { self.promote_distinct(other) }
    }

    fn promote_distinct(self, other: DType) -> DType {
        let rank = |dtype: DType| (dtype.category(), dtype.size());
        let (low, high) = if rank(self) <= rank(other) { (self, other) } else { (other, self) };
        match (low.category(), high.category()) {
            (Category::Bool, _) => high,
            (_, Category::Integer) if low.is_unsigned() == high.is_unsigned() => high,
            (_, Category::Integer) if low.is_unsigned() && low.size() < high.size() => high,
            (_, Category::Integer) => match high.size() {
                1 => DType::I16,
                2 => DType::I32,
                4 => DType::I64,
                _ => DType::F64,
            },
            (Category::Integer, _) if low.size() == 1 => high,
            (Category::Integer, _) => low.inexact().promote(high),
            (_, Category::Float) if high.size() == 2 => DType::F32,
            (_, Category::Complex) if low == DType::F64 => DType::Complex128,
            _ => high,
        }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for DType {
    type Err = Error;

    fn from_str(name: &str) -> Result<DType, Error> {
        DType::ALL.iter().copied().find(|dtype| dtype.name() == name).ok_or_else(|| {
            let names: Vec<_> = DType::ALL.iter().map(|dtype| dtype.name()).collect();
            crate::error!(Type, "unknown dtype {name:?}; the dtypes are {}", names.join(", "))
        })
    }
}
