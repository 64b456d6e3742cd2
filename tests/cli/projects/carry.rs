use super::*;
use crate::support::column;

const SKILL: &str = "shop/.ai-hub/skills/brew/SKILL.md";
const RULE: &str = "shop/.ai-hub/rules/core.md";

#[test]
fn an_edit_of_any_generated_file_reaches_its_source_and_every_tool() {
    let home = synced(&[ALL_TOOLS, "--rule=core,brew"]);
    for (generated, source, old, new) in [
        (".claude/skills/brew/SKILL.md", "skills/brew/SKILL.md", "Warm", "Heat"),
        (".agents/skills/brew/boil.sh", "skills/brew/boil.sh", "boil", "simmer"),
        (".cursor/rules/brew.mdc", "skills/brew/SKILL.md", "Brews tea", "Makes tea"),
        (".cursor/rules/brew.mdc", "skills/brew/SKILL.md", "the pot", "the cup"),
        (".claude/agents/taster.md", "agents/taster.md", "tools: Read", "tools: Grep"),
        (".codex/agents/taster.toml", "agents/taster.md", "Taste.", "Sip."),
        (".github/instructions/brew.instructions.md", "rules/brew.md", "leaf}", "bud}"),
        (".pi/prompts/core.md", "rules/core.md", "Two.", "Second."),
        ("AGENTS.md", "rules/brew.md", "Weigh", "Count"),
        (".vscode/mcp.json", "mcp.yaml", "--grams", "--ounces"),
        ("opencode.json", "mcp.yaml", "menu.example", "card.example"),
    ] {
        let source = format!("shop/.ai-hub/{source}");
        let expected = home.read(&source).replace(old, new);
        home.replace(&format!("shop/{generated}"), old, new);
        assert_eq!(problems(&home), [format!("hand-edited {generated}")]);
        change(&home, &["carry", generated]).success();
        assert_eq!(home.read(&source).replace('"', ""), expected.replace('"', ""), "{generated}");
        assert_in_sync(&home);
    }
    assert!(is_executable(&home, "shop/.ai-hub/skills/brew/boil.sh"));
    assert!(home.read("shop/.opencode/skills/brew/SKILL.md").ends_with("Heat the cup.\n"));
}

#[test]
fn an_edit_of_a_shared_file_points_to_what_a_person_can_edit() {
    let home = synced(&["--target=codex,opencode"]);
    home.replace("shop/AGENTS.md", "One.", "First.");
    home.replace("shop/opencode.json", "--grams", "--ounces");
    let check = project(&home, &["check", "--json"]).exits(1).json();
    assert_eq!(column(&check["problems"], "source"), [".ai-hub/rules", ".ai-hub/mcp.yaml"]);
}

#[test]
fn a_source_keeps_its_encoding_and_one_undo_takes_the_step_back() {
    let home = synced(&[]);
    home.write(SKILL, format!("\u{FEFF}{}", BREW.replace('\n', "\r\n")));
    home.append("shop/.claude/skills/brew/SKILL.md", "Then wait.\n");
    let before = files(&home, "shop");
    change(&home, &["carry"]).success().prints("+ Then wait.");
    assert_eq!(home.read(SKILL), format!("\u{FEFF}{}Then wait.\r\n", BREW.replace('\n', "\r\n")));
    home.run(&["undo", "--yes"]).success();
    assert!(files(&home, "shop") == before);
}

#[test]
fn edits_of_two_copies_and_of_the_source_are_merged() {
    let home = synced(&["--target=claude,cursor"]);
    home.replace("shop/.claude/rules/core.md", "One.", "First.");
    home.replace("shop/.cursor/rules/core.mdc", "Two.", "Second.");
    home.replace(RULE, "Four.", "Fourth.");
    change(&home, &["carry"]).success();
    assert_eq!(home.read(RULE), "First.\n\nSecond.\n\nThree.\n\nFourth.\n");
    assert_in_sync(&home);
}

#[test]
fn an_edit_with_no_place_in_the_source_changes_nothing() {
    for (path, old, new, reason) in [
        (".opencode/agents/taster.md", "mode: subagent", "mode: primary", "`mode`"),
        (".mcp.json", "\"g\"", "\"secret\"", "only the url"),
        (".claude/rules/core.md", "Four.", "Quarter.", "has changed too"),
        ("AGENTS.md", "start -->\n", "start -->\nLoose.\n", "has changed too"),
    ] {
        let home = synced(&[ALL_TOOLS]);
        home.replace(RULE, "Four.", "Fourth.");
        home.replace(&format!("shop/{path}"), old, new);
        let before = files(&home, "shop");
        change(&home, &["carry"]).exits(2).prints(reason);
        assert!(files(&home, "shop") == before);
    }
}
