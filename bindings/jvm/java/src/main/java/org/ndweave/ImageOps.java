// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** The operators of the library {@code image}. */
public final class ImageOps {
    private ImageOps() {}

    /**
     * The sum of red, green and blue with three {@code weights}, by default 0.2125, 0.7154 and
     * 0.0721.
     *
     * <p>The colours lie along {@code channelAxis}, and the other axes may be any. An integer
     * dtype's largest value counts as 1. {@code dtype} is {@code float32} or {@code float64}, and
     * by default the latter for integers.
     *
     * <p>Operator: {@code image.rgb2gray}. Storage: dense.
     *
     * @param rgb an array
     * @param options any of these: <ul>
     * <li>{@code channelAxis}: an integer, by default {@code -1}
     * <li>{@code weights}: an array
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rgb2gray(NDArray rgb, Options options) {
        return Reply.array(Call.operator("image.rgb2gray", new Object[] {rgb}, options.named));
    }

    /**
     * The sum of red, green and blue with three {@code weights}, by default 0.2125, 0.7154 and
     * 0.0721.
     * @see #rgb2gray(NDArray,Options)
     */
    public static NDArray rgb2gray(NDArray rgb) {
        return Reply.array(Call.operator("image.rgb2gray", new Object[] {rgb}, Named.NONE));
    }

    /**
     * The sum of red, green and blue with three {@code weights}, by default 0.2125, 0.7154 and
     * 0.0721.
     * @see #rgb2gray(NDArray,Options)
     */
    public static NDArray rgb2gray(NDArray rgb, long channelAxis, Options options) {
        return Reply.array(Call.operator("image.rgb2gray", new Object[] {rgb, channelAxis}, options.named));
    }

    /**
     * The sum of red, green and blue with three {@code weights}, by default 0.2125, 0.7154 and
     * 0.0721.
     * @see #rgb2gray(NDArray,Options)
     */
    public static NDArray rgb2gray(NDArray rgb, long channelAxis) {
        return Reply.array(Call.operator("image.rgb2gray", new Object[] {rgb, channelAxis}, Named.NONE));
    }

    /**
     * Three copies of an image along a new {@code channelAxis}.
     *
     * <p>With three {@code weights}, each copy is multiplied by its own, and integers give {@code
     * float64}.
     *
     * <p>Operator: {@code image.gray2rgb}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code channelAxis}: an integer, by default {@code -1}
     * <li>{@code weights}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray gray2rgb(NDArray image, Options options) {
        return Reply.array(Call.operator("image.gray2rgb", new Object[] {image}, options.named));
    }

    /**
     * Three copies of an image along a new {@code channelAxis}.
     * @see #gray2rgb(NDArray,Options)
     */
    public static NDArray gray2rgb(NDArray image) {
        return Reply.array(Call.operator("image.gray2rgb", new Object[] {image}, Named.NONE));
    }

    /**
     * Three copies of an image along a new {@code channelAxis}.
     * @see #gray2rgb(NDArray,Options)
     */
    public static NDArray gray2rgb(NDArray image, long channelAxis, Options options) {
        return Reply.array(Call.operator("image.gray2rgb", new Object[] {image, channelAxis}, options.named));
    }

    /**
     * Three copies of an image along a new {@code channelAxis}.
     * @see #gray2rgb(NDArray,Options)
     */
    public static NDArray gray2rgb(NDArray image, long channelAxis) {
        return Reply.array(Call.operator("image.gray2rgb", new Object[] {image, channelAxis}, Named.NONE));
    }

    /**
     * The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in {@code
     * rgb2gray}.
     *
     * <p>Operator: {@code image.rgb2hsv}. Storage: dense.
     *
     * @param rgb an array
     * @param options any of these: <ul>
     * <li>{@code channelAxis}: an integer, by default {@code -1}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rgb2hsv(NDArray rgb, Options options) {
        return Reply.array(Call.operator("image.rgb2hsv", new Object[] {rgb}, options.named));
    }

    /**
     * The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in {@code
     * rgb2gray}.
     * @see #rgb2hsv(NDArray,Options)
     */
    public static NDArray rgb2hsv(NDArray rgb) {
        return Reply.array(Call.operator("image.rgb2hsv", new Object[] {rgb}, Named.NONE));
    }

    /**
     * The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in {@code
     * rgb2gray}.
     * @see #rgb2hsv(NDArray,Options)
     */
    public static NDArray rgb2hsv(NDArray rgb, long channelAxis, Options options) {
        return Reply.array(Call.operator("image.rgb2hsv", new Object[] {rgb, channelAxis}, options.named));
    }

