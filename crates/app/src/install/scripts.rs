//! Running a catalog's script, which a person has read and agreed to.

use std::time::Duration;

use skillmark_catalog::install::extras::Script;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::paths;
use skillmark_skill::text::read_bytes;
use skillmark_trials::hosts::run_script;

use super::InstallScriptRun;
use crate::runtime::block_on;
use crate::{App, shown, tr};

const MINUTES: u64 = 5;

impl App {
    /// A failure is told, and stops nothing.
    pub(crate) fn run_script(&self, script: &Script) -> InstallScriptRun {
        let (succeeded, output) = self.try_script(script).unwrap_or_else(|cause| (false, cause));
        self.note_own_write(paths::real(&script.folder).ok().as_slice());
        InstallScriptRun { path: shown(&script.path), succeeded, output }
    }

    fn try_script(
        &self,
        Script { path, folder, bytes }: &Script,
    ) -> Result<(bool, String), String> {
        if !read_bytes(path, TEXT_FILE_BYTES).is_ok_and(|now| now == *bytes) {
            return Err(tr!("install-script-changed"));
        }
        let environment = self.host_environment().map_err(|error| error.message)?;
        let running = run_script(&environment, path, folder, Duration::from_mins(MINUTES));
        let ran = block_on(running).map_err(|error| error.message)?;
        let ran =
            ran.map_err(|error| tr!("install-script-cannot-start", cause = error.to_string()))?;
        if ran.timed_out {
            return Err(format!(
                "{}\n{}",
                ran.output,
                tr!("install-script-timed-out", minutes = MINUTES)
            ));
        }
        Ok((ran.succeeded, ran.output))
    }
}
