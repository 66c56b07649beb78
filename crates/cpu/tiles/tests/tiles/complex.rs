//! Complex functions: ordinary values, branch cuts, special values and the ends of the range.

use std::f64::consts::{FRAC_PI_2, FRAC_PI_4, LN_2, PI, SQRT_2};

use ndweave_core::{BinaryOp, Complex64 as C, DType, UnaryOp};

use crate::support::{INF, NAN, Rng, Run, binary, pairs, same, unary};

/// Each part is close, and a zero, an infinity or a NaN is exactly that.
fn agrees(got: C, [re, im]: [f64; 2]) -> bool {
    let close = |a: f64, b: f64| same(a, b) || (b != 0.0 && (a / b - 1.0).abs() < 2e-15);
    close(got.re, re) && close(got.im, im)
}

#[test]
fn ordinary_values_match_the_textbook_formulas() {
    use UnaryOp::*;
    const LEN: usize = 2003;
    let mut rng = Rng(14);
    let mut draw = || -> Vec<_> {
        (0..LEN).map(|_| C::new(rng.between(-3.0, 3.0), rng.between(-3.0, 3.0))).collect()
    };
    let (left, right) = (Run::of(&draw()), Run::of(&draw()));
    for (dtype, tolerance) in [(DType::Complex64, 3e-7), (DType::Complex128, 1e-13)] {
        let (a, b) = (left.cast(dtype, LEN), right.cast(dtype, LEN));
        let check = |name: &str, got: Option<Run>, reference: &dyn Fn(C, C) -> C| {
            let got = got.unwrap();
            for i in 0..LEN {
                let (z, w) = (a.get(i).to_complex(), b.get(i).to_complex());
                let (got, exact) = (got.get(i).to_complex(), reference(z, w));
                assert!((got - exact).norm() <= tolerance * exact.norm(), "{dtype} {name} {z} {w}");
            }
        };
        let one = |op, f: fn(C) -> C| check(&format!("{op:?}"), a.unary(op, LEN), &|z, _| f(z));
        let two = |op, f: fn(C, C) -> C| check(&format!("{op:?}"), a.binary(op, &b, LEN), &f);
        one(Neg, |z| -z);
        one(Conj, |z| z.conj());
        one(Real, |z| z.re.into());
        one(Imag, |z| z.im.into());
        one(Abs, |z| z.norm().into());
        one(Sign, |z| z / z.norm());
        one(Round, |z| C::new(z.re.round(), z.im.round()));
        one(Expm1, |z| z.exp() - 1.0);
        one(Log1p, |z| (z + 1.0).ln());
        let functions = [C::sqrt, C::exp, C::ln, C::log2, C::log10, C::sin, C::cos, C::tan];
        let ops = [Sqrt, Exp, Log, Log2, Log10, Sin, Cos, Tan];
        ops.into_iter().zip(functions).for_each(|(op, f)| one(op, f));
        let functions =
            [C::sinh, C::cosh, C::tanh, C::asin, C::acos, C::atan, C::asinh, C::acosh, C::atanh];
        let ops = [Sinh, Cosh, Tanh, Asin, Acos, Atan, Asinh, Acosh, Atanh];
        ops.into_iter().zip(functions).for_each(|(op, f)| one(op, f));
        two(BinaryOp::Add, |z, w| z + w);
        two(BinaryOp::Sub, |z, w| z - w);
        two(BinaryOp::Mul, |z, w| z * w);
        two(BinaryOp::Div, |z, w| z / w);
        two(BinaryOp::Pow, C::powc);
    }
}

