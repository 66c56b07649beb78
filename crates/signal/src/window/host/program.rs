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
/// A network is used for at most so many cells, and so many for each that a slide would replace.
const NETWORK_CELLS: usize = 2048;
const NETWORK_WIDTH: usize = 64;

/// A row, read from `shift` elements on.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Term {
    pub shift: usize,
    pub row: usize,
}

/// A step makes as many elements as the row has results, and `more`. A term's shift and its step's
/// `more` never add up to more than the halo.
pub enum Step {
    /// Joins some of the program's terms by the job's rule.
    Fold { terms: Range<usize>, to: usize, more: usize },
    /// Writes the lesser or the greater of two terms, or both.
    Order { pair: [Term; 2], lesser: Option<usize>, greater: Option<usize>, more: usize },
    /// Keeps a sorted window while it moves along the row.
    Slide(Box<Slide>),
}

#[derive(Default)]
pub struct Program {
    pub steps: Vec<Step>,
    /// With two passes, the first step is the first pass, and this is the row that it writes.
    pub between: Option<usize>,
    pub terms: Vec<Term>,
    /// For each term, the pass and the cell whose weight it has, or `None` for a weight of 1.
    origins: Vec<Option<(usize, usize)>>,
    /// The number of rows, and where the results end up.
    pub rows: usize,
    pub result: Term,
}

type Weighted = (Term, Option<(usize, usize)>);

impl Program {
    pub fn new(job: &Job<'_>, plane: &Plane) -> Program {
        let mut program = Program { rows: plane.rows(), ..Program::default() };
        let (rule, last) = (job.method.rule, job.passes.len() - 1);
        if last == 1 {
            let cells = job.passes[0].cells.iter().enumerate();
            let terms = cells.map(|(at, &row)| (Term { shift: 0, row }, Some((0, at))));
            program.between = Some(program.fold(terms, None, plane.halo()));
        }
        let (pass, between) = (&job.passes[last], program.between);
        let term = |&cell: &usize| Term {
            shift: plane.across.place(cell) * plane.channels,
            row: between.unwrap_or_else(|| plane.row_of(cell)),
        };
        let terms: Vec<_> = pass.cells.iter().map(term).collect();
        let is_long_line = terms.len() > LONG_LINE && terms.len() == plane.across.extent;
        match rule {
            Rule::Rank(rank) => program.rank(terms, rank, plane.channels),
            Rule::Sum | Rule::Greatest if is_long_line && pass.is_flat_line() => {
                program.flat_line(terms[0].row, terms.len(), plane.channels, last)
            }
            _ => {
                let block = if rule == Rule::Sum { BLOCK } else { terms.len() };
                let terms: Vec<_> = (terms.into_iter().zip(0..))
                    .map(|(term, at)| (term, Some((last, at))))
                    .collect();
                let mut total = None;
                for block in terms.chunks(block) {
                    let before = total.map(|row| (Term { shift: 0, row }, None));
                    total = Some(program.fold(block.iter().copied().chain(before), total, 0));
                }
                program.result.row = program.rows - 1;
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

    /// Adds a fold into the given row or a new one, and gives that row.
    fn fold(
        &mut self,
        terms: impl Iterator<Item = Weighted>,
        to: Option<usize>,
        more: usize,
    ) -> usize {
        let (first, to) = (self.terms.len(), to.unwrap_or_else(|| self.new_row()));
        for (term, origin) in terms {
            self.terms.push(term);
            self.origins.push(origin);
        }
        self.steps.push(Step::Fold { terms: first..self.terms.len(), to, more });
        to
    }

    /// Joins `len` neighbours in a row, at a cost of the logarithm of `len`.
    fn flat_line(&mut self, row: usize, len: usize, channels: usize, pass: usize) {
        let mut runs = vec![(1, row)];
        while let Some(&(run, row)) = runs.last().filter(|(run, _)| run * RADIX * 2 <= len) {
            let terms = (0..RADIX).map(|at| (Term { shift: at * run * channels, row }, None));
            runs.push((run * RADIX, self.fold(terms, None, (len - run * RADIX) * channels)));
        }
        let (mut terms, mut done) = (Vec::new(), 0);
        for &(run, row) in runs.iter().rev() {
            while done + run <= len {
                terms.push((Term { shift: done * channels, row }, Some((pass, 0))));
                done += run;
            }
        }
        self.result.row = self.fold(terms.into_iter(), None, 0);
    }

    fn rank(&mut self, mut terms: Vec<Term>, rank: usize, channels: usize) {
        terms.sort_unstable();
        let slide = Slide::new(&terms, rank, channels, self.rows);
        if terms.len() <= NETWORK_CELLS.min(NETWORK_WIDTH * slide.changes()) {
            network::select(self, &terms, rank);
        } else {
            self.result.row = self.new_row();
            self.steps.push(Step::Slide(Box::new(slide)));
        }
        self.terms = terms;
    }
}
