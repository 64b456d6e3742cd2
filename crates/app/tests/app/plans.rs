use std::fs;

use skillmark_app::Environment;
use skillmark_app::plans::{NewRun, PlanStatus, RunEdit, TaskPatch, Workplace};
use skillmark_app::views::CoreEvent;

use crate::desk::{Home, eventually};

#[test]
fn each_block_is_told_once_across_damage_a_move_and_a_new_state_folder() {
    let home = Home::new();
    home.write("main/.git/HEAD", "");
    let workplace = Workplace::new(&home.path("main"), Environment::default());
    let start = |topic: &str| {
        let new = NewRun { topic: topic.into(), channel: "deep".into(), plan: None, record: None };
        workplace.start(new, false).unwrap();
    };
    let block = |id, name: &str| {
        let (name, status) = (Some(name.into()), Some(PlanStatus::Blocked));
        let patch = TaskPatch { name, status, base: Some("a".into()), ..TaskPatch::default() };
        workplace.edit(RunEdit::Task(id, patch.into())).unwrap();
    };
    start("tides");
    block(1, "before the app ran");
    home.app().add_folder(&home.path("main")).unwrap();
    let desk = home.start();
    let changes = || desk.events().iter().filter(|it| **it == CoreEvent::PlansChanged).count();
    let told = |count| {
        let bodies = || {
            let notices = desk.events().into_iter().filter_map(|event| match event {
                CoreEvent::PlanNoticed { notice } => Some(notice.body),
                _ => None,
            });
            notices.collect::<Vec<_>>()
        };
        eventually("a block is told", || bodies().len() >= count);
        bodies()
    };
    eventually("the run is seen", || changes() > 0);

    let (whole, seen) = (fs::read(home.path("main/.sluice/run.json")).unwrap(), changes());
    home.write("main/.sluice/run.json", "{");
    eventually("the damage is seen", || changes() > seen);
    home.write("main/.sluice/run.json", whole);
    block(2, "after a repair");
    assert_eq!(told(1), ["T2 after a repair"]);

    home.write("linked/.git", "gitdir: ../main/.git/worktrees/linked\n");
    home.write("main/.git/worktrees/linked/commondir", "../..\n");
    home.write("main/.git/worktrees/linked/gitdir", "../../../../linked/.git\n");
    workplace.move_to(&home.path("linked")).unwrap();
    block(3, "after a move");
    assert_eq!(told(2)[1], "T3 after a move");

    fs::remove_dir_all(home.path("main/.sluice")).unwrap();
    start("ferries");
    block(1, "in a new folder");
    assert_eq!(told(3)[2..], ["T1 in a new folder"]);
}
