//! Growing vectors in pooled memory, for a block's scratch and for results.

use std::ops::{Deref, DerefMut};

use bytemuck::Pod;
use ndweave_core::{DType, Result, Vector};
use ndweave_cpu_host::{Pooled, release_cached_memory};

/// An outgrown buffer of this many bytes goes back to the system, and not to the pool.
const LARGE: usize = 8 << 20;

/// Like `Vec`, but pooled, and a failure to grow is an error.
pub struct Column<T> {
    room: Pooled<T>,
    len: usize,
}

impl<T: Pod> Default for Column<T> {
    fn default() -> Self {
        Column { room: Pooled::new(0).expect("an empty buffer is to be had"), len: 0 }
    }
}

impl<T: Pod> Column<T> {
    /// Makes room for `total` elements in all.
    pub fn reserve(&mut self, total: usize) -> Result<()> {
        if total > self.room.len() {
            let mut room = Pooled::new(total)?;
            room[..self.len].copy_from_slice(self);
            self.room = room;
            if size_of_val::<[T]>(self) >= LARGE {
                release_cached_memory();
            }
        }
        Ok(())
    }

    /// Makes room for `expected` elements in all, but only if `more` do not fit as it is.
    pub fn expect(&mut self, more: usize, expected: usize) {
        if self.len + more > self.room.len() {
            // An estimate may be far too high. If it is refused, `grow` asks for what is needed.
            _ = self.reserve(expected.max(self.len + self.len / 2));
        }
    }

    /// Empties the column, and makes room for `most` calls of `push`.
    pub fn restart(&mut self, most: usize) -> Result<()> {
        self.len = 0;
        if most > self.room.len() { self.reserve(most + most / 4) } else { Ok(()) }
    }

    /// Appends an element, for which there must be room.
    #[inline(always)]
    pub fn push(&mut self, item: T) {
        let len = self.len;
        self.room[len] = item;
        self.len = len + 1;
    }

    /// Appends `more` elements that may hold anything, and returns them.
    pub fn grow(&mut self, more: usize) -> Result<&mut [T]> {
        let (start, end) = (self.len, self.len + more);
        if end > self.room.len() {
            self.reserve(end.max(2 * start))?;
        }
        self.len = end;
        Ok(&mut self.room[start..end])
    }

    pub fn extend(&mut self, items: &[T]) -> Result<()> {
        self.grow(items.len())?.copy_from_slice(items);
        Ok(())
    }

    /// Appends `convert` of each item.
    pub fn extend_with<S: Copy>(&mut self, items: &[S], convert: impl Fn(S) -> T) -> Result<()> {
        self.grow(items.len())?.iter_mut().zip(items).for_each(|(to, &from)| *to = convert(from));
        Ok(())
    }

    pub fn truncate(&mut self, len: usize) {
        self.len = self.len.min(len);
    }

    /// Hands the elements over, in a smaller buffer if most of this one is unused.
    pub fn into_vector(mut self, dtype: DType) -> Result<Vector> {
        // The unused pages of a large buffer cost nothing, and a copy would double the peak.
        let is_large = size_of_val::<[T]>(&self) >= LARGE;
        if self.len < self.room.len() / if is_large { 8 } else { 2 } {
            self.room = Pooled::from_slice(&self)?;
        }
        self.room.truncate(self.len);
        Ok(self.room.into_vector(dtype))
    }
}

impl<T: Pod> Deref for Column<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        &self.room[..self.len]
    }
}

impl<T: Pod> DerefMut for Column<T> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.room[..self.len]
    }
}

/// `i32` or `i64` that is never negative.
pub trait Index: Pod + Ord + Send + Sync {
    fn get(self) -> usize;
    fn of(index: usize) -> Self;
}

macro_rules! index {
    ($($type:ty),*) => {$(
        impl Index for $type {
            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }

            #[inline(always)]
            fn of(index: usize) -> Self {
                index as $type
            }
        }
    )*};
}

index!(i32, i64);

/// A column of indices that is only as wide as it is told to be.
pub enum Indices {
    Narrow(Column<i32>),
    Wide(Column<i64>),
}

impl Default for Indices {
    fn default() -> Self {
        Indices::Narrow(Column::default())
    }
}

impl Indices {
    /// Widens the indices if `dtype` is `i64`.
    pub fn promote(&mut self, dtype: DType) -> Result<()> {
        if let (Indices::Narrow(narrow), DType::I64) = (&*self, dtype) {
            let mut wide = Column::default();
            wide.extend_with(narrow, i64::from)?;
            *self = Indices::Wide(wide);
        }
        Ok(())
    }

    /// See [`Column::expect`].
    pub fn expect(&mut self, more: usize, expected: usize) {
        match self {
            Indices::Narrow(column) => column.expect(more, expected),
            Indices::Wide(column) => column.expect(more, expected),
        }
    }

    /// Appends each of `indices` plus `shift`. The sums must fit the present width.
    pub fn extend(&mut self, indices: &[i64], shift: i64) -> Result<()> {
        match self {
            Indices::Narrow(column) => column.extend_with(indices, |index| (index + shift) as i32),
            Indices::Wide(column) => column.extend_with(indices, |index| index + shift),
        }
    }

    /// Adds 1 to every index. The sums must fit the present width.
    pub fn increment(&mut self) {
        match self {
            Indices::Narrow(column) => column.iter_mut().for_each(|index| *index += 1),
            Indices::Wide(column) => column.iter_mut().for_each(|index| *index += 1),
        }
    }

    /// The indices as `dtype`, which they must fit.
    pub fn into_vector_of(mut self, dtype: DType) -> Result<Vector> {
        self.promote(dtype)?;
        if let (Indices::Wide(wide), DType::I32) = (&self, dtype) {
            let mut narrow = Indices::default();
            narrow.extend(wide, 0)?;
            self = narrow;
        }
        self.into_vector()
    }

    pub fn into_vector(self) -> Result<Vector> {
        match self {
            Indices::Narrow(column) => column.into_vector(DType::I32),
            Indices::Wide(column) => column.into_vector(DType::I64),
        }
    }
}
