//! Cases as a form holds them, and what is wrong with one before it is saved.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;
use skillmark_skill::paths;
use ts_rs::TS;

use super::CaseEditor;
use crate::cases::sources::fixture_files;
use crate::cases::standing::{essence, identity, is_placeholder};
use crate::cases::tree::tidy;
use crate::cases::{EVALS_JSON, Expectation, TaskCase, TriggerQuery};

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TaskDraft {
    /// For a new task; blank to have one chosen. It never changes, as misses and results name it.
    pub id: String,
    pub prompt: String,
    pub expectations: Vec<ExpectationDraft>,
    pub expected_output: String,
    /// Fixtures, as the file names them.
    pub files: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct ExpectationDraft {
    pub kind: ExpectationKind,
    pub text: String,
    /// Which of the task's expectations this was, so that an edit keeps its other fields.
    pub origin: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum ExpectationKind {
    Contains,
    Regex,
    FileExists,
    Judged,
    /// Another tool's check. A form can only keep it or remove it.
    Other,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(export)]
pub struct TriggerDraft {
    pub query: String,
    pub should_trigger: bool,
}

/// What keeps each field of a [`TaskDraft`] from being saved.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct TaskCheck {
    pub id: Option<String>,
    pub prompt: Option<String>,
    /// One for each of the draft's.
    pub expectations: Vec<Option<String>>,
    pub files: Option<String>,
    /// It has no expectation, or repeats another task.
    pub whole: Option<String>,
}

impl TaskCheck {
    pub fn first_problem(self) -> Option<String> {
        let fields = [self.id, self.prompt].into_iter().chain(self.expectations);
        fields.chain([self.files, self.whole]).flatten().next()
    }
}

impl CaseEditor {
    /// `replacing` is the task that the draft is an edit of.
    pub fn check_task(&self, draft: &TaskDraft, replacing: Option<&TaskCase>) -> TaskCheck {
        let others = || self.cases.tasks.iter().filter(|task| Some(*task) != replacing);
        let (id, file) = (draft.id.trim(), replacing.map_or(EVALS_JSON, |task| &task.file));
        let is_taken = replacing.is_none() && others().any(|task| task.id == id);
        let located = |written: &String| fixture_files(&self.skill, file, written.trim());
        let escaping = draft.files.iter().find(|written| located(written).is_none());
        let task = TaskCase {
            prompt: tidy(&draft.prompt),
            expectations: draft.expectations.iter().filter_map(ExpectationDraft::meaning).collect(),
            files: draft.files.iter().filter_map(located).flatten().collect(),
            ..TaskCase::default()
        };
        let had_none = replacing.is_some_and(|task| task.expectations.is_empty());
        let whole = match others().find(|other| identity(other) == identity(&task)) {
            _ if draft.expectations.is_empty() && !had_none => Some(tr!("form-no-expectation")),
            twin => twin.map(|twin| tr!("form-same-task", id = &twin.id)),
        };
        let problem = |(position, it): (usize, &ExpectationDraft)| {
            it.problem(&draft.expectations[..position])
        };
        TaskCheck {
            id: match id.contains(char::is_control) {
                true => Some(tr!("form-id-one-line")),
                false => is_taken.then(|| tr!("form-id-taken", id = id)),
            },
            prompt: request_problem(&task.prompt),
            expectations: draft.expectations.iter().enumerate().map(problem).collect(),
            files: escaping.map(|path| tr!("form-file-outside", path = path)),
            whole,
        }
    }

    /// Why each of `queries` would not count. `replacing` is the one that they are an edit of.
    pub fn check_triggers(
        &self,
        queries: &[String],
        replacing: Option<&TriggerQuery>,
    ) -> Vec<Option<String>> {
        let others = self.cases.triggers.iter().filter(|it| Some(*it) != replacing);
        let remark = |it: &TriggerQuery| {
            if it.should_trigger { "form-same-positive" } else { "form-same-negative" }
        };
        let mut known: HashMap<_, _> = others.map(|it| (essence(&it.query), remark(it))).collect();
        let problem = |query: String| {
            let twin = known.get(&essence(&query)).map(|key| tr!(*key));
            known.entry(essence(&query)).or_insert("form-same-pasted");
            request_problem(&query).or(twin)
        };
        queries.iter().map(|query| tidy(query)).map(problem).collect()
    }
}

fn request_problem(text: &str) -> Option<String> {
    match text {
        "" => Some(tr!("form-blank-request")),
        _ => is_placeholder(text).then(|| tr!("form-placeholder")),
    }
}

impl ExpectationDraft {
    /// As the standard writes one: `contains:…`, `regex:…`, `file_exists:…` or a statement.
    pub fn parse(written: &str) -> Self {
        Self::of(&Expectation::from_text(written).unwrap_or(Expectation::Judged(String::new())))
    }

    pub fn of(expectation: &Expectation) -> Self {
        let (kind, text) = match expectation {
            Expectation::Contains(text) => (ExpectationKind::Contains, text.clone()),
            Expectation::FileExists(path) => (ExpectationKind::FileExists, path.clone()),
            Expectation::Judged(statement) => (ExpectationKind::Judged, statement.clone()),
            Expectation::Regex { pattern, flags } => match flags.replace('m', "").as_str() {
                "" => (ExpectationKind::Regex, pattern.clone()),
                flags => (ExpectationKind::Regex, format!("(?{flags}){pattern}")),
            },
            Expectation::Foreign { kind, settings } => {
                (ExpectationKind::Other, format!("{kind}: {settings}"))
            }
        };
        Self { kind, text, origin: None }
    }

    /// The reverse of [`Self::parse`].
    pub fn written(&self) -> String {
        match self.kind.prefix() {
            Some(prefix) => format!("{prefix}:{}", self.text),
            None => tidy(&self.text),
        }
    }

    pub(super) fn meaning(&self) -> Option<Expectation> {
        Expectation::from_text(&self.written())
    }

    fn problem(&self, earlier: &[Self]) -> Option<String> {
        if self.kind == ExpectationKind::Other {
            return self.origin.is_none().then(|| tr!("form-other-kind"));
        }
        let Some(meaning) = self.meaning() else { return Some(tr!("form-blank-expectation")) };
        if let Some(cause) = meaning.defect() {
            return Some(tr!("form-bad-expectation", cause = cause));
        }
        match &meaning {
            _ if meaning.is_unfilled() => Some(tr!("form-placeholder")),
            _ if Self::of(&meaning).kind != self.kind => Some(tr!("form-prefixed-statement")),
            Expectation::FileExists(path) if paths::confine(path).is_none() => {
                Some(tr!("form-output-outside"))
            }
            _ => {
                let is_repeat = earlier.iter().any(|it| it.meaning().as_ref() == Some(&meaning));
                is_repeat.then(|| tr!("form-same-expectation"))
            }
        }
    }
}

impl ExpectationKind {
    pub(super) fn prefix(self) -> Option<&'static str> {
        match self {
            Self::Contains => Some("contains"),
            Self::Regex => Some("regex"),
            Self::FileExists => Some("file_exists"),
            Self::Judged | Self::Other => None,
        }
    }
}
