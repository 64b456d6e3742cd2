//! A rule, in each tool's form, and all of them as one block of `AGENTS.md`.

use serde_json::json;
use skillmark_messages::tr;
use skillmark_skill::document::Document;
use skillmark_skill::yaml::Node;

use super::{Body, Output, Renderer, Step, marker};
use crate::manifest::MANIFEST;
use crate::yaml::emit;
use crate::{Kind, ProjectProblem, Target};

pub const AGENTS_MD: &str = "AGENTS.md";
pub const REGION_START: &str = "<!-- ai-hub:start -->";
pub const REGION_END: &str = "<!-- ai-hub:end -->";
/// Starts a line that is generated, and so no part of any source's body.
pub const ASIDE: &str = "> Skillmark: ";
/// Each tool's word for the files that a rule is about.
pub const SCOPE_KEYS: [&str; 3] = ["paths", "globs", "applyTo"];
/// Codex reads this much of `AGENTS.md`, unless told otherwise.
const CODEX_READS_KIB: usize = 32;

pub(super) struct Rule {
    pub source: String,
    /// Empty if it is about every file.
    pub globs: Vec<String>,
    body: String,
}

impl Renderer<'_> {
    pub(super) fn rule(&mut self, id: &str, main: &Document) -> Result<Rule, ProjectProblem> {
        let source = self.manifest.main_file(Kind::Rule, id);
        let always = main.fields.get("alwaysApply").and_then(Node::flag);
        let scope = SCOPE_KEYS.iter().find_map(|key| main.fields.entry(key));
        let globs = match scope {
            _ if always == Some(true) => Vec::new(),
            Some((key, stated)) if stated.map().is_some() => {
                let key = key.text().unwrap_or_default();
                let message = tr!("projects-wrong-type", key = key, wanted = "list");
                return Err(ProjectProblem::invalid(&source, main.field_line(key), message));
            }
            Some((_, stated)) => globs(stated),
            None if main.body_start > 0 || id == "core" => Vec::new(),
            None => {
                if !self.folder.root.join(id).is_dir() {
                    self.notice(&source, tr!("projects-rule-matches-nothing", id = id));
                }
                vec![format!("{id}/**")]
            }
        };
        let joined = if globs.is_empty() { "**".to_owned() } else { globs.join(",") };
        for &target in &self.manifest.targets {
            let Some(folder) = target.layout().rules else { continue };
            let (name, head) = match target {
                Target::Cursor => {
                    let usual = if id == "core" {
                        "Core project rules".into()
                    } else {
                        format!("Rules for {id}")
                    };
                    let head = json!({
                        "description": main.field("description").unwrap_or(&usual),
                        "globs": joined,
                        "alwaysApply": always.unwrap_or(globs.is_empty()),
                    });
                    let is_taken = self.manifest.list(Kind::Skill).has(id);
                    (format!("{}{id}.mdc", if is_taken { "rule-" } else { "" }), head)
                }
                Target::Copilot => (format!("{id}.instructions.md"), json!({ "applyTo": joined })),
                _ if globs.is_empty() => (format!("{id}.md"), json!({})),
                _ => (format!("{id}.md"), json!({ "paths": globs })),
            };
            let text = emit::frontmatter(&head) + &marker::line(&source) + main.body();
            self.put(format!("{folder}/{name}"), target, &source, Body::Derived(text))?;
        }
        Ok(Rule { source, globs, body: main.body().to_owned() })
    }

    /// For the tools that have no rule files, or do not load them unasked.
    pub(super) fn rules_together(&mut self, rules: &[Rule]) -> Step {
        let folder = &self.manifest.list(Kind::Rule).source;
        let has = |target| self.manifest.targets.contains(&target);
        let (codex, opencode, pi) = (has(Target::Codex), has(Target::Opencode), has(Target::Pi));
        if opencode && rules.iter().any(|rule| !rule.globs.is_empty()) {
            self.notice(folder, tr!("projects-opencode-scoped-rules"));
        }
        if pi && !rules.is_empty() {
            self.notice(folder, tr!("projects-pi-rules"));
        }
        if !codex || rules.is_empty() {
            return Ok(());
        }
        if rules.len() < self.manifest.list(Kind::Rule).publish.len() {
            self.done.failed.push(MANIFEST.to_owned());
            return Ok(());
        }
        let has_marker =
            |it: &&Rule| it.body.contains(REGION_START) || it.body.contains(REGION_END);
        if let Some(Rule { source, .. }) = rules.iter().find(has_marker) {
            return Err(ProjectProblem::invalid(source, None, tr!("projects-rule-holds-region")));
        }
        let text = rules.iter().map(section).collect::<Vec<_>>().join("\n");
        if text.len() > CODEX_READS_KIB * 1024 {
            self.notice(AGENTS_MD, tr!("projects-codex-limit", limit = CODEX_READS_KIB));
        }
        let sources = [MANIFEST].into_iter().chain(rules.iter().map(|it| &*it.source));
        let sources = sources.map(str::to_owned).collect();
        let (edited_in, body) = (folder.clone(), Body::Region(text));
        self.put_from(AGENTS_MD.into(), Output { target: Target::Codex, sources, edited_in, body })
    }
}

fn section(Rule { source, globs, body }: &Rule) -> String {
    let scope = match globs.join("`, `") {
        globs if globs.is_empty() => globs,
        globs => format!("{ASIDE}This rule is only for files that match `{globs}`.\n\n"),
    };
    format!("{}{scope}{}\n", marker::line(source), body.trim_matches('\n'))
}

/// A list, or one text with commas outside braces. Empty if it means every file.
pub fn globs(stated: &Node) -> Vec<String> {
    let mut depth = 0;
    let is_separator = |character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == ',' && depth == 0
    };
    let globs: Vec<&str> = match stated.list() {
        Some(items) => items.iter().filter_map(Node::text).collect(),
        None => stated.text().unwrap_or_default().split(is_separator).map(str::trim).collect(),
    };
    if globs.contains(&"**") {
        return Vec::new();
    }
    globs.into_iter().filter(|it| !it.is_empty()).map(str::to_owned).collect()
}
