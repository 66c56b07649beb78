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

    # Reads a LibSVM file, plain or compressed with gzip or bzip2.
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
  end
end
