//! Formats elements so that their points line up, by the rules of NumPy's default print options.

use ndweave_core::{DType, Scalar};

/// The most digits after the point.
const PRECISION: usize = 8;

/// The fewest significant digits, less one, from which `dtype` recovers a finite value.
fn shortest(value: f64, dtype: DType) -> usize {
    let bits = |value: f64| Scalar::Float(value).encode(dtype);
    let recovers = |&digits: &usize| {
        format!("{value:.digits$e}").parse().is_ok_and(|back| bits(back) == bits(value))
    };
    (0..17).find(recovers).unwrap_or(16)
}

/// The digits before and after the point, and the exponent if `scientific`.
fn digits(value: f64, dtype: DType, scientific: bool, most: usize) -> (String, String, i32) {
    let needed = shortest(value, dtype);
    let text = format!("{value:.*e}", if scientific { needed.min(most) } else { needed });
    let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
    let exponent: i32 = exponent.parse().unwrap_or(0);
    let decimals = (needed as i32 - exponent).max(0) as usize;
    let text = match text.parse::<f64>() {
        _ if scientific => mantissa.to_owned(),
        Ok(rounded) if decimals <= most => format!("{rounded:.decimals$}"),
        _ => format!("{value:.most$}"),
    };
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    (whole.to_owned(), fraction.trim_end_matches('0').to_owned(), exponent)
}

fn not_finite(value: f64) -> &'static str {
    if value.is_nan() {
        "nan"
    } else if value < 0.0 {
        "-inf"
    } else {
        "inf"
    }
}

/// The magnitude from which a dtype's numbers are shown with an exponent.
fn largest_plain(dtype: DType, for_f64: f64) -> f64 {
    match dtype.size() {
        2 => 1e3,
        4 => 1e6,
        _ => for_f64,
    }
}

fn signed(text: String, plus: bool) -> String {
    if plus && !text.starts_with('-') { format!("+{text}") } else { text }
}

fn aligned_floats(values: &[f64], dtype: DType, plus: bool) -> Vec<String> {
    let rounded =
        |value: f64| Scalar::decode(dtype, &Scalar::Float(value).encode(dtype).0).to_f64();
    let sizes =
        values.iter().filter(|value| value.is_finite() && **value != 0.0).map(|value| value.abs());
    let (least, most) =
        sizes.fold((f64::INFINITY, 0f64), |(a, b), size| (a.min(size), b.max(size)));
    let scientific =
        most >= largest_plain(dtype, 1e8) || least < rounded(1e-4) || rounded(most / least) > 1e3;
    let parts = values.iter().map(|&value| {
        let (whole, fraction, exponent) =
            value.is_finite().then(|| digits(value, dtype, scientific, PRECISION))?;
        Some((signed(whole, plus), fraction, exponent))
    });
    let parts: Vec<_> = parts.collect();
    let widest = |width: fn(&(String, String, i32)) -> usize| {
        parts.iter().flatten().map(width).max().unwrap_or(0)
    };
    let (left, right) = (widest(|part| part.0.len()), widest(|part| part.1.len()));
    let exponent_width = widest(|part| part.2.unsigned_abs().to_string().len()).max(2) + 1;
    let words = std::iter::zip(values, &parts).map(|(&value, part)| match part {
        // Further digits are the value's own, not zeros.
        Some(_) if scientific => {
            let text = format!("{value:.right$e}");
            let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
            let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
            let (whole, exponent) = (signed(whole.to_owned(), plus), exponent.parse().unwrap_or(0));
            format!("{whole:>left$}.{fraction}e{exponent:+0exponent_width$}")
        }
        Some((whole, fraction, _)) => format!("{whole:>left$}.{fraction:<right$}"),
        None => signed(not_finite(value).to_owned(), plus),
    });
    right_aligned(words.collect(), 0)
}

fn right_aligned(words: Vec<String>, least: usize) -> Vec<String> {
    let width = words.iter().map(String::len).fold(least, usize::max);
    words.into_iter().map(|word| format!("{word:>width$}")).collect()
}

/// One word for each element, all of one width.
pub(super) fn aligned(values: &[Scalar], dtype: DType) -> Vec<String> {
    let parts = |part: fn(Scalar) -> f64, plus: bool| {
        aligned_floats(&values.iter().copied().map(part).collect::<Vec<_>>(), dtype.real(), plus)
    };
    if dtype.is_complex() {
        let pairs =
            parts(Scalar::to_f64, false).into_iter().zip(parts(|z| z.to_complex().im, true));
        pairs
            .map(|(re, im)| format!("{re}{}j{}", im.trim_end(), &im[im.trim_end().len()..]))
            .collect()
    } else if dtype.is_float() {
        parts(Scalar::to_f64, false)
    } else {
        let least = if dtype == DType::Bool { "False".len() } else { 0 };
        right_aligned(values.iter().map(|&value| alone(value, dtype)).collect(), least)
    }
}

fn float_alone(value: f64, dtype: DType, point: &str) -> String {
    if !value.is_finite() {
        return not_finite(value).to_owned();
    }
    let scientific = value != 0.0 && !(1e-4..largest_plain(dtype, 1e16)).contains(&value.abs());
    let (whole, fraction, exponent) = digits(value, dtype, scientific, 24);
    match (scientific, fraction.is_empty()) {
        (true, true) => format!("{whole}e{exponent:+03}"),
        (true, false) => format!("{whole}.{fraction}e{exponent:+03}"),
        (false, true) => format!("{whole}{point}"),
        (false, false) => format!("{whole}.{fraction}"),
    }
}

/// An element by itself, with all the digits that identify it.
pub(super) fn alone(value: Scalar, dtype: DType) -> String {
    match value {
        Scalar::Bool(value) => if value { "True" } else { "False" }.to_owned(),
        Scalar::Int(value) => value.to_string(),
        Scalar::Complex(value) => {
            let [re, im] = [value.re, value.im].map(|part| float_alone(part, dtype.real(), ""));
            if re == "0" { format!("{im}j") } else { format!("({re}{}j)", signed(im, true)) }
        }
        real => float_alone(real.to_f64(), dtype, ".0"),
    }
}
