use std::fs;
use std::os::unix::fs::symlink;

use skillmark_trials::hosts::{HostId, Workspace};
use skillmark_trials::{Mode, PackedFile, Subject};

use crate::{Computer, INIT, MINUTE, RESULT, trial_of};

fn paths(files: &[PackedFile]) -> Vec<&str> {
    files.iter().map(|file| &*file.path).collect()
}

#[test]
fn evidence_stays_behind_even_through_a_link() {
    let computer = Computer::new();
    let skill = computer.skill("kit/tides", "Plot it.");
    for path in ["evals/evals.json", "goldens/g1/output.md", "MISSES.md", ".skillgauntlet/q.json"] {
        computer.write(&format!("kit/tides/{path}"), "The answer");
    }
    computer.program("kit/tides/plot.sh", "");
    symlink("goldens", skill.dir.join("examples")).unwrap();
    symlink(computer.write("kit/style.md", "Be brief."), skill.dir.join("style.md")).unwrap();

    let subject = Subject::read(&skill).unwrap();
    assert_eq!(paths(&subject.files), ["SKILL.md", "plot.sh", "style.md"]);
    assert_eq!(
        Vec::from_iter(subject.files.iter().map(|it| it.is_executable)),
        [false, true, false]
    );
}

#[test]
fn a_link_to_the_users_own_files_is_refused() {
    for target in ["home/diary.md", "kit/.env"] {
        let computer = Computer::new();
        let skill = computer.skill("kit/tides", "Read notes.md.");
        symlink(computer.write(target, "Private"), skill.dir.join("notes.md")).unwrap();
        let message = Subject::read(&skill).unwrap_err().message;
        assert!(message.contains("notes.md") && message.contains(target), "{message}");
    }
}

#[tokio::test]
async fn companions_and_plugin_files_come_along() {
    let computer = Computer::new();
    let body = "Read ../moon/SKILL.md and ../../docs/units.md. Run ${CLAUDE_PLUGIN_ROOT}/bin/plot.";
    let skill = computer.skill("coast/skills/tides", body);
    computer.skill("coast/skills/moon", "Then use the `charts` skill.");
    computer.skill("coast/skills/charts", "Draw.");
    computer.skill("coast/skills/plot", "Unrelated.");
    computer.write("coast/skills/moon/evals/evals.json", "The answer");
    for path in [".claude-plugin/plugin.json", "bin/plot", "bin/lib", "docs/units.md", "hooks/x"] {
        computer.write(&format!("coast/{path}"), "{}");
    }
    computer.program("bin/claude", &format!("{INIT}; {RESULT}"));

    let trial = trial_of(&skill, Mode::Task);
    let subject = trial.skill.as_ref().unwrap();
    let companions = subject.companions.iter().map(|it| (&*it.name, paths(&it.files)));
    assert_eq!(
        Vec::from_iter(companions),
        [("moon", vec!["SKILL.md"]), ("charts", vec!["SKILL.md"])]
    );
    assert_eq!(paths(&subject.plugin_files), ["bin/lib", "bin/plot", "docs/units.md"]);

    let workspace = computer.run(HostId::ClaudeCode, &trial).await.workspace.unwrap();
    let copy = workspace.path().join(".claude/skills/tides");
    let text = fs::read_to_string(copy.join("SKILL.md")).unwrap();
    let named = text.split_whitespace().filter(|word| word.contains('/'));
    let found = named.filter(|path| copy.join(path.trim_end_matches('.')).is_file());
    assert_eq!(found.count(), 3, "{text}");
}

#[test]
fn a_workspace_is_a_git_root_outside_the_home_folder() {
    let mut computer = Computer::new();
    computer.set("TMPDIR", computer.write("home/tmp/x", "").parent().unwrap());
    let workspace = Workspace::create(&computer.environment, &[]).unwrap();
    let path = workspace.path().to_owned();
    assert!(!path.starts_with(computer.path.join("home")));
    let mut git = std::process::Command::new("git");
    let root = git.args(["rev-parse", "--show-toplevel"]).current_dir(&path).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&root.stdout).trim(), path.to_str().unwrap());
    drop(workspace);
    assert!(!path.exists());
}

#[test]
fn a_cases_file_can_neither_leave_the_workspace_nor_configure_the_agent() {
    let computer = Computer::new();
    for path in ["../home/x", "/x", "a/../.claude/settings.json", ".Git/config", "opencode.jsonc"] {
        let made = Workspace::create(&computer.environment, &[PackedFile::new(path, "")]);
        assert!(made.err().expect(path).message.contains(path));
    }
}

#[tokio::test]
async fn only_what_the_agent_wrote_is_produced() {
    let computer = Computer::new();
    computer.write("home/diary.md", "Private");
    let work = r"echo more >> edited; printf '\0' > new; ln -s ~/diary.md link";
    computer.program("bin/claude", &format!("{INIT}; {work}; {RESULT}"));
    let mut trial = computer.trial(Mode::Task);
    trial.files = ["edited", "kept"].map(|path| PackedFile::new(path, "old\n")).into();

    let files = computer.run(HostId::ClaudeCode, &trial).await.observation.files;
    let files = Vec::from_iter(files.iter().map(|it| (&*it.path, it.is_new, it.text.as_deref())));
    assert_eq!(files, [("edited", false, Some("old\nmore\n")), ("new", true, None)]);
}

#[tokio::test]
async fn a_skills_command_gets_no_key_and_no_home() {
    let mut computer = Computer::new();
    computer.set("OPENAI_API_KEY", "tea-kettle-42");
    let workspace = Workspace::create(&computer.environment, &[PackedFile::new("a", "")]).unwrap();
    let ran = workspace.run_command("[ -f a ] && export -p", MINUTE).await.unwrap();
    assert!(ran.succeeded && ran.output.contains("HOME="));
    assert!(!ran.output.contains("OPENAI") && !ran.output.contains("HERE"));
    assert!(!ran.output.contains(computer.path.join("home").to_str().unwrap()));
    assert!(!workspace.run_command("exit 3", MINUTE).await.unwrap().succeeded);
}
