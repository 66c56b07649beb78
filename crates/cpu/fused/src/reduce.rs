//! Reductions: chooses the walk, and folds the program's tiles.
//!
//! A tile has kept axes and reduced axes. When the reduced ones are innermost and long, each of its
//! rows is folded *along* to one value. Otherwise the kept ones are innermost, and tiles are folded
//! *across*, lane by lane. When there are few kept tiles, the reduced tiles are cut into parts
//! whose results are folded at the end. All this follows from the shape, the strides and the dtype,
//! so neither the threads nor the vector level can change a bit.

use std::ops::Range;

use ndweave_core::{DType, Dims, Kernel, ReduceOp, Result, Steps, Strides, Vector, error};
use ndweave_cpu_host::allocate;
use smallvec::smallvec;

use crate::accumulate::{Cascade, fold_rows, merge_rows, row_bytes};
use crate::cache::plan_for;
use crate::folds::{Candidates, Folds, Search, folds};
use crate::machine::{Machine, Route};
use crate::share::{for_ranges, piece, task_count};
use crate::tiling::Tile;
use crate::transfer::transfer;
use crate::walk::{Operand, Walk};

/// The bytes of a tile of the folded dtype, which is taken to have at least 4.
const TILE_BYTES: usize = 8 << 10;
/// Shorter rows are transposed and folded across.
const SHORTEST_ROW: usize = 16;
/// The reduced tiles are cut into parts until there are this many units of work.
const ENOUGH_UNITS: usize = 64;
/// The fewest tiles in a part, when folding along and across. A part ends in a fold of its lanes.
const PART_TILES: [usize; 2] = [4, 32];
/// The most positions in a part, so that one counted from the part's start fits a `u32`.
const PART_POSITIONS: usize = 1 << 30;

/// The shape of one reduction.
struct Reduction {
    /// After the sources, its operands are the results' values, and for a search also the results'
    /// positions and the map that gives each element's position. The results have no base yet.
    walk: Walk,
    sources: usize,
    folds: Folds,
    size: usize,
    kept: Range<usize>,
    reduced: Range<usize>,
    along: bool,
    reduced_tiles: usize,
    parts: usize,
    /// The most lanes that a tile needs.
    lanes: usize,
    /// The levels of the cascade.
    levels: usize,
}

/// The row-major steps over the axes whose mark is `wanted`, and the count of their elements.
fn steps_over(shape: &[usize], marks: &[bool], wanted: bool) -> (Steps, usize) {
    let (mut steps, mut count): (Steps, usize) = (smallvec![0; shape.len()], 1);
    for axis in (0..shape.len()).rev().filter(|&axis| marks[axis] == wanted) {
        steps[axis] = count as isize;
        count *= shape[axis];
    }
    (steps, count)
}

