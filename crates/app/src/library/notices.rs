//! What needs the user: one skill's concerns, most urgent first, and the paths that cannot be read.

use std::path::Path;

use skillmark_checks::audit::{AuditStatus, Risk};
use skillmark_evidence::freshness::Verdict;
use skillmark_messages::Join;
use skillmark_skill::agents::LoadState;
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::{Problem, hash};

use super::Library;
use super::assessment::Remark;
use super::profile::{Profile, agent_names};
use crate::views::{AgentLocation, Cause, InboxRow, NextStep, Target};
use crate::{shown, tr};

pub fn step(text: String, action: &str, target: Target) -> NextStep {
    NextStep { text, action: tr!(action), target }
}

pub fn at(remark: &Remark) -> Target {
    Target::File { path: remark.file.clone(), line: remark.line }
}

pub fn concerns(profile: &Profile) -> Vec<(Cause, NextStep)> {
    let risk = profile.risks.first().map(|Risk { status, label, file, line, .. }| {
        let others = profile.risks.len() - 1;
        let text = tr!("step-risk", label = label, file = file, line = line, others = others);
        let cause = if *status == AuditStatus::Fail { Cause::Risk } else { Cause::Caution };
        (cause, step(text, "action-inspect", Target::Audit))
    });
    let (mut concerns, cautions): (Vec<_>, _) =
        risk.into_iter().partition(|it| it.0 == Cause::Risk);
    let reason = |stuck: &[&AgentLocation]| stuck.first()?.location.reason.clone();
    if let Some(reason) = reason(&profile.stuck(LoadState::Unloadable)) {
        concerns.push((Cause::WontLoad, step(reason, "action-inspect", Target::Overview)));
    }
    if let Some(result) = profile.worst_result() {
        let cause = match result.freshness.verdict {
            Verdict::Stale => Some(Cause::Stale),
            Verdict::Incomplete => Some(Cause::Incomplete),
            Verdict::Current | Verdict::Absent => None,
        };
        let step = || step(result.freshness.reason.clone(), "action-details", Target::Overview);
        concerns.extend(cause.map(|cause| (cause, step())));
    }
    let changed = |news| (Cause::Changed, step(news, "action-review", Target::Changes));
    concerns.extend(profile.news.clone().map(changed).into_iter().chain(cautions));
    for broken in profile.own().iter().flat_map(|own| &own.broken) {
        let text = tr!("step-broken", file = &broken.file, cause = &broken.text);
        concerns.push((Cause::Broken, step(text, "action-inspect", at(broken))));
    }
    if let Some(reason) = reason(&profile.shadowed()) {
        concerns.push((Cause::Shadowed, step(reason, "action-details", Target::Overview)));
    }
    let update = |text| (Cause::Update, step(text, "action-review", Target::Update));
    concerns.extend(profile.update.map(|it| update(it.text.clone())));
    if let Some(own) = profile.own() {
        if let Some((days, deadline)) = own.days_left.zip(own.deadline.as_ref()) {
            let text = tr!("step-ageing", days = days, reason = &deadline.reason);
            let is_miss = deadline.rule == "no-stale-open-miss";
            let target = if is_miss { Target::Misses } else { Target::Overview };
            concerns.push((Cause::Ageing, step(text, "action-details", target)));
        }
        if !own.waiting_goldens.is_empty() {
            let text =
                tr!("step-review", count = own.waiting_goldens.len(), void = own.void_goldens);
            concerns.push((Cause::Review, step(text, "action-review", Target::Review)));
        }
        let miss = |miss: &Remark| {
            step(tr!("step-miss", what = &miss.text), "action-open", Target::Misses)
        };
        concerns.extend(own.open_misses.iter().map(|open| (Cause::OpenMiss, miss(open))));
    }
    concerns
}

