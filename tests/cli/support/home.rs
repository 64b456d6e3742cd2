//! A scratch home folder, a cleared environment and a fixed clock.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::{MetadataExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use super::{Run, samples};

pub const NOW: &str = "2031-03-10T12:00:00Z";
pub(super) const PROGRAM: &str = env!("CARGO_BIN_EXE_skillmark");

/// Paths are relative to the home folder, which is also where commands run.
pub struct TestHome {
    pub(super) root: PathBuf,
    pub(super) variables: BTreeMap<String, String>,
    /// The program, after whatever it is run under.
    pub(super) launch: Vec<String>,
    _scratch: TempDir,
}

impl TestHome {
    pub fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        let root = scratch.path().canonicalize().unwrap();
        let mut home = Self {
            root,
            variables: BTreeMap::new(),
            launch: vec![PROGRAM.into()],
            _scratch: scratch,
        };
        home.set("HOME", "~").set("SKILLMARK_HOME", "~/data").set("SKILLMARK_SYSTEM_DIR", "~/etc");
        home.set("SUPERSKILL_NOW", NOW);
        home
    }

    /// Sets a variable for later commands, with `~` spelled out as a shell would.
    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.variables.insert(name.into(), value.replace('~', self.root.to_str().unwrap()));
        self
    }

    pub fn unset(&mut self, name: &str) -> &mut Self {
        self.variables.remove(name);
        self
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.root.join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.place_for(path), contents).unwrap();
    }

    pub fn write_json(&self, path: &str, value: Value) {
        self.write(path, format!("{value:#}\n"));
    }

    pub fn edit_json(&self, path: &str, edit: impl FnOnce(&mut Value)) {
        let mut value = serde_json::from_str(&self.read(path)).unwrap();
        edit(&mut value);
        self.write_json(path, value);
    }

    pub fn append(&self, path: &str, text: &str) {
        self.write(path, self.read(path) + text);
    }

    pub fn replace(&self, path: &str, old: &str, new: &str) {
        let text = self.read(path);
        assert!(text.contains(old), "{path} lacks {old:?}");
        self.write(path, text.replace(old, new));
    }

    pub fn remove(&self, path: &str) {
        let path = self.path(path);
        if path.is_dir() { fs::remove_dir_all(path) } else { fs::remove_file(path) }.unwrap();
    }

    pub fn folder(&self, path: &str) {
        fs::create_dir_all(self.path(path)).unwrap();
    }

    pub fn link(&self, link: &str, target: &str) {
        symlink(self.path(target), self.place_for(link)).unwrap();
    }

    pub fn pipe(&self, path: &str) {
        self.tool("mkfifo", &[self.place_for(path).to_str().unwrap()]).success();
    }

    /// `from` may be another home's absolute path.
    pub fn copy(&self, from: impl AsRef<Path>, to: &str) {
        self.place_for(to);
        self.tool("cp", &["-R", from.as_ref().to_str().unwrap(), to]).success();
    }

    /// A valid skill, named after its folder.
    pub fn skill(&self, folder: &str) {
        let name = folder.rsplit('/').next().unwrap();
        self.write(&format!("{folder}/SKILL.md"), samples::skill_md(name));
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.isolated(&self.launch[0], &[]);
        command.args(&self.launch[1..]).args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Run {
        self.finish(&mut self.command(arguments))
    }

    /// The answer to `--json`, whatever the exit code.
    pub fn json(&self, arguments: &[&str]) -> Value {
        self.run(&[arguments, &["--json"]].concat()).json()
    }

    /// Runs another program, such as `ssh-keygen`.
    pub fn tool(&self, program: &str, arguments: &[&str]) -> Run {
        self.finish(self.isolated(program, arguments).env("PATH", std::env::var("PATH").unwrap()))
    }

    /// Runs as a user whom file permissions bind. Root hands the home over to one.
    pub fn run_unprivileged(&self, arguments: &[&str]) -> Run {
        const NOBODY: u32 = 65534;
        if self.root.metadata().unwrap().uid() != 0 {
            return self.run(arguments);
        }
        self.copy(PROGRAM, "bin/skillmark");
        self.tool("chown", &["-R", &NOBODY.to_string(), "."]).success();
        self.finish(self.isolated(self.path("bin/skillmark"), arguments).uid(NOBODY).gid(NOBODY))
    }

    pub fn finish(&self, command: &mut Command) -> Run {
        Run::new(command.output().unwrap(), &self.root)
    }

    fn isolated(&self, program: impl AsRef<Path>, arguments: &[&str]) -> Command {
        let mut command = Command::new(program.as_ref());
        command.args(arguments).env_clear().envs(&self.variables).current_dir(&self.root);
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn place_for(&self, path: &str) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }
}
