//! Index arrays of either width. Loops over entries are generic over [`Index`]; loops over rows
//! choose the width at run time, which costs one predictable branch and no copy of the code.

use std::ops::Range;

use bytemuck::{Pod, cast_slice, cast_slice_mut};
use ndweave_core::{DType, Result, Slice, Vector};
use ndweave_cpu_host::{Pooled, Shared, parallel_for};

use crate::split::Chunks;

/// `i32` or `i64`.
pub trait Index: Pod + Ord + Send + Sync {
    const GREATEST: Self;

    /// Keeps the low bits, so `usize::MAX` gives -1.
    fn new(value: usize) -> Self;
    /// Extends the sign, so a negative index is beyond every extent.
    fn get(self) -> usize;
}

macro_rules! indices {
    ($($type:ty),*) => {$(
        impl Index for $type {
            const GREATEST: Self = <$type>::MAX;

            #[inline(always)]
            fn new(value: usize) -> Self {
                value as $type
            }

            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }
        }
    )*};
}

indices!(i32, i64);

fn elements<I: Index>(bytes: &[u8]) -> &[I] {
    if bytes.is_empty() { &[] } else { cast_slice(bytes) }
}

/// Borrowed indices.
#[derive(Clone, Copy)]
pub enum Indices<'a> {
    Narrow(&'a [i32]),
    Wide(&'a [i64]),
}

/// Compiles an expression for both widths, with the name bound to a typed slice.
macro_rules! typed {
    ($indices:expr, $name:ident => $body:expr) => {
        match $indices {
            $crate::index::Indices::Narrow($name) => $body,
            $crate::index::Indices::Wide($name) => $body,
        }
    };
}
pub(crate) use typed;

/// Compiles an expression for both widths, with the name standing for the type of the dtype.
macro_rules! with_index {
    ($dtype:expr, $name:ident => $body:expr) => {
        if $dtype == ndweave_core::DType::I32 {
            type $name = i32;
            $body
        } else {
            type $name = i64;
            $body
        }
    };
}
pub(crate) use with_index;

impl<'a> Indices<'a> {
    /// # Safety
    /// As for [`Slice::host`].
    pub unsafe fn new(slice: Slice<'a>) -> Self {
        // SAFETY: the caller's promise.
        Self::from_bytes(unsafe { slice.host() }, slice.dtype)
    }

    /// Views bytes that are aligned for `dtype`, or empty.
    pub fn from_bytes(bytes: &'a [u8], dtype: DType) -> Self {
        match dtype {
            DType::I32 => Indices::Narrow(elements(bytes)),
            _ => Indices::Wide(elements(bytes)),
        }
    }

    pub fn dtype(self) -> DType {
        match self {
            Indices::Narrow(_) => DType::I32,
            Indices::Wide(_) => DType::I64,
        }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        typed!(self, items => items.len())
    }

    #[inline(always)]
    pub fn get(self, position: usize) -> usize {
        typed!(self, items => items[position].get())
    }

    /// The entries of a row, when these are row pointers.
    #[inline(always)]
    pub fn row(self, row: usize) -> Range<usize> {
        typed!(self, items => items[row].get()..items[row + 1].get())
    }

    #[inline(always)]
    pub fn slice(self, range: Range<usize>) -> Self {
        match self {
            Indices::Narrow(items) => Indices::Narrow(&items[range]),
            Indices::Wide(items) => Indices::Wide(&items[range]),
        }
    }

    #[inline(always)]
    pub fn bytes(self) -> &'a [u8] {
        typed!(self, items => cast_slice(items))
    }

    /// A copy in `dtype`, which holds every value.
    pub fn convert(self, dtype: DType) -> Result<IndexBuffer> {
        let mut copy = IndexBuffer::new(self.len(), dtype)?;
        let (chunks, out) = (Chunks::light(self.len()), copy.share());
        parallel_for(chunks.count, &|chunk| {
            let range = chunks.range(chunk);
            // SAFETY: chunks are disjoint.
            unsafe { out.slice(range.clone()) }.copy_from(self.slice(range), 0);
        });
        Ok(copy)
    }
}

