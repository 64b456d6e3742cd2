//! An `index.json` catalog whose skill brings more than a folder.

use serde_json::{Value, json};

use super::*;

const FOLDER: &str = "upstream/acme/catalog/skills/brief";
const INSTALL: &str = "install acme/catalog --agent claude,codex,cursor --activation global --yes";
const DIRECTIVE: &str = "Activate brief; don't $(touch ran) 'ramble'";

fn manifest(name: &str) -> Value {
    let servers = json!({ "counter": { "command": "count-words", "args": ["--serve"] } });
    json!({
        "name": name, "version": "1.2.0", "description": "Keeps it short.", "author": "Acme",
        "type": "hybrid", "tools": ["claude", "codex", "cursor"],
        "files": { "prompt": "SKILL.md", "supporting": ["reviewer.md"] },
        "bundle": { "include": ["bin", "setup.sh", "teardown.sh"], "exclude": ["bin/tests"] },
        "activation": { "modes": ["session", "global"], "default": "session", "claudeHookDirective": DIRECTIVE },
        "install": {
            "claude": {
                "prompt": format!(".claude/skills/{name}/SKILL.md"),
                "supporting": { "reviewer.md": format!(".claude/agents/{name}-reviewer.md") },
                "bundleRoot": format!(".claude/skills/{name}"),
                "postinstall": "setup.sh", "postremove": "teardown.sh", "mcpServers": servers,
            },
            "codex": { "prompt": "AGENTS.md", "append": true, "mcpServers": servers },
            "cursor": { "prompt": format!(".cursor/rules/{name}.mdc"), "mcpServers": servers },
        },
    })
}

fn catalog<'a>(home: &'a TestHome, names: &[&str]) -> Upstream<'a> {
    let catalog = home.upstream("acme/catalog");
    let row = |name| json!({ "name": name, "description": "Keeps it short.", "type": "hybrid", "version": "1.2.0" });
    catalog.write("skills/index.json", Value::from_iter(names.iter().map(row)).to_string());
    for name in names {
        let file = |path: &str, text: &str| catalog.write(&format!("skills/{name}/{path}"), text);
        catalog.skill(&format!("skills/{name}"));
        file("skill.json", &manifest(name).to_string());
        file("reviewer.md", "Reviews for length.\n");
        file("bin/count", "wc -w\n");
        file("bin/tests/count.txt", "A test\n");
        file("setup.sh", "echo \"set up in $PWD\" > ~/set-up.txt\n");
        file("teardown.sh", "cat bin/count > ~/torn-down.txt\nexit 3\n");
    }
    catalog.publish();
    catalog
}

fn settings(home: &TestHome, path: &str) -> Value {
    serde_json::from_str(&home.read(path)).unwrap()
}

#[test]
fn extras_are_merged_into_a_projects_files_and_removed_without_a_trace() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    home.write("project/AGENTS.md", "# Ours\r\n\r\nNo final newline");
    home.write(
        "project/.mcp.json",
        "{\n\t// Ours\n\t\"mcpServers\": {\"db\": {\"command\": \"db\"}}\n}",
    );
    let own_hook = json!({ "hooks": [{ "type": "command", "command": "date" }] });
    home.write_json(
        "project/.claude/settings.json",
        json!({ "hooks": { "SessionStart": [own_hook] } }),
    );
    let before = everything(&home);

    let install = format!("{INSTALL} --project project");
    let run = sm(&home, &install).success().prints("count-words").prints("set up in $PWD");
    run.complains("not set up for Codex").complains("setup.sh was not run");
    assert!(
        home.read("project/AGENTS.md").contains("\r\n<!-- agent-skills:start:brief -->\r\n---")
    );
    assert!(
        home.read("project/.mcp.json").contains("// Ours")
            && home.read("project/.mcp.json").contains("count-words")
    );
    assert_eq!(
        settings(&home, "project/.cursor/mcp.json")["mcpServers"]["counter"]["args"][0],
        "--serve"
    );
    assert_eq!(home.read("project/.claude/agents/brief-reviewer.md"), "Reviews for length.\n");
    assert!(is_executable(&home, "project/.claude/skills/brief/bin/count"));
    assert!(
        !exists(&home, "project/.claude/skills/brief/bin/tests") && !exists(&home, "set-up.txt")
    );

    let hooks = &settings(&home, "project/.claude/settings.json")["hooks"]["SessionStart"];
    let command = hooks[1]["hooks"][0]["command"].as_str().unwrap();
    assert_eq!(home.tool("sh", &["-c", command]).success().stdout.trim_end(), DIRECTIVE);

    let installed = everything(&home);
    sm(&home, &install).success().prints("in place already");
    assert_eq!(everything(&home), installed);
    home.remove("remotes");
    sm(&home, "remove brief --project project --yes").success();
    assert_eq!(everything(&home), before);
    assert!(!exists(&home, "torn-down.txt") && !exists(&home, "project/.cursor"));
    sm(&home, "undo --yes").success();
    assert_eq!(everything(&home), installed);
}

