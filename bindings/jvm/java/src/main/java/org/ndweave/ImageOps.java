// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** The operators of the library {@code image}. */
public final class ImageOps {
    private ImageOps() {}

    /**
     * The sum of the window round each element, times the conjugates of {@code weights}.
     *
     * <p>{@code weights} has an axis for each of {@code axes}, or of {@code input}. Along an axis
     * of {@code n}, its element {@code n // 2 + origin} lies on the result. {@code mode} says how
     * {@code input} goes on beyond its ends, with {@code cval} as the constant. {@code output} is
     * the result's dtype, by default that of {@code input}.
     *
     * <p>Integers with whole weights are summed exactly, and wrap. Other sums become integers by
     * rounding to the nearest, and saturate. Elements under a weight of 0 are not read.
     *
     * <p>Operator: {@code image.correlate}. Storage: dense.
     *
     * @param input an array
     * @param weights an array
     * @param options any of these: <ul>
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray correlate(NDArray input, NDArray weights, Options options) {
        return Reply.array(Call.operator("image.correlate", new Object[] {input, weights}, options.named));
    }

    /**
     * The sum of the window round each element, times the conjugates of {@code weights}.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray input, NDArray weights) {
        return Reply.array(Call.operator("image.correlate", new Object[] {input, weights}, Named.NONE));
    }

    /**
     * The sum of the window round each element, times the conjugates of {@code weights}.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray input, NDArray weights, DType output, Options options) {
        return Reply.array(Call.operator("image.correlate", new Object[] {input, weights, output}, options.named));
    }

    /**
     * The sum of the window round each element, times the conjugates of {@code weights}.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray input, NDArray weights, DType output) {
        return Reply.array(Call.operator("image.correlate", new Object[] {input, weights, output}, Named.NONE));
    }

    /**
     * {@code correlate} with the weights reflected through the one that lies on the result, and
     * not conjugated.
     *
     * <p>Operator: {@code image.convolve}. Storage: dense.
     *
     * @param input an array
     * @param weights an array
     * @param options any of these: <ul>
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray convolve(NDArray input, NDArray weights, Options options) {
        return Reply.array(Call.operator("image.convolve", new Object[] {input, weights}, options.named));
    }

    /**
     * {@code correlate} with the weights reflected through the one that lies on the result, and
     * not conjugated.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray input, NDArray weights) {
        return Reply.array(Call.operator("image.convolve", new Object[] {input, weights}, Named.NONE));
    }

    /**
     * {@code correlate} with the weights reflected through the one that lies on the result, and
     * not conjugated.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray input, NDArray weights, DType output, Options options) {
        return Reply.array(Call.operator("image.convolve", new Object[] {input, weights, output}, options.named));
    }

    /**
     * {@code correlate} with the weights reflected through the one that lies on the result, and
     * not conjugated.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray input, NDArray weights, DType output) {
        return Reply.array(Call.operator("image.convolve", new Object[] {input, weights, output}, Named.NONE));
    }

    /**
     * {@code correlate} with a vector of weights along one axis.
     *
     * <p>Operator: {@code image.correlate1d}. Storage: dense.
     *
     * @param input an array
     * @param weights an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray correlate1d(NDArray input, NDArray weights, Options options) {
        return Reply.array(Call.operator("image.correlate1d", new Object[] {input, weights}, options.named));
    }

    /**
     * {@code correlate} with a vector of weights along one axis.
     * @see #correlate1d(NDArray,NDArray,Options)
     */
    public static NDArray correlate1d(NDArray input, NDArray weights) {
        return Reply.array(Call.operator("image.correlate1d", new Object[] {input, weights}, Named.NONE));
    }

    /**
     * {@code correlate} with a vector of weights along one axis.
     * @see #correlate1d(NDArray,NDArray,Options)
     */
    public static NDArray correlate1d(NDArray input, NDArray weights, long axis, Options options) {
        return Reply.array(Call.operator("image.correlate1d", new Object[] {input, weights, axis}, options.named));
    }

    /**
     * {@code correlate} with a vector of weights along one axis.
     * @see #correlate1d(NDArray,NDArray,Options)
     */
    public static NDArray correlate1d(NDArray input, NDArray weights, long axis) {
        return Reply.array(Call.operator("image.correlate1d", new Object[] {input, weights, axis}, Named.NONE));
    }

