// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

/** The operators of the library {@code plot}. */
public final class PlotOps {
    private PlotOps() {}

    /**
     * The plot that suits an array.
     *
     * <p>That is {@code spy} for a sparse one, {@code line} for a vector or a column, {@code
     * scatter} in the plane for a complex vector, {@code imshow} for a matrix or an image with
     * channels, and {@code hist} for any other.
     *
     * <p>Operator: {@code plot.picture}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure picture(NDArray x, Options options) {
        return (Figure) Call.operator("plot.picture", new Object[] {x}, options.named);
    }

    /**
     * The plot that suits an array.
     * @see #picture(NDArray,Options)
     */
    public static Figure picture(NDArray x) {
        return (Figure) Call.operator("plot.picture", new Object[] {x}, Named.NONE);
    }

    /**
     * The plot that suits an array.
     * @see #picture(NDArray,Options)
     */
    public static Figure picture(NDArray x, String title, Options options) {
        return (Figure) Call.operator("plot.picture", new Object[] {x, title}, options.named);
    }

    /**
     * The plot that suits an array.
     * @see #picture(NDArray,Options)
     */
    public static Figure picture(NDArray x, String title) {
        return (Figure) Call.operator("plot.picture", new Object[] {x, title}, Named.NONE);
    }

    /**
     * A picture of where an array differs from zero. A sparse array stays sparse.
     *
     * <p>Where a pixel covers many elements, its shade is the logarithm of their density: from
     * light to dark blue, or along {@code colormap}. No element is too lone to show. A vector is
     * one row, and the axes after the first count as one.
     *
     * <p>Operator: {@code plot.spy}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code colormap}: one of {@code "viridis"}, {@code "gray"}, {@code "inferno"}, {@code
     * "magma"}, {@code "plasma"}, {@code "cividis"}, {@code "heat"}, {@code "spectrum"}, {@code
     * "rainbow"}, {@code "cool"}, {@code "blues"}, {@code "reds"}, {@code "diverging"}
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure spy(NDArray x, Options options) {
        return (Figure) Call.operator("plot.spy", new Object[] {x}, options.named);
    }

    /**
     * A picture of where an array differs from zero. A sparse array stays sparse.
     * @see #spy(NDArray,Options)
     */
    public static Figure spy(NDArray x) {
        return (Figure) Call.operator("plot.spy", new Object[] {x}, Named.NONE);
    }

    /**
     * A picture of where an array differs from zero. A sparse array stays sparse.
     * @see #spy(NDArray,Options)
     */
    public static Figure spy(NDArray x, String colormap, Options options) {
        return (Figure) Call.operator("plot.spy", new Object[] {x, colormap}, options.named);
    }

    /**
     * A picture of where an array differs from zero. A sparse array stays sparse.
     * @see #spy(NDArray,Options)
     */
    public static Figure spy(NDArray x, String colormap) {
        return (Figure) Call.operator("plot.spy", new Object[] {x, colormap}, Named.NONE);
    }

    /**
     * Shows a matrix in the colours of a map, or an image of shape {@code (height, width, 3 or
     * 4)}.
     *
     * <p>The map, by default viridis, runs from {@code vmin} to {@code vmax}, by default over the
     * finite values shown. NaN is grey, and complex numbers show their absolute value. Channels
     * run from 0 to 255 in {@code uint8}, to 65535 in {@code uint16}, and otherwise to 1 or over
     * their values if those lie outside. Where a pixel covers many elements it shows their mean. A
     * sparse matrix stays sparse.
     *
     * <p>Operator: {@code plot.imshow}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code colormap}: one of {@code "viridis"}, {@code "gray"}, {@code "inferno"}, {@code
     * "magma"}, {@code "plasma"}, {@code "cividis"}, {@code "heat"}, {@code "spectrum"}, {@code
     * "rainbow"}, {@code "cool"}, {@code "blues"}, {@code "reds"}, {@code "diverging"}
     * <li>{@code vmin}: a real number
     * <li>{@code vmax}: a real number
     * <li>{@code colorbar}: true or false, by default {@code true}
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure imshow(NDArray x, Options options) {
        return (Figure) Call.operator("plot.imshow", new Object[] {x}, options.named);
    }

    /**
     * Shows a matrix in the colours of a map, or an image of shape {@code (height, width, 3 or
     * 4)}.
     * @see #imshow(NDArray,Options)
     */
    public static Figure imshow(NDArray x) {
        return (Figure) Call.operator("plot.imshow", new Object[] {x}, Named.NONE);
    }

    /**
     * Shows a matrix in the colours of a map, or an image of shape {@code (height, width, 3 or
     * 4)}.
     * @see #imshow(NDArray,Options)
     */
    public static Figure imshow(NDArray x, String colormap, Options options) {
        return (Figure) Call.operator("plot.imshow", new Object[] {x, colormap}, options.named);
    }

