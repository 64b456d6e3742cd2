use serde_json::json;

use super::Planning;
use crate::support::{TestHome, column};

/// A repository `main` with a run, and its worktrees `one` and `two`.
fn repository() -> TestHome {
    let mut home = TestHome::new();
    home.set("PATH", &std::env::var("PATH").unwrap());
    home.write("main/src/tide.rs", "low\n");
    for words in
        ["init -q", "add .", "commit -qm first", "worktree add -q ../one", "worktree add -q ../two"]
    {
        home.git(&format!("-C main {words}"));
    }
    home.plan("init --topic tides --channel deep --dir main").success();
    home
}

#[test]
fn the_nearest_run_is_meant() {
    let home = repository();
    let topic = |folder: &str| home.plan_json(&format!("show --dir {folder}"))["topic"].take();
    assert_eq!([topic("main/src"), topic("one/src")], ["tides", "tides"]);
    home.plan("init --topic linked --channel fast --dir one").success();
    assert_eq!([topic("one/src"), topic("two")], ["linked", "tides"]);
    home.plan("init --topic inner --channel fast --dir one/src").success();
    assert_eq!([topic("one/src"), topic("one")], ["inner", "linked"]);
    assert_eq!(home.git("-C one status --porcelain"), "");

    home.plan("init --topic outside --channel fast").success();
    home.folder("plain");
    home.plan("show --dir plain").exits(2);
}

#[test]
fn a_moved_run_is_found_from_every_worktree() {
    let home = repository();
    home.plan("move --to one/src --dir main").success();
    assert!(!home.path("main/.sluice/run.json").exists());
    assert_eq!(home.read("main/.sluice/run.at").trim_end(), home.path("one").to_str().unwrap());
    home.plan("task 1 --name a --dir two").success();
    home.plan("move --to one --dir two").exits(3);
    home.git("init -q other");
    home.plan("move --to other --dir main").exits(4).complains("not a worktree");
    home.write("other/.sluice/run.at", home.read("main/.sluice/run.at"));
    home.plan("show --dir other").exits(2);

    home.plan("move --to main --dir two").success();
    assert!(!home.path("main/.sluice/run.at").exists());
    home.plan("move --to two --dir main").success();
    home.plan("close --dir main").success();
    assert!(!home.path("main/.sluice/run.at").exists());
    home.plan("list --dir main").prints("-tides.json  ~/two").prints("0/1 done");
}

#[test]
fn a_task_starts_from_its_worktrees_head_and_has_a_diff() {
    let home = repository();
    home.git("-C one commit -q --allow-empty -m ahead");
    let base = home.git("-C one rev-parse --short HEAD");
    home.plan("task 1 --name a --status active --dir one").success();
    home.plan("diff 1 --dir main").exits(4).complains("both a base and a commit");
    home.write("one/src/tide.rs", "high\n");
    home.write("one/chart.bin", [0, 1]);
    home.git("-C one add .");
    home.git("-C one commit -qm work");
    let run = home.plan_json("task 1 --status active --commit one --dir one");
    assert_eq!(run["tasks"][0]["base"], json!(base));
    home.plan("diff 1 --dir main").success().prints("- low\n+ high");
    assert_eq!(
        column(&home.plan_json("diff 1 --dir main")["files"], "path"),
        ["chart.bin", "src/tide.rs"]
    );

    for revision in ["--output=written", "gone"] {
        home.edit_json("main/.sluice/run.json", |run| run["tasks"][0]["commit"] = json!(revision));
        home.plan("diff 1 --dir main").exits(4).complains("has no commit called");
    }
}