/// Runs [`Backend::reduce`](ndweave_core::Backend::reduce).
///
/// # Safety
/// The contract of [`Backend`](ndweave_core::Backend).
pub unsafe fn reduce(kernel: &Kernel<'_>, op: ReduceOp, reduced: &[bool]) -> Result<Vector> {
    let plan = &*plan_for(kernel.program)?;
    let dtype = plan.targets[0].dtype;
    let folds = folds(op, dtype)
        .ok_or_else(|| error!(Type, "the reduction {op:?} is not defined for {dtype}"))?;
    let (sources, size) = (plan.sources.len(), dtype.size());
    let (result_steps, len) = steps_over(kernel.shape, reduced, false);
    let (position_steps, depth) = steps_over(kernel.shape, reduced, true);
    let result_dtype = if folds.search.is_some() { DType::I64 } else { dtype };
    let result = allocate(len.saturating_mul(result_dtype.size()))?;

    let mut reduction = Reduction::new(sources, folds, size);
    let walk = &mut reduction.walk;
    walk.add_sources(plan, kernel);
    let mut add = |size, steps| walk.add(std::ptr::null_mut(), size, Strides { offset: 0, steps });
    add(size, &result_steps);
    if folds.search.is_some() {
        add(size_of::<i64>(), &result_steps);
        add(1, &position_steps);
    }
    let cost = reduction.lay_out(reduced);
    let kept_tiles = reduction.cut(depth, op == ReduceOp::Sum && !dtype.is_integer());

    // With several parts, each has a row of values and, for a search, a row of positions.
    let parts = reduction.parts;
    let partial = (parts > 1).then(|| allocate(parts * len * (size + 8) + 16)).transpose()?;
    let mut rows = Candidates { values: result.address(), positions: result.address().cast() };
    if let Some(partial) = &partial {
        let positions = partial.address().wrapping_add((parts * len * size).next_multiple_of(16));
        rows = Candidates { values: partial.address(), positions: positions.cast() };
    }
    reduction.walk.operands[sources].base = rows.values;
    if folds.search.is_some() {
        reduction.walk.operands[sources + 1].base = rows.positions.cast();
    }

    let reduction = &reduction;
    let tasks = task_count(len.saturating_mul(depth).saturating_mul(plan.cost + cost));
    for_ranges(kept_tiles * parts, tasks, |units| {
        let mut machine = Machine::new(plan, kernel, &reduction.walk, &[Route::Packed]);
        // SAFETY: the caller meets the contract, and each unit has its own results.
        unsafe { reduction.run(&mut machine, units, kept_tiles, len) };
    });

    if partial.is_some() {
        // SAFETY: the units filled `parts` rows of `len`, and the result has room for one.
        unsafe {
            let first = if let Some(search) = &folds.search {
                merge_rows(search, size, rows, parts, len);
                rows.positions.cast()
            } else {
                fold_rows(&folds, size, rows.values, parts, len);
                rows.values
            };
            result.address().copy_from_nonoverlapping(first, len * result_dtype.size());
        }
    }
    Ok(Vector { buffer: result, dtype: result_dtype, len })
}

impl Reduction {
    #[inline]
    fn new(sources: usize, folds: Folds, size: usize) -> Reduction {
        Reduction {
            walk: Walk::default(),
            sources,
            folds,
            size,
            kept: 0..0,
            reduced: 0..0,
            along: false,
            reduced_tiles: 1,
            parts: 1,
            lanes: 1,
            levels: 1,
        }
    }

    /// Orders the axes and chooses the tile. Returns the work to reach one element.
    fn lay_out(&mut self, reduced: &[bool]) -> usize {
        let (walk, sources) = (&mut self.walk, self.sources);
        let mut order = walk.order_by(|axis| {
            walk.operands[..sources].iter().map(|operand| operand.steps[axis].unsigned_abs()).sum()
        });
        if self.folds.search.is_some() {
            // Positions must rise within a tile, so the reduced axes keep their order.
            let mut rising =
                (0..reduced.len()).filter(|&axis| reduced[axis] && walk.extents[axis] > 1);
            for axis in order.iter_mut().filter(|axis| reduced[**axis]) {
                *axis = rising.next().unwrap_or(*axis);
            }
        }
        walk.arrange(&order);
        let cost = walk.cost();

        let (rank, inner) = (walk.extents.len(), walk.extents.len() - 1);
        let steps = Steps::from_slice(&walk.operands[sources].steps);
        let is_reduced = |axis: &usize| steps[*axis] == 0;
        let long_rows = is_reduced(&inner) && walk.extents[inner] >= SHORTEST_ROW;
        // A search across needs tiles of consecutive positions, which a crossing would break.
        let crossing =
            walk.crossing_axis(0..sources).filter(|_| long_rows || self.folds.search.is_none());
        walk.choose_tile(TILE_BYTES / self.size.max(4), crossing);

        let depth: usize = (0..rank).filter(is_reduced).map(|axis| walk.tile[axis]).product();
        let whole: usize = walk.tile.iter().product();
        self.along = long_rows || (is_reduced(&inner) && (depth >= SHORTEST_ROW || depth == whole));
        self.lanes = if self.along { whole / depth } else { whole };
        let mut order: Dims = (0..rank).filter(|axis| is_reduced(axis) != self.along).collect();
        let (outer, inner) = (0..order.len(), order.len()..rank);
        order.extend((0..rank).filter(|axis| is_reduced(axis) == self.along));
        (self.kept, self.reduced) = if self.along { (outer, inner) } else { (inner, outer) };
        walk.permute(&order);
        walk.classify();
        cost
    }

