// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.nio.file.Path;

/** What the operators of a Figure work on, with those as methods. */
public final class Figure extends Resource {
    Figure(long handle) {
        super(handle);
    }

    /**
     * The figure with a title and names for its axes. Those that are not given stay.
     *
     * <p>Operator: {@code plot.labels}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code title}: text
     * <li>{@code xlabel}: text
     * <li>{@code ylabel}: text
     * <li>{@code zlabel}: text
     * </ul>
     */
    public Figure labels(Options options) {
        return (Figure) Call.operator("plot.labels", new Object[] {this}, options.named);
    }

    /**
     * The figure with a title and names for its axes. Those that are not given stay.
     * @see #labels(Options)
     */
    public Figure labels() {
        return (Figure) Call.operator("plot.labels", new Object[] {this}, Named.NONE);
    }

    /**
     * The figure with a title and names for its axes. Those that are not given stay.
     * @see #labels(Options)
     */
    public Figure labels(String title, Options options) {
        return (Figure) Call.operator("plot.labels", new Object[] {this, title}, options.named);
    }

    /**
     * The figure with a title and names for its axes. Those that are not given stay.
     * @see #labels(Options)
     */
    public Figure labels(String title) {
        return (Figure) Call.operator("plot.labels", new Object[] {this, title}, Named.NONE);
    }

    /**
     * The figure with other settings for one axis. Those that are not given stay.
     *
     * <p>It runs from {@code low} to {@code high}, backwards if those fall. {@code format} writes
     * the ticks as C's {@code printf} does, such as {@code %.2f s}. With {@code log} the axis is
     * logarithmic, and shows only positive numbers.
     *
     * <p>Operator: {@code plot.axis}. Storage: dense.
     *
     * @param which one of {@code "x"}, {@code "y"}, {@code "z"}
     * @param options any of these: <ul>
     * <li>{@code low}: a real number
     * <li>{@code high}: a real number
     * <li>{@code format}: text
     * <li>{@code log}: true or false
     * </ul>
     */
    public Figure axis(String which, Options options) {
        return (Figure) Call.operator("plot.axis", new Object[] {this, which}, options.named);
    }

    /**
     * The figure with other settings for one axis. Those that are not given stay.
     * @see #axis(String,Options)
     */
    public Figure axis(String which) {
        return (Figure) Call.operator("plot.axis", new Object[] {this, which}, Named.NONE);
    }

    /**
     * The figure with other settings for one axis. Those that are not given stay.
     * @see #axis(String,Options)
     */
    public Figure axis(String which, double low, Options options) {
        return (Figure) Call.operator("plot.axis", new Object[] {this, which, low}, options.named);
    }

    /**
     * The figure with other settings for one axis. Those that are not given stay.
     * @see #axis(String,Options)
     */
    public Figure axis(String which, double low) {
        return (Figure) Call.operator("plot.axis", new Object[] {this, which, low}, Named.NONE);
    }

    /**
     * A plot in three dimensions, seen from another side. The angles are in degrees.
     *
     * <p>Operator: {@code plot.view}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code azimuth}: a real number, by default {@code -60.0}
     * <li>{@code elevation}: a real number, by default {@code 28.0}
     * </ul>
     */
    public Figure view(Options options) {
        return (Figure) Call.operator("plot.view", new Object[] {this}, options.named);
    }

    /**
     * A plot in three dimensions, seen from another side. The angles are in degrees.
     * @see #view(Options)
     */
    public Figure view() {
        return (Figure) Call.operator("plot.view", new Object[] {this}, Named.NONE);
    }

    /**
     * A plot in three dimensions, seen from another side. The angles are in degrees.
     * @see #view(Options)
     */
    public Figure view(double azimuth, Options options) {
        return (Figure) Call.operator("plot.view", new Object[] {this, azimuth}, options.named);
    }

    /**
     * A plot in three dimensions, seen from another side. The angles are in degrees.
     * @see #view(Options)
     */
    public Figure view(double azimuth) {
        return (Figure) Call.operator("plot.view", new Object[] {this, azimuth}, Named.NONE);
    }

    /**
     * The figure with the marks of {@code other} drawn over it, on the same axes.
     *
     * <p>Operator: {@code plot.overlay}. Storage: dense.
     *
     * @param other a Figure
     */
    public Figure overlay(Figure other) {
        return (Figure) Call.operator("plot.overlay", new Object[] {this, other}, Named.NONE);
    }

    /**
     * The grid with {@code part} in one of its cells, which count from 0 at the top left.
     *
     * <p>Operator: {@code plot.place}. Storage: dense.
     *
     * @param part a Figure
     * @param row an integer
     * @param column an integer
     */
    public Figure place(Figure part, long row, long column) {
        return (Figure) Call.operator("plot.place", new Object[] {this, part, row, column}, Named.NONE);
    }

