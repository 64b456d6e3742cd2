//! From the edited text of a generated file to the source that would render it.

use std::collections::BTreeSet;

use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::document::Document;
use skillmark_skill::tree::TreeFile;

use super::Planner;
use crate::manifest::Manifest;
use crate::render::agents::CLAUDE_KEYS;
use crate::render::rules::{self, ASIDE, SCOPE_KEYS};
use crate::render::{Body, Output, marker};
use crate::yaml::edit;
use crate::{Kind, Target, content};

/// A generated file's parts.
struct Parts {
    fields: Value,
    /// What its scope key says, whichever that is.
    globs: Vec<String>,
    body: String,
}

impl Planner<'_> {
    /// The error says which part of the edit has no place in the source.
    pub(super) fn unrender(
        &mut self,
        manifest: &Manifest,
        path: &str,
        output: &Output,
        edited: &TreeFile,
    ) -> Result<(), String> {
        let source = &output.sources[0];
        let old = self.source_file(source)?;
        let is_text = content::markdown(&old).is_some();
        let text = content::markdown(edited).filter(|_| is_text);
        match (&output.body, text) {
            (Body::Copy(_), Some(text)) if source.ends_with(".md") => {
                self.save(source, &marker::unmarked(&text))
            }
            // A script's byte-order mark and line ends stay as its author saved them.
            (Body::Copy(_), Some(text)) if str::from_utf8(&edited.bytes).is_ok() => {
                self.save(source, &text)
            }
            (Body::Copy(_), _) => {
                self.folder.write(source, TreeFile { bytes: edited.bytes.clone(), ..old });
                Ok(())
            }
            (Body::Derived(rendered), Some(text)) => {
                let is_its = |kind: &Kind| {
                    let ids = manifest.list(*kind).ids();
                    ids.iter().any(|id| manifest.main_file(*kind, id) == *source)
                };
                let kind = Kind::ALL.into_iter().find(is_its).unwrap_or(Kind::Skill);
                require_same_asides(rendered, &text)?;
                let (was, now) = (parts(path, rendered)?, parts(path, &text)?);
                let old = old.decode().value;
                let head = frontmatter(marker::split(&old).0, kind, output.target, &was, &now)?;
                self.save(source, &(head + &now.body))
            }
            (Body::Region(rendered), Some(text)) => self.unrender_region(rendered, &text),
            _ => Err(tr!("projects-damaged-text")),
        }
    }

    fn unrender_region(&mut self, rendered: &str, edited: &str) -> Result<(), String> {
        require_same_asides(rendered, edited)?;
        let (was, now) = (sections(rendered), sections(edited));
        if !was.iter().map(|it| it.0).eq(now.iter().map(|it| it.0)) {
            return Err(tr!("projects-carry-sections"));
        }
        for ((source, was), (_, now)) in was.into_iter().zip(now) {
            let (was, now) = (without_aside(&was), without_aside(&now));
            if was.trim() != now.trim() {
                let old = self.source_file(source)?.decode().value;
                let body = marker::split(&old).1.trim_start_matches('\n');
                let head = &old[..old.len() - body.len()];
                self.save(source, &format!("{head}{}\n", now.trim_matches('\n')))?;
            }
        }
        Ok(())
    }

    fn save(&mut self, source: &str, text: &str) -> Result<(), String> {
        self.folder.resave(source, text).map_err(|problem| problem.sentence())
    }
}

fn parts(path: &str, text: &str) -> Result<Parts, String> {
    if path.ends_with(".toml") {
        let mut fields: Value =
            toml::from_str(text).map_err(|it| tr!("config-broken", cause = it.message()))?;
        let body = fields["developer_instructions"].take();
        return Ok(Parts {
            fields,
            globs: Vec::new(),
            body: body.as_str().unwrap_or_default().into(),
        });
    }
    let document = Document::of(text);
    if let Some(fault) = &document.fault {
        return Err(fault.message());
    }
    let scope = SCOPE_KEYS.iter().find_map(|key| document.fields.get(key));
    Ok(Parts {
        fields: document.fields.to_typed_json(),
        globs: scope.map(rules::globs).unwrap_or_default(),
        body: without_aside(&marker::unmarked(document.body())),
    })
}

/// The source's frontmatter, with the values that the edit changed.
fn frontmatter(
    head: &str,
    kind: Kind,
    target: Target,
    was: &Parts,
    now: &Parts,
) -> Result<String, String> {
    let maps = [was, now].into_iter().filter_map(|it| it.fields.as_object());
    let keys: BTreeSet<_> = maps.flat_map(|it| it.keys()).collect();
    let is_scope = |key: &str| kind == Kind::Rule && SCOPE_KEYS.contains(&key);
    let changed: Vec<_> =
        keys.into_iter().filter(|it| was.fields[it] != now.fields[it] && !is_scope(it)).collect();
    let is_rescoped = kind == Kind::Rule && was.globs != now.globs;
    if changed.is_empty() && !is_rescoped {
        return Ok(marker::ended(head));
    }
    let lines: Vec<_> = head.split_inclusive('\n').collect();
    let mut yaml = lines.get(1..lines.len().saturating_sub(1)).unwrap_or_default().concat();
    let mut put = |key: &str, value: &Value| {
        let edited =
            if value.is_null() { edit::unset(&yaml, key) } else { edit::set(&yaml, &[key], value) };
        edited.map(|edited| yaml = edited).ok_or_else(|| tr!("projects-cannot-edit", key = key))
    };
    // A rule's first frontmatter must state the scope that its name implied.
    if is_rescoped || (kind == Kind::Rule && head.is_empty()) {
        put("paths", &if now.globs.is_empty() { Value::Null } else { now.globs.clone().into() })?;
        ["globs", "applyTo", "alwaysApply"].iter().try_for_each(|key| put(key, &Value::Null))?;
    }
    let has_place: &[&str] = match (kind, target) {
        (Kind::Agent, Target::Claude) => &CLAUDE_KEYS,
        (Kind::Agent, Target::Codex) => &["name", "description"],
        (Kind::Rule, Target::Cursor) => &["description", "alwaysApply"],
        (Kind::Rule, _) => &[],
        _ => &["description"],
    };
    for key in changed {
        if !has_place.contains(&key.as_str()) {
            return Err(tr!("projects-carry-key", key = key));
        }
        put(key, &now.fields[key])?;
    }
    Ok(format!("---\n{yaml}---\n"))
}

/// Each marker's source, with the text that follows it. Text before the first has no source.
fn sections(text: &str) -> Vec<(&str, String)> {
    let mut sections: Vec<(&str, String)> = Vec::new();
    for line in text.trim_start_matches('\n').split_inclusive('\n') {
        match (marker::source_in(line), sections.last_mut()) {
            (None, Some((_, body))) => body.push_str(line),
            (source, _) => sections.push((source.unwrap_or_default(), String::new())),
        }
    }
    sections
}

fn without_aside(body: &str) -> String {
    let Some(start) = body.find(ASIDE) else { return body.to_owned() };
    let after = body[start..].split_once('\n').map_or("", |(_, after)| after);
    format!("{}{}", &body[..start], after.strip_prefix('\n').unwrap_or(after))
}

fn require_same_asides(rendered: &str, edited: &str) -> Result<(), String> {
    let is_generated = |line: &&str| rendered.lines().any(|it| it == *line);
    let changed = edited.lines().find(|line| line.starts_with(ASIDE) && !is_generated(line));
    changed.map_or(Ok(()), |line| Err(tr!("projects-carry-aside", line = line)))
}
