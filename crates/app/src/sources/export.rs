//! A skill as a `.zip`, to give to someone or to upload.

use std::path::{Path, PathBuf};

use skillmark_catalog::contribute::{Shareable, may_hold_secrets};
use skillmark_catalog::sources::zip_of;
use skillmark_changes::ChangeSet;
use skillmark_skill::paths;

use super::ExportedSkill;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// The name that its archive usually has.
    pub fn export_name(&self, id: &str) -> Result<String> {
        Ok(format!("{}.zip", paths::file_name(&self.entry(id)?.dir)))
    }

    /// `to` is a file, or a folder to put one in.
    pub fn export_skill(&self, id: &str, to: &Path, may_replace: bool) -> Result<ExportedSkill> {
        let (exported, archive) = self.plan_export(id, to, may_replace)?;
        let summary = tr!("source-export-title", name = &exported.name);
        self.write_asked_file("export", summary, exported.path.as_ref(), archive)?;
        Ok(exported)
    }

    pub fn preview_export(&self, id: &str, to: &Path, may_replace: bool) -> Result<ExportedSkill> {
        Ok(self.plan_export(id, to, may_replace)?.0)
    }

    fn plan_export(
        &self,
        id: &str,
        to: &Path,
        may_replace: bool,
    ) -> Result<(ExportedSkill, Vec<u8>)> {
        let entry = self.entry(id)?;
        if !entry.is_skill() {
            return Err(Error::invalid(tr!("not-a-skill", path = shown(&entry.dir))));
        }
        let is_folder = to.is_dir() || to.to_string_lossy().ends_with(std::path::is_separator);
        let file = if is_folder { to.join(self.export_name(id)?) } else { to.to_owned() };
        let file = free_file(&file, may_replace)?;

        let Shareable { mut files, mut left_out } = Shareable::read(&entry.dir)?;
        left_out
            .extend(files.extract_if(.., |path, _| may_hold_secrets(path)).map(|(path, _)| path));
        left_out.sort();
        // An earlier export may lie in the skill's own folder.
        let earlier =
            paths::real(&file).ok().and_then(|it| paths::relative(&it, entry.card.path.as_ref()));
        files.retain(|path, _| Some(path) != earlier.as_ref());

        let name = paths::file_name(&entry.dir);
        let archive = zip_of(&name, &files).map_err(|error| Error::writing(&file, &error))?;
        let files = files.into_keys().collect();
        Ok((ExportedSkill { name, path: shown(&file), files, left_out }, archive))
    }

    /// Writes one file that the user asked for, as a change that can be undone.
    pub(crate) fn write_asked_file(
        &self,
        kind: &str,
        summary: String,
        file: &Path,
        bytes: Vec<u8>,
    ) -> Result<()> {
        let mut set = ChangeSet::new(kind, summary);
        set.write_file(file.parent().unwrap_or(file), &paths::file_name(file), bytes, false)?;
        self.apply_if_needed(&set).map(drop)
    }
}

/// `file` made absolute, unless something is there that must stay.
pub(crate) fn free_file(file: &Path, may_replace: bool) -> Result<PathBuf> {
    let file = paths::absolute(file).map_err(|error| Error::writing(file, &error))?;
    if !may_replace && file.symlink_metadata().is_ok() {
        let error = Error::refused(tr!("source-export-exists", path = shown(&file)));
        return Err(error.with_hint(tr!("source-export-exists-hint")));
    }
    Ok(file)
}
