//! An observation in the making, filled in from a host's events.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use skillmark_messages::tr;
use skillmark_skill::names::SKILL_MD;

use super::process::Exit;
use super::subject::bare_name;
use super::{HostId, failures, streams};
use crate::literals::regex;
use crate::{Ending, FailureCause, Mode, Observation, Step, Subject, ToolCall, Trial};

static SKILL_FILE: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"skills[/\\]+(?:[^\s"'/\\]+[/\\]+)*?([^\s"'/\\*]+)[/\\]+SKILL\.md"#));

/// What a trial has shown, if its host wrote `stream` and then exited well.
pub fn read_stream(host: HostId, trial: &Trial, stream: &str) -> Observation {
    let mut transcript = Transcript::new(host, trial);
    stream.lines().for_each(|line| transcript.read_line(line));
    let exit = if transcript.is_settled() { Exit::Stopped } else { Exit::Ended(Some(0)) };
    transcript.finish(exit, "")
}

pub(super) struct Transcript<'a> {
    host: HostId,
    trial: &'a Trial,
    pub seen: Observation,
    ending: Option<Ending>,
    /// Each call's place among the steps, by the host's id for it.
    calls: HashMap<String, usize>,
    unknown: BTreeSet<String>,
}

impl<'a> Transcript<'a> {
    pub fn new(host: HostId, trial: &'a Trial) -> Self {
        let (seen, calls, unknown) = Default::default();
        Self { host, trial, seen, ending: None, calls, unknown }
    }

    pub fn read_line(&mut self, line: &str) {
        let Ok(event) = serde_json::from_str::<Value>(line) else { return };
        let Some(kind) = event["type"].as_str() else { return };
        if self.is_settled() {
            // After the deciding step, only what the trial cost still counts.
            let mut rest = Self::new(self.host, self.trial);
            streams::read(self.host, kind, &event, &mut rest);
            if rest.seen.spent.tokens > Some(0) {
                self.seen.spent = rest.seen.spent;
            }
        } else if streams::read(self.host, kind, &event, self).is_none() {
            self.skipped(kind);
        }
    }

    pub fn skipped(&mut self, kind: &str) {
        self.unknown.insert(kind.to_owned());
    }

    pub fn said(&mut self, text: &str) {
        if !text.trim().is_empty() {
            self.seen.steps.push(Step::Said { text: text.to_owned() });
            self.seen.answer = text.to_owned();
        }
    }

    /// For a host that sends a message in pieces.
    pub fn went_on(&mut self, piece: &str) {
        match self.seen.steps.last_mut() {
            Some(Step::Said { text }) => {
                text.push_str(piece);
                self.seen.answer.push_str(piece);
            }
            _ => self.said(piece),
        }
    }

    /// A call that is announced again under the same id counts once.
    pub fn called(&mut self, id: &str, tool: &str, input: &Value, kind: CallKind) {
        if !id.is_empty() && self.calls.contains_key(id) {
            return;
        }
        let input = input.to_string();
        let skill = match kind {
            CallKind::Loads(name) => Some(name),
            CallKind::MayRead => self.skill_read_by(&input),
            CallKind::Other => None,
        };
        let skill = skill.map(|name| match self.trial.target().filter(|it| it.is_called(name)) {
            Some(target) => target.name.clone(),
            None => bare_name(name).to_owned(),
        });
        self.calls.insert(id.to_owned(), self.seen.steps.len());
        let call = ToolCall { tool: tool.to_owned(), input, skill, ..ToolCall::default() };
        self.seen.steps.push(Step::Called(call));
    }

