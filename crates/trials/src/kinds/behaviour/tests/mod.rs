mod cases;
mod integrity;
mod raw;
mod running;

use std::fs;

use serde_json::{Value, json};
use skillmark_evidence::Evidence;
use skillmark_evidence::goldens::Trust;
use skillmark_skill::Skill;
use tempfile::TempDir;

use super::Behaviour;
use crate::hosts::HostId;
use crate::{Subject, Trial};

pub const MAIN: &str = "---\nname: brew\ndescription: Brews tea.\n---\nWarm the pot.\n";
pub const CASES: &str = "# Kept by hand.\ncapability:\n  - scenario: Serve an unlabelled leaf.\n    must_include:\n      - Names the leaf\n      - Gives a time\n";

/// The skill `skills/brew`.
pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        let usual = [("SKILL.md", MAIN.as_bytes()), ("evals/cases.yaml", CASES.as_bytes())];
        for (path, bytes) in usual.iter().chain(files) {
            let file = folder.0.path().join("skills/brew").join(path);
            fs::create_dir_all(file.parent().unwrap()).unwrap();
            fs::write(file, bytes).unwrap();
        }
        folder
    }

    pub fn of_cases(yaml: &str) -> Self {
        Self::with(&[("evals/cases.yaml", yaml.as_bytes())])
    }

    pub fn skill(&self) -> Skill {
        Skill::load(&self.0.path().join("skills/brew"))
    }

    pub fn subject(&self) -> Subject {
        Subject::read(&self.skill()).unwrap()
    }

    pub fn design(&self, repeat: u32, graders: u32) -> Result<Behaviour, String> {
        let skill = self.skill();
        let evidence = Evidence::load(&skill, &Trust::default());
        Behaviour::design(&skill, &evidence, HostId::ClaudeCode, repeat, graders)
    }
}

/// The JSON document in a question.
pub fn document(trial: &Trial) -> Value {
    crate::asking::read_reply(&trial.prompt).unwrap()
}

/// `quotes` has one entry for each item. An empty one is an item that is not met.
pub fn grade(quotes: &[&str], axes: f64) -> Value {
    let mark = |(item, quote): (u32, &&str)| json!({ "item": item, "satisfied": !quote.is_empty(), "evidence": quote });
    let quality = json!({ "completeness": axes, "actionability": axes, "correctness": axes, "grounding": axes });
    json!({ "mustInclude": (1..).zip(quotes).map(mark).collect::<Value>(), "quality": quality })
}

/// A grader's reply that goes by each output alone.
pub fn grading(trial: &Trial, grade: impl Fn(&str) -> Value) -> String {
    let document = document(trial);
    let [x, y] = ["outputX", "outputY"].map(|key| grade(document[key].as_str().unwrap()));
    json!({ "gradeX": x, "gradeY": y }).to_string()
}
