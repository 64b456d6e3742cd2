//! At a limit all is read. Past it: a message that names it, never a pass, and the others carry on.
//!
//! Each command runs under a cap on memory and time, which a file read whole would break.

use std::fs::{self, File};
use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::install::sm;
use crate::support::samples::skill_md;
use crate::support::{Model, TestHome, column, named};

const KIB: usize = 1024;
const MIB: usize = 1024 * KIB;
const GIB: usize = 1024 * MIB;
const MAIN_FILE: &str = "kit/big/SKILL.md";

fn capped() -> TestHome {
    let mut home = TestHome::new();
    home.cap(1024);
    home.skill("kit/small");
    home.skill("kit/big");
    home
}

/// Lengthens a file with zeros, which take no room. One that opens with text still reads as text.
fn stretch(home: &TestHome, path: &str, length: usize) {
    File::options().write(true).open(home.path(path)).unwrap().set_len(length as u64).unwrap();
}

fn long_text(home: &TestHome, path: &str, length: usize) {
    home.write(path, "Steep.\n".repeat(2000));
    stretch(home, path, length);
}

#[track_caller]
fn assert_within_limits(home: &TestHome) {
    let run = sm(home, "doctor kit --json");
    assert!(run.code < 2 && !run.stdout.contains("the limit of"), "{run}");
}

#[track_caller]
fn assert_over_limit(home: &TestHome, limit: &str) {
    let report = sm(home, "doctor kit --json").exits(1).json();
    assert_eq!(named(&report, "small")["level"], "skill");
    let big = named(&report, "big");
    assert_eq!(big["level"], "none");
    assert!(column(&big["next"], "message").concat().contains(limit), "{big:#}");
}

fn with_fields(home: &TestHome, fields: &str) {
    home.write(MAIN_FILE, skill_md("big").replacen("---\n", &format!("---\n{fields}\n"), 1));
}

#[test]
fn main_file() {
    let home = capped();
    home.write(MAIN_FILE, skill_md("big") + &"Steep.\n".repeat(2000));
    stretch(&home, MAIN_FILE, 4 * MIB);
    assert_within_limits(&home);
    for length in [4 * MIB + 1, 2 * GIB] {
        stretch(&home, MAIN_FILE, length);
        assert_over_limit(&home, "4 MiB");
    }
}

#[test]
fn frontmatter() {
    let home = capped();
    let used = skill_md("big").split("---\n").nth(1).unwrap().len() + "a: \n".len();
    with_fields(&home, &format!("a: {}", "a".repeat(256 * KIB - used)));
    assert_within_limits(&home);
    home.replace(MAIN_FILE, "a: ", "a: a");
    assert_over_limit(&home, "256 KiB");
}

#[test]
fn yaml_depth() {
    let home = capped();
    let nested = |levels: usize| format!("a: {}{}", "[".repeat(levels - 1), "]".repeat(levels - 1));
    with_fields(&home, &nested(64));
    assert_within_limits(&home);
    for levels in [65, 100_000] {
        with_fields(&home, &nested(levels));
        assert_over_limit(&home, "64 levels");
    }
}

#[test]
fn yaml_aliases() {
    let home = capped();
    let repeated = |value: &str, times| format!("a: &a {value}\nb: [{}]", "*a, ".repeat(times));
    let (many, long) = (format!("[{}]", "x, ".repeat(999)), "tea,".repeat(32 * KIB));
    // An anchored value counts twice by itself.
    for (value, most) in [(many, 197), (long, 125)] {
        with_fields(&home, &repeated(&value, most));
        assert_within_limits(&home);
        for times in [most + 1, 30_000] {
            with_fields(&home, &repeated(&value, times));
            assert_over_limit(&home, "16 MiB once aliases are expanded");
        }
    }
}

#[test]
fn one_text_file() {
    let home = capped();
    long_text(&home, "kit/big/notes.txt", 16 * MIB);
    assert_within_limits(&home);
    for length in [16 * MIB + 1, 2 * GIB] {
        stretch(&home, "kit/big/notes.txt", length);
        assert_over_limit(&home, "16 MiB");
        sm(&home, "audit kit/big").prints("16 MiB");
        sm(&home, "copy kit/big --to mine").exits(2).complains("16 MiB");
    }
}

#[test]
fn all_text_in_a_skill() {
    let home = capped();
    (0..16).for_each(|n| long_text(&home, &format!("kit/big/{n:02}.txt"), 16 * MIB));
    home.write("kit/big/16.txt", "Steep.\n");
    let report = sm(&home, "doctor kit --json").exits(1).json();
    let findings = named(&report, "big")["findings"].as_array().unwrap().iter();
    let unread = findings.filter(|it| it["message"].as_str().unwrap().contains("256 MiB"));
    assert_eq!(Vec::from_iter(unread.map(|it| &it["file"])), ["16.txt"]);
}

#[test]
fn files_in_a_skill() {
    let home = capped();
    (1..20_000).for_each(|n| home.write(&format!("kit/big/A{n}"), ""));
    assert_within_limits(&home);
    home.write("kit/big/A0", "");
    assert_over_limit(&home, "20000");
}

#[test]
fn findings_of_one_rule() {
    let home = capped();
    let messages = |count| {
        (0..count).for_each(|n| home.write(&format!("kit/big/{n}.sh"), "cat /Users/kettle7/a\n"));
        let report = home.json(&["doctor", "kit/big"]);
        column(&named(&report, "big")["findings"], "message").join("\n")
    };
    let (at, past) = (messages(100), messages(107));
    assert!(at.matches("kettle7").count() == 100 && !at.contains(" more"), "{at}");
    assert!(past.matches("kettle7").count() == 100 && past.contains("7 more"), "{past}");
}

