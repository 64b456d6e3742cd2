//! What a skill can do, and where it is risky.

mod capabilities;
mod cost;
mod description;
mod findings;
mod on_load;
mod permissions;
mod reach;
mod scan;
mod scope;
mod scorecard;
mod subject;
#[cfg(test)]
mod tests;
mod unseen;
mod verdict;
mod wording;

use std::panic::{AssertUnwindSafe, catch_unwind};

use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::text::utf16_len;

pub use crate::risk::Place;
pub use crate::risk::invisible::is_invisible;
pub use capabilities::{AuditHook, Capabilities};
use findings::{Detail, Findings};
use on_load::OnLoad;
use scope::Scope;
pub use scorecard::{
    Acceptance, Acceptances, AuditCheck, AuditGroup, AuditHit, AuditStats, AuditStatus, Risk,
    Scorecard,
};
use subject::Subject;
use wording::Why;
pub use wording::{Vars, worded};

pub fn audit(skill: &Skill, acceptances: &Acceptances) -> Scorecard {
    let skill = &*skill.with_named_leftovers();
    let (subject, name) = (Subject::new(skill), skill.name());
    let (scope, on_load) = (Scope::of(&subject), on_load::all(&subject));
    let stats = stats(&subject, scope.as_ref());
    let mut capabilities = declared(&subject, scope.as_ref(), &on_load);
    let mut findings = Findings::new(&name, acceptances);
    // One odd file must not end the audit of every other skill, nor pass.
    let search =
        AssertUnwindSafe(|| scan::run(&subject, &on_load, &mut findings, &mut capabilities));
    if catch_unwind(search).is_err() {
        unseen::report_crash(&subject, &mut findings);
    }
    unseen::report(&subject, &mut findings);
    unseen::report_linked_stores(&subject, &mut findings);

    let groups = vec![
        group("A", cost::checks(&subject, &stats)),
        group("B", permissions::checks(&subject, &stats, scope.as_ref(), &on_load, &mut findings)),
        group("C", code_risk(&mut findings)),
        group("D", hijacking(&mut findings)),
        group("E", description::checks(&subject, &stats)),
    ];
    let path = skill.dir.display().to_string();
    Scorecard {
        schema: "skillgauntlet/scorecard/2",
        skill: name,
        path,
        stats,
        groups,
        capabilities,
    }
}

fn stats(subject: &Subject, scope: Option<&Scope>) -> AuditStats {
    let files = &subject.skill.files;
    let bytes = files.iter().map(|file| file.size).sum();
    let manual = subject.skill.document.field("disable-model-invocation");
    AuditStats {
        files: files.len(),
        code_files: subject.code_files().count(),
        bytes,
        size: cost::size(bytes),
        skill_md_chars: utf16_len(subject.main.text),
        skill_md_tokens: cost::tokens(subject.main.text),
        description_chars: utf16_len(subject.description),
        allowed_tools: scope.map(|scope| scope.text.clone()),
        disable_model_invocation: manual.is_some_and(|it| it.eq_ignore_ascii_case("true")),
    }
}

/// What is known without searching any text.
fn declared(subject: &Subject, scope: Option<&Scope>, on_load: &[OnLoad]) -> Capabilities {
    let mut can = Capabilities {
        runs_commands: !on_load.is_empty() || subject.code_files().next().is_some(),
        tools: scope.iter().flat_map(|it| &it.tools).map(|tool| tool.rule.clone()).collect(),
        outside_links: subject.skill.outside_links.iter().map(|(path, _)| path.clone()).collect(),
        ..Capabilities::default()
    };
    for OnLoad { event, command, .. } in on_load {
        let command = command.clone();
        match event.clone() {
            Some(event) => can.hooks.insert(AuditHook { event, command }),
            None => can.inline_commands.insert(command),
        };
    }
    can
}

fn code_risk(findings: &mut Findings) -> Vec<AuditCheck> {
    let detail = |n, status| {
        let key = if status >= AuditStatus::Warn { "check.C.escalated" } else { "check.C.hits" };
        Detail::counted(n, key, "check.C.none")
    };
    ["C1", "C2", "C3", "C4", "C5", "C6", "C7"].map(|id| findings.check(id, detail)).into()
}

fn hijacking(findings: &mut Findings) -> Vec<AuditCheck> {
    let checks = [
        ("D1", "check.D1.hit"),
        ("D2", "check.D2.hit"),
        ("D3", "check.D3.hit"),
        ("D4", "check.D4.hit"),
        ("D5", "check.D5.hit"),
        ("D6", "check.D6.hit"),
    ];
    let check = |(id, hit)| {
        findings.check(id, |n, _| Detail::plain(if n > 0 { hit } else { "check.D.none" }))
    };
    checks.map(check).into()
}

fn group(id: &'static str, checks: Vec<AuditCheck>) -> AuditGroup {
    let alarms = checks.iter().map(|check| check.status).filter(|it| *it >= AuditStatus::Warn);
    AuditGroup {
        id,
        title_key: format!("group.{id}"),
        title: tr!(&format!("group-{id}")),
        verdict: alarms.max().unwrap_or(AuditStatus::Pass),
        checks,
    }
}
