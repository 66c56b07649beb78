// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The operators of the library {@code io}. */
public final class IoOps {
    private IoOps() {}

    /** What {@code read} gives. */
    public record ReadResult(List<NDArray> arrays, List<String> names) {
        private static ReadResult of(List<?> values) {
            return new ReadResult(Reply.list(values.get(0)), Reply.list(values.get(1)));
        }
    }

    /**
     * Reads the arrays of a file, or only those with these {@code names}, to the default device.
     *
     * <p>Unless {@code format} is given, the content tells it, and then the name. The formats are
     * npy, npz with SciPy's sparse layouts, safetensors, MXNet's {@code .params}, ArrayFire's
     * saved arrays, images, and Matrix Market, LibSVM, edge lists, CSV and TSV, each plain or
     * compressed with gzip, bzip2 or Zstandard. An error names the file, the place and the cause.
     * Pickled data is refused.
     *
     * <p>With {@code mmap} the first five are mapped and not read, so they may be larger than
     * memory. The arrays are then on the CPU, and a write to one goes to a copy. No program may
     * change the file in place while they live; {@code save} never does.
     *
     * <p>Operator: {@code io.read}. Storage: as described.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code format}: one of {@code "params"}, {@code "npy"}, {@code "npz"}, {@code
     * "safetensors"}, {@code "arrayfire"}, {@code "mtx"}, {@code "libsvm"}, {@code "edges"},
     * {@code "csv"}, {@code "tsv"}, {@code "png"}, {@code "jpeg"}, {@code "tiff"}, {@code "bmp"},
     * {@code "ppm"}, {@code "ico"}, {@code "hdr"}, {@code "exr"}
     * <li>{@code names}: a list of texts
     * <li>{@code mmap}: true or false, by default {@code false}
     * </ul>
     */
    public static ReadResult read(Path path, Options options) {
        return ReadResult.of((List<?>) Call.operator("io.read", new Object[] {path}, options.named));
    }

    /**
     * Reads the arrays of a file, or only those with these {@code names}, to the default device.
     * @see #read(Path,Options)
     */
    public static ReadResult read(Path path) {
        return ReadResult.of((List<?>) Call.operator("io.read", new Object[] {path}, Named.NONE));
    }

    /**
     * Reads the arrays of a file, or only those with these {@code names}, to the default device.
     * @see #read(Path,Options)
     */
    public static ReadResult read(Path path, String format, Options options) {
        return ReadResult.of((List<?>) Call.operator("io.read", new Object[] {path, format}, options.named));
    }

    /**
     * Reads the arrays of a file, or only those with these {@code names}, to the default device.
     * @see #read(Path,Options)
     */
    public static ReadResult read(Path path, String format) {
        return ReadResult.of((List<?>) Call.operator("io.read", new Object[] {path, format}, Named.NONE));
    }

    /**
     * Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
     *
     * <p>The end of the file's name tells the format, unless {@code format} does. npz holds every
     * dtype and storage type, and {@code compress} deflates it. Text is compressed if its name
     * ends in {@code .gz}, {@code .bz2} or {@code .zst}. A format of dense arrays makes a sparse
     * one dense, and a dtype that a format lacks is an error. {@code quality} is JPEG's, from 1 to
     * 100, and 90 by default.
     *
     * <p>Operator: {@code io.write}. Storage: as described.
     *
     * @param path a file's path
     * @param arrays a list of arrays
     * @param options any of these: <ul>
     * <li>{@code names}: a list of texts
     * <li>{@code format}: one of {@code "params"}, {@code "npy"}, {@code "npz"}, {@code
     * "safetensors"}, {@code "arrayfire"}, {@code "mtx"}, {@code "libsvm"}, {@code "edges"},
     * {@code "csv"}, {@code "tsv"}, {@code "png"}, {@code "jpeg"}, {@code "tiff"}, {@code "bmp"},
     * {@code "ppm"}, {@code "ico"}, {@code "hdr"}, {@code "exr"}
     * <li>{@code compress}: true or false, by default {@code false}
     * <li>{@code quality}: an integer
     * </ul>
     */
    public static void write(Path path, List<NDArray> arrays, Options options) {
        Call.operator("io.write", new Object[] {path, arrays}, options.named);
    }

