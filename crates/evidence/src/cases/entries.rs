//! JSON and YAML files of cases. An entry's keys, not its file, say if it is a task or a query.

use skillmark_messages::tr;
use skillmark_skill::subpath;
use skillmark_skill::yaml::Node;

use super::sources::{FileRole, Ownership, Source, SourceFile};
use super::tree::{first_text, items, parse_yaml, tidy_text};
use super::{Cases, Expectation, TaskCase, TriggerQuery, json_tree};
use crate::json::BrokenFile;

pub const PROMPT: &[&str] = &["prompt", "query", "scenario", "input", "task", "setup"];
pub const EXPECTATIONS: &[&str] = &[
    "expectations",
    "assertions",
    "expected_behavior",
    "expected_behaviour",
    "success_criteria",
    "must_include",
    "rubric",
    "judge",
];
pub const VERDICTS: &[&str] = &["should_trigger", "shouldTrigger"];
/// The names of a list of queries that should fire the skill, and of its opposite.
pub const VERDICT_LISTS: [[&str; 2]; 3] = [
    ["should_trigger", "should_not_trigger"],
    ["positive", "negative"],
    ["positives", "negatives"],
];
/// The list of tasks in `cases.yaml`.
pub const SCENARIOS: &str = "capability";
const TASK_LISTS: &[&str] = &["evals", "cases", "tests", "scenarios", SCENARIOS];

pub fn read(source: &Source, names: &[String], cases: &mut Cases) {
    let files = source.files.iter().filter(|file| file.role != FileRole::PluginCase);
    let parsed: Vec<_> = files.map(|file| (file, parse(file))).collect();
    // Trigger files seldom name their skill, so they go with the `evals.json` beside them.
    let suite_is_ours = parsed.iter().any(|(file, root)| {
        file.role == FileRole::Tasks
            && root.as_ref().is_ok_and(|r| is_about(r, names) == Some(true))
    });
    for (file, root) in parsed {
        let is_ours = source.ownership == Ownership::Own
            || match &root {
                Ok(root) => is_about(root, names).unwrap_or(suite_is_ours),
                Err(_) => suite_is_ours || file.mentions(names),
            };
        if is_ours && let Err(broken) = root.and_then(|root| Reader { file, cases }.read(&root)) {
            cases.broken.extend(file.in_suite.then_some(broken));
        }
    }
}

fn parse(file: &SourceFile) -> Result<Node, BrokenFile> {
    parse_text(&file.path, file.text()?)
}

pub fn parse_text(file: &str, text: &str) -> Result<Node, BrokenFile> {
    if file.ends_with(".json") { json_tree::parse(file, text) } else { parse_yaml(file, text) }
}

/// `None` when the file names no skill.
fn is_about(root: &Node, names: &[String]) -> Option<bool> {
    let named = ["skill_name", "skill", "skills"].iter().flat_map(|key| items(root, key));
    let named = named.filter_map(Node::text).filter_map(|name| name.trim().rsplit(':').next());
    named.map(|named| names.iter().any(|name| name == named)).reduce(|a, b| a || b)
}

struct Reader<'a> {
    file: &'a SourceFile<'a>,
    cases: &'a mut Cases,
}