    /**
     * The hue, saturation and value of each pixel, all from 0 to 1. The arguments are as in {@code
     * rgb2gray}.
     * @see #rgb2hsv(NDArray,Options)
     */
    public static NDArray rgb2hsv(NDArray rgb, long channelAxis) {
        return Reply.array(Call.operator("image.rgb2hsv", new Object[] {rgb, channelAxis}, Named.NONE));
    }

    /**
     * The inverse of {@code rgb2hsv}. A hue has a period of 1.
     *
     * <p>Operator: {@code image.hsv2rgb}. Storage: dense.
     *
     * @param hsv an array
     * @param options any of these: <ul>
     * <li>{@code channelAxis}: an integer, by default {@code -1}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray hsv2rgb(NDArray hsv, Options options) {
        return Reply.array(Call.operator("image.hsv2rgb", new Object[] {hsv}, options.named));
    }

    /**
     * The inverse of {@code rgb2hsv}. A hue has a period of 1.
     * @see #hsv2rgb(NDArray,Options)
     */
    public static NDArray hsv2rgb(NDArray hsv) {
        return Reply.array(Call.operator("image.hsv2rgb", new Object[] {hsv}, Named.NONE));
    }

    /**
     * The inverse of {@code rgb2hsv}. A hue has a period of 1.
     * @see #hsv2rgb(NDArray,Options)
     */
    public static NDArray hsv2rgb(NDArray hsv, long channelAxis, Options options) {
        return Reply.array(Call.operator("image.hsv2rgb", new Object[] {hsv, channelAxis}, options.named));
    }

    /**
     * The inverse of {@code rgb2hsv}. A hue has a period of 1.
     * @see #hsv2rgb(NDArray,Options)
     */
    public static NDArray hsv2rgb(NDArray hsv, long channelAxis) {
        return Reply.array(Call.operator("image.hsv2rgb", new Object[] {hsv, channelAxis}, Named.NONE));
    }

    /**
     * Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
     *
     * <p>{@code standard} is {@code "bt601"}, {@code "bt709"} or {@code "bt2020"}. The other
     * arguments are as in {@code rgb2gray}.
     *
     * <p>Operator: {@code image.rgb2ycbcr}. Storage: dense.
     *
     * @param rgb an array
     * @param options any of these: <ul>
     * <li>{@code channelAxis}: an integer, by default {@code -1}
     * <li>{@code standard}: one of {@code "bt601"}, {@code "bt709"}, {@code "bt2020"}, by default
     * {@code "bt601"}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rgb2ycbcr(NDArray rgb, Options options) {
        return Reply.array(Call.operator("image.rgb2ycbcr", new Object[] {rgb}, options.named));
    }

    /**
     * Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
     * @see #rgb2ycbcr(NDArray,Options)
     */
    public static NDArray rgb2ycbcr(NDArray rgb) {
        return Reply.array(Call.operator("image.rgb2ycbcr", new Object[] {rgb}, Named.NONE));
    }

    /**
     * Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
     * @see #rgb2ycbcr(NDArray,Options)
     */
    public static NDArray rgb2ycbcr(NDArray rgb, long channelAxis, Options options) {
        return Reply.array(Call.operator("image.rgb2ycbcr", new Object[] {rgb, channelAxis}, options.named));
    }

    /**
     * Each pixel's luma, from 16 to 235, and its blue and red differences, from 16 to 240.
     * @see #rgb2ycbcr(NDArray,Options)
     */
    public static NDArray rgb2ycbcr(NDArray rgb, long channelAxis) {
        return Reply.array(Call.operator("image.rgb2ycbcr", new Object[] {rgb, channelAxis}, Named.NONE));
    }

    /**
     * The inverse of {@code rgb2ycbcr}. Integers are taken as they are, and the colours are not
     * clipped.
     *
     * <p>Operator: {@code image.ycbcr2rgb}. Storage: dense.
     *
     * @param ycbcr an array
     * @param options any of these: <ul>
     * <li>{@code channelAxis}: an integer, by default {@code -1}
     * <li>{@code standard}: one of {@code "bt601"}, {@code "bt709"}, {@code "bt2020"}, by default
     * {@code "bt601"}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ycbcr2rgb(NDArray ycbcr, Options options) {
        return Reply.array(Call.operator("image.ycbcr2rgb", new Object[] {ycbcr}, options.named));
    }

    /**
     * The inverse of {@code rgb2ycbcr}. Integers are taken as they are, and the colours are not
     * clipped.
     * @see #ycbcr2rgb(NDArray,Options)
     */
    public static NDArray ycbcr2rgb(NDArray ycbcr) {
        return Reply.array(Call.operator("image.ycbcr2rgb", new Object[] {ycbcr}, Named.NONE));
    }

