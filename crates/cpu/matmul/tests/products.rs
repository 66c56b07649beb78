//! Checks products of many shapes and layouts against plain loops.

use ndweave_core::{Buffer, DType, ErrorKind, Layout, Matmul, Result, Vector, View};
use ndweave_cpu_host::{Pooled, set_num_threads};

const DTYPES: [DType; 6] =
    [DType::I32, DType::I64, DType::F32, DType::F64, DType::Complex64, DType::Complex128];

struct Random(u64);

impl Random {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        self.0 ^ (self.0 >> 32)
    }

    fn below(&mut self, bound: usize) -> usize {
        (self.next() >> 20) as usize % bound
    }
}

fn parts(dtype: DType) -> usize {
    if matches!(dtype, DType::Complex64 | DType::Complex128) { 2 } else { 1 }
}

/// Stores integers as the reals of `dtype`.
fn encode(reals: &[i64], dtype: DType) -> Buffer {
    fn cast<T: bytemuck::Pod>(reals: &[i64], dtype: DType, cast: fn(i64) -> T) -> Buffer {
        let reals: Vec<T> = reals.iter().map(|&real| cast(real)).collect();
        Pooled::from_slice(&reals).unwrap().into_vector(dtype).buffer
    }
    match dtype {
        DType::I32 => cast(reals, dtype, |real| real as i32),
        DType::I64 => cast(reals, dtype, |real| real),
        DType::F32 | DType::Complex64 => cast(reals, dtype, |real| real as f32),
        _ => cast(reals, dtype, |real| real as f64),
    }
}

fn host<T: bytemuck::Pod>(vector: &Vector) -> &[T] {
    // SAFETY: the result is in host memory, and nothing writes it.
    unsafe { vector.as_slice().host() }
}

fn multiply(dtype: DType, left: (&Buffer, &Layout), right: (&Buffer, &Layout)) -> Result<Vector> {
    let [left_view, right_view] = [left, right].map(|(buffer, layout)| View {
        buffer,
        dtype,
        strides: layout.strides(),
        lookup: None,
    });
    let [batch @ .., m, k] = &left.1.shape[..] else { panic!("a matrix has two axes") };
    let n = right.1.shape[batch.len() + 1];
    let product = Matmul { batch, m: *m, k: *k, n, left: left_view, right: right_view };
    // SAFETY: each test's layouts stay within its buffers.
    unsafe { ndweave_cpu_matmul::matmul(&product) }
}

/// Style 0 is row-major, 1 has column-major matrices, and others also flip, skip and broadcast.
fn layout(shape: &[usize], style: usize, random: &mut Random) -> Layout {
    let rank = shape.len();
    let mut order: Vec<usize> = (0..rank).collect();
    if style == 1 || (style > 1 && random.below(2) == 0) {
        order.swap(rank - 1, rank - 2);
    }
    let mut layout = Layout::contiguous(shape);
    let mut span = 1;
    for &axis in order.iter().rev() {
        let scale = if style > 1 { [1, 1, 1, -1, 2, 0][random.below(6)] } else { 1 };
        layout.steps[axis] = span as isize * scale;
        let reach = layout.steps[axis].unsigned_abs() * (shape[axis] - 1);
        layout.offset += if scale < 0 { reach } else { 0 };
        span += reach + if style > 1 { random.below(2) } else { 0 };
    }
    layout.offset += style;
    layout
}

/// The position of the first element of a batch's matrix.
fn matrix_start(layout: &Layout, mut index: usize) -> isize {
    let mut position = layout.offset as isize;
    for axis in (0..layout.shape.len() - 2).rev() {
        position += (index % layout.shape[axis]) as isize * layout.steps[axis];
        index /= layout.shape[axis];
    }
    position
}

/// Floats hold small integers, so that every order of summing is exact. Integers overflow.
fn check(
    dtype: DType,
    batch: &[usize],
    shape: [usize; 3],
    styles: [usize; 2],
    random: &mut Random,
) {
    let ([m, k, n], parts, rank) = (shape, parts(dtype), batch.len());
    let [(left, a), (right, b)] =
        [([m, k], styles[0]), ([k, n], styles[1])].map(|(shape, style)| {
            let layout = layout(&[batch, &shape].concat(), style, random);
            let draw = |_| match dtype {
                DType::I32 | DType::I64 => random.next() as i64,
                _ => random.below(9) as i64 - 4,
            };
            let reals: Vec<i64> = (0..(layout.span().1 + 1) * parts).map(draw).collect();
            (layout, reals)
        });
    let mut expected = Vec::new();
    for index in 0..batch.iter().product() {
        let (left_start, right_start) = (matrix_start(&left, index), matrix_start(&right, index));
        for (row, column) in (0..m * n).map(|at| ((at / n) as isize, (at % n) as isize)) {
            let mut sum = [0i64; 2];
            for step in 0..k as isize {
                let i = left_start + row * left.steps[rank] + step * left.steps[rank + 1];
                let j = right_start + step * right.steps[rank] + column * right.steps[rank + 1];
                let (i, j) = (i as usize * parts, j as usize * parts);
                sum[0] = sum[0].wrapping_add(a[i].wrapping_mul(b[j]));
                if parts == 2 {
                    sum[0] -= a[i + 1] * b[j + 1];
                    sum[1] += a[i] * b[j + 1] + a[i + 1] * b[j];
                }
            }
            expected.extend(&sum[..parts]);
        }
    }
    let found = multiply(dtype, (&encode(&a, dtype), &left), (&encode(&b, dtype), &right)).unwrap();
    let expected = Vector { buffer: encode(&expected, dtype), dtype, len: expected.len() / parts };
    assert!(host::<u8>(&found) == host::<u8>(&expected), "{dtype} {left:?} @ {right:?}");
}

