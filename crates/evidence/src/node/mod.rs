//! ACED eval nodes: a folder with `eval.md` and a `.feature` suite, whose results lie at the root
//! of its repository.

#[cfg(test)]
mod case_tests;
mod cases;
mod changes;
mod check;
mod feature;
mod health;
mod loading;
mod records;
mod rubric;
mod settings;

use std::path::{Path, PathBuf};

use skillmark_messages::tr;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

pub use cases::{CaseShape, ScenarioCase, SuiteCases, ThenStep};
pub use changes::{ScenarioChanges, ScenarioHashes};
pub use check::NodeCheck;
pub use feature::{Feature, LineFault};
pub use health::{SuiteHealth, SuiteStanding};
pub(crate) use loading::subject_names_hash;
pub use loading::{LoadedSuite, is_bookkeeping};
pub use records::{RESULTS_FOLDER, Records};
pub use rubric::Rubric;
pub use settings::{NodeSettings, SuiteLayer};

pub const EVAL_MD: &str = "eval.md";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Node {
    pub dir: PathBuf,
    /// The repository.
    pub root: PathBuf,
    /// The file under test. This and `suite` are relative to `root`.
    pub subject: String,
    pub suite: Option<String>,
}

impl Node {
    /// `Err` says why no verdict can be given.
    pub fn open(dir: &Path) -> Result<Self, String> {
        let no_eval = |error: std::io::Error| tr!("node-no-eval", cause = error.to_string());
        let dir = paths::real(dir).map_err(no_eval)?;
        let eval = Text::read(&dir.join(EVAL_MD)).map_err(no_eval)?;
        let subject = subject_of(&eval.value).ok_or_else(|| tr!("node-no-subject"))?;
        let subject = paths::confine(subject).ok_or_else(|| tr!("node-outside", path = subject))?;
        let root = repository_of(&dir).ok_or_else(|| tr!("node-no-root"))?.to_owned();
        let suite = suite_name(&dir).and_then(|name| paths::relative(&dir.join(name), &root));
        Ok(Self { dir, root, subject, suite })
    }
}

pub fn repository_of(dir: &Path) -> Option<&Path> {
    dir.ancestors().find(|up| up.join(".git").exists() || up.join("pnpm-workspace.yaml").exists())
}

/// Read by line, so that broken YAML elsewhere cannot stop a freshness check.
fn subject_of(eval: &str) -> Option<&str> {
    let has_frontmatter = eval.lines().next().is_some_and(|line| line.trim_end() == "---");
    let lines = eval.lines().skip(usize::from(has_frontmatter));
    let mut values = lines
        .take_while(|line| !(has_frontmatter && line.starts_with("---")))
        .filter_map(|line| Some(line.strip_prefix("subject:")?.trim()));
    let value = values.find(|value| !value.is_empty() && !value.starts_with('#'))?;
    let unquoted = match value.chars().next()? {
        quote @ ('"' | '\'') => value[1..].split(quote).next()?.trim_end_matches(['"', '\'']),
        _ => value.split(" #").next()?.split("\t#").next()?.trim_end_matches(['"', '\'']),
    };
    Some(unquoted.trim()).filter(|subject| !subject.is_empty())
}

/// `<node>.feature`, or else the first suite by name.
fn suite_name(dir: &Path) -> Option<String> {
    let own = format!("{}.feature", paths::file_name(dir));
    let names = paths::child_names(dir).ok()?.into_iter();
    let suites = names.filter(|name| name.ends_with(".feature") && !name.starts_with("._"));
    suites.min_by_key(|name| (*name != own, name.clone()))
}

#[cfg(test)]
mod tests {
    use super::subject_of;

    #[test]
    fn the_subject_is_read_however_it_is_written() {
        for line in ["a/b.md", "\"a/b.md\"", "' a/b.md '", "a/b.md # why", "'a/b.md' # why"] {
            let eval = format!("---\nbroken: [\nsubject:\nsubject: {line}\n---\n");
            assert_eq!(subject_of(&eval), Some("a/b.md"), "{line}");
        }
        assert_eq!(subject_of("# Notes\nsubject: a.md\n"), Some("a.md"));
        assert_eq!(subject_of("---\n  subject: a.md\n---\nsubject: a.md\n"), None);
    }
}
