//! The part of a skill that may leave this computer.

use std::path::Path;

use skillmark_skill::listing::Listing;
use skillmark_skill::names::SKILL_LOCAL_MD;
use skillmark_skill::subpath;
use skillmark_skill::tree::{self, Tree};

use crate::{Error, Result};

pub struct Shareable {
    pub files: Tree,
    /// Each `SKILL.local.md`, and each link that leads to one or out of the skill.
    pub left_out: Vec<String>,
}

impl Shareable {
    pub fn read(dir: &Path) -> Result<Self> {
        let listing = Listing::of(dir);
        let mut files = tree::read(dir, None).map_err(Error::invalid)?;
        let mut left_out: Vec<_> =
            listing.outside_links.into_iter().map(|(path, _)| path).collect();
        for file in listing.files {
            let target = file.is_link.then(|| skillmark_skill::paths::real(&file.on_disk).ok());
            if is_local_notes(&file.on_disk)
                || target.flatten().is_some_and(|it| is_local_notes(&it))
            {
                left_out.push(file.path);
            }
        }
        files.retain(|path, _| !left_out.iter().any(|it| Path::new(path).starts_with(it)));
        left_out.sort();
        left_out.dedup();
        Ok(Self { files, left_out })
    }
}

pub(super) fn is_local_notes(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.eq_ignore_ascii_case(SKILL_LOCAL_MD))
}

/// By its name alone.
pub fn may_hold_secrets(path: &str) -> bool {
    let name = subpath::file_name(path).to_lowercase();
    let is_model =
        [".example", ".sample", ".template", ".dist"].iter().any(|end| name.ends_with(end));
    let is_known = matches!(
        name.as_str(),
        ".envrc"
            | ".netrc"
            | ".npmrc"
            | ".pypirc"
            | "credentials.json"
            | "id_rsa"
            | "id_ecdsa"
            | "id_ed25519"
    );
    let has_ending = [".env", ".pem", ".key", ".p12", ".pfx"].iter().any(|end| name.ends_with(end));
    is_known || has_ending || (name.starts_with(".env.") && !is_model)
}
