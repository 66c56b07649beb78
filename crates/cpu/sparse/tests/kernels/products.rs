//! Products with a dense matrix.

use std::fmt::Debug;
use std::ops::{Add, Mul};

use bytemuck::Pod;
use ndweave_core::{Complex32, Complex64, DType, Element, Vector};
use ndweave_cpu_host::num_threads;
use ndweave_cpu_sparse::{sparse_matmul, sparse_matmul_touched};

use crate::support::*;

trait Number: Pod + Element + Debug + PartialEq + Add<Output = Self> + Mul<Output = Self> {}

impl<T: Pod + Element + Debug + PartialEq + Add<Output = T> + Mul<Output = T>> Number for T {}

fn multiply<T: Number>(
    a: &Stored,
    values: &[T],
    transposed: bool,
    b: &[T],
    width: usize,
) -> Vector {
    let (values, b) = (vector(values, T::DTYPE), vector(b, T::DTYPE));
    // SAFETY: the callers give a valid pattern and operands that fit it.
    unsafe { sparse_matmul(&a.view(), values.as_slice(), transposed, b.as_slice(), width) }.unwrap()
}

/// `rows` rows of sums, given the row of the result and the row of `b` for each value.
fn reference<T: Number>(
    rows: usize,
    at: impl Iterator<Item = (usize, usize)>,
    values: &[T],
    b: &[T],
    width: usize,
) -> Vec<T> {
    let mut sums = vec![T::zeroed(); rows * width];
    for ((to, from), &value) in at.zip(values) {
        for (sum, &term) in sums[to * width..][..width].iter_mut().zip(&b[from * width..]) {
            *sum = *sum + value * term;
        }
    }
    sums
}

/// Small whole numbers, whose sums are exact in any order.
fn check_exactly<T: Number>(
    matrix: &Matrix,
    a: &Stored,
    width: usize,
    random: &mut Random,
    make: fn(i8, i8) -> T,
) {
    let mut draw = |len: usize| -> Vec<T> {
        (0..len).map(|_| make(random.below(7) as i8 - 3, random.below(7) as i8 - 3)).collect()
    };
    let ([rows, columns], entries) = (matrix.shape, matrix.entries.iter().copied());
    let context = format!("{:?} with width {width} of {}", matrix.shape, T::DTYPE);
    let (values, short) = (draw(entries.len()), draw(rows * width));
    if columns < 1 << 20 {
        let long = draw(columns * width);
        let wanted = reference(rows, entries.clone(), &values, &long, width);
        assert!(read::<T>(&multiply(a, &values, false, &long, width)) == wanted, "{context}");
        let wanted =
            reference(columns, entries.clone().map(|e| (e.1, e.0)), &values, &short, width);
        assert!(read::<T>(&multiply(a, &values, true, &short, width)) == wanted, "{context}");
    }
    let mut touched = matrix.columns();
    touched.sort_unstable();
    touched.dedup();
    let ranked = entries.map(|(row, column)| (touched.binary_search(&column).unwrap(), row));
    let wanted = reference(touched.len(), ranked, &values, &short, width);
    let (values, short) = (vector(&values, T::DTYPE), vector(&short, T::DTYPE));
    // SAFETY: a valid pattern and operands that fit it.
    let found =
        unsafe { sparse_matmul_touched(&a.view(), values.as_slice(), short.as_slice(), width) };
    let (numbers, sums) = found.unwrap();
    assert!(read_indices(&numbers, columns) == touched && read::<T>(&sums) == wanted, "{context}");
}

fn check_each_dtype(
    matrix: &Matrix,
    a: &Stored,
    random: &mut Random,
    mut width: impl FnMut() -> usize,
) {
    check_exactly(matrix, a, width(), random, |x, _| f32::from(x));
    check_exactly(matrix, a, width(), random, |x, _| f64::from(x));
    check_exactly(matrix, a, width(), random, |x, _| i64::from(x));
    check_exactly(matrix, a, width(), random, |x, y| Complex32::new(x.into(), y.into()));
    check_exactly(matrix, a, width(), random, |x, y| Complex64::new(x.into(), y.into()));
}

