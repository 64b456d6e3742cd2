//! Bringing the generated files and the lock in line with the sources.

use skillmark_messages::tr;

use super::Planner;
use crate::folder::Edit;
use crate::manifest::MANIFEST;
use crate::problem::{Checked, unless_any};
use crate::records::inventory::INVENTORY;
use crate::records::lock::LOCK;
use crate::records::scaffold::Scaffold;
use crate::survey::{Generated, LockCheck};
use crate::{Catalog, ProjectProblem, Survey, content};

impl Planner<'_> {
    pub(super) fn sync(&mut self, overwrite: &[String]) -> Checked<()> {
        let survey = self.sound_survey()?;
        let is_unknown = |path: &&String| survey.files.iter().all(|file| file.path != **path);
        if let Some(path) = overwrite.iter().find(is_unknown) {
            return Err(ProjectProblem::invalid(path, None, tr!("projects-not-generated")).into());
        }
        let force = self.options.force;
        let is_forced = |file: &Generated| force || overwrite.contains(&file.path);
        for file in &survey.files {
            let path = file.path.clone();
            if file.is_held(is_forced(file)) {
                self.report.problems.extend(file.problem());
            } else if file.needs_force {
                self.report.discarded.push(path.clone());
            }
            let Some(edit) = file.remedy(is_forced(file)).edit.clone() else { continue };
            let is_removal = matches!(edit, Edit::Delete | Edit::Region { after: None, .. });
            self.folder.edits.insert(path.clone(), edit);
            if is_removal { &mut self.report.removed } else { &mut self.report.written }.push(path);
        }
        if let Some(inventory) = &survey.new_inventory {
            self.folder.write_text(INVENTORY, inventory)?;
            self.report.written.push(INVENTORY.to_owned());
        }
        // A lock that another tool wrote, and that is still true, keeps its bytes.
        let lock = survey.lock_after(is_forced);
        let is_true = survey.lock_check.as_ref().is_some_and(LockCheck::passes);
        if !is_true || survey.lock.as_ref().is_none_or(|stored| stored.files != lock.files) {
            self.folder.write_text(LOCK, &content::json(&lock))?;
        }
        if self.options.catalog.is_some() {
            self.keep_bases(&Scaffold::read(&self.folder)?)?;
        }
        self.report.not_rendered = survey.foreign().map(|file| file.path.clone()).collect();
        self.report.notices.extend(survey.notices());
        Ok(())
    }

    pub(super) fn sound_survey(&self) -> Checked<Survey> {
        let survey = Survey::take(&self.folder, self.options.catalog);
        let mut errors = survey.errors();
        if Catalog::is_at(&self.folder.root) && !self.options.force {
            errors.push(ProjectProblem::invalid(MANIFEST, None, tr!("projects-is-a-catalog")));
        }
        unless_any(errors, survey)
    }
}
