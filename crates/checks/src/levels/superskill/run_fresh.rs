use skillmark_evidence::freshness::Verdict;
use skillmark_evidence::results::{LATEST_JSON, Measurement};
use skillmark_evidence::{Evidence, time};
use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::yaml::Node;

use super::{Deadline, line_of_key};
use crate::Severity;
use crate::levels::report::some_of;
use crate::levels::{Context, Report, Rule};
use crate::prose::excerpt;

pub const RULE: Rule = Rule {
    id: "run-fresh",
    severity: Severity::Fail,
    bad: r#"==> SKILL.md <==
---
metadata:
  cadence: monthly
---

==> evals/results/latest.json <==
{"run_at": "<90 days ago>", "evaluated": [{"path": "SKILL.md", "sha256": "<its hash>"}]}"#,
    good: r#"==> SKILL.md <==
---
metadata:
  cadence: monthly
---

==> evals/results/latest.json <==
{"run_at": "<today>", "evaluated": [{"path": "SKILL.md", "sha256": "<its hash>"}]}"#,
    check,
};

/// How many days a run stays good for, by how often the skill is used.
const WINDOWS: [(&str, i64); 5] =
    [("daily", 30), ("weekly", 30), ("monthly", 60), ("quarterly", 120), ("yearly", 365)];
const DEFAULT_WINDOW: i64 = 30;

fn check(context: &Context, report: &mut Report) {
    let results = &context.evidence.results;
    let latest = results.latest.as_ref().and_then(|latest| latest.as_ref().ok());
    if let Some(run) = latest {
        check_age(run, context, report);
        let severity = match run.freshness.verdict {
            Verdict::Current => None,
            Verdict::Incomplete | Verdict::Absent if !context.options.strict => {
                Some(Severity::Warn)
            }
            _ => Some(Severity::Fail),
        };
        severity.into_iter().for_each(|severity| report_verdict(run, severity, report));
    }
    let others = results.newest.iter().filter(|run| latest.is_none_or(|l| l.kind != run.kind));
    for run in others.filter(|run| run.freshness.verdict == Verdict::Stale) {
        report_verdict(run, Severity::Warn, report);
    }
}

fn check_age(run: &Measurement, context: &Context, report: &mut Report) {
    let date_line = line_of_key(context, LATEST_JSON, "run_at");
    let Some(date) = run.run_at.as_deref().and_then(time::parse) else {
        report.fail(tr!("check-run-undated")).at(LATEST_JSON, date_line);
        return;
    };
    let metadata = context.document.fields.get("metadata");
    let line = cadence_node(context.skill).or(metadata).map_or(1, |node| node.line);
    let (cadence, window) = cadence(context.skill);
    if window.is_none() {
        let (severity, key) = match cadence.as_str() {
            "" => (Severity::Info, "check-no-cadence"),
            _ => (Severity::Warn, "check-unknown-cadence"),
        };
        let message = tr!(key, cadence = excerpt(&cadence), window = DEFAULT_WINDOW);
        report.add(severity, message).on_line(line).fix(tr!("check-cadence-fix"));
    }
    let (days, window) =
        (time::age_in_days(date, context.options.now), window.unwrap_or(DEFAULT_WINDOW));
    if days > window {
        report.fail(tr!("check-run-old", days = days, window = window)).at(LATEST_JSON, date_line);
    } else if cadence == "yearly" {
        report.warn(tr!("check-yearly")).on_line(line).fix(tr!("check-yearly-fix"));
    }
}

pub fn deadline(skill: &Skill, evidence: &Evidence) -> Option<Deadline> {
    let run = evidence.results.latest.as_ref()?.as_ref().ok()?;
    let window = cadence(skill).1.unwrap_or(DEFAULT_WINDOW);
    let reason = tr!("ageing-run", limit = window);
    Deadline::after(time::parse(run.run_at.as_deref()?)?, window, &RULE, reason)
}

fn cadence_node(skill: &Skill) -> Option<&Node> {
    skill.document.fields.get("metadata")?.get("cadence")
}

/// As it is written, and its window if it is a known one.
fn cadence(skill: &Skill) -> (String, Option<i64>) {
    let cadence =
        cadence_node(skill).and_then(Node::text).unwrap_or_default().trim().to_lowercase();
    let window = WINDOWS.iter().find(|(name, _)| *name == cadence).map(|(_, days)| *days);
    (cadence, window)
}

fn report_verdict(run: &Measurement, severity: Severity, report: &mut Report) {
    let key = match run.freshness.verdict {
        Verdict::Stale => "check-run-stale",
        Verdict::Incomplete => "check-run-incomplete",
        Verdict::Absent | Verdict::Current => "check-run-untied",
    };
    let moved = some_of(run.freshness.moved.iter().map(|moved| &moved.path));
    let message = tr!(key, file = &run.file, moved = moved, reason = &run.freshness.reason);
    report.add(severity, message).at(&run.file, 1);
}
