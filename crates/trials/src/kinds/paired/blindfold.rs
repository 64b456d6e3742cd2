//! Hides from a grader which side it is grading.

use regex::Regex;

use crate::{Subject, ToolCall};

pub(crate) struct Blindfold {
    skill_folder: Option<Regex>,
    /// Such as "Using the `tides` skill,".
    credit: Option<Regex>,
}

impl Blindfold {
    pub fn new(subject: &Subject) -> Self {
        let (name, folder) = (regex::escape(&subject.name), regex::escape(&subject.folder_name));
        let path = format!(r#"[^\s"'`=(]*skills[/\\]+(?:{name}|{folder})(?:[/\\]+|\b)"#);
        let credit = format!(
            r"(?i)\b(?:I(?:'m| am| have|'ve)? )?(?:us(?:ing|ed)|follow(?:ing|ed)|appl(?:ying|ied)|load(?:ing|ed)|(?:as )?per|according to|based on) (?:the |your |my )?(?:[`*]*(?:{name}|{folder})[`*]* skill\b|skill [`*]*(?:{name}|{folder})\b[`*]*|`?SKILL\.md`?)(?:'s \w+)?[,:.]?\s*"
        );
        Self { skill_folder: Regex::new(&path).ok(), credit: Regex::new(&credit).ok() }
    }

    /// Loading a skill does. Running its scripts is work that a statement may ask about.
    pub fn gives_away(&self, call: &ToolCall) -> bool {
        call.skill.is_some()
            && (call.input.contains("SKILL.md") || self.cover(&call.input) == call.input)
    }

    /// Without the paths into the skill's folder.
    pub fn cover(&self, text: &str) -> String {
        without(self.skill_folder.as_ref(), text)
    }

    /// Also without the words in which an agent credits the skill.
    pub fn cover_prose(&self, text: &str) -> String {
        without(self.credit.as_ref(), &self.cover(text))
    }
}

fn without(pattern: Option<&Regex>, text: &str) -> String {
    pattern.map_or(text.into(), |it| it.replace_all(text, "")).into_owned()
}