    /// Of several skills that one command reads, the one under test counts.
    fn skill_read_by<'t>(&self, input: &'t str) -> Option<&'t str> {
        let read = SKILL_FILE.captures_iter(input).filter_map(|it| Some(it.get(1)?.as_str()));
        read.min_by_key(|name| !self.trial.target().is_some_and(|it| it.is_called(name)))
    }

    pub fn answered(&mut self, id: &str, output: String, failed: bool) {
        let step = self.calls.get(id).and_then(|&at| self.seen.steps.get_mut(at));
        let Some(Step::Called(call)) = step else { return };
        // A command may reach the file by any path, such as `cat SKILL.md` in its folder.
        if let Some(target) = self.trial.target().filter(|it| is_shown_in(it, &output)) {
            call.skill.get_or_insert_with(|| target.name.clone());
        }
        (call.output, call.failed) = (Some(output), failed);
    }

    pub fn end(&mut self, ending: Ending) {
        if !matches!(self.ending, Some(Ending::Failed(_))) {
            self.ending = Some(ending);
        }
    }

    pub fn fail(&mut self, status: Option<u64>, text: &str) {
        self.end(Ending::Failed(failures::reported(self.host, status, text)));
    }

    /// Whether there is no reason to let the agent go on.
    pub fn is_settled(&self) -> bool {
        let Mode::Trigger { most_calls } = self.trial.mode else { return false };
        let name = self.trial.skill.as_ref().map(|skill| &skill.name);
        let mut calls = self.seen.calls().zip(1..);
        calls.any(|(call, number)| {
            let is_open =
                call.skill.is_none() && call.output.is_none() && call.input.contains(SKILL_MD);
            (name.is_some() && call.skill.as_ref() == name)
                || number > most_calls
                || (number == most_calls && !is_open)
        })
    }

    /// Only a host that says it has finished, and then exits well, has measured anything.
    pub fn finish(mut self, exit: Exit, errors: &str) -> Observation {
        let host = self.host.label();
        let unknown = Vec::from_iter(self.unknown).join(", ");
        if !unknown.is_empty() {
            self.seen.facts.notes.push(tr!("host-unknown-events", host = host, events = &unknown));
        }
        self.seen.ending = match (self.ending, exit) {
            (Some(Ending::Failed(failure)), _) => Ending::Failed(failure),
            (_, Exit::Stopped) => Ending::Decided,
            (Some(Ending::TurnLimit), _) => Ending::TurnLimit,
            (Some(ending), Exit::Ended(Some(0))) => ending,
            (_, Exit::TimedOut) => {
                Ending::Failed(failures::timed_out(self.host, self.trial.time_limit))
            }
            (None, Exit::Ended(Some(0))) if !unknown.is_empty() => {
                let message = tr!("host-unknown-ending", host = host, events = unknown);
                Ending::Failed(failures::unreadable(message))
            }
            _ => {
                let lines: Vec<_> = errors.lines().filter(|it| !it.trim().is_empty()).collect();
                let text = lines[lines.len().saturating_sub(3)..].join(" ");
                let mut failure = failures::reported(self.host, None, &text);
                if failure.cause == FailureCause::Other {
                    let cause = [exit.describe(), text].join(" ");
                    failure.message = tr!("host-unfinished", host = host, cause = cause.trim());
                    if matches!(exit, Exit::Ended(Some(0)) | Exit::Flooded) {
                        failure = failures::unreadable(failure.message);
                    }
                }
                Ending::Failed(failure)
            }
        };
        self.seen
    }
}

pub(super) enum CallKind<'a> {
    /// The host's tool for skills, with the name as the model wrote it.
    Loads(&'a str),
    /// A command, or the reading of a file.
    MayRead,
    Other,
}

/// Whether `output` holds the start of the skill's description and the longest line of its body.
fn is_shown_in(skill: &Subject, output: &str) -> bool {
    let body = skill.main_text.splitn(3, "---").last().unwrap_or_default();
    let line = body.lines().map(str::trim).max_by_key(|line| line.len()).unwrap_or_default();
    let mut words = skill.description.split(|it: char| !it.is_alphanumeric()).take(8);
    !line.is_empty()
        && output.contains(&line[..line.floor_char_boundary(200)])
        && output.contains("description:")
        && words.all(|word| output.contains(word))
}
