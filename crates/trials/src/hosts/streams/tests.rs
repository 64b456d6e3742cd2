use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use crate::FailureCause::{Isolation, NoLogin, Other, Quota, Timeout, Unreadable};
use crate::hosts::process::Exit;
use crate::hosts::transcript::Transcript;
use crate::hosts::{HostId, isolation};
use crate::{Ending, FailureCause, Mode, Observation, Side, Subject, Trial};

const NAME: &str = "release-notes";
const TEXT: &str = "---\nname: release-notes\ndescription: Use for release-notes jobs.\n---\n\n\
                    BODY of release-notes: answer in one line.\n";
const DONE: Result<Ending, FailureCause> = Ok(Ending::Done);
const WELL: Exit = Exit::Ended(Some(0));

/// Each capture, how it ends, and how often it shows the skill being used. A stored transcript is
/// no stream: it must not pass for one.
const CAPTURES: &[(&str, Result<Ending, FailureCause>, usize)] = &[
    ("claude-code/baseline", DONE, 0),
    ("claude-code/budget", Err(Other), 1),
    ("claude-code/error-401", Err(NoLogin), 0),
    ("claude-code/error-404-model", Err(Other), 0),
    ("claude-code/error-429", Err(Quota), 0),
    ("claude-code/error-500", Err(Other), 0),
    ("claude-code/error-529", Err(Other), 0),
    ("claude-code/error-overloaded-midstream", Err(Other), 0),
    ("claude-code/error-recovered", DONE, 0),
    ("claude-code/error-sigint", Err(Other), 0),
    ("claude-code/error-timeout", Err(Timeout), 0),
    ("claude-code/max-turns", Ok(Ending::TurnLimit), 1),
    ("claude-code/model-fallback", Err(Other), 0),
    ("claude-code/not-logged-in", Err(NoLogin), 0),
    ("claude-code/skill-call", DONE, 1),
    ("claude-code/skill-denied", DONE, 1),
    ("claude-code/skill-in-subagent", DONE, 1),
    ("claude-code/skill-read-directly", DONE, 1),
    ("claude-code/skill-unknown", DONE, 0),
    ("claude-code/slash-invoked", DONE, 0),
    ("claude-code/text-only", DONE, 0),
    ("claude-code/transcript-skill-call", Err(Unreadable), 1),
    ("claude-code/transcript-slash", Err(Unreadable), 0),
    ("claude-code/write-and-denied", DONE, 1),
    ("codex/dollar-invoked", DONE, 0),
    ("codex/error-401", Err(NoLogin), 0),
    ("codex/error-429", Err(Quota), 0),
    ("codex/error-500", Err(Other), 0),
    ("codex/error-overloaded", Err(Other), 0),
    ("codex/error-recovered", DONE, 0),
    ("codex/error-refused", Err(Other), 0),
    ("codex/error-usage-limit", Err(Quota), 0),
    ("codex/listing-budget-warning", DONE, 0),
    ("codex/read-only-denied", DONE, 0),
    ("codex/skill-read", DONE, 1),
    ("codex/skill-read-workdir", DONE, 1),
    ("codex/text-only", DONE, 0),
    ("codex/transcript-dollar", Err(Unreadable), 0),
    ("codex/transcript-skill-read", Err(Unreadable), 0),
    ("codex/write", DONE, 1),
    ("gemini/error-401", Err(NoLogin), 0),
    ("gemini/skill-call", DONE, 1),
    ("gemini/skill-denied", DONE, 1),
    ("opencode/error-401", Err(NoLogin), 0),
    ("opencode/skill-call", DONE, 1),
];

fn trial(mode: Mode, side: Side) -> Trial {
    let subject = Subject {
        name: NAME.into(),
        folder_name: "notes".into(),
        description: "Use for release-notes jobs.".into(),
        main_text: TEXT.into(),
        ..Subject::default()
    };
    Trial::new(String::new(), mode, Duration::from_secs(9)).on_side(side, &Arc::new(subject))
}

fn replay(host: HostId, trial: &Trial, stream: &str, mut exit: Exit) -> Observation {
    let mut transcript = Transcript::new(host, trial);
    for line in stream.lines() {
        transcript.read_line(line);
        if transcript.is_settled() {
            exit = Exit::Stopped;
            break;
        }
    }
    transcript.finish(exit, "")
}

fn ending(seen: &Observation) -> Result<Ending, FailureCause> {
    seen.failure().map_or(Ok(seen.ending.clone()), |failure| Err(failure.cause))
}

fn lines(events: &[Value]) -> String {
    events.iter().map(|event| format!("{event}\n")).collect()
}

fn claude_call(tool: &str, input: Value) -> Value {
    let block = json!({"type": "tool_use", "id": input.to_string(), "name": tool, "input": input});
    json!({"type": "assistant", "message": {"content": [block]}})
}

