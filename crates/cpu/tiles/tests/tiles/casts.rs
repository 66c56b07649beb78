//! Casts equal `Scalar::encode`, and the 16-bit floats compute as rounded `f32`.

use ndweave_core::{BinaryOp, DType, bf16, f16};

use crate::support::{BINARY, Run, UNARY, binary};

fn check(source: &Run, to: DType, len: usize) {
    let out = source.cast(to, len);
    for i in 0..len {
        let (from, value) = (source.dtype, source.get(i));
        assert!(out.holds(i, &value.encode(to).0), "{from} {value} gave {to} {}", out.get(i));
    }
}

#[test]
fn every_pair() {
    for &from in DType::ALL {
        let source = Run::mixed(from, 4099, 1);
        DType::ALL.iter().for_each(|&to| check(&source, to, 4099));
    }
}

#[test]
fn every_16_bit_float_and_the_ties_between_them() {
    let f16s: Vec<_> = (0..=u16::MAX).map(f16::from_bits).collect();
    let bf16s: Vec<_> = (0..=u16::MAX).map(bf16::from_bits).collect();
    for all in [Run::of(&f16s), Run::of(&bf16s)] {
        check(&all, DType::F32, 1 << 16);
        let ties = (1..1 << 16).map(|i| (all.get(i - 1).to_f64() + all.get(i).to_f64()) / 2.0);
        let near: Vec<_> = ties.flat_map(|tie| [tie.next_down(), tie, tie.next_up()]).collect();
        let doubles = Run::of(&near);
        check(&doubles, all.dtype, near.len());
        check(&doubles.cast(DType::F32, near.len()), all.dtype, near.len());
    }
}

#[test]
fn narrow_floats_round_the_f32_result() {
    const LEN: usize = 1301;
    for dtype in [DType::F16, DType::BF16] {
        let (a, b) = (Run::mixed(dtype, LEN, 2), Run::mixed(dtype, LEN, 3));
        let (wide_a, wide_b) = (a.cast(DType::F32, LEN), b.cast(DType::F32, LEN));
        let unary = UNARY.map(|op| (format!("{op:?}"), a.unary(op, LEN), wide_a.unary(op, LEN)));
        let binary = BINARY
            .into_iter()
            .filter(|&op| op != BinaryOp::NextAfter)
            .map(|op| (format!("{op:?}"), a.binary(op, &b, LEN), wide_a.binary(op, &wide_b, LEN)));
        for (name, got, wide) in unary.into_iter().chain(binary) {
            let (Some(got), Some(wide)) = (got, wide) else { continue };
            for i in 0..LEN {
                assert!(got.holds(i, &wide.get(i).encode(got.dtype).0), "{dtype} {name} at {i}");
            }
        }
    }
}

#[test]
fn next_after_steps_in_the_narrow_dtype() {
    let (tiny, one) = (f16::from_bits(1), f16::ONE);
    for [from, toward, expected] in [
        [one, f16::MAX, one + f16::EPSILON],
        [-one, f16::MIN, -one - f16::EPSILON],
        [f16::ZERO, -one, -tiny],
        [-tiny, one, f16::NEG_ZERO],
        [f16::ZERO, f16::NEG_ZERO, f16::NEG_ZERO],
        [f16::INFINITY, one, f16::MAX],
        [f16::MAX, f16::INFINITY, f16::INFINITY],
        [one, f16::NAN, f16::NAN],
        [f16::NAN, one, f16::NAN],
    ] {
        assert_eq!(binary::<_, u16>(BinaryOp::NextAfter, &[from], &[toward]), [expected.to_bits()]);
    }
    assert_eq!(
        binary::<_, bf16>(BinaryOp::NextAfter, &[bf16::INFINITY], &[bf16::ONE]),
        [bf16::MAX]
    );
}
