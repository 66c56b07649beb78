//! The real functions stay within 4 ULP of `f64` references over their whole range.

use std::f64::consts::FRAC_PI_2;

use ndweave_core::{BinaryOp, DType, Scalar, UnaryOp};

use crate::support::{INF, Rng, Run, edges, pairs, same};

const DTYPES: [DType; 2] = [DType::F32, DType::F64];

fn rounded(values: &[f64], dtype: DType) -> Run {
    Run::of(values).cast(dtype, values.len())
}

/// The error in ULP of `scale`. NaN, infinities and the sign of a zero must agree.
fn ulps(dtype: DType, got: f64, exact: f64, scale: f64) -> f64 {
    let near = Scalar::decode(dtype, &Scalar::Float(exact).encode(dtype).0).to_f64();
    if same(got, near) {
        return 0.0;
    }
    if !(near.is_finite() && got.is_finite())
        || got == near
        || (exact == 0.0 && scale == 0.0 && got.abs() > 5e-324)
    {
        return INF;
    }
    let (fraction, least) = if dtype == DType::F32 { (23, -126) } else { (52, -1022) };
    (got - exact).abs() / libm::scalbn(1.0, libm::ilogb(scale).max(least) - fraction)
}

/// Arguments from every binade, and densely from where functions turn or overflow.
fn arguments(dtype: DType, count: usize, seed: u64) -> Vec<f64> {
    let mut rng = Rng(seed);
    let mut draw = |kind| match kind % 10 {
        0 if dtype == DType::F32 => f32::from_bits(rng.next() as u32).into(),
        0 => f64::from_bits(rng.next()),
        1 => rng.between(-1.0, 1.0),
        2 => rng.between(-7.0, 7.0),
        3 => rng.between(-110.0, 110.0),
        4 => rng.between(-750.0, 750.0),
        5 => rng.between(-30.0, 50.0).exp2().copysign(rng.between(-1.0, 1.0)),
        6 => 1.0 + rng.between(-54.0, 0.0).exp2().copysign(rng.between(-1.0, 1.0)),
        7 => rng.between(-54.0, 0.0).exp2() - 1.0,
        8 => rng.between(0.0, 44.0).exp2().round() * FRAC_PI_2,
        _ => rng.between(-40.0, 40.0).round(),
    };
    (0..count).map(|i| draw(if seed.is_multiple_of(2) { i } else { i / 10 })).collect()
}

#[test]
fn of_one_argument() {
    use UnaryOp::*;
    let expit = |x: f64| if x < -40.0 { x.exp() } else { 1.0 / (1.0 + (-x).exp()) };
    let references: [(UnaryOp, &dyn Fn(f64) -> f64); 20] = [
        (Exp, &libm::exp),
        (Expm1, &libm::expm1),
        (Log, &libm::log),
        (Log1p, &libm::log1p),
        (Log2, &libm::log2),
        (Log10, &libm::log10),
        (Sin, &libm::sin),
        (Cos, &libm::cos),
        (Tan, &libm::tan),
        (Asin, &libm::asin),
        (Acos, &libm::acos),
        (Atan, &libm::atan),
        (Sinh, &libm::sinh),
        (Cosh, &libm::cosh),
        (Tanh, &libm::tanh),
        (Asinh, &libm::asinh),
        (Acosh, &f64_acosh),
        (Atanh, &libm::atanh),
        (Erf, &libm::erf),
        (Expit, &expit),
    ];
    for dtype in DTYPES {
        let values = [edges(), arguments(dtype, 200_000, 0)].concat();
        let x = rounded(&values, dtype);
        for (op, reference) in references {
            let got = x.unary(op, values.len()).unwrap();
            for i in 0..values.len() {
                let (x, got) = (x.get(i).to_f64(), got.get(i).to_f64());
                let exact = reference(x);
                assert!(
                    ulps(dtype, got, exact, exact) <= 4.0,
                    "{dtype} {op:?}({x:e}) is {exact:e}, not {got:e}"
                );
            }
        }
    }
}

fn f64_acosh(x: f64) -> f64 {
    if x < 1.0 { f64::NAN } else { libm::acosh(x) }
}

fn logaddexp(a: f64, b: f64) -> f64 {
    match libm::fmaximum(a, b) {
        high if high.is_finite() => high + libm::log1p(libm::exp(-(a - b).abs())),
        high => high,
    }
}

#[test]
fn of_two_arguments() {
    use BinaryOp::*;
    let references: [(_, &dyn Fn(_, _) -> _); 4] =
        [(Pow, &f64::powf), (Hypot, &libm::hypot), (Atan2, &libm::atan2), (LogAddExp, &logaddexp)];
    for dtype in DTYPES {
        let (mut left, mut right) = pairs(&edges());
        left.extend(arguments(dtype, 200_000, 2));
        right.extend(arguments(dtype, 200_000, 3));
        // Powers near the ends of the range, which need the longest logarithm.
        let (mut rng, reach) = (Rng(4), if dtype == DType::F32 { 100.0 } else { 740.0 });
        for _ in 0..50_000 {
            let base = rng.between(0.3, 3.0);
            left.push(base);
            right.push(rng.between(-reach, reach) / base.ln());
        }
        let (a, b) = (rounded(&left, dtype), rounded(&right, dtype));
        for (op, reference) in references {
            let got = a.binary(op, &b, left.len()).unwrap();
            for i in 0..left.len() {
                let (x, y, got) = (a.get(i).to_f64(), b.get(i).to_f64(), got.get(i).to_f64());
                let exact = reference(x, y);
                // The two terms of `logaddexp` can cancel, and the reference rounds their distance.
                let scale = match op {
                    LogAddExp if dtype == DType::F64 => exact.abs().max(1.0),
                    _ => exact,
                };
                assert!(
                    ulps(dtype, got, exact, scale) <= 4.0,
                    "{dtype} {op:?}({x:e}, {y:e}) is {exact:e}, not {got:e}"
                );
            }
        }
    }
}

#[test]
fn round_values_are_exact() {
    use UnaryOp::*;
    for dtype in DTYPES {
        let check = |op, x: f64, expected: f64| {
            let got = rounded(&[x], dtype).unary(op, 1).unwrap().get(0).to_f64();
            assert_eq!(got, expected, "{dtype} {op:?}({x})");
        };
        [Exp, Cos, Cosh].into_iter().for_each(|op| check(op, 0.0, 1.0));
        [Erf, Tanh, Expit].into_iter().for_each(|op| check(op, INF, 1.0));
        [Erf, Tanh, Expm1].into_iter().for_each(|op| check(op, -INF, -1.0));
        check(Expit, 0.0, 0.5);
        (-149..128).for_each(|k| check(Log2, libm::scalbn(1.0, k), k.into()));
        (0..=10).for_each(|k| check(Log10, 10u64.pow(k) as f64, k.into()));

        let limit = if dtype == DType::F32 { 1 << 24 } else { 1 << 53 };
        let powers = (-3000i64..3000).flat_map(|base| (0..54).map(move |count| (base, count)));
        for (base, count) in powers {
            let Some(power) = base.checked_pow(count).filter(|power| power.unsigned_abs() < limit)
            else {
                continue;
            };
            let (a, b) = (rounded(&[base as f64], dtype), rounded(&[count.into()], dtype));
            let got = a.binary(BinaryOp::Pow, &b, 1).unwrap().get(0).to_f64();
            assert_eq!(got, power as f64, "{dtype} {base}^{count}");
        }
    }
}
