//! The four sections that a manifest takes from its preset. Skillmark checks and carries them, for
//! agents and other tools to read.

use serde_json::{Value, json};

use crate::yaml::Field;

pub const SECTIONS: [&str; 4] = ["stack", "commands", "paths", "policy"];
const COMMANDS: [&str; 6] = ["install", "build", "test", "typecheck", "lint", "verify"];

/// Every required key, with the value that it has where no preset gives one.
pub fn defaults() -> Value {
    json!({
        "stack": { "languages": [] },
        "commands": {},
        "paths": { "source": [], "tests": [], "docs": [] },
        "policy": { "trunk": "auto", "guardMode": "shadow", "worktrees": true, "optOuts": [] },
    })
}

pub(super) fn check_complete(root: &Field) {
    let defaults = defaults();
    for name in SECTIONS {
        let Some(section) = root.need(name).filter(|it| it.node.map().is_some()) else { continue };
        for key in defaults[name].as_object().into_iter().flat_map(|it| it.keys()) {
            section.need(key);
        }
    }
    check_types(root);
}

/// A preset's sections, checked, and with its one flag as a flag however it was spelled.
pub fn of_preset(root: &Field) -> Value {
    check_types(root);
    let mut sections = root.node.to_typed_json();
    if let Some(flag) = root.node.get("policy").and_then(|it| it.get("worktrees")?.flag()) {
        sections["policy"]["worktrees"] = flag.into();
    }
    sections
}

/// Keys that newer versions of the format add are let through.
fn check_types(root: &Field) {
    for name in SECTIONS {
        let Some(section) = root.may(name).and_then(Field::map) else { continue };
        if name == "commands" {
            section.allow_only(&COMMANDS);
        }
        for (key, field) in section.keys().filter_map(|key| Some((key, section.may(key)?))) {
            match (name, key) {
                ("stack", "languages")
                | ("paths", "source" | "tests" | "docs")
                | ("policy", "optOuts") => drop(field.texts()),
                ("stack", _) => drop(field.scalar()),
                ("commands", _) => drop(field.text()),
                ("policy", "trunk") => drop(field.one_of(&["auto", "closed", "open"])),
                ("policy", "guardMode") => drop(field.one_of(&["shadow", "enforce"])),
                ("policy", "worktrees") => _ = field.flag(),
                ("policy", "dangerPatterns") => {
                    field.items().into_iter().filter_map(Field::map).for_each(check_pattern);
                }
                _ => {}
            }
        }
    }
}

fn check_pattern(pattern: Field) {
    pattern.need("id").and_then(|it| it.id());
    pattern.need("pattern").and_then(|it| it.text());
    pattern.need("decision").and_then(|it| it.one_of(&["ask", "deny"]));
    pattern.need("reason").and_then(|it| it.sentence());
}

/// Lays a child preset's sections over those of its ancestors.
pub fn inherit(merged: &mut Value, child: &Value) {
    for name in SECTIONS {
        for (key, value) in child[name].as_object().into_iter().flatten() {
            match (&mut merged[name][key], value) {
                (_, Value::Null) => {}
                (Value::Array(items), Value::Array(more)) if name != "stack" => {
                    more.iter().for_each(|item| unite(items, item));
                }
                (slot, _) => *slot = value.clone(),
            }
        }
    }
}

/// An item with an id takes the place of its namesake.
fn unite(items: &mut Vec<Value>, item: &Value) {
    let is_same =
        |it: &&mut Value| *it == item || (item["id"].is_string() && it["id"] == item["id"]);
    match items.iter_mut().find(is_same) {
        Some(earlier) => *earlier = item.clone(),
        None => items.push(item.clone()),
    }
}
