// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import org.ndweave.NDWeave

/** The operators of the library `vision`. */
object VisionOps {
  /** What `detectFast` gives. */
  final case class DetectFastResult(keypoints: NDArray, responses: NDArray)

  /** What `detectHarris` gives. */
  final case class DetectHarrisResult(keypoints: NDArray, responses: NDArray)

  /** What `detectSusan` gives. */
  final case class DetectSusanResult(keypoints: NDArray, responses: NDArray)

  /** What `orb` gives. */
  final case class OrbResult(keypoints: NDArray, scales: NDArray, orientations: NDArray, responses: NDArray, descriptors: NDArray)

  /** What `sift` gives. */
  final case class SiftResult(keypoints: NDArray, scales: NDArray, orientations: NDArray, responses: NDArray, descriptors: NDArray)

  /** What `gloh` gives. */
  final case class GlohResult(keypoints: NDArray, scales: NDArray, orientations: NDArray, responses: NDArray, descriptors: NDArray)

  /** What `nearestNeighbors` gives. */
  final case class NearestNeighborsResult(distances: NDArray, indices: NDArray)

  /** What `findHomography` gives. */
  final case class FindHomographyResult(matrix: NDArray, inliers: NDArray)

  /**
   * The FAST response of the images along the last two axes.
   *
   * A pixel is a corner if `n` in a row of the 16 on a circle around it are all brighter, or all
   * darker, by more than `threshold`. Its response is the sum of all 16 absolute differences, and
   * any other pixel's is 0. Integers are scaled so that white is 1.
   *
   * Operator: `vision.corner_fast`. Storage: dense.
   *
   * @param image an array
   * @param n an integer, by default `12`
   * @param threshold a real number, by default `0.15`
   * @param out where to write the result; give it by name
   */
  def cornerFast(image: NDArray, n: Long = 12L, threshold: Double = 0.15, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.corner_fast", Lower(image), n, threshold, Lower.out(out)))
  }

  /**
   * The Harris response of the images along the last two axes.
   *
   * The products of Sobel's derivatives are averaged with a Gaussian of `sigma`, or evenly over a
   * square of an odd `blockSize` if that is given, with zeros beyond the image. Of their matrix
   * the response is `det - k * trace^2`, or `2 * det / (trace + eps)` for `"eps"`. Integers are
   * scaled so that white is 1. `sigma` is one number, or one for each of the image's axes.
   *
   * Operator: `vision.corner_harris`. Storage: dense.
   *
   * @param image an array
   * @param method one of `"k"`, `"eps"`, by default `"k"`
   * @param k a real number, by default `0.05`
   * @param eps a real number, by default `1e-6`
   * @param sigma an array or a number, by default `1.0`
   * @param blockSize an integer
   * @param out where to write the result; give it by name
   */
  def cornerHarris(image: NDArray, method: String = "k", k: Double = 0.05, eps: Double = 1e-6, sigma: Operand = 1.0, blockSize: Option[Long] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.corner_harris", Lower(image), method, k, eps, Lower(sigma), Lower(blockSize), Lower.out(out)))
  }

  /**
   * The SUSAN response of the images along the last two axes.
   *
   * Each pixel within `radius` of a centre, itself included, adds `exp(-(difference /
   * threshold)^6)` to an area. The response is what that lacks of `geometricThreshold`, by default
   * half the disc, and is 0 where the disc leaves the image. Integers are scaled so that white is
   * 1.
   *
   * Operator: `vision.corner_susan`. Storage: dense.
   *
   * @param image an array
   * @param radius a real number, by default `3.4`
   * @param threshold a real number, by default `0.1`
   * @param geometricThreshold a real number
   * @param out where to write the result; give it by name
   */
  def cornerSusan(image: NDArray, radius: Double = 3.4, threshold: Double = 0.1, geometricThreshold: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.corner_susan", Lower(image), radius, threshold, Lower(geometricThreshold), Lower.out(out)))
  }

