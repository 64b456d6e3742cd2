//! What a run needs of a `claude plugin eval` case, beyond its prompt.

use serde_json::{Map, Value};
use skillmark_skill::yaml::Node;

use super::tree::{items, tidy_text};

/// Settings that change what the agent meets, and that no trial can give it.
const UNSUPPORTED: [&str; 4] = ["scaffold_script", "history_file", "append_system_prompt", "env"];

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct PluginSetup {
    /// Relative to the skill. It opens with `..` for a case that its plugin keeps.
    pub folder: String,
    /// Each grader's fields with every scalar as text, and its file's text as `body`.
    pub graders: Vec<Map<String, Value>>,
    /// `add_dirs`, relative to `folder`.
    pub data_folders: Vec<String>,
    /// The keys that it uses of those that no trial supports.
    pub unsupported: Vec<&'static str>,
}

impl PluginSetup {
    pub(super) fn take_settings(&mut self, fields: &Node) {
        let sections = ["context", "execution"].into_iter().filter_map(|key| fields.get(key));
        for section in sections.chain([fields]) {
            self.data_folders.extend(items(section, "add_dirs").iter().filter_map(tidy_text));
            let is_set = |key: &&str| {
                items(section, key).iter().any(|it| it.map().is_none_or(|map| !map.is_empty()))
            };
            self.unsupported.extend(UNSUPPORTED.into_iter().filter(is_set));
        }
    }

    pub(super) fn take_grader(&mut self, fields: &Node, body: &str) {
        let mut grader = fields.to_json().as_object().cloned().unwrap_or_default();
        if !body.trim().is_empty() {
            grader.insert("body".to_owned(), body.trim().into());
        }
        self.graders.push(grader);
    }

    /// What decides an outcome and is in none of the case's expectations.
    pub(super) fn definition(&self) -> impl Iterator<Item = String> {
        let grader = |(position, grader): (usize, &Map<String, Value>)| {
            let is_plain = !grader.contains_key("arm") && !grader.contains_key("weight");
            let mut fields = grader.clone();
            fields.sort_keys();
            (!is_plain).then(|| format!("{position}:{}", Value::from(fields)))
        };
        let unsupported = self.unsupported.iter().map(|key| format!("needs:{key}"));
        self.graders.iter().enumerate().filter_map(grader).chain(unsupported)
    }
}