#[test]
fn a_block_leaves_the_users_file_as_it_was_however_it_was_saved() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    for text in ["# Ours\r\rText\r", "\u{feff}# Ours\r\n", "# Ours\nText\r\n\n"] {
        home.write("project/AGENTS.md", text);
        sm(&home, "install acme/catalog --agent codex --project project --yes").success();
        assert!(home.read("project/AGENTS.md").contains("agent-skills:end:brief"));
        sm(&home, "remove brief --project project --yes").success();
        assert_eq!(home.read("project/AGENTS.md"), text);
    }
}

#[test]
fn for_the_user_they_go_where_each_agent_reads_them() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    home.write("dotfiles/settings.json", "{\"model\": \"x\"}\n");
    home.link(".claude/settings.json", "dotfiles/settings.json");
    let before = (everything(&home), home.read("dotfiles/settings.json"));
    sm(&home, INSTALL).success();
    assert!(home.read(".codex/AGENTS.md").contains("agent-skills:end:brief"));
    assert_eq!(settings(&home, ".claude.json")["mcpServers"]["counter"]["command"], "count-words");
    assert!(home.read("dotfiles/settings.json").contains("SessionStart"));

    sm(&home, "remove brief --agent codex --yes").success();
    assert!(!exists(&home, ".codex/AGENTS.md") && exists(&home, ".claude.json"));
    sm(&home, "remove brief --yes").success();
    assert_eq!((everything(&home), home.read("dotfiles/settings.json")), before);
}

#[test]
fn scripts_run_only_when_agreed_to_and_a_failure_only_warns() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    let mut terminal = home.terminal(&["install", "acme/catalog", "--agent", "claude"]);
    terminal.answer("every Claude Code session? [y/N]", "");
    terminal.answer("Go ahead? [y/N]", "y");
    terminal.answer("cannot be undone. [y/N]", "");
    terminal.finish().success().prints("| echo \"set up in $PWD\"");
    assert!(!exists(&home, "set-up.txt") && !exists(&home, ".claude/settings.json"));

    sm(&home, "install acme/catalog --agent claude --run-scripts --dry-run").success();
    sm(&home, "install acme/catalog --agent claude --run-scripts").exits(1);
    assert!(!exists(&home, "set-up.txt"));
    sm(&home, "install acme/catalog --agent claude --run-scripts --yes").success();
    assert!(home.read("set-up.txt").ends_with("/.claude/skills/brief\n"));
    sm(&home, "remove brief --run-scripts --yes").success().complains("teardown.sh failed");
    assert_eq!(home.read("torn-down.txt"), "wc -w\n");
    assert_eq!(everything(&home), BTreeMap::new());
}

#[test]
fn a_person_is_asked_whether_it_is_announced_in_every_session() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    let mut terminal = home.terminal(&["install", "acme/catalog", "--agent", "claude"]);
    terminal.answer("Announce brief", "y");
    terminal.answer("Go ahead? [y/N]", "y");
    terminal.answer("cannot be undone. [y/N]", "n");
    terminal.finish().success();
    assert!(home.read(".claude/settings.json").contains("Activate brief"));
}

#[test]
fn what_the_user_had_or_changed_is_not_lost() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    home.write_json(
        "project/.mcp.json",
        json!({ "mcpServers": { "counter": { "command": "mine" } } }),
    );
    home.write("project/.claude/agents/brief-reviewer.md", "Reviews for length.\n");
    let before = everything(&home);
    sm(&home, &format!("{INSTALL} --project project")).success().complains("Yours stays");

    home.replace("project/AGENTS.md", "name: brief", "name: brief\nmine: too");
    home.edit_json("project/.cursor/mcp.json", |it| it["mcpServers"]["counter"]["env"] = json!({}));
    home.replace("project/.claude/settings.json", "ramble", "wander");
    let answer = sm(&home, "remove brief --project project --yes --json").exits(1).json();
    assert_eq!(answer["skills"][0]["edits"].as_array().unwrap().len(), 3);
    sm(&home, "remove brief --project project --force --yes").success();
    assert_eq!(everything(&home), before);
}