    /// Cuts the reduced tiles, of `depth` positions in all, into parts. Returns the count of kept
    /// tiles.
    fn cut(&mut self, depth: usize, rounds: bool) -> usize {
        let kept_tiles = self.walk.tile_count(self.kept.clone());
        self.reduced_tiles = self.walk.tile_count(self.reduced.clone());
        if self.reduced_tiles > 1 {
            let most = self.reduced_tiles / PART_TILES[usize::from(!self.along)];
            let least =
                if self.folds.search.is_some() { depth.div_ceil(PART_POSITIONS) } else { 1 };
            self.parts = ENOUGH_UNITS.div_ceil(kept_tiles).min(most).max(least);
            if rounds {
                self.levels = Cascade::levels(self.reduced_tiles.div_ceil(self.parts));
            }
        }
        kept_tiles
    }

    /// Folds some units, each one part of one kept tile. A part's row of results has `len` elements.
    unsafe fn run(
        &self,
        machine: &mut Machine<'_>,
        units: Range<usize>,
        kept_tiles: usize,
        len: usize,
    ) {
        let (walk, row) = (&self.walk, row_bytes(self.lanes, self.size));
        let positions = row_bytes(self.lanes, size_of::<i64>());
        let spare = match self.folds.search {
            Some(_) => machine.prepare(2 * (row + positions)),
            None => machine.prepare((self.levels + 1) * row),
        };
        let mut tile = Tile::first(walk);
        for unit in units {
            let part = unit / kept_tiles;
            let tiles = piece(self.reduced_tiles, self.parts, part);
            tile.seek(walk, self.kept.clone(), unit % kept_tiles);
            tile.seek(walk, self.reduced.clone(), tiles.start);
            // SAFETY: the spare memory has the rows that each fold asks for, and the results have
            // a row for each part.
            unsafe {
                let store = |results: &Operand, tile: &Tile, from: *mut u8| {
                    let to = tile.address(results).add(part * len * results.size);
                    transfer::<false>(results, tile, self.kept.clone(), (to, from), false);
                };
                let Some(search) = &self.folds.search else {
                    let totals = self.fold(machine, &mut tile, tiles.len(), spare, row);
                    store(&walk.operands[self.sources], &tile, totals);
                    continue;
                };
                let [best, other] = [spare, spare.add(row + positions)]
                    .map(|values| Candidates { values, positions: values.add(row).cast() });
                match self.along {
                    true => self.search_along(search, machine, &mut tile, tiles.len(), best, other),
                    false => {
                        self.search_across(search, machine, &mut tile, tiles.len(), best, other)
                    }
                }
                store(&walk.operands[self.sources + 1], &tile, best.positions.cast());
                if self.parts > 1 {
                    store(&walk.operands[self.sources], &tile, best.values);
                }
            }
        }
    }

    fn width(&self, tile: &Tile) -> usize {
        tile.counts[self.kept.clone()].iter().product()
    }

    fn depth(&self, tile: &Tile) -> usize {
        tile.counts[self.reduced.clone()].iter().product()
    }

    /// The position of a tile's first element among the reduced axes.
    fn position(&self, tile: &Tile) -> usize {
        tile.address(&self.walk.operands[self.sources + 2]).addr()
    }

