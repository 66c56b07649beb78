//! The rules of the Matrix Market format.

use std::fmt::Write;

use ndweave_core::{DType, Result};
use ndweave_io_parse::{MatrixMarket, read_matrix_market};

use crate::support::*;

fn read(kind: &str, body: &str) -> Result<Matrix> {
    matrix(format!("%%MatrixMarket {kind}\n{body}"))
}

#[test]
fn coordinates_are_mirrored_off_the_diagonal() {
    for (kind, entries, dtype, values) in [
        ("real symmetric", "1 1 3\n2 1 4", DType::F64, &[3.0, 4.0, 4.0][..]),
        ("double hermitian", "1 1 3\n2 1 4D0", DType::F64, &[3.0, 4.0, 4.0]),
        ("integer skew-symmetric", "1 1 3\n2 1 4.0", DType::I64, &[3.0, 4.0, -4.0]),
        ("unsigned-integer symmetric", "1 1 3\n2 1 +4", DType::U64, &[3.0, 4.0, 4.0]),
        ("pattern symmetric", "1 1\n2 1", DType::F64, &[1.0; 3]),
        ("complex hermitian", "1 1 3 0\n2 1 4 5", DType::Complex128, &[3., 0., 4., 5., 4., -5.]),
        (
            "complex skew-symmetric",
            "1 1 0 0\n2 1 4 5",
            DType::Complex128,
            &[0., 0., 4., 5., -4., -5.],
        ),
    ] {
        let positions = Some(vec![(0, 0), (1, 0), (0, 1)]);
        let expected = Matrix { shape: vec![2, 2], dtype, positions, values: values.to_vec() };
        let found = read(&format!("matrix coordinate {kind}"), &format!("2 2 2\n{entries}"));
        assert_eq!(found.unwrap(), expected);
    }
}

#[test]
fn a_skew_array_has_a_zero_diagonal() {
    let skew = read("matrix array real skew-symmetric", "3 3\n1\n2\n3\n").unwrap();
    assert_eq!(skew.values, [0.0, -1.0, -2.0, 1.0, 0.0, -3.0, 2.0, 3.0, 0.0]);
    assert_eq!(read("matrix array real skew-symmetric", "1 1").unwrap().values, [0.0]);
}

#[test]
fn vectors_have_rank_one_and_duplicates_stay() {
    let dense = read("vector array real general", "2\n5\n-inf").unwrap();
    assert_eq!((dense.shape, dense.values), (vec![2], vec![5.0, f64::NEG_INFINITY]));
    let sparse = read("vector coordinate real general", "4 2\n3 1\n3 2").unwrap();
    assert_eq!((sparse.shape, sparse.positions), (vec![4], Some(vec![(2, 0); 2])));
}

#[test]
fn extents_may_be_zero_or_huge() {
    assert_eq!(read("matrix array real general", "0 1000000000000").unwrap().values, []);
    assert_eq!(read("matrix array real symmetric", "0 0").unwrap().shape, [0, 0]);
    assert_eq!(read("matrix coordinate real general", "3 0 0").unwrap().shape, [3, 0]);
    let wide = read("matrix coordinate pattern general", "2 5000000000 1\n2 5000000000").unwrap();
    assert_eq!(wide.positions, Some(vec![(1, 4_999_999_999)]));
}

#[test]
fn integers_keep_all_their_bits() {
    for (field, value) in [("integer", i128::from(i64::MIN)), ("unsigned-integer", u64::MAX.into())]
    {
        let text = |value| format!("%%MatrixMarket vector array {field} general\n1\n{value}");
        let Ok(MatrixMarket::Dense { values, .. }) =
            read_matrix_market(&Temporary::new(text(value)).0)
        else {
            panic!("no dense result");
        };
        assert_eq!(items::<u64>(&values), [value as u64]);
        assert_refused(matrix(text(value + value.signum())), "line 3: the value does not fit");
    }
}

#[test]
fn loose_banners_and_long_headers_are_read() {
    let clean = read("matrix coordinate real general", "2 2 1\n2 1 4\n").unwrap();
    let (blank, comments) = ("\n".repeat(300_000), "% remark\n".repeat(40_000));
    for banner in ["%%matrixmarket", "\n \t%%MatrixMarket", "%MatrixMarket"] {
        let text = format!("{banner} MATRIX  Coordinate\treal General \n\n 2 2 1 %\n%\n2 1 4 % c");
        assert_eq!(matrix(text).unwrap(), clean);
    }
    let long = format!("{blank}%%MatrixMarket matrix coordinate real general\n{comments}2 2 1\n");
    assert_eq!(matrix(format!("{long}2 1 4")).unwrap(), clean);
    assert_refused(matrix(format!("{long}2 1 x")), "line 340003:");
}

#[test]
fn a_bad_header_is_named_with_its_cause() {
    for (kind, sizes, cause) in [
        ("tensor array real general", "1 1", "line 1: the banner's object is \"tensor\""),
        ("matrix array real", "1 1", "line 1: the banner's symmetry is missing"),
        ("matrix array pattern general", "1 1", "line 1: the pattern field needs"),
        ("vector array real symmetric", "1", "line 1: a vector's symmetry"),
        ("matrix array unsigned-integer skew-symmetric", "1 1", "line 1: unsigned integers"),
        ("matrix array real general", "% no more", "ends before its size line"),
        ("matrix array real general", "1 1 1", "line 2: the size line must give the rows and"),
        ("matrix coordinate real general", "1 1", "line 2: the size line must give"),
        ("matrix coordinate real general", "1 -1 0", "line 2: a size is negative"),
        (
            "matrix coordinate real general",
            "9223372036854775808 1 0",
            "line 2: a size is too large",
        ),
        ("matrix coordinate real symmetric", "2 3 0", "line 2: a matrix with a symmetry must be"),
    ] {
        assert_refused(read(kind, sizes), cause);
    }
    assert_refused(matrix("\n"), "not a Matrix Market file: it is empty");
    assert_refused(matrix("# data\n1\n-1 3:0.5 # x\n"), "read_libsvm");
    assert!(!matrix("a,b\n1,2\n").unwrap_err().to_string().contains("read_libsvm"));
}

