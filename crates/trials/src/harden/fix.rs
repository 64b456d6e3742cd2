//! Editing the skill's guidance. The model proposes replacements, and code makes them.

use std::path::Path;

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::{in_english, tr};
use skillmark_skill::names::{SKILL_MD, is_subject};
use skillmark_skill::paths;

use super::diagnosis::evidence;
use super::judges::{self, Judge, Proposal};
use super::version::REFERENCES;
use super::{HardenDiagnosis, HardenLog, HardenStep, Loop, Version};
use crate::asking::object_schema;
use crate::kinds::behaviour::BehaviourSummary;
use crate::prompts::{Prompt, prompt};
use crate::runner::Halt;

pub const PROMPT: Prompt = prompt!("harden-fixer");
const JUDGE: Judge = Judge {
    prompt: judges::DIFF,
    step: HardenStep::JudgingDiff,
    place: |round| &mut round.skill_fix,
};
const PROSE: [&str; 3] = [".md", ".markdown", ".txt"];
const FAILED_HOLDOUT: &str = "It did not help on a new scenario.";

#[derive(Deserialize, PartialEq)]
struct Reply {
    #[serde(default)]
    rationale: String,
    edits: Vec<Replacement>,
}

#[derive(Deserialize, PartialEq)]
struct Replacement {
    path: String,
    #[serde(default)]
    find: String,
    replace: String,
}

impl Loop<'_> {
    pub(super) async fn fix_skill(
        &self,
        version: &Version,
        summary: &BehaviourSummary,
        diagnosis: &HardenDiagnosis,
    ) -> Result<Option<Version>, Halt> {
        self.begin(HardenStep::FixingSkill);
        let document = json!({
            "skill": version.guidance(),
            "diagnosis": diagnosis.rationale,
            "mustFix": summary.remedies_in_english(),
            "scenarios": evidence(summary),
            "thrownAway": thrown_away(&self.log.borrow()),
        });
        let reply = self.ask::<Reply>(&*self.with.bench.agent, PROMPT, document, schema()).await?;
        let proposal = reply.map_or_else(Proposal::unreadable, |Reply { rationale, edits }| {
            // A later round tells the model why this edit was refused.
            Proposal { rationale, edited: in_english(|| replaced(version, &edits)) }
        });
        self.submit(&JUDGE, version, proposal).await
    }
}

/// It says nothing of a hold-out's scenario.
fn thrown_away(log: &HardenLog) -> Value {
    let fixes = log.attempts.iter().filter(|it| !it.is_kept).filter_map(|it| it.skill_fix.as_ref());
    fixes.map(|fix| json!({ "diff": fix.diff, "why": fix.refusal().unwrap_or(FAILED_HOLDOUT.into()) })).collect()
}

fn replaced(version: &Version, edits: &[Replacement]) -> Result<Version, String> {
    let mut edited = version.clone();
    for Replacement { path, find, replace } in edits {
        let path = editable(&edited, path).ok_or_else(|| tr!("harden-edit-path", path = path))?;
        let (find, replace) = (find.replace("\r\n", "\n"), replace.replace("\r\n", "\n"));
        let old = edited.text(&path).unwrap_or_default();
        let text = match old.matches(&find).count() {
            _ if find.is_empty() => {
                let gap = if old.is_empty() || old.ends_with('\n') { "" } else { "\n" };
                format!("{old}{gap}{}\n", replace.trim_end())
            }
            1 => old.replacen(&find, &replace, 1),
            count => return Err(tr!("harden-edit-no-match", path = path, count = count)),
        };
        if text.contains('\0') {
            return Err(tr!("harden-edit-path", path = path));
        }
        edited.write_guidance(&path, &text)?;
    }
    // It decides when the skill is picked and what it may run, and the gate measures neither.
    if frontmatter(&edited) != frontmatter(version) {
        return Err(tr!("harden-edit-frontmatter"));
    }
    Ok(edited)
}

/// `SKILL.md`, or prose under `references/`, that really lies in the skill.
fn editable(version: &Version, written: &str) -> Option<String> {
    let (skill, path) = (&version.skill, paths::confine(written)?);
    let path = if path == SKILL_MD { skill.main_file.clone() } else { path };
    let lower = path.to_lowercase();
    let is_reference = Path::new(&path).starts_with(REFERENCES)
        && PROSE.iter().any(|end| lower.ends_with(end))
        && !lower.ends_with("/skill.md")
        && !path.contains(char::is_control)
        && is_subject(&path);
    let is_linked = skill.outside_links.iter().any(|(link, _)| Path::new(&path).starts_with(link));
    let is_in_the_way = |other: &String| {
        *other != path && (other.to_lowercase() == lower || Path::new(&path).starts_with(other))
    };
    let is_free = !skill.folders.contains(&path)
        && !skill.files.iter().map(|file| &file.path).any(is_in_the_way)
        && skill
            .file(&path)
            .is_none_or(|file| file.text().is_some() && !(file.is_link && is_reference));
    ((path == skill.main_file || is_reference) && !is_linked && is_free).then_some(path)
}

fn frontmatter(version: &Version) -> &str {
    let document = &version.skill.document;
    document.text.value[..document.body_start].trim_end()
}

fn schema() -> Value {
    let text = json!({ "type": "string" });
    let edit = object_schema(json!({ "path": text, "find": text, "replace": text }));
    object_schema(json!({ "rationale": text, "edits": { "type": "array", "items": edit } }))
}
