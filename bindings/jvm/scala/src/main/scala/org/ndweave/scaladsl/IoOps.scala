// Generated from the operator table by ndweave-generate. Do not edit.
package org.ndweave.scaladsl

import java.nio.file.Path
import org.ndweave.DType
import org.ndweave.Device
import org.ndweave.NDWeave
import org.ndweave.StorageType

/** The operators of the library `io`. */
object IoOps {
  /** What `read` gives. */
  final case class ReadResult(arrays: IndexedSeq[NDArray], names: IndexedSeq[String])

  /** What `readCsv` gives. */
  final case class ReadCsvResult(x: NDArray, names: IndexedSeq[String])

  /** What `readEdges` gives. */
  final case class ReadEdgesResult(adjacency: NDArray, ids: NDArray)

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
   * Reads a table of numbers, plain or compressed, and the names of its columns.
   *
   * The first rows tell the `delimiter`, the `decimal` and `thousands` marks, and whether there is
   * a `header`, unless those are given. A space as the delimiter stands for any run of blanks.
   * Titles above the headings, blank rows, and comments, which start with one of the characters of
   * `comment`, are left out, and so are the first `skipRows` lines. Where the text is ambiguous,
   * the error names the line and the option that settles it.
   *
   * `columns` picks columns by position, and `names` by heading. The dtype is `float64` by
   * default, and an integer that this would round is then an error. Empty cells, `NA` and its kin,
   * and the texts in `missing` become `fillValue`, or NaN. So does a row of only delimiters with
   * `keepEmptyRows`.
   *
   * Operator: `io.read_csv`. Storage: as described.
   *
   * @param path a file's path
   * @param delimiter text
   * @param decimal text
   * @param thousands text
   * @param header true or false
   * @param skipRows an integer, by default `0`
   * @param maxRows an integer
   * @param columns one integer or several
   * @param names a list of texts
   * @param dtype a dtype
   * @param missing a list of texts
   * @param fillValue a number
   * @param comment text, by default `"#"`
   * @param keepEmptyRows true or false, by default `false`
   */
  def readCsv(path: Path, delimiter: Option[String] = None, decimal: Option[String] = None, thousands: Option[String] = None, header: Option[Boolean] = None, skipRows: Long = 0L, maxRows: Option[Long] = None, columns: Option[Ints] = None, names: Option[Seq[String]] = None, dtype: Option[DType] = None, missing: Option[Seq[String]] = None, fillValue: Option[Scalar] = None, comment: String = "#", keepEmptyRows: Boolean = false): ReadCsvResult = {
    val results = NDWeave.invoke("io.read_csv", Lower(path), Lower(delimiter), Lower(decimal), Lower(thousands), Lower(header), skipRows, Lower(maxRows), Lower(columns), Lower(names), Lower(dtype), Lower(missing), Lower(fillValue), comment, keepEmptyRows).asInstanceOf[java.util.List[AnyRef]]
    new ReadCsvResult(Lift.array(results.get(0)), Lists.items(results.get(1)).map(_.toString))
  }

  /**
   * Writes a real matrix as a table, or a vector as one column, with `names` as its headings.
   *
   * Integers are exact, and floats have the fewest digits that give the same value in their dtype.
   * NaN is written as `missing`. The `delimiter` is a comma by default, a tab if the file's name
   * ends in `.tsv`, and a semicolon if `decimal` is a comma. A name that a spreadsheet would run
   * as a formula gets an apostrophe before it, which `read_csv` drops. The file is compressed if
   * its name ends in `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
   *
   * Operator: `io.write_csv`. Storage: as described.
   *
   * @param path a file's path
   * @param x an array
   * @param names a list of texts
   * @param delimiter text
   * @param decimal text, by default `"."`
   * @param missing text, by default `"nan"`
   * @param comment text
   */
  def writeCsv(path: Path, x: NDArray, names: Option[Seq[String]] = None, delimiter: Option[String] = None, decimal: String = ".", missing: String = "nan", comment: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("io.write_csv", Lower(path), Lower(x), Lower(names), Lower(delimiter), decimal, missing, Lower(comment))
  }

