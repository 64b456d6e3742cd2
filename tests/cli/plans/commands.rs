use insta::assert_snapshot;
use serde_json::{Value, json};

use super::{Planning, RUN, imported, started};
use crate::support::{NOW, TestHome};

#[test]
fn init_writes_the_shared_format_and_needs_no_home() {
    let mut home = TestHome::new();
    home.unset("HOME").unset("SKILLMARK_HOME").folder("app");
    let run = home.plan("--dir app init --topic tides --channel main --plan p.md").success();
    assert_eq!(run.stdout, "");
    let state = json!({ "schema": 1, "topic": "tides", "channel": "main", "started": NOW,
        "plan": "p.md", "tasks": [], "updated": NOW });
    assert_eq!(home.read("app/.sluice/run.json"), format!("{state:#}\n"));
    assert_eq!(home.read("app/.sluice/.gitignore"), "*\n");
    assert_eq!(home.path("app/.sluice").read_dir().unwrap().count(), 2);
    home.plan("init --topic other --channel fast --dir app").exits(3).complains("\"tides\"");
}

#[test]
fn bad_arguments_come_first_then_a_missing_run_then_a_corrupt_one() {
    let home = TestHome::new();
    let commands =
        ["show", "ready", "task 1 --name a", "preflight --review all", "final", "resume"];
    commands.iter().for_each(|words| drop(home.plan(words).exits(2).complains("No run is live")));
    home.plan("close").exits(2);
    home.plan("task 1 --status asleep").exits(4);
    home.write("plan.md", super::fixture("clean.md"));
    home.plan("import plan.md").exits(1);
    assert!(!home.path(".sluice").exists());

    for (text, cause) in
        [("{\"topic\": ", "line 1"), ("[]", "not a JSON object"), ("{\"tasks\": [1]}", "entry 1")]
    {
        home.write(RUN, text);
        for words in commands.iter().chain(&["import plan.md"]) {
            home.plan(words).exits(6).complains(cause);
        }
        home.plan("task 0").exits(4);
        let line = home.plan("line --full").success();
        assert_eq!([line.stdout, line.stderr, home.read(RUN)], ["", "", text]);
    }
}

#[test]
fn a_failed_command_leaves_the_file_byte_for_byte() {
    let home = imported("clean.md");
    home.replace(RUN, "\n  ", "\r\n\t");
    let before = home.read(RUN);
    let misuses = [
        "frobnicate",
        "show --wide",
        "line --wide",
        "task",
        "task 0",
        "task x",
        "task +1",
        "task 9",
        "task 9 --name=",
        "task 1 --status",
        "task 1 --status asleep",
        "task 1 --tier 4",
        "task 1 --effort max",
        "task 1 --name --status",
        "task 1 --name=--x",
        "task 1 --name a\tb",
        "task 1 --flips --no-flips",
        "task 99999999999999999999 --name a",
        "preflight",
        "preflight --review=",
        "pause",
        "pause --reason=",
        "init --topic a",
        "validate",
        "init --topic a --channel slow --force",
        "validate gone.md",
        "import gone.md",
        "move --to elsewhere",
        "show --dir=--json",
        "show --dir a\nb",
        "task 1 --status done --now soon",
    ];
    for words in misuses {
        assert_eq!(home.plan(words).exits(4).stdout, "", "{words}");
    }
    home.run(&["--now", NOW, "plan", "nothing"]).exits(4);
    home.run(&["list", "--plan"]).exits(2);
    home.plan("task --help").success();
    home.write("bad.md", super::fixture("errors.md"));
    home.plan("import bad.md").exits(2).complains("15 errors");
    home.plan("init --topic a --channel fast").exits(3);
    home.plan("import plan.md --dry-run").success().prints("would have imported 6 tasks");
    assert_eq!(home.read(RUN), before);
}