/// Indices being written.
pub enum IndicesMut<'a> {
    Narrow(&'a mut [i32]),
    Wide(&'a mut [i64]),
}

impl IndicesMut<'_> {
    #[inline(always)]
    pub fn set(&mut self, position: usize, value: usize) {
        match self {
            IndicesMut::Narrow(items) => items[position] = Index::new(value),
            IndicesMut::Wide(items) => items[position] = Index::new(value),
        }
    }

    /// Stores each of `source` plus `shift`, which wraps.
    pub fn copy_from(&mut self, source: Indices<'_>, shift: usize) {
        fn copy<I: Index, O: Index>(source: &[I], out: &mut [O], shift: usize) {
            for (out, index) in out.iter_mut().zip(source) {
                *out = O::new(index.get().wrapping_add(shift));
            }
        }
        match self {
            IndicesMut::Narrow(out) => typed!(source, source => copy(source, out, shift)),
            IndicesMut::Wide(out) => typed!(source, source => copy(source, out, shift)),
        }
    }
}

/// Owned indices in pooled memory.
pub struct IndexBuffer {
    bytes: Pooled<u8>,
    dtype: DType,
}

impl IndexBuffer {
    /// `len` indices that may hold anything.
    pub fn new(len: usize, dtype: DType) -> Result<Self> {
        Ok(IndexBuffer { bytes: Pooled::new(len.saturating_mul(dtype.size()))?, dtype })
    }

    /// Pointers for `rows` rows, of which only the leading 0 is set.
    pub fn pointers(rows: usize, dtype: DType) -> Result<Self> {
        let mut pointers = Self::new(rows.saturating_add(1), dtype)?;
        pointers.bytes[..dtype.size()].fill(0);
        Ok(pointers)
    }

    pub fn view(&self) -> Indices<'_> {
        Indices::from_bytes(&self.bytes, self.dtype)
    }

    /// The memory as `T`, which is the indices' own type or `u8`.
    pub fn as_mut<T: Pod>(&mut self) -> &mut [T] {
        cast_slice_mut(&mut self.bytes)
    }

    pub fn share(&mut self) -> SharedIndices<'_> {
        match self.dtype {
            DType::I32 => SharedIndices::Narrow(Shared::new(self.as_mut())),
            _ => SharedIndices::Wide(Shared::new(self.as_mut())),
        }
    }

    /// Keeps the first `len` indices, and all of the memory.
    pub fn truncate(&mut self, len: usize) {
        self.bytes.truncate(len * self.dtype.size());
    }

    pub fn into_vector(self) -> Vector {
        self.bytes.into_vector(self.dtype)
    }

    /// The indices in `dtype`, with no copy if they have it already.
    pub fn into_dtype(self, dtype: DType) -> Result<Self> {
        if self.dtype == dtype { Ok(self) } else { self.view().convert(dtype) }
    }
}

/// Indices that parallel tasks write, each its own.
#[derive(Clone, Copy)]
pub enum SharedIndices<'a> {
    Narrow(Shared<'a, i32>),
    Wide(Shared<'a, i64>),
}

impl<'a> SharedIndices<'a> {
    /// # Safety
    /// As for [`Shared::slice`].
    #[inline(always)]
    pub unsafe fn slice(self, range: Range<usize>) -> IndicesMut<'a> {
        // SAFETY: the caller's promise.
        unsafe {
            match self {
                SharedIndices::Narrow(items) => IndicesMut::Narrow(items.slice(range)),
                SharedIndices::Wide(items) => IndicesMut::Wide(items.slice(range)),
            }
        }
    }

    /// The pointers that end the given rows.
    ///
    /// # Safety
    /// As for [`Shared::slice`].
    #[inline(always)]
    pub unsafe fn ends(self, rows: &Range<usize>) -> IndicesMut<'a> {
        // SAFETY: the caller's promise.
        unsafe { self.slice(rows.start + 1..rows.end + 1) }
    }
}
