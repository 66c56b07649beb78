//! OpenEXR with any channels, as `float32`.

use std::io::Cursor;

use exr::meta::MetaData;
use exr::prelude::{
    AnyChannel, AnyChannels, FlatSamples, Image, ReadChannels, ReadLayers, WritableImage,
};
use ndweave_core::{DType, Result};

use crate::{Allowance, Codec, Frame, Picture};

/// The channels of images with one to four. Those of other names follow them, as the file has them.
const NAMES: [&[&str]; 4] = [&["Y"], &["Y", "A"], &["R", "G", "B"], &["R", "G", "B", "A"]];
const ORDER: [&str; 5] = ["R", "G", "B", "Y", "A"];

/// The first layer, at its full resolution.
pub fn decode(file: &[u8], allowance: &mut Allowance) -> Result<Picture> {
    let damaged = |cause| Codec::Exr.damaged(cause);
    let about = MetaData::read_from_buffered(file, false).map_err(damaged)?;
    let Some(header) = about.headers.iter().find(|header| !header.deep) else {
        return Err(Codec::Exr.damaged("it has only deep data"));
    };
    let (size, channels) = (header.layer_size, header.channels.list.len());
    let frame = Frame { height: size.height(), width: size.width(), channels, dtype: DType::F32 };
    let mut bytes = allowance.claim(frame)?;
    let reader = exr::prelude::read().no_deep_data().largest_resolution_level().all_channels();
    let reader = reader.first_valid_layer().all_attributes().non_parallel();
    let image = reader.from_buffered(Cursor::new(file)).map_err(damaged)?;
    let mut planes: Vec<_> = image.layer_data.channel_data.list.iter().collect();
    planes.sort_by_key(|plane| {
        ORDER.iter().position(|name| plane.name.eq(name)).unwrap_or(ORDER.len())
    });
    let samples: &mut [f32] = bytemuck::cast_slice_mut(&mut bytes);
    for (channel, plane) in planes.into_iter().enumerate() {
        if plane.sample_data.len() != size.area() {
            return Err(Codec::Exr.damaged("a channel has fewer samples than there are pixels"));
        }
        let places = samples.iter_mut().skip(channel).step_by(channels);
        places.zip(plane.sample_data.values_as_f32()).for_each(|(to, from)| *to = from);
    }
    Ok(Picture { frame, samples: bytes.into_vector(DType::F32) })
}

pub fn encode(frame: Frame, bytes: &[u8]) -> Result<Vec<u8>> {
    let planes = NAMES[frame.channels - 1].iter().enumerate().map(|(channel, &name)| {
        let samples = bytes.as_chunks().0.iter().skip(channel).step_by(frame.channels);
        AnyChannel::new(
            name,
            FlatSamples::F32(samples.map(|&four| f32::from_ne_bytes(four)).collect()),
        )
    });
    let (size, planes) = ((frame.width, frame.height), AnyChannels::sort(planes.collect()));
    let (image, mut file) = (
        Image::from_encoded_channels(size, exr::prelude::Encoding::SMALL_LOSSLESS, planes),
        Vec::new(),
    );
    let written = image.write().non_parallel().to_buffered(Cursor::new(&mut file));
    written.map(|()| file).map_err(|cause| Codec::Exr.unwritable(cause))
}