    /**
     * Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
     * @see #write(Path,List,Options)
     */
    public static void write(Path path, List<NDArray> arrays) {
        Call.operator("io.write", new Object[] {path, arrays}, Named.NONE);
    }

    /**
     * Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
     * @see #write(Path,List,Options)
     */
    public static void write(Path path, List<NDArray> arrays, List<String> names, Options options) {
        Call.operator("io.write", new Object[] {path, arrays, names}, options.named);
    }

    /**
     * Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
     * @see #write(Path,List,Options)
     */
    public static void write(Path path, List<NDArray> arrays, List<String> names) {
        Call.operator("io.write", new Object[] {path, arrays, names}, Named.NONE);
    }

    /** What {@code readCsv} gives. */
    public record ReadCsvResult(NDArray x, List<String> names) {
        private static ReadCsvResult of(List<?> values) {
            return new ReadCsvResult(Reply.array(values.get(0)), Reply.list(values.get(1)));
        }
    }

    /**
     * Reads a table of numbers, plain or compressed, and the names of its columns.
     *
     * <p>The first rows tell the {@code delimiter}, the {@code decimal} and {@code thousands}
     * marks, and whether there is a {@code header}, unless those are given. A space as the
     * delimiter stands for any run of blanks. Titles above the headings, blank rows, and comments,
     * which start with one of the characters of {@code comment}, are left out, and so are the
     * first {@code skipRows} lines. Where the text is ambiguous, the error names the line and the
     * option that settles it.
     *
     * <p>{@code columns} picks columns by position, and {@code names} by heading. The dtype is
     * {@code float64} by default, and an integer that this would round is then an error. Empty
     * cells, {@code NA} and its kin, and the texts in {@code missing} become {@code fillValue}, or
     * NaN. So does a row of only delimiters with {@code keepEmptyRows}.
     *
     * <p>Operator: {@code io.read_csv}. Storage: as described.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code delimiter}: text
     * <li>{@code decimal}: text
     * <li>{@code thousands}: text
     * <li>{@code header}: true or false
     * <li>{@code skipRows}: an integer, by default {@code 0}
     * <li>{@code maxRows}: an integer
     * <li>{@code columns}: one integer or several
     * <li>{@code names}: a list of texts
     * <li>{@code dtype}: a dtype
     * <li>{@code missing}: a list of texts
     * <li>{@code fillValue}: a number
     * <li>{@code comment}: text, by default {@code "#"}
     * <li>{@code keepEmptyRows}: true or false, by default {@code false}
     * </ul>
     */
    public static ReadCsvResult readCsv(Path path, Options options) {
        return ReadCsvResult.of((List<?>) Call.operator("io.read_csv", new Object[] {path}, options.named));
    }

    /**
     * Reads a table of numbers, plain or compressed, and the names of its columns.
     * @see #readCsv(Path,Options)
     */
    public static ReadCsvResult readCsv(Path path) {
        return ReadCsvResult.of((List<?>) Call.operator("io.read_csv", new Object[] {path}, Named.NONE));
    }

    /**
     * Reads a table of numbers, plain or compressed, and the names of its columns.
     * @see #readCsv(Path,Options)
     */
    public static ReadCsvResult readCsv(Path path, String delimiter, Options options) {
        return ReadCsvResult.of((List<?>) Call.operator("io.read_csv", new Object[] {path, delimiter}, options.named));
    }

    /**
     * Reads a table of numbers, plain or compressed, and the names of its columns.
     * @see #readCsv(Path,Options)
     */
    public static ReadCsvResult readCsv(Path path, String delimiter) {
        return ReadCsvResult.of((List<?>) Call.operator("io.read_csv", new Object[] {path, delimiter}, Named.NONE));
    }

