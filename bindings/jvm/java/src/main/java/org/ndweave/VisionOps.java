// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** The operators of the library {@code vision}. */
public final class VisionOps {
    private VisionOps() {}

    /**
     * The FAST response of the images along the last two axes.
     *
     * <p>A pixel is a corner if {@code n} in a row of the 16 on a circle around it are all
     * brighter, or all darker, by more than {@code threshold}. Its response is the sum of all 16
     * absolute differences, and any other pixel's is 0. Integers are scaled so that white is 1.
     *
     * <p>Operator: {@code vision.corner_fast}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code n}: an integer, by default {@code 12}
     * <li>{@code threshold}: a real number, by default {@code 0.15}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cornerFast(NDArray image, Options options) {
        return Reply.array(Call.operator("vision.corner_fast", new Object[] {image}, options.named));
    }

    /**
     * The FAST response of the images along the last two axes.
     * @see #cornerFast(NDArray,Options)
     */
    public static NDArray cornerFast(NDArray image) {
        return Reply.array(Call.operator("vision.corner_fast", new Object[] {image}, Named.NONE));
    }

    /**
     * The FAST response of the images along the last two axes.
     * @see #cornerFast(NDArray,Options)
     */
    public static NDArray cornerFast(NDArray image, long n, Options options) {
        return Reply.array(Call.operator("vision.corner_fast", new Object[] {image, n}, options.named));
    }

    /**
     * The FAST response of the images along the last two axes.
     * @see #cornerFast(NDArray,Options)
     */
    public static NDArray cornerFast(NDArray image, long n) {
        return Reply.array(Call.operator("vision.corner_fast", new Object[] {image, n}, Named.NONE));
    }

    /**
     * The Harris response of the images along the last two axes.
     *
     * <p>The products of Sobel's derivatives are averaged with a Gaussian of {@code sigma}, or
     * evenly over a square of an odd {@code blockSize} if that is given, with zeros beyond the
     * image. Of their matrix the response is {@code det - k * trace^2}, or {@code 2 * det / (trace
     * + eps)} for {@code "eps"}. Integers are scaled so that white is 1. {@code sigma} is one
     * number, or one for each of the image's axes.
     *
     * <p>Operator: {@code vision.corner_harris}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code method}: one of {@code "k"}, {@code "eps"}, by default {@code "k"}
     * <li>{@code k}: a real number, by default {@code 0.05}
     * <li>{@code eps}: a real number, by default {@code 1e-6}
     * <li>{@code sigma}: an array or a number, by default {@code 1.0}
     * <li>{@code blockSize}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cornerHarris(NDArray image, Options options) {
        return Reply.array(Call.operator("vision.corner_harris", new Object[] {image}, options.named));
    }

    /**
     * The Harris response of the images along the last two axes.
     * @see #cornerHarris(NDArray,Options)
     */
    public static NDArray cornerHarris(NDArray image) {
        return Reply.array(Call.operator("vision.corner_harris", new Object[] {image}, Named.NONE));
    }

    /**
     * The Harris response of the images along the last two axes.
     * @see #cornerHarris(NDArray,Options)
     */
    public static NDArray cornerHarris(NDArray image, String method, Options options) {
        return Reply.array(Call.operator("vision.corner_harris", new Object[] {image, method}, options.named));
    }

    /**
     * The Harris response of the images along the last two axes.
     * @see #cornerHarris(NDArray,Options)
     */
    public static NDArray cornerHarris(NDArray image, String method) {
        return Reply.array(Call.operator("vision.corner_harris", new Object[] {image, method}, Named.NONE));
    }

    /**
     * The SUSAN response of the images along the last two axes.
     *
     * <p>Each pixel within {@code radius} of a centre, itself included, adds {@code
     * exp(-(difference / threshold)^6)} to an area. The response is what that lacks of {@code
     * geometricThreshold}, by default half the disc, and is 0 where the disc leaves the image.
     * Integers are scaled so that white is 1.
     *
     * <p>Operator: {@code vision.corner_susan}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code radius}: a real number, by default {@code 3.4}
     * <li>{@code threshold}: a real number, by default {@code 0.1}
     * <li>{@code geometricThreshold}: a real number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cornerSusan(NDArray image, Options options) {
        return Reply.array(Call.operator("vision.corner_susan", new Object[] {image}, options.named));
    }

    /**
     * The SUSAN response of the images along the last two axes.
     * @see #cornerSusan(NDArray,Options)
     */
    public static NDArray cornerSusan(NDArray image) {
        return Reply.array(Call.operator("vision.corner_susan", new Object[] {image}, Named.NONE));
    }

    /**
     * The SUSAN response of the images along the last two axes.
     * @see #cornerSusan(NDArray,Options)
     */
    public static NDArray cornerSusan(NDArray image, double radius, Options options) {
        return Reply.array(Call.operator("vision.corner_susan", new Object[] {image, radius}, options.named));
    }

