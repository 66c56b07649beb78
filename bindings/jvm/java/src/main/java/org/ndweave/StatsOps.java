// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** The operators of the library {@code stats}. */
public final class StatsOps {
    private StatsOps() {}

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     *
     * <p>{@code weights} has the shape of {@code x}, or its extents along {@code axis}. Integers
     * give {@code float64}. Weights that add up to zero give NaN or an infinity.
     *
     * <p>Operator: {@code stats.average}. Storage: dense.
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
        return Reply.array(Call.operator("stats.average", new Object[] {x}, options.named));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x) {
        return Reply.array(Call.operator("stats.average", new Object[] {x}, Named.NONE));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("stats.average", new Object[] {x, axis}, options.named));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long... axis) {
        return Reply.array(Call.operator("stats.average", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("stats.average", new Object[] {x, axis}, options.named));
    }

    /**
     * The mean along {@code axis}, or of all elements, in which each counts by its weight.
     * @see #average(NDArray,Options)
     */
    public static NDArray average(NDArray x, long axis) {
        return Reply.array(Call.operator("stats.average", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The weighted variance along {@code axis}, or of all elements, with real {@code weights} as
     * in {@code average}.
     *
     * <p>A {@code ddof} of 0 gives the population's variance, and 1 the unbiased estimate from a
     * sample. The divisor is {@code sum(w) - ddof} for a {@code weighting} of {@code "frequency"},
     * and {@code sum(w) - ddof * sum(w**2) / sum(w)} for {@code "reliability"}. Sparse data is not
     * made dense.
     *
     * <p>Operator: {@code stats.var}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code weights}: an array
     * <li>{@code ddof}: a real number, by default {@code 0.0}
     * <li>{@code weighting}: one of {@code "frequency"}, {@code "reliability"}, by default {@code
     * "frequency"}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray var(NDArray x, Options options) {
        return Reply.array(Call.operator("stats.var", new Object[] {x}, options.named));
    }

    /**
     * The weighted variance along {@code axis}, or of all elements, with real {@code weights} as
     * in {@code average}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x) {
        return Reply.array(Call.operator("stats.var", new Object[] {x}, Named.NONE));
    }

    /**
     * The weighted variance along {@code axis}, or of all elements, with real {@code weights} as
     * in {@code average}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("stats.var", new Object[] {x, axis}, options.named));
    }

    /**
     * The weighted variance along {@code axis}, or of all elements, with real {@code weights} as
     * in {@code average}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long... axis) {
        return Reply.array(Call.operator("stats.var", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The weighted variance along {@code axis}, or of all elements, with real {@code weights} as
     * in {@code average}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("stats.var", new Object[] {x, axis}, options.named));
    }

    /**
     * The weighted variance along {@code axis}, or of all elements, with real {@code weights} as
     * in {@code average}.
     * @see #var(NDArray,Options)
     */
    public static NDArray var(NDArray x, long axis) {
        return Reply.array(Call.operator("stats.var", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The weighted standard deviation: the square root of {@code stats.var}.
     *
     * <p>Operator: {@code stats.std}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code weights}: an array
     * <li>{@code ddof}: a real number, by default {@code 0.0}
     * <li>{@code weighting}: one of {@code "frequency"}, {@code "reliability"}, by default {@code
     * "frequency"}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray std(NDArray x, Options options) {
        return Reply.array(Call.operator("stats.std", new Object[] {x}, options.named));
    }

    /**
     * The weighted standard deviation: the square root of {@code stats.var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x) {
        return Reply.array(Call.operator("stats.std", new Object[] {x}, Named.NONE));
    }

    /**
     * The weighted standard deviation: the square root of {@code stats.var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long[] axis, Options options) {
        return Reply.array(Call.operator("stats.std", new Object[] {x, axis}, options.named));
    }

    /**
     * The weighted standard deviation: the square root of {@code stats.var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long... axis) {
        return Reply.array(Call.operator("stats.std", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The weighted standard deviation: the square root of {@code stats.var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long axis, Options options) {
        return Reply.array(Call.operator("stats.std", new Object[] {x, axis}, options.named));
    }

    /**
     * The weighted standard deviation: the square root of {@code stats.var}.
     * @see #std(NDArray,Options)
     */
    public static NDArray std(NDArray x, long axis) {
        return Reply.array(Call.operator("stats.std", new Object[] {x, axis}, Named.NONE));
    }

    /** What {@code meanvar} gives. */
    public record MeanvarResult(NDArray mean, NDArray var) {
        private static MeanvarResult of(List<?> values) {
            return new MeanvarResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * The results of {@code average} and {@code stats.var} together.
     *
     * <p>Operator: {@code stats.meanvar}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code axis}: one axis or several
     * <li>{@code weights}: an array
     * <li>{@code ddof}: a real number, by default {@code 0.0}
     * <li>{@code weighting}: one of {@code "frequency"}, {@code "reliability"}, by default {@code
     * "frequency"}
     * <li>{@code keepdims}: true or false, by default {@code false}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static MeanvarResult meanvar(NDArray x, Options options) {
        return MeanvarResult.of((List<?>) Call.operator("stats.meanvar", new Object[] {x}, options.named));
    }

    /**
     * The results of {@code average} and {@code stats.var} together.
     * @see #meanvar(NDArray,Options)
     */
    public static MeanvarResult meanvar(NDArray x) {
        return MeanvarResult.of((List<?>) Call.operator("stats.meanvar", new Object[] {x}, Named.NONE));
    }

    /**
     * The results of {@code average} and {@code stats.var} together.
     * @see #meanvar(NDArray,Options)
     */
    public static MeanvarResult meanvar(NDArray x, long[] axis, Options options) {
        return MeanvarResult.of((List<?>) Call.operator("stats.meanvar", new Object[] {x, axis}, options.named));
    }

    /**
     * The results of {@code average} and {@code stats.var} together.
     * @see #meanvar(NDArray,Options)
     */
    public static MeanvarResult meanvar(NDArray x, long... axis) {
        return MeanvarResult.of((List<?>) Call.operator("stats.meanvar", new Object[] {x, axis}, Named.NONE));
    }

    /**
     * The results of {@code average} and {@code stats.var} together.
     * @see #meanvar(NDArray,Options)
     */
    public static MeanvarResult meanvar(NDArray x, long axis, Options options) {
        return MeanvarResult.of((List<?>) Call.operator("stats.meanvar", new Object[] {x, axis}, options.named));
    }

    /**
     * The results of {@code average} and {@code stats.var} together.
     * @see #meanvar(NDArray,Options)
     */
    public static MeanvarResult meanvar(NDArray x, long axis) {
        return MeanvarResult.of((List<?>) Call.operator("stats.meanvar", new Object[] {x, axis}, Named.NONE));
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
     * <p>Operator: {@code stats.cov}. Storage: dense.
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
        return Reply.array(Call.operator("stats.cov", new Object[] {m}, options.named));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     * @see #cov(NDArray,Options)
     */
    public static NDArray cov(NDArray m) {
        return Reply.array(Call.operator("stats.cov", new Object[] {m}, Named.NONE));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     * @see #cov(NDArray,Options)
     */
    public static NDArray cov(NDArray m, NDArray y, Options options) {
        return Reply.array(Call.operator("stats.cov", new Object[] {m, y}, options.named));
    }

    /**
     * The covariance of each pair of variables, which are the rows of {@code m} and then those of
     * {@code y}.
     * @see #cov(NDArray,Options)
     */
    public static NDArray cov(NDArray m, NDArray y) {
        return Reply.array(Call.operator("stats.cov", new Object[] {m, y}, Named.NONE));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     *
     * <p>Each part of a result is held between -1 and 1. A variable that is constant gives NaN.
     *
     * <p>Operator: {@code stats.corrcoef}. Storage: dense.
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
        return Reply.array(Call.operator("stats.corrcoef", new Object[] {x}, options.named));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     * @see #corrcoef(NDArray,Options)
     */
    public static NDArray corrcoef(NDArray x) {
        return Reply.array(Call.operator("stats.corrcoef", new Object[] {x}, Named.NONE));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     * @see #corrcoef(NDArray,Options)
     */
    public static NDArray corrcoef(NDArray x, NDArray y, Options options) {
        return Reply.array(Call.operator("stats.corrcoef", new Object[] {x, y}, options.named));
    }

    /**
     * Pearson's correlation coefficient of each pair of variables, which are as in {@code cov}.
     * @see #corrcoef(NDArray,Options)
     */
    public static NDArray corrcoef(NDArray x, NDArray y) {
        return Reply.array(Call.operator("stats.corrcoef", new Object[] {x, y}, Named.NONE));
    }
}
