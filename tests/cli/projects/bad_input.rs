use serde_json::json;

use super::*;

const MANIFEST: &str = "shop/manifest.yaml";
const PRESET: &str = "hub/presets/base/preset.yaml";

#[test]
fn a_bad_manifest_names_its_line_and_nothing_is_written() {
    for (old, new, reason) in [
        ("id: base", "id: oolong", "no preset `oolong`"),
        ("- claude", "- emacs", "not a known target"),
        ("- brew", "- Brew", "not an id"),
        ("worktrees: true", "worktrees: [yes]", "true or false"),
        ("version: 2", "version: 7", "must be 2"),
        ("optOuts: []", "optOuts: none", "must be a list"),
        ("guardMode: shadow", "trunk: open", "there twice"),
        ("source: .ai-hub/rules", "source: ../rules", "inside the project"),
        ("source: .ai-hub/mcp.yaml", "source: /etc/mcp.yaml", "inside the project"),
        ("source: .ai-hub/mcp.yaml", "source: servers.yaml", "does not exist"),
        ("trunk: auto", "trunk: a: b", "not valid YAML"),
    ] {
        let home = synced(&[]);
        home.append("shop/.ai-hub/rules/core.md", "Five.\n");
        home.replace(MANIFEST, old, new);
        let (before, place) =
            (files(&home, "shop"), format!("manifest.yaml:{} ", line_of(&home, MANIFEST, new)));
        let run = change(&home, &["sync"]).exits(2);
        assert!(
            run.stdout.lines().any(|it| it.contains(&place) && it.contains(reason)),
            "{new}\n{run}"
        );
        project(&home, &["check"]).exits(1).prints(reason);
        assert!(files(&home, "shop") == before);
    }
}

#[test]
fn another_programs_manifest_is_named_as_such_and_kept() {
    let (home, theirs) = (TestHome::new(), "version: 1\napplications: [{name: till}]\n");
    home.write(MANIFEST, theirs);
    change(&home, &["init"]).exits(2).prints("another program's file");
    assert_eq!(problems(&home), ["invalid manifest.yaml:1"]);
    assert_eq!((files(&home, "shop").len(), &*home.read(MANIFEST)), (1, theirs));
}

#[test]
fn a_broken_source_is_named_and_its_copies_are_not_called_obsolete() {
    let home = synced(&[]);
    home.write("shop/.ai-hub/agents/taster.md", "---\nname: taster\n---\n");
    home.remove("shop/.ai-hub/skills/brew/SKILL.md");
    home.replace("shop/.ai-hub/mcp.yaml", "command: scales", "program: scales");
    let line = line_of(&home, MANIFEST, "- brew");
    let expected = [
        &*format!("invalid manifest.yaml:{line}"),
        "invalid .ai-hub/agents/taster.md:1",
        "invalid .ai-hub/mcp.yaml:3",
    ];
    assert_eq!(problems(&home), expected);
}

#[test]
fn a_rule_with_paths_of_the_wrong_type_is_not_applied_everywhere() {
    let home = synced(&[]);
    home.write("shop/.ai-hub/rules/core.md", "---\npaths:\n  src: true\n---\nOne.\n");
    assert_eq!(problems(&home), ["invalid .ai-hub/rules/core.md:2"]);
}

#[test]
fn a_bad_preset_names_its_line_and_nothing_is_written() {
    for (old, new, line, reason) in [
        ("version: 1", "version: one", 2, "whole number"),
        ("id: base", "id: other", 1, "folder's name"),
        ("[brew]", "[roast]", 6, "no skill `roast`"),
        ("mcp:", "colour: red\nmcp:", 7, "not a known key"),
        ("mcp:", "extends: gone\nmcp:", 7, "no preset `gone`"),
        ("mcp:", "extends: base\nmcp:", 7, "base → base"),
        ("mcp.yaml", "../../../.gitconfig", 7, "inside the project"),
    ] {
        let home = with_catalog();
        home.replace(PRESET, old, new);
        change(&home, &["init", "--catalog=./hub"])
            .exits(2)
            .prints(&format!("preset.yaml:{line} "))
            .prints(reason);
        assert!(files(&home, "shop").is_empty());
    }
    change(&with_catalog(), &["init", "--catalog=./shop"]).exits(2).complains("not a catalog");
}

#[test]
fn a_corrupt_record_is_reported_and_never_read_as_empty() {
    for record in ["sync.lock.json", ".ai-hub/.scaffold.json", ".ai-hub/origin.json"] {
        for text in [
            "",
            "{\"version\": 1, \"files\": ",
            "[]",
            "{\"version\": 9, \"files\": {}, \"sources\": {}}",
        ] {
            let home = synced(&[]);
            home.write(&format!("shop/{record}"), text);
            let before = files(&home, "shop");
            assert!(problems(&home)[0].starts_with(&format!("invalid {record}")));
            change(&home, &["sync", "--force"]).exits(2).prints(record);
            if record != "sync.lock.json" {
                change(&home, &["upgrade"]).exits(2).prints(record);
            }
            assert!(files(&home, "shop") == before);
        }
    }
}

#[test]
fn no_path_leaves_the_project_and_a_lock_deletes_only_generated_files() {
    let home = synced(&[]);
    let lock = home.read("shop/sync.lock.json");
    let claim = |path: &str| {
        home.write("shop/sync.lock.json", &lock);
        home.edit_json("shop/sync.lock.json", |it| {
            it["files"][path] = it["files"][".claude/rules/core.md"].clone()
        });
    };
    for path in ["kept.md", "shop/kept.md"] {
        home.copy("shop/.claude/rules/core.md", path);
    }
    for path in
        ["../kept.md", home.path("kept.md").to_str().unwrap(), ".claude/rules/../../../kept.md"]
    {
        claim(path);
        change(&home, &["sync", "--force"]).exits(2).prints("not a path inside the project");
    }
    claim("kept.md");
    assert_eq!(answer(&home, &["sync", "--force"])["notRendered"], json!(["kept.md"]));
    assert!(home.path("kept.md").exists() && home.path("shop/kept.md").exists());

    home.link("shop/.ai-hub/skills/brew/secret.txt", ".gitconfig");
    change(&home, &["sync"]).success().prints("not copied");
    assert!(!home.path("shop/.claude/skills/brew/secret.txt").exists());
    home.remove("shop/.ai-hub/rules/core.md");
    home.link("shop/.ai-hub/rules/core.md", "kept.md");
    change(&home, &["sync"]).exits(2).prints("leads out");
}

#[test]
fn a_sources_folder_that_links_out_is_not_written_to() {
    let home = with_catalog();
    home.folder("elsewhere");
    home.link("shop/.ai-hub", "elsewhere");
    change(&home, &["init"]).exits(2).prints("leads out");
    assert!(files(&home, "elsewhere").is_empty());
}
