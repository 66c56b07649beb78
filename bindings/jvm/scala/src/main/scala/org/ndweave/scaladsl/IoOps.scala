// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import java.nio.file.Path
import org.ndweave.DType
import org.ndweave.NDWeave

/** The operators of the library `io`. */
object IoOps {
  /** What `read` gives. */
  final case class ReadResult(arrays: IndexedSeq[NDArray], names: IndexedSeq[String])

  /** What `readLibsvm` gives. */
  final case class ReadLibsvmResult(x: NDArray, y: NDArray, labelIndptr: Option[NDArray], queryIds: Option[NDArray])

  /**
   * Reads the arrays of a file, or only those with these `names`, to the default device.
   *
   * Unless `format` is given, the content tells it, and then the name. The formats are npy, npz
   * with SciPy's sparse layouts, safetensors, MXNet's `.params`, ArrayFire's saved arrays, images,
   * and Matrix Market, LibSVM, edge lists, CSV and TSV, each plain or compressed with gzip, bzip2
   * or Zstandard. An error names the file, the place and the cause. Pickled data is refused.
   *
   * With `mmap` the first five are mapped and not read, so they may be larger than memory. The
   * arrays are then on the CPU, and a write to one goes to a copy. No program may change the file
   * in place while they live; `save` never does.
   *
   * Operator: `io.read`. Storage: as described.
   *
   * @param path a file's path
   * @param format one of `"params"`, `"npy"`, `"npz"`, `"safetensors"`, `"arrayfire"`, `"mtx"`,
   * `"libsvm"`, `"edges"`, `"csv"`, `"tsv"`, `"png"`, `"jpeg"`, `"tiff"`, `"bmp"`, `"ppm"`,
   * `"ico"`, `"hdr"`, `"exr"`
   * @param names a list of texts
   * @param mmap true or false, by default `false`
   */
  def read(path: Path, format: Option[String] = None, names: Option[Seq[String]] = None, mmap: Boolean = false): ReadResult = {
    val results = NDWeave.invoke("io.read", Lower(path), Lower(format), Lower(names), mmap).asInstanceOf[java.util.List[AnyRef]]
    new ReadResult(Lists.items(results.get(0)).map(Lift.array), Lists.items(results.get(1)).map(_.toString))
  }

  /**
   * Writes arrays to a file. An error, a full disk or a kill leaves an old file whole.
   *
   * The end of the file's name tells the format, unless `format` does. npz holds every dtype and
   * storage type, and `compress` deflates it. Text is compressed if its name ends in `.gz`, `.bz2`
   * or `.zst`. A format of dense arrays makes a sparse one dense, and a dtype that a format lacks
   * is an error. `quality` is JPEG's, from 1 to 100, and 90 by default.
   *
   * Operator: `io.write`. Storage: as described.
   *
   * @param path a file's path
   * @param arrays a list of arrays
   * @param names a list of texts
   * @param format one of `"params"`, `"npy"`, `"npz"`, `"safetensors"`, `"arrayfire"`, `"mtx"`,
   * `"libsvm"`, `"edges"`, `"csv"`, `"tsv"`, `"png"`, `"jpeg"`, `"tiff"`, `"bmp"`, `"ppm"`,
   * `"ico"`, `"hdr"`, `"exr"`
   * @param compress true or false, by default `false`
   * @param quality an integer
   */
  def write(path: Path, arrays: Seq[Operand], names: Option[Seq[String]] = None, format: Option[String] = None, compress: Boolean = false, quality: Option[Long] = None): Unit = {
    val _ = NDWeave.invoke("io.write", Lower(path), Lower(arrays), Lower(names), Lower(format), compress, Lower(quality))
  }

  /**
   * Reads a LibSVM file, plain or compressed with gzip or bzip2.
   *
   * `nFeatures` fixes the width, which otherwise ends at the last feature that occurs. Without
   * `zeroBased`, features count from 1 unless a 0 occurs. The values are `float64` or `float32`.
   * The arrays go to the default device; if that has no `float64`, the labels have the values'
   * dtype. An error names the file, the line and the cause.
   *
   * Operator: `io.read_libsvm`. Storage: as described.
   *
   * @param path a file's path
   * @param nFeatures an integer
   * @param zeroBased true or false
   * @param multilabel true or false, by default `false`
   * @param queryId true or false, by default `false`
   * @param dtype a dtype
   */
  def readLibsvm(path: Path, nFeatures: Option[Long] = None, zeroBased: Option[Boolean] = None, multilabel: Boolean = false, queryId: Boolean = false, dtype: Option[DType] = None): ReadLibsvmResult = {
    val results = NDWeave.invoke("io.read_libsvm", Lower(path), Lower(nFeatures), Lower(zeroBased), multilabel, queryId, Lower(dtype)).asInstanceOf[java.util.List[AnyRef]]
    new ReadLibsvmResult(Lift.array(results.get(0)), Lift.array(results.get(1)), results.get(2) match { case null => None; case value => Some(Lift.array(value)) }, results.get(3) match { case null => None; case value => Some(Lift.array(value)) })
  }
}
