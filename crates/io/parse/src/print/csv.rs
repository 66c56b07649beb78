//! Writes a table of numbers.

use std::io::Write;

use ndweave_core::{Result, bail};

use super::{Numbers, put, put_comment, put_pieces};
use crate::table::cells::needs_apostrophe;
use crate::table::notation::Look;

/// How to write a table.
pub struct CsvStyle<'a> {
    /// The number of columns.
    pub width: usize,
    /// What parts the cells.
    pub delimiter: u8,
    /// The decimal mark.
    pub decimal: u8,
    /// What stands for NaN.
    pub missing: &'a str,
}

impl CsvStyle<'_> {
    fn check(&self) -> Result<()> {
        let is_plain = |byte: u8| byte != self.delimiter && !b"\"\r\n".contains(&byte);
        if !b",;\t| :".contains(&self.delimiter) {
            bail!(Value, "the delimiter must be a comma, a semicolon, a tab, a space, | or :");
        } else if !b".,".contains(&self.decimal) || self.decimal == self.delimiter {
            bail!(Value, "decimal must be \".\" or \",\", and differ from the delimiter");
        } else if !self.missing.bytes().all(is_plain) {
            bail!(Value, "missing cannot hold the delimiter, a quote or a line end");
        }
        Ok(())
    }

    /// Checks the style, and writes what precedes the rows.
    pub fn write_head(
        &self,
        out: &mut dyn Write,
        names: Option<&[String]>,
        comment: Option<&str>,
    ) -> Result<()> {
        self.check()?;
        put_comment(out, '#', comment)?;
        let Some(names) = names else { return Ok(()) };
        if names.len() != self.width {
            bail!(Value, "got {} names for {} columns", names.len(), self.width);
        } else if names.iter().any(String::is_empty) {
            bail!(Value, "a column's name cannot be empty");
        }
        // Quotes around all the names tell them from data, whatever they look like.
        let is_plain = |name: &String| {
            name.chars().all(|letter| letter.is_alphanumeric() || "_.".contains(letter))
                && Look::of(name.as_bytes(), &[]) == Look::Words
        };
        let quote = if names.iter().all(is_plain) { "" } else { "\"" };
        let heading = |name: &String| {
            let guard = if needs_apostrophe(name) { "'" } else { "" };
            format!("{quote}{guard}{}{quote}", name.replace('"', "\"\""))
        };
        let headings: Vec<_> = names.iter().map(heading).collect();
        put(out, headings.join(&char::from(self.delimiter).to_string()) + "\n")
    }

    /// Writes real values from number `first` on, counted along the rows.
    pub fn write_values(
        &self,
        out: &mut dyn Write,
        first: usize,
        values: Numbers<'_>,
    ) -> Result<()> {
        // An empty cell would be lost among blanks, or as a whole line.
        let is_lost = self.missing.is_empty() && (self.width == 1 || self.delimiter == b' ');
        let missing = if is_lost { "\"\"" } else { self.missing };
        put_pieces(out, values.len(), &|piece, text| {
            let mut column = (first + piece.start) % self.width;
            for at in piece {
                let start = text.len();
                values.put(text, at);
                if text[start] == b'n' {
                    text.truncate(start);
                    text.extend_from_slice(missing.as_bytes());
                } else if self.decimal != b'.' {
                    text[start..]
                        .iter_mut()
                        .filter(|byte| **byte == b'.')
                        .for_each(|byte| *byte = self.decimal);
                }
                column = if column + 1 == self.width { 0 } else { column + 1 };
                text.push(if column == 0 { b'\n' } else { self.delimiter });
            }
            Ok(())
        })
    }
}
