//! How an agent's settings, and the user's context window, shape its listing.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use serde_json::Value;
use skillmark_checks::listing::{Allowed, ClaudeCode, Codex, Format, LONGEST_TEXT};
use skillmark_skill::agents::{ConfigFiles, SwitchKind, Switches};

use super::sight::Sight;
use super::wording::grouped;
use crate::library::Library;
use crate::{App, lock, tr};

const BUDGET_VARIABLE: &str = "SLASH_COMMAND_TOOL_CHAR_BUDGET";
const CLAUDE_SHARE: f64 = 0.01;
const CLAUDE_SMALL_WINDOW: u64 = 200_000;
const CLAUDE_USUAL_WINDOW: u64 = 1_000_000;
/// Parts of the ids of the models that have the small window. Every alias names a newer one.
const CLAUDE_OLDER_MODELS: [&str; 5] = ["claude-3", "haiku-4", "sonnet-4", "opus-4-5", "opus-4-6"];
const CODEX_SHARE: f64 = 0.02;
const CODEX_USUAL_WINDOW: u64 = 272_000;
const CODEX_MOST_TOKENS: u64 = 10_000;

pub(super) struct Setup {
    pub format: Format,
    /// Where the budget comes from, in words.
    pub source: Option<String>,
    /// The names of the skills and plugins whose switches an administrator holds.
    pub held: HashSet<String>,
}

struct Inputs<'a> {
    app: &'a App,
    sight: &'a Sight<'a>,
    settings: Switches,
    /// The user's choice.
    window: Option<u64>,
}

impl Setup {
    pub fn read(app: &App, library: &Library, sight: &Sight) -> Self {
        let survey = &library.survey;
        let settings =
            Switches::read(&survey.agents, sight.agent, sight.project, &mut lock(&survey.config));
        let window = survey.settings.preferences.context_window.filter(|&it| it > 0);
        let inputs = Inputs { app, sight, settings, window: window.map(u64::from) };
        match sight.agent.switch_kind() {
            Some(SwitchKind::ClaudeCode) => inputs.claude_code(),
            Some(SwitchKind::Codex) => inputs.codex(),
            Some(SwitchKind::Gemini | SwitchKind::OpenCode) => {
                Self { format: Format::Xml, source: None, held: HashSet::new() }
            }
            Some(SwitchKind::Copilot) | None => {
                Self { format: Format::Unknown, source: None, held: HashSet::new() }
            }
        }
    }
}

