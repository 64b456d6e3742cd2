//! "Try the examples": a few skills, one at each level, copied to a place where they can be edited.

use std::path::Path;
use std::{fs, io};

use include_dir::{Dir, include_dir};
use serde_json::json;
use skillmark_evidence::Evidence;
use skillmark_evidence::goldens::Trust;
use skillmark_evidence::results::{LATEST_JSON, TASKS, case_hashes, subject_inputs};
use skillmark_evidence::statistics::round;
use skillmark_platform::modes::create_private_folder;
use skillmark_skill::Skill;
use skillmark_skill::names::SKILL_MD;

use crate::{App, Error, Result};

static EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/../../fixtures/examples");

impl App {
    /// Adds the examples' folder and returns its id. A copy that is already there is left as it is.
    pub fn add_examples(&self) -> Result<String> {
        let folder = self.data.path.join("examples");
        if !folder.exists() {
            self.copy_examples(&folder).map_err(|error| Error::writing(&folder, &error))?;
        }
        self.add_folder(&folder)
    }

    fn copy_examples(&self, folder: &Path) -> io::Result<()> {
        create_private_folder(&self.data.path)?;
        let staging = tempfile::Builder::new().prefix(".skillmark-").tempdir_in(&self.data.path)?;
        EXAMPLES.extract(staging.path())?;
        self.write_sample_result(&staging.path().join("tide-table"))?;

        // One example is edited after its result, to show what stale looks like.
        let edited = staging.path().join("release-notes");
        let text = fs::read_to_string(edited.join(SKILL_MD))?;
        let without_last_line =
            text.trim_end().rsplit_once('\n').map_or("", |(earlier, _)| earlier);
        fs::write(edited.join(SKILL_MD), without_last_line)?;
        self.write_sample_result(&edited)?;
        fs::write(edited.join(SKILL_MD), &text)?;
        // Another process may have put its copy there meanwhile.
        fs::rename(staging.path(), folder)
            .or_else(|e| if folder.is_dir() { Ok(()) } else { Err(e) })
    }

    /// Invented outcomes, marked `sample` wherever they show, tied to the files by real hashes.
    fn write_sample_result(&self, dir: &Path) -> io::Result<()> {
        const REPEAT: usize = 3;
        let skill = Skill::load(dir);
        let Evidence { cases, goldens, .. } = Evidence::load(&skill, &Trust::default());
        let hashes = case_hashes(TASKS, &skill, &cases, &goldens);
        let runs = hashes.len() * REPEAT;
        let side = |passes: usize| json!({ "pass_rate": round(passes as f64 / runs as f64) });
        let record = json!({
            "sample": true,
            "run_at": format!("{:.0}", self.now()),
            "harness": "sample",
            "model": "sample",
            "cases": hashes.len(),
            "repeat": REPEAT,
            "with_skill": side(runs.saturating_sub(1)),
            "without_skill": side(runs / 3),
            "evaluated": subject_inputs(&skill)?,
            "case_hashes": hashes,
        });
        let file = dir.join(LATEST_JSON);
        fs::create_dir_all(file.parent().unwrap_or(dir))?;
        fs::write(file, skillmark_evidence::json::to_file(&record))
    }
}
