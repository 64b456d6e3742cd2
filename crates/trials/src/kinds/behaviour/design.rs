//! From `evals/cases.yaml` to the scenarios of a run.

use skillmark_evidence::Evidence;
use skillmark_evidence::cases::{Cases, ExpectationDraft, Standing, TaskCase};
use skillmark_evidence::json::BrokenFile;
use skillmark_evidence::results::{BEHAVIOUR, case_hashes};
use skillmark_messages::{Join, tr};
use skillmark_skill::Skill;
use skillmark_skill::yaml::{self, Node, Value};

use super::{Behaviour, Scenario};
use crate::hosts::HostId;
use crate::kinds::paired::fixture::Fixture;

pub const CASES_YAML: &str = "evals/cases.yaml";
const SCENARIOS: &str = "capability";
/// Each list of the file, with the fewest entries that its format asks for.
const LISTS: [(&str, usize); 3] =
    [("should_trigger", 5), ("should_not_trigger", 4), (SCENARIOS, 1)];

impl Behaviour {
    /// `Err` says why nothing can be run.
    pub fn design(
        skill: &Skill,
        evidence: &Evidence,
        host: HostId,
        repeat: u32,
        graders: u32,
    ) -> Result<Self, String> {
        let blank = Self {
            skill: skill.name(),
            host,
            repeat,
            graders,
            scenarios: Vec::new(),
            notes: Vec::new(),
            hashes: Vec::new(),
        };
        blank.with_cases(skill, &evidence.cases)
    }

    /// Under the same options.
    pub(crate) fn with_cases(&self, skill: &Skill, cases: &Cases) -> Result<Self, String> {
        if let Some(broken) = broken(skill, cases) {
            return Err(located(&broken));
        }
        let (mut scenarios, mut notes) = (Vec::new(), Vec::new());
        for case in cases.tasks.iter().filter(|case| case.is_scenario) {
            let note = match case.standing {
                Standing::Placeholder => Some("behaviour-placeholder"),
                Standing::Duplicate => Some("behaviour-duplicate"),
                Standing::Usable => {
                    scenarios.push(Scenario::of(skill, case).map_err(|it| located(&at(case, it)))?);
                    case.expectations.is_empty().then_some("behaviour-no-checklist")
                }
            };
            notes.extend(note.map(|key| located(&at(case, tr!(key)))));
        }
        if scenarios.is_empty() {
            return Err([vec![tr!("behaviour-none")], notes].concat().join_sentences());
        }
        let hashes = case_hashes(BEHAVIOUR, skill, cases, &[]);
        Ok(Self { scenarios, notes, hashes, ..self.clone() })
    }

    /// For one scenario that is in no file, under the same options.
    pub(crate) fn with_scenario(&self, id: &str, text: &str, must_include: &[String]) -> Self {
        let (id, text, must_include) = (id.to_owned(), text.to_owned(), must_include.to_vec());
        let scenarios = vec![Scenario { id, text, must_include, ..Scenario::default() }];
        Self { scenarios, notes: Vec::new(), hashes: Vec::new(), ..self.clone() }
    }
}

impl Scenario {
    fn of(skill: &Skill, case: &TaskCase) -> Result<Self, String> {
        if let Some(path) = case.escaping_files.first() {
            return Err(tr!("fixture-escapes", path = path));
        }
        // The file of cases holds the checklist.
        let files = case.files.iter().filter(|path| **path != case.file);
        let fixtures = files.map(|path| Fixture::read(&skill.dir, &skill.dir.join(path), path));
        let items = case.expectations.iter().map(|it| ExpectationDraft::of(it).written());
        Ok(Self {
            id: case.id.clone(),
            text: case.prompt.clone(),
            must_include: items.collect(),
            index: case.place.iter().flatten().last().copied().unwrap_or_default(),
            fixtures: fixtures.collect::<Result<_, _>>()?,
        })
    }
}

/// As against having some that cannot be read.
pub fn has_no_scenario(skill: &Skill, cases: &Cases) -> bool {
    broken(skill, cases).is_none() && !cases.usable_tasks().any(|case| case.is_scenario)
}

/// What keeps `evals/cases.yaml` from meeting its format, the least numbers of entries included.
pub fn lint(skill: &Skill, cases: &Cases) -> Vec<String> {
    if let Some(broken) = broken(skill, cases) {
        return vec![located(&broken)];
    }
    let Some(root) = root(skill) else { return vec![tr!("behaviour-no-file", file = CASES_YAML)] };
    let problem = |(key, least): (&str, usize)| {
        let (line, list) = root.entry(key).map_or((1, None), |(key, it)| (key.line, it.list()));
        let message = match list.map(<[Node]>::len) {
            None => tr!("behaviour-not-a-list", key = key),
            Some(count) if count < least => {
                tr!("behaviour-too-few", key = key, count = count, least = least)
            }
            Some(_) => return None,
        };
        Some(located(&BrokenFile { line, ..BrokenFile::new(CASES_YAML, message) }))
    };
    LISTS.into_iter().filter_map(problem).collect()
}

/// The reader of cases passes over what it does not know. A gate must not lose a scenario so.
fn broken(skill: &Skill, cases: &Cases) -> Option<BrokenFile> {
    let misshapen = root(skill).and_then(|root| misshapen(&root));
    let misshapen = misshapen
        .map(|(line, message)| BrokenFile { line, ..BrokenFile::new(CASES_YAML, message) });
    let is_of_scenarios =
        |it: &&BrokenFile| it.file.ends_with(".yaml") || it.file.ends_with(".yml");
    let unread = cases.broken.iter().filter(is_of_scenarios).find(|it| it.file.contains("cases."));
    let blank = cases.tasks.iter().find(|case| case.is_scenario && case.prompt.is_empty());
    misshapen.or(unread.cloned()).or(blank.map(|case| at(case, tr!("behaviour-no-text"))))
}

fn misshapen(root: &Node) -> Option<(u32, String)> {
    let Some(entries) = root.map() else {
        return Some((root.line.max(1), tr!("behaviour-not-a-map")));
    };
    let mut lists = entries.iter().filter(|(key, _)| key.text() == Some(SCENARIOS));
    let (key, list) = lists.next()?;
    if let Some((again, _)) = lists.next() {
        return Some((again.line, tr!("behaviour-twice", key = SCENARIOS)));
    }
    let is_list = matches!(list.value, Value::List(_) | Value::Null);
    (!is_list).then(|| (key.line, tr!("behaviour-not-a-list", key = SCENARIOS)))
}

fn root(skill: &Skill) -> Option<Node> {
    yaml::parse(skill.read_text(CASES_YAML)?.ok()?).ok()
}

fn at(case: &TaskCase, message: String) -> BrokenFile {
    BrokenFile { file: case.file.clone(), line: case.line, message }
}

fn located(BrokenFile { file, line, message }: &BrokenFile) -> String {
    tr!("in-file", path = format!("{file}:{line}"), cause = message)
}
