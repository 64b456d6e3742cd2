//! Finding the fewest edits that move a set of switches, by trying them out in memory.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use skillmark_changes::{ChangeSet, KeysEdited};
use skillmark_skill::agents::{Agents, ConfigFiles, SwitchKind, SwitchPosition};
use skillmark_skill::paths;

use super::SwitchObstacle;
use super::board::Board;
use super::keys::{self, KeyEdit};
use super::target::{Obstacle, Target};
use crate::{Error, shown, tr};

pub(super) struct Draft<'a> {
    pub set: ChangeSet,
    /// By the path under which the agent knows each.
    pub files: BTreeMap<PathBuf, KeysEdited>,
    /// The switches as the edits would leave them.
    pub after: Board<'a>,
    /// Why a file cannot be edited.
    refused: HashMap<PathBuf, String>,
}

pub(super) struct Attempt<'a> {
    pub target: Target<'a>,
    kind: SwitchKind,
    /// Say where the switch stands. A skill is turned on without that wherever it can be.
    is_outright: bool,
    pub obstacle: Option<Obstacle>,
}

impl<'a> Attempt<'a> {
    pub fn new(target: Target<'a>, kind: SwitchKind) -> Self {
        Self { is_outright: target.position != SwitchPosition::On, target, kind, obstacle: None }
    }

    fn edits(&self, config: &mut ConfigFiles) -> Vec<(PathBuf, Vec<KeyEdit>)> {
        let Target { handle, position, .. } = self.target;
        let files = self.target.files();
        let Some(main) = file_to_write(&files) else { return Vec::new() };
        let is_on = position == SwitchPosition::On;
        let mut edits = Vec::new();
        if let Some(plugin) = &handle.plugin {
            edits.push((main.clone(), vec![keys::of_plugin(self.kind, &plugin.key, is_on)]));
        }
        // Codex can have one of a plugin's skills off while the plugin is on.
        let has_own_switch = handle.plugin.is_none() || is_on && self.kind == SwitchKind::Codex;
        if has_own_switch && self.is_outright {
            let settings = config.read(main);
            edits.push((main.clone(), keys::stating(self.kind, handle, position, &settings)));
        } else if has_own_switch {
            let existing = files.iter().filter(|file| file.exists());
            edits.extend(existing.map(|file| (file.clone(), keys::clearing(self.kind, handle))));
        }
        edits
    }
}

impl<'a> Draft<'a> {
    /// Gives each attempt that cannot succeed its obstacle, and leaves it out of the edits.
    pub fn settle(agents: &'a Agents, config: &mut ConfigFiles, attempts: &mut [Attempt]) -> Self {
        loop {
            let mut draft = Self::of(agents, config, attempts);
            let mut is_settled = true;
            for attempt in attempts.iter_mut().filter(|attempt| attempt.obstacle.is_none()) {
                let Some(obstacle) = draft.obstacle(&attempt.target) else { continue };
                is_settled = false;
                if attempt.is_outright {
                    attempt.obstacle = Some(obstacle);
                }
                attempt.is_outright = true;
            }
            if is_settled {
                return draft;
            }
        }
    }

    fn of(agents: &'a Agents, config: &mut ConfigFiles, attempts: &[Attempt]) -> Self {
        let mut wanted: BTreeMap<PathBuf, (Option<&Path>, Vec<KeyEdit>)> = BTreeMap::new();
        for attempt in attempts.iter().filter(|attempt| attempt.obstacle.is_none()) {
            for (file, edits) in attempt.edits(config) {
                let project = attempt.target.written_project();
                let (_, all) = wanted.entry(file).or_insert((project, Vec::new()));
                for edit in edits {
                    if !all.contains(&edit) {
                        all.push(edit);
                    }
                }
            }
        }
        let mut draft = Self {
            set: ChangeSet::new("switch", String::new()),
            files: BTreeMap::new(),
            after: Board::new(agents, config.clone()),
            refused: HashMap::new(),
        };
        for (file, (project, edits)) in wanted {
            match draft.set.set_keys(&root_of(&file, project), &file, &edits) {
                Ok(Some(edited)) => {
                    draft.after.config.assume(&file, edited.after.as_bytes());
                    draft.files.insert(file, edited);
                }
                Ok(None) => {}
                Err(error) => drop(draft.refused.insert(file, Error::from(error).into_sentences())),
            }
        }
        draft
    }

    fn obstacle(&mut self, target: &Target) -> Option<Obstacle> {
        let setting = self.after.setting(target.agent, target.project, target.handle);
        if setting.position == target.position {
            return None;
        }
        Some(match target.files().iter().find_map(|file| self.refused.get(file)) {
            Some(reason) => Obstacle::new(SwitchObstacle::SettingsUnusable, reason.clone()),
            None => Obstacle::new(
                SwitchObstacle::Overridden,
                tr!("switch-overridden", file = setting.file.map(shown).unwrap_or_default()),
            ),
        })
    }
}

/// The strongest that exists. Failing that, one in the plain format that every version reads.
fn file_to_write(files: &[PathBuf]) -> Option<&PathBuf> {
    let is_plain = |file: &&PathBuf| file.extension().is_none_or(|it| it != "jsonc");
    files.iter().find(|file| file.exists()).or_else(|| files.iter().find(is_plain))
}

/// The user's settings are often a link into their dotfiles. A project may be a stranger's, and
/// its links may not lead out of it.
pub(crate) fn root_of(file: &Path, project: Option<&Path>) -> PathBuf {
    let real = paths::real_or_given(file);
    project.or(real.parent()).unwrap_or(&real).to_owned()
}
