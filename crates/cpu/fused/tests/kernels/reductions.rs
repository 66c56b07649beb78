//! Reductions.

use ndweave_core::{BinaryOp, Bits, Complex64, DType, Op, ReduceOp, Scalar, UnaryOp, Vector};

use crate::cases::{Array, Case, Rng, bytes, filled, for_each_element, write};
use crate::with_thread_counts;

/// Reduces with each thread count, which must all give the same bits.
fn run(case: &Case, op: ReduceOp, reduced: &[bool]) -> Vec<Scalar> {
    let mut first: Option<Vector> = None;
    with_thread_counts(|| {
        // SAFETY: the views stay inside their buffers.
        let result = case.with_kernel(|k| unsafe { ndweave_cpu_fused::reduce(k, op, reduced) });
        let result = result.unwrap();
        let first = first.get_or_insert_with(|| {
            let buffer = ndweave_cpu_host::allocate(result.buffer.bytes()).unwrap();
            write(&buffer, 0, bytes(&result.buffer));
            Vector { buffer, ..result }
        });
        assert!(bytes(&first.buffer) == bytes(&result.buffer), "the thread count changed a bit");
    });
    let Vector { buffer, dtype, len } = first.unwrap();
    bytes(&buffer).chunks(dtype.size()).take(len).map(|at| Scalar::decode(dtype, at)).collect()
}

/// The program's values for each result, in row-major order.
fn groups(case: &Case, reduced: &[bool]) -> Vec<Vec<Scalar>> {
    let kept = || (0..reduced.len()).filter(|&axis| !reduced[axis]);
    let mut groups = vec![Vec::new(); kept().map(|axis| case.shape[axis]).product()];
    let (reg, mut values) = (case.program.results[0], Vec::new());
    for_each_element(&case.shape, |at| {
        case.evaluate(at, &mut values);
        let group = kept().fold(0, |group, axis| group * case.shape[axis] + at[axis]);
        groups[group].push(Scalar::decode(case.program.dtype(reg), &values[usize::from(reg)].0));
    });
    groups
}

fn is_nan(value: Scalar) -> bool {
    value.to_complex().is_nan()
}

fn first_extreme(group: &[Scalar], greatest: bool) -> usize {
    let less = |a: Scalar, b: Scalar| match (a, b, a.to_complex(), b.to_complex()) {
        (Scalar::Int(a), Scalar::Int(b), ..) => a < b,
        (.., a, b) => (a.re, a.im) < (b.re, b.im),
    };
    let beats = |a, b| if greatest { less(b, a) } else { less(a, b) };
    group.iter().position(|&value| is_nan(value)).unwrap_or_else(|| {
        (0..group.len()).fold(0, |best, at| if beats(group[at], group[best]) { at } else { best })
    })
}

fn agrees(op: ReduceOp, dtype: DType, group: &[Scalar], got: Scalar) -> bool {
    let extreme = || first_extreme(group, matches!(op, ReduceOp::Max | ReduceOp::ArgMax));
    let integers = group.iter().map(|value| value.encode(DType::U64).get::<u64>());
    let wrapped = |total: u64| got == Scalar::decode(dtype, &Bits::of(total).0);
    let numbers = || group.iter().map(|value| value.to_complex());
    let epsilon = if dtype.real() == DType::F32 { 1.2e-7 } else { 2.3e-16 };
    match op {
        ReduceOp::ArgMin | ReduceOp::ArgMax => got == extreme().into(),
        ReduceOp::Min | ReduceOp::Max => {
            got == group[extreme()] || (is_nan(got) && is_nan(group[extreme()]))
        }
        ReduceOp::Sum if dtype.is_integer() => wrapped(integers.fold(0, u64::wrapping_add)),
        ReduceOp::Prod if dtype.is_integer() => wrapped(integers.fold(1, u64::wrapping_mul)),
        ReduceOp::Sum => {
            let (exact, scale) =
                (compensated_sum(numbers()), numbers().map(|z| z.norm()).sum::<f64>());
            let close = (got.to_complex() - exact).norm() <= 16.0 * epsilon * scale;
            close || (!exact.is_finite() && !got.to_complex().is_finite())
        }
        ReduceOp::Prod => {
            let exact: Complex64 = numbers().product();
            (got.to_complex() - exact).norm() <= 4.0 * group.len() as f64 * epsilon * exact.norm()
        }
    }
}

fn compensated_sum(numbers: impl Iterator<Item = Complex64>) -> Complex64 {
    let add = |(sum, lost): (Complex64, Complex64), number: Complex64| {
        let next = sum + (number - lost);
        (next, (next - sum) - (number - lost))
    };
    numbers.fold(Default::default(), add).0
}

