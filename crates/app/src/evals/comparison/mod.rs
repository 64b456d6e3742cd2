//! A comparison as a run: today's cases on two versions, after one estimate and one yes.

mod cases;
mod execute;

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::json;
use skillmark_messages::Join;
use skillmark_skill::hash;
use skillmark_trials::Side;
use skillmark_trials::compare::{COMPARE, COMPARED_KINDS, Sides};
use skillmark_trials::runner::{Design, Meta, Provenance, Reusable, Reuse};

use self::cases::Planner;
use self::execute::Recording;
use crate::compare::{CompareRequest, Target, Version, VersionName, unknown_kind};
use crate::evals::hosts::Labs;
use crate::evals::plan::Source;
use crate::evals::prepare::{NewRun, PreparedRun, Work};
use crate::evals::suite::{KIND as SUITE, SuiteOptions};
use crate::evals::{Candidate, RunConsent, RunEstimate, RunOptions};
use crate::{App, Error, Result, shown, tr};

pub(super) use self::execute::ComparedRun;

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
        let options = self.options_of(request, &target)?;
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
            let reasons = [vec![tr!("compare-no-cases")], notes].concat().join_sentences();
            return Err(Error::invalid(reasons).with_hint(tr!("compare-no-cases-hint")));
        };

        let provenance = Provenance {
            skill: target.entry.card.name.clone(),
            cases_sha256: self.cases_stamp(&target),
            ..first.provenance(COMPARE, &labs)
        };
        let subject = first.subject.clone();
        let mut estimate = self.blank_estimate(&request.target.id)?;
        let meta = Meta::new(&sides, provenance.clone(), None, self.now());
        let begun = self.unfinished_comparison(&meta, &versions);
        let owed = begun.as_ref().map_or_else(|| sides.all_slots(), |it| it.owed(&sides));
        estimate.count(&sides, &owed);
        estimate.reused = meta.planned - estimate.trials;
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
        let run =
            ComparedRun { subject, sides, provenance, begun, versions, node, notes, recordings };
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

    /// One judge scores every case, so a suite's own is asked for only where it runs alone.
    fn options_of(&self, request: &CompareRequest, target: &Target) -> Result<RunOptions> {
        let is_suite_alone = match &request.kinds[..] {
            [] => target.named_node.is_some() || target.lone_node().is_some(),
            kinds => kinds == [SUITE],
        };
        if !is_suite_alone {
            return Ok(request.options.clone());
        }
        let suite = SuiteOptions { node: target.nodes.first().map(|node| shown(&node.dir)) };
        self.with_declared_judge(std::slice::from_ref(&request.target.id), &suite, &request.options)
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