  /**
   * The FAST corners of the images along the last two axes: at most `maxKeypoints` of each, and
   * none within `border` of its edge.
   *
   * `n` and `threshold` are as in `corner_fast`. With `suppress`, a corner must be the strongest
   * among its eight neighbours.
   *
   * Operator: `vision.detect_fast`. Storage: dense.
   *
   * @param image an array
   * @param n an integer, by default `9`
   * @param threshold a real number, by default `0.08`
   * @param suppress true or false, by default `true`
   * @param maxKeypoints an integer
   * @param border an integer, by default `3`
   * @param out where to write the result; give it by name
   */
  def detectFast(image: NDArray, n: Long = 9L, threshold: Double = 0.08, suppress: Boolean = true, maxKeypoints: Option[Long] = None, border: Long = 3L, out: Option[Seq[NDArray]] = None): DetectFastResult = {
    val results = NDWeave.invoke("vision.detect_fast", Lower(image), n, threshold, suppress, Lower(maxKeypoints), border, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new DetectFastResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * The local maxima of `corner_harris` above `minResponse`, in the images along the last two
   * axes: at most `maxKeypoints` of each, and none within `border` of its edge.
   *
   * By default that is just far enough for the window not to see the edge.
   *
   * Operator: `vision.detect_harris`. Storage: dense.
   *
   * @param image an array
   * @param k a real number, by default `0.05`
   * @param sigma a real number, by default `1.0`
   * @param blockSize an integer
   * @param minResponse a real number, by default `0.0`
   * @param maxKeypoints an integer
   * @param border an integer
   * @param out where to write the result; give it by name
   */
  def detectHarris(image: NDArray, k: Double = 0.05, sigma: Double = 1.0, blockSize: Option[Long] = None, minResponse: Double = 0.0, maxKeypoints: Option[Long] = None, border: Option[Long] = None, out: Option[Seq[NDArray]] = None): DetectHarrisResult = {
    val results = NDWeave.invoke("vision.detect_harris", Lower(image), k, sigma, Lower(blockSize), minResponse, Lower(maxKeypoints), Lower(border), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new DetectHarrisResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * The local maxima of `corner_susan` in the images along the last two axes: at most
   * `maxKeypoints` of each, and none within `border` of its edge.
   *
   * Operator: `vision.detect_susan`. Storage: dense.
   *
   * @param image an array
   * @param radius a real number, by default `3.4`
   * @param threshold a real number, by default `0.1`
   * @param geometricThreshold a real number
   * @param maxKeypoints an integer
   * @param border an integer, by default `3`
   * @param out where to write the result; give it by name
   */
  def detectSusan(image: NDArray, radius: Double = 3.4, threshold: Double = 0.1, geometricThreshold: Option[Double] = None, maxKeypoints: Option[Long] = None, border: Long = 3L, out: Option[Seq[NDArray]] = None): DetectSusanResult = {
    val results = NDWeave.invoke("vision.detect_susan", Lower(image), radius, threshold, Lower(geometricThreshold), Lower(maxKeypoints), border, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new DetectSusanResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * The `int64` coordinates of up to `numPeaks` local maxima, the highest first.
   *
   * A peak is the greatest within `minDistance` along each axis, or within `footprint`. It exceeds
   * `thresholdAbs`, by default the least element, and `thresholdRel` times the greatest. None is
   * nearer than `minDistance` to a higher one in the `pNorm`, or within `excludeBorder` of the
   * edge: a width, one for each axis, or true for `minDistance`. With `labels`, each region of one
   * positive label is searched by itself, for up to `numPeaksPerLabel`.
   *
   * Operator: `vision.peak_local_max`. Storage: dense.
   *
   * @param image an array
   * @param minDistance an integer, by default `1`
   * @param thresholdAbs a real number
   * @param thresholdRel a real number
   * @param excludeBorder an array or a number, by default `true`
   * @param numPeaks an integer
   * @param footprint an array
   * @param labels an array
   * @param numPeaksPerLabel an integer
   * @param pNorm a real number, by default `inf`
   * @param out where to write the result; give it by name
   */
  def peakLocalMax(image: NDArray, minDistance: Long = 1L, thresholdAbs: Option[Double] = None, thresholdRel: Option[Double] = None, excludeBorder: Operand = true, numPeaks: Option[Long] = None, footprint: Option[NDArray] = None, labels: Option[NDArray] = None, numPeaksPerLabel: Option[Long] = None, pNorm: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.peak_local_max", Lower(image), minDistance, Lower(thresholdAbs), Lower(thresholdRel), Lower(excludeBorder), Lower(numPeaks), Lower(footprint), Lower(labels), Lower(numPeaksPerLabel), Lower(pNorm), Lower.out(out)))
  }

  /**
   * The peaks of a corner response, as `peak_local_max` finds them, less those that are exactly
   * `minDistance` from a higher one. So of two equal neighbours one is left.
   *
   * Without `indices`, the result is an array of booleans that marks them.
   *
   * Operator: `vision.corner_peaks`. Storage: dense.
   *
   * @param image an array
   * @param minDistance an integer, by default `1`
   * @param thresholdAbs a real number
   * @param thresholdRel a real number
   * @param excludeBorder an array or a number, by default `true`
   * @param indices true or false, by default `true`
   * @param numPeaks an integer
   * @param footprint an array
   * @param labels an array
   * @param numPeaksPerLabel an integer
   * @param pNorm a real number, by default `inf`
   * @param out where to write the result; give it by name
   */
  def cornerPeaks(image: NDArray, minDistance: Long = 1L, thresholdAbs: Option[Double] = None, thresholdRel: Option[Double] = None, excludeBorder: Operand = true, indices: Boolean = true, numPeaks: Option[Long] = None, footprint: Option[NDArray] = None, labels: Option[NDArray] = None, numPeaksPerLabel: Option[Long] = None, pNorm: Option[Double] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.corner_peaks", Lower(image), minDistance, Lower(thresholdAbs), Lower(thresholdRel), Lower(excludeBorder), indices, Lower(numPeaks), Lower(footprint), Lower(labels), Lower(numPeaksPerLabel), Lower(pNorm), Lower.out(out)))
  }

  /**
   * The image after a Gaussian of `lowSigma`, less the image after one of `highSigma`.
   *
   * Each is a number, or one for each axis but `channelAxis`, along which nothing is mixed.
   * `highSigma` is by default 1.6 times `lowSigma`, and never less. The rest is as in
   * `image.gaussian_filter`. Integers are scaled so that white is 1.
   *
   * Operator: `vision.difference_of_gaussians`. Storage: dense.
   *
   * @param image an array
   * @param lowSigma an array or a number
   * @param highSigma an array or a number
   * @param mode one of `"reflect"`, `"constant"`, `"nearest"`, `"mirror"`, `"wrap"`,
   * `"grid-mirror"`, `"grid-constant"`, `"grid-wrap"`, by default `"nearest"`
   * @param cval a real number, by default `0.0`
   * @param channelAxis an integer
   * @param truncate a real number, by default `4.0`
   * @param out where to write the result; give it by name
   */
  def differenceOfGaussians(image: NDArray, lowSigma: Operand, highSigma: Option[Operand] = None, mode: String = "nearest", cval: Double = 0.0, channelAxis: Option[Long] = None, truncate: Double = 4.0, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.difference_of_gaussians", Lower(image), Lower(lowSigma), Lower(highSigma), mode, cval, Lower(channelAxis), truncate, Lower.out(out)))
  }

  /**
   * The ORB features of the images along the last two axes: at most `nKeypoints` of each.
   *
   * Each of `nScales` levels is smaller than the last by `downscale`. It gives the FAST corners
   * that have the fewest with greater Harris responses nearby, each moved towards that response's
   * top. A descriptor is 256 comparisons in the level after a Gaussian of `sigma`: booleans, or
   * with `packed` eight `uint32`. A scale is the size of the level's pixels. The pattern is not
   * that of other libraries, so descriptors do not match theirs. Integers are scaled so that white
   * is 1.
   *
   * Operator: `vision.orb`. Storage: dense.
   *
   * @param image an array
   * @param downscale a real number, by default `1.2`
   * @param nScales an integer, by default `8`
   * @param nKeypoints an integer, by default `500`
   * @param fastN an integer, by default `9`
   * @param fastThreshold a real number, by default `0.08`
   * @param harrisK a real number, by default `0.04`
   * @param sigma a real number, by default `2.0`
   * @param packed true or false, by default `false`
   * @param out where to write the result; give it by name
   */
  def orb(image: NDArray, downscale: Double = 1.2, nScales: Long = 8L, nKeypoints: Long = 500L, fastN: Long = 9L, fastThreshold: Double = 0.08, harrisK: Double = 0.04, sigma: Double = 2.0, packed: Boolean = false, out: Option[Seq[NDArray]] = None): OrbResult = {
    val results = NDWeave.invoke("vision.orb", Lower(image), downscale, nScales, nKeypoints, fastN, fastThreshold, harrisK, sigma, packed, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new OrbResult(Lift.array(results.get(0)), Lift.array(results.get(1)), Lift.array(results.get(2)), Lift.array(results.get(3)), Lift.array(results.get(4)))
  }

  /**
   * The SIFT features of the images along the last two axes: at most `maxKeypoints` of each.
   *
   * The parameters are those of scikit-image's `SIFT`. A scale is the blur at which a keypoint was
   * found, and a response the size of the difference of Gaussians there. A place with several
   * directions gives a feature for each. A descriptor is `n_hist^2 * n_ori` bytes. Integers are
   * scaled so that white is 1.
   *
   * Operator: `vision.sift`. Storage: dense.
   *
   * @param image an array
   * @param upsampling an integer, by default `2`
   * @param nOctaves an integer, by default `8`
   * @param nScales an integer, by default `3`
   * @param sigmaMin a real number, by default `1.6`
   * @param sigmaIn a real number, by default `0.5`
   * @param cDog a real number, by default `0.013333333333333334`
   * @param cEdge a real number, by default `10.0`
   * @param nBins an integer, by default `36`
   * @param lambdaOri a real number, by default `1.5`
   * @param cMax a real number, by default `0.8`
   * @param lambdaDescr a real number, by default `6.0`
   * @param nHist an integer, by default `4`
   * @param nOri an integer, by default `8`
   * @param maxKeypoints an integer
   * @param out where to write the result; give it by name
   */
  def sift(image: NDArray, upsampling: Long = 2L, nOctaves: Long = 8L, nScales: Long = 3L, sigmaMin: Double = 1.6, sigmaIn: Double = 0.5, cDog: Double = 0.013333333333333334, cEdge: Double = 10.0, nBins: Long = 36L, lambdaOri: Double = 1.5, cMax: Double = 0.8, lambdaDescr: Double = 6.0, nHist: Long = 4L, nOri: Long = 8L, maxKeypoints: Option[Long] = None, out: Option[Seq[NDArray]] = None): SiftResult = {
    val results = NDWeave.invoke("vision.sift", Lower(image), upsampling, nOctaves, nScales, sigmaMin, sigmaIn, cDog, cEdge, nBins, lambdaOri, cMax, lambdaDescr, nHist, nOri, Lower(maxKeypoints), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new SiftResult(Lift.array(results.get(0)), Lift.array(results.get(1)), Lift.array(results.get(2)), Lift.array(results.get(3)), Lift.array(results.get(4)))
  }

  /**
   * The keypoints of `sift`, with GLOH descriptors of 272 bytes.
   *
   * Those are histograms of 16 directions in a disc and in two rings of eight sectors. They are
   * not reduced to principal components.
   *
   * Operator: `vision.gloh`. Storage: dense.
   *
   * @param image an array
   * @param upsampling an integer, by default `2`
   * @param nOctaves an integer, by default `8`
   * @param nScales an integer, by default `3`
   * @param sigmaMin a real number, by default `1.6`
   * @param sigmaIn a real number, by default `0.5`
   * @param cDog a real number, by default `0.013333333333333334`
   * @param cEdge a real number, by default `10.0`
   * @param nBins an integer, by default `36`
   * @param lambdaOri a real number, by default `1.5`
   * @param cMax a real number, by default `0.8`
   * @param lambdaDescr a real number, by default `6.0`
   * @param maxKeypoints an integer
   * @param out where to write the result; give it by name
   */
  def gloh(image: NDArray, upsampling: Long = 2L, nOctaves: Long = 8L, nScales: Long = 3L, sigmaMin: Double = 1.6, sigmaIn: Double = 0.5, cDog: Double = 0.013333333333333334, cEdge: Double = 10.0, nBins: Long = 36L, lambdaOri: Double = 1.5, cMax: Double = 0.8, lambdaDescr: Double = 6.0, maxKeypoints: Option[Long] = None, out: Option[Seq[NDArray]] = None): GlohResult = {
    val results = NDWeave.invoke("vision.gloh", Lower(image), upsampling, nOctaves, nScales, sigmaMin, sigmaIn, cDog, cEdge, nBins, lambdaOri, cMax, lambdaDescr, Lower(maxKeypoints), Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new GlohResult(Lift.array(results.get(0)), Lift.array(results.get(1)), Lift.array(results.get(2)), Lift.array(results.get(3)), Lift.array(results.get(4)))
  }

  /**
   * For each row of `query`, the `k` nearest rows of `train`. Of equally near ones the first comes
   * first.
   *
   * `metric` is by default `"hamming"` for booleans and `"euclidean"` otherwise. `"bits"` counts
   * the bits in which packed integers differ, as `int64`, and the rest are SciPy's, with `p` for
   * `"minkowski"`. Those are `float32` for bytes and for floats of up to 32 bits, and otherwise
   * `float64`.
   *
   * Operator: `vision.nearest_neighbors`. Storage: dense.
   *
   * @param query an array
   * @param train an array
   * @param k an integer, by default `1`
   * @param metric one of `"euclidean"`, `"sqeuclidean"`, `"cityblock"`, `"chebyshev"`,
   * `"minkowski"`, `"cosine"`, `"correlation"`, `"hamming"`, `"bits"`
   * @param p a real number, by default `2.0`
   * @param out where to write the result; give it by name
   */
  def nearestNeighbors(query: NDArray, train: NDArray, k: Long = 1L, metric: Option[String] = None, p: Double = 2.0, out: Option[Seq[NDArray]] = None): NearestNeighborsResult = {
    val results = NDWeave.invoke("vision.nearest_neighbors", Lower(query), Lower(train), k, Lower(metric), p, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new NearestNeighborsResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * Pairs each row of `descriptors1` with the nearest of `descriptors2`, as rows of two `int64`
   * positions.
   *
   * `metric` and `p` are as in `nearest_neighbors`. A pair must be nearer than `maxDistance`, and
   * with a `maxRatio` below 1, nearer than that share of the second nearest's distance. With
   * `crossCheck`, each must be the other's nearest.
   *
   * Operator: `vision.match_descriptors`. Storage: dense.
   *
   * @param descriptors1 an array
   * @param descriptors2 an array
   * @param metric one of `"euclidean"`, `"sqeuclidean"`, `"cityblock"`, `"chebyshev"`,
   * `"minkowski"`, `"cosine"`, `"correlation"`, `"hamming"`, `"bits"`
   * @param p a real number, by default `2.0`
   * @param maxDistance a real number, by default `inf`
   * @param crossCheck true or false, by default `true`
   * @param maxRatio a real number, by default `1.0`
   * @param out where to write the result; give it by name
   */
  def matchDescriptors(descriptors1: NDArray, descriptors2: NDArray, metric: Option[String] = None, p: Double = 2.0, maxDistance: Option[Double] = None, crossCheck: Boolean = true, maxRatio: Double = 1.0, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.match_descriptors", Lower(descriptors1), Lower(descriptors2), Lower(metric), p, Lower(maxDistance), crossCheck, maxRatio, Lower.out(out)))
  }

  /**
   * Compares a template of one to three axes with each window along the last axes of `image`.
   *
   * A result stands at its window's first corner. With `padInput` it stands at the centre, and the
   * image goes on as in `pad`. `measure` is the correlation coefficient `"zncc"`, or `"ncc"`
   * without taking off the means; either is 0 where it is undefined. `"sad"` and `"ssd"` sum
   * absolute and squared differences: after `z` without the means, and after `l` with the template
   * scaled to the window's mean. `"shd"` counts the bits in which integers differ, as `int64`.
   * `method` says whether products and squares are summed directly or by FFT.
   *
   * Operator: `vision.match_template`. Storage: dense.
   *
   * @param image an array
   * @param template an array
   * @param padInput true or false, by default `false`
   * @param mode one of `"constant"`, `"edge"`, `"reflect"`, `"symmetric"`, `"wrap"`,
   * `"linear_ramp"`, `"mean"`, `"median"`, `"maximum"`, `"minimum"`, `"empty"`, by default
   * `"constant"`
   * @param constantValues a number, by default `0`
   * @param measure one of `"zncc"`, `"ncc"`, `"sad"`, `"zsad"`, `"lsad"`, `"ssd"`, `"zssd"`,
   * `"lssd"`, `"shd"`, by default `"zncc"`
   * @param method one of `"auto"`, `"direct"`, `"fft"`, by default `"auto"`
   * @param out where to write the result; give it by name
   */
  def matchTemplate(image: NDArray, template: NDArray, padInput: Boolean = false, mode: String = "constant", constantValues: Scalar = 0L, measure: String = "zncc", method: String = "auto", out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("vision.match_template", Lower(image), Lower(template), padInput, mode, Lower(constantValues), measure, method, Lower.out(out)))
  }

  /**
   * The `float64` projective map that takes the points in the rows of `src` to those of `dst`, and
   * which pairs agree with it.
   *
   * Up to `maxTrials` maps are drawn from four pairs each, until a better one is less likely than
   * `1 - confidence`. `"ransac"` counts the pairs that land within `threshold`, and `"lmeds"`
   * takes the least median error and finds its own threshold. The best is refitted to its inliers
   * by least squares, in which the worse count less if the errors have heavier tails than normal
   * noise. Pairs that are not finite are outliers. It is an error if no four pairs define a map.
   *
   * Operator: `vision.find_homography`. Storage: dense.
   *
   * @param src an array
   * @param dst an array
   * @param method one of `"ransac"`, `"lmeds"`, by default `"ransac"`
   * @param threshold a real number, by default `3.0`
   * @param maxTrials an integer, by default `2000`
   * @param confidence a real number, by default `0.999`
   * @param seed an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def findHomography(src: NDArray, dst: NDArray, method: String = "ransac", threshold: Double = 3.0, maxTrials: Long = 2000L, confidence: Double = 0.999, seed: Long = 0L, out: Option[Seq[NDArray]] = None): FindHomographyResult = {
    val results = NDWeave.invoke("vision.find_homography", Lower(src), Lower(dst), method, threshold, maxTrials, confidence, seed, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new FindHomographyResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }
}
