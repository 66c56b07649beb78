//! A file that is read by position or mapped, and whose length bounds every allocation.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::sync::{Arc, Mutex};

use flate2::Crc;
use memmap2::Mmap;
use ndweave_core::counters::FILE_BYTES;
use ndweave_core::{DType, Error, ErrorKind, Result, bail, error, settings};
use ndweave_cpu_host::{Pooled, parallel_map};

use crate::content::{Data, Incoming, byte_count};

/// What one task reads, and what a copy holds at a time.
const PIECE: usize = 1 << 20;
/// A part that cannot be mapped where it lies is read into memory up to this size.
const LARGEST_UNMAPPED: u64 = 1 << 20;

/// The system's refusal, or a decoder's complaint about the content.
pub fn refused(cause: io::Error) -> Error {
    match (cause.raw_os_error(), cause.kind()) {
        (None, io::ErrorKind::UnexpectedEof) => error!(Value, "the file is cut short"),
        (None, io::ErrorKind::InvalidData | io::ErrorKind::InvalidInput) => {
            error!(Value, "the data is corrupt: {cause}")
        }
        (_, kind) => Error::new(ErrorKind::Io(kind), cause.to_string()),
    }
}

/// What a header says of the elements behind it.
pub(crate) struct Block {
    pub dtype: DType,
    pub shape: Vec<usize>,
    pub column_major: bool,
    pub big_endian: bool,
}

impl Block {
    pub fn row_major(dtype: DType, shape: Vec<usize>) -> Block {
        Block { dtype, shape, column_major: false, big_endian: false }
    }

    pub fn bytes(&self) -> Result<u64> {
        byte_count(&self.shape, self.dtype)
    }

    fn is_swapped(&self) -> bool {
        self.dtype.size() > 1 && self.big_endian != cfg!(target_endian = "big")
    }

    fn make_native(&self, bytes: &mut [u8]) {
        fn reverse<const N: usize>(bytes: &mut [u8]) {
            bytes.as_chunks_mut::<N>().0.iter_mut().for_each(|number| number.reverse());
        }
        match self.dtype.real().size() {
            1 if self.dtype == DType::Bool => bytes.iter_mut().for_each(|b| *b = u8::from(*b != 0)),
            _ if !self.is_swapped() => {}
            2 => reverse::<2>(bytes),
            4 => reverse::<4>(bytes),
            _ => reverse::<8>(bytes),
        }
    }

    fn with(self, data: Data) -> Incoming {
        Incoming { dtype: self.dtype, shape: self.shape, column_major: self.column_major, data }
    }
}

/// An open file.
pub struct Input {
    file: File,
    len: u64,
    /// Present if parts are to be mapped, and filled by the first that is.
    map: Option<OnceCell<Arc<Mmap>>>,
}

impl Input {
    /// Opens a file. What a pipe gives is first copied to a temporary one.
    ///
    /// # Safety
    /// With `mapped`, nothing changes or shortens the file while a part from it lives.
    pub unsafe fn open(path: &Path, mapped: bool) -> Result<Input> {
        let open = || {
            let mut file = File::open(path)?;
            if !file.metadata()?.is_file() {
                let mut copy = tempfile::tempfile()?;
                io::copy(&mut file, &mut copy)?;
                file = copy;
            }
            Ok(Input { len: file.metadata()?.len(), file, map: mapped.then(OnceCell::new) })
        };
        open().map_err(refused)
    }

    /// The file's length.
    pub fn size(&self) -> u64 {
        self.len
    }

    /// Up to `count` bytes from the start.
    pub fn head(&self, count: usize) -> Result<Vec<u8>> {
        self.at(0).run(self.len.min(count as u64))
    }

    /// The whole file.
    pub fn whole(&self) -> Result<Pooled<u8>> {
        let mut bytes = Pooled::new(self.len as usize)?;
        read_at(&self.file, 0, &mut bytes).map(|()| bytes)
    }

    pub(crate) fn at(&self, position: u64) -> Cursor<'_> {
        Cursor { input: self, position }
    }

    pub(crate) fn is_mapped(&self) -> bool {
        self.map.is_some()
    }

    /// Reads the elements that a decoder gives. The caller has checked that it can give so many.
    pub(crate) fn decoded(&self, block: Block, reader: &mut dyn Read) -> Result<Incoming> {
        let bytes = block.bytes()?;
        let mut fill = |piece: &mut [u8]| {
            reader.read_exact(piece).map_err(refused).map(|()| block.make_native(piece))
        };
        if self.is_mapped() && bytes > LARGEST_UNMAPPED {
            settings::log(format_args!("copying {bytes} bytes to a temporary file to map them"));
            let about_copy = |cause: io::Error| {
                let folder = tempfile::env::temp_dir();
                let text = format!("mapping it needs a copy in {}: {cause}", folder.display());
                Error::new(ErrorKind::Io(cause.kind()), text)
            };
            let (mut copy, mut piece) = (tempfile::tempfile().map_err(about_copy)?, vec![0; PIECE]);
            for start in (0..bytes).step_by(PIECE) {
                let piece = &mut piece[..(bytes - start).min(PIECE as u64) as usize];
                fill(piece)?;
                copy.write_all(piece).map_err(about_copy)?;
            }
            // SAFETY: the copy has no name, so nothing else can change it.
            let map = unsafe { Mmap::map(&copy) }.map_err(about_copy)?;
            return Ok(block.with(Data::Mapped(Arc::new(map), 0..bytes as usize)));
        }
        let mut elements = Pooled::<u8>::new(bytes as usize)?;
        elements.chunks_mut(PIECE).try_for_each(fill)?;
        let data = Data::Owned(elements.into_vector(block.dtype));
        Ok(block.with(data))
    }
}

