//! Reads one part of a LibSVM file in batches, through a buffer of bounded size.
//!
//! A part of a plain file is a range of bytes, with the lines that follow a line end in it. Any other
//! file can only be read from its start, so its rows are dealt out to the parts in turn.

use std::collections::VecDeque;
use std::ops::Range;
use std::path::Path;

use ndweave_core::{Error, Result, bail};
use ndweave_cpu_host::parallel_map;

use super::rows::Rows;
use super::{LibSvm, LibSvmOptions, Table};
use crate::blocks::{BLOCK, Block, Blocks};
use crate::fault::{Fault, bad_file, bad_line};

/// The blocks that are read at once. It is fixed, so that threads do not change a shuffle.
const BLOCKS_AT_ONCE: usize = 8;
/// The buffer stops short of its number of rows when they take this many words.
const MOST_WORDS: usize = 32 << 20;
/// An error this far into a plain file gives a byte, since counting the lines would take long.
const FARTHEST_COUNTED: u64 = 256 << 20;

/// How to cut a LibSVM file into batches.
#[derive(Clone, Copy, Debug)]
pub struct BatchOptions {
    /// How to read the rows. The width and the base must be given.
    pub rows: LibSvmOptions,
    /// The rows of each batch but the last.
    pub batch_size: usize,
    /// The seed of the shuffle, or `None` for the file's order.
    pub seed: Option<u64>,
    /// The number of rows that a shuffle draws from.
    pub buffer_rows: usize,
    /// Which part to read, from 0.
    pub part: usize,
    /// The number of parts.
    pub num_parts: usize,
    /// Whether to leave out a last batch that is not full.
    pub drop_last: bool,
}

/// The query id, the number of labels, the labels, the indices, and the values.
type Example = Box<[u64]>;

/// An open file that gives batches.
pub struct Batches {
    blocks: Blocks,
    options: BatchOptions,
    /// For a plain file, the ranges that are left, with the next one last.
    ranges: Option<Vec<Range<u64>>>,
    /// For any other, the lines and the rows so far.
    seen: (usize, usize),
    is_read: bool,
    buffer: VecDeque<Example>,
    words: usize,
    random: Option<fastrand::Rng>,
    error: Option<Error>,
}

/// The examples of a block, and its number of lines.
fn examples(
    block: &Block,
    options: &LibSvmOptions,
) -> Result<Result<(Vec<Example>, usize), Fault>> {
    let mut rows = Rows::default();
    rows.parse(block, options)?;
    let no_query =
        rows.line_without_query.map(|line| Fault { line, cause: "the row has no qid".to_owned() });
    if let Some(fault) =
        [rows.fault.take(), no_query].into_iter().flatten().min_by_key(|fault| fault.line)
    {
        return Ok(Err(fault));
    }
    let span = |ends: &[i64], row: usize| {
        row.checked_sub(1).map_or(0, |last| ends[last] as usize)..ends[row] as usize
    };
    let example = |row: usize| {
        let labels = if options.multilabel { span(&rows.label_ends, row) } else { row..row + 1 };
        let (entries, query) = (span(&rows.ends, row), rows.query_ids.get(row).copied());
        let parts: [&[u64]; 4] = [
            &[query.unwrap_or(0) as u64, labels.len() as u64],
            bytemuck::cast_slice(&rows.labels[labels]),
            bytemuck::cast_slice(&rows.indices[entries.clone()]),
            bytemuck::cast_slice(&rows.values[entries]),
        ];
        parts.concat().into_boxed_slice()
    };
    Ok(Ok(((0..rows.ends.len()).map(example).collect(), rows.lines)))
}

fn ranges(whole: Range<u64>) -> impl DoubleEndedIterator<Item = Range<u64>> {
    let count = (whole.end - whole.start).div_ceil(BLOCK as u64);
    let edge = move |number: u64| whole.end.min(whole.start + number * BLOCK as u64);
    (0..count).map(move |number| edge(number)..edge(number + 1))
}

