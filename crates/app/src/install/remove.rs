//! Removing what the records name. It needs no source and no network.

use std::path::Path;

use skillmark_catalog::install::extras::{Extras, Script};
use skillmark_catalog::install::{Installation, Reach, Removal};
use skillmark_changes::ChangeSet;
use skillmark_messages::Join;

use super::preview::{self, some_of, token};
use super::targets::{named_agents, recorded_project};
use super::{InstallConsent, InstallOutcome, RemovePreview, RemoveSkill};
use crate::{App, Error, Result, shown, tr};

pub struct RemovePlan {
    pub preview: RemovePreview,
    set: ChangeSet,
    scripts: Vec<Script>,
    /// What it was planned from, to plan it again after a script.
    records: Vec<Installation>,
    agents: Vec<String>,
}

impl App {
    /// With no agents, for all of them.
    pub fn plan_removal(
        &self,
        names: &[String],
        project: Option<&Path>,
        agents: &[String],
    ) -> Result<RemovePlan> {
        let mut records = Vec::new();
        for name in names {
            let record = self.installation_named(name, project, |folder| match folder {
                Some(folder) => tr!("remove-by-path-hint", path = shown(&folder)),
                None => tr!("install-no-such-name-hint"),
            })?;
            if !records.contains(&record) {
                records.push(record);
            }
        }
        self.plan_removal_of(records, agents)
    }

    /// Everything recorded in one project, or for the user.
    pub fn plan_removal_of_all(
        &self,
        project: Option<&Path>,
        agents: &[String],
    ) -> Result<RemovePlan> {
        let (project, table) = (project.map(recorded_project), self.agents());
        let leaving = named_agents(&Reach::new(&table, None), agents)?;
        let mut records = self.records().all()?;
        records.retain(|record| record.project == project);
        records
            .retain(|it| leaving.is_empty() || it.agents().iter().any(|id| leaving.contains(id)));
        self.plan_removal_of(records, agents)
    }

    pub(super) fn plan_removal_of(
        &self,
        records: Vec<Installation>,
        agents: &[String],
    ) -> Result<RemovePlan> {
        let (table, store) = (self.agents(), self.records());
        let mut extras = Extras::new(&store.readable().0);
        let mut set = ChangeSet::new("remove", String::new());
        let (mut preview, mut scripts) = (RemovePreview::default(), Vec::new());
        let (mut saved, mut forgotten) = (Vec::new(), Vec::new());
        for same_scope in records.chunk_by(|a, b| a.project == b.project) {
            let reach = Reach::new(&table, same_scope[0].project.as_deref());
            let leaving = named_agents(&reach, agents)?;
            for mut record in same_scope.iter().cloned() {
                let is_leaving = |agent: &String| leaving.is_empty() || leaving.contains(agent);
                let before = record.clone();
                let own = record.extras.iter().filter(|extra| is_leaving(&extra.agent));
                let script =
                    own.map(|extra| extra.script()).find_map(Result::transpose).transpose()?;
                let is_whole = record.agents().iter().all(is_leaving);
                let Removal { removed, made, mut edits, left } = if is_whole {
                    Removal::of_all(&mut set, &mut record)?
                } else if record.agents().iter().any(is_leaving) {
                    Removal::for_agents(&mut set, &reach, &mut record, &leaving)?
                } else {
                    return Err(not_for_them(&reach, &record, &leaving));
                };
                let (taken, edited) =
                    extras.remove(&mut set, &mut record, |it| is_whole || is_leaving(it))?;
                edits.extend(edited);
                preview.notes.extend(still_read(&reach, &record, &leaving));
                preview.skills.push(RemoveSkill {
                    name: record.name.clone(),
                    project: record.project.as_deref().map(shown),
                    is_recorded: true,
                    places: preview::places(&reach, &removed),
                    new_places: preview::places(&reach, &made),
                    extras: taken.iter().filter_map(preview::extra).collect(),
                    edits: preview::paths(&edits),
                    left: preview::paths(&left),
                    script: script.as_ref().map(preview::script),
                });
                scripts.extend(script);
                if is_whole { forgotten.push(before) } else { saved.push(record) }
            }
        }
        store.change(&mut set, &saved, &forgotten)?;
        let names = some_of(records.iter().map(|record| &record.name));
        let name_of = |id: &String| table.get(id).map_or(id, |it| &it.rules.name).clone();
        set.summarise(match saved.is_empty() {
            true => tr!("remove-summary", names = names),
            false => {
                let agents = agents.iter().map(name_of).collect::<Vec<_>>().join_items();
                tr!("remove-summary-agents", names = names, agents = agents)
            }
        });
        Ok(RemovePlan { scripts, records, agents: agents.to_vec(), ..RemovePlan::of(preview, set) })
    }

    pub fn apply_removal(
        &self,
        plan: &RemovePlan,
        consent: InstallConsent,
    ) -> Result<InstallOutcome> {
        plan.preview.require(consent)?;
        if !plan.preview.has_changes {
            return Ok(InstallOutcome::nothing(tr!("remove-nothing-to-do")));
        }
        let scripts = plan.scripts.iter().filter(|_| consent.run_scripts);
        let scripts: Vec<_> = scripts.map(|script| self.run_script(script)).collect();
        let operation = if scripts.is_empty() {
            self.apply(&plan.set)?
        } else {
            // A script may have changed the files. What it did to them is not the user's work.
            self.apply(&self.plan_removal_of(plan.records.clone(), &plan.agents)?.set)?
        };
        Ok(InstallOutcome { scripts, ..operation.into() })
    }
}

impl RemovePlan {
    pub(super) fn of(mut preview: RemovePreview, set: ChangeSet) -> Self {
        preview.has_changes = !set.is_empty();
        preview.token = token(&preview);
        Self { preview, set, scripts: Vec::new(), records: Vec::new(), agents: Vec::new() }
    }
}

impl RemovePreview {
    pub fn require(&self, consent: InstallConsent) -> Result<()> {
        let edits: Vec<_> = self.skills.iter().flat_map(|skill| &skill.edits).collect();
        if edits.is_empty() || consent.discard_edits {
            return Ok(());
        }
        let error = Error::refused(tr!("remove-has-edits", files = some_of(edits)));
        Err(error.with_hint(tr!("install-force-hint")))
    }
}

fn not_for_them(reach: &Reach, record: &Installation, leaving: &[String]) -> Error {
    let names =
        |ids: &[String]| ids.iter().map(|id| reach.name_of(id)).collect::<Vec<_>>().join_items();
    let (asked, agents) = (names(leaving), names(&record.agents()));
    let message = tr!("remove-not-for-agent", name = &record.name, asked = asked, agents = agents);
    Error::refused(message).with_hint(tr!("remove-disable-hint"))
}

/// Some agents read each other's folders, so a place that must stay may still reach them.
fn still_read(reach: &Reach, record: &Installation, leaving: &[String]) -> Vec<String> {
    let note = |agent: &String| {
        let place = record.places.iter().find(|place| reach.reads(agent, place.parent()))?;
        let (agent, path) = (reach.name_of(agent), shown(&place.path));
        Some(tr!("remove-still-read", agent = agent, path = path))
    };
    leaving.iter().filter_map(note).collect()
}