  /**
   * Reads an edge list, plain or compressed, as a csr adjacency matrix and the ids of its nodes.
   *
   * A line has two integer ids and perhaps a weight, which is otherwise 1. `weighted` says whether
   * to read the third column, and lets further ones be. `#` and `%` start comments. The
   * `delimiter`, the `decimal` mark and the `header` are found as in `read_csv`.
   *
   * With `compact` the ids that occur are numbered from 0 in rising order, and without it an id is
   * a position. It is the default unless `nNodes`, or a comment from `write_edges`, gives the
   * size. With `undirected` each edge also runs the other way. By default the weights of
   * `duplicates` are added, and an edge without a weight is 1 however often it is listed.
   *
   * Operator: `io.read_edges`. Storage: as described.
   *
   * @param path a file's path
   * @param undirected true or false
   * @param weighted true or false
   * @param compact true or false
   * @param nNodes an integer
   * @param duplicates one of `"sum"`, `"first"`, `"last"`, `"error"`
   * @param dtype a dtype
   * @param delimiter text
   * @param decimal text
   * @param header true or false
   * @param skipRows an integer, by default `0`
   * @param out where to write the result; give it by name
   */
  def readEdges(path: Path, undirected: Option[Boolean] = None, weighted: Option[Boolean] = None, compact: Option[Boolean] = None, nNodes: Option[Long] = None, duplicates: Option[String] = None, dtype: Option[DType] = None, delimiter: Option[String] = None, decimal: Option[String] = None, header: Option[Boolean] = None, skipRows: Long = 0L, out: Option[Seq[NDArray]] = None): ReadEdgesResult = {
    val results = NDWeave.invoke("io.read_edges", Lower(path), Lower(undirected), Lower(weighted), Lower(compact), Lower(nNodes), Lower(duplicates), Lower(dtype), Lower(delimiter), Lower(decimal), Lower(header), skipRows, Lower.out(out)).asInstanceOf[java.util.List[AnyRef]]
    new ReadEdgesResult(Lift.array(results.get(0)), Lift.array(results.get(1)))
  }

  /**
   * Writes a real matrix as an edge list, with a line for each stored entry, or if it is dense for
   * each element that is not zero.
   *
   * A node's id is its position, or its element of `ids`. Comments keep the shape, or the ids of
   * nodes without edges, for `read_edges`. With `undirected` the matrix must be symmetric, and
   * each edge is listed once. The file is compressed if its name ends in `.gz`, `.bz2` or `.zst`.
   * An error leaves an old file whole.
   *
   * Operator: `io.write_edges`. Storage: as described.
   *
   * @param path a file's path
   * @param x an array
   * @param ids an array
   * @param weighted true or false, by default `true`
   * @param undirected true or false, by default `false`
   * @param delimiter text, by default `" "`
   * @param comment text
   */
  def writeEdges(path: Path, x: NDArray, ids: Option[NDArray] = None, weighted: Boolean = true, undirected: Boolean = false, delimiter: String = " ", comment: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("io.write_edges", Lower(path), Lower(x), Lower(ids), weighted, undirected, delimiter, Lower(comment))
  }

  /**
   * Reads a LibSVM file, plain or compressed with gzip, bzip2 or Zstandard.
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

  /**
   * Writes a real matrix as LibSVM text, with the labels `y`, or else 0 for each row.
   *
   * With `labelIndptr`, row `i` has the labels from `label_indptr[i]` to `label_indptr[i + 1]`.
   * Features count from 1 unless `zeroBased`. If the last column stores nothing, a zero is written
   * for it, so that readers find the width. The file is compressed if its name ends in `.gz`,
   * `.bz2` or `.zst`. An error leaves an old file whole.
   *
   * Operator: `io.write_libsvm`. Storage: as described.
   *
   * @param path a file's path
   * @param x an array
   * @param y an array
   * @param zeroBased true or false, by default `false`
   * @param queryIds an array
   * @param labelIndptr an array
   * @param comment text
   */
  def writeLibsvm(path: Path, x: NDArray, y: Option[NDArray] = None, zeroBased: Boolean = false, queryIds: Option[NDArray] = None, labelIndptr: Option[NDArray] = None, comment: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("io.write_libsvm", Lower(path), Lower(x), Lower(y), zeroBased, Lower(queryIds), Lower(labelIndptr), Lower(comment))
  }