    /**
     * The SUSAN response of the images along the last two axes.
     * @see #cornerSusan(NDArray,Options)
     */
    public static NDArray cornerSusan(NDArray image, double radius) {
        return Reply.array(Call.operator("vision.corner_susan", new Object[] {image, radius}, Named.NONE));
    }

    /** What {@code detectFast} gives. */
    public record DetectFastResult(NDArray keypoints, NDArray responses) {
        private static DetectFastResult of(List<?> values) {
            return new DetectFastResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * The FAST corners of the images along the last two axes: at most {@code maxKeypoints} of
     * each, and none within {@code border} of its edge.
     *
     * <p>{@code n} and {@code threshold} are as in {@code corner_fast}. With {@code suppress}, a
     * corner must be the strongest among its eight neighbours.
     *
     * <p>Operator: {@code vision.detect_fast}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code n}: an integer, by default {@code 9}
     * <li>{@code threshold}: a real number, by default {@code 0.08}
     * <li>{@code suppress}: true or false, by default {@code true}
     * <li>{@code maxKeypoints}: an integer
     * <li>{@code border}: an integer, by default {@code 3}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static DetectFastResult detectFast(NDArray image, Options options) {
        return DetectFastResult.of((List<?>) Call.operator("vision.detect_fast", new Object[] {image}, options.named));
    }

    /**
     * The FAST corners of the images along the last two axes: at most {@code maxKeypoints} of
     * each, and none within {@code border} of its edge.
     * @see #detectFast(NDArray,Options)
     */
    public static DetectFastResult detectFast(NDArray image) {
        return DetectFastResult.of((List<?>) Call.operator("vision.detect_fast", new Object[] {image}, Named.NONE));
    }

    /**
     * The FAST corners of the images along the last two axes: at most {@code maxKeypoints} of
     * each, and none within {@code border} of its edge.
     * @see #detectFast(NDArray,Options)
     */
    public static DetectFastResult detectFast(NDArray image, long n, Options options) {
        return DetectFastResult.of((List<?>) Call.operator("vision.detect_fast", new Object[] {image, n}, options.named));
    }

    /**
     * The FAST corners of the images along the last two axes: at most {@code maxKeypoints} of
     * each, and none within {@code border} of its edge.
     * @see #detectFast(NDArray,Options)
     */
    public static DetectFastResult detectFast(NDArray image, long n) {
        return DetectFastResult.of((List<?>) Call.operator("vision.detect_fast", new Object[] {image, n}, Named.NONE));
    }

    /** What {@code detectHarris} gives. */
    public record DetectHarrisResult(NDArray keypoints, NDArray responses) {
        private static DetectHarrisResult of(List<?> values) {
            return new DetectHarrisResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * The local maxima of {@code corner_harris} above {@code minResponse}, in the images along the
     * last two axes: at most {@code maxKeypoints} of each, and none within {@code border} of its
     * edge.
     *
     * <p>By default that is just far enough for the window not to see the edge.
     *
     * <p>Operator: {@code vision.detect_harris}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code k}: a real number, by default {@code 0.05}
     * <li>{@code sigma}: a real number, by default {@code 1.0}
     * <li>{@code blockSize}: an integer
     * <li>{@code minResponse}: a real number, by default {@code 0.0}
     * <li>{@code maxKeypoints}: an integer
     * <li>{@code border}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static DetectHarrisResult detectHarris(NDArray image, Options options) {
        return DetectHarrisResult.of((List<?>) Call.operator("vision.detect_harris", new Object[] {image}, options.named));
    }

    /**
     * The local maxima of {@code corner_harris} above {@code minResponse}, in the images along the
     * last two axes: at most {@code maxKeypoints} of each, and none within {@code border} of its
     * edge.
     * @see #detectHarris(NDArray,Options)
     */
    public static DetectHarrisResult detectHarris(NDArray image) {
        return DetectHarrisResult.of((List<?>) Call.operator("vision.detect_harris", new Object[] {image}, Named.NONE));
    }

    /**
     * The local maxima of {@code corner_harris} above {@code minResponse}, in the images along the
     * last two axes: at most {@code maxKeypoints} of each, and none within {@code border} of its
     * edge.
     * @see #detectHarris(NDArray,Options)
     */
    public static DetectHarrisResult detectHarris(NDArray image, double k, Options options) {
        return DetectHarrisResult.of((List<?>) Call.operator("vision.detect_harris", new Object[] {image, k}, options.named));
    }

