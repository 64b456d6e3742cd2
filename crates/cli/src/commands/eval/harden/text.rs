//! A hardening for a person to read.

use skillmark_app::evals::trials::harden::{HardenFault, HardenFix, HardenHoldout, HardenRound};
use skillmark_app::evals::trials::kinds::behaviour::{shown, signed};
use skillmark_app::harden::{HardenInfo, HardenPage, HardenState, round_label};
use skillmark_app::tr;

use crate::commands::eval::printing;
use crate::commands::words;
use crate::terminal::{BOLD, GOOD, PLAIN, Page, SOFT, WARN};

pub fn list(out: &mut Page, all: &[HardenInfo]) {
    if all.is_empty() {
        out.line(0, &tr!("harden-none"));
    }
    let row = |it: &HardenInfo| {
        [
            (SOFT, it.id.clone()),
            (BOLD, it.name.clone()),
            (PLAIN, state(it.state)),
            (PLAIN, it.headline.clone()),
        ]
    };
    out.table(0, &all.iter().map(row).collect::<Vec<_>>());
}

pub fn whole(out: &mut Page, page: &HardenPage) {
    let cost = page.cost_usd.map(printing::dollars).unwrap_or_default();
    out.row(
        0,
        &[
            (BOLD, &page.info.name),
            (SOFT, &printing::conditions(&page.agent, page.log.model.as_ref())),
            (SOFT, &cost),
        ],
    );
    for attempt in &page.log.attempts {
        round(out, attempt);
        page.log.holdout.iter().for_each(|it| holdout(out, it, attempt));
    }
    out.blank();
    edit(out, page);
    out.row(0, &[(SOFT, &tr!("run-archive-at", path = &page.runs_folder))]);
}

/// The outcome, and the edit that survived.
pub fn edit(out: &mut Page, page: &HardenPage) {
    let log = &page.log;
    out.row(0, &[(if log.passed { GOOD } else { WARN }, &page.info.headline)]);
    log.stopped_because.iter().for_each(|why| out.line(2, why));
    for it in log.missing_capability.iter() {
        out.line(
            2,
            &tr!("harden-needs-capability", capability = &it.capability, surface = &it.surface),
        );
    }
    log.recommendation.iter().for_each(|it| out.line(2, &it.advice));
    words::diffs(out, &page.files);
}

pub fn standing(out: &mut Page, page: &HardenPage) {
    out.row(0, &[(BOLD, &state(page.info.state)), (SOFT, &page.info.id)]);
    page.moved_on.iter().for_each(|why| out.row(2, &[(WARN, why)]));
    page.operation.iter().for_each(|id| out.line(2, &tr!("harden-undo", id = id.to_string())));
    page.committed.iter().for_each(|commit| out.line(2, &tr!("harden-committed", commit = commit)));
}

fn round(out: &mut Page, round: &HardenRound) {
    out.heading(&round_label(round.round + 1));
    crate::commands::eval::behaviour::render(out, &round.evaluation);
    if let Some(diagnosis) = &round.diagnosis {
        let fault = match diagnosis.fault {
            HardenFault::Skill => "skill",
            HardenFault::Eval => "eval",
            HardenFault::Capability => "capability",
        };
        out.line(2, &tr!("harden-diagnosis", fault = fault, why = &diagnosis.rationale));
    }
    round.eval_fix.iter().for_each(|it| fix(out, "harden-eval-fix", it));
    round.skill_fix.iter().for_each(|it| fix(out, "harden-skill-fix", it));
}

fn fix(out: &mut Page, key: &str, fix: &HardenFix) {
    out.line(2, &tr!(key, why = &fix.rationale));
    match (fix.refusal(), &fix.judge) {
        (Some(why), _) => out.row(4, &[(WARN, &why)]),
        (None, Some(ruling)) => out.line(4, &tr!("harden-judge-agreed", why = &ruling.rationale)),
        (None, None) => {}
    }
}

fn holdout(out: &mut Page, holdout: &HardenHoldout, attempt: &HardenRound) {
    let is_refused = attempt.skill_fix.as_ref().is_some_and(|fix| fix.refusal().is_some());
    match holdout {
        HardenHoldout::Ran(run) if run.round == attempt.round => {
            let (style, verdict) =
                if run.outcome.passes() { (GOOD, "pass") } else { (WARN, "block") };
            out.row(
                2,
                &[(style, &tr!("harden-holdout", verdict = verdict, reason = &run.outcome.reason))],
            );
            out.quote("    > ", SOFT, &run.scenario);
            let (now, then) = (shown(run.absolute), shown(run.earlier_absolute));
            out.line(
                4,
                &tr!(
                    "harden-against-earlier",
                    now = now,
                    then = then,
                    difference = signed(run.difference)
                ),
            );
        }
        HardenHoldout::NotRun { round, why, .. } if *round == attempt.round && !is_refused => {
            out.row(2, &[(WARN, why)]);
        }
        _ => {}
    }
}

fn state(state: HardenState) -> String {
    match state {
        HardenState::Running => tr!("harden-state-running"),
        HardenState::Unchanged => tr!("harden-state-unchanged"),
        HardenState::Waiting => tr!("harden-state-waiting"),
        HardenState::Accepted => tr!("harden-state-accepted"),
        HardenState::Discarded => tr!("harden-state-discarded"),
    }
}
