//! Typed access to pooled memory.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut, Range};

use bytemuck::Pod;
use ndweave_core::{Buffer, DType, Result, Vector};

use crate::allocate;

/// A slice of `T` in pooled memory: a kernel's scratch, or its result in the making.
pub struct Pooled<T> {
    buffer: Buffer,
    len: usize,
    element: PhantomData<T>,
}

impl<T: Pod> Pooled<T> {
    /// `len` elements that may hold anything. Pages that are never touched cost nothing.
    pub fn new(len: usize) -> Result<Self> {
        const { assert!(align_of::<T>() <= 16) };
        let buffer = allocate(len.saturating_mul(size_of::<T>()))?;
        Ok(Pooled { buffer, len, element: PhantomData })
    }

    /// `len` zeros.
    pub fn zeroed(len: usize) -> Result<Self> {
        let mut zeros = Self::new(len)?;
        bytemuck::fill_zeroes(&mut zeros);
        Ok(zeros)
    }

    /// A copy of `items`.
    pub fn from_slice(items: &[T]) -> Result<Self> {
        let mut copy = Self::new(items.len())?;
        copy.copy_from_slice(items);
        Ok(copy)
    }

    /// Keeps the first `len` elements, and all of the memory.
    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Hands the bytes over as elements of `dtype`.
    pub fn into_vector(self, dtype: DType) -> Vector {
        Vector { buffer: self.buffer, dtype, len: self.len * size_of::<T>() / dtype.size() }
    }
}

impl<T: Pod> Deref for Pooled<T> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        // SAFETY: the buffer is ours alone, aligned, initialised and holds `len` elements, and any
        // bytes are a valid `T`.
        unsafe { std::slice::from_raw_parts(self.buffer.address().cast(), self.len) }
    }
}

impl<T: Pod> DerefMut for Pooled<T> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as in `deref`, and `self` is borrowed exclusively.
        unsafe { std::slice::from_raw_parts_mut(self.buffer.address().cast(), self.len) }
    }
}

/// A mutable slice that parallel tasks share, each using its own elements.
#[derive(Clone, Copy)]
pub struct Shared<'a, T> {
    start: *mut T,
    len: usize,
    borrow: PhantomData<&'a mut [T]>,
}

// SAFETY: it stands for a `&mut [T]` whose users promise to take disjoint parts.
unsafe impl<T: Send> Send for Shared<'_, T> {}
// SAFETY: as for `Send`.
unsafe impl<T: Send> Sync for Shared<'_, T> {}

impl<'a, T> Shared<'a, T> {
    /// Shares `items`.
    pub fn new(items: &'a mut [T]) -> Self {
        Shared { start: items.as_mut_ptr(), len: items.len(), borrow: PhantomData }
    }

    /// The first element's address.
    #[inline]
    pub fn as_ptr(&self) -> *mut T {
        self.start
    }

    /// The elements in `range`. Panics when it is out of bounds.
    ///
    /// # Safety
    /// Nothing else uses these elements while the result lives.
    #[inline]
    pub unsafe fn slice(&self, range: Range<usize>) -> &'a mut [T] {
        assert!(range.start <= range.end && range.end <= self.len);
        // SAFETY: in bounds by the assert, and exclusive by the caller's promise.
        unsafe { std::slice::from_raw_parts_mut(self.start.add(range.start), range.len()) }
    }
}
