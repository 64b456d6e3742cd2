//! Accepting a finding, and taking that back.

use std::path::Path;

use serde_json::{Map, Value, json};
use skillmark_changes::{ChangeSet, Key};
use skillmark_checks::audit::{Acceptances, AuditStatus, audit};
use skillmark_skill::text::Text;
use skillmark_skill::{Skill, paths};

use super::accepted::is_in_a_skill;
use super::{Accepted, AcceptedFinding, ListedAcceptance};
use crate::gate::project::{PROJECT_FILE, ProjectFile};
use crate::views::CoreEvent;
use crate::{App, Error, Result, disk, shown, tr};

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
        let root = self.named_project(project)?;
        if !paths::real(&dir).is_ok_and(|dir| dir.starts_with(&root)) {
            let message = tr!("accept-outside-project", skill = shown(&dir), path = shown(&root));
            return Err(Error::refused(message));
        }
        let mut finding = self.finding_to_accept(&dir, key, reason)?;
        // There the file is audited with the skill, and the quotation would be a hit of its own.
        if is_in_a_skill(&root) {
            finding.text.clear();
        }
        let summary = tr!("history-accept", skill = &finding.skill, check = &finding.check);
        self.own_ledger().update(|own| {
            own.projects.insert(shown(&root));
            self.edit_project(&root, ChangeSet::new("accept", summary), |findings| {
                findings.insert(key.to_owned(), json!(finding));
            })
        })?;
        self.acceptances_changed();
        Ok(())
    }

    /// Withdraws it wherever it is kept: with the user, or in a project that holds the skill.
    pub fn withdraw_acceptance(&self, id: &str, key: &str) -> Result<()> {
        let (dir, accepted) = (self.entry(id)?.dir, self.accepted());
        let roots: Vec<_> = accepted.projects_of(&dir).map(|(root, _)| shown(root)).collect();
        self.withdraw(&accepted, key, |root| root.is_none_or(|root| roots.contains(root)))
    }

    /// Withdraws it from one project or else everywhere, even if its skill is gone.
    pub fn withdraw_key(&self, key: &str, project: Option<&Path>) -> Result<()> {
        let only = project.map(|project| self.named_project(project)).transpose()?;
        let only = only.as_deref().map(shown);
        let accepted = self.accepted_with(project)?;
        self.withdraw(&accepted, key, |root| only.is_none() || root == only.as_ref())
    }

    /// `applies` is told where each acceptance of the key is kept: a project, or `None` for the user.
    fn withdraw(
        &self,
        accepted: &Accepted,
        key: &str,
        applies: impl Fn(Option<&String>) -> bool,
    ) -> Result<()> {
        let kept =
            accepted.listed.iter().filter(|it| it.key == key && applies(it.project.as_ref()));
        let kept: Vec<_> = kept.collect();
        if kept.is_empty() {
            return Err(Error::not_found(tr!("withdraw-nothing", key = key)));
        }
        self.own_ledger().update(|own| {
            for ListedAcceptance { finding, project, .. } in kept {
                let Some(root) = project else {
                    own.findings.remove(key);
                    continue;
                };
                let summary = tr!("history-withdraw", skill = &finding.skill);
                self.edit_project(
                    Path::new(root),
                    ChangeSet::new("withdraw", summary),
                    |findings| {
                        findings.shift_remove(key);
                    },
                )?;
            }
            Ok(())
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
        edit: impl FnOnce(&mut Map<String, Value>),
    ) -> Result<()> {
        let path = root.join(PROJECT_FILE);
        let bytes = disk::read_if_present(&path)?;
        let text = bytes.clone().map_or_else(|| "{}".to_owned(), |it| Text::decode(it).value);
        ProjectFile::parse(root, &text)?;
        // As plain JSON, which keeps what people added to an entry.
        let file: Value =
            serde_json::from_str(&text).map_err(|error| Error::invalid(error.to_string()))?;
        let mut findings = file["accepted"].as_object().cloned().unwrap_or_default();
        edit(&mut findings);
        // In the order of their keys, two branches' entries seldom meet in a merge.
        findings.sort_keys();
        let format = bytes.is_none().then(|| (Key::field(&["format"]), Some(json!(1))));
        let accepted = (Key::field(&["accepted"]), Some(findings.into()));
        let keys: Vec<_> = format.into_iter().chain([accepted]).collect();
        if set.set_keys(root, &path, &keys)?.is_some() {
            set.planned_from(root, PROJECT_FILE, bytes.as_deref())?;
            self.apply(&set)?;
        }
        Ok(())
    }

    fn acceptances_changed(&self) {
        self.monitor.emit(CoreEvent::LibraryChanged);
        self.rescan();
    }
}
