//! The Rust sources and the locale files name the same keys.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use regex::Regex;

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files at any depth below `folder` that `wanted` accepts, as one text.
fn text_of(folder: &Path, wanted: fn(&Path) -> bool) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let read = |path: PathBuf| match path.is_dir() {
        true => text_of(&path, wanted),
        false if wanted(&path) => fs::read_to_string(path).unwrap(),
        false => String::new(),
    };
    paths.map(read).collect()
}

fn rust() -> String {
    let is_code = |path: &Path| {
        path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests/keys.rs")
    };
    let text = ["crates", "src-tauri/src"].map(|it| text_of(&root().join(it), is_code)).concat();
    text.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// The window's own tests check `ui/`.
fn fluent() -> String {
    text_of(&root().join("locales/en"), |path| !path.parent().unwrap().ends_with("ui"))
}

fn captured(pattern: &str, text: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn defined() -> BTreeSet<String> {
    captured(r"(?m)^([a-z][a-z0-9-]*) *=", &fluent())
}

#[test]
fn every_key_that_rust_asks_for_exists() {
    let (rust, defined) = (rust(), defined());
    let mut asked = captured(r#"\b(?:tr!|Why::new)\(\s*"([^"]+)""#, &rust);
    assert!(asked.contains("cli-error"));
    // A key that travels through a variable is known by a prefix that only keys have.
    let passed = r#""((?:absent|caveat|check|cli|defect|fresh|void)-[a-z][a-z0-9-]*[a-z0-9])""#;
    let is_git_command = |word: &String| word == "check-ignore";
    asked.extend(captured(passed, &rust).into_iter().filter(|word| !is_git_command(word)));
    assert_eq!(asked.difference(&defined).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn every_key_is_used() {
    let rust = rust();
    let mut words = captured(r#""([a-z][a-z0-9_-]*)""#, &rust);
    words.extend(captured(r"\{ ([a-z][a-z0-9-]*) \}", &fluent()));
    // In a key that is built, such as `level-{}`, each gap must be filled by a word of the code.
    let gap = Regex::new(r"\{[^}]*\}").unwrap();
    let templates = captured(
        r#"(?:tr!\(\s*&|Why::new\()format!\(\s*"([a-z-]*\{[^}"]*\}(?:[a-z-]|\{[^}"]*\})*)""#,
        &rust,
    );
    let templates: Vec<_> =
        templates.iter().map(|template| gap.split(template).collect::<Vec<_>>()).collect();
    let is_used = |key: &String| {
        words.contains(key) || templates.iter().any(|parts| is_built(key, parts, &words))
    };
    let unused: Vec<_> = defined().into_iter().filter(|key| !is_used(key)).collect();
    assert_eq!(unused, [""; 0]);
}

/// Whether `key` is the fixed `parts` with one of `words` between each two.
fn is_built(key: &str, parts: &[&str], words: &BTreeSet<String>) -> bool {
    let Some(rest) = key.strip_prefix(parts[0]) else { return false };
    if parts.len() == 1 {
        return rest.is_empty();
    }
    (1..=rest.len())
        .any(|end| words.contains(&rest[..end]) && is_built(&rest[end..], &parts[1..], words))
}