#[test]
fn cuts_special_values_and_extremes_hold_on_both_sides_of_the_real_axis() {
    use UnaryOp::*;
    let (acosh_2, far) = (libm::acosh(2.0), 1e308f64.ln() + LN_2 / 2.0);
    for (op, [re, im], expected) in [
        (Sqrt, [-4.0, 0.0], [0.0, 2.0]),
        (Sqrt, [-INF, 1.0], [0.0, INF]),
        (Sqrt, [NAN, INF], [INF, INF]),
        (Sqrt, [INF, NAN], [INF, NAN]),
        (Sqrt, [0.0, 1.28e308], [8e153, 8e153]),
        (Exp, [NAN, 0.0], [NAN, 0.0]),
        (Exp, [-INF, 2.0], [-0.0, 0.0]),
        (Exp, [INF, 2.0], [-INF, INF]),
        (Exp, [710.0, 1e-300], [INF, 355f64.exp() * 1e-300 * 355f64.exp()]),
        (Expm1, [1e-20, 1e-20], [1e-20, 1e-20]),
        (Expm1, [-INF, 1.0], [-1.0, 0.0]),
        (Log, [-0.0, 0.0], [-INF, PI]),
        (Log, [NAN, INF], [INF, NAN]),
        (Log, [1e308, 1e308], [far, FRAC_PI_4]),
        (Log, [1.0, 1e-10], [5e-21, 1e-10]),
        (Log1p, [1e-20, 1e-20], [1e-20, 1e-20]),
        (Log1p, [-1.0, 0.0], [-INF, 0.0]),
        (Sinh, [-INF, 0.0], [-INF, 0.0]),
        (Cosh, [INF, INF], [INF, NAN]),
        (Tanh, [1000.0, 1.0], [1.0, 0.0]),
        (Tanh, [INF, 2.0], [1.0, 0.0]),
        (Tanh, [0.0, INF], [0.0, NAN]),
        (Tan, [1.0, 1000.0], [0.0, 1.0]),
        (Asin, [2.0, 0.0], [FRAC_PI_2, acosh_2]),
        (Acos, [-2.0, 0.0], [PI, -acosh_2]),
        (Acos, [0.0, NAN], [FRAC_PI_2, NAN]),
        (Acos, [-INF, INF], [3.0 * FRAC_PI_4, -INF]),
        (Acosh, [-2.0, 0.0], [acosh_2, PI]),
        (Acosh, [1e308, 1e308], [far + LN_2, FRAC_PI_4]),
        (Asinh, [-0.0, 2.0], [-acosh_2, FRAC_PI_2]),
        (Asinh, [NAN, 0.0], [NAN, 0.0]),
        (Atanh, [1.0, 0.0], [INF, 0.0]),
        (Atanh, [3.0, 0.0], [LN_2 / 2.0, FRAC_PI_2]),
        (Atanh, [1e300, 1e300], [5e-301, FRAC_PI_2]),
        (Atanh, [INF, NAN], [0.0, NAN]),
        (Atan, [-0.0, 3.0], [-FRAC_PI_2, LN_2 / 2.0]),
        (Sign, [f64::MAX, f64::MAX], [1.0 / SQRT_2, 1.0 / SQRT_2]),
        (Sign, [5e-324, 5e-324], [1.0 / SQRT_2, 1.0 / SQRT_2]),
    ] {
        let got = unary::<_, C>(op, &[C::new(re, im), C::new(re, -im)]);
        assert!(
            agrees(got[0], expected) && agrees(got[1].conj(), expected),
            "{op:?}({re}, {im}) gave {got:?}"
        );
    }
    let sizes = unary::<_, f64>(Abs, &[C::new(NAN, -INF), C::new(0.0, 1e300), C::new(1e-300, 0.0)]);
    assert_eq!(sizes, [INF, 1e300, 1e-300]);
}

#[test]
fn quotients_and_powers() {
    use BinaryOp::*;
    for (op, a, b, expected) in [
        (Div, [f64::MAX, f64::MAX], [f64::MAX, f64::MAX], [1.0, 0.0]),
        (Div, [5e-324, 0.0], [5e-324, 5e-324], [0.5, -0.5]),
        (Div, [1.0, -1.0], [0.0, 0.0], [INF, -INF]),
        (Div, [1.0, 1.0], [INF, 0.0], [0.0, 0.0]),
        (Pow, [NAN, NAN], [0.0, 0.0], [1.0, 0.0]),
        (Pow, [0.0, 0.0], [2.5, 1.0], [0.0, 0.0]),
        (Pow, [0.0, 0.0], [-1.0, 0.0], [NAN, NAN]),
        (Pow, [0.0, 1.0], [2.0, 0.0], [-1.0, 0.0]),
        (Pow, [1.0, 2.0], [5.0, 0.0], [41.0, -38.0]),
        (Pow, [1.0, 1.0], [-3.0, 0.0], [-0.25, -0.25]),
    ] {
        let got = binary::<_, C>(op, &[C::new(a[0], a[1])], &[C::new(b[0], b[1])])[0];
        assert!(agrees(got, expected), "{op:?}({a:?}, {b:?}) gave {got}");
    }
}

#[test]
fn order_is_by_real_part_first_and_nan_wins() {
    use BinaryOp::*;
    let (re, im) = pairs(&[-1.0, 2.0, INF, NAN]);
    let values: Vec<_> = re.iter().zip(im).map(|(&re, im)| C::new(re, im)).collect();
    let (a, b) = pairs(&values);
    let [eq, ne, lt, le] = [Eq, Ne, Lt, Le].map(|op| binary::<_, u8>(op, &a, &b));
    let [min, max] = [Min, Max].map(|op| binary::<_, C>(op, &a, &b));
    let [nan, inf, finite] =
        [UnaryOp::IsNan, UnaryOp::IsInf, UnaryOp::IsFinite].map(|op| unary::<_, u8>(op, &a));
    for (i, (&a, &b)) in a.iter().zip(&b).enumerate() {
        let (ordered, less) = (!a.is_nan() && !b.is_nan(), (a.re, a.im) < (b.re, b.im));
        let expected = [a == b, a != b, ordered && less, ordered && (less || a == b)];
        assert_eq!([eq[i], ne[i], lt[i], le[i]], expected.map(u8::from));
        let expected = [a.is_nan(), a.re == INF || a.im == INF, a.is_finite()];
        assert_eq!([nan[i], inf[i], finite[i]], expected.map(u8::from));
        if ordered {
            assert_eq!((min[i], max[i]), if less { (a, b) } else { (b, a) });
        } else {
            assert!(min[i].is_nan() && max[i].is_nan());
        }
    }
}
