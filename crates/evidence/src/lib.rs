//! What is known about a skill: its evals, goldens and seals, misses, results and their freshness.

pub mod cases;
pub mod contracts;
pub mod contrast;
pub mod freshness;
pub mod goldens;
pub mod json;
pub mod misses;
pub mod node;
pub mod results;
pub mod statistics;
pub mod time;

use skillmark_skill::Skill;

/// Everything in a skill's folder that speaks for or against it.
#[derive(Debug, Clone, Default)]
pub struct Evidence {
    pub cases: cases::Cases,
    /// `None` without a `MISSES.md`.
    pub misses: Option<misses::MissLog>,
    pub goldens: Vec<goldens::Golden>,
    pub results: results::Results,
}

impl Evidence {
    pub fn load(skill: &Skill, trust: &goldens::Trust) -> Self {
        let cases = cases::Cases::read(skill);
        let goldens = goldens::read(skill, trust);
        let results = results::Results::read(skill, &cases, &goldens, &trust.kept);
        Self { cases, misses: misses::MissLog::read(skill), goldens, results }
    }
}
