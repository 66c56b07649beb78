//! Builds a network of comparisons that picks a rank from a window of any shape.
//!
//! Columns are sorted and then merged in pairs, with Batcher's odd-even merge. A group of cells
//! that differs from another only by a shift along the row is sorted once, so neighbouring windows
//! share most of their work. What the wanted rank does not depend on is dropped.

use std::collections::HashMap;

use super::program::{Program, Step, Term};

/// While a network is built, a term's row is a value: first the rings' rows, and then the lesser
/// and the greater of each pair.
struct Network {
    inputs: usize,
    pairs: Vec<[Term; 2]>,
    known: HashMap<Vec<Term>, Vec<Term>>,
}

fn shifted(terms: &[Term], change: impl Fn(usize) -> usize) -> Vec<Term> {
    terms.iter().map(|term| Term { shift: change(term.shift), ..*term }).collect()
}

impl Network {
    fn order(&mut self, a: Term, b: Term) -> [Term; 2] {
        let (row, shift) = (self.inputs + 2 * self.pairs.len(), a.shift.min(b.shift));
        self.pairs.push([a, b].map(|term| Term { shift: term.shift - shift, ..term }));
        [Term { shift, row }, Term { shift, row: row + 1 }]
    }

    fn merged(&mut self, a: &[Term], b: &[Term]) -> Vec<Term> {
        match (a, b) {
            ([], only) | (only, []) => return only.to_vec(),
            (&[a], &[b]) => return self.order(a, b).to_vec(),
            _ => {}
        }
        let [even, odd] = [0, 1].map(|first| {
            let half =
                |terms: &[Term]| terms.iter().copied().skip(first).step_by(2).collect::<Vec<_>>();
            self.merged(&half(a), &half(b))
        });
        let (mut all, both) = (vec![even[0]], odd.len().min(even.len() - 1));
        for at in 0..both {
            all.extend(self.order(odd[at], even[at + 1]));
        }
        all.extend(odd[both..].iter().chain(&even[both + 1..]));
        all
    }

    /// The sorted halves of two or more cells, which come column by column.
    fn halves(&mut self, cells: &[Term]) -> [Vec<Term>; 2] {
        let starts: Vec<_> =
            (1..cells.len()).filter(|&at| cells[at].shift != cells[at - 1].shift).collect();
        let middle =
            starts.len().checked_ilog2().map_or(cells.len() / 2, |log| starts[(1 << log) - 1]);
        [self.sorted(&cells[..middle]), self.sorted(&cells[middle..])]
    }

    fn sorted(&mut self, cells: &[Term]) -> Vec<Term> {
        if cells.len() == 1 {
            return cells.to_vec();
        }
        let start = cells[0].shift;
        let pattern = shifted(cells, |shift| shift - start);
        if !self.known.contains_key(&pattern) {
            let [a, b] = self.halves(&pattern);
            let sorted = self.merged(&a, &b);
            self.known.insert(pattern.clone(), sorted);
        }
        shifted(&self.known[&pattern], |shift| shift + start)
    }

    /// Among two sorted lists, it is the least, over each way to take `rank + 1` elements from their
    /// fronts, of the greatest taken.
    fn picked(&mut self, cells: &[Term], rank: usize) -> Term {
        if cells.len() == 1 {
            return cells[0];
        }
        let [a, b] = self.halves(cells);
        let mut least = None;
        for from_a in (rank + 1).saturating_sub(b.len())..=a.len().min(rank + 1) {
            let greatest = match (from_a, rank + 1 - from_a) {
                (0, _) => b[rank],
                (_, 0) => a[rank],
                (i, j) => self.order(a[i - 1], b[j - 1])[1],
            };
            least = Some(least.map_or(greatest, |least| self.order(least, greatest)[0]));
        }
        least.expect("the rank is below the number of cells")
    }
}

/// Adds the steps that pick a rank from cells that are sorted by their shift.
pub fn select(program: &mut Program, cells: &[Term], rank: usize) {
    let inputs = program.rows;
    let mut network = Network { inputs, pairs: Vec::new(), known: HashMap::new() };
    let result = network.picked(cells, rank);
    // For each value that is used: how far beyond the results it is read, and by which pair last.
    let mut uses = vec![None; inputs + 2 * network.pairs.len()];
    uses[result.row] = Some((result.shift, usize::MAX));
    let more_of = |uses: &[Option<(usize, usize)>], at: usize| {
        uses[inputs + 2 * at..][..2].iter().flatten().map(|&(more, _)| more).max()
    };
    for (at, pair) in network.pairs.iter().enumerate().rev() {
        let Some(more) = more_of(&uses, at) else { continue };
        for term in pair {
            let (reach, _) = uses[term.row].get_or_insert((0, at));
            *reach = (more + term.shift).max(*reach);
        }
    }
    // A step may write a row that it reads, since it never reads behind where it writes.
    let (mut rows, mut free): (Vec<_>, _) = ((0..uses.len()).collect(), Vec::new());
    for (at, pair) in network.pairs.iter().enumerate() {
        let Some(more) = more_of(&uses, at) else { continue };
        for value in pair.map(|term| term.row) {
            let is_last = uses[value].is_some_and(|(_, last)| last == at);
            if value >= inputs && is_last && free.last() != Some(&rows[value]) {
                free.push(rows[value]);
            }
        }
        let pair = pair.map(|term| Term { row: rows[term.row], ..term });
        let [lesser, greater] = [0, 1].map(|side| {
            let value = inputs + 2 * at + side;
            uses[value]?;
            rows[value] = free.pop().unwrap_or_else(|| program.new_row());
            Some(rows[value])
        });
        program.steps.push(Step::Order { pair, lesser, greater, more });
    }
    program.result = Term { row: rows[result.row], ..result };
}
