// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.nio.file.Path;
import java.util.List;

/** The operators that belong to no library. */
public final class Ops {
    private Ops() {}

    /**
     * An array of zeros, {@code float64} by default.
     *
     * <p>Operator: {@code zeros}. Storage: dense.
     *
     * @param shape one integer or several
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray zeros(long[] shape, Options options) {
        return Reply.array(Call.operator("zeros", new Object[] {shape}, options.named));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long... shape) {
        return Reply.array(Call.operator("zeros", new Object[] {shape}, Named.NONE));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long shape, Options options) {
        return Reply.array(Call.operator("zeros", new Object[] {shape}, options.named));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long shape) {
        return Reply.array(Call.operator("zeros", new Object[] {shape}, Named.NONE));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long[] shape, DType dtype, Options options) {
        return Reply.array(Call.operator("zeros", new Object[] {shape, dtype}, options.named));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long[] shape, DType dtype) {
        return Reply.array(Call.operator("zeros", new Object[] {shape, dtype}, Named.NONE));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long shape, DType dtype, Options options) {
        return Reply.array(Call.operator("zeros", new Object[] {shape, dtype}, options.named));
    }

    /**
     * An array of zeros, {@code float64} by default.
     * @see #zeros(long[],Options)
     */
    public static NDArray zeros(long shape, DType dtype) {
        return Reply.array(Call.operator("zeros", new Object[] {shape, dtype}, Named.NONE));
    }

