// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** The operators of the library {@code signal}. */
public final class SignalOps {
    private SignalOps() {}

    /**
     * The convolution of two arrays along {@code axes}, or along all.
     *
     * <p>The other axes broadcast, so they hold batches of signals, of kernels or of both. {@code
     * "full"} gives every shift at which the arrays meet, {@code "same"} the middle ones, as many
     * as {@code in1} has, and {@code "valid"} those at which one lies within the other. The result
     * has their common dtype.
     *
     * <p>{@code "auto"} picks the faster of {@code "direct"} and {@code "fft"}, and keeps integers
     * exact. Direct sums go one axis at a time where a float kernel is an outer product.
     * Transforms spread NaN to every result.
     *
     * <p>Operator: {@code signal.convolve}. Storage: dense.
     *
     * @param in1 an array
     * @param in2 an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code method}: one of {@code "auto"}, {@code "direct"}, {@code "fft"}, by default
     * {@code "auto"}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray convolve(NDArray in1, NDArray in2, Options options) {
        return Reply.array(Call.operator("signal.convolve", new Object[] {in1, in2}, options.named));
    }

    /**
     * The convolution of two arrays along {@code axes}, or along all.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray in1, NDArray in2) {
        return Reply.array(Call.operator("signal.convolve", new Object[] {in1, in2}, Named.NONE));
    }

    /**
     * The convolution of two arrays along {@code axes}, or along all.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray in1, NDArray in2, String mode, Options options) {
        return Reply.array(Call.operator("signal.convolve", new Object[] {in1, in2, mode}, options.named));
    }

    /**
     * The convolution of two arrays along {@code axes}, or along all.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray in1, NDArray in2, String mode) {
        return Reply.array(Call.operator("signal.convolve", new Object[] {in1, in2, mode}, Named.NONE));
    }

    /**
     * The cross-correlation: {@code convolve} with {@code in2} reversed along {@code axes} and
     * conjugated.
     *
     * <p>Operator: {@code signal.correlate}. Storage: dense.
     *
     * @param in1 an array
     * @param in2 an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code method}: one of {@code "auto"}, {@code "direct"}, {@code "fft"}, by default
     * {@code "auto"}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray correlate(NDArray in1, NDArray in2, Options options) {
        return Reply.array(Call.operator("signal.correlate", new Object[] {in1, in2}, options.named));
    }

    /**
     * The cross-correlation: {@code convolve} with {@code in2} reversed along {@code axes} and
     * conjugated.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray in1, NDArray in2) {
        return Reply.array(Call.operator("signal.correlate", new Object[] {in1, in2}, Named.NONE));
    }

    /**
     * The cross-correlation: {@code convolve} with {@code in2} reversed along {@code axes} and
     * conjugated.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray in1, NDArray in2, String mode, Options options) {
        return Reply.array(Call.operator("signal.correlate", new Object[] {in1, in2, mode}, options.named));
    }

    /**
     * The cross-correlation: {@code convolve} with {@code in2} reversed along {@code axes} and
     * conjugated.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray in1, NDArray in2, String mode) {
        return Reply.array(Call.operator("signal.correlate", new Object[] {in1, in2, mode}, Named.NONE));
    }

    /**
     * {@code convolve} by Fourier transforms. Integers give {@code float64}, and 16-bit floats
     * {@code float32}.
     *
     * <p>Operator: {@code signal.fftconvolve}. Storage: dense.
     *
     * @param in1 an array
     * @param in2 an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray fftconvolve(NDArray in1, NDArray in2, Options options) {
        return Reply.array(Call.operator("signal.fftconvolve", new Object[] {in1, in2}, options.named));
    }

    /**
     * {@code convolve} by Fourier transforms. Integers give {@code float64}, and 16-bit floats
     * {@code float32}.
     * @see #fftconvolve(NDArray,NDArray,Options)
     */
    public static NDArray fftconvolve(NDArray in1, NDArray in2) {
        return Reply.array(Call.operator("signal.fftconvolve", new Object[] {in1, in2}, Named.NONE));
    }

