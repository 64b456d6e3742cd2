//! Versions in the content store: what a run measured, what a comparison ran, what was offered.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use skillmark_catalog::install::{FileMark, FileMarks, marks_of};
use skillmark_skill::hash;
use skillmark_skill::names::is_subject;
use skillmark_skill::tree::{Tree, TreeFile};
use skillmark_trials::Subject;
use skillmark_trials::runner::Meta;

use super::VersionName;
use crate::data::DataFile;
use crate::{App, Error, Result, tr};

/// In `meta.json`, the hash of each version's manifest: one for a run, two for a comparison.
const VERSIONS: &str = "keptVersions";
const OFFERS_PER_SKILL: usize = 5;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct Offers {
    /// By a skill's real folder, newest first.
    skills: BTreeMap<String, Vec<OfferedVersion>>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct OfferedVersion {
    pub label: String,
    pub manifest: String,
}

impl App {
    /// Makes a version from elsewhere, such as an update, one that a skill can be compared with.
    /// Returns its name.
    pub fn offer_version(&self, id: &str, label: String, tree: &Tree) -> Result<String> {
        let folder = self.entry(id)?.card.path;
        let manifest = self.keep_version(&subject_of(tree))?;
        self.offers_file().update(|offers| {
            let offered = offers.skills.entry(folder).or_default();
            offered.retain(|known| known.manifest != manifest);
            offered.insert(0, OfferedVersion { label, manifest: manifest.clone() });
            offered.truncate(OFFERS_PER_SKILL);
            Ok(())
        })?;
        Ok(VersionName::Kept(manifest).to_string())
    }

    pub(super) fn offered_versions(&self, real_folder: &str) -> Vec<OfferedVersion> {
        self.offers_file().read_or_default().skills.remove(real_folder).unwrap_or_default()
    }

    /// So that a later comparison can start from them, with git or without.
    pub(crate) fn keep_measured(&self, meta: &mut Meta, versions: &[&Tree]) -> Result<()> {
        let kept: Result<Vec<_>> = versions.iter().map(|tree| self.keep_version(tree)).collect();
        meta.more.insert(VERSIONS.to_owned(), json!(kept?));
        Ok(())
    }

    pub(super) fn kept_version(&self, manifest: &str) -> Result<Tree> {
        let file = |(path, FileMark { sha256, executable })| {
            let bytes = self.changes.store().get(&sha256)?.into();
            Ok((path, TreeFile { bytes, is_executable: executable }))
        };
        let tree: Result<Tree> =
            self.manifest(manifest).and_then(|it| it.into_iter().map(file).collect());
        tree.map_err(|error| Error::not_found(tr!("compare-not-kept", cause = error.message)))
    }

    /// What the store's clean-up must spare.
    pub(crate) fn kept_version_hashes(&self) -> Result<Vec<String>> {
        let offered = self.offers_file().read()?.skills.into_values().flatten();
        let metas = self.run_metas().into_iter().chain(self.comparison_metas());
        let measured = metas.flat_map(|meta| kept_by(&meta));
        let mut hashes = Vec::new();
        for manifest in measured.chain(offered.map(|it| it.manifest)) {
            // A run that was merged from other computers names a version that was never here.
            let files = self.manifest(&manifest).unwrap_or_default();
            hashes.extend(files.into_values().map(|file| file.sha256).chain([manifest]));
        }
        Ok(hashes)
    }

    fn keep_version(&self, tree: &Tree) -> Result<String> {
        self.keep_files(tree)?;
        Ok(self.changes.store().put(manifest_text(tree).as_bytes())?)
    }

    fn manifest(&self, hash: &str) -> Result<FileMarks> {
        serde_json::from_slice(&self.changes.store().get(hash)?).map_err(|error| {
            Error::invalid(tr!("data-broken", path = hash, cause = error.to_string()))
        })
    }

    fn offers_file(&self) -> DataFile<Offers> {
        DataFile::new(self.data.path.join("versions.json"))
    }
}

pub(super) fn kept_by(meta: &Meta) -> Vec<String> {
    let listed = meta.more.get(VERSIONS).and_then(Value::as_array).into_iter().flatten();
    listed.filter_map(|hash| Some(hash.as_str()?.to_owned())).collect()
}

/// The hash that the store has, or would have, for this version.
pub(super) fn version_hash(tree: &Tree) -> String {
    hash::bytes(manifest_text(tree))
}

fn manifest_text(tree: &Tree) -> String {
    json!(marks_of(tree)).to_string()
}

pub(super) fn subject_of(tree: &Tree) -> Tree {
    let files = tree.iter().filter(|(path, _)| is_subject(path));
    files.map(|(path, file)| (path.clone(), file.clone())).collect()
}

pub(crate) fn tree_of(subject: &Subject) -> Tree {
    let files = subject.files.iter().map(|file| {
        (
            file.path.clone(),
            TreeFile { bytes: file.bytes.clone(), is_executable: file.is_executable },
        )
    });
    files.collect()
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};
    use std::time::SystemTime;

    use super::*;
    use crate::Environment;

    #[test]
    fn the_clean_up_spares_a_version_for_as_long_as_its_run_is_there() {
        let home = tempfile::tempdir().unwrap();
        let app = App::open(Environment::default().with("SKILLMARK_HOME", home.path())).unwrap();
        let script = TreeFile { is_executable: true, ..TreeFile::plain("#!/bin/sh") };
        let (tree, mut meta) = (Tree::from([("run.sh".to_owned(), script)]), Meta::default());
        app.keep_measured(&mut meta, &[&tree]).unwrap();
        let run = home.path().join("runs/1");
        fs::create_dir_all(&run).unwrap();
        fs::write(run.join("meta.json"), json!(meta).to_string()).unwrap();
        for object in fs::read_dir(home.path().join("store")).unwrap() {
            let object = File::options().write(true).open(object.unwrap().path()).unwrap();
            object.set_modified(SystemTime::UNIX_EPOCH).unwrap();
        }

        assert_eq!(app.clean_store(), Ok(0));
        assert_eq!(app.kept_version(&version_hash(&tree)), Ok(tree));
        fs::remove_dir_all(run).unwrap();
        assert_eq!(app.clean_store(), Ok(2));
    }
}
