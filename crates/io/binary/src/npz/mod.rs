//! NumPy's `.npz` files: a zip archive of `.npy` members.
//!
//! Each member is a dense array, or all of them are one sparse array in SciPy's layout. What
//! neither layout can say, a [manifest] says. The archive's comment marks one array without a name.

mod archive;
mod manifest;
mod scipy;
mod unfold;

use std::collections::HashSet;

use ndweave_core::{DType, Result, bail};

use self::archive::{Reader, Writer};
use self::manifest::Listed;
use crate::content::{Content, Form, Incoming, Outgoing, Output, Selection};
use crate::input::Input;

/// How an archive starts, with members and without.
pub const MARKS: [&[u8]; 2] = [b"PK\x03\x04", b"PK\x05\x06"];
const BARE: &str = "ndweave: one array without a name";

/// The selected arrays.
pub fn read(input: &Input, selection: Selection) -> Result<Content<Incoming>> {
    let mut archive = Reader::open(input)?;
    let (members, mut content) = (archive.members(), Content::default());
    let listed = if let Some(text) = archive.text(manifest::MEMBER)? {
        manifest::parse(&text)?
    } else if archive.text("format")?.is_some() && archive.has("shape") && archive.has("data") {
        let mut content = Content::of(scipy::read(&mut archive, "")?);
        // What a user has added beside SciPy's members.
        let others = members.into_iter().filter(|member| !scipy::MEMBERS.contains(&&**member));
        for name in others.filter(|name| selection.has(name)) {
            content.names.resize(content.entries.len(), "arr_0".to_owned());
            let entry = archive.array(&name)?.into();
            content.push(name, entry);
        }
        return Ok(content);
    } else {
        members.into_iter().map(Listed::plain).collect()
    };
    for one in listed.into_iter().filter(|one| selection.has(&one.name)) {
        let mut entry = match one.is_sparse {
            true => scipy::read(&mut archive, &format!("{}/", one.member))?,
            false => archive.array(&one.member)?.into(),
        };
        if one.is_bfloat16 {
            if entry.values.dtype != DType::U16 {
                bail!(Value, "{:?} is listed as bfloat16, but not stored as uint16", one.name);
            }
            entry.values.dtype = DType::BF16;
        }
        content.push(one.name, entry);
    }
    if archive.comment() == BARE.as_bytes() && content.entries.len() == 1 && selection.0.is_none() {
        content.names.clear();
    }
    Ok(content)
}

/// Writes the arrays in NumPy's or SciPy's layout, with a manifest where that does not suffice.
pub fn write(out: &mut dyn Output, content: &Content<Outgoing>, compress: bool) -> Result<()> {
    let mut archive = Writer::new(out, compress);
    if content.is_bare()
        && let [only] = &content.entries[..]
        && matches!(only.form, Form::Csr | Form::Csc | Form::Coo)
        && only.values.dtype != DType::BF16
    {
        scipy::write(&mut archive, "", only)?;
        return archive.finish("");
    }
    let (mut listed, mut taken) = (Vec::new(), HashSet::from([manifest::MEMBER.to_owned()]));
    for (name, entry) in content.named() {
        let is_sparse = entry.form != Form::Dense;
        let parts = |member: &str| match is_sparse {
            true => scipy::MEMBERS.iter().map(|part| format!("{member}/{part}")).collect(),
            false => vec![member.to_owned()],
        };
        let mut member = manifest::harmless(&name);
        while parts(&member).iter().any(|part| taken.contains(part)) {
            member.push('_');
        }
        taken.extend(parts(&member));
        match is_sparse {
            true => scipy::write(&mut archive, &format!("{member}/"), entry)?,
            false => archive.array(&member, &entry.values)?,
        }
        let is_bfloat16 = entry.values.dtype == DType::BF16;
        listed.push(Listed { name, member, is_sparse, is_bfloat16 });
    }
    if listed.iter().any(|one| *one != Listed::plain(one.name.clone())) {
        archive.text(manifest::MEMBER, &manifest::text(&listed))?;
    }
    archive.finish(if content.is_bare() { BARE } else { "" })
}