    /**
     * {@code convolve} by Fourier transforms. Integers give {@code float64}, and 16-bit floats
     * {@code float32}.
     * @see #fftconvolve(NDArray,NDArray,Options)
     */
    public static NDArray fftconvolve(NDArray in1, NDArray in2, String mode, Options options) {
        return Reply.array(Call.operator("signal.fftconvolve", new Object[] {in1, in2, mode}, options.named));
    }

    /**
     * {@code convolve} by Fourier transforms. Integers give {@code float64}, and 16-bit floats
     * {@code float32}.
     * @see #fftconvolve(NDArray,NDArray,Options)
     */
    public static NDArray fftconvolve(NDArray in1, NDArray in2, String mode) {
        return Reply.array(Call.operator("signal.fftconvolve", new Object[] {in1, in2, mode}, Named.NONE));
    }

    /**
     * The direct {@code convolve} along the last two axes, with a choice of what lies beyond
     * {@code in1}.
     *
     * <p>That is {@code fillvalue}, or {@code in1} again for {@code "wrap"}, or its reflection for
     * {@code "symm"}. Any other axes broadcast.
     *
     * <p>Operator: {@code signal.convolve2d}. Storage: dense.
     *
     * @param in1 an array
     * @param in2 an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code boundary}: one of {@code "fill"}, {@code "wrap"}, {@code "symm"}, by default
     * {@code "fill"}
     * <li>{@code fillvalue}: a number, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray convolve2d(NDArray in1, NDArray in2, Options options) {
        return Reply.array(Call.operator("signal.convolve2d", new Object[] {in1, in2}, options.named));
    }

    /**
     * The direct {@code convolve} along the last two axes, with a choice of what lies beyond
     * {@code in1}.
     * @see #convolve2d(NDArray,NDArray,Options)
     */
    public static NDArray convolve2d(NDArray in1, NDArray in2) {
        return Reply.array(Call.operator("signal.convolve2d", new Object[] {in1, in2}, Named.NONE));
    }

    /**
     * The direct {@code convolve} along the last two axes, with a choice of what lies beyond
     * {@code in1}.
     * @see #convolve2d(NDArray,NDArray,Options)
     */
    public static NDArray convolve2d(NDArray in1, NDArray in2, String mode, Options options) {
        return Reply.array(Call.operator("signal.convolve2d", new Object[] {in1, in2, mode}, options.named));
    }

    /**
     * The direct {@code convolve} along the last two axes, with a choice of what lies beyond
     * {@code in1}.
     * @see #convolve2d(NDArray,NDArray,Options)
     */
    public static NDArray convolve2d(NDArray in1, NDArray in2, String mode) {
        return Reply.array(Call.operator("signal.convolve2d", new Object[] {in1, in2, mode}, Named.NONE));
    }

    /**
     * The cross-correlation along the last two axes, with the arguments of {@code convolve2d}.
     *
     * <p>As in SciPy, {@code "same"} starts one later than in {@code correlate} where the kernel's
     * length is even.
     *
     * <p>Operator: {@code signal.correlate2d}. Storage: dense.
     *
     * @param in1 an array
     * @param in2 an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code boundary}: one of {@code "fill"}, {@code "wrap"}, {@code "symm"}, by default
     * {@code "fill"}
     * <li>{@code fillvalue}: a number, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray correlate2d(NDArray in1, NDArray in2, Options options) {
        return Reply.array(Call.operator("signal.correlate2d", new Object[] {in1, in2}, options.named));
    }

    /**
     * The cross-correlation along the last two axes, with the arguments of {@code convolve2d}.
     * @see #correlate2d(NDArray,NDArray,Options)
     */
    public static NDArray correlate2d(NDArray in1, NDArray in2) {
        return Reply.array(Call.operator("signal.correlate2d", new Object[] {in1, in2}, Named.NONE));
    }

    /**
     * The cross-correlation along the last two axes, with the arguments of {@code convolve2d}.
     * @see #correlate2d(NDArray,NDArray,Options)
     */
    public static NDArray correlate2d(NDArray in1, NDArray in2, String mode, Options options) {
        return Reply.array(Call.operator("signal.correlate2d", new Object[] {in1, in2, mode}, options.named));
    }