#[test]
fn a_folder_that_cannot_be_written_is_exit_1() {
    let home = imported("clean.md");
    let before = home.read(RUN);
    home.tool("chmod", &["555", ".sluice"]).success();
    home.run_unprivileged(&["plan", "task", "1", "--status", "done"])
        .exits(1)
        .complains("run.lock");
    assert_eq!(home.read(RUN), before);
    home.tool("chmod", &["755", ".sluice"]).success();
}

#[test]
fn a_patch_keeps_what_it_does_not_name_and_what_other_tools_wrote() {
    let home = started();
    home.plan("task 10 --name ten --tier 2 --model big --effort high").success();
    home.plan("task 2 --name -two --name two").success();
    home.edit_json(RUN, |run| {
        run["session"] = json!({ "id": 7 });
        run["tasks"][1]["note"] = json!("theirs");
    });
    home.write(RUN, format!("\u{FEFF}{}", home.read(RUN)));
    home.plan("task 10 --status review --name= --tier= --model= --commit abc").success();
    home.plan("preflight --review all --model big").success();
    home.plan("preflight --model small").success();
    home.plan("pause --reason lunch").success();
    assert_eq!(home.plan_json("final")["paused"], "lunch");
    let run = home.plan_json("resume");
    let tasks = json!([{ "id": 2, "status": "todo", "name": "two" },
        { "id": 10, "status": "review", "name": "ten", "tier": 2, "model": "big", "effort": "high",
          "note": "theirs", "commit": "abc" }]);
    assert_eq!([&run["tasks"], &run["session"]], [&tasks, &json!({ "id": 7 })]);
    assert_eq!(run["preflight"], json!({ "review": "all", "model": "small" }));
    assert_eq!((run.get("paused"), &run["final_review"]), (None, &json!(NOW)));
}

#[test]
fn whole_numbers_may_be_written_with_a_point() {
    let home = started();
    home.edit_json(RUN, |run| run["tasks"] = json!([{ "id": 1.0, "name": "a", "tier": 1.0 }]));
    home.plan("task 1 --status done").success();
    home.plan("line --full").prints("1/1 done · ⟲1 unreviewed");
}

#[test]
fn importing_again_keeps_progress_and_only_raises_tiers() {
    let home = imported("clean.md");
    home.plan("task 2 --status done --base a --commit b --reviewed --tier 2 --model big").success();
    home.plan("task 4 --tier 0 --name other").success();
    home.replace("plan.md", "`moonPhase(day)`", "none");
    assert_eq!(home.plan("import plan.md").success().stdout, "imported 6 tasks from plan.md\n");
    let kept = json!({ "id": 2, "status": "done", "name": "moon phase helper", "tier": 2, "base": "a",
        "commit": "b", "reviewed": true, "model": "big", "touches": ["src/moon.rs", "tests/moon.rs"] });
    let tasks = home.tasks();
    assert_eq!(
        [&tasks[1], &tasks[3]["tier"], &tasks[3]["name"]],
        [&kept, &json!(2), &json!("find high water")]
    );
}

#[test]
fn close_moves_the_file_unchanged_under_a_free_name() {
    let home = TestHome::new();
    for suffix in ["", "-2", "-3"] {
        home.run(&["plan", "init", "--topic", "../潮 tide, v1.2", "--channel", "fast"]).success();
        let before = home.read(RUN);
        assert_eq!(home.plan("close").success().stdout, "");
        assert_eq!(
            home.read(&format!(".sluice/archive/20310310T120000Z-..-tide-v1.2{suffix}.json")),
            before
        );
    }
    home.write(RUN, "{ torn");
    home.plan("close").success();
    assert_eq!(home.read(".sluice/archive/unknown-run.json"), "{ torn");
    let runs = home.plan_json("list")["runs"].take();
    let problems: Vec<_> = (0..4).map(|index| runs[index]["problem"] != Value::Null).collect();
    assert_eq!(problems, [false, false, false, true]);
}

