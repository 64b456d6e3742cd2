//! Writing task evals.

use serde_json::{Map, Value as Json, json};
use skillmark_skill::subpath;
use skillmark_skill::yaml::Node;

use super::document::{Document, members};
use super::{CaseEditor, ExpectationDraft, Result, TaskDraft, expectations, ids};
use crate::cases::entries::{EXPECTATIONS, PROMPT, SCENARIOS, fixture_path, holds_tasks};
use crate::cases::tree::{first_key, first_text, items, tidy, tidy_text};
use crate::cases::{Cases, EVALS_JSON, FileRole, PLACEHOLDER, TaskCase, json_tree};
use crate::misses::MissLog;

impl CaseEditor {
    /// Each of the skill's tasks as a form shows it.
    pub fn task_drafts(&self) -> Vec<TaskDraft> {
        let mut drafts = Vec::new();
        for tasks in self.cases.tasks.chunk_by(|a, b| a.file == b.file) {
            let document = self.open(&tasks[0].file).ok();
            drafts.extend(tasks.iter().map(
                |task| match document.as_ref().zip(task.place.as_ref()) {
                    Some((document, place)) => draft_of(&task.id, document.at(place)),
                    None => TaskDraft {
                        id: task.id.clone(),
                        prompt: task.prompt.clone(),
                        expectations: task.expectations.iter().map(ExpectationDraft::of).collect(),
                        expected_output: task.expected_output.clone().unwrap_or_default(),
                        files: task.files.clone(),
                    },
                },
            ));
        }
        drafts
    }

    /// Returns the task as it reads back.
    pub fn add_task(&mut self, draft: &TaskDraft) -> Result<TaskCase> {
        self.require_readable(|file| {
            FileRole::of(file).is_none_or(|role| role == FileRole::Tasks)
        })?;
        let mut draft = draft.clone();
        draft.expectations.iter_mut().for_each(|it| it.origin = None);
        let (document, place) = match self.last_task_of_first_file() {
            Some((file, place)) => {
                let mut document = self.open(file)?;
                let entry = self.entry_like(document.at(place), &draft);
                match place.split_last() {
                    Some((_, list)) => {
                        document.push(list, &entry).map(|place| (document, place))?
                    }
                    None => (self.file_beside(file, &draft, &entry)?, Vec::new()),
                }
            }
            None => self.first_task(&draft)?,
        };
        self.accept_task(&document, None, &place, &draft)
    }

    pub fn change_task(&mut self, task: &TaskCase, draft: &TaskDraft) -> Result<TaskCase> {
        let (mut document, place) = self.open_case(&task.file, task.place.as_deref())?;
        let model = self.model_of_expectations(&document);
        let (old, prompt) = (draft_of(&task.id, document.at(&place)), tidy(&draft.prompt));
        if document.at(&place).map().is_none() {
            document.replace(&place, &json!({ PROMPT[0]: prompt }))?;
        } else if prompt != old.prompt {
            let key = first_key(document.at(&place), PROMPT).unwrap_or(PROMPT[0]);
            document.set(&place, key, &prompt.into())?;
        }
        if tidy(&draft.expected_output) != old.expected_output {
            document.set(&place, "expected_output", &tidy(&draft.expected_output).into())?;
        }
        update_files(&mut document, &place, &old.files, &fixtures(draft))?;
        expectations::update(&mut document, &place, &draft.expectations, &model)?;
        self.accept_task(&document, Some(&place), &place, draft)
    }

    /// An entry that is a trigger query too stays one.
    pub fn remove_task(&mut self, task: &TaskCase) -> Result {
        let (mut document, place) = self.open_case(&task.file, task.place.as_deref())?;
        if self.cases.triggers.iter().any(|it| it.file == task.file && it.place == task.place) {
            EXPECTATIONS.iter().try_for_each(|key| document.unset(&place, key))?;
            return self.accept(&document, [Some(&place); 2], |_| true);
        }
        // A task without an id is known by its position, which a miss must not lose.
        let guards = self.guarding_ids();
        let later =
            self.cases.tasks.iter().filter(|it| it.file == task.file && it.place > task.place);
        for (id, place) in later.filter_map(|it| Some((&it.id, it.place.as_ref()?))) {
            if guards.contains(id) && document.field(place, "id").is_none() {
                document.set(place, "id", &id.clone().into())?;
            }
        }
        self.remove_entry(document, &place)
    }