    /**
     * Writes a real matrix as a table, or a vector as one column, with {@code names} as its
     * headings.
     *
     * <p>Integers are exact, and floats have the fewest digits that give the same value in their
     * dtype. NaN is written as {@code missing}. The {@code delimiter} is a comma by default, a tab
     * if the file's name ends in {@code .tsv}, and a semicolon if {@code decimal} is a comma. A
     * name that a spreadsheet would run as a formula gets an apostrophe before it, which {@code
     * read_csv} drops. The file is compressed if its name ends in {@code .gz}, {@code .bz2} or
     * {@code .zst}. An error leaves an old file whole.
     *
     * <p>Operator: {@code io.write_csv}. Storage: as described.
     *
     * @param path a file's path
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code names}: a list of texts
     * <li>{@code delimiter}: text
     * <li>{@code decimal}: text, by default {@code "."}
     * <li>{@code missing}: text, by default {@code "nan"}
     * <li>{@code comment}: text
     * </ul>
     */
    public static void writeCsv(Path path, NDArray x, Options options) {
        Call.operator("io.write_csv", new Object[] {path, x}, options.named);
    }

    /**
     * Writes a real matrix as a table, or a vector as one column, with {@code names} as its
     * headings.
     * @see #writeCsv(Path,NDArray,Options)
     */
    public static void writeCsv(Path path, NDArray x) {
        Call.operator("io.write_csv", new Object[] {path, x}, Named.NONE);
    }

    /**
     * Writes a real matrix as a table, or a vector as one column, with {@code names} as its
     * headings.
     * @see #writeCsv(Path,NDArray,Options)
     */
    public static void writeCsv(Path path, NDArray x, List<String> names, Options options) {
        Call.operator("io.write_csv", new Object[] {path, x, names}, options.named);
    }

    /**
     * Writes a real matrix as a table, or a vector as one column, with {@code names} as its
     * headings.
     * @see #writeCsv(Path,NDArray,Options)
     */
    public static void writeCsv(Path path, NDArray x, List<String> names) {
        Call.operator("io.write_csv", new Object[] {path, x, names}, Named.NONE);
    }

    /** What {@code readEdges} gives. */
    public record ReadEdgesResult(NDArray adjacency, NDArray ids) {
        private static ReadEdgesResult of(List<?> values) {
            return new ReadEdgesResult(Reply.array(values.get(0)), Reply.array(values.get(1)));
        }
    }

    /**
     * Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its nodes.
     *
     * <p>A line has two integer ids and perhaps a weight, which is otherwise 1. {@code weighted}
     * says whether to read the third column, and lets further ones be. {@code #} and {@code %}
     * start comments. The {@code delimiter}, the {@code decimal} mark and the {@code header} are
     * found as in {@code read_csv}.
     *
     * <p>With {@code compact} the ids that occur are numbered from 0 in rising order, and without
     * it an id is a position. It is the default unless {@code nNodes}, or a comment from {@code
     * write_edges}, gives the size. With {@code undirected} each edge also runs the other way. By
     * default the weights of {@code duplicates} are added, and an edge without a weight is 1
     * however often it is listed.
     *
     * <p>Operator: {@code io.read_edges}. Storage: as described.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code undirected}: true or false
     * <li>{@code weighted}: true or false
     * <li>{@code compact}: true or false
     * <li>{@code nNodes}: an integer
     * <li>{@code duplicates}: one of {@code "sum"}, {@code "first"}, {@code "last"}, {@code
     * "error"}
     * <li>{@code dtype}: a dtype
     * <li>{@code delimiter}: text
     * <li>{@code decimal}: text
     * <li>{@code header}: true or false
     * <li>{@code skipRows}: an integer, by default {@code 0}
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static ReadEdgesResult readEdges(Path path, Options options) {
        return ReadEdgesResult.of((List<?>) Call.operator("io.read_edges", new Object[] {path}, options.named));
    }

    /**
     * Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its nodes.
     * @see #readEdges(Path,Options)
     */
    public static ReadEdgesResult readEdges(Path path) {
        return ReadEdgesResult.of((List<?>) Call.operator("io.read_edges", new Object[] {path}, Named.NONE));
    }

    /**
     * Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its nodes.
     * @see #readEdges(Path,Options)
     */
    public static ReadEdgesResult readEdges(Path path, boolean undirected, Options options) {
        return ReadEdgesResult.of((List<?>) Call.operator("io.read_edges", new Object[] {path, undirected}, options.named));
    }

    /**
     * Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its nodes.
     * @see #readEdges(Path,Options)
     */
    public static ReadEdgesResult readEdges(Path path, boolean undirected) {
        return ReadEdgesResult.of((List<?>) Call.operator("io.read_edges", new Object[] {path, undirected}, Named.NONE));
    }

