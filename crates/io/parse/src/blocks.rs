//! Cuts a file into numbered blocks of whole lines, for any thread that asks.
//!
//! A line ends with LF, CR LF or CR, and no cut falls inside one of those. The cuts depend on the
//! text alone. Plain files are read by position, never mapped, so one that shrinks is an error
//! and not a signal.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use memchr::{memchr2, memrchr2};
use ndweave_core::Result;
use ndweave_core::counters::FILE_BYTES;

use crate::columns::Column;
use crate::cursor::{Cursor, PADDING};
use crate::fault::{bad_file, unreadable};
use crate::source::{Progress, Reader, Source, stream_error};

/// The usual size of a block. Its text and what is parsed from it fit a core's own cache.
pub const BLOCK: usize = 128 << 10;
/// How far a positioned read goes past its block, in the hope of meeting the last line's end.
const OVERHANG: usize = 2 << 10;
/// No line may be longer.
const LONGEST_LINE: usize = 256 << 20;

/// Whole lines of text. The last one of a file may lack its line end.
#[derive(Default)]
pub struct Block {
    /// Ends with the lines and then `PADDING` line feeds.
    bytes: Column<u8>,
    start: usize,
}

impl Block {
    /// The size of the text in bytes.
    pub fn len(&self) -> usize {
        self.bytes.len() - PADDING - self.start
    }

    /// A bound on the number of fields, each of which takes a byte and a separator.
    pub fn most_fields(&self) -> usize {
        self.len() / 2 + 2
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(self.padded())
    }

    /// The bytes that were read before the text's first.
    pub fn skipped(&self) -> usize {
        self.start
    }

    /// The text and the line feeds after it.
    pub fn padded(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// Each line without its end, and the position of the next.
    pub fn lines(&self) -> impl Iterator<Item = (&[u8], usize)> {
        let (text, mut at) = (&self.padded()[..self.len()], 0);
        std::iter::from_fn(move || {
            let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
            let line = &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
            at = after_line_end(text, at + line.len());
            Some((line, at))
        })
    }

    /// Adds the lines of the block that follows in the file.
    pub fn append(&mut self, next: &Block) -> Result<()> {
        self.bytes.truncate(self.bytes.len() - PADDING);
        self.bytes.extend(next.padded())
    }

    /// Drops the first `bytes` of the text.
    pub fn skip(&mut self, bytes: usize) {
        self.start += bytes.min(self.len());
    }

    /// Makes the bytes from `start` to `end` the text.
    fn seal(&mut self, start: usize, end: usize) -> Result<()> {
        self.start = start;
        self.bytes.truncate(end);
        self.bytes.grow(PADDING)?.fill(b'\n');
        Ok(())
    }
}

enum Supply {
    Plain { file: File, start: u64, end: u64 },
    Stream(Mutex<Stream>, Arc<Progress>),
}

struct Stream {
    /// `None` after the end or an error.
    reader: Option<Reader>,
    compression: Option<&'static str>,
    /// The start of a line that the last block had no end for.
    carried: Column<u8>,
}

/// An open file. It has at least one block.
pub struct Blocks {
    pub path: PathBuf,
    supply: Supply,
    taken: AtomicUsize,
}

impl Blocks {
    pub fn open(path: &Path) -> Result<Blocks> {
        let supply = match Source::open(path)? {
            Source::Plain { file, start, end } => Supply::Plain { file, start, end },
            Source::Stream { reader, compression, progress } => {
                let carried = Column::default();
                Supply::Stream(
                    Mutex::new(Stream { reader: Some(reader), compression, carried }),
                    progress,
                )
            }
        };
        Ok(Blocks { path: path.to_owned(), supply, taken: 0.into() })
    }

    /// The size of the whole text in bytes, where it is known in advance.
    pub fn text_len(&self) -> Option<u64> {
        match self.supply {
            Supply::Plain { start, end, .. } => Some(end - start),
            Supply::Stream(..) => None,
        }
    }

    /// A generous guess at what `count`, which the first `bytes` of the text gave, will have become
    /// by the end of the file.
    pub fn projected(&self, count: usize, bytes: usize) -> usize {
        let growth = match &self.supply {
            Supply::Plain { start, end, .. } => (end - start) as f64 / bytes.max(1) as f64,
            // The decoder is ahead of the blocks that have been joined.
            Supply::Stream(_, progress) => progress.growth().map_or(2.0, |growth| {
                growth * ((self.taken() * BLOCK) as f64 / bytes.max(1) as f64).clamp(1.0, 4.0)
            }),
        };
        count.saturating_add((count as f64 * (growth - 1.0) * 1.25) as usize)
    }

    /// The number of the next block.
    pub fn taken(&self) -> usize {
        self.taken.load(Relaxed)
    }

    /// A bound on the number of blocks that are left.
    pub fn most_left(&self) -> usize {
        match &self.supply {
            Supply::Plain { start, end, .. } => {
                ((end - start).div_ceil(BLOCK as u64) as usize).saturating_sub(self.taken())
            }
            Supply::Stream(stream, _) => match stream.lock() {
                Ok(stream) if stream.reader.is_some() => usize::MAX,
                _ => 0,
            },
        }
    }

