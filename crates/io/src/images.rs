//! Images as arrays of shape `(height, width)` or `(height, width, channels)`.

use ndweave_array::extend::{Sharing, blocking, densified, from_vector, snapshot};
use ndweave_array::ops::top::{isinf, max, min, multiply, not_equal, round, stack, unstack};
use ndweave_array::{Array, Device};
use ndweave_core::{Category, DType, Result, Tuple, bail};
use ndweave_io_codecs::{self as codecs, Codec, Frame};

/// The images in a file's bytes, on the CPU. Pages of one shape and dtype become one array.
pub fn decode(codec: Codec, file: &[u8]) -> Result<Vec<Array>> {
    let pages = blocking(|| codecs::decode(codec, file))?;
    let is_stack = pages.len() > 1 && pages.iter().all(|page| page.frame == pages[0].frame);
    let arrays = pages.into_iter().map(|page| from_vector(page.samples, &page.frame.shape()));
    let arrays = arrays.collect::<Result<Vec<_>>>()?;
    if is_stack { Ok(vec![stack(&arrays.iter().collect::<Vec<_>>(), 0)?]) } else { Ok(arrays) }
}

/// Refuses what a format of only `f32` would change beyond rounding.
fn check_floats(x: &Array, codec: Codec) -> Result<()> {
    let (narrow, name) = (x.astype(DType::F32)?, codec.name());
    if codec == Codec::Hdr {
        let (low, high): (f64, f64) = (narrow.min(..)?.item()?, narrow.max(..)?.item()?);
        if !(low >= 0.0 && high <= 1.7e38) {
            bail!(Value, "the values run from {low} to {high}, and {name} holds 0 to 1.7e38");
        }
    } else if not_equal(&isinf(&narrow)?, &isinf(x)?)?.any(..)?.item()? {
        bail!(Value, "some values are too large for the float32 of {name}; save as TIFF");
    }
    Ok(())
}

/// The samples in a dtype that the format holds. It clips none.
fn samples(x: &Array, codec: Codec) -> Result<Array> {
    let (dtype, name) = (x.dtype(), codec.name());
    if x.size() > 0 && !dtype.is_complex() && !codec.holds(DType::U8) {
        check_floats(x, codec)?;
    }
    if codec.holds(dtype) || x.size() == 0 {
        let held = [dtype, DType::U8, DType::F32].into_iter().find(|&dtype| codec.holds(dtype));
        return x.astype(held.expect("each format holds one of the two"));
    } else if dtype.is_complex() {
        bail!(Type, "an image cannot hold {dtype}; take the absolute value or a part");
    } else if dtype == DType::Bool && codec.holds(DType::U8) {
        return multiply(&x.astype(DType::U8)?, 255);
    } else if codec.holds(DType::F32) {
        return x.astype(DType::F32);
    }
    let (low, high): (f64, f64) = (min(x, .., false)?.item()?, max(x, .., false)?.item()?);
    let top = if codec.holds(DType::U16) { 65535.0 } else { 255.0 };
    match dtype.category() {
        Category::Float if low >= 0.0 && high <= 1.0 => {
            round(&multiply(&x.astype(DType::F64)?, 255)?)?.astype(DType::U8)
        }
        Category::Float => bail!(
            Value,
            "the values run from {low} to {high}, and {name} takes floats from 0 to 1; scale them, \
             cast them to uint8, or save as TIFF"
        ),
        _ if low >= 0.0 && high <= top => {
            x.astype(if high > 255.0 { DType::U16 } else { DType::U8 })
        }
        _ => bail!(
            Value,
            "the values run from {low} to {high}, and {name} holds 0 to {top}; scale them, or save as TIFF"
        ),
    }
}

/// The bytes of a file of these images. In a TIFF, an array with too many axes for one is a stack.
pub fn encode(codec: Codec, arrays: &[Array], quality: u8) -> Result<Vec<u8>> {
    let mut pages = Vec::new();
    for x in arrays {
        let x = samples(&densified(x)?.to_device(Device::CPU)?, codec)?;
        match x.shape() {
            [(2..), _, (5..)] | [_, _, _, _] if codec == Codec::Tiff => {
                pages.extend(unstack(&x, 0)?)
            }
            [_, _] | [_, _, _] => pages.push(x),
            other => bail!(
                Value,
                "got shape {}; an image is (height, width) or (height, width, channels)",
                Tuple(other)
            ),
        }
    }
    let held =
        pages.iter().map(|page| snapshot(page, Sharing::Packed)).collect::<Result<Vec<_>>>()?;
    let pages = pages.iter().zip(&held).map(|(page, held)| {
        let (shape, dtype) = (page.shape(), page.dtype());
        let channels = shape.get(2).copied().unwrap_or(1);
        (Frame { height: shape[0], width: shape[1], channels, dtype }, held.bytes())
    });
    let pages: Vec<_> = pages.collect();
    blocking(|| codecs::encode(codec, &pages, quality))
}