    /**
     * Shows a matrix in the colours of a map, or an image of shape {@code (height, width, 3 or
     * 4)}.
     * @see #imshow(NDArray,Options)
     */
    public static Figure imshow(NDArray x, String colormap) {
        return (Figure) Call.operator("plot.imshow", new Object[] {x, colormap}, Named.NONE);
    }

    /**
     * A surface with the heights in the matrix {@code z}, coloured by height. NaN and infinity
     * leave holes.
     *
     * <p>{@code x} has a position for each column and {@code y} for each row, or either has the
     * shape of {@code z}. They count from 0 by default. Of more than 81 rows or columns, 81 evenly
     * spaced ones are drawn.
     *
     * <p>Operator: {@code plot.surface}. Storage: dense.
     *
     * @param z an array
     * @param options any of these: <ul>
     * <li>{@code x}: an array
     * <li>{@code y}: an array
     * <li>{@code colormap}: one of {@code "viridis"}, {@code "gray"}, {@code "inferno"}, {@code
     * "magma"}, {@code "plasma"}, {@code "cividis"}, {@code "heat"}, {@code "spectrum"}, {@code
     * "rainbow"}, {@code "cool"}, {@code "blues"}, {@code "reds"}, {@code "diverging"}
     * <li>{@code colorbar}: true or false, by default {@code true}
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure surface(NDArray z, Options options) {
        return (Figure) Call.operator("plot.surface", new Object[] {z}, options.named);
    }

    /**
     * A surface with the heights in the matrix {@code z}, coloured by height. NaN and infinity
     * leave holes.
     * @see #surface(NDArray,Options)
     */
    public static Figure surface(NDArray z) {
        return (Figure) Call.operator("plot.surface", new Object[] {z}, Named.NONE);
    }

    /**
     * A surface with the heights in the matrix {@code z}, coloured by height. NaN and infinity
     * leave holes.
     * @see #surface(NDArray,Options)
     */
    public static Figure surface(NDArray z, NDArray x, Options options) {
        return (Figure) Call.operator("plot.surface", new Object[] {z, x}, options.named);
    }

    /**
     * A surface with the heights in the matrix {@code z}, coloured by height. NaN and infinity
     * leave holes.
     * @see #surface(NDArray,Options)
     */
    public static Figure surface(NDArray z, NDArray x) {
        return (Figure) Call.operator("plot.surface", new Object[] {z, x}, Named.NONE);
    }

    /**
     * Lines through points: {@code x} against its positions, {@code y} against {@code x}, or with
     * {@code z} in three dimensions.
     *
     * <p>A matrix has a column for each series, and {@code labels} names those in a legend. NaN
     * and infinity leave gaps. {@code color} is a name such as {@code red}, {@code #rrggbb} or
     * {@code #rrggbbaa}.
     *
     * <p>Operator: {@code plot.line}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code y}: an array
     * <li>{@code z}: an array
     * <li>{@code labels}: a list of texts
     * <li>{@code color}: text
     * <li>{@code marker}: one of {@code "point"}, {@code "circle"}, {@code "square"}, {@code
     * "triangle"}, {@code "cross"}, {@code "plus"}, {@code "star"}
     * <li>{@code linewidth}: a real number, by default {@code 1.5}
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure line(NDArray x, Options options) {
        return (Figure) Call.operator("plot.line", new Object[] {x}, options.named);
    }

    /**
     * Lines through points: {@code x} against its positions, {@code y} against {@code x}, or with
     * {@code z} in three dimensions.
     * @see #line(NDArray,Options)
     */
    public static Figure line(NDArray x) {
        return (Figure) Call.operator("plot.line", new Object[] {x}, Named.NONE);
    }

    /**
     * Lines through points: {@code x} against its positions, {@code y} against {@code x}, or with
     * {@code z} in three dimensions.
     * @see #line(NDArray,Options)
     */
    public static Figure line(NDArray x, NDArray y, Options options) {
        return (Figure) Call.operator("plot.line", new Object[] {x, y}, options.named);
    }

    /**
     * Lines through points: {@code x} against its positions, {@code y} against {@code x}, or with
     * {@code z} in three dimensions.
     * @see #line(NDArray,Options)
     */
    public static Figure line(NDArray x, NDArray y) {
        return (Figure) Call.operator("plot.line", new Object[] {x, y}, Named.NONE);
    }

