//! Tells the format of text from its first lines and then its name, and reads it.

use std::path::Path;

use ndweave_core::Result;

use crate::cursor::Stops;
use crate::decimal::parse_float;
use crate::fault::{bad_file, bad_line, quote};
use crate::libsvm::looks_like_libsvm;
use crate::matrix_market::is_banner;
use crate::text::Text;
use crate::{CsvOptions, EdgeOptions, Graph, LibSvm, MatrixMarket, Table};
use crate::{edges, libsvm, matrix_market, table};

/// The number of lines that are looked at.
const LINES: usize = 1000;
/// Words that mark the comments or the headings of an edge list.
const GRAPH_WORDS: [&str; 13] = [
    "edge",
    "edges",
    "nodes",
    "vertices",
    "graph",
    "fromnodeid",
    "node1",
    "directed",
    "undirected",
    "sym",
    "asym",
    "src",
    "source",
];

/// A format of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextFormat {
    /// Matrix Market.
    MatrixMarket,
    /// LibSVM.
    LibSvm,
    /// An edge list.
    Edges,
    /// A table with any delimiter.
    Csv,
    /// A table with tabs.
    Tsv,
}

/// What a file of text holds.
pub enum Content {
    /// From Matrix Market.
    Matrix(MatrixMarket),
    /// From LibSVM, with lists of labels and query ids only if the file has them.
    Examples(LibSvm),
    /// From an edge list.
    Graph(Graph),
    /// From CSV or its kin.
    Table(Table),
}

/// Reads text in the `given` format, or else the one that its content tells, or else in the one
/// that it is `named` for. The file is opened once.
pub fn read_text(
    path: &Path,
    given: Option<TextFormat>,
    named: Option<TextFormat>,
) -> Result<Content> {
    let mut text = Text::open(path)?;
    let format = given.map_or_else(|| text.look_ahead().and_then(|()| detect(&text, named)), Ok)?;
    Ok(match format {
        TextFormat::MatrixMarket => Content::Matrix(matrix_market::read(text)?),
        TextFormat::LibSvm => Content::Examples(libsvm::read_as_found(text)?),
        TextFormat::Edges => Content::Graph(edges::read(text, &EdgeOptions::default())?),
        TextFormat::Csv | TextFormat::Tsv => {
            let mut options = CsvOptions::default();
            options.layout.delimiter = (given == Some(TextFormat::Tsv)).then_some(b'\t');
            Content::Table(table::read(text, &options)?)
        }
    })
}

fn detect(text: &Text, named: Option<TextFormat>) -> Result<TextFormat> {
    let mut cursor = text.head.cursor();
    let has_text = cursor.next_text();
    if is_banner(cursor.field(Stops::SPACE)) {
        Ok(TextFormat::MatrixMarket)
    } else if cursor.rest_of_line().starts_with(edges::MARK.as_bytes()) {
        Ok(TextFormat::Edges)
    } else if looks_like_libsvm(cursor) {
        Ok(TextFormat::LibSvm)
    } else if let Some(format) = named {
        Ok(format)
    } else if !has_text {
        Err(bad_file(&text.blocks.path, "it is empty, and its name tells no format"))
    } else if cursor.rest_of_line().starts_with(b"%%") {
        Ok(TextFormat::MatrixMarket)
    } else {
        edges_or_table(text)?.ok_or_else(|| {
            let found = quote(cursor.rest_of_line());
            let known = "no %%MatrixMarket banner, LibSVM row, edge or row of numbers";
            let cause = format!("the format is unknown: it starts with {found}, and has {known}");
            bad_line(&text.blocks.path, cursor.line() + 1, cause)
        })
    }
}

/// `None` if no line has a number.
fn edges_or_table(text: &Text) -> Result<Option<TextFormat>> {
    let (mut has_words, mut has_graph_words, mut has_headings) = (false, false, false);
    let mut first = None;
    let lines = text.head.lines().map(|(line, _)| line.trim_ascii()).enumerate();
    for (number, line) in lines.filter(|(_, line)| !line.is_empty()).take(LINES) {
        let is_comment = b"#%".contains(&line[0]);
        let data = line.split(|byte| b"#%{".contains(byte)).next().unwrap_or(line);
        let fields = || data.split(|byte| b" \t,;|\"".contains(byte)).filter(|x| !x.is_empty());
        let is_id = |field: &[u8]| field.iter().all(u8::is_ascii_digit);
        let count = fields().take(4).count();
        if (2..=3).contains(&count) && fields().take(2).all(is_id) {
            // NetworkX puts a dictionary after the ids.
            has_graph_words |= line.ends_with(b"}");
            let has_blanks_only = !data.iter().any(|byte| b",;|".contains(byte));
            first.get_or_insert((number + 1, line, count, has_blanks_only));
        } else if fields().next().and_then(parse_float).is_some()
            || (fields().any(|field| parse_float(field).is_some())
                && (has_headings || first.is_some()))
        {
            return Ok(Some(TextFormat::Csv));
        } else if first.is_none() {
            let mut words = line.split(|byte| !byte.is_ascii_alphanumeric());
            has_graph_words |= words.any(|word| {
                GRAPH_WORDS.iter().any(|known| word.eq_ignore_ascii_case(known.as_bytes()))
                    // A comment may well name the source of a table.
                    && !(is_comment && word.eq_ignore_ascii_case(b"source"))
            });
            (has_words, has_headings) = (true, has_headings || !is_comment);
        }
    }
    let Some((number, line, count, has_blanks_only)) = first else { return Ok(None) };
    if has_graph_words || (count == 2 && has_blanks_only && !has_words) {
        Ok(Some(TextFormat::Edges))
    } else if has_headings || !has_blanks_only {
        Ok(Some(TextFormat::Csv))
    } else {
        let advice = "give format \"edges\" or \"csv\"";
        let cause = format!("{} may be an edge or a table's row; {advice}", quote(line));
        Err(bad_line(&text.blocks.path, number, cause))
    }
}
