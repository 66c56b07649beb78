//! Fits a projective map to pairs of points, some of which are wrong.

mod fit;

use ndweave_array::extend::{common_device, count_host_fallback, from_bytes, gpu, kernel};
use ndweave_array::{Array, Operator, choice, operator, results};
use ndweave_core::{DType, Result, Tuple, bail};

use self::fit::{Map, Pairs, median};
use crate::draws::Draws;
use crate::input::{from_floats, positive, real, to_floats, within};

pub(crate) const OPERATORS: &[Operator] = &[FIND_HOMOGRAPHY];

/// The most times that the inliers are chosen anew after a fit.
const REFITS: usize = 10;

choice! {
    /// What makes one map better than another.
    pub enum FitMethod {
        /// More pairs within a threshold, and nearer.
        Ransac = "ransac",
        /// A lower median of the squared errors. Over half the pairs must be right.
        LeastMedian = "lmeds",
    }
}

results! {
    /// A fitted projective map.
    pub struct Homography {
        /// The 3 by 3 matrix that takes `(u, v, 1)` of `src` to a multiple of that of `dst`.
        matrix,
        /// Whether each pair agrees with it.
        inliers,
    }
}

/// The `float64` projective map that takes the points in the rows of `src` to those of `dst`, and which
/// pairs agree with it.
///
/// Up to `max_trials` maps are drawn from four pairs each, until a better one is less likely than
/// `1 - confidence`. `"ransac"` counts the pairs that land within `threshold`, and `"lmeds"` takes the
/// least median error and finds its own threshold. The best is refitted to its inliers by least squares,
/// in which the worse count less if the errors have heavier tails than normal noise.
/// Pairs that are not finite are outliers. It is an error if no four pairs define a map.
#[operator(Dense, fallback(when = "always", cuda = "the host"))]
pub fn find_homography(
    src: &Array,
    dst: &Array,
    #[default("ransac")] method: FitMethod,
    #[default(3.0)] threshold: f64,
    #[default(2000)] max_trials: i64,
    #[default(0.999)] confidence: f64,
    #[default(0)] seed: u64,
) -> Result<Homography> {
    let device = common_device(&[src, dst])?;
    let (src, dst) = (real(src)?, real(dst)?);
    if !matches!(src.shape(), [count, 2] if *count >= 4) || src.shape() != dst.shape() {
        let (src, dst) = (Tuple(src.shape()), Tuple(dst.shape()));
        bail!(Value, "got shapes {src} and {dst}; both must be (n, 2), with at least 4 points");
    }
    let search = Search {
        method,
        squared_threshold: positive("the threshold", threshold)?.powi(2),
        max_trials: within("max_trials", max_trials, 1..=100_000_000)? as usize,
        confidence: within("the confidence", confidence, 0.0..=1.0)?,
    };
    if gpu(device).is_some() {
        count_host_fallback(format_args!("fitting a homography"), device);
    }
    let pairs = Pairs::new(&to_floats(&src)?, &to_floats(&dst)?);
    let steps = pairs.len().saturating_mul(search.max_trials);
    let (map, inliers) = kernel(steps, || match search.best(&pairs, Draws(seed)) {
        Some(best) => Ok(search.refitted(&pairs, best)),
        None => bail!(Value, "no four pairs define a map; the points repeat or lie on a line"),
    })?;
    let mut marks = vec![0; pairs.len()];
    inliers.iter().for_each(|&at| marks[at] = 1);
    Ok(Homography {
        matrix: from_floats(&map, &[3, 3], device.widest_float(), device)?,
        inliers: from_bytes(&marks, DType::Bool, &[pairs.len()], device)?,
    })
}

struct Search {
    method: FitMethod,
    squared_threshold: f64,
    max_trials: usize,
    confidence: f64,
}

impl Search {
    /// The best of the maps through four pairs.
    fn best(&self, pairs: &Pairs, mut draws: Draws) -> Option<Map> {
        let (mut best, mut least, mut errors) = (None, f64::INFINITY, vec![0.0; pairs.len()]);
        let (mut trial, mut trials) = (0, self.max_trials);
        let mut order: Vec<_> = (0..pairs.len()).collect();
        while trial < trials {
            trial += 1;
            (0..4).for_each(|at| order.swap(at, at + draws.below(pairs.len() - at)));
            let Some(map) = pairs.through(&order[..4]) else { continue };
            pairs.errors(&map, &mut errors);
            let cost = match self.method {
                FitMethod::Ransac => {
                    errors.iter().map(|error| error.min(self.squared_threshold)).sum()
                }
                FitMethod::LeastMedian => median(&mut errors),
            };
            if cost < least || best.is_none() {
                (best, least) = (Some(map), cost);
                let share = match self.method {
                    FitMethod::Ransac => {
                        let near = errors.iter().filter(|&&error| error <= self.squared_threshold);
                        near.count() as f64 / pairs.len() as f64
                    }
                    FitMethod::LeastMedian => 0.5,
                };
                let needed = (1.0 - self.confidence).ln() / (-share.powi(4)).ln_1p();
                trials = needed.ceil().min(self.max_trials as f64) as usize;
            }
        }
        best
    }

    /// The positions of the pairs that agree with a map.
    fn inliers(&self, pairs: &Pairs, map: &Map) -> Vec<usize> {
        let mut errors = vec![0.0; pairs.len()];
        pairs.errors(map, &mut errors);
        let bound = match self.method {
            FitMethod::Ransac => self.squared_threshold,
            // Rousseeuw's 2.5 robust deviations, but no less than what `f32` points are rounded by.
            FitMethod::LeastMedian => {
                let factor = 2.5 * 1.4826 * (1.0 + 5.0 / (pairs.len() - 4).max(1) as f64);
                (factor * factor * median(&mut errors.clone())).max((1e-6 * pairs.extent()).powi(2))
            }
        };
        (0..pairs.len()).filter(|&at| errors[at] <= bound.min(f64::MAX)).collect()
    }

    fn refitted(&self, pairs: &Pairs, mut map: Map) -> (Map, Vec<usize>) {
        let mut inliers = self.inliers(pairs, &map);
        for _ in 0..REFITS {
            let Some(better) = pairs.nearest_to(&inliers) else { break };
            let agreeing = self.inliers(pairs, &better);
            let is_settled = agreeing == inliers;
            (map, inliers) = (better, agreeing);
            if is_settled {
                break;
            }
        }
        (map, inliers)
    }
}
