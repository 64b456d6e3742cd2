use std::collections::BTreeMap;

use skillmark_trials::hosts::{self, HostChoice, HostId};
use skillmark_trials::{Ending, FailureCause, Mode};

use crate::{Computer, INIT, RESULT};

const TRIGGER: Mode = Mode::Trigger { most_calls: 1 };

#[tokio::test]
async fn programs_are_found_on_the_path_by_override_and_through_the_login_shell() {
    let mut computer = Computer::new();
    computer.program("bin/claude", "");
    computer.program("managed/gemini", "");
    let shell = computer.program("shell", "echo Welcome; echo PATH=$HERE/managed");
    computer.set("SHELL", shell);
    let overrides = BTreeMap::from([
        (HostId::Codex, computer.program("elsewhere/my-codex", "")),
        (HostId::OpenCode, computer.path.join("gone")),
    ]);
    let found = async |environment| {
        let all = hosts::detect(environment, &overrides).await.into_iter();
        Vec::from_iter(all.filter(|it| it.version.as_deref() == Some("1.2.3")).map(|it| it.host))
    };

    assert_eq!(found(&computer.environment).await, [HostId::ClaudeCode, HostId::Codex]);
    let wider = hosts::with_login_path(&computer.environment).await;
    assert_eq!(found(&wider).await, [HostId::ClaudeCode, HostId::Codex, HostId::Gemini]);
}

#[tokio::test]
async fn a_choice_that_cannot_work_is_refused_before_any_trial() {
    let computer = Computer::new();
    assert_eq!(computer.refusal(HostChoice::default()).await.cause, FailureCause::MissingProgram);
    computer.program("bin/claude", "");
    computer.program("bin/codewhale", "");
    let refused = [
        (HostId::ClaudeCode, Some("Sonnet"), Some("https://gate.example/v1"), "gate.example"),
        (HostId::ClaudeCode, None, Some("https://me:pw@gate.example"), "password"),
        (HostId::Codex, None, Some("https://gate.example"), "cannot be chosen"),
        (HostId::Codewhale, None, None, "DEEPSEEK_API_KEY"),
        (HostId::Api, Some("small"), None, "OPENAI_BASE_URL"),
        (HostId::Api, Some("small"), Some("localhost:8080"), "http"),
        (HostId::Api, None, Some("http://localhost:8080"), "model"),
    ];
    for (host, model, backend, words) in refused {
        let (model, backend) = (model.map(String::from), backend.map(String::from));
        let failure = computer.refusal(HostChoice { host, model, backend, program: None }).await;
        assert!(failure.message.contains(words), "{failure:?}");
    }
}

#[tokio::test]
async fn conditions_name_the_users_gateway_without_its_password() {
    let computer = Computer::new();
    computer.program("bin/claude", "");
    let settings =
        r#"{"model": "big", "env": {"ANTHROPIC_BASE_URL": "https://me:pw@gate.example/x"}}"#;
    computer.write("home/.claude/settings.json", settings);
    let it = hosts::open(&HostChoice::default(), &computer.environment).await.unwrap().conditions;
    assert_eq!((&*it.backend, it.model.as_deref()), ("gate.example", Some("big")));
}

#[tokio::test]
async fn codebuddy_gets_the_skill_without_its_inline_commands() {
    let computer = Computer::new();
    let init = INIT.replace(r#""tides""#, r#""tides","built-in""#);
    let script = format!("cat - .codebuddy/skills/tides/SKILL.md > ~/seen; {init}; {RESULT}");
    computer.program("bin/codebuddy", &script);
    let seen = computer.run(HostId::CodeBuddy, &computer.trial(TRIGGER)).await.observation;
    assert_eq!(seen.ending, Ending::Done);
    let given = computer.read("home/seen");
    assert!(given.starts_with("High water?") && given.contains("`date`") && !given.contains("!`"));

    let task = computer.run(HostId::CodeBuddy, &computer.trial(Mode::Task)).await.observation;
    assert!(task.failure().unwrap().message.contains("cannot run"));
}

#[tokio::test]
async fn codewhale_finds_the_skill_in_a_scratch_home() {
    let mut computer = Computer::new();
    computer.set("DEEPSEEK_API_KEY", "tea-kettle-42");
    computer.skill("home/.agents/skills/decoy", "");
    let script = r#"echo "$*" $(ls ~/.agents/skills) > $HERE/seen; echo '{"type":"done"}'"#;
    computer.program("bin/codewhale", script);
    let seen = computer.run(HostId::Codewhale, &computer.trial(TRIGGER)).await.observation;
    assert_eq!(seen.ending, Ending::Done);
    assert!(computer.read("seen").ends_with("stream-json -- High water? tides\n"));
    assert!(seen.facts.notes[0].contains("not confirmed"));
}
