//! The kernels that check, rearrange and combine patterns.

use std::collections::BTreeMap;

use ndweave_core::{DType, ErrorKind, Merge, index_dtype};
use ndweave_cpu_sparse::{check_pattern, entry_rows, gather_rows, merge, transpose};

use crate::support::*;

/// The pattern of entries that each name a source position, and the values at those positions.
fn rearranged(
    shape: [usize; 2],
    mut entries: Vec<(usize, usize, usize)>,
    values: &[u8],
    dtype: DType,
) -> (Matrix, Vec<u8>) {
    entries.sort_unstable();
    let value = |entry: &(_, _, usize)| &values[entry.2 * dtype.size()..][..dtype.size()];
    let values = entries.iter().flat_map(value).copied().collect();
    (Matrix::new(shape, entries.iter().map(|entry| (entry.0, entry.1))), values)
}

#[test]
fn entry_rows_and_transpose_match_the_coordinates() {
    let random = &mut Random(1);
    for matrix in matrices(random) {
        let (a, dtype) = (matrix.store(random), random.dtype());
        for largest in [0, 1 << 40] {
            // SAFETY: a valid pattern.
            let rows = unsafe { entry_rows(&a.view(), index_dtype(largest)) }.unwrap();
            assert!(
                read_indices(&rows, largest).into_iter().eq(matrix.entries.iter().map(|e| e.0))
            );
        }
        let bytes = random.bytes(matrix.entries.len() * dtype.size());
        let values = vector(&bytes, dtype);
        // SAFETY: a valid pattern with a value for each entry.
        let run = || unsafe { transpose(&a.view(), values.as_slice()) };
        if matrix.shape[1] >= 1 << 40 {
            if matrix.shape[1] == 1 << 62 {
                assert_eq!(run().err().unwrap().kind(), ErrorKind::Memory);
            }
            continue;
        }
        let swapped = matrix.entries.iter().zip(0..).map(|(e, at)| (e.1, e.0, at)).collect();
        let (wanted, bytes) =
            rearranged([matrix.shape[1], matrix.shape[0]], swapped, &bytes, dtype);
        with_each_thread_count(|| wanted.assert_parts(&run().unwrap(), &bytes, dtype));
    }
}

#[test]
fn gathered_rows_are_the_chosen_ones() {
    let random = &mut Random(2);
    for matrix in matrices(random) {
        let (a, dtype, indptr) = (matrix.store(random), random.dtype(), matrix.indptr());
        let bytes = random.bytes(matrix.entries.len() * dtype.size());
        let values = vector(&bytes, dtype);
        for count in [0, matrix.shape[0] * 3 / 2] {
            let mut picks: Vec<_> = (0..count).map(|_| random.below(matrix.shape[0])).collect();
            picks.extend((count > 17 && matrix.shape[0] > 17).then_some(17));
            let mut entries = Vec::new();
            for (row, &pick) in picks.iter().enumerate() {
                entries.extend(
                    (indptr[pick]..indptr[pick + 1]).map(|at| (row, matrix.entries[at].1, at)),
                );
            }
            let (wanted, bytes) =
                rearranged([picks.len(), matrix.shape[1]], entries, &bytes, dtype);
            let picks = random.indices(&picks);
            with_each_thread_count(|| {
                // SAFETY: a valid pattern with a value for each entry, and rows in range.
                let parts = unsafe { gather_rows(&a.view(), values.as_slice(), picks.as_slice()) };
                wanted.assert_parts(&parts.unwrap(), &bytes, dtype);
            });
        }
    }
}

#[test]
fn merges_name_the_source_of_each_entry() {
    let random = &mut Random(3);
    for left in matrices(random) {
        let mut entries = Matrix::uniform(random, left.shape, left.entries.len() / 3).entries;
        for &(row, column) in &left.entries {
            entries.extend(
                (random.below(2) == 0).then(|| (row, column - random.below(2).min(column))),
            );
        }
        let right = Matrix::new(left.shape, entries);
        let mut sources = BTreeMap::new();
        for (side, matrix) in [&left, &right].into_iter().enumerate() {
            for (at, &entry) in matrix.entries.iter().enumerate() {
                sources.entry(entry).or_insert([usize::MAX; 2])[side] = at;
            }
        }
        let (a, b) = (left.store(random), right.store(random));
        for keep in [Merge::Union, Merge::Intersection] {
            sources.retain(|_, from| keep == Merge::Union || !from.contains(&usize::MAX));
            let wanted = Matrix::new(left.shape, sources.keys().copied());
            with_each_thread_count(|| {
                // SAFETY: valid patterns of one shape.
                let merged = unsafe { merge(&a.view(), &b.view(), keep) }.unwrap();
                wanted.assert_pattern(&merged.indptr, &merged.indices);
                let from_left = read_indices(&merged.left, left.entries.len());
                let from_right = read_indices(&merged.right, right.entries.len());
                let found = from_left.into_iter().zip(from_right).map(<[usize; 2]>::from);
                assert!(found.eq(sources.values().copied()));
            });
        }
    }
}

fn check(
    shape: [usize; 2],
    indptr: &[usize],
    indices: &[usize],
    random: &mut Random,
) -> Result<bool, String> {
    let a = Stored::new(shape, random.indices(indptr), random.indices(indices));
    // SAFETY: the dtypes and the number of pointers are right.
    unsafe { check_pattern(&a.view()) }.map_err(|error| {
        assert_eq!(error.kind(), ErrorKind::Value);
        error.to_string()
    })
}

#[test]
fn damaged_patterns_are_judged_as_the_rules_say() {
    let random = &mut Random(4);
    for matrix in matrices(random) {
        assert_eq!(check(matrix.shape, &matrix.indptr(), &matrix.columns(), random), Ok(true));
        for _ in 0..12 {
            let (mut indptr, mut indices) = (matrix.indptr(), matrix.columns());
            let target =
                if indices.is_empty() || random.below(2) == 0 { &mut indptr } else { &mut indices };
            let at = random.below(target.len());
            let (old, before) = (target[at], target[at.saturating_sub(1)]);
            let choices = [old + 1, before, 0, matrix.shape[1], usize::MAX, 1 << 63, 1 << 32];
            target[at] = choices[random.below(choices.len())];
            let is_valid = indptr[0] == 0
                && indptr.is_sorted()
                && indptr.last() == Some(&indices.len())
                && indices.iter().all(|&column| column < matrix.shape[1]);
            let rises = |row: &[usize]| indices[row[0]..row[1]].is_sorted_by(|a, b| a < b);
            let wanted = is_valid.then(|| indptr.windows(2).all(rises));
            assert_eq!(check(matrix.shape, &indptr, &indices, random).ok(), wanted);
        }
    }
}

#[test]
fn pattern_errors_name_the_position_the_value_and_the_rule() {
    let error = |indptr: &[usize], indices: &[usize]| {
        check([2, 4], indptr, indices, &mut Random(5)).unwrap_err()
    };
    assert_eq!(error(&[1, 1, 1], &[0]), "indptr[0] is 1; the pointers must start at 0");
    assert_eq!(error(&[0, 2, 1], &[0]), "indptr[2] is 1, after 2; the pointers must never fall");
    assert_eq!(
        error(&[0, 1, 2], &[0]),
        "indptr[2] is 2; the pointers must end at the number of entries, 1"
    );
    assert_eq!(
        error(&[0, 1, 3], &[0, 1, 4]),
        "column index 4 at entry 2 is out of range for 4 columns"
    );
}
