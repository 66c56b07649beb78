//! Reads and writes the `.npy` members of a zip archive, by their names without that ending.

use std::collections::{HashMap, HashSet};
use std::io::{BufReader, Read, Write};

use flate2::Crc;
use ndweave_core::{DType, Error, Result, bail, error};
use zip::result::ZipError;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use super::manifest::MACOS_FOLDER;
use crate::content::{Incoming, Outgoing, Output, byte_count};
use crate::input::{Cursor, Input, refused};
use crate::npy::{self, Header};

/// No deflate stream gives more bytes than this for each of its own.
const DEFLATE_RATIO: u64 = 1032;
const LONGEST_TEXT: u64 = 64 << 20;

fn zip_error(cause: ZipError) -> Error {
    match cause {
        ZipError::Io(cause) => refused(cause),
        ZipError::InvalidArchive(cause) => {
            error!(Value, "the zip archive is cut short or corrupt: {cause}")
        }
        other => error!(Value, "{other}; members must be stored or deflated, with no password"),
    }
}

fn in_member(name: &str) -> impl Fn(Error) -> Error {
    move |error| Error::new(error.kind(), format!("member {name:?}: {error}"))
}

pub struct Reader<'a> {
    input: &'a Input,
    zip: ZipArchive<BufReader<Cursor<'a>>>,
    places: HashMap<String, usize>,
    /// The members that were read, and the bytes of the file that they leave. Members that overlap,
    /// or are read twice, would let a small file claim any amount of memory.
    used: HashSet<usize>,
    unused_bytes: u64,
}

impl<'a> Reader<'a> {
    pub fn open(input: &'a Input) -> Result<Reader<'a>> {
        let zip = ZipArchive::new(BufReader::new(input.at(0))).map_err(zip_error)?;
        let (mut places, mut stranger) = (HashMap::new(), None);
        for (place, name) in zip.file_names().enumerate() {
            let name = name.map_err(zip_error)?;
            match name.strip_suffix(".npy") {
                _ if name.starts_with(MACOS_FOLDER) => {}
                Some(stem) => drop(places.insert(stem.to_owned(), place)),
                None if name.ends_with(".pkl") => bail!(
                    Value,
                    "it holds pickled data ({name}), which is refused since it can run code"
                ),
                None => stranger = Some(name.into_owned()),
            }
        }
        if let (true, Some(name)) = (places.is_empty(), stranger) {
            bail!(
                Value,
                "this is a zip archive without .npy members; unpack {name:?} from it first"
            );
        }
        Ok(Reader { input, zip, places, used: HashSet::new(), unused_bytes: input.size() })
    }

    pub fn members(&self) -> Vec<String> {
        let mut names: Vec<_> = self.places.keys().cloned().collect();
        names.sort_by_key(|name| self.places[name]);
        names
    }

    pub fn has(&self, name: &str) -> bool {
        self.places.contains_key(name)
    }

    pub fn comment(&self) -> &[u8] {
        self.zip.comment()
    }

    /// The member's one string, or `None` if it is absent or something else.
    pub fn text(&mut self, name: &str) -> Result<Option<String>> {
        let Some(&place) = self.places.get(name) else { return Ok(None) };
        let mut read = || {
            let mut member = self.zip.by_index(place).map_err(zip_error)?;
            let header = Header::read(&mut member)?;
            let (code, big_endian) = header.code();
            if !header.shape.is_empty() || !code.starts_with(['S', 'U']) {
                return Ok(None);
            }
            let mut bytes = Vec::new();
            member.take(LONGEST_TEXT).read_to_end(&mut bytes).map_err(refused)?;
            let number = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
            let letter = |four: &[u8; 4]| char::from_u32(number(*four)).unwrap_or('\u{fffd}');
            let text: String = match code.starts_with('U') {
                true => bytes.as_chunks().0.iter().map(letter).collect(),
                false => String::from_utf8_lossy(&bytes).into_owned(),
            };
            Ok(Some(text.trim_end_matches('\0').to_owned()))
        };
        read().map_err(in_member(name))
    }

    pub fn array(&mut self, name: &str) -> Result<Incoming> {
        let Some(&place) = self.places.get(name) else {
            bail!(Value, "the member {name:?} is missing");
        };
        self.array_at(place).map_err(in_member(name))
    }

    fn array_at(&mut self, place: usize) -> Result<Incoming> {
        let mut member = self.zip.by_index(place).map_err(zip_error)?;
        match self.unused_bytes.checked_sub(member.compressed_size()) {
            Some(left) if self.used.insert(place) => self.unused_bytes = left,
            _ => bail!(Value, "it overlaps another member, or passes the end of the file"),
        }
        let is_stored = member.compression() == CompressionMethod::Stored;
        let most =
            member.compressed_size().saturating_mul(if is_stored { 1 } else { DEFLATE_RATIO });
        let header = Header::read(&mut member)?;
        let block = header.block().map_err(|cause| {
            error!(Value, "{cause}; leave it out by listing the others in names")
        })?;
        let (bytes, held) = (block.bytes()?, member.size().min(most));
        let held = held.saturating_sub(header.raw.len() as u64);
        if bytes != held {
            bail!(Value, "its header promises {bytes} bytes of elements, and it has {held}");
        }
        let (true, Some(start)) = (is_stored, member.data_start()) else {
            let part = self.input.decoded(block, &mut member)?;
            // Only the end of the stream checks its sum.
            return member.read(&mut [0]).map_err(refused).map(|_| part);
        };
        let (mut cursor, mut sum) = (self.input.at(start + header.raw.len() as u64), Crc::new());
        sum.update(&header.raw);
        let part = cursor.elements(block, Some(&mut sum))?;
        if !self.input.is_mapped() && sum.sum() != member.crc32() {
            bail!(Value, "the data is corrupt: its checksum is wrong");
        }
        Ok(part)
    }
}

pub struct Writer<'a> {
    zip: ZipWriter<&'a mut dyn Output>,
    options: SimpleFileOptions,
}

