//! What the command prints, and its exit code.

use std::io::{self, Write};

use ndweave::{Error, ErrorKind, Scalar};
use serde_json::{Value as Json, json};

/// What a shell reports for a program that a closed pipe has ended.
const CLOSED_PIPE: u8 = 141;

pub type Outcome<T> = Result<T, Failure>;

pub struct Failure {
    code: u8,
    kind: &'static str,
    message: String,
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Failure {
        Failure { code: 2, kind: "usage", message: message.into() }
    }

    pub fn internal() -> Failure {
        Failure { code: 70, kind: "internal", message: "this is a bug in ndweave".to_owned() }
    }

    pub fn json(&self) -> Json {
        json!({ "kind": self.kind, "code": self.code, "message": self.message })
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        let (code, kind) = match error.kind() {
            ErrorKind::Io(io::ErrorKind::BrokenPipe) => (CLOSED_PIPE, "pipe"),
            ErrorKind::Io(_) => (3, "system"),
            ErrorKind::Device => (4, "device"),
            ErrorKind::Memory => (5, "memory"),
            ErrorKind::LinAlg | ErrorKind::Convergence => (6, "numerical"),
            ErrorKind::Interrupted => (130, "interrupted"),
            _ => (1, "value"),
        };
        Failure { code, kind, message: error.to_string() }
    }
}

/// An answer in both forms.
pub struct Report {
    text: String,
    json: Json,
    /// Parts of the work that failed. `json` holds them already.
    pub failures: Vec<Failure>,
}

impl Report {
    pub fn new(text: String, json: Json) -> Report {
        Report { text, json, failures: Vec::new() }
    }

    pub fn of_text(key: &str, text: &str) -> Report {
        Report::new(text.to_owned(), json!({ key: text }))
    }
}

/// Whether a character could steer a terminal, or turn the direction of its text.
fn is_steering(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn escaped(text: &str, kept: &str, escape: impl Fn(char) -> String) -> String {
    let mut all = String::with_capacity(text.len());
    for letter in text.chars() {
        match is_steering(letter) && !kept.contains(letter) {
            true => all += &escape(letter),
            false => all.push(letter),
        }
    }
    all
}

/// A name from outside, as one harmless line.
pub fn shown(name: &str) -> String {
    escaped(name, "", |letter| letter.escape_default().to_string())
}

/// JSON has no NaN or infinity, so those are texts. A complex number is a pair.
pub fn number(scalar: Scalar) -> Json {
    match scalar {
        Scalar::Bool(truth) => truth.into(),
        Scalar::Int(whole) => i64::try_from(whole).map_or((whole as u64).into(), Json::from),
        Scalar::Complex(z) => json!([z.re, z.im].map(|part| number(part.into()))),
        real => match real.to_f64() {
            real if real.is_finite() => real.into(),
            real if real.is_nan() => "NaN".into(),
            real => if real > 0.0 { "Infinity" } else { "-Infinity" }.into(),
        },
    }
}

/// Rows of cells in aligned columns.
pub fn table(indent: &str, rows: &[Vec<String>]) -> String {
    let width = |at: usize| rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
    let widths: Vec<_> =
        (0..rows.first().map_or(0, Vec::len)).map(|at| width(at).min(60)).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}  "));
        format!("{indent}{}\n", cells.collect::<String>().trim_end())
    };
    rows.iter().map(line).collect()
}

/// Prints an outcome, and gives the exit code.
pub fn deliver(outcome: Outcome<Report>, is_json: bool) -> u8 {
    let report = match outcome {
        Ok(report) => report,
        Err(failure) if failure.code == CLOSED_PIPE => return CLOSED_PIPE,
        Err(failure) => {
            let json = json!({ "error": failure.json() });
            Report { text: String::new(), json, failures: vec![failure] }
        }
    };
    let harmless = |text: &str| escaped(text, "\n\t", |letter| letter.escape_default().to_string());
    let complain = |message: &str| {
        // Nothing is left to tell that this failed too.
        let _ = writeln!(io::stderr(), "ndweave: {}", harmless(message));
    };
    let answer = match is_json {
        true => escaped(&report.json.to_string(), "", |c| format!("\\u{:04x}", c as u32)) + "\n",
        false => harmless(&report.text),
    };
    let mut output = io::stdout().lock();
    match output.write_all(answer.as_bytes()).and_then(|()| output.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => CLOSED_PIPE,
        Err(error) => {
            complain(&format!("cannot write the answer: {error}"));
            3
        }
        Ok(()) => {
            report.failures.iter().filter(|_| !is_json).for_each(|own| complain(&own.message));
            report.failures.first().map_or(0, |failure| failure.code)
        }
    }
}
