//! What a gate adds to a report. Its JSON is a promise: fields are only ever added.

use serde::Serialize;
use skillmark_checks::Level;

use crate::tr;

#[derive(Debug, Serialize)]
pub struct GateReport {
    /// The ref as it was given.
    pub base: Option<String>,
    /// The commit at which the change begins; `None` before the first.
    pub since: Option<String>,
    /// How many skills the change touches.
    pub touched: usize,
    pub removed: Vec<RemovedSkill>,
    /// With a base, these alone fail the run.
    pub regressions: Vec<Regression>,
    pub notes: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct RemovedSkill {
    pub name: String,
    pub path: String,
}

#[derive(Debug, Clone, Serialize)]
pub struct LevelDrop {
    pub name: String,
    pub path: String,
    pub from: Level,
    pub to: Level,
}

#[derive(Debug, Serialize)]
pub struct Regression {
    pub kind: RegressionKind,
    pub name: String,
    pub path: String,
    /// A rule or an audit check.
    pub rule: Option<String>,
    pub file: Option<String>,
    pub line: Option<u32>,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum RegressionKind {
    LevelDropped,
    BelowTarget,
    NewFinding,
    ResultWorse,
}

impl Regression {
    pub(crate) fn new(kind: RegressionKind, name: &str, path: &str, message: String) -> Self {
        let (name, path) = (name.to_owned(), path.to_owned());
        Self { kind, name, path, rule: None, file: None, line: None, message }
    }

    pub(crate) fn at(self, rule: &str, file: &str, line: u32) -> Self {
        Self { rule: Some(rule.into()), file: Some(file.into()), line: Some(line), ..self }
    }
}

impl LevelDrop {
    pub fn message(&self) -> String {
        tr!("gate-dropped", from = self.from.label(), to = self.to.label())
    }
}
