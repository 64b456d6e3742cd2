//! What tells one version of a skill from another.

use serde::{Deserialize, Serialize};
use skillmark_checks::audit::{Acceptances, Capabilities, Risk, audit};
use skillmark_skill::names::is_subject;
use skillmark_skill::{Content, Skill, SkillFile, hash};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Fingerprint {
    /// A hash of what an agent is given: every file but the evidence, whatever its line ends.
    pub subject: String,
    pub capabilities: Capabilities,
    /// Worst first, the accepted ones too.
    pub risks: Vec<Risk>,
}

impl Fingerprint {
    pub fn of(skill: &Skill) -> Self {
        let scorecard = audit(skill, &Acceptances::new());
        Self {
            subject: hash_files(skill, is_subject),
            risks: scorecard.risks(),
            capabilities: scorecard.capabilities,
        }
    }
}

pub(super) fn hash_files(skill: &Skill, counts: impl Fn(&str) -> bool) -> String {
    let counted = skill.files.iter().filter(|file| counts(&file.path));
    hash::parts(counted.flat_map(|file| [file.path.clone(), content_hash(skill, file)]))
}

fn content_hash(skill: &Skill, file: &SkillFile) -> String {
    match &file.content {
        Content::Text(text) if text.damaged_line.is_none() => hash::bytes(&text.value),
        _ => {
            let path = skill.dir.join(&file.path);
            // What cannot be read equals nothing else.
            hash::file(&path).map_or_else(|_| crate::shown(&path), |hash| hash.sha256_lf)
        }
    }
}
