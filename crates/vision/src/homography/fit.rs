//! Projective maps through four pairs of points, and nearest to more.

use std::array::from_fn;
use std::f64::consts::LN_2;

use ndweave_cpu_host::vectorized;

/// A 3 by 3 matrix, row by row.
pub(super) type Map = [f64; 9];
type Point = [f64; 2];
/// A linear equation in the first eight elements of a map whose last is 1, and its right side.
type Equation = [f64; 9];

/// The most steps of Gauss and Newton's method.
const STEPS: usize = 10;

pub(super) struct Pairs {
    src: Vec<Point>,
    dst: Vec<Point>,
}

fn product(a: &Map, b: &Map) -> Map {
    from_fn(|at| (0..3).map(|k| a[at / 3 * 3 + k] * b[3 * k + at % 3]).sum())
}

/// Where a point goes, and the reciprocal of its third coordinate there.
#[inline(always)]
fn apply(map: &Map, [x, y]: Point) -> (Point, f64) {
    let scale = 1.0 / (map[6] * x + map[7] * y + map[8]);
    (
        [(map[0] * x + map[1] * y + map[2]) * scale, (map[3] * x + map[4] * y + map[5]) * scale],
        scale,
    )
}

#[inline(always)]
fn squared_error(map: &Map, from: Point, to: Point) -> f64 {
    let [x, y] = apply(map, from).0;
    (x - to[0]) * (x - to[0]) + (y - to[1]) * (y - to[1])
}

/// Hartley's normalisation: some points with their centre at 0 and a mean distance of 1 from it, the map
/// that does that, and its inverse.
fn normalised(points: &[Point], chosen: &[usize]) -> (Vec<Point>, Map, Map) {
    let mean = |of: &dyn Fn(Point) -> f64| {
        chosen.iter().map(|&at| of(points[at])).sum::<f64>() / chosen.len() as f64
    };
    let (x, y) = (mean(&|point| point[0]), mean(&|point| point[1]));
    let size = mean(&|point| ((point[0] - x).powi(2) + (point[1] - y).powi(2)).sqrt());
    let moved = chosen.iter().map(|&at| [(points[at][0] - x) / size, (points[at][1] - y) / size]);
    let forward = [1.0, 0.0, -x, 0.0, 1.0, -y, 0.0, 0.0, size];
    (moved.collect(), forward, [size, 0.0, x, 0.0, size, y, 0.0, 0.0, 1.0])
}

/// The two equations that say that `from` goes to `to`.
fn equations([x, y]: Point, [u, v]: Point) -> [Equation; 2] {
    [[x, y, 1.0, 0.0, 0.0, 0.0, -u * x, -u * y, u], [0.0, 0.0, 0.0, x, y, 1.0, -v * x, -v * y, v]]
}

/// Elimination with partial pivoting. The ninth element of the result is 1.
fn solved(mut rows: [Equation; 8]) -> Option<Map> {
    for column in 0..8 {
        let size = |row: &usize| rows[*row][column].abs();
        let best = (column..8).max_by(|a, b| size(a).total_cmp(&size(b)))?;
        rows.swap(column, best);
        let pivot = rows[column];
        if !pivot[column].is_finite() || pivot[column].abs() < 1e-12 {
            return None;
        }
        for (_, row) in rows.iter_mut().enumerate().filter(|(at, _)| *at != column) {
            let factor = row[column] / pivot[column];
            row.iter_mut().zip(pivot).for_each(|(own, other)| *own -= factor * other);
        }
    }
    Some(from_fn(|at| if at < 8 { rows[at][8] / rows[at][at] } else { 1.0 }))
}

/// The least-squares solution, by the normal equations.
fn nearest(equations: impl Iterator<Item = Equation>) -> Option<Map> {
    let mut rows = [[0.0; 9]; 8];
    for equation in equations {
        for (row, factor) in rows.iter_mut().zip(equation) {
            row.iter_mut().zip(equation).for_each(|(sum, other)| *sum += factor * other);
        }
    }
    solved(rows)
}

fn squared_errors(map: &Map, src: &[Point], dst: &[Point]) -> Vec<f64> {
    src.iter().zip(dst).map(|(&from, &to)| squared_error(map, from, to)).collect()
}

/// The median of the errors beyond the four that any map can make zero.
pub(super) fn median(errors: &mut [f64]) -> f64 {
    let middle = ((errors.len() + 4) / 2).min(errors.len() - 1);
    *errors.select_nth_unstable_by(middle, f64::total_cmp).1
}

/// Whether squared errors have a mean too far above their median for normal noise in a plane, where the
/// ratio is `1 / ln 2` with a relative deviation of about `1 / sqrt(n)`.
fn has_heavy_tails(mut errors: Vec<f64>) -> bool {
    let count = errors.len() as f64;
    let mean = errors.iter().sum::<f64>() / count;
    mean * LN_2 > median(&mut errors) * (1.0 + 3.0 / count.sqrt())
}

