//! The steps that make a row of results from the padded rows of its windows.
//!
//! The rings' rows are numbered first, and then the spare rows that steps write.

use std::ops::Range;

use ndweave_core::Scalar;

use super::network;
use super::plane::Plane;
use super::sliding::Slide;
use crate::window::Pass;
use crate::window::job::{Job, Rule};

/// The most terms in one sum. Longer ones go in blocks, which keeps them accurate.
const BLOCK: usize = 256;
/// A flat line longer than this is made of runs of `RADIX` elements, runs of such runs, and so on.
const LONG_LINE: usize = 12;
const RADIX: usize = 4;

/// A row, read from `shift` elements on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term {
    pub shift: usize,
    pub row: usize,
}

/// A step reads some of the program's terms, and makes as many elements as the row has results, and
/// `more`. A term's shift and its step's `more` never add up to more than the halo.
pub enum Step {
    /// Joins the terms by the job's rule.
    Fold { terms: Range<usize>, to: usize, more: usize },
    /// Puts the terms in rising order, and writes those that have a row.
    Order { terms: Range<usize>, to: Vec<Option<usize>>, more: usize },
    /// Writes the least of the greater of each two terms.
    Pick { terms: Range<usize>, to: usize },
    /// Finds a rank with no vectors.
    Slide(Box<Slide>),
}

#[derive(Default)]
pub struct Program {
    pub steps: Vec<Step>,
    /// How many steps rework the ring, and so must run for each row that enters it.
    pub priming: usize,
    /// With two passes, the number of steps in the first and the row that it writes.
    pub between: Option<(usize, usize)>,
    pub terms: Vec<Term>,
    origins: Vec<Origin>,
    /// The number of rows, and the one that gets the results.
    pub rows: usize,
    pub result: usize,
}

/// The pass and the cell whose weight a fold's term has, or `None` for a weight of 1.
type Origin = Option<(usize, usize)>;

impl Program {
    pub fn new(job: &Job<'_>, plane: &Plane) -> Program {
        let mut program = Program { rows: plane.rows(), ..Program::default() };
        for (index, pass) in job.passes.iter().enumerate() {
            let is_last = index + 1 == job.passes.len();
            program.between = (index > 0).then_some((program.steps.len(), program.result));
            let term = |&cell: &usize| Term {
                shift: if is_last { plane.across.place(cell) * plane.channels } else { 0 },
                row: program.between.map_or_else(|| plane.row_of(cell), |(_, row)| row),
            };
            let terms: Vec<_> = pass.cells.iter().map(term).collect();
            let more = if is_last { 0 } else { plane.halo() };
            match job.method.rule {
                Rule::Rank(rank) => program.rank(terms, rank, plane.channels, job.from.size()),
                Rule::Sum | Rule::Greatest if terms.len() > LONG_LINE && pass.is_flat_line() => {
                    program.flat_line(&terms, index, more)
                }
                Rule::Sum => program.in_blocks(&terms, index, more, BLOCK),
                _ => program.in_blocks(&terms, index, more, terms.len()),
            }
        }
        program
    }

    /// Each term's weight, set after set. The rules that only compare have none.
    pub fn weights<'a>(&'a self, passes: &'a [Pass]) -> impl Iterator<Item = Scalar> + 'a {
        let sets = if passes[0].weights.is_empty() { 0 } else { passes[0].sets() };
        (0..sets).flat_map(move |set| {
            self.origins.iter().map(move |origin| match *origin {
                Some((pass, at)) => passes[pass].weights[set * passes[pass].size() + at],
                None => Scalar::Int(1),
            })
        })
    }

    pub fn new_row(&mut self) -> usize {
        self.rows += 1;
        self.rows - 1
    }

    fn fold(&mut self, terms: impl IntoIterator<Item = (Term, Origin)>, to: usize, more: usize) {
        let first = self.terms.len();
        for (term, origin) in terms {
            self.terms.push(term);
            self.origins.push(origin);
        }
        self.steps.push(Step::Fold { terms: first..self.terms.len(), to, more });
    }

    /// Joins a pass's terms, a block at a time and each time with the total so far.
    fn in_blocks(&mut self, terms: &[Term], pass: usize, more: usize, block: usize) {
        self.result = self.new_row();
        for (index, terms) in terms.chunks(block).enumerate() {
            let terms =
                terms.iter().zip(index * block..).map(|(&term, at)| (term, Some((pass, at))));
            let total = (index > 0).then_some((Term { shift: 0, row: self.result }, None));
            self.fold(terms.chain(total), self.result, more);
        }
    }

    /// Joins the terms of a flat line, at a cost of the logarithm of their number.
    ///
    /// Across, each length of run has a row. Down, a run takes the place of its oldest row as that
    /// moves through the ring, so that the longest runs come first and the newest rows are unchanged.
    fn flat_line(&mut self, line: &[Term], pass: usize, more: usize) {
        let (len, is_down) = (line.len(), line[0].row != line[1].row);
        let place =
            |at: usize, row: usize| if is_down { line[at] } else { Term { row, ..line[at] } };
        let mut runs = vec![(1, line[0].row)];
        while let Some(&(run, row)) = runs.last().filter(|(run, _)| run * RADIX * 2 <= len) {
            let last = len - run * RADIX;
            let (first, to) = if is_down { (last, line[last].row) } else { (0, self.new_row()) };
            let terms = (0..RADIX).map(|at| (place(first + at * run, row), None));
            self.fold(terms, to, more + line[last].shift);
            self.priming += usize::from(is_down);
            runs.push((run * RADIX, to));
        }
        let (mut terms, mut done) = (Vec::new(), 0);
        for &(run, row) in runs.iter().rev() {
            while done + run <= len {
                terms.push((place(done, row), Some((pass, 0))));
                done += run;
            }
        }
        self.result = self.new_row();
        self.fold(terms, self.result, more);
    }

    fn rank(&mut self, mut terms: Vec<Term>, rank: usize, channels: usize, size: usize) {
        let slide = Slide::new(&terms, rank, channels, self.rows);
        if slide.pays(size) {
            self.result = self.new_row();
            self.steps.push(Step::Slide(Box::new(slide)));
        } else {
            terms.sort_unstable();
            network::select(self, &terms, rank);
        }
    }
}
