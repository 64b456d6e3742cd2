//! The user's settings are never lost; the index is only a cache.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Child;

use serde_json::json;

use crate::support::{APPROVER, TestHome, column};

const SETTINGS: &str = "data/settings.json";

fn with_skill() -> TestHome {
    let home = TestHome::new();
    home.skill(".claude/skills/brew");
    home
}

#[test]
fn the_data_folder_follows_its_variables() {
    let mut home = TestHome::new();
    assert_eq!(home.json(&["settings"])["data_folder"], "~/data");
    home.unset("SKILLMARK_HOME");
    if cfg!(target_os = "linux") {
        assert_eq!(home.json(&["settings"])["data_folder"], "~/.local/share/skillmark");
        assert_eq!(
            home.set("XDG_DATA_HOME", "~/xdg").json(&["settings"])["data_folder"],
            "~/xdg/skillmark"
        );
    }
    home.unset("XDG_DATA_HOME").unset("HOME").run(&["list"]).exits(2).complains("SKILLMARK_HOME");
}

#[test]
fn whichever_command_makes_the_data_folder_keeps_other_users_out() {
    let home = TestHome::with_git();
    home.skill(".claude/skills/brew");
    home.upstream("acme/skills").skill("pdf").publish();
    let commands: [&[&str]; 4] =
        [&["list"], &["usage"], &["folder", "add", ".claude"], &["source", "add", "acme/skills"]];
    for command in commands {
        home.run(command).success();
        let mode = home.path("data").metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o700, "{command:?}");
        home.remove("data");
    }
}

#[test]
fn broken_or_newer_settings_are_named_once_and_never_overwritten() {
    let unusable =
        ["{\"folders\": [", "[]", "{\"folders\": 3}", "{\"format\": 2, \"folders\": {}}"];
    for text in unusable {
        let home = with_skill();
        home.write(SETTINGS, text);
        home.run(&["list"]).success().prints("brew").complains(SETTINGS);
        for change in
            [&["folder", "add", "."][..], &["settings", "theme", "dark"], &["mark", "brew", "mine"]]
        {
            let run = home.run(change).exits(2);
            assert_eq!(run.stderr.matches(SETTINGS).count(), 1, "{run}");
        }
        assert_eq!(home.read(SETTINGS), text);
    }
}

#[test]
fn broken_settings_are_named_when_they_are_why_a_skill_is_not_found() {
    let home = TestHome::new();
    home.skill("work/brew");
    home.run(&["folder", "add", "work"]).success();
    home.append(SETTINGS, ",");
    home.run(&["doctor"]).exits(2).complains(SETTINGS);
    home.run(&["show", "brew"]).exits(2).complains(SETTINGS);
}

#[test]
fn a_wrong_setting_is_reported_on_its_own_line() {
    let home = TestHome::new();
    home.write(SETTINGS, "{\n\"preferences\": {\"theme\": \"DARK\"},\n\"folders\": []\n}\n");
    home.run(&["settings"]).complains("`dark`").complains("line 2");
}

#[test]
fn a_change_keeps_unknown_settings_and_the_users_link() {
    let home = TestHome::new();
    home.write_json("dotfiles/skillmark.json", json!({"format": 1, "from_later": [1]}));
    home.link(SETTINGS, "dotfiles/skillmark.json");
    home.run(&["settings", "theme", "dark"]).success();
    home.run(&["settings", "theme", "purple"]).exits(2);
    home.run(&["settings", "colour", "dark"]).exits(2);
    assert_eq!(home.json(&["settings"])["preferences"]["theme"], "dark");
    assert!(home.path(SETTINGS).is_symlink() && home.read(SETTINGS).contains("from_later"));
}

#[test]
fn a_corrupt_or_deleted_index_is_rebuilt() {
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes.fill(b'x'), |bytes| bytes[4096..].fill(0xFF), |bytes| bytes.truncate(5000)];
    let home = with_skill();
    let listed = home.json(&["list"]);
    for damage in damages {
        for file in fs::read_dir(home.path("data/cache")).unwrap().map(|it| it.unwrap().path()) {
            let mut bytes = fs::read(&file).unwrap();
            damage(&mut bytes);
            fs::write(file, bytes).unwrap();
        }
        assert_eq!(home.run(&["list", "--json"]).success().complains("rebuilt").json(), listed);
        assert_eq!(home.run(&["list"]).stderr, "");
    }
    home.remove("data/cache");
    assert_eq!(home.json(&["list"]), listed);
}

#[test]
fn reading_needs_no_writable_data_folder() {
    let home = with_skill();
    home.write("data", "a file in its place");
    home.run(&["list"]).success().prints("brew");
    home.run(&["doctor"]).success();
    home.run(&["folder", "add", "."]).exits(2).complains("cannot be written");
}

#[test]
fn several_processes_at_once_lose_nothing() {
    let home = with_skill();
    let folders: Vec<_> = (0..6).map(|n| format!("work/brew-{n}")).collect();
    folders.iter().for_each(|folder| home.skill(folder));
    let commands =
        folders.iter().flat_map(|it| [vec!["folder", "add", it], vec!["list"], vec!["examples"]]);
    let children: Vec<Child> = commands.map(|it| home.command(&it).spawn().unwrap()).collect();
    for output in children.into_iter().map(|child| child.wait_with_output().unwrap()) {
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !stderr.contains("warning"), "{stderr}");
    }
    assert_eq!(column(&home.json(&["folder", "list"])["folders"], "path").len(), folders.len() + 1);
}

#[test]
fn two_first_approvals_at_once_share_one_key() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.copy("brew/goldens/sencha", "brew/goldens/matcha");
    let mut terminals =
        ["matcha", "sencha"].map(|it| home.terminal(&["approve", "brew", it, "--note="]));
    terminals.iter_mut().for_each(|terminal| terminal.wait_for("your name"));
    for terminal in &mut terminals {
        terminal.type_line(APPROVER);
        terminal.answer_secret("New passphrase", "");
    }
    assert_eq!(terminals.map(|terminal| terminal.finish().code), [0, 0]);
    let goldens = home.json(&["show", "brew"])["goldens"].take();
    assert_eq!([0, 1].map(|index| &goldens[index]["approval"]["state"]), ["sealed"; 2]);
}

#[test]
fn a_passphrase_is_not_dropped_when_another_approval_made_the_key_first() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.copy("brew/goldens/sencha", "brew/goldens/matcha");
    let mut slower = home.terminal(&["approve", "brew", "matcha", "--note="]);
    slower.answer("your name", APPROVER);
    slower.answer_secret("New passphrase", "secret");
    home.approve("brew", "sencha");
    slower.answer_secret("again", "secret");
    slower.finish().exits(1).prints("has no passphrase");
}
