//! The words on a card. They keep "does it load?" apart from "which level?", and leave an installed
//! skill's to-do list to its own page.

use skillmark_checks::Level;
use skillmark_evidence::contrast::percent;
use skillmark_evidence::freshness::Verdict;
use skillmark_evidence::results::Measurement;
use skillmark_skill::agents::LoadState;

use super::notices::{at, step};
use super::profile::{Profile, agent_names};
use crate::tr;
use crate::usage::Usage;
use crate::views::{Cause, Filter, NextStep, Ownership, Status, StatusKind, Target};

pub fn level_label(profile: &Profile) -> String {
    match profile.assessment.map(|assessment| assessment.level) {
        None => tr!("card-suite"),
        Some(Level::Tested) if profile.results.is_empty() => tr!("level-tested-never-run"),
        Some(level) => level.label(),
    }
}

pub fn status(profile: &Profile, concerns: &[(Cause, NextStep)]) -> Status {
    let risk = || profile.risks.first().map(|risk| risk.label.clone()).unwrap_or_default();
    let (kind, label) = match (concerns.first().map(|(cause, _)| cause), profile.verdict()) {
        (Some(Cause::WontLoad), _) => {
            let agents = agent_names(profile.stuck(LoadState::Unloadable));
            let first = agents.first().map_or("", String::as_str);
            (StatusKind::WontLoad, tr!("status-wont-load", count = agents.len(), agent = first))
        }
        (Some(Cause::Risk), _) => (StatusKind::Risk, risk()),
        (Some(Cause::Caution), _) => (StatusKind::Caution, risk()),
        (Some(Cause::Changed), _) => (StatusKind::Changed, tr!("status-changed")),
        (Some(Cause::Update), _) => (StatusKind::Update, tr!("update-status")),
        (Some(Cause::Stale), _) => (StatusKind::Stale, Verdict::Stale.label()),
        (Some(Cause::Incomplete), _) => (StatusKind::Incomplete, Verdict::Incomplete.label()),
        (Some(Cause::Broken), _) => (StatusKind::Broken, tr!("status-broken")),
        (Some(Cause::Shadowed), _) => (StatusKind::Shadowed, tr!("load-state-shadowed")),
        _ if profile.is_disabled() => (StatusKind::Disabled, tr!("load-state-disabled")),
        (_, Some(Verdict::Current)) => (StatusKind::Current, Verdict::Current.label()),
        (_, Some(verdict)) => (StatusKind::Untied, verdict.label()),
        (_, None) => (StatusKind::NoResult, tr!("status-no-result")),
    };
    Status { kind, label }
}

pub fn next_step(profile: &Profile, concerns: &[(Cause, NextStep)]) -> NextStep {
    if let Some((_, step)) = concerns.first() {
        return step.clone();
    }
    let to_do =
        profile.own().and_then(|own| Some((own.level, &own.to_do_rule, own.to_do.as_ref()?)));
    // A pass rate says more than another kind's headline.
    let best = profile.results.iter().copied().rev().max_by_key(|it| it.pass_rate.is_some());
    let current = best.filter(|_| profile.verdict() == Some(Verdict::Current));
    match (to_do, current.and_then(outcome), profile.source) {
        (Some((Level::None, _, to_do)), ..) => {
            step(to_do.text.clone(), "action-inspect", at(to_do))
        }
        (_, Some(outcome), _) => step(outcome, "action-results", Target::Overview),
        (Some((_, rule, _)), ..) => {
            step(tr!("step-next-level", rule = rule), "action-to-do", Target::Overview)
        }
        (.., Some(source)) => {
            step(tr!("step-from", source = source), "action-open", Target::Overview)
        }
        _ if profile.assessment.is_none() && profile.results.is_empty() => {
            step(tr!("step-never-run"), "action-open", Target::Overview)
        }
        _ => step(tr!("step-nothing"), "action-open", Target::Overview),
    }
}

fn outcome(result: &Measurement) -> Option<String> {
    let Some(with) = result.pass_rate.map(percent) else { return result.headline.clone() };
    Some(match result.baseline_rate {
        Some(without) => tr!("step-passes-against", with = with, without = percent(without)),
        None => tr!("step-passes", with = with),
    })
}

pub fn filters(profile: &Profile, concerns: &[(Cause, NextStep)]) -> Vec<Filter> {
    let by_concern = concerns.iter().filter_map(|(cause, _)| match cause {
        Cause::Stale | Cause::Incomplete => Some(Filter::Stale),
        Cause::WontLoad => Some(Filter::WontLoad),
        Cause::Risk | Cause::Caution => Some(Filter::Risky),
        Cause::Review => Some(Filter::ToReview),
        _ => None,
    });
    let unused =
        matches!(profile.usage, Usage::Counted { uses: 0, .. }).then_some(Filter::NeverUsed);
    let owner = if profile.ownership == Ownership::Mine { Filter::Mine } else { Filter::Installed };
    by_concern.chain(unused).chain([Filter::All, owner]).collect()
}

/// The order of "Needs attention first": by concern, then the user's own work before the rest.
pub fn attention(profile: &Profile, concerns: &[(Cause, NextStep)]) -> u8 {
    match concerns.first().map(|(cause, _)| cause) {
        Some(Cause::Risk | Cause::WontLoad) => 0,
        Some(Cause::Stale) => 1,
        Some(Cause::Incomplete | Cause::Changed) => 2,
        Some(Cause::Caution | Cause::Broken | Cause::Shadowed) => 3,
        Some(_) => 4,
        None if profile.is_disabled() => 9,
        None if profile.own().is_some_and(|own| own.level == Level::None) => 5,
        None if !profile.results.is_empty() => 6,
        None if profile.ownership == Ownership::Mine => 7,
        None => 8,
    }
}
