//! Reads Matrix Market text: checks the parsed entries against the header and gathers them.
//!
//! Memory is reserved for the header's count only if the file is long enough to hold that many.

mod dense;
mod entries;
mod header;

use std::path::Path;

use ndweave_core::{Error, Result, Vector, index_dtype};

use self::dense::Dense;
use self::entries::{Entries, line_of_entry};
use self::header::Header;
pub(crate) use self::header::{FIELDS, SYMMETRIES, conflict, is_banner};
pub use self::header::{Field, Symmetry};
use crate::blocks::Block;
use crate::fault::bad_line;
use crate::pipeline;
use crate::text::Text;
use crate::triplets::Triplets;

/// The content of a Matrix Market file, with its symmetry expanded.
///
/// Values are `f64` for the fields `real`, `double` and `pattern`, `i64` for `integer`, `u64` for
/// `unsigned-integer` and `complex128` for `complex`.
pub enum MatrixMarket {
    /// From the `array` format.
    Dense {
        /// Of rank 1 for the `vector` object, and 2 otherwise.
        shape: Vec<usize>,
        /// In row-major order.
        values: Vector,
    },
    /// From the `coordinate` format, in the file's order and with its duplicates.
    Triplets {
        /// Of rank 1 for the `vector` object, and 2 otherwise.
        shape: Vec<usize>,
        /// A vector has one column.
        entries: Triplets,
    },
}

/// Reads a Matrix Market file, plain or compressed, with the values of SciPy's reader.
pub fn read_matrix_market(path: &Path) -> Result<MatrixMarket> {
    read(Text::open(path)?)
}

pub(crate) fn read(text: Text) -> Result<MatrixMarket> {
    let Text { blocks, head: mut first, .. } = text;
    let path = &*blocks.path;
    let header = Header::read(&blocks, &mut first)?;
    // Each field takes a byte and a separator.
    let room = blocks.text_len().map(|len| u128::from(len / 2 + 1) / header.fields() as u128);
    let possible = room.map(|room| header.entries <= room);

    let mut tally = Tally { path, header: &header, lines: header.lines, found: 0, surplus: None };
    let mut read = |keep: &mut (dyn FnMut(&Block, &Entries) -> Result<()> + Send)| {
        let parse = |block: &Block, entries: &mut Entries| entries.parse(block, &header);
        pipeline::run(&blocks, std::mem::take(&mut first), &parse, &mut |block, entries| {
            tally.add(block, entries)?;
            // A file that is bound to fail is read on only for the message.
            if possible == Some(false) || tally.surplus.is_some() {
                Ok(())
            } else {
                keep(block, entries)
            }
        })?;
        tally.finish()
    };

    let (shape, dtype) = (header.shape(), header.field.dtype());
    if !header.coordinate {
        let mut dense = Dense::new(&header, possible == Some(true))?;
        read(&mut |_, entries| dense.extend(&entries.words))?;
        return Ok(MatrixMarket::Dense { shape, values: dense.finish()? });
    }

    let mut all = Triplets::new([header.rows, header.columns], dtype);
    all.promote(index_dtype(header.rows.max(header.columns)))?;
    let most = header.entries << u32::from(header.symmetry.mirrors());
    let mut bytes = 0;
    read(&mut |block, entries| {
        bytes += block.len();
        let guess = blocks.projected(all.len() + entries.rows.len(), bytes);
        let expected = if possible.is_some() { most } else { most.min(guess as u128) };
        all.extend(&entries.rows, &entries.columns, &entries.words, expected as usize)
    })?;
    Ok(MatrixMarket::Triplets { shape, entries: all })
}

/// The lines and entries of the blocks so far.
struct Tally<'a> {
    path: &'a Path,
    header: &'a Header,
    lines: usize,
    found: u128,
    /// The line of the first entry beyond the promised ones.
    surplus: Option<usize>,
}

impl Tally<'_> {
    fn add(&mut self, block: &Block, entries: &Entries) -> Result<()> {
        let due = self.header.entries.saturating_sub(self.found);
        self.found += entries.count as u128;
        if self.surplus.is_none() && self.found > self.header.entries {
            self.surplus = Some(self.lines + line_of_entry(block, due as usize) + 1);
        }
        match &entries.fault {
            Some(_) if self.surplus.is_some() => Err(self.miscount("at least ")),
            Some(fault) => Err(bad_line(self.path, self.lines + fault.line + 1, &fault.cause)),
            None => {
                self.lines += entries.lines;
                Ok(())
            }
        }
    }

    fn finish(&self) -> Result<()> {
        match self.found.cmp(&self.header.entries) {
            std::cmp::Ordering::Less => Err(self.miscount("only ")),
            std::cmp::Ordering::Equal => Ok(()),
            std::cmp::Ordering::Greater => Err(self.miscount("")),
        }
    }

    fn miscount(&self, qualifier: &str) -> Error {
        let (size_line, promised, found) = (self.header.lines + 1, self.header.entries, self.found);
        let noun = if promised == 1 { "entry" } else { "entries" };
        let counts = format!("promises {promised} {noun}, but the file has {qualifier}{found}");
        match self.surplus {
            Some(line) => {
                bad_line(self.path, line, format_args!("too many entries: the size line {counts}"))
            }
            None => bad_line(self.path, size_line, format_args!("the size line {counts}")),
        }
    }
}
