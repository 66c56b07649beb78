// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.util.List;

/** What the operators of a Window work on, with those as methods. */
public final class Window extends Resource {
    Window(long handle) {
        super(handle);
    }

    /** What {@code draw} gives. */
    public record DrawResult(boolean closed, long width, long height) {
        private static DrawResult of(List<?> values) {
            return new DrawResult((Boolean) values.get(0), (Long) values.get(1), (Long) values.get(2));
        }
    }

    /**
     * Shows a figure in the window, in place of the last, and polls. A closed window ignores it.
     *
     * <p>Operator: {@code plot.draw}. Storage: dense.
     *
     * @param figure a Figure
     */
    public DrawResult draw(Figure figure) {
        return DrawResult.of((List<?>) Call.operator("plot.draw", new Object[] {this, figure}, Named.NONE));
    }

    /** What {@code poll} gives. */
    public record PollResult(boolean closed, long width, long height) {
        private static PollResult of(List<?> values) {
            return new PollResult((Boolean) values.get(0), (Long) values.get(1), (Long) values.get(2));
        }
    }

    /**
     * Repaints the window if it was uncovered or resized, and tells whether it is closed, and its
     * size.
     *
     * <p>The user closes it with its button or the Escape key.
     *
     * <p>Operator: {@code plot.poll}. Storage: dense.
     */
    public PollResult poll() {
        return PollResult.of((List<?>) Call.operator("plot.poll", new Object[] {this}, Named.NONE));
    }

    /**
     * Changes the window's title, position, size or visibility. What is not given stays.
     *
     * <p>Operator: {@code plot.configure}. Storage: dense.
     *
     * @param options any of these: <ul>
     * <li>{@code title}: text
     * <li>{@code left}: an integer
     * <li>{@code top}: an integer
     * <li>{@code width}: an integer
     * <li>{@code height}: an integer
     * <li>{@code visible}: true or false
     * </ul>
     */
    public void configure(Options options) {
        Call.operator("plot.configure", new Object[] {this}, options.named);
    }

    /**
     * Changes the window's title, position, size or visibility. What is not given stays.
     * @see #configure(Options)
     */
    public void configure() {
        Call.operator("plot.configure", new Object[] {this}, Named.NONE);
    }

    /**
     * Changes the window's title, position, size or visibility. What is not given stays.
     * @see #configure(Options)
     */
    public void configure(String title, Options options) {
        Call.operator("plot.configure", new Object[] {this, title}, options.named);
    }

    /**
     * Changes the window's title, position, size or visibility. What is not given stays.
     * @see #configure(Options)
     */
    public void configure(String title) {
        Call.operator("plot.configure", new Object[] {this, title}, Named.NONE);
    }

    /**
     * Closes the window, if it is open.
     *
     * <p>Operator: {@code plot.close_window}. Storage: dense.
     */
    public void closeWindow() {
        Call.operator("plot.close_window", new Object[] {this}, Named.NONE);
    }
}
