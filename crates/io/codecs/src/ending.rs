//! Finds files that were cut short where their decoders would make up the rest, or never look.

use ndweave_core::Result;

use crate::Codec;

fn number<const N: usize>(file: &[u8], at: usize) -> Option<[u8; N]> {
    file.get(at..)?.first_chunk().copied()
}

fn little(file: &[u8], at: usize) -> Option<usize> {
    number(file, at).map(|bytes| u32::from_le_bytes(bytes) as usize)
}

/// Follows the chunks to the one that ends the image.
fn png(file: &[u8]) -> Option<usize> {
    let mut at = 8;
    loop {
        let is_last = &number(file, at + 4)? == b"IEND";
        at += 12 + u32::from_be_bytes(number(file, at)?) as usize;
        if is_last {
            return Some(at);
        }
    }
}

/// Follows the markers to the one that ends the image. A thumbnail's own lies inside a segment.
fn jpeg(file: &[u8]) -> Option<usize> {
    let mut at = 2;
    loop {
        at += memchr::memchr(0xff, file.get(at..)?)? + 1;
        match *file.get(at)? {
            0xd9 => return Some(at + 1),
            0 | 1 | 0xd0..=0xd8 | 0xff => {}
            _ => at += 1 + usize::from(u16::from_be_bytes(number(file, at + 1)?)),
        }
    }
}

fn icons(file: &[u8]) -> Option<usize> {
    let count = usize::from(u16::from_le_bytes(number(file, 4)?));
    let end = |icon: usize| Some(little(file, 14 + 16 * icon)? + little(file, 18 + 16 * icon)?);
    (0..count).try_fold(0, |most, icon| Some(end(icon)?.max(most)))
}

/// Where the rows end, if the header says how long they are. Its size of the file is often wrong.
fn bitmap(file: &[u8]) -> Option<usize> {
    let is_coded = little(file, 14)? >= 40 && matches!(little(file, 30)?, 1 | 2);
    Some(if is_coded { little(file, 10)? + little(file, 34)? } else { 0 })
}

pub fn check(codec: Codec, file: &[u8]) -> Result<()> {
    let end = match codec {
        Codec::Png => png(file),
        Codec::Jpeg => jpeg(file),
        Codec::Ico => icons(file),
        Codec::Bmp => bitmap(file),
        Codec::Tiff | Codec::Pnm | Codec::Hdr | Codec::Exr => Some(0),
    };
    match end {
        Some(end) if end <= file.len() => Ok(()),
        _ => Err(codec.damaged("the file is cut short or corrupt")),
    }
}
