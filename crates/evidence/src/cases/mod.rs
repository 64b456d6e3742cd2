//! Eval cases: tasks with expectations, and queries that should or should not fire the skill.
//!
//! Every dialect is read into the same two types, so nothing downstream knows where a case is from.

mod entries;
mod expectation;
mod graders;
mod json_tree;
mod plugin_eval;
mod plugin_setup;
mod sources;
mod standing;
#[cfg(test)]
mod tests;
mod tree;
mod write;

use std::collections::HashSet;

use skillmark_skill::Skill;

pub use self::expectation::Expectation;
pub(crate) use self::graders::SkillCall;
pub use self::plugin_setup::PluginSetup;
pub use self::sources::{FileRole, outside_sources};
pub use self::standing::Standing;
pub use self::write::{
    CaseEditor, ExpectationDraft, ExpectationKind, TaskCheck, TaskDraft, TriggerDraft,
};
use crate::json::BrokenFile;

pub const EVALS_JSON: &str = "evals/evals.json";
pub const TRIGGERS_JSON: &str = "evals/triggers.json";
/// What the text of a template opens with.
pub const PLACEHOLDER: &str = "REPLACE:";

/// What the level "tested" asks for. A whole golden counts as a task.
pub const FEWEST_TASKS: usize = 3;
pub const FEWEST_TRIGGERS: usize = 10;
pub const FEWEST_OF_EACH: usize = 3;

#[derive(Debug, Clone, Default)]
pub struct Cases {
    pub tasks: Vec<TaskCase>,
    pub triggers: Vec<TriggerQuery>,
    pub broken: Vec<BrokenFile>,
}

/// A request, and what a good answer to it must do.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TaskCase {
    /// Unique within the skill.
    pub id: String,
    pub prompt: String,
    pub expectations: Vec<Expectation>,
    /// A good answer in prose. In a run it stands in for missing expectations.
    pub expected_output: Option<String>,
    /// Fixtures, relative to the skill and never outside it. They need not exist.
    pub files: Vec<String>,
    /// Fixtures that were left out because their path leaves the skill.
    pub escaping_files: Vec<String>,
    /// A capability scenario of `cases.yaml`.
    pub is_scenario: bool,
    /// For a `claude plugin eval` case.
    pub plugin: Option<PluginSetup>,
    pub standing: Standing,
    /// Relative to the skill. It opens with `..` for a case that its plugin or repository keeps.
    pub file: String,
    pub line: u32,
    /// Its position in each list or map on the way to it. `None` for a case of several files.
    pub place: Option<Vec<usize>>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct TriggerQuery {
    pub query: String,
    pub should_trigger: bool,
    pub standing: Standing,
    pub file: String,
    pub line: u32,
    pub place: Option<Vec<usize>>,
}

impl Cases {
    /// Reads the skill's own cases, then those in its [`outside_sources`] that name it.
    pub fn read(skill: &Skill) -> Self {
        let mut cases = Self::default();
        let names = [skill.name(), skill.folder_name()];
        for source in sources::of(skill, &names) {
            entries::read(&source, &names, &mut cases);
            plugin_eval::read(&source, &names, &mut cases);
        }
        cases.locate_fixtures(skill);
        cases.drop_fixtures_read_as_cases();
        standing::settle(&mut cases);
        cases
    }

    pub fn usable_tasks(&self) -> impl Iterator<Item = &TaskCase> {
        self.tasks.iter().filter(|task| task.standing == Standing::Usable)
    }

    pub fn usable_triggers(&self) -> impl Iterator<Item = &TriggerQuery> {
        self.triggers.iter().filter(|trigger| trigger.standing == Standing::Usable)
    }

    fn locate_fixtures(&mut self, skill: &Skill) {
        for task in &mut self.tasks {
            for written in std::mem::take(&mut task.files) {
                match sources::fixture_files(skill, &task.file, &written) {
                    Some(files) => task.files.extend(files),
                    None => task.escaping_files.push(written),
                }
            }
        }
    }

    /// A skill about evals is tested on files that look like cases, broken ones included.
    fn drop_fixtures_read_as_cases(&mut self) {
        let fixtures: HashSet<String> = self
            .tasks
            .iter()
            .flat_map(|task| task.files.iter().filter(|file| **file != task.file))
            .filter(|file| ![EVALS_JSON, TRIGGERS_JSON].contains(&file.as_str()))
            .cloned()
            .collect();
        self.tasks.retain(|task| !fixtures.contains(&task.file));
        self.triggers.retain(|trigger| !fixtures.contains(&trigger.file));
        self.broken.retain(|broken| !fixtures.contains(&broken.file));
    }
}

impl TaskCase {
    /// The prompt, then each expectation, in a form that outlives a change of layout or dialect.
    pub fn definition(&self) -> Vec<String> {
        let stand_in = self.expected_output.as_deref().filter(|_| self.expectations.is_empty());
        let stand_in = stand_in.map(Expectation::judged);
        let expectations = self.expectations.iter().chain(&stand_in).map(Expectation::canonical);
        let setup = self.plugin.iter().flat_map(PluginSetup::definition);
        std::iter::once(self.prompt.clone()).chain(expectations).chain(setup).collect()
    }
}
