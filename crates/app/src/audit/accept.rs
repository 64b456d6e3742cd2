//! Accepting a finding, and taking that back.

use std::path::Path;

use serde_json::json;
use skillmark_changes::ChangeSet;
use skillmark_checks::audit::{Acceptances, AuditStatus, audit};
use skillmark_skill::{Skill, paths};

use super::accepted::{AcceptedFinding, Ledger, PROJECT_FILE};
use crate::data::DataFile;
use crate::views::CoreEvent;
use crate::{App, Error, Result, shown, tr};

impl App {
    /// Accepts a finding for this user, in every copy of the skill that has the same text.
    pub fn accept_finding(&self, id: &str, key: &str, reason: &str) -> Result<()> {
        let finding = self.finding_to_accept(&self.entry(id)?.dir, key, reason)?;
        self.own_ledger().update(|ledger| Ok(ledger.findings.insert(key.to_owned(), finding)))?;
        self.acceptances_changed();
        Ok(())
    }

    /// Accepts a finding in a file at the project's root, which can be committed and reviewed.
    pub fn accept_finding_in_project(
        &self,
        id: &str,
        key: &str,
        reason: &str,
        project: &Path,
    ) -> Result<()> {
        let dir = self.entry(id)?.dir;
        let root = self.project_root(project)?;
        if !paths::real(&dir).is_ok_and(|dir| dir.starts_with(&root)) {
            let message = tr!("accept-outside-project", skill = shown(&dir), path = shown(&root));
            return Err(Error::refused(message));
        }
        let finding = self.finding_to_accept(&dir, key, reason)?;
        let summary = tr!("history-accept", skill = &finding.skill, check = &finding.check);
        self.own_ledger().update(|own| {
            own.projects.insert(shown(&root));
            self.edit_project(&root, ChangeSet::new("accept", summary), |ledger| {
                ledger.findings.insert(key.to_owned(), finding);
            })
        })?;
        self.acceptances_changed();
        Ok(())
    }

    /// Withdraws it wherever it is kept: with the user, or in a project that holds the skill.
    pub fn withdraw_acceptance(&self, id: &str, key: &str) -> Result<()> {
        let entry = self.entry(id)?;
        let accepted = self.accepted();
        if !accepted.keys_for(&entry.dir).contains(key) {
            return Err(Error::not_found(tr!("withdraw-nothing", key = key)));
        }
        self.own_ledger().update(|own| {
            own.findings.remove(key);
            let mut holders = accepted.projects_of(&entry.dir).filter(|it| it.1.contains_key(key));
            holders.try_for_each(|(root, _)| {
                let summary = tr!("history-withdraw", skill = &entry.card.name);
                self.edit_project(root, ChangeSet::new("withdraw", summary), |ledger| {
                    ledger.findings.remove(key);
                })
            })
        })?;
        self.acceptances_changed();
        Ok(())
    }

    /// Audits afresh, so that only text which is there now can be accepted.
    fn finding_to_accept(&self, dir: &Path, key: &str, reason: &str) -> Result<AcceptedFinding> {
        if reason.trim().is_empty() {
            return Err(Error::invalid(tr!("accept-needs-reason")));
        }
        let known: Acceptances = self.accepted().keys_for(dir).acceptances().into_owned();
        let scorecard = audit(&Skill::load(dir), &known);
        let mut hits = scorecard.checks().flat_map(|it| it.hits.iter().map(move |hit| (it, hit)));
        let found = hits.find(|(_, hit)| hit.key == key && hit.status >= AuditStatus::Warn);
        let (check, hit) = found.ok_or_else(|| {
            Error::not_found(tr!("accept-no-finding", skill = &scorecard.skill, key = key))
                .with_hint(tr!("accept-no-finding-hint"))
        })?;
        Ok(AcceptedFinding {
            skill: scorecard.skill.clone(),
            check: check.id.to_owned(),
            file: hit.file.clone(),
            text: hit.text.clone(),
            reason: reason.trim().to_owned(),
            at: format!("{:.0}", self.now()),
        })
    }

    fn edit_project(
        &self,
        root: &Path,
        mut set: ChangeSet,
        edit: impl FnOnce(&mut Ledger),
    ) -> Result<()> {
        // Named first, so that applying notices an edit made after the reading below.
        set.write(root, PROJECT_FILE, Vec::new())?;
        let mut ledger = DataFile::<Ledger>::new(root.join(PROJECT_FILE)).read()?;
        edit(&mut ledger);
        let text = format!("{:#}\n", json!({ "format": 1, "findings": ledger.findings }));
        set.write(root, PROJECT_FILE, text.into_bytes())?;
        self.changes.apply(&set, self.now())?;
        Ok(())
    }

    fn acceptances_changed(&self) {
        self.monitor.emit(CoreEvent::LibraryChanged);
        self.rescan();
    }
}
