//! The table of all operators.

use std::collections::HashMap;
use std::sync::LazyLock;

use ndweave_array::{Operator, Value, ops};
use ndweave_core::{Result, error};

/// The title, the library and the entries of each group after the base operators.
///
/// A name without its library finds the first entry that has it, so new groups go last.
const LIBRARIES: &[(&str, &str, &[Operator])] = &[
    ("Files", "", ndweave_io::TOP_LEVEL),
    ("Readers with options", "io", ndweave_io::OPERATORS),
    ("Special functions", "special", ndweave_special::OPERATORS),
    ("Random numbers", "random", ndweave_random::OPERATORS),
    ("Optimisers", "optim", ndweave_learn::OPERATORS),
    ("Sparse constructors", "sparse", ops::sparse::OPERATORS),
];

static GROUPS: LazyLock<Vec<(&str, Vec<Operator>)>> = LazyLock::new(|| {
    let base = ops::GROUPS.iter().map(|&(title, entries)| (title, "", entries));
    let groups = base.chain(LIBRARIES.iter().copied()).map(|(title, library, entries)| {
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
    found.ok_or_else(|| error!(Value, "there is no operator {name:?}; operators() lists them"))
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