#[test]
fn show_ready_and_validate_as_text() {
    let home = imported("warnings.md");
    assert_snapshot!(home.plan("validate plan.md"), @r##"
    exit: 0
    plan.md: 4 tasks, flip at task 4, tiers 1:2 3:2, 7 warnings, no errors

      warn   task 2: text follows the annotation of src/recipe.rs; is a | missing? (line 12)
      warn   task 2: mark src/label.rs as (new), (edit) or (test) (line 12)
      warn   there is no "# Plan:" title (line 1)
      warn   task 1: 1 of 2 steps give no proof after "->" (line 7)
      warn   task 1 needs Loaf, which comes later, from task 3 (line 5)
      warn   tasks 1, 2, 3 touch src/recipe.rs, so they cannot run together (line 18)
      warn   tasks 2, 3 touch tests/label.rs, so they cannot run together (line 18)
    "##);
    assert_snapshot!(home.plan("ready"), @"
    exit: 0
    2 ready now · a worktree each
      T2  label printer                          src/label.rs, src/recipe.rs, tests/label.rs
      T3  the loaf type                          src/loaf.rs, src/recipe.rs, tests/label.rs
      T2 and T3 share src/recipe.rs, tests/label.rs
    clash-free wave: T2

    1 waiting on a contract
      T1  scale a recipe                         needs Loaf
          Loaf comes from T3

    the flip runs alone
      T4  open the till
          still needs scale
          scale comes from T1
    ");
    home.plan("task 3 --status done --base 0123456789abc --commit def --model cheap").success();
    home.plan(&format!("task 2 --status active --name {}", "long".repeat(9))).success();
    home.plan("preflight --review all --workspace here").success();
    assert_snapshot!(home.plan("show"), @"
    exit: 0
    sluice deep · golden · 1/4 done
    plan        -
    record      -
    unreviewed  1 done and owed a review: T3
    pre-flight  review=all; workspace=here

      id  status   task                          base      commit    tier model
      1   todo     scale a recipe                -         -         1    -
      2   active   longlonglonglonglonglonglong… -         -         3    -
      3   done     the loaf type                 01234567… def       1    cheap
      4   todo     open the till                 -         -         3    -  FLIPS
    ");
    assert_snapshot!(home.plan("ready"), @"
    exit: 0
    1 ready now
      T1  scale a recipe                         src/recipe.rs, tests/recipe.rs
      T1 shares src/recipe.rs with T2, which is active
    clash-free wave: none

    the flip runs alone
      T4  open the till
          still needs scale
          scale comes from T1
    ");
}

#[test]
fn ready_needs_a_graph_and_heeds_the_workspace_answer() {
    let home = started();
    home.plan("task 1 --name a").success();
    home.plan("ready").success().prints("no contract graph");
    let home = imported("clean.md");
    home.plan("preflight --workspace shared").success();
    home.plan("ready").prints("4 ready now · serial");
    home.run(&["plan", "preflight", "--workspace", "A worktree per implementer"]).success();
    home.plan("ready").prints("4 ready now · a worktree each");
}

#[test]
fn a_pause_and_a_status_that_nobody_knows_are_pointed_out() {
    let home = imported("clean.md");
    assert_eq!(home.plan("ready").stderr, "");
    home.plan("pause --reason lunch").success();
    home.write(RUN, home.read(RUN).replacen("\"todo\"", "\"Done\"", 1));
    home.plan("ready").success().complains("paused: lunch").complains("T1 has a status");
    home.plan("show").success().complains("T1 has a status");
}

#[test]
fn a_run_that_keeps_no_time_of_its_last_write_is_not_given_one() {
    let home = started();
    home.plan("task 1 --name a --now 2031-03-11T00:00:00Z").success();
    let mut run = home.plan_json("show");
    assert_eq!(run.as_object_mut().unwrap().remove("updated").unwrap(), "2031-03-11T00:00:00Z");
    home.write_json(RUN, run);
    assert_eq!(home.plan_json("task 1 --reviewed").get("updated"), None);
}
