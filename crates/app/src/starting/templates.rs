//! The first text of a new skill's files. Agents read it, so it is not translated.

use serde_json::{Value, json};
use skillmark_checks::fixes::{as_scalar, quoted};

const DESCRIPTION: &str = "REPLACE: what this skill does. Use when the user asks for it.";

pub const FROM_CONVERSATION: &str = "Does what the request asks, completely and correctly";

pub fn skill_md(name: &str, description: &str) -> String {
    let words: Vec<_> = description.split_whitespace().collect();
    let description =
        quoted(&if words.is_empty() { DESCRIPTION.to_owned() } else { words.join(" ") });
    let mut title = name.replace('-', " ");
    if let Some(initial) = title.get_mut(..1) {
        initial.make_ascii_uppercase();
    }
    let name = as_scalar(name);
    format!(
        "\
---
name: {name}
description: {description}
---

# {title}

## Steps

1. REPLACE: what to find out first, and where to look.
2. REPLACE: what to do, in the order that matters.
3. REPLACE: how to check the result before answering.

## Rules

- REPLACE: what an agent would get wrong without this skill, and why it matters.

## Example

REPLACE: a real request, and a good answer to it.
"
    )
}

pub fn evals(name: &str) -> Value {
    let case = json!({
        "id": 1,
        "prompt": "REPLACE: a request, as a user would type it",
        "expected_output": "REPLACE: what a good answer looks like",
        "files": [],
        "expectations": ["REPLACE: one thing that a good answer does"],
    });
    json!({ "skill_name": name, "evals": [case] })
}

pub fn triggers() -> Value {
    json!([
        { "query": "REPLACE: a request that should fire this skill", "should_trigger": true },
        { "query": "REPLACE: a similar request that should not", "should_trigger": false },
    ])
}
