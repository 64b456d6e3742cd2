//! The ACED record that a suite's run leaves at the root of its repository.

use std::path::Path;

use serde_json::{Value, json};
use skillmark_changes::ChangeSet;
use skillmark_evidence::json::to_file;
use skillmark_evidence::node::{RESULTS_FOLDER, Records, SuiteHealth};
use skillmark_git::Git;
use skillmark_skill::resave::resave;
use skillmark_skill::text::Text;
use skillmark_trials::runner::Meta;

use crate::evals::records::file_part;
use crate::{App, Result, disk, shown, tr};

const GITIGNORE: &str = ".gitignore";

impl App {
    /// Completes the record and the summary with what only the repository knows, and says where
    /// the record went.
    pub(in crate::evals) fn write_suite_record(
        &self,
        id: &str,
        meta: &Meta,
        record: &mut Value,
        summary: &mut Value,
    ) -> Result<String> {
        let node = self.node_of_run(id, meta)?;
        record["timestamp"] = record["run_at"].clone();
        if record["scoring_model"].is_null() {
            record["scoring_model"] =
                meta.provenance.judge.model.as_deref().unwrap_or("unknown").into();
        }
        let previous = Records::read(&node.root).rate_before(&node.subject, record);
        let health = json!(SuiteHealth::of(record["pass_rate"].as_f64(), previous));
        (summary["previous_rate"], summary["health"]) = (json!(previous), health.clone());
        summary["scoring_model"] = record["scoring_model"].clone();
        record["health"] = health;

        let slug = file_part(node.subject.trim_start_matches('.').replace('/', "-").as_str());
        let time = record["timestamp"].as_str().unwrap_or_default().replace(':', "-");
        let file = format!("{RESULTS_FOLDER}/{slug}/{time}.json");
        let mut set = ChangeSet::new("result", tr!("suite-recorded", path = &node.subject));
        set.write(&node.root, &file, to_file(record))?;
        ignore_results(&mut set, &node.root, &file)?;
        self.apply(&set)?;
        Ok(shown(&node.root.join(file)))
    }
}

fn ignore_results(set: &mut ChangeSet, root: &Path, record: &str) -> Result<()> {
    let path = root.join(GITIGNORE);
    let before = disk::read_if_present(&path)?;
    let bytes = before.clone().unwrap_or_default();
    let mut text = Text::decode(bytes.clone()).value;
    let asked =
        || Git::at(root, &["check-ignore", "--quiet", "--no-index", "--", record]).attempt();
    if text.lines().any(decides) || matches!(asked(), Ok(Ok(_))) {
        return Ok(());
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    // A file that is too damaged to save is left as it is.
    if let Ok(after) = resave(&bytes, &format!("{text}{RESULTS_FOLDER}/\n")) {
        set.write(root, GITIGNORE, after)?.planned_from(root, GITIGNORE, before.as_deref())?;
    }
    Ok(())
}

/// Whether a line ignores the results, or says with `!` that they are to be committed. It stands in
/// for git, which may be missing.
fn decides(line: &str) -> bool {
    let named = |pattern: &'_ str| pattern.trim().trim_matches(['/', '*']).to_owned();
    match line.strip_prefix('!') {
        Some(kept) => named(kept) == RESULTS_FOLDER,
        None => [".agents", ".agents/aced", RESULTS_FOLDER].contains(&named(line).as_str()),
    }
}
