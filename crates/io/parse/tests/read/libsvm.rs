//! The rules of the LibSVM format.

use std::collections::BTreeMap;
use std::fmt::Write;

use ndweave_core::{DType, ErrorKind};
use ndweave_io_parse::LibSvmOptions;

use crate::support::*;

fn usual() -> LibSvmOptions {
    LibSvmOptions::default()
}

fn sized(n_features: Option<usize>, zero_based: Option<bool>) -> LibSvmOptions {
    LibSvmOptions { n_features, zero_based, ..usual() }
}

#[test]
fn the_caller_can_fix_base_and_width() {
    for (options, width, first) in [
        (usual(), 3, 0),
        (sized(None, Some(false)), 3, 0),
        (sized(None, Some(true)), 4, 1),
        (sized(Some(3), None), 3, 0),
        (sized(Some(9), Some(true)), 9, 1),
        (sized(Some(1 << 40), None), 1 << 40, 0),
    ] {
        let read = table("+1 1:5 3:7\n", options).unwrap();
        assert_eq!((read.width, read.labels), (width, vec![vec![1.0]]));
        assert_eq!(read.rows, [[(first, 5.0), (first + 2, 7.0)]]);
    }
    assert_eq!(table("1 2:5\n1 0:7", usual()).unwrap().rows, [[(2, 5.0)], [(0, 7.0)]]);
}

#[test]
fn a_file_without_features_is_one_column_wide() {
    for (text, height) in [("", 0), ("# nothing\n\n", 0), ("1\n2", 2)] {
        let read = table(text, usual()).unwrap();
        assert_eq!((read.rows.len(), read.width), (height, 1));
    }
}

#[test]
fn comments_are_skipped() {
    let read = table("# 7 7:7\n1 1:2 # 9:9\n2#\n3 1:4#", usual()).unwrap();
    assert_eq!((read.width, read.rows), (1, vec![vec![(0, 2.0)], vec![], vec![(0, 4.0)]]));
}

#[test]
fn multilabel_rows_may_lack_labels_or_features() {
    let read = table("3,0 1:1\n 2:4\n5\n", LibSvmOptions { multilabel: true, ..usual() }).unwrap();
    assert_eq!(read.labels, [vec![0.0, 3.0], vec![], vec![5.0]]);
    assert_eq!(read.rows, [vec![(0, 1.0)], vec![(1, 4.0)], vec![]]);
}

#[test]
fn rows_are_sorted_and_summed_after_the_cast() {
    let text = "0 4:16777216 2:0 4:1 1:0.1 4:1\n";
    let wide = table(text, usual()).unwrap();
    assert_eq!(wide.rows, [[(0, 0.1), (1, 0.0), (3, 16777218.0)]]);
    let narrow = table(text, LibSvmOptions { dtype: DType::F32, ..usual() }).unwrap();
    assert_eq!(narrow.rows, [[(0, f64::from(0.1f32)), (1, 0.0), (3, 16777216.0)]]);
    let refused = table(text, LibSvmOptions { dtype: DType::I32, ..usual() });
    assert_eq!(refused.unwrap_err().kind(), ErrorKind::Type);
}

#[test]
fn query_ids_are_for_all_rows_or_none() {
    let wanted = LibSvmOptions { query_id: true, ..usual() };
    let text = "1 qid:9223372036854775807 1:2\n2 qid:-4\n";
    assert_eq!(table(text, wanted).unwrap().query_ids, Some(vec![i64::MAX, -4]));
    assert_eq!(table(text, usual()).unwrap().rows, [vec![(0, 2.0)], vec![]]);
    assert_eq!(table("1 qid:a 1:2", usual()).unwrap().query_ids, None);
    assert_eq!(table("1 1:2", wanted).unwrap().query_ids, Some(vec![]));
    assert_refused(table("1 1:2\n1 qid:3", wanted), "line 1: the row has no qid");
    assert_refused(table("1 qid:a", wanted), "line 1: the qid \"a\"");
}

