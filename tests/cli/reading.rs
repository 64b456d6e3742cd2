//! `SKILL.md` as people write and save it.

use crate::support::samples::{DESCRIPTION, skill_md};
use crate::support::{TestHome, column, finding, location, named};

#[test]
fn an_unquoted_colon_keeps_the_whole_description_and_gets_a_fix() {
    let home = TestHome::new();
    let description = "Formats notes. Use when: asked for a changelog.";
    home.write("notes/SKILL.md", skill_md("notes").replace(DESCRIPTION, description));
    assert_eq!(named(&home.json(&["list", "notes"]), "notes")["description"], description);

    let report = home.run(&["doctor", "notes", "--json"]).success().json();
    let warning = finding(named(&report, "notes"), "frontmatter-valid");
    assert_eq!((&warning["severity"], &warning["line"]), (&"warn".into(), &3.into()));
    assert!(warning["fix"].as_str().unwrap().contains(&format!("\"{description}\"")), "{warning}");
}

#[test]
fn an_unquoted_hash_cuts_the_description_and_gets_a_fix() {
    let home = TestHome::new();
    home.write("pr/SKILL.md", skill_md("pr").replace(DESCRIPTION, "Use when PR #12 is open."));
    assert_eq!(named(&home.json(&["list", "pr"]), "pr")["description"], "Use when PR");
    home.run(&["doctor", "pr"])
        .success()
        .prints("SKILL.md:3")
        .prints("\"Use when PR #12 is open.\"");
}

#[test]
fn a_byte_order_mark_and_crlf_change_no_field_but_stop_codex() {
    let home = TestHome::new();
    let saved = format!("\u{FEFF}{}", skill_md("brew").replace('\n', "\r\n"));
    home.write(".agents/skills/brew/SKILL.md", saved);
    let report = home.json(&["list"]);
    let skill = named(&report, "brew");
    assert_eq!((&skill["description"], &skill["level"]), (&DESCRIPTION.into(), &"skill".into()));
    assert!(location(skill, "codex")["reason"].as_str().unwrap().contains("byte-order mark"));
    home.run(&["doctor"]).success().prints("Codex");
}

#[test]
fn descriptions_read_as_yaml_reads_them() {
    let spellings = [
        ("Steeps tea\n  when asked.", "Steeps tea when asked."),
        ("\n  Steeps tea\n  when asked.", "Steeps tea when asked."),
        (">-\n  Steeps tea\n  when asked.", "Steeps tea when asked."),
        ("|\n  Steeps tea\n  ---\n  when asked.", "Steeps tea\n---\nwhen asked."),
        ("\"Steeps \\\"tea\\\"\n  \\u8336\"", "Steeps \"tea\" 茶"),
        ("'It''s tea' # a remark", "It's tea"),
        ("1.10", "1.10"),
        ("Steeps C# tea: hot\n  or: cold", "Steeps C# tea: hot or: cold"),
        ("old\ndescription: new", "new"),
    ];
    let home = TestHome::new();
    for (index, (written, _)) in spellings.iter().enumerate() {
        home.write(&format!("kit/{index}/SKILL.md"), skill_md("x").replace(DESCRIPTION, written));
    }
    let report = home.json(&["list", "kit"]);
    assert_eq!(column(&report["skills"], "description"), spellings.map(|(_, read)| read));
}

#[test]
fn a_broken_skill_is_listed_with_its_cause_and_affects_no_other() {
    let home = TestHome::new();
    home.skill("kit/sound");
    let broken: [(&str, &[u8], &str); 7] = [
        ("pasted", b"---\nname: pasted\ndescription:\xC2\xA0Tea\n---\n", "line 3: a no-break"),
        ("stray", b"---\nname: stray\ndescription: Tea\nand more\nlicense: MIT\n---\n", "line 4"),
        ("binary", b"\0\x01\x02", "not a text file"),
        ("empty", b"", "no frontmatter"),
        ("list", b"---\n- a\n---\n", "key: value"),
        ("quote", b"---\nname: quote\ndescription: \"open\n---\n", "line 3"),
        ("unclosed", b"---\nname: unclosed\n", "no closing"),
    ];
    broken.iter().for_each(|(name, bytes, _)| home.write(&format!("kit/{name}/SKILL.md"), bytes));
    let report = home.run(&["doctor", "kit", "--json"]).exits(1).json();
    assert_eq!(named(&report, "sound")["level"], "skill");
    for (name, _, cause) in broken {
        let next = &named(&report, name)["next"];
        assert_eq!(column(next, "rule"), ["frontmatter-valid"], "{name}");
        assert!(column(next, "message")[0].contains(cause), "{next}");
    }
}
