//! Cases of `claude plugin eval`: a folder with `prompt.md`, `case.yaml` or both, and `graders/`.

use std::collections::BTreeMap;

use skillmark_skill::document::{Document, Fault};
use skillmark_skill::subpath;
use skillmark_skill::yaml::Node;

use super::graders::{Grader, SkillCall};
use super::sources::{FileRole, Ownership, Source, SourceFile};
use super::tree::{first_text, items, parse_yaml, tidy, tidy_text};
use super::{Cases, PluginSetup, TaskCase, TriggerQuery};
use crate::json::BrokenFile;

pub fn read(source: &Source, names: &[String], cases: &mut Cases) {
    let is_own = source.ownership == Ownership::Own;
    for (folder, files) in case_folders(source) {
        if !is_own && !files.iter().any(|file| mentions_loosely(file, names)) {
            continue;
        }
        match PluginCase::read(folder, &files) {
            Ok(case) => case.add_to(cases, source.ownership, names),
            Err(broken) if is_own || files.iter().any(|file| file.mentions(names)) => {
                cases.broken.push(broken);
            }
            Err(_) => {}
        }
    }
}

/// Spares parsing every case of a plugin once for each of its skills.
fn mentions_loosely(file: &SourceFile, names: &[String]) -> bool {
    let text = file.text().unwrap_or_default().replace('\\', "");
    names.iter().any(|name| text.contains(name))
}

/// The files of each case, sorted by path. What lies in a folder below a case is its data.
fn case_folders<'a>(source: &'a Source) -> Vec<(&'a str, Vec<&'a SourceFile<'a>>)> {
    let mut folders = BTreeMap::<_, Vec<_>>::new();
    for file in source.files.iter().filter(|file| file.role == FileRole::PluginCase) {
        let folder = subpath::folder(&file.path);
        folders.entry(folder.strip_suffix("/graders").unwrap_or(folder)).or_default().push(file);
    }
    folders.retain(|folder, files| files.iter().any(|file| subpath::folder(&file.path) == *folder));
    let is_data =
        |folder: &str| subpath::folders_above(folder).any(|above| folders.contains_key(above));
    let cases = folders.iter().filter(|(folder, _)| !is_data(folder));
    cases.map(|(folder, files)| (*folder, files.clone())).collect()
}

#[derive(Default)]
struct PluginCase {
    task: TaskCase,
    setup: PluginSetup,
    skill_calls: Vec<SkillCall>,
}

impl PluginCase {
    /// `prompt.md` sorts last, so its fields win.
    fn read(folder: &str, files: &[&SourceFile]) -> Result<Self, BrokenFile> {
        let mut case = Self::default();
        case.task.id = subpath::file_name(folder).to_owned();
        case.setup.folder = folder.to_owned();
        for file in files {
            match subpath::split(&file.path) {
                (_, "case.yaml") => case.take_yaml(file, &parse_yaml(&file.path, file.text()?)?),
                (parent, _) if parent == folder => case.take_prompt(file, &markdown(file)?),
                _ => {
                    let grader = markdown(file)?;
                    case.take_grader(&grader.fields, grader.body());
                }
            }
        }
        Ok(case)
    }

    fn take_yaml(&mut self, file: &SourceFile, root: &Node) {
        let prompt = root.get("execution").and_then(|execution| execution.get("prompt"));
        self.take_fields(file, root, prompt.and_then(tidy_text).unwrap_or_default());
        self.task.line = prompt.map_or(1, |prompt| prompt.line);
        items(root, "graders").iter().for_each(|grader| self.take_grader(grader, ""));
        // The data of a plugin's case lies outside the skill, where no fixture may.
        if let Some(context) = root.get("context").filter(|_| !file.path.starts_with("../")) {
            let keys = ["scaffold_script", "history_file", "add_dirs"];
            let data = keys.iter().flat_map(|key| items(context, key)).filter_map(tidy_text);
            let folder = subpath::folder(&file.path);
            self.task.files.extend(data.map(|path| format!("{folder}/{path}")));
        }
    }

    fn take_prompt(&mut self, file: &SourceFile, prompt: &Document) {
        self.take_fields(file, &prompt.fields, tidy(prompt.body()));
    }

    fn take_fields(&mut self, file: &SourceFile, fields: &Node, prompt: String) {
        self.setup.take_settings(fields);
        let task = &mut self.task;
        if let Some(name) = first_text(fields, &["name"]) {
            task.id = name;
        }
        let outcome = first_text(fields, &["expected_outcome"]);
        task.expected_output = outcome.or(task.expected_output.take());
        if !prompt.is_empty() || task.prompt.is_empty() {
            (task.prompt, task.file, task.line) = (prompt, file.path.clone(), 1);
        }
    }

    fn take_grader(&mut self, fields: &Node, body: &str) {
        self.setup.take_grader(fields, body);
        match Grader::read(fields, body) {
            Some(Grader::Check(expectation)) => self.task.expectations.push(expectation),
            Some(Grader::SkillCall(call)) => self.skill_calls.push(call),
            None => {}
        }
    }

    fn add_to(self, cases: &mut Cases, ownership: Ownership, names: &[String]) {
        let Self { task, setup, skill_calls } = self;
        let is_own = ownership == Ownership::Own;
        let our_call = skill_calls.iter().find(|call| call.is_about(names).unwrap_or(is_own));
        if let Some(call) = our_call {
            cases.triggers.push(TriggerQuery {
                query: task.prompt.clone(),
                should_trigger: call.is_wanted,
                file: task.file.clone(),
                line: task.line,
                ..TriggerQuery::default()
            });
        }
        let wants_a_skill = skill_calls.iter().any(|call| call.is_wanted);
        let is_ours = match our_call {
            Some(call) => call.is_wanted || !wants_a_skill,
            None => is_own && !wants_a_skill,
        };
        // A case that only counts calls says nothing about the answer.
        if is_ours && (skill_calls.is_empty() || !task.expectations.is_empty()) {
            cases.tasks.push(TaskCase { plugin: Some(setup), ..task });
        }
    }
}

/// Frontmatter is optional in these files.
fn markdown(file: &SourceFile) -> Result<Document, BrokenFile> {
    let document = Document::of(file.text()?);
    match &document.fault {
        None | Some(Fault::Absent) => Ok(document),
        Some(fault) => {
            Err(BrokenFile { line: fault.line(), ..BrokenFile::new(&file.path, fault.message()) })
        }
    }
}
