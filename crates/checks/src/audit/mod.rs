//! What a skill can do, and where it is risky.

mod capabilities;
mod scorecard;

use skillmark_skill::Skill;

pub use crate::risk::Place;
pub use capabilities::{AuditHook, Capabilities};
pub use scorecard::{
    Acceptance, Acceptances, AuditCheck, AuditGroup, AuditHit, AuditStats, AuditStatus, Risk,
    Scorecard,
};

pub fn audit(skill: &Skill, _: &Acceptances) -> Scorecard {
    let stats = AuditStats {
        files: skill.files.len(),
        code_files: 0,
        bytes: 0,
        size: String::new(),
        skill_md_chars: 0,
        skill_md_tokens: 0,
        description_chars: 0,
        allowed_tools: None,
        disable_model_invocation: false,
    };
    Scorecard {
        schema: "skillgauntlet/scorecard/2",
        skill: skill.name(),
        path: skill.dir.display().to_string(),
        stats,
        groups: Vec::new(),
        capabilities: Capabilities::default(),
    }
}
