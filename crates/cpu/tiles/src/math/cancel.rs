//! `logaddexp` where its result is near 0, in twice the precision of `f64`.
//!
//! There `exp(a) + exp(b)` is near 1, and the digits of the result are those that the 1 hides.

use std::f64::consts::{LN_2, LOG2_E};

/// `ln 2` less [`LN_2`].
const LN_2_REST: f64 = 2.319_046_813_846_299_6e-17;

/// A number as the sum of a rounded part and what that rounding lost.
#[derive(Clone, Copy)]
struct Double(f64, f64);

impl Double {
    fn sum(a: f64, b: f64) -> Double {
        let sum = a + b;
        let part = sum - a;
        Double(sum, (a - (sum - part)) + (b - part))
    }

    fn plus(self, other: Double) -> Double {
        let Double(sum, lost) = Double::sum(self.0, other.0);
        Double::sum(sum, lost + (self.1 + other.1))
    }

    fn times(self, other: Double) -> Double {
        let product = self.0 * other.0;
        let lost = self.0.mul_add(other.0, -product);
        Double(product, lost + (self.0 * other.1 + self.1 * other.0))
    }

    fn over(self, divisor: f64) -> Double {
        let quotient = self.0 / divisor;
        Double(quotient, (quotient.mul_add(-divisor, self.0) + self.1) / divisor)
    }
}

/// `exp(x) - 1` for `|x|` below 1.5: Taylor's series at a sixteenth, then four doublings.
fn expm1(x: Double) -> Double {
    let x = Double(x.0 / 16.0, x.1 / 16.0);
    // Times 17!, the coefficients are integers that `f64` holds exactly.
    let (mut series, mut coefficient) = (Double(1.0, 0.0), 1.0);
    for n in (2..=17).rev() {
        coefficient *= f64::from(n);
        series = series.times(x).plus(Double(coefficient, 0.0));
    }
    (0..4).fold(series.over(coefficient).times(x), |e, _| e.times(e.plus(Double(2.0, 0.0))))
}

/// `exp(x)` for `x` from -746 to 0.
fn exp(x: f64) -> Double {
    let k = (x * LOG2_E).round();
    let rest = Double(-k, 0.0).times(Double(LN_2, LN_2_REST)).plus(Double(x, 0.0));
    let Double(high, low) = expm1(rest).plus(Double(1.0, 0.0));
    Double(libm::scalbn(high, k as i32), libm::scalbn(low, k as i32))
}

/// `log(exp(high) + exp(low))` for `high` from -1.5 to 0 and `low` from -746 to `high`.
pub(super) fn logaddexp_near_zero(high: f64, low: f64) -> f64 {
    // Dividing a number this small by 16 could lose its last bits.
    let first = if high > -1e-200 { Double(high, 0.0) } else { expm1(Double(high, 0.0)) };
    first.plus(exp(low)).0.ln_1p()
}
