use serde_json::json;

use super::{Planning, RUN, imported, started};
use crate::support::TestHome;

fn row(home: &TestHome, now: &str, index: usize) -> String {
    let line = home.plan(&format!("line --full --now {now}")).success();
    line.stdout.lines().nth(index).unwrap().to_owned()
}

#[test]
fn with_no_run_it_says_nothing_and_touches_nothing() {
    let home = TestHome::new();
    for words in ["line", "line --full", "line --dir gone", "line --full --stdin"] {
        assert_eq!(home.plan(words).to_string(), "exit: 0\n");
    }
    assert_eq!(home.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn it_opens_no_data_and_starts_no_git() {
    let mut home = TestHome::new();
    home.git("init -q main");
    home.git("-C main commit -q --allow-empty -m first");
    home.git("-C main worktree add -q ../linked");
    home.plan("init --topic tides --channel deep --dir main").success();
    // Opening either would block for ever.
    home.pipe("data/settings.json");
    home.pipe("data/cache");
    home.set("PATH", "~/nothing");
    assert_eq!(home.plan("line --dir linked").to_string(), "exit: 0\nsluice deep 0/0\n");
}

#[test]
fn the_heading_has_a_clock_and_says_when_the_run_is_idle_or_paused() {
    let home = started();
    assert_eq!(row(&home, "2031-03-10T12:00:59Z", 0), "⧗ deep · golden   ◷ <1m");
    assert_eq!(row(&home, "2031-03-10T12:59:59Z", 0), "⧗ deep · golden   ◷ 59m");
    assert_eq!(row(&home, "2031-03-10T13:05:00Z", 0), "⧗ deep · golden   ◷ 1h5m");
    home.plan("pause --reason lunch").success();
    assert_eq!(
        row(&home, "2031-03-11T14:00:00Z", 0),
        "⧗ deep · golden   ◷ 26h0m · idle 1d2h · paused"
    );
    home.plan("line").prints("sluice deep 0/0 paused");
    home.write_json(RUN, json!({ "channel": "deep", "topic": "a\u{1b}[2J\nb", "started": "soon" }));
    assert_eq!(row(&home, "2031-03-10T12:00:00Z", 0), "⧗ deep · a[2Jb");
}

#[test]
fn the_bar_narrows_as_tasks_grow() {
    let home = started();
    let bar = |count: u64| {
        let task = |id| match id {
            1 => json!({ "id": id, "status": "done", "tier": 1 }),
            2 => json!({ "id": id, "status": "asleep", "flips": true }),
            _ => json!({ "id": id, "status": "active", "name": "go" }),
        };
        home.edit_json(RUN, |run| run["tasks"] = (1..=count).map(task).collect());
        row(&home, "2031-03-10", 1)
    };
    assert_eq!(bar(18), format!("  ▰▰▨ ┃ ▱▱▱{}", " ◈◈◈".repeat(16)));
    assert_eq!(bar(24), format!("  ▰▨ ┃ ▱▱{}", " ◈◈".repeat(22)));
    assert_eq!(bar(25), format!("  ▰┃▱{}", "◈".repeat(23)));
    assert_eq!(row(&home, "2031-03-10", 2), "  1/25 done · ▸T3 go +22 · ⟲1 unreviewed");
}

#[test]
fn each_span_has_its_colour() {
    let mut home = imported("warnings.md");
    home.unset("NO_COLOR");
    for words in ["task 1 --status done", "task 2 --status blocked", "task 3 --status active"] {
        home.plan(words).success();
    }
    let line = home.plan("line --full").stdout.replace("\x1b[0m", ">").replace("\x1b[", "<");
    insta::assert_snapshot!(line, @"
    <1;96m⧗> <1;96mdeep> <2m·> <2mgolden>   <2m◷ <1m>
      <32m▰▰><33m▨> <91m▮▮▮> <96m◈◈◈> <95m┃> <2m▱▱▱>
      <1m1/4> done <2m·> <1;91m!T2 label printer> <2m·> <33m⟲1 unreviewed>
    ");
}