/// A pair with the median squared error counts half as much as an exact one.
fn cauchy_weights(errors: &[f64]) -> Vec<f64> {
    let scale = median(&mut errors.to_vec()).max(f64::MIN_POSITIVE);
    errors.iter().map(|error| scale / (scale + error)).collect()
}

/// Gauss and Newton's method on the squared errors, which are weighed anew before each step.
fn descended(mut map: Map, src: &[Point], dst: &[Point], weigh: fn(&[f64]) -> Vec<f64>) -> Map {
    let mut errors = squared_errors(&map, src, dst);
    for _ in 0..STEPS {
        let weights = weigh(&errors);
        let slopes = src.iter().zip(dst).zip(&weights).flat_map(|((&from, to), weight)| {
            let ((reached, scale), root) = (apply(&map, from), weight.sqrt());
            let mut rows = equations(from, reached).map(|row| row.map(|x| x * scale * root));
            [rows[0][8], rows[1][8]] = [0, 1].map(|axis| (to[axis] - reached[axis]) * root);
            rows
        });
        let Some(step) = nearest(slopes) else { break };
        let next = from_fn(|at| if at < 8 { map[at] + step[at] } else { 1.0 });
        let cost = |errors: &[f64]| errors.iter().zip(&weights).map(|(e, w)| e * w).sum::<f64>();
        match squared_errors(&next, src, dst) {
            less if cost(&less) < cost(&errors) * (1.0 - 1e-12) => (map, errors) = (next, less),
            _ => break,
        }
    }
    map
}

impl Pairs {
    pub fn new(src: &[f64], dst: &[f64]) -> Pairs {
        Pairs { src: src.as_chunks().0.to_vec(), dst: dst.as_chunks().0.to_vec() }
    }

    pub fn len(&self) -> usize {
        self.src.len()
    }

    /// The median size of a destination's coordinates.
    pub fn extent(&self) -> f64 {
        let mut sizes: Vec<_> = self.dst.iter().map(|[x, y]| x.abs() + y.abs()).collect();
        *sizes.select_nth_unstable_by(self.len() / 2, f64::total_cmp).1
    }

    /// The squared distance by which each pair misses, which is infinite in place of NaN.
    pub fn errors(&self, map: &Map, errors: &mut [f64]) {
        vectorized!(_ => {
            let map = *map;
            for ((error, &from), &to) in errors.iter_mut().zip(&self.src).zip(&self.dst) {
                let own = squared_error(&map, from, to);
                *error = if own < f64::INFINITY { own } else { f64::INFINITY };
            }
        });
    }

    /// The map that `fit` finds between the chosen pairs' normalised points, scaled to end in 1 if it can.
    fn fitted(
        &self,
        chosen: &[usize],
        fit: impl Fn(&[Point], &[Point]) -> Option<Map>,
    ) -> Option<Map> {
        let ((src, forward, _), (dst, _, back)) =
            (normalised(&self.src, chosen), normalised(&self.dst, chosen));
        let map = product(&back, &product(&fit(&src, &dst)?, &forward));
        let scale = if map[8] == 0.0 { 1.0 } else { map[8] };
        Some(map.map(|element| element / scale)).filter(|map| map.iter().all(|x| x.is_finite()))
    }

    /// The map through four pairs, unless three points lie on a line or it folds their figure.
    pub fn through(&self, four: &[usize]) -> Option<Map> {
        let area = |points: &[Point], first: usize| {
            let [a, b, c] = [0, 1, 2].map(|k| points[four[(first + k) % 4]]);
            let (left, right) = ((b[0] - a[0]) * (c[1] - a[1]), (b[1] - a[1]) * (c[0] - a[0]));
            if (left - right).abs() > 1e-6 * (left.abs() + right.abs()) {
                left - right
            } else {
                0.0
            }
        };
        let turns = [0, 1, 2, 3].map(|first| area(&self.src, first) * area(&self.dst, first));
        let is_plain = turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0);
        is_plain.then(|| {
            self.fitted(four, |src, dst| {
                solved(from_fn(|at| equations(src[at / 2], dst[at / 2])[at % 2]))
            })
        })?
    }

    /// The map with the least sum of squared errors over the chosen pairs, or with the least of Cauchy's
    /// loss if those errors have heavier tails than normal ones.
    pub fn nearest_to(&self, chosen: &[usize]) -> Option<Map> {
        self.fitted(chosen, |src, dst| {
            let linear = nearest(src.iter().zip(dst).flat_map(|(&from, &to)| equations(from, to)))?;
            let map = descended(linear, src, dst, |errors| vec![1.0; errors.len()]);
            let is_heavy = has_heavy_tails(squared_errors(&map, src, dst));
            Some(if is_heavy { descended(map, src, dst, cauchy_weights) } else { map })
        })
    }
}
