use std::path::PathBuf;

use clap::{Args, ValueEnum};
use skillmark_app::install::{
    Activation, InstallConsent, InstallOptions, InstallPlan, InstallPreview, ShareScope,
};
use skillmark_app::{App, Result, tr};
use skillmark_messages::Join;

use crate::commands::Asking;
use crate::terminal;

#[derive(Args)]
pub struct Install {
    /// owner/repo[/path][#ref], a git URL, a folder, a .zip or .skill file, or a skill's name
    #[arg(required_unless_present = "locked")]
    source: Option<String>,
    /// Only this skill of the source; may be repeated. By default, all of them
    #[arg(long = "skill", value_name = "NAME")]
    skills: Vec<String>,
    /// For this agent; may be repeated. By default, those on this computer
    #[arg(long = "agent", value_name = "AGENT", value_delimiter = ',')]
    agents: Vec<String>,
    /// In this project, and in its lock. By default, for you in every project
    #[arg(long, value_name = "DIR")]
    project: Option<String>,
    /// Give each folder its own copy, not a link to one
    #[arg(long)]
    copy: bool,
    /// Install the one skill under this name
    #[arg(long = "as", value_name = "NAME")]
    name: Option<String>,
    /// Where a name is in use, take the one that is offered
    #[arg(long)]
    rename: bool,
    /// Leave out what a catalog puts outside the skill's folder
    #[arg(long)]
    no_extras: bool,
    /// For a catalog's skill that can announce itself in every session
    #[arg(long, value_name = "MODE")]
    activation: Option<Mode>,
    /// Install exactly what the project's lock names, and fail on any mismatch
    #[arg(long, conflicts_with_all = [
        "source", "skills", "agents", "copy", "name", "rename", "no_extras", "activation",
    ])]
    locked: bool,
    /// With --locked, replace files that differ from the lock; they are backed up
    #[arg(long)]
    force: bool,
    /// Install a skill whose audit fails
    #[arg(long)]
    despite_audit: bool,
    /// Run the catalog's install script, which the preview shows
    #[arg(long)]
    run_scripts: bool,
    #[command(flatten)]
    asking: Asking,
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    /// You call it when you want it
    Session,
    /// A hook announces it when a session starts
    Global,
}

impl Install {
    pub fn run(self, app: &App) -> Result<()> {
        let plan = match &self.source {
            Some(source) => self.plan(app, source)?,
            None => app.plan_locked_install(self.project.as_ref().map(AsRef::as_ref))?,
        };
        let Self { despite_audit, run_scripts, force: discard_edits, .. } = self;
        let given = InstallConsent { despite_audit, discard_edits, run_scripts };
        self.asking.see_through(&plan.preview, given, |consent| app.apply_install(&plan, consent))
    }

    fn plan(&self, app: &App, source: &str) -> Result<InstallPlan> {
        let mut options = InstallOptions {
            agents: self.agents.clone(),
            project: self.project.clone(),
            by_copy: self.copy,
            without_extras: self.no_extras,
            activation: self.activation.map(|mode| match mode {
                Mode::Session => Activation::Session,
                Mode::Global => Activation::Global,
            }),
            rename: self.rename,
            ..InstallOptions::default()
        };
        let name = self.name.as_deref();
        let mut plan = app.plan_install(source, &self.skills, name, &options)?;
        if !self.asking.can_ask() {
            return Ok(plan);
        }
        if takes_offered_names(&plan.preview)? {
            options.rename = true;
            plan = app.plan_install(source, &self.skills, name, &options)?;
        }
        if options.activation.is_none()
            && let Some(mode) = other_activation(&plan.preview)?
        {
            options.activation = Some(mode);
            plan = app.plan_install(source, &self.skills, name, &options)?;
        }
        Ok(plan)
    }
}

/// Asks only if a name is in use.
fn takes_offered_names(preview: &InstallPreview) -> Result<bool> {
    let mut has_clash = false;
    for (name, clash) in preview.skills.iter().filter_map(|it| Some((&it.name, it.clash.as_ref()?)))
    {
        let (path, other) = (&clash.path, clash.offered_name.clone().unwrap_or_default());
        terminal::print_line(&tr!(
            "install-cli-clash-line",
            name = name,
            path = path,
            other = other
        ))?;
        has_clash = true;
    }
    Ok(has_clash && terminal::says_yes(&tr!("install-cli-ask-rename"))?)
}

/// Asks only if a new skill's catalog leaves the choice. No answer keeps its default.
fn other_activation(preview: &InstallPreview) -> Result<Option<Activation>> {
    let mut open = Vec::from_iter(&preview.skills);
    open.retain(|it| !it.was_installed && it.activation.is_some() && it.activations.len() > 1);
    if open.is_empty() {
        return Ok(None);
    }
    let names = open.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join_items();
    let is_global = open.iter().any(|it| it.activation == Some(Activation::Global));
    let default = if is_global { "global" } else { "session" };
    let answer =
        terminal::ask(&tr!("install-cli-ask-activation", names = names, default = default))?;
    Ok(match answer.as_str() {
        "" => None,
        _ if terminal::is_yes(&answer) => Some(Activation::Global),
        _ => Some(Activation::Session),
    })
}

#[derive(Args)]
pub struct AlsoUse {
    /// An installed skill's name, or a skill's folder
    skill: PathBuf,
    /// The agent that should have it too; may be repeated
    #[arg(long = "agent", value_name = "AGENT", value_delimiter = ',', required = true)]
    agents: Vec<String>,
    /// In this project. By default, in the skill's own, or else for you in every project
    #[arg(long, value_name = "DIR")]
    project: Option<PathBuf>,
    /// For you in every project, even if the skill is a project's
    #[arg(long, conflicts_with = "project")]
    user: bool,
    /// Make a copy, not a link
    #[arg(long)]
    copy: bool,
    #[command(flatten)]
    asking: Asking,
}

impl AlsoUse {
    pub fn run(self, app: &App) -> Result<()> {
        let usual = if self.user { ShareScope::User } else { ShareScope::Same };
        let scope = self.project.map_or(usual, ShareScope::Project);
        let plan = app.plan_sharing(&app.locate(&self.skill)?, &self.agents, &scope, self.copy)?;
        let apply = |consent| app.apply_install(&plan, consent);
        self.asking.see_through(&plan.preview, InstallConsent::default(), apply)
    }
}