    /// Reads the next block into `block`, and gives its number. `None` at the end of the file.
    pub fn next(&self, block: &mut Block) -> Option<(usize, Result<()>)> {
        block.bytes.truncate(0);
        match &self.supply {
            Supply::Plain { start, end, .. } => {
                let number = self.taken.fetch_add(1, Relaxed);
                let offset = number as u64 * BLOCK as u64;
                (offset < end - start)
                    .then(|| (number, self.cut(offset..offset + BLOCK as u64, block)))
            }
            Supply::Stream(stream, _) => {
                let mut stream = stream.lock().unwrap_or_else(PoisonError::into_inner);
                let reader = stream.reader.take()?;
                Some((self.taken.fetch_add(1, Relaxed), stream.cut(&self.path, reader, block)))
            }
        }
    }

    /// Reads the lines that follow a line end in `range`, which starts within the text and is not
    /// empty. A range from 0 also has the first line. The file must have a [`Blocks::text_len`].
    pub fn cut(&self, range: Range<u64>, block: &mut Block) -> Result<()> {
        let Supply::Plain { ref file, start, end } = self.supply else {
            unreachable!("a stream has no positions")
        };
        let (offset, size) = (start + range.start, (range.end - range.start) as usize);
        block.bytes.truncate(0);
        // Says whether the file has more.
        let read = |bytes: &mut Column<u8>, wanted: usize| -> Result<bool> {
            let at = offset + bytes.len() as u64;
            let count = (end - at).min(wanted as u64);
            read_at(file, bytes.grow(count as usize)?, at).map_err(|cause| match cause.kind() {
                io::ErrorKind::UnexpectedEof => {
                    bad_file(&self.path, "the file shrank while it was being read")
                }
                _ => unreadable(&self.path, &cause),
            })?;
            Ok(at + count < end)
        };
        let bytes = &mut block.bytes;
        let mut more = read(bytes, size + OVERHANG)?;
        let own = bytes.len().min(size);
        FILE_BYTES.add(own as u64);
        let start = match memchr2(b'\n', b'\r', &bytes[..own]) {
            _ if range.start == 0 => 0,
            Some(at) => after_line_end(bytes, at),
            None => return block.seal(0, 0),
        };
        let mut searched = own;
        let stop = loop {
            // A CR in the last place may be half of a line end.
            let settled = bytes.len() - usize::from(more);
            match memchr2(b'\n', b'\r', &bytes[searched..settled]) {
                Some(at) => break after_line_end(bytes, searched + at),
                None if !more => break settled,
                None => searched = settled,
            }
            check_length(&self.path, searched - own)?;
            more = read(bytes, (searched - own).min(BLOCK) + OVERHANG)?;
        };
        block.seal(start, stop)
    }
}

impl Stream {
    /// Reads on to the last line end of the next `BLOCK` bytes that have one.
    fn cut(&mut self, path: &Path, mut reader: Reader, block: &mut Block) -> Result<()> {
        let bytes = &mut block.bytes;
        bytes.extend(&self.carried)?;
        self.carried.truncate(0);
        loop {
            let before = bytes.len();
            check_length(path, before)?;
            let count = fill(&mut reader, bytes.grow(BLOCK)?)
                .map_err(|cause| stream_error(path, self.compression, &cause))?;
            if count < BLOCK {
                return block.seal(0, before + count);
            }
            // A CR in the last place may be half of a line end.
            if let Some(at) = memrchr2(b'\n', b'\r', &bytes[before..before + count - 1]) {
                let stop = after_line_end(bytes, before + at);
                self.carried.extend(&bytes[stop..])?;
                self.reader = Some(reader);
                return block.seal(0, stop);
            }
        }
    }
}

fn check_length(path: &Path, unended: usize) -> Result<()> {
    if unended > LONGEST_LINE {
        let limit = LONGEST_LINE >> 20;
        return Err(bad_file(path, format_args!("a line is longer than the limit of {limit} MiB")));
    }
    Ok(())
}

/// The position after the line end that starts at `at`.
pub fn after_line_end(bytes: &[u8], at: usize) -> usize {
    at + 1 + usize::from(bytes[at..].starts_with(b"\r\n"))
}

/// Reads until `bytes` is full or the stream ends, and gives the count.
fn fill(reader: &mut dyn Read, bytes: &mut [u8]) -> io::Result<usize> {
    let mut filled = 0;
    while filled < bytes.len() {
        match reader.read(&mut bytes[filled..]) {
            Ok(0) => break,
            Ok(count) => filled += count,
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            Err(cause) => return Err(cause),
        }
    }
    Ok(filled)
}

#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

/// Never called: `Source::open` makes every file a stream here.
#[cfg(not(unix))]
fn read_at(_: &File, _: &mut [u8], _: u64) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_shrinks_is_an_error() {
        let path = std::env::temp_dir().join(format!("ndweave-shrinks-{}", std::process::id()));
        std::fs::write(&path, "1\n".repeat(2 * BLOCK)).unwrap();
        let (blocks, mut block) = (Blocks::open(&path).unwrap(), Block::default());
        std::fs::write(&path, "1\n").unwrap();
        let (_, read) = blocks.next(&mut block).unwrap();
        std::fs::remove_file(&path).unwrap();
        assert!(read.unwrap_err().to_string().contains("shrank"));
    }
}
