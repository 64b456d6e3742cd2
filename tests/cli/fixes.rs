//! `doctor --fix`.

use std::fs;

use serde_json::Value;

use crate::support::samples::skill_md;
use crate::support::{TestHome, column, corpus, named};

const UNQUOTED: &str = "---\n# Mine\ndescription: Steeps tea. Use when: asked\n  for \"tea\".\nname: brew # short\n---\nBody: as is\n";
const QUOTED: &str = "---\n# Mine\ndescription: \"Steeps tea. Use when: asked for \\\"tea\\\".\"\nname: brew # short\n---\nBody: as is\n";

/// The text of `brew/SKILL.md` after fixing, once a second run is seen to change nothing.
fn fixed(text: &str, flags: &[&str]) -> String {
    let home = TestHome::new();
    home.write("brew/SKILL.md", text);
    let command = [&["doctor", "brew", "--fix", "--yes"], flags].concat();
    home.run(&command);
    assert_eq!(home.json(&command)["fixes"]["operation"], Value::Null);
    home.read("brew/SKILL.md")
}

#[test]
fn a_fix_is_shown_first_and_can_be_undone() {
    let home = TestHome::new();
    home.write("brew/SKILL.md", UNQUOTED);
    home.run(&["doctor", "brew", "--fix", "--dry-run"]).success().prints("+ description: \"Steeps");
    home.run(&["doctor", "brew", "--fix"]).exits(1).complains("--yes");
    assert_eq!(home.read("brew/SKILL.md"), UNQUOTED);

    home.run(&["doctor", "brew", "--fix", "--yes"]).success().complains("Applied one fix");
    assert_eq!(home.read("brew/SKILL.md"), QUOTED);
    home.run(&["history", "1"]).prints("- description: Steeps").prints("+ description: \"Steeps");
    home.run(&["undo", "--yes"]).success();
    assert_eq!(home.read("brew/SKILL.md"), UNQUOTED);
}

#[test]
fn several_slips_are_mended_together_and_line_ends_stay() {
    let crlf = |text: &str| text.replace('\n', "\r\n");
    assert_eq!(fixed(&format!("\u{FEFF}\r\n{}", crlf(UNQUOTED)), &[]), crlf(QUOTED));

    let home = TestHome::new();
    let utf16 = format!("\u{FEFF}{}", crlf(UNQUOTED));
    home.write(
        "brew/skill.md",
        utf16.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
    );
    home.run(&["doctor", "brew", "--fix", "--yes"]).success();
    assert_eq!(home.read("brew/SKILL.md"), crlf(QUOTED));
    assert!(!home.path("brew/skill.md").exists());
}

#[test]
fn a_stray_byte_elsewhere_survives_and_one_in_the_way_stops_the_fix() {
    let home = TestHome::new();
    home.write("brew/SKILL.md", [UNQUOTED.as_bytes(), b"caf\xE9\n"].concat());
    home.run(&["doctor", "brew", "--fix", "--yes"]).success();
    assert_eq!(
        fs::read(home.path("brew/SKILL.md")).unwrap(),
        [QUOTED.as_bytes(), b"caf\xE9\n"].concat()
    );

    let in_the_way = b"---\nname: brew\ndescription: Use when: caf\xE9\n---\n";
    home.write("brew/SKILL.md", in_the_way);
    let run = home.run(&["doctor", "brew", "--fix", "--yes"]).complains("Line 3 of SKILL.md");
    assert!(!run.stdout.contains("Nothing to fix"), "{run}");
    assert_eq!(fs::read(home.path("brew/SKILL.md")).unwrap(), in_the_way);
}

#[test]
fn what_changes_a_value_waits_for_all() {
    let with = |fields: &str| format!("---\n{fields}\nlicense: MIT\n---\nBody\n");
    for (before, after) in [
        ("name: 'Tea' # mine", "name: brew # mine"),
        ("name: brew\ndescription: Fixes PR #12", "name: brew\ndescription: \"Fixes PR #12\""),
        (
            "name: brew\nmetadata:\n  teas: [green, 'a # b'] # kinds\n  v: 1.10",
            "name: brew\nmetadata:\n  teas: \"green, a # b\" # kinds\n  v: 1.10",
        ),
        (
            "name: brew\nmetadata:\n  pot:\n    # glass\n    hot: true\n    v: 1.10\n  # next\n  cups:\n  - one # small\n  - two",
            "name: brew\nmetadata:\n  # glass\n  pot: \"{\\\"hot\\\":true,\\\"v\\\":\\\"1.10\\\"}\"\n  # next\n  # small\n  cups: \"one, two\"",
        ),
    ] {
        assert_eq!(fixed(&with(before), &[]), with(before));
        assert_eq!(fixed(&with(before), &["--all"]), with(after));
    }
}

