//! Walks the lines and fields of a block.
//!
//! The text ends with `PADDING` line feeds, so a scan for a line's end needs no other stop, and a
//! read of several bytes from within a line stays in bounds.

use memchr::memchr2;

use crate::decimal::{parse_float, parse_integer, quick_float, quick_unsigned};
use crate::fault::{Fault, quote};

pub const PADDING: usize = 32;

/// A set of bytes below 64.
#[derive(Clone, Copy)]
pub struct Stops(u64);

impl Stops {
    const BLANKS: Stops = Stops(0).and(b' ').and(b'\t').and(0x0b).and(0x0c);
    pub const LINE_ENDS: Stops = Stops(0).and(b'\n').and(b'\r');
    /// What ends a field in every format.
    pub const SPACE: Stops = Stops(Stops::BLANKS.0 | Stops::LINE_ENDS.0);

    pub const fn and(self, byte: u8) -> Stops {
        Stops(self.0 | 1 << byte)
    }

    #[inline(always)]
    fn has(self, byte: u8) -> bool {
        byte < 64 && self.0 >> byte & 1 != 0
    }
}

/// A position in a block. Its methods hand slow work only its fields, so it can live in registers.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
    line: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(padded_text: &'a [u8]) -> Self {
        Cursor { text: padded_text, at: 0, line: 0 }
    }

    /// The number of bytes before the cursor.
    pub fn position(self) -> usize {
        self.at
    }

    /// The number of lines before the cursor's.
    #[inline(always)]
    pub fn line(self) -> usize {
        self.line
    }

    #[inline(always)]
    pub fn peek(self) -> u8 {
        self.text[self.at]
    }

    /// Moves past `prefix`, which is shorter than the padding, if it comes next.
    #[inline(always)]
    pub fn take<const N: usize>(&mut self, prefix: &[u8; N]) -> bool {
        let found = self.text[self.at..self.at + N] == *prefix;
        if found {
            self.at += N;
        }
        found
    }

    /// Moves to the first field of the next line that has one, from the start of a line or the end
    /// of its fields. `comment` starts a comment. Returns false at the end of the block.
    #[inline(always)]
    pub fn next_record(&mut self, comment: u8) -> bool {
        while self.at + PADDING < self.text.len() {
            match self.peek() {
                b'\n' => (self.at, self.line) = (self.at + 1, self.line + 1),
                byte if byte > comment => return true,
                b'\r' => self.line_after_return(),
                byte if byte == comment => self.at += self.rest_of_line().len(),
                byte if Stops::BLANKS.has(byte) => self.at += 1,
                _ => return true,
            }
        }
        false
    }

    /// Like [`Cursor::next_record`], but it stops at comments too.
    pub fn next_text(&mut self) -> bool {
        while self.at + PADDING < self.text.len() {
            match self.peek() {
                b'\n' => (self.at, self.line) = (self.at + 1, self.line + 1),
                b'\r' => self.line_after_return(),
                byte if Stops::BLANKS.has(byte) => self.at += 1,
                _ => return true,
            }
        }
        false
    }

    #[inline(always)]
    fn line_after_return(&mut self) {
        self.at += 1 + usize::from(self.text[self.at + 1] == b'\n');
        self.line += 1;
    }

    /// Moves past blanks, and says whether a field follows on this line.
    #[inline(always)]
    pub fn next_field(&mut self, comment: u8) -> bool {
        if self.peek() == b' ' && self.text[self.at + 1] > comment {
            self.at += 1;
            return true;
        }
        while Stops::BLANKS.has(self.peek()) {
            self.at += 1;
        }
        !Stops::LINE_ENDS.and(comment).has(self.peek())
    }

    /// The text up to the line's end.
    #[inline(always)]
    pub fn rest_of_line(self) -> &'a [u8] {
        first_line(self.text, self.at)
    }

    /// The text up to the first of `stops`, which must include the line ends.
    #[inline(always)]
    pub fn field(self, stops: Stops) -> &'a [u8] {
        first_field(self.text, self.at, stops)
    }

    /// Moves past [`Cursor::field`] and returns it.
    #[inline(always)]
    pub fn take_field(&mut self, stops: Stops) -> &'a [u8] {
        let field = self.field(stops);
        self.at += field.len();
        field
    }

    /// Moves past a field and gives its value, or gives the field if it is no number.
    #[inline(always)]
    pub fn float(&mut self, stops: Stops) -> Result<f64, &'a [u8]> {
        if let Some((value, end)) = quick_float(self.text, self.at, b'.')
            && stops.has(self.text[end])
        {
            self.at = end;
            return Ok(value);
        }
        std::hint::cold_path();
        let field = self.take_field(stops);
        parse_float(field).ok_or(field)
    }

    /// Moves past a field and gives its value, or gives the field if it is no integer.
    #[inline(always)]
    pub fn integer(&mut self, stops: Stops) -> Result<i128, &'a [u8]> {
        let negative = self.peek() == b'-';
        if let Some((value, end)) = quick_unsigned(self.text, self.at + usize::from(negative))
            && stops.has(self.text[end])
        {
            self.at = end;
            return Ok(i128::from(if negative { -(value as i64) } else { value as i64 }));
        }
        std::hint::cold_path();
        let field = self.take_field(stops);
        parse_integer(field).ok_or(field)
    }

    /// Moves past a field and gives its value, if it is an integer from 0 to `i64::MAX`.
    #[inline(always)]
    pub fn index(&mut self, stops: Stops) -> Option<i64> {
        if let Some((value, end)) = quick_unsigned(self.text, self.at)
            && stops.has(self.text[end])
        {
            self.at = end;
            return Some(value as i64);
        }
        std::hint::cold_path();
        i64::try_from(parse_integer(self.take_field(stops))?).ok().filter(|&index| index >= 0)
    }

    /// Blames the cursor's line.
    #[inline(always)]
    pub fn fault(self, cause: String) -> Fault {
        Fault { line: self.line, cause }
    }

    /// Blames the cursor's line, and repeats it from the cursor on.
    #[inline(always)]
    pub fn fault_in(self, cause: String) -> Fault {
        self.fault(citing(cause, self.rest_of_line()))
    }
}

#[inline(never)]
fn first_line(text: &[u8], at: usize) -> &[u8] {
    let rest = &text[at..];
    &rest[..memchr2(b'\n', b'\r', rest).unwrap_or(0)]
}

#[inline(never)]
fn first_field(text: &[u8], at: usize, stops: Stops) -> &[u8] {
    let rest = &text[at..];
    &rest[..rest.iter().position(|&byte| stops.has(byte)).unwrap_or(0)]
}

#[cold]
fn citing(cause: String, line: &[u8]) -> String {
    format!("{cause}, in {}", quote(line.trim_ascii_end()))
}
