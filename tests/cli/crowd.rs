//! The app, with its monitor running, and many commands, all writing at once.

use std::collections::BTreeSet;
use std::sync::{Arc, Barrier};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skillmark_app::views::{LibraryQuery, Preferences, Theme};
use skillmark_app::{App, Environment, Monitor};

use crate::install::sm;
use crate::support::{NOW, TestHome, column};

const WRITERS: usize = 4;
const BREW: &str = ".claude/skills/brew";
/// One for each writer.
const PREFERENCES: [(&str, &str); WRITERS] = [
    ("notifications", "false"),
    ("close_to_tray", "false"),
    ("start_at_login", "true"),
    ("context_window", "1000"),
];

#[test]
fn nothing_is_lost_and_nobody_is_turned_away() {
    let home = TestHome::new();
    home.skill(BREW);
    for n in 0..WRITERS {
        for stem in [".claude/skills/own", "shop/bought", "work/kept"] {
            home.skill(&format!("{stem}-{n}"));
        }
    }
    let app = open(&home);
    let _monitor = Monitor::start(app.clone(), drop);

    // All take each step together, so that they meet on the same file.
    let (home, step) = (&home, &Barrier::new(WRITERS + 1));
    let complaints: Vec<_> = thread::scope(|scope| {
        let writers = [0, 1, 2, 3].map(|n| scope.spawn(move || run_commands(home, n, step)));
        let mut complaints = use_window(home, &app, step);
        complaints.extend(writers.into_iter().flat_map(|writer| writer.join().unwrap()));
        complaints
    });
    assert!(complaints.is_empty(), "{}", complaints.join("\n"));

    let settings = home.json(&["settings"]);
    assert_eq!(settings["preferences"]["theme"], "dark");
    let (misses, triggers) = (
        home.read(&format!("{BREW}/MISSES.md")),
        home.read(&format!("{BREW}/evals/triggers.json")),
    );
    let switches: Value = serde_json::from_str(&home.read(".claude/settings.json")).unwrap();
    for (n, (name, value)) in PREFERENCES.into_iter().enumerate() {
        assert_eq!(settings["preferences"][name].to_string(), value);
        assert!(misses.contains(&format!("Miss-{n}")) && triggers.contains(&format!("Ask-{n}")));
        assert_eq!(switches["skillOverrides"][format!("own-{n}")], "off");
    }
    assert!(misses.contains("Miss-window") && triggers.contains("Ask-window"));
    assert_eq!(
        BTreeSet::from_iter(misses.lines().filter(|it| it.starts_with("## m"))).len(),
        WRITERS + 1
    );
    let history = home.json(&["history"]);
    assert_eq!(history["operations"].as_array().unwrap().len(), 6 * WRITERS + 2);
    assert_eq!(history["problems"], json!([]));

    let listed = home.json(&["list"]);
    let listed =
        BTreeSet::from_iter(column(&listed["skills"], "name").into_iter().map(String::from));
    let each = (0..WRITERS).flat_map(|n| ["own", "bought", "kept"].map(|it| format!("{it}-{n}")));
    assert_eq!(listed, each.chain(["brew".into()]).collect());
    let began = Instant::now();
    while cards(&app) != listed {
        assert!(began.elapsed() < Duration::from_secs(120), "{:?}", cards(&app));
        thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(app.warnings(), [""; 0]);
    let log = sm(home, "log -n 1000").stdout;
    assert!(log.lines().all(|line| line.contains(" INFO ")), "{log}");
}

/// Returns what went wrong: a panic would leave the others waiting.
fn run_commands(home: &TestHome, n: usize, step: &Barrier) -> Vec<String> {
    let mut complaints = Vec::new();
    let mut run = |line: String| {
        step.wait();
        let run = sm(home, &line);
        if run.code != 0 || run.stderr.contains("warning") {
            complaints.push(format!("{line}\n{run}"));
        }
        serde_json::from_str::<Value>(&run.stdout).unwrap_or_default()
    };
    run(format!("settings {} {}", PREFERENCES[n].0, PREFERENCES[n].1));
    run(format!("miss {BREW} Miss-{n}"));
    run(format!("trigger add {BREW} Ask-{n}"));
    run(format!("folder add work/kept-{n}"));
    run("list".into());
    run(format!("disable own-{n} --agent claude"));
    run(format!("install ./shop --skill bought-{n} --agent claude --yes"));
    let made = run(format!("new regret-{n} --dir .claude/skills --json"));
    run(format!("undo {} --yes", made["applied"]["operation"]));
    complaints
}

fn use_window(home: &TestHome, app: &App, step: &Barrier) -> Vec<String> {
    let (brew, seen) = (app.locate(&home.path(BREW)).unwrap(), app.preferences());
    let act = |index| match index {
        0 => app.change_preferences(&seen, &Preferences { theme: Theme::Dark, ..seen.clone() }),
        1 => app.log_miss(&brew, "Miss-window", "").map(drop),
        2 => app.add_triggers(&brew, &["Ask-window".into()], true).map(drop),
        _ => app.library(&LibraryQuery::default()).and(app.history_page()).map(drop),
    };
    let failure = |index| {
        step.wait();
        app.rescan();
        act(index).err().map(|error| error.message)
    };
    (0..9).filter_map(failure).collect()
}

fn open(home: &TestHome) -> Arc<App> {
    let environment = Environment::default()
        .with("HOME", home.path(""))
        .with("SKILLMARK_HOME", home.path("data"))
        .with("SKILLMARK_SYSTEM_DIR", home.path("etc"))
        .with("SUPERSKILL_NOW", NOW);
    Arc::new(App::open(environment).unwrap())
}

fn cards(app: &App) -> BTreeSet<String> {
    let page = app.library(&LibraryQuery { limit: 100, ..LibraryQuery::default() }).unwrap();
    page.cards.into_iter().map(|card| card.name).collect()
}