pub fn rows(
    id: &str,
    name: &str,
    profile: &Profile,
    concerns: Vec<(Cause, NextStep)>,
) -> Vec<InboxRow> {
    let mut causes = Vec::new();
    let row = |(cause, mut step): (Cause, NextStep)| {
        // A card names the agents in its status; a row has only its text.
        let agents = match cause {
            Cause::WontLoad => agent_names(profile.stuck(LoadState::Unloadable)),
            Cause::Shadowed => agent_names(profile.shadowed()),
            _ => Vec::new(),
        };
        if !agents.is_empty() {
            step.text = tr!("step-in-agents", agents = agents.join_items(), reason = step.text);
        }
        let earlier = causes.iter().filter(|it| **it == cause).count();
        causes.push(cause);
        let about = hash::parts(
            about(cause, profile, earlier)
                .into_iter()
                .flatten()
                .chain(agents.iter().map(ToString::to_string)),
        );
        row(cause, Some(id.to_owned()), name.to_owned(), step, &about)
    };
    concerns.into_iter().map(row).collect()
}

/// What a row is about, so that snoozing it does not hide the next of its cause. This is never
/// its text, which changes with the language. `nth` counts the skill's rows of that cause.
fn about(cause: Cause, profile: &Profile, nth: usize) -> Option<Vec<String>> {
    let assessment = profile.assessment;
    Some(match cause {
        Cause::Risk | Cause::Caution => profile.risks.iter().map(|it| it.key.clone()).collect(),
        Cause::Changed | Cause::WontLoad | Cause::Shadowed => {
            vec![assessment?.fingerprint.subject.clone()]
        }
        Cause::Update => vec![profile.update?.digest.clone()],
        Cause::Stale | Cause::Incomplete => {
            profile.worst_result()?.freshness.moved.iter().map(|it| it.path.clone()).collect()
        }
        Cause::Ageing => vec![assessment?.deadline.as_ref()?.at.to_string()],
        Cause::Review => assessment?.waiting_goldens.clone(),
        Cause::Broken => vec![assessment?.broken.get(nth)?.file.clone(), nth.to_string()],
        Cause::OpenMiss => vec![assessment?.open_misses.get(nth)?.text.clone()],
        Cause::Drift | Cause::Unreadable => return None,
    })
}

/// The Inbox's order. Rows that tie keep theirs.
pub fn by_urgency(mut rows: Vec<InboxRow>) -> Vec<InboxRow> {
    rows.sort_by_cached_key(|row| (row.cause, row.name.to_lowercase()));
    rows
}

/// The rows that belong to no card.
pub fn general(library: &Library) -> Vec<InboxRow> {
    let drifted = library.projects.iter().filter_map(|project| project.row.clone());
    unreadable(library).into_iter().chain(drifted).collect()
}

/// Rows for what the scan could not read. Inside a skill that is the skill's own finding, and a
/// broken link somewhere in a project is none of our business.
fn unreadable(library: &Library) -> Vec<InboxRow> {
    let survey = &library.survey;
    let is_skill = |path: &Path| survey.index_of(path).is_some();
    let is_outside_skills = |problem: &&Problem| !problem.path.ancestors().skip(1).any(is_skill);
    let could_hide_a_skill = |problem: &&Problem| {
        let path = &problem.path;
        path.ends_with(SKILL_MD)
            || path.iter().rev().take(2).any(|name| name == "skills")
            || survey.starts.iter().any(|start| path == start || path.parent() == Some(start))
    };
    let searching =
        survey.discovery.problems.iter().filter(could_hide_a_skill).chain(&survey.broken_nodes);
    let mut problems = survey.setup_problems();
    problems.extend(searching.filter(is_outside_skills).cloned());
    for suite in &library.suites {
        problems.extend(
            suite
                .skipped
                .iter()
                .map(|it| Problem::new(suite.node.root.join(&it.path), it.message.clone())),
        );
    }
    problems.sort();
    problems.dedup();
    let row = |(nth, Problem { path, message }): (usize, &Problem)| {
        let step = step(message.clone(), "action-open", Target::Overview);
        row(Cause::Unreadable, None, shown(path), step, &nth.to_string())
    };
    let by_path = problems.chunk_by(|a, b| a.path == b.path);
    by_path.flat_map(|problems| problems.iter().enumerate()).map(row).collect()
}

fn row(cause: Cause, skill: Option<String>, name: String, step: NextStep, about: &str) -> InboxRow {
    let parts = [skill.as_ref().unwrap_or(&name), &serde_json::json!(cause).to_string(), about];
    let key = hash::parts(parts)[..12].to_owned();
    InboxRow { key, cause, skill, name, step, snoozed_until: None }
}