fn check_random(seeds: std::ops::Range<u64>, most: usize) {
    use {DType as D, ReduceOp as R};
    for seed in seeds {
        let rng = &mut Rng(seed);
        let shape = rng.shape(most);
        let op = rng.pick(&[R::Sum, R::Sum, R::Prod, R::Min, R::Max, R::ArgMin, R::ArgMax]);
        let dtype = match (op, rng.pick(D::ALL)) {
            (R::Sum | R::Prod, _) => {
                rng.pick(&[D::I64, D::U64, D::F32, D::F64, D::Complex64, D::Complex128])
            }
            (_, D::F16 | D::BF16) => D::F32,
            (_, dtype) => dtype,
        };
        let mut case = Case::new(&shape);
        if op != R::Prod && rng.one_in(3) {
            case = Case::random(rng, &shape, 6);
        } else {
            let array = Array::random(rng, dtype, &shape, true);
            let (size, len) = (dtype.size(), array.buffer.bytes() / dtype.size());
            let put = |at: usize, value: Scalar| {
                write(&array.buffer, at * size, &value.encode(dtype).0[..size])
            };
            if op == R::Prod {
                // Odd integers and numbers near 1 keep long products from vanishing.
                let step = if dtype.is_integer() { 2.0 } else { 1e-4 };
                let near_one = |n: usize| Complex64::new(1.0 + n as f64 * step, n as f64 * step);
                (0..len).for_each(|at| put(at, near_one(rng.below(3)).into()));
            } else {
                let rare = rng.pick(&[f64::NAN, f64::INFINITY, -100.0, 100.0, 0.0]);
                (0..3).for_each(|_| put(rng.below(len), rare.into()));
            }
            case.load(array);
        }
        let result = case.cast(case.program.instrs.len() as u16 - 1, dtype);
        case.program.results.push(result);
        let reduced: Vec<_> = shape.iter().map(|_| !rng.one_in(3)).collect();
        let (results, groups) = (run(&case, op, &reduced), groups(&case, &reduced));
        assert_eq!(results.len(), groups.len());
        for (&got, group) in results.iter().zip(&groups) {
            let label = format_args!("seed {seed}: {op:?} of {dtype} {shape:?} over {reduced:?}");
            assert!(agrees(op, dtype, group, got), "{label} gave {got}");
        }
    }
}

#[test]
fn small_random_reductions_match_the_evaluator() {
    check_random(0..3000, 600);
}

#[test]
fn reductions_of_many_tiles_match_the_evaluator() {
    check_random(10_000..10_500, 20_000);
}

#[test]
fn threaded_reductions_match_the_evaluator() {
    check_random(20_000..20_150, 300_000);
}

fn case_of(shape: &[usize], array: Array) -> Case {
    let mut case = Case::new(shape);
    let result = case.load(array);
    case.program.results.push(result);
    case
}

#[test]
fn sums_of_ones_do_not_stall() {
    let rows = (1 << 24) + 1000;
    let ones = filled(DType::F32, 2 * rows, |_| Bits::of(1f32));
    for steps in [[2, 1], [1, rows as isize], [0, 1], [0, 0]] {
        let case = case_of(&[rows, 2], Array::strided(ones.clone(), DType::F32, 0, &steps));
        assert_eq!(run(&case, ReduceOp::Sum, &[true, false]), [Scalar::Float(rows as f64); 2]);
    }
}

#[test]
fn long_sums_of_positive_numbers_stay_within_a_few_roundings() {
    let rng = &mut Rng(1);
    let buffer = filled(DType::F32, 1 << 22, |_| Bits::of(rng.below(1 << 24) as f32 / 3.0));
    for (shape, reduced) in [
        ([1, 1 << 22, 1], [true; 3]),
        ([1, 1 << 20, 4], [false, true, false]),
        ([2, 1 << 10, 1 << 11], [true, true, false]),
        ([1 << 16, 2, 32], [true, false, true]),
    ] {
        let steps = [(shape[1] * shape[2]) as isize, shape[2] as isize, 1];
        let case = case_of(&shape, Array::strided(buffer.clone(), DType::F32, 0, &steps));
        for (got, group) in run(&case, ReduceOp::Sum, &reduced).iter().zip(groups(&case, &reduced))
        {
            let exact: f64 = group.iter().map(|value| value.to_f64()).sum();
            assert!((got.to_f64() / exact - 1.0).abs() < 3e-7, "{shape:?}: {got} for {exact}");
        }
    }
}

#[test]
fn wide_float_matrices_give_the_first_extreme_along_each_axis() {
    let rng = &mut Rng(2);
    for (dtype, shape) in [(DType::F32, [75, 4500]), (DType::F64, [4500, 75])] {
        let mut value = |_| match rng.below(9000) {
            0 => Scalar::Float(f64::NAN).encode(dtype),
            number => Scalar::from(number % 50).encode(dtype),
        };
        let buffer = filled(dtype, shape[0] * shape[1], &mut value);
        let case = case_of(&shape, Array::strided(buffer, dtype, 0, &[shape[1] as isize, 1]));
        for reduced in [[true, false], [false, true], [true, true]] {
            let groups = groups(&case, &reduced);
            for op in [ReduceOp::Min, ReduceOp::Max, ReduceOp::ArgMin, ReduceOp::ArgMax] {
                for (&got, group) in run(&case, op, &reduced).iter().zip(&groups) {
                    assert!(agrees(op, dtype, group, got), "{op:?} of {dtype} over {reduced:?}");
                }
            }
        }
    }
}

#[test]
fn a_sum_has_the_same_bits_whether_its_terms_are_stored_or_fused() {
    let rng = &mut Rng(3);
    for shape in [[1, 700], [131, 4500], [4500, 131], [30_000, 7]] {
        let factors: Vec<_> =
            (0..shape[0] * shape[1]).map(|_| rng.value(DType::F32).get::<f32>()).collect();
        let array = |value: fn(f32) -> f32| {
            let buffer = filled(DType::F32, factors.len(), |at| Bits::of(value(factors[at])));
            Array::strided(buffer, DType::F32, 0, &[shape[1] as isize, 1])
        };
        let stored = case_of(&shape, array(|x| x * x));
        for through_abs in [false, true] {
            let mut fused = Case::new(&shape);
            let mut x = fused.load(array(|x| x));
            if through_abs {
                x = fused.program.push(Op::Unary(UnaryOp::Abs, x), DType::F32);
            }
            let square = fused.binary(BinaryOp::Mul, x, x);
            fused.program.results.push(square);
            for reduced in [[true, false], [false, true], [true, true]] {
                let sums = [&stored, &fused].map(|case| run(case, ReduceOp::Sum, &reduced));
                assert!(sums[0] == sums[1], "{shape:?} over {reduced:?}");
            }
        }
    }
}
