//! Choosing the language: `SG_LANG`, which `--lang` sets, then the preference, then the system's.

use skillmark_messages::{Language, language, set_language};

use crate::data::DataFolder;
use crate::{App, Environment};

pub const LANGUAGE_VARIABLE: &str = "SG_LANG";

/// The language that this launch was told to speak. Output for programs heeds no other.
pub fn asked_language(environment: &Environment) -> Option<Language> {
    let value = environment.get(LANGUAGE_VARIABLE)?.to_str()?;
    Language::of_locale(value.trim_start().get(..2)?)
}

/// The language to speak to a person.
pub fn chosen_language(environment: &Environment) -> Language {
    let preferred =
        || DataFolder::find(environment).ok()?.settings.read_or_default().preferences.language;
    let chosen = asked_language(environment).or_else(preferred);
    chosen.or_else(|| system_language(environment)).unwrap_or(Language::English)
}

fn system_language(environment: &Environment) -> Option<Language> {
    let variables = ["LC_ALL", "LC_MESSAGES", "LANGUAGE", "LANG"];
    match variables.into_iter().find_map(|name| environment.get(name)) {
        // LANGUAGE is a list, best first.
        Some(locales) => locales.to_str()?.split(':').find_map(Language::of_locale),
        // There the locale is a setting, and a program started from an icon has no variables.
        None if cfg!(any(windows, target_os = "macos")) => {
            sys_locale::get_locales().find_map(|locale| Language::of_locale(&locale))
        }
        None => None,
    }
}

impl App {
    /// For a front end that keeps running: after a change of the settings, takes up the language
    /// that they now lead to, and has the cards worded again.
    pub fn follow_language(&self) {
        let chosen = chosen_language(&self.environment);
        if chosen != language() {
            set_language(chosen);
            self.sources.forget_wording();
            self.rescan();
        }
    }
}