    /**
     * The inverse of {@code rgb2ycbcr}. Integers are taken as they are, and the colours are not
     * clipped.
     * @see #ycbcr2rgb(NDArray,Options)
     */
    public static NDArray ycbcr2rgb(NDArray ycbcr, long channelAxis, Options options) {
        return Reply.array(Call.operator("image.ycbcr2rgb", new Object[] {ycbcr, channelAxis}, options.named));
    }

    /**
     * The inverse of {@code rgb2ycbcr}. Integers are taken as they are, and the colours are not
     * clipped.
     * @see #ycbcr2rgb(NDArray,Options)
     */
    public static NDArray ycbcr2rgb(NDArray ycbcr, long channelAxis) {
        return Reply.array(Call.operator("image.ycbcr2rgb", new Object[] {ycbcr, channelAxis}, Named.NONE));
    }

    /** What {@code histogram} gives. */
    public record HistogramResult(NDArray hist, NDArray binCenters) {
        private static HistogramResult of(List<?> values) {
            return new HistogramResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * How many pixels have each intensity, and the centres of those bins.
     *
     * <p>Integers get a bin for each value, and floats {@code nbins} equal bins. {@code
     * sourceRange} is {@code "image"} for the image's own range, or {@code "dtype"} for all of an
     * integer dtype and -1 to 1 for floats. With {@code normalize} the counts add up to 1. With
     * {@code channelAxis} each channel, or each image of a batch, gets a row of counts in the same
     * bins.
     *
     * <p>Operator: {@code image.histogram}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code nbins}: an integer, by default {@code 256}
     * <li>{@code sourceRange}: one of {@code "image"}, {@code "dtype"}, by default {@code "image"}
     * <li>{@code normalize}: true or false, by default {@code false}
     * <li>{@code channelAxis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static HistogramResult histogram(NDArray image, Options options) {
        return HistogramResult.of((List<?>) Call.operator("image.histogram", new Object[] {image}, options.named));
    }

    /**
     * How many pixels have each intensity, and the centres of those bins.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray image) {
        return HistogramResult.of((List<?>) Call.operator("image.histogram", new Object[] {image}, Named.NONE));
    }

    /**
     * How many pixels have each intensity, and the centres of those bins.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray image, long nbins, Options options) {
        return HistogramResult.of((List<?>) Call.operator("image.histogram", new Object[] {image, nbins}, options.named));
    }

    /**
     * How many pixels have each intensity, and the centres of those bins.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray image, long nbins) {
        return HistogramResult.of((List<?>) Call.operator("image.histogram", new Object[] {image, nbins}, Named.NONE));
    }

    /**
     * For each pixel, the share of the pixels that are no brighter, from the bins of {@code
     * image.histogram}.
     *
     * <p>Floats are interpolated between the bins' centres. With a {@code mask} of the image's
     * shape, only the pixels under it are counted. Integers give {@code float64}.
     *
     * <p>Operator: {@code image.equalize_hist}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code nbins}: an integer, by default {@code 256}
     * <li>{@code mask}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray equalizeHist(NDArray image, Options options) {
        return Reply.array(Call.operator("image.equalize_hist", new Object[] {image}, options.named));
    }

    /**
     * For each pixel, the share of the pixels that are no brighter, from the bins of {@code
     * image.histogram}.
     * @see #equalizeHist(NDArray,Options)
     */
    public static NDArray equalizeHist(NDArray image) {
        return Reply.array(Call.operator("image.equalize_hist", new Object[] {image}, Named.NONE));
    }

    /**
     * For each pixel, the share of the pixels that are no brighter, from the bins of {@code
     * image.histogram}.
     * @see #equalizeHist(NDArray,Options)
     */
    public static NDArray equalizeHist(NDArray image, long nbins, Options options) {
        return Reply.array(Call.operator("image.equalize_hist", new Object[] {image, nbins}, options.named));
    }

    /**
     * For each pixel, the share of the pixels that are no brighter, from the bins of {@code
     * image.histogram}.
     * @see #equalizeHist(NDArray,Options)
     */
    public static NDArray equalizeHist(NDArray image, long nbins) {
        return Reply.array(Call.operator("image.equalize_hist", new Object[] {image, nbins}, Named.NONE));
    }

    /**
     * The raw moments: {@code m[p, q]} is the sum of {@code image[i, j] * i**p * j**q}, for powers
     * up to {@code order}.
     *
     * <p>An image may have any number of {@code axes}, by default all. The others are a batch, and
     * come first in the result. {@code spacing} is the distance between pixels along each.
     * Integers give {@code float64}.
     *
     * <p>Operator: {@code image.moments}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code order}: an integer, by default {@code 3}
     * <li>{@code spacing}: an array
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray moments(NDArray image, Options options) {
        return Reply.array(Call.operator("image.moments", new Object[] {image}, options.named));
    }

    /**
     * The raw moments: {@code m[p, q]} is the sum of {@code image[i, j] * i**p * j**q}, for powers
     * up to {@code order}.
     * @see #moments(NDArray,Options)
     */
    public static NDArray moments(NDArray image) {
        return Reply.array(Call.operator("image.moments", new Object[] {image}, Named.NONE));
    }

    /**
     * The raw moments: {@code m[p, q]} is the sum of {@code image[i, j] * i**p * j**q}, for powers
     * up to {@code order}.
     * @see #moments(NDArray,Options)
     */
    public static NDArray moments(NDArray image, long order, Options options) {
        return Reply.array(Call.operator("image.moments", new Object[] {image, order}, options.named));
    }

    /**
     * The raw moments: {@code m[p, q]} is the sum of {@code image[i, j] * i**p * j**q}, for powers
     * up to {@code order}.
     * @see #moments(NDArray,Options)
     */
    public static NDArray moments(NDArray image, long order) {
        return Reply.array(Call.operator("image.moments", new Object[] {image, order}, Named.NONE));
    }

    /**
     * As {@code moments}, with coordinates that start at {@code center}, which is by default the
     * {@code centroid}.
     *
     * <p>{@code center} has a coordinate for each axis along its last axis, and broadcasts over a
     * batch.
     *
     * <p>Operator: {@code image.moments_central}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code center}: an array
     * <li>{@code order}: an integer, by default {@code 3}
     * <li>{@code spacing}: an array
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray momentsCentral(NDArray image, Options options) {
        return Reply.array(Call.operator("image.moments_central", new Object[] {image}, options.named));
    }

    /**
     * As {@code moments}, with coordinates that start at {@code center}, which is by default the
     * {@code centroid}.
     * @see #momentsCentral(NDArray,Options)
     */
    public static NDArray momentsCentral(NDArray image) {
        return Reply.array(Call.operator("image.moments_central", new Object[] {image}, Named.NONE));
    }

    /**
     * As {@code moments}, with coordinates that start at {@code center}, which is by default the
     * {@code centroid}.
     * @see #momentsCentral(NDArray,Options)
     */
    public static NDArray momentsCentral(NDArray image, NDArray center, Options options) {
        return Reply.array(Call.operator("image.moments_central", new Object[] {image, center}, options.named));
    }

    /**
     * As {@code moments}, with coordinates that start at {@code center}, which is by default the
     * {@code centroid}.
     * @see #momentsCentral(NDArray,Options)
     */
    public static NDArray momentsCentral(NDArray image, NDArray center) {
        return Reply.array(Call.operator("image.moments_central", new Object[] {image, center}, Named.NONE));
    }

    /**
     * The centre of mass, with a coordinate for each of {@code axes} along the last axis.
     *
     * <p>The arguments are as in {@code moments}. An image whose sum is zero gives NaN or
     * infinities.
     *
     * <p>Operator: {@code image.centroid}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code spacing}: an array
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray centroid(NDArray image, Options options) {
        return Reply.array(Call.operator("image.centroid", new Object[] {image}, options.named));
    }

    /**
     * The centre of mass, with a coordinate for each of {@code axes} along the last axis.
     * @see #centroid(NDArray,Options)
     */
    public static NDArray centroid(NDArray image) {
        return Reply.array(Call.operator("image.centroid", new Object[] {image}, Named.NONE));
    }

    /**
     * The centre of mass, with a coordinate for each of {@code axes} along the last axis.
     * @see #centroid(NDArray,Options)
     */
    public static NDArray centroid(NDArray image, NDArray spacing, Options options) {
        return Reply.array(Call.operator("image.centroid", new Object[] {image, spacing}, options.named));
    }

    /**
     * The centre of mass, with a coordinate for each of {@code axes} along the last axis.
     * @see #centroid(NDArray,Options)
     */
    public static NDArray centroid(NDArray image, NDArray spacing) {
        return Reply.array(Call.operator("image.centroid", new Object[] {image, spacing}, Named.NONE));
    }

    /**
     * The summed-area table: each pixel's sum with all that are no further along any of {@code
     * axes}.
     *
     * <p>Those are by default all. {@code dtype} defaults to 64-bit integers, {@code float64} or
     * {@code complex128}.
     *
     * <p>Operator: {@code image.integral_image}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray integralImage(NDArray image, Options options) {
        return Reply.array(Call.operator("image.integral_image", new Object[] {image}, options.named));
    }

    /**
     * The summed-area table: each pixel's sum with all that are no further along any of {@code
     * axes}.
     * @see #integralImage(NDArray,Options)
     */
    public static NDArray integralImage(NDArray image) {
        return Reply.array(Call.operator("image.integral_image", new Object[] {image}, Named.NONE));
    }

    /**
     * The summed-area table: each pixel's sum with all that are no further along any of {@code
     * axes}.
     * @see #integralImage(NDArray,Options)
     */
    public static NDArray integralImage(NDArray image, DType dtype, Options options) {
        return Reply.array(Call.operator("image.integral_image", new Object[] {image, dtype}, options.named));
    }

    /**
     * The summed-area table: each pixel's sum with all that are no further along any of {@code
     * axes}.
     * @see #integralImage(NDArray,Options)
     */
    public static NDArray integralImage(NDArray image, DType dtype) {
        return Reply.array(Call.operator("image.integral_image", new Object[] {image, dtype}, Named.NONE));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     *
     * <p>The last two axes become {@code (pixels, patches)}, each in row-major order, and the
     * others are a batch. {@code window}, {@code stride}, {@code padding} with zeros on both
     * sides, and {@code dilation} are one number or one for each axis. A patch that would pass the
     * padded edge is left out.
     *
     * <p>Operator: {@code image.im2col}. Storage: dense.
     *
     * @param image an array
     * @param window one integer or several
     * @param options any of these: <ul>
     * <li>{@code stride}: one integer or several, by default {@code 1}
     * <li>{@code padding}: one integer or several, by default {@code 0}
     * <li>{@code dilation}: one integer or several, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray im2col(NDArray image, long[] window, Options options) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window}, options.named));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long[] window) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window}, Named.NONE));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long window, Options options) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window}, options.named));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long window) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window}, Named.NONE));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long[] window, long[] stride, Options options) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, options.named));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long[] window, long[] stride) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, Named.NONE));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long[] window, long stride, Options options) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, options.named));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long[] window, long stride) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, Named.NONE));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long window, long[] stride, Options options) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, options.named));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long window, long[] stride) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, Named.NONE));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long window, long stride, Options options) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, options.named));
    }

    /**
     * Copies each patch under a moving {@code window} into a column.
     * @see #im2col(NDArray,long[],Options)
     */
    public static NDArray im2col(NDArray image, long window, long stride) {
        return Reply.array(Call.operator("image.im2col", new Object[] {image, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     *
     * <p>Operator: {@code image.col2im}. Storage: dense.
     *
     * @param columns an array
     * @param shape one integer or several
     * @param window one integer or several
     * @param options any of these: <ul>
     * <li>{@code stride}: one integer or several, by default {@code 1}
     * <li>{@code padding}: one integer or several, by default {@code 0}
     * <li>{@code dilation}: one integer or several, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray col2im(NDArray columns, long[] shape, long[] window, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long[] window) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long window, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long window) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long[] window, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long[] window) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long window, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long window) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long[] window, long[] stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long[] window, long[] stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long[] window, long stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long[] window, long stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long window, long[] stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long window, long[] stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long window, long stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long[] shape, long window, long stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long[] window, long[] stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long[] window, long[] stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long[] window, long stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long[] window, long stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long window, long[] stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long window, long[] stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long window, long stride, Options options) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, options.named));
    }

    /**
     * Puts the columns of {@code im2col} back into images of {@code shape}, and adds up the pixels
     * that overlap.
     * @see #col2im(NDArray,long[],long[],Options)
     */
    public static NDArray col2im(NDArray columns, long shape, long window, long stride) {
        return Reply.array(Call.operator("image.col2im", new Object[] {columns, shape, window, stride}, Named.NONE));
    }

    /**
     * The mean of each pixel's window, weighted by Gaussians of the distances in space and in
     * colour.
     *
     * <p>The image's axes are the last two but for {@code channelAxis}, and the others are a
     * batch. An integer dtype's largest value counts as 1, and gives {@code float64}. The distance
     * in colour is Euclidean, over the number of channels. {@code sigmaColor} defaults to each
     * image's standard deviation, and {@code winSize} to {@code max(5, 2 * ceil(3 * sigma_spatial)
     * + 1)}; an even one loses 1. {@code mode} and {@code cval} extend the image as in {@code
     * pad}. The weights come from no table, so scikit-image's {@code bins} has no effect.
     *
     * <p>Operator: {@code image.denoise_bilateral}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code winSize}: an integer
     * <li>{@code sigmaColor}: a real number
     * <li>{@code sigmaSpatial}: a real number, by default {@code 1.0}
     * <li>{@code bins}: an integer, by default {@code 10000}
     * <li>{@code mode}: one of {@code "constant"}, {@code "edge"}, {@code "reflect"}, {@code
     * "symmetric"}, {@code "wrap"}, {@code "linear_ramp"}, {@code "mean"}, {@code "median"},
     * {@code "maximum"}, {@code "minimum"}, {@code "empty"}, by default {@code "constant"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code channelAxis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray denoiseBilateral(NDArray image, Options options) {
        return Reply.array(Call.operator("image.denoise_bilateral", new Object[] {image}, options.named));
    }

    /**
     * The mean of each pixel's window, weighted by Gaussians of the distances in space and in
     * colour.
     * @see #denoiseBilateral(NDArray,Options)
     */
    public static NDArray denoiseBilateral(NDArray image) {
        return Reply.array(Call.operator("image.denoise_bilateral", new Object[] {image}, Named.NONE));
    }

    /**
     * The mean of each pixel's window, weighted by Gaussians of the distances in space and in
     * colour.
     * @see #denoiseBilateral(NDArray,Options)
     */
    public static NDArray denoiseBilateral(NDArray image, long winSize, Options options) {
        return Reply.array(Call.operator("image.denoise_bilateral", new Object[] {image, winSize}, options.named));
    }

    /**
     * The mean of each pixel's window, weighted by Gaussians of the distances in space and in
     * colour.
     * @see #denoiseBilateral(NDArray,Options)
     */
    public static NDArray denoiseBilateral(NDArray image, long winSize) {
        return Reply.array(Call.operator("image.denoise_bilateral", new Object[] {image, winSize}, Named.NONE));
    }

    /**
     * Gives each pixel the colour of the nearby mode, in space and colour together.
     *
     * <p>A search starts at the pixel, and moves to the mean position and colour of the pixels
     * within {@code spatialRadius} along each axis and within {@code colorRadius} in Euclidean
     * colour. Positions are rounded to a pixel. It ends after {@code maxIter} moves, or when it
     * stays in place and its colour changes by at most {@code tol}.
     *
     * <p>The image's axes are the last two but for {@code channelAxis}, which has up to 4
     * channels, and the others are a batch. Integers keep their scale, and give {@code float64}.
     *
     * <p>Operator: {@code image.mean_shift_filter}. Storage: dense.
     *
     * @param image an array
     * @param spatialRadius an integer
     * @param colorRadius a real number
     * @param options any of these: <ul>
     * <li>{@code maxIter}: an integer, by default {@code 5}
     * <li>{@code tol}: a real number, by default {@code 0.0}
     * <li>{@code channelAxis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray meanShiftFilter(NDArray image, long spatialRadius, double colorRadius, Options options) {
        return Reply.array(Call.operator("image.mean_shift_filter", new Object[] {image, spatialRadius, colorRadius}, options.named));
    }

    /**
     * Gives each pixel the colour of the nearby mode, in space and colour together.
     * @see #meanShiftFilter(NDArray,long,double,Options)
     */
    public static NDArray meanShiftFilter(NDArray image, long spatialRadius, double colorRadius) {
        return Reply.array(Call.operator("image.mean_shift_filter", new Object[] {image, spatialRadius, colorRadius}, Named.NONE));
    }

    /**
     * Gives each pixel the colour of the nearby mode, in space and colour together.
     * @see #meanShiftFilter(NDArray,long,double,Options)
     */
    public static NDArray meanShiftFilter(NDArray image, long spatialRadius, double colorRadius, long maxIter, Options options) {
        return Reply.array(Call.operator("image.mean_shift_filter", new Object[] {image, spatialRadius, colorRadius, maxIter}, options.named));
    }

    /**
     * Gives each pixel the colour of the nearby mode, in space and colour together.
     * @see #meanShiftFilter(NDArray,long,double,Options)
     */
    public static NDArray meanShiftFilter(NDArray image, long spatialRadius, double colorRadius, long maxIter) {
        return Reply.array(Call.operator("image.mean_shift_filter", new Object[] {image, spatialRadius, colorRadius, maxIter}, Named.NONE));
    }

    /**
     * Smooths an image by {@code numIter} steps of a diffusion that slows down at edges.
     *
     * <p>With a gradient {@code g}, the conduction {@code c} is {@code exp(-(g / K)**2)} for a
     * {@code flux} of {@code "exponential"}, and {@code 1 / (1 + (g / K)**2)} for {@code
     * "quadratic"}. The {@code equation} {@code "gradient"} is {@code div(c * grad(u))}, and
     * {@code "curvature"} is {@code g * div(c * grad(u) / g)}. {@code K} is {@code conductance},
     * and with {@code relative} that times the image's root mean square gradient at each step.
     * {@code timeStep} is at most 0.25.
     *
     * <p>The image's axes are the last two, and the others are a batch. Integers keep their scale,
     * and give {@code float64}.
     *
     * <p>Operator: {@code image.anisotropic_diffusion}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code numIter}: an integer, by default {@code 10}
     * <li>{@code conductance}: a real number, by default {@code 1.0}
     * <li>{@code timeStep}: a real number, by default {@code 0.125}
     * <li>{@code flux}: one of {@code "exponential"}, {@code "quadratic"}, by default {@code
     * "exponential"}
     * <li>{@code equation}: one of {@code "gradient"}, {@code "curvature"}, by default {@code
     * "gradient"}
     * <li>{@code relative}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray anisotropicDiffusion(NDArray image, Options options) {
        return Reply.array(Call.operator("image.anisotropic_diffusion", new Object[] {image}, options.named));
    }

    /**
     * Smooths an image by {@code numIter} steps of a diffusion that slows down at edges.
     * @see #anisotropicDiffusion(NDArray,Options)
     */
    public static NDArray anisotropicDiffusion(NDArray image) {
        return Reply.array(Call.operator("image.anisotropic_diffusion", new Object[] {image}, Named.NONE));
    }

    /**
     * Smooths an image by {@code numIter} steps of a diffusion that slows down at edges.
     * @see #anisotropicDiffusion(NDArray,Options)
     */
    public static NDArray anisotropicDiffusion(NDArray image, long numIter, Options options) {
        return Reply.array(Call.operator("image.anisotropic_diffusion", new Object[] {image, numIter}, options.named));
    }

    /**
     * Smooths an image by {@code numIter} steps of a diffusion that slows down at edges.
     * @see #anisotropicDiffusion(NDArray,Options)
     */
    public static NDArray anisotropicDiffusion(NDArray image, long numIter) {
        return Reply.array(Call.operator("image.anisotropic_diffusion", new Object[] {image, numIter}, Named.NONE));
    }

    /**
     * Deconvolves by {@code numIter} steps of Richardson and Lucy's method, for Poisson noise.
     *
     * <p>The image's axes are the last {@code psf.ndim}, and the others are a batch. It is taken
     * as zero outside. The estimate starts at {@code initial}, by default 0.5. Where its blur is
     * below {@code filterEpsilon}, the image counts as zero. With {@code clip} the result is held
     * between -1 and 1. Integers keep their scale, and give {@code float64}.
     *
     * <p>Operator: {@code image.richardson_lucy}. Storage: dense.
     *
     * @param image an array
     * @param psf an array
     * @param options any of these: <ul>
     * <li>{@code numIter}: an integer, by default {@code 50}
     * <li>{@code clip}: true or false, by default {@code true}
     * <li>{@code filterEpsilon}: a real number
     * <li>{@code initial}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray richardsonLucy(NDArray image, NDArray psf, Options options) {
        return Reply.array(Call.operator("image.richardson_lucy", new Object[] {image, psf}, options.named));
    }

    /**
     * Deconvolves by {@code numIter} steps of Richardson and Lucy's method, for Poisson noise.
     * @see #richardsonLucy(NDArray,NDArray,Options)
     */
    public static NDArray richardsonLucy(NDArray image, NDArray psf) {
        return Reply.array(Call.operator("image.richardson_lucy", new Object[] {image, psf}, Named.NONE));
    }

    /**
     * Deconvolves by {@code numIter} steps of Richardson and Lucy's method, for Poisson noise.
     * @see #richardsonLucy(NDArray,NDArray,Options)
     */
    public static NDArray richardsonLucy(NDArray image, NDArray psf, long numIter, Options options) {
        return Reply.array(Call.operator("image.richardson_lucy", new Object[] {image, psf, numIter}, options.named));
    }

    /**
     * Deconvolves by {@code numIter} steps of Richardson and Lucy's method, for Poisson noise.
     * @see #richardsonLucy(NDArray,NDArray,Options)
     */
    public static NDArray richardsonLucy(NDArray image, NDArray psf, long numIter) {
        return Reply.array(Call.operator("image.richardson_lucy", new Object[] {image, psf, numIter}, Named.NONE));
    }

    /**
     * Deconvolves by {@code numIter} steps of Landweber's method: gradient descent on the squared
     * error.
     *
     * <p>A step adds {@code relaxation} times the transposed blur of the residual. It converges
     * while that is below {@code 2 / sum(abs(psf))**2}. The estimate starts at {@code initial}, by
     * default the image. The other arguments are as in {@code richardson_lucy}.
     *
     * <p>Operator: {@code image.landweber}. Storage: dense.
     *
     * @param image an array
     * @param psf an array
     * @param options any of these: <ul>
     * <li>{@code numIter}: an integer, by default {@code 50}
     * <li>{@code relaxation}: a real number, by default {@code 1.0}
     * <li>{@code clip}: true or false, by default {@code false}
     * <li>{@code initial}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray landweber(NDArray image, NDArray psf, Options options) {
        return Reply.array(Call.operator("image.landweber", new Object[] {image, psf}, options.named));
    }

    /**
     * Deconvolves by {@code numIter} steps of Landweber's method: gradient descent on the squared
     * error.
     * @see #landweber(NDArray,NDArray,Options)
     */
    public static NDArray landweber(NDArray image, NDArray psf) {
        return Reply.array(Call.operator("image.landweber", new Object[] {image, psf}, Named.NONE));
    }

    /**
     * Deconvolves by {@code numIter} steps of Landweber's method: gradient descent on the squared
     * error.
     * @see #landweber(NDArray,NDArray,Options)
     */
    public static NDArray landweber(NDArray image, NDArray psf, long numIter, Options options) {
        return Reply.array(Call.operator("image.landweber", new Object[] {image, psf, numIter}, options.named));
    }

    /**
     * Deconvolves by {@code numIter} steps of Landweber's method: gradient descent on the squared
     * error.
     * @see #landweber(NDArray,NDArray,Options)
     */
    public static NDArray landweber(NDArray image, NDArray psf, long numIter) {
        return Reply.array(Call.operator("image.landweber", new Object[] {image, psf, numIter}, Named.NONE));
    }

    /**
     * Deconvolves by Tikhonov's filter {@code conj(P) / (abs(P)**2 + balance)}, with {@code P} the
     * spectrum of {@code psf}.
     *
     * <p>The image is taken as periodic, and the centre of {@code psf} is at half its extents,
     * rounded down. The other arguments are as in {@code richardson_lucy}.
     *
     * <p>Operator: {@code image.tikhonov}. Storage: dense.
     *
     * @param image an array
     * @param psf an array
     * @param balance a real number
     * @param options any of these: <ul>
     * <li>{@code clip}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tikhonov(NDArray image, NDArray psf, double balance, Options options) {
        return Reply.array(Call.operator("image.tikhonov", new Object[] {image, psf, balance}, options.named));
    }

    /**
     * Deconvolves by Tikhonov's filter {@code conj(P) / (abs(P)**2 + balance)}, with {@code P} the
     * spectrum of {@code psf}.
     * @see #tikhonov(NDArray,NDArray,double,Options)
     */
    public static NDArray tikhonov(NDArray image, NDArray psf, double balance) {
        return Reply.array(Call.operator("image.tikhonov", new Object[] {image, psf, balance}, Named.NONE));
    }

    /**
     * Deconvolves by Tikhonov's filter {@code conj(P) / (abs(P)**2 + balance)}, with {@code P} the
     * spectrum of {@code psf}.
     * @see #tikhonov(NDArray,NDArray,double,Options)
     */
    public static NDArray tikhonov(NDArray image, NDArray psf, double balance, boolean clip, Options options) {
        return Reply.array(Call.operator("image.tikhonov", new Object[] {image, psf, balance, clip}, options.named));
    }

    /**
     * Deconvolves by Tikhonov's filter {@code conj(P) / (abs(P)**2 + balance)}, with {@code P} the
     * spectrum of {@code psf}.
     * @see #tikhonov(NDArray,NDArray,double,Options)
     */
    public static NDArray tikhonov(NDArray image, NDArray psf, double balance, boolean clip) {
        return Reply.array(Call.operator("image.tikhonov", new Object[] {image, psf, balance, clip}, Named.NONE));
    }
}
