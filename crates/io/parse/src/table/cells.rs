//! Splits the lines of a table into cells.

use crate::cursor::PADDING;
use crate::decimal::parse_float;

/// As a delimiter, this stands for any run of spaces and tabs.
pub const BLANKS: u8 = b' ';

/// Whether padded text starts with a cell such as `#N/A`, `#DIV/0!`, `#WERT!` or `####`, which is what
/// spreadsheets show for a fault, and so no comment.
fn is_spreadsheet_error(rest: &[u8]) -> bool {
    let end = rest.iter().position(|byte| b",;\t \r\n".contains(byte)).unwrap_or(0);
    match &rest[..end] {
        [b'#', name @ .., b'!' | b'?'] => {
            !name.is_empty() && !name.iter().any(u8::is_ascii_lowercase)
        }
        b"#N/A" | b"#NV" | b"#N/D" => true,
        cell => cell.starts_with(b"###") && b",;".contains(&rest[end]),
    }
}

#[derive(Clone, Copy)]
pub struct Dialect<'a> {
    pub delimiter: u8,
    /// Each of these starts a comment.
    pub comments: &'a [u8],
    /// Whether `{` starts a cell that takes the rest of its line, as NetworkX writes them.
    pub dictionaries: bool,
}

#[derive(Clone, Copy)]
pub struct Cell<'a> {
    /// Without the blanks and the quotes around it. Inner quotes are still doubled.
    pub text: &'a [u8],
    pub quoted: bool,
}

#[inline(always)]
pub fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

/// The position of the first line end from `at` on, in padded text.
pub fn line_end(text: &[u8], at: usize) -> usize {
    at + memchr::memchr2(b'\n', b'\r', &text[at..]).unwrap_or(0)
}

/// All text here is padded, as a block's is.
impl Dialect<'_> {
    /// The first position from `at` on that has no blank, or has a tab that is the delimiter.
    #[inline(always)]
    pub fn after_blanks(&self, text: &[u8], mut at: usize) -> usize {
        while text[at] == b' ' || (text[at] == b'\t' && self.delimiter != b'\t') {
            at += 1;
        }
        at
    }

    pub fn starts_comment(&self, rest: &[u8]) -> bool {
        self.comments.contains(&rest[0]) && !is_spreadsheet_error(rest)
    }

    /// Moves `at` past a cell and its delimiter, or else to the line's end, and says whether another
    /// cell follows. A quote that is not closed, on its line unless `multiline`, is plain text.
    pub fn cell<'a>(&self, text: &'a [u8], at: &mut usize, multiline: bool) -> (Cell<'a>, bool) {
        let start = self.after_blanks(text, *at);
        let (cell, end) = self.quoted(text, start, multiline).unwrap_or_else(|| {
            let end = self.plain_end(text, start);
            (Cell { text: text[start..end].trim_ascii(), quoted: false }, end)
        });
        let next = self.after_blanks(text, end);
        let more = match self.delimiter {
            BLANKS => !is_line_end(text[next]) && !self.starts_comment(&text[next..]),
            delimiter => text[next] == delimiter,
        };
        *at =
            if more { next + usize::from(self.delimiter != BLANKS) } else { line_end(text, next) };
        (cell, more)
    }

    fn ends_cell(&self, byte: u8) -> bool {
        byte == self.delimiter || is_line_end(byte) || (byte == b'\t' && self.delimiter == BLANKS)
    }

    fn plain_end(&self, text: &[u8], start: usize) -> usize {
        if self.dictionaries && text[start] == b'{' {
            return line_end(text, start);
        }
        let mut rest = text[start..].iter();
        let stop = rest.position(|byte| self.ends_cell(*byte) || self.comments.contains(byte));
        let stop = start + stop.unwrap_or(0);
        // Only a number is followed by a comment, since `#` may be part of a heading.
        if self.ends_cell(text[stop]) || parse_float(text[start..stop].trim_ascii()).is_some() {
            return stop;
        }
        stop + text[stop..].iter().position(|&byte| self.ends_cell(byte)).unwrap_or(0)
    }

    fn quoted<'a>(
        &self,
        text: &'a [u8],
        start: usize,
        multiline: bool,
    ) -> Option<(Cell<'a>, usize)> {
        if text[start] != b'"' {
            return None;
        }
        let mut at = start + 1;
        loop {
            let rest = &text[at..text.len() - PADDING];
            at += match multiline {
                true => memchr::memchr(b'"', rest)?,
                false => memchr::memchr3(b'"', b'\n', b'\r', rest)?,
            };
            match text[at..at + 2] {
                [b'"', b'"'] => at += 2,
                [b'"', _] => break,
                _ => return None,
            }
        }
        let after = if self.delimiter == BLANKS { at + 1 } else { self.after_blanks(text, at + 1) };
        let cell = Cell { text: &text[start + 1..at], quoted: true };
        self.ends_cell(text[after]).then_some((cell, at + 1))
    }
}

/// Whether a spreadsheet would take `name`, less the apostrophes before it, for a formula.
pub fn needs_apostrophe(name: &str) -> bool {
    name.trim_start_matches(['\'', ' ']).starts_with(['=', '+', '-', '@', '\t', '\r', '\n'])
}

impl Cell<'_> {
    /// The cell as a column's name. Text that is not UTF-8 is taken for Windows-1252.
    pub fn name(self) -> String {
        let decoded = str::from_utf8(self.text).map_or_else(
            |_| encoding_rs::WINDOWS_1252.decode_without_bom_handling(self.text).0,
            Into::into,
        );
        let name = if self.quoted { decoded.replace("\"\"", "\"") } else { decoded.into_owned() };
        match name.strip_prefix('\'') {
            Some(formula) if needs_apostrophe(formula) => formula.to_owned(),
            _ => name,
        }
    }
}