    /// Removes the tasks that are still as `init` wrote them.
    pub fn drop_task_placeholders(&mut self) -> Result {
        let is_untouched = |task: &&TaskCase| {
            let texts = task.expectations.iter().map(|it| ExpectationDraft::of(it).text);
            let mut texts = texts.chain(task.expected_output.clone()).chain([task.prompt.clone()]);
            task.files.is_empty() && texts.all(|text| text.starts_with(PLACEHOLDER))
        };
        let editable = self.cases.tasks.iter().filter(|it| self.can_edit_task(it));
        let untouched: Vec<_> = editable.filter(is_untouched).cloned().collect();
        untouched.iter().rev().try_for_each(|task| self.remove_task(task))
    }

    fn can_edit_task(&self, task: &TaskCase) -> bool {
        self.read_only(&task.file, task.place.as_deref()).is_none()
    }

    fn last_task_of_first_file(&self) -> Option<(&str, &[usize])> {
        let is_query = |task: &TaskCase| {
            self.cases.triggers.iter().any(|it| it.file == task.file && it.place == task.place)
        };
        let mut tasks =
            self.cases.tasks.iter().filter(|it| self.can_edit_task(it) && !is_query(it));
        let first = tasks.next()?;
        let last = tasks.rfind(|task| task.file == first.file).unwrap_or(first);
        Some((&last.file, last.place.as_deref()?))
    }

    /// Any entry of the file that has expectations.
    fn model_of_expectations(&self, document: &Document) -> Node {
        let mut tasks = self.cases.tasks.iter().filter(|task| task.file == document.file);
        let place =
            tasks.rfind(|task| !task.expectations.is_empty()).and_then(|it| it.place.as_ref());
        place.map(|place| document.at(place).clone()).unwrap_or_default()
    }

    fn first_task(&self, draft: &TaskDraft) -> Result<(Document, Vec<usize>)> {
        let file = self.suite_files(FileRole::Tasks).into_iter().next();
        let blank = json!({ "skill_name": self.skill.name(), "evals": [] });
        let mut document = self.open_or(file.as_deref().unwrap_or(EVALS_JSON), &blank)?;
        let unused = members(&document.root).into_iter().find_map(|(key, list)| {
            key?.text()
                .filter(|key| holds_tasks(key) && list.list().is_some_and(<[Node]>::is_empty))
        });
        let key = unused.unwrap_or(if document.is_yaml() { SCENARIOS } else { "evals" }).to_owned();
        let list =
            if document.root.list().is_some() { Vec::new() } else { document.list(&[], &key)? };
        let usual = match key.as_str() {
            SCENARIOS => r#"{"scenario": "", "must_include": []}"#,
            _ => {
                r#"{"id": 0, "prompt": "", "expected_output": "", "files": [], "expectations": []}"#
            }
        };
        let place = document.push(&list, &self.entry_like(&json_tree::parse("", usual)?, draft))?;
        Ok((document, place))
    }

    /// For a skill that keeps one task to a file.
    fn file_beside(&self, model: &str, draft: &TaskDraft, entry: &Json) -> Result<Document> {
        let folder = subpath::folder(model);
        let files = self.skill.files_in(folder).iter();
        let names = files.map(|file| subpath::file_name(&file.path).to_lowercase());
        let taken: Vec<_> = names.map(|name| name.trim_end_matches(".json").to_owned()).collect();
        let name = ids::slug(if draft.id.trim().is_empty() { &draft.prompt } else { &draft.id });
        // Some words in a file's name would have it read as something else.
        let name =
            name.replace("schema", "shape").replace("trigger", "fire").replace("queries", "query");
        self.open_or(&format!("{folder}/{}.json", ids::free(&name, &taken)), entry)
    }

