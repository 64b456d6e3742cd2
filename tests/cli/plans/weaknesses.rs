//! One test for each way in which the product does better than the scripts that share its files.

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use super::{Planning, RUN, fixture, imported, plan_of, started};
use crate::support::column;

const FREE: &str = "Needs: none | Offers: none";

#[test]
fn a_cycle_is_an_error_that_names_its_tasks() {
    let home = started();
    let rings = |contracts: &[&str]| {
        let tasks: Vec<_> = contracts.iter().map(|contract| (*contract, "a (new)")).collect();
        home.write("plan.md", plan_of(&tasks));
        let errors = home.plan_json("validate plan.md")["errors"].take();
        assert!(column(&errors, "code").iter().all(|code| *code == "need-cycle"));
        errors.as_array().unwrap().iter().map(|it| it["tasks"].clone()).collect::<Value>()
    };
    let ring = ["Needs: c | Offers: a", "Needs: a | Offers: b", "Needs: b | Offers: c"];
    assert_eq!(
        rings(&[&ring[..], &["Needs: a | Offers: d", "Needs: e | Offers: e"]].concat()),
        json!([[1, 2, 3], [5]])
    );
    home.plan("validate plan.md").exits(2).prints("tasks 1, 2, 3 wait for each other");
    assert_eq!(rings(&[&ring[..], &["Needs: none | Offers: b"]].concat()), json!([]));
}

#[test]
fn import_reports_orphans_and_renames_clears_a_stale_flip_and_can_prune() {
    let home = imported("clean.md");
    home.plan("task 1 --status done").success();
    home.write("plan.md", plan_of(&[(FREE, "a (new)"), (FREE, "b (new)")]));
    let run = home
        .plan("import plan.md")
        .success()
        .complains("T6 switch the export on (todo) is an orphan");
    let run = run.complains("T1 is done and was renamed").complains("--prune");
    assert!(!run.stderr.contains("T2"));
    assert_eq!(home.read(RUN).matches("flips").count(), 1);
    assert_eq!([&home.tasks()[1]["flips"], &home.tasks()[5]["id"]], [&json!(true), &json!(6)]);
    home.plan("import plan.md --prune").success().complains("removed T6");
    assert_eq!(column(&home.tasks(), "name"), ["step 1", "step 2"]);
}

#[test]
fn a_reader_never_sees_half_an_import() {
    let home = started();
    home.write("plan.md", plan_of(&[(FREE, "a (new)"); 300]));
    let mut import = home.command(&["plan", "import", "plan.md"]).spawn().unwrap();
    while import.try_wait().unwrap().is_none() {
        assert!([0, 300].contains(&home.read(RUN).matches("\"id\"").count()));
    }
    assert_eq!(home.tasks()[299]["name"], "step 300");
}

#[test]
fn one_list_flag_leaves_the_other_two() {
    let home = imported("clean.md");
    let lists = || ["needs", "offers", "touches"].map(|key| home.tasks()[3][key].clone());
    let [_, offers, touches] = lists();
    home.run(&["plan", "task", "4", "--needs", "b a  b"]).success();
    assert_eq!(lists(), [json!(["a", "b"]), offers, touches.clone()]);
    home.plan("task 4 --offers=").success();
    assert_eq!(lists(), [json!(["a", "b"]), Value::Null, touches]);
}

#[test]
fn paths_stay_whole_are_normalised_and_a_folder_covers_its_contents() {
    let home = started();
    let touches = [
        "src/ (edit)",
        "src/a b.rs (new)",
        "./app/(shop)/a (new)",
        "app/(shop)/a (edit)",
        "src2/a (new)",
        "z (new)",
    ];
    home.write("plan.md", plan_of(&touches.map(|touches| (FREE, touches))));
    let warnings = &home.plan_json("validate plan.md")["warnings"];
    assert_eq!(column(warnings, "path"), ["app/(shop)/a", "src/a b.rs"]);
    home.plan("import plan.md").success();
    let clashes = json!([{ "tasks": [1, 2], "paths": ["src/a b.rs"] }, { "tasks": [3, 4], "paths": ["app/(shop)/a"] }]);
    assert_eq!(home.plan_json("ready")["clashes"], clashes);
    home.run(&["plan", "task", "5", "--touches", "./my notes.md | b"]).success();
    assert_eq!(home.tasks()[4]["touches"], json!(["b", "my notes.md"]));
}

#[test]
fn crlf_draws_no_warning() {
    let home = started();
    home.write("plan.md", fixture("clean.md").replace('\n', "\r\n"));
    assert_eq!(home.plan_json("validate plan.md")["warnings"], json!([]));
}

