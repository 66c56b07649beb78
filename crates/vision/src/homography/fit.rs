//! Projective maps through four pairs of points, and nearest to more.

use std::array::from_fn;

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

    /// The map with the least sum of squared errors over the chosen pairs.
    pub fn least_squares(&self, chosen: &[usize]) -> Option<Map> {
        self.fitted(chosen, |src, dst| {
            let pairs = || src.iter().copied().zip(dst.iter().copied());
            let cost =
                |map: &Map| pairs().map(|(from, to)| squared_error(map, from, to)).sum::<f64>();
            let mut map = nearest(pairs().flat_map(|(from, to)| equations(from, to)))?;
            for _ in 0..STEPS {
                let step = nearest(pairs().flat_map(|(from, to)| {
                    let (reached, scale) = apply(&map, from);
                    let mut slopes = equations(from, reached).map(|row| row.map(|x| x * scale));
                    (slopes[0][8], slopes[1][8]) = (to[0] - reached[0], to[1] - reached[1]);
                    slopes
                }));
                let next =
                    step.map(|step| from_fn(|at| if at < 8 { map[at] + step[at] } else { 1.0 }));
                match next.filter(|next| cost(next) < cost(&map) * (1.0 - 1e-12)) {
                    Some(next) => map = next,
                    None => break,
                }
            }
            Some(map)
        })
    }
}
