//! Rules that choose the width of equal bins from the values.

use std::f64::consts::PI;

use ndweave_array::ops::top::{astype, divide, multiply, square, subtract};
use ndweave_array::{Array, choice};
use ndweave_core::Result;
use ndweave_order::api::{QuantileMethod, quantile};

choice! {
    /// A rule for the bins of `n` values.
    pub enum BinRule {
        /// The narrower of `Sturges` and `FreedmanDiaconis`, but at least half as wide as `Sqrt`.
        Auto = "auto",
        /// A width of twice the interquartile range over the cube root of `n`.
        FreedmanDiaconis = "fd",
        /// As `Sturges`, with more bins for skewed values.
        Doane = "doane",
        /// A width of about 3.5 standard deviations over the cube root of `n`.
        Scott = "scott",
        /// As many bins as twice the cube root of `n`.
        Rice = "rice",
        /// `log2(n) + 1` bins.
        Sturges = "sturges",
        /// As many bins as the square root of `n`.
        Sqrt = "sqrt",
    }
}

impl BinRule {
    /// The width for a vector of finite values, whose least and greatest are `span` apart. It is 0
    /// where the rule has nothing to go by.
    pub(crate) fn width(self, values: &Array, span: f64) -> Result<f64> {
        let n = values.size() as f64;
        let wide = || astype(values, values.device().widest_float(), false, None);
        Ok(match self {
            BinRule::Sqrt => span / n.sqrt(),
            BinRule::Sturges => span / (n.log2() + 1.0),
            BinRule::Rice => span / (2.0 * n.powf(1.0 / 3.0)),
            BinRule::Scott => {
                (24.0 * PI.sqrt() / n).powf(1.0 / 3.0) * wide()?.std(..)?.item::<f64>()?
            }
            BinRule::FreedmanDiaconis => {
                let wide = wide()?;
                let at =
                    |q: f64| quantile(&wide, q, .., false, QuantileMethod::Linear)?.item::<f64>();
                2.0 * (at(0.75)? - at(0.25)?) * n.powf(-1.0 / 3.0)
            }
            BinRule::Doane if n <= 2.0 || span == 0.0 => 0.0,
            BinRule::Doane => {
                let wide = wide()?;
                let scores = divide(subtract(&wide, wide.mean(..)?)?, wide.std(..)?)?;
                let skew: f64 = multiply(square(&scores)?, &scores)?.mean(..)?.item()?;
                let error = (6.0 * (n - 2.0) / ((n + 1.0) * (n + 3.0))).sqrt();
                span / (1.0 + n.log2() + (1.0 + skew.abs() / error).log2())
            }
            BinRule::Auto => {
                let width = |rule: BinRule| rule.width(values, span);
                let robust = width(BinRule::FreedmanDiaconis)?.max(width(BinRule::Sqrt)? / 2.0);
                robust.min(width(BinRule::Sturges)?)
            }
        })
    }
}
