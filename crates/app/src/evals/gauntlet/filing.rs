//! The report and the scorecard that a full run leaves with each skill.

use std::path::{Path, PathBuf};

use skillmark_changes::ChangeSet;
use skillmark_evidence::json;
use skillmark_platform::modes::create_private_folder;

use super::Layer;
use crate::audit::AuditOptions;
use crate::evals::SkillRun;
use crate::evals::report::Report;
use crate::{App, Error, Result, tr};

/// A tool's folder, which no hash covers and no trial gets.
const FOLDER: &str = ".skillgauntlet";
/// The most that the standard allows a name. In bytes, as a file system counts.
const LONGEST_STEM: usize = 64;

pub struct FiledReport {
    pub name: String,
    pub report: PathBuf,
    pub scorecard: PathBuf,
    /// Why they are in the data folder, if they are.
    pub note: Option<String>,
}

impl App {
    pub(super) fn file_report(&self, id: &str, runs: &[(Layer, &SkillRun)]) -> Result<FiledReport> {
        let entry = self.entry(id)?;
        let mut audit = self.audit(std::slice::from_ref(&entry.dir), &AuditOptions::default())?;
        let scorecard = audit.skills.pop().ok_or_else(|| Error::not_found(tr!("skill-gone")))?;
        let (name, stem) = (&entry.card.name, file_stem(&scorecard.skill));
        let contents = [
            Report::of_gauntlet(&scorecard, runs).into_bytes(),
            json::to_file(&serde_json::json!(scorecard)),
        ];

        let write = |root: &Path, folder: &str, note| -> Result<FiledReport> {
            let files = ["md", "scorecard.json"].map(|ending| format!("{folder}/{stem}.{ending}"));
            let mut set = ChangeSet::new("report", tr!("guided-filed", skill = name));
            for (file, bytes) in files.iter().zip(&contents) {
                set.write(root, file, bytes.clone())?;
            }
            self.apply_if_needed(&set)?;
            let [report, scorecard] = files.map(|file| root.join(file));
            Ok(FiledReport { name: name.clone(), report, scorecard, note })
        };
        let note = if self.is_read_only(&entry) {
            tr!("guided-kept-read-only")
        } else {
            match write(&entry.dir, FOLDER, None) {
                Ok(filed) => return Ok(filed),
                Err(error) => tr!("guided-kept-unwritable", cause = error.message),
            }
        };
        let kept = self.data.path.join("reports");
        create_private_folder(&kept).map_err(|error| Error::writing(&kept, &error))?;
        write(&kept, id, Some(note))
    }
}

/// A name is a stranger's text. It must not lead elsewhere, nor make a second `SKILL.md`.
fn file_stem(name: &str) -> String {
    let plain = |it: char| if it.is_alphanumeric() || it == '_' { it } else { '-' };
    let stem: String = name.chars().map(plain).collect();
    match stem[..stem.floor_char_boundary(LONGEST_STEM)].trim_matches('-') {
        stem if stem.is_empty() || stem.eq_ignore_ascii_case("skill") => "report".to_owned(),
        stem => stem.to_owned(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_name_gives_one_harmless_file() {
        let names = ["tide-table", "潮汐表", "../../.bashrc", "a:b\u{1b}[2J", "SKILL", "..", ""];
        let stems = ["tide-table", "潮汐表", "bashrc", "a-b--2J", "report", "report", "report"];
        assert_eq!(names.map(file_stem), stems);
        assert_eq!(file_stem(&"潮".repeat(200)), "潮".repeat(21));
    }
}
