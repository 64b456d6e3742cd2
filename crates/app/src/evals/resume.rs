//! Taking a run up again, under the conditions that it began with.

use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_messages::Join;
use skillmark_trials::runner::{Design, Meta, OpenArchive, RunConditions};

use super::kinds::restore;
use super::prepare::{PreparedRun, Work};
use super::{AgentChoice, RunLimits, RunOptions, suite};
use crate::{App, Error, Result, tr};

/// What is left out comes from the run. What is given must agree with it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ResumeOptions {
    pub agent: AgentChoice,
    pub repeat: Option<u32>,
    pub max_explore: Option<u32>,
    pub limits: RunLimits,
}

impl App {
    /// The run stays locked for as long as the answer lives. `skill` says where it is now.
    pub fn prepare_resume(
        &self,
        folder: &Path,
        skill: Option<&Path>,
        options: &ResumeOptions,
    ) -> Result<PreparedRun> {
        super::foreign_archives::refuse(folder)?;
        let archive = OpenArchive::open(folder)?;
        let (meta, then) = (&archive.meta, &archive.meta.provenance);
        let design = restore(&archive)?;
        let id = self.skill_of(meta, skill)?;
        let agent = options.agent.or_as_in(&then.agent);
        let labs = self.open_labs(&agent, Some(&AgentChoice::default().or_as_in(&then.judge)))?;
        options.limits.check(&labs)?;

        let (mut estimate, owed) = (self.blank_estimate(&id)?, archive.owed(&*design));
        let kind = design.kind();
        let planned = if owed.is_empty() && meta.finished_at.is_some() {
            estimate.skip(tr!("run-nothing-owed"), Work::Unneeded)
        } else {
            let host = labs.agent.conditions.host;
            let candidate = if kind == suite::KIND {
                let (_, node) = self.locate_node_of_run(meta, skill)?;
                self.read_suite_candidate(&id, &node, &RunOptions::default(), host, None)?
            } else {
                self.read_candidate(&id, &RunOptions::default(), host, None)?
            };
            let mut differences = then.differences(&candidate.provenance(kind, &labs));
            differences.extend(options.differences(meta, &*design));
            if !differences.is_empty() {
                let error = Error::refused(tr!("run-changed", what = differences.join_clauses()));
                return Err(error.with_hint(tr!("run-start-anew-hint")));
            }
            estimate.count(&*design, &owed);
            let archive = Box::new(archive);
            (estimate, Work::Resume { subject: candidate.subject, design, archive })
        };
        Ok(PreparedRun::new(kind, vec![planned], labs, options.limits))
    }

    /// An archive may come from elsewhere, so its word for where the skill is gets checked.
    pub(super) fn skill_of(&self, meta: &Meta, moved_to: Option<&Path>) -> Result<String> {
        if meta.kind == suite::KIND {
            return Ok(self.locate_node_of_run(meta, moved_to)?.0);
        }
        let recorded = &meta.provenance;
        let hinted = |error: Error| error.with_hint(tr!("run-skill-moved-hint"));
        let id =
            self.locate(moved_to.unwrap_or(Path::new(&recorded.skill_path))).map_err(hinted)?;
        let entry = self.entry(&id)?;
        if skillmark_skill::Skill::load(&entry.dir).name() != recorded.skill {
            let message = tr!("run-other-skill", skill = &recorded.skill, path = entry.card.path);
            return Err(hinted(Error::refused(message)));
        }
        Ok(id)
    }
}

impl ResumeOptions {
    fn differences(&self, meta: &Meta, design: &dyn Design) -> Vec<String> {
        let runs = design.all_slots().iter().map(|slot| u64::from(slot.run) + 1).max();
        let explored = meta.more.get("maxExplore").and_then(|it| it.as_u64());
        let given = [
            ("run-differs-repeat", runs, self.repeat),
            ("run-differs-explore", explored, self.max_explore),
        ];
        let differing = |(key, was, now): (&str, Option<u64>, Option<u32>)| {
            let (was, now) = (was.unwrap_or(0), u64::from(now?));
            (was != now).then(|| tr!(key, was = was, now = now))
        };
        let prompts =
            (!meta.has_prompts(&design.prompt_hashes())).then(|| tr!("run-differs-prompts"));
        given.into_iter().filter_map(differing).chain(prompts).collect()
    }
}

impl AgentChoice {
    fn or_as_in(&self, then: &RunConditions) -> Self {
        Self {
            host: self.host.clone().or_else(|| Some(then.host.clone())),
            model: self.model.clone().or_else(|| then.model.clone()),
            backend: self.backend.clone().or_else(|| then.backend_url.clone()),
        }
    }
}
