//! The table of all operators.

use std::collections::HashMap;
use std::sync::LazyLock;

use ndweave_array::table::suggestion;
use ndweave_array::{Operator, Value, ops};
use ndweave_core::{Result, error};

/// Table entries under a title.
type Group = (&'static str, &'static [Operator]);

/// The groups of each library, which has no name at the top level.
///
/// A name without its library finds the first entry that has it, so new groups go last.
const LIBRARIES: &[(&str, &[Group])] = &[
    ("", ops::GROUPS),
    ("", ndweave_routines::GROUPS),
    ("", ndweave_stats::TOP_LEVEL),
    ("", ndweave_order::GROUPS),
    ("", ndweave_scan::GROUPS),
    ("", ndweave_histogram::GROUPS),
    ("", &[("Files", ndweave_io::TOP_LEVEL)]),
    ("", &[("Fitting", ndweave_linalg::TOP_LEVEL)]),
    ("io", ndweave_io::GROUPS),
    ("special", &[("Special functions", ndweave_special::OPERATORS)]),
    ("special", &[("Composed special functions", ndweave_special::COMPOSED)]),
    ("special", &[("Softmax", ndweave_special::SOFTMAX_FAMILY)]),
    ("random", ndweave_random::GROUPS),
    ("optim", &[("Optimisers", ndweave_learn::OPERATORS)]),
    ("sparse", &[("Sparse constructors", ops::sparse::OPERATORS)]),
    ("linalg", ndweave_linalg::GROUPS),
    ("fft", ndweave_fft::GROUPS),
    ("sparse", ndweave_sparse::GROUPS),
    ("sparse.linalg", ndweave_solvers::GROUPS),
    ("plot", ndweave_plot::GROUPS),
    ("stats", ndweave_stats::GROUPS),
    ("signal", ndweave_signal::GROUPS),
    ("image", ndweave_image::FILTERS),
    ("image", ndweave_image::PROCESSING),
    ("image", ndweave_image::INTENSITY),
    ("vision", ndweave_vision::GROUPS),
];

static GROUPS: LazyLock<Vec<(&str, Vec<Operator>)>> = LazyLock::new(|| {
    let groups = LIBRARIES.iter().flat_map(|&(library, groups)| {
        groups.iter().map(move |&(title, entries)| (title, library, entries))
    });
    let groups = groups.map(|(title, library, entries)| {
        let mut entries = entries.to_vec();
        entries.iter_mut().for_each(|entry| entry.library = library);
        (title, entries)
    });
    groups.collect()
});

/// The operators by subject, each group with a title.
pub fn operator_groups() -> impl Iterator<Item = (&'static str, &'static [Operator])> {
    GROUPS.iter().map(|(title, entries)| (*title, &entries[..]))
}

/// Every operator's declaration.
pub fn operators() -> impl Iterator<Item = &'static Operator> {
    operator_groups().flat_map(|(_, entries)| entries)
}

/// Finds an operator by its full name, such as `optim.sgd_update`, or by the last part of that.
pub fn operator(name: &str) -> Result<&'static Operator> {
    static BY_NAME: LazyLock<HashMap<String, &Operator>> = LazyLock::new(|| {
        let mut by_name: HashMap<_, _> =
            operators().map(|entry| (entry.full_name(), entry)).collect();
        for entry in operators() {
            by_name.entry(entry.name.to_owned()).or_insert(entry);
        }
        by_name
    });
    let found = BY_NAME.get(name).copied();
    found.ok_or_else(|| {
        let near = suggestion(name, operators().map(Operator::full_name));
        error!(Value, "there is no operator {name:?}{near}; operators() lists them")
    })
}

/// Calls an operator by name. See [`Operator::call`].
///
/// ```
/// use ndweave::{Array, invoke};
///
/// let x = Array::from_slice(&[1, 5, 9], 3)?;
/// let held = invoke("clip", vec![x.into()], vec![("max", 6.into()), ("min", 2.into())])?;
/// assert_eq!(held.into_array()?.to_vec::<i32>()?, [2, 5, 6]);
/// # Ok::<(), ndweave::Error>(())
/// ```
pub fn invoke(name: &str, positional: Vec<Value>, named: Vec<(&str, Value)>) -> Result<Value> {
    operator(name)?.call(positional, named)
}
