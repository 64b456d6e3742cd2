//! The agents that list every skill in full, with no budget that anyone has seen them keep.

use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::on_one_line;

use super::{Allowed, Candidate, Cause, Line, SkillListing, in_order};

pub(super) fn list(candidates: &[Candidate], entry: fn(&Candidate) -> String) -> SkillListing {
    let line = |(at, candidate): (usize, &Candidate)| {
        if candidate.allowed == Allowed::Nothing {
            return Line::hidden(at, Cause::ManualOnly);
        }
        let text = entry(candidate);
        let cost = text.chars().count() + 1;
        Line::new(at, text, cost)
    };
    let lines = in_order(candidates, |it| &it.name).into_iter().map(line).collect();
    SkillListing { lines, ..SkillListing::default() }
}

/// An element of the `<available_skills>` block that Gemini CLI and OpenCode send.
pub(super) fn xml_entry(Candidate { name, description, folder, .. }: &Candidate) -> String {
    let (description, file) = (description.unwrap_or_default(), folder.join(SKILL_MD));
    [
        "  <skill>",
        &format!("    <name>{name}</name>"),
        &format!("    <description>{description}</description>"),
        &format!("    <location>{}</location>", file.display()),
        "  </skill>",
    ]
    .join("\n")
}

pub(super) fn bare_entry(Candidate { name, description, .. }: &Candidate) -> String {
    format!("{name}: {}", on_one_line(description.unwrap_or_default()))
}
