//! Skills and records as other tools write them. Hashes are worked out here, apart from the product.

use std::fs;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::TestHome;

pub const DESCRIPTION: &str = "Use when asked how to steep tea.";
pub const LATEST: &str = "brew/evals/results/latest.json";
pub const APPROVAL: &str = "brew/goldens/sencha/APPROVAL.json";
pub const OUTPUT: &str = "brew/goldens/sencha/output.md";
/// The start of a PNG, which holds a CRLF of its own.
pub const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01";

pub fn skill_md(name: &str) -> String {
    format!("---\nname: {name}\ndescription: {DESCRIPTION}\n---\nAsk for the leaf first.\n")
}

pub fn sha256(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(bytes))
}

impl TestHome {
    /// A record's `evaluated` list for these files and folders below `root`, as they are now.
    pub fn evaluated(&self, root: &str, paths: &[&str]) -> Value {
        let entry = |path: &&str| {
            let on_disk = self.path(root).join(path);
            let Ok(children) = fs::read_dir(&on_disk) else {
                let sha256 = sha256(fs::read(on_disk).unwrap());
                return json!({"path": path, "sha256": sha256, "kind": "file"});
            };
            let mut names: Vec<_> =
                children.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
            names.sort_by_key(|name| name.encode_utf16().collect::<Vec<_>>());
            json!({"path": path, "sha256": sha256(names.join("\n")), "kind": "directory"})
        };
        paths.iter().map(entry).collect()
    }

    /// A run of `brew` from last week that rests on these paths.
    pub fn result(&self, paths: &[&str]) -> Value {
        json!({
            "run_at": "2031-03-04T10:00:00Z", "harness": "codex", "model": "judge-small",
            "cases": 3, "repeat": 3,
            "with_skill": {"pass_rate": 0.889}, "without_skill": {"pass_rate": 0.222},
            "evaluated": self.evaluated("brew", paths),
        })
    }

    /// `brew`, at the level `tested`.
    pub fn tested_skill(&self) {
        self.skill("brew");
        let case = |leaf| json!({"id": leaf, "prompt": format!("Steep {leaf}"), "expectations": ["contains:°C"]});
        let cases = ["assam", "oolong", "rooibos"].map(case);
        self.write_json("brew/evals/evals.json", json!({"skill_name": "brew", "evals": cases}));
        let trigger = |n| json!({"query": format!("Question {n}"), "should_trigger": n < 5});
        self.write_json("brew/evals/triggers.json", (0..10).map(trigger).collect());
    }

    /// `brew`, a superskill but for the approval of its golden `sencha`.
    pub fn skill_awaiting_approval(&self) {
        self.tested_skill();
        self.write("brew/goldens/sencha/input.md", "How long for sencha?\n");
        self.write(OUTPUT, "Two minutes.\nKeep the water at 75 °C.\n");
        self.write("brew/MISSES.md", "");
        self.write_json(LATEST, self.result(&["SKILL.md"]));
    }

    /// Approves `sencha` as a tool that knows no seals does.
    pub fn approve_without_seal(&self) {
        self.write_json(
            APPROVAL,
            json!({"approved_by": "Other tool", "approved_at": "2031-03-01"}),
        );
    }

    /// The state of the approval of a skill's first golden.
    pub fn approval(&self, skill: &str) -> String {
        self.json(&["show", skill])["goldens"][0]["approval"]["state"].as_str().unwrap().to_owned()
    }
}