  /**
   * Opens a LibSVM file, plain or compressed, for one pass in batches. Memory does not grow with
   * it.
   *
   * `next_batch` gives `batchSize` rows at a time, as `read_libsvm` would. With `shuffle` each row
   * is drawn from a buffer of `bufferRows`, and a plain file's blocks are read in random order
   * too. A `seed` makes that repeat. `dropLast` leaves out a last batch that is not full.
   *
   * Each row is in exactly one of `numParts` parts, of which this reads number `part`, from 0. A
   * part of a plain file is a range of its bytes. Any other file is read whole for each part.
   *
   * Operator: `io.open_libsvm`. Storage: as described.
   *
   * @param path a file's path
   * @param batchSize an integer
   * @param nFeatures an integer
   * @param zeroBased true or false, by default `false`
   * @param shuffle true or false, by default `false`
   * @param seed an integer
   * @param bufferRows an integer, by default `65536`
   * @param part an integer, by default `0`
   * @param numParts an integer, by default `1`
   * @param dropLast true or false, by default `false`
   * @param multilabel true or false, by default `false`
   * @param queryId true or false, by default `false`
   * @param dtype a dtype
   * @param device a device
   */
  def openLibsvm(path: Path, batchSize: Long, nFeatures: Long, zeroBased: Boolean = false, shuffle: Boolean = false, seed: Option[Long] = None, bufferRows: Long = 65536L, part: Long = 0L, numParts: Long = 1L, dropLast: Boolean = false, multilabel: Boolean = false, queryId: Boolean = false, dtype: Option[DType] = None, device: Option[Device] = None): LibSvmStream = {
    new LibSvmStream(NDWeave.invoke("io.open_libsvm", Lower(path), batchSize, nFeatures, zeroBased, shuffle, Lower(seed), bufferRows, part, numParts, dropLast, multilabel, queryId, Lower(dtype), Lower(device)).asInstanceOf[org.ndweave.LibSvmStream])
  }

  /**
   * Reads a Matrix Market file, plain or compressed, in the storage type `stype`.
   *
   * By default the array format gives a dense array, and coordinates give csr, or coo for a
   * vector. coo takes no memory for empty rows, so it suits a matrix with far more rows than
   * entries.
   *
   * Operator: `io.read_matrix_market`. Storage: as described.
   *
   * @param path a file's path
   * @param stype a storage type
   * @param out where to write the result; give it by name
   */
  def readMatrixMarket(path: Path, stype: Option[StorageType] = None, out: Option[NDArray] = None): NDArray = {
    Lift.array(NDWeave.invoke("io.read_matrix_market", Lower(path), Lower(stype), Lower.out(out)))
  }

  /**
   * Writes a matrix or a vector as Matrix Market text: a dense one in the array format, and a
   * sparse one as coordinates.
   *
   * `field` follows from the dtype unless it is given, and must hold every value. With a
   * `symmetry`, which is checked, only the lower triangle is written. The file is compressed if
   * its name ends in `.gz`, `.bz2` or `.zst`. An error leaves an old file whole.
   *
   * Operator: `io.write_matrix_market`. Storage: as described.
   *
   * @param path a file's path
   * @param x an array
   * @param field one of `"real"`, `"integer"`, `"unsigned-integer"`, `"complex"`, `"pattern"`
   * @param symmetry one of `"general"`, `"symmetric"`, `"skew-symmetric"`, `"hermitian"`, by
   * default `"general"`
   * @param comment text
   */
  def writeMatrixMarket(path: Path, x: NDArray, field: Option[String] = None, symmetry: String = "general", comment: Option[String] = None): Unit = {
    val _ = NDWeave.invoke("io.write_matrix_market", Lower(path), Lower(x), Lower(field), symmetry, Lower(comment))
  }
}
