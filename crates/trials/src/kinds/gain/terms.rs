//! Whether a workspace meets a task's contracts.

use std::time::Duration;

use skillmark_evidence::contracts::{ContractTask, Encoding, Term};
use skillmark_messages::tr;

use super::Commands;
use crate::kinds::paired::fixture::{place, read_inside};
use crate::kinds::paired::pattern::{Glob, Pattern};
use crate::kinds::paired::{CheckOutcome, unjudged};
use crate::{Failure, PackedFile, Workspace};

const COMMAND_LIMIT: Duration = Duration::from_secs(120);
const LONGEST_OUTPUT_QUOTE: usize = 300;

pub fn fixtures(task: &ContractTask) -> Result<Vec<PackedFile>, String> {
    let pack =
        |(path, text): (&String, &String)| Ok(PackedFile::new(place(path)?, text.as_bytes()));
    task.files.iter().map(pack).collect()
}

pub fn commands(tasks: &[ContractTask]) -> Vec<String> {
    let mut commands = Vec::new();
    for contract in tasks.iter().flat_map(|task| &task.contracts) {
        if let Term::CommandSucceeds { cmd } = &contract.term
            && !commands.contains(cmd)
        {
            commands.push(cmd.clone());
        }
    }
    commands
}

/// Why it cannot be checked at all.
pub fn defect(term: &Term) -> Option<String> {
    match term {
        Term::FilesAddedMatching { glob } | Term::NoFilesMatching { glob } => Glob::new(glob).err(),
        Term::FileContains { glob, regex, .. } => {
            Glob::new(glob).err().or(Pattern::new(regex, "").err())
        }
        Term::CommandSucceeds { cmd } => cmd.trim().is_empty().then(|| tr!("gain-no-command")),
    }
}

/// Commands come last, so that what they write meets no other contract.
pub async fn check(
    task: &ContractTask,
    workspace: &Workspace,
    commands: Commands,
) -> Result<Vec<CheckOutcome>, Failure> {
    let before = fixtures(task).map_err(unjudged)?.into_iter().map(|file| file.path).collect();
    let mut files = workspace.files();
    files.sort();
    let scene = Scene { workspace, files, before };
    let is_command = |term: &Term| matches!(term, Term::CommandSucceeds { .. });
    let mut contracts: Vec<_> = task.contracts.iter().collect();
    contracts.retain(|contract| commands == Commands::Run || !is_command(&contract.term));
    contracts.sort_by_key(|contract| is_command(&contract.term));
    let mut outcomes = Vec::new();
    for contract in contracts {
        let reason = scene.fault(&contract.term).await?;
        let text = contract.desc.clone();
        outcomes.push(CheckOutcome { text, passed: reason.is_none(), is_scored: true, reason });
    }
    Ok(outcomes)
}

struct Scene<'a> {
    workspace: &'a Workspace,
    files: Vec<String>,
    before: Vec<String>,
}

impl Scene<'_> {
    /// `None` when the term holds.
    async fn fault(&self, term: &Term) -> Result<Option<String>, Failure> {
        match term {
            Term::FilesAddedMatching { glob } => {
                let is_met = self.matching(glob)?.any(|path| !self.before.contains(path));
                Ok((!is_met).then(|| tr!("gain-none-added", glob = glob)))
            }
            Term::NoFilesMatching { glob } => {
                Ok(self.matching(glob)?.next().map(|path| tr!("gain-file-exists", path = path)))
            }
            Term::FileContains { glob, regex, encoding } => {
                let Some(path) = self.matching(glob)?.next() else {
                    return Ok(Some(tr!("gain-none-matches", glob = glob)));
                };
                let text = match self.text(path, *encoding) {
                    Ok(text) => text,
                    Err(cause) => {
                        return Ok(Some(tr!("fixture-unreadable", path = path, cause = cause)));
                    }
                };
                let is_met = Pattern::new(regex, "").map_err(unjudged)?.is_in(&text).await?;
                Ok((!is_met).then(|| tr!("gain-not-in-file", path = path)))
            }
            Term::CommandSucceeds { cmd } => {
                let outcome = self.workspace.run_command(cmd, COMMAND_LIMIT).await?;
                if outcome.timed_out {
                    return Ok(Some(tr!("gain-command-slow", seconds = COMMAND_LIMIT.as_secs())));
                }
                let last = outcome.output.trim().lines().last().unwrap_or_default();
                let last: String = last.chars().take(LONGEST_OUTPUT_QUOTE).collect();
                let failed = || tr!("gain-command-failed", output = last).trim_end().to_owned();
                Ok((!outcome.succeeded).then(failed))
            }
        }
    }

    fn matching(&self, glob: &str) -> Result<impl Iterator<Item = &String> + use<'_>, Failure> {
        let glob = Glob::new(glob).map_err(unjudged)?;
        Ok(self.files.iter().filter(move |path| glob.matches(path)))
    }

    fn text(&self, path: &str, encoding: Encoding) -> Result<String, String> {
        let root = self.workspace.path();
        let bytes = read_inside(root, &root.join(path))?;
        Ok(match encoding {
            Encoding::Utf8 => String::from_utf8_lossy(&bytes).into_owned(),
            Encoding::Latin1 => bytes.into_iter().map(char::from).collect(),
        })
    }
}