    /**
     * Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file whole.
     *
     * <p>The end of the name tells the format, unless {@code format} does. {@code scale}
     * multiplies the pixels, and leaves the layout as it is.
     *
     * <p>Operator: {@code plot.save}. Storage: dense.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code width}: an integer, by default {@code 800}
     * <li>{@code height}: an integer, by default {@code 600}
     * <li>{@code scale}: a real number, by default {@code 1.0}
     * <li>{@code format}: one of {@code "png"}, {@code "svg"}
     * </ul>
     */
    public void save(Path path, Options options) {
        Call.operator("plot.save", new Object[] {this, path}, options.named);
    }

    /**
     * Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file whole.
     * @see #save(Path,Options)
     */
    public void save(Path path) {
        Call.operator("plot.save", new Object[] {this, path}, Named.NONE);
    }

    /**
     * Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file whole.
     * @see #save(Path,Options)
     */
    public void save(Path path, long width, Options options) {
        Call.operator("plot.save", new Object[] {this, path, width}, options.named);
    }

    /**
     * Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file whole.
     * @see #save(Path,Options)
     */
    public void save(Path path, long width) {
        Call.operator("plot.save", new Object[] {this, path, width}, Named.NONE);
    }

    /**
     * The bytes that {@code save} would write, as a {@code uint8} vector on the default device.
     *
     * <p>Operator: {@code plot.encode}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code format}: one of {@code "png"}, {@code "svg"}, by default {@code "png"}
     * <li>{@code width}: an integer, by default {@code 800}
     * <li>{@code height}: an integer, by default {@code 600}
     * <li>{@code scale}: a real number, by default {@code 1.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public NDArray encode(Options options) {
        return Reply.array(Call.operator("plot.encode", new Object[] {this}, options.named));
    }

    /**
     * The bytes that {@code save} would write, as a {@code uint8} vector on the default device.
     * @see #encode(Options)
     */
    public NDArray encode() {
        return Reply.array(Call.operator("plot.encode", new Object[] {this}, Named.NONE));
    }

    /**
     * The bytes that {@code save} would write, as a {@code uint8} vector on the default device.
     * @see #encode(Options)
     */
    public NDArray encode(String format, Options options) {
        return Reply.array(Call.operator("plot.encode", new Object[] {this, format}, options.named));
    }

    /**
     * The bytes that {@code save} would write, as a {@code uint8} vector on the default device.
     * @see #encode(Options)
     */
    public NDArray encode(String format) {
        return Reply.array(Call.operator("plot.encode", new Object[] {this, format}, Named.NONE));
    }

    /**
     * The figure's pixels on the default device: {@code uint8} of shape {@code (height, width, 3)}
     * at scale 1.
     *
     * <p>Operator: {@code plot.render}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code width}: an integer, by default {@code 800}
     * <li>{@code height}: an integer, by default {@code 600}
     * <li>{@code scale}: a real number, by default {@code 1.0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public NDArray render(Options options) {
        return Reply.array(Call.operator("plot.render", new Object[] {this}, options.named));
    }

    /**
     * The figure's pixels on the default device: {@code uint8} of shape {@code (height, width, 3)}
     * at scale 1.
     * @see #render(Options)
     */
    public NDArray render() {
        return Reply.array(Call.operator("plot.render", new Object[] {this}, Named.NONE));
    }

    /**
     * The figure's pixels on the default device: {@code uint8} of shape {@code (height, width, 3)}
     * at scale 1.
     * @see #render(Options)
     */
    public NDArray render(long width, Options options) {
        return Reply.array(Call.operator("plot.render", new Object[] {this, width}, options.named));
    }

    /**
     * The figure's pixels on the default device: {@code uint8} of shape {@code (height, width, 3)}
     * at scale 1.
     * @see #render(Options)
     */
    public NDArray render(long width) {
        return Reply.array(Call.operator("plot.render", new Object[] {this, width}, Named.NONE));
    }

    /**
     * Shows the figure in a new window, and waits until the user closes it or {@code timeout}
     * seconds pass.
     *
     * <p>Operator: {@code plot.show}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code width}: an integer, by default {@code 800}
     * <li>{@code height}: an integer, by default {@code 600}
     * <li>{@code timeout}: a real number
     * <li>{@code display}: text
     * </ul>
     */
    public void show(Options options) {
        Call.operator("plot.show", new Object[] {this}, options.named);
    }

    /**
     * Shows the figure in a new window, and waits until the user closes it or {@code timeout}
     * seconds pass.
     * @see #show(Options)
     */
    public void show() {
        Call.operator("plot.show", new Object[] {this}, Named.NONE);
    }

    /**
     * Shows the figure in a new window, and waits until the user closes it or {@code timeout}
     * seconds pass.
     * @see #show(Options)
     */
    public void show(long width, Options options) {
        Call.operator("plot.show", new Object[] {this, width}, options.named);
    }

    /**
     * Shows the figure in a new window, and waits until the user closes it or {@code timeout}
     * seconds pass.
     * @see #show(Options)
     */
    public void show(long width) {
        Call.operator("plot.show", new Object[] {this, width}, Named.NONE);
    }
}
