# frozen_string_literal: true

# Generated from the operator table by ndweave-generate. Do not edit.

module NDWeave
  # The operators of the `io` library.
  module IO
    # Reads the arrays of a file, or only those with these `names`, to the default device.
    #
    # Unless `format` is given, the content tells it, and then the name. The formats are npy,
    # npz with SciPy's sparse layouts, safetensors, MXNet's `.params`, ArrayFire's saved
    # arrays, images, and Matrix Market, LibSVM, edge lists, CSV and TSV, each plain or
    # compressed with gzip, bzip2 or Zstandard. An error names the file, the place and the
    # cause. Pickled data is refused.
    #
    # With `mmap` the first five are mapped and not read, so they may be larger than memory.
    # The arrays are then on the CPU, and a write to one goes to a copy. No program may change
    # the file in place while they live; `save` never does.
    #
    # Storage: as described. Results: `arrays`, `names`.
    #
    # @overload read(path, format: nil, names: nil, mmap: false)
    def self.read(*args, **named)
      Results::IoRead.new(*Wire.call(:"io.read", args, named))
    end

    # Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
    #
    # The end of the file's name tells the format, unless `format` does. npz holds every dtype
    # and storage type, and `compress` deflates it. Text is compressed if its name ends in
    # `.gz`, `.bz2` or `.zst`. A format of dense arrays makes a sparse one dense, and a dtype
    # that a format lacks is an error. `quality` is JPEG's, from 1 to 100, and 90 by default.
    #
    # Storage: as described.
    #
    # @overload write(path, arrays, names: nil, format: nil, compress: false, quality: nil)
    def self.write(*args, **named)
      Wire.call(:"io.write", args, named)
    end

    # Reads a table of numbers, plain or compressed, and the names of its columns.
    #
    # The first rows tell the `delimiter`, the `decimal` and `thousands` marks, and whether
    # there is a `header`, unless those are given. A space as the delimiter stands for any run
    # of blanks. Titles above the headings, blank rows, and comments, which start with one of
    # the characters of `comment`, are left out, and so are the first `skip_rows` lines. Where
    # the text is ambiguous, the error names the line and the option that settles it.
    #
    # `columns` picks columns by position, and `names` by heading. The dtype is `float64` by
    # default, and an integer that this would round is then an error. Empty cells, `NA` and
    # its kin, and the texts in `missing` become `fill_value`, or NaN. So does a row of only
    # delimiters with `keep_empty_rows`.
    #
    # Storage: as described. Results: `x`, `names`.
    #
    # @overload read_csv(path, delimiter: nil, decimal: nil, thousands: nil, header: nil, skip_rows: 0, max_rows: nil, columns: nil, names: nil, dtype: nil, missing: nil, fill_value: nil, comment: :#, keep_empty_rows: false)
    def self.read_csv(*args, **named)
      Results::IoReadCsv.new(*Wire.call(:"io.read_csv", args, named))
    end

    # Writes a real matrix as a table, or a vector as one column, with `names` as its
    # headings.
    #
    # Integers are exact, and floats have the fewest digits that give the same value in their
    # dtype. NaN is written as `missing`. The `delimiter` is a comma by default, a tab if the
    # file's name ends in `.tsv`, and a semicolon if `decimal` is a comma. A name that a
    # spreadsheet would run as a formula gets an apostrophe before it, which `read_csv` drops.
    # The file is compressed if its name ends in `.gz`, `.bz2` or `.zst`. An error leaves an
    # old file whole.
    #
    # Storage: as described.
    #
    # @overload write_csv(path, x, names: nil, delimiter: nil, decimal: :., missing: :nan, comment: nil)
    def self.write_csv(*args, **named)
      Wire.call(:"io.write_csv", args, named)
    end

    # Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its
    # nodes.
    #
    # A line has two integer ids and perhaps a weight, which is otherwise 1. `weighted` says
    # whether to read the third column, and lets further ones be. `#` and `%` start comments.
    # The `delimiter`, the `decimal` mark and the `header` are found as in `read_csv`.
    #
    # With `compact` the ids that occur are numbered from 0 in rising order, and without it an
    # id is a position. It is the default unless `n_nodes`, or a comment from `write_edges`,
    # gives the size. With `undirected` each edge also runs the other way. By default the
    # weights of `duplicates` are added, and an edge without a weight is 1 however often it is
    # listed.
    #
    # Storage: as described. Results: `adjacency`, `ids`.
    #
    # @overload read_edges(path, undirected: nil, weighted: nil, compact: nil, n_nodes: nil, duplicates: nil, dtype: nil, delimiter: nil, decimal: nil, header: nil, skip_rows: 0, out: nil)
    def self.read_edges(*args, **named)
      Results::IoReadEdges.new(*Wire.call(:"io.read_edges", args, named))
    end

    # Writes a real matrix as an edge list, with a line for each stored entry, or if it is
    # dense for each element that is not zero.
    #
    # A node's id is its position, or its element of `ids`. Comments keep the shape, or the
    # ids of nodes without edges, for `read_edges`. With `undirected` the matrix must be
    # symmetric, and each edge is listed once. The file is compressed if its name ends in
    # `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
    #
    # Storage: as described.
    #
    # @overload write_edges(path, x, ids: nil, weighted: true, undirected: false, delimiter: : , comment: nil)
    def self.write_edges(*args, **named)
      Wire.call(:"io.write_edges", args, named)
    end

    # Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
    #
    # `n_features` fixes the width, which otherwise ends at the last feature that occurs.
    # Without `zero_based`, features count from 1 unless a 0 occurs. The values are `float64`
    # or `float32`. The arrays go to the default device; if that has no `float64`, the labels
    # have the values' dtype. An error names the file, the line and the cause.
    #
    # Storage: as described. Results: `x`, `y`, `label_indptr`, `query_ids`.
    #
    # @overload read_libsvm(path, n_features: nil, zero_based: nil, multilabel: false, query_id: false, dtype: nil)
    def self.read_libsvm(*args, **named)
      Results::IoReadLibsvm.new(*Wire.call(:"io.read_libsvm", args, named))
    end

    # Writes a real matrix as LibSVM text, with the labels `y`, or else 0 for each row.
    #
    # With `label_indptr`, row `i` has the labels from `label_indptr[i]` to `label_indptr[i +
    # 1]`. Features count from 1 unless `zero_based`. If the last column stores nothing, a
    # zero is written for it, so that readers find the width. The file is compressed if its
    # name ends in `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
    #
    # Storage: as described.
    #
    # @overload write_libsvm(path, x, y: nil, zero_based: false, query_ids: nil, label_indptr: nil, comment: nil)
    def self.write_libsvm(*args, **named)
      Wire.call(:"io.write_libsvm", args, named)
    end

    # Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow
    # with it.
    #
    # `next_batch` gives `batch_size` rows at a time, as `read_libsvm` would. With `shuffle`
    # each row is drawn from a buffer of `buffer_rows`, and a plain file's blocks are read in
    # random order too. A `seed` makes that repeat. `drop_last` leaves out a last batch that
    # is not full.
    #
    # Each row is in exactly one of `num_parts` parts, of which this reads number `part`, from
    # 0. A part of a plain file is a range of its bytes. Any other file is read whole for each
    # part.
    #
    # Storage: as described.
    #
    # @overload open_libsvm(path, batch_size, n_features, zero_based: false, shuffle: false, seed: nil, buffer_rows: 65536, part: 0, num_parts: 1, drop_last: false, multilabel: false, query_id: false, dtype: nil, device: nil)
    def self.open_libsvm(*args, **named)
      Wire.call(:"io.open_libsvm", args, named)
    end

    # The next batch of an open LibSVM file. At the end it has no rows.
    #
    # Storage: as described. Results: `x`, `y`, `label_indptr`, `query_ids`.
    #
    # @overload next_batch(stream)
    def self.next_batch(*args, **named)
      Results::IoNextBatch.new(*Wire.call(:"io.next_batch", args, named))
    end

    # Reads a Matrix Market file, plain or compressed, in the storage type `stype`.
    #
    # By default the array format gives a dense array, and coordinates give csr, or coo for a
    # vector. coo takes no memory for empty rows, so it suits a matrix with far more rows than
    # entries.
    #
    # Storage: as described.
    #
    # @overload read_matrix_market(path, stype: nil, out: nil)
    def self.read_matrix_market(*args, **named)
      Wire.call(:"io.read_matrix_market", args, named)
    end

    # Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and
    # a sparse one as coordinates.
    #
    # `field` follows from the dtype unless it is given, and must hold every value. With a
    # `symmetry`, which is checked, only the lower triangle is written. The file is compressed
    # if its name ends in `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
    #
    # Storage: as described.
    #
    # @overload write_matrix_market(path, x, field: nil, symmetry: :general, comment: nil)
    def self.write_matrix_market(*args, **named)
      Wire.call(:"io.write_matrix_market", args, named)
    end

    # What the operators of a LibSvmStream work on, with them as methods.
    class LibSvmStream < Resource
      # The next batch of an open LibSVM file. At the end it has no rows.
      #
      # @overload next_batch()
      # @see NDWeave::IO.next_batch
      def next_batch(*args, **named)
        Results::IoNextBatch.new(*Wire.call(:"io.next_batch", args.unshift(self), named))
      end
    end
  end
end
