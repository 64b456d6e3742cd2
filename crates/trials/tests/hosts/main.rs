//! Hosts with shell scripts in place of the agents. `tests/agents` runs the real programs.
#![cfg(unix)]

mod packing;
mod processes;
mod programs;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use skillmark_skill::{Environment, Skill};
use skillmark_trials::hosts::{self, HostChoice, HostId};
use skillmark_trials::{Failure, Finished, Mode, Side, Subject, Trial};
use tempfile::TempDir;

const MINUTE: Duration = Duration::from_secs(60);
const INIT: &str = r#"echo '{"type":"system","subtype":"init","skills":["tides"]}'"#;
const RESULT: &str = r#"echo '{"type":"result","is_error":false,"result":"Done."}'"#;

struct Computer {
    _root: TempDir,
    path: PathBuf,
    environment: Environment,
}

impl Computer {
    fn new() -> Self {
        let root = TempDir::new().unwrap();
        let path = root.path().canonicalize().unwrap();
        fs::create_dir(path.join("home")).unwrap();
        let environment = Environment::default()
            .with("HOME", path.join("home"))
            .with("SKILLMARK_SYSTEM_DIR", path.join("etc"))
            .with("HERE", &path)
            .with("PATH", path.join("bin"));
        Self { _root: root, path, environment }
    }

    fn set(&mut self, name: &str, value: impl Into<std::ffi::OsString>) {
        self.environment = self.environment.clone().with(name, value);
    }

    fn write(&self, path: &str, text: &str) -> PathBuf {
        let path = self.path.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path.join(path)).unwrap_or_default()
    }

    fn program(&self, path: &str, script: &str) -> PathBuf {
        let version = "[ \"$1\" = --version ] && exec echo 'Agent 1.2.3'";
        let source =
            self.write("source", &format!("#!/bin/sh\nPATH=/usr/bin:/bin\n{version}\n{script}\n"));
        let path = self.write(path, "");
        // Written from here, it could be open in another test's fork when it is run.
        fs::remove_file(&path).unwrap();
        assert!(
            std::process::Command::new("cp").args([&source, &path]).status().unwrap().success()
        );
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        path
    }

    fn skill(&self, dir: &str, body: &str) -> Skill {
        let name = dir.rsplit('/').next().unwrap();
        let text = format!("---\nname: {name}\ndescription: Does {name}.\n---\n{body}\n");
        Skill::load(self.write(&format!("{dir}/SKILL.md"), &text).parent().unwrap())
    }

    fn trial(&self, mode: Mode) -> Trial {
        trial_of(&self.skill("kit/tides", "Today is !`date`."), mode)
    }

    async fn run(&self, host: HostId, trial: &Trial) -> Finished {
        let choice = HostChoice { host, ..HostChoice::default() };
        hosts::open(&choice, &self.environment).await.unwrap().lab.run(trial).await
    }

    async fn refusal(&self, choice: HostChoice) -> Failure {
        hosts::open(&choice, &self.environment).await.err().expect("a refusal")
    }
}

fn trial_of(skill: &Skill, mode: Mode) -> Trial {
    let subject = Arc::new(Subject::read(skill).unwrap());
    Trial::new("High water?".into(), mode, MINUTE).on_side(Side::With, &subject)
}
