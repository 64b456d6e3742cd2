use std::path::PathBuf;

use clap::Args;
use skillmark_app::sources::{Doubtful, JudgedPaths};
use skillmark_app::{App, Error, Result, tr};

use crate::terminal;

#[derive(Args)]
pub struct Fetching {
    /// Read owner/repo as a repository and fetch it, where there is no such folder
    #[arg(long)]
    fetch: bool,
}

impl Fetching {
    /// Puts the skills of each source in its place. A run that `needs_own_files` takes no source.
    pub fn paths(
        &self,
        app: &App,
        paths: &[PathBuf],
        needs_own_files: bool,
    ) -> Result<JudgedPaths> {
        if needs_own_files {
            return match paths
                .iter()
                .find(|path| self.fetch || path.to_string_lossy().contains("://"))
            {
                Some(path) if !path.exists() => Err(Error::invalid(tr!(
                    "cli-source-read-only",
                    source = path.display().to_string()
                ))),
                _ => Ok(JudgedPaths { paths: paths.to_vec(), ..JudgedPaths::default() }),
            };
        }
        let ask =
            |url: &str| terminal::confirm(&tr!("cli-source-ask-fetch", url = url), true).is_ok();
        let doubtful = if self.fetch { Doubtful::Fetch } else { Doubtful::Ask(&ask) };
        let judged = app.paths_to_judge(paths, &doubtful)?;
        judged.notes.iter().for_each(|note| terminal::tell(note));
        Ok(judged)
    }
}
