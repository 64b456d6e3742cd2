mod conversations;
mod dialects;
mod reading;

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use serde_json::{Value, json};
use skillmark_usage::{Count, Dialect, Ledger, Reading, Source};
use tempfile::TempDir;

const AGENT: &str = "agent";

/// One agent's folder, and a ledger.
struct Scratch {
    folder: TempDir,
    source: Source,
    ledger: Ledger,
}

impl Scratch {
    fn new(dialect: Dialect) -> Self {
        let folder = TempDir::new().unwrap();
        let source = Source { agent: AGENT.into(), dialect, home: folder.path().join("home") };
        Self { ledger: Ledger::new(folder.path().join("usage.sqlite")), source, folder }
    }

    fn path(&self, transcript: &str) -> PathBuf {
        let path = self.source.home.join(transcript);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        path
    }

    fn write(&self, transcript: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.path(transcript), bytes).unwrap();
    }

    fn append(&self, transcript: &str, text: &str) {
        let mut file = fs::File::options().append(true).open(self.path(transcript)).unwrap();
        file.write_all(text.as_bytes()).unwrap();
    }

    fn read_while(&self, keep_going: &dyn Fn() -> bool) -> Reading {
        self.ledger.update(std::slice::from_ref(&self.source), keep_going).unwrap()
    }

    fn read(&self) -> Reading {
        self.read_while(&|| true)
    }

    fn stored(&self, skill: &str) -> Option<Count> {
        self.ledger.totals().unwrap().count(AGENT, skill)
    }

    /// After reading what is new.
    fn uses(&self, skill: &str) -> u32 {
        self.read();
        self.stored(skill).map_or(0, |count| count.uses)
    }

    fn is_covered(&self) -> bool {
        self.ledger.totals().unwrap().covers(AGENT)
    }
}

fn lines(rows: impl IntoIterator<Item = Value>) -> String {
    rows.into_iter().map(|row| format!("{row}\n")).collect()
}

/// `second` seconds after 1970 began.
fn time(second: i64) -> String {
    jiff::Timestamp::from_second(second).unwrap().to_string()
}

/// Claude Code calls the skill.
fn call(skill: &str, second: i64) -> Value {
    let block = json!({"type": "tool_use", "id": format!("toolu_{second}"), "name": "Skill", "input": {"skill": skill}});
    json!({"type": "assistant", "timestamp": time(second), "message": {"id": "msg", "content": [block]}})
}