#[test]
fn a_missing_name_becomes_the_folders() {
    for before in ["---\nlicense: MIT\n---\n", "---\nname:\nlicense: MIT\n---\n"] {
        assert_eq!(fixed(before, &[]), "---\nname: brew\nlicense: MIT\n---\n");
    }
}

#[test]
fn a_long_reference_gains_its_contents() {
    let home = TestHome::new();
    home.write("brew/SKILL.md", skill_md("brew") + "Read [teas](teas.md) when asked.\n");
    home.write("brew/teas.md", format!("# Teas\n\n## Green\n{}## Black\n", "Line.\n".repeat(100)));
    let rules = |report: Value| column(&named(&report, "brew")["findings"], "rule").join(" ");
    assert!(rules(home.json(&["doctor", "brew"])).contains("long-reference-toc"));
    assert!(!rules(home.json(&["doctor", "brew", "--fix", "--all", "--yes"])).contains("-toc"));
    assert!(home.read("brew/teas.md").contains("- [Green](#green)\n- [Black](#black)\n\n## Green"));
}

#[test]
fn a_plugins_cache_and_a_file_linked_from_elsewhere_are_left_alone() {
    let home = TestHome::new();
    let cached = ".claude/plugins/cache/shop/tea/1.0.0/skills/brew";
    home.write(&format!("{cached}/SKILL.md"), UNQUOTED);
    home.write("notes.md", UNQUOTED);
    home.link("kit/brew/SKILL.md", "notes.md");
    home.write("own/brew/SKILL.md", UNQUOTED);
    let report = home.json(&["doctor", cached, "kit", "own", "--fix", "--yes"]);
    assert_eq!(
        column(&report["fixes"]["problems"], "path"),
        [&format!("~/{cached}"), "~/kit/brew"]
    );
    let texts =
        [&format!("{cached}/SKILL.md"), "notes.md", "own/brew/SKILL.md"].map(|it| home.read(it));
    assert_eq!(texts, [UNQUOTED, UNQUOTED, QUOTED]);
}

#[test]
fn the_corpus_is_mended_to_strict_yaml_with_its_bodies_untouched() {
    let Some(corpus) = corpus("fixing the corpus") else { return };
    let home = TestHome::new();
    home.copy(&corpus, "copy");
    home.tool("chmod", &["-R", "u+w", "copy"]).success();
    let before = home.json(&["list", "copy"]);
    let report = home.json(&["doctor", "copy", "--fix", "--yes"]);
    assert_eq!(column(&report["fixes"]["problems"], "message"), [""; 0]);

    let skills = report["fixes"]["skills"].as_array().unwrap().iter();
    let mended: Vec<_> = skills.filter(|it| !column(&it["fixes"], "key").is_empty()).collect();
    assert!(!mended.is_empty());
    for path in mended.iter().map(|skill| skill["path"].as_str().unwrap()) {
        let folder = path.strip_prefix("~/copy/").unwrap();
        let original =
            ["SKILL.md", "skill.md"].map(|it| fs::read_to_string(corpus.join(folder).join(it)));
        let original = original.into_iter().flatten().next().unwrap();
        let text = home.read(&format!("copy/{folder}/SKILL.md"));
        let (fields, body) = text.strip_prefix("---").unwrap().split_once("\n---").unwrap();
        assert_eq!(body, original.split_once("\n---").unwrap().1, "{folder}");
        let strict: Value = serde_saphyr::from_str(fields).unwrap();
        let recovered = &named(&before, path)["description"];
        assert_eq!(strict["description"].as_str().map(str::trim), recovered.as_str(), "{folder}");
    }
    for skill in report["skills"].as_array().unwrap() {
        let messages = column(&skill["findings"], "message").join("\n");
        assert!(!messages.contains("byte-order") && !messages.contains("unquoted"), "{messages}");
    }
    let again = home.json(&["doctor", "copy", "--fix", "--yes"]);
    assert_eq!(again["fixes"]["operation"], Value::Null);
}