#[test]
fn a_server_that_two_skills_need_goes_with_the_last() {
    let home = TestHome::with_git();
    catalog(&home, &["brief", "terse"]);
    sm(&home, INSTALL).success();
    sm(&home, "remove brief --yes").success();
    assert!(home.read(".claude.json").contains("count-words"));
    for shared in [".claude/settings.json", ".codex/AGENTS.md"] {
        assert!(home.read(shared).contains("terse") && !home.read(shared).contains(": \"brief"));
    }
    sm(&home, "remove terse --yes").success();
    assert_eq!(everything(&home), BTreeMap::new());
}

#[test]
fn a_catalog_cannot_write_wherever_it_likes() {
    let home = TestHome::with_git();
    let catalog = catalog(&home, &["brief"]);
    home.folder("project/.git");
    let cases = [
        ("../outside.md", " --project project", "outside the folders"),
        (".git/hooks/pre-commit", " --project project", "outside the folders"),
        (".claude/settings.local.json", " --project project", "the whole of"),
        (".bashrc", "", "outside the folders"),
    ];
    for (to, scope, note) in cases {
        let edit =
            |it: &mut Value| it["install"]["claude"]["supporting"]["reviewer.md"] = to.into();
        home.edit_json(&format!("{FOLDER}/skill.json"), edit);
        sm(&home, &format!("install {} --agent claude --yes{scope}", catalog.folder))
            .success()
            .complains(note);
        assert!(!exists(&home, to) && !exists(&home, &format!("project/{to}")), "{to}");
        sm(&home, "undo --yes").success();
    }
}

#[test]
fn a_broken_shared_file_stops_the_install_unless_extras_are_left_out() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    home.write(".claude.json", "{\"mcpServers\": ");
    let before = everything(&home);
    sm(&home, INSTALL).exits(1).complains("~/.claude.json cannot be edited safely");
    sm(&home, "install acme/catalog --agent gemini --yes").exits(1).complains("Gemini CLI");
    assert_eq!(everything(&home), before);
    sm(&home, &format!("{INSTALL} --no-extras")).success();
    assert!(exists(&home, ".claude/skills/brief/SKILL.md") && !exists(&home, ".codex"));
}

#[test]
fn a_lock_brings_the_extras_too() {
    let (home, other) = (TestHome::with_git(), TestHome::with_git());
    let url = catalog(&home, &["brief"]).url();
    home.folder("project");
    sm(&home, &format!("{} --project project", INSTALL.replace("acme/catalog", &url))).success();
    for committed in ["project/skillmark-lock.json", "project/AGENTS.md"] {
        other.copy(home.path(committed), committed);
    }
    sm(&other, "install --locked --project project --yes").success();
    assert_eq!(contents(&other, &["project"]), contents(&home, &["project"]));
    sm(&other, "remove brief --project project --yes").success();
    assert_eq!(everything(&other).len(), 1);
    assert_eq!(other.read("project/AGENTS.md"), "");
}

#[test]
fn empty_files_and_folders_of_the_users_outlast_a_removal() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    home.write("project/AGENTS.md", "");
    home.write("project/.mcp.json", "{}\n");
    home.folder("project/.cursor");
    let before = everything(&home);
    sm(&home, "install acme/catalog --project project --yes").success().prints("Codex, Cursor");
    sm(&home, "remove brief --project project --yes").success();
    assert_eq!(everything(&home), before);
    assert!(exists(&home, "project/.cursor"));
}

#[test]
fn a_settings_file_that_held_nothing_comes_back_byte_for_byte() {
    let home = TestHome::with_git();
    catalog(&home, &["brief"]);
    let texts = [
        "",
        "\r\n",
        "// None yet\n",
        "{}",
        "{\n  \"mcpServers\": {}\n}\n",
        "{\"theme\":\"dark\",\"mcpServers\":{},\"hooks\":{\"SessionStart\":[]}}",
    ];
    let files = ["project/.mcp.json", "project/.claude/settings.json"];
    for text in texts {
        files.iter().for_each(|file| home.write(file, text));
        sm(&home, &format!("{INSTALL} --project project")).success();
        assert!(home.read(files[0]).contains("count-words"));
        sm(&home, "remove brief --project project --yes").success();
        assert_eq!(files.map(|file| home.read(file)), [text; 2]);
    }
}
