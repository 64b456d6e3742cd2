//! The Files tab's editor: opening, checking as one types, saving, and adding or removing files.

use std::path::PathBuf;

use skillmark_checks::{body_tokens, fold_line, tokens};
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::listing::Listing;
use skillmark_skill::resave::resave;
use skillmark_skill::text::{Text, is_binary, read_bytes};
use skillmark_skill::{Skill, hash};

use super::workbench::require_editable;
use super::{Applied, DraftCheck, OpenFile, SaveOutcome, Workbench};
use crate::{App, Error, Result, tr};

impl App {
    pub fn open_file(&self, id: &str, path: &str) -> Result<OpenFile> {
        let on_disk = self.path_of_file(id, path)?;
        let bytes = read_bytes(&on_disk, TEXT_FILE_BYTES);
        let bytes = bytes.map_err(|error| Error::reading(&on_disk, &error))?;
        let refusal = self.writable_entry(id).and_then(|_| require_editable(path)).err();
        Ok(OpenFile { read_only: refusal.map(|it| it.message), ..opened(path, &bytes)? })
    }

    /// Scores the skill as if the file held `text`.
    pub fn check_draft(&self, id: &str, path: &str, text: &str) -> Result<DraftCheck> {
        let listing = Listing::of(&self.entry(id)?.dir);
        let mut skill = Skill::from_listing(&listing);
        let listed = listing.files.iter().find(|file| file.path == path);
        let saved = listed.and_then(|file| read_bytes(&file.on_disk, TEXT_FILE_BYTES).ok());
        let bytes = resave(&saved.unwrap_or_default(), text).unwrap_or_else(|_| text.into());
        skill.assume_file(path, bytes);

        let evidence = self.evidence(&skill);
        let mut score = self.score(&skill, &evidence);
        score.findings.retain(|finding| finding.file == path);
        score.findings.sort_by_key(|finding| finding.line);
        let is_main = path == skill.main_file;
        Ok(DraftCheck {
            findings: score.findings,
            level: score.level,
            tokens: if is_main { body_tokens(&skill) } else { tokens(text) },
            fold_line: fold_line(&skill.document).filter(|_| is_main),
        })
    }

    /// `base` is the hash of the version that was edited, or `None` to write a file that is gone.
    pub fn save_file(
        &self,
        id: &str,
        path: &str,
        text: &str,
        base: Option<&str>,
    ) -> Result<SaveOutcome> {
        let mut bench = self.workbench(id)?;
        let on_disk = bench.bytes(path)?.map(|bytes| opened(path, bytes)).transpose()?;
        if on_disk.as_ref().map(|file| file.sha256.as_str()) != base {
            return Ok(SaveOutcome::Conflict { on_disk });
        }
        bench.write_text(path, text)?;
        let sha256 = hash::bytes(bench.bytes(path)?.unwrap_or_default());
        let summary = tr!("edit-saved", path = path, name = bench.skill().name());
        Ok(SaveOutcome::Saved { sha256, applied: self.commit(&bench, "edit", summary)? })
    }

    pub fn add_file(&self, id: &str, path: &str, text: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        bench.create(path, text.into())?;
        self.commit(&bench, "add-file", tr!("edit-added", path = path, name = bench.skill().name()))
    }

    pub fn rename_file(&self, id: &str, from: &str, to: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        if !to.eq_ignore_ascii_case(from) {
            refuse_main_file(&bench, from)?;
        }
        bench.rename(from, to)?;
        let summary = tr!("edit-renamed", from = from, to = to, name = bench.skill().name());
        self.commit(&bench, "rename-file", summary)
    }

    pub fn delete_file(&self, id: &str, path: &str) -> Result<Applied> {
        let mut bench = self.workbench(id)?;
        refuse_main_file(&bench, path)?;
        bench.delete(path)?;
        let summary = tr!("edit-deleted", path = path, name = bench.skill().name());
        self.commit(&bench, "delete-file", summary)
    }

    /// Where a text file is, for the user's own editor. Anything else might be a program.
    pub fn path_of_text_file(&self, id: &str, path: &str) -> Result<PathBuf> {
        self.open_file(id, path)?;
        self.path_of_file(id, path)
    }
}

fn opened(path: &str, bytes: &[u8]) -> Result<OpenFile> {
    if is_binary(bytes) {
        return Err(Error::invalid(tr!("edit-not-text", path = path)));
    }
    let text = Text::decode(bytes.to_vec()).value;
    Ok(OpenFile { text, sha256: hash::bytes(bytes), read_only: None })
}

fn refuse_main_file(bench: &Workbench, path: &str) -> Result<()> {
    if path == bench.skill().main_file {
        return Err(Error::refused(tr!("edit-is-main", path = path)));
    }
    Ok(())
}
