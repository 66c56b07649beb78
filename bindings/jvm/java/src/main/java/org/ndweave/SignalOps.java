// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** The operators of the library {@code signal}. */
public final class SignalOps {
    private SignalOps() {}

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
}
