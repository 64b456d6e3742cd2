//! The steps of `action.yml`, run as a runner runs them. Only cargo is a stand-in: it hands over
//! the program under test, as a release build would take minutes.

use serde_json::Value;

use super::{PIPE, repository};
use crate::support::{Run, TestHome};

fn run_action(home: &mut TestHome, inputs: &[(&str, &str)]) -> Run {
    let action: Value = serde_saphyr::from_str(include_str!("../../../action.yml")).unwrap();
    let cargo = r#"test -f action.yml && for last; do :; done && mkdir -p "$last/release" &&"#;
    let program = env!("CARGO_BIN_EXE_skillmark");
    home.script("bin/cargo", &format!(r#"{cargo} ln -sf '{program}' "$last/release""#));
    home.set("GITHUB_ACTION_PATH", concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    home.set("RUNNER_TEMP", "~/scratch");
    let run_step = |step: &Value| {
        for (variable, value) in step["env"].as_object().into_iter().flatten() {
            let name = value.as_str().unwrap().strip_prefix("${{ inputs.").unwrap();
            let name = name.strip_suffix(" }}").unwrap();
            let given = inputs.iter().find(|input| input.0 == name).map(|input| input.1);
            home.set(variable, given.or(action["inputs"][name]["default"].as_str()).unwrap());
        }
        let script = step["run"].as_str().unwrap();
        assert!(!script.contains("${{"), "an input could become a command: {script}");
        let script = format!("PATH=~/bin:$PATH\nexec 2>&1\n{script}");
        home.tool("bash", &["--noprofile", "--norc", "-eo", "pipefail", "-c", &script])
    };
    let steps = action["runs"]["steps"].as_array().unwrap().iter();
    steps.map(run_step).reduce(|before, last| (before.success(), last).1).unwrap()
}

fn pull_request() -> TestHome {
    let mut home = repository();
    home.git(&["update-ref", "refs/remotes/origin/main", "main"]);
    home.set("GITHUB_BASE_REF", "main");
    home
}

#[test]
fn a_pull_request_fails_on_a_regression_and_leaves_sarif() {
    let mut home = pull_request();
    home.skill("more skills/steep");
    let inputs = [
        ("paths", "skills\n  more skills\n"),
        ("checks", "doctor audit fresh"),
        ("sarif", "scratch/out"),
    ];
    run_action(&mut home, &inputs).success().prints("Nothing is worse");
    home.append("more skills/steep/SKILL.md", PIPE);
    let run = run_action(&mut home, &inputs).exits(1);
    run.prints("::error file=more skills/steep/SKILL.md,line=6,title=injection-scan::")
        .prints("::error file=more skills/steep/SKILL.md,line=6,title=C6::");
    for (check, rule) in [("doctor", "injection-scan"), ("audit", "C6")] {
        let log: Value = home.read(&format!("scratch/out/{check}.sarif")).parse().unwrap();
        assert_eq!(log["runs"][0]["results"][0]["ruleId"], rule);
    }
}

#[test]
fn with_no_base_every_skill_must_pass() {
    let mut home = repository();
    run_action(&mut home, &[]).success();
    run_action(&mut home, &[("level", "tested"), ("strict", "true")]).exits(1);
    home.append("skills/brew/SKILL.md", PIPE);
    home.commit();
    run_action(&mut home, &[("checks", "audit")]).exits(1);
    run_action(&mut home, &[("checks", "audit"), ("fail-on", "fail")]).success();
}

#[test]
fn a_bad_input_fails_and_stays_text() {
    let mut home = pull_request();
    for input in ["paths", "base", "checks", "level", "strict", "fail-on", "groups"] {
        let run =
            run_action(&mut home, &[(input, "$(touch ran); ##[x]")]).exits(2).prints("::error::");
        assert!(!home.path("ran").exists());
        let before = run.stdout.split("##[x]").next().unwrap();
        assert!(before == run.stdout || before.contains("::stop-commands::"), "{run}");
    }
    run_action(&mut home, &[("checks", " ")]).exits(2);
    run_action(&mut home, &[("paths", "--help")]).exits(2);
}
