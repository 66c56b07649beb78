//! Maps.

use ndweave_core::{BinaryOp, Bits, DType, ErrorKind, Op, Slice, UnaryOp};

use crate::cases::{Array, Case, Rng, bytes, filled, for_each_element, same, write};
use crate::with_thread_counts;

fn run(case: &Case, outputs: &[Array]) -> ndweave_core::Result<()> {
    let views: Vec<_> = outputs.iter().map(Array::view).collect();
    // SAFETY: the views stay inside their buffers, and an output overlaps only the same view.
    case.with_kernel(|kernel| unsafe { ndweave_cpu_fused::map(kernel, &views) })
}

/// Compares the outputs' whole buffers, so that a stray write shows too.
fn check(case: &Case, outputs: &[Array], label: &str) {
    let before: Vec<_> = outputs.iter().map(|output| bytes(&output.buffer).to_vec()).collect();
    let (mut expected, mut values) = (before.clone(), Vec::new());
    for_each_element(&case.shape, |at| {
        case.evaluate(at, &mut values);
        for ((output, expected), &reg) in
            outputs.iter().zip(&mut expected).zip(&case.program.results)
        {
            let size = output.dtype.size();
            expected[output.position(at) * size..][..size]
                .copy_from_slice(&values[usize::from(reg)].0[..size]);
        }
    });
    with_thread_counts(|| {
        outputs.iter().zip(&before).for_each(|(output, bytes)| write(&output.buffer, 0, bytes));
        run(case, outputs).unwrap();
        for (output, expected) in outputs.iter().zip(&expected) {
            let agrees = same(output.dtype, bytes(&output.buffer), expected);
            assert!(agrees, "{label}: shape {:?}, {:?}", case.shape, case.program);
        }
    });
}

fn check_random(seeds: std::ops::Range<u64>, most: usize, lens: &[usize]) {
    for seed in seeds {
        let rng = &mut Rng(seed);
        let (shape, len) = (rng.shape(most), rng.pick(lens));
        let mut case = Case::random(rng, &shape, len);
        let mut writable: Vec<_> = case.inputs.iter().filter(|a| !a.broadcast).cloned().collect();
        let mut outputs = Vec::new();
        for _ in 0..rng.pick(&[1, 1, 2, 4]) {
            let reg = case.any_reg(rng);
            outputs.push(match !writable.is_empty() && rng.one_in(2) {
                true => writable.swap_remove(rng.below(writable.len())),
                false => Array::random(rng, case.program.dtype(reg), &shape, false),
            });
            let result = case.cast(reg, outputs[outputs.len() - 1].dtype);
            case.program.results.push(result);
        }
        check(&case, &outputs, &format!("seed {seed}"));
    }
}

#[test]
fn small_random_kernels_match_the_evaluator() {
    check_random(0..2500, 600, &[1, 2, 5, 12, 40, 100]);
}

#[test]
fn kernels_of_many_tiles_match_the_evaluator() {
    check_random(10_000..10_300, 20_000, &[1, 1, 4, 10, 25]);
}

#[test]
fn threaded_kernels_match_the_evaluator() {
    check_random(20_000..20_060, 200_000, &[1, 4, 8]);
}

#[test]
fn each_arithmetic_form_agrees_in_short_and_long_launches() {
    let rng = &mut Rng(4);
    for (dtype, len) in [DType::F32, DType::F64].into_iter().flat_map(|d| [(d, 93), (d, 9001)]) {
        let array = |rng: &mut Rng| {
            Array::strided(filled(dtype, len, |_| rng.value(dtype)), dtype, 0, &[1])
        };
        let mut case = Case::new(&[len]);
        let (vector, scalar) = (case.load(array(rng)), case.scalar(rng.value(dtype), dtype));
        let mut x = case.load(array(rng));
        for op in [UnaryOp::Neg, UnaryOp::Abs, UnaryOp::Sqrt] {
            x = case.program.push(Op::Unary(op, x), dtype);
            case.program.results.push(x);
        }
        x = case.binary(BinaryOp::Mul, x, x);
        for op in [BinaryOp::Add, BinaryOp::Sub, BinaryOp::Mul, BinaryOp::Div] {
            for (other, swapped) in
                [(vector, false), (scalar, true), (vector, true), (scalar, false)]
            {
                x = if swapped { case.binary(op, other, x) } else { case.binary(op, x, other) };
                case.program.results.push(x);
            }
        }
        let outputs: Vec<_> = case.program.results.iter().map(|_| array(rng)).collect();
        check(&case, &outputs, "arithmetic");
    }
}

#[test]
fn outputs_larger_than_the_caches_are_complete() {
    let (rows, columns) = (1100, 1501);
    let input = filled(DType::F64, rows * columns, |at| Bits::of(at as f64));
    let row = columns as isize;
    let output = |gap: usize| {
        let buffer = filled(DType::F64, rows * (columns + gap) + 1, |_| Bits::default());
        Array::strided(buffer, DType::F64, 1, &[row + gap as isize, 1])
    };
    for (steps, gap) in [([row, 1], 0), ([row, 1], 3), ([1, rows as isize], 0)] {
        let mut case = Case::new(&[rows, columns]);
        let a = case.load(Array::strided(input.clone(), DType::F64, 0, &steps));
        let (sum, square) = (case.binary(BinaryOp::Add, a, a), case.binary(BinaryOp::Mul, a, a));
        case.program.results.extend([sum, square, a]);
        check(&case, &[output(gap), output(gap), output(gap)], "streamed");
    }
}

#[test]
fn an_undefined_operation_is_a_type_error() {
    let mut case = Case::new(&[]);
    let flag = case.scalar(Bits::of(true), DType::Bool);
    let result = case.program.push(Op::Unary(UnaryOp::Exp, flag), DType::Bool);
    case.program.results.push(result);
    let output = Array::random(&mut Rng(0), DType::Bool, &[], false);
    assert_eq!(run(&case, &[output]).unwrap_err().kind(), ErrorKind::Type);
}

#[test]
fn the_binary_shortcut_reads_from_the_offsets() {
    let buffer = filled(DType::I16, 9, |at| Bits::of((at * at % 7) as i16));
    let slice = |offset| Slice { buffer: &buffer, dtype: DType::I16, offset, len: 5 };
    // SAFETY: the slices are inside the buffer.
    let run = |op| unsafe { ndweave_cpu_fused::binary(op, slice(1), slice(4)) };
    assert_eq!(bytes(&run(BinaryOp::Lt).unwrap().unwrap()), [1, 0, 0, 0, 0]);
    assert!(run(BinaryOp::Atan2).is_none());
}