#[test]
fn a_bad_line_is_named_with_its_cause() {
    for (line, cause) in [
        ("cat 1:2", "the label \"cat\" is not a number"),
        ("1,2 1:2", "the label \"1,2\" is not a number (set multilabel"),
        ("1:2 3:4", "the row starts with \"1:2\" and has no label"),
        ("1 5", "expected index:value, but found \"5\""),
        ("1 1: 2", "the value is missing, at index 1"),
        ("1 1:2,5", "the value \"2,5\" is not a number (the decimal mark"),
        ("1 1:2:3", "the value \"2:3\""),
        ("1 1:2\u{a0}2:3", "the value \"2\\xc2\\xa02:3\""),
        ("1 -1:2", "the index of \"-1:2\" is negative"),
        ("1 1.0:2", "the index of \"1.0:2\" is not an integer"),
        ("1 :2", "the index of \":2\" is not an integer"),
        ("1 9223372036854775807:2", "the index of \"9223372036854775807:2\" is too large"),
        ("1 1:2 qid:3", "\"qid:3\" must come straight after the label"),
    ] {
        let text = format!("1 1:1\n\n{line}\nworse\n");
        assert_refused(table(text, usual()), &format!("line 3: {cause}"));
    }
    assert_refused(table("1 0:1", sized(None, Some(false))), "line 1: \"0:1\" has index 0");
    assert_refused(table("1, 2", LibSvmOptions { multilabel: true, ..usual() }), "labels \"1,\"");
    assert_refused(table("%%MatrixMarket matrix array real general", usual()), "Matrix Market");
    assert!(table("x".repeat(9999), usual()).unwrap_err().to_string().len() < 300);
}

#[test]
fn an_index_beyond_the_width_is_named() {
    let cause = "line 2: index 3 does not fit n_features=";
    assert_refused(table("1 1:1\n1 3:1", sized(Some(2), None)), cause);
    assert_refused(table("1 1:1\n1 3:1", sized(Some(3), Some(true))), cause);
    let late_zero = format!("1 1:1\n1 3:1\n{}1 0:1\n", "1 2:1 3:1\n".repeat(50_000));
    on_thread_counts(|| assert_refused(table(&late_zero, sized(Some(3), None)), cause));
}

#[test]
fn the_last_line_can_change_the_base_and_the_index_dtype() {
    let body = "1 2147483648:3\n".repeat(40_000);
    for (last, width, column) in
        [("1 1:1", 1 << 31, (1 << 31) - 1), ("1 0:1", (1 << 31) + 1, 1 << 31)]
    {
        let read = table(format!("{body}{last}"), usual()).unwrap();
        assert_eq!((read.width, read.rows[0][0].0, read.rows[40_000][0].0), (width, column, 0));
    }
    let read = table("1 2147483647:3\n".repeat(40_000) + "1 0:1 5000000000:2", usual()).unwrap();
    assert_eq!((read.width, read.rows[0][0].0), (5_000_000_001, (1 << 31) - 1));
}

#[test]
fn large_files_equal_what_was_written() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut expected = Table { width: 90_000, ..Table::default() };
    let mut text = String::new();
    for number in 0..8000 {
        let mut labels: Vec<_> = (0..random.usize(..4)).map(|_| f64::from(random.i8(..))).collect();
        text += &labels.iter().map(f64::to_string).collect::<Vec<_>>().join(",");
        write!(text, " qid:{number}").unwrap();
        // A few rows are longer than several blocks, and the early ones make the file look sparse.
        let count = if number % 3000 == 2999 { 40_000 } else { random.usize(..2 + number / 200) };
        let mut row = BTreeMap::new();
        for _ in 0..count {
            let column = random.usize(..expected.width);
            let value = [1.0, 0.25, random.f64() - 0.5][random.usize(..3)];
            write!(text, " {}:{value}", column + 1).unwrap();
            *row.entry(column).or_insert(0.0) += value;
        }
        text += ["\n", "\r\n", " \r", "\t# 1:1\n\n"][random.usize(..4)];
        labels.sort_by(f64::total_cmp);
        expected.labels.push(labels);
        expected.rows.push(row.into_iter().collect());
        expected.query_ids.get_or_insert_default().push(number as i64);
    }
    let options = LibSvmOptions { multilabel: true, query_id: true, ..sized(Some(90_000), None) };
    for file in [Temporary::new(&text), Temporary::new(gzip(&text))] {
        on_thread_counts(|| assert!(table_at(&file.0, options).unwrap() == expected));
    }
}
