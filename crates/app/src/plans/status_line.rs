//! Putting a run's progress in Claude Code's status line, beside whatever is there.

use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use skillmark_changes::{ChangeSet, Key};
use skillmark_skill::agents::{CLAUDE_CODE, ConfigFiles};

use super::{PlanStatusLine, shell_line};
use crate::switching::{self, SwitchOutcome};
use crate::{App, Error, Result, folder_argument, shown, tr};

const SETTING: &str = "statusLine";
/// Strongest first. The first is the user's own.
const PROJECT_SETTINGS: [&str; 2] = [".claude/settings.local.json", ".claude/settings.json"];

/// A key and the value that it should have, if any.
type Setting = (Key, Option<Value>);

#[derive(Debug, Clone, Default)]
pub struct StatusLineRequest {
    /// For this project alone, in the settings that are not shared with its team.
    pub project: Option<PathBuf>,
    pub removes: bool,
}

pub struct StatusLineChange {
    pub preview: PlanStatusLine,
    set: ChangeSet,
}

impl App {
    /// Writes nothing.
    pub fn preview_status_line(&self, request: &StatusLineRequest) -> Result<StatusLineChange> {
        let project = request.project.as_deref().map(folder_argument).transpose()?;
        let own_files = self.agents().get(CLAUDE_CODE).map(|agent| agent.own_settings(None));
        let mut files: Vec<_> = project.iter().flat_map(|it| project_settings(it)).collect();
        files.extend(own_files.into_iter().flatten());
        let file = files.first().ok_or_else(|| Error::invalid(tr!("plan-status-line-no-home")))?;
        let (summary, wanted, notes) = if request.removes {
            (tr!("plan-status-line-remove"), without_ours(&files)?, Vec::new())
        } else {
            let current = line_in_force(&files)?;
            let own = current.as_ref().and_then(|(_, line)| own_command(line));
            let mut notes = Vec::from_iter(own.is_some().then(|| tr!("plan-status-line-kept")));
            if project.is_none() {
                notes.extend(self.overriding_projects());
            }
            let command = shell_line::compose(own.as_deref(), &program());
            (tr!("plan-status-line-add"), with_command(file, current, command), notes)
        };
        let mut set = ChangeSet::new("status-line", summary.clone());
        let edited =
            set.set_keys(&switching::root_of(file, project.as_deref()), file, &[wanted])?;
        let edit = edited.map(|edited| switching::settings_edit(file, &edited));
        Ok(StatusLineChange { preview: PlanStatusLine { summary, edit, notes }, set })
    }

    pub fn apply_status_line(&self, change: &StatusLineChange) -> Result<SwitchOutcome> {
        let applied = change.preview.edit.as_ref().map(|_| self.apply(&change.set)).transpose()?;
        let summary = change.preview.summary.clone();
        Ok(SwitchOutcome { operation: applied.map(|operation| operation.id), summary })
    }

    /// A note for each added project in which the user's status line does not count.
    fn overriding_projects(&self) -> Vec<String> {
        let lacks_ours = |line: Value| !line["command"].to_string().contains(" plan line ");
        let overrides = |folder: &String| {
            let is_home = self.environment.home().as_deref() == Some(Path::new(folder));
            let line = project_settings(Path::new(folder)).iter().find_map(|it| status_line_in(it));
            !is_home && line.is_some_and(lacks_ours)
        };
        let folders = self.data.settings.read_or_default().folders.into_iter().filter(overrides);
        folders.map(|folder| tr!("plan-status-line-overridden", project = folder)).collect()
    }
}

/// A line that `file` only inherits is copied into it whole, with its padding and the like.
fn with_command(file: &Path, current: Option<(&Path, Value)>, command: String) -> Setting {
    let mut line = match current {
        Some((source, _)) if source == file => return command_alone(command),
        Some((_, inherited)) => inherited,
        None => json!({ "type": "command" }),
    };
    line["command"] = json!(command);
    (Key::field(&[SETTING]), Some(line))
}

/// Only the first of `files` is changed.
fn without_ours(files: &[PathBuf]) -> Result<Setting> {
    let (own_file, weaker) = files.split_at(1);
    let line = line_in_force(own_file)?.map(|(_, line)| line).unwrap_or_default();
    let inherited = weaker.iter().find_map(|it| status_line_in(it)).and_then(|it| own_command(&it));
    // A copy left in the project would hide later changes to the line that it was made from.
    let is_copy = |own: &String| line["command"] != **own && inherited.as_ref() == Some(own);
    let own = own_command(&line).filter(|own| !is_copy(own));
    Ok(own.map_or((Key::field(&[SETTING]), None), command_alone))
}

fn command_alone(command: String) -> Setting {
    (Key::field(&[SETTING, "command"]), Some(json!(command)))
}

/// The first of `files` that sets a status line, and that line. It must be a command.
fn line_in_force(files: &[PathBuf]) -> Result<Option<(&Path, Value)>> {
    match files.iter().find_map(|file| Some((file.as_path(), status_line_in(file)?))) {
        Some((file, line)) if !line["command"].is_string() => {
            Err(Error::refused(tr!("plan-status-line-foreign", path = shown(file))))
        }
        found => Ok(found),
    }
}

fn project_settings(project: &Path) -> [PathBuf; 2] {
    PROJECT_SETTINGS.map(|name| project.join(name))
}

fn status_line_in(file: &Path) -> Option<Value> {
    Some(ConfigFiles::default().read(file)[SETTING].clone()).filter(|line| !line.is_null())
}

fn own_command(line: &Value) -> Option<String> {
    line["command"].as_str().and_then(shell_line::own_part)
}

/// The command line's own path, as Claude Code's `PATH` may lack it. It lies beside the app's.
fn program() -> String {
    let name = format!("skillmark{}", std::env::consts::EXE_SUFFIX);
    let beside = std::env::current_exe().map(|own| own.with_file_name(&name));
    beside.ok().filter(|path| path.is_file()).map_or(name, |path| shown(&path))
}
