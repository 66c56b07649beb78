# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `plot` library.
  module Plot
    # The plot that suits an array.
    #
    # That is `spy` for a sparse one, `line` for a vector or a column, `scatter` in the plane
    # for a complex vector, `imshow` for a matrix or an image with channels, and `hist` for
    # any other.
    #
    # Storage: dense.
    #
    # @overload picture(x, title: nil)
    def self.picture(*args, **named)
      Wire.call(:"plot.picture", args, named)
    end

    # A picture of where an array differs from zero. A sparse array stays sparse.
    #
    # Where a pixel covers many elements, its shade is the logarithm of their density: from
    # light to dark blue, or along `colormap`. No element is too lone to show. A vector is one
    # row, and the axes after the first count as one.
    #
    # Storage: dense.
    #
    # @overload spy(x, colormap: nil, title: nil)
    def self.spy(*args, **named)
      Wire.call(:"plot.spy", args, named)
    end

    # Shows a matrix in the colours of a map, or an image of shape `(height, width, 3 or 4)`.
    #
    # The map, by default viridis, runs from `vmin` to `vmax`, by default over the finite
    # values shown. NaN is grey, and complex numbers show their absolute value. Channels run
    # from 0 to 255 in `uint8`, to 65535 in `uint16`, and otherwise to 1 or over their values
    # if those lie outside. Where a pixel covers many elements it shows their mean. A sparse
    # matrix stays sparse.
    #
    # Storage: dense.
    #
    # @overload imshow(x, colormap: nil, vmin: nil, vmax: nil, colorbar: true, title: nil)
    def self.imshow(*args, **named)
      Wire.call(:"plot.imshow", args, named)
    end

    # A surface with the heights in the matrix `z`, coloured by height. NaN and infinity leave
    # holes.
    #
    # `x` has a position for each column and `y` for each row, or either has the shape of `z`.
    # They count from 0 by default. Of more than 81 rows or columns, 81 evenly spaced ones are
    # drawn.
    #
    # Storage: dense.
    #
    # @overload surface(z, x: nil, y: nil, colormap: nil, colorbar: true, title: nil)
    def self.surface(*args, **named)
      Wire.call(:"plot.surface", args, named)
    end

    # Lines through points: `x` against its positions, `y` against `x`, or with `z` in three
    # dimensions.
    #
    # A matrix has a column for each series, and `labels` names those in a legend. NaN and
    # infinity leave gaps. `color` is a name such as `red`, `#rrggbb` or `#rrggbbaa`.
    #
    # Storage: dense.
    #
    # @overload line(x, y: nil, z: nil, labels: nil, color: nil, marker: nil, linewidth: 1.5, title: nil)
    def self.line(*args, **named)
      Wire.call(:"plot.line", args, named)
    end

    # A marker at each point. The coordinates, `labels` and `color` are as in `line`.
    #
    # `markersize` is a width in pixels, which by default falls as the points grow many.
    # `values` has a number for each point, which colours it by `colormap`.
    #
    # Storage: dense.
    #
    # @overload scatter(x, y: nil, z: nil, labels: nil, color: nil, marker: :circle, markersize: nil, values: nil, colormap: nil, title: nil)
    def self.scatter(*args, **named)
      Wire.call(:"plot.scatter", args, named)
    end

    # A field of arrows. `points` and `vectors` have one shape, whose last axis has 2 or 3
    # coordinates.
    #
    # An arrow is `scale` times its vector. By default the longest about reaches its
    # neighbour. Of more than 2500 arrows, an even sample along each leading axis is drawn.
    #
    # Storage: dense.
    #
    # @overload quiver(points, vectors, scale: nil, label: nil, color: nil, title: nil)
    def self.quiver(*args, **named)
      Wire.call(:"plot.quiver", args, named)
    end

    # A histogram of the finite elements, in `bins` equal bins from `low` to `high`.
    #
    # Without limits the bins cover the values, and those of integers hold equally many whole
    # numbers, so there may be fewer. The zeros that a sparse array does not store count too.
    #
    # Storage: dense.
    #
    # @overload hist(x, bins: 50, low: nil, high: nil, label: nil, color: nil, title: nil)
    def self.hist(*args, **named)
      Wire.call(:"plot.hist", args, named)
    end

    # Bars of these heights, side by side from `low` to `high`. By default bar `i` stands at
    # `i`.
    #
    # Storage: dense.
    #
    # @overload bars(heights, low: nil, high: nil, label: nil, color: nil, title: nil)
    def self.bars(*args, **named)
      Wire.call(:"plot.bars", args, named)
    end

    # The figure with a title and names for its axes. Those that are not given stay.
    #
    # Storage: dense.
    #
    # @overload labels(figure, title: nil, xlabel: nil, ylabel: nil, zlabel: nil)
    def self.labels(*args, **named)
      Wire.call(:"plot.labels", args, named)
    end

    # The figure with other settings for one axis. Those that are not given stay.
    #
    # It runs from `low` to `high`, backwards if those fall. `format` writes the ticks as C's
    # `printf` does, such as `%.2f s`. With `log` the axis is logarithmic, and shows only
    # positive numbers.
    #
    # Storage: dense.
    #
    # @overload axis(figure, which, low: nil, high: nil, format: nil, log: nil)
    def self.axis(*args, **named)
      Wire.call(:"plot.axis", args, named)
    end

    # A plot in three dimensions, seen from another side. The angles are in degrees.
    #
    # Storage: dense.
    #
    # @overload view(figure, azimuth: -60.0, elevation: 28.0)
    def self.view(*args, **named)
      Wire.call(:"plot.view", args, named)
    end

    # The figure with the marks of `other` drawn over it, on the same axes.
    #
    # Storage: dense.
    #
    # @overload overlay(figure, other)
    def self.overlay(*args, **named)
      Wire.call(:"plot.overlay", args, named)
    end

    # A grid of empty cells, for `place` to fill.
    #
    # Storage: dense.
    #
    # @overload cells(rows, columns, title: nil)
    def self.cells(*args, **named)
      Wire.call(:"plot.cells", args, named)
    end

    # The grid with `part` in one of its cells, which count from 0 at the top left.
    #
    # Storage: dense.
    #
    # @overload place(figure, part, row, column)
    def self.place(*args, **named)
      Wire.call(:"plot.place", args, named)
    end

    # Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file
    # whole.
    #
    # The end of the name tells the format, unless `format` does. `scale` multiplies the
    # pixels, and leaves the layout as it is.
    #
    # Storage: dense.
    #
    # @overload save(figure, path, width: 800, height: 600, scale: 1.0, format: nil)
    def self.save(*args, **named)
      Wire.call(:"plot.save", args, named)
    end

    # The bytes that `save` would write, as a `uint8` vector on the default device.
    #
    # Storage: dense.
    #
    # @overload encode(figure, format: :png, width: 800, height: 600, scale: 1.0, out: nil)
    def self.encode(*args, **named)
      Wire.call(:"plot.encode", args, named)
    end

    # The figure's pixels on the default device: `uint8` of shape `(height, width, 3)` at
    # scale 1.
    #
    # Storage: dense.
    #
    # @overload render(figure, width: 800, height: 600, scale: 1.0, out: nil)
    def self.render(*args, **named)
      Wire.call(:"plot.render", args, named)
    end

    # Opens a window on an X display: the one that `display` names, or else `DISPLAY`.
    #
    # Any thread may use it. It repaints itself and notices the user only within `draw` and
    # `poll`.
    #
    # Storage: dense.
    #
    # @overload window(width: 800, height: 600, title: nil, visible: true, display: nil)
    def self.window(*args, **named)
      Wire.call(:"plot.window", args, named)
    end

    # Shows a figure in the window, in place of the last, and polls. A closed window ignores
    # it.
    #
    # Storage: dense. Results: `closed`, `width`, `height`.
    #
    # @overload draw(window, figure)
    def self.draw(*args, **named)
      Results::PlotDraw.new(*Wire.call(:"plot.draw", args, named))
    end

    # Repaints the window if it was uncovered or resized, and tells whether it is closed, and
    # its size.
    #
    # The user closes it with its button or the Escape key.
    #
    # Storage: dense. Results: `closed`, `width`, `height`.
    #
    # @overload poll(window)
    def self.poll(*args, **named)
      Results::PlotPoll.new(*Wire.call(:"plot.poll", args, named))
    end

    # Changes the window's title, position, size or visibility. What is not given stays.
    #
    # Storage: dense.
    #
    # @overload configure(window, title: nil, left: nil, top: nil, width: nil, height: nil, visible: nil)
    def self.configure(*args, **named)
      Wire.call(:"plot.configure", args, named)
    end

    # Closes the window, if it is open.
    #
    # Storage: dense.
    #
    # @overload close_window(window)
    def self.close_window(*args, **named)
      Wire.call(:"plot.close_window", args, named)
    end

    # Shows the figure in a new window, and waits until the user closes it or `timeout`
    # seconds pass.
    #
    # Storage: dense.
    #
    # @overload show(figure, width: 800, height: 600, timeout: nil, display: nil)
    def self.show(*args, **named)
      Wire.call(:"plot.show", args, named)
    end

    # What the operators of a Figure work on, with them as methods.
    class Figure < Resource
      # The figure with a title and names for its axes. Those that are not given stay.
      #
      # @overload labels(title: nil, xlabel: nil, ylabel: nil, zlabel: nil)
      # @see NDWeave::Plot.labels
      def labels(*args, **named)
        Wire.call(:"plot.labels", args.unshift(self), named)
      end

      # The figure with other settings for one axis. Those that are not given stay.
      #
      # @overload axis(which, low: nil, high: nil, format: nil, log: nil)
      # @see NDWeave::Plot.axis
      def axis(*args, **named)
        Wire.call(:"plot.axis", args.unshift(self), named)
      end

      # A plot in three dimensions, seen from another side. The angles are in degrees.
      #
      # @overload view(azimuth: -60.0, elevation: 28.0)
      # @see NDWeave::Plot.view
      def view(*args, **named)
        Wire.call(:"plot.view", args.unshift(self), named)
      end

      # The figure with the marks of `other` drawn over it, on the same axes.
      #
      # @overload overlay(other)
      # @see NDWeave::Plot.overlay
      def overlay(*args, **named)
        Wire.call(:"plot.overlay", args.unshift(self), named)
      end

      # The grid with `part` in one of its cells, which count from 0 at the top left.
      #
      # @overload place(part, row, column)
      # @see NDWeave::Plot.place
      def place(*args, **named)
        Wire.call(:"plot.place", args.unshift(self), named)
      end

      # Writes the figure as PNG or SVG. An error, a full disk or a kill leaves an old file
      # whole.
      #
      # @overload save(path, width: 800, height: 600, scale: 1.0, format: nil)
      # @see NDWeave::Plot.save
      def save(*args, **named)
        Wire.call(:"plot.save", args.unshift(self), named)
      end

      # The bytes that `save` would write, as a `uint8` vector on the default device.
      #
      # @overload encode(format: :png, width: 800, height: 600, scale: 1.0, out: nil)
      # @see NDWeave::Plot.encode
      def encode(*args, **named)
        Wire.call(:"plot.encode", args.unshift(self), named)
      end

      # The figure's pixels on the default device: `uint8` of shape `(height, width, 3)` at
      # scale 1.
      #
      # @overload render(width: 800, height: 600, scale: 1.0, out: nil)
      # @see NDWeave::Plot.render
      def render(*args, **named)
        Wire.call(:"plot.render", args.unshift(self), named)
      end

      # Shows the figure in a new window, and waits until the user closes it or `timeout`
      # seconds pass.
      #
      # @overload show(width: 800, height: 600, timeout: nil, display: nil)
      # @see NDWeave::Plot.show
      def show(*args, **named)
        Wire.call(:"plot.show", args.unshift(self), named)
      end
    end

    # What the operators of a Window work on, with them as methods.
    class Window < Resource
      # Shows a figure in the window, in place of the last, and polls. A closed window ignores
      # it.
      #
      # @overload draw(figure)
      # @see NDWeave::Plot.draw
      def draw(*args, **named)
        Results::PlotDraw.new(*Wire.call(:"plot.draw", args.unshift(self), named))
      end

      # Repaints the window if it was uncovered or resized, and tells whether it is closed, and
      # its size.
      #
      # @overload poll()
      # @see NDWeave::Plot.poll
      def poll(*args, **named)
        Results::PlotPoll.new(*Wire.call(:"plot.poll", args.unshift(self), named))
      end

      # Changes the window's title, position, size or visibility. What is not given stays.
      #
      # @overload configure(title: nil, left: nil, top: nil, width: nil, height: nil, visible: nil)
      # @see NDWeave::Plot.configure
      def configure(*args, **named)
        Wire.call(:"plot.configure", args.unshift(self), named)
      end

      # Closes the window, if it is open.
      #
      # @overload close_window()
      # @see NDWeave::Plot.close_window
      def close_window(*args, **named)
        Wire.call(:"plot.close_window", args.unshift(self), named)
      end
    end
  end
end
