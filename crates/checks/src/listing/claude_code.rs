//! Claude Code keeps every name, and gives what room is left to whole descriptions.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use skillmark_skill::agents::{CLAUDE_CODE, Scope};
use unicode_width::UnicodeWidthStr;

use super::{Allowed, Candidate, Cause, Line, ListedAs, SkillListing, in_order, shortened};

/// Of a description together with `when_to_use`, unless a setting says otherwise.
pub const LONGEST_TEXT: usize = 1536;
const LONGEST_FIRST_LINE: usize = 100;
/// Sent as spaces. Text that was decoded wrongly is full of them.
const PRIVATE_USE: RangeInclusive<char> = '\u{E000}'..='\u{F8FF}';
/// Every line pays for one, but the last has none.
const LAST_LINE_BREAK: usize = 1;

/// A skill inside the program, as of version 2.1.358.
struct BuiltIn {
    name: &'static str,
    text_length: usize,
    kind: Kind,
}

#[derive(PartialEq)]
enum Kind {
    /// It never loses its description.
    Bundled,
    /// As `Bundled`, and `disableBundledSkills` leaves it on.
    Permanent,
    /// It waits for room behind all the user's skills.
    Command,
}

const BUILT_IN: [BuiltIn; 13] = [
    BuiltIn { name: "dataviz", text_length: 1436, kind: Kind::Bundled },
    BuiltIn { name: "update-config", text_length: 690, kind: Kind::Bundled },
    BuiltIn { name: "keybindings-help", text_length: 228, kind: Kind::Bundled },
    BuiltIn { name: "code-review", text_length: 1060, kind: Kind::Bundled },
    BuiltIn { name: "simplify", text_length: 176, kind: Kind::Bundled },
    BuiltIn { name: "fewer-permission-prompts", text_length: 163, kind: Kind::Bundled },
    BuiltIn { name: "loop", text_length: 336, kind: Kind::Bundled },
    BuiltIn { name: "claude-api", text_length: 1172, kind: Kind::Bundled },
    BuiltIn { name: "workflow-authoring", text_length: 230, kind: Kind::Bundled },
    BuiltIn { name: "run", text_length: 361, kind: Kind::Bundled },
    BuiltIn { name: "plugin-authoring", text_length: 255, kind: Kind::Permanent },
    BuiltIn { name: "init", text_length: 59, kind: Kind::Command },
    BuiltIn { name: "security-review", text_length: 71, kind: Kind::Command },
];

#[derive(Debug, Clone, PartialEq)]
pub struct ClaudeCode {
    pub budget: usize,
    pub longest_text: usize,
    pub has_bundled_skills: bool,
    /// The user's switches by name, for the built-in skills.
    pub switches: HashMap<String, Allowed>,
    /// By name. Those with the most get room first.
    pub popularity: HashMap<String, f64>,
}

impl ClaudeCode {
    pub(super) fn list(&self, candidates: &[Candidate]) -> SkillListing {
        let ordered = in_order(candidates, |it| {
            let nearness = (it.scope == Scope::Project).then(|| Reverse(it.folder.iter().count()));
            (scope_order(it.scope), nearness, it.name.to_lowercase())
        });
        let mut lines: Vec<_> = ordered.iter().map(|&(at, it)| self.line(at, it)).collect();
        let built_in = self.built_in_costs(candidates);
        let least = |line: &Line| match line.listed {
            ListedAs::Described | ListedAs::Cut => cost(&label(&candidates[line.candidate])),
            _ => line.cost,
        };
        let floor = lines.iter().map(least).chain(built_in.iter().map(|(least, _)| *least));
        let mut room = self.budget.saturating_add(LAST_LINE_BREAK).saturating_sub(floor.sum());
        let mut take = |extra: usize| room.checked_sub(extra).map(|left| room = left).is_some();

        let popularity = |line: &Line| {
            self.popularity.get(&candidates[line.candidate].name).copied().unwrap_or(0.0)
        };
        let mut queue: Vec<_> = lines.iter_mut().map(|line| (popularity(line), line)).collect();
        queue.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (_, line) in queue {
            let least = least(line);
            if !take(line.cost - least) {
                line.squeeze(ListedAs::NameOnly, Some(label(&candidates[line.candidate])), least);
            }
        }
        let paid =
            built_in.iter().map(|&(least, most)| if take(most - least) { most } else { least });
        let [reserved, reserved_wanted] = [paid.sum(), built_in.iter().map(|it| it.1).sum()]
            .map(|cost: usize| cost.saturating_sub(LAST_LINE_BREAK));
        SkillListing { lines, reserved, reserved_wanted }
    }

