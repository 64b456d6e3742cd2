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
        let source = if request.removes { &files[..1] } else { &files[..] };
        let current = source.iter().find_map(|file| Some((file, status_line_in(file)?)));
        let own = match &current {
            None => None,
            Some((_, line)) if line["command"].is_string() => {
                line["command"].as_str().and_then(shell_line::own_part)
            }
            Some((file, _)) => {
                return Err(Error::refused(tr!("plan-status-line-foreign", path = shown(file))));
            }
        };
        let ours = || shell_line::compose(own.as_deref(), &program());
        let command = if request.removes { own.clone() } else { Some(ours()) };
        let wanted = match (current, command) {
            (Some((source, _)), Some(command)) if source == file => {
                (Key::field(&[SETTING, "command"]), Some(json!(command)))
            }
            (inherited, command) => {
                let mut line = inherited.map_or(json!({ "type": "command" }), |(_, line)| line);
                line["command"] = json!(command);
                (Key::field(&[SETTING]), command.map(|_| line))
            }
        };

        let summary =
            tr!(if request.removes { "plan-status-line-remove" } else { "plan-status-line-add" });
        let mut set = ChangeSet::new("status-line", summary.clone());
        let edited =
            set.set_keys(&switching::root_of(file, project.as_deref()), file, &[wanted])?;
        let mut notes = Vec::new();
        if !request.removes {
            notes.extend(own.map(|_| tr!("plan-status-line-kept")));
            if project.is_none() {
                notes.extend(self.overriding_projects());
            }
        }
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

fn project_settings(project: &Path) -> [PathBuf; 2] {
    PROJECT_SETTINGS.map(|name| project.join(name))
}

fn status_line_in(file: &Path) -> Option<Value> {
    Some(ConfigFiles::default().read(file)[SETTING].clone()).filter(|line| !line.is_null())
}

/// The command line's own path, as Claude Code's `PATH` may lack it. It lies beside the app's.
fn program() -> String {
    let name = format!("skillmark{}", std::env::consts::EXE_SUFFIX);
    let beside = std::env::current_exe().map(|own| own.with_file_name(&name));
    beside.ok().filter(|path| path.is_file()).map_or(name, |path| shown(&path))
}
