//! Opens a file and undoes its compression and encoding, both told from its first bytes.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bzip2::read::MultiBzDecoder;
use encoding_rs_io::DecodeReaderBytes;
use flate2::read::MultiGzDecoder;
use ndweave_core::counters::FILE_BYTES;
use ndweave_core::{Error, Result};

use crate::fault::{bad_file, unreadable};

const UTF8_MARK: &[u8] = b"\xef\xbb\xbf";
/// Enough bytes for every signature below.
const HEAD: u64 = 512;
/// Formats that people mistake for text: the name, and the signature with its position.
const CONTAINERS: [(&str, usize, &[u8]); 3] = [
    ("an xz file", 0, b"\xfd7zXZ\0"),
    ("a zip archive", 0, b"PK\x03\x04"),
    ("a tar archive", 257, b"ustar\0"),
];

pub type Reader = Box<dyn Read + Send>;

/// Where the text comes from.
pub enum Source {
    /// A regular file whose bytes from `start` to `end` are the text.
    Plain { file: File, start: u64, end: u64 },
    /// Anything that can only be read in order.
    Stream { reader: Reader, compression: Option<&'static str>, progress: Arc<Progress> },
}

/// How much of a stream's file has been read.
pub struct Progress {
    read: AtomicU64,
    /// 0 if it is not known.
    size: u64,
}

impl Progress {
    /// The file's size over what has been read of it.
    pub fn growth(&self) -> Option<f64> {
        (self.size > 0).then(|| self.size as f64 / self.read.load(Relaxed).max(1) as f64)
    }
}

struct Counted<R>(R, Arc<Progress>);

impl<R: Read> Read for Counted<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let count = self.0.read(bytes)?;
        FILE_BYTES.add(count as u64);
        self.1.read.fetch_add(count as u64, Relaxed);
        Ok(count)
    }
}

impl Source {
    pub fn open(path: &Path) -> Result<Source> {
        let refused = |cause| unreadable(path, &cause);
        let mut file = File::open(path).map_err(refused)?;
        let metadata = file.metadata().map_err(refused)?;
        let head = read_head(&mut file).map_err(refused)?;
        let compression = match head[..] {
            [0x1f, 0x8b, ..] => Some("gzip"),
            [b'B', b'Z', b'h', b'1'..=b'9', ..] => Some("bzip2"),
            // The second is a frame to be skipped, with which `pzstd` starts.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50..=0x5f, 0x2a, 0x4d, 0x18, ..] => Some("Zstandard"),
            _ => None,
        };
        // The files of /proc are regular but give their size as 0.
        let positioned = cfg!(unix) && metadata.is_file() && metadata.len() >= HEAD;
        if positioned && compression.is_none() && !is_utf16(&head) {
            let start = text_start(path, &head)? as u64;
            return Ok(Source::Plain { file, start, end: metadata.len() });
        }

        let size = if metadata.is_file() { metadata.len() } else { 0 };
        let progress = Arc::new(Progress { read: 0.into(), size });
        let raw = Counted(io::Cursor::new(head).chain(file), Arc::clone(&progress));
        let mut reader: Reader = match compression {
            Some("gzip") => Box::new(MultiGzDecoder::new(raw)),
            Some("bzip2") => Box::new(MultiBzDecoder::new(raw)),
            Some(_) => Box::new(zstd::Decoder::new(raw).map_err(refused)?),
            None => Box::new(raw),
        };
        let mut head =
            read_head(&mut reader).map_err(|cause| stream_error(path, compression, &cause))?;
        let reader: Reader = if is_utf16(&head) {
            Box::new(DecodeReaderBytes::new(io::Cursor::new(head).chain(reader)))
        } else {
            head.drain(..text_start(path, &head)?);
            Box::new(io::Cursor::new(head).chain(reader))
        };
        Ok(Source::Stream { reader, compression, progress })
    }
}

/// Tells a decoder's complaint about the content from the system's refusal to read it.
pub fn stream_error(path: &Path, compression: Option<&str>, cause: &io::Error) -> Error {
    match compression {
        Some(name) if cause.raw_os_error().is_none() => {
            bad_file(path, format_args!("the {name} data is truncated or corrupt: {cause}"))
        }
        _ => unreadable(path, cause),
    }
}

fn read_head(reader: &mut dyn Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::with_capacity(HEAD as usize);
    reader.take(HEAD).read_to_end(&mut head)?;
    Ok(head)
}

fn is_utf16(head: &[u8]) -> bool {
    matches!(head, [0xff, 0xfe, ..] | [0xfe, 0xff, ..])
}

/// The length of the byte order mark, or an error if `head` starts something other than text.
fn text_start(path: &Path, head: &[u8]) -> Result<usize> {
    for (name, at, signature) in CONTAINERS {
        // GNU tar has a blank where POSIX tar has a zero.
        let found = head.get(at..).unwrap_or_default();
        if found.starts_with(signature) || (at > 0 && found.starts_with(b"ustar  \0")) {
            let rule = "only plain, gzip, bzip2 and Zstandard text is read, so unpack it first";
            return Err(bad_file(path, format_args!("this is {name}; {rule}")));
        }
    }
    if head.iter().take(2).any(|&byte| byte == 0) {
        return Err(bad_file(path, "this is binary data, or UTF-16 without a byte order mark"));
    }
    Ok(if head.starts_with(UTF8_MARK) { UTF8_MARK.len() } else { 0 })
}
