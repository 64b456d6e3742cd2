//! What a run cost, from Claude Code's transcripts.

use std::path::{Path, PathBuf};

use serde::Serialize;
use skillmark_plans::Store;
use skillmark_skill::agents::CLAUDE_CODE;
use skillmark_skill::text::open_regular;
use skillmark_usage::{Effort, Spend, add_tokens};
use ts_rs::TS;

use super::FoundRun;
use crate::{App, Error, Result, shown, tr};

/// Throughout, `None` means that the figure is not recorded.
#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanLedger {
    pub topic: Option<String>,
    /// Its time is the run's own, from its start to its last write or to now.
    pub total: PlanSpend,
    /// The conversation that dispatched the agents.
    pub main: PlanSpend,
    pub agents: Vec<PlanAgent>,
    pub transcripts: Vec<String>,
    /// Why figures are missing.
    pub note: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanSpend {
    pub elapsed_ms: Option<u64>,
    pub tool_calls: Option<u64>,
    pub tokens: Option<PlanTokens>,
    /// Of all recorded tokens, from 0 to 1.
    pub share: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanTokens {
    pub total: u64,
    pub input: u64,
    pub output: u64,
    pub cache_read: u64,
    pub cache_written: u64,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(export)]
pub struct PlanAgent {
    pub label: String,
    /// From a label such as `T3: station names`.
    pub task: Option<u64>,
    pub spend: PlanSpend,
}

impl App {
    pub fn ledger_of_run(&self, FoundRun { store, archive, run }: &FoundRun) -> PlanLedger {
        let ended = archive.as_ref().and_then(|name| store.end_of_archived(name, run));
        let until = ended.unwrap_or_else(|| self.now()).as_millisecond();
        let from = run.started().map(|time| time.as_millisecond());

        let home = self.agents().get(CLAUDE_CODE).and_then(|agent| agent.home.clone());
        let unread = |note| PlanLedger { note: Some(note), ..PlanLedger::default() };
        let mut ledger = match (from, home) {
            _ if !self.may_read_transcripts() => unread(tr!("plan-ledger-reading-off")),
            (None, _) => unread(tr!("plan-ledger-no-start")),
            (_, None) => unread(tr!("plan-ledger-no-transcript")),
            (Some(from), Some(home)) => {
                let trees: Vec<PathBuf> =
                    Store::around(&store.tree).into_iter().map(|it| it.tree).collect();
                // A run's times are cut to whole seconds.
                PlanLedger::of(&Effort::during(&home, &trees, &(from..=until + 999), drives_a_run))
            }
        };
        ledger.topic = Some(run.topic().to_owned());
        ledger.total.elapsed_ms = from.and_then(|from| u64::try_from(until - from).ok());
        ledger
    }
}

impl PlanLedger {
    /// A whole session, whatever runs it worked on.
    pub fn of_transcript(path: &Path) -> Result<Self> {
        let effort = open_regular(path).and_then(|_| Effort::of_transcript(path));
        let ledger = Self::of(&effort.map_err(|error| Error::reading(path, &error))?);
        if ledger.total == PlanSpend::default() {
            return Err(Error::invalid(tr!("plan-ledger-not-a-transcript", path = shown(path))));
        }
        Ok(ledger)
    }

    fn of(effort: &Effort) -> Self {
        let main = sum(effort.conversations.iter());
        let everyone = || [&main].into_iter().chain(effort.agents.iter().map(|(_, spend)| spend));
        // Agents work while the conversation waits, so their times do not add to its own.
        let total = Spend { milliseconds: main.milliseconds, ..sum(everyone()) };
        let all_tokens = total.tokens.map(|kinds| PlanTokens::of(kinds).total).filter(|it| *it > 0);
        let shown_spend = |spend: &Spend| {
            let tokens = spend.tokens.map(PlanTokens::of);
            let share = tokens.zip(all_tokens).map(|(own, all)| own.total as f64 / all as f64);
            PlanSpend {
                elapsed_ms: spend.milliseconds,
                tool_calls: spend.tool_calls,
                tokens,
                share,
            }
        };
        let agent = |(label, spend): &(String, Spend)| PlanAgent {
            task: label.strip_prefix('T').and_then(|it| it.split_once(':')?.0.parse().ok()),
            label: label.clone(),
            spend: shown_spend(spend),
        };
        let note = if total.tool_calls.is_none() {
            Some(tr!("plan-ledger-no-transcript"))
        } else {
            let is_partial = effort.agents.iter().any(|(_, spend)| spend.tokens.is_none());
            is_partial.then(|| tr!("plan-ledger-partial"))
        };
        Self {
            topic: None,
            total: shown_spend(&total),
            main: shown_spend(&main),
            agents: effort.agents.iter().map(agent).collect(),
            transcripts: effort.transcripts.iter().map(|path| shown(path)).collect(),
            note,
        }
    }
}

impl PlanTokens {
    fn of(kinds: [u64; 4]) -> Self {
        let [input, output, cache_read, cache_written] = kinds;
        let total = kinds.into_iter().fold(0, u64::saturating_add);
        Self { total, input, output, cache_read, cache_written }
    }
}

/// Each figure is `None` only if nobody's is recorded.
fn sum<'a>(spends: impl Iterator<Item = &'a Spend> + Clone) -> Spend {
    Spend {
        milliseconds: spends.clone().filter_map(|it| it.milliseconds).reduce(u64::saturating_add),
        tool_calls: spends.clone().filter_map(|it| it.tool_calls).reduce(u64::saturating_add),
        tokens: spends.filter_map(|it| it.tokens).reduce(add_tokens),
    }
}

fn drives_a_run(command: &str) -> bool {
    (command.contains("skillmark") && command.contains(" plan ")) || command.contains("status.sh")
}
