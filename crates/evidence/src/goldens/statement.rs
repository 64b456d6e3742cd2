//! The canonical bytes that a seal signs. `docs/approval.md` specifies them; they never change.

use serde::{Deserialize, Serialize};
use serde_json::Value;

pub const NAMESPACE: &str = "skillmark-golden-v1";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Statement {
    pub skill: String,
    pub golden: String,
    pub files: Vec<SealedFile>,
    pub skill_sha: String,
    pub approved_by: String,
    pub approved_at: String,
    pub note: String,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct SealedFile {
    /// Relative to the golden's folder.
    pub path: String,
    /// Of text with LF line ends, and of other files as they are.
    pub sha256: String,
}

impl Statement {
    pub fn text(&self) -> String {
        // As JSON strings, no value can end its line and pose as another field.
        let line = |field: &str, value: &str| format!("{field} {}\n", Value::from(value));
        let mut files: Vec<_> = self.files.iter().collect();
        files.sort();
        let files = files.iter().map(|file| line(&format!("file {}", file.sha256), &file.path));
        [
            format!("{NAMESPACE}\n"),
            line("skill", &self.skill),
            line("golden", &self.golden),
            files.collect(),
            line("skill_sha", &self.skill_sha),
            line("approved_by", &self.approved_by),
            line("approved_at", &self.approved_at),
            line("note", &self.note),
        ]
        .concat()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_signed_bytes_are_as_documented() {
        let file =
            |path: &str, sha256: &str| SealedFile { path: path.into(), sha256: sha256.into() };
        let statement = Statement {
            skill: "brew".into(),
            golden: "煎茶".into(),
            files: vec![file("output.md", "bb"), file("input.md", "aa")],
            skill_sha: "cc".into(),
            approved_by: "A \"B\"".into(),
            approved_at: "2027-01-02T03:04:05Z".into(),
            note: "one\ntwo".into(),
        };
        let expected = r#"skillmark-golden-v1
skill "brew"
golden "煎茶"
file aa "input.md"
file bb "output.md"
skill_sha "cc"
approved_by "A \"B\""
approved_at "2027-01-02T03:04:05Z"
note "one\ntwo"
"#;
        assert_eq!(statement.text(), expected);
    }
}
