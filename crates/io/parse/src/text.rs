//! An open file whose first lines can be looked at before a parser takes it.

use std::path::Path;

use ndweave_core::Result;

use crate::blocks::{Block, Blocks};

/// A look ahead ends at this many lines that are neither blank nor comments, or this many bytes.
const ENOUGH_LINES: usize = 32;
const ENOUGH_BYTES: usize = 4 << 20;

pub struct Text {
    /// What follows `head`.
    pub blocks: Blocks,
    pub head: Block,
    /// The number of lines before `head`.
    pub lines: usize,
}

impl Text {
    pub fn open(path: &Path) -> Result<Text> {
        let (blocks, mut head) = (Blocks::open(path)?, Block::default());
        blocks.next(&mut head).expect("a file has a first block").1?;
        Ok(Text { blocks, head, lines: 0 })
    }

    /// Makes `head` long enough to judge the file by.
    pub fn look_ahead(&mut self) -> Result<()> {
        let records = |block: &Block| {
            let starts = block.lines().filter_map(|(line, _)| line.trim_ascii().first());
            starts.filter(|first| !b"#%".contains(first)).take(ENOUGH_LINES).count()
        };
        let (mut found, mut next) = (records(&self.head), Block::default());
        while found < ENOUGH_LINES
            && (self.head.len() < ENOUGH_BYTES || (1..3).contains(&found))
            && self.head.len() < 64 * ENOUGH_BYTES
            && let Some((_, read)) = self.blocks.next(&mut next)
        {
            read?;
            found += records(&next);
            self.head.append(&next)?;
        }
        Ok(())
    }

    /// Drops lines from the start for as long as `drops` says so, given each and its number from 1.
    pub fn skip_while(
        &mut self,
        mut drops: impl FnMut(&[u8], usize) -> Result<bool>,
    ) -> Result<()> {
        loop {
            let mut dropped = 0;
            for (line, next) in self.head.lines() {
                if !drops(line, self.lines + 1)? {
                    break;
                }
                (dropped, self.lines) = (next, self.lines + 1);
            }
            self.head.skip(dropped);
            if self.head.len() > 0 {
                return Ok(());
            }
            let mut next = Block::default();
            let Some((_, read)) = self.blocks.next(&mut next) else { return Ok(()) };
            read?;
            self.head = next;
        }
    }
}
