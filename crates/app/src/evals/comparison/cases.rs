//! Which of today's cases a comparison runs, and what each version gives them.

use std::sync::Arc;

use skillmark_evidence::results::case_hashes;
use skillmark_skill::{Skill, paths};
use skillmark_trials::Experiment;
use skillmark_trials::compare::Sides;
use skillmark_trials::kinds::behaviour::has_no_scenario;
use skillmark_trials::kinds::triggers::Triggers;
use skillmark_trials::runner::Design;

use crate::compare::{CompareRequest, Target, Version};
use crate::evals::behaviour::BehaviourOptions;
use crate::evals::hosts::Labs;
use crate::evals::plan::{Plan, Source};
use crate::evals::suite::{KIND as SUITE, SuiteOptions};
use crate::evals::tasks::TaskOptions;
use crate::evals::triggers::{QueryChoice, TriggerOptions};
use crate::evals::{Candidate, Measure};
use crate::{App, Error, Result, shown, tr};

const TRIGGERS: &str = Triggers::KIND;

/// What a comparison gathers, one kind of case after another.
pub(super) struct Planner<'a> {
    pub app: &'a App,
    pub request: &'a CompareRequest,
    pub target: &'a Target,
    pub labs: &'a Labs,
    pub versions: &'a [Version; 2],
    pub sides: Sides,
    /// Each part as a run of its own on the working copy.
    pub parts: Vec<(Arc<dyn Design>, Candidate)>,
    pub notes: Vec<String>,
}

impl Planner<'_> {
    fn is_named(&self, kind: &str) -> bool {
        self.request.kinds.iter().any(|it| it == kind)
    }

    fn is_wanted(&self, kind: &str) -> bool {
        let is_usual = kind == SUITE || self.target.named_node.is_none();
        self.is_named(kind) || (self.request.kinds.is_empty() && is_usual)
    }

    pub fn add_suites(&mut self) -> Result<()> {
        let Self { app, request, target, labs, versions, .. } = *self;
        if self.is_named(SUITE) && target.nodes.is_empty() {
            return Err(Error::invalid(tr!("compare-kind-lacking", kind = SUITE)));
        }
        let nodes = if self.is_wanted(SUITE) { &target.nodes[..] } else { &[] };
        for node in nodes {
            let (host, judge_model) =
                (labs.agent.conditions.host, labs.judge_conditions.model.clone());
            let candidate = app.suite_candidate(
                target.entry.id(),
                node,
                &node.root,
                &request.options,
                host,
                judge_model,
            )?;
            let plan =
                Measure::Suite(SuiteOptions { node: Some(shown(&node.dir)) }).plan(&candidate)?;
            let design = self.ready(plan).map_err(Error::invalid)?;
            let [before, after] =
                versions.each_ref().map(|it| it.subject_of_node(target, node).map(Arc::new));
            let below = paths::relative(&node.dir, &node.root).filter(|_| nodes.len() > 1);
            self.sides.add(
                design.clone(),
                below.map(|it| it + ": ").unwrap_or_default(),
                [before?, after?],
            );
            self.parts.push((design, candidate));
        }
        Ok(())
    }

    pub fn add_skills_own(&mut self) -> Result<()> {
        let Self { app, request, target, labs, versions, .. } = *self;
        let queries = if self.is_named(TRIGGERS) { QueryChoice::Auto } else { QueryChoice::Author };
        let measures = [
            Measure::Tasks(TaskOptions {}),
            Measure::Triggers(TriggerOptions { queries, ..TriggerOptions::default() }),
            Measure::Behaviour(BehaviourOptions::default()),
        ];
        let measures: Vec<_> =
            measures.into_iter().filter(|it| self.is_wanted(it.kind())).collect();
        if measures.is_empty() || (!target.entry.is_skill() && request.kinds.is_empty()) {
            return Ok(());
        }
        let [before, after] = versions.each_ref().map(|it| it.skill_and_subject(target));
        let ((was, before), (now, after)) = (before?, after?);
        let subjects = [before, after].map(Arc::new);
        for measure in measures {
            let (kind, host) = (measure.kind(), labs.agent.conditions.host);
            let judge_model = labs.judge_conditions.model.clone();
            let mut candidate =
                app.read_candidate(target.entry.id(), &request.options, host, judge_model)?;
            let evidence = &candidate.evidence;
            // A gate that passed without those cases would say more than it knows.
            if let Some(broken) = evidence.cases.broken.first() {
                let place = format!("{}:{}", broken.file, broken.line);
                return Err(Error::invalid(tr!("in-file", path = place, cause = &broken.message)));
            }
            let (skill, cases) = (&candidate.skill, &evidence.cases);
            let has_none = match measure {
                Measure::Behaviour(_) => has_no_scenario(skill, cases),
                _ => case_hashes(kind, skill, cases, &evidence.goldens).is_empty(),
            };
            if has_none && !self.is_named(kind) {
                continue;
            }
            let others = if kind == TRIGGERS { vec![was.clone(), now.clone()] } else { Vec::new() };
            match self.design(&measure, &mut candidate, others) {
                Ok(design) => {
                    self.sides.add(design.clone(), String::new(), subjects.clone());
                    self.parts.push((design, candidate));
                }
                Err(reason) if self.is_named(kind) => return Err(Error::invalid(reason)),
                // There is nothing to mend where a host or a skill has no trigger to watch.
                Err(reason) if kind == TRIGGERS => {
                    self.notes.push(tr!("compare-kind-left-out", kind = kind, reason = reason));
                }
                Err(reason) => {
                    return Err(Error::invalid(reason).with_hint(tr!("compare-kind-hint")));
                }
            }
        }
        Ok(())
    }

    /// Each of `versions` must be measurable too: an agent never picks a manual-only skill.
    fn design(
        &mut self,
        measure: &Measure,
        candidate: &mut Candidate,
        versions: Vec<Skill>,
    ) -> Result<Arc<dyn Design>, String> {
        for version in versions {
            let today = std::mem::replace(&mut candidate.skill, version);
            let plan = measure.plan(candidate);
            candidate.skill = today;
            if let Ok(Plan { source: Source::NotMeasurable(reason), .. }) = plan {
                return Err(reason);
            }
        }
        self.ready(measure.plan(candidate).map_err(Error::into_sentences)?)
    }

    fn ready(
        &mut self,
        Plan { source, notes }: Plan<Arc<dyn Design>>,
    ) -> Result<Arc<dyn Design>, String> {
        match source {
            Source::Ready(design) => {
                self.notes.extend(notes);
                Ok(design)
            }
            Source::NotMeasurable(reason) => Err(reason),
            Source::Drafted { .. } => Err(tr!("compare-needs-queries")),
        }
    }
}
