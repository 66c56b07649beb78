//! The ways to interpolate, each as the weights of a few neighbouring samples.

use std::f64::consts::PI;

use ndweave_array::table::{FromValue, chosen};
use ndweave_array::{Kind, Value};
use ndweave_core::{Result, bail};

/// The most samples that a value takes along one axis.
pub const MOST_TAPS: usize = 6;

/// How values between samples are found. Calls by name give a variant's name or a spline's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Interpolant {
    /// The nearest sample, and the later one of two.
    Nearest,
    /// The sample at or before the position.
    Lower,
    /// The line through two samples.
    Linear,
    /// Half a period of a cosine through two samples.
    Cosine,
    /// The cubic whose slope at a sample is the difference of its neighbours.
    Cubic,
    /// The Catmull-Rom spline, whose slopes are half of that.
    Spline,
    /// The B-spline of an order from 0 to 5.
    Order(usize),
}

const NAMES: &[&str] = &["nearest", "lower", "linear", "cosine", "cubic", "spline"];

impl FromValue<'_> for Interpolant {
    const KIND: Kind = Kind::FloatOr(NAMES);

    fn from_value(value: &Value) -> Result<Interpolant> {
        use Interpolant::{Cosine, Cubic, Linear, Lower, Nearest, Order, Spline};
        if let Value::Scalar(_) = value {
            let order = f64::from_value(value)?;
            if order < 0.0 || order.fract() != 0.0 {
                bail!(Value, "got order {order}; it must be an integer from 0 to 5");
            }
            return Ok(Order(order as usize));
        }
        chosen(value, NAMES).map(|at| [Nearest, Lower, Linear, Cosine, Cubic, Spline][at])
    }
}

type Polynomials = [[f64; MOST_TAPS]; MOST_TAPS];

/// The weights of the samples around a position `x`. With `x + shift` split into a whole part and
/// a fraction, the first sample is `(taps - 1) / 2` before the whole part.
#[derive(Clone, Copy)]
pub struct Basis {
    /// The number of samples.
    pub taps: usize,
    pub(super) shift: f64,
    /// Whether the fraction `t` is replaced by `(1 - cos(πt)) / 2`.
    pub(super) is_eased: bool,
    /// Each sample's weight as a polynomial in the fraction, lowest power first.
    pub(super) weights: Polynomials,
}

/// The pieces of a B-spline, by the recurrence of Cox and de Boor.
fn b_spline(order: usize) -> Polynomials {
    let mut pieces = Polynomials::default();
    pieces[0][0] = 1.0;
    for degree in 1..=order {
        let lower = std::mem::take(&mut pieces);
        for (tap, piece) in lower[..degree].iter().enumerate() {
            for (power, coefficient) in piece[..degree].iter().enumerate() {
                let share = coefficient / degree as f64;
                pieces[tap][power] += share * (tap + 1) as f64;
                pieces[tap][power + 1] -= share;
                pieces[tap + 1][power] += share * (degree - tap - 1) as f64;
                pieces[tap + 1][power + 1] += share;
            }
        }
    }
    pieces
}

/// Hermite's cubic, with slopes of `s` times the difference of a sample's neighbours.
fn hermite(s: f64) -> Polynomials {
    let mut pieces = Polynomials::default();
    pieces[0][..4].copy_from_slice(&[0.0, -s, 2.0 * s, -s]);
    pieces[1][..4].copy_from_slice(&[1.0, 0.0, s - 3.0, 2.0 - s]);
    pieces[2][..4].copy_from_slice(&[0.0, s, 3.0 - 2.0 * s, s - 2.0]);
    pieces[3][..4].copy_from_slice(&[0.0, 0.0, -s, s]);
    pieces
}

impl Basis {
    /// The basis of a method, or an error for an order that is too high.
    pub fn of(method: Interpolant) -> Result<Basis> {
        let (taps, weights) = match method {
            Interpolant::Nearest | Interpolant::Lower => (1, b_spline(0)),
            Interpolant::Linear | Interpolant::Cosine => (2, b_spline(1)),
            Interpolant::Cubic => (4, hermite(1.0)),
            Interpolant::Spline => (4, hermite(0.5)),
            Interpolant::Order(order) if order < MOST_TAPS => (order + 1, b_spline(order)),
            Interpolant::Order(order) => {
                bail!(Value, "got order {order}; it must be an integer from 0 to 5")
            }
        };
        let shift = if taps % 2 == 1 && method != Interpolant::Lower { 0.5 } else { 0.0 };
        Ok(Basis { taps, shift, is_eased: method == Interpolant::Cosine, weights })
    }

    /// The position of the first sample for `x`, and the fraction.
    #[inline(always)]
    pub(super) fn split(&self, x: f64) -> (f64, f64) {
        let whole = (x + self.shift).floor();
        (whole - ((self.taps - 1) / 2) as f64, x + self.shift - whole)
    }

    pub(super) fn eased(fraction: f64) -> f64 {
        (1.0 - (PI * fraction).cos()) / 2.0
    }

    /// The position of the first sample for `x`, and the weights.
    pub fn around(&self, x: f64) -> (isize, [f64; MOST_TAPS]) {
        let (first, fraction) = self.split(x);
        let t = if self.is_eased { Basis::eased(fraction) } else { fraction };
        let mut weights = [0.0; MOST_TAPS];
        for (weight, powers) in weights.iter_mut().zip(&self.weights[..self.taps]) {
            *weight = powers[..self.taps].iter().rfold(0.0, |sum, next| sum * t + next);
        }
        (first as isize, weights)
    }
}
