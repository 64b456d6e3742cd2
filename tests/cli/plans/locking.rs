use std::process::{Command, Stdio};

use super::{Planning, RUN, started};
use crate::support::column;

#[test]
fn fifty_writers_lose_no_update() {
    let home = started();
    let start = |id: u32| {
        let id = id.to_string();
        home.command(&["plan", "task", &id, "--name", &id, "--status", "done"]).spawn().unwrap()
    };
    for writer in (1..=50).map(start).collect::<Vec<_>>() {
        let output = writer.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
    let names: Vec<_> = (1..=50).map(|id| id.to_string()).collect();
    assert_eq!(column(&home.tasks(), "name"), names);
    assert_eq!(home.path(".sluice").read_dir().unwrap().count(), 2);
}

#[test]
fn a_script_that_takes_the_same_lock_loses_nothing_either() {
    let home = started();
    let script = r#"for n in 1 2 3 4 5 6 7 8 9 10; do
        until mkdir .sluice/run.lock 2>/dev/null; do sleep 0.01; done
        echo $$ > .sluice/run.lock/pid
        sed 's/"topic": "/&+/' .sluice/run.json > .sluice/next; sleep 0.02
        mv .sluice/next .sluice/run.json; rm -rf .sluice/run.lock; sleep 0.05
    done"#;
    std::thread::scope(|threads| {
        threads.spawn(|| home.tool("sh", &["-c", script]).success());
        (1..=10).for_each(|id| drop(home.plan(&format!("task {id} --name a")).success()));
    });
    let run = home.plan_json("show");
    assert_eq!(run["topic"], "++++++++++golden");
    assert_eq!(run["tasks"].as_array().unwrap().len(), 10);
}

#[test]
fn a_live_holder_is_waited_for_and_a_killed_one_is_not() {
    let home = started();
    let mut holder = Command::new("cat").stdin(Stdio::piped()).spawn().unwrap();
    home.write(".sluice/run.lock/pid", format!("{}\n", holder.id()));
    let before = home.read(RUN);
    home.plan("show").success();
    home.plan("task 1 --name a").exits(1).complains(&format!("by process {}", holder.id()));
    assert_eq!(home.read(RUN), before);

    holder.kill().unwrap();
    holder.wait().unwrap();
    home.plan("task 1 --name a").success();
    assert!(!home.path(".sluice/run.lock").exists());
}