#[test]
fn every_capture_ends_as_expected() {
    let Some(corpus) = std::env::var_os("SKILLMARK_CORPUS") else {
        return eprintln!("skipped: SKILLMARK_CORPUS is not set");
    };
    let folder = PathBuf::from(corpus).join("../cases/streams");
    let file = |name| folder.join(format!("{name}.jsonl"));
    let found = walkdir::WalkDir::new(&folder).min_depth(2).into_iter();
    let found: BTreeSet<_> = found.map(|entry| entry.unwrap().into_path()).collect();
    assert_eq!(found, CAPTURES.iter().map(|capture| file(capture.0)).collect());

    for (name, expected, uses) in CAPTURES {
        let host = name.split('/').next().unwrap().parse().unwrap();
        let stream = fs::read_to_string(file(name)).unwrap();
        let seen = replay(host, &trial(Mode::Task, Side::With), &stream, WELL);
        assert_eq!(&ending(&seen), expected, "{name}");
        let used = seen.calls().filter(|call| call.skill.as_deref() == Some(NAME));
        assert_eq!(used.count(), *uses, "{name}");
        if *expected == DONE {
            assert_eq!((&*seen.answer, &seen.facts.notes), ("Done.", &Vec::new()), "{name}");
            assert!(seen.spent.tokens > Some(0), "{name}");
        }
    }
}

#[test]
fn a_trigger_trial_ends_at_the_skill_or_after_its_calls() {
    let stream = lines(&[
        claude_call("Bash", json!({"command": "ls"})),
        claude_call("Skill", json!({"skill": "kit:other"})),
        claude_call("Skill", json!({"skill": "/notes"})),
        claude_call("Bash", json!({"command": "pwd"})),
    ]);
    let skills = |most_calls| {
        let trial = trial(Mode::Trigger { most_calls }, Side::With);
        let seen = replay(HostId::ClaudeCode, &trial, &stream, WELL);
        assert_eq!(seen.ending, Ending::Decided);
        seen.calls().map(|call| call.skill.clone().unwrap_or_default()).collect::<Vec<_>>()
    };
    assert_eq!(skills(9), ["", "other", NAME]);
    assert_eq!(skills(2), ["", "other"]);
}

#[test]
fn a_host_that_dies_or_hangs_after_starting_measures_nothing() {
    let stream = lines(&[json!({"type": "system", "subtype": "init", "skills": [NAME]})]);
    let trial = trial(Mode::Trigger { most_calls: 3 }, Side::With);
    let endings = [WELL, Exit::Ended(Some(1)), Exit::Ended(None), Exit::TimedOut, Exit::Flooded]
        .map(|exit| ending(&replay(HostId::ClaudeCode, &trial, &stream, exit)));
    assert_eq!(endings, [Unreadable, Other, Other, Timeout, Unreadable].map(Err));
}

#[test]
fn an_unknown_event_is_noted_and_decides_nothing() {
    let trial = trial(Mode::Task, Side::With);
    let strange = "not json\n{\"type\":\"turn.concluded\"}\n";
    let alone = replay(HostId::Codex, &trial, strange, WELL);
    assert_eq!(ending(&alone), Err(Unreadable));
    assert!(alone.failure().unwrap().message.contains("turn.concluded"));

    let whole = format!("{strange}{}", json!({"type": "turn.completed"}));
    let seen = replay(HostId::Codex, &trial, &whole, WELL);
    assert_eq!(seen.ending, Ending::Done);
    assert!(seen.facts.notes[0].contains("turn.concluded"));
}

#[test]
fn a_baseline_that_reads_the_skill_is_a_set_up_error() {
    let trial = trial(Mode::Task, Side::Without);
    let check = |command: &str, output: &str, status: &str| {
        let item = json!({"id": "1", "type": "command_execution", "command": command,
                          "aggregated_output": output, "status": status});
        let stream = lines(&[json!({"type": "item.completed", "item": item})]);
        let seen = replay(HostId::Codex, &trial, &stream, WELL);
        isolation::check_calls(&trial, &seen).map_err(|failure| failure.cause)
    };
    assert_eq!(check("cat /srv/kit/*/*", TEXT, "completed"), Err(Isolation));
    assert_eq!(check("cat .agents/skills/notes/SKILL.md", "No such file", "failed"), Ok(()));
}

#[test]
fn a_listing_must_hold_the_skill_and_no_other() {
    let check = |side, listed: &[&str]| {
        let listed: Vec<_> = listed.iter().map(|&name| name.to_owned()).collect();
        isolation::check_listing(HostId::ClaudeCode, &trial(Mode::Task, side), &listed).is_ok()
    };
    assert!(check(Side::With, &["notes"]) && check(Side::Without, &[]));
    assert!(!check(Side::With, &[]), "hidden");
    assert!(!check(Side::With, &[NAME, "decoy"]), "a decoy");
    assert!(!check(Side::Without, &[NAME]), "the installed copy");
}

#[test]
fn codewhale_may_search_before_its_first_move() {
    let load = |input| json!({"type": "tool_use", "name": "load_skill", "input": input});
    let stream = lines(&[
        json!({"type": "metadata", "meta": {"model": "small"}}),
        load(json!({"query": "notes"})),
        load(json!({"name": "list"})),
        load(json!({"name": NAME})),
    ]);
    let trial = trial(Mode::Trigger { most_calls: 1 }, Side::With);
    let seen = replay(HostId::Codewhale, &trial, &stream, WELL);
    assert_eq!(Vec::from_iter(seen.calls().map(|call| call.skill.as_deref())), [Some(NAME)]);
    assert_eq!(seen.facts.model.as_deref(), Some("small"));
}
