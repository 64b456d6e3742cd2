//! A finished command, and ways into its JSON.

use std::fmt;
use std::path::Path;
use std::process::Output;

use serde_json::Value;

/// In both streams, the home folder reads as `~`.
pub struct Run {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub(super) fn new(output: Output, home: &Path) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap().replace(home.to_str().unwrap(), "~");
        let code = output.status.code().expect("the command was not killed");
        Self { code, stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, code, "\n{self}");
        self
    }

    #[track_caller]
    pub fn success(self) -> Self {
        self.exits(0)
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "stdout lacks {text:?}\n{self}");
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "stderr lacks {text:?}\n{self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}\n{self}"))
    }
}

impl fmt::Display for Run {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "exit: {}", self.code)?;
        self.stdout.lines().try_for_each(|line| writeln!(out, "{line}"))?;
        self.stderr.lines().try_for_each(|line| writeln!(out, "stderr: {line}"))
    }
}

/// One text field of every row.
#[track_caller]
pub fn column<'a>(rows: &'a Value, field: &str) -> Vec<&'a str> {
    rows.as_array().unwrap().iter().map(|row| row[field].as_str().unwrap_or("null")).collect()
}

/// The only skill in a report with this name or path.
#[track_caller]
pub fn named<'a>(report: &'a Value, name: &str) -> &'a Value {
    only(&report["skills"], |skill| skill["name"] == name || skill["path"] == name)
}

#[track_caller]
pub fn location<'a>(skill: &'a Value, agent: &str) -> &'a Value {
    only(&skill["locations"], |location| location["agent"] == agent)
}

#[track_caller]
pub fn state<'a>(report: &'a Value, skill: &str, agent: &str) -> &'a str {
    location(named(report, skill), agent)["state"].as_str().unwrap()
}

#[track_caller]
pub fn finding<'a>(skill: &'a Value, rule: &str) -> &'a Value {
    only(&skill["findings"], |finding| finding["rule"] == rule)
}

/// The rules that a scored skill fails, at any level.
pub fn failures(skill: &Value) -> Vec<&str> {
    let findings = skill["findings"].as_array().unwrap().iter();
    findings.filter(|it| it["severity"] == "fail").map(|it| it["rule"].as_str().unwrap()).collect()
}

#[track_caller]
fn only(rows: &Value, wanted: impl Fn(&Value) -> bool) -> &Value {
    let found: Vec<_> = rows.as_array().unwrap().iter().filter(|row| wanted(row)).collect();
    assert_eq!(found.len(), 1, "expected one match in {rows:#}");
    found[0]
}