    /**
     * Writes a real matrix as an edge list, with a line for each stored entry, or if it is dense
     * for each element that is not zero.
     *
     * <p>A node's id is its position, or its element of {@code ids}. Comments keep the shape, or
     * the ids of nodes without edges, for {@code read_edges}. With {@code undirected} the matrix
     * must be symmetric, and each edge is listed once. The file is compressed if its name ends in
     * {@code .gz}, {@code .bz2} or {@code .zst}. An error leaves an old file whole.
     *
     * <p>Operator: {@code io.write_edges}. Storage: as described.
     *
     * @param path a file's path
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code ids}: an array
     * <li>{@code weighted}: true or false, by default {@code true}
     * <li>{@code undirected}: true or false, by default {@code false}
     * <li>{@code delimiter}: text, by default {@code " "}
     * <li>{@code comment}: text
     * </ul>
     */
    public static void writeEdges(Path path, NDArray x, Options options) {
        Call.operator("io.write_edges", new Object[] {path, x}, options.named);
    }

    /**
     * Writes a real matrix as an edge list, with a line for each stored entry, or if it is dense
     * for each element that is not zero.
     * @see #writeEdges(Path,NDArray,Options)
     */
    public static void writeEdges(Path path, NDArray x) {
        Call.operator("io.write_edges", new Object[] {path, x}, Named.NONE);
    }

    /**
     * Writes a real matrix as an edge list, with a line for each stored entry, or if it is dense
     * for each element that is not zero.
     * @see #writeEdges(Path,NDArray,Options)
     */
    public static void writeEdges(Path path, NDArray x, NDArray ids, Options options) {
        Call.operator("io.write_edges", new Object[] {path, x, ids}, options.named);
    }

    /**
     * Writes a real matrix as an edge list, with a line for each stored entry, or if it is dense
     * for each element that is not zero.
     * @see #writeEdges(Path,NDArray,Options)
     */
    public static void writeEdges(Path path, NDArray x, NDArray ids) {
        Call.operator("io.write_edges", new Object[] {path, x, ids}, Named.NONE);
    }

