use std::path::{Path, PathBuf};

use clap::{ArgGroup, Args};
use skillmark_app::projects::{Item, Kind, Pick, Selection, SetUp, Target};
use skillmark_app::{Error, Result, tr};

const SELECTIONS: [&str; 3] = ["preset", "full", "custom"];

#[derive(Args)]
pub struct Place {
    /// The project; by default, the one that you are in
    dir: Option<PathBuf>,
    /// The same as DIR, as a flag
    #[arg(long, value_name = "DIR", conflicts_with = "dir")]
    project: Option<PathBuf>,
}

impl Place {
    pub fn named(&self) -> Option<&Path> {
        self.dir.as_deref().or(self.project.as_deref())
    }
}

/// Each may be repeated, or list several with commas.
#[derive(Args)]
struct Named {
    /// A tool: claude, codex, cursor, copilot, opencode or pi; may be repeated
    #[arg(long, value_name = "TOOL", value_delimiter = ',')]
    target: Vec<String>,
    /// A skill; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    skill: Vec<String>,
    /// An agent; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    agent: Vec<String>,
    /// A rule; may be repeated
    #[arg(long, value_name = "ID", value_delimiter = ',')]
    rule: Vec<String>,
}

impl Named {
    fn ids(&self, kind: Kind) -> &[String] {
        [&self.skill, &self.agent, &self.rule][kind as usize]
    }
}

#[derive(Args)]
pub struct Choices {
    /// By default, the one that fits the repository
    #[arg(long)]
    preset: Option<String>,
    /// By default, the package's or the folder's
    #[arg(long)]
    name: Option<String>,
    /// For skills, agents and rules alike; by default, the preset's lists
    #[arg(long, value_parser = SELECTIONS)]
    selection: Option<String>,
    /// For skills alone. Naming one with --skill makes it custom
    #[arg(long, value_name = "SELECTION", value_parser = SELECTIONS)]
    skills: Option<String>,
    /// For agents alone
    #[arg(long, value_name = "SELECTION", value_parser = SELECTIONS)]
    agents: Option<String>,
    /// For rules alone
    #[arg(long, value_name = "SELECTION", value_parser = SELECTIONS)]
    rules: Option<String>,
    #[command(flatten)]
    named: Named,
}

impl Choices {
    pub fn set_up(self) -> Result<SetUp> {
        let pick = |kind: Kind| {
            let own = [&self.skills, &self.agents, &self.rules][kind as usize];
            let ids = self.named.ids(kind).to_vec();
            let implied = (!ids.is_empty()).then_some("custom");
            let selection = own.as_deref().or(implied).or(self.selection.as_deref());
            if implied.is_some() && selection != implied {
                return Err(Error::invalid(tr!(
                    "projects-cli-ids-need-custom",
                    kind = kind.word()
                )));
            }
            Ok(Pick { selection: selection.and_then(Selection::named), ids })
        };
        let picks = [pick(Kind::Skill)?, pick(Kind::Agent)?, pick(Kind::Rule)?];
        Ok(SetUp {
            targets: targets(&self.named.target)?,
            name: self.name,
            preset: self.preset,
            picks,
        })
    }
}

#[derive(Args)]
#[command(group = ArgGroup::new("what").required(true).multiple(true).args(["kind", "target", "skill", "agent", "rule"]))]
pub struct Items {
    /// What the ids name
    #[arg(value_parser = ["skill", "agent", "rule", "target"], requires = "ids")]
    kind: Option<String>,
    /// One or more of that kind
    ids: Vec<String>,
    #[command(flatten)]
    named: Named,
    /// The project; by default, the one that you are in
    #[arg(long, value_name = "DIR")]
    pub project: Option<PathBuf>,
}

impl Items {
    pub fn items(&self) -> Result<Vec<Item>> {
        let listed = |word| self.ids.iter().filter(move |_| self.kind.as_deref() == Some(word));
        let tools = targets(listed("target").chain(&self.named.target))?;
        let mut items: Vec<_> = tools.into_iter().map(|target| Item::Target { target }).collect();
        for of in Kind::ALL {
            let ids = listed(of.word()).chain(self.named.ids(of));
            items.extend(ids.map(|id| Item::Source { of, id: id.clone() }));
        }
        Ok(items)
    }
}

fn targets<'a>(names: impl IntoIterator<Item = &'a String>) -> Result<Vec<Target>> {
    names.into_iter().map(|name| Target::named(name).map_err(Error::invalid)).collect()
}