impl Batches {
    /// Opens a file, plain or compressed.
    pub fn open(path: &Path, options: BatchOptions) -> Result<Batches> {
        let BatchOptions { part, num_parts, .. } = options;
        options.rows.check()?;
        if options.rows.n_features.is_none() || options.rows.zero_based.is_none() {
            bail!(Value, "batches need n_features and zero_based, so that they agree");
        } else if options.batch_size == 0 || options.buffer_rows == 0 {
            bail!(Value, "batch_size and buffer_rows must be at least 1");
        } else if part >= num_parts {
            bail!(Value, "got part {part} of {num_parts}; parts count from 0, up to num_parts - 1");
        }
        let blocks = Blocks::open(path)?;
        // Parts that share a seed still shuffle in their own ways.
        let own = (part as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let mut random = options.seed.map(|seed| fastrand::Rng::with_seed(seed ^ own));
        let ranges = blocks.text_len().map(|len| {
            let edge = |part: usize| (u128::from(len) * part as u128 / num_parts as u128) as u64;
            let mut all: Vec<_> = ranges(edge(part)..edge(part + 1)).rev().collect();
            if let Some(random) = &mut random {
                random.shuffle(&mut all);
            }
            all
        });
        let (seen, is_read, buffer, words, error) = Default::default();
        Ok(Batches { blocks, options, ranges, seen, is_read, buffer, words, random, error })
    }

    /// The next batch, which has no rows at the end. After an error, each call gives that error.
    pub fn next_batch(&mut self) -> Result<LibSvm> {
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        self.batch().inspect_err(|error| self.error = Some(error.clone()))
    }

    fn batch(&mut self) -> Result<LibSvm> {
        let (mut drawn, options) = (Vec::new(), self.options);
        while drawn.len() < options.batch_size
            && let Some(example) = self.draw()?
        {
            drawn.push(example);
        }
        if options.drop_last && drawn.len() < options.batch_size {
            drawn.clear();
        }
        let mut rows = Rows::default();
        rows.restart(drawn.iter().map(|example| example.len()).sum(), &options.rows)?;
        for example in &drawn {
            let (labels, entries) = example[2..].split_at(example[1] as usize);
            let (indices, values) = entries.split_at(entries.len() / 2);
            rows.labels.extend(bytemuck::cast_slice(labels))?;
            rows.indices.extend(bytemuck::cast_slice(indices))?;
            rows.values.extend(bytemuck::cast_slice(values))?;
            rows.ends.push(rows.indices.len() as i64);
            if options.rows.multilabel {
                rows.label_ends.push(rows.labels.len() as i64);
            }
            if options.rows.query_id {
                rows.query_ids.push(example[0] as i64);
            }
        }
        let mut table = Table::new(&self.blocks.path, &options.rows)?;
        table.join(&rows, &|count| count)?;
        table.finish()
    }

    fn draw(&mut self) -> Result<Option<Example>> {
        let wanted = if self.random.is_some() { self.options.buffer_rows } else { 1 };
        while !self.is_read && self.buffer.len() < wanted && self.words < MOST_WORDS {
            self.refill()?;
        }
        let count = self.buffer.len().min(wanted) as u64;
        let at = self.random.as_mut().filter(|_| count > 0).map_or(0, |random| random.u64(..count));
        let example = self.buffer.swap_remove_front(at as usize);
        self.words -= example.as_ref().map_or(0, |example| example.len());
        Ok(example)
    }

    fn refill(&mut self) -> Result<()> {
        let mut read = Vec::new();
        while read.len() < BLOCKS_AT_ONCE && !self.is_read {
            let mut block = Block::default();
            let next = match &mut self.ranges {
                Some(ranges) => {
                    ranges.pop().map(|range| (range.start, self.blocks.cut(range, &mut block)))
                }
                None => self.blocks.next(&mut block).map(|(_, outcome)| (0, outcome)),
            };
            self.is_read = next.is_none();
            if let Some((offset, outcome)) = next {
                outcome?;
                read.push((offset, block));
            }
        }
        let BatchOptions { rows, part, num_parts, .. } = self.options;
        let parsed = parallel_map(read.len(), |at| examples(&read[at].1, &rows));
        for ((offset, block), outcome) in read.iter().zip(parsed) {
            let (examples, lines) = outcome?.map_err(|fault| self.blame(*offset, block, fault))?;
            self.seen.0 += lines;
            for example in examples {
                if self.ranges.is_some() || self.seen.1 % num_parts == part {
                    self.words += example.len();
                    self.buffer.push_back(example);
                }
                self.seen.1 += 1;
            }
        }
        Ok(())
    }

    /// Places a fault of the block that was cut from `offset`.
    fn blame(&self, offset: u64, block: &Block, fault: Fault) -> Error {
        let (path, mut lines) =
            (&self.blocks.path, if self.ranges.is_some() { 0 } else { self.seen.0 });
        if offset > FARTHEST_COUNTED {
            let within = block.lines().take(fault.line).last().map_or(0, |(_, next)| next);
            let byte = offset + (block.skipped() + within) as u64;
            return bad_file(path, format_args!("the line at byte {byte}: {}", fault.cause));
        }
        let mut earlier = Block::default();
        for range in ranges(0..offset) {
            if let Err(error) = self.blocks.cut(range, &mut earlier) {
                return error;
            }
            lines += earlier.lines().count();
        }
        bad_line(path, lines + fault.line + 1, fault.cause)
    }
}
