//! Group B: what a skill may do without being asked.

use super::AuditStatus::{Fail, Info, Pass, Warn};
use super::findings::{Detail, Findings, Found, measured};
use super::on_load::OnLoad;
use super::scope::Scope;
use super::subject::Subject;
use super::{AuditCheck, AuditStats, Place, Why};

pub fn checks(
    subject: &Subject,
    stats: &AuditStats,
    scope: Option<&Scope>,
    on_load: &[OnLoad],
    findings: &mut Findings,
) -> Vec<AuditCheck> {
    let mut checks = vec![declared(scope)];
    checks.extend(scope.map(|scope| width(subject, scope, findings)));
    checks.extend([manual_only(stats), ships_code(subject)]);
    checks.extend(runs_on_load(subject, on_load, findings));
    checks.push(outside_links(subject, findings));
    checks
}

/// The field is optional, and without it the agent asks as usual.
fn declared(scope: Option<&Scope>) -> AuditCheck {
    let Some(scope) = scope else { return measured("B1", Info, Detail::plain("check.B1.missing")) };
    let tools: String = scope.text.chars().take(120).collect();
    measured("B1", Pass, Detail("check.B1.declared", vec![("tools", tools.into())]))
}

fn width(subject: &Subject, scope: &Scope, findings: &mut Findings) -> AuditCheck {
    for tool in &scope.tools {
        if let Some(why) = tool.width() {
            findings.add(Found {
                status: Fail,
                ..subject.found("B2", tool.line, &tool.rule, Why::new(why))
            });
        }
    }
    findings
        .check("B2", |n, _| Detail::plain(if n > 0 { "check.B2.wide" } else { "check.B2.narrow" }))
}

fn manual_only(stats: &AuditStats) -> AuditCheck {
    match stats.disable_model_invocation {
        true => measured("B3", Info, Detail::plain("check.B3.manual")),
        false => measured("B3", Pass, Detail::plain("check.B3.auto")),
    }
}

fn ships_code(subject: &Subject) -> AuditCheck {
    let paths: Vec<_> = subject.code_files().map(|file| file.path.as_str()).collect();
    if paths.is_empty() {
        return measured("B4", Pass, Detail::plain("check.B4.none"));
    }
    let list = paths[..paths.len().min(6)].join(", ");
    measured(
        "B4",
        Info,
        Detail("check.B4.detail", vec![("n", paths.len().into()), ("list", list.into())]),
    )
}

/// An inline command needs the same permission as any other. A hook needs none, and stays on.
fn runs_on_load(subject: &Subject, on_load: &[OnLoad], findings: &mut Findings) -> [AuditCheck; 2] {
    for OnLoad { event, command, line, .. } in on_load {
        let (check, status, why) = match event {
            Some(event) => ("B5", Warn, Why::new("audit-why-hook").with("event", &**event)),
            None => ("B6", Info, Why::new("audit-why-inline")),
        };
        let (place, context) = (Place::OnLoad, event.as_deref().unwrap_or_default());
        findings.add(Found { status, place, context, ..subject.found(check, *line, command, why) });
    }
    [
        findings.check("B5", |n, _| Detail::counted(n, "check.B5.detail", "check.B5.none")),
        findings.check("B6", |n, _| Detail::counted(n, "check.B6.detail", "check.B6.none")),
    ]
}

fn outside_links(subject: &Subject, findings: &mut Findings) -> AuditCheck {
    for (file, target) in &subject.skill.outside_links {
        let target = target.to_string_lossy();
        let why = Why::new("audit-why-outside-link").with("target", &*target);
        // A linked `SKILL.md` is how people install from their dotfiles.
        let status = if *file == subject.skill.main_file { Info } else { Warn };
        findings.add(Found { status, file, ..subject.found("B7", 1, &target, why) });
    }
    for link in subject.links_upward() {
        let line = subject.main.line_at(link.span.start);
        findings.add(subject.found(
            "B7",
            line,
            &link.destination,
            Why::new("audit-why-outside-reference"),
        ));
    }
    findings.check("B7", |n, _| Detail::counted(n, "check.B7.detail", "check.B7.none"))
}
