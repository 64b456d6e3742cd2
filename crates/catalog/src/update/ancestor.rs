//! Finding the version that another installer copied, as the base of later merges.
//!
//! A wrong base would pass the user's edits off as the source's, so none is ever assumed.

use serde::Serialize;
use skillmark_skill::names::{SKILL_MD, is_junk, is_tool_folder};
use skillmark_skill::subpath;
use skillmark_skill::tree::{Tree, TreeFile};
use ts_rs::TS;

use super::extras::manifest_in;
use super::foreign::{Listed, OtherInstaller, hash};
use crate::Result;
use crate::merge::same_content;
use crate::sources::{Cache, Offer};

/// How many of the commits that changed the skill are looked at.
pub const MOST_VERSIONS: usize = 200;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum AdoptionProof {
    /// The lock's hash is that of the version.
    LockHash,
    /// Every file of the version is here, unedited.
    SameFiles,
    /// The lock's version number leaves no doubt about the folder's files.
    VersionNumber,
    None,
}

#[derive(Debug, Clone)]
pub struct Ancestor {
    pub proof: AdoptionProof,
    /// `None` when there is no proof.
    pub offer: Option<Offer>,
    /// With no proof, just the local files that some version of the source has too.
    pub files: Tree,
}

/// `latest` is the skill in its source today, and `local` is the installed folder.
pub fn find(
    cache: &Cache,
    latest: &Offer,
    listed: Option<&Listed>,
    local: &Tree,
) -> Result<Ancestor> {
    let search = Search { cache, latest, listed, local };
    let today = Version { commit: latest.checkout.commit.clone(), files: latest.files()? };
    if search.has_lock_hash(&today, || hash::of_folder(&latest.folder()))? {
        return search.found(&today, AdoptionProof::LockHash);
    }
    let address = &latest.checkout.address;
    let mut versions = vec![today];
    let has_history = address.url().is_some();
    if has_history {
        for commit in cache.history(address, &latest.path, MOST_VERSIONS)? {
            let files = cache.files_at(address, &commit, &latest.path)?;
            let mut version = Version { commit: Some(commit), files };
            let files = version.files.iter().map(|(path, file)| (path.as_str(), &*file.bytes));
            if search.has_lock_hash(&version, || Ok(hash::of_files(files)))? {
                return search.found(&version, AdoptionProof::LockHash);
            }
            let is_left_out = |name: &str| is_junk(name) || is_tool_folder(name);
            version.files.retain(|path, _| !path.split('/').any(is_left_out));
            versions.extend((!version.files.is_empty()).then_some(version));
        }
    }
    search.by_content(&versions, has_history)
}

/// Whether the installer would have put a file of the source in the skill's folder.
pub fn was_copied(listed: Option<&Listed>, path: &str) -> bool {
    match listed {
        _ if path == SKILL_MD => true,
        Some(listed) if listed.at.installer == OtherInstaller::AgentSkills => {
            let ending = format!("/{}/{path}", listed.name);
            listed.list("files").iter().any(|file| file.ends_with(&ending))
        }
        Some(_) => subpath::file_name(path) != "metadata.json",
        None => true,
    }
}

struct Version {
    commit: Option<String>,
    files: Tree,
}

struct Search<'a> {
    cache: &'a Cache,
    latest: &'a Offer,
    listed: Option<&'a Listed>,
    local: &'a Tree,
}

impl Search<'_> {
    fn has_lock_hash(
        &self,
        version: &Version,
        sum: impl FnOnce() -> Result<String>,
    ) -> Result<bool> {
        Ok(match (self.listed.and_then(Listed::hash), &version.commit) {
            (Some(id), Some(commit)) if hash::is_tree_id(id) => {
                id == commit
                    || hash::tree_id(self.cache, self.latest, commit)?.as_deref() == Some(id)
            }
            (Some(hash), _) => hash == sum()?,
            (None, _) => false,
        })
    }

    fn by_content(&self, versions: &[Version], has_history: bool) -> Result<Ancestor> {
        let number = self.listed.and_then(Listed::version);
        let fits = |it: &&Version| {
            number
                .is_none_or(|number| manifest_in(&it.files).is_some_and(|it| it.version == number))
        };
        let fitting: Vec<_> = versions.iter().filter(fits).collect();
        let copied = |version: &Version| -> Tree {
            let mut files = version.files.clone();
            files.retain(|path, _| was_copied(self.listed, path));
            files
        };
        let is_here = |path: &str, file: &TreeFile| {
            self.local.get(path).is_some_and(|it| same_content(it, file))
        };
        let is_all_here = |version: &Version| {
            let files = version.files.iter().filter(|(path, _)| was_copied(self.listed, path));
            files.into_iter().all(|(path, file)| is_here(path, file))
        };
        if let Some(same) = fitting.iter().find(|version| is_all_here(version)) {
            return self.found(same, AdoptionProof::SameFiles);
        }
        // With no folder here, there is no edit to take for the source's.
        let is_sure = |newest, others: &[&Version]| {
            self.local.is_empty()
                || has_history && others.iter().all(|other| copied(other) == copied(newest))
        };
        if let [newest, others @ ..] = fitting.as_slice()
            && number.is_some()
            && is_sure(newest, others)
        {
            return self.found(newest, AdoptionProof::VersionNumber);
        }
        let known = versions.iter().rev().flat_map(|version| &version.files);
        let unedited = known.filter(|(path, file)| is_here(path, file));
        let files = unedited.map(|(path, file)| (path.clone(), file.clone())).collect();
        Ok(Ancestor { proof: AdoptionProof::None, offer: None, files })
    }

    fn found(&self, version: &Version, proof: AdoptionProof) -> Result<Ancestor> {
        let Offer { checkout, path, name, .. } = self.latest;
        let offer = match &version.commit {
            Some(commit) if version.commit != checkout.commit => {
                self.cache.at(&checkout.address, commit)?.offer_at(path, name)
            }
            _ => Some(self.latest.clone()),
        };
        // At that commit the folder held files, but no skill.
        let Some(offer) = offer else {
            return Ok(Ancestor { proof: AdoptionProof::None, offer: None, files: Tree::new() });
        };
        Ok(Ancestor { proof, files: offer.files()?, offer: Some(offer) })
    }
}
