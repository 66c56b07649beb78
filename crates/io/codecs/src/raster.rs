//! The formats that the `image` crate reads and writes.

use std::io::Cursor;

use image::codecs::pnm::{PnmEncoder, PnmSubtype, SampleEncoding};
use image::codecs::{bmp, hdr, ico, jpeg, png};
use image::{ExtendedColorType as Colour, ImageDecoder, ImageEncoder, ImageFormat, ImageReader};
use ndweave_core::{DType, Result};

use crate::{Allowance, Codec, Frame, Picture};

pub fn decode(codec: Codec, file: &[u8], allowance: &mut Allowance) -> Result<Picture> {
    let format = match codec {
        Codec::Png => ImageFormat::Png,
        Codec::Jpeg => ImageFormat::Jpeg,
        Codec::Tiff => ImageFormat::Tiff,
        Codec::Bmp => ImageFormat::Bmp,
        Codec::Pnm => ImageFormat::Pnm,
        Codec::Ico => ImageFormat::Ico,
        Codec::Hdr => ImageFormat::Hdr,
        Codec::Exr => ImageFormat::OpenExr,
    };
    let (mut reader, mut limits) =
        (ImageReader::with_format(Cursor::new(file), format), image::Limits::default());
    limits.max_alloc = Some(allowance.0 as u64);
    reader.limits(limits);
    let decoder = reader.into_decoder().map_err(|cause| codec.damaged(cause))?;
    let ((width, height), colour) = (decoder.dimensions(), decoder.color_type());
    let dtype = match colour.bytes_per_pixel() / colour.channel_count() {
        1 => DType::U8,
        2 => DType::U16,
        _ => DType::F32,
    };
    let channels = colour.channel_count().into();
    let mut frame = Frame { height: height as usize, width: width as usize, channels, dtype };
    let mut samples = allowance.claim(frame)?;
    decoder.read_image(&mut samples).map_err(|cause| codec.damaged(cause))?;
    // A grey bitmap is one with a palette of greys.
    let bits_at = if file.get(14) == Some(&12) { 24 } else { 28 };
    let has_palette = codec == Codec::Bmp && channels == 3 && file[bits_at] <= 8;
    if has_palette && samples.chunks_exact(3).all(|rgb| rgb[0] == rgb[1] && rgb[1] == rgb[2]) {
        frame.channels = 1;
        (0..frame.bytes()).for_each(|pixel| samples[pixel] = samples[3 * pixel]);
        samples.truncate(frame.bytes());
    }
    Ok(Picture { frame, samples: samples.into_vector(dtype) })
}

/// The samples of a grey image, with or without alpha, with the grey as red, green and blue.
fn coloured(frame: Frame, samples: &[u8]) -> (Frame, Vec<u8>) {
    let size = frame.dtype.size();
    let pixels = samples.chunks_exact(size * frame.channels);
    let wide = pixels.flat_map(|pixel| [&pixel[..size], &pixel[..size], pixel]).flatten();
    (Frame { channels: frame.channels + 2, ..frame }, wide.copied().collect())
}

pub fn encode(codec: Codec, frame: Frame, samples: &[u8], quality: u8) -> Result<Vec<u8>> {
    let has_alpha = frame.channels.is_multiple_of(2);
    if has_alpha && matches!(codec, Codec::Jpeg | Codec::Hdr) {
        return Err(codec.unwritable("it has an alpha channel; leave that out, or save as PNG"));
    } else if frame.channels < 3 && matches!(codec, Codec::Hdr | Codec::Ico)
        || (frame.channels, codec) == (2, Codec::Bmp)
    {
        let (frame, samples) = coloured(frame, samples);
        return encode(codec, frame, &samples, quality);
    } else if (frame.channels, codec) == (3, Codec::Ico) {
        // Readers expect an icon's PNG to have alpha.
        let opaque = samples.chunks_exact(3).flat_map(|rgb| [rgb[0], rgb[1], rgb[2], u8::MAX]);
        return encode(codec, Frame { channels: 4, ..frame }, &opaque.collect::<Vec<_>>(), quality);
    }
    let colour = match frame.dtype {
        DType::U8 => [Colour::L8, Colour::La8, Colour::Rgb8, Colour::Rgba8][frame.channels - 1],
        DType::U16 => {
            [Colour::L16, Colour::La16, Colour::Rgb16, Colour::Rgba16][frame.channels - 1]
        }
        _ => Colour::Rgb32F,
    };
    let (mut file, width, height) = (Vec::new(), frame.width as u32, frame.height as u32);
    let out = &mut file;
    let written = match codec {
        Codec::Png => png::PngEncoder::new(out).write_image(samples, width, height, colour),
        Codec::Jpeg => jpeg::JpegEncoder::new_with_quality(out, quality)
            .write_image(samples, width, height, colour),
        Codec::Bmp => bmp::BmpEncoder::new(out).write_image(samples, width, height, colour),
        Codec::Ico => ico::IcoEncoder::new(out).write_image(samples, width, height, colour),
        Codec::Hdr => hdr::HdrEncoder::new(out).write_image(samples, width, height, colour),
        Codec::Pnm if frame.dtype == DType::U16 && !has_alpha => {
            // The crate writes 16 bits only as PAM, which few programs read.
            let kind = if frame.channels == 1 { 5 } else { 6 };
            out.extend(format!("P{kind}\n{width} {height}\n65535\n").bytes());
            out.extend(
                samples.as_chunks().0.iter().flat_map(|&two| u16::from_ne_bytes(two).to_be_bytes()),
            );
            Ok(())
        }
        Codec::Pnm => {
            let subtype = match frame.channels {
                1 => PnmSubtype::Graymap(SampleEncoding::Binary),
                3 => PnmSubtype::Pixmap(SampleEncoding::Binary),
                _ => PnmSubtype::ArbitraryMap,
            };
            PnmEncoder::new(out).with_subtype(subtype).write_image(samples, width, height, colour)
        }
        Codec::Tiff | Codec::Exr => unreachable!("they have encoders of their own"),
    };
    written.map(|()| file).map_err(|cause| codec.unwritable(cause))
}
