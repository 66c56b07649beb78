//! The wording that all errors about a file share.

use std::fmt::Display;
use std::io;
use std::path::Path;

use ndweave_core::{Error, ErrorKind, error};

/// The most bytes of a file that one message repeats.
const LONGEST_QUOTE: usize = 60;

/// A bad line of one block, whose place in the file is not known yet.
pub struct Fault {
    /// The number of lines before it in its block.
    pub line: usize,
    pub cause: String,
}

/// An error about the 1-based `line` of a file.
pub fn bad_line(path: &Path, line: usize, cause: impl Display) -> Error {
    error!(Value, "{}, line {line}: {cause}", path.display())
}

/// An error about a file's content as a whole.
pub fn bad_file(path: &Path, cause: impl Display) -> Error {
    error!(Value, "{}: {cause}", path.display())
}

/// An error from the operating system.
pub fn unreadable(path: &Path, cause: &io::Error) -> Error {
    Error::new(ErrorKind::Io(cause.kind()), format!("cannot read {}: {cause}", path.display()))
}

/// `text` in quotes, shortened, with all but printable ASCII escaped.
pub fn quote(text: &[u8]) -> String {
    let shown = &text[..text.len().min(LONGEST_QUOTE)];
    format!("\"{}{}\"", shown.escape_ascii(), if shown.len() < text.len() { "..." } else { "" })
}

/// Says that `field`, the `role` of something, is missing or no number.
#[cold]
pub fn not_a_number(role: &str, field: &[u8]) -> String {
    if field.is_empty() {
        return format!("the {role} is missing");
    }
    let advice = if field.contains(&b',') { " (the decimal mark must be a point)" } else { "" };
    format!("the {role} {} is not a number{advice}", quote(field))
}
