//! Random patterns, and conversions between vectors and the kernels' buffers.

use std::sync::Mutex;

use bytemuck::Pod;
use ndweave_core::{Compressed, DType, Parts, PlanCache, Vector, index_dtype};
use ndweave_cpu_host::{Pooled, set_num_threads};

/// A xorshift generator with a multiplied output.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.next()) * bound as u128) >> 64) as usize
    }

    pub fn bytes(&mut self, len: usize) -> Vec<u8> {
        (0..len).map(|_| self.below(256) as u8).collect()
    }

    pub fn dtype(&mut self) -> DType {
        DType::ALL[self.below(DType::ALL.len())]
    }

    /// The indices in either dtype that holds them.
    pub fn indices(&mut self, items: &[usize]) -> Vector {
        let fits = items.iter().all(|&item| i32::try_from(item as i64).is_ok());
        if fits && self.below(2) == 0 {
            vector(&items.iter().map(|&item| item as i32).collect::<Vec<_>>(), DType::I32)
        } else {
            vector(items, DType::I64)
        }
    }
}

pub fn vector<T: Pod>(items: &[T], dtype: DType) -> Vector {
    Pooled::from_slice(items).unwrap().into_vector(dtype)
}

pub fn read<T: Pod>(vector: &Vector) -> Vec<T> {
    // SAFETY: host memory that nothing writes.
    unsafe { vector.as_slice().host() }.to_vec()
}

/// Reads indices that must have the dtype for values up to `largest`. -1 gives `usize::MAX`.
pub fn read_indices(vector: &Vector, largest: usize) -> Vec<usize> {
    assert_eq!(vector.dtype, index_dtype(largest));
    match vector.dtype {
        DType::I32 => read::<i32>(vector).into_iter().map(|index| index as usize).collect(),
        _ => read(vector),
    }
}

/// Runs `work` with several numbers of threads, while no other test changes the number.
pub fn with_each_thread_count(mut work: impl FnMut()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(|poisoned| poisoned.into_inner());
    for threads in [1, 2, 3, 7] {
        set_num_threads(threads).unwrap();
        work();
    }
}

/// A pattern as its shape and its sorted, distinct coordinates.
#[derive(Clone)]
pub struct Matrix {
    pub shape: [usize; 2],
    pub entries: Vec<(usize, usize)>,
}

impl Matrix {
    pub fn new(shape: [usize; 2], entries: impl IntoIterator<Item = (usize, usize)>) -> Matrix {
        let mut entries: Vec<_> = entries.into_iter().collect();
        entries.sort_unstable();
        entries.dedup();
        Matrix { shape, entries }
    }

    pub fn uniform(random: &mut Random, shape: [usize; 2], draws: usize) -> Matrix {
        Matrix::new(shape, (0..draws).map(|_| (random.below(shape[0]), random.below(shape[1]))))
    }

    pub fn indptr(&self) -> Vec<usize> {
        (0..=self.shape[0]).map(|row| self.entries.partition_point(|entry| entry.0 < row)).collect()
    }

    pub fn columns(&self) -> Vec<usize> {
        self.entries.iter().map(|entry| entry.1).collect()
    }

    pub fn store(&self, random: &mut Random) -> Stored {
        Stored::new(self.shape, random.indices(&self.indptr()), random.indices(&self.columns()))
    }

    pub fn assert_pattern(&self, indptr: &Vector, indices: &Vector) {
        assert!(read_indices(indptr, self.entries.len()) == self.indptr(), "{:?}", self.shape);
        assert!(read_indices(indices, self.shape[1]) == self.columns(), "{:?}", self.shape);
    }

    pub fn assert_parts(&self, parts: &Parts, values: &[u8], dtype: DType) {
        self.assert_pattern(&parts.indptr, &parts.indices);
        assert_eq!(parts.values.dtype, dtype);
        assert!(read::<u8>(&parts.values) == values, "values of {dtype} in {:?}", self.shape);
    }
}

/// A pattern in buffers.
pub struct Stored {
    shape: [usize; 2],
    indptr: Vector,
    indices: Vector,
    plans: PlanCache,
}

impl Stored {
    pub fn new(shape: [usize; 2], indptr: Vector, indices: Vector) -> Stored {
        Stored { shape, indptr, indices, plans: PlanCache::default() }
    }

    pub fn view(&self) -> Compressed<'_> {
        let ([rows, columns], plans) = (self.shape, &self.plans);
        let (indptr, indices) = (self.indptr.as_slice(), self.indices.as_slice());
        Compressed { rows, columns, indptr, indices, plans }
    }
}

/// Empty, tiny, skewed, banded and very wide patterns, some large enough for several tasks.
pub fn matrices(random: &mut Random) -> Vec<Matrix> {
    let mut all: Vec<_> = [[0, 0], [0, 5], [3, 0], [70_000, 4], [2, 1 << 62]]
        .map(|shape| Matrix::new(shape, []))
        .into();
    for _ in 0..20 {
        let (shape, draws) = ([1 + random.below(40), 1 + random.below(40)], random.below(400));
        all.push(Matrix::uniform(random, shape, draws));
    }
    for (shape, draws) in [
        ([20_000, 30_000], 90_000),
        ([150_000, 70_000], 3_000),
        ([1024, 200_000], 40_000),
        ([30_000, 7], 100_000),
        ([40, 5_000], 60_000),
        ([300, 1 << 62], 50_000),
        ([9, 1 << 40], 60),
    ] {
        all.push(Matrix::uniform(random, shape, draws));
    }
    let mut skewed = |extent: usize| random.below(extent).pow(3) / extent.pow(2) * 7919 % extent;
    all.push(Matrix::new([30_000; 2], (0..140_000).map(|_| (skewed(30_000), skewed(30_000)))));
    let others = Matrix::uniform(random, [50, 300_000], 200).entries;
    all.push(Matrix::new([50, 300_000], (0..140_000).map(|at| (17, 2 * at)).chain(others)));
    for offsets in [&[0, 149, 150, 151, 300][..], &[0, 1, 2, 3, 5, 8, 13, 21, 34, 55, 89], &[7]] {
        let rows = 120_000 / offsets.len();
        let band = (0..rows).flat_map(|row| offsets.iter().map(move |offset| (row, row + offset)));
        all.push(Matrix::new([rows, rows + 300], band.filter(|_| random.below(700) > 0)));
    }
    // A band with columns before and after it that no entry has, and one that breaks in the middle.
    for (rows, jump) in [(22_600, 0), (24_700, 0), (30_000, 9_000)] {
        let first = |row| 700 + row + if row > rows / 2 { jump } else { 0 };
        let band = (0..rows).flat_map(|row| [0, 1, 40].map(|offset| (row, first(row) + offset)));
        all.push(Matrix::new([rows, rows + 11_000], band));
    }
    for len in [7, 9] {
        let band = (0..3000).flat_map(|row| (0..len).map(move |at| (row, row + at * at)));
        all.push(Matrix::new([3000, 3100], band));
    }
    all
}