#[test]
fn a_bad_entry_is_named_with_its_cause() {
    for (field, line, cause) in [
        ("real", "0 1 1", "the row index \"0\" is outside 1 to 2, in \"0 1 1\""),
        ("real", "1 4 1", "the column index \"4\" is outside 1 to 3"),
        ("real", "1 1.5 1", "the column index \"1.5\" is not an integer"),
        ("real", "1", "the column index is missing"),
        ("real", "1 1", "the value is missing"),
        ("real", "1 1 1,5", "the value \"1,5\" is not a number (the decimal mark"),
        ("real", "1 1 1 000", "too many fields"),
        ("pattern", "1 1 7", "too many fields"),
        ("complex", "1 1 7", "the imaginary part is missing"),
        ("integer", "1 1 1.5", "the banner says integer, but the value is \"1.5\""),
        ("unsigned-integer", "1 1 -1", "the value does not fit uint64"),
    ] {
        let kind = format!("matrix coordinate {field} general");
        assert_refused(
            read(&kind, &format!("2 3 2\n\n{line}\nworse")),
            &format!("line 4: {cause}"),
        );
    }
}

#[test]
fn a_wrong_count_gives_both_counts_and_allocates_nothing() {
    let (sparse, dense) = ("matrix coordinate real general", "matrix array real general");
    let (two, huge) = ("1 1 1\n2 2 2\n", "1000000000000000000 entries, but the file has only");
    let many = format!("3 3 60000\n{}", "1 1 1\n%\n".repeat(90_000));
    for (kind, body, cause) in [
        (sparse, format!("3 3 4\n{two}"), "promises 4 entries, but the file has only 2"),
        (sparse, format!("3 3 1\n{two}"), "line 4: too many entries"),
        (sparse, format!("3 3 1\n{two}x"), "promises 1 entry, but the file has at least 2"),
        (sparse, format!("3 3 1000000000000000000\n{}", two.repeat(99)), huge),
        (dense, "1000000000 1000000000\n1\n2\n3\n".to_owned(), huge),
        (dense, format!("1000000000 1000000000\n{}", "1\n".repeat(999)), huge),
        (dense, format!("2 2\n{}", "1\n".repeat(999)), "4 entries, but the file has 999"),
        (sparse, many.clone(), "line 120003: too many entries"),
        (sparse, many, "60000 entries, but the file has 90000"),
    ] {
        let text = format!("%%MatrixMarket {kind}\n{body}");
        assert_refused(matrix(gzip(&text)), cause);
        assert_refused(matrix(text), cause);
    }
}

#[test]
fn large_coordinate_files_equal_what_was_written() {
    let mut random = fastrand::Rng::with_seed(5);
    let mut text =
        "%%MatrixMarket matrix coordinate real skew-symmetric\n999 999 90000\n".to_owned();
    let (mut positions, mut values) = (Vec::new(), Vec::new());
    for _ in 0..90_000 {
        let (row, column, value) = (random.usize(..999), random.usize(..999), random.f64() - 0.5);
        writeln!(text, "{} {} {value:E}", row + 1, column + 1).unwrap();
        let count = if row == column { 1 } else { 2 };
        positions.extend(&[(row, column), (column, row)][..count]);
        values.extend(&[value, -value][..count]);
    }
    let (shape, positions) = (vec![999, 999], Some(positions));
    let expected = Matrix { shape, dtype: DType::F64, positions, values };
    for file in [Temporary::new(&text), Temporary::new(gzip(&text))] {
        on_thread_counts(|| assert!(matrix_at(&file.0).unwrap() == expected));
    }
}

#[test]
fn large_arrays_are_laid_out_by_rows() {
    type Entry = fn(f64, f64) -> Vec<f64>;
    let cases: [(&str, usize, usize, Entry); 6] = [
        ("real general", 70_001, 3, |row, column| vec![row * 3.0 + column]),
        ("integer general", 1, 90_000, |_, column| vec![column]),
        ("complex general", 150, 333, |row, column| vec![row, column]),
        ("real symmetric", 401, 401, |row, column| vec![row * column + row + column]),
        ("integer skew-symmetric", 401, 401, |row, column| vec![row * row - column * column]),
        ("complex hermitian", 301, 301, |row, column| vec![row * column, row - column]),
    ];
    for (kind, rows, columns, entry) in cases {
        let mut text = format!("%%MatrixMarket matrix array {kind}\n{rows} {columns}\n");
        for column in 0..columns {
            let below = column + usize::from(kind.contains("skew"));
            for row in if kind.contains("general") { 0 } else { below }..rows {
                entry(row as f64, column as f64).iter().for_each(|x| write!(text, "{x} ").unwrap());
                text.push('\n');
            }
        }
        let at = |place: usize| entry((place / columns) as f64, (place % columns) as f64);
        let expected: Vec<_> = (0..rows * columns).flat_map(at).collect();
        assert!(matrix(&text).unwrap().values == expected, "{kind}");
        assert!(matrix(gzip(&text)).unwrap().values == expected, "{kind}");
    }
}
