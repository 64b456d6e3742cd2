//! A bash script that the user agreed to run, outside any trial.

use std::io;
use std::path::Path;
use std::time::Duration;

use skillmark_platform::shell;
use skillmark_skill::Environment;

use super::process::{Exit, Invocation};
use super::variables::Variables;
use super::{CommandOutcome, Secrets};

const LONGEST_OUTPUT: usize = 16 * 1024;

/// It gets the user's home folder and none of their keys. No process of it outlives the call.
pub async fn run_script(
    environment: &Environment,
    script: &Path,
    folder: &Path,
    limit: Duration,
) -> io::Result<CommandOutcome> {
    let mut variables = Variables::for_commands(environment);
    for name in ["HOME", "USERPROFILE", "TMPDIR", "CLAUDE_CONFIG_DIR"] {
        environment.get(name).into_iter().for_each(|value| variables.set(name, value));
    }
    let bash = shell::bash(environment.get("PATH"));
    let mut invocation = Invocation::new(&bash, folder, variables);
    let ran = invocation.args([script]).capture(limit).await?;
    let (succeeded, timed_out) = (ran.succeeded(), ran.exit == Exit::TimedOut);
    let output =
        Secrets::of(environment).redact_and_cut(&(ran.output + &ran.errors), LONGEST_OUTPUT);
    Ok(CommandOutcome { succeeded, timed_out, output })
}
