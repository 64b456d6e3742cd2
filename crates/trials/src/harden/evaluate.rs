//! Running the gate on a version, with the one runner and into an archive of its own.

use std::sync::Arc;

use serde_json::json;
use skillmark_messages::{Translations, in_english, tr};

use super::{Loop, Version};
use crate::kinds::behaviour::{Behaviour, BehaviourSummary};
use crate::runner::{Archive, Design, Halt, Meta, OpenArchive, Provenance, RunOutcome, Runner};
use crate::{Bench, Failure};

impl Loop<'_> {
    /// With too little measured there is nothing to diagnose, so that stops the loop.
    pub(super) async fn evaluate(
        &self,
        version: &Version,
        design: &Behaviour,
    ) -> Result<(BehaviourSummary, String), Halt> {
        let (summary, archive) = self.measure(version, design).await?;
        let lost = archive.rows.iter().filter_map(|row| row.trial.failure.as_ref());
        match lost.clone().next_back() {
            Some(last)
                if summary.aggregate.dropped > summary.aggregate.n
                    || 2 * lost.count() > archive.rows.len() =>
            {
                let message = tr!("harden-unmeasured", cause = &last.message);
                Err(Halt::Fatal(Failure::new(last.cause, message, tr!("harden-unmeasured-advice"))))
            }
            _ => Ok((summary, archive.meta.run_id.clone())),
        }
    }

    pub(super) async fn measure(
        &self,
        version: &Version,
        design: &Behaviour,
    ) -> Result<(BehaviourSummary, OpenArchive), Halt> {
        let with = &self.with;
        let (subject_sha256, mut provenance) = (version.subject.sha256(), with.provenance.clone());
        if subject_sha256 != provenance.subject_sha256 {
            let (evaluated, skill_fingerprint) = Default::default();
            provenance = Provenance { subject_sha256, evaluated, skill_fingerprint, ..provenance };
        }
        let meta = Meta::new(design, provenance, None, (with.now)());
        let planned = meta.planned;
        let mut archive = OpenArchive::create(&with.runs, meta, design).map_err(unwritable)?;
        let runner = Runner {
            design: Arc::new(design.clone()),
            bench: Bench { subject: version.subject.clone(), ..with.bench.clone() },
            workers: with.workers,
            budget: with.budget,
            stop: with.stop,
        };
        let count = |archive: &Archive| {
            self.note(|log| log.trials = Some((archive.rows.len() as u32, planned)))
        };
        count(&archive);
        if let Some(halt) = runner.run(&mut archive, count).await.map_err(unwritable)? {
            return Err(halt);
        }
        self.keep_to_one_model(archive.meta.model_resolved.clone())?;
        let concluded = design.conclude(&archive.counted());
        let summary: BehaviourSummary =
            concluded.and_then(|it| serde_json::from_value(it.summary)).map_err(unwritable)?;
        archive.set_summary(Some(&json!(summary))).map_err(unwritable)?;
        let headline = || Some(summary.headline());
        let outcome = RunOutcome {
            headline: in_english(headline),
            translations: Translations::of(headline),
            is_met: summary.gate.pass,
            ..RunOutcome::default()
        };
        let finish = |meta: &mut Meta| {
            (meta.finished_at, meta.outcome) = (Some((with.now)()), Some(outcome))
        };
        archive.update(finish).map_err(unwritable)?;
        Ok((summary, archive))
    }

    /// An alias can move between two rounds, and two models' scores are never compared.
    fn keep_to_one_model(&self, now: Option<String>) -> Result<(), Halt> {
        let was = self.log.borrow().model.clone();
        if let Some((was, now)) = was.as_ref().zip(now.as_ref()).filter(|(was, now)| was != now) {
            let message = tr!("run-other-model", was = was, now = now);
            return Err(Halt::Fatal(Failure::other(message, tr!("run-start-anew-hint"))));
        }
        self.note(|log| log.model = was.or(now));
        Ok(())
    }
}

fn unwritable<E: ToString>(error: E) -> Halt {
    Halt::Fatal(Failure::other(error.to_string(), String::new()))
}