fn read_at(file: &File, position: u64, bytes: &mut [u8]) -> Result<()> {
    #[cfg(unix)]
    let done = std::os::unix::fs::FileExt::read_exact_at(file, bytes, position);
    #[cfg(not(unix))]
    let done = {
        static TURN: Mutex<()> = Mutex::new(());
        let (_turn, mut file) = (TURN.lock(), file);
        file.seek(SeekFrom::Start(position)).and_then(|_| file.read_exact(bytes))
    };
    FILE_BYTES.add(bytes.len() as u64);
    done.map_err(refused)
}

/// A place in an [`Input`], which moves on as it reads.
#[derive(Clone)]
pub(crate) struct Cursor<'a> {
    input: &'a Input,
    pub position: u64,
}

impl Cursor<'_> {
    pub fn left(&self) -> u64 {
        self.input.len.saturating_sub(self.position)
    }

    /// Moves past `bytes`, and gives where they start.
    pub fn skip(&mut self, bytes: u64) -> Result<u64> {
        let left = self.left();
        if bytes > left {
            bail!(Value, "the file is cut short: {bytes} bytes should follow, and {left} do");
        }
        self.position += bytes;
        Ok(self.position - bytes)
    }

    pub fn run(&mut self, count: u64) -> Result<Vec<u8>> {
        let (start, mut bytes) = (self.skip(count)?, Vec::new());
        bytes.try_reserve_exact(count as usize).map_err(|cause| error!(Memory, "{cause}"))?;
        bytes.resize(count as usize, 0);
        read_at(&self.input.file, start, &mut bytes).map(|()| bytes)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (start, mut bytes) = (self.skip(N as u64)?, [0; N]);
        read_at(&self.input.file, start, &mut bytes).map(|()| bytes)
    }

    pub fn i32(&mut self) -> Result<i32> {
        self.array().map(i32::from_le_bytes)
    }

    pub fn u64(&mut self) -> Result<u64> {
        self.array().map(u64::from_le_bytes)
    }

    pub fn text(&mut self, bytes: u64) -> Result<String> {
        String::from_utf8(self.run(bytes)?).map_err(|_| error!(Value, "a name is not UTF-8"))
    }

    /// Reads or maps elements. What is read is added to `sum`, which a mapped input does not take.
    pub fn elements(&mut self, block: Block, sum: Option<&mut Crc>) -> Result<Incoming> {
        let (input, bytes) = (self.input, block.bytes()?);
        let start = self.skip(bytes)?;
        if let Some(cell) = &input.map {
            if bytes == 0 || block.is_swapped() || start % block.dtype.size() as u64 != 0 {
                return input.decoded(block, &mut input.at(start));
            }
            let map = match cell.get() {
                Some(map) => map,
                None => {
                    // SAFETY: by the promise that `Input::open` got.
                    let map = unsafe { Mmap::map(&input.file) }.map_err(refused)?;
                    cell.get_or_init(|| Arc::new(map))
                }
            };
            if (map.len() as u64) < self.position {
                bail!(Value, "the file shrank while it was read");
            }
            return Ok(
                block.with(Data::Mapped(map.clone(), start as usize..self.position as usize))
            );
        }
        let (mut elements, file) = (Pooled::<u8>::new(bytes as usize)?, &input.file);
        // A task takes a huge page's worth, so that two threads never wait for one fault.
        let tasks: Vec<_> = elements.chunks_mut(2 * PIECE).map(Mutex::new).collect();
        let is_summed = sum.is_some();
        let sums = parallel_map(tasks.len(), |task| {
            let (mut piece, mut own) = (tasks[task].lock().expect("one task has it"), Crc::new());
            read_at(file, start + (task * 2 * PIECE) as u64, &mut piece)?;
            if is_summed {
                own.update(&piece);
            }
            block.make_native(&mut piece);
            Ok(own)
        });
        let sums = sums.into_iter().collect::<Result<Vec<_>>>()?;
        sum.into_iter().for_each(|sum| sums.iter().for_each(|own| sum.combine(own)));
        drop(tasks);
        let data = Data::Owned(elements.into_vector(block.dtype));
        Ok(block.with(data))
    }
}

impl Read for Cursor<'_> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.left().min(bytes.len() as u64) as usize;
        if count > 0 {
            read_at(&self.input.file, self.position, &mut bytes[..count])
                .map_err(io::Error::other)?;
        }
        self.position += count as u64;
        Ok(count)
    }
}

impl Seek for Cursor<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let place = match to {
            SeekFrom::Start(place) => Some(place),
            SeekFrom::End(step) => self.input.len.checked_add_signed(step),
            SeekFrom::Current(step) => self.position.checked_add_signed(step),
        };
        self.position = place.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