#[test]
fn random_shapes_and_layouts_match_plain_loops() {
    let mut random = Random(1);
    for case in 0..6000 {
        let shape = [(); 3].map(|()| {
            let bound = [1, 4, 4, 20, 70][random.below(5)];
            1 + random.below(bound)
        });
        let batch: Vec<usize> = (0..random.below(4)).map(|_| 1 + random.below(3)).collect();
        let styles = [random.below(4), random.below(4)];
        check(DTYPES[case % 6], &batch, shape, styles, &mut random);
    }
}

#[test]
fn blocked_and_threaded_shapes_match_plain_loops() {
    let cases: [(&[usize], [usize; 3]); 14] = [
        (&[], [61, 290, 301]),
        (&[], [2100, 20, 37]),
        (&[], [7, 600, 290]),
        (&[], [9, 20011, 5]),
        (&[], [50, 1, 2500]),
        (&[], [203, 4500, 1]),
        (&[], [1, 300, 4500]),
        (&[2], [1, 70001, 1]),
        (&[], [3, 40000, 1]),
        (&[], [9001, 3, 3]),
        (&[41, 53], [4, 4, 4]),
        (&[3001], [3, 3, 1]),
        (&[5, 31], [9, 17, 19]),
        (&[3], [20, 530, 40]),
    ];
    let mut random = Random(2);
    for (batch, shape) in cases {
        for dtype in DTYPES {
            for styles in [[0, 0], [0, 1], [1, 0], [1, 1], [2, 2]] {
                check(dtype, batch, shape, styles, &mut random);
            }
        }
    }
}

#[test]
fn long_sums_stay_accurate() {
    let k = (1 << 24) + 1000;
    for value in [1.0f32, 0.1] {
        let values =
            Pooled::from_slice(&vec![value; k + 40]).unwrap().into_vector(DType::F32).buffer;
        let one = encode(&[1], DType::F32);
        for (m, n, row_step, depth_step) in [(1, 1, 1, 1), (5, 1, 2, 1), (9, 1, 1, 0), (2, 2, 1, 1)]
        {
            let mut left = Layout::contiguous(&[m, k]);
            left.steps.copy_from_slice(&[row_step, depth_step]);
            let ones = Layout::contiguous(&[]).broadcast_to(&[k, n]).unwrap();
            let sums = multiply(DType::F32, (&values, &left), (&one, &ones)).unwrap();
            let exact = f64::from(value) * k as f64;
            let tolerance = if value == 1.0 { 0.0 } else { 5e-6 * exact };
            for &sum in host::<f32>(&sums) {
                assert!((f64::from(sum) - exact).abs() <= tolerance, "{m}x{n}: {sum} for {exact}");
            }
        }
    }
}

#[test]
fn the_bits_do_not_depend_on_the_thread_count() {
    let mut random = Random(3);
    let reals: Vec<i64> = (0..1 << 20).map(|_| random.next() as i64 >> 30).collect();
    let buffer = encode(&reals, DType::F32);
    for [m, k, n] in [[301, 700, 333], [20, 30000, 20], [900, 1100, 1], [1, 900, 1100]] {
        let (left, right) = (Layout::contiguous(&[m, k]), Layout::contiguous(&[k, n]));
        let results = [1, 2, 7].map(|threads| {
            set_num_threads(threads).unwrap();
            let result = multiply(DType::F32, (&buffer, &left), (&buffer, &right)).unwrap();
            host::<u32>(&result).to_vec()
        });
        assert!(results[0] == results[1] && results[0] == results[2], "{m}x{k}x{n}");
    }
    set_num_threads(2).unwrap();
}

#[test]
fn an_infinity_reaches_only_its_own_row() {
    for [m, k, n] in [[3, 3, 3], [13, 21, 19], [13, 21, 1]] {
        let mut values = vec![1.0f64; m * k];
        values[m * k - 1] = f64::INFINITY;
        let values = Pooled::from_slice(&values).unwrap().into_vector(DType::F64).buffer;
        let ones = encode(&vec![1; k * n], DType::F64);
        let (left, right) = (Layout::contiguous(&[m, k]), Layout::contiguous(&[k, n]));
        let result = multiply(DType::F64, (&values, &left), (&ones, &right)).unwrap();
        let (finite, last) = host::<f64>(&result).split_at((m - 1) * n);
        assert!(finite.iter().all(|&sum| sum == k as f64));
        assert!(last.iter().all(|&sum| sum == f64::INFINITY));
    }
}

#[test]
fn a_result_too_large_is_an_error() {
    let one = encode(&[1], DType::F32);
    for extent in [1 << 25, 1 << 40] {
        let broadcast = |shape| Layout::contiguous(&[]).broadcast_to(shape).unwrap();
        let (left, right) = (&[extent, 1], &[1, extent]);
        let outcome = multiply(DType::F32, (&one, &broadcast(left)), (&one, &broadcast(right)));
        assert_eq!(outcome.err().map(|error| error.kind()), Some(ErrorKind::Memory));
    }
}
