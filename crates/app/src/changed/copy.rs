//! The copy of an installed skill that the user last saw. Its bytes are in the content store.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_changes::Store;
use skillmark_checks::audit::Risk;
use skillmark_messages::Join;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::names::is_subject;
use skillmark_skill::text::read_bytes;
use skillmark_skill::{Skill, hash};

use crate::library::Fingerprint;
use crate::{App, Error, Result, shown, tr};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LastSeen {
    /// By real folder; a plugin's skills by plugin and name, since its folder changes with its version.
    pub skills: BTreeMap<String, SeenCopy>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct SeenCopy {
    pub folder: String,
    /// Seconds since 1970.
    pub taken_at: i64,
    /// A stored JSON object: each file's hash by its path.
    manifest: String,
    #[serde(flatten)]
    pub fingerprint: Fingerprint,
}

impl SeenCopy {
    pub(super) fn take(app: &App, dir: &Path) -> Result<Self> {
        let (skill, store) = (Skill::load(dir), app.changes.store());
        let files = file_hashes(&skill);
        // A file too large to keep is still known by its hash.
        for bytes in
            files.keys().filter_map(|path| read_bytes(&dir.join(path), TEXT_FILE_BYTES).ok())
        {
            store.put(&bytes)?;
        }
        Ok(Self {
            folder: shown(dir),
            taken_at: app.now().as_second(),
            manifest: store.put(serde_json::json!(files).to_string().as_bytes())?,
            fingerprint: Fingerprint::of(&skill),
        })
    }

    pub(super) fn files(&self, store: &Store) -> Result<BTreeMap<String, String>> {
        serde_json::from_slice(&store.get(&self.manifest)?).map_err(|error| {
            Error::invalid(tr!("data-broken", path = &self.manifest, cause = error.to_string()))
        })
    }

    /// What the store must keep for it.
    pub fn stored_hashes(&self, store: &Store) -> Result<impl Iterator<Item = String>> {
        Ok(self.files(store)?.into_values().chain([self.manifest.clone()]))
    }

    pub fn is_new(&self, risk: &Risk) -> bool {
        self.fingerprint.risks.iter().all(|known| known.key != risk.key)
    }

    /// What the skill can do now that it could not before, in one sentence.
    pub fn news(&self, now: &Fingerprint) -> String {
        let mut added = now.capabilities.added_since(&self.fingerprint.capabilities);
        let new_risks: Vec<_> = now.risks.iter().filter(|risk| self.is_new(risk)).collect();
        let labels = BTreeSet::from_iter(new_risks.iter().map(|risk| risk.label.as_str()));
        let label = Vec::from_iter(labels).join_items();
        match new_risks.len() {
            0 => {}
            1 => added.push(tr!("changes-new-risk", label = label)),
            n => added.push(tr!("audit-adds-risks", n = n, list = label)),
        }
        let Some(last) = added.pop() else { return tr!("changes-text-only") };
        tr!("changes-adds", others = added.len(), first = added.join_items(), last = last)
    }
}

pub(super) fn file_hashes(skill: &Skill) -> BTreeMap<String, String> {
    let subject = skill.files.iter().filter(|file| is_subject(&file.path));
    let hashed =
        |path: &String| Some((path.clone(), hash::file(&skill.dir.join(path)).ok()?.sha256));
    subject.filter_map(|file| hashed(&file.path)).collect()
}
