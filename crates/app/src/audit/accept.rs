//! Accepting a finding, and taking that back.

use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use skillmark_changes::ChangeSet;
use skillmark_checks::audit::{Acceptances, AuditStatus, audit};
use skillmark_skill::{Skill, paths};

use super::{Accepted, AcceptedFinding, ListedAcceptance, PROJECT_FILE};
use crate::data::DataFile;
use crate::views::CoreEvent;
use crate::{App, Error, Result, shown, tr};

/// A project's file as people may have added to it, so that an edit keeps what is not ours.
#[derive(Default, Serialize, Deserialize)]
struct ProjectFile {
    #[serde(default)]
    findings: BTreeMap<String, Value>,
    #[serde(flatten)]
    other_fields: Map<String, Value>,
}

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
        let only = project.map(|project| self.project_root(project)).transpose()?;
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
                        findings.remove(key);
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
        edit: impl FnOnce(&mut BTreeMap<String, Value>),
    ) -> Result<()> {
        // Named first, so that applying notices an edit made after the reading below.
        set.write(root, PROJECT_FILE, Vec::new())?;
        let mut file = DataFile::<ProjectFile>::new(root.join(PROJECT_FILE)).read()?;
        edit(&mut file.findings);
        let mut fields = Map::from_iter([("format".to_owned(), json!(1))]);
        fields.extend(file.other_fields);
        fields.insert("findings".to_owned(), json!(file.findings));
        let text = format!("{:#}\n", Value::Object(fields));
        set.write(root, PROJECT_FILE, text.into_bytes())?;
        self.changes.apply(&set, self.now())?;
        Ok(())
    }

    fn acceptances_changed(&self) {
        self.monitor.emit(CoreEvent::LibraryChanged);
        self.rescan();
    }
}