    /**
     * The cross-correlation along the last two axes, with the arguments of {@code convolve2d}.
     * @see #correlate2d(NDArray,NDArray,Options)
     */
    public static NDArray correlate2d(NDArray in1, NDArray in2, String mode) {
        return Reply.array(Call.operator("signal.correlate2d", new Object[] {in1, in2, mode}, Named.NONE));
    }

    /**
     * Convolves each column of the last two axes with the vector {@code hcol}, and each row with
     * {@code hrow}.
     *
     * <p>It equals {@code convolve2d} with their outer product and a {@code fillvalue} of 0, at
     * the cost of the sum of their lengths. For {@code "valid"} neither may be longer than its
     * axis.
     *
     * <p>Operator: {@code signal.separable_convolve2d}. Storage: dense.
     *
     * @param input an array
     * @param hcol an array
     * @param hrow an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code boundary}: one of {@code "fill"}, {@code "wrap"}, {@code "symm"}, by default
     * {@code "fill"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray separableConvolve2d(NDArray input, NDArray hcol, NDArray hrow, Options options) {
        return Reply.array(Call.operator("signal.separable_convolve2d", new Object[] {input, hcol, hrow}, options.named));
    }

    /**
     * Convolves each column of the last two axes with the vector {@code hcol}, and each row with
     * {@code hrow}.
     * @see #separableConvolve2d(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray separableConvolve2d(NDArray input, NDArray hcol, NDArray hrow) {
        return Reply.array(Call.operator("signal.separable_convolve2d", new Object[] {input, hcol, hrow}, Named.NONE));
    }

    /**
     * Convolves each column of the last two axes with the vector {@code hcol}, and each row with
     * {@code hrow}.
     * @see #separableConvolve2d(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray separableConvolve2d(NDArray input, NDArray hcol, NDArray hrow, String mode, Options options) {
        return Reply.array(Call.operator("signal.separable_convolve2d", new Object[] {input, hcol, hrow, mode}, options.named));
    }

    /**
     * Convolves each column of the last two axes with the vector {@code hcol}, and each row with
     * {@code hrow}.
     * @see #separableConvolve2d(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray separableConvolve2d(NDArray input, NDArray hcol, NDArray hrow, String mode) {
        return Reply.array(Call.operator("signal.separable_convolve2d", new Object[] {input, hcol, hrow, mode}, Named.NONE));
    }

    /**
     * The median of the window round each element, with zeros beyond the array.
     *
     * <p>{@code kernelSize} is one odd length for all axes, or one for each. It is 3 by default.
     * NaN counts as the greatest value. {@code image.median_filter} has other borders and
     * footprints.
     *
     * <p>Operator: {@code signal.medfilt}. Storage: dense.
     *
     * @param volume an array
     * @param options any of these: <ul>
     * <li>{@code kernelSize}: one integer or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray medfilt(NDArray volume, Options options) {
        return Reply.array(Call.operator("signal.medfilt", new Object[] {volume}, options.named));
    }

    /**
     * The median of the window round each element, with zeros beyond the array.
     * @see #medfilt(NDArray,Options)
     */
    public static NDArray medfilt(NDArray volume) {
        return Reply.array(Call.operator("signal.medfilt", new Object[] {volume}, Named.NONE));
    }

    /**
     * The median of the window round each element, with zeros beyond the array.
     * @see #medfilt(NDArray,Options)
     */
    public static NDArray medfilt(NDArray volume, long[] kernelSize, Options options) {
        return Reply.array(Call.operator("signal.medfilt", new Object[] {volume, kernelSize}, options.named));
    }

    /**
     * The median of the window round each element, with zeros beyond the array.
     * @see #medfilt(NDArray,Options)
     */
    public static NDArray medfilt(NDArray volume, long[] kernelSize) {
        return Reply.array(Call.operator("signal.medfilt", new Object[] {volume, kernelSize}, Named.NONE));
    }

    /**
     * The median of the window round each element, with zeros beyond the array.
     * @see #medfilt(NDArray,Options)
     */
    public static NDArray medfilt(NDArray volume, long kernelSize, Options options) {
        return Reply.array(Call.operator("signal.medfilt", new Object[] {volume, kernelSize}, options.named));
    }