#[test]
fn search_depth() {
    let home = capped();
    home.skill(&format!("deep/{}twelve", "a/".repeat(11)));
    home.skill(&format!("deep/{}thirteen", "b/".repeat(12)));
    let report = home.json(&["list", "deep"]);
    assert_eq!(column(&report["skills"], "name"), ["twelve"]);
    assert!(column(&report["problems"], "message").concat().contains("12"), "{report:#}");
}

#[test]
fn a_source_unpacked() {
    const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
    const UNPACKED_SIZE: usize = 24;
    let home = capped();
    // Entries that are folders count as files, and take no time to lay out.
    let archive = |entries: usize| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        (1..entries).for_each(|n| zip.add_directory(n.to_string(), options).unwrap());
        zip.start_file("big/SKILL.md", options).unwrap();
        zip.write_all(skill_md("big").as_bytes()).unwrap();
        zip.finish().unwrap().into_inner()
    };
    let claiming = |size: usize| {
        let mut bytes = archive(1);
        let entry = bytes.windows(4).rposition(|it| it == DIRECTORY_ENTRY).unwrap();
        bytes[entry + UNPACKED_SIZE..][..4].copy_from_slice(&(size as u32).to_le_bytes());
        bytes
    };
    let add = |bytes| {
        home.write("big.zip", bytes);
        sm(&home, "search --source ./big.zip")
    };
    add(archive(200_000)).success().prints("big");
    add(archive(200_001)).exits(1).complains("200000");
    add(claiming(GIB)).success().prints("big");
    add(claiming(GIB + 1)).exits(1).complains("1024 MiB");

    home.write("kit/big/film.bin", "");
    stretch(&home, "kit/big/film.bin", 2 * GIB);
    for line in ["install ./kit/big --agent claude --yes", "export kit/big -o out.zip"] {
        let run = sm(&home, line);
        assert!(run.code != 0 && run.to_string().contains("1024 MiB"), "{run}");
    }
}

#[test]
fn a_run_and_its_archive() {
    let home = capped();
    let model = Model::start(|_| "At 80 °C.".repeat(100 * KIB));
    home.tested_skill();
    let tasks = format!("eval tasks brew --repeat 1 {}", model.flags);
    sm(&home, &tasks);
    let run = fs::read_dir(home.path("data/runs")).unwrap().next().unwrap().unwrap().path();
    for transcript in fs::read_dir(run.join("trials")).unwrap() {
        // The answer, and the step that gave it.
        let length = transcript.unwrap().metadata().unwrap().len() as usize;
        assert!((256 * KIB..(256 + 64 + 8) * KIB).contains(&length), "{length}");
    }
    stretch(&home, run.join("raw.jsonl").to_str().unwrap(), 512 * MIB + 1);
    home.run(&["eval", "report", run.to_str().unwrap()]).exits(2).complains("512 MiB");

    home.write("brew/film.bin", "");
    stretch(&home, "brew/film.bin", 256 * MIB);
    let run = sm(&home, &tasks);
    assert!(run.code != 0 && run.to_string().contains("256 MiB"), "{run}");
}

#[test]
fn a_golden_in_a_form() {
    let home = capped();
    home.skill_awaiting_approval();
    let edit = |length| {
        home.write("brew/goldens/sencha/input.md", "a".repeat(length));
        sm(&home, &format!("golden edit brew sencha --output {length}"))
    };
    edit(MIB).success();
    edit(MIB + 1).exits(1).complains("1 MiB");
}

#[test]
fn lines_that_are_merged() {
    let update = |lines: usize| {
        let home = capped();
        let text: String = (0..lines).map(|n| format!("Line {n}.\n")).collect();
        home.write("kit/big/notes.txt", text);
        sm(&home, "install ./kit/big --agent claude --yes").success();
        home.replace(".claude/skills/big/notes.txt", "Line 1.", "Mine.");
        home.replace("kit/big/notes.txt", "Line 9000.", "Theirs.");
        (sm(&home, "update --yes").code, home.read(".claude/skills/big/notes.txt"))
    };
    for (lines, code) in [(20_000, 0), (20_001, 1)] {
        let (found, text) = update(lines);
        assert_eq!(
            (found, text.contains("Mine."), text.contains("Theirs.")),
            (code, true, code == 0)
        );
    }
}

#[test]
fn pipes_are_never_opened() {
    let home = TestHome::new();
    home.skill(".claude/skills/brew");
    let in_skill = "notes.md MISSES.md eval.md evals/evals.json evals/results/latest.json \
        goldens/a/input.md goldens/a/APPROVAL.json .claude-plugin/plugin.json";
    in_skill.split(' ').for_each(|file| home.pipe(&format!(".claude/skills/brew/{file}")));
    [".claude/skills/piped/SKILL.md", ".claude/settings.json"].iter().for_each(|it| home.pipe(it));
    let report = home.json(&["list"]);
    assert_eq!(column(&report["skills"], "name"), ["brew", "piped"]);
    assert!(column(&report["problems"], "path").contains(&"~/.claude/settings.json"));
    home.run(&["doctor"]).exits(1).prints("not a regular file");
    home.run(&["fresh"]).exits(1).complains("not a regular file");
    home.run(&["show", "brew"]).success();
    home.run(&["fresh", "--hash-file", ".claude/settings.json"]).exits(2);
    home.run(&["doctor", "--signers", ".claude/settings.json"]).exits(2);
}