    /**
     * The local maxima of {@code corner_harris} above {@code minResponse}, in the images along the
     * last two axes: at most {@code maxKeypoints} of each, and none within {@code border} of its
     * edge.
     * @see #detectHarris(NDArray,Options)
     */
    public static DetectHarrisResult detectHarris(NDArray image, double k) {
        return DetectHarrisResult.of((List<?>) Call.operator("vision.detect_harris", new Object[] {image, k}, Named.NONE));
    }

    /** What {@code detectSusan} gives. */
    public record DetectSusanResult(NDArray keypoints, NDArray responses) {
        private static DetectSusanResult of(List<?> values) {
            return new DetectSusanResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * The local maxima of {@code corner_susan} in the images along the last two axes: at most
     * {@code maxKeypoints} of each, and none within {@code border} of its edge.
     *
     * <p>Operator: {@code vision.detect_susan}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code radius}: a real number, by default {@code 3.4}
     * <li>{@code threshold}: a real number, by default {@code 0.1}
     * <li>{@code geometricThreshold}: a real number
     * <li>{@code maxKeypoints}: an integer
     * <li>{@code border}: an integer, by default {@code 3}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static DetectSusanResult detectSusan(NDArray image, Options options) {
        return DetectSusanResult.of((List<?>) Call.operator("vision.detect_susan", new Object[] {image}, options.named));
    }

    /**
     * The local maxima of {@code corner_susan} in the images along the last two axes: at most
     * {@code maxKeypoints} of each, and none within {@code border} of its edge.
     * @see #detectSusan(NDArray,Options)
     */
    public static DetectSusanResult detectSusan(NDArray image) {
        return DetectSusanResult.of((List<?>) Call.operator("vision.detect_susan", new Object[] {image}, Named.NONE));
    }

    /**
     * The local maxima of {@code corner_susan} in the images along the last two axes: at most
     * {@code maxKeypoints} of each, and none within {@code border} of its edge.
     * @see #detectSusan(NDArray,Options)
     */
    public static DetectSusanResult detectSusan(NDArray image, double radius, Options options) {
        return DetectSusanResult.of((List<?>) Call.operator("vision.detect_susan", new Object[] {image, radius}, options.named));
    }

    /**
     * The local maxima of {@code corner_susan} in the images along the last two axes: at most
     * {@code maxKeypoints} of each, and none within {@code border} of its edge.
     * @see #detectSusan(NDArray,Options)
     */
    public static DetectSusanResult detectSusan(NDArray image, double radius) {
        return DetectSusanResult.of((List<?>) Call.operator("vision.detect_susan", new Object[] {image, radius}, Named.NONE));
    }

    /**
     * The {@code int64} coordinates of up to {@code numPeaks} local maxima, the highest first.
     *
     * <p>A peak is the greatest within {@code minDistance} along each axis, or within {@code
     * footprint}. It exceeds {@code thresholdAbs}, by default the least element, and {@code
     * thresholdRel} times the greatest. None is nearer than {@code minDistance} to a higher one in
     * the {@code pNorm}, or within {@code excludeBorder} of the edge: a width, one for each axis,
     * or true for {@code minDistance}. With {@code labels}, each region of one positive label is
     * searched by itself, for up to {@code numPeaksPerLabel}.
     *
     * <p>Operator: {@code vision.peak_local_max}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code minDistance}: an integer, by default {@code 1}
     * <li>{@code thresholdAbs}: a real number
     * <li>{@code thresholdRel}: a real number
     * <li>{@code excludeBorder}: an array or a number, by default {@code true}
     * <li>{@code numPeaks}: an integer
     * <li>{@code footprint}: an array
     * <li>{@code labels}: an array
     * <li>{@code numPeaksPerLabel}: an integer
     * <li>{@code pNorm}: a real number, by default {@code inf}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray peakLocalMax(NDArray image, Options options) {
        return Reply.array(Call.operator("vision.peak_local_max", new Object[] {image}, options.named));
    }

    /**
     * The {@code int64} coordinates of up to {@code numPeaks} local maxima, the highest first.
     * @see #peakLocalMax(NDArray,Options)
     */
    public static NDArray peakLocalMax(NDArray image) {
        return Reply.array(Call.operator("vision.peak_local_max", new Object[] {image}, Named.NONE));
    }

    /**
     * The {@code int64} coordinates of up to {@code numPeaks} local maxima, the highest first.
     * @see #peakLocalMax(NDArray,Options)
     */
    public static NDArray peakLocalMax(NDArray image, long minDistance, Options options) {
        return Reply.array(Call.operator("vision.peak_local_max", new Object[] {image, minDistance}, options.named));
    }

    /**
     * The {@code int64} coordinates of up to {@code numPeaks} local maxima, the highest first.
     * @see #peakLocalMax(NDArray,Options)
     */
    public static NDArray peakLocalMax(NDArray image, long minDistance) {
        return Reply.array(Call.operator("vision.peak_local_max", new Object[] {image, minDistance}, Named.NONE));
    }

