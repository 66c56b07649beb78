//! The range of an axis, round numbers along it, and their texts.

use ndweave_core::{Result, error};

/// The least and the greatest of some finite numbers. It is inside out if there are none.
#[derive(Clone, Copy)]
pub struct Span(pub f64, pub f64);

impl Span {
    pub const NONE: Span = Span(f64::INFINITY, f64::NEG_INFINITY);

    fn above(values: &[f64], floor: f64) -> Span {
        let kept = values.iter().filter(|&&value| floor < value && value < f64::INFINITY);
        kept.fold(Span::NONE, |span, &value| span.with(Span(value, value)))
    }

    pub fn of(values: &[f64]) -> Span {
        Span::above(values, f64::NEG_INFINITY)
    }

    pub fn of_positive(values: &[f64]) -> Span {
        Span::above(values, 0.0)
    }

    pub fn with(self, other: Span) -> Span {
        Span(self.0.min(other.0), self.1.max(other.1))
    }
}

/// Maps numbers to places, which run from 0 to 1. The ends of a logarithmic one are logarithms.
#[derive(Clone, Copy)]
pub struct Scale {
    pub ends: [f64; 2],
    is_log: bool,
}

impl Scale {
    /// A scale that keeps the limits, and elsewhere holds the span with a margin.
    pub fn fitted(span: Span, limits: [Option<f64>; 2], is_log: bool, margin: f64) -> Scale {
        let warp = |value: f64| if is_log { value.log10() } else { value };
        let [low, high] = if span.0 <= span.1 { [span.0, span.1].map(warp) } else { [0.0, 1.0] };
        let margin = high * margin - low * margin;
        let finite = |end: f64| end.clamp(f64::MIN, f64::MAX);
        let [from, to] = limits.map(|limit| limit.map(warp));
        let (low, high) = (finite(low - margin), finite(high + margin));
        let (low, high) = (from.unwrap_or(low), to.unwrap_or(high));
        let width = if from.and(to).is_some() { (high - low).abs() } else { high - low };
        let size = low.abs().max(high.abs());
        let room = if size < 1e-300 { 0.5 } else { size * 0.05 };
        let ends = match (from, to) {
            _ if width > (size * 1e-15).max(1e-305) => [low, high],
            (Some(_), None) if low < f64::MAX => [low, low + room],
            (None, Some(_)) if high > f64::MIN => [high - room, high],
            _ => [low - room, high + room],
        };
        Scale { ends: ends.map(finite), is_log }
    }

    /// Half the distance between the ends, which cannot overflow.
    pub fn half(&self) -> f64 {
        self.ends[1] / 2.0 - self.ends[0] / 2.0
    }

    pub fn place(&self, value: f64) -> f64 {
        let value = if self.is_log { value.log10() } else { value };
        (value / 2.0 - self.ends[0] / 2.0) / self.half()
    }

    pub fn value(&self, place: f64) -> f64 {
        let value = self.ends[0] * (1.0 - place) + self.ends[1] * place;
        if self.is_log { 10f64.powf(value) } else { value }
    }

    /// The places and texts of at most about `most` ticks, at whole numbers if `is_whole`.
    pub fn ticks(&self, most: f32, is_whole: bool, format: Option<&NumberFormat>) -> Ticks {
        let has_decades = self.is_log && self.half().abs() >= 1.0;
        let ends = if has_decades { self.ends } else { [self.value(0.0), self.value(1.0)] };
        let (low, high) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
        let most = f64::from(most).clamp(2.5, 10.0);
        let least = if is_whole || has_decades { 1.0 } else { 1e-307 };
        let rough = (high / most - low / most).max(least).max(low.abs() * 4e-16);
        let decade = 10f64.powf(rough.log10().floor());
        let steps = [1.0, 2.0, 5.0].map(|factor| factor * decade);
        let step = steps.into_iter().find(|&step| step >= rough).unwrap_or(10.0 * decade);
        let first = (low / step - 1e-9).ceil();
        let values = (0..12).map(|at| (first + f64::from(at)) * step + 0.0);
        let tick = |value: f64| {
            let shown = if has_decades { 10f64.powf(value) } else { value };
            let text = match format {
                Some(format) => format.apply(shown),
                None if has_decades && value.abs() > 4.0 => format!("1e{value}"),
                None if has_decades => plain(shown, shown, shown),
                None => plain(value, step, low.abs().max(high.abs())),
            };
            (self.place(shown).clamp(0.0, 1.0), text)
        };
        values.filter(|&value| value - step * 1e-9 <= high).map(tick).collect()
    }
}

/// Each tick's place and text.
pub type Ticks = Vec<(f64, String)>;

/// A multiple of `step` with just enough digits, on an axis that reaches `size`.
fn plain(value: f64, step: f64, size: f64) -> String {
    let power = |number: f64| (number.abs().log10() + 1e-9).floor();
    if (1e-4..1e6).contains(&size) {
        format!("{value:.*}", -power(step) as usize)
    } else if value == 0.0 {
        "0".to_owned()
    } else {
        format!("{value:.*e}", (power(value) - power(step)) as usize)
    }
}

/// One conversion of C's `printf`, with text around it.
#[derive(Clone)]
pub struct NumberFormat {
    around: [String; 2],
    digits: usize,
    style: char,
}

impl NumberFormat {
    pub fn parse(text: &str) -> Result<NumberFormat> {
        let parse = || {
            let start = text.replace("%%", "  ").find('%')?;
            let rest = &text[start + 1..];
            let (sizes, rest) = rest.split_at(rest.find(|c: char| !"0123456789.".contains(c))?);
            let style = rest.chars().next().filter(|&style| "fegd".contains(style))?;
            let digits =
                sizes.split_once('.').map_or(Some(6), |(_, digits)| digits.parse().ok())?;
            let around = [&text[..start], &rest[1..]].map(|part| part.replace("%%", "%"));
            (digits <= 17).then_some(NumberFormat { around, digits, style })
        };
        parse().ok_or_else(|| {
            error!(Value, "got the format {text:?}; use %d, or %f, %e or %g with up to 17 digits")
        })
    }

    fn apply(&self, value: f64) -> String {
        let number = match self.style {
            'd' => format!("{value:.0}"),
            'f' => format!("{value:.*}", self.digits),
            'e' => format!("{value:.*e}", self.digits),
            _ => {
                let text = format!("{value:.*e}", self.digits.saturating_sub(1));
                let rounded: f64 = text.parse().unwrap_or(value);
                let is_plain = rounded == 0.0 || (1e-4..1e6).contains(&rounded.abs());
                if is_plain { format!("{rounded}") } else { format!("{rounded:e}") }
            }
        };
        format!("{}{number}{}", self.around[0], self.around[1])
    }
}
