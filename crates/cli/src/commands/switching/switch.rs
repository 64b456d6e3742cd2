use std::path::PathBuf;

use clap::Args;
use serde::Serialize;
use skillmark_app::switching::{
    NamedSwitch, SettingsEdit, SwitchPosition, SwitchPreview, SwitchedSkill,
};
use skillmark_app::{App, Result, replanning, tr};

use crate::Outcome;
use crate::commands::Format;
use crate::terminal::{self, BAD, BOLD, GOOD, PLAIN, Page, SOFT, WARN};

#[derive(Args)]
pub struct Switch {
    /// Installed skills' names, or skills' folders
    #[arg(required = true)]
    skills: Vec<PathBuf>,
    /// Only for this agent; may be repeated. By default, every agent that loads the skill
    #[arg(long = "agent", value_name = "AGENT")]
    agents: Vec<String>,
    /// Only in this project
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// Show the model its name, but not its description (Claude Code)
    #[arg(long, conflicts_with = "manual_only")]
    name_only: bool,
    /// Hide it from the model; you can still call it (Claude Code)
    #[arg(long)]
    manual_only: bool,
    /// Only show what would change
    #[arg(long)]
    dry_run: bool,
    /// Accepted for scripts' sake: nothing is asked, as `undo` takes the change back
    #[arg(long, short)]
    yes: bool,
    #[command(flatten)]
    format: Format,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    preview: &'a SwitchPreview,
    applied: bool,
    /// Its number in the history.
    operation: Option<u64>,
}

impl Switch {
    /// `usual` is where the switch goes unless a flag names another position.
    pub fn run(self, app: &App, usual: SwitchPosition) -> Result<Outcome> {
        let position = match (self.name_only, self.manual_only) {
            (true, _) => SwitchPosition::NameOnly,
            (_, true) => SwitchPosition::ManualOnly,
            _ => usual,
        };
        let Self { skills, agents, project, .. } = self;
        let switch = NamedSwitch { skills, agents, project, position };
        let (plan, operation) = replanning(|| {
            let plan = app.plan_named_switch(&switch)?;
            let applies = !self.dry_run && !plan.preview.files.is_empty();
            let operation = if applies { app.apply_switch_plan(&plan)?.operation } else { None };
            Ok((plan, operation))
        })?;
        let preview = &plan.preview;
        self.format.print(&Answer { preview, applied: operation.is_some(), operation }, as_text)?;
        if let Some(id) = operation.filter(|_| !self.format.json) {
            terminal::hint_at_undo(id);
        }
        Ok(preview.blocked.is_empty().into())
    }
}

fn as_text(page: &mut Page, Answer { preview, applied, .. }: &Answer) {
    if !preview.files.is_empty() {
        let title = if *applied { "switch-done" } else { "switch-would" };
        page.heading(&tr!(title, summary = &preview.summary));
    }
    preview.files.iter().for_each(|file| settings_edit(page, file));
    skills(page, &tr!("switch-siblings"), &preview.siblings);
    skills(page, &tr!("switch-unchanged"), &preview.unchanged);
    if !preview.blocked.is_empty() {
        page.heading(&tr!("switch-not-switched"));
    }
    for blocked in &preview.blocked {
        page.row(2, &[(BOLD, &blocked.skill.name), (SOFT, &blocked.skill.agent_name)]);
        page.row(4, &[(WARN, &blocked.reason)]);
    }
    preview.notes.iter().cloned().for_each(|note| page.warn(note));
}

pub fn settings_edit(page: &mut Page, file: &SettingsEdit) {
    let action = if file.created { tr!("cli-create") } else { tr!("cli-modify") };
    page.row(2, &[(SOFT, &action), (PLAIN, &file.path)]);
    for line in file.diff.lines() {
        page.quote("    ", if line.starts_with('-') { BAD } else { GOOD }, line);
    }
}

fn skills(page: &mut Page, heading: &str, skills: &[SwitchedSkill]) {
    let row = |it: &SwitchedSkill| [(PLAIN, it.name.clone()), (SOFT, it.agent_name.clone())];
    page.section(heading, skills.iter().map(row));
}