    fn line(&self, at: usize, candidate: &Candidate) -> Line {
        if let Some(cause) = reason_to_hide(candidate) {
            return Line::hidden(at, cause);
        }
        let priced = |text: String| {
            let cost = cost(&text);
            Line::new(at, text, cost)
        };
        let label = label(candidate);
        if candidate.allowed == Allowed::Name {
            return priced(label).marked(ListedAs::NameOnly, Cause::Switch);
        }
        let described = |text: &str| {
            priced(format!("{label}: {}", text.replace('<', "&lt;").replace('>', "&gt;")))
        };
        let text = text_of(candidate);
        match shortened(&text, self.longest_text, "…") {
            Some(start) => {
                described(&start).marked(ListedAs::Cut, Cause::TooLong(self.longest_text))
            }
            None => described(&text),
        }
    }

    /// The least and the most that each one takes.
    fn built_in_costs(&self, candidates: &[Candidate]) -> Vec<(usize, usize)> {
        let replaced: HashSet<_> = candidates.iter().map(|it| it.name.as_str()).collect();
        let is_present = |skill: &&BuiltIn| {
            (self.has_bundled_skills || skill.kind == Kind::Permanent)
                && !replaced.contains(skill.name)
        };
        let costs = |skill: &BuiltIn| {
            let name = cost(&format!("- {}", skill.name));
            let whole = name + ": ".len() + skill.text_length.min(self.longest_text);
            match self.switches.get(skill.name) {
                Some(Allowed::Nothing) => (0, 0),
                Some(Allowed::Name) => (name, name),
                _ if skill.kind == Kind::Command => (name, whole),
                _ => (whole, whole),
            }
        };
        BUILT_IN.iter().filter(is_present).map(costs).collect()
    }
}

fn scope_order(scope: Scope) -> u8 {
    match scope {
        Scope::Managed => 0,
        Scope::User => 1,
        Scope::Project => 2,
        Scope::Plugin | Scope::Bundled | Scope::Folder => 3,
    }
}

fn reason_to_hide(candidate: &Candidate) -> Option<Cause> {
    let Candidate { traits, plugin, .. } = candidate;
    if candidate.allowed == Allowed::Nothing || traits.is_manual_in(CLAUDE_CODE) {
        return Some(Cause::ManualOnly);
    }
    let has_fields = traits.has_usable_frontmatter();
    if has_fields && traits.waits_for_files && plugin.is_none() {
        return Some(Cause::WaitsForFiles);
    }
    let has_text = has_fields && (candidate.description.is_some() || traits.when_to_use.is_some());
    (plugin.is_some() && !has_text).then_some(Cause::NoDescription)
}

/// `- folder`, and the `name` field too where that differs.
fn label(Candidate { name, plugin, traits, .. }: &Candidate) -> String {
    let declared = traits.name.as_ref().filter(|_| traits.has_usable_frontmatter());
    let declared = declared.map(|it| plugin.map_or(it.clone(), |plugin| format!("{plugin}:{it}")));
    match declared.filter(|declared| declared != name) {
        Some(declared) => format!("- {name} ({declared})"),
        None => format!("- {name}"),
    }
}

fn text_of(Candidate { description, traits, .. }: &Candidate) -> String {
    let has_fields = traits.has_usable_frontmatter();
    let first_line = || {
        let line = traits.first_line.as_deref().unwrap_or("Skill");
        shortened(line, LONGEST_FIRST_LINE, "...").unwrap_or_else(|| line.to_owned())
    };
    let description = description.filter(|_| has_fields).map_or_else(first_line, str::to_owned);
    let text = match traits.when_to_use.as_deref().filter(|_| has_fields) {
        Some(when) => format!("{description} - {when}"),
        None => description,
    };
    text.lines().collect::<Vec<_>>().join(" ").replace(|c| PRIVATE_USE.contains(&c), " ")
}

/// It counts as a terminal would, so a Chinese or Japanese character costs two.
fn cost(line: &str) -> usize {
    line.width() + 1
}