    /**
     * The median of the window round each element, with zeros beyond the array.
     * @see #medfilt(NDArray,Options)
     */
    public static NDArray medfilt(NDArray volume, long kernelSize) {
        return Reply.array(Call.operator("signal.medfilt", new Object[] {volume, kernelSize}, Named.NONE));
    }

    /**
     * {@code medfilt} along the last two axes. Any others are a batch.
     *
     * <p>Operator: {@code signal.medfilt2d}. Storage: dense.
     *
     * @param input an array
     * @param options any of these: <ul>
     * <li>{@code kernelSize}: one integer or several, by default {@code 3}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray medfilt2d(NDArray input, Options options) {
        return Reply.array(Call.operator("signal.medfilt2d", new Object[] {input}, options.named));
    }

    /**
     * {@code medfilt} along the last two axes. Any others are a batch.
     * @see #medfilt2d(NDArray,Options)
     */
    public static NDArray medfilt2d(NDArray input) {
        return Reply.array(Call.operator("signal.medfilt2d", new Object[] {input}, Named.NONE));
    }

    /**
     * {@code medfilt} along the last two axes. Any others are a batch.
     * @see #medfilt2d(NDArray,Options)
     */
    public static NDArray medfilt2d(NDArray input, long[] kernelSize, Options options) {
        return Reply.array(Call.operator("signal.medfilt2d", new Object[] {input, kernelSize}, options.named));
    }

    /**
     * {@code medfilt} along the last two axes. Any others are a batch.
     * @see #medfilt2d(NDArray,Options)
     */
    public static NDArray medfilt2d(NDArray input, long[] kernelSize) {
        return Reply.array(Call.operator("signal.medfilt2d", new Object[] {input, kernelSize}, Named.NONE));
    }

    /**
     * {@code medfilt} along the last two axes. Any others are a batch.
     * @see #medfilt2d(NDArray,Options)
     */
    public static NDArray medfilt2d(NDArray input, long kernelSize, Options options) {
        return Reply.array(Call.operator("signal.medfilt2d", new Object[] {input, kernelSize}, options.named));
    }

    /**
     * {@code medfilt} along the last two axes. Any others are a batch.
     * @see #medfilt2d(NDArray,Options)
     */
    public static NDArray medfilt2d(NDArray input, long kernelSize) {
        return Reply.array(Call.operator("signal.medfilt2d", new Object[] {input, kernelSize}, Named.NONE));
    }

    /**
     * Filters {@code x} along {@code axis}, so that {@code sum(a[k] * y[n - k]) = sum(b[k] * x[n -
     * k])}.
     *
     * <p>The coefficients lie along the last axes of {@code b} and {@code a}. Any axes before
     * those broadcast with the other axes of {@code x}, which gives each line a filter of its own.
     * Integers give {@code float64}.
     *
     * <p>{@code zi} is the first state of the transposed direct form II, and by default zero. It
     * broadcasts to the result's shape with {@code max(len(a), len(b)) - 1} along {@code axis}.
     * With it, the last state is a second result.
     *
     * <p>Operator: {@code signal.lfilter}. Storage: dense.
     *
     * @param b an array
     * @param a an array
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code zi}: an array
     * </ul>
     */
    public static List<NDArray> lfilter(NDArray b, NDArray a, NDArray x, Options options) {
        return Reply.list(Call.operator("signal.lfilter", new Object[] {b, a, x}, options.named));
    }

    /**
     * Filters {@code x} along {@code axis}, so that {@code sum(a[k] * y[n - k]) = sum(b[k] * x[n -
     * k])}.
     * @see #lfilter(NDArray,NDArray,NDArray,Options)
     */
    public static List<NDArray> lfilter(NDArray b, NDArray a, NDArray x) {
        return Reply.list(Call.operator("signal.lfilter", new Object[] {b, a, x}, Named.NONE));
    }

    /**
     * Filters {@code x} along {@code axis}, so that {@code sum(a[k] * y[n - k]) = sum(b[k] * x[n -
     * k])}.
     * @see #lfilter(NDArray,NDArray,NDArray,Options)
     */
    public static List<NDArray> lfilter(NDArray b, NDArray a, NDArray x, long axis, Options options) {
        return Reply.list(Call.operator("signal.lfilter", new Object[] {b, a, x, axis}, options.named));
    }

