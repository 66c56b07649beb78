//! The formats, and how a file's first bytes and its name tell them.

use std::path::Path;

use ndweave_array::choice;
use ndweave_io_binary::{arrayfire, npy, npz, params, safetensors};
use ndweave_io_codecs::Codec;

choice! {
    /// A format of files.
    pub enum FileFormat {
        /// MXNet's, whose files end in `.params`.
        Params = "params",
        /// NumPy's, for one dense array.
        Npy = "npy",
        /// NumPy's and SciPy's, for any arrays.
        Npz = "npz",
        /// Hugging Face's, for dense arrays.
        Safetensors = "safetensors",
        /// ArrayFire's saved arrays.
        ArrayFire = "arrayfire",
        /// Matrix Market text.
        MatrixMarket = "mtx",
        /// LibSVM text.
        LibSvm = "libsvm",
        /// A list of a graph's edges.
        Edges = "edges",
        /// A table of numbers, with commas between them.
        Csv = "csv",
        /// A table of numbers, with tabs between them.
        Tsv = "tsv",
        /// A PNG image.
        Png = "png",
        /// A JPEG image.
        Jpeg = "jpeg",
        /// A TIFF image, or several.
        Tiff = "tiff",
        /// A Windows bitmap.
        Bmp = "bmp",
        /// A PPM, PGM, PBM or PAM image.
        Ppm = "ppm",
        /// A Windows icon.
        Ico = "ico",
        /// A Radiance image.
        Hdr = "hdr",
        /// An OpenEXR image.
        Exr = "exr",
    }
}

use FileFormat::*;

const ENDINGS: [(FileFormat, &[&str]); 18] = [
    (Npy, &["npy"]),
    (Npz, &["npz"]),
    (Safetensors, &["safetensors"]),
    (Params, &["params"]),
    (ArrayFire, &["af", "arr"]),
    (MatrixMarket, &["mtx", "mm"]),
    (LibSvm, &["svm", "libsvm", "svmlight"]),
    (Edges, &["edges", "edgelist", "el"]),
    (Csv, &["csv"]),
    (Tsv, &["tsv", "tab"]),
    (Png, &["png"]),
    (Jpeg, &["jpg", "jpeg"]),
    (Tiff, &["tif", "tiff"]),
    (Bmp, &["bmp"]),
    (Ppm, &["ppm", "pgm", "pbm", "pnm", "pam"]),
    (Ico, &["ico"]),
    (Hdr, &["hdr"]),
    (Exr, &["exr"]),
];
const CODECS: [(FileFormat, Codec); 8] = [
    (Png, Codec::Png),
    (Jpeg, Codec::Jpeg),
    (Tiff, Codec::Tiff),
    (Bmp, Codec::Bmp),
    (Ppm, Codec::Pnm),
    (Ico, Codec::Ico),
    (Hdr, Codec::Hdr),
    (Exr, Codec::Exr),
];
/// The endings of compressed text.
const COMPRESSED: [&str; 4] = ["gz", "bz2", "zst", "zstd"];
/// The bytes that [`FileFormat::of_content`] wants.
pub const HEAD: usize = 32;

fn ending(path: &Path) -> Option<String> {
    Some(path.extension()?.to_str()?.to_ascii_lowercase())
}

/// The usual ending of each format, for a message.
pub fn usual_endings() -> String {
    ENDINGS.map(|(_, endings)| format!(".{}", endings[0])).join(", ")
}

impl FileFormat {
    /// The format that the end of a name tells. That of text may stand before a compression's.
    #[doc(hidden)]
    pub fn of_name(path: &Path) -> Option<FileFormat> {
        let last = ending(path)?;
        if COMPRESSED.contains(&&*last) {
            return Self::of_name(Path::new(path.file_stem()?)).filter(|format| format.is_text());
        }
        ENDINGS.iter().find(|known| known.1.contains(&&*last)).map(|known| known.0)
    }

    /// The binary format of a file with these first bytes.
    pub(crate) fn of_content(head: &[u8]) -> Option<FileFormat> {
        Some(match head {
            _ if head.starts_with(npy::MARK) => Npy,
            _ if npz::MARKS.iter().any(|mark| head.starts_with(mark)) => Npz,
            _ if head.starts_with(params::MARK) => Params,
            _ if safetensors::starts(head) => Safetensors,
            _ if arrayfire::starts(head) => ArrayFire,
            _ => Codec::of(head).and_then(|codec| CODECS.iter().find(|known| known.1 == codec))?.0,
        })
    }

    pub(crate) fn is_text(self) -> bool {
        matches!(self, MatrixMarket | LibSvm | Edges | Csv | Tsv)
    }

    /// The coder of a format of images.
    #[doc(hidden)]
    pub fn codec(self) -> Option<Codec> {
        CODECS.iter().find(|known| known.0 == self).map(|known| known.1)
    }
}