    /**
     * A marker at each point. The coordinates, {@code labels} and {@code color} are as in {@code
     * line}.
     *
     * <p>{@code markersize} is a width in pixels, which by default falls as the points grow many.
     * {@code values} has a number for each point, which colours it by {@code colormap}.
     *
     * <p>Operator: {@code plot.scatter}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code y}: an array
     * <li>{@code z}: an array
     * <li>{@code labels}: a list of texts
     * <li>{@code color}: text
     * <li>{@code marker}: one of {@code "point"}, {@code "circle"}, {@code "square"}, {@code
     * "triangle"}, {@code "cross"}, {@code "plus"}, {@code "star"}, by default {@code "circle"}
     * <li>{@code markersize}: a real number
     * <li>{@code values}: an array
     * <li>{@code colormap}: one of {@code "viridis"}, {@code "gray"}, {@code "inferno"}, {@code
     * "magma"}, {@code "plasma"}, {@code "cividis"}, {@code "heat"}, {@code "spectrum"}, {@code
     * "rainbow"}, {@code "cool"}, {@code "blues"}, {@code "reds"}, {@code "diverging"}
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure scatter(NDArray x, Options options) {
        return (Figure) Call.operator("plot.scatter", new Object[] {x}, options.named);
    }

    /**
     * A marker at each point. The coordinates, {@code labels} and {@code color} are as in {@code
     * line}.
     * @see #scatter(NDArray,Options)
     */
    public static Figure scatter(NDArray x) {
        return (Figure) Call.operator("plot.scatter", new Object[] {x}, Named.NONE);
    }

    /**
     * A marker at each point. The coordinates, {@code labels} and {@code color} are as in {@code
     * line}.
     * @see #scatter(NDArray,Options)
     */
    public static Figure scatter(NDArray x, NDArray y, Options options) {
        return (Figure) Call.operator("plot.scatter", new Object[] {x, y}, options.named);
    }

    /**
     * A marker at each point. The coordinates, {@code labels} and {@code color} are as in {@code
     * line}.
     * @see #scatter(NDArray,Options)
     */
    public static Figure scatter(NDArray x, NDArray y) {
        return (Figure) Call.operator("plot.scatter", new Object[] {x, y}, Named.NONE);
    }

    /**
     * A field of arrows. {@code points} and {@code vectors} have one shape, whose last axis has 2
     * or 3 coordinates.
     *
     * <p>An arrow is {@code scale} times its vector. By default the longest about reaches its
     * neighbour. Of more than 2500 arrows, an even sample along each leading axis is drawn.
     *
     * <p>Operator: {@code plot.quiver}. Storage: dense.
     *
     * @param points an array
     * @param vectors an array
     * @param options any of these: <ul>
     * <li>{@code scale}: a real number
     * <li>{@code label}: text
     * <li>{@code color}: text
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure quiver(NDArray points, NDArray vectors, Options options) {
        return (Figure) Call.operator("plot.quiver", new Object[] {points, vectors}, options.named);
    }

    /**
     * A field of arrows. {@code points} and {@code vectors} have one shape, whose last axis has 2
     * or 3 coordinates.
     * @see #quiver(NDArray,NDArray,Options)
     */
    public static Figure quiver(NDArray points, NDArray vectors) {
        return (Figure) Call.operator("plot.quiver", new Object[] {points, vectors}, Named.NONE);
    }

    /**
     * A field of arrows. {@code points} and {@code vectors} have one shape, whose last axis has 2
     * or 3 coordinates.
     * @see #quiver(NDArray,NDArray,Options)
     */
    public static Figure quiver(NDArray points, NDArray vectors, double scale, Options options) {
        return (Figure) Call.operator("plot.quiver", new Object[] {points, vectors, scale}, options.named);
    }

    /**
     * A field of arrows. {@code points} and {@code vectors} have one shape, whose last axis has 2
     * or 3 coordinates.
     * @see #quiver(NDArray,NDArray,Options)
     */
    public static Figure quiver(NDArray points, NDArray vectors, double scale) {
        return (Figure) Call.operator("plot.quiver", new Object[] {points, vectors, scale}, Named.NONE);
    }

    /**
     * A histogram of the finite elements, in {@code bins} equal bins from {@code low} to {@code
     * high}.
     *
     * <p>Without limits the bins cover the values, and those of integers hold equally many whole
     * numbers, so there may be fewer. The zeros that a sparse array does not store count too.
     *
     * <p>Operator: {@code plot.hist}. Storage: dense.
     *
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code bins}: an integer, by default {@code 50}
     * <li>{@code low}: a real number
     * <li>{@code high}: a real number
     * <li>{@code label}: text
     * <li>{@code color}: text
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure hist(NDArray x, Options options) {
        return (Figure) Call.operator("plot.hist", new Object[] {x}, options.named);
    }

    /**
     * A histogram of the finite elements, in {@code bins} equal bins from {@code low} to {@code
     * high}.
     * @see #hist(NDArray,Options)
     */
    public static Figure hist(NDArray x) {
        return (Figure) Call.operator("plot.hist", new Object[] {x}, Named.NONE);
    }

