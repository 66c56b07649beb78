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

    /** What {@code readLibsvm} gives. */
    public record ReadLibsvmResult(NDArray x, NDArray y, Optional<NDArray> labelIndptr, Optional<NDArray> queryIds) {
        private static ReadLibsvmResult of(List<?> values) {
            return new ReadLibsvmResult(Reply.array(values.get(0)), Reply.array(values.get(1)), Optional.ofNullable((NDArray) values.get(2)), Optional.ofNullable((NDArray) values.get(3)));
        }
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip or bzip2.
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
     * Reads a LibSVM file, plain or compressed with gzip or bzip2.
     * @see #readLibsvm(Path,Options)
     */
    public static ReadLibsvmResult readLibsvm(Path path) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path}, Named.NONE));
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip or bzip2.
     * @see #readLibsvm(Path,Options)
     */
    public static ReadLibsvmResult readLibsvm(Path path, long nFeatures, Options options) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path, nFeatures}, options.named));
    }

    /**
     * Reads a LibSVM file, plain or compressed with gzip or bzip2.
     * @see #readLibsvm(Path,Options)
     */
    public static ReadLibsvmResult readLibsvm(Path path, long nFeatures) {
        return ReadLibsvmResult.of((List<?>) Call.operator("io.read_libsvm", new Object[] {path, nFeatures}, Named.NONE));
    }
}