#[test]
fn products_match_the_reference_on_every_kind_of_pattern() {
    let random = &mut Random(11);
    let mut widths = [32, 2, 3, 20, 5, 8].into_iter().cycle();
    for matrix in matrices(random) {
        let a = matrix.store(random);
        check_each_dtype(&matrix, &a, random, || 1);
        check_each_dtype(&matrix, &a, random, || widths.next().unwrap());
    }
}

#[test]
fn results_too_large_for_the_cache_match_the_reference() {
    let random = &mut Random(17);
    for (extent, width) in [(320_000, 20), (80_000, 80)] {
        let mut entries = Matrix::uniform(random, [extent; 2], 90_000).entries;
        entries.extend((0..6000).flat_map(|at| [(77, at), (at, 99)]));
        let matrix = Matrix::new([extent; 2], entries);
        let a = matrix.store(random);
        check_exactly(&matrix, &a, width, random, |x, _| f32::from(x));
        check_exactly(&matrix, &a, width / 2, random, |x, _| f64::from(x));
    }
}

#[test]
fn products_match_the_reference_at_every_width() {
    let random = &mut Random(12);
    let matrix = Matrix::uniform(random, [23, 31], 150);
    for width in 1..140 {
        check_each_dtype(&matrix, &matrix.store(random), random, || width);
    }
}

#[test]
fn bits_ignore_threads_and_plans() {
    let random = &mut Random(13);
    for matrix in matrices(random).into_iter().filter(|matrix| matrix.shape[1] < 1 << 20) {
        for (width, transposed) in [(1, false), (1, true), (3, true), (16, false), (16, true)] {
            let a = matrix.store(random);
            let mut draw = |len: usize| -> Vec<f32> {
                (0..len).map(|_| (random.below(41) as f32 - 20.0) / 7.0).collect()
            };
            let values = draw(matrix.entries.len());
            let b = draw(matrix.shape[usize::from(!transposed)] * width);
            let bits = || read::<u32>(&multiply(&a, &values, transposed, &b, width));
            let mut first = None;
            with_each_thread_count(|| {
                if transposed && num_threads() > 4 {
                    // Many threads take more parts; a fresh pattern must still agree with this one.
                    let fresh = matrix.store(&mut Random(1));
                    first = Some(read(&multiply(&fresh, &values, transposed, &b, width)));
                }
                assert!(bits() == *first.get_or_insert_with(bits), "{:?}, {width}", matrix.shape);
            });
        }
    }
}

#[test]
fn nan_reaches_stored_zeros_and_no_absent_entry() {
    let random = &mut Random(14);
    for matrix in matrices(random).into_iter().filter(|matrix| matrix.shape[1] < 1 << 20) {
        let a = matrix.store(random);
        for (width, transposed) in [(1, false), (1, true), (9, false), (9, true)] {
            let mut draw = |len: usize, usual: f64| -> Vec<f64> {
                (0..len).map(|_| if random.below(50) == 0 { f64::NAN } else { usual }).collect()
            };
            let values = draw(matrix.entries.len(), 0.0);
            let b = draw(matrix.shape[usize::from(!transposed)] * width, 1.0);
            let at = matrix.entries.iter().map(|&e| if transposed { (e.1, e.0) } else { e });
            let wanted = reference(matrix.shape[usize::from(transposed)], at, &values, &b, width);
            let found = read::<f64>(&multiply(&a, &values, transposed, &b, width));
            assert!(found.iter().map(|x| x.is_nan()).eq(wanted.iter().map(|x| x.is_nan())));
        }
    }
}

#[test]
fn integer_products_wrap() {
    let a = Matrix::new([1, 2], [(0, 0), (0, 1)]).store(&mut Random(15));
    let product = multiply(&a, &[i64::MAX, 1], false, &[3, i64::MAX], 1);
    assert_eq!((product.dtype, read::<i64>(&product)), (DType::I64, vec![-4]));
}

#[test]
fn long_sums_stay_accurate() {
    let len = 2_000_000;
    for transposed in [false, true] {
        let at = (0..len).map(|at| if transposed { (at, 0) } else { (0, at) });
        let a =
            Matrix::new(if transposed { [len, 1] } else { [1, len] }, at).store(&mut Random(16));
        for width in [1, 4] {
            let sums = multiply(&a, &vec![0.1f32; len], transposed, &vec![1.0; len * width], width);
            assert!(read::<f32>(&sums).iter().all(|sum| (sum / 200_000.0 - 1.0).abs() < 2e-5));
        }
    }
}