#[test]
fn suppliers_are_shown_and_tilde_fences_and_wrapped_steps_are_understood() {
    let home = started();
    let plan = plan_of(&[
        ("Needs: none | Offers: `load(path)`", "a (new)"),
        ("Needs: `path` | Offers: none", "b (new)"),
        (FREE, "c (new)"),
    ]);
    let extra = "~~~\n```\n### Task 9: TBD\n~~~\n- [ ] a step that\n  wraps -> its proof\n- [ ] and one\nwith no indent -> its proof\n";
    home.write("plan.md", plan + extra);
    home.plan("validate plan.md")
        .success()
        .prints("3 tasks, flip at task 3, tiers 2:2 3:1, no errors");
    home.plan("import plan.md").success();
    home.plan("ready").prints("path comes from T1");
    assert_eq!(home.plan_json("ready")["suppliers"], json!({ "path": [1] }));
    home.append("plan.md", "- [ ] no proof\n**Review:** a -> b\n```\n");
    let warnings = &home.plan_json("validate plan.md")["warnings"];
    assert_eq!(column(warnings, "code"), ["unclosed-fence", "no-proof"]);
}

#[test]
fn findings_have_lines_and_shared_paths_are_sorted() {
    let home = imported("warnings.md");
    let warnings = home.plan_json("validate plan.md")["warnings"].take();
    let lines: Value = warnings.as_array().unwrap().iter().map(|it| it["line"].clone()).collect();
    assert_eq!(lines, json!([12, 12, 1, 7, 5, 18, 18]));
    assert_eq!(column(&warnings, "path")[5..], ["src/recipe.rs", "tests/label.rs"]);
}

#[test]
fn an_empty_plan_has_0_tasks_and_cannot_be_forced_in() {
    let home = started();
    home.write("plan.md", "");
    home.plan("validate plan.md").exits(2).prints("plan.md: 0 tasks");
    home.plan("import plan.md --force").exits(2).complains("has no tasks");
}

#[test]
fn the_wave_is_clash_free_and_empty_while_the_flip_is_in_flight() {
    let home = started();
    let touches = ["a (new)", "a (edit) | b (new)", "b (edit)", "c (new)"];
    let mut tasks = touches.map(|touches| ("Needs: none | Offers: part", touches)).to_vec();
    tasks.push(("Needs: part | Offers: none", "z (new)"));
    home.write("plan.md", plan_of(&tasks));
    home.plan("import plan.md").success();
    let after = |words: &str| {
        home.plan(words).success();
        let ready = home.plan_json("ready");
        json!([ready["wave"], ready["flip_needs"], ready["flip_can_start"]])
    };
    assert_eq!(after("resume"), json!([[1, 3, 4], ["part"], false]));
    assert_eq!(after("task 2 --status review"), json!([[4], ["part"], false]));
    assert_eq!(after("task 2 --status done"), json!([[1, 3, 4], [], true]));
    assert_eq!(home.plan_json("ready")["next"], json!([1, 3, 4]));
    [1, 3, 4].iter().for_each(|id| drop(after(&format!("task {id} --status done"))));
    assert_eq!(home.plan_json("ready")["next"], json!([5]));
    after("task 1 --status todo");
    assert_eq!(after("task 5 --status active"), json!([[], [], false]));
    home.plan("ready").prints("none while the flip is in flight");
}

#[test]
fn task_00_is_refused_the_flip_moves_a_review_is_undone_and_force_archives() {
    let home = imported("clean.md");
    home.plan("task 00 --name zero").exits(4);
    home.plan("task 1 --flips --reviewed").success();
    assert_eq!(
        [&home.tasks()[0]["flips"], &home.tasks()[5]["flips"]],
        [&json!(true), &Value::Null]
    );
    home.plan("task 1 --no-reviewed").success();
    let before = home.read(RUN);
    assert!(!before.contains("reviewed"));
    home.plan("init --topic next --channel fast --force").success();
    assert_eq!(home.read(".sluice/archive/20310310T120000Z-golden.json"), before);
    assert_eq!(home.tasks(), json!([]));
}

#[test]
fn an_old_lock_with_no_pid_is_broken_once_however_many_wait() {
    let home = started();
    home.folder(".sluice/run.lock");
    let long_ago = SystemTime::now() - Duration::from_secs(11);
    File::open(home.path(".sluice/run.lock")).unwrap().set_modified(long_ago).unwrap();
    std::thread::scope(|threads| {
        for id in 1..=12 {
            let home = &home;
            threads.spawn(move || home.plan(&format!("task {id} --name a")).success());
        }
    });
    assert_eq!(column(&home.tasks(), "name").len(), 12);
}

#[test]
fn no_color_is_honoured_and_no_other_program_is_needed() {
    let mut home = imported("clean.md");
    home.set("PATH", "~/nothing").plan("task 1 --status active").success();
    assert!(!home.plan("line --full").prints("◈◈◈").stdout.contains('\x1b'));
    home.set("NO_COLOR", "").plan("line --full").prints("\x1b[96m◈◈◈");
}
