//! The part of SARIF 2.1.0 that GitHub code scanning reads.

use std::path::Path;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde::Serialize;
use skillmark_app::gate::Annotation;
use skillmark_app::{Severity, inert_line};

use super::snippet::visible;

const RESERVED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[derive(Serialize)]
pub struct Log<'a> {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run<'a>; 1],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run<'a> {
    tool: Tool<'a>,
    automation_details: Category,
    invocations: [Invocation; 1],
    results: Vec<Finding<'a>>,
}

#[derive(Serialize)]
struct Tool<'a> {
    driver: Driver<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Driver<'a> {
    name: &'static str,
    semantic_version: &'static str,
    rules: Vec<Rule<'a>>,
}

/// Keeps one command's upload from closing the alerts of the other.
#[derive(Serialize)]
struct Category {
    id: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Invocation {
    execution_successful: bool,
    tool_execution_notifications: Vec<Notification>,
}

#[derive(Serialize)]
struct Notification {
    message: Text,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Rule<'a> {
    id: &'a str,
    short_description: Text,
    full_description: Text,
    help: Text,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Finding<'a> {
    rule_id: &'a str,
    rule_index: usize,
    level: &'static str,
    message: Text,
    locations: [Location; 1],
    partial_fingerprints: Fingerprints<'a>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Fingerprints<'a> {
    /// The only one that GitHub uses.
    primary_location_line_hash: &'a str,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Location {
    physical_location: Place,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    artifact_location: File,
    region: Region,
}

#[derive(Serialize)]
struct File {
    uri: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    start_line: u32,
    start_column: u32,
    end_line: u32,
    end_column: usize,
}

#[derive(Serialize)]
struct Text {
    text: String,
}

impl<'a> Log<'a> {
    pub fn of(command: &str, annotations: &'a [Annotation], remarks: &[String]) -> Self {
        let mut rules = Vec::new();
        let results = annotations.iter().map(|it| Finding::of(it, &mut rules)).collect();
        let notifications = remarks.iter().map(|it| Notification { message: Text::of(it) });
        let driver =
            Driver { name: "Skillmark", semantic_version: env!("CARGO_PKG_VERSION"), rules };
        let run = Run {
            tool: Tool { driver },
            automation_details: Category { id: format!("skillmark/{command}/") },
            invocations: [Invocation {
                execution_successful: true,
                tool_execution_notifications: notifications.collect(),
            }],
            results,
        };
        let schema = "https://json.schemastore.org/sarif-2.1.0.json";
        Self { schema, version: "2.1.0", runs: [run] }
    }
}

impl<'a> Finding<'a> {
    /// Adds its rule to `rules`, if it is the first of its kind.
    fn of(it: &'a Annotation, rules: &mut Vec<Rule<'a>>) -> Self {
        let rule_index = rules.iter().position(|rule| rule.id == it.rule.id).unwrap_or_else(|| {
            rules.push(Rule {
                id: &it.rule.id,
                short_description: Text::of(&it.rule.summary),
                full_description: Text::of(&it.rule.why),
                help: Text::of(&it.rule.advice),
            });
            rules.len() - 1
        });
        let region = Region {
            start_line: it.line,
            start_column: 1,
            end_line: it.line,
            end_column: it.width + 1,
        };
        let place = Place { artifact_location: File { uri: uri(&it.file) }, region };
        Self {
            rule_id: &it.rule.id,
            rule_index,
            level: match it.severity {
                Severity::Fail => "error",
                Severity::Warn => "warning",
                Severity::Info => "note",
            },
            message: Text::of(&it.message),
            locations: [Location { physical_location: place }],
            partial_fingerprints: Fingerprints { primary_location_line_hash: &it.fingerprint },
        }
    }
}

impl Text {
    /// SARIF reads `[words](address)` as a link, even in plain text.
    fn of(text: &str) -> Self {
        Self { text: visible(&inert_line(text)).replace("](", "] (") }
    }
}

fn uri(file: &str) -> String {
    if !Path::new(file).is_absolute() {
        return utf8_percent_encode(file, RESERVED).to_string();
    }
    let file = file.replace(std::path::MAIN_SEPARATOR, "/");
    format!("file:///{}", utf8_percent_encode(file.trim_start_matches('/'), RESERVED))
}
