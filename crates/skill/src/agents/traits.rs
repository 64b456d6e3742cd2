//! What about a skill decides whether an agent loads it, and how the agent lists it.

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;

use super::{Agent, CLAUDE_CODE, CODEX};
use crate::document::{Document, Fault};
use crate::names::SKILL_MD;
use crate::text::Encoding;
use crate::{Skill, yaml};

const LONGEST_NAME: usize = 64;
/// More than any agent shows of a first line.
const KEPT_OF_FIRST_LINE: usize = 200;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Traits {
    /// The `name` field.
    pub name: Option<String>,
    pub when_to_use: Option<String>,
    /// The start of the body, where an agent would show that for want of a description.
    pub first_line: Option<String>,
    /// Its `paths` field keeps it out of Claude Code's listing until such a file is touched.
    pub waits_for_files: bool,
    /// Most basic first, each with its description.
    defects: Vec<(Defect, String)>,
    /// The agents that will not choose it by themselves.
    manual_in: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Defect {
    /// No agent gets past this one.
    Unusable,
    NoFrontmatter,
    BrokenYaml,
    ByteOrderMark,
    NoName,
    NoDescription,
    LongName,
    LinkedFile,
}

impl Traits {
    pub fn of(skill: &Skill) -> Self {
        let document = &skill.document;
        let name = document.field("name");
        let mut defects = Vec::new();
        if skill.main_file != SKILL_MD {
            defects.push((Defect::Unusable, tr!("defect-wrong-case", file = &skill.main_file)));
        }
        defects.extend(document.fault.as_ref().and_then(|fault| {
            let defect = match fault {
                Fault::Unreadable { .. } => Defect::Unusable,
                Fault::Absent | Fault::NotFirst { .. } | Fault::Unclosed => Defect::NoFrontmatter,
                Fault::Yaml { .. } | Fault::NotAMap => Defect::BrokenYaml,
                // Our limit, not the agents'.
                Fault::TooLarge => return None,
            };
            Some((defect, fault.message()))
        }));
        let was_read = document.fault != Some(Fault::TooLarge);
        let encoding = document.text.encoding;
        let is_long = name.is_some_and(|name| name.chars().count() > LONGEST_NAME);
        let is_link = skill.file(&skill.main_file).is_some_and(|file| file.is_link);
        let found = [
            (encoding == Encoding::Utf16, Defect::Unusable, "defect-utf16"),
            (encoding == Encoding::Utf8WithBom, Defect::ByteOrderMark, "defect-bom"),
            (was_read && name.is_none(), Defect::NoName, "defect-no-name"),
            (
                was_read && document.field("description").is_none(),
                Defect::NoDescription,
                "defect-no-description",
            ),
            (is_long, Defect::LongName, "defect-long-name"),
            (is_link, Defect::LinkedFile, "defect-linked-file"),
        ];
        defects
            .extend(found.iter().filter(|row| row.0).map(|&(_, defect, key)| (defect, tr!(key))));

        let flag = document.fields.get("disable-model-invocation").and_then(yaml::Node::flag);
        let manual =
            [(CLAUDE_CODE, flag == Some(true)), (CODEX, implicit_in_codex(skill) == Some(false))];
        let manual_in = manual.iter().filter(|row| row.1).map(|row| row.0.to_owned()).collect();
        Self {
            name: name.map(str::to_owned),
            when_to_use: document.field("when_to_use").map(str::to_owned),
            first_line: stand_in_description(document),
            waits_for_files: document.fields.get("paths").is_some_and(names_some_files),
            defects,
            manual_in,
        }
    }

    /// The agent will not choose it by itself.
    pub fn is_manual_in(&self, agent: &str) -> bool {
        self.manual_in.iter().any(|id| id == agent)
    }

    /// False when its fields were only salvaged, which the agents do not do.
    pub fn has_usable_frontmatter(&self) -> bool {
        let is_fatal = |defect| matches!(defect, Defect::NoFrontmatter | Defect::BrokenYaml);
        !self.defects.iter().any(|(defect, _)| is_fatal(*defect))
    }

    /// Why the agent will not load it. With no agent: why none would.
    pub(super) fn refusal(&self, agent: Option<&Agent>) -> Option<String> {
        self.describe(|defect| {
            defect == Defect::Unusable || agent.is_some_and(|agent| agent.refuses.contains(&defect))
        })
    }

    /// What holds the skill back in an agent that does load it.
    pub(super) fn caveat(&self, agent: &Agent) -> Option<String> {
        let waits = agent.id == CLAUDE_CODE && self.waits_for_files;
        self.caveat_in_plugin(agent).or_else(|| waits.then(|| tr!("caveat-waits-for-files")))
    }

    /// Claude Code pays no heed to the `paths` of a plugin's skill.
    pub(super) fn caveat_in_plugin(&self, agent: &Agent) -> Option<String> {
        use Defect::{BrokenYaml, NoDescription, NoFrontmatter};
        if self.is_manual_in(&agent.id) {
            return Some(tr!("caveat-manual"));
        }
        let cause =
            self.describe(|defect| matches!(defect, NoFrontmatter | BrokenYaml | NoDescription))?;
        Some(match agent.id.as_str() {
            CLAUDE_CODE => tr!("caveat-first-line", cause = cause),
            _ => tr!("caveat-untested", cause = cause),
        })
    }

    fn describe(&self, wanted: impl Fn(Defect) -> bool) -> Option<String> {
        self.defects.iter().find(|(defect, _)| wanted(*defect)).map(|(_, message)| message.clone())
    }
}

fn implicit_in_codex(skill: &Skill) -> Option<bool> {
    let settings = yaml::parse(skill.file("agents/openai.yaml")?.text()?).ok()?;
    settings.get("policy")?.get("allow_implicit_invocation")?.flag()
}

fn stand_in_description(document: &Document) -> Option<String> {
    let body = match document.fault {
        None if document.field("description").is_some() => return None,
        Some(Fault::NotFirst { .. }) => &document.text.value,
        _ => document.body(),
    };
    let line = body.lines().map(str::trim).find(|line| !line.is_empty())?;
    let heading = line.trim_start_matches('#').strip_prefix([' ', '\t']);
    Some(heading.map_or(line, str::trim_start).chars().take(KEPT_OF_FIRST_LINE).collect())
}

/// Globs, in a list or between commas. `**` alone matches everything, and so limits nothing.
fn names_some_files(paths: &yaml::Node) -> bool {
    let items = paths.list().unwrap_or(std::slice::from_ref(paths)).iter();
    let mut globs = items.filter_map(yaml::Node::text).flat_map(|text| text.split(','));
    globs.any(|glob| !matches!(glob.trim(), "" | "**"))
}