    /**
     * Filters {@code x} along {@code axis}, so that {@code sum(a[k] * y[n - k]) = sum(b[k] * x[n -
     * k])}.
     * @see #lfilter(NDArray,NDArray,NDArray,Options)
     */
    public static List<NDArray> lfilter(NDArray b, NDArray a, NDArray x, long axis) {
        return Reply.list(Call.operator("signal.lfilter", new Object[] {b, a, x, axis}, Named.NONE));
    }

    /**
     * The convolution of neural networks: each filter's correlation with each image, plus its
     * {@code bias}.
     *
     * <p>{@code x} is {@code (images, channels, height, width)}, {@code weight} is {@code
     * (filters, channels / groups, height, width)}, and the result has a channel for each filter.
     * The filters are not flipped. {@code stride}, {@code padding} with zeros on both sides, and
     * {@code dilation} are one number or one for each axis. Each of the {@code groups} of filters
     * sees only its own share of the channels. Integers give {@code float64}.
     *
     * <p>Operator: {@code signal.conv2d}. Storage: dense.
     *
     * @param x an array
     * @param weight an array
     * @param options any of these: <ul>
     * <li>{@code bias}: an array
     * <li>{@code stride}: one integer or several, by default {@code 1}
     * <li>{@code padding}: one integer or several, by default {@code 0}
     * <li>{@code dilation}: one integer or several, by default {@code 1}
     * <li>{@code groups}: an integer, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray conv2d(NDArray x, NDArray weight, Options options) {
        return Reply.array(Call.operator("signal.conv2d", new Object[] {x, weight}, options.named));
    }

    /**
     * The convolution of neural networks: each filter's correlation with each image, plus its
     * {@code bias}.
     * @see #conv2d(NDArray,NDArray,Options)
     */
    public static NDArray conv2d(NDArray x, NDArray weight) {
        return Reply.array(Call.operator("signal.conv2d", new Object[] {x, weight}, Named.NONE));
    }

    /**
     * The convolution of neural networks: each filter's correlation with each image, plus its
     * {@code bias}.
     * @see #conv2d(NDArray,NDArray,Options)
     */
    public static NDArray conv2d(NDArray x, NDArray weight, NDArray bias, Options options) {
        return Reply.array(Call.operator("signal.conv2d", new Object[] {x, weight, bias}, options.named));
    }

