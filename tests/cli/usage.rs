//! `usage`. What counts as a use is tested in `crates/usage`.

use insta::assert_snapshot;
use serde_json::json;

use crate::plugins::install_plugin;
use crate::support::{TestHome, column, named};

pub const SESSION: &str = ".claude/projects/-app/one.jsonl";

pub fn call(skill: &str, day: u32) -> String {
    let block = json!({"type": "tool_use", "id": day, "name": "Skill", "input": {"skill": skill}});
    let time = format!("2031-03-{day:02}T09:00:00.250Z");
    format!(
        "{}\n",
        json!({"type": "assistant", "timestamp": time, "message": {"content": [block]}})
    )
}

/// Claude Code has used `brew` twice and `pour` never. Codex has `whisk`, and no transcripts.
fn with_transcripts() -> TestHome {
    let home = TestHome::new();
    for folder in [".claude/skills/brew", ".claude/skills/pour", ".codex/skills/whisk"] {
        home.skill(folder);
    }
    home.write(SESSION, call("brew", 1) + &call("brew", 4));
    home
}

#[test]
fn an_agent_without_transcripts_gives_unknown_and_not_zero() {
    let home = with_transcripts();
    assert_snapshot!(home.run(&["usage"]), @r"
    exit: 0
    brew   2 uses    last 2031-03-04  claude-code 2
    pour   not used                   claude-code 0
    whisk  unknown                    codex unknown
    3 skills
    Use is unknown, for want of transcripts that Skillmark can read, in: Codex.
    ");
    let report = home.json(&["usage"]);
    assert_eq!(column(&report["skills"], "status"), ["used", "unused", "unknown"]);
    assert_eq!(named(&report, "brew")["last_used"], "2031-03-04T09:00:00Z");
    assert_eq!(
        [&named(&report, "pour")["uses"], &named(&report, "whisk")["uses"]],
        [&json!(0), &json!(null)]
    );
}

#[test]
fn a_shared_skill_is_unused_only_for_the_agents_that_can_tell() {
    let home = with_transcripts();
    home.link(".agents/skills/pour", ".claude/skills/pour");
    assert_eq!(named(&home.json(&["usage"]), "pour")["status"], "unknown");
    let of_claude = home.json(&["usage", "--agent", "claude"]);
    assert_eq!(column(&of_claude["skills"], "status"), ["used", "unused"]);
    home.run(&["usage", "--agent", "clod"]).exits(2).complains("No agent is called clod");
}

#[test]
fn a_skill_is_known_by_its_plugin_and_by_the_name_of_its_link() {
    let home = with_transcripts();
    install_plugin(&home, json!({"scope": "user"}));
    home.skill("store/steep");
    home.link(".claude/skills/soak", "store/steep");
    home.run(&["usage"]).success();
    home.append(SESSION, &(call("tea:brew", 5) + &call("soak", 6)));
    let report = home.json(&["usage"]);
    let uses = ["brew", "tea:brew", "steep"].map(|name| named(&report, name)["uses"].as_u64());
    assert_eq!(uses, [2, 1, 1].map(Some));
}

#[test]
fn transcripts_are_read_where_the_agent_was_told_to_keep_them() {
    let mut home = TestHome::new();
    home.set("CLAUDE_CONFIG_DIR", "~/work").skill("work/skills/brew");
    home.write("work/projects/-app/one.jsonl", call("brew", 1));
    home.pipe("work/projects/-app/pipe.jsonl");
    home.write("work/projects/-app/damaged.jsonl.zst", "?");
    let run = home.run(&["usage"]).success().prints("1 use");
    run.complains("damaged.jsonl.zst: This transcript cannot be read");
}

#[test]
fn switching_it_off_forgets_the_counts_and_reads_nothing() {
    let home = with_transcripts();
    home.run(&["usage"]).prints("2 uses");
    assert!(home.path("data/usage.sqlite").exists());
    home.run(&["settings", "read-usage", "false"]).success();
    assert!(!home.path("data/usage.sqlite").exists());

    home.run(&["usage"]).success().prints("switched off").complains("read-usage true");
    let report = home.json(&["usage"]);
    assert_eq!(report["enabled"], false);
    assert_eq!(column(&report["skills"], "status"), ["unknown"; 3]);
    assert!(!home.path("data/usage.sqlite").exists());

    home.run(&["settings", "read-usage", "true"]).success();
    home.run(&["usage"]).prints("2 uses");
}