    /**
     * {@code convolve} with a vector of weights along one axis.
     *
     * <p>Operator: {@code image.convolve1d}. Storage: dense.
     *
     * @param input an array
     * @param weights an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray convolve1d(NDArray input, NDArray weights, Options options) {
        return Reply.array(Call.operator("image.convolve1d", new Object[] {input, weights}, options.named));
    }

    /**
     * {@code convolve} with a vector of weights along one axis.
     * @see #convolve1d(NDArray,NDArray,Options)
     */
    public static NDArray convolve1d(NDArray input, NDArray weights) {
        return Reply.array(Call.operator("image.convolve1d", new Object[] {input, weights}, Named.NONE));
    }

    /**
     * {@code convolve} with a vector of weights along one axis.
     * @see #convolve1d(NDArray,NDArray,Options)
     */
    public static NDArray convolve1d(NDArray input, NDArray weights, long axis, Options options) {
        return Reply.array(Call.operator("image.convolve1d", new Object[] {input, weights, axis}, options.named));
    }

    /**
     * {@code convolve} with a vector of weights along one axis.
     * @see #convolve1d(NDArray,NDArray,Options)
     */
    public static NDArray convolve1d(NDArray input, NDArray weights, long axis) {
        return Reply.array(Call.operator("image.convolve1d", new Object[] {input, weights, axis}, Named.NONE));
    }

    /**
     * The mean of the box round each element.
     *
     * <p>{@code size} is one length for all of {@code axes}, or one for each. The rest is as in
     * {@code correlate}.
     *
     * <p>Operator: {@code image.uniform_filter}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several, by default {@code 3}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray uniformFilter(NDArray input, Options options) {
        return Reply.array(Call.operator("image.uniform_filter", new Object[] {input}, options.named));
    }

    /**
     * The mean of the box round each element.
     * @see #uniformFilter(NDArray,Options)
     */
    public static NDArray uniformFilter(NDArray input) {
        return Reply.array(Call.operator("image.uniform_filter", new Object[] {input}, Named.NONE));
    }