    /**
     * A histogram of the finite elements, in {@code bins} equal bins from {@code low} to {@code
     * high}.
     * @see #hist(NDArray,Options)
     */
    public static Figure hist(NDArray x, long bins, Options options) {
        return (Figure) Call.operator("plot.hist", new Object[] {x, bins}, options.named);
    }

    /**
     * A histogram of the finite elements, in {@code bins} equal bins from {@code low} to {@code
     * high}.
     * @see #hist(NDArray,Options)
     */
    public static Figure hist(NDArray x, long bins) {
        return (Figure) Call.operator("plot.hist", new Object[] {x, bins}, Named.NONE);
    }

    /**
     * Bars of these heights, side by side from {@code low} to {@code high}. By default bar {@code
     * i} stands at {@code i}.
     *
     * <p>Operator: {@code plot.bars}. Storage: dense.
     *
     * @param heights an array
     * @param options any of these: <ul>
     * <li>{@code low}: a real number
     * <li>{@code high}: a real number
     * <li>{@code label}: text
     * <li>{@code color}: text
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure bars(NDArray heights, Options options) {
        return (Figure) Call.operator("plot.bars", new Object[] {heights}, options.named);
    }

    /**
     * Bars of these heights, side by side from {@code low} to {@code high}. By default bar {@code
     * i} stands at {@code i}.
     * @see #bars(NDArray,Options)
     */
    public static Figure bars(NDArray heights) {
        return (Figure) Call.operator("plot.bars", new Object[] {heights}, Named.NONE);
    }

    /**
     * Bars of these heights, side by side from {@code low} to {@code high}. By default bar {@code
     * i} stands at {@code i}.
     * @see #bars(NDArray,Options)
     */
    public static Figure bars(NDArray heights, double low, Options options) {
        return (Figure) Call.operator("plot.bars", new Object[] {heights, low}, options.named);
    }

    /**
     * Bars of these heights, side by side from {@code low} to {@code high}. By default bar {@code
     * i} stands at {@code i}.
     * @see #bars(NDArray,Options)
     */
    public static Figure bars(NDArray heights, double low) {
        return (Figure) Call.operator("plot.bars", new Object[] {heights, low}, Named.NONE);
    }

    /**
     * A grid of empty cells, for {@code place} to fill.
     *
     * <p>Operator: {@code plot.cells}. Storage: dense.
     *
     * @param rows an integer
     * @param columns an integer
     * @param options any of these: <ul>
     * <li>{@code title}: text
     * </ul>
     */
    public static Figure cells(long rows, long columns, Options options) {
        return (Figure) Call.operator("plot.cells", new Object[] {rows, columns}, options.named);
    }

    /**
     * A grid of empty cells, for {@code place} to fill.
     * @see #cells(long,long,Options)
     */
    public static Figure cells(long rows, long columns) {
        return (Figure) Call.operator("plot.cells", new Object[] {rows, columns}, Named.NONE);
    }

    /**
     * A grid of empty cells, for {@code place} to fill.
     * @see #cells(long,long,Options)
     */
    public static Figure cells(long rows, long columns, String title, Options options) {
        return (Figure) Call.operator("plot.cells", new Object[] {rows, columns, title}, options.named);
    }

    /**
     * A grid of empty cells, for {@code place} to fill.
     * @see #cells(long,long,Options)
     */
    public static Figure cells(long rows, long columns, String title) {
        return (Figure) Call.operator("plot.cells", new Object[] {rows, columns, title}, Named.NONE);
    }

    /**
     * Opens a window on an X display: the one that {@code display} names, or else {@code DISPLAY}.
     *
     * <p>Any thread may use it. It repaints itself and notices the user only within {@code draw}
     * and {@code poll}.
     *
     * <p>Operator: {@code plot.window}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code width}: an integer, by default {@code 800}
     * <li>{@code height}: an integer, by default {@code 600}
     * <li>{@code title}: text
     * <li>{@code visible}: true or false, by default {@code true}
     * <li>{@code display}: text
     * </ul>
     */
    public static Window window(Options options) {
        return (Window) Call.operator("plot.window", new Object[] {}, options.named);
    }

    /**
     * Opens a window on an X display: the one that {@code display} names, or else {@code DISPLAY}.
     * @see #window(Options)
     */
    public static Window window() {
        return (Window) Call.operator("plot.window", new Object[] {}, Named.NONE);
    }

    /**
     * Opens a window on an X display: the one that {@code display} names, or else {@code DISPLAY}.
     * @see #window(Options)
     */
    public static Window window(long width, Options options) {
        return (Window) Call.operator("plot.window", new Object[] {width}, options.named);
    }

    /**
     * Opens a window on an X display: the one that {@code display} names, or else {@code DISPLAY}.
     * @see #window(Options)
     */
    public static Window window(long width) {
        return (Window) Call.operator("plot.window", new Object[] {width}, Named.NONE);
    }
}
