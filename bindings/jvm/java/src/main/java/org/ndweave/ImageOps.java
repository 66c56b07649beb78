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
     * {@code truncate * sigma}, rounded. An axis with a {@code sigma} of 0 is left as it is.
     * Unsigned results saturate at 0, so give a derivative a signed or float {@code output}. The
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
     * <p>A {@code size} of 5 or 7 smooths by {@code [1, 2, 1]} once or twice more along each of
     * these axes, as in OpenCV. Integers wrap, so give {@code uint8} an {@code output} of {@code
     * int16} or a float. The rest is as in {@code correlate}.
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
     * <li>{@code size}: an integer, by default {@code 3}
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
     * {@code sobel} of size 3, but smoothed by {@code [1, 1, 1]}.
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
     * {@code sobel} of size 3, but smoothed by {@code [1, 1, 1]}.
     * @see #prewitt(NDArray,Options)
     */
    public static NDArray prewitt(NDArray input) {
        return Reply.array(Call.operator("image.prewitt", new Object[] {input}, Named.NONE));
    }

    /**
     * {@code sobel} of size 3, but smoothed by {@code [1, 1, 1]}.
     * @see #prewitt(NDArray,Options)
     */
    public static NDArray prewitt(NDArray input, long axis, Options options) {
        return Reply.array(Call.operator("image.prewitt", new Object[] {input, axis}, options.named));
    }

    /**
     * {@code sobel} of size 3, but smoothed by {@code [1, 1, 1]}.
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

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     *
     * <p>{@code order} is that of a B-spline, from 0 to 5, or a method of {@code signal.interp1}.
     * It is by default 1, or 0 for bools. With {@code clip} the result stays within the image's
     * range. {@code antiAliasing} first blurs the axes that shrink, and is by default on, except
     * for bools and for integers at order 0.
     *
     * <p>The result's {@code dtype} is by default the image's at order 0, and otherwise {@code
     * float32} for floats no wider than that and {@code float64} for the rest. Integers that
     * become floats are divided by their dtype's greatest value, unless {@code preserveRange} is
     * set. Integer results are rounded.
     *
     * <p>Operator: {@code image.resize}. Storage: dense.
     *
     * @param image an array
     * @param outputShape one integer or several
     * @param options any of these: <ul>
     * <li>{@code order}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}
     * <li>{@code mode}: one of {@code "constant"}, {@code "edge"}, {@code "symmetric"}, {@code
     * "reflect"}, {@code "wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code clip}: true or false, by default {@code true}
     * <li>{@code preserveRange}: true or false, by default {@code false}
     * <li>{@code antiAliasing}: true or false
     * <li>{@code antiAliasingSigma}: an array or a number
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray resize(NDArray image, long[] outputShape, Options options) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape}, options.named));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long[] outputShape) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape}, Named.NONE));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long outputShape, Options options) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape}, options.named));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long outputShape) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape}, Named.NONE));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long[] outputShape, Number order, Options options) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, options.named));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long[] outputShape, Number order) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, Named.NONE));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long[] outputShape, String order, Options options) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, options.named));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long[] outputShape, String order) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, Named.NONE));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long outputShape, Number order, Options options) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, options.named));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long outputShape, Number order) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, Named.NONE));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long outputShape, String order, Options options) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, options.named));
    }

    /**
     * {@code image} stretched to {@code outputShape}, with its outer edges kept in place. Axes
     * beyond that shape, such as channels, stay.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray image, long outputShape, String order) {
        return Reply.array(Call.operator("image.resize", new Object[] {image, outputShape, order}, Named.NONE));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     *
     * <p>Operator: {@code image.rescale}. Storage: dense.
     *
     * @param image an array
     * @param scale an array or a number
     * @param options any of these: <ul>
     * <li>{@code order}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}
     * <li>{@code mode}: one of {@code "constant"}, {@code "edge"}, {@code "symmetric"}, {@code
     * "reflect"}, {@code "wrap"}, by default {@code "reflect"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code clip}: true or false, by default {@code true}
     * <li>{@code preserveRange}: true or false, by default {@code false}
     * <li>{@code antiAliasing}: true or false
     * <li>{@code antiAliasingSigma}: an array or a number
     * <li>{@code channelAxis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rescale(NDArray image, NDArray scale, Options options) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale}, options.named));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, NDArray scale) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale}, Named.NONE));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, Number scale, Options options) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale}, options.named));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, Number scale) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale}, Named.NONE));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, NDArray scale, Number order, Options options) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, options.named));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, NDArray scale, Number order) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, Named.NONE));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, NDArray scale, String order, Options options) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, options.named));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, NDArray scale, String order) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, Named.NONE));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, Number scale, Number order, Options options) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, options.named));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, Number scale, Number order) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, Named.NONE));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, Number scale, String order, Options options) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, options.named));
    }

    /**
     * {@code resize} to the image's extents times {@code scale}, which is one number or one for
     * each axis but {@code channelAxis}. The extents are rounded, and at least 1.
     * @see #rescale(NDArray,NDArray,Options)
     */
    public static NDArray rescale(NDArray image, Number scale, String order) {
        return Reply.array(Call.operator("image.rescale", new Object[] {image, scale, order}, Named.NONE));
    }

    /**
     * An image whose pixel at each {@code (column, row)} comes from where {@code inverseMap} takes
     * that point.
     *
     * <p>{@code inverseMap} is a 3 × 3 perspective matrix or a 2 × 3 affine one. {@code axes}
     * are the rows and the columns. Leading axes of the matrices broadcast with the image's axes
     * before those. The result has {@code outputShape}, or the image's own. Order 3 is the
     * Catmull-Rom spline. The rest is as in {@code resize}, and each image of a batch is clipped
     * to its own range.
     *
     * <p>In Python, scikit-image's {@code map_args} comes before {@code outputShape}, and has no
     * effect.
     *
     * <p>Operator: {@code image.warp}. Storage: dense.
     *
     * @param image an array
     * @param inverseMap an array
     * @param options any of these: <ul>
     * <li>{@code outputShape}: one integer or several
     * <li>{@code order}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}
     * <li>{@code mode}: one of {@code "constant"}, {@code "edge"}, {@code "symmetric"}, {@code
     * "reflect"}, {@code "wrap"}, by default {@code "constant"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code clip}: true or false, by default {@code true}
     * <li>{@code preserveRange}: true or false, by default {@code false}
     * <li>{@code axes}: one axis or several, by default {@code [0, 1]}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray warp(NDArray image, NDArray inverseMap, Options options) {
        return Reply.array(Call.operator("image.warp", new Object[] {image, inverseMap}, options.named));
    }

    /**
     * An image whose pixel at each {@code (column, row)} comes from where {@code inverseMap} takes
     * that point.
     * @see #warp(NDArray,NDArray,Options)
     */
    public static NDArray warp(NDArray image, NDArray inverseMap) {
        return Reply.array(Call.operator("image.warp", new Object[] {image, inverseMap}, Named.NONE));
    }

    /**
     * An image whose pixel at each {@code (column, row)} comes from where {@code inverseMap} takes
     * that point.
     * @see #warp(NDArray,NDArray,Options)
     */
    public static NDArray warp(NDArray image, NDArray inverseMap, long[] outputShape, Options options) {
        return Reply.array(Call.operator("image.warp", new Object[] {image, inverseMap, outputShape}, options.named));
    }

    /**
     * An image whose pixel at each {@code (column, row)} comes from where {@code inverseMap} takes
     * that point.
     * @see #warp(NDArray,NDArray,Options)
     */
    public static NDArray warp(NDArray image, NDArray inverseMap, long[] outputShape) {
        return Reply.array(Call.operator("image.warp", new Object[] {image, inverseMap, outputShape}, Named.NONE));
    }

    /**
     * An image whose pixel at each {@code (column, row)} comes from where {@code inverseMap} takes
     * that point.
     * @see #warp(NDArray,NDArray,Options)
     */
    public static NDArray warp(NDArray image, NDArray inverseMap, long outputShape, Options options) {
        return Reply.array(Call.operator("image.warp", new Object[] {image, inverseMap, outputShape}, options.named));
    }

    /**
     * An image whose pixel at each {@code (column, row)} comes from where {@code inverseMap} takes
     * that point.
     * @see #warp(NDArray,NDArray,Options)
     */
    public static NDArray warp(NDArray image, NDArray inverseMap, long outputShape) {
        return Reply.array(Call.operator("image.warp", new Object[] {image, inverseMap, outputShape}, Named.NONE));
    }

    /**
     * The points to which a homogeneous {@code matrix} takes {@code coords}, which has a point in
     * each row.
     *
     * <p>An affine matrix may lack its last row. Leading axes of both broadcast.
     *
     * <p>Operator: {@code image.matrix_transform}. Storage: dense.
     *
     * @param coords an array
     * @param matrix an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray matrixTransform(NDArray coords, NDArray matrix, Options options) {
        return Reply.array(Call.operator("image.matrix_transform", new Object[] {coords, matrix}, options.named));
    }

    /**
     * The points to which a homogeneous {@code matrix} takes {@code coords}, which has a point in
     * each row.
     * @see #matrixTransform(NDArray,NDArray,Options)
     */
    public static NDArray matrixTransform(NDArray coords, NDArray matrix) {
        return Reply.array(Call.operator("image.matrix_transform", new Object[] {coords, matrix}, Named.NONE));
    }

    /**
     * The values of {@code input} at {@code coordinates}, which has a row for each of the last
     * axes of {@code input}.
     *
     * <p>Any axes before those are a batch. {@code order} is that of a B-spline, from 0 to 5, or a
     * method of {@code signal.interp1}. Without {@code prefilter}, a spline above order 1 takes
     * the values as its coefficients, and so smooths them. The result has the dtype {@code
     * output}, or that of {@code input}.
     *
     * <p>Operator: {@code image.map_coordinates}. Storage: dense.
     *
     * @param input an array
     * @param coordinates an array
     * @param options any of these: <ul>
     * <li>{@code output}: a dtype
     * <li>{@code order}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}, by default {@code 3}
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "constant"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code prefilter}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray mapCoordinates(NDArray input, NDArray coordinates, Options options) {
        return Reply.array(Call.operator("image.map_coordinates", new Object[] {input, coordinates}, options.named));
    }

    /**
     * The values of {@code input} at {@code coordinates}, which has a row for each of the last
     * axes of {@code input}.
     * @see #mapCoordinates(NDArray,NDArray,Options)
     */
    public static NDArray mapCoordinates(NDArray input, NDArray coordinates) {
        return Reply.array(Call.operator("image.map_coordinates", new Object[] {input, coordinates}, Named.NONE));
    }

    /**
     * The values of {@code input} at {@code coordinates}, which has a row for each of the last
     * axes of {@code input}.
     * @see #mapCoordinates(NDArray,NDArray,Options)
     */
    public static NDArray mapCoordinates(NDArray input, NDArray coordinates, DType output, Options options) {
        return Reply.array(Call.operator("image.map_coordinates", new Object[] {input, coordinates, output}, options.named));
    }

    /**
     * The values of {@code input} at {@code coordinates}, which has a row for each of the last
     * axes of {@code input}.
     * @see #mapCoordinates(NDArray,NDArray,Options)
     */
    public static NDArray mapCoordinates(NDArray input, NDArray coordinates, DType output) {
        return Reply.array(Call.operator("image.map_coordinates", new Object[] {input, coordinates, output}, Named.NONE));
    }

    /**
     * An array whose element at each {@code index} is the value of {@code input} at {@code matrix @
     * index + offset}.
     *
     * <p>{@code matrix} is square, or a vector for a diagonal, or has the offset as a further
     * column, with or without a last row of {@code 0 ... 0 1}. A matrix for fewer axes than {@code
     * input} has is an error; {@code warp} takes batches. The rest is as in {@code
     * map_coordinates}.
     *
     * <p>Operator: {@code image.affine_transform}. Storage: dense.
     *
     * @param input an array
     * @param matrix an array
     * @param options any of these: <ul>
     * <li>{@code offset}: an array or a number, by default {@code 0.0}
     * <li>{@code outputShape}: one integer or several
     * <li>{@code output}: a dtype
     * <li>{@code order}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}, by default {@code 3}
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "constant"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code prefilter}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray affineTransform(NDArray input, NDArray matrix, Options options) {
        return Reply.array(Call.operator("image.affine_transform", new Object[] {input, matrix}, options.named));
    }

    /**
     * An array whose element at each {@code index} is the value of {@code input} at {@code matrix @
     * index + offset}.
     * @see #affineTransform(NDArray,NDArray,Options)
     */
    public static NDArray affineTransform(NDArray input, NDArray matrix) {
        return Reply.array(Call.operator("image.affine_transform", new Object[] {input, matrix}, Named.NONE));
    }

    /**
     * An array whose element at each {@code index} is the value of {@code input} at {@code matrix @
     * index + offset}.
     * @see #affineTransform(NDArray,NDArray,Options)
     */
    public static NDArray affineTransform(NDArray input, NDArray matrix, NDArray offset, Options options) {
        return Reply.array(Call.operator("image.affine_transform", new Object[] {input, matrix, offset}, options.named));
    }

    /**
     * An array whose element at each {@code index} is the value of {@code input} at {@code matrix @
     * index + offset}.
     * @see #affineTransform(NDArray,NDArray,Options)
     */
    public static NDArray affineTransform(NDArray input, NDArray matrix, NDArray offset) {
        return Reply.array(Call.operator("image.affine_transform", new Object[] {input, matrix, offset}, Named.NONE));
    }

    /**
     * An array whose element at each {@code index} is the value of {@code input} at {@code matrix @
     * index + offset}.
     * @see #affineTransform(NDArray,NDArray,Options)
     */
    public static NDArray affineTransform(NDArray input, NDArray matrix, Number offset, Options options) {
        return Reply.array(Call.operator("image.affine_transform", new Object[] {input, matrix, offset}, options.named));
    }

    /**
     * An array whose element at each {@code index} is the value of {@code input} at {@code matrix @
     * index + offset}.
     * @see #affineTransform(NDArray,NDArray,Options)
     */
    public static NDArray affineTransform(NDArray input, NDArray matrix, Number offset) {
        return Reply.array(Call.operator("image.affine_transform", new Object[] {input, matrix, offset}, Named.NONE));
    }

    /**
     * {@code input} turned anticlockwise by {@code angle} degrees about its centre, in the plane
     * of two {@code axes}.
     *
     * <p>With {@code reshape} the plane grows to hold all of it. The rest is as in {@code
     * map_coordinates}.
     *
     * <p>Operator: {@code image.rotate}. Storage: dense.
     *
     * @param input an array
     * @param angle a real number
     * @param options any of these: <ul>
     * <li>{@code axes}: one axis or several, by default {@code [1, 0]}
     * <li>{@code reshape}: true or false, by default {@code true}
     * <li>{@code output}: a dtype
     * <li>{@code order}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}, by default {@code 3}
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "constant"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code prefilter}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rotate(NDArray input, double angle, Options options) {
        return Reply.array(Call.operator("image.rotate", new Object[] {input, angle}, options.named));
    }

    /**
     * {@code input} turned anticlockwise by {@code angle} degrees about its centre, in the plane
     * of two {@code axes}.
     * @see #rotate(NDArray,double,Options)
     */
    public static NDArray rotate(NDArray input, double angle) {
        return Reply.array(Call.operator("image.rotate", new Object[] {input, angle}, Named.NONE));
    }

    /**
     * {@code input} turned anticlockwise by {@code angle} degrees about its centre, in the plane
     * of two {@code axes}.
     * @see #rotate(NDArray,double,Options)
     */
    public static NDArray rotate(NDArray input, double angle, long[] axes, Options options) {
        return Reply.array(Call.operator("image.rotate", new Object[] {input, angle, axes}, options.named));
    }

    /**
     * {@code input} turned anticlockwise by {@code angle} degrees about its centre, in the plane
     * of two {@code axes}.
     * @see #rotate(NDArray,double,Options)
     */
    public static NDArray rotate(NDArray input, double angle, long... axes) {
        return Reply.array(Call.operator("image.rotate", new Object[] {input, angle, axes}, Named.NONE));
    }

    /**
     * {@code input} turned anticlockwise by {@code angle} degrees about its centre, in the plane
     * of two {@code axes}.
     * @see #rotate(NDArray,double,Options)
     */
    public static NDArray rotate(NDArray input, double angle, long axes, Options options) {
        return Reply.array(Call.operator("image.rotate", new Object[] {input, angle, axes}, options.named));
    }

    /**
     * {@code input} turned anticlockwise by {@code angle} degrees about its centre, in the plane
     * of two {@code axes}.
     * @see #rotate(NDArray,double,Options)
     */
    public static NDArray rotate(NDArray input, double angle, long axes) {
        return Reply.array(Call.operator("image.rotate", new Object[] {input, angle, axes}, Named.NONE));
    }

    /**
     * The edges of an image, or of a batch along leading axes, by Canny's method.
     *
     * <p>After a Gaussian blur with {@code mode} and {@code cval}, the ridges of Sobel's gradient
     * are kept that reach {@code lowThreshold} and are connected to one that reaches {@code
     * highThreshold}. Those are by default 0.1 and 0.2 of an integer dtype's greatest value, or of
     * 1. With {@code useQuantiles} they are quantiles of each image's gradients. With {@code
     * relativeTo} they are multiples of the greatest gradient, or of Otsu's threshold of the
     * gradients, for which they are by default 0.5 and 1.
     *
     * <p>Only pixels under {@code mask} count. {@code sobelSize} is 3, 5 or 7, with unscaled
     * integer weights. {@code sigma} is one number, or one for each of the image's axes. With
     * three axes or more, a last extent of 3 or 4 after one above 4 looks like colour, and is an
     * error.
     *
     * <p>Operator: {@code image.canny}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code sigma}: an array or a number, by default {@code 1.0}
     * <li>{@code lowThreshold}: a real number
     * <li>{@code highThreshold}: a real number
     * <li>{@code mask}: an array
     * <li>{@code useQuantiles}: true or false, by default {@code false}
     * <li>{@code mode}: one of {@code "reflect"}, {@code "constant"}, {@code "nearest"}, {@code
     * "mirror"}, {@code "wrap"}, {@code "grid-mirror"}, {@code "grid-constant"}, {@code
     * "grid-wrap"}, by default {@code "constant"}
     * <li>{@code cval}: a real number, by default {@code 0.0}
     * <li>{@code relativeTo}: one of {@code "max"}, {@code "otsu"}
     * <li>{@code sobelSize}: an integer, by default {@code 3}
     * <li>{@code norm}: one of {@code "l1"}, {@code "l2"}, by default {@code "l2"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray canny(NDArray image, Options options) {
        return Reply.array(Call.operator("image.canny", new Object[] {image}, options.named));
    }

    /**
     * The edges of an image, or of a batch along leading axes, by Canny's method.
     * @see #canny(NDArray,Options)
     */
    public static NDArray canny(NDArray image) {
        return Reply.array(Call.operator("image.canny", new Object[] {image}, Named.NONE));
    }

    /**
     * The edges of an image, or of a batch along leading axes, by Canny's method.
     * @see #canny(NDArray,Options)
     */
    public static NDArray canny(NDArray image, NDArray sigma, Options options) {
        return Reply.array(Call.operator("image.canny", new Object[] {image, sigma}, options.named));
    }

    /**
     * The edges of an image, or of a batch along leading axes, by Canny's method.
     * @see #canny(NDArray,Options)
     */
    public static NDArray canny(NDArray image, NDArray sigma) {
        return Reply.array(Call.operator("image.canny", new Object[] {image, sigma}, Named.NONE));
    }

    /**
     * The edges of an image, or of a batch along leading axes, by Canny's method.
     * @see #canny(NDArray,Options)
     */
    public static NDArray canny(NDArray image, Number sigma, Options options) {
        return Reply.array(Call.operator("image.canny", new Object[] {image, sigma}, options.named));
    }

    /**
     * The edges of an image, or of a batch along leading axes, by Canny's method.
     * @see #canny(NDArray,Options)
     */
    public static NDArray canny(NDArray image, Number sigma) {
        return Reply.array(Call.operator("image.canny", new Object[] {image, sigma}, Named.NONE));
    }

    /**
     * Otsu's threshold. The elements above it are the foreground.
     *
     * <p>Floats are counted in {@code nbins} equal bins and must be finite, and integers each in a
     * bin of their own. With {@code axes}, the other axes are a batch with a threshold for each
     * image. {@code hist} takes the place of {@code image}: a vector of counts, or two rows of
     * counts and their bins' centres.
     *
     * <p>Operator: {@code image.threshold_otsu}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code image}: an array
     * <li>{@code nbins}: an integer, by default {@code 256}
     * <li>{@code hist}: an array
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray thresholdOtsu(Options options) {
        return Reply.array(Call.operator("image.threshold_otsu", new Object[] {}, options.named));
    }

    /**
     * Otsu's threshold. The elements above it are the foreground.
     * @see #thresholdOtsu(Options)
     */
    public static NDArray thresholdOtsu() {
        return Reply.array(Call.operator("image.threshold_otsu", new Object[] {}, Named.NONE));
    }

    /**
     * Otsu's threshold. The elements above it are the foreground.
     * @see #thresholdOtsu(Options)
     */
    public static NDArray thresholdOtsu(NDArray image, Options options) {
        return Reply.array(Call.operator("image.threshold_otsu", new Object[] {image}, options.named));
    }

    /**
     * Otsu's threshold. The elements above it are the foreground.
     * @see #thresholdOtsu(Options)
     */
    public static NDArray thresholdOtsu(NDArray image) {
        return Reply.array(Call.operator("image.threshold_otsu", new Object[] {image}, Named.NONE));
    }

    /** What {@code label} gives. */
    public record LabelResult(NDArray labels, NDArray numFeatures) {
        private static LabelResult of(List<?> values) {
            return new LabelResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * Numbers the connected regions of elements that are not zero, from 1, in the order in which
     * they start.
     *
     * <p>Neighbours differ along at most {@code connectivity} axes: in 2-D, 1 (the default) gives
     * 4 of them and 2 gives 8. Or a symmetric {@code structure} with extents of 3 marks them.
     * Regions lie along {@code axes}, and the other axes are a batch, in which each image is
     * numbered from 1. The labels have the dtype {@code output}, by default {@code int32}, which
     * must hold them all.
     *
     * <p>Operator: {@code image.label}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code structure}: an array
     * <li>{@code output}: a dtype
     * <li>{@code connectivity}: an integer
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static LabelResult label(NDArray input, Options options) {
        return LabelResult.of((List<?>) Call.operator("image.label", new Object[] {input}, options.named));
    }

    /**
     * Numbers the connected regions of elements that are not zero, from 1, in the order in which
     * they start.
     * @see #label(NDArray,Options)
     */
    public static LabelResult label(NDArray input) {
        return LabelResult.of((List<?>) Call.operator("image.label", new Object[] {input}, Named.NONE));
    }

    /**
     * Numbers the connected regions of elements that are not zero, from 1, in the order in which
     * they start.
     * @see #label(NDArray,Options)
     */
    public static LabelResult label(NDArray input, NDArray structure, Options options) {
        return LabelResult.of((List<?>) Call.operator("image.label", new Object[] {input, structure}, options.named));
    }

    /**
     * Numbers the connected regions of elements that are not zero, from 1, in the order in which
     * they start.
     * @see #label(NDArray,Options)
     */
    public static LabelResult label(NDArray input, NDArray structure) {
        return LabelResult.of((List<?>) Call.operator("image.label", new Object[] {input, structure}, Named.NONE));
    }

    /**
     * Which pixels are connected to {@code seeds} by values that are like those around them.
     *
     * <p>{@code seeds} has a row of indices for each, along the last axes of {@code image}; any
     * axes before those are a batch. Values are taken that lie within {@code multiplier} standard
     * deviations of the mean, and that range is widened to hold the seeds' own. The mean and
     * deviation are first those of the pixels within {@code radius} of each seed, and for up to
     * {@code iterations} more rounds those of the last region. {@code connectivity} is as in
     * {@code label}.
     *
     * <p>Operator: {@code image.confidence_connected}. Storage: dense.
     *
     * @param image an array
     * @param seeds an array
     * @param options any of these: <ul>
     * <li>{@code radius}: an integer, by default {@code 1}
     * <li>{@code multiplier}: a real number, by default {@code 2.5}
     * <li>{@code iterations}: an integer, by default {@code 4}
     * <li>{@code connectivity}: an integer, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray confidenceConnected(NDArray image, NDArray seeds, Options options) {
        return Reply.array(Call.operator("image.confidence_connected", new Object[] {image, seeds}, options.named));
    }

    /**
     * Which pixels are connected to {@code seeds} by values that are like those around them.
     * @see #confidenceConnected(NDArray,NDArray,Options)
     */
    public static NDArray confidenceConnected(NDArray image, NDArray seeds) {
        return Reply.array(Call.operator("image.confidence_connected", new Object[] {image, seeds}, Named.NONE));
    }

    /**
     * Which pixels are connected to {@code seeds} by values that are like those around them.
     * @see #confidenceConnected(NDArray,NDArray,Options)
     */
    public static NDArray confidenceConnected(NDArray image, NDArray seeds, long radius, Options options) {
        return Reply.array(Call.operator("image.confidence_connected", new Object[] {image, seeds, radius}, options.named));
    }

    /**
     * Which pixels are connected to {@code seeds} by values that are like those around them.
     * @see #confidenceConnected(NDArray,NDArray,Options)
     */
    public static NDArray confidenceConnected(NDArray image, NDArray seeds, long radius) {
        return Reply.array(Call.operator("image.confidence_connected", new Object[] {image, seeds, radius}, Named.NONE));
    }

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
     * <p>{@code hist} gives counts to use instead. For integers {@code hist[i]} is that of the
     * value {@code i}, as from {@code bincount}, and values beyond it count as its ends. For
     * floats its bins divide the image's range evenly, as in {@code image.histogram}.
     *
     * <p>Operator: {@code image.equalize_hist}. Storage: dense.
     *
     * @param image an array
     * @param options any of these: <ul>
     * <li>{@code nbins}: an integer, by default {@code 256}
     * <li>{@code mask}: an array
     * <li>{@code hist}: an array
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
     * <p>Without {@code channelAxis}, a shape that looks like colour is an error, as in {@code
     * canny}.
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