    /// The keys of `model` that a form knows, in its order, and then any others that are needed.
    fn entry_like(&self, model: &Node, draft: &TaskDraft) -> Json {
        let prompt_key = first_key(model, PROMPT).unwrap_or(PROMPT[0]);
        let list_key = expectations::list_key(model).unwrap_or(EXPECTATIONS[0]);
        let like = items(model, list_key).last();
        let checks = draft.expectations.iter().map(|it| expectations::written_like(like, it));
        let (id, output, files) = (draft.id.trim(), tidy(&draft.expected_output), fixtures(draft));
        let needed = [
            ("id", !id.is_empty(), Json::from(id)),
            (prompt_key, true, tidy(&draft.prompt).into()),
            ("expected_output", !output.is_empty(), output.into()),
            ("files", !files.is_empty(), files.into()),
            (list_key, true, checks.collect()),
        ];
        let taken =
            [self.cases.tasks.iter().map(|it| it.id.clone()).collect(), self.guarding_ids()]
                .concat();
        let mut entry = Map::new();
        for (key, held) in
            members(model).into_iter().filter_map(|(key, it)| Some((key?.text()?, it)))
        {
            let value = match key {
                "id" if id.is_empty() => Some(ids::following(held, &draft.prompt, &taken)),
                "name" => Some(ids::free(&ids::slug(&draft.prompt), &taken).into()),
                "skill" | "skills" | "skill_name" => Some(held.to_typed_json()),
                _ => needed.iter().find(|field| field.0 == key).map(|field| field.2.clone()),
            };
            entry.extend(value.map(|value| (key.to_owned(), value)));
        }
        for (key, _, value) in needed.into_iter().filter(|field| field.1) {
            entry.insert(key.to_owned(), value);
        }
        entry.into()
    }

    /// The evals that misses name. A new task must not inherit one from a deleted task.
    fn guarding_ids(&self) -> Vec<String> {
        let misses = MissLog::read(&self.skill).into_iter().flat_map(|log| log.entries);
        misses.map(|miss| miss.eval).collect()
    }

    fn accept_task(
        &mut self,
        document: &Document,
        was: Option<&[usize]>,
        place: &[usize],
        draft: &TaskDraft,
    ) -> Result<TaskCase> {
        let read = draft_of("", document.at(place));
        let checks: Vec<_> = read.expectations.into_iter().map(|it| (it.kind, it.text)).collect();
        let is_as_asked = read.prompt == tidy(&draft.prompt)
            && checks == expectations::after_update(&draft.expectations);
        let find = |cases: &Cases| {
            let mut tasks = cases.tasks.iter();
            tasks.find(|it| it.file == document.file && it.place.as_deref() == Some(place)).cloned()
        };
        self.accept(document, [was, Some(place)], |cases| is_as_asked && find(cases).is_some())?;
        find(&self.cases).ok_or_else(|| document.stuck(place))
    }
}

fn draft_of(id: &str, entry: &Node) -> TaskDraft {
    TaskDraft {
        id: id.to_owned(),
        prompt: tidy_text(entry).or_else(|| first_text(entry, PROMPT)).unwrap_or_default(),
        expectations: expectations::drafts(entry),
        expected_output: first_text(entry, &["expected_output"]).unwrap_or_default(),
        files: items(entry, "files").iter().filter_map(fixture_path).collect(),
    }
}

fn fixtures(draft: &TaskDraft) -> Vec<String> {
    draft.files.iter().map(|path| tidy(path)).filter(|path| !path.is_empty()).collect()
}

fn update_files(
    document: &mut Document,
    entry: &[usize],
    old: &[String],
    new: &[String],
) -> Result {
    if old == new {
        return Ok(());
    }
    let list = document.list(entry, "files")?;
    let paths: Vec<_> = items(document.at(entry), "files").iter().map(fixture_path).collect();
    for (position, path) in paths.iter().enumerate().rev() {
        if path.as_ref().is_some_and(|path| !new.contains(path)) {
            document.remove(&[&list[..], &[position]].concat())?;
        }
    }
    let mut added = new.iter().filter(|path| !old.contains(path));
    added.try_for_each(|path| document.push(&list, &path.clone().into()).map(drop))
}