    /// Folds `tiles` tiles from `tile` on, and returns the totals. `spare` has a row of `row` bytes
    /// for each level, and one more.
    unsafe fn fold(
        &self,
        machine: &mut Machine<'_>,
        tile: &mut Tile,
        tiles: usize,
        spare: *mut u8,
        row: usize,
    ) -> *mut u8 {
        let width = self.width(tile);
        let mut cascade =
            Cascade::new(self.folds, self.size, spare.wrapping_add(row), row, self.levels);
        // SAFETY: the machine's result has `width * depth` values, and a row has the lanes.
        unsafe {
            for _ in 0..tiles {
                machine.run(tile);
                if self.along {
                    (self.folds.rows)(machine.result(0), width, self.depth(tile), spare);
                    cascade.push(spare, width);
                } else {
                    cascade.push(machine.result(0), tile.len());
                }
                tile.advance(&self.walk, self.reduced.clone());
            }
            let (totals, lanes) = cascade.finish();
            fold_rows(&self.folds, self.size, totals, lanes / width, width);
            totals
        }
    }

    /// Leaves in `best` the extreme of each row over `tiles` tiles from `tile` on.
    unsafe fn search_along(
        &self,
        search: &Search,
        machine: &mut Machine<'_>,
        tile: &mut Tile,
        tiles: usize,
        best: Candidates,
        other: Candidates,
    ) {
        let (width, steps) = (self.width(tile), &self.walk.operands[self.sources + 2].steps);
        for number in 0..tiles {
            let found = if number == 0 { best } else { other };
            // SAFETY: the machine's result has `width * depth` values, and there are `width` lanes.
            unsafe {
                machine.run(tile);
                (self.folds.rows)(machine.result(0), width, self.depth(tile), found.values);
                (search.find)(machine.result(0), width, self.depth(tile), found);
                let first = self.position(tile) as i64;
                for position in std::slice::from_raw_parts_mut(found.positions, width) {
                    let mut rest = std::mem::replace(position, first);
                    for axis in self.reduced.clone().skip(1).rev() {
                        *position += rest % tile.counts[axis] as i64 * steps[axis] as i64;
                        rest /= tile.counts[axis] as i64;
                    }
                    *position += rest * steps[self.reduced.start] as i64;
                }
                if number > 0 {
                    (search.merge)(best, other, width);
                }
            }
            tile.advance(&self.walk, self.reduced.clone());
        }
    }

    /// Leaves in `best` the extreme of each column over `tiles` tiles from `tile` on.
    unsafe fn search_across(
        &self,
        search: &Search,
        machine: &mut Machine<'_>,
        tile: &mut Tile,
        tiles: usize,
        best: Candidates,
        other: Candidates,
    ) {
        // A lane's mark is where the tile that gave its value starts, counted from the first tile.
        let marks = other.positions.cast::<u32>();
        let (width, first, mut filled) = (self.width(tile), self.position(tile), 0);
        // SAFETY: the machine's result and both sets of candidates have the lanes of a tile.
        unsafe {
            for _ in 0..tiles {
                machine.run(tile);
                let (values, len) = (machine.result(0), tile.len());
                let mark = (self.position(tile) - first) as u32;
                (search.update)(best.values, marks, values, mark, len.min(filled));
                if len > filled {
                    let (skipped, bytes) = (filled * self.size, (len - filled) * self.size);
                    best.values.add(skipped).copy_from_nonoverlapping(values.add(skipped), bytes);
                    std::slice::from_raw_parts_mut(marks.add(filled), len - filled).fill(mark);
                    filled = len;
                }
                tile.advance(&self.walk, self.reduced.clone());
            }
            for row in 0..filled / width {
                for lane in row * width..(row + 1) * width {
                    *best.positions.add(lane) = (first + row) as i64 + i64::from(*marks.add(lane));
                }
            }
            merge_rows(search, self.size, best, filled / width, width);
        }
    }
}
