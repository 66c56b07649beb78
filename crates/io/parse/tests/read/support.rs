//! Temporary files, and results as plain values that can be compared.

use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytemuck::Pod;
use ndweave_core::{DType, ErrorKind, Result, Vector, index_dtype};
use ndweave_cpu_host::set_num_threads;
use ndweave_io_parse::{Labels, LibSvmOptions, MatrixMarket, read_libsvm, read_matrix_market};

/// A file that is removed on drop.
pub struct Temporary(pub PathBuf);

impl Temporary {
    pub fn new(content: impl AsRef<[u8]>) -> Temporary {
        static NEXT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("ndweave-parse-{}-{}", std::process::id(), NEXT.fetch_add(1, Relaxed));
        let path = std::env::temp_dir().join(name);
        std::fs::write(&path, content).unwrap();
        Temporary(path)
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        _ = std::fs::remove_file(&self.0);
    }
}

pub fn items<T: Pod>(vector: &Vector) -> Vec<T> {
    // SAFETY: the readers return host memory, which nothing else holds.
    unsafe { vector.as_slice().host() }.to_vec()
}

/// The indices, after checking that they are of the dtype for indices up to `largest`.
fn indices(vector: &Vector, largest: usize) -> Vec<usize> {
    assert_eq!(vector.dtype, index_dtype(largest));
    match vector.dtype {
        DType::I32 => items::<i32>(vector).into_iter().map(|index| index as usize).collect(),
        _ => items::<i64>(vector).into_iter().map(|index| index as usize).collect(),
    }
}

/// The values as floats, two for each complex one.
fn floats(vector: &Vector) -> Vec<f64> {
    match vector.dtype {
        DType::F32 => items::<f32>(vector).into_iter().map(f64::from).collect(),
        DType::I64 => items::<i64>(vector).into_iter().map(|value| value as f64).collect(),
        DType::U64 => items::<u64>(vector).into_iter().map(|value| value as f64).collect(),
        _ => items(vector),
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Table {
    pub width: usize,
    pub rows: Vec<Vec<(usize, f64)>>,
    pub labels: Vec<Vec<f64>>,
    pub query_ids: Option<Vec<i64>>,
}

/// Reads a LibSVM file, and checks the invariants of the result.
pub fn table_at(path: &Path, options: LibSvmOptions) -> Result<Table> {
    let read = read_libsvm(path, &options)?;
    let ([height, width], matrix) = (read.shape, &read.matrix);
    assert_eq!(matrix.values.dtype, options.dtype);
    let (columns, values) = (indices(&matrix.indices, width), floats(&matrix.values));
    let indptr = indices(&matrix.indptr, values.len());
    assert_eq!((indptr.len(), indptr[0], indptr[height]), (height + 1, 0, values.len()));
    assert!(columns.len() == values.len() && columns.iter().all(|&column| column < width));
    let rows = indptr.windows(2).map(|ends| {
        assert!(columns[ends[0]..ends[1]].is_sorted_by(|a, b| a < b));
        (ends[0]..ends[1]).map(|entry| (columns[entry], values[entry])).collect()
    });
    let labels: Vec<_> = match &read.labels {
        Labels::Single(labels) => floats(labels).into_iter().map(|label| vec![label]).collect(),
        Labels::Multiple { indptr, values } => {
            let (indptr, values) = (items::<i64>(indptr), floats(values));
            indptr.windows(2).map(|at| values[at[0] as usize..at[1] as usize].to_vec()).collect()
        }
    };
    assert_eq!(labels.len(), height);
    Ok(Table { width, rows: rows.collect(), labels, query_ids: read.query_ids.as_ref().map(items) })
}

pub fn table(text: impl AsRef<[u8]>, options: LibSvmOptions) -> Result<Table> {
    table_at(&Temporary::new(text).0, options)
}

#[derive(Debug, PartialEq)]
pub struct Matrix {
    pub shape: Vec<usize>,
    pub dtype: DType,
    /// `None` for a dense matrix.
    pub positions: Option<Vec<(usize, usize)>>,
    pub values: Vec<f64>,
}

/// Reads a Matrix Market file, and checks the invariants of the result.
pub fn matrix_at(path: &Path) -> Result<Matrix> {
    let (shape, positions, values) = match read_matrix_market(path)? {
        MatrixMarket::Dense { shape, values } => {
            assert_eq!(values.len, shape.iter().product());
            (shape, None, values)
        }
        MatrixMarket::Triplets { shape, entries } => {
            let [rows, columns, values] = entries.into_vectors()?;
            assert_eq!([rows.len, columns.len], [values.len; 2]);
            let (height, width) = (shape[0], shape.get(1).copied().unwrap_or(1));
            let [rows, columns] = [rows, columns].map(|axis| indices(&axis, height.max(width)));
            let positions: Vec<_> = rows.into_iter().zip(columns).collect();
            assert!(positions.iter().all(|&(row, column)| row < height && column < width));
            (shape, Some(positions), values)
        }
    };
    Ok(Matrix { shape, dtype: values.dtype, positions, values: floats(&values) })
}

pub fn matrix(text: impl AsRef<[u8]>) -> Result<Matrix> {
    matrix_at(&Temporary::new(text).0)
}

/// Checks for a `Value` error that names the file and has `expected` in its message.
#[track_caller]
pub fn assert_refused<T>(outcome: Result<T>, expected: &str) {
    let Err(error) = outcome else { panic!("no error, though {expected:?} was due") };
    let message = error.to_string();
    assert_eq!(error.kind(), ErrorKind::Value, "{message}");
    assert!(message.contains("ndweave-parse-") && message.contains(expected), "{message}");
}

/// Runs `check` with several thread counts, one test at a time.
pub fn on_thread_counts(check: impl Fn()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    for threads in [1, 2, 7] {
        set_num_threads(threads).unwrap();
        check();
    }
}

pub fn gzip(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::Write::write_all(&mut encoder, bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}

pub fn bzip2(bytes: impl AsRef<[u8]>) -> Vec<u8> {
    let mut encoder = bzip2::write::BzEncoder::new(Vec::new(), bzip2::Compression::fast());
    std::io::Write::write_all(&mut encoder, bytes.as_ref()).unwrap();
    encoder.finish().unwrap()
}
