//! What the window's Settings screen does.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use serde_json::json;
use skillmark_app::views::{AddedFolder, Ownership, SettingsPage};
use skillmark_app::{App, Error, Result, tr};

use super::Format;
use crate::terminal::{self, PLAIN, Page, SOFT, WARN};

#[derive(Subcommand)]
pub enum Folder {
    /// Add a project, or any folder with skills in it
    Add { path: PathBuf },
    /// Stop showing a folder; its files stay
    Remove { path: String },
    /// List the folders that you added
    List(Format),
}

impl Folder {
    pub fn run(self, app: &App) -> Result<()> {
        match self {
            Self::Add { path } => terminal::print_line(&app.add_folder(&path)?),
            Self::Remove { path } => app.remove_folder(&path),
            Self::List(format) => {
                let folders = app.settings()?.folders;
                let row = |it: &AddedFolder| {
                    [
                        (PLAIN, it.path.clone()),
                        (WARN, if it.missing { tr!("folder-missing") } else { String::new() }),
                    ]
                };
                format.print(&json!({ "folders": folders }), |page, _| {
                    page.table(0, &folders.iter().map(row).collect::<Vec<_>>())
                })
            }
        }
    }
}

#[derive(Args)]
pub struct Mark {
    /// A skill's folder, or an installed skill's name
    skill: PathBuf,
    owner: Owner,
}

#[derive(Clone, ValueEnum)]
enum Owner {
    /// Show its to-do list, goldens and misses on its card and in the Inbox
    Mine,
    /// Keep those on its own page
    Installed,
    /// Go by plugins and lock files
    Auto,
}

impl Mark {
    pub fn run(self, app: &App) -> Result<()> {
        let ownership = match self.owner {
            Owner::Mine => Some(Ownership::Mine),
            Owner::Installed => Some(Ownership::Installed),
            Owner::Auto => None,
        };
        app.set_ownership(&app.locate(&self.skill)?, ownership)
    }
}

#[derive(Args)]
pub struct Settings {
    /// A preference to change
    #[arg(requires = "value")]
    name: Option<String>,
    /// true or false; for the theme, system, light or dark; for context-window, tokens or null
    value: Option<String>,
    #[command(flatten)]
    format: Format,
}

impl Settings {
    pub fn run(self, app: &App) -> Result<()> {
        if let (Some(name), Some(value)) = (&self.name, &self.value) {
            let mut preferences = json!(app.preferences());
            let slot = preferences.get_mut(name.replace('-', "_"));
            *slot.ok_or_else(|| Error::invalid(tr!("cli-no-such-preference", name = name)))? =
                serde_json::from_str(value).unwrap_or_else(|_| json!(value));
            let changed = serde_json::from_value(preferences).map_err(|error| {
                Error::invalid(tr!("in-file", path = name, cause = error.to_string()))
            })?;
            app.set_preferences(changed)?;
        }
        self.format.print(&app.settings()?, as_text)
    }
}

fn as_text(page: &mut Page, settings: &SettingsPage) {
    let preferences = json!(settings.preferences);
    let preferences = preferences.as_object().into_iter().flatten();
    let rows = preferences
        .map(|(name, value)| [(PLAIN, name.clone()), (PLAIN, value.to_string().replace('"', ""))]);
    page.table(0, &rows.collect::<Vec<_>>());
    page.heading(&tr!("cli-settings-agents"));
    let detected = settings.agents.iter().filter(|agent| agent.detected);
    if detected.clone().next().is_none() {
        page.line(2, &tr!("cli-settings-no-agents"));
    }
    page.table(
        2,
        &detected
            .map(|it| [(PLAIN, it.name.clone()), (SOFT, it.folders.join(", "))])
            .collect::<Vec<_>>(),
    );
    page.heading(&tr!("cli-settings-data"));
    page.line(2, &settings.data_folder);
}

#[derive(Args)]
pub struct Examples;

impl Examples {
    pub fn run(self, app: &App) -> Result<()> {
        terminal::print_line(&app.add_examples()?)?;
        terminal::hint(tr!("cli-examples-hint"));
        Ok(())
    }
}
