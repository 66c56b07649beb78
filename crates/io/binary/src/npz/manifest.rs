//! The member that lists an archive's arrays, where NumPy's and SciPy's layouts do not suffice.
//!
//! It is JSON in a string of rank 0: `{"version": 1, "arrays": [...]}`. Each array has a `name`, and
//! its `member`. With `"sparse": true` that is a folder of members in SciPy's layout, and with
//! `"dtype": "bfloat16"` the values are stored as their `uint16` bits.

use ndweave_core::{Result, bail, error};
use serde_json::{Value, json};

pub const MEMBER: &str = "__ndweave__";
/// What macOS adds when someone zips a folder. Readers skip it.
pub const MACOS_FOLDER: &str = "__MACOSX/";
const VERSION: u64 = 1;
/// Well within what zip and file systems allow for a name, in bytes.
const LONGEST_MEMBER: usize = 4000;

#[derive(PartialEq)]
pub struct Listed {
    pub name: String,
    pub member: String,
    pub is_sparse: bool,
    pub is_bfloat16: bool,
}

impl Listed {
    /// A member as NumPy sees it.
    pub fn plain(name: String) -> Listed {
        Listed { member: name.clone(), name, is_sparse: false, is_bfloat16: false }
    }
}

/// A member's name that cannot lead out of the folder in which someone unpacks the archive.
pub fn harmless(name: &str) -> String {
    let name = &name[..name.floor_char_boundary(LONGEST_MEMBER)];
    let leaves = name.starts_with('/')
        || name.starts_with(MACOS_FOLDER)
        || name.split('/').any(|part| part == "..");
    let is_drive = matches!(name.as_bytes(), [letter, b':', ..] if letter.is_ascii_alphabetic());
    name.replace(|c| c == '\\' || c == '\0' || (leaves && c == '/') || (is_drive && c == ':'), "_")
}

pub fn text(listed: &[Listed]) -> String {
    let arrays = listed.iter().map(|one| {
        let mut fields = json!({"name": one.name, "member": one.member, "sparse": one.is_sparse});
        if one.is_bfloat16 {
            fields["dtype"] = "bfloat16".into();
        }
        fields
    });
    json!({"version": VERSION, "arrays": arrays.collect::<Vec<_>>()}).to_string()
}

pub fn parse(text: &str) -> Result<Vec<Listed>> {
    let damaged = || error!(Value, "the member {MEMBER} is damaged");
    let whole: Value = serde_json::from_str(text).map_err(|_| damaged())?;
    let version = whole["version"].as_u64().ok_or_else(damaged)?;
    if version != VERSION {
        bail!(
            Value,
            "it has ndweave's layout {version}, and this release reads {VERSION}; upgrade"
        );
    }
    let one = |fields: &Value| {
        Some(Listed {
            name: fields["name"].as_str()?.to_owned(),
            member: fields["member"].as_str()?.to_owned(),
            is_sparse: fields["sparse"].as_bool()?,
            is_bfloat16: fields["dtype"] == "bfloat16",
        })
    };
    whole["arrays"].as_array().and_then(|all| all.iter().map(one).collect()).ok_or_else(damaged)
}