    /**
     * The mean of the box round each element.
     * @see #uniformFilter(NDArray,Options)
     */
    public static NDArray uniformFilter(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.uniform_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The mean of the box round each element.
     * @see #uniformFilter(NDArray,Options)
     */
    public static NDArray uniformFilter(NDArray input, long... size) {
        return Reply.array(Call.operator("image.uniform_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The mean of the box round each element.
     * @see #uniformFilter(NDArray,Options)
     */
    public static NDArray uniformFilter(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.uniform_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The mean of the box round each element.
     * @see #uniformFilter(NDArray,Options)
     */
    public static NDArray uniformFilter(NDArray input, long size) {
        return Reply.array(Call.operator("image.uniform_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     *
     * <p>{@code sigma}, {@code order} and {@code radius} are each one number for all of {@code
     * axes}, or one for each. The kernel reaches {@code radius} elements each way, by default
     * {@code truncate * sigma}, rounded. An axis with a {@code sigma} of 0 is left as it is. The
     * rest is as in {@code correlate}.
     *
     * <p>Operator: {@code image.gaussian_filter}. Storage: dense.
     *
     * @param input an array
     * @param sigma an array or a number
     * @param options any of these: <ul>
     * <li>{@code order}: one integer or several, by default {@code 0}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code truncate}: a real number, by default {@code 4.0}
     * <li>{@code radius}: one integer or several
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray gaussianFilter(NDArray input, NDArray sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma}, options.named));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, NDArray sigma) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma}, Named.NONE));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, Number sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma}, options.named));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, Number sigma) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma}, Named.NONE));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, NDArray sigma, long[] order, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, options.named));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, NDArray sigma, long[] order) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, Named.NONE));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, NDArray sigma, long order, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, options.named));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, NDArray sigma, long order) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, Named.NONE));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, Number sigma, long[] order, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, options.named));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, Number sigma, long[] order) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, Named.NONE));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, Number sigma, long order, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, options.named));
    }

    /**
     * Blurs with a Gaussian of standard deviation {@code sigma}, or takes a derivative of that
     * blur.
     * @see #gaussianFilter(NDArray,NDArray,Options)
     */
    public static NDArray gaussianFilter(NDArray input, Number sigma, long order) {
        return Reply.array(Call.operator("image.gaussian_filter", new Object[] {input, sigma, order}, Named.NONE));
    }

    /**
     * {@code gaussian_filter} along one axis.
     *
     * <p>Operator: {@code image.gaussian_filter1d}. Storage: dense.
     *
     * @param input an array
     * @param sigma a real number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code order}: an integer, by default {@code 0}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code truncate}: a real number, by default {@code 4.0}
     * <li>{@code radius}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray gaussianFilter1d(NDArray input, double sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter1d", new Object[] {input, sigma}, options.named));
    }

    /**
     * {@code gaussian_filter} along one axis.
     * @see #gaussianFilter1d(NDArray,double,Options)
     */
    public static NDArray gaussianFilter1d(NDArray input, double sigma) {
        return Reply.array(Call.operator("image.gaussian_filter1d", new Object[] {input, sigma}, Named.NONE));
    }

    /**
     * {@code gaussian_filter} along one axis.
     * @see #gaussianFilter1d(NDArray,double,Options)
     */
    public static NDArray gaussianFilter1d(NDArray input, double sigma, long axis, Options options) {
        return Reply.array(Call.operator("image.gaussian_filter1d", new Object[] {input, sigma, axis}, options.named));
    }

    /**
     * {@code gaussian_filter} along one axis.
     * @see #gaussianFilter1d(NDArray,double,Options)
     */
    public static NDArray gaussianFilter1d(NDArray input, double sigma, long axis) {
        return Reply.array(Call.operator("image.gaussian_filter1d", new Object[] {input, sigma, axis}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     *
     * <p>{@code sigma} is one standard deviation for all axes, or one for each. {@code dtype} is
     * {@code float64} by default.
     *
     * <p>Operator: {@code image.gaussian_kernel}. Storage: dense.
     *
     * @param shape one integer or several
     * @param sigma an array or a number
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray gaussianKernel(long[] shape, NDArray sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, NDArray sigma) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, Number sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, Number sigma) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, NDArray sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, NDArray sigma) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, Number sigma, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, Number sigma) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, NDArray sigma, DType dtype, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, NDArray sigma, DType dtype) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, Number sigma, DType dtype, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long[] shape, Number sigma, DType dtype) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, NDArray sigma, DType dtype, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, NDArray sigma, DType dtype) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, Named.NONE));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, Number sigma, DType dtype, Options options) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, options.named));
    }

    /**
     * Samples of a Gaussian about the middle of {@code shape}, which sum to 1.
     * @see #gaussianKernel(long[],NDArray,Options)
     */
    public static NDArray gaussianKernel(long shape, Number sigma, DType dtype) {
        return Reply.array(Call.operator("image.gaussian_kernel", new Object[] {shape, sigma, dtype}, Named.NONE));
    }

    /**
     * The next element less the one before along {@code axis}, smoothed by {@code [1, 2, 1]} along
     * the others of {@code axes}, or of {@code input}.
     *
     * <p>Integers wrap, so give {@code uint8} an {@code output} of {@code int16} or a float. The
     * rest is as in {@code correlate}.
     *
     * <p>Operator: {@code image.sobel}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sobel(NDArray input, Options options) {
        return Reply.array(Call.operator("image.sobel", new Object[] {input}, options.named));
    }

    /**
     * The next element less the one before along {@code axis}, smoothed by {@code [1, 2, 1]} along
     * the others of {@code axes}, or of {@code input}.
     * @see #sobel(NDArray,Options)
     */
    public static NDArray sobel(NDArray input) {
        return Reply.array(Call.operator("image.sobel", new Object[] {input}, Named.NONE));
    }

    /**
     * The next element less the one before along {@code axis}, smoothed by {@code [1, 2, 1]} along
     * the others of {@code axes}, or of {@code input}.
     * @see #sobel(NDArray,Options)
     */
    public static NDArray sobel(NDArray input, long axis, Options options) {
        return Reply.array(Call.operator("image.sobel", new Object[] {input, axis}, options.named));
    }

    /**
     * The next element less the one before along {@code axis}, smoothed by {@code [1, 2, 1]} along
     * the others of {@code axes}, or of {@code input}.
     * @see #sobel(NDArray,Options)
     */
    public static NDArray sobel(NDArray input, long axis) {
        return Reply.array(Call.operator("image.sobel", new Object[] {input, axis}, Named.NONE));
    }

    /**
     * {@code sobel}, but smoothed by {@code [1, 1, 1]}.
     *
     * <p>Operator: {@code image.prewitt}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray prewitt(NDArray input, Options options) {
        return Reply.array(Call.operator("image.prewitt", new Object[] {input}, options.named));
    }

    /**
     * {@code sobel}, but smoothed by {@code [1, 1, 1]}.
     * @see #prewitt(NDArray,Options)
     */
    public static NDArray prewitt(NDArray input) {
        return Reply.array(Call.operator("image.prewitt", new Object[] {input}, Named.NONE));
    }

    /**
     * {@code sobel}, but smoothed by {@code [1, 1, 1]}.
     * @see #prewitt(NDArray,Options)
     */
    public static NDArray prewitt(NDArray input, long axis, Options options) {
        return Reply.array(Call.operator("image.prewitt", new Object[] {input, axis}, options.named));
    }

    /**
     * {@code sobel}, but smoothed by {@code [1, 1, 1]}.
     * @see #prewitt(NDArray,Options)
     */
    public static NDArray prewitt(NDArray input, long axis) {
        return Reply.array(Call.operator("image.prewitt", new Object[] {input, axis}, Named.NONE));
    }

    /**
     * The sum of the second differences {@code [1, -2, 1]} along {@code axes}, or along all.
     *
     * <p>The other arguments are as in {@code correlate}.
     *
     * <p>Operator: {@code image.laplace}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray laplace(NDArray input, Options options) {
        return Reply.array(Call.operator("image.laplace", new Object[] {input}, options.named));
    }

    /**
     * The sum of the second differences {@code [1, -2, 1]} along {@code axes}, or along all.
     * @see #laplace(NDArray,Options)
     */
    public static NDArray laplace(NDArray input) {
        return Reply.array(Call.operator("image.laplace", new Object[] {input}, Named.NONE));
    }

    /**
     * The sum of the second differences {@code [1, -2, 1]} along {@code axes}, or along all.
     * @see #laplace(NDArray,Options)
     */
    public static NDArray laplace(NDArray input, DType output, Options options) {
        return Reply.array(Call.operator("image.laplace", new Object[] {input, output}, options.named));
    }

    /**
     * The sum of the second differences {@code [1, -2, 1]} along {@code axes}, or along all.
     * @see #laplace(NDArray,Options)
     */
    public static NDArray laplace(NDArray input, DType output) {
        return Reply.array(Call.operator("image.laplace", new Object[] {input, output}, Named.NONE));
    }

    /**
     * The slope along each of {@code axes}, or along all: central differences, and one-sided ones
     * at the ends.
     *
     * <p>It is the top-level {@code gradient} with a spacing of 1, but integers of up to 16 bits
     * give {@code float32} unless {@code output} names another dtype.
     *
     * <p>Operator: {@code image.gradient}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code output}: a dtype
     * <li>{@code axes}: one axis or several
     * </ul>
     */
    public static List<NDArray> gradient(NDArray input, Options options) {
        return Reply.list(Call.operator("image.gradient", new Object[] {input}, options.named));
    }

    /**
     * The slope along each of {@code axes}, or along all: central differences, and one-sided ones
     * at the ends.
     * @see #gradient(NDArray,Options)
     */
    public static List<NDArray> gradient(NDArray input) {
        return Reply.list(Call.operator("image.gradient", new Object[] {input}, Named.NONE));
    }

    /**
     * The slope along each of {@code axes}, or along all: central differences, and one-sided ones
     * at the ends.
     * @see #gradient(NDArray,Options)
     */
    public static List<NDArray> gradient(NDArray input, DType output, Options options) {
        return Reply.list(Call.operator("image.gradient", new Object[] {input, output}, options.named));
    }

    /**
     * The slope along each of {@code axes}, or along all: central differences, and one-sided ones
     * at the ends.
     * @see #gradient(NDArray,Options)
     */
    public static List<NDArray> gradient(NDArray input, DType output) {
        return Reply.list(Call.operator("image.gradient", new Object[] {input, output}, Named.NONE));
    }

    /**
     * The median of the window round each element, or of an even number the upper middle one.
     *
     * <p>The window is where {@code footprint} is true, or else a box of {@code size}, which is
     * one length for all of {@code axes} or one for each. NaN counts as the greatest value. The
     * rest is as in {@code correlate}.
     *
     * <p>Operator: {@code image.median_filter}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray medianFilter(NDArray input, Options options) {
        return Reply.array(Call.operator("image.median_filter", new Object[] {input}, options.named));
    }

    /**
     * The median of the window round each element, or of an even number the upper middle one.
     * @see #medianFilter(NDArray,Options)
     */
    public static NDArray medianFilter(NDArray input) {
        return Reply.array(Call.operator("image.median_filter", new Object[] {input}, Named.NONE));
    }

    /**
     * The median of the window round each element, or of an even number the upper middle one.
     * @see #medianFilter(NDArray,Options)
     */
    public static NDArray medianFilter(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.median_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The median of the window round each element, or of an even number the upper middle one.
     * @see #medianFilter(NDArray,Options)
     */
    public static NDArray medianFilter(NDArray input, long... size) {
        return Reply.array(Call.operator("image.median_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The median of the window round each element, or of an even number the upper middle one.
     * @see #medianFilter(NDArray,Options)
     */
    public static NDArray medianFilter(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.median_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The median of the window round each element, or of an even number the upper middle one.
     * @see #medianFilter(NDArray,Options)
     */
    public static NDArray medianFilter(NDArray input, long size) {
        return Reply.array(Call.operator("image.median_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * {@code median_filter}, but the element with {@code rank} others below it. A rank of -1 is
     * the greatest.
     *
     * <p>Operator: {@code image.rank_filter}. Storage: dense.
     *
     * @param input an array
     * @param rank an integer
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rankFilter(NDArray input, long rank, Options options) {
        return Reply.array(Call.operator("image.rank_filter", new Object[] {input, rank}, options.named));
    }

    /**
     * {@code median_filter}, but the element with {@code rank} others below it. A rank of -1 is
     * the greatest.
     * @see #rankFilter(NDArray,long,Options)
     */
    public static NDArray rankFilter(NDArray input, long rank) {
        return Reply.array(Call.operator("image.rank_filter", new Object[] {input, rank}, Named.NONE));
    }

    /**
     * {@code median_filter}, but the element with {@code rank} others below it. A rank of -1 is
     * the greatest.
     * @see #rankFilter(NDArray,long,Options)
     */
    public static NDArray rankFilter(NDArray input, long rank, long[] size, Options options) {
        return Reply.array(Call.operator("image.rank_filter", new Object[] {input, rank, size}, options.named));
    }

    /**
     * {@code median_filter}, but the element with {@code rank} others below it. A rank of -1 is
     * the greatest.
     * @see #rankFilter(NDArray,long,Options)
     */
    public static NDArray rankFilter(NDArray input, long rank, long... size) {
        return Reply.array(Call.operator("image.rank_filter", new Object[] {input, rank, size}, Named.NONE));
    }

    /**
     * {@code median_filter}, but the element with {@code rank} others below it. A rank of -1 is
     * the greatest.
     * @see #rankFilter(NDArray,long,Options)
     */
    public static NDArray rankFilter(NDArray input, long rank, long size, Options options) {
        return Reply.array(Call.operator("image.rank_filter", new Object[] {input, rank, size}, options.named));
    }

    /**
     * {@code median_filter}, but the element with {@code rank} others below it. A rank of -1 is
     * the greatest.
     * @see #rankFilter(NDArray,long,Options)
     */
    public static NDArray rankFilter(NDArray input, long rank, long size) {
        return Reply.array(Call.operator("image.rank_filter", new Object[] {input, rank, size}, Named.NONE));
    }

    /**
     * {@code rank_filter} at a percentage of the window's size, rounded down. A negative one
     * counts from 100.
     *
     * <p>Operator: {@code image.percentile_filter}. Storage: dense.
     *
     * @param input an array
     * @param percentile a real number
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray percentileFilter(NDArray input, double percentile, Options options) {
        return Reply.array(Call.operator("image.percentile_filter", new Object[] {input, percentile}, options.named));
    }

    /**
     * {@code rank_filter} at a percentage of the window's size, rounded down. A negative one
     * counts from 100.
     * @see #percentileFilter(NDArray,double,Options)
     */
    public static NDArray percentileFilter(NDArray input, double percentile) {
        return Reply.array(Call.operator("image.percentile_filter", new Object[] {input, percentile}, Named.NONE));
    }

    /**
     * {@code rank_filter} at a percentage of the window's size, rounded down. A negative one
     * counts from 100.
     * @see #percentileFilter(NDArray,double,Options)
     */
    public static NDArray percentileFilter(NDArray input, double percentile, long[] size, Options options) {
        return Reply.array(Call.operator("image.percentile_filter", new Object[] {input, percentile, size}, options.named));
    }

    /**
     * {@code rank_filter} at a percentage of the window's size, rounded down. A negative one
     * counts from 100.
     * @see #percentileFilter(NDArray,double,Options)
     */
    public static NDArray percentileFilter(NDArray input, double percentile, long... size) {
        return Reply.array(Call.operator("image.percentile_filter", new Object[] {input, percentile, size}, Named.NONE));
    }

    /**
     * {@code rank_filter} at a percentage of the window's size, rounded down. A negative one
     * counts from 100.
     * @see #percentileFilter(NDArray,double,Options)
     */
    public static NDArray percentileFilter(NDArray input, double percentile, long size, Options options) {
        return Reply.array(Call.operator("image.percentile_filter", new Object[] {input, percentile, size}, options.named));
    }

    /**
     * {@code rank_filter} at a percentage of the window's size, rounded down. A negative one
     * counts from 100.
     * @see #percentileFilter(NDArray,double,Options)
     */
    public static NDArray percentileFilter(NDArray input, double percentile, long size) {
        return Reply.array(Call.operator("image.percentile_filter", new Object[] {input, percentile, size}, Named.NONE));
    }

    /**
     * The least element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     *
     * <p>Operator: {@code image.minimum_filter}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray minimumFilter(NDArray input, Options options) {
        return Reply.array(Call.operator("image.minimum_filter", new Object[] {input}, options.named));
    }

    /**
     * The least element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #minimumFilter(NDArray,Options)
     */
    public static NDArray minimumFilter(NDArray input) {
        return Reply.array(Call.operator("image.minimum_filter", new Object[] {input}, Named.NONE));
    }

    /**
     * The least element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #minimumFilter(NDArray,Options)
     */
    public static NDArray minimumFilter(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.minimum_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The least element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #minimumFilter(NDArray,Options)
     */
    public static NDArray minimumFilter(NDArray input, long... size) {
        return Reply.array(Call.operator("image.minimum_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The least element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #minimumFilter(NDArray,Options)
     */
    public static NDArray minimumFilter(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.minimum_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The least element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #minimumFilter(NDArray,Options)
     */
    public static NDArray minimumFilter(NDArray input, long size) {
        return Reply.array(Call.operator("image.minimum_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The greatest element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     *
     * <p>Operator: {@code image.maximum_filter}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray maximumFilter(NDArray input, Options options) {
        return Reply.array(Call.operator("image.maximum_filter", new Object[] {input}, options.named));
    }

    /**
     * The greatest element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #maximumFilter(NDArray,Options)
     */
    public static NDArray maximumFilter(NDArray input) {
        return Reply.array(Call.operator("image.maximum_filter", new Object[] {input}, Named.NONE));
    }

    /**
     * The greatest element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #maximumFilter(NDArray,Options)
     */
    public static NDArray maximumFilter(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.maximum_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The greatest element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #maximumFilter(NDArray,Options)
     */
    public static NDArray maximumFilter(NDArray input, long... size) {
        return Reply.array(Call.operator("image.maximum_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The greatest element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #maximumFilter(NDArray,Options)
     */
    public static NDArray maximumFilter(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.maximum_filter", new Object[] {input, size}, options.named));
    }

    /**
     * The greatest element of each window, or NaN if it has one. The arguments are as in {@code
     * median_filter}.
     * @see #maximumFilter(NDArray,Options)
     */
    public static NDArray maximumFilter(NDArray input, long size) {
        return Reply.array(Call.operator("image.maximum_filter", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The least of the window round each element, less {@code structure}, or NaN if it has one.
     *
     * <p>The window is where {@code footprint} is true, or else all of {@code structure}, or else
     * a box of {@code size}. Without a structure it is {@code minimum_filter}. With one, integers
     * are rounded and saturate.
     *
     * <p>Operator: {@code image.grey_erosion}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code structure}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray greyErosion(NDArray input, Options options) {
        return Reply.array(Call.operator("image.grey_erosion", new Object[] {input}, options.named));
    }

    /**
     * The least of the window round each element, less {@code structure}, or NaN if it has one.
     * @see #greyErosion(NDArray,Options)
     */
    public static NDArray greyErosion(NDArray input) {
        return Reply.array(Call.operator("image.grey_erosion", new Object[] {input}, Named.NONE));
    }

    /**
     * The least of the window round each element, less {@code structure}, or NaN if it has one.
     * @see #greyErosion(NDArray,Options)
     */
    public static NDArray greyErosion(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.grey_erosion", new Object[] {input, size}, options.named));
    }

    /**
     * The least of the window round each element, less {@code structure}, or NaN if it has one.
     * @see #greyErosion(NDArray,Options)
     */
    public static NDArray greyErosion(NDArray input, long... size) {
        return Reply.array(Call.operator("image.grey_erosion", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The least of the window round each element, less {@code structure}, or NaN if it has one.
     * @see #greyErosion(NDArray,Options)
     */
    public static NDArray greyErosion(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.grey_erosion", new Object[] {input, size}, options.named));
    }

    /**
     * The least of the window round each element, less {@code structure}, or NaN if it has one.
     * @see #greyErosion(NDArray,Options)
     */
    public static NDArray greyErosion(NDArray input, long size) {
        return Reply.array(Call.operator("image.grey_erosion", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The greatest of the reflected window plus the reflected {@code structure}, with the
     * arguments of {@code grey_erosion}.
     *
     * <p>Operator: {@code image.grey_dilation}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code structure}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray greyDilation(NDArray input, Options options) {
        return Reply.array(Call.operator("image.grey_dilation", new Object[] {input}, options.named));
    }

    /**
     * The greatest of the reflected window plus the reflected {@code structure}, with the
     * arguments of {@code grey_erosion}.
     * @see #greyDilation(NDArray,Options)
     */
    public static NDArray greyDilation(NDArray input) {
        return Reply.array(Call.operator("image.grey_dilation", new Object[] {input}, Named.NONE));
    }

    /**
     * The greatest of the reflected window plus the reflected {@code structure}, with the
     * arguments of {@code grey_erosion}.
     * @see #greyDilation(NDArray,Options)
     */
    public static NDArray greyDilation(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.grey_dilation", new Object[] {input, size}, options.named));
    }

    /**
     * The greatest of the reflected window plus the reflected {@code structure}, with the
     * arguments of {@code grey_erosion}.
     * @see #greyDilation(NDArray,Options)
     */
    public static NDArray greyDilation(NDArray input, long... size) {
        return Reply.array(Call.operator("image.grey_dilation", new Object[] {input, size}, Named.NONE));
    }

    /**
     * The greatest of the reflected window plus the reflected {@code structure}, with the
     * arguments of {@code grey_erosion}.
     * @see #greyDilation(NDArray,Options)
     */
    public static NDArray greyDilation(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.grey_dilation", new Object[] {input, size}, options.named));
    }

    /**
     * The greatest of the reflected window plus the reflected {@code structure}, with the
     * arguments of {@code grey_erosion}.
     * @see #greyDilation(NDArray,Options)
     */
    public static NDArray greyDilation(NDArray input, long size) {
        return Reply.array(Call.operator("image.grey_dilation", new Object[] {input, size}, Named.NONE));
    }

    /**
     * {@code grey_erosion} and then {@code grey_dilation}, which removes bright details smaller
     * than the window.
     *
     * <p>Operator: {@code image.grey_opening}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code structure}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray greyOpening(NDArray input, Options options) {
        return Reply.array(Call.operator("image.grey_opening", new Object[] {input}, options.named));
    }

    /**
     * {@code grey_erosion} and then {@code grey_dilation}, which removes bright details smaller
     * than the window.
     * @see #greyOpening(NDArray,Options)
     */
    public static NDArray greyOpening(NDArray input) {
        return Reply.array(Call.operator("image.grey_opening", new Object[] {input}, Named.NONE));
    }

    /**
     * {@code grey_erosion} and then {@code grey_dilation}, which removes bright details smaller
     * than the window.
     * @see #greyOpening(NDArray,Options)
     */
    public static NDArray greyOpening(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.grey_opening", new Object[] {input, size}, options.named));
    }

    /**
     * {@code grey_erosion} and then {@code grey_dilation}, which removes bright details smaller
     * than the window.
     * @see #greyOpening(NDArray,Options)
     */
    public static NDArray greyOpening(NDArray input, long... size) {
        return Reply.array(Call.operator("image.grey_opening", new Object[] {input, size}, Named.NONE));
    }

    /**
     * {@code grey_erosion} and then {@code grey_dilation}, which removes bright details smaller
     * than the window.
     * @see #greyOpening(NDArray,Options)
     */
    public static NDArray greyOpening(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.grey_opening", new Object[] {input, size}, options.named));
    }

    /**
     * {@code grey_erosion} and then {@code grey_dilation}, which removes bright details smaller
     * than the window.
     * @see #greyOpening(NDArray,Options)
     */
    public static NDArray greyOpening(NDArray input, long size) {
        return Reply.array(Call.operator("image.grey_opening", new Object[] {input, size}, Named.NONE));
    }

    /**
     * {@code grey_dilation} and then {@code grey_erosion}, which fills dark details smaller than
     * the window.
     *
     * <p>Operator: {@code image.grey_closing}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code size}: one integer or several
     * <li>{@code footprint}: an array
     * <li>{@code structure}: an array
     * <li>{@code output}: a dtype
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a number, by default {@code 0.0}
     * <li>{@code origin}: one integer or several, by default {@code 0}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray greyClosing(NDArray input, Options options) {
        return Reply.array(Call.operator("image.grey_closing", new Object[] {input}, options.named));
    }

    /**
     * {@code grey_dilation} and then {@code grey_erosion}, which fills dark details smaller than
     * the window.
     * @see #greyClosing(NDArray,Options)
     */
    public static NDArray greyClosing(NDArray input) {
        return Reply.array(Call.operator("image.grey_closing", new Object[] {input}, Named.NONE));
    }

    /**
     * {@code grey_dilation} and then {@code grey_erosion}, which fills dark details smaller than
     * the window.
     * @see #greyClosing(NDArray,Options)
     */
    public static NDArray greyClosing(NDArray input, long[] size, Options options) {
        return Reply.array(Call.operator("image.grey_closing", new Object[] {input, size}, options.named));
    }

    /**
     * {@code grey_dilation} and then {@code grey_erosion}, which fills dark details smaller than
     * the window.
     * @see #greyClosing(NDArray,Options)
     */
    public static NDArray greyClosing(NDArray input, long... size) {
        return Reply.array(Call.operator("image.grey_closing", new Object[] {input, size}, Named.NONE));
    }

    /**
     * {@code grey_dilation} and then {@code grey_erosion}, which fills dark details smaller than
     * the window.
     * @see #greyClosing(NDArray,Options)
     */
    public static NDArray greyClosing(NDArray input, long size, Options options) {
        return Reply.array(Call.operator("image.grey_closing", new Object[] {input, size}, options.named));
    }

    /**
     * {@code grey_dilation} and then {@code grey_erosion}, which fills dark details smaller than
     * the window.
     * @see #greyClosing(NDArray,Options)
     */
    public static NDArray greyClosing(NDArray input, long size) {
        return Reply.array(Call.operator("image.grey_closing", new Object[] {input, size}, Named.NONE));
    }
}