    /**
     * An array of ones, {@code float64} by default.
     *
     * <p>Operator: {@code ones}. Storage: dense.
     *
     * @param shape one integer or several
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ones(long[] shape, Options options) {
        return Reply.array(Call.operator("ones", new Object[] {shape}, options.named));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long... shape) {
        return Reply.array(Call.operator("ones", new Object[] {shape}, Named.NONE));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long shape, Options options) {
        return Reply.array(Call.operator("ones", new Object[] {shape}, options.named));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long shape) {
        return Reply.array(Call.operator("ones", new Object[] {shape}, Named.NONE));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long[] shape, DType dtype, Options options) {
        return Reply.array(Call.operator("ones", new Object[] {shape, dtype}, options.named));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long[] shape, DType dtype) {
        return Reply.array(Call.operator("ones", new Object[] {shape, dtype}, Named.NONE));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long shape, DType dtype, Options options) {
        return Reply.array(Call.operator("ones", new Object[] {shape, dtype}, options.named));
    }

    /**
     * An array of ones, {@code float64} by default.
     * @see #ones(long[],Options)
     */
    public static NDArray ones(long shape, DType dtype) {
        return Reply.array(Call.operator("ones", new Object[] {shape, dtype}, Named.NONE));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     *
     * <p>Operator: {@code empty}. Storage: dense.
     *
     * @param shape one integer or several
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray empty(long[] shape, Options options) {
        return Reply.array(Call.operator("empty", new Object[] {shape}, options.named));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long... shape) {
        return Reply.array(Call.operator("empty", new Object[] {shape}, Named.NONE));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long shape, Options options) {
        return Reply.array(Call.operator("empty", new Object[] {shape}, options.named));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long shape) {
        return Reply.array(Call.operator("empty", new Object[] {shape}, Named.NONE));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long[] shape, DType dtype, Options options) {
        return Reply.array(Call.operator("empty", new Object[] {shape, dtype}, options.named));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long[] shape, DType dtype) {
        return Reply.array(Call.operator("empty", new Object[] {shape, dtype}, Named.NONE));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long shape, DType dtype, Options options) {
        return Reply.array(Call.operator("empty", new Object[] {shape, dtype}, options.named));
    }

    /**
     * An array to be written later, {@code float64} by default. Do not rely on its elements.
     * @see #empty(long[],Options)
     */
    public static NDArray empty(long shape, DType dtype) {
        return Reply.array(Call.operator("empty", new Object[] {shape, dtype}, Named.NONE));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     *
     * <p>Operator: {@code full}. Storage: dense.
     *
     * @param shape one integer or several
     * @param fillValue a number
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray full(long[] shape, Number fillValue, Options options) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue}, options.named));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long[] shape, Number fillValue) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue}, Named.NONE));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long shape, Number fillValue, Options options) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue}, options.named));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long shape, Number fillValue) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue}, Named.NONE));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long[] shape, Number fillValue, DType dtype, Options options) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue, dtype}, options.named));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long[] shape, Number fillValue, DType dtype) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue, dtype}, Named.NONE));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long shape, Number fillValue, DType dtype, Options options) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue, dtype}, options.named));
    }

    /**
     * An array with {@code fillValue} everywhere. Without {@code dtype} the value's kind decides
     * it.
     * @see #full(long[],Number,Options)
     */
    public static NDArray full(long shape, Number fillValue, DType dtype) {
        return Reply.array(Call.operator("full", new Object[] {shape, fillValue, dtype}, Named.NONE));
    }

    /**
     * Zeros with the shape and storage type of {@code x}. The dtype and device default to its.
     *
     * <p>Operator: {@code zeros_like}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray zerosLike(NDArray x, Options options) {
        return Reply.array(Call.operator("zeros_like", new Object[] {x}, options.named));
    }

    /**
     * Zeros with the shape and storage type of {@code x}. The dtype and device default to its.
     * @see #zerosLike(NDArray,Options)
     */
    public static NDArray zerosLike(NDArray x) {
        return Reply.array(Call.operator("zeros_like", new Object[] {x}, Named.NONE));
    }

    /**
     * Zeros with the shape and storage type of {@code x}. The dtype and device default to its.
     * @see #zerosLike(NDArray,Options)
     */
    public static NDArray zerosLike(NDArray x, DType dtype, Options options) {
        return Reply.array(Call.operator("zeros_like", new Object[] {x, dtype}, options.named));
    }

    /**
     * Zeros with the shape and storage type of {@code x}. The dtype and device default to its.
     * @see #zerosLike(NDArray,Options)
     */
    public static NDArray zerosLike(NDArray x, DType dtype) {
        return Reply.array(Call.operator("zeros_like", new Object[] {x, dtype}, Named.NONE));
    }

    /**
     * Ones with the shape of {@code x}. The dtype and device default to its.
     *
     * <p>Operator: {@code ones_like}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray onesLike(NDArray x, Options options) {
        return Reply.array(Call.operator("ones_like", new Object[] {x}, options.named));
    }

    /**
     * Ones with the shape of {@code x}. The dtype and device default to its.
     * @see #onesLike(NDArray,Options)
     */
    public static NDArray onesLike(NDArray x) {
        return Reply.array(Call.operator("ones_like", new Object[] {x}, Named.NONE));
    }

    /**
     * Ones with the shape of {@code x}. The dtype and device default to its.
     * @see #onesLike(NDArray,Options)
     */
    public static NDArray onesLike(NDArray x, DType dtype, Options options) {
        return Reply.array(Call.operator("ones_like", new Object[] {x, dtype}, options.named));
    }

    /**
     * Ones with the shape of {@code x}. The dtype and device default to its.
     * @see #onesLike(NDArray,Options)
     */
    public static NDArray onesLike(NDArray x, DType dtype) {
        return Reply.array(Call.operator("ones_like", new Object[] {x, dtype}, Named.NONE));
    }

    /**
     * An array to be written later, like {@code x} in shape and storage type.
     *
     * <p>Operator: {@code empty_like}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray emptyLike(NDArray x, Options options) {
        return Reply.array(Call.operator("empty_like", new Object[] {x}, options.named));
    }

    /**
     * An array to be written later, like {@code x} in shape and storage type.
     * @see #emptyLike(NDArray,Options)
     */
    public static NDArray emptyLike(NDArray x) {
        return Reply.array(Call.operator("empty_like", new Object[] {x}, Named.NONE));
    }

    /**
     * An array to be written later, like {@code x} in shape and storage type.
     * @see #emptyLike(NDArray,Options)
     */
    public static NDArray emptyLike(NDArray x, DType dtype, Options options) {
        return Reply.array(Call.operator("empty_like", new Object[] {x, dtype}, options.named));
    }

    /**
     * An array to be written later, like {@code x} in shape and storage type.
     * @see #emptyLike(NDArray,Options)
     */
    public static NDArray emptyLike(NDArray x, DType dtype) {
        return Reply.array(Call.operator("empty_like", new Object[] {x, dtype}, Named.NONE));
    }

    /**
     * An array with the shape of {@code x} and {@code fillValue} everywhere. The dtype and device
     * default to its.
     *
     * <p>Operator: {@code full_like}. Storage: dense.
     *
     * @param x an array
     * @param fillValue a number
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray fullLike(NDArray x, Number fillValue, Options options) {
        return Reply.array(Call.operator("full_like", new Object[] {x, fillValue}, options.named));
    }

    /**
     * An array with the shape of {@code x} and {@code fillValue} everywhere. The dtype and device
     * default to its.
     * @see #fullLike(NDArray,Number,Options)
     */
    public static NDArray fullLike(NDArray x, Number fillValue) {
        return Reply.array(Call.operator("full_like", new Object[] {x, fillValue}, Named.NONE));
    }

    /**
     * An array with the shape of {@code x} and {@code fillValue} everywhere. The dtype and device
     * default to its.
     * @see #fullLike(NDArray,Number,Options)
     */
    public static NDArray fullLike(NDArray x, Number fillValue, DType dtype, Options options) {
        return Reply.array(Call.operator("full_like", new Object[] {x, fillValue, dtype}, options.named));
    }

    /**
     * An array with the shape of {@code x} and {@code fillValue} everywhere. The dtype and device
     * default to its.
     * @see #fullLike(NDArray,Number,Options)
     */
    public static NDArray fullLike(NDArray x, Number fillValue, DType dtype) {
        return Reply.array(Call.operator("full_like", new Object[] {x, fillValue, dtype}, Named.NONE));
    }

    /**
     * The numbers from {@code start} up to but without {@code stop}, {@code step} apart. One
     * number alone is the {@code stop}.
     *
     * <p>The dtype defaults to {@code int64} if all three are integers, and to {@code float64}
     * otherwise.
     *
     * <p>Operator: {@code arange}. Storage: dense.
     *
     * @param start a number
     * @param options any of these: <ul>
     * <li>{@code stop}: a number
     * <li>{@code step}: a number, by default {@code 1}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray arange(Number start, Options options) {
        return Reply.array(Call.operator("arange", new Object[] {start}, options.named));
    }

    /**
     * The numbers from {@code start} up to but without {@code stop}, {@code step} apart. One
     * number alone is the {@code stop}.
     * @see #arange(Number,Options)
     */
    public static NDArray arange(Number start) {
        return Reply.array(Call.operator("arange", new Object[] {start}, Named.NONE));
    }

    /**
     * The numbers from {@code start} up to but without {@code stop}, {@code step} apart. One
     * number alone is the {@code stop}.
     * @see #arange(Number,Options)
     */
    public static NDArray arange(Number start, Number stop, Options options) {
        return Reply.array(Call.operator("arange", new Object[] {start, stop}, options.named));
    }

    /**
     * The numbers from {@code start} up to but without {@code stop}, {@code step} apart. One
     * number alone is the {@code stop}.
     * @see #arange(Number,Options)
     */
    public static NDArray arange(Number start, Number stop) {
        return Reply.array(Call.operator("arange", new Object[] {start, stop}, Named.NONE));
    }

    /**
     * {@code num} evenly spaced numbers from {@code start} to {@code stop}, which is left out
     * unless {@code endpoint}.
     *
     * <p>Operator: {@code linspace}. Storage: dense.
     *
     * @param start a number
     * @param stop a number
     * @param options any of these: <ul>
     * <li>{@code num}: an integer, by default {@code 50}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code endpoint}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray linspace(Number start, Number stop, Options options) {
        return Reply.array(Call.operator("linspace", new Object[] {start, stop}, options.named));
    }

    /**
     * {@code num} evenly spaced numbers from {@code start} to {@code stop}, which is left out
     * unless {@code endpoint}.
     * @see #linspace(Number,Number,Options)
     */
    public static NDArray linspace(Number start, Number stop) {
        return Reply.array(Call.operator("linspace", new Object[] {start, stop}, Named.NONE));
    }

    /**
     * {@code num} evenly spaced numbers from {@code start} to {@code stop}, which is left out
     * unless {@code endpoint}.
     * @see #linspace(Number,Number,Options)
     */
    public static NDArray linspace(Number start, Number stop, long num, Options options) {
        return Reply.array(Call.operator("linspace", new Object[] {start, stop, num}, options.named));
    }

    /**
     * {@code num} evenly spaced numbers from {@code start} to {@code stop}, which is left out
     * unless {@code endpoint}.
     * @see #linspace(Number,Number,Options)
     */
    public static NDArray linspace(Number start, Number stop, long num) {
        return Reply.array(Call.operator("linspace", new Object[] {start, stop, num}, Named.NONE));
    }

    /**
     * A matrix with ones on diagonal {@code k}, which counts upward from the main one, and zeros
     * elsewhere.
     *
     * <p>Operator: {@code eye}. Storage: dense.
     *
     * @param nRows an integer
     * @param options any of these: <ul>
     * <li>{@code nCols}: an integer
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray eye(long nRows, Options options) {
        return Reply.array(Call.operator("eye", new Object[] {nRows}, options.named));
    }

    /**
     * A matrix with ones on diagonal {@code k}, which counts upward from the main one, and zeros
     * elsewhere.
     * @see #eye(long,Options)
     */
    public static NDArray eye(long nRows) {
        return Reply.array(Call.operator("eye", new Object[] {nRows}, Named.NONE));
    }

    /**
     * A matrix with ones on diagonal {@code k}, which counts upward from the main one, and zeros
     * elsewhere.
     * @see #eye(long,Options)
     */
    public static NDArray eye(long nRows, long nCols, Options options) {
        return Reply.array(Call.operator("eye", new Object[] {nRows, nCols}, options.named));
    }

    /**
     * A matrix with ones on diagonal {@code k}, which counts upward from the main one, and zeros
     * elsewhere.
     * @see #eye(long,Options)
     */
    public static NDArray eye(long nRows, long nCols) {
        return Reply.array(Call.operator("eye", new Object[] {nRows, nCols}, Named.NONE));
    }

    /**
     * A writable array with the same values and no link to {@code x}. Memory is copied on the
     * first write.
     *
     * <p>Operator: {@code copy}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray copy(NDArray x, Options options) {
        return Reply.array(Call.operator("copy", new Object[] {x}, options.named));
    }

    /**
     * A writable array with the same values and no link to {@code x}. Memory is copied on the
     * first write.
     * @see #copy(NDArray,Options)
     */
    public static NDArray copy(NDArray x) {
        return Reply.array(Call.operator("copy", new Object[] {x}, Named.NONE));
    }

    /**
     * Another handle on the same array. It is read-only if {@code x} is, or if asked.
     *
     * <p>Operator: {@code alias}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code readOnly}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray alias(NDArray x, Options options) {
        return Reply.array(Call.operator("alias", new Object[] {x}, options.named));
    }

    /**
     * Another handle on the same array. It is read-only if {@code x} is, or if asked.
     * @see #alias(NDArray,Options)
     */
    public static NDArray alias(NDArray x) {
        return Reply.array(Call.operator("alias", new Object[] {x}, Named.NONE));
    }

    /**
     * Another handle on the same array. It is read-only if {@code x} is, or if asked.
     * @see #alias(NDArray,Options)
     */
    public static NDArray alias(NDArray x, boolean readOnly, Options options) {
        return Reply.array(Call.operator("alias", new Object[] {x, readOnly}, options.named));
    }

    /**
     * Another handle on the same array. It is read-only if {@code x} is, or if asked.
     * @see #alias(NDArray,Options)
     */
    public static NDArray alias(NDArray x, boolean readOnly) {
        return Reply.array(Call.operator("alias", new Object[] {x, readOnly}, Named.NONE));
    }

    /**
     * Casts to {@code dtype}. Without {@code copy}, an array that has that dtype and device is
     * given back as it is.
     *
     * <p>Integers wrap. Floats saturate into integers, with NaN giving 0. A complex number keeps
     * its real part in a real dtype.
     *
     * <p>Operator: {@code astype}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param dtype a dtype
     * @param options any of these: <ul>
     * <li>{@code copy}: true or false, by default {@code true}
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray astype(NDArray x, DType dtype, Options options) {
        return Reply.array(Call.operator("astype", new Object[] {x, dtype}, options.named));
    }

    /**
     * Casts to {@code dtype}. Without {@code copy}, an array that has that dtype and device is
     * given back as it is.
     * @see #astype(NDArray,DType,Options)
     */
    public static NDArray astype(NDArray x, DType dtype) {
        return Reply.array(Call.operator("astype", new Object[] {x, dtype}, Named.NONE));
    }

    /**
     * Casts to {@code dtype}. Without {@code copy}, an array that has that dtype and device is
     * given back as it is.
     * @see #astype(NDArray,DType,Options)
     */
    public static NDArray astype(NDArray x, DType dtype, boolean copy, Options options) {
        return Reply.array(Call.operator("astype", new Object[] {x, dtype, copy}, options.named));
    }

    /**
     * Casts to {@code dtype}. Without {@code copy}, an array that has that dtype and device is
     * given back as it is.
     * @see #astype(NDArray,DType,Options)
     */
    public static NDArray astype(NDArray x, DType dtype, boolean copy) {
        return Reply.array(Call.operator("astype", new Object[] {x, dtype, copy}, Named.NONE));
    }

    /**
     * The array on {@code device}: {@code x} itself if it is there already, and otherwise a copy.
     *
     * <p>Operator: {@code to_device}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param device a device
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray toDevice(NDArray x, Device device, Options options) {
        return Reply.array(Call.operator("to_device", new Object[] {x, device}, options.named));
    }

    /**
     * The array on {@code device}: {@code x} itself if it is there already, and otherwise a copy.
     * @see #toDevice(NDArray,Device,Options)
     */
    public static NDArray toDevice(NDArray x, Device device) {
        return Reply.array(Call.operator("to_device", new Object[] {x, device}, Named.NONE));
    }

    /**
     * Moves {@code x} to {@code device} in place, with all the array that it is a view of. Its
     * aliases and views follow, and its copies stay.
     *
     * <p>No value changes, so {@code x} may be read-only. Memory shared with another library
     * cannot move.
     *
     * <p>Operator: {@code move_to}. Storage: the changed arrays keep theirs. Changes: {@code x}.
     *
     * @param x the array to change
     * @param device a device
     */
    public static void moveTo(NDArray x, Device device) {
        Call.operator("move_to", new Object[] {x, device}, Named.NONE);
    }

    /**
     * The same values in the storage type {@code stype}, as a new array.
     *
     * <p>From dense, and from row_sparse to a matrix format, zeros are dropped. No size limit
     * applies.
     *
     * <p>Operator: {@code tostype}. Storage: as described.
     *
     * @param x an array
     * @param stype a storage type
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tostype(NDArray x, StorageType stype, Options options) {
        return Reply.array(Call.operator("tostype", new Object[] {x, stype}, options.named));
    }

    /**
     * The same values in the storage type {@code stype}, as a new array.
     * @see #tostype(NDArray,StorageType,Options)
     */
    public static NDArray tostype(NDArray x, StorageType stype) {
        return Reply.array(Call.operator("tostype", new Object[] {x, stype}, Named.NONE));
    }

    /**
     * Overwrites {@code x} with {@code source}, which is broadcast, cast and converted to the form
     * of {@code x}, and may be on another device.
     *
     * <p>Operator: {@code copy_from}. Storage: the changed arrays keep theirs. Changes: {@code x}.
     *
     * @param x the array to change
     * @param source an array or a number
     */
    public static void copyFrom(NDArray x, NDArray source) {
        Call.operator("copy_from", new Object[] {x, source}, Named.NONE);
    }

    /**
     * Overwrites {@code x} with {@code source}, which is broadcast, cast and converted to the form
     * of {@code x}, and may be on another device.
     * @see #copyFrom(NDArray,NDArray)
     */
    public static void copyFrom(NDArray x, Number source) {
        Call.operator("copy_from", new Object[] {x, source}, Named.NONE);
    }

    /**
     * Sets every element of {@code x} to {@code value}. A sparse array filled with 0 stores
     * nothing.
     *
     * <p>Operator: {@code fill}. Storage: the changed arrays keep theirs. Changes: {@code x}.
     *
     * @param x the array to change
     * @param value an array or a number
     */
    public static void fill(NDArray x, NDArray value) {
        Call.operator("fill", new Object[] {x, value}, Named.NONE);
    }

    /**
     * Sets every element of {@code x} to {@code value}. A sparse array filled with 0 stores
     * nothing.
     * @see #fill(NDArray,NDArray)
     */
    public static void fill(NDArray x, Number value) {
        Call.operator("fill", new Object[] {x, value}, Named.NONE);
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     *
     * <p>The result is a view where strides can express it and a copy otherwise. {@code copy}
     * forces one or the other. A sparse array gives a copy, in its own format if that holds the
     * result, and else coo.
     *
     * <p>Operator: {@code reshape}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param shape one integer or several
     * @param options any of these: <ul>
     * <li>{@code copy}: true or false
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray reshape(NDArray x, long[] shape, Options options) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape}, options.named));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long... shape) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape}, Named.NONE));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long shape, Options options) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape}, options.named));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long shape) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape}, Named.NONE));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long[] shape, boolean copy, Options options) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape, copy}, options.named));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long[] shape, boolean copy) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape, copy}, Named.NONE));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long shape, boolean copy, Options options) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape, copy}, options.named));
    }

    /**
     * The elements in row-major order in a new shape, where one extent may be -1 to be worked out.
     * @see #reshape(NDArray,long[],Options)
     */
    public static NDArray reshape(NDArray x, long shape, boolean copy) {
        return Reply.array(Call.operator("reshape", new Object[] {x, shape, copy}, Named.NONE));
    }

    /**
     * Reorders the axes: axis {@code i} of the result is {@code axes[i]} of {@code x}. Without
     * {@code axes} they are reversed.
     *
     * <p>The transpose of a csr matrix is csc, and the reverse, and both share their entries.
     *
     * <p>Operator: {@code permute_dims}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axes}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray permuteDims(NDArray x, Options options) {
        return Reply.array(Call.operator("permute_dims", new Object[] {x}, options.named));
    }

    /**
     * Reorders the axes: axis {@code i} of the result is {@code axes[i]} of {@code x}. Without
     * {@code axes} they are reversed.
     * @see #permuteDims(NDArray,Options)
     */
    public static NDArray permuteDims(NDArray x) {
        return Reply.array(Call.operator("permute_dims", new Object[] {x}, Named.NONE));
    }

    /**
     * Reorders the axes: axis {@code i} of the result is {@code axes[i]} of {@code x}. Without
     * {@code axes} they are reversed.
     * @see #permuteDims(NDArray,Options)
     */
    public static NDArray permuteDims(NDArray x, long[] axes, Options options) {
        return Reply.array(Call.operator("permute_dims", new Object[] {x, axes}, options.named));
    }

    /**
     * Reorders the axes: axis {@code i} of the result is {@code axes[i]} of {@code x}. Without
     * {@code axes} they are reversed.
     * @see #permuteDims(NDArray,Options)
     */
    public static NDArray permuteDims(NDArray x, long... axes) {
        return Reply.array(Call.operator("permute_dims", new Object[] {x, axes}, Named.NONE));
    }

    /**
     * Reorders the axes: axis {@code i} of the result is {@code axes[i]} of {@code x}. Without
     * {@code axes} they are reversed.
     * @see #permuteDims(NDArray,Options)
     */
    public static NDArray permuteDims(NDArray x, long axes, Options options) {
        return Reply.array(Call.operator("permute_dims", new Object[] {x, axes}, options.named));
    }

    /**
     * Reorders the axes: axis {@code i} of the result is {@code axes[i]} of {@code x}. Without
     * {@code axes} they are reversed.
     * @see #permuteDims(NDArray,Options)
     */
    public static NDArray permuteDims(NDArray x, long axes) {
        return Reply.array(Call.operator("permute_dims", new Object[] {x, axes}, Named.NONE));
    }

    /**
     * Swaps the last two axes.
     *
     * <p>Operator: {@code matrix_transpose}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray matrixTranspose(NDArray x, Options options) {
        return Reply.array(Call.operator("matrix_transpose", new Object[] {x}, options.named));
    }

    /**
     * Swaps the last two axes.
     * @see #matrixTranspose(NDArray,Options)
     */
    public static NDArray matrixTranspose(NDArray x) {
        return Reply.array(Call.operator("matrix_transpose", new Object[] {x}, Named.NONE));
    }

    /**
     * A read-only view that repeats the elements to fill {@code shape}.
     *
     * <p>Operator: {@code broadcast_to}. Storage: dense.
     *
     * @param x an array
     * @param shape one integer or several
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray broadcastTo(NDArray x, long[] shape, Options options) {
        return Reply.array(Call.operator("broadcast_to", new Object[] {x, shape}, options.named));
    }

    /**
     * A read-only view that repeats the elements to fill {@code shape}.
     * @see #broadcastTo(NDArray,long[],Options)
     */
    public static NDArray broadcastTo(NDArray x, long... shape) {
        return Reply.array(Call.operator("broadcast_to", new Object[] {x, shape}, Named.NONE));
    }

    /**
     * A read-only view that repeats the elements to fill {@code shape}.
     * @see #broadcastTo(NDArray,long[],Options)
     */
    public static NDArray broadcastTo(NDArray x, long shape, Options options) {
        return Reply.array(Call.operator("broadcast_to", new Object[] {x, shape}, options.named));
    }

    /**
     * A read-only view that repeats the elements to fill {@code shape}.
     * @see #broadcastTo(NDArray,long[],Options)
     */
    public static NDArray broadcastTo(NDArray x, long shape) {
        return Reply.array(Call.operator("broadcast_to", new Object[] {x, shape}, Named.NONE));
    }

    /**
     * Adds axes of one element, at the given positions in the result.
     *
     * <p>Operator: {@code expand_dims}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one integer or several, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray expandDims(NDArray x, Options options) {
        return Reply.array(Call.operator("expand_dims", new Object[] {x}, options.named));
    }

    /**
     * Adds axes of one element, at the given positions in the result.
     * @see #expandDims(NDArray,Options)
     */
    public static NDArray expandDims(NDArray x) {
        return Reply.array(Call.operator("expand_dims", new Object[] {x}, Named.NONE));
    }

    /**
     * Adds axes of one element, at the given positions in the result.
     * @see #expandDims(NDArray,Options)
     */
    public static NDArray expandDims(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("expand_dims", new Object[] {x, axis}, options.named));
    }

    /**
     * Adds axes of one element, at the given positions in the result.
     * @see #expandDims(NDArray,Options)
     */
    public static NDArray expandDims(NDArray x, long... axis) {
        return Reply.array(Call.operator("expand_dims", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Adds axes of one element, at the given positions in the result.
     * @see #expandDims(NDArray,Options)
     */
    public static NDArray expandDims(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("expand_dims", new Object[] {x, axis}, options.named));
    }

    /**
     * Adds axes of one element, at the given positions in the result.
     * @see #expandDims(NDArray,Options)
     */
    public static NDArray expandDims(NDArray x, long axis) {
        return Reply.array(Call.operator("expand_dims", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Removes the given axes, which must have one element. Without {@code axis}, all such axes go.
     *
     * <p>Operator: {@code squeeze}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray squeeze(NDArray x, Options options) {
        return Reply.array(Call.operator("squeeze", new Object[] {x}, options.named));
    }

    /**
     * Removes the given axes, which must have one element. Without {@code axis}, all such axes go.
     * @see #squeeze(NDArray,Options)
     */
    public static NDArray squeeze(NDArray x) {
        return Reply.array(Call.operator("squeeze", new Object[] {x}, Named.NONE));
    }

    /**
     * Removes the given axes, which must have one element. Without {@code axis}, all such axes go.
     * @see #squeeze(NDArray,Options)
     */
    public static NDArray squeeze(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("squeeze", new Object[] {x, axis}, options.named));
    }

    /**
     * Removes the given axes, which must have one element. Without {@code axis}, all such axes go.
     * @see #squeeze(NDArray,Options)
     */
    public static NDArray squeeze(NDArray x, long... axis) {
        return Reply.array(Call.operator("squeeze", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Removes the given axes, which must have one element. Without {@code axis}, all such axes go.
     * @see #squeeze(NDArray,Options)
     */
    public static NDArray squeeze(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("squeeze", new Object[] {x, axis}, options.named));
    }

    /**
     * Removes the given axes, which must have one element. Without {@code axis}, all such axes go.
     * @see #squeeze(NDArray,Options)
     */
    public static NDArray squeeze(NDArray x, long axis) {
        return Reply.array(Call.operator("squeeze", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Reverses the order of the elements along the given axes, or along all.
     *
     * <p>Operator: {@code flip}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray flip(NDArray x, Options options) {
        return Reply.array(Call.operator("flip", new Object[] {x}, options.named));
    }

    /**
     * Reverses the order of the elements along the given axes, or along all.
     * @see #flip(NDArray,Options)
     */
    public static NDArray flip(NDArray x) {
        return Reply.array(Call.operator("flip", new Object[] {x}, Named.NONE));
    }

    /**
     * Reverses the order of the elements along the given axes, or along all.
     * @see #flip(NDArray,Options)
     */
    public static NDArray flip(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("flip", new Object[] {x, axis}, options.named));
    }

    /**
     * Reverses the order of the elements along the given axes, or along all.
     * @see #flip(NDArray,Options)
     */
    public static NDArray flip(NDArray x, long... axis) {
        return Reply.array(Call.operator("flip", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Reverses the order of the elements along the given axes, or along all.
     * @see #flip(NDArray,Options)
     */
    public static NDArray flip(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("flip", new Object[] {x, axis}, options.named));
    }

    /**
     * Reverses the order of the elements along the given axes, or along all.
     * @see #flip(NDArray,Options)
     */
    public static NDArray flip(NDArray x, long axis) {
        return Reply.array(Call.operator("flip", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Joins arrays along an axis that they have. With {@code axis} given as {@code None} they are
     * flattened first.
     *
     * <p>When all are sparse, the result has the first one's storage type.
     *
     * <p>Operator: {@code concat}. Storage: sparse if the operand is sparse.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray concat(List<NDArray> arrays, Options options) {
        return Reply.array(Call.operator("concat", new Object[] {arrays}, options.named));
    }

    /**
     * Joins arrays along an axis that they have. With {@code axis} given as {@code None} they are
     * flattened first.
     * @see #concat(List,Options)
     */
    public static NDArray concat(List<NDArray> arrays) {
        return Reply.array(Call.operator("concat", new Object[] {arrays}, Named.NONE));
    }

    /**
     * Joins arrays along an axis that they have. With {@code axis} given as {@code None} they are
     * flattened first.
     * @see #concat(List,Options)
     */
    public static NDArray concat(List<NDArray> arrays, long axis, Options options) {
        return Reply.array(Call.operator("concat", new Object[] {arrays, axis}, options.named));
    }

    /**
     * Joins arrays along an axis that they have. With {@code axis} given as {@code None} they are
     * flattened first.
     * @see #concat(List,Options)
     */
    public static NDArray concat(List<NDArray> arrays, long axis) {
        return Reply.array(Call.operator("concat", new Object[] {arrays, axis}, Named.NONE));
    }

    /**
     * Joins arrays of one shape along a new axis. When all are sparse, the result is too.
     *
     * <p>Operator: {@code stack}. Storage: sparse if the operand is sparse.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray stack(List<NDArray> arrays, Options options) {
        return Reply.array(Call.operator("stack", new Object[] {arrays}, options.named));
    }

    /**
     * Joins arrays of one shape along a new axis. When all are sparse, the result is too.
     * @see #stack(List,Options)
     */
    public static NDArray stack(List<NDArray> arrays) {
        return Reply.array(Call.operator("stack", new Object[] {arrays}, Named.NONE));
    }

    /**
     * Joins arrays of one shape along a new axis. When all are sparse, the result is too.
     * @see #stack(List,Options)
     */
    public static NDArray stack(List<NDArray> arrays, long axis, Options options) {
        return Reply.array(Call.operator("stack", new Object[] {arrays, axis}, options.named));
    }

    /**
     * Joins arrays of one shape along a new axis. When all are sparse, the result is too.
     * @see #stack(List,Options)
     */
    public static NDArray stack(List<NDArray> arrays, long axis) {
        return Reply.array(Call.operator("stack", new Object[] {arrays, axis}, Named.NONE));
    }

    /**
     * One array for each position along {@code axis}, without that axis.
     *
     * <p>Operator: {@code unstack}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * </ul>
     */
    public static List<NDArray> unstack(NDArray x, Options options) {
        return Reply.list(Call.operator("unstack", new Object[] {x}, options.named));
    }

    /**
     * One array for each position along {@code axis}, without that axis.
     * @see #unstack(NDArray,Options)
     */
    public static List<NDArray> unstack(NDArray x) {
        return Reply.list(Call.operator("unstack", new Object[] {x}, Named.NONE));
    }

    /**
     * One array for each position along {@code axis}, without that axis.
     * @see #unstack(NDArray,Options)
     */
    public static List<NDArray> unstack(NDArray x, long axis, Options options) {
        return Reply.list(Call.operator("unstack", new Object[] {x, axis}, options.named));
    }

    /**
     * One array for each position along {@code axis}, without that axis.
     * @see #unstack(NDArray,Options)
     */
    public static List<NDArray> unstack(NDArray x, long axis) {
        return Reply.list(Call.operator("unstack", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The part of {@code x} that an index expression selects, as in NumPy.
     *
     * <p>On a dense array, integers, slices and new axes give a view, but a single element is
     * copied. Integer arrays and masks give a copy. They broadcast together, a mask as the
     * positions of its true elements, and their axes stand where they do in the expression, or
     * first if a slice parts them.
     *
     * <p>A part of a sparse array is a sparse value of its own, and consecutive csr rows or csc
     * columns share their entries until either is written.
     *
     * <p>Operator: {@code getitem}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param index an index expression
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray getitem(NDArray x, Index index, Options options) {
        return Reply.array(Call.operator("getitem", new Object[] {x, index}, options.named));
    }

    /**
     * The part of {@code x} that an index expression selects, as in NumPy.
     * @see #getitem(NDArray,Index,Options)
     */
    public static NDArray getitem(NDArray x, Index index) {
        return Reply.array(Call.operator("getitem", new Object[] {x, index}, Named.NONE));
    }

    /**
     * Writes {@code value}, broadcast and cast, to the part of {@code x} that an index expression
     * selects.
     *
     * <p>Where index arrays name an element more than once, the last value wins. The value and the
     * indices are read as they were before the write, and an error changes nothing.
     *
     * <p>Operator: {@code setitem}. Storage: the changed arrays keep theirs. Changes: {@code x}.
     *
     * @param x the array to change
     * @param index an index expression
     * @param value an array or a number
     */
    public static void setitem(NDArray x, Index index, NDArray value) {
        Call.operator("setitem", new Object[] {x, index, value}, Named.NONE);
    }

    /**
     * Writes {@code value}, broadcast and cast, to the part of {@code x} that an index expression
     * selects.
     * @see #setitem(NDArray,Index,NDArray)
     */
    public static void setitem(NDArray x, Index index, Number value) {
        Call.operator("setitem", new Object[] {x, index, value}, Named.NONE);
    }

    /**
     * The slices of {@code x} at {@code indices} along {@code axis}, as a copy. Negative indices
     * count from the end.
     *
     * <p>Without {@code axis}, the indices are positions in the flattened array.
     *
     * <p>Operator: {@code take}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param indices an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray take(NDArray x, NDArray indices, Options options) {
        return Reply.array(Call.operator("take", new Object[] {x, indices}, options.named));
    }

    /**
     * The slices of {@code x} at {@code indices} along {@code axis}, as a copy. Negative indices
     * count from the end.
     * @see #take(NDArray,NDArray,Options)
     */
    public static NDArray take(NDArray x, NDArray indices) {
        return Reply.array(Call.operator("take", new Object[] {x, indices}, Named.NONE));
    }

    /**
     * The slices of {@code x} at {@code indices} along {@code axis}, as a copy. Negative indices
     * count from the end.
     * @see #take(NDArray,NDArray,Options)
     */
    public static NDArray take(NDArray x, NDArray indices, long axis, Options options) {
        return Reply.array(Call.operator("take", new Object[] {x, indices, axis}, options.named));
    }

    /**
     * The slices of {@code x} at {@code indices} along {@code axis}, as a copy. Negative indices
     * count from the end.
     * @see #take(NDArray,NDArray,Options)
     */
    public static NDArray take(NDArray x, NDArray indices, long axis) {
        return Reply.array(Call.operator("take", new Object[] {x, indices, axis}, Named.NONE));
    }

    /**
     * One element of {@code x} for each of {@code indices}, which gives its position along {@code
     * axis}.
     *
     * <p>{@code indices} has the rank of {@code x}, and the two broadcast along the other axes. So
     * the indices that sort along an axis give the sorted array. With {@code axis} given as {@code
     * None}, {@code x} is flattened first.
     *
     * <p>Operator: {@code take_along_axis}. Storage: dense.
     *
     * @param x an array
     * @param indices an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray takeAlongAxis(NDArray x, NDArray indices, Options options) {
        return Reply.array(Call.operator("take_along_axis", new Object[] {x, indices}, options.named));
    }

    /**
     * One element of {@code x} for each of {@code indices}, which gives its position along {@code
     * axis}.
     * @see #takeAlongAxis(NDArray,NDArray,Options)
     */
    public static NDArray takeAlongAxis(NDArray x, NDArray indices) {
        return Reply.array(Call.operator("take_along_axis", new Object[] {x, indices}, Named.NONE));
    }

    /**
     * One element of {@code x} for each of {@code indices}, which gives its position along {@code
     * axis}.
     * @see #takeAlongAxis(NDArray,NDArray,Options)
     */
    public static NDArray takeAlongAxis(NDArray x, NDArray indices, long axis, Options options) {
        return Reply.array(Call.operator("take_along_axis", new Object[] {x, indices, axis}, options.named));
    }

    /**
     * One element of {@code x} for each of {@code indices}, which gives its position along {@code
     * axis}.
     * @see #takeAlongAxis(NDArray,NDArray,Options)
     */
    public static NDArray takeAlongAxis(NDArray x, NDArray indices, long axis) {
        return Reply.array(Call.operator("take_along_axis", new Object[] {x, indices, axis}, Named.NONE));
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     *
     * <p>Where an element is named more than once, the last value wins.
     *
     * <p>Operator: {@code put_along_axis}. Storage: the changed arrays keep theirs. Changes:
     * {@code x}.
     *
     * @param x the array to change
     * @param indices an array
     * @param values an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * </ul>
     */
    public static void putAlongAxis(NDArray x, NDArray indices, NDArray values, Options options) {
        Call.operator("put_along_axis", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, NDArray values) {
        Call.operator("put_along_axis", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, Number values, Options options) {
        Call.operator("put_along_axis", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, Number values) {
        Call.operator("put_along_axis", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, NDArray values, long axis, Options options) {
        Call.operator("put_along_axis", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, NDArray values, long axis) {
        Call.operator("put_along_axis", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, Number values, long axis, Options options) {
        Call.operator("put_along_axis", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Writes {@code values}, broadcast and cast, to the elements that {@code take_along_axis}
     * would read.
     * @see #putAlongAxis(NDArray,NDArray,NDArray,Options)
     */
    public static void putAlongAxis(NDArray x, NDArray indices, Number values, long axis) {
        Call.operator("put_along_axis", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * The slices of {@code x} along {@code axis} for which the vector {@code condition} is true,
     * as a copy.
     *
     * <p>A short condition counts as false beyond its end. Without {@code axis}, {@code x} is
     * flattened first.
     *
     * <p>Operator: {@code compress}. Storage: sparse if the operand is sparse.
     *
     * @param condition an array
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray compress(NDArray condition, NDArray x, Options options) {
        return Reply.array(Call.operator("compress", new Object[] {condition, x}, options.named));
    }

    /**
     * The slices of {@code x} along {@code axis} for which the vector {@code condition} is true,
     * as a copy.
     * @see #compress(NDArray,NDArray,Options)
     */
    public static NDArray compress(NDArray condition, NDArray x) {
        return Reply.array(Call.operator("compress", new Object[] {condition, x}, Named.NONE));
    }

    /**
     * The slices of {@code x} along {@code axis} for which the vector {@code condition} is true,
     * as a copy.
     * @see #compress(NDArray,NDArray,Options)
     */
    public static NDArray compress(NDArray condition, NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("compress", new Object[] {condition, x, axis}, options.named));
    }

    /**
     * The slices of {@code x} along {@code axis} for which the vector {@code condition} is true,
     * as a copy.
     * @see #compress(NDArray,NDArray,Options)
     */
    public static NDArray compress(NDArray condition, NDArray x, long axis) {
        return Reply.array(Call.operator("compress", new Object[] {condition, x, axis}, Named.NONE));
    }

    /**
     * {@code x} as a dense array in row-major memory, cast to {@code dtype} if that is given.
     *
     * <p>An array that is so already is given back as it is, but one of rank 0 gains an axis, as
     * in NumPy. {@code copy} keeps the order of memory, so this is the call that moves the
     * elements of a transpose.
     *
     * <p>Operator: {@code ascontiguousarray}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ascontiguousarray(NDArray x, Options options) {
        return Reply.array(Call.operator("ascontiguousarray", new Object[] {x}, options.named));
    }

    /**
     * {@code x} as a dense array in row-major memory, cast to {@code dtype} if that is given.
     * @see #ascontiguousarray(NDArray,Options)
     */
    public static NDArray ascontiguousarray(NDArray x) {
        return Reply.array(Call.operator("ascontiguousarray", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code x} as a dense array in row-major memory, cast to {@code dtype} if that is given.
     * @see #ascontiguousarray(NDArray,Options)
     */
    public static NDArray ascontiguousarray(NDArray x, DType dtype, Options options) {
        return Reply.array(Call.operator("ascontiguousarray", new Object[] {x, dtype}, options.named));
    }

    /**
     * {@code x} as a dense array in row-major memory, cast to {@code dtype} if that is given.
     * @see #ascontiguousarray(NDArray,Options)
     */
    public static NDArray ascontiguousarray(NDArray x, DType dtype) {
        return Reply.array(Call.operator("ascontiguousarray", new Object[] {x, dtype}, Named.NONE));
    }

    /**
     * For each axis, the {@code int64} coordinates of the elements that differ from zero, in
     * row-major order.
     *
     * <p>NaN differs from zero, and -0.0 does not. A sparse array costs only its entries, and its
     * stored zeros are left out. {@code x} needs at least one axis.
     *
     * <p>Operator: {@code nonzero}. Storage: dense.
     *
     * @param x an array
     */
    public static List<NDArray> nonzero(NDArray x) {
        return Reply.list(Call.operator("nonzero", new Object[] {x}, Named.NONE));
    }

    /**
     * The rising {@code int64} positions in the flattened array of the elements that differ from
     * zero.
     *
     * <p>Operator: {@code flatnonzero}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray flatnonzero(NDArray x, Options options) {
        return Reply.array(Call.operator("flatnonzero", new Object[] {x}, options.named));
    }

    /**
     * The rising {@code int64} positions in the flattened array of the elements that differ from
     * zero.
     * @see #flatnonzero(NDArray,Options)
     */
    public static NDArray flatnonzero(NDArray x) {
        return Reply.array(Call.operator("flatnonzero", new Object[] {x}, Named.NONE));
    }

    /**
     * A row of {@code int64} coordinates for each element that differs from zero, in row-major
     * order.
     *
     * <p>Operator: {@code argwhere}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray argwhere(NDArray x, Options options) {
        return Reply.array(Call.operator("argwhere", new Object[] {x}, options.named));
    }

    /**
     * A row of {@code int64} coordinates for each element that differs from zero, in row-major
     * order.
     * @see #argwhere(NDArray,Options)
     */
    public static NDArray argwhere(NDArray x) {
        return Reply.array(Call.operator("argwhere", new Object[] {x}, Named.NONE));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     *
     * <p>{@code order} is "C" if the last axis runs fastest, and "F" if the first does. No index
     * may be negative.
     *
     * <p>Operator: {@code unravel_index}. Storage: dense.
     *
     * @param indices an array
     * @param shape one integer or several
     * @param options any of these: <ul>
     * <li>{@code order}: one of {@code "C"}, {@code "F"}, by default {@code "C"}
     * </ul>
     */
    public static List<NDArray> unravelIndex(NDArray indices, long[] shape, Options options) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape}, options.named));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long... shape) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape}, Named.NONE));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long shape, Options options) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape}, options.named));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long shape) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape}, Named.NONE));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long[] shape, String order, Options options) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape, order}, options.named));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long[] shape, String order) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape, order}, Named.NONE));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long shape, String order, Options options) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape, order}, options.named));
    }

    /**
     * For each axis of {@code shape}, the {@code int64} coordinates of the flat positions {@code
     * indices}.
     * @see #unravelIndex(NDArray,long[],Options)
     */
    public static List<NDArray> unravelIndex(NDArray indices, long shape, String order) {
        return Reply.list(Call.operator("unravel_index", new Object[] {indices, shape, order}, Named.NONE));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     *
     * <p>The arrays broadcast together. {@code mode} says what becomes of a coordinate that is
     * negative or too large: "raise", "wrap" or "clip". {@code order} is as for {@code
     * unravel_index}.
     *
     * <p>Operator: {@code ravel_multi_index}. Storage: dense.
     *
     * @param multiIndex a list of arrays
     * @param dims one integer or several
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "raise"}, {@code "wrap"}, {@code "clip"}, by default {@code
     * "raise"}
     * <li>{@code order}: one of {@code "C"}, {@code "F"}, by default {@code "C"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long[] dims, Options options) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims}, options.named));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long[] dims) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims}, Named.NONE));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long dims, Options options) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims}, options.named));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long dims) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims}, Named.NONE));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long[] dims, String mode, Options options) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims, mode}, options.named));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long[] dims, String mode) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims, mode}, Named.NONE));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long dims, String mode, Options options) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims, mode}, options.named));
    }

    /**
     * The {@code int64} flat positions in the shape {@code dims} of coordinates, given as one
     * array for each axis.
     * @see #ravelMultiIndex(List,long[],Options)
     */
    public static NDArray ravelMultiIndex(List<NDArray> multiIndex, long dims, String mode) {
        return Reply.array(Call.operator("ravel_multi_index", new Object[] {multiIndex, dims, mode}, Named.NONE));
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     *
     * <p>{@code indices} is any index expression, usually one integer array or a tuple of them,
     * and starts at {@code axis}. The values are broadcast to the shape of the part that it
     * selects, and cast to the dtype of {@code x}, which must not be of a lower kind. Floats are
     * combined in an order that follows from the arguments and the device alone, so runs repeat
     * bit for bit. An error changes nothing.
     *
     * <p>Operator: {@code scatter}. Storage: the changed arrays keep theirs. Changes: {@code x}.
     *
     * @param x the array to change
     * @param indices an index expression
     * @param values an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code op}: one of {@code "add"}, {@code "multiply"}, {@code "min"}, {@code "max"}, by
     * default {@code "add"}
     * </ul>
     */
    public static void scatter(NDArray x, Index indices, NDArray values, Options options) {
        Call.operator("scatter", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, NDArray values) {
        Call.operator("scatter", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, Number values, Options options) {
        Call.operator("scatter", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, Number values) {
        Call.operator("scatter", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, NDArray values, long axis, Options options) {
        Call.operator("scatter", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, NDArray values, long axis) {
        Call.operator("scatter", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, Number values, long axis, Options options) {
        Call.operator("scatter", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Combines {@code values} into {@code x[indices]} in place, as {@code numpy.add.at} does: an
     * element that is named several times takes each of its values. {@code op} is "add",
     * "multiply", "min" or "max".
     * @see #scatter(NDArray,Index,NDArray,Options)
     */
    public static void scatter(NDArray x, Index indices, Number values, long axis) {
        Call.operator("scatter", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     *
     * <p>Operator: {@code scatter_add}. Storage: the changed arrays keep theirs. Changes: {@code
     * x}.
     *
     * @param x the array to change
     * @param indices an index expression
     * @param values an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * </ul>
     */
    public static void scatterAdd(NDArray x, Index indices, NDArray values, Options options) {
        Call.operator("scatter_add", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, NDArray values) {
        Call.operator("scatter_add", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, Number values, Options options) {
        Call.operator("scatter_add", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, Number values) {
        Call.operator("scatter_add", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, NDArray values, long axis, Options options) {
        Call.operator("scatter_add", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, NDArray values, long axis) {
        Call.operator("scatter_add", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, Number values, long axis, Options options) {
        Call.operator("scatter_add", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Adds each of {@code values} to its element of {@code x[indices]}, in place. See {@code
     * scatter}.
     * @see #scatterAdd(NDArray,Index,NDArray,Options)
     */
    public static void scatterAdd(NDArray x, Index indices, Number values, long axis) {
        Call.operator("scatter_add", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     *
     * <p>Operator: {@code scatter_min}. Storage: the changed arrays keep theirs. Changes: {@code
     * x}.
     *
     * @param x the array to change
     * @param indices an index expression
     * @param values an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * </ul>
     */
    public static void scatterMin(NDArray x, Index indices, NDArray values, Options options) {
        Call.operator("scatter_min", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, NDArray values) {
        Call.operator("scatter_min", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, Number values, Options options) {
        Call.operator("scatter_min", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, Number values) {
        Call.operator("scatter_min", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, NDArray values, long axis, Options options) {
        Call.operator("scatter_min", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, NDArray values, long axis) {
        Call.operator("scatter_min", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, Number values, long axis, Options options) {
        Call.operator("scatter_min", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Lowers each element of {@code x[indices]} to the least of its {@code values}, in place. See
     * {@code scatter}.
     * @see #scatterMin(NDArray,Index,NDArray,Options)
     */
    public static void scatterMin(NDArray x, Index indices, Number values, long axis) {
        Call.operator("scatter_min", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     *
     * <p>Operator: {@code scatter_max}. Storage: the changed arrays keep theirs. Changes: {@code
     * x}.
     *
     * @param x the array to change
     * @param indices an index expression
     * @param values an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * </ul>
     */
    public static void scatterMax(NDArray x, Index indices, NDArray values, Options options) {
        Call.operator("scatter_max", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, NDArray values) {
        Call.operator("scatter_max", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, Number values, Options options) {
        Call.operator("scatter_max", new Object[] {x, indices, values}, options.named);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, Number values) {
        Call.operator("scatter_max", new Object[] {x, indices, values}, Named.NONE);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, NDArray values, long axis, Options options) {
        Call.operator("scatter_max", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, NDArray values, long axis) {
        Call.operator("scatter_max", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, Number values, long axis, Options options) {
        Call.operator("scatter_max", new Object[] {x, indices, values, axis}, options.named);
    }

    /**
     * Raises each element of {@code x[indices]} to the greatest of its {@code values}, in place.
     * See {@code scatter}.
     * @see #scatterMax(NDArray,Index,NDArray,Options)
     */
    public static void scatterMax(NDArray x, Index indices, Number values, long axis) {
        Call.operator("scatter_max", new Object[] {x, indices, values, axis}, Named.NONE);
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     *
     * <p>Operator: {@code add}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray add(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, options.named));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, options.named));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(NDArray x1, Number x2) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, options.named));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(Number x1, NDArray x2) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, options.named));
    }

    /**
     * Adds element by element. Integers wrap, and bools give their logical or.
     * @see #add(NDArray,NDArray,Options)
     */
    public static NDArray add(Number x1, Number x2) {
        return Reply.array(Call.operator("add", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Subtracts element by element. Integers wrap.
     *
     * <p>Operator: {@code subtract}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray subtract(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, options.named));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, options.named));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(NDArray x1, Number x2) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, options.named));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(Number x1, NDArray x2) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, options.named));
    }

    /**
     * Subtracts element by element. Integers wrap.
     * @see #subtract(NDArray,NDArray,Options)
     */
    public static NDArray subtract(Number x1, Number x2) {
        return Reply.array(Call.operator("subtract", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     *
     * <p>Operator: {@code multiply}. Storage: sparse if a factor, or the dividend over a dense
     * divisor, is sparse.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray multiply(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, options.named));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, options.named));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(NDArray x1, Number x2) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, options.named));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(Number x1, NDArray x2) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, options.named));
    }

    /**
     * Multiplies element by element. An absent sparse entry stays zero, even against NaN or
     * infinity.
     * @see #multiply(NDArray,NDArray,Options)
     */
    public static NDArray multiply(Number x1, Number x2) {
        return Reply.array(Call.operator("multiply", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     *
     * <p>An absent sparse entry stays zero when divided by a dense array or a number, even 0 or
     * NaN.
     *
     * <p>Operator: {@code divide}. Storage: sparse if a factor, or the dividend over a dense
     * divisor, is sparse.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray divide(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(NDArray x1, Number x2) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(Number x1, NDArray x2) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides element by element. Integers give {@code float64}.
     * @see #divide(NDArray,NDArray,Options)
     */
    public static NDArray divide(Number x1, Number x2) {
        return Reply.array(Call.operator("divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     *
     * <p>With an infinite operand the result is {@code x1 / x2}, as the Array API standard
     * prefers.
     *
     * <p>Operator: {@code floor_divide}. Storage: sparse if every array operand is sparse and
     * zeros map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray floorDivide(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(NDArray x1, Number x2) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(Number x1, NDArray x2) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, options.named));
    }

    /**
     * Divides and rounds down. An integer divided by 0 gives 0.
     * @see #floorDivide(NDArray,NDArray,Options)
     */
    public static NDArray floorDivide(Number x1, Number x2) {
        return Reply.array(Call.operator("floor_divide", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     *
     * <p>Operator: {@code remainder}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray remainder(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, options.named));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, options.named));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(NDArray x1, Number x2) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, options.named));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(Number x1, NDArray x2) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, options.named));
    }

    /**
     * What {@code floor_divide} leaves over, with the sign of {@code x2}. An integer divisor of 0
     * gives 0.
     * @see #remainder(NDArray,NDArray,Options)
     */
    public static NDArray remainder(Number x1, Number x2) {
        return Reply.array(Call.operator("remainder", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     *
     * <p>For integers a negative number as {@code x2} is an error, and a negative element of an
     * array gives the true result cut toward zero.
     *
     * <p>Operator: {@code pow}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray pow(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, options.named));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, options.named));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(NDArray x1, Number x2) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, options.named));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(Number x1, NDArray x2) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, options.named));
    }

    /**
     * Raises {@code x1} to the power {@code x2}.
     * @see #pow(NDArray,NDArray,Options)
     */
    public static NDArray pow(Number x1, Number x2) {
        return Reply.array(Call.operator("pow", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Changes the sign of each element.
     *
     * <p>Operator: {@code negative}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray negative(NDArray x, Options options) {
        return Reply.array(Call.operator("negative", new Object[] {x}, options.named));
    }

    /**
     * Changes the sign of each element.
     * @see #negative(NDArray,Options)
     */
    public static NDArray negative(NDArray x) {
        return Reply.array(Call.operator("negative", new Object[] {x}, Named.NONE));
    }

    /**
     * Changes the sign of each element.
     * @see #negative(NDArray,Options)
     */
    public static NDArray negative(Number x, Options options) {
        return Reply.array(Call.operator("negative", new Object[] {x}, options.named));
    }

    /**
     * Changes the sign of each element.
     * @see #negative(NDArray,Options)
     */
    public static NDArray negative(Number x) {
        return Reply.array(Call.operator("negative", new Object[] {x}, Named.NONE));
    }

    /**
     * Each element as it is, in a new array.
     *
     * <p>Operator: {@code positive}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray positive(NDArray x, Options options) {
        return Reply.array(Call.operator("positive", new Object[] {x}, options.named));
    }

    /**
     * Each element as it is, in a new array.
     * @see #positive(NDArray,Options)
     */
    public static NDArray positive(NDArray x) {
        return Reply.array(Call.operator("positive", new Object[] {x}, Named.NONE));
    }

    /**
     * Each element as it is, in a new array.
     * @see #positive(NDArray,Options)
     */
    public static NDArray positive(Number x, Options options) {
        return Reply.array(Call.operator("positive", new Object[] {x}, options.named));
    }

    /**
     * Each element as it is, in a new array.
     * @see #positive(NDArray,Options)
     */
    public static NDArray positive(Number x) {
        return Reply.array(Call.operator("positive", new Object[] {x}, Named.NONE));
    }

    /**
     * The magnitude of each element. Complex numbers give a real result.
     *
     * <p>Operator: {@code abs}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray abs(NDArray x, Options options) {
        return Reply.array(Call.operator("abs", new Object[] {x}, options.named));
    }

    /**
     * The magnitude of each element. Complex numbers give a real result.
     * @see #abs(NDArray,Options)
     */
    public static NDArray abs(NDArray x) {
        return Reply.array(Call.operator("abs", new Object[] {x}, Named.NONE));
    }

    /**
     * The magnitude of each element. Complex numbers give a real result.
     * @see #abs(NDArray,Options)
     */
    public static NDArray abs(Number x, Options options) {
        return Reply.array(Call.operator("abs", new Object[] {x}, options.named));
    }

    /**
     * The magnitude of each element. Complex numbers give a real result.
     * @see #abs(NDArray,Options)
     */
    public static NDArray abs(Number x) {
        return Reply.array(Call.operator("abs", new Object[] {x}, Named.NONE));
    }

    /**
     * -1, 0 or 1 by the sign of each element, and {@code x / abs(x)} for a complex one.
     *
     * <p>Operator: {@code sign}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sign(NDArray x, Options options) {
        return Reply.array(Call.operator("sign", new Object[] {x}, options.named));
    }

    /**
     * -1, 0 or 1 by the sign of each element, and {@code x / abs(x)} for a complex one.
     * @see #sign(NDArray,Options)
     */
    public static NDArray sign(NDArray x) {
        return Reply.array(Call.operator("sign", new Object[] {x}, Named.NONE));
    }

    /**
     * -1, 0 or 1 by the sign of each element, and {@code x / abs(x)} for a complex one.
     * @see #sign(NDArray,Options)
     */
    public static NDArray sign(Number x, Options options) {
        return Reply.array(Call.operator("sign", new Object[] {x}, options.named));
    }

    /**
     * -1, 0 or 1 by the sign of each element, and {@code x / abs(x)} for a complex one.
     * @see #sign(NDArray,Options)
     */
    public static NDArray sign(Number x) {
        return Reply.array(Call.operator("sign", new Object[] {x}, Named.NONE));
    }

    /**
     * Each element times itself.
     *
     * <p>Operator: {@code square}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray square(NDArray x, Options options) {
        return Reply.array(Call.operator("square", new Object[] {x}, options.named));
    }

    /**
     * Each element times itself.
     * @see #square(NDArray,Options)
     */
    public static NDArray square(NDArray x) {
        return Reply.array(Call.operator("square", new Object[] {x}, Named.NONE));
    }

    /**
     * Each element times itself.
     * @see #square(NDArray,Options)
     */
    public static NDArray square(Number x, Options options) {
        return Reply.array(Call.operator("square", new Object[] {x}, options.named));
    }

    /**
     * Each element times itself.
     * @see #square(NDArray,Options)
     */
    public static NDArray square(Number x) {
        return Reply.array(Call.operator("square", new Object[] {x}, Named.NONE));
    }

    /**
     * One over each element. Integers stay integers, so all but 1 and -1 give 0.
     *
     * <p>Operator: {@code reciprocal}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray reciprocal(NDArray x, Options options) {
        return Reply.array(Call.operator("reciprocal", new Object[] {x}, options.named));
    }

    /**
     * One over each element. Integers stay integers, so all but 1 and -1 give 0.
     * @see #reciprocal(NDArray,Options)
     */
    public static NDArray reciprocal(NDArray x) {
        return Reply.array(Call.operator("reciprocal", new Object[] {x}, Named.NONE));
    }

    /**
     * One over each element. Integers stay integers, so all but 1 and -1 give 0.
     * @see #reciprocal(NDArray,Options)
     */
    public static NDArray reciprocal(Number x, Options options) {
        return Reply.array(Call.operator("reciprocal", new Object[] {x}, options.named));
    }

    /**
     * One over each element. Integers stay integers, so all but 1 and -1 give 0.
     * @see #reciprocal(NDArray,Options)
     */
    public static NDArray reciprocal(Number x) {
        return Reply.array(Call.operator("reciprocal", new Object[] {x}, Named.NONE));
    }

    /**
     * The square root, correctly rounded for real numbers.
     *
     * <p>Operator: {@code sqrt}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sqrt(NDArray x, Options options) {
        return Reply.array(Call.operator("sqrt", new Object[] {x}, options.named));
    }

    /**
     * The square root, correctly rounded for real numbers.
     * @see #sqrt(NDArray,Options)
     */
    public static NDArray sqrt(NDArray x) {
        return Reply.array(Call.operator("sqrt", new Object[] {x}, Named.NONE));
    }

    /**
     * The square root, correctly rounded for real numbers.
     * @see #sqrt(NDArray,Options)
     */
    public static NDArray sqrt(Number x, Options options) {
        return Reply.array(Call.operator("sqrt", new Object[] {x}, options.named));
    }

    /**
     * The square root, correctly rounded for real numbers.
     * @see #sqrt(NDArray,Options)
     */
    public static NDArray sqrt(Number x) {
        return Reply.array(Call.operator("sqrt", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code e} to the power {@code x}.
     *
     * <p>Operator: {@code exp}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray exp(NDArray x, Options options) {
        return Reply.array(Call.operator("exp", new Object[] {x}, options.named));
    }

    /**
     * {@code e} to the power {@code x}.
     * @see #exp(NDArray,Options)
     */
    public static NDArray exp(NDArray x) {
        return Reply.array(Call.operator("exp", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code e} to the power {@code x}.
     * @see #exp(NDArray,Options)
     */
    public static NDArray exp(Number x, Options options) {
        return Reply.array(Call.operator("exp", new Object[] {x}, options.named));
    }

    /**
     * {@code e} to the power {@code x}.
     * @see #exp(NDArray,Options)
     */
    public static NDArray exp(Number x) {
        return Reply.array(Call.operator("exp", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code exp(x) - 1}, accurate near 0.
     *
     * <p>Operator: {@code expm1}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray expm1(NDArray x, Options options) {
        return Reply.array(Call.operator("expm1", new Object[] {x}, options.named));
    }

    /**
     * {@code exp(x) - 1}, accurate near 0.
     * @see #expm1(NDArray,Options)
     */
    public static NDArray expm1(NDArray x) {
        return Reply.array(Call.operator("expm1", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code exp(x) - 1}, accurate near 0.
     * @see #expm1(NDArray,Options)
     */
    public static NDArray expm1(Number x, Options options) {
        return Reply.array(Call.operator("expm1", new Object[] {x}, options.named));
    }

    /**
     * {@code exp(x) - 1}, accurate near 0.
     * @see #expm1(NDArray,Options)
     */
    public static NDArray expm1(Number x) {
        return Reply.array(Call.operator("expm1", new Object[] {x}, Named.NONE));
    }

    /**
     * The natural logarithm.
     *
     * <p>Operator: {@code log}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray log(NDArray x, Options options) {
        return Reply.array(Call.operator("log", new Object[] {x}, options.named));
    }

    /**
     * The natural logarithm.
     * @see #log(NDArray,Options)
     */
    public static NDArray log(NDArray x) {
        return Reply.array(Call.operator("log", new Object[] {x}, Named.NONE));
    }

    /**
     * The natural logarithm.
     * @see #log(NDArray,Options)
     */
    public static NDArray log(Number x, Options options) {
        return Reply.array(Call.operator("log", new Object[] {x}, options.named));
    }

    /**
     * The natural logarithm.
     * @see #log(NDArray,Options)
     */
    public static NDArray log(Number x) {
        return Reply.array(Call.operator("log", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code log(1 + x)}, accurate near 0.
     *
     * <p>Operator: {@code log1p}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray log1p(NDArray x, Options options) {
        return Reply.array(Call.operator("log1p", new Object[] {x}, options.named));
    }

    /**
     * {@code log(1 + x)}, accurate near 0.
     * @see #log1p(NDArray,Options)
     */
    public static NDArray log1p(NDArray x) {
        return Reply.array(Call.operator("log1p", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code log(1 + x)}, accurate near 0.
     * @see #log1p(NDArray,Options)
     */
    public static NDArray log1p(Number x, Options options) {
        return Reply.array(Call.operator("log1p", new Object[] {x}, options.named));
    }

    /**
     * {@code log(1 + x)}, accurate near 0.
     * @see #log1p(NDArray,Options)
     */
    public static NDArray log1p(Number x) {
        return Reply.array(Call.operator("log1p", new Object[] {x}, Named.NONE));
    }

    /**
     * The logarithm to base 2.
     *
     * <p>Operator: {@code log2}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray log2(NDArray x, Options options) {
        return Reply.array(Call.operator("log2", new Object[] {x}, options.named));
    }

    /**
     * The logarithm to base 2.
     * @see #log2(NDArray,Options)
     */
    public static NDArray log2(NDArray x) {
        return Reply.array(Call.operator("log2", new Object[] {x}, Named.NONE));
    }

    /**
     * The logarithm to base 2.
     * @see #log2(NDArray,Options)
     */
    public static NDArray log2(Number x, Options options) {
        return Reply.array(Call.operator("log2", new Object[] {x}, options.named));
    }

    /**
     * The logarithm to base 2.
     * @see #log2(NDArray,Options)
     */
    public static NDArray log2(Number x) {
        return Reply.array(Call.operator("log2", new Object[] {x}, Named.NONE));
    }

    /**
     * The logarithm to base 10.
     *
     * <p>Operator: {@code log10}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray log10(NDArray x, Options options) {
        return Reply.array(Call.operator("log10", new Object[] {x}, options.named));
    }

    /**
     * The logarithm to base 10.
     * @see #log10(NDArray,Options)
     */
    public static NDArray log10(NDArray x) {
        return Reply.array(Call.operator("log10", new Object[] {x}, Named.NONE));
    }

    /**
     * The logarithm to base 10.
     * @see #log10(NDArray,Options)
     */
    public static NDArray log10(Number x, Options options) {
        return Reply.array(Call.operator("log10", new Object[] {x}, options.named));
    }

    /**
     * The logarithm to base 10.
     * @see #log10(NDArray,Options)
     */
    public static NDArray log10(Number x) {
        return Reply.array(Call.operator("log10", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     *
     * <p>Where the sum is 1 to the last bit, the error may pass 4 ULP but stays below 1e-30.
     *
     * <p>Operator: {@code logaddexp}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray logaddexp(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(NDArray x1, Number x2) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(Number x1, NDArray x2) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code log(exp(x1) + exp(x2))}, without overflow.
     * @see #logaddexp(NDArray,NDArray,Options)
     */
    public static NDArray logaddexp(Number x1, Number x2) {
        return Reply.array(Call.operator("logaddexp", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The sine of an angle in radians.
     *
     * <p>Operator: {@code sin}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sin(NDArray x, Options options) {
        return Reply.array(Call.operator("sin", new Object[] {x}, options.named));
    }

    /**
     * The sine of an angle in radians.
     * @see #sin(NDArray,Options)
     */
    public static NDArray sin(NDArray x) {
        return Reply.array(Call.operator("sin", new Object[] {x}, Named.NONE));
    }

    /**
     * The sine of an angle in radians.
     * @see #sin(NDArray,Options)
     */
    public static NDArray sin(Number x, Options options) {
        return Reply.array(Call.operator("sin", new Object[] {x}, options.named));
    }

    /**
     * The sine of an angle in radians.
     * @see #sin(NDArray,Options)
     */
    public static NDArray sin(Number x) {
        return Reply.array(Call.operator("sin", new Object[] {x}, Named.NONE));
    }

    /**
     * The cosine of an angle in radians.
     *
     * <p>Operator: {@code cos}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cos(NDArray x, Options options) {
        return Reply.array(Call.operator("cos", new Object[] {x}, options.named));
    }

    /**
     * The cosine of an angle in radians.
     * @see #cos(NDArray,Options)
     */
    public static NDArray cos(NDArray x) {
        return Reply.array(Call.operator("cos", new Object[] {x}, Named.NONE));
    }

    /**
     * The cosine of an angle in radians.
     * @see #cos(NDArray,Options)
     */
    public static NDArray cos(Number x, Options options) {
        return Reply.array(Call.operator("cos", new Object[] {x}, options.named));
    }

    /**
     * The cosine of an angle in radians.
     * @see #cos(NDArray,Options)
     */
    public static NDArray cos(Number x) {
        return Reply.array(Call.operator("cos", new Object[] {x}, Named.NONE));
    }

    /**
     * The tangent of an angle in radians.
     *
     * <p>Operator: {@code tan}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tan(NDArray x, Options options) {
        return Reply.array(Call.operator("tan", new Object[] {x}, options.named));
    }

    /**
     * The tangent of an angle in radians.
     * @see #tan(NDArray,Options)
     */
    public static NDArray tan(NDArray x) {
        return Reply.array(Call.operator("tan", new Object[] {x}, Named.NONE));
    }

    /**
     * The tangent of an angle in radians.
     * @see #tan(NDArray,Options)
     */
    public static NDArray tan(Number x, Options options) {
        return Reply.array(Call.operator("tan", new Object[] {x}, options.named));
    }

    /**
     * The tangent of an angle in radians.
     * @see #tan(NDArray,Options)
     */
    public static NDArray tan(Number x) {
        return Reply.array(Call.operator("tan", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse sine, in radians.
     *
     * <p>Operator: {@code asin}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray asin(NDArray x, Options options) {
        return Reply.array(Call.operator("asin", new Object[] {x}, options.named));
    }

    /**
     * The inverse sine, in radians.
     * @see #asin(NDArray,Options)
     */
    public static NDArray asin(NDArray x) {
        return Reply.array(Call.operator("asin", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse sine, in radians.
     * @see #asin(NDArray,Options)
     */
    public static NDArray asin(Number x, Options options) {
        return Reply.array(Call.operator("asin", new Object[] {x}, options.named));
    }

    /**
     * The inverse sine, in radians.
     * @see #asin(NDArray,Options)
     */
    public static NDArray asin(Number x) {
        return Reply.array(Call.operator("asin", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse cosine, in radians.
     *
     * <p>Operator: {@code acos}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray acos(NDArray x, Options options) {
        return Reply.array(Call.operator("acos", new Object[] {x}, options.named));
    }

    /**
     * The inverse cosine, in radians.
     * @see #acos(NDArray,Options)
     */
    public static NDArray acos(NDArray x) {
        return Reply.array(Call.operator("acos", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse cosine, in radians.
     * @see #acos(NDArray,Options)
     */
    public static NDArray acos(Number x, Options options) {
        return Reply.array(Call.operator("acos", new Object[] {x}, options.named));
    }

    /**
     * The inverse cosine, in radians.
     * @see #acos(NDArray,Options)
     */
    public static NDArray acos(Number x) {
        return Reply.array(Call.operator("acos", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse tangent, in radians.
     *
     * <p>Operator: {@code atan}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray atan(NDArray x, Options options) {
        return Reply.array(Call.operator("atan", new Object[] {x}, options.named));
    }

    /**
     * The inverse tangent, in radians.
     * @see #atan(NDArray,Options)
     */
    public static NDArray atan(NDArray x) {
        return Reply.array(Call.operator("atan", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse tangent, in radians.
     * @see #atan(NDArray,Options)
     */
    public static NDArray atan(Number x, Options options) {
        return Reply.array(Call.operator("atan", new Object[] {x}, options.named));
    }

    /**
     * The inverse tangent, in radians.
     * @see #atan(NDArray,Options)
     */
    public static NDArray atan(Number x) {
        return Reply.array(Call.operator("atan", new Object[] {x}, Named.NONE));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     *
     * <p>Operator: {@code atan2}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray atan2(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, options.named));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, options.named));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(NDArray x1, Number x2) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, options.named));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(Number x1, NDArray x2) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, options.named));
    }

    /**
     * The angle of the point {@code (x2, x1)}, in radians from -π to π.
     * @see #atan2(NDArray,NDArray,Options)
     */
    public static NDArray atan2(Number x1, Number x2) {
        return Reply.array(Call.operator("atan2", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     *
     * <p>Operator: {@code hypot}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray hypot(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(NDArray x1, Number x2) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(Number x1, NDArray x2) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, options.named));
    }

    /**
     * {@code sqrt(x1² + x2²)}, without overflow.
     * @see #hypot(NDArray,NDArray,Options)
     */
    public static NDArray hypot(Number x1, Number x2) {
        return Reply.array(Call.operator("hypot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The hyperbolic sine.
     *
     * <p>Operator: {@code sinh}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sinh(NDArray x, Options options) {
        return Reply.array(Call.operator("sinh", new Object[] {x}, options.named));
    }

    /**
     * The hyperbolic sine.
     * @see #sinh(NDArray,Options)
     */
    public static NDArray sinh(NDArray x) {
        return Reply.array(Call.operator("sinh", new Object[] {x}, Named.NONE));
    }

    /**
     * The hyperbolic sine.
     * @see #sinh(NDArray,Options)
     */
    public static NDArray sinh(Number x, Options options) {
        return Reply.array(Call.operator("sinh", new Object[] {x}, options.named));
    }

    /**
     * The hyperbolic sine.
     * @see #sinh(NDArray,Options)
     */
    public static NDArray sinh(Number x) {
        return Reply.array(Call.operator("sinh", new Object[] {x}, Named.NONE));
    }

    /**
     * The hyperbolic cosine.
     *
     * <p>Operator: {@code cosh}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cosh(NDArray x, Options options) {
        return Reply.array(Call.operator("cosh", new Object[] {x}, options.named));
    }

    /**
     * The hyperbolic cosine.
     * @see #cosh(NDArray,Options)
     */
    public static NDArray cosh(NDArray x) {
        return Reply.array(Call.operator("cosh", new Object[] {x}, Named.NONE));
    }

    /**
     * The hyperbolic cosine.
     * @see #cosh(NDArray,Options)
     */
    public static NDArray cosh(Number x, Options options) {
        return Reply.array(Call.operator("cosh", new Object[] {x}, options.named));
    }

    /**
     * The hyperbolic cosine.
     * @see #cosh(NDArray,Options)
     */
    public static NDArray cosh(Number x) {
        return Reply.array(Call.operator("cosh", new Object[] {x}, Named.NONE));
    }

    /**
     * The hyperbolic tangent.
     *
     * <p>Operator: {@code tanh}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tanh(NDArray x, Options options) {
        return Reply.array(Call.operator("tanh", new Object[] {x}, options.named));
    }

    /**
     * The hyperbolic tangent.
     * @see #tanh(NDArray,Options)
     */
    public static NDArray tanh(NDArray x) {
        return Reply.array(Call.operator("tanh", new Object[] {x}, Named.NONE));
    }

    /**
     * The hyperbolic tangent.
     * @see #tanh(NDArray,Options)
     */
    public static NDArray tanh(Number x, Options options) {
        return Reply.array(Call.operator("tanh", new Object[] {x}, options.named));
    }

    /**
     * The hyperbolic tangent.
     * @see #tanh(NDArray,Options)
     */
    public static NDArray tanh(Number x) {
        return Reply.array(Call.operator("tanh", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse hyperbolic sine.
     *
     * <p>Operator: {@code asinh}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray asinh(NDArray x, Options options) {
        return Reply.array(Call.operator("asinh", new Object[] {x}, options.named));
    }

    /**
     * The inverse hyperbolic sine.
     * @see #asinh(NDArray,Options)
     */
    public static NDArray asinh(NDArray x) {
        return Reply.array(Call.operator("asinh", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse hyperbolic sine.
     * @see #asinh(NDArray,Options)
     */
    public static NDArray asinh(Number x, Options options) {
        return Reply.array(Call.operator("asinh", new Object[] {x}, options.named));
    }

    /**
     * The inverse hyperbolic sine.
     * @see #asinh(NDArray,Options)
     */
    public static NDArray asinh(Number x) {
        return Reply.array(Call.operator("asinh", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse hyperbolic cosine.
     *
     * <p>Operator: {@code acosh}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray acosh(NDArray x, Options options) {
        return Reply.array(Call.operator("acosh", new Object[] {x}, options.named));
    }

    /**
     * The inverse hyperbolic cosine.
     * @see #acosh(NDArray,Options)
     */
    public static NDArray acosh(NDArray x) {
        return Reply.array(Call.operator("acosh", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse hyperbolic cosine.
     * @see #acosh(NDArray,Options)
     */
    public static NDArray acosh(Number x, Options options) {
        return Reply.array(Call.operator("acosh", new Object[] {x}, options.named));
    }

    /**
     * The inverse hyperbolic cosine.
     * @see #acosh(NDArray,Options)
     */
    public static NDArray acosh(Number x) {
        return Reply.array(Call.operator("acosh", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse hyperbolic tangent.
     *
     * <p>Operator: {@code atanh}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray atanh(NDArray x, Options options) {
        return Reply.array(Call.operator("atanh", new Object[] {x}, options.named));
    }

    /**
     * The inverse hyperbolic tangent.
     * @see #atanh(NDArray,Options)
     */
    public static NDArray atanh(NDArray x) {
        return Reply.array(Call.operator("atanh", new Object[] {x}, Named.NONE));
    }

    /**
     * The inverse hyperbolic tangent.
     * @see #atanh(NDArray,Options)
     */
    public static NDArray atanh(Number x, Options options) {
        return Reply.array(Call.operator("atanh", new Object[] {x}, options.named));
    }

    /**
     * The inverse hyperbolic tangent.
     * @see #atanh(NDArray,Options)
     */
    public static NDArray atanh(Number x) {
        return Reply.array(Call.operator("atanh", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds down to a whole number.
     *
     * <p>Operator: {@code floor}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray floor(NDArray x, Options options) {
        return Reply.array(Call.operator("floor", new Object[] {x}, options.named));
    }

    /**
     * Rounds down to a whole number.
     * @see #floor(NDArray,Options)
     */
    public static NDArray floor(NDArray x) {
        return Reply.array(Call.operator("floor", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds down to a whole number.
     * @see #floor(NDArray,Options)
     */
    public static NDArray floor(Number x, Options options) {
        return Reply.array(Call.operator("floor", new Object[] {x}, options.named));
    }

    /**
     * Rounds down to a whole number.
     * @see #floor(NDArray,Options)
     */
    public static NDArray floor(Number x) {
        return Reply.array(Call.operator("floor", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds up to a whole number.
     *
     * <p>Operator: {@code ceil}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ceil(NDArray x, Options options) {
        return Reply.array(Call.operator("ceil", new Object[] {x}, options.named));
    }

    /**
     * Rounds up to a whole number.
     * @see #ceil(NDArray,Options)
     */
    public static NDArray ceil(NDArray x) {
        return Reply.array(Call.operator("ceil", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds up to a whole number.
     * @see #ceil(NDArray,Options)
     */
    public static NDArray ceil(Number x, Options options) {
        return Reply.array(Call.operator("ceil", new Object[] {x}, options.named));
    }

    /**
     * Rounds up to a whole number.
     * @see #ceil(NDArray,Options)
     */
    public static NDArray ceil(Number x) {
        return Reply.array(Call.operator("ceil", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds toward zero to a whole number.
     *
     * <p>Operator: {@code trunc}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray trunc(NDArray x, Options options) {
        return Reply.array(Call.operator("trunc", new Object[] {x}, options.named));
    }

    /**
     * Rounds toward zero to a whole number.
     * @see #trunc(NDArray,Options)
     */
    public static NDArray trunc(NDArray x) {
        return Reply.array(Call.operator("trunc", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds toward zero to a whole number.
     * @see #trunc(NDArray,Options)
     */
    public static NDArray trunc(Number x, Options options) {
        return Reply.array(Call.operator("trunc", new Object[] {x}, options.named));
    }

    /**
     * Rounds toward zero to a whole number.
     * @see #trunc(NDArray,Options)
     */
    public static NDArray trunc(Number x) {
        return Reply.array(Call.operator("trunc", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds to the nearest whole number, and halves to the even one.
     *
     * <p>Operator: {@code round}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray round(NDArray x, Options options) {
        return Reply.array(Call.operator("round", new Object[] {x}, options.named));
    }

    /**
     * Rounds to the nearest whole number, and halves to the even one.
     * @see #round(NDArray,Options)
     */
    public static NDArray round(NDArray x) {
        return Reply.array(Call.operator("round", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds to the nearest whole number, and halves to the even one.
     * @see #round(NDArray,Options)
     */
    public static NDArray round(Number x, Options options) {
        return Reply.array(Call.operator("round", new Object[] {x}, options.named));
    }

    /**
     * Rounds to the nearest whole number, and halves to the even one.
     * @see #round(NDArray,Options)
     */
    public static NDArray round(Number x) {
        return Reply.array(Call.operator("round", new Object[] {x}, Named.NONE));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     *
     * <p>Operator: {@code copysign}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray copysign(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, options.named));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, options.named));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(NDArray x1, Number x2) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, options.named));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(Number x1, NDArray x2) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, options.named));
    }

    /**
     * The magnitude of {@code x1} with the sign of {@code x2}.
     * @see #copysign(NDArray,NDArray,Options)
     */
    public static NDArray copysign(Number x1, Number x2) {
        return Reply.array(Call.operator("copysign", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     *
     * <p>Operator: {@code nextafter}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nextafter(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, options.named));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, options.named));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(NDArray x1, Number x2) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, options.named));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(Number x1, NDArray x2) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, options.named));
    }

    /**
     * The float next to {@code x1} in the direction of {@code x2}.
     * @see #nextafter(NDArray,NDArray,Options)
     */
    public static NDArray nextafter(Number x1, Number x2) {
        return Reply.array(Call.operator("nextafter", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether the sign bit is set, as it is in -0.0.
     *
     * <p>Operator: {@code signbit}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray signbit(NDArray x, Options options) {
        return Reply.array(Call.operator("signbit", new Object[] {x}, options.named));
    }

    /**
     * Whether the sign bit is set, as it is in -0.0.
     * @see #signbit(NDArray,Options)
     */
    public static NDArray signbit(NDArray x) {
        return Reply.array(Call.operator("signbit", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether the sign bit is set, as it is in -0.0.
     * @see #signbit(NDArray,Options)
     */
    public static NDArray signbit(Number x, Options options) {
        return Reply.array(Call.operator("signbit", new Object[] {x}, options.named));
    }

    /**
     * Whether the sign bit is set, as it is in -0.0.
     * @see #signbit(NDArray,Options)
     */
    public static NDArray signbit(Number x) {
        return Reply.array(Call.operator("signbit", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is NaN, in either part.
     *
     * <p>Operator: {@code isnan}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isnan(NDArray x, Options options) {
        return Reply.array(Call.operator("isnan", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is NaN, in either part.
     * @see #isnan(NDArray,Options)
     */
    public static NDArray isnan(NDArray x) {
        return Reply.array(Call.operator("isnan", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is NaN, in either part.
     * @see #isnan(NDArray,Options)
     */
    public static NDArray isnan(Number x, Options options) {
        return Reply.array(Call.operator("isnan", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is NaN, in either part.
     * @see #isnan(NDArray,Options)
     */
    public static NDArray isnan(Number x) {
        return Reply.array(Call.operator("isnan", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is infinite, in either part.
     *
     * <p>Operator: {@code isinf}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isinf(NDArray x, Options options) {
        return Reply.array(Call.operator("isinf", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is infinite, in either part.
     * @see #isinf(NDArray,Options)
     */
    public static NDArray isinf(NDArray x) {
        return Reply.array(Call.operator("isinf", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is infinite, in either part.
     * @see #isinf(NDArray,Options)
     */
    public static NDArray isinf(Number x, Options options) {
        return Reply.array(Call.operator("isinf", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is infinite, in either part.
     * @see #isinf(NDArray,Options)
     */
    public static NDArray isinf(Number x) {
        return Reply.array(Call.operator("isinf", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is neither infinite nor NaN.
     *
     * <p>Operator: {@code isfinite}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isfinite(NDArray x, Options options) {
        return Reply.array(Call.operator("isfinite", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is neither infinite nor NaN.
     * @see #isfinite(NDArray,Options)
     */
    public static NDArray isfinite(NDArray x) {
        return Reply.array(Call.operator("isfinite", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is neither infinite nor NaN.
     * @see #isfinite(NDArray,Options)
     */
    public static NDArray isfinite(Number x, Options options) {
        return Reply.array(Call.operator("isfinite", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is neither infinite nor NaN.
     * @see #isfinite(NDArray,Options)
     */
    public static NDArray isfinite(Number x) {
        return Reply.array(Call.operator("isfinite", new Object[] {x}, Named.NONE));
    }

    /**
     * The real part, in a new array.
     *
     * <p>Operator: {@code real}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray real(NDArray x, Options options) {
        return Reply.array(Call.operator("real", new Object[] {x}, options.named));
    }

    /**
     * The real part, in a new array.
     * @see #real(NDArray,Options)
     */
    public static NDArray real(NDArray x) {
        return Reply.array(Call.operator("real", new Object[] {x}, Named.NONE));
    }

    /**
     * The real part, in a new array.
     * @see #real(NDArray,Options)
     */
    public static NDArray real(Number x, Options options) {
        return Reply.array(Call.operator("real", new Object[] {x}, options.named));
    }

    /**
     * The real part, in a new array.
     * @see #real(NDArray,Options)
     */
    public static NDArray real(Number x) {
        return Reply.array(Call.operator("real", new Object[] {x}, Named.NONE));
    }

    /**
     * The imaginary part, in a new array. It is 0 for real numbers.
     *
     * <p>Operator: {@code imag}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray imag(NDArray x, Options options) {
        return Reply.array(Call.operator("imag", new Object[] {x}, options.named));
    }

    /**
     * The imaginary part, in a new array. It is 0 for real numbers.
     * @see #imag(NDArray,Options)
     */
    public static NDArray imag(NDArray x) {
        return Reply.array(Call.operator("imag", new Object[] {x}, Named.NONE));
    }

    /**
     * The imaginary part, in a new array. It is 0 for real numbers.
     * @see #imag(NDArray,Options)
     */
    public static NDArray imag(Number x, Options options) {
        return Reply.array(Call.operator("imag", new Object[] {x}, options.named));
    }

    /**
     * The imaginary part, in a new array. It is 0 for real numbers.
     * @see #imag(NDArray,Options)
     */
    public static NDArray imag(Number x) {
        return Reply.array(Call.operator("imag", new Object[] {x}, Named.NONE));
    }

    /**
     * The complex conjugate.
     *
     * <p>Operator: {@code conj}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray conj(NDArray x, Options options) {
        return Reply.array(Call.operator("conj", new Object[] {x}, options.named));
    }

    /**
     * The complex conjugate.
     * @see #conj(NDArray,Options)
     */
    public static NDArray conj(NDArray x) {
        return Reply.array(Call.operator("conj", new Object[] {x}, Named.NONE));
    }

    /**
     * The complex conjugate.
     * @see #conj(NDArray,Options)
     */
    public static NDArray conj(Number x, Options options) {
        return Reply.array(Call.operator("conj", new Object[] {x}, options.named));
    }

    /**
     * The complex conjugate.
     * @see #conj(NDArray,Options)
     */
    public static NDArray conj(Number x) {
        return Reply.array(Call.operator("conj", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether {@code x1 == x2}.
     *
     * <p>Operator: {@code equal}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray equal(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(NDArray x1, Number x2) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(Number x1, NDArray x2) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 == x2}.
     * @see #equal(NDArray,NDArray,Options)
     */
    public static NDArray equal(Number x1, Number x2) {
        return Reply.array(Call.operator("equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 != x2}.
     *
     * <p>Operator: {@code not_equal}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray notEqual(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(NDArray x1, Number x2) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(Number x1, NDArray x2) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 != x2}.
     * @see #notEqual(NDArray,NDArray,Options)
     */
    public static NDArray notEqual(Number x1, Number x2) {
        return Reply.array(Call.operator("not_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     *
     * <p>Operator: {@code less}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray less(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(NDArray x1, Number x2) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(Number x1, NDArray x2) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 < x2}. Complex numbers are ordered by real part, then imaginary.
     * @see #less(NDArray,NDArray,Options)
     */
    public static NDArray less(Number x1, Number x2) {
        return Reply.array(Call.operator("less", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 <= x2}.
     *
     * <p>Operator: {@code less_equal}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray lessEqual(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(NDArray x1, Number x2) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(Number x1, NDArray x2) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 <= x2}.
     * @see #lessEqual(NDArray,NDArray,Options)
     */
    public static NDArray lessEqual(Number x1, Number x2) {
        return Reply.array(Call.operator("less_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 > x2}.
     *
     * <p>Operator: {@code greater}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray greater(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(NDArray x1, Number x2) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(Number x1, NDArray x2) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 > x2}.
     * @see #greater(NDArray,NDArray,Options)
     */
    public static NDArray greater(Number x1, Number x2) {
        return Reply.array(Call.operator("greater", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 >= x2}.
     *
     * <p>Operator: {@code greater_equal}. Storage: sparse if every array operand is sparse and
     * zeros map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray greaterEqual(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(NDArray x1, Number x2) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(Number x1, NDArray x2) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code x1 >= x2}.
     * @see #greaterEqual(NDArray,NDArray,Options)
     */
    public static NDArray greaterEqual(Number x1, Number x2) {
        return Reply.array(Call.operator("greater_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     *
     * <p>Operator: {@code minimum}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray minimum(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(NDArray x1, Number x2) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(Number x1, NDArray x2) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair, or NaN if either is.
     * @see #minimum(NDArray,NDArray,Options)
     */
    public static NDArray minimum(Number x1, Number x2) {
        return Reply.array(Call.operator("minimum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair, or NaN if either is.
     *
     * <p>Operator: {@code maximum}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray maximum(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(NDArray x1, Number x2) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(Number x1, NDArray x2) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair, or NaN if either is.
     * @see #maximum(NDArray,NDArray,Options)
     */
    public static NDArray maximum(Number x1, Number x2) {
        return Reply.array(Call.operator("maximum", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Holds each element to the range from {@code min} to {@code max}, either of which may be left
     * out.
     *
     * <p>The result has the dtype of {@code x}, unless a bound is of a higher kind, such as a
     * float beside integers. NaN in any operand gives NaN, and {@code max} wins where the bounds
     * cross.
     *
     * <p>Operator: {@code clip}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code min}: an array or a number
     * <li>{@code max}: an array or a number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray clip(NDArray x, Options options) {
        return Reply.array(Call.operator("clip", new Object[] {x}, options.named));
    }

    /**
     * Holds each element to the range from {@code min} to {@code max}, either of which may be left
     * out.
     * @see #clip(NDArray,Options)
     */
    public static NDArray clip(NDArray x) {
        return Reply.array(Call.operator("clip", new Object[] {x}, Named.NONE));
    }

    /**
     * Holds each element to the range from {@code min} to {@code max}, either of which may be left
     * out.
     * @see #clip(NDArray,Options)
     */
    public static NDArray clip(NDArray x, NDArray min, Options options) {
        return Reply.array(Call.operator("clip", new Object[] {x, min}, options.named));
    }

    /**
     * Holds each element to the range from {@code min} to {@code max}, either of which may be left
     * out.
     * @see #clip(NDArray,Options)
     */
    public static NDArray clip(NDArray x, NDArray min) {
        return Reply.array(Call.operator("clip", new Object[] {x, min}, Named.NONE));
    }

    /**
     * Holds each element to the range from {@code min} to {@code max}, either of which may be left
     * out.
     * @see #clip(NDArray,Options)
     */
    public static NDArray clip(NDArray x, Number min, Options options) {
        return Reply.array(Call.operator("clip", new Object[] {x, min}, options.named));
    }

    /**
     * Holds each element to the range from {@code min} to {@code max}, either of which may be left
     * out.
     * @see #clip(NDArray,Options)
     */
    public static NDArray clip(NDArray x, Number min) {
        return Reply.array(Call.operator("clip", new Object[] {x, min}, Named.NONE));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     *
     * <p>In Python, {@code where(condition)} with nothing else is {@code nonzero(condition)}, as
     * in NumPy.
     *
     * <p>Operator: {@code where}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param condition an array
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray where(NDArray condition, NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, options.named));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, Named.NONE));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, options.named));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, NDArray x1, Number x2) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, Named.NONE));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, options.named));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, Number x1, NDArray x2) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, Named.NONE));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, options.named));
    }

    /**
     * {@code x1} where {@code condition} is true, and {@code x2} elsewhere.
     * @see #where(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray where(NDArray condition, Number x1, Number x2) {
        return Reply.array(Call.operator("where", new Object[] {condition, x1, x2}, Named.NONE));
    }

    /**
     * Whether both elements differ from zero.
     *
     * <p>Operator: {@code logical_and}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray logicalAnd(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(NDArray x1, Number x2) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(Number x1, NDArray x2) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether both elements differ from zero.
     * @see #logicalAnd(NDArray,NDArray,Options)
     */
    public static NDArray logicalAnd(Number x1, Number x2) {
        return Reply.array(Call.operator("logical_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether either element differs from zero.
     *
     * <p>Operator: {@code logical_or}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray logicalOr(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(NDArray x1, Number x2) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(Number x1, NDArray x2) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether either element differs from zero.
     * @see #logicalOr(NDArray,NDArray,Options)
     */
    public static NDArray logicalOr(Number x1, Number x2) {
        return Reply.array(Call.operator("logical_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     *
     * <p>Operator: {@code logical_xor}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray logicalXor(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(NDArray x1, Number x2) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(Number x1, NDArray x2) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether exactly one of the elements differs from zero.
     * @see #logicalXor(NDArray,NDArray,Options)
     */
    public static NDArray logicalXor(Number x1, Number x2) {
        return Reply.array(Call.operator("logical_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether each element is zero.
     *
     * <p>Operator: {@code logical_not}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray logicalNot(NDArray x, Options options) {
        return Reply.array(Call.operator("logical_not", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is zero.
     * @see #logicalNot(NDArray,Options)
     */
    public static NDArray logicalNot(NDArray x) {
        return Reply.array(Call.operator("logical_not", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element is zero.
     * @see #logicalNot(NDArray,Options)
     */
    public static NDArray logicalNot(Number x, Options options) {
        return Reply.array(Call.operator("logical_not", new Object[] {x}, options.named));
    }

    /**
     * Whether each element is zero.
     * @see #logicalNot(NDArray,Options)
     */
    public static NDArray logicalNot(Number x) {
        return Reply.array(Call.operator("logical_not", new Object[] {x}, Named.NONE));
    }

    /**
     * The bits set in both, for integers and bool.
     *
     * <p>Operator: {@code bitwise_and}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bitwiseAnd(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(NDArray x1, Number x2) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(Number x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in both, for integers and bool.
     * @see #bitwiseAnd(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseAnd(Number x1, Number x2) {
        return Reply.array(Call.operator("bitwise_and", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in either, for integers and bool.
     *
     * <p>Operator: {@code bitwise_or}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bitwiseOr(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(NDArray x1, Number x2) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(Number x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in either, for integers and bool.
     * @see #bitwiseOr(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseOr(Number x1, Number x2) {
        return Reply.array(Call.operator("bitwise_or", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     *
     * <p>Operator: {@code bitwise_xor}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bitwiseXor(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(NDArray x1, Number x2) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(Number x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, options.named));
    }

    /**
     * The bits set in exactly one, for integers and bool.
     * @see #bitwiseXor(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseXor(Number x1, Number x2) {
        return Reply.array(Call.operator("bitwise_xor", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Flips every bit, for integers and bool.
     *
     * <p>Operator: {@code bitwise_invert}. Storage: sparse if every array operand is sparse and
     * zeros map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bitwiseInvert(NDArray x, Options options) {
        return Reply.array(Call.operator("bitwise_invert", new Object[] {x}, options.named));
    }

    /**
     * Flips every bit, for integers and bool.
     * @see #bitwiseInvert(NDArray,Options)
     */
    public static NDArray bitwiseInvert(NDArray x) {
        return Reply.array(Call.operator("bitwise_invert", new Object[] {x}, Named.NONE));
    }

    /**
     * Flips every bit, for integers and bool.
     * @see #bitwiseInvert(NDArray,Options)
     */
    public static NDArray bitwiseInvert(Number x, Options options) {
        return Reply.array(Call.operator("bitwise_invert", new Object[] {x}, options.named));
    }

    /**
     * Flips every bit, for integers and bool.
     * @see #bitwiseInvert(NDArray,Options)
     */
    public static NDArray bitwiseInvert(Number x) {
        return Reply.array(Call.operator("bitwise_invert", new Object[] {x}, Named.NONE));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     *
     * <p>Operator: {@code bitwise_left_shift}. Storage: sparse if every array operand is sparse
     * and zeros map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bitwiseLeftShift(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(NDArray x1, Number x2) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(Number x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts left by {@code x2} bits. A count that is negative or too large shifts every bit out.
     * @see #bitwiseLeftShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseLeftShift(Number x1, Number x2) {
        return Reply.array(Call.operator("bitwise_left_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     *
     * <p>Operator: {@code bitwise_right_shift}. Storage: sparse if every array operand is sparse
     * and zeros map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bitwiseRightShift(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(NDArray x1, Number x2) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(Number x1, NDArray x2) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, options.named));
    }

    /**
     * Shifts right by {@code x2} bits, keeping the sign. A negative count shifts every bit out.
     * @see #bitwiseRightShift(NDArray,NDArray,Options)
     */
    public static NDArray bitwiseRightShift(Number x1, Number x2) {
        return Reply.array(Call.operator("bitwise_right_shift", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Adds up the elements along {@code axis}, or all of them. Long sums stay accurate along any
     * axis.
     *
     * <p>Integers and bools add up in 64 bits, unless {@code dtype} says what to cast them to
     * first.
     *
     * <p>Operator: {@code sum}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sum(NDArray x, Options options) {
        return Reply.array(Call.operator("sum", new Object[] {x}, options.named));
    }

    /**
     * Adds up the elements along {@code axis}, or all of them. Long sums stay accurate along any
     * axis.
     * @see #sum(NDArray,Options)
     */
    public static NDArray sum(NDArray x) {
        return Reply.array(Call.operator("sum", new Object[] {x}, Named.NONE));
    }

    /**
     * Adds up the elements along {@code axis}, or all of them. Long sums stay accurate along any
     * axis.
     * @see #sum(NDArray,Options)
     */
    public static NDArray sum(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("sum", new Object[] {x, axis}, options.named));
    }

    /**
     * Adds up the elements along {@code axis}, or all of them. Long sums stay accurate along any
     * axis.
     * @see #sum(NDArray,Options)
     */
    public static NDArray sum(NDArray x, long... axis) {
        return Reply.array(Call.operator("sum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Adds up the elements along {@code axis}, or all of them. Long sums stay accurate along any
     * axis.
     * @see #sum(NDArray,Options)
     */
    public static NDArray sum(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("sum", new Object[] {x, axis}, options.named));
    }

    /**
     * Adds up the elements along {@code axis}, or all of them. Long sums stay accurate along any
     * axis.
     * @see #sum(NDArray,Options)
     */
    public static NDArray sum(NDArray x, long axis) {
        return Reply.array(Call.operator("sum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Multiplies the elements along {@code axis}, or all of them, in the dtype that {@code sum}
     * would use.
     *
     * <p>Floats are multiplied in blocks, so a partial product may overflow where NumPy's, from
     * left to right, would not, and the reverse. {@code cumulative_prod} keeps nearer to that
     * order.
     *
     * <p>Operator: {@code prod}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray prod(NDArray x, Options options) {
        return Reply.array(Call.operator("prod", new Object[] {x}, options.named));
    }

    /**
     * Multiplies the elements along {@code axis}, or all of them, in the dtype that {@code sum}
     * would use.
     * @see #prod(NDArray,Options)
     */
    public static NDArray prod(NDArray x) {
        return Reply.array(Call.operator("prod", new Object[] {x}, Named.NONE));
    }

    /**
     * Multiplies the elements along {@code axis}, or all of them, in the dtype that {@code sum}
     * would use.
     * @see #prod(NDArray,Options)
     */
    public static NDArray prod(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("prod", new Object[] {x, axis}, options.named));
    }

    /**
     * Multiplies the elements along {@code axis}, or all of them, in the dtype that {@code sum}
     * would use.
     * @see #prod(NDArray,Options)
     */
    public static NDArray prod(NDArray x, long... axis) {
        return Reply.array(Call.operator("prod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Multiplies the elements along {@code axis}, or all of them, in the dtype that {@code sum}
     * would use.
     * @see #prod(NDArray,Options)
     */
    public static NDArray prod(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("prod", new Object[] {x, axis}, options.named));
    }

    /**
     * Multiplies the elements along {@code axis}, or all of them, in the dtype that {@code sum}
     * would use.
     * @see #prod(NDArray,Options)
     */
    public static NDArray prod(NDArray x, long axis) {
        return Reply.array(Call.operator("prod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The arithmetic mean. Integers give {@code float64}, and no elements give NaN.
     *
     * <p>Operator: {@code mean}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray mean(NDArray x, Options options) {
        return Reply.array(Call.operator("mean", new Object[] {x}, options.named));
    }

    /**
     * The arithmetic mean. Integers give {@code float64}, and no elements give NaN.
     * @see #mean(NDArray,Options)
     */
    public static NDArray mean(NDArray x) {
        return Reply.array(Call.operator("mean", new Object[] {x}, Named.NONE));
    }

    /**
     * The arithmetic mean. Integers give {@code float64}, and no elements give NaN.
     * @see #mean(NDArray,Options)
     */
    public static NDArray mean(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("mean", new Object[] {x, axis}, options.named));
    }

    /**
     * The arithmetic mean. Integers give {@code float64}, and no elements give NaN.
     * @see #mean(NDArray,Options)
     */
    public static NDArray mean(NDArray x, long... axis) {
        return Reply.array(Call.operator("mean", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The arithmetic mean. Integers give {@code float64}, and no elements give NaN.
     * @see #mean(NDArray,Options)
     */
    public static NDArray mean(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("mean", new Object[] {x, axis}, options.named));
    }

    /**
     * The arithmetic mean. Integers give {@code float64}, and no elements give NaN.
     * @see #mean(NDArray,Options)
     */
    public static NDArray mean(NDArray x, long axis) {
        return Reply.array(Call.operator("mean", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The variance: the sum of squared deviations from the mean, over their count less {@code
     * correction}.
     *
     * <p>Operator: {@code var}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code correction}: a real number, by default {@code 0.0}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray var(NDArray x, Options options) {
        return Reply.array(Call.operator("var", new Object[] {x}, options.named));
    }

    /**
     * The variance: the sum of squared deviations from the mean, over their count less {@code
     * correction}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x) {
        return Reply.array(Call.operator("var", new Object[] {x}, Named.NONE));
    }

    /**
     * The variance: the sum of squared deviations from the mean, over their count less {@code
     * correction}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("var", new Object[] {x, axis}, options.named));
    }

    /**
     * The variance: the sum of squared deviations from the mean, over their count less {@code
     * correction}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long... axis) {
        return Reply.array(Call.operator("var", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The variance: the sum of squared deviations from the mean, over their count less {@code
     * correction}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("var", new Object[] {x, axis}, options.named));
    }

    /**
     * The variance: the sum of squared deviations from the mean, over their count less {@code
     * correction}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long axis) {
        return Reply.array(Call.operator("var", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The standard deviation: the square root of {@code var}.
     *
     * <p>Operator: {@code std}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code correction}: a real number, by default {@code 0.0}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray std(NDArray x, Options options) {
        return Reply.array(Call.operator("std", new Object[] {x}, options.named));
    }

    /**
     * The standard deviation: the square root of {@code var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x) {
        return Reply.array(Call.operator("std", new Object[] {x}, Named.NONE));
    }

    /**
     * The standard deviation: the square root of {@code var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("std", new Object[] {x, axis}, options.named));
    }

    /**
     * The standard deviation: the square root of {@code var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long... axis) {
        return Reply.array(Call.operator("std", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The standard deviation: the square root of {@code var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("std", new Object[] {x, axis}, options.named));
    }

    /**
     * The standard deviation: the square root of {@code var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long axis) {
        return Reply.array(Call.operator("std", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The least element, or NaN if there is one.
     *
     * <p>Operator: {@code min}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray min(NDArray x, Options options) {
        return Reply.array(Call.operator("min", new Object[] {x}, options.named));
    }

    /**
     * The least element, or NaN if there is one.
     * @see #min(NDArray,Options)
     */
    public static NDArray min(NDArray x) {
        return Reply.array(Call.operator("min", new Object[] {x}, Named.NONE));
    }

    /**
     * The least element, or NaN if there is one.
     * @see #min(NDArray,Options)
     */
    public static NDArray min(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("min", new Object[] {x, axis}, options.named));
    }

    /**
     * The least element, or NaN if there is one.
     * @see #min(NDArray,Options)
     */
    public static NDArray min(NDArray x, long... axis) {
        return Reply.array(Call.operator("min", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The least element, or NaN if there is one.
     * @see #min(NDArray,Options)
     */
    public static NDArray min(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("min", new Object[] {x, axis}, options.named));
    }

    /**
     * The least element, or NaN if there is one.
     * @see #min(NDArray,Options)
     */
    public static NDArray min(NDArray x, long axis) {
        return Reply.array(Call.operator("min", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The greatest element, or NaN if there is one.
     *
     * <p>Operator: {@code max}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray max(NDArray x, Options options) {
        return Reply.array(Call.operator("max", new Object[] {x}, options.named));
    }

    /**
     * The greatest element, or NaN if there is one.
     * @see #max(NDArray,Options)
     */
    public static NDArray max(NDArray x) {
        return Reply.array(Call.operator("max", new Object[] {x}, Named.NONE));
    }

    /**
     * The greatest element, or NaN if there is one.
     * @see #max(NDArray,Options)
     */
    public static NDArray max(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("max", new Object[] {x, axis}, options.named));
    }

    /**
     * The greatest element, or NaN if there is one.
     * @see #max(NDArray,Options)
     */
    public static NDArray max(NDArray x, long... axis) {
        return Reply.array(Call.operator("max", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The greatest element, or NaN if there is one.
     * @see #max(NDArray,Options)
     */
    public static NDArray max(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("max", new Object[] {x, axis}, options.named));
    }

    /**
     * The greatest element, or NaN if there is one.
     * @see #max(NDArray,Options)
     */
    public static NDArray max(NDArray x, long axis) {
        return Reply.array(Call.operator("max", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first NaN, or else of the first least element.
     *
     * <p>Over several axes, or all, it is the row-major position among them.
     *
     * <p>Operator: {@code argmin}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray argmin(NDArray x, Options options) {
        return Reply.array(Call.operator("argmin", new Object[] {x}, options.named));
    }

    /**
     * The position of the first NaN, or else of the first least element.
     * @see #argmin(NDArray,Options)
     */
    public static NDArray argmin(NDArray x) {
        return Reply.array(Call.operator("argmin", new Object[] {x}, Named.NONE));
    }

    /**
     * The position of the first NaN, or else of the first least element.
     * @see #argmin(NDArray,Options)
     */
    public static NDArray argmin(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("argmin", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first NaN, or else of the first least element.
     * @see #argmin(NDArray,Options)
     */
    public static NDArray argmin(NDArray x, long... axis) {
        return Reply.array(Call.operator("argmin", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first NaN, or else of the first least element.
     * @see #argmin(NDArray,Options)
     */
    public static NDArray argmin(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("argmin", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first NaN, or else of the first least element.
     * @see #argmin(NDArray,Options)
     */
    public static NDArray argmin(NDArray x, long axis) {
        return Reply.array(Call.operator("argmin", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first NaN, or else of the first greatest element.
     *
     * <p>Over several axes, or all, it is the row-major position among them.
     *
     * <p>Operator: {@code argmax}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray argmax(NDArray x, Options options) {
        return Reply.array(Call.operator("argmax", new Object[] {x}, options.named));
    }

    /**
     * The position of the first NaN, or else of the first greatest element.
     * @see #argmax(NDArray,Options)
     */
    public static NDArray argmax(NDArray x) {
        return Reply.array(Call.operator("argmax", new Object[] {x}, Named.NONE));
    }

    /**
     * The position of the first NaN, or else of the first greatest element.
     * @see #argmax(NDArray,Options)
     */
    public static NDArray argmax(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("argmax", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first NaN, or else of the first greatest element.
     * @see #argmax(NDArray,Options)
     */
    public static NDArray argmax(NDArray x, long... axis) {
        return Reply.array(Call.operator("argmax", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first NaN, or else of the first greatest element.
     * @see #argmax(NDArray,Options)
     */
    public static NDArray argmax(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("argmax", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first NaN, or else of the first greatest element.
     * @see #argmax(NDArray,Options)
     */
    public static NDArray argmax(NDArray x, long axis) {
        return Reply.array(Call.operator("argmax", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Whether every element differs from zero.
     *
     * <p>Operator: {@code all}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray all(NDArray x, Options options) {
        return Reply.array(Call.operator("all", new Object[] {x}, options.named));
    }

    /**
     * Whether every element differs from zero.
     * @see #all(NDArray,Options)
     */
    public static NDArray all(NDArray x) {
        return Reply.array(Call.operator("all", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether every element differs from zero.
     * @see #all(NDArray,Options)
     */
    public static NDArray all(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("all", new Object[] {x, axis}, options.named));
    }

    /**
     * Whether every element differs from zero.
     * @see #all(NDArray,Options)
     */
    public static NDArray all(NDArray x, long... axis) {
        return Reply.array(Call.operator("all", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Whether every element differs from zero.
     * @see #all(NDArray,Options)
     */
    public static NDArray all(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("all", new Object[] {x, axis}, options.named));
    }

    /**
     * Whether every element differs from zero.
     * @see #all(NDArray,Options)
     */
    public static NDArray all(NDArray x, long axis) {
        return Reply.array(Call.operator("all", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Whether some element differs from zero.
     *
     * <p>Operator: {@code any}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray any(NDArray x, Options options) {
        return Reply.array(Call.operator("any", new Object[] {x}, options.named));
    }

    /**
     * Whether some element differs from zero.
     * @see #any(NDArray,Options)
     */
    public static NDArray any(NDArray x) {
        return Reply.array(Call.operator("any", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether some element differs from zero.
     * @see #any(NDArray,Options)
     */
    public static NDArray any(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("any", new Object[] {x, axis}, options.named));
    }

    /**
     * Whether some element differs from zero.
     * @see #any(NDArray,Options)
     */
    public static NDArray any(NDArray x, long... axis) {
        return Reply.array(Call.operator("any", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Whether some element differs from zero.
     * @see #any(NDArray,Options)
     */
    public static NDArray any(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("any", new Object[] {x, axis}, options.named));
    }

    /**
     * Whether some element differs from zero.
     * @see #any(NDArray,Options)
     */
    public static NDArray any(NDArray x, long axis) {
        return Reply.array(Call.operator("any", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The matrix product, batched over leading axes. A vector acts as a row on the left and as a
     * column on the right.
     *
     * <p>Two sparse operands give a sparse result and others a dense one, unless {@code stype}
     * asks otherwise. {@code matmul(x.T, g, stype="row_sparse")} for a csr {@code x} computes only
     * the rows that {@code x} touches, at a cost that ignores its width. An absent entry adds
     * nothing, even against NaN or infinity.
     *
     * <p>Operator: {@code matmul}. Storage: as described.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code stype}: a storage type
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray matmul(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("matmul", new Object[] {x1, x2}, options.named));
    }

    /**
     * The matrix product, batched over leading axes. A vector acts as a row on the left and as a
     * column on the right.
     * @see #matmul(NDArray,NDArray,Options)
     */
    public static NDArray matmul(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("matmul", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The matrix product, batched over leading axes. A vector acts as a row on the left and as a
     * column on the right.
     * @see #matmul(NDArray,NDArray,Options)
     */
    public static NDArray matmul(NDArray x1, NDArray x2, StorageType stype, Options options) {
        return Reply.array(Call.operator("matmul", new Object[] {x1, x2, stype}, options.named));
    }

    /**
     * The matrix product, batched over leading axes. A vector acts as a row on the left and as a
     * column on the right.
     * @see #matmul(NDArray,NDArray,Options)
     */
    public static NDArray matmul(NDArray x1, NDArray x2, StorageType stype) {
        return Reply.array(Call.operator("matmul", new Object[] {x1, x2, stype}, Named.NONE));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     *
     * <p>Operator: {@code moveaxis}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param source one integer or several
     * @param destination one integer or several
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray moveaxis(NDArray x, long[] source, long[] destination, Options options) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, options.named));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long[] source, long[] destination) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, Named.NONE));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long[] source, long destination, Options options) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, options.named));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long[] source, long destination) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, Named.NONE));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long source, long[] destination, Options options) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, options.named));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long source, long[] destination) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, Named.NONE));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long source, long destination, Options options) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, options.named));
    }

    /**
     * A view with the axes {@code source} at the positions {@code destination}, and the others in
     * their order.
     * @see #moveaxis(NDArray,long[],long[],Options)
     */
    public static NDArray moveaxis(NDArray x, long source, long destination) {
        return Reply.array(Call.operator("moveaxis", new Object[] {x, source, destination}, Named.NONE));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     *
     * <p>{@code shift} and {@code axis} may be lists, and one of either serves for all of the
     * other. Without {@code axis} the elements shift in row-major order, and the shape stays.
     *
     * <p>Operator: {@code roll}. Storage: dense.
     *
     * @param x an array
     * @param shift one integer or several
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray roll(NDArray x, long[] shift, Options options) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift}, options.named));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long[] shift) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift}, Named.NONE));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long shift, Options options) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift}, options.named));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long shift) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift}, Named.NONE));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long[] shift, long[] axis, Options options) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, options.named));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long[] shift, long... axis) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, Named.NONE));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long[] shift, long axis, Options options) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, options.named));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long[] shift, long axis) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, Named.NONE));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long shift, long[] axis, Options options) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, options.named));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long shift, long... axis) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, Named.NONE));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long shift, long axis, Options options) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, options.named));
    }

    /**
     * Shifts the elements along {@code axis} toward its end, and brings those that leave back at
     * its start.
     * @see #roll(NDArray,long[],Options)
     */
    public static NDArray roll(NDArray x, long shift, long axis) {
        return Reply.array(Call.operator("roll", new Object[] {x, shift, axis}, Named.NONE));
    }

    /**
     * Each matrix of {@code x} with zeros above diagonal {@code k}, which counts upward from the
     * main one.
     *
     * <p>A vector stands for a square matrix with that vector as every row. A sparse matrix stays
     * sparse.
     *
     * <p>Operator: {@code tril}. Storage: as described.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tril(NDArray x, Options options) {
        return Reply.array(Call.operator("tril", new Object[] {x}, options.named));
    }

    /**
     * Each matrix of {@code x} with zeros above diagonal {@code k}, which counts upward from the
     * main one.
     * @see #tril(NDArray,Options)
     */
    public static NDArray tril(NDArray x) {
        return Reply.array(Call.operator("tril", new Object[] {x}, Named.NONE));
    }

    /**
     * Each matrix of {@code x} with zeros above diagonal {@code k}, which counts upward from the
     * main one.
     * @see #tril(NDArray,Options)
     */
    public static NDArray tril(NDArray x, long k, Options options) {
        return Reply.array(Call.operator("tril", new Object[] {x, k}, options.named));
    }

    /**
     * Each matrix of {@code x} with zeros above diagonal {@code k}, which counts upward from the
     * main one.
     * @see #tril(NDArray,Options)
     */
    public static NDArray tril(NDArray x, long k) {
        return Reply.array(Call.operator("tril", new Object[] {x, k}, Named.NONE));
    }

    /**
     * Each matrix of {@code x} with zeros below diagonal {@code k}, which counts upward from the
     * main one.
     *
     * <p>A vector stands for a square matrix with that vector as every row. A sparse matrix stays
     * sparse.
     *
     * <p>Operator: {@code triu}. Storage: as described.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray triu(NDArray x, Options options) {
        return Reply.array(Call.operator("triu", new Object[] {x}, options.named));
    }

    /**
     * Each matrix of {@code x} with zeros below diagonal {@code k}, which counts upward from the
     * main one.
     * @see #triu(NDArray,Options)
     */
    public static NDArray triu(NDArray x) {
        return Reply.array(Call.operator("triu", new Object[] {x}, Named.NONE));
    }

    /**
     * Each matrix of {@code x} with zeros below diagonal {@code k}, which counts upward from the
     * main one.
     * @see #triu(NDArray,Options)
     */
    public static NDArray triu(NDArray x, long k, Options options) {
        return Reply.array(Call.operator("triu", new Object[] {x, k}, options.named));
    }

    /**
     * Each matrix of {@code x} with zeros below diagonal {@code k}, which counts upward from the
     * main one.
     * @see #triu(NDArray,Options)
     */
    public static NDArray triu(NDArray x, long k) {
        return Reply.array(Call.operator("triu", new Object[] {x, k}, Named.NONE));
    }

    /**
     * Views of the arrays in the one shape that they all broadcast to.
     *
     * <p>An array that has that shape stays writable, and the others become read-only.
     *
     * <p>Operator: {@code broadcast_arrays}. Storage: dense.
     *
     * @param arrays a list of arrays
     */
    public static List<NDArray> broadcastArrays(List<NDArray> arrays) {
        return Reply.list(Call.operator("broadcast_arrays", new Object[] {arrays}, Named.NONE));
    }

    /**
     * For each vector of coordinates, its value at every point of the grid that they span.
     *
     * <p>With {@code "ij"} vector {@code i} runs along axis {@code i}, and {@code "xy"} swaps the
     * first two axes. With {@code sparse} each result has one element along the other axes, ready
     * to broadcast. Without {@code copy} the results are views. Each keeps the dtype of its
     * vector, and other ranks are flattened.
     *
     * <p>Operator: {@code meshgrid}. Storage: dense.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code indexing}: one of {@code "xy"}, {@code "ij"}, by default {@code "xy"}
     * <li>{@code sparse}: true or false, by default {@code false}
     * <li>{@code copy}: true or false, by default {@code true}
     * </ul>
     */
    public static List<NDArray> meshgrid(List<NDArray> arrays, Options options) {
        return Reply.list(Call.operator("meshgrid", new Object[] {arrays}, options.named));
    }

    /**
     * For each vector of coordinates, its value at every point of the grid that they span.
     * @see #meshgrid(List,Options)
     */
    public static List<NDArray> meshgrid(List<NDArray> arrays) {
        return Reply.list(Call.operator("meshgrid", new Object[] {arrays}, Named.NONE));
    }

    /**
     * For each vector of coordinates, its value at every point of the grid that they span.
     * @see #meshgrid(List,Options)
     */
    public static List<NDArray> meshgrid(List<NDArray> arrays, String indexing, Options options) {
        return Reply.list(Call.operator("meshgrid", new Object[] {arrays, indexing}, options.named));
    }

    /**
     * For each vector of coordinates, its value at every point of the grid that they span.
     * @see #meshgrid(List,Options)
     */
    public static List<NDArray> meshgrid(List<NDArray> arrays, String indexing) {
        return Reply.list(Call.operator("meshgrid", new Object[] {arrays, indexing}, Named.NONE));
    }

    /**
     * The whole of {@code x} laid side by side, {@code repetitions[i]} times along axis {@code i}.
     *
     * <p>Whichever of the shape and {@code repetitions} is shorter gains leading ones.
     *
     * <p>Operator: {@code tile}. Storage: dense.
     *
     * @param x an array
     * @param repetitions one integer or several
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tile(NDArray x, long[] repetitions, Options options) {
        return Reply.array(Call.operator("tile", new Object[] {x, repetitions}, options.named));
    }

    /**
     * The whole of {@code x} laid side by side, {@code repetitions[i]} times along axis {@code i}.
     * @see #tile(NDArray,long[],Options)
     */
    public static NDArray tile(NDArray x, long[] repetitions) {
        return Reply.array(Call.operator("tile", new Object[] {x, repetitions}, Named.NONE));
    }

    /**
     * The whole of {@code x} laid side by side, {@code repetitions[i]} times along axis {@code i}.
     * @see #tile(NDArray,long[],Options)
     */
    public static NDArray tile(NDArray x, long repetitions, Options options) {
        return Reply.array(Call.operator("tile", new Object[] {x, repetitions}, options.named));
    }

    /**
     * The whole of {@code x} laid side by side, {@code repetitions[i]} times along axis {@code i}.
     * @see #tile(NDArray,long[],Options)
     */
    public static NDArray tile(NDArray x, long repetitions) {
        return Reply.array(Call.operator("tile", new Object[] {x, repetitions}, Named.NONE));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     *
     * <p>{@code repeats} is one integer for all slices, or a vector with one for each.
     *
     * <p>Operator: {@code repeat}. Storage: dense.
     *
     * @param x an array
     * @param repeats an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray repeat(NDArray x, NDArray repeats, Options options) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats}, options.named));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, NDArray repeats) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats}, Named.NONE));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, Number repeats, Options options) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats}, options.named));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, Number repeats) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats}, Named.NONE));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, NDArray repeats, long axis, Options options) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats, axis}, options.named));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, NDArray repeats, long axis) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats, axis}, Named.NONE));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, Number repeats, long axis, Options options) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats, axis}, options.named));
    }

    /**
     * Each slice of {@code x} along {@code axis}, {@code repeats} times in a row. Without {@code
     * axis}, {@code x} is flattened first.
     * @see #repeat(NDArray,NDArray,Options)
     */
    public static NDArray repeat(NDArray x, Number repeats, long axis) {
        return Reply.array(Call.operator("repeat", new Object[] {x, repeats, axis}, Named.NONE));
    }

    /**
     * A new array of {@code newShape}, filled with the elements of {@code a} in row-major order,
     * over and over.
     *
     * <p>If {@code a} has none, it holds zeros.
     *
     * <p>Operator: {@code resize}. Storage: dense.
     *
     * @param a an array
     * @param newShape one integer or several
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray resize(NDArray a, long[] newShape, Options options) {
        return Reply.array(Call.operator("resize", new Object[] {a, newShape}, options.named));
    }

    /**
     * A new array of {@code newShape}, filled with the elements of {@code a} in row-major order,
     * over and over.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray a, long[] newShape) {
        return Reply.array(Call.operator("resize", new Object[] {a, newShape}, Named.NONE));
    }

    /**
     * A new array of {@code newShape}, filled with the elements of {@code a} in row-major order,
     * over and over.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray a, long newShape, Options options) {
        return Reply.array(Call.operator("resize", new Object[] {a, newShape}, options.named));
    }

    /**
     * A new array of {@code newShape}, filled with the elements of {@code a} in row-major order,
     * over and over.
     * @see #resize(NDArray,long[],Options)
     */
    public static NDArray resize(NDArray a, long newShape) {
        return Reply.array(Call.operator("resize", new Object[] {a, newShape}, Named.NONE));
    }

    /**
     * Each element less the one before it along {@code axis}, {@code n} times over. Bools give
     * whether they differ.
     *
     * <p>{@code prepend} and {@code append} join {@code x} along the axis first, and a number
     * stands for one slice. Each round shortens the axis by one, down to no elements.
     *
     * <p>Operator: {@code diff}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code n}: an integer, by default {@code 1}
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code prepend}: an array or a number
     * <li>{@code append}: an array or a number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray diff(NDArray x, Options options) {
        return Reply.array(Call.operator("diff", new Object[] {x}, options.named));
    }

    /**
     * Each element less the one before it along {@code axis}, {@code n} times over. Bools give
     * whether they differ.
     * @see #diff(NDArray,Options)
     */
    public static NDArray diff(NDArray x) {
        return Reply.array(Call.operator("diff", new Object[] {x}, Named.NONE));
    }

    /**
     * Each element less the one before it along {@code axis}, {@code n} times over. Bools give
     * whether they differ.
     * @see #diff(NDArray,Options)
     */
    public static NDArray diff(NDArray x, long n, Options options) {
        return Reply.array(Call.operator("diff", new Object[] {x, n}, options.named));
    }

    /**
     * Each element less the one before it along {@code axis}, {@code n} times over. Bools give
     * whether they differ.
     * @see #diff(NDArray,Options)
     */
    public static NDArray diff(NDArray x, long n) {
        return Reply.array(Call.operator("diff", new Object[] {x, n}, Named.NONE));
    }

    /**
     * {@code p} with whole periods added along {@code axis}, so that no step is longer than half a
     * period.
     *
     * <p>Steps shorter than {@code discont} stay as they are. Integers stay integers only if
     * {@code period} is one.
     *
     * <p>Operator: {@code unwrap}. Storage: dense.
     *
     * @param p an array
     * @param options any of these: <ul>
     * <li>{@code discont}: a real number
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code period}: a number, by default {@code 6.283185307179586}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray unwrap(NDArray p, Options options) {
        return Reply.array(Call.operator("unwrap", new Object[] {p}, options.named));
    }

    /**
     * {@code p} with whole periods added along {@code axis}, so that no step is longer than half a
     * period.
     * @see #unwrap(NDArray,Options)
     */
    public static NDArray unwrap(NDArray p) {
        return Reply.array(Call.operator("unwrap", new Object[] {p}, Named.NONE));
    }

    /**
     * {@code p} with whole periods added along {@code axis}, so that no step is longer than half a
     * period.
     * @see #unwrap(NDArray,Options)
     */
    public static NDArray unwrap(NDArray p, double discont, Options options) {
        return Reply.array(Call.operator("unwrap", new Object[] {p, discont}, options.named));
    }

    /**
     * {@code p} with whole periods added along {@code axis}, so that no step is longer than half a
     * period.
     * @see #unwrap(NDArray,Options)
     */
    public static NDArray unwrap(NDArray p, double discont) {
        return Reply.array(Call.operator("unwrap", new Object[] {p, discont}, Named.NONE));
    }

    /**
     * How many elements along {@code axis}, or in all, differ from zero, as {@code int64}. NaN
     * does.
     *
     * <p>Operator: {@code count_nonzero}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray countNonzero(NDArray x, Options options) {
        return Reply.array(Call.operator("count_nonzero", new Object[] {x}, options.named));
    }

    /**
     * How many elements along {@code axis}, or in all, differ from zero, as {@code int64}. NaN
     * does.
     * @see #countNonzero(NDArray,Options)
     */
    public static NDArray countNonzero(NDArray x) {
        return Reply.array(Call.operator("count_nonzero", new Object[] {x}, Named.NONE));
    }

    /**
     * How many elements along {@code axis}, or in all, differ from zero, as {@code int64}. NaN
     * does.
     * @see #countNonzero(NDArray,Options)
     */
    public static NDArray countNonzero(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("count_nonzero", new Object[] {x, axis}, options.named));
    }

    /**
     * How many elements along {@code axis}, or in all, differ from zero, as {@code int64}. NaN
     * does.
     * @see #countNonzero(NDArray,Options)
     */
    public static NDArray countNonzero(NDArray x, long... axis) {
        return Reply.array(Call.operator("count_nonzero", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * How many elements along {@code axis}, or in all, differ from zero, as {@code int64}. NaN
     * does.
     * @see #countNonzero(NDArray,Options)
     */
    public static NDArray countNonzero(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("count_nonzero", new Object[] {x, axis}, options.named));
    }

    /**
     * How many elements along {@code axis}, or in all, differ from zero, as {@code int64}. NaN
     * does.
     * @see #countNonzero(NDArray,Options)
     */
    public static NDArray countNonzero(NDArray x, long axis) {
        return Reply.array(Call.operator("count_nonzero", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     *
     * <p>A count as {@code axes} pairs so many last axes of {@code x1} with the first of {@code
     * x2}. Two lists name the axes of each. Paired axes must have equal extents, and nothing is
     * conjugated.
     *
     * <p>The result is sparse if both operands are, and it has an axis.
     *
     * <p>Operator: {@code tensordot}. Storage: as described.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code axes}: an integer, a list of them, or a list of such lists, by default {@code 2}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, long[][] axes, Options options) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2, axes}, options.named));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, long[][] axes) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2, axes}, Named.NONE));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, long[] axes, Options options) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2, axes}, options.named));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, long[] axes) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2, axes}, Named.NONE));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, long axes, Options options) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2, axes}, options.named));
    }

    /**
     * Sums the products of {@code x1} and {@code x2} over paired axes. The other axes of {@code
     * x1}, then of {@code x2}, remain.
     * @see #tensordot(NDArray,NDArray,Options)
     */
    public static NDArray tensordot(NDArray x1, NDArray x2, long axes) {
        return Reply.array(Call.operator("tensordot", new Object[] {x1, x2, axes}, Named.NONE));
    }

    /**
     * The dot products of the vectors along {@code axis}, with those of {@code x1} conjugated.
     *
     * <p>The axis is counted in each operand, and must have one extent in both. The other axes
     * broadcast.
     *
     * <p>Operator: {@code vecdot}. Storage: dense.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray vecdot(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("vecdot", new Object[] {x1, x2}, options.named));
    }

    /**
     * The dot products of the vectors along {@code axis}, with those of {@code x1} conjugated.
     * @see #vecdot(NDArray,NDArray,Options)
     */
    public static NDArray vecdot(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("vecdot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The dot products of the vectors along {@code axis}, with those of {@code x1} conjugated.
     * @see #vecdot(NDArray,NDArray,Options)
     */
    public static NDArray vecdot(NDArray x1, NDArray x2, long axis, Options options) {
        return Reply.array(Call.operator("vecdot", new Object[] {x1, x2, axis}, options.named));
    }

    /**
     * The dot products of the vectors along {@code axis}, with those of {@code x1} conjugated.
     * @see #vecdot(NDArray,NDArray,Options)
     */
    public static NDArray vecdot(NDArray x1, NDArray x2, long axis) {
        return Reply.array(Call.operator("vecdot", new Object[] {x1, x2, axis}, Named.NONE));
    }

    /**
     * Sums products of the operands as {@code subscripts} says, such as {@code "ij,jk->ik"} for a
     * matrix product.
     *
     * <p>Each operand has a letter for each axis, and {@code ...} for axes that broadcast. A
     * letter that an operand repeats takes a diagonal, and one that the output lacks is summed
     * over. Without {@code ->}, the output has {@code ...} and then the letters that appear once,
     * in ASCII order. An extent of 1 broadcasts.
     *
     * <p>The operands are cast to {@code dtype}, or else promoted. Integers wrap, and 16-bit
     * floats round once. Pairs are contracted by {@code matmul} or by a fused sum, in the order of
     * least work: the best for up to five operands, and a greedy one down to that. {@code
     * "greedy"} and {@code "optimal"} both ask for this, and a false {@code optimize} goes from
     * left to right.
     *
     * <p>A sparse matrix is not made dense for a matrix product, an element-wise one, a sum or a
     * diagonal, and the result is stored as those operators store it. With one operand and no sum
     * it is a view.
     *
     * <p>Operator: {@code einsum}. Storage: as described.
     *
     * @param subscripts text
     * @param operands a list of arrays
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code optimize}: a number or one of {@code "greedy"}, {@code "optimal"}, by default
     * {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray einsum(String subscripts, List<NDArray> operands, Options options) {
        return Reply.array(Call.operator("einsum", new Object[] {subscripts, operands}, options.named));
    }

    /**
     * Sums products of the operands as {@code subscripts} says, such as {@code "ij,jk->ik"} for a
     * matrix product.
     * @see #einsum(String,List,Options)
     */
    public static NDArray einsum(String subscripts, List<NDArray> operands) {
        return Reply.array(Call.operator("einsum", new Object[] {subscripts, operands}, Named.NONE));
    }

    /**
     * Sums products of the operands as {@code subscripts} says, such as {@code "ij,jk->ik"} for a
     * matrix product.
     * @see #einsum(String,List,Options)
     */
    public static NDArray einsum(String subscripts, List<NDArray> operands, DType dtype, Options options) {
        return Reply.array(Call.operator("einsum", new Object[] {subscripts, operands, dtype}, options.named));
    }

    /**
     * Sums products of the operands as {@code subscripts} says, such as {@code "ij,jk->ik"} for a
     * matrix product.
     * @see #einsum(String,List,Options)
     */
    public static NDArray einsum(String subscripts, List<NDArray> operands, DType dtype) {
        return Reply.array(Call.operator("einsum", new Object[] {subscripts, operands, dtype}, Named.NONE));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     *
     * <p>For vectors and matrices that is {@code matmul}, and with a number it is {@code
     * multiply}, with their storage. At higher ranks the other axes of both remain, and do not
     * broadcast.
     *
     * <p>Operator: {@code dot}. Storage: as described.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray dot(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(NDArray x1, Number x2) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(Number x1, NDArray x2) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of {@code x1} and the last but one of {@code x2}, or its
     * only one.
     * @see #dot(NDArray,NDArray,Options)
     */
    public static NDArray dot(Number x1, Number x2) {
        return Reply.array(Call.operator("dot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     *
     * <p>Sparse operands give what they do in {@code dot}.
     *
     * <p>Operator: {@code inner}. Storage: as described.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray inner(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(NDArray x1, Number x2) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(Number x1, NDArray x2) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, options.named));
    }

    /**
     * Sums products over the last axis of both, without conjugation. The other axes of both
     * remain.
     * @see #inner(NDArray,NDArray,Options)
     */
    public static NDArray inner(Number x1, Number x2) {
        return Reply.array(Call.operator("inner", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The dot product of two arrays as flat vectors, with {@code x1} conjugated.
     *
     * <p>Operator: {@code vdot}. Storage: dense.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray vdot(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("vdot", new Object[] {x1, x2}, options.named));
    }

    /**
     * The dot product of two arrays as flat vectors, with {@code x1} conjugated.
     * @see #vdot(NDArray,NDArray,Options)
     */
    public static NDArray vdot(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("vdot", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The matrix of each element of {@code x1} times each element of {@code x2}. Both are
     * flattened.
     *
     * <p>Operator: {@code outer}. Storage: sparse if a factor, or the dividend over a dense
     * divisor, is sparse.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray outer(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("outer", new Object[] {x1, x2}, options.named));
    }

    /**
     * The matrix of each element of {@code x1} times each element of {@code x2}. Both are
     * flattened.
     * @see #outer(NDArray,NDArray,Options)
     */
    public static NDArray outer(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("outer", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The Kronecker product: a block for each element of {@code x1}, which is {@code x2} times
     * that element.
     *
     * <p>The operand of lower rank gains leading axes.
     *
     * <p>Operator: {@code kron}. Storage: dense.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray kron(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("kron", new Object[] {x1, x2}, options.named));
    }

    /**
     * The Kronecker product: a block for each element of {@code x1}, which is {@code x2} times
     * that element.
     * @see #kron(NDArray,NDArray,Options)
     */
    public static NDArray kron(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("kron", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The cross product of vectors of three elements. The other axes broadcast.
     *
     * <p>The vectors lie along {@code axisa} of {@code a}, {@code axisb} of {@code b} and {@code
     * axisc} of the result, or along {@code axis} of all three. Vectors of two elements, which
     * NumPy deprecates, are refused.
     *
     * <p>Operator: {@code cross}. Storage: dense.
     *
     * @param a an array
     * @param b an array
     * @param options any of these: <ul>
     * <li>{@code axisa}: an integer, by default {@code -1}
     * <li>{@code axisb}: an integer, by default {@code -1}
     * <li>{@code axisc}: an integer, by default {@code -1}
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cross(NDArray a, NDArray b, Options options) {
        return Reply.array(Call.operator("cross", new Object[] {a, b}, options.named));
    }

    /**
     * The cross product of vectors of three elements. The other axes broadcast.
     * @see #cross(NDArray,NDArray,Options)
     */
    public static NDArray cross(NDArray a, NDArray b) {
        return Reply.array(Call.operator("cross", new Object[] {a, b}, Named.NONE));
    }

    /**
     * The cross product of vectors of three elements. The other axes broadcast.
     * @see #cross(NDArray,NDArray,Options)
     */
    public static NDArray cross(NDArray a, NDArray b, long axisa, Options options) {
        return Reply.array(Call.operator("cross", new Object[] {a, b, axisa}, options.named));
    }

    /**
     * The cross product of vectors of three elements. The other axes broadcast.
     * @see #cross(NDArray,NDArray,Options)
     */
    public static NDArray cross(NDArray a, NDArray b, long axisa) {
        return Reply.array(Call.operator("cross", new Object[] {a, b, axisa}, Named.NONE));
    }

    /**
     * The elements {@code x[i, i + offset]} of the matrices over {@code axis1} and {@code axis2},
     * along a new last axis.
     *
     * <p>The result is read-only, and for a dense array a view. A sparse matrix is not made dense.
     *
     * <p>Operator: {@code diagonal}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code offset}: an integer, by default {@code 0}
     * <li>{@code axis1}: an integer, by default {@code 0}
     * <li>{@code axis2}: an integer, by default {@code 1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray diagonal(NDArray x, Options options) {
        return Reply.array(Call.operator("diagonal", new Object[] {x}, options.named));
    }

    /**
     * The elements {@code x[i, i + offset]} of the matrices over {@code axis1} and {@code axis2},
     * along a new last axis.
     * @see #diagonal(NDArray,Options)
     */
    public static NDArray diagonal(NDArray x) {
        return Reply.array(Call.operator("diagonal", new Object[] {x}, Named.NONE));
    }

    /**
     * The elements {@code x[i, i + offset]} of the matrices over {@code axis1} and {@code axis2},
     * along a new last axis.
     * @see #diagonal(NDArray,Options)
     */
    public static NDArray diagonal(NDArray x, long offset, Options options) {
        return Reply.array(Call.operator("diagonal", new Object[] {x, offset}, options.named));
    }

    /**
     * The elements {@code x[i, i + offset]} of the matrices over {@code axis1} and {@code axis2},
     * along a new last axis.
     * @see #diagonal(NDArray,Options)
     */
    public static NDArray diagonal(NDArray x, long offset) {
        return Reply.array(Call.operator("diagonal", new Object[] {x, offset}, Named.NONE));
    }

    /**
     * The sum of each diagonal that {@code diagonal} gives, in the dtype that {@code sum} would
     * use.
     *
     * <p>Operator: {@code trace}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code offset}: an integer, by default {@code 0}
     * <li>{@code axis1}: an integer, by default {@code 0}
     * <li>{@code axis2}: an integer, by default {@code 1}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray trace(NDArray x, Options options) {
        return Reply.array(Call.operator("trace", new Object[] {x}, options.named));
    }

    /**
     * The sum of each diagonal that {@code diagonal} gives, in the dtype that {@code sum} would
     * use.
     * @see #trace(NDArray,Options)
     */
    public static NDArray trace(NDArray x) {
        return Reply.array(Call.operator("trace", new Object[] {x}, Named.NONE));
    }

    /**
     * The sum of each diagonal that {@code diagonal} gives, in the dtype that {@code sum} would
     * use.
     * @see #trace(NDArray,Options)
     */
    public static NDArray trace(NDArray x, long offset, Options options) {
        return Reply.array(Call.operator("trace", new Object[] {x, offset}, options.named));
    }

    /**
     * The sum of each diagonal that {@code diagonal} gives, in the dtype that {@code sum} would
     * use.
     * @see #trace(NDArray,Options)
     */
    public static NDArray trace(NDArray x, long offset) {
        return Reply.array(Call.operator("trace", new Object[] {x, offset}, Named.NONE));
    }

    /**
     * For a vector, the square matrix that has it as diagonal {@code k}. For a matrix, its {@code
     * diagonal} {@code k}.
     *
     * <p>Operator: {@code diag}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray diag(NDArray x, Options options) {
        return Reply.array(Call.operator("diag", new Object[] {x}, options.named));
    }

    /**
     * For a vector, the square matrix that has it as diagonal {@code k}. For a matrix, its {@code
     * diagonal} {@code k}.
     * @see #diag(NDArray,Options)
     */
    public static NDArray diag(NDArray x) {
        return Reply.array(Call.operator("diag", new Object[] {x}, Named.NONE));
    }

    /**
     * For a vector, the square matrix that has it as diagonal {@code k}. For a matrix, its {@code
     * diagonal} {@code k}.
     * @see #diag(NDArray,Options)
     */
    public static NDArray diag(NDArray x, long k, Options options) {
        return Reply.array(Call.operator("diag", new Object[] {x, k}, options.named));
    }

    /**
     * For a vector, the square matrix that has it as diagonal {@code k}. For a matrix, its {@code
     * diagonal} {@code k}.
     * @see #diag(NDArray,Options)
     */
    public static NDArray diag(NDArray x, long k) {
        return Reply.array(Call.operator("diag", new Object[] {x, k}, Named.NONE));
    }

    /**
     * Writes {@code value}, a number or a vector, to the elements of {@code x} whose indices are
     * all equal.
     *
     * <p>Operator: {@code fill_diagonal}. Storage: the changed arrays keep theirs. Changes: {@code
     * x}.
     *
     * @param x the array to change
     * @param value an array or a number
     */
    public static void fillDiagonal(NDArray x, NDArray value) {
        Call.operator("fill_diagonal", new Object[] {x, value}, Named.NONE);
    }

    /**
     * Writes {@code value}, a number or a vector, to the elements of {@code x} whose indices are
     * all equal.
     * @see #fillDiagonal(NDArray,NDArray)
     */
    public static void fillDiagonal(NDArray x, Number value) {
        Call.operator("fill_diagonal", new Object[] {x, value}, Named.NONE);
    }

    /**
     * The square matrix of {@code n} rows with ones on its diagonal, {@code float64} by default.
     *
     * <p>Operator: {@code identity}. Storage: dense.
     *
     * @param n an integer
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray identity(long n, Options options) {
        return Reply.array(Call.operator("identity", new Object[] {n}, options.named));
    }

    /**
     * The square matrix of {@code n} rows with ones on its diagonal, {@code float64} by default.
     * @see #identity(long,Options)
     */
    public static NDArray identity(long n) {
        return Reply.array(Call.operator("identity", new Object[] {n}, Named.NONE));
    }

    /**
     * The square matrix of {@code n} rows with ones on its diagonal, {@code float64} by default.
     * @see #identity(long,Options)
     */
    public static NDArray identity(long n, DType dtype, Options options) {
        return Reply.array(Call.operator("identity", new Object[] {n, dtype}, options.named));
    }

    /**
     * The square matrix of {@code n} rows with ones on its diagonal, {@code float64} by default.
     * @see #identity(long,Options)
     */
    public static NDArray identity(long n, DType dtype) {
        return Reply.array(Call.operator("identity", new Object[] {n, dtype}, Named.NONE));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     *
     * <p>{@code padWidth} is one count for all sides, a pair {@code (before, after)} for all axes,
     * or a pair for each axis. The options take the same forms: {@code constantValues} and {@code
     * endValues}, 0 by default, for {@code "constant"} and {@code "linear_ramp"}, and {@code
     * statLength}, how many of the nearest elements count, for {@code "mean"}, {@code "median"},
     * {@code "maximum"} and {@code "minimum"}. {@code "edge"} repeats the last element, {@code
     * "wrap"} the whole axis, and {@code "reflect"} and {@code "symmetric"} mirror it without and
     * with the last element.
     *
     * <p>Axes are padded in order, so a corner follows from the borders of earlier axes. Borders
     * may be wider than the array. For integers a mean or median is rounded to even, and a ramp
     * down.
     *
     * <p>Operator: {@code pad}. Storage: dense.
     *
     * @param x an array
     * @param padWidth an integer, a list of them, or a list of such lists
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "constant"}, {@code "edge"}, {@code "reflect"}, {@code
     * "symmetric"}, {@code "wrap"}, {@code "linear_ramp"}, {@code "mean"}, {@code "median"},
     * {@code "maximum"}, {@code "minimum"}, {@code "empty"}, by default {@code "constant"}
     * <li>{@code constantValues}: an array or a number
     * <li>{@code endValues}: an array or a number
     * <li>{@code statLength}: an integer, a list of them, or a list of such lists
     * <li>{@code reflectType}: one of {@code "even"}, {@code "odd"}, by default {@code "even"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray pad(NDArray x, long[][] padWidth, Options options) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth}, options.named));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[][] padWidth) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth}, Named.NONE));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[] padWidth, Options options) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth}, options.named));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[] padWidth) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth}, Named.NONE));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long padWidth, Options options) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth}, options.named));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long padWidth) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth}, Named.NONE));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[][] padWidth, String mode, Options options) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth, mode}, options.named));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[][] padWidth, String mode) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth, mode}, Named.NONE));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[] padWidth, String mode, Options options) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth, mode}, options.named));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long[] padWidth, String mode) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth, mode}, Named.NONE));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long padWidth, String mode, Options options) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth, mode}, options.named));
    }

    /**
     * A new array with borders around {@code x}, filled as {@code mode} says. It has the dtype of
     * {@code x}.
     * @see #pad(NDArray,long[][],Options)
     */
    public static NDArray pad(NDArray x, long padWidth, String mode) {
        return Reply.array(Call.operator("pad", new Object[] {x, padWidth, mode}, Named.NONE));
    }

    /**
     * The elements in row-major order along one axis, as a view where strides can express that.
     *
     * <p>Operator: {@code ravel}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ravel(NDArray x, Options options) {
        return Reply.array(Call.operator("ravel", new Object[] {x}, options.named));
    }

    /**
     * The elements in row-major order along one axis, as a view where strides can express that.
     * @see #ravel(NDArray,Options)
     */
    public static NDArray ravel(NDArray x) {
        return Reply.array(Call.operator("ravel", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code x} itself, with its storage, or for rank 0 a view with one axis.
     *
     * <p>Operator: {@code atleast_1d}. Storage: as described.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray atleast1d(NDArray x, Options options) {
        return Reply.array(Call.operator("atleast_1d", new Object[] {x}, options.named));
    }

    /**
     * {@code x} itself, with its storage, or for rank 0 a view with one axis.
     * @see #atleast1d(NDArray,Options)
     */
    public static NDArray atleast1d(NDArray x) {
        return Reply.array(Call.operator("atleast_1d", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code x} itself, with its storage, or for a rank below 2 a dense view of one row.
     *
     * <p>Operator: {@code atleast_2d}. Storage: as described.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray atleast2d(NDArray x, Options options) {
        return Reply.array(Call.operator("atleast_2d", new Object[] {x}, options.named));
    }

    /**
     * {@code x} itself, with its storage, or for a rank below 2 a dense view of one row.
     * @see #atleast2d(NDArray,Options)
     */
    public static NDArray atleast2d(NDArray x) {
        return Reply.array(Call.operator("atleast_2d", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code x} itself, with its storage, or for a rank below 3 a dense view: {@code atleast_2d},
     * and a last axis.
     *
     * <p>Operator: {@code atleast_3d}. Storage: as described.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray atleast3d(NDArray x, Options options) {
        return Reply.array(Call.operator("atleast_3d", new Object[] {x}, options.named));
    }

    /**
     * {@code x} itself, with its storage, or for a rank below 3 a dense view: {@code atleast_2d},
     * and a last axis.
     * @see #atleast3d(NDArray,Options)
     */
    public static NDArray atleast3d(NDArray x) {
        return Reply.array(Call.operator("atleast_3d", new Object[] {x}, Named.NONE));
    }

    /**
     * A view with two axes exchanged.
     *
     * <p>Operator: {@code swapaxes}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param axis1 an integer
     * @param axis2 an integer
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray swapaxes(NDArray x, long axis1, long axis2, Options options) {
        return Reply.array(Call.operator("swapaxes", new Object[] {x, axis1, axis2}, options.named));
    }

    /**
     * A view with two axes exchanged.
     * @see #swapaxes(NDArray,long,long,Options)
     */
    public static NDArray swapaxes(NDArray x, long axis1, long axis2) {
        return Reply.array(Call.operator("swapaxes", new Object[] {x, axis1, axis2}, Named.NONE));
    }

    /**
     * A view with axis 0 reversed.
     *
     * <p>Operator: {@code flipud}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray flipud(NDArray x, Options options) {
        return Reply.array(Call.operator("flipud", new Object[] {x}, options.named));
    }

    /**
     * A view with axis 0 reversed.
     * @see #flipud(NDArray,Options)
     */
    public static NDArray flipud(NDArray x) {
        return Reply.array(Call.operator("flipud", new Object[] {x}, Named.NONE));
    }

    /**
     * A view with axis 1 reversed.
     *
     * <p>Operator: {@code fliplr}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray fliplr(NDArray x, Options options) {
        return Reply.array(Call.operator("fliplr", new Object[] {x}, options.named));
    }

    /**
     * A view with axis 1 reversed.
     * @see #fliplr(NDArray,Options)
     */
    public static NDArray fliplr(NDArray x) {
        return Reply.array(Call.operator("fliplr", new Object[] {x}, Named.NONE));
    }

    /**
     * A view after {@code k} quarter turns from the first of {@code axes} toward the second, which
     * for a printed matrix is counterclockwise.
     *
     * <p>Operator: {@code rot90}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 1}
     * <li>{@code axes}: one integer or several, by default {@code [0, 1]}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rot90(NDArray x, Options options) {
        return Reply.array(Call.operator("rot90", new Object[] {x}, options.named));
    }

    /**
     * A view after {@code k} quarter turns from the first of {@code axes} toward the second, which
     * for a printed matrix is counterclockwise.
     * @see #rot90(NDArray,Options)
     */
    public static NDArray rot90(NDArray x) {
        return Reply.array(Call.operator("rot90", new Object[] {x}, Named.NONE));
    }

    /**
     * A view after {@code k} quarter turns from the first of {@code axes} toward the second, which
     * for a printed matrix is counterclockwise.
     * @see #rot90(NDArray,Options)
     */
    public static NDArray rot90(NDArray x, long k, Options options) {
        return Reply.array(Call.operator("rot90", new Object[] {x, k}, options.named));
    }

    /**
     * A view after {@code k} quarter turns from the first of {@code axes} toward the second, which
     * for a printed matrix is counterclockwise.
     * @see #rot90(NDArray,Options)
     */
    public static NDArray rot90(NDArray x, long k) {
        return Reply.array(Call.operator("rot90", new Object[] {x, k}, Named.NONE));
    }

    /**
     * Joins arrays along axis 1, or vectors and numbers end to end. Storage is as in {@code
     * concat}.
     *
     * <p>Operator: {@code hstack}. Storage: as described.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray hstack(List<NDArray> arrays, Options options) {
        return Reply.array(Call.operator("hstack", new Object[] {arrays}, options.named));
    }

    /**
     * Joins arrays along axis 1, or vectors and numbers end to end. Storage is as in {@code
     * concat}.
     * @see #hstack(List,Options)
     */
    public static NDArray hstack(List<NDArray> arrays) {
        return Reply.array(Call.operator("hstack", new Object[] {arrays}, Named.NONE));
    }

    /**
     * Joins arrays along axis 0, with a vector as one dense row. Storage is as in {@code concat}.
     *
     * <p>Operator: {@code vstack}. Storage: as described.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray vstack(List<NDArray> arrays, Options options) {
        return Reply.array(Call.operator("vstack", new Object[] {arrays}, options.named));
    }

    /**
     * Joins arrays along axis 0, with a vector as one dense row. Storage is as in {@code concat}.
     * @see #vstack(List,Options)
     */
    public static NDArray vstack(List<NDArray> arrays) {
        return Reply.array(Call.operator("vstack", new Object[] {arrays}, Named.NONE));
    }

    /**
     * Joins arrays along axis 2, each as {@code atleast_3d} gives it. Storage is as in {@code
     * concat}.
     *
     * <p>Operator: {@code dstack}. Storage: as described.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray dstack(List<NDArray> arrays, Options options) {
        return Reply.array(Call.operator("dstack", new Object[] {arrays}, options.named));
    }

    /**
     * Joins arrays along axis 2, each as {@code atleast_3d} gives it. Storage is as in {@code
     * concat}.
     * @see #dstack(List,Options)
     */
    public static NDArray dstack(List<NDArray> arrays) {
        return Reply.array(Call.operator("dstack", new Object[] {arrays}, Named.NONE));
    }

    /**
     * Joins arrays along axis 1, with a vector as one dense column. Storage is as in {@code
     * concat}.
     *
     * <p>Operator: {@code column_stack}. Storage: as described.
     *
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray columnStack(List<NDArray> arrays, Options options) {
        return Reply.array(Call.operator("column_stack", new Object[] {arrays}, options.named));
    }

    /**
     * Joins arrays along axis 1, with a vector as one dense column. Storage is as in {@code
     * concat}.
     * @see #columnStack(List,Options)
     */
    public static NDArray columnStack(List<NDArray> arrays) {
        return Reply.array(Call.operator("column_stack", new Object[] {arrays}, Named.NONE));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     *
     * <p>Operator: {@code split}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param indicesOrSections an integer, a list of them, or a list of such lists
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * </ul>
     */
    public static List<NDArray> split(NDArray x, long[][] indicesOrSections, Options options) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections}, options.named));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[][] indicesOrSections) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[] indicesOrSections, Options options) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections}, options.named));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[] indicesOrSections) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long indicesOrSections, Options options) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections}, options.named));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long indicesOrSections) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[][] indicesOrSections, long axis, Options options) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections, axis}, options.named));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[][] indicesOrSections, long axis) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections, axis}, Named.NONE));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[] indicesOrSections, long axis, Options options) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections, axis}, options.named));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long[] indicesOrSections, long axis) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections, axis}, Named.NONE));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long indicesOrSections, long axis, Options options) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections, axis}, options.named));
    }

    /**
     * As {@code array_split}, but a count must divide the extent.
     * @see #split(NDArray,long[][],Options)
     */
    public static List<NDArray> split(NDArray x, long indicesOrSections, long axis) {
        return Reply.list(Call.operator("split", new Object[] {x, indicesOrSections, axis}, Named.NONE));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     *
     * <p>Where a count does not divide the extent, the first parts are one longer than the others.
     *
     * <p>Operator: {@code array_split}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param indicesOrSections an integer, a list of them, or a list of such lists
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code 0}
     * </ul>
     */
    public static List<NDArray> arraySplit(NDArray x, long[][] indicesOrSections, Options options) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections}, options.named));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[][] indicesOrSections) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[] indicesOrSections, Options options) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections}, options.named));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[] indicesOrSections) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long indicesOrSections, Options options) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections}, options.named));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long indicesOrSections) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[][] indicesOrSections, long axis, Options options) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections, axis}, options.named));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[][] indicesOrSections, long axis) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections, axis}, Named.NONE));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[] indicesOrSections, long axis, Options options) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections, axis}, options.named));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long[] indicesOrSections, long axis) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections, axis}, Named.NONE));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long indicesOrSections, long axis, Options options) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections, axis}, options.named));
    }

    /**
     * Views of the parts of {@code x} along {@code axis}: so many of them, or those between the
     * listed positions.
     * @see #arraySplit(NDArray,long[][],Options)
     */
    public static List<NDArray> arraySplit(NDArray x, long indicesOrSections, long axis) {
        return Reply.list(Call.operator("array_split", new Object[] {x, indicesOrSections, axis}, Named.NONE));
    }

    /**
     * {@code split} along axis 1, or along the only axis of a vector.
     *
     * <p>Operator: {@code hsplit}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param indicesOrSections an integer, a list of them, or a list of such lists
     */
    public static List<NDArray> hsplit(NDArray x, long[][] indicesOrSections) {
        return Reply.list(Call.operator("hsplit", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * {@code split} along axis 1, or along the only axis of a vector.
     * @see #hsplit(NDArray,long[][])
     */
    public static List<NDArray> hsplit(NDArray x, long[] indicesOrSections) {
        return Reply.list(Call.operator("hsplit", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * {@code split} along axis 1, or along the only axis of a vector.
     * @see #hsplit(NDArray,long[][])
     */
    public static List<NDArray> hsplit(NDArray x, long indicesOrSections) {
        return Reply.list(Call.operator("hsplit", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * {@code split} along axis 0 of an array with two axes or more.
     *
     * <p>Operator: {@code vsplit}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param indicesOrSections an integer, a list of them, or a list of such lists
     */
    public static List<NDArray> vsplit(NDArray x, long[][] indicesOrSections) {
        return Reply.list(Call.operator("vsplit", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * {@code split} along axis 0 of an array with two axes or more.
     * @see #vsplit(NDArray,long[][])
     */
    public static List<NDArray> vsplit(NDArray x, long[] indicesOrSections) {
        return Reply.list(Call.operator("vsplit", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * {@code split} along axis 0 of an array with two axes or more.
     * @see #vsplit(NDArray,long[][])
     */
    public static List<NDArray> vsplit(NDArray x, long indicesOrSections) {
        return Reply.list(Call.operator("vsplit", new Object[] {x, indicesOrSections}, Named.NONE));
    }

    /**
     * {@code x} and then {@code values} along {@code axis}, as {@code concat} joins them. Without
     * {@code axis} both are flattened.
     *
     * <p>Operator: {@code append}. Storage: sparse if the operand is sparse.
     *
     * @param x an array
     * @param values an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray append(NDArray x, NDArray values, Options options) {
        return Reply.array(Call.operator("append", new Object[] {x, values}, options.named));
    }

    /**
     * {@code x} and then {@code values} along {@code axis}, as {@code concat} joins them. Without
     * {@code axis} both are flattened.
     * @see #append(NDArray,NDArray,Options)
     */
    public static NDArray append(NDArray x, NDArray values) {
        return Reply.array(Call.operator("append", new Object[] {x, values}, Named.NONE));
    }

    /**
     * {@code x} and then {@code values} along {@code axis}, as {@code concat} joins them. Without
     * {@code axis} both are flattened.
     * @see #append(NDArray,NDArray,Options)
     */
    public static NDArray append(NDArray x, NDArray values, long axis, Options options) {
        return Reply.array(Call.operator("append", new Object[] {x, values, axis}, options.named));
    }

    /**
     * {@code x} and then {@code values} along {@code axis}, as {@code concat} joins them. Without
     * {@code axis} both are flattened.
     * @see #append(NDArray,NDArray,Options)
     */
    public static NDArray append(NDArray x, NDArray values, long axis) {
        return Reply.array(Call.operator("append", new Object[] {x, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     *
     * <p>At one position, each item of {@code values} along its first axis is a new slice. At a
     * list of them, {@code values} broadcasts to the shape of the new slices. Without {@code
     * axis}, {@code x} is flattened first.
     *
     * <p>Operator: {@code insert}. Storage: dense.
     *
     * @param x an array
     * @param indices an integer, a list of them, or a list of such lists
     * @param values an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray insert(NDArray x, long[][] indices, NDArray values, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, NDArray values) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, Number values, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, Number values) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, NDArray values, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, NDArray values) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, Number values, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, Number values) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, NDArray values, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, NDArray values) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, Number values, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, Number values) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, NDArray values, long axis, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, NDArray values, long axis) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, Number values, long axis, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[][] indices, Number values, long axis) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, NDArray values, long axis, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, NDArray values, long axis) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, Number values, long axis, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long[] indices, Number values, long axis) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, NDArray values, long axis, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, NDArray values, long axis) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, Number values, long axis, Options options) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, options.named));
    }

    /**
     * A copy of {@code x} with {@code values}, cast to its dtype, before the positions {@code
     * indices} of {@code axis}.
     * @see #insert(NDArray,long[][],NDArray,Options)
     */
    public static NDArray insert(NDArray x, long indices, Number values, long axis) {
        return Reply.array(Call.operator("insert", new Object[] {x, indices, values, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} without the slices of {@code axis} that {@code index} selects: an
     * integer, a slice, an array of integers or a mask. Without {@code axis}, {@code x} is
     * flattened first.
     *
     * <p>Operator: {@code delete}. Storage: dense.
     *
     * @param x an array
     * @param index an index expression
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray delete(NDArray x, Index index, Options options) {
        return Reply.array(Call.operator("delete", new Object[] {x, index}, options.named));
    }

    /**
     * A copy of {@code x} without the slices of {@code axis} that {@code index} selects: an
     * integer, a slice, an array of integers or a mask. Without {@code axis}, {@code x} is
     * flattened first.
     * @see #delete(NDArray,Index,Options)
     */
    public static NDArray delete(NDArray x, Index index) {
        return Reply.array(Call.operator("delete", new Object[] {x, index}, Named.NONE));
    }

    /**
     * A copy of {@code x} without the slices of {@code axis} that {@code index} selects: an
     * integer, a slice, an array of integers or a mask. Without {@code axis}, {@code x} is
     * flattened first.
     * @see #delete(NDArray,Index,Options)
     */
    public static NDArray delete(NDArray x, Index index, long axis, Options options) {
        return Reply.array(Call.operator("delete", new Object[] {x, index, axis}, options.named));
    }

    /**
     * A copy of {@code x} without the slices of {@code axis} that {@code index} selects: an
     * integer, a slice, an array of integers or a mask. Without {@code axis}, {@code x} is
     * flattened first.
     * @see #delete(NDArray,Index,Options)
     */
    public static NDArray delete(NDArray x, Index index, long axis) {
        return Reply.array(Call.operator("delete", new Object[] {x, index, axis}, Named.NONE));
    }

    /**
     * A view without the slices of zeros at the front ({@code "f"}) and the back ({@code "b"}) of
     * {@code axis}, or of every axis. It waits for a device.
     *
     * <p>Operator: {@code trim_zeros}. Storage: sparse if the operand is sparse.
     *
     * @param filt an array
     * @param options any of these: <ul>
     * <li>{@code trim}: one of {@code "fb"}, {@code "bf"}, {@code "f"}, {@code "b"}, by default
     * {@code "fb"}
     * <li>{@code axis}: one axis or several
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray trimZeros(NDArray filt, Options options) {
        return Reply.array(Call.operator("trim_zeros", new Object[] {filt}, options.named));
    }

    /**
     * A view without the slices of zeros at the front ({@code "f"}) and the back ({@code "b"}) of
     * {@code axis}, or of every axis. It waits for a device.
     * @see #trimZeros(NDArray,Options)
     */
    public static NDArray trimZeros(NDArray filt) {
        return Reply.array(Call.operator("trim_zeros", new Object[] {filt}, Named.NONE));
    }

    /**
     * A view without the slices of zeros at the front ({@code "f"}) and the back ({@code "b"}) of
     * {@code axis}, or of every axis. It waits for a device.
     * @see #trimZeros(NDArray,Options)
     */
    public static NDArray trimZeros(NDArray filt, String trim, Options options) {
        return Reply.array(Call.operator("trim_zeros", new Object[] {filt, trim}, options.named));
    }

    /**
     * A view without the slices of zeros at the front ({@code "f"}) and the back ({@code "b"}) of
     * {@code axis}, or of every axis. It waits for a device.
     * @see #trimZeros(NDArray,Options)
     */
    public static NDArray trimZeros(NDArray filt, String trim) {
        return Reply.array(Call.operator("trim_zeros", new Object[] {filt, trim}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     *
     * <p>An infinity is close only to itself, and NaN to nothing, or with {@code equalNan} to NaN.
     *
     * <p>Operator: {@code isclose}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code rtol}: a real number, by default {@code 1e-5}
     * <li>{@code atol}: a real number, by default {@code 1e-8}
     * <li>{@code equalNan}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isclose(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, Number x2) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, NDArray x2) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, Number x2) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, NDArray x2, double rtol, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, NDArray x2, double rtol) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, Number x2, double rtol, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(NDArray x1, Number x2, double rtol) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, NDArray x2, double rtol, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, NDArray x2, double rtol) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, Number x2, double rtol, Options options) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code abs(x1 - x2) <= atol + rtol * abs(x2)}. Integers are compared as {@code
     * float64}.
     * @see #isclose(NDArray,NDArray,Options)
     */
    public static NDArray isclose(Number x1, Number x2, double rtol) {
        return Reply.array(Call.operator("isclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     *
     * <p>Operator: {@code allclose}. Storage: dense.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code rtol}: a real number, by default {@code 1e-5}
     * <li>{@code atol}: a real number, by default {@code 1e-8}
     * <li>{@code equalNan}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray allclose(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, Number x2) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, NDArray x2) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, Number x2) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, NDArray x2, double rtol, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, NDArray x2, double rtol) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, Number x2, double rtol, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(NDArray x1, Number x2, double rtol) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, NDArray x2, double rtol, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, NDArray x2, double rtol) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, Number x2, double rtol, Options options) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, options.named));
    }

    /**
     * Whether {@code isclose} holds for every element, as a bool of rank 0, in one pass.
     * @see #allclose(NDArray,NDArray,Options)
     */
    public static NDArray allclose(Number x1, Number x2, double rtol) {
        return Reply.array(Call.operator("allclose", new Object[] {x1, x2, rtol}, Named.NONE));
    }

    /**
     * Whether two arrays have one shape and equal elements, as a bool of rank 0.
     *
     * <p>NaN equals NaN only with {@code equalNan}.
     *
     * <p>Operator: {@code array_equal}. Storage: dense.
     *
     * @param x1 an array
     * @param x2 an array
     * @param options any of these: <ul>
     * <li>{@code equalNan}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray arrayEqual(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("array_equal", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether two arrays have one shape and equal elements, as a bool of rank 0.
     * @see #arrayEqual(NDArray,NDArray,Options)
     */
    public static NDArray arrayEqual(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("array_equal", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether two arrays have one shape and equal elements, as a bool of rank 0.
     * @see #arrayEqual(NDArray,NDArray,Options)
     */
    public static NDArray arrayEqual(NDArray x1, NDArray x2, boolean equalNan, Options options) {
        return Reply.array(Call.operator("array_equal", new Object[] {x1, x2, equalNan}, options.named));
    }

    /**
     * Whether two arrays have one shape and equal elements, as a bool of rank 0.
     * @see #arrayEqual(NDArray,NDArray,Options)
     */
    public static NDArray arrayEqual(NDArray x1, NDArray x2, boolean equalNan) {
        return Reply.array(Call.operator("array_equal", new Object[] {x1, x2, equalNan}, Named.NONE));
    }

    /**
     * Whether each element of a real array is positive infinity.
     *
     * <p>Operator: {@code isposinf}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isposinf(NDArray x, Options options) {
        return Reply.array(Call.operator("isposinf", new Object[] {x}, options.named));
    }

    /**
     * Whether each element of a real array is positive infinity.
     * @see #isposinf(NDArray,Options)
     */
    public static NDArray isposinf(NDArray x) {
        return Reply.array(Call.operator("isposinf", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element of a real array is positive infinity.
     * @see #isposinf(NDArray,Options)
     */
    public static NDArray isposinf(Number x, Options options) {
        return Reply.array(Call.operator("isposinf", new Object[] {x}, options.named));
    }

    /**
     * Whether each element of a real array is positive infinity.
     * @see #isposinf(NDArray,Options)
     */
    public static NDArray isposinf(Number x) {
        return Reply.array(Call.operator("isposinf", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element of a real array is negative infinity.
     *
     * <p>Operator: {@code isneginf}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isneginf(NDArray x, Options options) {
        return Reply.array(Call.operator("isneginf", new Object[] {x}, options.named));
    }

    /**
     * Whether each element of a real array is negative infinity.
     * @see #isneginf(NDArray,Options)
     */
    public static NDArray isneginf(NDArray x) {
        return Reply.array(Call.operator("isneginf", new Object[] {x}, Named.NONE));
    }

    /**
     * Whether each element of a real array is negative infinity.
     * @see #isneginf(NDArray,Options)
     */
    public static NDArray isneginf(Number x, Options options) {
        return Reply.array(Call.operator("isneginf", new Object[] {x}, options.named));
    }

    /**
     * Whether each element of a real array is negative infinity.
     * @see #isneginf(NDArray,Options)
     */
    public static NDArray isneginf(Number x) {
        return Reply.array(Call.operator("isneginf", new Object[] {x}, Named.NONE));
    }

    /**
     * A copy with {@code nan} in place of NaN, and {@code posinf} and {@code neginf} in place of
     * the infinities.
     *
     * <p>Those two default to the dtype's greatest and least numbers. A complex number's parts are
     * replaced one by one.
     *
     * <p>Operator: {@code nan_to_num}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code nan}: a real number, by default {@code 0.0}
     * <li>{@code posinf}: a real number
     * <li>{@code neginf}: a real number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanToNum(NDArray x, Options options) {
        return Reply.array(Call.operator("nan_to_num", new Object[] {x}, options.named));
    }

    /**
     * A copy with {@code nan} in place of NaN, and {@code posinf} and {@code neginf} in place of
     * the infinities.
     * @see #nanToNum(NDArray,Options)
     */
    public static NDArray nanToNum(NDArray x) {
        return Reply.array(Call.operator("nan_to_num", new Object[] {x}, Named.NONE));
    }

    /**
     * A copy with {@code nan} in place of NaN, and {@code posinf} and {@code neginf} in place of
     * the infinities.
     * @see #nanToNum(NDArray,Options)
     */
    public static NDArray nanToNum(NDArray x, double nan, Options options) {
        return Reply.array(Call.operator("nan_to_num", new Object[] {x, nan}, options.named));
    }

    /**
     * A copy with {@code nan} in place of NaN, and {@code posinf} and {@code neginf} in place of
     * the infinities.
     * @see #nanToNum(NDArray,Options)
     */
    public static NDArray nanToNum(NDArray x, double nan) {
        return Reply.array(Call.operator("nan_to_num", new Object[] {x, nan}, Named.NONE));
    }

    /**
     * Angles in degrees as radians. Integers give the float that {@code sin} would.
     *
     * <p>Operator: {@code deg2rad}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray deg2rad(NDArray x, Options options) {
        return Reply.array(Call.operator("deg2rad", new Object[] {x}, options.named));
    }

    /**
     * Angles in degrees as radians. Integers give the float that {@code sin} would.
     * @see #deg2rad(NDArray,Options)
     */
    public static NDArray deg2rad(NDArray x) {
        return Reply.array(Call.operator("deg2rad", new Object[] {x}, Named.NONE));
    }

    /**
     * Angles in degrees as radians. Integers give the float that {@code sin} would.
     * @see #deg2rad(NDArray,Options)
     */
    public static NDArray deg2rad(Number x, Options options) {
        return Reply.array(Call.operator("deg2rad", new Object[] {x}, options.named));
    }

    /**
     * Angles in degrees as radians. Integers give the float that {@code sin} would.
     * @see #deg2rad(NDArray,Options)
     */
    public static NDArray deg2rad(Number x) {
        return Reply.array(Call.operator("deg2rad", new Object[] {x}, Named.NONE));
    }

    /**
     * Angles in radians as degrees. Integers give the float that {@code sin} would.
     *
     * <p>Operator: {@code rad2deg}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rad2deg(NDArray x, Options options) {
        return Reply.array(Call.operator("rad2deg", new Object[] {x}, options.named));
    }

    /**
     * Angles in radians as degrees. Integers give the float that {@code sin} would.
     * @see #rad2deg(NDArray,Options)
     */
    public static NDArray rad2deg(NDArray x) {
        return Reply.array(Call.operator("rad2deg", new Object[] {x}, Named.NONE));
    }

    /**
     * Angles in radians as degrees. Integers give the float that {@code sin} would.
     * @see #rad2deg(NDArray,Options)
     */
    public static NDArray rad2deg(Number x, Options options) {
        return Reply.array(Call.operator("rad2deg", new Object[] {x}, options.named));
    }

    /**
     * Angles in radians as degrees. Integers give the float that {@code sin} would.
     * @see #rad2deg(NDArray,Options)
     */
    public static NDArray rad2deg(Number x) {
        return Reply.array(Call.operator("rad2deg", new Object[] {x}, Named.NONE));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     *
     * <p>Operator: {@code angle}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code deg}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray angle(NDArray x, Options options) {
        return Reply.array(Call.operator("angle", new Object[] {x}, options.named));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(NDArray x) {
        return Reply.array(Call.operator("angle", new Object[] {x}, Named.NONE));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(Number x, Options options) {
        return Reply.array(Call.operator("angle", new Object[] {x}, options.named));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(Number x) {
        return Reply.array(Call.operator("angle", new Object[] {x}, Named.NONE));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(NDArray x, boolean deg, Options options) {
        return Reply.array(Call.operator("angle", new Object[] {x, deg}, options.named));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(NDArray x, boolean deg) {
        return Reply.array(Call.operator("angle", new Object[] {x, deg}, Named.NONE));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(Number x, boolean deg, Options options) {
        return Reply.array(Call.operator("angle", new Object[] {x, deg}, options.named));
    }

    /**
     * The angle of each number from the positive real axis, from -π to π, or with {@code deg} in
     * degrees.
     * @see #angle(NDArray,Options)
     */
    public static NDArray angle(Number x, boolean deg) {
        return Reply.array(Call.operator("angle", new Object[] {x, deg}, Named.NONE));
    }

    /**
     * 2 to the power of each element, within the bound of {@code pow}. Integers give the float
     * that {@code exp} would.
     *
     * <p>Operator: {@code exp2}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray exp2(NDArray x, Options options) {
        return Reply.array(Call.operator("exp2", new Object[] {x}, options.named));
    }

    /**
     * 2 to the power of each element, within the bound of {@code pow}. Integers give the float
     * that {@code exp} would.
     * @see #exp2(NDArray,Options)
     */
    public static NDArray exp2(NDArray x) {
        return Reply.array(Call.operator("exp2", new Object[] {x}, Named.NONE));
    }

    /**
     * 2 to the power of each element, within the bound of {@code pow}. Integers give the float
     * that {@code exp} would.
     * @see #exp2(NDArray,Options)
     */
    public static NDArray exp2(Number x, Options options) {
        return Reply.array(Call.operator("exp2", new Object[] {x}, options.named));
    }

    /**
     * 2 to the power of each element, within the bound of {@code pow}. Integers give the float
     * that {@code exp} would.
     * @see #exp2(NDArray,Options)
     */
    public static NDArray exp2(Number x) {
        return Reply.array(Call.operator("exp2", new Object[] {x}, Named.NONE));
    }

    /**
     * The real cube root of each element, within 2 ULP. Integers give the float that {@code sqrt}
     * would.
     *
     * <p>Operator: {@code cbrt}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cbrt(NDArray x, Options options) {
        return Reply.array(Call.operator("cbrt", new Object[] {x}, options.named));
    }

    /**
     * The real cube root of each element, within 2 ULP. Integers give the float that {@code sqrt}
     * would.
     * @see #cbrt(NDArray,Options)
     */
    public static NDArray cbrt(NDArray x) {
        return Reply.array(Call.operator("cbrt", new Object[] {x}, Named.NONE));
    }

    /**
     * The real cube root of each element, within 2 ULP. Integers give the float that {@code sqrt}
     * would.
     * @see #cbrt(NDArray,Options)
     */
    public static NDArray cbrt(Number x, Options options) {
        return Reply.array(Call.operator("cbrt", new Object[] {x}, options.named));
    }

    /**
     * The real cube root of each element, within 2 ULP. Integers give the float that {@code sqrt}
     * would.
     * @see #cbrt(NDArray,Options)
     */
    public static NDArray cbrt(Number x) {
        return Reply.array(Call.operator("cbrt", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code sin(πx) / (πx)} for each element, and 1 at 0. Integers give {@code float64}.
     *
     * <p>Operator: {@code sinc}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sinc(NDArray x, Options options) {
        return Reply.array(Call.operator("sinc", new Object[] {x}, options.named));
    }

    /**
     * {@code sin(πx) / (πx)} for each element, and 1 at 0. Integers give {@code float64}.
     * @see #sinc(NDArray,Options)
     */
    public static NDArray sinc(NDArray x) {
        return Reply.array(Call.operator("sinc", new Object[] {x}, Named.NONE));
    }

    /**
     * {@code sin(πx) / (πx)} for each element, and 1 at 0. Integers give {@code float64}.
     * @see #sinc(NDArray,Options)
     */
    public static NDArray sinc(Number x, Options options) {
        return Reply.array(Call.operator("sinc", new Object[] {x}, options.named));
    }

    /**
     * {@code sin(πx) / (πx)} for each element, and 1 at 0. Integers give {@code float64}.
     * @see #sinc(NDArray,Options)
     */
    public static NDArray sinc(Number x) {
        return Reply.array(Call.operator("sinc", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     *
     * <p>Floats are scaled, rounded and scaled back, as in NumPy, but stay as they are where the
     * scaling would overflow. The dtype does not change.
     *
     * <p>Operator: {@code around}. Storage: sparse if every array operand is sparse and zeros map
     * to zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code decimals}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray around(NDArray x, Options options) {
        return Reply.array(Call.operator("around", new Object[] {x}, options.named));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(NDArray x) {
        return Reply.array(Call.operator("around", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(Number x, Options options) {
        return Reply.array(Call.operator("around", new Object[] {x}, options.named));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(Number x) {
        return Reply.array(Call.operator("around", new Object[] {x}, Named.NONE));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(NDArray x, long decimals, Options options) {
        return Reply.array(Call.operator("around", new Object[] {x, decimals}, options.named));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(NDArray x, long decimals) {
        return Reply.array(Call.operator("around", new Object[] {x, decimals}, Named.NONE));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(Number x, long decimals, Options options) {
        return Reply.array(Call.operator("around", new Object[] {x, decimals}, options.named));
    }

    /**
     * Rounds to {@code decimals} places, with ties to even. A negative count rounds to tens,
     * hundreds and so on.
     * @see #around(NDArray,Options)
     */
    public static NDArray around(Number x, long decimals) {
        return Reply.array(Call.operator("around", new Object[] {x, decimals}, Named.NONE));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     *
     * <p>It is exact. An integer divisor of 0 gives 0.
     *
     * <p>Operator: {@code fmod}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray fmod(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, options.named));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, options.named));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(NDArray x1, Number x2) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, options.named));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(Number x1, NDArray x2) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, options.named));
    }

    /**
     * What is left of {@code x1} after a division by {@code x2} that rounds toward zero, with the
     * sign of {@code x1}.
     * @see #fmod(NDArray,NDArray,Options)
     */
    public static NDArray fmod(Number x1, Number x2) {
        return Reply.array(Call.operator("fmod", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     *
     * <p>Operator: {@code fmin}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray fmin(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(NDArray x1, Number x2) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(Number x1, NDArray x2) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, options.named));
    }

    /**
     * The lesser of each pair. NaN is passed over, unless both are NaN.
     * @see #fmin(NDArray,NDArray,Options)
     */
    public static NDArray fmin(Number x1, Number x2) {
        return Reply.array(Call.operator("fmin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     *
     * <p>Operator: {@code fmax}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray fmax(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(NDArray x1, Number x2) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(Number x1, NDArray x2) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greater of each pair. NaN is passed over, unless both are NaN.
     * @see #fmax(NDArray,NDArray,Options)
     */
    public static NDArray fmax(Number x1, Number x2) {
        return Reply.array(Call.operator("fmax", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The nearest whole number, with ties to even. Integers give the float that {@code sin} would.
     *
     * <p>Operator: {@code rint}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray rint(NDArray x, Options options) {
        return Reply.array(Call.operator("rint", new Object[] {x}, options.named));
    }

    /**
     * The nearest whole number, with ties to even. Integers give the float that {@code sin} would.
     * @see #rint(NDArray,Options)
     */
    public static NDArray rint(NDArray x) {
        return Reply.array(Call.operator("rint", new Object[] {x}, Named.NONE));
    }

    /**
     * The nearest whole number, with ties to even. Integers give the float that {@code sin} would.
     * @see #rint(NDArray,Options)
     */
    public static NDArray rint(Number x, Options options) {
        return Reply.array(Call.operator("rint", new Object[] {x}, options.named));
    }

    /**
     * The nearest whole number, with ties to even. Integers give the float that {@code sin} would.
     * @see #rint(NDArray,Options)
     */
    public static NDArray rint(Number x) {
        return Reply.array(Call.operator("rint", new Object[] {x}, Named.NONE));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     *
     * <p>NaN gives NaN. Integers give the float that {@code sin} would.
     *
     * <p>Operator: {@code heaviside}. Storage: sparse if every array operand is sparse and zeros
     * map to zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray heaviside(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, options.named));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, options.named));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(NDArray x1, Number x2) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, options.named));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(Number x1, NDArray x2) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, options.named));
    }

    /**
     * The step function: 0 where {@code x1} is negative, {@code x2} where it is zero and 1 where
     * it is positive.
     * @see #heaviside(NDArray,NDArray,Options)
     */
    public static NDArray heaviside(Number x1, Number x2) {
        return Reply.array(Call.operator("heaviside", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * For each element, the one of {@code choicelist} whose mask in {@code condlist} is the first
     * to hold there, or else {@code default}. All of them broadcast together.
     *
     * <p>A number among the choices counts as an array of its default dtype.
     *
     * <p>Operator: {@code select}. Storage: dense.
     *
     * @param condlist a list of arrays
     * @param choicelist a list of arrays
     * @param options any of these: <ul>
     * <li>{@code defaultValue}: an array or a number, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray select(List<NDArray> condlist, List<NDArray> choicelist, Options options) {
        return Reply.array(Call.operator("select", new Object[] {condlist, choicelist}, options.named));
    }

    /**
     * For each element, the one of {@code choicelist} whose mask in {@code condlist} is the first
     * to hold there, or else {@code default}. All of them broadcast together.
     * @see #select(List,List,Options)
     */
    public static NDArray select(List<NDArray> condlist, List<NDArray> choicelist) {
        return Reply.array(Call.operator("select", new Object[] {condlist, choicelist}, Named.NONE));
    }

    /**
     * For each element, the one of {@code choicelist} whose mask in {@code condlist} is the first
     * to hold there, or else {@code default}. All of them broadcast together.
     * @see #select(List,List,Options)
     */
    public static NDArray select(List<NDArray> condlist, List<NDArray> choicelist, NDArray defaultValue, Options options) {
        return Reply.array(Call.operator("select", new Object[] {condlist, choicelist, defaultValue}, options.named));
    }

    /**
     * For each element, the one of {@code choicelist} whose mask in {@code condlist} is the first
     * to hold there, or else {@code default}. All of them broadcast together.
     * @see #select(List,List,Options)
     */
    public static NDArray select(List<NDArray> condlist, List<NDArray> choicelist, NDArray defaultValue) {
        return Reply.array(Call.operator("select", new Object[] {condlist, choicelist, defaultValue}, Named.NONE));
    }

    /**
     * For each element, the one of {@code choicelist} whose mask in {@code condlist} is the first
     * to hold there, or else {@code default}. All of them broadcast together.
     * @see #select(List,List,Options)
     */
    public static NDArray select(List<NDArray> condlist, List<NDArray> choicelist, Number defaultValue, Options options) {
        return Reply.array(Call.operator("select", new Object[] {condlist, choicelist, defaultValue}, options.named));
    }

    /**
     * For each element, the one of {@code choicelist} whose mask in {@code condlist} is the first
     * to hold there, or else {@code default}. All of them broadcast together.
     * @see #select(List,List,Options)
     */
    public static NDArray select(List<NDArray> condlist, List<NDArray> choicelist, Number defaultValue) {
        return Reply.array(Call.operator("select", new Object[] {condlist, choicelist, defaultValue}, Named.NONE));
    }

    /**
     * The greatest element less the least, along {@code axis} or in all. Integers keep their
     * dtype, and wrap.
     *
     * <p>Operator: {@code ptp}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray ptp(NDArray x, Options options) {
        return Reply.array(Call.operator("ptp", new Object[] {x}, options.named));
    }

    /**
     * The greatest element less the least, along {@code axis} or in all. Integers keep their
     * dtype, and wrap.
     * @see #ptp(NDArray,Options)
     */
    public static NDArray ptp(NDArray x) {
        return Reply.array(Call.operator("ptp", new Object[] {x}, Named.NONE));
    }

    /**
     * The greatest element less the least, along {@code axis} or in all. Integers keep their
     * dtype, and wrap.
     * @see #ptp(NDArray,Options)
     */
    public static NDArray ptp(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("ptp", new Object[] {x, axis}, options.named));
    }

    /**
     * The greatest element less the least, along {@code axis} or in all. Integers keep their
     * dtype, and wrap.
     * @see #ptp(NDArray,Options)
     */
    public static NDArray ptp(NDArray x, long... axis) {
        return Reply.array(Call.operator("ptp", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The greatest element less the least, along {@code axis} or in all. Integers keep their
     * dtype, and wrap.
     * @see #ptp(NDArray,Options)
     */
    public static NDArray ptp(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("ptp", new Object[] {x, axis}, options.named));
    }

    /**
     * The greatest element less the least, along {@code axis} or in all. Integers keep their
     * dtype, and wrap.
     * @see #ptp(NDArray,Options)
     */
    public static NDArray ptp(NDArray x, long axis) {
        return Reply.array(Call.operator("ptp", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The slope of {@code x} at each sample, as one array for each of {@code axis}, or for every
     * axis.
     *
     * <p>Inner samples use central differences, and the ends one-sided ones of {@code edgeOrder} 1
     * or 2. {@code spacing} is one gap for all axes, or for each a gap or a vector of coordinates.
     * It is 1 by default. Integers give {@code float64}. In Python, {@code nw.gradient} gives a
     * single result without a tuple.
     *
     * <p>Operator: {@code gradient}. Storage: dense.
     *
     * @param x an array
     * @param spacing a list of arrays
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code edgeOrder}: an integer, by default {@code 1}
     * </ul>
     */
    public static List<NDArray> gradient(NDArray x, List<NDArray> spacing, Options options) {
        return Reply.list(Call.operator("gradient", new Object[] {x, spacing}, options.named));
    }

    /**
     * The slope of {@code x} at each sample, as one array for each of {@code axis}, or for every
     * axis.
     * @see #gradient(NDArray,List,Options)
     */
    public static List<NDArray> gradient(NDArray x, List<NDArray> spacing) {
        return Reply.list(Call.operator("gradient", new Object[] {x, spacing}, Named.NONE));
    }

    /**
     * The slope of {@code x} at each sample, as one array for each of {@code axis}, or for every
     * axis.
     * @see #gradient(NDArray,List,Options)
     */
    public static List<NDArray> gradient(NDArray x, List<NDArray> spacing, long[] axis, Options options) {
        return Reply.list(Call.operator("gradient", new Object[] {x, spacing, axis}, options.named));
    }

    /**
     * The slope of {@code x} at each sample, as one array for each of {@code axis}, or for every
     * axis.
     * @see #gradient(NDArray,List,Options)
     */
    public static List<NDArray> gradient(NDArray x, List<NDArray> spacing, long... axis) {
        return Reply.list(Call.operator("gradient", new Object[] {x, spacing, axis}, Named.NONE));
    }

    /**
     * The slope of {@code x} at each sample, as one array for each of {@code axis}, or for every
     * axis.
     * @see #gradient(NDArray,List,Options)
     */
    public static List<NDArray> gradient(NDArray x, List<NDArray> spacing, long axis, Options options) {
        return Reply.list(Call.operator("gradient", new Object[] {x, spacing, axis}, options.named));
    }

    /**
     * The slope of {@code x} at each sample, as one array for each of {@code axis}, or for every
     * axis.
     * @see #gradient(NDArray,List,Options)
     */
    public static List<NDArray> gradient(NDArray x, List<NDArray> spacing, long axis) {
        return Reply.list(Call.operator("gradient", new Object[] {x, spacing, axis}, Named.NONE));
    }

    /**
     * The area under the straight lines between the samples {@code y} along {@code axis}.
     *
     * <p>The samples are {@code dx} apart, or at the coordinates {@code x}: a vector, or an array
     * that broadcasts with {@code y}. Integers give {@code float64}.
     *
     * <p>Operator: {@code trapezoid}. Storage: dense.
     *
     * @param y an array
     * @param options any of these: <ul>
     * <li>{@code x}: an array
     * <li>{@code dx}: a real number, by default {@code 1.0}
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray trapezoid(NDArray y, Options options) {
        return Reply.array(Call.operator("trapezoid", new Object[] {y}, options.named));
    }

    /**
     * The area under the straight lines between the samples {@code y} along {@code axis}.
     * @see #trapezoid(NDArray,Options)
     */
    public static NDArray trapezoid(NDArray y) {
        return Reply.array(Call.operator("trapezoid", new Object[] {y}, Named.NONE));
    }

    /**
     * The area under the straight lines between the samples {@code y} along {@code axis}.
     * @see #trapezoid(NDArray,Options)
     */
    public static NDArray trapezoid(NDArray y, NDArray x, Options options) {
        return Reply.array(Call.operator("trapezoid", new Object[] {y, x}, options.named));
    }

    /**
     * The area under the straight lines between the samples {@code y} along {@code axis}.
     * @see #trapezoid(NDArray,Options)
     */
    public static NDArray trapezoid(NDArray y, NDArray x) {
        return Reply.array(Call.operator("trapezoid", new Object[] {y, x}, Named.NONE));
    }

    /**
     * The polynomial with the coefficients {@code p}, from the highest power down, at each element
     * of {@code x}.
     *
     * <p>Operator: {@code polyval}. Storage: dense.
     *
     * @param p an array
     * @param x an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray polyval(NDArray p, NDArray x, Options options) {
        return Reply.array(Call.operator("polyval", new Object[] {p, x}, options.named));
    }

    /**
     * The polynomial with the coefficients {@code p}, from the highest power down, at each element
     * of {@code x}.
     * @see #polyval(NDArray,NDArray,Options)
     */
    public static NDArray polyval(NDArray p, NDArray x) {
        return Reply.array(Call.operator("polyval", new Object[] {p, x}, Named.NONE));
    }

    /**
     * The polynomial with the coefficients {@code p}, from the highest power down, at each element
     * of {@code x}.
     * @see #polyval(NDArray,NDArray,Options)
     */
    public static NDArray polyval(NDArray p, Number x, Options options) {
        return Reply.array(Call.operator("polyval", new Object[] {p, x}, options.named));
    }

    /**
     * The polynomial with the coefficients {@code p}, from the highest power down, at each element
     * of {@code x}.
     * @see #polyval(NDArray,NDArray,Options)
     */
    public static NDArray polyval(NDArray p, Number x) {
        return Reply.array(Call.operator("polyval", new Object[] {p, x}, Named.NONE));
    }

    /**
     * The matrix whose columns are the first {@code N} powers of a vector, from the highest down
     * to 0, or with {@code increasing} from 0 up. By default it is square. The dtype is that of
     * {@code x} promoted with {@code int64}.
     *
     * <p>Operator: {@code vander}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code N}: an integer
     * <li>{@code increasing}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray vander(NDArray x, Options options) {
        return Reply.array(Call.operator("vander", new Object[] {x}, options.named));
    }

    /**
     * The matrix whose columns are the first {@code N} powers of a vector, from the highest down
     * to 0, or with {@code increasing} from 0 up. By default it is square. The dtype is that of
     * {@code x} promoted with {@code int64}.
     * @see #vander(NDArray,Options)
     */
    public static NDArray vander(NDArray x) {
        return Reply.array(Call.operator("vander", new Object[] {x}, Named.NONE));
    }

    /**
     * The matrix whose columns are the first {@code N} powers of a vector, from the highest down
     * to 0, or with {@code increasing} from 0 up. By default it is square. The dtype is that of
     * {@code x} promoted with {@code int64}.
     * @see #vander(NDArray,Options)
     */
    public static NDArray vander(NDArray x, long N, Options options) {
        return Reply.array(Call.operator("vander", new Object[] {x, N}, options.named));
    }

    /**
     * The matrix whose columns are the first {@code N} powers of a vector, from the highest down
     * to 0, or with {@code increasing} from 0 up. By default it is square. The dtype is that of
     * {@code x} promoted with {@code int64}.
     * @see #vander(NDArray,Options)
     */
    public static NDArray vander(NDArray x, long N) {
        return Reply.array(Call.operator("vander", new Object[] {x, N}, Named.NONE));
    }

    /**
     * {@code base} to the powers that {@code linspace} gives from {@code start} to {@code stop},
     * {@code float64} by default.
     *
     * <p>Operator: {@code logspace}. Storage: dense.
     *
     * @param start a number
     * @param stop a number
     * @param options any of these: <ul>
     * <li>{@code num}: an integer, by default {@code 50}
     * <li>{@code endpoint}: true or false, by default {@code true}
     * <li>{@code base}: a real number, by default {@code 10.0}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray logspace(Number start, Number stop, Options options) {
        return Reply.array(Call.operator("logspace", new Object[] {start, stop}, options.named));
    }

    /**
     * {@code base} to the powers that {@code linspace} gives from {@code start} to {@code stop},
     * {@code float64} by default.
     * @see #logspace(Number,Number,Options)
     */
    public static NDArray logspace(Number start, Number stop) {
        return Reply.array(Call.operator("logspace", new Object[] {start, stop}, Named.NONE));
    }

    /**
     * {@code base} to the powers that {@code linspace} gives from {@code start} to {@code stop},
     * {@code float64} by default.
     * @see #logspace(Number,Number,Options)
     */
    public static NDArray logspace(Number start, Number stop, long num, Options options) {
        return Reply.array(Call.operator("logspace", new Object[] {start, stop, num}, options.named));
    }

    /**
     * {@code base} to the powers that {@code linspace} gives from {@code start} to {@code stop},
     * {@code float64} by default.
     * @see #logspace(Number,Number,Options)
     */
    public static NDArray logspace(Number start, Number stop, long num) {
        return Reply.array(Call.operator("logspace", new Object[] {start, stop, num}, Named.NONE));
    }

    /**
     * {@code num} numbers from {@code start} to {@code stop} of which each is the same multiple of
     * the one before.
     *
     * <p>{@code stop} is left out unless {@code endpoint}. Neither end may be zero, and their
     * signs may differ only if one of them or the dtype is complex. That is {@code float64} or
     * {@code complex128} by default.
     *
     * <p>Operator: {@code geomspace}. Storage: dense.
     *
     * @param start a number
     * @param stop a number
     * @param options any of these: <ul>
     * <li>{@code num}: an integer, by default {@code 50}
     * <li>{@code endpoint}: true or false, by default {@code true}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray geomspace(Number start, Number stop, Options options) {
        return Reply.array(Call.operator("geomspace", new Object[] {start, stop}, options.named));
    }

    /**
     * {@code num} numbers from {@code start} to {@code stop} of which each is the same multiple of
     * the one before.
     * @see #geomspace(Number,Number,Options)
     */
    public static NDArray geomspace(Number start, Number stop) {
        return Reply.array(Call.operator("geomspace", new Object[] {start, stop}, Named.NONE));
    }

    /**
     * {@code num} numbers from {@code start} to {@code stop} of which each is the same multiple of
     * the one before.
     * @see #geomspace(Number,Number,Options)
     */
    public static NDArray geomspace(Number start, Number stop, long num, Options options) {
        return Reply.array(Call.operator("geomspace", new Object[] {start, stop, num}, options.named));
    }

    /**
     * {@code num} numbers from {@code start} to {@code stop} of which each is the same multiple of
     * the one before.
     * @see #geomspace(Number,Number,Options)
     */
    public static NDArray geomspace(Number start, Number stop, long num) {
        return Reply.array(Call.operator("geomspace", new Object[] {start, stop, num}, Named.NONE));
    }

    /**
     * The convolution of two vectors: for each {@code k}, the sum over {@code i} of {@code a[i] *
     * v[k - i]}.
     *
     * <p>{@code "full"} gives every {@code k} at which they meet, {@code "same"} as many as the
     * longer has elements, and {@code "valid"} those at which the shorter lies within the longer.
     * The sums are direct, so integers are exact and the cost is the product of the lengths. For
     * floats it waits for a device.
     *
     * <p>Operator: {@code convolve}. Storage: dense.
     *
     * @param a an array
     * @param v an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "full"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray convolve(NDArray a, NDArray v, Options options) {
        return Reply.array(Call.operator("convolve", new Object[] {a, v}, options.named));
    }

    /**
     * The convolution of two vectors: for each {@code k}, the sum over {@code i} of {@code a[i] *
     * v[k - i]}.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray a, NDArray v) {
        return Reply.array(Call.operator("convolve", new Object[] {a, v}, Named.NONE));
    }

    /**
     * The convolution of two vectors: for each {@code k}, the sum over {@code i} of {@code a[i] *
     * v[k - i]}.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray a, NDArray v, String mode, Options options) {
        return Reply.array(Call.operator("convolve", new Object[] {a, v, mode}, options.named));
    }

    /**
     * The convolution of two vectors: for each {@code k}, the sum over {@code i} of {@code a[i] *
     * v[k - i]}.
     * @see #convolve(NDArray,NDArray,Options)
     */
    public static NDArray convolve(NDArray a, NDArray v, String mode) {
        return Reply.array(Call.operator("convolve", new Object[] {a, v, mode}, Named.NONE));
    }

    /**
     * The cross-correlation of two vectors: for each {@code k}, the sum over {@code i} of {@code
     * a[i + k] * conj(v[i])}.
     *
     * <p>{@code mode} and the cost are as in {@code convolve}.
     *
     * <p>Operator: {@code correlate}. Storage: dense.
     *
     * @param a an array
     * @param v an array
     * @param options any of these: <ul>
     * <li>{@code mode}: one of {@code "full"}, {@code "same"}, {@code "valid"}, by default {@code
     * "valid"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray correlate(NDArray a, NDArray v, Options options) {
        return Reply.array(Call.operator("correlate", new Object[] {a, v}, options.named));
    }

    /**
     * The cross-correlation of two vectors: for each {@code k}, the sum over {@code i} of {@code
     * a[i + k] * conj(v[i])}.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray a, NDArray v) {
        return Reply.array(Call.operator("correlate", new Object[] {a, v}, Named.NONE));
    }

    /**
     * The cross-correlation of two vectors: for each {@code k}, the sum over {@code i} of {@code
     * a[i + k] * conj(v[i])}.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray a, NDArray v, String mode, Options options) {
        return Reply.array(Call.operator("correlate", new Object[] {a, v, mode}, options.named));
    }

    /**
     * The cross-correlation of two vectors: for each {@code k}, the sum over {@code i} of {@code
     * a[i + k] * conj(v[i])}.
     * @see #correlate(NDArray,NDArray,Options)
     */
    public static NDArray correlate(NDArray a, NDArray v, String mode) {
        return Reply.array(Call.operator("correlate", new Object[] {a, v, mode}, Named.NONE));
    }

    /**
     * A matrix of {@code N} rows and {@code M} columns with ones on and below diagonal {@code k},
     * and zeros above.
     *
     * <p>By default it is square, and {@code float64}.
     *
     * <p>Operator: {@code tri}. Storage: dense.
     *
     * @param N an integer
     * @param options any of these: <ul>
     * <li>{@code M}: an integer
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray tri(long N, Options options) {
        return Reply.array(Call.operator("tri", new Object[] {N}, options.named));
    }

    /**
     * A matrix of {@code N} rows and {@code M} columns with ones on and below diagonal {@code k},
     * and zeros above.
     * @see #tri(long,Options)
     */
    public static NDArray tri(long N) {
        return Reply.array(Call.operator("tri", new Object[] {N}, Named.NONE));
    }

    /**
     * A matrix of {@code N} rows and {@code M} columns with ones on and below diagonal {@code k},
     * and zeros above.
     * @see #tri(long,Options)
     */
    public static NDArray tri(long N, long M, Options options) {
        return Reply.array(Call.operator("tri", new Object[] {N, M}, options.named));
    }

    /**
     * A matrix of {@code N} rows and {@code M} columns with ones on and below diagonal {@code k},
     * and zeros above.
     * @see #tri(long,Options)
     */
    public static NDArray tri(long N, long M) {
        return Reply.array(Call.operator("tri", new Object[] {N, M}, Named.NONE));
    }

    /**
     * The rows and the columns of the elements that {@code tril} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     *
     * <p>Operator: {@code tril_indices}. Storage: dense.
     *
     * @param n an integer
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code m}: an integer
     * <li>{@code device}: a device
     * </ul>
     */
    public static List<NDArray> trilIndices(long n, Options options) {
        return Reply.list(Call.operator("tril_indices", new Object[] {n}, options.named));
    }

    /**
     * The rows and the columns of the elements that {@code tril} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     * @see #trilIndices(long,Options)
     */
    public static List<NDArray> trilIndices(long n) {
        return Reply.list(Call.operator("tril_indices", new Object[] {n}, Named.NONE));
    }

    /**
     * The rows and the columns of the elements that {@code tril} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     * @see #trilIndices(long,Options)
     */
    public static List<NDArray> trilIndices(long n, long k, Options options) {
        return Reply.list(Call.operator("tril_indices", new Object[] {n, k}, options.named));
    }

    /**
     * The rows and the columns of the elements that {@code tril} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     * @see #trilIndices(long,Options)
     */
    public static List<NDArray> trilIndices(long n, long k) {
        return Reply.list(Call.operator("tril_indices", new Object[] {n, k}, Named.NONE));
    }

    /**
     * The rows and the columns of the elements that {@code triu} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     *
     * <p>Operator: {@code triu_indices}. Storage: dense.
     *
     * @param n an integer
     * @param options any of these: <ul>
     * <li>{@code k}: an integer, by default {@code 0}
     * <li>{@code m}: an integer
     * <li>{@code device}: a device
     * </ul>
     */
    public static List<NDArray> triuIndices(long n, Options options) {
        return Reply.list(Call.operator("triu_indices", new Object[] {n}, options.named));
    }

    /**
     * The rows and the columns of the elements that {@code triu} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     * @see #triuIndices(long,Options)
     */
    public static List<NDArray> triuIndices(long n) {
        return Reply.list(Call.operator("triu_indices", new Object[] {n}, Named.NONE));
    }

    /**
     * The rows and the columns of the elements that {@code triu} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     * @see #triuIndices(long,Options)
     */
    public static List<NDArray> triuIndices(long n, long k, Options options) {
        return Reply.list(Call.operator("triu_indices", new Object[] {n, k}, options.named));
    }

    /**
     * The rows and the columns of the elements that {@code triu} keeps in a matrix of {@code n} by
     * {@code m}, or {@code n} by {@code n}.
     * @see #triuIndices(long,Options)
     */
    public static List<NDArray> triuIndices(long n, long k) {
        return Reply.list(Call.operator("triu_indices", new Object[] {n, k}, Named.NONE));
    }

    /**
     * The positions of the main diagonal in an array of {@code ndim} axes of {@code n} elements,
     * one array for each.
     *
     * <p>Operator: {@code diag_indices}. Storage: dense.
     *
     * @param n an integer
     * @param options any of these: <ul>
     * <li>{@code ndim}: an integer, by default {@code 2}
     * <li>{@code device}: a device
     * </ul>
     */
    public static List<NDArray> diagIndices(long n, Options options) {
        return Reply.list(Call.operator("diag_indices", new Object[] {n}, options.named));
    }

    /**
     * The positions of the main diagonal in an array of {@code ndim} axes of {@code n} elements,
     * one array for each.
     * @see #diagIndices(long,Options)
     */
    public static List<NDArray> diagIndices(long n) {
        return Reply.list(Call.operator("diag_indices", new Object[] {n}, Named.NONE));
    }

    /**
     * The positions of the main diagonal in an array of {@code ndim} axes of {@code n} elements,
     * one array for each.
     * @see #diagIndices(long,Options)
     */
    public static List<NDArray> diagIndices(long n, long ndim, Options options) {
        return Reply.list(Call.operator("diag_indices", new Object[] {n, ndim}, options.named));
    }

    /**
     * The positions of the main diagonal in an array of {@code ndim} axes of {@code n} elements,
     * one array for each.
     * @see #diagIndices(long,Options)
     */
    public static List<NDArray> diagIndices(long n, long ndim) {
        return Reply.list(Call.operator("diag_indices", new Object[] {n, ndim}, Named.NONE));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     *
     * <p>With {@code sparse} there is an array for each axis, with one element along the others,
     * ready to broadcast. The dtype defaults to {@code int64}.
     *
     * <p>Operator: {@code indices}. Storage: dense.
     *
     * @param dimensions one integer or several
     * @param options any of these: <ul>
     * <li>{@code dtype}: a dtype
     * <li>{@code sparse}: true or false, by default {@code false}
     * <li>{@code device}: a device
     * </ul>
     */
    public static List<NDArray> indices(long[] dimensions, Options options) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions}, options.named));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long[] dimensions) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions}, Named.NONE));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long dimensions, Options options) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions}, options.named));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long dimensions) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions}, Named.NONE));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long[] dimensions, DType dtype, Options options) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions, dtype}, options.named));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long[] dimensions, DType dtype) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions, dtype}, Named.NONE));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long dimensions, DType dtype, Options options) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions, dtype}, options.named));
    }

    /**
     * The coordinates of each element of an array of shape {@code dimensions}, along a new first
     * axis.
     * @see #indices(long[],Options)
     */
    public static List<NDArray> indices(long dimensions, DType dtype) {
        return Reply.list(Call.operator("indices", new Object[] {dimensions, dtype}, Named.NONE));
    }

    /**
     * Vectors of positions, each along an axis of its own, so that as an index they select every
     * combination. A mask stands for the positions of its true elements.
     *
     * <p>Operator: {@code ix_}. Storage: dense.
     *
     * @param args a list of arrays
     */
    public static List<NDArray> ix(List<NDArray> args) {
        return Reply.list(Call.operator("ix_", new Object[] {args}, Named.NONE));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     *
     * <p>Operator: {@code gcd}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray gcd(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(NDArray x1, Number x2) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(Number x1, NDArray x2) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, options.named));
    }

    /**
     * The greatest common divisor of the sizes of each pair of integers. It waits for a device.
     * @see #gcd(NDArray,NDArray,Options)
     */
    public static NDArray gcd(Number x1, Number x2) {
        return Reply.array(Call.operator("gcd", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     *
     * <p>Operator: {@code lcm}. Storage: sparse if every array operand is sparse and zeros map to
     * zero.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray lcm(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, options.named));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, options.named));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(NDArray x1, Number x2) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, options.named));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(Number x1, NDArray x2) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, options.named));
    }

    /**
     * The least common multiple of the sizes of each pair of integers, which wraps. It waits for a
     * device.
     * @see #lcm(NDArray,NDArray,Options)
     */
    public static NDArray lcm(Number x1, Number x2) {
        return Reply.array(Call.operator("lcm", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     *
     * <p>{@code weights} has the shape of {@code x}, or its extents along {@code axis}. Integers
     * give {@code float64}. Weights that add up to zero give NaN or an infinity.
     *
     * <p>Operator: {@code average}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code weights}: an array
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray average(NDArray x, Options options) {
        return Reply.array(Call.operator("average", new Object[] {x}, options.named));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x) {
        return Reply.array(Call.operator("average", new Object[] {x}, Named.NONE));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("average", new Object[] {x, axis}, options.named));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long... axis) {
        return Reply.array(Call.operator("average", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("average", new Object[] {x, axis}, options.named));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long axis) {
        return Reply.array(Call.operator("average", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     *
     * <p>Without {@code rowvar} they are the columns. A vector is one variable, and one variable
     * gives rank 0. The divisor is the number of observations less {@code ddof}, which defaults to
     * 1, or with {@code bias} to 0. {@code fweights} says how many times each observation
     * occurred, and {@code aweights} how much it counts. The dtype defaults to {@code float64} or
     * {@code complex128}. Sparse data is not made dense.
     *
     * <p>Operator: {@code cov}. Storage: dense.
     *
     * @param m an array
     * @param options any of these: <ul>
     * <li>{@code y}: an array
     * <li>{@code rowvar}: true or false, by default {@code true}
     * <li>{@code bias}: true or false, by default {@code false}
     * <li>{@code ddof}: an integer
     * <li>{@code fweights}: an array
     * <li>{@code aweights}: an array
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cov(NDArray m, Options options) {
        return Reply.array(Call.operator("cov", new Object[] {m}, options.named));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     * @see #cov(NDArray,Options)
     */
    public static NDArray cov(NDArray m) {
        return Reply.array(Call.operator("cov", new Object[] {m}, Named.NONE));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     * @see #cov(NDArray,Options)
     */
    public static NDArray cov(NDArray m, NDArray y, Options options) {
        return Reply.array(Call.operator("cov", new Object[] {m, y}, options.named));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     * @see #cov(NDArray,Options)
     */
    public static NDArray cov(NDArray m, NDArray y) {
        return Reply.array(Call.operator("cov", new Object[] {m, y}, Named.NONE));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     *
     * <p>Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
     *
     * <p>Operator: {@code corrcoef}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code y}: an array
     * <li>{@code rowvar}: true or false, by default {@code true}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray corrcoef(NDArray x, Options options) {
        return Reply.array(Call.operator("corrcoef", new Object[] {x}, options.named));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     * @see #corrcoef(NDArray,Options)
     */
    public static NDArray corrcoef(NDArray x) {
        return Reply.array(Call.operator("corrcoef", new Object[] {x}, Named.NONE));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     * @see #corrcoef(NDArray,Options)
     */
    public static NDArray corrcoef(NDArray x, NDArray y, Options options) {
        return Reply.array(Call.operator("corrcoef", new Object[] {x, y}, options.named));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     * @see #corrcoef(NDArray,Options)
     */
    public static NDArray corrcoef(NDArray x, NDArray y) {
        return Reply.array(Call.operator("corrcoef", new Object[] {x, y}, Named.NONE));
    }

    /**
     * A copy of {@code x} that is sorted along {@code axis}, or flattened and sorted if that is
     * {@code None}.
     *
     * <p>NaN is greater than every number, so it comes last, or first if {@code descending}.
     * Complex numbers go by their real and then their imaginary parts, and those with a NaN are
     * greatest. Ties, such as the two zeros, keep their order and their bits in either direction,
     * whatever {@code stable} says.
     *
     * <p>Operator: {@code sort}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code descending}: true or false, by default {@code false}
     * <li>{@code stable}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray sort(NDArray x, Options options) {
        return Reply.array(Call.operator("sort", new Object[] {x}, options.named));
    }

    /**
     * A copy of {@code x} that is sorted along {@code axis}, or flattened and sorted if that is
     * {@code None}.
     * @see #sort(NDArray,Options)
     */
    public static NDArray sort(NDArray x) {
        return Reply.array(Call.operator("sort", new Object[] {x}, Named.NONE));
    }

    /**
     * A copy of {@code x} that is sorted along {@code axis}, or flattened and sorted if that is
     * {@code None}.
     * @see #sort(NDArray,Options)
     */
    public static NDArray sort(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("sort", new Object[] {x, axis}, options.named));
    }

    /**
     * A copy of {@code x} that is sorted along {@code axis}, or flattened and sorted if that is
     * {@code None}.
     * @see #sort(NDArray,Options)
     */
    public static NDArray sort(NDArray x, long axis) {
        return Reply.array(Call.operator("sort", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that put {@code x} in the order of {@code
     * sort}.
     *
     * <p>Ties keep their first order in either direction, whatever {@code stable} says.
     *
     * <p>Operator: {@code argsort}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code descending}: true or false, by default {@code false}
     * <li>{@code stable}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray argsort(NDArray x, Options options) {
        return Reply.array(Call.operator("argsort", new Object[] {x}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that put {@code x} in the order of {@code
     * sort}.
     * @see #argsort(NDArray,Options)
     */
    public static NDArray argsort(NDArray x) {
        return Reply.array(Call.operator("argsort", new Object[] {x}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that put {@code x} in the order of {@code
     * sort}.
     * @see #argsort(NDArray,Options)
     */
    public static NDArray argsort(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("argsort", new Object[] {x, axis}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that put {@code x} in the order of {@code
     * sort}.
     * @see #argsort(NDArray,Options)
     */
    public static NDArray argsort(NDArray x, long axis) {
        return Reply.array(Call.operator("argsort", new Object[] {x, axis}, Named.NONE));
    }

    /** What {@code sortByKey} gives. */
    public record SortByKeyResult(NDArray keys, NDArray values) {
        private static SortByKeyResult of(List<?> values) {
            return new SortByKeyResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * Sorts {@code keys} along {@code axis} as {@code sort} does, and moves {@code values} of any
     * dtype with them.
     *
     * <p>The two have one shape. Or {@code keys} is a vector, with a key for each slice of {@code
     * values} along {@code axis}. Ties keep their order.
     *
     * <p>Operator: {@code sort_by_key}. Storage: dense.
     *
     * @param keys an array
     * @param values an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code descending}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static SortByKeyResult sortByKey(NDArray keys, NDArray values, Options options) {
        return SortByKeyResult.of((List<?>) Call.operator("sort_by_key", new Object[] {keys, values}, options.named));
    }

    /**
     * Sorts {@code keys} along {@code axis} as {@code sort} does, and moves {@code values} of any
     * dtype with them.
     * @see #sortByKey(NDArray,NDArray,Options)
     */
    public static SortByKeyResult sortByKey(NDArray keys, NDArray values) {
        return SortByKeyResult.of((List<?>) Call.operator("sort_by_key", new Object[] {keys, values}, Named.NONE));
    }

    /**
     * Sorts {@code keys} along {@code axis} as {@code sort} does, and moves {@code values} of any
     * dtype with them.
     * @see #sortByKey(NDArray,NDArray,Options)
     */
    public static SortByKeyResult sortByKey(NDArray keys, NDArray values, long axis, Options options) {
        return SortByKeyResult.of((List<?>) Call.operator("sort_by_key", new Object[] {keys, values, axis}, options.named));
    }

    /**
     * Sorts {@code keys} along {@code axis} as {@code sort} does, and moves {@code values} of any
     * dtype with them.
     * @see #sortByKey(NDArray,NDArray,Options)
     */
    public static SortByKeyResult sortByKey(NDArray keys, NDArray values, long axis) {
        return SortByKeyResult.of((List<?>) Call.operator("sort_by_key", new Object[] {keys, values, axis}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that sort by several keys, of which the last
     * decides first.
     *
     * <p>The keys have one shape and any dtypes, each in the order of {@code sort}. Ties keep
     * their order.
     *
     * <p>Operator: {@code lexsort}. Storage: dense.
     *
     * @param keys a list of arrays
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray lexsort(List<NDArray> keys, Options options) {
        return Reply.array(Call.operator("lexsort", new Object[] {keys}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that sort by several keys, of which the last
     * decides first.
     * @see #lexsort(List,Options)
     */
    public static NDArray lexsort(List<NDArray> keys) {
        return Reply.array(Call.operator("lexsort", new Object[] {keys}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that sort by several keys, of which the last
     * decides first.
     * @see #lexsort(List,Options)
     */
    public static NDArray lexsort(List<NDArray> keys, long axis, Options options) {
        return Reply.array(Call.operator("lexsort", new Object[] {keys, axis}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that sort by several keys, of which the last
     * decides first.
     * @see #lexsort(List,Options)
     */
    public static NDArray lexsort(List<NDArray> keys, long axis) {
        return Reply.array(Call.operator("lexsort", new Object[] {keys, axis}, Named.NONE));
    }

    /** What {@code topK} gives. */
    public record TopKResult(NDArray values, NDArray indices) {
        private static TopKResult of(List<?> values) {
            return new TopKResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * The {@code k} greatest elements along {@code axis} in falling order, and their {@code int64}
     * positions.
     *
     * <p>Without {@code largest} they are the least, in rising order. NaN counts as greatest, and
     * of equal elements the first comes first. {@code k} is at most the axis's extent. A sparse
     * array costs its entries and the result.
     *
     * <p>Operator: {@code top_k}. Storage: dense.
     *
     * @param x an array
     * @param k an integer
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code largest}: true or false, by default {@code true}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static TopKResult topK(NDArray x, long k, Options options) {
        return TopKResult.of((List<?>) Call.operator("top_k", new Object[] {x, k}, options.named));
    }

    /**
     * The {@code k} greatest elements along {@code axis} in falling order, and their {@code int64}
     * positions.
     * @see #topK(NDArray,long,Options)
     */
    public static TopKResult topK(NDArray x, long k) {
        return TopKResult.of((List<?>) Call.operator("top_k", new Object[] {x, k}, Named.NONE));
    }

    /**
     * The {@code k} greatest elements along {@code axis} in falling order, and their {@code int64}
     * positions.
     * @see #topK(NDArray,long,Options)
     */
    public static TopKResult topK(NDArray x, long k, long axis, Options options) {
        return TopKResult.of((List<?>) Call.operator("top_k", new Object[] {x, k, axis}, options.named));
    }

    /**
     * The {@code k} greatest elements along {@code axis} in falling order, and their {@code int64}
     * positions.
     * @see #topK(NDArray,long,Options)
     */
    public static TopKResult topK(NDArray x, long k, long axis) {
        return TopKResult.of((List<?>) Call.operator("top_k", new Object[] {x, k, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     *
     * <p>None before such an element is greater, and none after it is less. The order between them
     * is unspecified, and differs between devices. Negative positions count from the end.
     *
     * <p>Operator: {@code partition}. Storage: dense.
     *
     * @param x an array
     * @param kth one integer or several
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray partition(NDArray x, long[] kth, Options options) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth}, options.named));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long[] kth) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth}, Named.NONE));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long kth, Options options) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth}, options.named));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long kth) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth}, Named.NONE));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long[] kth, long axis, Options options) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth, axis}, options.named));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long[] kth, long axis) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth, axis}, Named.NONE));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long kth, long axis, Options options) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth, axis}, options.named));
    }

    /**
     * A copy of {@code x} in which the elements at positions {@code kth} along {@code axis} are
     * those of {@code sort}.
     * @see #partition(NDArray,long[],Options)
     */
    public static NDArray partition(NDArray x, long kth, long axis) {
        return Reply.array(Call.operator("partition", new Object[] {x, kth, axis}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     *
     * <p>Operator: {@code argpartition}. Storage: dense.
     *
     * @param x an array
     * @param kth one integer or several
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray argpartition(NDArray x, long[] kth, Options options) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long[] kth) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long kth, Options options) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long kth) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long[] kth, long axis, Options options) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth, axis}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long[] kth, long axis) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth, axis}, Named.NONE));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long kth, long axis, Options options) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth, axis}, options.named));
    }

    /**
     * The {@code int64} positions along {@code axis} that partition {@code x} at {@code kth}, as
     * {@code partition} describes.
     * @see #argpartition(NDArray,long[],Options)
     */
    public static NDArray argpartition(NDArray x, long kth, long axis) {
        return Reply.array(Call.operator("argpartition", new Object[] {x, kth, axis}, Named.NONE));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     *
     * <p>That is before any equal elements, or with {@code side="right"} after them. {@code x1} is
     * in the rising order of {@code sort}, with NaN last, or {@code sorter} holds the positions
     * that put it so. The two are compared in the dtype that they promote to. So a plain number is
     * first rounded to the floats of {@code x1}, by the Array API standard's rule for scalars.
     * NumPy compares it in {@code float64}; an array of that dtype does so here.
     *
     * <p>Operator: {@code searchsorted}. Storage: dense.
     *
     * @param x1 an array
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code side}: one of {@code "left"}, {@code "right"}, by default {@code "left"}
     * <li>{@code sorter}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray searchsorted(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2}, options.named));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2}, options.named));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, Number x2) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, NDArray x2, String side, Options options) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2, side}, options.named));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, NDArray x2, String side) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2, side}, Named.NONE));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, Number x2, String side, Options options) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2, side}, options.named));
    }

    /**
     * For each element of {@code x2}, the {@code int64} position where it would keep the vector
     * {@code x1} sorted.
     * @see #searchsorted(NDArray,NDArray,Options)
     */
    public static NDArray searchsorted(NDArray x1, Number x2, String side) {
        return Reply.array(Call.operator("searchsorted", new Object[] {x1, x2, side}, Named.NONE));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     *
     * <p>{@code bins} is a real vector that rises or falls. Interval {@code i} lies between {@code
     * bins[i - 1]} and {@code bins[i]}, and includes the lesser of the two, or with {@code right}
     * the greater. NaN is beyond the greatest. As in NumPy, a plain number meets bins of floats in
     * {@code float64}, if the device has that.
     *
     * <p>Operator: {@code digitize}. Storage: dense.
     *
     * @param x an array or a number
     * @param bins an array
     * @param options any of these: <ul>
     * <li>{@code right}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray digitize(NDArray x, NDArray bins, Options options) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins}, options.named));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(NDArray x, NDArray bins) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins}, Named.NONE));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(Number x, NDArray bins, Options options) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins}, options.named));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(Number x, NDArray bins) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins}, Named.NONE));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(NDArray x, NDArray bins, boolean right, Options options) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins, right}, options.named));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(NDArray x, NDArray bins, boolean right) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins, right}, Named.NONE));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(Number x, NDArray bins, boolean right, Options options) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins, right}, options.named));
    }

    /**
     * For each element of {@code x}, the {@code int64} number of the interval between {@code bins}
     * that holds it.
     * @see #digitize(NDArray,NDArray,Options)
     */
    public static NDArray digitize(Number x, NDArray bins, boolean right) {
        return Reply.array(Call.operator("digitize", new Object[] {x, bins, right}, Named.NONE));
    }

    /**
     * The distinct elements of {@code x}, as a vector in the rising order of {@code sort}.
     *
     * <p>Each NaN is distinct. The two zeros count as one, with the sign of the first.
     *
     * <p>Operator: {@code unique_values}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray uniqueValues(NDArray x, Options options) {
        return Reply.array(Call.operator("unique_values", new Object[] {x}, options.named));
    }

    /**
     * The distinct elements of {@code x}, as a vector in the rising order of {@code sort}.
     * @see #uniqueValues(NDArray,Options)
     */
    public static NDArray uniqueValues(NDArray x) {
        return Reply.array(Call.operator("unique_values", new Object[] {x}, Named.NONE));
    }

    /** What {@code uniqueCounts} gives. */
    public record UniqueCountsResult(NDArray values, NDArray counts) {
        private static UniqueCountsResult of(List<?> values) {
            return new UniqueCountsResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * What {@code unique_values} gives, and how often each occurs, as {@code int64}.
     *
     * <p>Operator: {@code unique_counts}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static UniqueCountsResult uniqueCounts(NDArray x, Options options) {
        return UniqueCountsResult.of((List<?>) Call.operator("unique_counts", new Object[] {x}, options.named));
    }

    /**
     * What {@code unique_values} gives, and how often each occurs, as {@code int64}.
     * @see #uniqueCounts(NDArray,Options)
     */
    public static UniqueCountsResult uniqueCounts(NDArray x) {
        return UniqueCountsResult.of((List<?>) Call.operator("unique_counts", new Object[] {x}, Named.NONE));
    }

    /** What {@code uniqueInverse} gives. */
    public record UniqueInverseResult(NDArray values, NDArray inverseIndices) {
        private static UniqueInverseResult of(List<?> values) {
            return new UniqueInverseResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * What {@code unique_values} gives, and in the shape of {@code x} each element's {@code int64}
     * position there.
     *
     * <p>Operator: {@code unique_inverse}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static UniqueInverseResult uniqueInverse(NDArray x, Options options) {
        return UniqueInverseResult.of((List<?>) Call.operator("unique_inverse", new Object[] {x}, options.named));
    }

    /**
     * What {@code unique_values} gives, and in the shape of {@code x} each element's {@code int64}
     * position there.
     * @see #uniqueInverse(NDArray,Options)
     */
    public static UniqueInverseResult uniqueInverse(NDArray x) {
        return UniqueInverseResult.of((List<?>) Call.operator("unique_inverse", new Object[] {x}, Named.NONE));
    }

    /** What {@code uniqueAll} gives. */
    public record UniqueAllResult(NDArray values, NDArray indices, NDArray inverseIndices, NDArray counts) {
        private static UniqueAllResult of(List<?> values) {
            return new UniqueAllResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Reply.array(values.get(2)), Reply.array(values.get(3)));
        }
    }

    /**
     * What {@code unique_inverse} and {@code unique_counts} give, and each value's first position
     * in flattened {@code x}.
     *
     * <p>Operator: {@code unique_all}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static UniqueAllResult uniqueAll(NDArray x, Options options) {
        return UniqueAllResult.of((List<?>) Call.operator("unique_all", new Object[] {x}, options.named));
    }

    /**
     * What {@code unique_inverse} and {@code unique_counts} give, and each value's first position
     * in flattened {@code x}.
     * @see #uniqueAll(NDArray,Options)
     */
    public static UniqueAllResult uniqueAll(NDArray x) {
        return UniqueAllResult.of((List<?>) Call.operator("unique_all", new Object[] {x}, Named.NONE));
    }

    /**
     * The distinct elements of {@code x} in rising order, or with {@code axis} its distinct slices
     * along that.
     *
     * <p>Each {@code return_} flag adds that result of {@code unique_all}, which makes a tuple.
     * With {@code equalNan} all NaNs count as one element. Slices go by their elements in
     * row-major order, and one that holds a NaN equals no other, unless {@code x} is a vector.
     *
     * <p>Operator: {@code unique}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code returnIndex}: true or false, by default {@code false}
     * <li>{@code returnInverse}: true or false, by default {@code false}
     * <li>{@code returnCounts}: true or false, by default {@code false}
     * <li>{@code axis}: an integer
     * <li>{@code equalNan}: true or false, by default {@code true}
     * </ul>
     */
    public static List<NDArray> unique(NDArray x, Options options) {
        return Reply.list(Call.operator("unique", new Object[] {x}, options.named));
    }

    /**
     * The distinct elements of {@code x} in rising order, or with {@code axis} its distinct slices
     * along that.
     * @see #unique(NDArray,Options)
     */
    public static List<NDArray> unique(NDArray x) {
        return Reply.list(Call.operator("unique", new Object[] {x}, Named.NONE));
    }

    /**
     * The distinct elements of {@code x} in rising order, or with {@code axis} its distinct slices
     * along that.
     * @see #unique(NDArray,Options)
     */
    public static List<NDArray> unique(NDArray x, boolean returnIndex, Options options) {
        return Reply.list(Call.operator("unique", new Object[] {x, returnIndex}, options.named));
    }

    /**
     * The distinct elements of {@code x} in rising order, or with {@code axis} its distinct slices
     * along that.
     * @see #unique(NDArray,Options)
     */
    public static List<NDArray> unique(NDArray x, boolean returnIndex) {
        return Reply.list(Call.operator("unique", new Object[] {x, returnIndex}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     *
     * <p>The result has the shape of {@code x1}. Elements are compared as by {@code equal}, so NaN
     * is never found. One of the two may be a number. That is first rounded to the other's floats,
     * by the Array API standard's rule for scalars, whereas NumPy compares in {@code float64}.
     * {@code assumeUnique} changes nothing.
     *
     * <p>Operator: {@code isin}. Storage: dense.
     *
     * @param x1 an array or a number
     * @param x2 an array or a number
     * @param options any of these: <ul>
     * <li>{@code assumeUnique}: true or false, by default {@code false}
     * <li>{@code invert}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray isin(NDArray x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, NDArray x2) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, Number x2, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, Number x2) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, NDArray x2, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, NDArray x2) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, Number x2, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, Number x2) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, NDArray x2, boolean assumeUnique, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, NDArray x2, boolean assumeUnique) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, Number x2, boolean assumeUnique, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(NDArray x1, Number x2, boolean assumeUnique) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, NDArray x2, boolean assumeUnique, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, NDArray x2, boolean assumeUnique) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, Named.NONE));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, Number x2, boolean assumeUnique, Options options) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, options.named));
    }

    /**
     * Whether each element of {@code x1} equals some element of {@code x2}, or with {@code invert}
     * none.
     * @see #isin(NDArray,NDArray,Options)
     */
    public static NDArray isin(Number x1, Number x2, boolean assumeUnique) {
        return Reply.array(Call.operator("isin", new Object[] {x1, x2, assumeUnique}, Named.NONE));
    }

    /**
     * The distinct elements that are in either array, in rising order and their promoted dtype.
     *
     * <p>All NaNs count as one element.
     *
     * <p>Operator: {@code union1d}. Storage: dense.
     *
     * @param ar1 an array
     * @param ar2 an array
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray union1d(NDArray ar1, NDArray ar2, Options options) {
        return Reply.array(Call.operator("union1d", new Object[] {ar1, ar2}, options.named));
    }

    /**
     * The distinct elements that are in either array, in rising order and their promoted dtype.
     * @see #union1d(NDArray,NDArray,Options)
     */
    public static NDArray union1d(NDArray ar1, NDArray ar2) {
        return Reply.array(Call.operator("union1d", new Object[] {ar1, ar2}, Named.NONE));
    }

    /**
     * The distinct elements that are in both arrays, in rising order and their promoted dtype.
     *
     * <p>NaN is never among them. {@code returnIndices} makes a tuple, with the positions where
     * they first occur in each flattened array. {@code assumeUnique} changes nothing.
     *
     * <p>Operator: {@code intersect1d}. Storage: dense.
     *
     * @param ar1 an array
     * @param ar2 an array
     * @param options any of these: <ul>
     * <li>{@code assumeUnique}: true or false, by default {@code false}
     * <li>{@code returnIndices}: true or false, by default {@code false}
     * </ul>
     */
    public static List<NDArray> intersect1d(NDArray ar1, NDArray ar2, Options options) {
        return Reply.list(Call.operator("intersect1d", new Object[] {ar1, ar2}, options.named));
    }

    /**
     * The distinct elements that are in both arrays, in rising order and their promoted dtype.
     * @see #intersect1d(NDArray,NDArray,Options)
     */
    public static List<NDArray> intersect1d(NDArray ar1, NDArray ar2) {
        return Reply.list(Call.operator("intersect1d", new Object[] {ar1, ar2}, Named.NONE));
    }

    /**
     * The distinct elements that are in both arrays, in rising order and their promoted dtype.
     * @see #intersect1d(NDArray,NDArray,Options)
     */
    public static List<NDArray> intersect1d(NDArray ar1, NDArray ar2, boolean assumeUnique, Options options) {
        return Reply.list(Call.operator("intersect1d", new Object[] {ar1, ar2, assumeUnique}, options.named));
    }

    /**
     * The distinct elements that are in both arrays, in rising order and their promoted dtype.
     * @see #intersect1d(NDArray,NDArray,Options)
     */
    public static List<NDArray> intersect1d(NDArray ar1, NDArray ar2, boolean assumeUnique) {
        return Reply.list(Call.operator("intersect1d", new Object[] {ar1, ar2, assumeUnique}, Named.NONE));
    }

    /**
     * The distinct elements of {@code ar1} that are not in {@code ar2}, in rising order and the
     * dtype of {@code ar1}.
     *
     * <p>One NaN stands for all in {@code ar1}. With {@code assumeUnique} the elements stay in
     * their order, and none is merged.
     *
     * <p>Operator: {@code setdiff1d}. Storage: dense.
     *
     * @param ar1 an array
     * @param ar2 an array
     * @param options any of these: <ul>
     * <li>{@code assumeUnique}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray setdiff1d(NDArray ar1, NDArray ar2, Options options) {
        return Reply.array(Call.operator("setdiff1d", new Object[] {ar1, ar2}, options.named));
    }

    /**
     * The distinct elements of {@code ar1} that are not in {@code ar2}, in rising order and the
     * dtype of {@code ar1}.
     * @see #setdiff1d(NDArray,NDArray,Options)
     */
    public static NDArray setdiff1d(NDArray ar1, NDArray ar2) {
        return Reply.array(Call.operator("setdiff1d", new Object[] {ar1, ar2}, Named.NONE));
    }

    /**
     * The distinct elements of {@code ar1} that are not in {@code ar2}, in rising order and the
     * dtype of {@code ar1}.
     * @see #setdiff1d(NDArray,NDArray,Options)
     */
    public static NDArray setdiff1d(NDArray ar1, NDArray ar2, boolean assumeUnique, Options options) {
        return Reply.array(Call.operator("setdiff1d", new Object[] {ar1, ar2, assumeUnique}, options.named));
    }

    /**
     * The distinct elements of {@code ar1} that are not in {@code ar2}, in rising order and the
     * dtype of {@code ar1}.
     * @see #setdiff1d(NDArray,NDArray,Options)
     */
    public static NDArray setdiff1d(NDArray ar1, NDArray ar2, boolean assumeUnique) {
        return Reply.array(Call.operator("setdiff1d", new Object[] {ar1, ar2, assumeUnique}, Named.NONE));
    }

    /**
     * The distinct elements that are in just one array, in rising order and their promoted dtype.
     *
     * <p>Each array that has NaNs gives one. {@code assumeUnique} skips the merging within each
     * array.
     *
     * <p>Operator: {@code setxor1d}. Storage: dense.
     *
     * @param ar1 an array
     * @param ar2 an array
     * @param options any of these: <ul>
     * <li>{@code assumeUnique}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray setxor1d(NDArray ar1, NDArray ar2, Options options) {
        return Reply.array(Call.operator("setxor1d", new Object[] {ar1, ar2}, options.named));
    }

    /**
     * The distinct elements that are in just one array, in rising order and their promoted dtype.
     * @see #setxor1d(NDArray,NDArray,Options)
     */
    public static NDArray setxor1d(NDArray ar1, NDArray ar2) {
        return Reply.array(Call.operator("setxor1d", new Object[] {ar1, ar2}, Named.NONE));
    }

    /**
     * The distinct elements that are in just one array, in rising order and their promoted dtype.
     * @see #setxor1d(NDArray,NDArray,Options)
     */
    public static NDArray setxor1d(NDArray ar1, NDArray ar2, boolean assumeUnique, Options options) {
        return Reply.array(Call.operator("setxor1d", new Object[] {ar1, ar2, assumeUnique}, options.named));
    }

    /**
     * The distinct elements that are in just one array, in rising order and their promoted dtype.
     * @see #setxor1d(NDArray,NDArray,Options)
     */
    public static NDArray setxor1d(NDArray ar1, NDArray ar2, boolean assumeUnique) {
        return Reply.array(Call.operator("setxor1d", new Object[] {ar1, ar2, assumeUnique}, Named.NONE));
    }

    /**
     * The middle element along {@code axis} in the order of {@code sort}, or the mean of the
     * middle two.
     *
     * <p>Integers and bools give {@code float64}. The result is NaN where there is a NaN, or no
     * element.
     *
     * <p>Operator: {@code median}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray median(NDArray x, Options options) {
        return Reply.array(Call.operator("median", new Object[] {x}, options.named));
    }

    /**
     * The middle element along {@code axis} in the order of {@code sort}, or the mean of the
     * middle two.
     * @see #median(NDArray,Options)
     */
    public static NDArray median(NDArray x) {
        return Reply.array(Call.operator("median", new Object[] {x}, Named.NONE));
    }

    /**
     * The middle element along {@code axis} in the order of {@code sort}, or the mean of the
     * middle two.
     * @see #median(NDArray,Options)
     */
    public static NDArray median(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("median", new Object[] {x, axis}, options.named));
    }

    /**
     * The middle element along {@code axis} in the order of {@code sort}, or the mean of the
     * middle two.
     * @see #median(NDArray,Options)
     */
    public static NDArray median(NDArray x, long... axis) {
        return Reply.array(Call.operator("median", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The middle element along {@code axis} in the order of {@code sort}, or the mean of the
     * middle two.
     * @see #median(NDArray,Options)
     */
    public static NDArray median(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("median", new Object[] {x, axis}, options.named));
    }

    /**
     * The middle element along {@code axis} in the order of {@code sort}, or the mean of the
     * middle two.
     * @see #median(NDArray,Options)
     */
    public static NDArray median(NDArray x, long axis) {
        return Reply.array(Call.operator("median", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     *
     * <p>The axes of an array {@code q} come first in the result. Between two elements, {@code
     * method} takes the point on their line, the {@code lower}, the {@code higher}, the {@code
     * nearest} or their {@code midpoint}. The middle three keep the dtype. The others give {@code
     * float64} for integers and bools, and promote with an array {@code q} of floats. The result
     * is NaN where there is a NaN, or no element.
     *
     * <p>Operator: {@code quantile}. Storage: dense.
     *
     * @param x an array
     * @param q an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code method}: one of {@code "linear"}, {@code "lower"}, {@code "higher"}, {@code
     * "nearest"}, {@code "midpoint"}, by default {@code "linear"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray quantile(NDArray x, NDArray q, Options options) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q}, options.named));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, NDArray q) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, Number q, Options options) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q}, options.named));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, Number q) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, NDArray q, long[] axis, Options options) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, NDArray q, long... axis) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, NDArray q, long axis, Options options) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, NDArray q, long axis) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, Number q, long[] axis, Options options) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, Number q, long... axis) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, Number q, long axis, Options options) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * The value at rank {@code q * (n - 1)} among the {@code n} real elements along {@code axis},
     * for {@code q} from 0 to 1.
     * @see #quantile(NDArray,NDArray,Options)
     */
    public static NDArray quantile(NDArray x, Number q, long axis) {
        return Reply.array(Call.operator("quantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     *
     * <p>Operator: {@code percentile}. Storage: dense.
     *
     * @param x an array
     * @param q an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code method}: one of {@code "linear"}, {@code "lower"}, {@code "higher"}, {@code
     * "nearest"}, {@code "midpoint"}, by default {@code "linear"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray percentile(NDArray x, NDArray q, Options options) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q}, options.named));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, NDArray q) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, Number q, Options options) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q}, options.named));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, Number q) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, NDArray q, long[] axis, Options options) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, NDArray q, long... axis) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, NDArray q, long axis, Options options) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, NDArray q, long axis) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, Number q, long[] axis, Options options) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, Number q, long... axis) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, Number q, long axis, Options options) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, for {@code q} from 0 to 100.
     * @see #percentile(NDArray,NDArray,Options)
     */
    public static NDArray percentile(NDArray x, Number q, long axis) {
        return Reply.array(Call.operator("percentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code median}, over the elements that are not NaN.
     *
     * <p>Operator: {@code nanmedian}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanmedian(NDArray x, Options options) {
        return Reply.array(Call.operator("nanmedian", new Object[] {x}, options.named));
    }

    /**
     * Like {@code median}, over the elements that are not NaN.
     * @see #nanmedian(NDArray,Options)
     */
    public static NDArray nanmedian(NDArray x) {
        return Reply.array(Call.operator("nanmedian", new Object[] {x}, Named.NONE));
    }

    /**
     * Like {@code median}, over the elements that are not NaN.
     * @see #nanmedian(NDArray,Options)
     */
    public static NDArray nanmedian(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanmedian", new Object[] {x, axis}, options.named));
    }

    /**
     * Like {@code median}, over the elements that are not NaN.
     * @see #nanmedian(NDArray,Options)
     */
    public static NDArray nanmedian(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanmedian", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Like {@code median}, over the elements that are not NaN.
     * @see #nanmedian(NDArray,Options)
     */
    public static NDArray nanmedian(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanmedian", new Object[] {x, axis}, options.named));
    }

    /**
     * Like {@code median}, over the elements that are not NaN.
     * @see #nanmedian(NDArray,Options)
     */
    public static NDArray nanmedian(NDArray x, long axis) {
        return Reply.array(Call.operator("nanmedian", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     *
     * <p>Operator: {@code nanquantile}. Storage: dense.
     *
     * @param x an array
     * @param q an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code method}: one of {@code "linear"}, {@code "lower"}, {@code "higher"}, {@code
     * "nearest"}, {@code "midpoint"}, by default {@code "linear"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanquantile(NDArray x, NDArray q, Options options) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q}, options.named));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, NDArray q) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, Number q, Options options) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q}, options.named));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, Number q) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, NDArray q, long[] axis, Options options) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, NDArray q, long... axis) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, NDArray q, long axis, Options options) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, NDArray q, long axis) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, Number q, long[] axis, Options options) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, Number q, long... axis) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, Number q, long axis, Options options) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code quantile}, over the elements that are not NaN.
     * @see #nanquantile(NDArray,NDArray,Options)
     */
    public static NDArray nanquantile(NDArray x, Number q, long axis) {
        return Reply.array(Call.operator("nanquantile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     *
     * <p>Operator: {@code nanpercentile}. Storage: dense.
     *
     * @param x an array
     * @param q an array or a number
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code method}: one of {@code "linear"}, {@code "lower"}, {@code "higher"}, {@code
     * "nearest"}, {@code "midpoint"}, by default {@code "linear"}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanpercentile(NDArray x, NDArray q, Options options) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q}, options.named));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, NDArray q) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, Number q, Options options) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q}, options.named));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, Number q) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q}, Named.NONE));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, NDArray q, long[] axis, Options options) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, NDArray q, long... axis) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, NDArray q, long axis, Options options) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, NDArray q, long axis) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, Number q, long[] axis, Options options) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, Number q, long... axis) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, Number q, long axis, Options options) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, options.named));
    }

    /**
     * Like {@code percentile}, over the elements that are not NaN.
     * @see #nanpercentile(NDArray,NDArray,Options)
     */
    public static NDArray nanpercentile(NDArray x, Number q, long axis) {
        return Reply.array(Call.operator("nanpercentile", new Object[] {x, q, axis}, Named.NONE));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     *
     * <p>{@code xp} is a real vector that rises, which is not checked. Before its start the value
     * is {@code left} and past its end {@code right}, by default the nearest of {@code fp}. With a
     * {@code period}, {@code x} and {@code xp} count modulo that, {@code xp} may have any order,
     * and {@code left} and {@code right} are not used. NaN gives NaN. The result is {@code
     * float64}, or {@code complex128} if {@code fp} is complex; a device without those uses single
     * precision.
     *
     * <p>Operator: {@code interp}. Storage: dense.
     *
     * @param x an array or a number
     * @param xp an array
     * @param fp an array
     * @param options any of these: <ul>
     * <li>{@code left}: a number
     * <li>{@code right}: a number
     * <li>{@code period}: a real number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray interp(NDArray x, NDArray xp, NDArray fp, Options options) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp}, options.named));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(NDArray x, NDArray xp, NDArray fp) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp}, Named.NONE));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(Number x, NDArray xp, NDArray fp, Options options) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp}, options.named));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(Number x, NDArray xp, NDArray fp) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp}, Named.NONE));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(NDArray x, NDArray xp, NDArray fp, Number left, Options options) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp, left}, options.named));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(NDArray x, NDArray xp, NDArray fp, Number left) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp, left}, Named.NONE));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(Number x, NDArray xp, NDArray fp, Number left, Options options) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp, left}, options.named));
    }

    /**
     * The values at {@code x} of the straight lines that join the points {@code (xp, fp)}.
     * @see #interp(NDArray,NDArray,NDArray,Options)
     */
    public static NDArray interp(Number x, NDArray xp, NDArray fp, Number left) {
        return Reply.array(Call.operator("interp", new Object[] {x, xp, fp, left}, Named.NONE));
    }

    /**
     * The running sums along {@code axis}, which only a vector may leave out.
     *
     * <p>Integers and bools add up in 64 bits, unless {@code dtype} says what to cast them to
     * first. {@code includeInitial} puts a 0 before each lane. Long sums of floats stay accurate,
     * so they differ from NumPy's by its rounding errors. Sums of numbers that are not negative
     * never decrease.
     *
     * <p>Operator: {@code cumulative_sum}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code includeInitial}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cumulativeSum(NDArray x, Options options) {
        return Reply.array(Call.operator("cumulative_sum", new Object[] {x}, options.named));
    }

    /**
     * The running sums along {@code axis}, which only a vector may leave out.
     * @see #cumulativeSum(NDArray,Options)
     */
    public static NDArray cumulativeSum(NDArray x) {
        return Reply.array(Call.operator("cumulative_sum", new Object[] {x}, Named.NONE));
    }

    /**
     * The running sums along {@code axis}, which only a vector may leave out.
     * @see #cumulativeSum(NDArray,Options)
     */
    public static NDArray cumulativeSum(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("cumulative_sum", new Object[] {x, axis}, options.named));
    }

    /**
     * The running sums along {@code axis}, which only a vector may leave out.
     * @see #cumulativeSum(NDArray,Options)
     */
    public static NDArray cumulativeSum(NDArray x, long axis) {
        return Reply.array(Call.operator("cumulative_sum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The running products along {@code axis}, in the dtype that {@code cumulative_sum} would use.
     *
     * <p>{@code includeInitial} puts a 1 before each lane. On the CPU a float product that has
     * overflowed or underflowed stays so, as in NumPy. On other devices later factors can bring it
     * back into range.
     *
     * <p>Operator: {@code cumulative_prod}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code includeInitial}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cumulativeProd(NDArray x, Options options) {
        return Reply.array(Call.operator("cumulative_prod", new Object[] {x}, options.named));
    }

    /**
     * The running products along {@code axis}, in the dtype that {@code cumulative_sum} would use.
     * @see #cumulativeProd(NDArray,Options)
     */
    public static NDArray cumulativeProd(NDArray x) {
        return Reply.array(Call.operator("cumulative_prod", new Object[] {x}, Named.NONE));
    }

    /**
     * The running products along {@code axis}, in the dtype that {@code cumulative_sum} would use.
     * @see #cumulativeProd(NDArray,Options)
     */
    public static NDArray cumulativeProd(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("cumulative_prod", new Object[] {x, axis}, options.named));
    }

    /**
     * The running products along {@code axis}, in the dtype that {@code cumulative_sum} would use.
     * @see #cumulativeProd(NDArray,Options)
     */
    public static NDArray cumulativeProd(NDArray x, long axis) {
        return Reply.array(Call.operator("cumulative_prod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code cumulative_sum}, but without {@code axis} it runs over the flattened array.
     *
     * <p>Operator: {@code cumsum}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cumsum(NDArray x, Options options) {
        return Reply.array(Call.operator("cumsum", new Object[] {x}, options.named));
    }

    /**
     * As {@code cumulative_sum}, but without {@code axis} it runs over the flattened array.
     * @see #cumsum(NDArray,Options)
     */
    public static NDArray cumsum(NDArray x) {
        return Reply.array(Call.operator("cumsum", new Object[] {x}, Named.NONE));
    }

    /**
     * As {@code cumulative_sum}, but without {@code axis} it runs over the flattened array.
     * @see #cumsum(NDArray,Options)
     */
    public static NDArray cumsum(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("cumsum", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code cumulative_sum}, but without {@code axis} it runs over the flattened array.
     * @see #cumsum(NDArray,Options)
     */
    public static NDArray cumsum(NDArray x, long axis) {
        return Reply.array(Call.operator("cumsum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code cumulative_prod}, but without {@code axis} it runs over the flattened array.
     *
     * <p>Operator: {@code cumprod}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray cumprod(NDArray x, Options options) {
        return Reply.array(Call.operator("cumprod", new Object[] {x}, options.named));
    }

    /**
     * As {@code cumulative_prod}, but without {@code axis} it runs over the flattened array.
     * @see #cumprod(NDArray,Options)
     */
    public static NDArray cumprod(NDArray x) {
        return Reply.array(Call.operator("cumprod", new Object[] {x}, Named.NONE));
    }

    /**
     * As {@code cumulative_prod}, but without {@code axis} it runs over the flattened array.
     * @see #cumprod(NDArray,Options)
     */
    public static NDArray cumprod(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("cumprod", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code cumulative_prod}, but without {@code axis} it runs over the flattened array.
     * @see #cumprod(NDArray,Options)
     */
    public static NDArray cumprod(NDArray x, long axis) {
        return Reply.array(Call.operator("cumprod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code cumsum}, with 0 in the place of each NaN.
     *
     * <p>Operator: {@code nancumsum}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nancumsum(NDArray x, Options options) {
        return Reply.array(Call.operator("nancumsum", new Object[] {x}, options.named));
    }

    /**
     * As {@code cumsum}, with 0 in the place of each NaN.
     * @see #nancumsum(NDArray,Options)
     */
    public static NDArray nancumsum(NDArray x) {
        return Reply.array(Call.operator("nancumsum", new Object[] {x}, Named.NONE));
    }

    /**
     * As {@code cumsum}, with 0 in the place of each NaN.
     * @see #nancumsum(NDArray,Options)
     */
    public static NDArray nancumsum(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nancumsum", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code cumsum}, with 0 in the place of each NaN.
     * @see #nancumsum(NDArray,Options)
     */
    public static NDArray nancumsum(NDArray x, long axis) {
        return Reply.array(Call.operator("nancumsum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code cumprod}, with 1 in the place of each NaN.
     *
     * <p>Operator: {@code nancumprod}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: an integer
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nancumprod(NDArray x, Options options) {
        return Reply.array(Call.operator("nancumprod", new Object[] {x}, options.named));
    }

    /**
     * As {@code cumprod}, with 1 in the place of each NaN.
     * @see #nancumprod(NDArray,Options)
     */
    public static NDArray nancumprod(NDArray x) {
        return Reply.array(Call.operator("nancumprod", new Object[] {x}, Named.NONE));
    }

    /**
     * As {@code cumprod}, with 1 in the place of each NaN.
     * @see #nancumprod(NDArray,Options)
     */
    public static NDArray nancumprod(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nancumprod", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code cumprod}, with 1 in the place of each NaN.
     * @see #nancumprod(NDArray,Options)
     */
    public static NDArray nancumprod(NDArray x, long axis) {
        return Reply.array(Call.operator("nancumprod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The running results of {@code op} along {@code axis}: {@code add}, {@code multiply}, {@code
     * min} or {@code max}.
     *
     * <p>Unless {@code inclusive}, each result leaves out its own element, and the first is the
     * identity: 0, 1, or the dtype's greatest or least value. {@code reverse} runs from the end.
     * Sums and products have the dtypes and accuracy of {@code cumulative_sum}, and {@code min}
     * and {@code max} keep the dtype. A NaN spreads to all later results.
     *
     * <p>Operator: {@code scan}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code op}: one of {@code "add"}, {@code "multiply"}, {@code "min"}, {@code "max"}, by
     * default {@code "add"}
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code inclusive}: true or false, by default {@code true}
     * <li>{@code reverse}: true or false, by default {@code false}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray scan(NDArray x, Options options) {
        return Reply.array(Call.operator("scan", new Object[] {x}, options.named));
    }

    /**
     * The running results of {@code op} along {@code axis}: {@code add}, {@code multiply}, {@code
     * min} or {@code max}.
     * @see #scan(NDArray,Options)
     */
    public static NDArray scan(NDArray x) {
        return Reply.array(Call.operator("scan", new Object[] {x}, Named.NONE));
    }

    /**
     * The running results of {@code op} along {@code axis}: {@code add}, {@code multiply}, {@code
     * min} or {@code max}.
     * @see #scan(NDArray,Options)
     */
    public static NDArray scan(NDArray x, String op, Options options) {
        return Reply.array(Call.operator("scan", new Object[] {x, op}, options.named));
    }

    /**
     * The running results of {@code op} along {@code axis}: {@code add}, {@code multiply}, {@code
     * min} or {@code max}.
     * @see #scan(NDArray,Options)
     */
    public static NDArray scan(NDArray x, String op) {
        return Reply.array(Call.operator("scan", new Object[] {x, op}, Named.NONE));
    }

    /**
     * As {@code scan}, but it starts afresh with each run of equal consecutive keys.
     *
     * <p>{@code keys} has any dtype. It is a vector with one key for each position along {@code
     * axis}, or has the shape of {@code x}. A NaN equals no key, so it is a run of its own.
     *
     * <p>Operator: {@code scan_by_key}. Storage: dense.
     *
     * @param keys an array
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code op}: one of {@code "add"}, {@code "multiply"}, {@code "min"}, {@code "max"}, by
     * default {@code "add"}
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code inclusive}: true or false, by default {@code true}
     * <li>{@code reverse}: true or false, by default {@code false}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray scanByKey(NDArray keys, NDArray x, Options options) {
        return Reply.array(Call.operator("scan_by_key", new Object[] {keys, x}, options.named));
    }

    /**
     * As {@code scan}, but it starts afresh with each run of equal consecutive keys.
     * @see #scanByKey(NDArray,NDArray,Options)
     */
    public static NDArray scanByKey(NDArray keys, NDArray x) {
        return Reply.array(Call.operator("scan_by_key", new Object[] {keys, x}, Named.NONE));
    }

    /**
     * As {@code scan}, but it starts afresh with each run of equal consecutive keys.
     * @see #scanByKey(NDArray,NDArray,Options)
     */
    public static NDArray scanByKey(NDArray keys, NDArray x, String op, Options options) {
        return Reply.array(Call.operator("scan_by_key", new Object[] {keys, x, op}, options.named));
    }

    /**
     * As {@code scan}, but it starts afresh with each run of equal consecutive keys.
     * @see #scanByKey(NDArray,NDArray,Options)
     */
    public static NDArray scanByKey(NDArray keys, NDArray x, String op) {
        return Reply.array(Call.operator("scan_by_key", new Object[] {keys, x, op}, Named.NONE));
    }

    /** What {@code reduceByKey} gives. */
    public record ReduceByKeyResult(NDArray keys, NDArray values) {
        private static ReduceByKeyResult of(List<?> values) {
            return new ReduceByKeyResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * One result for each run of equal consecutive keys along {@code axis}, with that run's key.
     *
     * <p>{@code keys} is a vector of any dtype, with one key for each position along {@code axis}.
     * A key that comes back later starts another run, so sort first to group by key. A NaN is a
     * run of its own. {@code op} and {@code dtype} are as in {@code segment_reduce}.
     *
     * <p>Operator: {@code reduce_by_key}. Storage: dense.
     *
     * @param keys an array
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code op}: one of {@code "add"}, {@code "multiply"}, {@code "min"}, {@code "max"},
     * {@code "mean"}, {@code "count"}, {@code "all"}, {@code "any"}, {@code "argmin"}, {@code
     * "argmax"}, by default {@code "add"}
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code dtype}: a dtype
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static ReduceByKeyResult reduceByKey(NDArray keys, NDArray x, Options options) {
        return ReduceByKeyResult.of((List<?>) Call.operator("reduce_by_key", new Object[] {keys, x}, options.named));
    }

    /**
     * One result for each run of equal consecutive keys along {@code axis}, with that run's key.
     * @see #reduceByKey(NDArray,NDArray,Options)
     */
    public static ReduceByKeyResult reduceByKey(NDArray keys, NDArray x) {
        return ReduceByKeyResult.of((List<?>) Call.operator("reduce_by_key", new Object[] {keys, x}, Named.NONE));
    }

    /**
     * One result for each run of equal consecutive keys along {@code axis}, with that run's key.
     * @see #reduceByKey(NDArray,NDArray,Options)
     */
    public static ReduceByKeyResult reduceByKey(NDArray keys, NDArray x, String op, Options options) {
        return ReduceByKeyResult.of((List<?>) Call.operator("reduce_by_key", new Object[] {keys, x, op}, options.named));
    }

    /**
     * One result for each run of equal consecutive keys along {@code axis}, with that run's key.
     * @see #reduceByKey(NDArray,NDArray,Options)
     */
    public static ReduceByKeyResult reduceByKey(NDArray keys, NDArray x, String op) {
        return ReduceByKeyResult.of((List<?>) Call.operator("reduce_by_key", new Object[] {keys, x, op}, Named.NONE));
    }

    /**
     * One result for each of the consecutive segments along {@code axis}.
     *
     * <p>Give either {@code lengths}, which add up to the axis, or {@code offsets}, where segment
     * {@code i} runs from {@code offsets[i]} up to {@code offsets[i + 1]}, as the {@code indptr}
     * of a csr matrix does.
     *
     * <p>{@code op} is {@code add}, {@code multiply}, {@code min}, {@code max} or {@code mean},
     * which first cast to {@code dtype} if it is given; {@code count}, {@code all} or {@code any},
     * of the elements that differ from zero; or {@code argmin} or {@code argmax}, which give
     * positions along {@code axis}. Dtypes, ties and NaN are as in the reductions of whole axes,
     * and long sums stay accurate. An empty segment gives {@code fillValue}, by default the
     * identity (for {@code min} the dtype's greatest value), NaN for a mean, and -1 for a
     * position. It is an error if the results are integers or bools that cannot hold {@code
     * fillValue} exactly.
     *
     * <p>Operator: {@code segment_reduce}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code op}: one of {@code "add"}, {@code "multiply"}, {@code "min"}, {@code "max"},
     * {@code "mean"}, {@code "count"}, {@code "all"}, {@code "any"}, {@code "argmin"}, {@code
     * "argmax"}, by default {@code "add"}
     * <li>{@code lengths}: an array
     * <li>{@code offsets}: an array
     * <li>{@code axis}: an integer, by default {@code 0}
     * <li>{@code dtype}: a dtype
     * <li>{@code fillValue}: a number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray segmentReduce(NDArray x, Options options) {
        return Reply.array(Call.operator("segment_reduce", new Object[] {x}, options.named));
    }

    /**
     * One result for each of the consecutive segments along {@code axis}.
     * @see #segmentReduce(NDArray,Options)
     */
    public static NDArray segmentReduce(NDArray x) {
        return Reply.array(Call.operator("segment_reduce", new Object[] {x}, Named.NONE));
    }

    /**
     * One result for each of the consecutive segments along {@code axis}.
     * @see #segmentReduce(NDArray,Options)
     */
    public static NDArray segmentReduce(NDArray x, String op, Options options) {
        return Reply.array(Call.operator("segment_reduce", new Object[] {x, op}, options.named));
    }

    /**
     * One result for each of the consecutive segments along {@code axis}.
     * @see #segmentReduce(NDArray,Options)
     */
    public static NDArray segmentReduce(NDArray x, String op) {
        return Reply.array(Call.operator("segment_reduce", new Object[] {x, op}, Named.NONE));
    }

    /**
     * One result for each lane along {@code axis}, from only its first {@code lengths} elements.
     *
     * <p>This reduces a batch of padded sequences, and the padding may hold anything. {@code
     * lengths} has the shape of {@code x} without {@code axis}, or with 1 in its place, or
     * broadcasts to that. {@code op}, {@code dtype} and {@code fillValue} are as in {@code
     * segment_reduce}.
     *
     * <p>Operator: {@code ragged_reduce}. Storage: dense.
     *
     * @param x an array
     * @param lengths an array
     * @param options any of these: <ul>
     * <li>{@code op}: one of {@code "add"}, {@code "multiply"}, {@code "min"}, {@code "max"},
     * {@code "mean"}, {@code "count"}, {@code "all"}, {@code "any"}, {@code "argmin"}, {@code
     * "argmax"}, by default {@code "add"}
     * <li>{@code axis}: an integer, by default {@code -1}
     * <li>{@code dtype}: a dtype
     * <li>{@code fillValue}: a number
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray raggedReduce(NDArray x, NDArray lengths, Options options) {
        return Reply.array(Call.operator("ragged_reduce", new Object[] {x, lengths}, options.named));
    }

    /**
     * One result for each lane along {@code axis}, from only its first {@code lengths} elements.
     * @see #raggedReduce(NDArray,NDArray,Options)
     */
    public static NDArray raggedReduce(NDArray x, NDArray lengths) {
        return Reply.array(Call.operator("ragged_reduce", new Object[] {x, lengths}, Named.NONE));
    }

    /**
     * One result for each lane along {@code axis}, from only its first {@code lengths} elements.
     * @see #raggedReduce(NDArray,NDArray,Options)
     */
    public static NDArray raggedReduce(NDArray x, NDArray lengths, String op, Options options) {
        return Reply.array(Call.operator("ragged_reduce", new Object[] {x, lengths, op}, options.named));
    }

    /**
     * One result for each lane along {@code axis}, from only its first {@code lengths} elements.
     * @see #raggedReduce(NDArray,NDArray,Options)
     */
    public static NDArray raggedReduce(NDArray x, NDArray lengths, String op) {
        return Reply.array(Call.operator("ragged_reduce", new Object[] {x, lengths, op}, Named.NONE));
    }

    /**
     * As {@code sum}, with 0 in the place of each NaN.
     *
     * <p>Operator: {@code nansum}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nansum(NDArray x, Options options) {
        return Reply.array(Call.operator("nansum", new Object[] {x}, options.named));
    }

    /**
     * As {@code sum}, with 0 in the place of each NaN.
     * @see #nansum(NDArray,Options)
     */
    public static NDArray nansum(NDArray x) {
        return Reply.array(Call.operator("nansum", new Object[] {x}, Named.NONE));
    }

    /**
     * As {@code sum}, with 0 in the place of each NaN.
     * @see #nansum(NDArray,Options)
     */
    public static NDArray nansum(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nansum", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code sum}, with 0 in the place of each NaN.
     * @see #nansum(NDArray,Options)
     */
    public static NDArray nansum(NDArray x, long... axis) {
        return Reply.array(Call.operator("nansum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code sum}, with 0 in the place of each NaN.
     * @see #nansum(NDArray,Options)
     */
    public static NDArray nansum(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nansum", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code sum}, with 0 in the place of each NaN.
     * @see #nansum(NDArray,Options)
     */
    public static NDArray nansum(NDArray x, long axis) {
        return Reply.array(Call.operator("nansum", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code prod}, with 1 in the place of each NaN.
     *
     * <p>Operator: {@code nanprod}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanprod(NDArray x, Options options) {
        return Reply.array(Call.operator("nanprod", new Object[] {x}, options.named));
    }

    /**
     * As {@code prod}, with 1 in the place of each NaN.
     * @see #nanprod(NDArray,Options)
     */
    public static NDArray nanprod(NDArray x) {
        return Reply.array(Call.operator("nanprod", new Object[] {x}, Named.NONE));
    }

    /**
     * As {@code prod}, with 1 in the place of each NaN.
     * @see #nanprod(NDArray,Options)
     */
    public static NDArray nanprod(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanprod", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code prod}, with 1 in the place of each NaN.
     * @see #nanprod(NDArray,Options)
     */
    public static NDArray nanprod(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanprod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * As {@code prod}, with 1 in the place of each NaN.
     * @see #nanprod(NDArray,Options)
     */
    public static NDArray nanprod(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanprod", new Object[] {x, axis}, options.named));
    }

    /**
     * As {@code prod}, with 1 in the place of each NaN.
     * @see #nanprod(NDArray,Options)
     */
    public static NDArray nanprod(NDArray x, long axis) {
        return Reply.array(Call.operator("nanprod", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The mean of the elements that are not NaN, or NaN where there are none.
     *
     * <p>Integers give {@code float64}, unless {@code dtype} names another float to compute in.
     *
     * <p>Operator: {@code nanmean}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanmean(NDArray x, Options options) {
        return Reply.array(Call.operator("nanmean", new Object[] {x}, options.named));
    }

    /**
     * The mean of the elements that are not NaN, or NaN where there are none.
     * @see #nanmean(NDArray,Options)
     */
    public static NDArray nanmean(NDArray x) {
        return Reply.array(Call.operator("nanmean", new Object[] {x}, Named.NONE));
    }

    /**
     * The mean of the elements that are not NaN, or NaN where there are none.
     * @see #nanmean(NDArray,Options)
     */
    public static NDArray nanmean(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanmean", new Object[] {x, axis}, options.named));
    }

    /**
     * The mean of the elements that are not NaN, or NaN where there are none.
     * @see #nanmean(NDArray,Options)
     */
    public static NDArray nanmean(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanmean", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The mean of the elements that are not NaN, or NaN where there are none.
     * @see #nanmean(NDArray,Options)
     */
    public static NDArray nanmean(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanmean", new Object[] {x, axis}, options.named));
    }

    /**
     * The mean of the elements that are not NaN, or NaN where there are none.
     * @see #nanmean(NDArray,Options)
     */
    public static NDArray nanmean(NDArray x, long axis) {
        return Reply.array(Call.operator("nanmean", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The variance of the elements that are not NaN, or NaN where they number {@code ddof} or
     * fewer.
     *
     * <p>The divisor is their count less {@code ddof}, which the standard calls {@code
     * correction}. The dtype is that of {@code nanmean}, but real.
     *
     * <p>Operator: {@code nanvar}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code ddof}: a real number, by default {@code 0.0}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code correction}: a real number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanvar(NDArray x, Options options) {
        return Reply.array(Call.operator("nanvar", new Object[] {x}, options.named));
    }

    /**
     * The variance of the elements that are not NaN, or NaN where they number {@code ddof} or
     * fewer.
     * @see #nanvar(NDArray,Options)
     */
    public static NDArray nanvar(NDArray x) {
        return Reply.array(Call.operator("nanvar", new Object[] {x}, Named.NONE));
    }

    /**
     * The variance of the elements that are not NaN, or NaN where they number {@code ddof} or
     * fewer.
     * @see #nanvar(NDArray,Options)
     */
    public static NDArray nanvar(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanvar", new Object[] {x, axis}, options.named));
    }

    /**
     * The variance of the elements that are not NaN, or NaN where they number {@code ddof} or
     * fewer.
     * @see #nanvar(NDArray,Options)
     */
    public static NDArray nanvar(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanvar", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The variance of the elements that are not NaN, or NaN where they number {@code ddof} or
     * fewer.
     * @see #nanvar(NDArray,Options)
     */
    public static NDArray nanvar(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanvar", new Object[] {x, axis}, options.named));
    }

    /**
     * The variance of the elements that are not NaN, or NaN where they number {@code ddof} or
     * fewer.
     * @see #nanvar(NDArray,Options)
     */
    public static NDArray nanvar(NDArray x, long axis) {
        return Reply.array(Call.operator("nanvar", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The square root of {@code nanvar}.
     *
     * <p>Operator: {@code nanstd}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code dtype}: a dtype
     * <li>{@code ddof}: a real number, by default {@code 0.0}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code correction}: a real number
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanstd(NDArray x, Options options) {
        return Reply.array(Call.operator("nanstd", new Object[] {x}, options.named));
    }

    /**
     * The square root of {@code nanvar}.
     * @see #nanstd(NDArray,Options)
     */
    public static NDArray nanstd(NDArray x) {
        return Reply.array(Call.operator("nanstd", new Object[] {x}, Named.NONE));
    }

    /**
     * The square root of {@code nanvar}.
     * @see #nanstd(NDArray,Options)
     */
    public static NDArray nanstd(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanstd", new Object[] {x, axis}, options.named));
    }

    /**
     * The square root of {@code nanvar}.
     * @see #nanstd(NDArray,Options)
     */
    public static NDArray nanstd(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanstd", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The square root of {@code nanvar}.
     * @see #nanstd(NDArray,Options)
     */
    public static NDArray nanstd(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanstd", new Object[] {x, axis}, options.named));
    }

    /**
     * The square root of {@code nanvar}.
     * @see #nanstd(NDArray,Options)
     */
    public static NDArray nanstd(NDArray x, long axis) {
        return Reply.array(Call.operator("nanstd", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The least element that is not NaN, or NaN where there is none.
     *
     * <p>Operator: {@code nanmin}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanmin(NDArray x, Options options) {
        return Reply.array(Call.operator("nanmin", new Object[] {x}, options.named));
    }

    /**
     * The least element that is not NaN, or NaN where there is none.
     * @see #nanmin(NDArray,Options)
     */
    public static NDArray nanmin(NDArray x) {
        return Reply.array(Call.operator("nanmin", new Object[] {x}, Named.NONE));
    }

    /**
     * The least element that is not NaN, or NaN where there is none.
     * @see #nanmin(NDArray,Options)
     */
    public static NDArray nanmin(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanmin", new Object[] {x, axis}, options.named));
    }

    /**
     * The least element that is not NaN, or NaN where there is none.
     * @see #nanmin(NDArray,Options)
     */
    public static NDArray nanmin(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanmin", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The least element that is not NaN, or NaN where there is none.
     * @see #nanmin(NDArray,Options)
     */
    public static NDArray nanmin(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanmin", new Object[] {x, axis}, options.named));
    }

    /**
     * The least element that is not NaN, or NaN where there is none.
     * @see #nanmin(NDArray,Options)
     */
    public static NDArray nanmin(NDArray x, long axis) {
        return Reply.array(Call.operator("nanmin", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The greatest element that is not NaN, or NaN where there is none.
     *
     * <p>Operator: {@code nanmax}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanmax(NDArray x, Options options) {
        return Reply.array(Call.operator("nanmax", new Object[] {x}, options.named));
    }

    /**
     * The greatest element that is not NaN, or NaN where there is none.
     * @see #nanmax(NDArray,Options)
     */
    public static NDArray nanmax(NDArray x) {
        return Reply.array(Call.operator("nanmax", new Object[] {x}, Named.NONE));
    }

    /**
     * The greatest element that is not NaN, or NaN where there is none.
     * @see #nanmax(NDArray,Options)
     */
    public static NDArray nanmax(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanmax", new Object[] {x, axis}, options.named));
    }

    /**
     * The greatest element that is not NaN, or NaN where there is none.
     * @see #nanmax(NDArray,Options)
     */
    public static NDArray nanmax(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanmax", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The greatest element that is not NaN, or NaN where there is none.
     * @see #nanmax(NDArray,Options)
     */
    public static NDArray nanmax(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanmax", new Object[] {x, axis}, options.named));
    }

    /**
     * The greatest element that is not NaN, or NaN where there is none.
     * @see #nanmax(NDArray,Options)
     */
    public static NDArray nanmax(NDArray x, long axis) {
        return Reply.array(Call.operator("nanmax", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first least element that is not NaN. A slice of only NaN is an error.
     *
     * <p>Operator: {@code nanargmin}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanargmin(NDArray x, Options options) {
        return Reply.array(Call.operator("nanargmin", new Object[] {x}, options.named));
    }

    /**
     * The position of the first least element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmin(NDArray,Options)
     */
    public static NDArray nanargmin(NDArray x) {
        return Reply.array(Call.operator("nanargmin", new Object[] {x}, Named.NONE));
    }

    /**
     * The position of the first least element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmin(NDArray,Options)
     */
    public static NDArray nanargmin(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanargmin", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first least element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmin(NDArray,Options)
     */
    public static NDArray nanargmin(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanargmin", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first least element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmin(NDArray,Options)
     */
    public static NDArray nanargmin(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanargmin", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first least element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmin(NDArray,Options)
     */
    public static NDArray nanargmin(NDArray x, long axis) {
        return Reply.array(Call.operator("nanargmin", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
     *
     * <p>Operator: {@code nanargmax}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray nanargmax(NDArray x, Options options) {
        return Reply.array(Call.operator("nanargmax", new Object[] {x}, options.named));
    }

    /**
     * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmax(NDArray,Options)
     */
    public static NDArray nanargmax(NDArray x) {
        return Reply.array(Call.operator("nanargmax", new Object[] {x}, Named.NONE));
    }

    /**
     * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmax(NDArray,Options)
     */
    public static NDArray nanargmax(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("nanargmax", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmax(NDArray,Options)
     */
    public static NDArray nanargmax(NDArray x, long... axis) {
        return Reply.array(Call.operator("nanargmax", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmax(NDArray,Options)
     */
    public static NDArray nanargmax(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("nanargmax", new Object[] {x, axis}, options.named));
    }

    /**
     * The position of the first greatest element that is not NaN. A slice of only NaN is an error.
     * @see #nanargmax(NDArray,Options)
     */
    public static NDArray nanargmax(NDArray x, long axis) {
        return Reply.array(Call.operator("nanargmax", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * How often each number from 0 to the greatest occurs in a vector of integers, as {@code
     * int64}.
     *
     * <p>With {@code weights}, each occurrence counts as its weight, and the sums are {@code
     * float64}, or {@code complex128} for complex weights. The result has at least {@code
     * minlength} elements. No number may be negative.
     *
     * <p>Operator: {@code bincount}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code weights}: an array
     * <li>{@code minlength}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray bincount(NDArray x, Options options) {
        return Reply.array(Call.operator("bincount", new Object[] {x}, options.named));
    }

    /**
     * How often each number from 0 to the greatest occurs in a vector of integers, as {@code
     * int64}.
     * @see #bincount(NDArray,Options)
     */
    public static NDArray bincount(NDArray x) {
        return Reply.array(Call.operator("bincount", new Object[] {x}, Named.NONE));
    }

    /**
     * How often each number from 0 to the greatest occurs in a vector of integers, as {@code
     * int64}.
     * @see #bincount(NDArray,Options)
     */
    public static NDArray bincount(NDArray x, NDArray weights, Options options) {
        return Reply.array(Call.operator("bincount", new Object[] {x, weights}, options.named));
    }

    /**
     * How often each number from 0 to the greatest occurs in a vector of integers, as {@code
     * int64}.
     * @see #bincount(NDArray,Options)
     */
    public static NDArray bincount(NDArray x, NDArray weights) {
        return Reply.array(Call.operator("bincount", new Object[] {x, weights}, Named.NONE));
    }

    /** What {@code histogram} gives. */
    public record HistogramResult(NDArray hist, NDArray binEdges) {
        private static HistogramResult of(List<?> values) {
            return new HistogramResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * How many of the real elements of {@code a} fall in each bin, as {@code int64}, and the bins'
     * edges.
     *
     * <p>{@code bins} is a vector of edges that never fall, or a number of equal bins over {@code
     * range}. That pair is by default the least and greatest element, and must be finite. Equal
     * bins' edges have the dtype of {@code a} if it is a float, and are {@code float64} otherwise.
     * A bin holds its lower edge, and the last also its upper one. NaN and elements outside the
     * edges are left out.
     *
     * <p>With {@code weights}, of the shape of {@code a}, each element counts as its weight, and
     * the sums have the weights' dtype. With {@code density}, each is divided by its bin's width
     * and by the total, in {@code float64}.
     *
     * <p>Operator: {@code histogram}. Storage: dense.
     *
     * @param a an array
     * @param options any of these: <ul>
     * <li>{@code bins}: an array or a number, by default {@code 10}
     * <li>{@code range}: an array
     * <li>{@code density}: true or false, by default {@code false}
     * <li>{@code weights}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static HistogramResult histogram(NDArray a, Options options) {
        return HistogramResult.of((List<?>) Call.operator("histogram", new Object[] {a}, options.named));
    }

    /**
     * How many of the real elements of {@code a} fall in each bin, as {@code int64}, and the bins'
     * edges.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray a) {
        return HistogramResult.of((List<?>) Call.operator("histogram", new Object[] {a}, Named.NONE));
    }

    /**
     * How many of the real elements of {@code a} fall in each bin, as {@code int64}, and the bins'
     * edges.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray a, NDArray bins, Options options) {
        return HistogramResult.of((List<?>) Call.operator("histogram", new Object[] {a, bins}, options.named));
    }

    /**
     * How many of the real elements of {@code a} fall in each bin, as {@code int64}, and the bins'
     * edges.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray a, NDArray bins) {
        return HistogramResult.of((List<?>) Call.operator("histogram", new Object[] {a, bins}, Named.NONE));
    }

    /**
     * How many of the real elements of {@code a} fall in each bin, as {@code int64}, and the bins'
     * edges.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray a, Number bins, Options options) {
        return HistogramResult.of((List<?>) Call.operator("histogram", new Object[] {a, bins}, options.named));
    }

    /**
     * How many of the real elements of {@code a} fall in each bin, as {@code int64}, and the bins'
     * edges.
     * @see #histogram(NDArray,Options)
     */
    public static HistogramResult histogram(NDArray a, Number bins) {
        return HistogramResult.of((List<?>) Call.operator("histogram", new Object[] {a, bins}, Named.NONE));
    }

    /**
     * The edges of the equal bins that {@code histogram} would use, which it also takes as its
     * {@code bins}.
     *
     * <p>{@code bins} is their number, or a rule that finds it from the elements within {@code
     * range}: {@code "auto"}, {@code "fd"}, {@code "doane"}, {@code "scott"}, {@code "rice"},
     * {@code "sturges"} or {@code "sqrt"}, as in NumPy 2.3. A rule gives integers no bin narrower
     * than 1, and takes no {@code weights}, which are otherwise only checked.
     *
     * <p>Operator: {@code histogram_bin_edges}. Storage: dense.
     *
     * @param a an array
     * @param options any of these: <ul>
     * <li>{@code bins}: a number or one of {@code "auto"}, {@code "fd"}, {@code "doane"}, {@code
     * "scott"}, {@code "rice"}, {@code "sturges"}, {@code "sqrt"}, by default {@code 10}
     * <li>{@code range}: an array
     * <li>{@code weights}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray histogramBinEdges(NDArray a, Options options) {
        return Reply.array(Call.operator("histogram_bin_edges", new Object[] {a}, options.named));
    }

    /**
     * The edges of the equal bins that {@code histogram} would use, which it also takes as its
     * {@code bins}.
     * @see #histogramBinEdges(NDArray,Options)
     */
    public static NDArray histogramBinEdges(NDArray a) {
        return Reply.array(Call.operator("histogram_bin_edges", new Object[] {a}, Named.NONE));
    }

    /**
     * The edges of the equal bins that {@code histogram} would use, which it also takes as its
     * {@code bins}.
     * @see #histogramBinEdges(NDArray,Options)
     */
    public static NDArray histogramBinEdges(NDArray a, Number bins, Options options) {
        return Reply.array(Call.operator("histogram_bin_edges", new Object[] {a, bins}, options.named));
    }

    /**
     * The edges of the equal bins that {@code histogram} would use, which it also takes as its
     * {@code bins}.
     * @see #histogramBinEdges(NDArray,Options)
     */
    public static NDArray histogramBinEdges(NDArray a, Number bins) {
        return Reply.array(Call.operator("histogram_bin_edges", new Object[] {a, bins}, Named.NONE));
    }

    /**
     * The edges of the equal bins that {@code histogram} would use, which it also takes as its
     * {@code bins}.
     * @see #histogramBinEdges(NDArray,Options)
     */
    public static NDArray histogramBinEdges(NDArray a, String bins, Options options) {
        return Reply.array(Call.operator("histogram_bin_edges", new Object[] {a, bins}, options.named));
    }

    /**
     * The edges of the equal bins that {@code histogram} would use, which it also takes as its
     * {@code bins}.
     * @see #histogramBinEdges(NDArray,Options)
     */
    public static NDArray histogramBinEdges(NDArray a, String bins) {
        return Reply.array(Call.operator("histogram_bin_edges", new Object[] {a, bins}, Named.NONE));
    }

    /** What {@code histogram2d} gives. */
    public record Histogram2dResult(NDArray hist, NDArray xedges, NDArray yedges) {
        private static Histogram2dResult of(List<?> values) {
            return new Histogram2dResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Reply.array(values.get(2)));
        }
    }

    /**
     * How many of the points with the coordinates {@code x} and {@code y} fall in each bin of a
     * grid, as {@code float64}, and the edges along each axis.
     *
     * <p>{@code bins} is as in {@code histogram}, for both axes, or a pair with one for each.
     * {@code range} has a pair of bounds for each. With {@code weights}, each point counts as its
     * weight. With {@code density}, each bin is divided by its area and by the total.
     *
     * <p>Operator: {@code histogram2d}. Storage: dense.
     *
     * @param x an array
     * @param y an array
     * @param options any of these: <ul>
     * <li>{@code bins}: a list of arrays, by default {@code 10}
     * <li>{@code range}: an array
     * <li>{@code density}: true or false, by default {@code false}
     * <li>{@code weights}: an array
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static Histogram2dResult histogram2d(NDArray x, NDArray y, Options options) {
        return Histogram2dResult.of((List<?>) Call.operator("histogram2d", new Object[] {x, y}, options.named));
    }

    /**
     * How many of the points with the coordinates {@code x} and {@code y} fall in each bin of a
     * grid, as {@code float64}, and the edges along each axis.
     * @see #histogram2d(NDArray,NDArray,Options)
     */
    public static Histogram2dResult histogram2d(NDArray x, NDArray y) {
        return Histogram2dResult.of((List<?>) Call.operator("histogram2d", new Object[] {x, y}, Named.NONE));
    }

    /**
     * How many of the points with the coordinates {@code x} and {@code y} fall in each bin of a
     * grid, as {@code float64}, and the edges along each axis.
     * @see #histogram2d(NDArray,NDArray,Options)
     */
    public static Histogram2dResult histogram2d(NDArray x, NDArray y, List<NDArray> bins, Options options) {
        return Histogram2dResult.of((List<?>) Call.operator("histogram2d", new Object[] {x, y, bins}, options.named));
    }

    /**
     * How many of the points with the coordinates {@code x} and {@code y} fall in each bin of a
     * grid, as {@code float64}, and the edges along each axis.
     * @see #histogram2d(NDArray,NDArray,Options)
     */
    public static Histogram2dResult histogram2d(NDArray x, NDArray y, List<NDArray> bins) {
        return Histogram2dResult.of((List<?>) Call.operator("histogram2d", new Object[] {x, y, bins}, Named.NONE));
    }

    /**
     * How many of the points with the coordinates {@code x} and {@code y} fall in each bin of a
     * grid, as {@code float64}, and the edges along each axis.
     * @see #histogram2d(NDArray,NDArray,Options)
     */
    public static Histogram2dResult histogram2d(NDArray x, NDArray y, Number bins, Options options) {
        return Histogram2dResult.of((List<?>) Call.operator("histogram2d", new Object[] {x, y, bins}, options.named));
    }

    /**
     * How many of the points with the coordinates {@code x} and {@code y} fall in each bin of a
     * grid, as {@code float64}, and the edges along each axis.
     * @see #histogram2d(NDArray,NDArray,Options)
     */
    public static Histogram2dResult histogram2d(NDArray x, NDArray y, Number bins) {
        return Histogram2dResult.of((List<?>) Call.operator("histogram2d", new Object[] {x, y, bins}, Named.NONE));
    }

    /**
     * Reads a file of one array, to the default device. See {@code io.read} for the formats.
     *
     * <p>Operator: {@code load}. Storage: as described.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray load(Path path, Options options) {
        return Reply.array(Call.operator("load", new Object[] {path}, options.named));
    }

    /**
     * Reads a file of one array, to the default device. See {@code io.read} for the formats.
     * @see #load(Path,Options)
     */
    public static NDArray load(Path path) {
        return Reply.array(Call.operator("load", new Object[] {path}, Named.NONE));
    }

    /** What {@code loadAll} gives. */
    public record LoadAllResult(List<NDArray> arrays, List<String> names) {
        private static LoadAllResult of(List<?> values) {
            return new LoadAllResult(Reply.list(values.get(0)), Reply.list(values.get(1)));
        }
    }

    /**
     * Reads every array of a file, and their names if it has any. See {@code io.read} for the
     * formats.
     *
     * <p>Operator: {@code load_all}. Storage: as described.
     *
     * @param path a file's path
     */
    public static LoadAllResult loadAll(Path path) {
        return LoadAllResult.of((List<?>) Call.operator("load_all", new Object[] {path}, Named.NONE));
    }

    /**
     * Writes an array to a file, in the format that the end of its name tells. See {@code
     * io.write}.
     *
     * <p>Operator: {@code save}. Storage: as described.
     *
     * @param path a file's path
     * @param x an array
     */
    public static void save(Path path, NDArray x) {
        Call.operator("save", new Object[] {path, x}, Named.NONE);
    }

    /**
     * Writes arrays to a file, each with its name if there are {@code names}. See {@code
     * io.write}.
     *
     * <p>Operator: {@code save_all}. Storage: as described.
     *
     * @param path a file's path
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code names}: a list of texts
     * <li>{@code format}: one of {@code "params"}, {@code "npy"}, {@code "npz"}, {@code
     * "safetensors"}, {@code "arrayfire"}, {@code "mtx"}, {@code "libsvm"}, {@code "edges"},
     * {@code "csv"}, {@code "tsv"}, {@code "png"}, {@code "jpeg"}, {@code "tiff"}, {@code "bmp"},
     * {@code "ppm"}, {@code "ico"}, {@code "hdr"}, {@code "exr"}
     * </ul>
     */
    public static void saveAll(Path path, List<NDArray> arrays, Options options) {
        Call.operator("save_all", new Object[] {path, arrays}, options.named);
    }

    /**
     * Writes arrays to a file, each with its name if there are {@code names}. See {@code
     * io.write}.
     * @see #saveAll(Path,List,Options)
     */
    public static void saveAll(Path path, List<NDArray> arrays) {
        Call.operator("save_all", new Object[] {path, arrays}, Named.NONE);
    }

    /**
     * Writes arrays to a file, each with its name if there are {@code names}. See {@code
     * io.write}.
     * @see #saveAll(Path,List,Options)
     */
    public static void saveAll(Path path, List<NDArray> arrays, List<String> names, Options options) {
        Call.operator("save_all", new Object[] {path, arrays, names}, options.named);
    }

    /**
     * Writes arrays to a file, each with its name if there are {@code names}. See {@code
     * io.write}.
     * @see #saveAll(Path,List,Options)
     */
    public static void saveAll(Path path, List<NDArray> arrays, List<String> names) {
        Call.operator("save_all", new Object[] {path, arrays, names}, Named.NONE);
    }

    /**
     * The coefficients, from the highest power down, of the polynomial of degree {@code deg} that
     * comes nearest to {@code y} at {@code x}. Each column of a matrix {@code y} gets a column of
     * them.
     *
     * <p>{@code w} multiplies each residual before it is squared. {@code rcond} is as in {@code
     * linalg.lstsq}, and defaults to the number of samples times the precision of {@code x}. With
     * {@code full} the residuals, the rank, the singular values and {@code rcond} follow; only
     * that rank tells of a fit that is poorly determined. Otherwise {@code cov} adds the
     * coefficients' covariance, scaled by the residuals unless it is {@code "unscaled"}. The dtype
     * is {@code float64} or {@code complex128}.
     *
     * <p>Operator: {@code polyfit}. Storage: dense.
     *
     * @param x an array
     * @param y an array
     * @param deg an integer
     * @param options any of these: <ul>
     * <li>{@code rcond}: a real number
     * <li>{@code full}: true or false, by default {@code false}
     * <li>{@code w}: an array
     * <li>{@code cov}: a number or one of {@code "unscaled"}, by default {@code false}
     * </ul>
     */
    public static List<NDArray> polyfit(NDArray x, NDArray y, long deg, Options options) {
        return Reply.list(Call.operator("polyfit", new Object[] {x, y, deg}, options.named));
    }

    /**
     * The coefficients, from the highest power down, of the polynomial of degree {@code deg} that
     * comes nearest to {@code y} at {@code x}. Each column of a matrix {@code y} gets a column of
     * them.
     * @see #polyfit(NDArray,NDArray,long,Options)
     */
    public static List<NDArray> polyfit(NDArray x, NDArray y, long deg) {
        return Reply.list(Call.operator("polyfit", new Object[] {x, y, deg}, Named.NONE));
    }

    /**
     * The coefficients, from the highest power down, of the polynomial of degree {@code deg} that
     * comes nearest to {@code y} at {@code x}. Each column of a matrix {@code y} gets a column of
     * them.
     * @see #polyfit(NDArray,NDArray,long,Options)
     */
    public static List<NDArray> polyfit(NDArray x, NDArray y, long deg, double rcond, Options options) {
        return Reply.list(Call.operator("polyfit", new Object[] {x, y, deg, rcond}, options.named));
    }

    /**
     * The coefficients, from the highest power down, of the polynomial of degree {@code deg} that
     * comes nearest to {@code y} at {@code x}. Each column of a matrix {@code y} gets a column of
     * them.
     * @see #polyfit(NDArray,NDArray,long,Options)
     */
    public static List<NDArray> polyfit(NDArray x, NDArray y, long deg, double rcond) {
        return Reply.list(Call.operator("polyfit", new Object[] {x, y, deg, rcond}, Named.NONE));
    }
}