impl Inputs<'_> {
    fn claude_code(&self) -> Setup {
        let fixed = self.variable(BUDGET_VARIABLE).and_then(|it| it.trim().parse::<usize>().ok());
        let (budget, source) = match fixed.filter(|&it| it > 0) {
            Some(budget) => (budget, tr!("context-budget-setting", setting = BUDGET_VARIABLE)),
            None => self.claude_share_of_window(),
        };
        let longest = self.setting("/skillListingMaxDescChars", Value::as_u64).filter(|&it| it > 0);
        let format = Format::ClaudeCode(ClaudeCode {
            budget,
            longest_text: longest.map_or(LONGEST_TEXT, |it| it as usize),
            has_bundled_skills: self.setting("/disableBundledSkills", Value::as_bool) != Some(true),
            switches: self.claude_overrides(),
            popularity: self.claude_popularity(),
        });
        Setup { format, source: Some(source), held: self.claude_held() }
    }

    fn claude_share_of_window(&self) -> (usize, String) {
        let model = self.variable("ANTHROPIC_MODEL");
        let model = model.as_deref().or(self.setting("/model", Value::as_str));
        let model = model.unwrap_or_default();
        let is_older = CLAUDE_OLDER_MODELS.iter().any(|part| model.contains(part));
        let is_small = is_older && !model.ends_with("[1m]");
        let usual = if is_small { CLAUDE_SMALL_WINDOW } else { CLAUDE_USUAL_WINDOW };
        let window = self.window.unwrap_or(usual);
        let share = self.setting("/skillListingBudgetFraction", Value::as_f64);
        let share = share.filter(|&it| it > 0.0 && it <= 1.0).unwrap_or(CLAUDE_SHARE);
        // The newer models, which all have the larger window, cut text into smaller tokens.
        let chars_per_token = if is_older || window <= CLAUDE_SMALL_WINDOW { 4 } else { 3 };
        (((window * chars_per_token) as f64 * share) as usize, share_of_window(share, window))
    }

    fn claude_overrides(&self) -> HashMap<String, Allowed> {
        let files = self.settings.contents();
        let entries = files.filter_map(|(_, file)| file["skillOverrides"].as_object()).flatten();
        let mut overrides = HashMap::new();
        for (name, word) in entries {
            let known =
                SwitchKind::ClaudeCode.positions().iter().find(|it| word == it.as_override());
            overrides
                .entry(name.clone())
                .or_insert(known.map_or(Allowed::Everything, |&it| it.into()));
        }
        overrides
    }

    fn claude_held(&self) -> HashSet<String> {
        let managed = self.settings.contents().filter(|it| it.0.ends_with("managed-settings.json"));
        let tables =
            managed.flat_map(|(_, file)| [&file["skillOverrides"], &file["enabledPlugins"]]);
        let keys = tables.filter_map(Value::as_object).flat_map(|table| table.keys());
        keys.filter_map(|key| key.split('@').next()).map(str::to_owned).collect()
    }

    /// Claude Code's own tally. A use counts half as much each week, down to a tenth.
    fn claude_popularity(&self) -> HashMap<String, f64> {
        const WEEK_IN_MS: f64 = 7.0 * 24.0 * 3600.0 * 1000.0;
        let environment = &self.app.environment;
        let folder = environment.folder("CLAUDE_CONFIG_DIR").or_else(|| environment.home());
        let Some(folder) = folder.filter(|_| self.app.preferences().read_usage) else {
            return HashMap::new();
        };
        let state = ConfigFiles::default().read(&folder.join(".claude.json"));
        let now = self.app.now().as_millisecond() as f64;
        let score = |(name, tally): (&String, &Value)| {
            let weeks = (now - tally["lastUsedAt"].as_f64()?) / WEEK_IN_MS;
            Some((name.clone(), tally["usageCount"].as_f64()? * 0.5_f64.powf(weeks).max(0.1)))
        };
        state["skillUsage"].as_object().into_iter().flatten().filter_map(score).collect()
    }

    fn codex(&self) -> Setup {
        let number = |pointer| self.setting(pointer, Value::as_u64).filter(|&it| it > 0);
        let is_on = |pointer| self.setting(pointer, Value::as_bool).unwrap_or(true);
        let (tokens, source) = match number("/skills/max_context_tokens") {
            Some(tokens) => (
                tokens.min(CODEX_MOST_TOKENS) as usize,
                tr!("context-budget-setting", setting = "skills.max_context_tokens"),
            ),
            None => {
                let window = self.window.or(number("/model_context_window"));
                let window = window.unwrap_or(CODEX_USUAL_WINDOW);
                ((window as f64 * CODEX_SHARE) as usize, share_of_window(CODEX_SHARE, window))
            }
        };
        let format = Format::Codex(Codex {
            budget_tokens: tokens,
            has_listing: is_on("/skills/include_instructions"),
            has_descriptions: !is_on("/features/omit_skill_descriptions"),
            has_bundled_skills: is_on("/skills/bundled/enabled"),
            roots: codex_roots(self.sight),
        });
        Setup { format, source: Some(source), held: HashSet::new() }
    }

    /// From the strongest file that has it.
    fn setting<'s, T>(&'s self, pointer: &str, read: fn(&'s Value) -> Option<T>) -> Option<T> {
        self.settings.contents().find_map(|(_, file)| read(file.pointer(pointer)?))
    }

    /// Claude Code's settings can set variables, and win over the environment.
    fn variable(&self, name: &str) -> Option<String> {
        let as_text = |value: &Value| {
            value.as_str().map(str::to_owned).or_else(|| Some(value.as_number()?.to_string()))
        };
        let inherited = || Some(self.app.environment.get(name)?.to_str()?.to_owned());
        self.setting(&format!("/env/{name}"), as_text).or_else(inherited)
    }
}

fn share_of_window(share: f64, window: u64) -> String {
    let percent = (share * 1e4).round() / 100.0;
    tr!("context-budget-window", percent = percent, tokens = grouped(window))
}

/// In the order in which Codex numbers them.
fn codex_roots(Sight { agent, project, loaded, .. }: &Sight) -> Vec<PathBuf> {
    let in_project = project.iter().flat_map(|project| agent.project_folders(project)).rev();
    let (shared, own): (Vec<_>, Vec<_>) = in_project.partition(|it| it.ends_with(".agents/skills"));
    let mut of_user: Vec<_> = agent.user_folders().map(Path::to_owned).collect();
    of_user.sort_by_key(|folder| folder.parent() != agent.home.as_deref());

    let cache = agent.home.as_deref().unwrap_or(Path::new("")).join("plugins/cache");
    let mut plugins = BTreeMap::<PathBuf, usize>::new();
    for below in loaded.iter().filter_map(|it| it.location.path.strip_prefix(&cache).ok()) {
        // `<marketplace>/<plugin>/<version>/skills`
        *plugins.entry(below.iter().take(4).collect()).or_default() += 1;
    }
    // Plugins with a single skill share their marketplace's number.
    let of_plugins = plugins.into_iter().map(|(folder, skills)| {
        cache.join(if skills > 1 { folder } else { folder.iter().take(1).collect() })
    });
    own.into_iter().rev().chain(of_user).chain(of_plugins).chain(shared).collect()
}