impl Reader<'_> {
    fn read(&mut self, root: &Node) -> Result<(), BrokenFile> {
        if let Some(entries) = root.list() {
            self.list("", &[], entries);
            return Ok(());
        }
        let lists = root.map().unwrap_or_default().iter().enumerate();
        let lists = lists.filter_map(|(at, (key, value))| Some((key.text()?, at, value.list()?)));
        let lists: Vec<_> = lists.filter(|(key, ..)| holds_cases(key)).collect();
        if lists.is_empty() && first_text(root, PROMPT).is_some() {
            let name = subpath::file_name(&self.file.path);
            self.entry("", Vec::new(), root, name.trim_end_matches(".json").to_owned());
        } else if lists.is_empty() && self.file.role != FileRole::Unknown {
            return Err(BrokenFile::new(&self.file.path, tr!("cases-no-list")));
        }
        lists.into_iter().for_each(|(key, at, entries)| self.list(key, &[at], entries));
        Ok(())
    }

    fn list(&mut self, key: &str, place: &[usize], entries: &[Node]) {
        let prefix = if key == SCENARIOS { "scenario-" } else { "" };
        for (position, entry) in (1..).zip(entries) {
            self.entry(
                key,
                [place, &[position - 1]].concat(),
                entry,
                format!("{prefix}{position}"),
            );
        }
    }

    fn entry(&mut self, list: &str, place: Vec<usize>, entry: &Node, default_id: String) {
        let SourceFile { path, role, in_suite, .. } = self.file;
        let (file, line, place) = (path.clone(), entry.line, Some(place));
        if is_mistyped_key(entry) {
            let message = tr!("cases-not-yaml", cause = tr!("yaml-wide-space"));
            return self.cases.broken.extend(in_suite.then_some(BrokenFile {
                file,
                line,
                message,
            }));
        }
        let prompt = tidy_text(entry).or_else(|| first_text(entry, PROMPT));
        let expectations = EXPECTATIONS.iter().flat_map(|key| items(entry, key));
        let expectations: Vec<_> = expectations.flat_map(Expectation::read).collect();
        let expected_output = first_text(entry, &["expected_output"]);

        // The standard reads a query without a verdict as one that should not fire.
        let unstated = (path == super::TRIGGERS_JSON && entry.map().is_some()).then_some(false);
        let verdict = verdict_of_list(list).or_else(|| verdict_of_entry(entry)).or(unstated);
        if let (Some(should_trigger), Some(query)) = (verdict, prompt.clone()) {
            let query = TriggerQuery { query, should_trigger, line, ..TriggerQuery::default() };
            self.cases.triggers.push(TriggerQuery {
                file: file.clone(),
                place: place.clone(),
                ..query
            });
        }

        let is_checked = prompt.is_some() && !expectations.is_empty();
        let is_declared = *in_suite && *role == FileRole::Tasks;
        let is_described = prompt.is_some() && expected_output.is_some();
        if !is_checked && (verdict.is_some() || !(is_declared || is_described)) {
            return;
        }
        let context = first_text(entry, &["context"]);
        let name = || first_text(entry, &["name"]).filter(|_| *role == FileRole::Unknown);
        self.cases.tasks.push(TaskCase {
            id: first_text(entry, &["id"]).or_else(name).unwrap_or(default_id),
            prompt: prompt.into_iter().chain(context).collect::<Vec<_>>().join("\n\n"),
            expectations,
            expected_output,
            files: items(entry, "files").iter().filter_map(fixture_path).collect(),
            is_scenario: list == SCENARIOS,
            file,
            line,
            place,
            ..TaskCase::default()
        });
    }
}

/// With a no-break space after its colon, YAML reads `prompt: text` as one text.
fn is_mistyped_key(entry: &Node) -> bool {
    let parts = entry.text().and_then(|text| text.split_once(':'));
    parts.is_some_and(|(key, rest)| {
        PROMPT.contains(&key) && rest.starts_with(['\u{A0}', '\u{3000}'])
    })
}

pub fn holds_tasks(key: &str) -> bool {
    TASK_LISTS.contains(&key) || ["_cases", "_evals"].iter().any(|end| key.ends_with(end))
}

pub fn holds_cases(key: &str) -> bool {
    holds_tasks(key)
        || verdict_of_list(key).is_some()
        || key == "triggers"
        || key.ends_with("queries")
}

pub fn verdict_of_list(key: &str) -> Option<bool> {
    VERDICT_LISTS.iter().find(|pair| pair.contains(&key)).map(|pair| pair[0] == key)
}

fn verdict_of_entry(entry: &Node) -> Option<bool> {
    if let Some(stated) = VERDICTS.iter().find_map(|key| entry.get(key)) {
        return Some(stated.flag() == Some(true));
    }
    match first_text(entry, &["expect"])?.to_ascii_lowercase().replace('_', "-").as_str() {
        "use" | "trigger" => Some(true),
        "no-use" | "no-trigger" | "skip" => Some(false),
        _ => None,
    }
}

pub fn fixture_path(item: &Node) -> Option<String> {
    tidy_text(item).or_else(|| first_text(item, &["path"]))
}