impl<'a> Writer<'a> {
    pub fn new(out: &'a mut dyn Output, compress: bool) -> Writer<'a> {
        // Stored members start where they can be mapped.
        let options = match compress {
            true => SimpleFileOptions::default().compression_method(CompressionMethod::Deflated),
            false => SimpleFileOptions::default()
                .compression_method(CompressionMethod::Stored)
                .with_alignment(npy::ALIGNMENT as u16),
        };
        Writer { zip: ZipWriter::new(out), options }
    }

    fn start(&mut self, name: &str, bytes: u64) -> Result<()> {
        let options = self.options.large_file(bytes >= 1 << 31);
        self.zip.start_file(format!("{name}.npy"), options).map_err(zip_error)
    }

    pub fn array(&mut self, name: &str, part: &Outgoing) -> Result<()> {
        self.start(name, byte_count(&part.shape, part.dtype)?)?;
        let dtype = if part.dtype == DType::BF16 { DType::U16 } else { part.dtype };
        npy::write_as(&mut self.zip, part, dtype)
    }

    /// Writes a member from NumPy's text for its dtype, and its bytes.
    pub fn raw(&mut self, name: &str, descr: &str, shape: &[usize], bytes: &[u8]) -> Result<()> {
        self.start(name, bytes.len() as u64)?;
        self.zip.write_all(&[&npy::header(descr, false, shape), bytes].concat()).map_err(refused)
    }

    pub fn text(&mut self, name: &str, text: &str) -> Result<()> {
        let bytes: Vec<u8> = text.chars().flat_map(|c| u32::from(c).to_le_bytes()).collect();
        if bytes.len() as u64 > LONGEST_TEXT {
            bail!(Value, "the names of the arrays pass {} characters", LONGEST_TEXT / 4);
        }
        self.raw(name, &format!("<U{}", bytes.len() / 4), &[], &bytes)
    }

    pub fn finish(mut self, comment: &str) -> Result<()> {
        self.zip.set_comment(comment).and_then(|()| self.zip.finish()).map(drop).map_err(zip_error)
    }
}
