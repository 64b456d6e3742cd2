//! Adding up one session: its transcript, and those of the agents that it dispatched.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::Value;

use super::{Spend, Tokens};
use crate::dialects::{first_present, items, parse};
use crate::lines::Lines;
use crate::transcript::Transcript;

const TOKEN_FIELDS: [&str; 4] =
    ["input_tokens", "output_tokens", "cache_read_input_tokens", "cache_creation_input_tokens"];
const DISPATCH_TOOLS: [&str; 2] = ["Agent", "Task"];

#[derive(Default)]
pub(super) struct Session {
    pub path: PathBuf,
    pub folders: HashSet<PathBuf>,
    pub commands: Vec<String>,
    own: Tally,
    /// By agent id.
    tallies: BTreeMap<String, Tally>,
    /// Each dispatching call's id and label.
    dispatches: Vec<(String, String)>,
    /// By call id.
    agent_ids: HashMap<String, String>,
    /// What a call's result says of its agent, by call id.
    reported: HashMap<String, Spend>,
}

#[derive(Default)]
struct Tally {
    /// The first and last times.
    span: Option<(i64, i64)>,
    calls: HashSet<(String, String)>,
    /// By message: each of its blocks has a row, and each row repeats the usage so far.
    usage: HashMap<String, Tokens>,
}

impl Session {
    /// Rows whose ids are in `seen` are passed over, and the others' ids are added.
    pub fn read(
        path: &Path,
        period: &RangeInclusive<i64>,
        seen: &mut HashSet<String>,
    ) -> io::Result<Self> {
        let mut session = Self { path: path.to_owned(), ..Self::default() };
        let mut read = |file: &Path, session: &mut Self| {
            let mut lines = Lines::new(File::open(file)?);
            let mut visit = |line: &[u8]| parse(line).map(|row| session.add(&row, period, seen));
            while lines.next_block(|line| visit(line).unwrap_or_default())? {}
            io::Result::Ok(())
        };
        read(path, &mut session)?;
        let mut subagents: Vec<_> = Transcript::all_in(&path.with_extension("")).collect();
        subagents.sort_by_key(|it| it.stamp.modified);
        for subagent in subagents {
            // An agent whose file cannot be read is one that is not recorded.
            let _ = read(&subagent.path, &mut session);
            session.link(&subagent.path);
        }
        Ok(session)
    }

    fn add(&mut self, row: &Value, period: &RangeInclusive<i64>, seen: &mut HashSet<String>) {
        // The output of `--output-format stream-json` has only its last row's usage complete.
        let is_stream = row["session_id"].is_string();
        if is_stream && row["type"] == "result" {
            self.own.count_usage(text(&row["uuid"]), &row["usage"]);
        }
        let time = row["timestamp"].as_str().and_then(|it| it.parse::<Timestamp>().ok());
        let Some(time) = time.map(Timestamp::as_millisecond) else { return };
        if !matches!(row["type"].as_str(), Some("user" | "assistant"))
            || !period.contains(&time)
            || row["uuid"].as_str().is_some_and(|id| !seen.insert(id.to_owned()))
        {
            return;
        }
        self.folders.extend(row["cwd"].as_str().map(PathBuf::from));
        let message = &row["message"];
        let tally = match first_present([&row["agentId"], &row["agent_id"]]).as_str() {
            Some(agent) => self.tallies.entry(agent.to_owned()).or_default(),
            None => &mut self.own,
        };
        let (first, last) = tally.span.unwrap_or((time, time));
        tally.span = Some((first.min(time), last.max(time)));
        if !is_stream && message["model"] != "<synthetic>" {
            tally.count_usage(
                text(first_present([&message["id"], &row["uuid"]])),
                &message["usage"],
            );
        }
        for block in items(&message["content"]) {
            if block["type"] == "tool_use" {
                let (call, input) = (text(&block["id"]), &block["input"]);
                let is_new = tally.calls.insert((text(&message["id"]), call.clone()));
                self.commands.extend(input["command"].as_str().map(str::to_owned));
                if is_new && DISPATCH_TOOLS.iter().any(|tool| block["name"] == *tool) {
                    self.dispatches.push((call, text(&input["description"])));
                }
            }
            let result = first_present([&row["toolUseResult"], &row["tool_use_result"]]);
            if block["type"] == "tool_result" && result.is_object() {
                let call = text(&block["tool_use_id"]);
                self.agent_ids
                    .extend(result["agentId"].as_str().map(|it| (call.clone(), it.into())));
                // Its `totalTokens` are those of the agent's last request alone.
                let (milliseconds, tool_calls) =
                    (result["totalDurationMs"].as_u64(), result["totalToolUseCount"].as_u64());
                self.reported.insert(call, Spend { milliseconds, tool_calls, tokens: None });
            }
        }
    }

    /// The file beside an agent's transcript names its call even before that call has a result.
    fn link(&mut self, transcript: &Path) {
        let file = Some(transcript.with_extension("meta.json")).filter(|it| it.is_file());
        let meta = file.and_then(|it| parse(&fs::read(it).ok()?)).unwrap_or_default();
        let name = transcript.file_stem().unwrap_or_default().to_string_lossy();
        if let Some((call, agent)) = meta["toolUseId"].as_str().zip(name.strip_prefix("agent-")) {
            self.agent_ids.insert(call.to_owned(), agent.to_owned());
        }
    }

    pub fn own_spend(&self) -> Spend {
        self.own.spend()
    }

    /// An agent that worked without a known dispatch goes by its id.
    pub fn agents(&self) -> Vec<(String, Spend)> {
        let mut unlisted: BTreeMap<_, _> = self.tallies.iter().collect();
        let mut agents = Vec::new();
        for (call, label) in &self.dispatches {
            let id = self.agent_ids.get(call);
            match id.and_then(|id| unlisted.remove(id)) {
                Some(tally) => agents.push((label.clone(), tally.spend())),
                // An agent that is resumed is still one agent.
                None if id.is_some_and(|id| self.tallies.contains_key(id)) => {}
                None => {
                    agents.push((
                        label.clone(),
                        self.reported.get(call).copied().unwrap_or_default(),
                    ));
                }
            }
        }
        agents.extend(unlisted.into_iter().map(|(id, tally)| (id.clone(), tally.spend())));
        agents
    }
}

impl Tally {
    fn count_usage(&mut self, message: String, usage: &Value) {
        // Only the cache's counts may be left out. Anything else would pass for a count of 0.
        if TOKEN_FIELDS[..2].iter().all(|field| usage[field].is_u64()) {
            let known = self.usage.entry(message).or_default();
            for (count, field) in known.iter_mut().zip(TOKEN_FIELDS) {
                *count = usage[field].as_u64().unwrap_or_default().max(*count);
            }
        }
    }

    fn spend(&self) -> Spend {
        Spend {
            milliseconds: self.span.map(|(first, last)| last.abs_diff(first)),
            tool_calls: self.span.map(|_| self.calls.len() as u64),
            tokens: self.usage.values().copied().reduce(super::add_tokens),
        }
    }
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}
