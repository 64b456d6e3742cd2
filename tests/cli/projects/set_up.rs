use serde_json::json;

use super::*;

const SAMPLES: [(&str, &[(&str, &str)]); 4] = [
    (
        "generic-ts",
        &[("package.json", r#"{"devDependencies": {"typescript": "5"}}"#), ("yarn.lock", "")],
    ),
    ("python", &[("pyproject.toml", "[project]\nname = \"shop\"\n")]),
    ("rust", &[("Cargo.toml", "[package]\nname = \"shop\"\n")]),
    ("base", &[]),
];

fn sample(files: &[(&str, &str)]) -> TestHome {
    let home = TestHome::new();
    home.folder("shop");
    files.iter().for_each(|(path, text)| home.write(&format!("shop/{path}"), text));
    home
}

#[test]
fn each_kind_of_repository_is_set_up_synced_and_checked() {
    for (preset, sample_files) in SAMPLES {
        let home = sample(sample_files);
        assert_eq!(answer(&home, &["init", ALL_TOOLS])["detection"]["preset"], preset);
        assert!(problems(&home).contains(&"missing .claude/rules/core.md".to_owned()));
        change(&home, &["sync"]).success();
        assert_in_sync(&home);
        project(&home, &["sync", "--check"]).success();
        let again = answer(&home, &["sync"]);
        assert_eq!((&again["files"], &again["applied"]), (&json!([]), &json!(false)));
    }
}

#[test]
fn every_built_in_preset_works_with_the_whole_catalog() {
    for preset in ["base", "generic-ts", "python", "angular-express", "rust"] {
        let home = sample(&[]);
        change(&home, &["init", "--preset", preset, "--selection=full", "--sync"]).success();
        assert_in_sync(&home);
        assert!(home.path("shop/.claude/rules/skill-quality/skill-rubric.md").exists());
    }
}

#[test]
fn the_output_is_the_same_from_another_path_and_from_a_crlf_checkout() {
    for (_, sample_files) in SAMPLES {
        let [here, there] = [(); 2].map(|()| sample(sample_files));
        change(&here, &["init", ALL_TOOLS, "--sync"]).success();
        change(&there, &["init", ALL_TOOLS]).success();
        let sources = files(&there, "shop");
        for (path, (bytes, _)) in &sources {
            there.write(
                &format!("shop/{path}"),
                str::from_utf8(bytes).unwrap().replace('\n', "\r\n"),
            );
        }
        change(&there, &["sync"]).success();
        let mut generated = files(&there, "shop");
        generated.extend(sources);
        assert!(generated == files(&here, "shop"));

        for (path, (bytes, _)) in files(&here, "shop") {
            here.write(
                &format!("shop/{path}"),
                str::from_utf8(&bytes).unwrap().replace('\n', "\r\n"),
            );
        }
        assert_in_sync(&here);
        assert_eq!(answer(&here, &["sync"])["files"], json!([]));
    }
}

#[test]
fn nothing_is_written_without_a_yes_and_undo_takes_everything_back() {
    let home = sample(&[("AGENTS.md", "Ours.\n")]);
    let before = files(&home, "shop");
    project(&home, &["init", "--sync"]).exits(1).prints("manifest.yaml").complains("--yes");
    project(&home, &["init", "--sync", "--dry-run"]).success().prints("AGENTS.md");
    assert!(files(&home, "shop") == before);
    change(&home, &["init", "--sync"]).success();
    assert!(home.read("shop/AGENTS.md").starts_with("Ours.\n\n<!-- ai-hub:start -->\n"));
    home.run(&["undo", "--yes"]).success();
    assert!(files(&home, "shop") == before);
}

#[test]
fn python_dependencies_score_and_a_tie_is_reported() {
    let home = with_catalog();
    for (id, dependency) in [("api", "Flask-Login"), ("site", "django")] {
        let text = format!(
            "id: {id}\nversion: 1\ndescription: A web project.\ndetect: {{dependencies: [{dependency}]}}\n"
        );
        home.write(&format!("hub/presets/{id}/preset.yaml"), text);
    }
    let detection =
        || answer(&home, &["init", "--catalog=./hub", "--dry-run"])["detection"].clone();
    home.write("shop/pyproject.toml", "[project]\ndependencies = [\"flask_login[x]>=1\"]\n");
    assert_eq!(detection()["preset"], "api");
    assert_eq!(detection()["reason"], "Found Flask-Login in pyproject.toml.");
    home.write("shop/requirements-dev.txt", "\u{FEFF}Django==5.0 # web\r\n");
    assert_eq!(
        (&detection()["preset"], &detection()["tied"]),
        (&json!("base"), &json!(["api", "site"]))
    );
}

#[test]
fn an_equal_file_is_adopted_and_another_is_a_collision() {
    let home = with_catalog();
    home.write("shop/.ai-hub/rules/core.md", CORE.replace('\n', "\r\n"));
    home.write("shop/.ai-hub/skills/brew/SKILL.md", format!("{BREW}Ours.\n"));
    let report = answer(&home, &["init", "--catalog=./hub"]);
    assert_eq!(report["kept"], json!([".ai-hub/rules/core.md"]));
    assert_eq!(report["collisions"], json!([".ai-hub/skills/brew/SKILL.md"]));
    assert!(home.read("shop/.ai-hub/skills/brew/SKILL.md").ends_with("Ours.\n"));
    let records = &json_in(&home, "shop/.ai-hub/.scaffold.json")["files"];
    assert_eq!(records[".ai-hub/rules/core.md"]["source"], "@engine/rules/core.md");
    assert_eq!(records[".ai-hub/mcp.yaml"]["source"], "@preset/base/mcp.yaml");

    home.remove("shop/.ai-hub/agents/taster.md");
    assert_eq!(answer(&home, &["init"])["written"], json!([".ai-hub/agents/taster.md"]));
    change(&home, &["init", "--target=pi"]).exits(2).prints("exists already");
}

#[test]
fn a_preset_inherits_from_its_parent() {
    let home = with_catalog();
    let pattern = |decision| {
        format!("[{{id: rm, pattern: rm, decision: {decision}, reason: It deletes files.}}]")
    };
    home.append(
        "hub/presets/base/preset.yaml",
        &format!("stack: {{languages: [c]}}\npaths: {{docs: [docs]}}\npolicy: {{trunk: closed, worktrees: False, dangerPatterns: {}}}\n", pattern("ask")),
    );
    home.write(
        "hub/presets/green/preset.yaml",
        format!(
            "\u{FEFF}id: green\nversion: 2\ndescription: For green tea.\nextends: base\nstack: {{languages: [go]}}\n\
             paths: {{docs: [notes, docs]}}\npolicy: {{dangerPatterns: {}}}\nrules: [./rules/brew.md]\n",
            pattern("deny")
        ),
    );
    home.write("hub/presets/green/rules/core.md", "Keep it green.\n");
    home.write("hub/presets/base/harness/notes.txt", "Notes.\n");
    home.link("hub/presets/base/harness/secret", ".gitconfig");
    change(&home, &["init", "--catalog=./hub", "--preset=green", "--sync"]).success();
    let manifest = home.read("shop/manifest.yaml");
    for part in [
        "languages:\n    - go\n",
        "docs:\n    - docs\n    - notes\n",
        "trunk: closed",
        "worktrees: false",
        "decision: deny",
        "- core\n    - brew\n",
    ] {
        assert!(manifest.contains(part), "{part}\n{manifest}");
    }
    assert!(!manifest.contains("decision: ask"));
    assert_eq!(home.read("shop/.ai-hub/rules/core.md"), "Keep it green.\n");
    assert_eq!(files(&home, "shop/.ai-hub/harness").into_keys().collect::<Vec<_>>(), ["notes.txt"]);
    assert_in_sync(&home);
}
