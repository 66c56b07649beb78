//! The arrays of a file, as the dense parts that it holds.

use std::io::{Seek, Write};
use std::ops::Range;
use std::sync::Arc;

use memmap2::Mmap;
use ndweave_core::{DType, Result, Tuple, Vector, bail, element_count};

/// Where the native-endian elements of a part are.
pub enum Data {
    /// In memory of their own. A `bool` is 0 or 1.
    Owned(Vector),
    /// In a range of a mapped file that starts at a multiple of their size. A `bool` is any byte.
    Mapped(Arc<Mmap>, Range<usize>),
}

/// A dense part that was read.
pub struct Incoming {
    /// The elements' type.
    pub dtype: DType,
    /// The extents.
    pub shape: Vec<usize>,
    /// Whether the first axis varies fastest.
    pub column_major: bool,
    /// The elements.
    pub data: Data,
}

impl Incoming {
    pub(crate) fn bytes(&self) -> &[u8] {
        match &self.data {
            // SAFETY: the vector is host memory that only `self` can reach.
            Data::Owned(vector) => unsafe { vector.as_slice().host() },
            Data::Mapped(map, range) => &map[range.clone()],
        }
    }
}

/// Writes a part's elements, and computes them only then.
type Emit<'a> = Box<dyn Fn(&mut dyn Write) -> Result<()> + 'a>;

/// A dense part to write.
pub struct Outgoing<'a> {
    /// The elements' type.
    pub dtype: DType,
    /// The extents.
    pub shape: Vec<usize>,
    /// Whether the first axis varies fastest.
    pub column_major: bool,
    /// Writes the little-endian elements.
    pub emit: Emit<'a>,
}

/// A file in the making.
pub trait Output: Write + Seek {}

impl<T: Write + Seek> Output for T {}

/// A storage type, with the index parts that it has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// None.
    Dense,
    /// The columns, and where each row starts.
    Csr,
    /// The rows, and where each column starts.
    Csc,
    /// A vector for each axis, or one matrix with a row for each.
    Coo,
    /// The rows and the columns of a matrix that is to be csr. It is only read.
    Triplets,
    /// The stored rows.
    RowSparse,
}

/// One array.
pub struct Entry<Part> {
    /// How it is stored.
    pub form: Form,
    /// The extents.
    pub shape: Vec<usize>,
    /// The stored values.
    pub values: Part,
    /// The parts that `form` lists.
    pub indices: Vec<Part>,
}

impl From<Incoming> for Entry<Incoming> {
    fn from(values: Incoming) -> Self {
        Entry { form: Form::Dense, shape: values.shape.clone(), values, indices: Vec::new() }
    }
}

/// All that a file holds.
pub struct Content<Part> {
    /// The arrays, in order.
    pub entries: Vec<Entry<Part>>,
    /// A name for each, or none at all.
    pub names: Vec<String>,
}

impl<Part> Default for Content<Part> {
    fn default() -> Self {
        Content { entries: Vec::new(), names: Vec::new() }
    }
}

impl<Part> Content<Part> {
    pub(crate) fn of(entry: Entry<Part>) -> Self {
        Content { entries: vec![entry], names: Vec::new() }
    }

    pub(crate) fn push(&mut self, name: String, entry: Entry<Part>) {
        self.names.push(name);
        self.entries.push(entry);
    }

    /// Whether this is one array without a name, which a format with names has to mark.
    pub(crate) fn is_bare(&self) -> bool {
        self.entries.len() == 1 && self.names.is_empty()
    }

    /// Each array with its name, which is NumPy's `arr_0` and so on where it has none.
    pub(crate) fn named(&self) -> impl Iterator<Item = (String, &Entry<Part>)> {
        self.entries.iter().enumerate().map(|(at, entry)| {
            (self.names.get(at).cloned().unwrap_or_else(|| format!("arr_{at}")), entry)
        })
    }
}

/// The names of the arrays to read, or `None` for all. Readers need not look at the others.
#[derive(Clone, Copy, Default)]
pub struct Selection<'a>(pub Option<&'a [String]>);

impl Selection<'_> {
    pub(crate) fn has(self, name: &str) -> bool {
        self.0.is_none_or(|names| names.iter().any(|wanted| wanted == name))
    }
}

/// The size of the elements of a shape that a header states.
pub(crate) fn byte_count(shape: &[usize], dtype: DType) -> Result<u64> {
    match element_count(shape).ok().and_then(|count| count.checked_mul(dtype.size())) {
        Some(bytes) => Ok(bytes as u64),
        None => bail!(Value, "it has shape {}, which no array can have", Tuple(shape)),
    }
}
