//! A scratch home, and the app running on it.

use std::fs;
use std::ops::Deref;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use skillmark_app::views::{Alert, Card, CoreEvent, LibraryQuery, StatusKind};
use skillmark_app::{App, Environment, Monitor};
use skillmark_skill::hash;

/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(120);
const TODAY: &str = "2027-01-02";

pub struct Home {
    pub root: PathBuf,
    _folder: tempfile::TempDir,
}

impl Home {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap().join("home");
        fs::create_dir(&root).unwrap();
        Self { root, _folder: folder }
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    pub fn write(&self, relative: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        fs::write(self.path(relative), contents).unwrap();
    }

    pub fn append(&self, relative: &str, more: &str) {
        self.write(relative, fs::read_to_string(self.path(relative)).unwrap() + more);
    }

    pub fn link(&self, relative: &str, target: &str) {
        fs::create_dir_all(self.path(relative).parent().unwrap()).unwrap();
        std::os::unix::fs::symlink(self.path(target), self.path(relative)).unwrap();
    }

    pub fn skill(&self, folder: &str) {
        self.write(&format!("{folder}/SKILL.md"), skill_md(folder, "Use when asked.", "Do it."));
    }

    pub fn measured_skill(&self, folder: &str) {
        self.skill(folder);
        self.measure(folder, &["SKILL.md"]);
    }

    /// Writes a result that is current for `files`.
    pub fn measure(&self, folder: &str, files: &[&str]) {
        let record = json!({
            "run_at": "2027-01-01T00:00:00Z",
            "with_skill": { "pass_rate": 0.9 },
            "without_skill": { "pass_rate": 0.3 },
            "evaluated": self.hashes(folder, files),
        });
        self.write(&format!("{folder}/evals/results/latest.json"), record.to_string());
    }

    pub fn hashes(&self, folder: &str, files: &[&str]) -> Vec<Value> {
        let hash = |file| hash::file(&self.path(folder).join(file)).unwrap().sha256;
        files.iter().map(|file| json!({ "path": file, "sha256": hash(file) })).collect()
    }

    pub fn app(&self) -> App {
        self.app_on(TODAY)
    }

    fn app_on(&self, day: &str) -> App {
        let environment = Environment::default()
            .with("HOME", &self.root)
            .with("SKILLMARK_SYSTEM_DIR", self.path("etc"))
            .with("SUPERSKILL_NOW", day);
        App::open(environment).unwrap()
    }

    /// Starts the app and waits for its first scan.
    pub fn start(&self) -> Desk {
        self.start_on(TODAY)
    }

    pub fn start_on(&self, day: &str) -> Desk {
        let (app, events) = (Arc::new(self.app_on(day)), Arc::new(Mutex::new(Vec::new())));
        let heard = events.clone();
        let monitor = Monitor::start(app.clone(), move |event| heard.lock().unwrap().push(event));
        let desk = Desk { app, events, _monitor: monitor };
        desk.settle();
        desk
    }
}

pub fn skill_md(folder: &str, description: &str, body: &str) -> String {
    let name = folder.rsplit('/').next().unwrap();
    format!("---\nname: {name}\ndescription: {description}\n---\n{body}\n")
}

pub struct Desk {
    app: Arc<App>,
    events: Arc<Mutex<Vec<CoreEvent>>>,
    _monitor: Monitor,
}

impl Deref for Desk {
    type Target = App;

    fn deref(&self) -> &App {
        &self.app
    }
}

impl Desk {
    pub fn settle(&self) {
        eventually("the scan ends", || !self.overview().unwrap().scan.running);
    }

    pub fn names(&self, query: LibraryQuery) -> Vec<String> {
        let page = self.library(&LibraryQuery { limit: 100, ..query }).unwrap();
        page.cards.into_iter().map(|card| card.name).collect()
    }

    pub fn find(&self, name: &str) -> Option<Card> {
        let query = LibraryQuery { search: name.into(), limit: 100, ..LibraryQuery::default() };
        self.library(&query).unwrap().cards.into_iter().find(|card| card.name == name)
    }

    pub fn card(&self, name: &str) -> Card {
        self.find(name).unwrap_or_else(|| panic!("no card is named {name}"))
    }

    pub fn await_status(&self, name: &str, status: StatusKind) {
        let has_it = || self.find(name).is_some_and(|card| card.status.kind == status);
        eventually(&format!("{name} is {status:?}"), has_it);
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.inbox().unwrap().groups.into_iter().flat_map(|group| group.rows);
        rows.map(|row| format!("{:?} {}", row.cause, row.name)).collect()
    }

    pub fn events(&self) -> Vec<CoreEvent> {
        self.events.lock().unwrap().clone()
    }

    pub fn refreshes(&self) -> usize {
        self.events().iter().filter(|event| **event == CoreEvent::LibraryChanged).count()
    }

    /// Waits for at least `count` alerts, and returns all so far.
    pub fn alerts(&self, count: usize) -> Vec<Alert> {
        let alert = |event| match event {
            CoreEvent::WentStale { alert }
            | CoreEvent::GainedRisk { alert }
            | CoreEvent::LevelDropped { alert } => Some(alert),
            _ => None,
        };
        let alerts = || self.events().into_iter().filter_map(alert).collect::<Vec<_>>();
        eventually("an alert comes", || alerts().len() >= count);
        alerts()
    }
}

pub fn eventually(what: &str, holds: impl Fn() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
