//! TIFF with any real dtype, any number of channels and several pages.

use std::borrow::Cow;
use std::io::Cursor;

use ndweave_core::{DType, Error, Result};
use ndweave_cpu_host::Pooled;
use tiff::decoder::{Decoder, DecodingSampleType as Sample, Limits};
use tiff::encoder::{TiffEncoder, TiffKind, TiffKindBig, TiffKindStandard};
use tiff::tags::Tag;
use tiff::{ColorType, TiffResult};

use crate::{Allowance, Codec, Frame, Picture, raster};

type Reader<'a> = Decoder<Cursor<&'a [u8]>>;

fn damaged(cause: tiff::TiffError) -> Error {
    Codec::Tiff.damaged(cause)
}

/// The current page, or `None` if its samples are no whole numbers of bytes or need converting.
fn page(reader: &mut Reader, allowance: &mut Allowance) -> Result<Option<Picture>> {
    let ((width, height), colour) =
        (reader.dimensions().map_err(damaged)?, reader.colortype().map_err(damaged)?);
    let layout = reader.image_buffer_layout().map_err(damaged)?;
    let dtype = match layout.sample_type {
        Some(Sample::U8) => DType::U8,
        Some(Sample::U16) => DType::U16,
        Some(Sample::U32) => DType::U32,
        Some(Sample::U64) => DType::U64,
        Some(Sample::I8) => DType::I8,
        Some(Sample::I16) => DType::I16,
        Some(Sample::I32) => DType::I32,
        Some(Sample::I64) => DType::I64,
        Some(Sample::F16) => DType::F16,
        Some(Sample::F32) => DType::F32,
        Some(Sample::F64) => DType::F64,
        None => return Ok(None),
    };
    let is_direct = matches!(
        colour,
        ColorType::Gray(_) | ColorType::RGB(_) | ColorType::RGBA(_) | ColorType::Multiband { .. }
    );
    let channels = colour.num_samples().into();
    let frame = Frame { height: height as usize, width: width as usize, channels, dtype };
    if !is_direct
        || usize::from(colour.bit_depth()) != 8 * dtype.size()
        || layout.complete_len != frame.bytes()
    {
        return Ok(None);
    }
    let mut samples = allowance.claim(frame)?;
    reader.read_image_bytes(&mut samples).map_err(damaged)?;
    if layout.planes > 1 {
        let (planar, size) =
            (std::mem::replace(&mut samples, Pooled::new(frame.bytes())?), dtype.size());
        for (channel, plane) in planar.chunks_exact(layout.len).enumerate() {
            let places = samples.chunks_exact_mut(size).skip(channel).step_by(channels);
            places.zip(plane.chunks_exact(size)).for_each(|(to, from)| to.copy_from_slice(from));
        }
    }
    Ok(Some(Picture { frame, samples: samples.into_vector(dtype) }))
}

/// Reads every tag, as one that lies past the end shows a cut that the samples do not.
fn check_tags(reader: &mut Reader) -> Result<()> {
    let is_cut = |tag: &TiffResult<_>| matches!(tag, Err(tiff::TiffError::IoError(_)));
    reader.tag_iter().find(is_cut).transpose().map(drop).map_err(damaged)
}

fn open<'a>(file: &'a [u8], allowance: &Allowance) -> Result<Reader<'a>> {
    let mut limits = Limits::default();
    (limits.decoding_buffer_size, limits.intermediate_buffer_size) = (allowance.0, allowance.0);
    Ok(Decoder::new(Cursor::new(file)).map_err(damaged)?.with_limits(limits))
}

/// The file with each page of 8-bit palette indices marked as grey, since the crate reads no others.
fn without_palettes<'a>(file: &'a [u8], allowance: &Allowance) -> Result<Cow<'a, [u8]>> {
    let (mut reader, mut changed) = (open(file, allowance)?, Cow::Borrowed(file));
    let bytes = if file[0] == b'I' { u16::to_le_bytes } else { u16::to_be_bytes };
    // A directory's count of entries, an entry, and its part before the value.
    let (count, entry, before) = if file[2..4] == bytes(42) { (2, 12, 8) } else { (8, 20, 12) };
    loop {
        let mut number = |tag| reader.find_tag_unsigned::<u16>(tag).ok().flatten();
        if (number(Tag::PhotometricInterpretation), number(Tag::BitsPerSample))
            == (Some(3), Some(8))
            && let Some(start) = reader.ifd_pointer()
        {
            let mut entries = changed.to_mut()[start.0 as usize + count..].chunks_exact_mut(entry);
            let wanted = bytes(Tag::PhotometricInterpretation.to_u16());
            if let Some(found) = entries.find(|entry| entry.starts_with(&wanted)) {
                found[before..before + 2].copy_from_slice(&bytes(1));
            }
        }
        if !reader.more_images() {
            return Ok(changed);
        }
        reader.next_image().map_err(damaged)?;
    }
}

