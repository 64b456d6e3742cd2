//! `new`: a folder with a `SKILL.md` to fill in.

use std::path::Path;

use skillmark_checks::{Level, Severity};
use skillmark_evidence::Evidence;
use skillmark_skill::Skill;
use skillmark_skill::names::SKILL_MD;

use super::init::add_missing;
use super::{NewSkill, NewSkillCheck, session, templates};
use crate::authoring::Workbench;
use crate::{App, Error, Result, shown, tr};

impl App {
    pub fn check_new_skill(&self, home: &Path, name: &str, description: &str) -> NewSkillCheck {
        match self.skeleton(home, name, description) {
            Ok(bench) => self.judge(&bench),
            Err(error) => {
                NewSkillCheck { name: Some(error.into_sentences()), ..NewSkillCheck::default() }
            }
        }
    }

    /// With a `transcript`, it also gets all that [`Self::init_skill`] makes.
    pub fn new_skill(
        &self,
        home: &Path,
        name: &str,
        description: &str,
        transcript: Option<&Path>,
    ) -> Result<NewSkill> {
        let mut bench = self.skeleton(home, name, description)?;
        let check = self.judge(&bench);
        if let Some(problem) = check.name.or(check.description) {
            return Err(Error::invalid(problem));
        }
        let exchange = transcript.map(session::read).transpose()?;
        let case = exchange.map(|it| add_missing(&mut bench, Some(&it))).transpose()?.flatten();
        let folder = shown(&bench.skill().dir);
        let applied = self.commit(&bench, "new", tr!("start-new", name = name, folder = folder))?;
        Ok(NewSkill { skill: self.created(&bench, applied)?, case: case.map(|task| task.id) })
    }

    fn skeleton(&self, home: &Path, name: &str, description: &str) -> Result<Workbench> {
        let mut bench = Workbench::at(&self.place_for_skill(home, name)?);
        bench.create(SKILL_MD, templates::skill_md(name, description).into_bytes())?;
        Ok(bench)
    }

    fn judge(&self, bench: &Workbench) -> NewSkillCheck {
        // That its folder cannot be read yet is no fault.
        let skill = Skill { gaps: Vec::new(), ..bench.skill().clone() };
        let score = self.score(&skill, &Evidence::default());
        let first = |severity, is_of_name| {
            let findings = score.findings.iter().filter(|it| it.level == Level::Skill);
            let mut findings = findings.filter(|it| it.rule.starts_with("name-") == is_of_name);
            findings
                .find(|it| it.severity == severity)
                .map(|it| format!("{} {}", it.message, it.fix))
        };
        NewSkillCheck {
            name: first(Severity::Fail, true),
            description: first(Severity::Fail, false),
            advice: first(Severity::Warn, false),
        }
    }
}
