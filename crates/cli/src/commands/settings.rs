//! `settings`: the preferences, and where Skillmark looks.

use clap::Args;
use serde_json::{Value, json};
use skillmark_app::views::SettingsPage;
use skillmark_app::{App, Error, Language, Result, tr};
use skillmark_messages::Join;

use super::Format;
use crate::terminal::{PLAIN, Page, SOFT};

#[derive(Args)]
pub struct Settings {
    /// A preference to change
    #[arg(requires = "value")]
    name: Option<String>,
    /// true or false; for the theme, system, light or dark; for the language, system, en, zh or ja; for context-window, tokens or null
    value: Option<String>,
    #[command(flatten)]
    format: Format,
}

impl Settings {
    pub fn run(self, app: &App) -> Result<()> {
        if let (Some(name), Some(value)) = (&self.name, &self.value) {
            let seen = app.preferences();
            let mut preferences = json!(seen);
            let slot = preferences.get_mut(name.replace('-', "_"));
            *slot.ok_or_else(|| Error::invalid(tr!("cli-no-such-preference", name = name)))? =
                match (name.as_str(), value.as_str()) {
                    ("language", "system" | "null") => Value::Null,
                    ("language", tag) => json!(tag.parse::<Language>().map_err(Error::invalid)?),
                    _ => serde_json::from_str(value).unwrap_or_else(|_| json!(value)),
                };
            let changed = serde_json::from_value(preferences).map_err(|error| {
                Error::invalid(tr!("in-file", path = name, cause = error.to_string()))
            })?;
            app.change_preferences(&seen, &changed)?;
            if !self.format.json {
                app.follow_language();
            }
        }
        self.format.print(&app.settings()?, as_text)
    }
}

fn as_text(page: &mut Page, settings: &SettingsPage) {
    let mut preferences = json!(settings.preferences);
    preferences["language"] = settings.preferences.language.map_or("system", Language::tag).into();
    let preferences = preferences.as_object().into_iter().flatten();
    let rows = preferences.map(|(name, value)| {
        [(PLAIN, name.replace('_', "-")), (PLAIN, value.to_string().replace('"', ""))]
    });
    page.table(0, &rows.collect::<Vec<_>>());
    page.heading(&tr!("cli-settings-agents"));
    let detected = settings.agents.iter().filter(|agent| agent.detected);
    if detected.clone().next().is_none() {
        page.line(2, &tr!("cli-settings-no-agents"));
    }
    page.table(
        2,
        &detected
            .map(|it| [(PLAIN, it.name.clone()), (SOFT, it.folders.join_items())])
            .collect::<Vec<_>>(),
    );
    page.heading(&tr!("cli-settings-data"));
    page.line(2, &settings.data_folder);
}
