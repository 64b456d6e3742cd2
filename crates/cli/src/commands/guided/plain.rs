//! The commands that do what the answers did, for a script or for next time.

use std::path::{Path, PathBuf};

use skillmark_app::evals::gauntlet::{
    GauntletRequest, Layer, PreparedGauntlet, SkillOffer, SkillsFrom,
};
use skillmark_app::evals::trials::kinds::triggers::TriggerDepth;
use skillmark_app::{Result, tr};

use super::telling;
use crate::terminal::{PLAIN, Page, for_shell};

pub struct PlainCommands<'a> {
    offer: &'a SkillOffer,
    /// Each without the program's name.
    commands: Vec<Vec<String>>,
}

impl<'a> PlainCommands<'a> {
    pub fn new(from: &SkillsFrom, offer: &'a SkillOffer, chosen: &[PathBuf]) -> Self {
        let is_all = chosen.len() == offer.skills.len();
        let mut plain = Self { offer, commands: Vec::new() };
        let skills = match from {
            SkillsFrom::Installed if is_all => Vec::new(),
            SkillsFrom::Source(source) if is_all => vec!["--fetch".to_owned(), source.clone()],
            _ => plain.naming(chosen.iter().map(PathBuf::as_path).collect()),
        };
        plain.commands.push([vec!["audit".to_owned()], skills].concat());
        plain
    }

    pub fn add_runs(&mut self, request: &GauntletRequest, prepared: &PreparedGauntlet) {
        for (layer, estimate) in prepared.estimates() {
            let running = estimate.skills.iter().filter(|skill| skill.skipped.is_none());
            let skills = self.naming(running.clone().map(|skill| Path::new(&skill.path)).collect());
            if skills.is_empty() {
                continue;
            }
            let depth = match request.depth {
                TriggerDepth::Quick => "quick",
                TriggerDepth::Standard => "standard",
                TriggerDepth::Deep => "deep",
            };
            let flags = [
                ("--host", Some(request.host.id.as_str())),
                ("--depth", (layer == Layer::Triggers).then_some(depth)),
                ("--backend", request.backend.as_deref()),
                ("--model", request.model.as_deref()),
            ];
            let flags =
                flags.into_iter().filter_map(|(flag, value)| Some([flag, value?])).flatten();
            let has_commands = running.into_iter().any(|skill| !skill.commands.is_empty());
            let words =
                ["eval", &estimate.kind].into_iter().chain(skills.iter().map(String::as_str));
            let words = words.chain(flags).chain(has_commands.then_some("--allow-commands"));
            self.commands.push(words.map(str::to_owned).collect());
        }
    }

    pub fn print(self) -> Result<()> {
        let mut page = Page::default();
        telling::title(&mut page, &tr!("guided-plain"));
        for words in self.commands {
            let words: Vec<_> = words.iter().map(|word| for_shell(word)).collect();
            page.quote("  skillmark ", PLAIN, &words.join(" "));
        }
        page.print()
    }

    /// A folder stands for all the skills in it, unless it is one itself.
    fn naming(&self, skills: Vec<&Path>) -> Vec<String> {
        let SkillOffer { folder, skills: offered, .. } = self.offer;
        let is_whole = |folder: &&Path| skills.len() == offered.len() && !skills.contains(folder);
        let paths = folder.as_deref().filter(is_whole).map_or(skills.clone(), |it| vec![it]);
        paths.iter().map(|path| path.display().to_string()).collect()
    }
}
