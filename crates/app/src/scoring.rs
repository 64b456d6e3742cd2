//! A skill's evidence and level, as of now and by the keys that the user trusts.

use skillmark_checks::{Options, Rank, Score};
use skillmark_evidence::Evidence;
use skillmark_skill::Skill;

use crate::App;

impl App {
    pub(crate) fn evidence(&self, skill: &Skill) -> Evidence {
        Evidence::load(skill, &self.trust().trust)
    }

    /// Without any project's settings.
    pub(crate) fn score(&self, skill: &Skill, evidence: &Evidence) -> Score {
        skillmark_checks::score(skill, evidence, &self.lenient())
    }

    pub(crate) fn rank(&self, skill: &Skill, evidence: &Evidence) -> Rank {
        skillmark_checks::rank(skill, evidence, &self.lenient())
    }

    fn lenient(&self) -> Options {
        Options { now: self.now(), strict: false }
    }
}