    /**
     * The convolution of neural networks: each filter's correlation with each image, plus its
     * {@code bias}.
     * @see #conv2d(NDArray,NDArray,Options)
     */
    public static NDArray conv2d(NDArray x, NDArray weight, NDArray bias) {
        return Reply.array(Call.operator("signal.conv2d", new Object[] {x, weight, bias}, Named.NONE));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     *
     * <p>This is also the transposed convolution. Complex operands are not conjugated.
     *
     * <p>Operator: {@code signal.conv2d_grad_input}. Storage: dense.
     *
     * @param inputShape one integer or several
     * @param weight an array
     * @param grad an array
     * @param options any of these: <ul>
     * <li>{@code stride}: one integer or several, by default {@code 1}
     * <li>{@code padding}: one integer or several, by default {@code 0}
     * <li>{@code dilation}: one integer or several, by default {@code 1}
     * <li>{@code groups}: an integer, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray conv2dGradInput(long[] inputShape, NDArray weight, NDArray grad, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad}, options.named));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long[] inputShape, NDArray weight, NDArray grad) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad}, Named.NONE));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long inputShape, NDArray weight, NDArray grad, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad}, options.named));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long inputShape, NDArray weight, NDArray grad) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad}, Named.NONE));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long[] inputShape, NDArray weight, NDArray grad, long[] stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long[] inputShape, NDArray weight, NDArray grad, long[] stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long[] inputShape, NDArray weight, NDArray grad, long stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long[] inputShape, NDArray weight, NDArray grad, long stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long inputShape, NDArray weight, NDArray grad, long[] stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long inputShape, NDArray weight, NDArray grad, long[] stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long inputShape, NDArray weight, NDArray grad, long stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code x} of {@code conv2d}, which has {@code inputShape}, given that
     * for its result.
     * @see #conv2dGradInput(long[],NDArray,NDArray,Options)
     */
    public static NDArray conv2dGradInput(long inputShape, NDArray weight, NDArray grad, long stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_input", new Object[] {inputShape, weight, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     *
     * <p>Complex operands are not conjugated.
     *
     * <p>Operator: {@code signal.conv2d_grad_weight}. Storage: dense.
     *
     * @param x an array
     * @param weightShape one integer or several
     * @param grad an array
     * @param options any of these: <ul>
     * <li>{@code stride}: one integer or several, by default {@code 1}
     * <li>{@code padding}: one integer or several, by default {@code 0}
     * <li>{@code dilation}: one integer or several, by default {@code 1}
     * <li>{@code groups}: an integer, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray conv2dGradWeight(NDArray x, long[] weightShape, NDArray grad, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad}, options.named));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long[] weightShape, NDArray grad) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad}, Named.NONE));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long weightShape, NDArray grad, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad}, options.named));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long weightShape, NDArray grad) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad}, Named.NONE));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long[] weightShape, NDArray grad, long[] stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long[] weightShape, NDArray grad, long[] stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long[] weightShape, NDArray grad, long stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long[] weightShape, NDArray grad, long stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long weightShape, NDArray grad, long[] stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long weightShape, NDArray grad, long[] stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long weightShape, NDArray grad, long stride, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, options.named));
    }

    /**
     * The gradient for the {@code weight} of {@code conv2d}, which has {@code weightShape}, given
     * that for its result.
     * @see #conv2dGradWeight(NDArray,long[],NDArray,Options)
     */
    public static NDArray conv2dGradWeight(NDArray x, long weightShape, NDArray grad, long stride) {
        return Reply.array(Call.operator("signal.conv2d_grad_weight", new Object[] {x, weightShape, grad, stride}, Named.NONE));
    }

    /**
     * The gradient for the {@code bias} of {@code conv2d}, given that for its result: the sum of
     * each channel.
     *
     * <p>Operator: {@code signal.conv2d_grad_bias}. Storage: dense.
     *
     * @param grad an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray conv2dGradBias(NDArray grad, Options options) {
        return Reply.array(Call.operator("signal.conv2d_grad_bias", new Object[] {grad}, options.named));
    }

    /**
     * The gradient for the {@code bias} of {@code conv2d}, given that for its result: the sum of
     * each channel.
     * @see #conv2dGradBias(NDArray,Options)
     */
    public static NDArray conv2dGradBias(NDArray grad) {
        return Reply.array(Call.operator("signal.conv2d_grad_bias", new Object[] {grad}, Named.NONE));
    }

    /**
     * The values of {@code x} at {@code positions} along {@code axis}, whose samples lie at {@code
     * start + step * i}.
     *
     * <p>{@code positions} is a vector, or has the rank of {@code x} and broadcasts with it along
     * the other axes. {@code method} is {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"} or {@code "spline"} (Catmull-Rom). The last two repeat the
     * samples at the ends. A position that is NaN or off the grid gives {@code fillValue}.
     * Integers give {@code float64}.
     *
     * <p>Operator: {@code signal.interp1}. Storage: dense.
     *
     * @param x an array
     * @param positions an array
     * @param options any of these: <ul>
     * <li>{@code method}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}, by default {@code "linear"}
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code start}: a real number, by default {@code 0.0}
     * <li>{@code step}: a real number, by default {@code 1.0}
     * <li>{@code fillValue}: a real number, by default {@code 0.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray interp1(NDArray x, NDArray positions, Options options) {
        return Reply.array(Call.operator("signal.interp1", new Object[] {x, positions}, options.named));
    }

    /**
     * The values of {@code x} at {@code positions} along {@code axis}, whose samples lie at {@code
     * start + step * i}.
     * @see #interp1(NDArray,NDArray,Options)
     */
    public static NDArray interp1(NDArray x, NDArray positions) {
        return Reply.array(Call.operator("signal.interp1", new Object[] {x, positions}, Named.NONE));
    }

    /**
     * The values of {@code x} at {@code positions} along {@code axis}, whose samples lie at {@code
     * start + step * i}.
     * @see #interp1(NDArray,NDArray,Options)
     */
    public static NDArray interp1(NDArray x, NDArray positions, Number method, Options options) {
        return Reply.array(Call.operator("signal.interp1", new Object[] {x, positions, method}, options.named));
    }

    /**
     * The values of {@code x} at {@code positions} along {@code axis}, whose samples lie at {@code
     * start + step * i}.
     * @see #interp1(NDArray,NDArray,Options)
     */
    public static NDArray interp1(NDArray x, NDArray positions, Number method) {
        return Reply.array(Call.operator("signal.interp1", new Object[] {x, positions, method}, Named.NONE));
    }

    /**
     * The values of {@code x} at {@code positions} along {@code axis}, whose samples lie at {@code
     * start + step * i}.
     * @see #interp1(NDArray,NDArray,Options)
     */
    public static NDArray interp1(NDArray x, NDArray positions, String method, Options options) {
        return Reply.array(Call.operator("signal.interp1", new Object[] {x, positions, method}, options.named));
    }

    /**
     * The values of {@code x} at {@code positions} along {@code axis}, whose samples lie at {@code
     * start + step * i}.
     * @see #interp1(NDArray,NDArray,Options)
     */
    public static NDArray interp1(NDArray x, NDArray positions, String method) {
        return Reply.array(Call.operator("signal.interp1", new Object[] {x, positions, method}, Named.NONE));
    }

    /**
     * The values of {@code x} at points whose positions along two {@code axes} are {@code rows}
     * and {@code columns}.
     *
     * <p>Those broadcast together, to a matrix or to the rank of {@code x}. The axes are by
     * default the last two, and each has a start and a step. The rest is as in {@code interp1}.
     *
     * <p>Operator: {@code signal.interp2}. Storage: dense.
     *
     * @param x an array
     * @param rows an array
     * @param columns an array
     * @param options any of these: <ul>
     * <li>{@code method}: a number or one of {@code "nearest"}, {@code "lower"}, {@code "linear"},
     * {@code "cosine"}, {@code "cubic"}, {@code "spline"}, by default {@code "linear"}
     * <li>{@code axes}: one axis or several, by default {@code [-2, -1]}
     * <li>{@code rowStart}: a real number, by default {@code 0.0}
     * <li>{@code rowStep}: a real number, by default {@code 1.0}
     * <li>{@code columnStart}: a real number, by default {@code 0.0}
     * <li>{@code columnStep}: a real number, by default {@code 1.0}
     * <li>{@code fillValue}: a real number, by default {@code 0.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray interp2(NDArray x, NDArray rows, NDArray columns, Options options) {
        return Reply.array(Call.operator("signal.interp2", new Object[] {x, rows, columns}, options.named));
    }

    /**
     * The values of {@code x} at points whose positions along two {@code axes} are {@code rows}
     * and {@code columns}.
     * @see #interp2(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp2(NDArray x, NDArray rows, NDArray columns) {
        return Reply.array(Call.operator("signal.interp2", new Object[] {x, rows, columns}, Named.NONE));
    }

    /**
     * The values of {@code x} at points whose positions along two {@code axes} are {@code rows}
     * and {@code columns}.
     * @see #interp2(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp2(NDArray x, NDArray rows, NDArray columns, Number method, Options options) {
        return Reply.array(Call.operator("signal.interp2", new Object[] {x, rows, columns, method}, options.named));
    }

    /**
     * The values of {@code x} at points whose positions along two {@code axes} are {@code rows}
     * and {@code columns}.
     * @see #interp2(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp2(NDArray x, NDArray rows, NDArray columns, Number method) {
        return Reply.array(Call.operator("signal.interp2", new Object[] {x, rows, columns, method}, Named.NONE));
    }

    /**
     * The values of {@code x} at points whose positions along two {@code axes} are {@code rows}
     * and {@code columns}.
     * @see #interp2(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp2(NDArray x, NDArray rows, NDArray columns, String method, Options options) {
        return Reply.array(Call.operator("signal.interp2", new Object[] {x, rows, columns, method}, options.named));
    }

    /**
     * The values of {@code x} at points whose positions along two {@code axes} are {@code rows}
     * and {@code columns}.
     * @see #interp2(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp2(NDArray x, NDArray rows, NDArray columns, String method) {
        return Reply.array(Call.operator("signal.interp2", new Object[] {x, rows, columns, method}, Named.NONE));
    }
}
