//! The count of compiles is process-wide, so this test has a process to itself.

use ndweave_core::counters::KERNEL_COMPILES;
use ndweave_core::{BinaryOp, Bits, DType, Kernel, Op, Program, ReduceOp};

#[test]
fn a_program_is_compiled_once_for_all_scalars_and_shapes() {
    let mut program = Program::default();
    let scalar = program.push(Op::Scalar(0), DType::I64);
    let square = program.push(Op::Binary(BinaryOp::Mul, scalar, scalar), DType::I64);
    program.results.push(square);
    for value in 1..=10_000i64 {
        let (shape, scalars) = (&[value as usize], &[Bits::of(value)]);
        let kernel =
            Kernel { program: &program, shape, inputs: &[], scalars, positions: &[], draws: &[] };
        // SAFETY: the kernel reads no memory, and nothing writes its result.
        unsafe {
            let sum = ndweave_cpu_fused::reduce(&kernel, ReduceOp::Sum, &[true]).unwrap();
            assert_eq!(sum.as_slice().host::<i64>(), [value.pow(3)]);
        }
    }
    assert_eq!(KERNEL_COMPILES.get(), 1);
}
