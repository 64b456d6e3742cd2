//! A comparison as a run: today's cases on two versions, after one estimate and one yes.

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::json;
use skillmark_evidence::results::case_hashes;
use skillmark_skill::{Skill, hash, paths};
use skillmark_trials::Side;
use skillmark_trials::compare::{COMPARE, COMPARED_KINDS, Sides};
use skillmark_trials::runner::{Design, Provenance, Reusable, Reuse};

use super::behaviour::BehaviourOptions;
use super::compared::{ComparedRun, Recording};
use super::hosts::Labs;
use super::plan::{Plan, Source};
use super::prepare::{NewRun, PreparedRun, Work};
use super::suite::{KIND as SUITE, SuiteOptions};
use super::tasks::TaskOptions;
use super::triggers::{QueryChoice, TriggerOptions};
use super::{Candidate, Measure, RunConsent, RunEstimate};
use crate::compare::{CompareRequest, Target, Version, VersionName, unknown_kind};
use crate::{App, Error, Result, shown, tr};

const TRIGGERS: &str = "triggers";

/// What a comparison gathers, one kind of case after another.
struct Planner<'a> {
    app: &'a App,
    request: &'a CompareRequest,
    target: &'a Target,
    labs: &'a Labs,
    versions: &'a [Version; 2],
    sides: Sides,
    /// Each part as a run of its own on the working copy.
    parts: Vec<(Arc<dyn Design>, Candidate)>,
    notes: Vec<String>,
}

impl App {
    /// Spends and writes nothing.
    pub fn prepare_comparison(&self, request: &CompareRequest) -> Result<PreparedRun> {
        let target = self.compare_target(&request.target)?;
        if let Some(kind) = request.kinds.iter().find(|it| !COMPARED_KINDS.contains(&it.as_str())) {
            return Err(unknown_kind(kind));
        }
        if request.record && request.after != VersionName::Working {
            return Err(Error::invalid(tr!("compare-record-working")));
        }
        let versions =
            [self.version(&target, &request.before)?, self.version(&target, &request.after)?];
        let is_suite_alone = match &request.kinds[..] {
            [] => target.named_node.is_some() || target.lone_node().is_some(),
            kinds => kinds == [SUITE],
        };
        let suite = SuiteOptions { node: target.nodes.first().map(|node| shown(&node.dir)) };
        let options = match is_suite_alone {
            true => self.with_declared_judge(
                std::slice::from_ref(&request.target.id),
                &suite,
                &request.options,
            )?,
            false => request.options.clone(),
        };
        options.check_repeat()?;
        let labs = self.open_labs(&options.agent, options.judge.as_ref())?;
        options.limits.check(&labs)?;
        let mut planner = Planner {
            app: self,
            request,
            target: &target,
            labs: &labs,
            versions: &versions,
            sides: Sides::default(),
            parts: Vec::new(),
            notes: Vec::from_iter(
                (versions[0].given == versions[1].given).then(|| tr!("compare-only-noise")),
            ),
        };
        planner.add_suites()?;
        planner.add_skills_own()?;
        let Planner { sides, parts, notes, .. } = planner;
        let Some((_, first)) = parts.first() else {
            let reasons =
                notes.into_iter().fold(tr!("compare-no-cases"), |all, it| format!("{all} {it}"));
            return Err(Error::invalid(reasons).with_hint(tr!("compare-no-cases-hint")));
        };

        let provenance = Provenance {
            skill: target.entry.card.name.clone(),
            cases_sha256: self.cases_stamp(&target),
            ..first.provenance(COMPARE, &labs)
        };
        let subject = first.subject.clone();
        let mut estimate = self.blank_estimate(&request.target.id)?;
        estimate.count(&sides, &sides.all_slots());
        let mut recordings = Vec::new();
        for (design, candidate) in parts.into_iter().filter(|_| request.record) {
            let recording = self.plan_recording(design, candidate, &labs, options.fresh_baseline);
            let efforts = || recording.owed.iter().map(|slot| recording.design.effort_of(slot));
            estimate.trials += recording.owed.len() as u32;
            estimate.calls += efforts().map(|effort| effort.calls).sum::<u32>();
            estimate.seconds += efforts().map(|effort| effort.seconds).sum::<u32>();
            recordings.push(recording);
        }
        let [before, after] = versions.each_ref().map(Version::as_kept);
        estimate.notes = [
            vec![tr!("compare-versions", before = &before.label, after = &after.label)],
            notes.clone(),
        ]
        .concat();
        let stamp =
            json!([before.id, after.id, provenance.cases_sha256, request.record]).to_string();
        let (sides, node) = (Arc::new(sides), target.named_node.clone());
        let run = ComparedRun { subject, sides, provenance, versions, node, notes, recordings };
        let mut prepared = PreparedRun::new(
            COMPARE,
            vec![(estimate, Work::Compared(Box::new(run)))],
            labs,
            options.limits,
        );
        // The yes is to these files, and not only to their number.
        prepared.estimate.token = hash::parts([&prepared.estimate.token, &stamp]);
        Ok(prepared)
    }

    pub fn estimate_comparison(&self, request: &CompareRequest) -> Result<RunEstimate> {
        Ok(self.prepare_comparison(request)?.estimate)
    }

    /// Returns the job's id at once. It refuses if the estimate is no longer the one agreed to.
    pub fn start_comparison(
        self: &Arc<Self>,
        request: &CompareRequest,
        consent: &RunConsent,
    ) -> Result<u32> {
        self.start_job(self.prepare_comparison(request)?, consent)
    }

    /// A result needs the side without the skill too, which an earlier run may supply.
    fn plan_recording(
        &self,
        design: Arc<dyn Design>,
        candidate: Candidate,
        labs: &Labs,
        is_fresh: bool,
    ) -> Recording {
        let provenance = candidate.provenance(design.kind(), labs);
        let earlier = self.archives().of_skill(&provenance.skill_path);
        let reuse = Reuse { baseline: !is_fresh, with_skill: false };
        let reusable = Reusable::find(&earlier, &*design, &provenance, None, reuse);
        let reused: HashSet<_> = reusable.rows().map(|row| &row.slot).collect();
        let mut owed = design.all_slots();
        owed.retain(|slot| slot.side == Side::Without && !reused.contains(slot));
        let source = Source::Ready(design.clone());
        let run = NewRun { subject: candidate.subject, source, provenance, shard: None, reusable };
        Recording { design, owed, run }
    }
}

impl Planner<'_> {
    fn is_named(&self, kind: &str) -> bool {
        self.request.kinds.iter().any(|it| it == kind)
    }

    fn is_wanted(&self, kind: &str) -> bool {
        let is_usual = kind == SUITE || self.target.named_node.is_none();
        self.is_named(kind) || (self.request.kinds.is_empty() && is_usual)
    }

    fn add_suites(&mut self) -> Result<()> {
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

    fn add_skills_own(&mut self) -> Result<()> {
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
            if !self.is_named(kind)
                && case_hashes(kind, &candidate.skill, &evidence.cases, &evidence.goldens)
                    .is_empty()
            {
                continue;
            }
            let others = if kind == TRIGGERS { vec![was.clone(), now.clone()] } else { Vec::new() };
            match self.design(&measure, &mut candidate, others) {
                Ok(design) => {
                    self.sides.add(design.clone(), String::new(), subjects.clone());
                    self.parts.push((design, candidate));
                }
                Err(reason) if self.is_named(kind) => return Err(Error::invalid(reason)),
                Err(reason) => {
                    self.notes.push(tr!("compare-kind-left-out", kind = kind, reason = reason))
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
