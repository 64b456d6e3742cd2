//! One thing that a run must show, and how a program decides it.

use serde::{Deserialize, Serialize};
use skillmark_evidence::cases::Expectation;
use skillmark_messages::tr;
use skillmark_skill::paths;
use skillmark_skill::text::Text;

use super::tools::CallFilter;
use crate::kinds::paired::fixture::read_inside;
use crate::kinds::paired::pattern::{Glob, Pattern};
use crate::kinds::paired::unjudged;
use crate::{Failure, Finished, Step};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Check {
    pub text: String,
    pub rule: Rule,
    pub weight: f64,
    /// False for one that only the side with the skill gets: it is shown, and decides nothing.
    pub is_scored: bool,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Machine(Test),
    Judged(Statement),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    Contains(String),
    Matches {
        pattern: Pattern,
        target: Target,
        times: Times,
    },
    /// Fixtures do not count, changed or not.
    Creates {
        glob: String,
        times: Times,
    },
    Calls {
        filter: CallFilter,
        times: Times,
    },
    CallsInOrder {
        before: CallFilter,
        after: CallFilter,
    },
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Statement {
    pub text: String,
    /// The part of the run that it is about. `None` for all of it.
    pub focus: Option<Target>,
    /// An approved output to compare with.
    pub reference: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    Answer,
    Trace,
    FileNames,
    File(String),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Times {
    pub least: usize,
    pub most: Option<usize>,
}

pub struct Verdict {
    pub passed: bool,
    pub reason: Option<String>,
}

impl Check {
    pub fn new(text: String, rule: Rule) -> Self {
        Self { text, rule, weight: 1.0, is_scored: true }
    }

    /// `Err` says why it cannot be run.
    pub fn of(expectation: &Expectation) -> Result<Self, String> {
        if let Some(defect) = expectation.defect() {
            return Err(defect);
        }
        let test = match expectation {
            Expectation::Judged(text) => {
                let statement = Statement { text: text.clone(), focus: None, reference: None };
                return Ok(Self::new(text.clone(), Rule::Judged(statement)));
            }
            Expectation::Foreign { kind, .. } => {
                return Err(tr!("tasks-unknown-check", kind = kind));
            }
            Expectation::Contains(text) => Test::Contains(text.clone()),
            Expectation::Regex { pattern, flags } => {
                let pattern = Pattern::new(pattern, flags)?;
                Test::Matches { pattern, target: Target::Answer, times: Times::SOME }
            }
            Expectation::FileExists(written) => {
                let path = paths::confine(written)
                    .ok_or_else(|| tr!("fixture-escapes", path = written))?;
                // Brackets are common in real names, such as `pages/[id].tsx`.
                let glob = path.replace('[', "[[]");
                Glob::new(&glob)?;
                Test::Creates { glob, times: Times::SOME }
            }
        };
        Ok(Self::new(expectation.canonical(), Rule::Machine(test)))
    }

    pub fn statement(&self) -> Option<&Statement> {
        match &self.rule {
            Rule::Judged(statement) => Some(statement),
            Rule::Machine(_) => None,
        }
    }

    /// Whether it looks at more than the answer.
    pub fn needs_workspace(&self) -> bool {
        match &self.rule {
            Rule::Machine(Test::Contains(_)) | Rule::Judged(Statement { focus: None, .. }) => false,
            Rule::Machine(Test::Matches { target, .. })
            | Rule::Judged(Statement { focus: Some(target), .. }) => *target != Target::Answer,
            Rule::Machine(_) => true,
        }
    }
}

impl Test {
    pub async fn apply(&self, run: &Finished) -> Result<Verdict, Failure> {
        let seen = &run.observation;
        Ok(match self {
            Self::Contains(text) => {
                Times::SOME.judge(seen.answer.replace("\r\n", "\n").matches(text).count())
            }
            Self::Matches { pattern, target, times } => match target.text(run) {
                Ok(text) => times.judge(pattern.count(&text, times.enough()).await?),
                Err(reason) => Verdict::unless(Some(reason)),
            },
            Self::Creates { glob, times } => {
                let glob = Glob::new(glob).map_err(unjudged)?;
                let is_match = |path: &&str| {
                    glob.matches(path)
                        || path.match_indices('/').any(|(end, _)| glob.matches(&path[..end]))
                };
                times.judge(created(run).filter(is_match).count())
            }
            Self::Calls { filter, times } => times.judge(filter.positions(seen).await?.len()),
            Self::CallsInOrder { before, after } => {
                let (before, after) = (before.positions(seen).await?, after.positions(seen).await?);
                Verdict::unless(match before.first().zip(after.first()) {
                    None => Some(tr!("tasks-not-both-called")),
                    Some((before, after)) => (before >= after).then(|| tr!("tasks-wrong-order")),
                })
            }
        })
    }
}

impl Target {
    /// `Err` says why there is none.
    pub fn text(&self, run: &Finished) -> Result<String, String> {
        let step = |step: &Step| match step {
            Step::Said { text } => text.clone(),
            Step::Called(call) => {
                format!(
                    "{} {}\n{}",
                    call.tool,
                    call.input,
                    call.output.as_deref().unwrap_or_default()
                )
            }
        };
        match self {
            Self::Answer => Ok(run.observation.answer.clone()),
            Self::Trace => {
                Ok(run.observation.steps.iter().map(step).collect::<Vec<_>>().join("\n"))
            }
            Self::FileNames => Ok(created(run).collect::<Vec<_>>().join("\n")),
            Self::File(path) => {
                let root = run.workspace.as_ref().ok_or_else(|| tr!("file-missing"))?.path();
                let bytes = read_inside(root, &root.join(path))
                    .map_err(|cause| tr!("fixture-unreadable", path = path, cause = cause))?;
                Ok(Text::decode(bytes).value)
            }
        }
    }
}

fn created(run: &Finished) -> impl Iterator<Item = &str> {
    run.observation.files.iter().filter(|file| file.is_new).map(|file| file.path.as_str())
}

impl Times {
    pub const SOME: Self = Self { least: 1, most: None };
    pub const NEVER: Self = Self::exactly(0);

    pub const fn exactly(count: usize) -> Self {
        Self { least: count, most: Some(count) }
    }

    /// Counting further than this changes no verdict.
    fn enough(self) -> usize {
        self.most.map_or(self.least, |most| most.saturating_add(1))
    }

    fn judge(self, count: usize) -> Verdict {
        Verdict::unless(match self.most {
            Some(most) if count > most => Some(tr!("tasks-found-too-often", most = most)),
            _ => (count < self.least).then(|| tr!("tasks-found-too-seldom", count = count)),
        })
    }
}

impl Verdict {
    fn unless(fault: Option<String>) -> Self {
        Self { passed: fault.is_none(), reason: fault }
    }
}