/// The colours of a page of palette indices, or else the page itself.
fn coloured(page: Picture, reader: &mut Reader, allowance: &mut Allowance) -> Result<Picture> {
    let palette = reader.find_tag_unsigned_vec::<u16>(Tag::ColorMap).map_err(damaged)?;
    let is_indexed = (page.frame.channels, page.frame.dtype) == (1, DType::U8);
    let Some(palette) = palette.filter(|palette| is_indexed && palette.len() == 3 * 256) else {
        return Ok(page);
    };
    let frame = Frame { channels: 3, ..page.frame };
    let mut samples = allowance.claim(frame)?;
    // SAFETY: the page is host memory that only this function has.
    let indices = unsafe { page.samples.as_slice().host::<u8>() };
    for (rgb, &index) in samples.chunks_exact_mut(3).zip(indices) {
        rgb.copy_from_slice(
            &[0, 256, 512].map(|plane| (palette[plane + usize::from(index)] >> 8) as u8),
        );
    }
    Ok(Picture { frame, samples: samples.into_vector(DType::U8) })
}

pub fn decode(file: &[u8], allowance: &mut Allowance) -> Result<Vec<Picture>> {
    let file = &*without_palettes(file, allowance)?;
    let mut reader = open(file, allowance)?;
    let mut pages = Vec::new();
    loop {
        check_tags(&mut reader)?;
        match page(&mut reader, allowance)? {
            Some(page) => pages.push(coloured(page, &mut reader, allowance)?),
            None if pages.is_empty() && !reader.more_images() => {
                pages.push(raster::decode(Codec::Tiff, file, allowance)?);
            }
            None => {
                return Err(Codec::Tiff.damaged("one of several pages has packed or CMYK samples"));
            }
        }
        if !reader.more_images() {
            return Ok(pages);
        }
        reader.next_image().map_err(damaged)?;
    }
}

fn write<K: TiffKind>(file: &mut Vec<u8>, pages: &[(Frame, &[u8])]) -> TiffResult<()> {
    let mut encoder = TiffEncoder::<_, K>::new_generic(Cursor::new(file))?;
    for &(Frame { height, width, channels, dtype }, samples) in pages {
        let mut page = encoder.image_directory()?;
        let start = K::convert_offset(page.write_data(samples)?)?;
        let is_rgb = matches!(channels, 3 | 4);
        let format: u16 = if dtype.is_float() {
            3
        } else if dtype.is_unsigned() {
            1
        } else {
            2
        };
        page.write_tag(Tag::ImageWidth, width as u32)?;
        page.write_tag(Tag::ImageLength, height as u32)?;
        page.write_tag(Tag::BitsPerSample, &vec![8 * dtype.size() as u16; channels][..])?;
        page.write_tag(Tag::SampleFormat, &vec![format; channels][..])?;
        page.write_tag(Tag::SamplesPerPixel, channels as u16)?;
        page.write_tag(Tag::Compression, 1u16)?;
        page.write_tag(Tag::PhotometricInterpretation, if is_rgb { 2u16 } else { 1 })?;
        match channels {
            1 | 3 => {}
            2 | 4 => page.write_tag(Tag::ExtraSamples, 2u16)?,
            _ => page.write_tag(Tag::ExtraSamples, &vec![0u16; channels - 1][..])?,
        }
        page.write_tag(Tag::RowsPerStrip, height as u32)?;
        page.write_tag(Tag::StripOffsets, start)?;
        page.write_tag(Tag::StripByteCounts, K::convert_offset(samples.len() as u64)?)?;
        page.finish()?;
    }
    Ok(())
}

/// Writes plain samples, as BigTIFF if 32-bit offsets would not do.
pub fn encode(pages: &[(Frame, &[u8])]) -> Result<Vec<u8>> {
    let most: usize =
        pages.iter().map(|(frame, samples)| samples.len() + 8 * frame.channels + 512).sum();
    let mut file = Vec::new();
    file.try_reserve_exact(most).map_err(|cause| ndweave_core::error!(Memory, "{cause}"))?;
    let written = match u32::try_from(most) {
        Ok(_) => write::<TiffKindStandard>(&mut file, pages),
        Err(_) => write::<TiffKindBig>(&mut file, pages),
    };
    written.map(|()| file).map_err(|cause| Codec::Tiff.unwritable(cause))
}
