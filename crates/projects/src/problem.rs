use serde::Serialize;
use skillmark_messages::tr;
use ts_rs::TS;

/// Something wrong with a project, or worth knowing about it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(export)]
pub struct ProjectProblem {
    pub kind: ProjectProblemKind,
    /// Relative to the project, unless it lies in a catalog.
    pub path: String,
    pub line: Option<u32>,
    pub message: String,
    /// For a generated file, what it is made from.
    pub source: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(export)]
pub enum ProjectProblemKind {
    /// A manifest, preset, source or record that cannot be used.
    Invalid,
    Missing,
    HandEdited,
    Outdated,
    Obsolete,
    Symlink,
    Unreadable,
    Lock,
    /// It fails no check.
    Notice,
}

impl ProjectProblem {
    pub fn new(kind: ProjectProblemKind, path: &str, message: String) -> Self {
        Self { kind, path: path.to_owned(), line: None, message, source: None }
    }

    pub fn invalid(path: &str, line: impl Into<Option<u32>>, message: String) -> Self {
        Self { line: line.into(), ..Self::new(ProjectProblemKind::Invalid, path, message) }
    }

    pub fn notice(path: &str, message: String) -> Self {
        Self::new(ProjectProblemKind::Notice, path, message)
    }

    pub fn is_notice(&self) -> bool {
        self.kind == ProjectProblemKind::Notice
    }

    /// Such as `manifest.yaml:12`.
    pub fn place(&self) -> String {
        self.line.map_or_else(|| self.path.clone(), |line| format!("{}:{line}", self.path))
    }

    pub fn sentence(&self) -> String {
        tr!("in-file", path = self.place(), cause = &self.message)
    }
}

/// Every reason why something cannot be done.
pub type Checked<T> = Result<T, Vec<ProjectProblem>>;

pub fn unless_any<T>(problems: Vec<ProjectProblem>, value: T) -> Checked<T> {
    if problems.is_empty() { Ok(value) } else { Err(problems) }
}

impl From<ProjectProblem> for Vec<ProjectProblem> {
    fn from(problem: ProjectProblem) -> Self {
        vec![problem]
    }
}