    /**
     * The peaks of a corner response, as {@code peak_local_max} finds them, less those that are
     * exactly {@code minDistance} from a higher one. So of two equal neighbours one is left.
     *
     * <p>Without {@code indices}, the result is an array of booleans that marks them.
     *
     * <p>Operator: {@code vision.corner_peaks}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code minDistance}: an integer, by default {@code 1}
     * <li>{@code thresholdAbs}: a real number
     * <li>{@code thresholdRel}: a real number
     * <li>{@code excludeBorder}: an array or a number, by default {@code true}
     * <li>{@code indices}: true or false, by default {@code true}
     * <li>{@code numPeaks}: an integer
     * <li>{@code footprint}: an array
     * <li>{@code labels}: an array
     * <li>{@code numPeaksPerLabel}: an integer
     * <li>{@code pNorm}: a real number, by default {@code inf}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cornerPeaks(NDArray image, Options options) {
        return Reply.array(Call.operator("vision.corner_peaks", new Object[] {image}, options.named));
    }

    /**
     * The peaks of a corner response, as {@code peak_local_max} finds them, less those that are
     * exactly {@code minDistance} from a higher one. So of two equal neighbours one is left.
     * @see #cornerPeaks(NDArray,Options)
     */
    public static NDArray cornerPeaks(NDArray image) {
        return Reply.array(Call.operator("vision.corner_peaks", new Object[] {image}, Named.NONE));
    }

    /**
     * The peaks of a corner response, as {@code peak_local_max} finds them, less those that are
     * exactly {@code minDistance} from a higher one. So of two equal neighbours one is left.
     * @see #cornerPeaks(NDArray,Options)
     */
    public static NDArray cornerPeaks(NDArray image, long minDistance, Options options) {
        return Reply.array(Call.operator("vision.corner_peaks", new Object[] {image, minDistance}, options.named));
    }

