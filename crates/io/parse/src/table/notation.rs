//! The ways in which a table's cell may spell a number, or the lack of one.

use std::borrow::Cow;

use crate::decimal::parse_float;

const MISSING: [&str; 9] = ["", "NA", "N/A", "#N/A", "<NA>", "NULL", "None", "\\N", "?"];
/// Typographic signs and what they stand for: the minus, two fixed spaces and the apostrophe.
const TYPOGRAPHY: [(char, &str); 4] =
    [('\u{2212}', "-"), ('\u{a0}', " "), ('\u{202f}', " "), ('\u{2019}', "'")];

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Notation {
    pub decimal: u8,
    pub thousands: Option<u8>,
}

impl Notation {
    pub const PLAIN: Notation = Notation { decimal: b'.', thousands: None };
    pub const POINT: Notation = Notation { decimal: b'.', thousands: Some(b',') };
    pub const COMMA: Notation = Notation { decimal: b',', thousands: Some(b'.') };

    /// The cell in the plain spelling, or `None` if its marks are out of place.
    pub fn respelled(self, cell: &[u8]) -> Option<Cow<'_, [u8]>> {
        let cell = cell.trim_ascii();
        if self == Notation::PLAIN && cell.is_ascii() {
            return Some(cell.into());
        }
        let decoded = str::from_utf8(cell)
            .map_or_else(|_| cell.iter().map(|&byte| char::from(byte)).collect(), Cow::from);
        let plain = match decoded.is_ascii() {
            true => decoded,
            false => TYPOGRAPHY
                .iter()
                .fold(decoded, |all, (sign, ascii)| all.replace(*sign, ascii).into()),
        };
        let cell = plain.trim().as_bytes();
        let (whole, fraction) =
            cell.split_at(memchr::memchr(self.decimal, cell).unwrap_or(cell.len()));
        if self.thousands.is_some_and(|mark| whole.contains(&mark) && !is_grouped(whole, mark)) {
            return None;
        }
        let mut digits: Vec<u8> =
            whole.iter().copied().filter(|&byte| Some(byte) != self.thousands).collect();
        if digits.contains(&b'.') {
            return None;
        } else if let [_, rest @ ..] = fraction {
            digits.push(b'.');
            digits.extend(rest);
        }
        Some(digits.into())
    }

    pub fn reads(self, cell: &[u8]) -> bool {
        self.respelled(cell).is_some_and(|plain| parse_float(&plain).is_some())
    }
}

/// Whether `mark` parts the digits in threes, or before the last three in twos as in India.
fn is_grouped(whole: &[u8], mark: u8) -> bool {
    let digits = whole.strip_prefix(b"-").or_else(|| whole.strip_prefix(b"+")).unwrap_or(whole);
    let mut groups = digits.split(|&byte| byte == mark);
    digits.iter().all(|byte| byte.is_ascii_digit() || *byte == mark)
        && groups.next().is_some_and(|first| (1..=3).contains(&first.len()) && first[0] != b'0')
        && groups.next_back().is_some_and(|last| last.len() == 3)
        && groups.all(|group| (2..=3).contains(&group.len()))
}

pub fn is_missing(cell: &[u8], also: &[String]) -> bool {
    let cell = cell.trim_ascii();
    MISSING.iter().any(|text| cell.eq_ignore_ascii_case(text.as_bytes()))
        || also.iter().any(|text| cell == text.as_bytes())
}

pub fn truth(cell: &[u8]) -> Option<bool> {
    [false, true]
        .into_iter()
        .find(|&value| cell.eq_ignore_ascii_case(if value { b"true".as_slice() } else { b"false" }))
}

/// What a cell looks like before the table's notation is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Number,
    /// No number, but more like a damaged one than like a heading.
    Garbled,
    Missing,
    Words,
}

impl Look {
    pub fn of(cell: &[u8], missing: &[String]) -> Look {
        let count = |is: fn(&u8) -> bool| cell.iter().filter(|byte| is(byte)).count();
        if is_missing(cell, missing) {
            Look::Missing
        } else if truth(cell).is_some()
            || [Notation::PLAIN, Notation::POINT, Notation::COMMA].iter().any(|way| way.reads(cell))
        {
            Look::Number
        } else if !cell[0].is_ascii_alphabetic()
            && count(u8::is_ascii_digit) >= count(u8::is_ascii_alphabetic).max(1)
        {
            Look::Garbled
        } else {
            Look::Words
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Look::Number | Look::Garbled)
    }
}
