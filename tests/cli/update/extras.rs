//! A catalog's extras follow an update.

use serde_json::json;

use super::*;

pub const PROMPT: &str = "upstream/acme/catalog/skills/brief/SKILL.md";

/// Publishes a version of `brief`, whose server takes `version` as its argument.
pub fn publish(catalog: &Upstream, version: &str, supporting: &str) -> String {
    let servers = json!({ "counter": { "command": "count-words", "args": [version] } });
    let manifest = json!({
        "name": "brief", "version": version, "description": "Keeps it short.", "author": "Acme",
        "type": "hybrid", "tools": ["claude", "codex", "cursor"],
        "files": { "prompt": "SKILL.md", "supporting": ["reviewer.md"] },
        "install": {
            "claude": {
                "prompt": ".claude/skills/brief/SKILL.md", "mcpServers": servers,
                "supporting": { "reviewer.md": format!(".claude/agents/{supporting}") },
                "bundleRoot": ".claude/skills/brief", "postinstall": "setup.sh",
            },
            "codex": { "prompt": "AGENTS.md", "append": true },
            "cursor": { "prompt": ".cursor/rules/brief.mdc" },
        },
    });
    let row =
        json!({ "name": "brief", "description": "Short.", "type": "hybrid", "version": version });
    catalog.write("skills/index.json", json!([row]).to_string());
    catalog.write("skills/brief/skill.json", manifest.to_string()).publish()
}

pub fn catalog(home: &TestHome) -> Upstream<'_> {
    let catalog = home.upstream("acme/catalog");
    catalog.write("skills/brief/SKILL.md", skill_md("brief") + STEPS);
    catalog
        .write("skills/brief/reviewer.md", "Reviews.\n")
        .write("skills/brief/setup.sh", "touch ~/set-up\n");
    publish(&catalog, "1.0.0", "reviewer.md");
    catalog
}

#[test]
fn servers_blocks_and_supporting_files_change_in_the_same_step() {
    let home = TestHome::with_git();
    let catalog = catalog(&home);
    home.write("project/AGENTS.md", "# Ours\n");
    sm(&home, "install acme/catalog --agent claude,codex --project project --yes").success();
    home.append("project/AGENTS.md", "More of ours\n");
    home.replace(PROMPT, "80 °C", "85 °C");
    publish(&catalog, "1.1.0", "editor.md");
    let before = everything(&home);

    let run = sm(&home, "update --yes").success().prints("count-words").prints("touch ~/set-up");
    run.prints("Removes ~/project/.claude/agents/reviewer.md").complains("setup.sh was not run");
    assert_eq!(read_json(&home, "project/.mcp.json")["mcpServers"]["counter"]["args"][0], "1.1.0");
    let agents = home.read("project/AGENTS.md");
    assert!(agents.starts_with("# Ours\n") && agents.contains("More of ours\n"), "{agents}");
    assert!(agents.contains("85 °C") && !agents.contains("80 °C"), "{agents}");
    assert!(exists(&home, "project/.claude/agents/editor.md") && !exists(&home, "set-up"));
    assert!(!exists(&home, "project/.claude/agents/reviewer.md"));

    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), before);
    sm(&home, "update --yes --run-scripts").success();
    assert!(exists(&home, "set-up"));
}

#[test]
fn an_extra_that_the_user_edited_stays_and_declined_ones_do_not_arrive() {
    let home = TestHome::with_git();
    let catalog = catalog(&home);
    ["project", "plain"].into_iter().for_each(|folder| home.folder(folder));
    sm(&home, "install acme/catalog --agent claude --project project --yes").success();
    sm(&home, "install acme/catalog --agent claude --project plain --no-extras --yes").success();
    home.write("project/.claude/agents/reviewer.md", "My reviewer.\n");
    catalog.write("skills/brief/reviewer.md", "Reviews well.\n");
    publish(&catalog, "1.1.0", "reviewer.md");

    sm(&home, "update --yes")
        .success()
        .prints("agents/reviewer.md")
        .prints("without its catalog’s extras");
    assert_eq!(home.read("project/.claude/agents/reviewer.md"), "My reviewer.\n");
    assert_eq!(home.read("plain/.claude/skills/brief/reviewer.md"), "Reviews well.\n");
    assert!(!exists(&home, "plain/.mcp.json") && !exists(&home, "plain/.claude/agents"));
}