    /**
     * The peaks of a corner response, as {@code peak_local_max} finds them, less those that are
     * exactly {@code minDistance} from a higher one. So of two equal neighbours one is left.
     * @see #cornerPeaks(NDArray,Options)
     */
    public static NDArray cornerPeaks(NDArray image, long minDistance) {
        return Reply.array(Call.operator("vision.corner_peaks", new Object[] {image, minDistance}, Named.NONE));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     *
     * <p>Each is a number, or one for each axis but {@code channelAxis}, along which nothing is
     * mixed. {@code highSigma} is by default 1.6 times {@code lowSigma}, and never less. The rest
     * is as in {@code image.gaussian_filter}. Integers are scaled so that white is 1.
     *
     * <p>Operator: {@code vision.difference_of_gaussians}. Storage: dense.
     *
     * @param image an array
     * @param lowSigma an array or a number
     * @param options any of these: <ul>
     * <li>{@code highSigma}: an array or a number
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "nearest"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code channelAxis}: an integer
     * <li>{@code truncate}: a real number, by default {@code 4.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray differenceOfGaussians(NDArray image, NDArray lowSigma, Options options) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma}, options.named));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, NDArray lowSigma) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma}, Named.NONE));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, Number lowSigma, Options options) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma}, options.named));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, Number lowSigma) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma}, Named.NONE));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, NDArray lowSigma, NDArray highSigma, Options options) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, options.named));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, NDArray lowSigma, NDArray highSigma) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, Named.NONE));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, NDArray lowSigma, Number highSigma, Options options) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, options.named));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, NDArray lowSigma, Number highSigma) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, Named.NONE));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, Number lowSigma, NDArray highSigma, Options options) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, options.named));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, Number lowSigma, NDArray highSigma) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, Named.NONE));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, Number lowSigma, Number highSigma, Options options) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, options.named));
    }

    /**
     * The image after a Gaussian of {@code lowSigma}, less the image after one of {@code
     * highSigma}.
     * @see #differenceOfGaussians(NDArray,NDArray,Options)
     */
    public static NDArray differenceOfGaussians(NDArray image, Number lowSigma, Number highSigma) {
        return Reply.array(Call.operator("vision.difference_of_gaussians", new Object[] {image, lowSigma, highSigma}, Named.NONE));
    }

    /** What {@code orb} gives. */
    public record OrbResult(NDArray keypoints, NDArray scales, NDArray orientations, NDArray responses, NDArray descriptors) {
        private static OrbResult of(List<?> values) {
            return new OrbResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Reply.array(values.get(2)), Reply.array(values.get(3)), Reply.array(values.get(4)));
        }
    }

    /**
     * The ORB features of the images along the last two axes: at most {@code nKeypoints} of each.
     *
     * <p>Each of {@code nScales} levels is smaller than the last by {@code downscale}. It gives
     * the FAST corners that have the fewest with greater Harris responses nearby, each moved
     * towards that response's top. A descriptor is 256 comparisons in the level after a Gaussian
     * of {@code sigma}: booleans, or with {@code packed} eight {@code uint32}. A scale is the size
     * of the level's pixels. The pattern is not that of other libraries, so descriptors do not
     * match theirs. Integers are scaled so that white is 1.
     *
     * <p>Operator: {@code vision.orb}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code downscale}: a real number, by default {@code 1.2}
     * <li>{@code nScales}: an integer, by default {@code 8}
     * <li>{@code nKeypoints}: an integer, by default {@code 500}
     * <li>{@code fastN}: an integer, by default {@code 9}
     * <li>{@code fastThreshold}: a real number, by default {@code 0.08}
     * <li>{@code harrisK}: a real number, by default {@code 0.04}
     * <li>{@code sigma}: a real number, by default {@code 2.0}
     * <li>{@code packed}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static OrbResult orb(NDArray image, Options options) {
        return OrbResult.of((List<?>) Call.operator("vision.orb", new Object[] {image}, options.named));
    }

    /**
     * The ORB features of the images along the last two axes: at most {@code nKeypoints} of each.
     * @see #orb(NDArray,Options)
     */
    public static OrbResult orb(NDArray image) {
        return OrbResult.of((List<?>) Call.operator("vision.orb", new Object[] {image}, Named.NONE));
    }

    /**
     * The ORB features of the images along the last two axes: at most {@code nKeypoints} of each.
     * @see #orb(NDArray,Options)
     */
    public static OrbResult orb(NDArray image, double downscale, Options options) {
        return OrbResult.of((List<?>) Call.operator("vision.orb", new Object[] {image, downscale}, options.named));
    }

    /**
     * The ORB features of the images along the last two axes: at most {@code nKeypoints} of each.
     * @see #orb(NDArray,Options)
     */
    public static OrbResult orb(NDArray image, double downscale) {
        return OrbResult.of((List<?>) Call.operator("vision.orb", new Object[] {image, downscale}, Named.NONE));
    }

    /** What {@code sift} gives. */
    public record SiftResult(NDArray keypoints, NDArray scales, NDArray orientations, NDArray responses, NDArray descriptors) {
        private static SiftResult of(List<?> values) {
            return new SiftResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Reply.array(values.get(2)), Reply.array(values.get(3)), Reply.array(values.get(4)));
        }
    }

    /**
     * The SIFT features of the images along the last two axes: at most {@code maxKeypoints} of
     * each.
     *
     * <p>The parameters are those of scikit-image's {@code SIFT}. A scale is the blur at which a
     * keypoint was found, and a response the size of the difference of Gaussians there. A place
     * with several directions gives a feature for each. A descriptor is {@code n_hist^2 * n_ori}
     * bytes. Integers are scaled so that white is 1.
     *
     * <p>Operator: {@code vision.sift}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code upsampling}: an integer, by default {@code 2}
     * <li>{@code nOctaves}: an integer, by default {@code 8}
     * <li>{@code nScales}: an integer, by default {@code 3}
     * <li>{@code sigmaMin}: a real number, by default {@code 1.6}
     * <li>{@code sigmaIn}: a real number, by default {@code 0.5}
     * <li>{@code cDog}: a real number, by default {@code 0.013333333333333334}
     * <li>{@code cEdge}: a real number, by default {@code 10.0}
     * <li>{@code nBins}: an integer, by default {@code 36}
     * <li>{@code lambdaOri}: a real number, by default {@code 1.5}
     * <li>{@code cMax}: a real number, by default {@code 0.8}
     * <li>{@code lambdaDescr}: a real number, by default {@code 6.0}
     * <li>{@code nHist}: an integer, by default {@code 4}
     * <li>{@code nOri}: an integer, by default {@code 8}
     * <li>{@code maxKeypoints}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static SiftResult sift(NDArray image, Options options) {
        return SiftResult.of((List<?>) Call.operator("vision.sift", new Object[] {image}, options.named));
    }

    /**
     * The SIFT features of the images along the last two axes: at most {@code maxKeypoints} of
     * each.
     * @see #sift(NDArray,Options)
     */
    public static SiftResult sift(NDArray image) {
        return SiftResult.of((List<?>) Call.operator("vision.sift", new Object[] {image}, Named.NONE));
    }

    /**
     * The SIFT features of the images along the last two axes: at most {@code maxKeypoints} of
     * each.
     * @see #sift(NDArray,Options)
     */
    public static SiftResult sift(NDArray image, long upsampling, Options options) {
        return SiftResult.of((List<?>) Call.operator("vision.sift", new Object[] {image, upsampling}, options.named));
    }

    /**
     * The SIFT features of the images along the last two axes: at most {@code maxKeypoints} of
     * each.
     * @see #sift(NDArray,Options)
     */
    public static SiftResult sift(NDArray image, long upsampling) {
        return SiftResult.of((List<?>) Call.operator("vision.sift", new Object[] {image, upsampling}, Named.NONE));
    }

    /** What {@code gloh} gives. */
    public record GlohResult(NDArray keypoints, NDArray scales, NDArray orientations, NDArray responses, NDArray descriptors) {
        private static GlohResult of(List<?> values) {
            return new GlohResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Reply.array(values.get(2)), Reply.array(values.get(3)), Reply.array(values.get(4)));
        }
    }

    /**
     * The keypoints of {@code sift}, with GLOH descriptors of 272 bytes.
     *
     * <p>Those are histograms of 16 directions in a disc and in two rings of eight sectors. They
     * are not reduced to principal components.
     *
     * <p>Operator: {@code vision.gloh}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code upsampling}: an integer, by default {@code 2}
     * <li>{@code nOctaves}: an integer, by default {@code 8}
     * <li>{@code nScales}: an integer, by default {@code 3}
     * <li>{@code sigmaMin}: a real number, by default {@code 1.6}
     * <li>{@code sigmaIn}: a real number, by default {@code 0.5}
     * <li>{@code cDog}: a real number, by default {@code 0.013333333333333334}
     * <li>{@code cEdge}: a real number, by default {@code 10.0}
     * <li>{@code nBins}: an integer, by default {@code 36}
     * <li>{@code lambdaOri}: a real number, by default {@code 1.5}
     * <li>{@code cMax}: a real number, by default {@code 0.8}
     * <li>{@code lambdaDescr}: a real number, by default {@code 6.0}
     * <li>{@code maxKeypoints}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static GlohResult gloh(NDArray image, Options options) {
        return GlohResult.of((List<?>) Call.operator("vision.gloh", new Object[] {image}, options.named));
    }

    /**
     * The keypoints of {@code sift}, with GLOH descriptors of 272 bytes.
     * @see #gloh(NDArray,Options)
     */
    public static GlohResult gloh(NDArray image) {
        return GlohResult.of((List<?>) Call.operator("vision.gloh", new Object[] {image}, Named.NONE));
    }

    /**
     * The keypoints of {@code sift}, with GLOH descriptors of 272 bytes.
     * @see #gloh(NDArray,Options)
     */
    public static GlohResult gloh(NDArray image, long upsampling, Options options) {
        return GlohResult.of((List<?>) Call.operator("vision.gloh", new Object[] {image, upsampling}, options.named));
    }

    /**
     * The keypoints of {@code sift}, with GLOH descriptors of 272 bytes.
     * @see #gloh(NDArray,Options)
     */
    public static GlohResult gloh(NDArray image, long upsampling) {
        return GlohResult.of((List<?>) Call.operator("vision.gloh", new Object[] {image, upsampling}, Named.NONE));
    }

    /** What {@code nearestNeighbors} gives. */
    public record NearestNeighborsResult(NDArray distances, NDArray indices) {
        private static NearestNeighborsResult of(List<?> values) {
            return new NearestNeighborsResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * For each row of {@code query}, the {@code k} nearest rows of {@code train}. Of equally near
     * ones the first comes first.
     *
     * <p>{@code metric} is by default {@code "hamming"} for booleans and {@code "euclidean"}
     * otherwise. {@code "bits"} counts the bits in which packed integers differ, as {@code int64},
     * and the rest are SciPy's, with {@code p} for {@code "minkowski"}. Those are {@code float32}
     * for bytes and for floats of up to 32 bits, and otherwise {@code float64}.
     *
     * <p>Operator: {@code vision.nearest_neighbors}. Storage: dense.
     *
     * @param query an array
     * @param train an array
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 1}
     * <li>{@code metric}: one of {@code "euclidean"}, {@code "sqeuclidean"}, {@code "cityblock"},
     * {@code "chebyshev"}, {@code "minkowski"}, {@code "cosine"}, {@code "correlation"}, {@code
     * "hamming"}, {@code "bits"}
     * <li>{@code p}: a real number, by default {@code 2.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NearestNeighborsResult nearestNeighbors(NDArray query, NDArray train, Options options) {
        return NearestNeighborsResult.of((List<?>) Call.operator("vision.nearest_neighbors", new Object[] {query, train}, options.named));
    }

    /**
     * For each row of {@code query}, the {@code k} nearest rows of {@code train}. Of equally near
     * ones the first comes first.
     * @see #nearestNeighbors(NDArray,NDArray,Options)
     */
    public static NearestNeighborsResult nearestNeighbors(NDArray query, NDArray train) {
        return NearestNeighborsResult.of((List<?>) Call.operator("vision.nearest_neighbors", new Object[] {query, train}, Named.NONE));
    }

    /**
     * For each row of {@code query}, the {@code k} nearest rows of {@code train}. Of equally near
     * ones the first comes first.
     * @see #nearestNeighbors(NDArray,NDArray,Options)
     */
    public static NearestNeighborsResult nearestNeighbors(NDArray query, NDArray train, long k, Options options) {
        return NearestNeighborsResult.of((List<?>) Call.operator("vision.nearest_neighbors", new Object[] {query, train, k}, options.named));
    }

    /**
     * For each row of {@code query}, the {@code k} nearest rows of {@code train}. Of equally near
     * ones the first comes first.
     * @see #nearestNeighbors(NDArray,NDArray,Options)
     */
    public static NearestNeighborsResult nearestNeighbors(NDArray query, NDArray train, long k) {
        return NearestNeighborsResult.of((List<?>) Call.operator("vision.nearest_neighbors", new Object[] {query, train, k}, Named.NONE));
    }

    /**
     * Pairs each row of {@code descriptors1} with the nearest of {@code descriptors2}, as rows of
     * two {@code int64} positions.
     *
     * <p>{@code metric} and {@code p} are as in {@code nearest_neighbors}. A pair must be nearer
     * than {@code maxDistance}, and with a {@code maxRatio} below 1, nearer than that share of the
     * second nearest's distance. With {@code crossCheck}, each must be the other's nearest.
     *
     * <p>Operator: {@code vision.match_descriptors}. Storage: dense.
     *
     * @param descriptors1 an array
     * @param descriptors2 an array
     * @param options any of these: <ul>
     * <li>{@code metric}: one of {@code "euclidean"}, {@code "sqeuclidean"}, {@code "cityblock"},
     * {@code "chebyshev"}, {@code "minkowski"}, {@code "cosine"}, {@code "correlation"}, {@code
     * "hamming"}, {@code "bits"}
     * <li>{@code p}: a real number, by default {@code 2.0}
     * <li>{@code maxDistance}: a real number, by default {@code inf}
     * <li>{@code crossCheck}: true or false, by default {@code true}
     * <li>{@code maxRatio}: a real number, by default {@code 1.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray matchDescriptors(NDArray descriptors1, NDArray descriptors2, Options options) {
        return Reply.array(Call.operator("vision.match_descriptors", new Object[] {descriptors1, descriptors2}, options.named));
    }

    /**
     * Pairs each row of {@code descriptors1} with the nearest of {@code descriptors2}, as rows of
     * two {@code int64} positions.
     * @see #matchDescriptors(NDArray,NDArray,Options)
     */
    public static NDArray matchDescriptors(NDArray descriptors1, NDArray descriptors2) {
        return Reply.array(Call.operator("vision.match_descriptors", new Object[] {descriptors1, descriptors2}, Named.NONE));
    }

    /**
     * Pairs each row of {@code descriptors1} with the nearest of {@code descriptors2}, as rows of
     * two {@code int64} positions.
     * @see #matchDescriptors(NDArray,NDArray,Options)
     */
    public static NDArray matchDescriptors(NDArray descriptors1, NDArray descriptors2, String metric, Options options) {
        return Reply.array(Call.operator("vision.match_descriptors", new Object[] {descriptors1, descriptors2, metric}, options.named));
    }

    /**
     * Pairs each row of {@code descriptors1} with the nearest of {@code descriptors2}, as rows of
     * two {@code int64} positions.
     * @see #matchDescriptors(NDArray,NDArray,Options)
     */
    public static NDArray matchDescriptors(NDArray descriptors1, NDArray descriptors2, String metric) {
        return Reply.array(Call.operator("vision.match_descriptors", new Object[] {descriptors1, descriptors2, metric}, Named.NONE));
    }

    /**
     * Compares a template of one to three axes with each window along the last axes of {@code
     * image}.
     *
     * <p>A result stands at its window's first corner. With {@code padInput} it stands at the
     * centre, and the image goes on as in {@code pad}. {@code measure} is the correlation
     * coefficient {@code "zncc"}, or {@code "ncc"} without taking off the means; either is 0 where
     * it is undefined. {@code "sad"} and {@code "ssd"} sum absolute and squared differences: after
     * {@code z} without the means, and after {@code l} with the template scaled to the window's
     * mean. {@code "shd"} counts the bits in which integers differ, as {@code int64}. {@code
     * method} says whether products and squares are summed directly or by FFT.
     *
     * <p>Operator: {@code vision.match_template}. Storage: dense.
     *
     * @param image an array
     * @param template an array
     * @param options any of these: <ul>
     * <li>{@code padInput}: true or false, by default {@code false}
     * <li>{@code mode}: one of {@code "constant"}, {@code "edge"}, {@code "reflect"}, {@code
     * "symmetric"}, {@code "wrap"}, {@code "linear_ramp"}, {@code "mean"}, {@code "median"},
     * {@code "maximum"}, {@code "minimum"}, {@code "empty"}, by default {@code "constant"}
     * <li>{@code constantValues}: a number, by default {@code 0}
     * <li>{@code measure}: one of {@code "zncc"}, {@code "ncc"}, {@code "sad"}, {@code "zsad"},
     * {@code "lsad"}, {@code "ssd"}, {@code "zssd"}, {@code "lssd"}, {@code "shd"}, by default
     * {@code "zncc"}
     * <li>{@code method}: one of {@code "auto"}, {@code "direct"}, {@code "fft"}, by default
     * {@code "auto"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray matchTemplate(NDArray image, NDArray template, Options options) {
        return Reply.array(Call.operator("vision.match_template", new Object[] {image, template}, options.named));
    }

    /**
     * Compares a template of one to three axes with each window along the last axes of {@code
     * image}.
     * @see #matchTemplate(NDArray,NDArray,Options)
     */
    public static NDArray matchTemplate(NDArray image, NDArray template) {
        return Reply.array(Call.operator("vision.match_template", new Object[] {image, template}, Named.NONE));
    }

    /**
     * Compares a template of one to three axes with each window along the last axes of {@code
     * image}.
     * @see #matchTemplate(NDArray,NDArray,Options)
     */
    public static NDArray matchTemplate(NDArray image, NDArray template, boolean padInput, Options options) {
        return Reply.array(Call.operator("vision.match_template", new Object[] {image, template, padInput}, options.named));
    }

    /**
     * Compares a template of one to three axes with each window along the last axes of {@code
     * image}.
     * @see #matchTemplate(NDArray,NDArray,Options)
     */
    public static NDArray matchTemplate(NDArray image, NDArray template, boolean padInput) {
        return Reply.array(Call.operator("vision.match_template", new Object[] {image, template, padInput}, Named.NONE));
    }

    /** What {@code findHomography} gives. */
    public record FindHomographyResult(NDArray matrix, NDArray inliers) {
        private static FindHomographyResult of(List<?> values) {
            return new FindHomographyResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * The {@code float64} projective map that takes the points in the rows of {@code src} to those
     * of {@code dst}, and which pairs agree with it.
     *
     * <p>Up to {@code maxTrials} maps are drawn from four pairs each, until a better one is less
     * likely than {@code 1 - confidence}. {@code "ransac"} counts the pairs that land within
     * {@code threshold}, and {@code "lmeds"} takes the least median error and finds its own
     * threshold. The best is refitted to its inliers by least squares, in which the worse count
     * less if the errors have heavier tails than normal noise. Pairs that are not finite are
     * outliers. It is an error if no four pairs define a map.
     *
     * <p>Operator: {@code vision.find_homography}. Storage: dense.
     *
     * @param src an array
     * @param dst an array
     * @param options any of these: <ul>
     * <li>{@code method}: one of {@code "ransac"}, {@code "lmeds"}, by default {@code "ransac"}
     * <li>{@code threshold}: a real number, by default {@code 3.0}
     * <li>{@code maxTrials}: an integer, by default {@code 2000}
     * <li>{@code confidence}: a real number, by default {@code 0.999}
     * <li>{@code seed}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static FindHomographyResult findHomography(NDArray src, NDArray dst, Options options) {
        return FindHomographyResult.of((List<?>) Call.operator("vision.find_homography", new Object[] {src, dst}, options.named));
    }

    /**
     * The {@code float64} projective map that takes the points in the rows of {@code src} to those
     * of {@code dst}, and which pairs agree with it.
     * @see #findHomography(NDArray,NDArray,Options)
     */
    public static FindHomographyResult findHomography(NDArray src, NDArray dst) {
        return FindHomographyResult.of((List<?>) Call.operator("vision.find_homography", new Object[] {src, dst}, Named.NONE));
    }

    /**
     * The {@code float64} projective map that takes the points in the rows of {@code src} to those
     * of {@code dst}, and which pairs agree with it.
     * @see #findHomography(NDArray,NDArray,Options)
     */
    public static FindHomographyResult findHomography(NDArray src, NDArray dst, String method, Options options) {
        return FindHomographyResult.of((List<?>) Call.operator("vision.find_homography", new Object[] {src, dst, method}, options.named));
    }

    /**
     * The {@code float64} projective map that takes the points in the rows of {@code src} to those
     * of {@code dst}, and which pairs agree with it.
     * @see #findHomography(NDArray,NDArray,Options)
     */
    public static FindHomographyResult findHomography(NDArray src, NDArray dst, String method) {
        return FindHomographyResult.of((List<?>) Call.operator("vision.find_homography", new Object[] {src, dst, method}, Named.NONE));
    }
}
