//! Lists the entries of SciPy's block and diagonal formats, which ndweave reads as csr.

use ndweave_core::{DType, Result, Scalar, Tuple, bail};
use ndweave_cpu_host::Pooled;

use crate::content::{Data, Entry, Form, Incoming};

pub fn integers(part: &Incoming) -> Result<impl ExactSizeIterator<Item = i64>> {
    if !part.dtype.is_integer() {
        bail!(Value, "it has extents or indices of {}, which must be integers", part.dtype);
    }
    Ok(part.bytes().chunks_exact(part.dtype.size()).map(|bytes| {
        match Scalar::decode(part.dtype, bytes) {
            Scalar::Int(value) => i64::try_from(value).unwrap_or(i64::MAX),
            _ => i64::MAX,
        }
    }))
}

/// The bytes of the element at these coordinates.
fn element<'a>(part: &'a Incoming, coordinates: &[usize]) -> &'a [u8] {
    let step = |flat: usize, (at, extent): (&usize, &usize)| flat * extent + at;
    let axes = coordinates.iter().zip(&part.shape);
    let flat = if part.column_major { axes.rev().fold(0, step) } else { axes.fold(0, step) };
    &part.bytes()[flat * part.dtype.size()..][..part.dtype.size()]
}

/// At most as many entries as their source has elements.
struct Triplets {
    dtype: DType,
    values: Pooled<u8>,
    rows: Pooled<i64>,
    columns: Pooled<i64>,
    len: usize,
}

impl Triplets {
    fn new(source: &Incoming) -> Result<Triplets> {
        let (dtype, bytes) = (source.dtype, source.bytes().len());
        let indices = || Pooled::new(bytes / dtype.size());
        Ok(Triplets {
            dtype,
            values: Pooled::new(bytes)?,
            rows: indices()?,
            columns: indices()?,
            len: 0,
        })
    }

    fn push(&mut self, row: i64, column: i64, value: &[u8]) {
        let slot = &mut self.values[self.len * value.len()..][..value.len()];
        slot.copy_from_slice(value);
        if self.dtype == DType::Bool {
            slot[0] = u8::from(slot[0] != 0);
        }
        (self.rows[self.len], self.columns[self.len]) = (row, column);
        self.len += 1;
    }

    fn finish(mut self, shape: Vec<usize>) -> Entry<Incoming> {
        let (dtype, len) = (self.dtype, self.len);
        let part = |dtype, vector| Incoming {
            dtype,
            shape: vec![len],
            column_major: false,
            data: Data::Owned(vector),
        };
        self.values.truncate(len * dtype.size());
        let indices = [self.rows, self.columns].map(|mut indices| {
            indices.truncate(len);
            part(DType::I64, indices.into_vector(DType::I64))
        });
        let values = part(dtype, self.values.into_vector(dtype));
        Entry { form: Form::Triplets, shape, values, indices: indices.into() }
    }
}

pub fn blocks(
    shape: Vec<usize>,
    data: &Incoming,
    indices: &Incoming,
    indptr: &Incoming,
) -> Result<Entry<Incoming>> {
    let (mut columns, starts) = (integers(indices)?, integers(indptr)?);
    let (&[count, height @ (1..), width @ (1..)], &[rows, _]) = (&data.shape[..], &shape[..])
    else {
        bail!(Value, "it has bsr blocks of shape {} in {}", Tuple(&data.shape), Tuple(&shape));
    };
    if starts.len() != rows / height + 1 || columns.len() != count {
        bail!(Value, "the lengths of its bsr indices do not suit its {count} blocks");
    }
    let (mut entries, mut block) = (Triplets::new(data)?, 0);
    for (line, end) in starts.enumerate() {
        if !(block as i64..=count as i64).contains(&end) || (line == 0 && end != 0) {
            bail!(Value, "its bsr row pointers must start at 0, and rise to at most {count}");
        }
        for column in columns.by_ref().take(end as usize - block) {
            for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
                let column = column.saturating_mul(width as i64).saturating_add(x as i64);
                entries.push(
                    ((line - 1) * height + y) as i64,
                    column,
                    element(data, &[block, y, x]),
                );
            }
            block += 1;
        }
    }
    Ok(entries.finish(shape))
}

/// Zeros on a diagonal are padding, as they are to SciPy.
pub fn diagonals(
    shape: Vec<usize>,
    data: &Incoming,
    offsets: &Incoming,
) -> Result<Entry<Incoming>> {
    let offsets = integers(offsets)?;
    let (&[count, length], &[rows, columns]) = (&data.shape[..], &shape[..]) else {
        bail!(Value, "it has diagonals of shape {} in {}", Tuple(&data.shape), Tuple(&shape));
    };
    if offsets.len() != count {
        bail!(Value, "it has {} offsets for {count} diagonals", offsets.len());
    }
    let mut entries = Triplets::new(data)?;
    for (diagonal, offset) in offsets.enumerate() {
        for column in 0..length.min(columns) {
            let (row, value) =
                ((column as i64).saturating_sub(offset), element(data, &[diagonal, column]));
            if (0..rows as i64).contains(&row) && value.iter().any(|&byte| byte != 0) {
                entries.push(row, column as i64, value);
            }
        }
    }
    Ok(entries.finish(shape))
}
