//! Builds a network of comparisons that picks a rank from a window of any shape.
//!
//! Columns are sorted and then merged in pairs, with Batcher's odd-even merge. A group of cells
//! that differs from another only by a shift along the row is sorted once, so neighbouring windows
//! share most of their work. What the wanted rank does not depend on is dropped.

use std::collections::HashMap;
use std::ops::Range;

use super::comparisons::{MOST_MERGED, MOST_SORTED};
use super::program::{Program, Step, Term};

/// While a network is built, a term's row is a value: first the rings' rows, and then a result for
/// each of `terms`.
struct Network {
    inputs: usize,
    terms: Vec<Term>,
    /// The terms that each step orders.
    steps: Vec<Range<usize>>,
    known: HashMap<Vec<Term>, Vec<Term>>,
}

fn shifted(terms: &[Term], change: impl Fn(usize) -> usize) -> Vec<Term> {
    terms.iter().map(|term| Term { shift: change(term.shift), ..*term }).collect()
}

impl Network {
    /// Adds a [`Step::Order`].
    fn order(&mut self, terms: &[Term]) -> Vec<Term> {
        let (first, shift) =
            (self.terms.len(), terms.iter().map(|term| term.shift).min().unwrap_or(0));
        self.terms.extend(shifted(terms, |own| own - shift));
        self.steps.push(first..self.terms.len());
        (first..self.terms.len()).map(|at| Term { shift, row: self.inputs + at }).collect()
    }

    fn merged(&mut self, a: &[Term], b: &[Term]) -> Vec<Term> {
        let ([a, b], len) = (if a.len() < b.len() { [b, a] } else { [a, b] }, a.len() + b.len());
        if b.is_empty() {
            return a.to_vec();
        } else if len <= MOST_SORTED || (len <= MOST_MERGED && a.len() == len.div_ceil(2)) {
            return self.order(&[a, b].concat());
        }
        let [even, odd] = [0, 1].map(|first| {
            let half =
                |terms: &[Term]| terms.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
            self.merged(&half(a), &half(b))
        });
        let (mut all, both) = (vec![even[0]], odd.len().min(even.len() - 1));
        for at in 0..both {
            all.extend(self.order(&[odd[at], even[at + 1]]));
        }
        all.extend(odd[both..].iter().chain(&even[both + 1..]));
        all
    }

    /// The sorted halves of some cells, which come column by column.
    fn halves(&mut self, cells: &[Term]) -> [Vec<Term>; 2] {
        let starts: Vec<_> =
            (1..cells.len()).filter(|&at| cells[at].shift != cells[at - 1].shift).collect();
        let middle =
            starts.len().checked_ilog2().map_or(cells.len() / 2, |log| starts[(1 << log) - 1]);
        [self.sorted(&cells[..middle]), self.sorted(&cells[middle..])]
    }

    fn sorted(&mut self, cells: &[Term]) -> Vec<Term> {
        if cells.len() <= 1 {
            return cells.to_vec();
        }
        let start = cells[0].shift;
        let pattern = shifted(cells, |shift| shift - start);
        if !self.known.contains_key(&pattern) {
            let sorted = if cells.len() <= MOST_SORTED {
                self.order(&pattern)
            } else {
                let [a, b] = self.halves(&pattern);
                self.merged(&a, &b)
            };
            self.known.insert(pattern.clone(), sorted);
        }
        shifted(&self.known[&pattern], |shift| shift + start)
    }

    /// The pairs of a [`Step::Pick`]. Among two sorted lists, a rank is the least, over each way to
    /// take one element more than that from their fronts, of the greatest taken.
    fn picked(&mut self, cells: &[Term], rank: usize) -> Vec<Term> {
        let [a, b] = self.halves(cells);
        let ways = (rank + 1).saturating_sub(b.len())..=a.len().min(rank + 1);
        let last_taken = |from_a| match (from_a, rank + 1 - from_a) {
            (0, _) => [b[rank]; 2],
            (_, 0) => [a[rank]; 2],
            (i, j) => [a[i - 1], b[j - 1]],
        };
        ways.flat_map(last_taken).collect()
    }
}

/// How far beyond the results a value is read, and by which step last.
#[derive(Clone, Copy)]
struct Use {
    more: usize,
    last: usize,
}

/// Adds the steps that pick a rank from cells that are sorted by their shift.
pub fn select(program: &mut Program, cells: &[Term], rank: usize) {
    let inputs = program.rows;
    let mut network =
        Network { inputs, terms: Vec::new(), steps: Vec::new(), known: HashMap::new() };
    let pairs = network.picked(cells, rank);
    let mut uses = vec![None; inputs + network.terms.len()];
    let read = |uses: &mut [Option<Use>], terms: &[Term], more: usize, last: usize| {
        for term in terms {
            let own = uses[term.row].get_or_insert(Use { more: 0, last });
            own.more = own.more.max(more + term.shift);
        }
    };
    let more_of = |uses: &[Option<Use>], step: &Range<usize>| {
        uses[inputs..][step.clone()].iter().flatten().map(|own| own.more).max()
    };
    read(&mut uses, &pairs, 0, usize::MAX);
    for (at, step) in network.steps.iter().enumerate().rev() {
        if let Some(more) = more_of(&uses, step) {
            read(&mut uses, &network.terms[step.clone()], more, at);
        }
    }
    // A step may write a row that it reads, since it never reads behind where it writes.
    let (mut rows, mut free): (Vec<_>, _) = ((0..uses.len()).collect(), Vec::new());
    let place = |program: &mut Program, terms: &[Term], rows: &[usize]| {
        program.terms.extend(terms.iter().map(|term| Term { row: rows[term.row], ..*term }));
        program.terms.len() - terms.len()..program.terms.len()
    };
    for (at, step) in network.steps.iter().enumerate() {
        let Some(more) = more_of(&uses, step) else { continue };
        let terms = place(program, &network.terms[step.clone()], &rows);
        for term in network.terms[step.clone()].iter().filter(|term| term.row >= inputs) {
            free.extend(uses[term.row].take_if(|own| own.last == at).map(|_| rows[term.row]));
        }
        let targets = (inputs + step.start..inputs + step.end).map(|value| {
            uses[value]?;
            rows[value] = free.pop().unwrap_or_else(|| program.new_row());
            Some(rows[value])
        });
        let to = targets.collect();
        program.steps.push(Step::Order { terms, to, more });
    }
    let terms = place(program, &pairs, &rows);
    program.result = free.pop().unwrap_or_else(|| program.new_row());
    program.steps.push(Step::Pick { terms, to: program.result });
}
