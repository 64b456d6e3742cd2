//! What a person sees before approving.

use std::collections::BTreeMap;

use skillmark_skill::hash::{self, FileHash};
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::text::read_bytes;

use super::Subject;
use crate::views::{FileChange, FileContent, FileRole, Review, ReviewFile};
use crate::{App, Error, Result, diff, files, tr};

/// A golden's bytes, read once: the same bytes are shown, hashed and signed.
pub(super) struct Snapshot {
    /// By path in the golden.
    pub files: BTreeMap<String, Vec<u8>>,
    pub skill_sha: String,
}

impl Snapshot {
    pub fn take(Subject { skill, golden, .. }: &Subject) -> Result<Self> {
        let unread = |path: &str, error: std::io::Error| {
            Error::refused(tr!("golden-file-unread", file = path, cause = error.to_string()))
        };
        let read = |path: &String| {
            let bytes =
                read_bytes(&skill.dir.join(path), TEXT_FILE_BYTES).map_err(|e| unread(path, e))?;
            Ok((golden.inner_path(path).to_owned(), bytes))
        };
        let main = hash::file(&skill.dir.join(&skill.main_file))
            .map_err(|e| unread(&skill.main_file, e))?;
        Ok(Self {
            files: golden.files.iter().map(read).collect::<Result<_>>()?,
            skill_sha: main.sha256,
        })
    }

    pub fn token(&self) -> String {
        let files = self.files.iter().flat_map(|(path, bytes)| [path.as_bytes(), bytes]);
        hash::parts(files.chain([self.skill_sha.as_bytes()]))
    }
}

impl App {
    pub fn review(&self, skill: &str, golden: &str) -> Result<Review> {
        let subject = self.subject(skill, golden)?;
        let snapshot = Snapshot::take(&subject)?;
        let remembered = self.data.approvals.read_or_default();
        let mut earlier = remembered.approvals.iter().rev().filter(|it| !it.files.is_empty());
        let last =
            earlier.find(|it| it.known.folder == subject.folder && it.known.golden == golden);
        let last = last.map(|approval| &approval.files);

        let golden = &subject.golden;
        let is = |role: &Option<String>, path| {
            role.as_ref().is_some_and(|it| golden.inner_path(it) == path)
        };
        let mut files = Vec::new();
        for (path, bytes) in &snapshot.files {
            let role = match (is(&golden.input, path), is(&golden.output, path)) {
                (true, _) => FileRole::Input,
                (_, true) => FileRole::Output,
                _ => FileRole::Other,
            };
            let content = files::content(path, bytes.clone());
            let change = last.and_then(|last| self.change(path, last.get(path), bytes, &content));
            files.push(ReviewFile { path: path.clone(), role, content, change });
        }
        files.sort_by_key(|file| file.role);
        let approved = last.into_iter().flat_map(BTreeMap::keys);
        Ok(Review {
            skill_name: subject.skill.name(),
            files,
            removed: approved.filter(|path| !snapshot.files.contains_key(*path)).cloned().collect(),
            token: snapshot.token(),
            refusal: self.require_approvable(&subject).err().map(Error::into_sentences),
            key: self.key_state(),
            approver: remembered.approver.clone(),
            golden: subject.golden,
        })
    }

    fn change(
        &self,
        path: &str,
        approved: Option<&String>,
        bytes: &[u8],
        now: &FileContent,
    ) -> Option<FileChange> {
        let Some(approved) = approved else { return Some(FileChange::Added) };
        let before = match self.changes.store().get(approved) {
            Ok(before)
                if FileHash::of_bytes(&before).sha256_lf == FileHash::of_bytes(bytes).sha256_lf =>
            {
                return None;
            }
            Ok(before) => files::content(path, before),
            Err(_) if *approved == hash::bytes(bytes) => return None,
            Err(error) => FileContent::Unreadable { message: error.to_string() },
        };
        Some(match (before.text(), now.text()) {
            (Some(before), Some(now)) => FileChange::Lines { lines: diff::lines(before, now) },
            _ => FileChange::Replaced { before },
        })
    }
}