    /** What {@code readLibsvm} gives. */
    public record ReadLibsvmResult(NDArray x, NDArray y, Optional<NDArray> labelIndptr, Optional<NDArray> queryIds) {
        private static ReadLibsvmResult of(List<?> values) {
            return new ReadLibsvmResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Optional.ofNullable((NDArray) values.get(2)), Optional.ofNullable((NDArray) values.get(3)));
        }
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
     *
     * <p>{@code nFeatures} fixes the width, which otherwise ends at the last feature that occurs.
     * Without {@code zeroBased}, features count from 1 unless a 0 occurs. The values are {@code
     * float64} or {@code float32}. The arrays go to the default device; if that has no {@code
     * float64}, the labels have the values' dtype. An error names the file, the line and the
     * cause.
     *
     * <p>Operator: {@code io.read_libsvm}. Storage: as described.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code nFeatures}: an integer
     * <li>{@code zeroBased}: true or false
     * <li>{@code multilabel}: true or false, by default {@code false}
     * <li>{@code queryId}: true or false, by default {@code false}
     * <li>{@code dtype}: a dtype
     * </ul>
     */
    public static ReadLibsvmResult readLibsvm(Path path, Options options) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path}, options.named));
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
     * @see #readLibsvm(Path,Options)
     */
    public static ReadLibsvmResult readLibsvm(Path path) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path}, Named.NONE));
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
     * @see #readLibsvm(Path,Options)
     */
    public static ReadLibsvmResult readLibsvm(Path path, long nFeatures, Options options) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path, nFeatures}, options.named));
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
     * @see #readLibsvm(Path,Options)
     */
    public static ReadLibsvmResult readLibsvm(Path path, long nFeatures) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path, nFeatures}, Named.NONE));
    }

    /**
     * Writes a real matrix as LibSVM text, with the labels {@code y}, or else 0 for each row.
     *
     * <p>With {@code labelIndptr}, row {@code i} has the labels from {@code label_indptr[i]} to
     * {@code label_indptr[i + 1]}. Features count from 1 unless {@code zeroBased}. If the last
     * column stores nothing, a zero is written for it, so that readers find the width. The file is
     * compressed if its name ends in {@code .gz}, {@code .bz2} or {@code .zst}. An error leaves an
     * old file whole.
     *
     * <p>Operator: {@code io.write_libsvm}. Storage: as described.
     *
     * @param path a file's path
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code y}: an array
     * <li>{@code zeroBased}: true or false, by default {@code false}
     * <li>{@code queryIds}: an array
     * <li>{@code labelIndptr}: an array
     * <li>{@code comment}: text
     * </ul>
     */
    public static void writeLibsvm(Path path, NDArray x, Options options) {
        Call.operator("io.write_libsvm", new Object[] {path, x}, options.named);
    }

    /**
     * Writes a real matrix as LibSVM text, with the labels {@code y}, or else 0 for each row.
     * @see #writeLibsvm(Path,NDArray,Options)
     */
    public static void writeLibsvm(Path path, NDArray x) {
        Call.operator("io.write_libsvm", new Object[] {path, x}, Named.NONE);
    }

    /**
     * Writes a real matrix as LibSVM text, with the labels {@code y}, or else 0 for each row.
     * @see #writeLibsvm(Path,NDArray,Options)
     */
    public static void writeLibsvm(Path path, NDArray x, NDArray y, Options options) {
        Call.operator("io.write_libsvm", new Object[] {path, x, y}, options.named);
    }

    /**
     * Writes a real matrix as LibSVM text, with the labels {@code y}, or else 0 for each row.
     * @see #writeLibsvm(Path,NDArray,Options)
     */
    public static void writeLibsvm(Path path, NDArray x, NDArray y) {
        Call.operator("io.write_libsvm", new Object[] {path, x, y}, Named.NONE);
    }

    /**
     * Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow with
     * it.
     *
     * <p>{@code next_batch} gives {@code batchSize} rows at a time, as {@code read_libsvm} would.
     * With {@code shuffle} each row is drawn from a buffer of {@code bufferRows}, and a plain
     * file's blocks are read in random order too. A {@code seed} makes that repeat. {@code
     * dropLast} leaves out a last batch that is not full.
     *
     * <p>Each row is in exactly one of {@code numParts} parts, of which this reads number {@code
     * part}, from 0. A part of a plain file is a range of its bytes. Any other file is read whole
     * for each part.
     *
     * <p>Operator: {@code io.open_libsvm}. Storage: as described.
     *
     * @param path a file's path
     * @param batchSize an integer
     * @param nFeatures an integer
     * @param options any of these: <ul>
     * <li>{@code zeroBased}: true or false, by default {@code false}
     * <li>{@code shuffle}: true or false, by default {@code false}
     * <li>{@code seed}: an integer
     * <li>{@code bufferRows}: an integer, by default {@code 65536}
     * <li>{@code part}: an integer, by default {@code 0}
     * <li>{@code numParts}: an integer, by default {@code 1}
     * <li>{@code dropLast}: true or false, by default {@code false}
     * <li>{@code multilabel}: true or false, by default {@code false}
     * <li>{@code queryId}: true or false, by default {@code false}
     * <li>{@code dtype}: a dtype
     * <li>{@code device}: a device
     * </ul>
     */
    public static LibSvmStream openLibsvm(Path path, long batchSize, long nFeatures, Options options) {
        return (LibSvmStream) Call.operator("io.open_libsvm", new Object[] {path, batchSize, nFeatures}, options.named);
    }

    /**
     * Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow with
     * it.
     * @see #openLibsvm(Path,long,long,Options)
     */
    public static LibSvmStream openLibsvm(Path path, long batchSize, long nFeatures) {
        return (LibSvmStream) Call.operator("io.open_libsvm", new Object[] {path, batchSize, nFeatures}, Named.NONE);
    }

    /**
     * Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow with
     * it.
     * @see #openLibsvm(Path,long,long,Options)
     */
    public static LibSvmStream openLibsvm(Path path, long batchSize, long nFeatures, boolean zeroBased, Options options) {
        return (LibSvmStream) Call.operator("io.open_libsvm", new Object[] {path, batchSize, nFeatures, zeroBased}, options.named);
    }

    /**
     * Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow with
     * it.
     * @see #openLibsvm(Path,long,long,Options)
     */
    public static LibSvmStream openLibsvm(Path path, long batchSize, long nFeatures, boolean zeroBased) {
        return (LibSvmStream) Call.operator("io.open_libsvm", new Object[] {path, batchSize, nFeatures, zeroBased}, Named.NONE);
    }

    /**
     * Reads a Matrix Market file, plain or compressed, in the storage type {@code stype}.
     *
     * <p>By default the array format gives a dense array, and coordinates give csr, or coo for a
     * vector. coo takes no memory for empty rows, so it suits a matrix with far more rows than
     * entries.
     *
     * <p>Operator: {@code io.read_matrix_market}. Storage: as described.
     *
     * @param path a file's path
     * @param options any of these: <ul>
     * <li>{@code stype}: a storage type
     * <li>{@code out}: an array to write each result into
     * </ul>
     */
    public static NDArray readMatrixMarket(Path path, Options options) {
        return Reply.array(Call.operator("io.read_matrix_market", new Object[] {path}, options.named));
    }

    /**
     * Reads a Matrix Market file, plain or compressed, in the storage type {@code stype}.
     * @see #readMatrixMarket(Path,Options)
     */
    public static NDArray readMatrixMarket(Path path) {
        return Reply.array(Call.operator("io.read_matrix_market", new Object[] {path}, Named.NONE));
    }

    /**
     * Reads a Matrix Market file, plain or compressed, in the storage type {@code stype}.
     * @see #readMatrixMarket(Path,Options)
     */
    public static NDArray readMatrixMarket(Path path, StorageType stype, Options options) {
        return Reply.array(Call.operator("io.read_matrix_market", new Object[] {path, stype}, options.named));
    }

    /**
     * Reads a Matrix Market file, plain or compressed, in the storage type {@code stype}.
     * @see #readMatrixMarket(Path,Options)
     */
    public static NDArray readMatrixMarket(Path path, StorageType stype) {
        return Reply.array(Call.operator("io.read_matrix_market", new Object[] {path, stype}, Named.NONE));
    }

    /**
     * Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and a
     * sparse one as coordinates.
     *
     * <p>{@code field} follows from the dtype unless it is given, and must hold every value. With
     * a {@code symmetry}, which is checked, only the lower triangle is written. The file is
     * compressed if its name ends in {@code .gz}, {@code .bz2} or {@code .zst}. An error leaves an
     * old file whole.
     *
     * <p>Operator: {@code io.write_matrix_market}. Storage: as described.
     *
     * @param path a file's path
     * @param x an array
     * @param options any of these: <ul>
     * <li>{@code field}: one of {@code "real"}, {@code "integer"}, {@code "unsigned-integer"},
     * {@code "complex"}, {@code "pattern"}
     * <li>{@code symmetry}: one of {@code "general"}, {@code "symmetric"}, {@code
     * "skew-symmetric"}, {@code "hermitian"}, by default {@code "general"}
     * <li>{@code comment}: text
     * </ul>
     */
    public static void writeMatrixMarket(Path path, NDArray x, Options options) {
        Call.operator("io.write_matrix_market", new Object[] {path, x}, options.named);
    }

    /**
     * Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and a
     * sparse one as coordinates.
     * @see #writeMatrixMarket(Path,NDArray,Options)
     */
    public static void writeMatrixMarket(Path path, NDArray x) {
        Call.operator("io.write_matrix_market", new Object[] {path, x}, Named.NONE);
    }

    /**
     * Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and a
     * sparse one as coordinates.
     * @see #writeMatrixMarket(Path,NDArray,Options)
     */
    public static void writeMatrixMarket(Path path, NDArray x, String field, Options options) {
        Call.operator("io.write_matrix_market", new Object[] {path, x, field}, options.named);
    }

    /**
     * Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and a
     * sparse one as coordinates.
     * @see #writeMatrixMarket(Path,NDArray,Options)
     */
    public static void writeMatrixMarket(Path path, NDArray x, String field) {
        Call.operator("io.write_matrix_market", new Object[] {path, x, field}, Named.NONE);
    }
}
