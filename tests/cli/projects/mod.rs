//! `skillmark project`. The project is the folder `shop`, and a test's own catalog is `hub`.

mod bad_input;
mod carry;
mod copies;
mod inherited;
mod selection;
mod set_up;
mod sync;
mod upgrade;

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::Value;

use crate::support::{Run, TestHome};

const ALL_TOOLS: &str = "--target=claude,codex,cursor,copilot,opencode,pi";
const BREW: &str =
    "---\nname: brew\ndescription: Brews tea. Use when asked for tea.\n---\nWarm the pot.\n";
const CORE: &str = "One.\n\nTwo.\n\nThree.\n\nFour.\n";
const PNG: &[u8] = b"\x89PNG\r\n\x1a\n\0\0\xff\r\n";
const SERVERS: &str = "required_mcps:
  - id: scales # weighs the leaves
    client:
      command: scales
      args: [--grams]
      env: {UNIT: g}
  - id: menu
    client:
      url: https://menu.example/mcp
      headers: {X-Shop: tea}
";

/// With a catalog and an empty folder.
fn with_catalog() -> TestHome {
    let home = TestHome::with_git();
    home.folder("shop");
    home.write("hub/catalog.yaml", "version: 1.0.0\n");
    home.write(
        "hub/presets/base/preset.yaml",
        "id: base\nversion: 1\ndescription: For any tea shop.\nrules: [rules/core.md]\n\
         agents: {publish: [taster]}\nskills: {publish: [brew]}\nmcp: {source: mcp.yaml}\n",
    );
    home.write("hub/presets/base/mcp.yaml", SERVERS);
    home.write("hub/rules/core.md", CORE);
    home.write("hub/rules/brew.md", "---\npaths: [\"**/*.{tea,leaf}\"]\n---\nWeigh the leaves.\n");
    home.write(
        "hub/agents/taster.md",
        "---\nname: taster\ndescription: Tastes.\ntools: Read\n---\nTaste.\n",
    );
    home.write("hub/skills/shared/brew/SKILL.md", BREW);
    home.write("hub/skills/shared/brew/cup.png", PNG);
    home.write("hub/skills/shared/brew/boil.sh", "#!/bin/sh\necho boil\n");
    set_mode(&home, "hub/skills/shared/brew/boil.sh", 0o755);
    home.skill("hub/skills/shared/pour");
    home
}

/// Set up from that catalog, and synced.
fn synced(choices: &[&str]) -> TestHome {
    let home = with_catalog();
    change(&home, &[&["init", "--catalog", "./hub", "--sync"], choices].concat()).success();
    home
}

fn project(home: &TestHome, arguments: &[&str]) -> Run {
    home.run(&[&["project"], arguments, &["--project", "shop"]].concat())
}

fn change(home: &TestHome, arguments: &[&str]) -> Run {
    project(home, &[arguments, &["--yes"]].concat())
}

fn answer(home: &TestHome, arguments: &[&str]) -> Value {
    change(home, &[arguments, &["--json"]].concat()).json()
}

/// Each problem of `check` as `kind path[:line]`, after checking that the exit code agrees.
#[track_caller]
fn problems(home: &TestHome) -> Vec<String> {
    let run = project(home, &["check", "--json"]);
    let problems = listed(&run.json()["problems"]);
    run.exits(i32::from(!problems.is_empty()));
    problems
}

fn listed(problems: &Value) -> Vec<String> {
    let line = |it: &Value| {
        let line = it["line"].as_u64().map(|line| format!(":{line}")).unwrap_or_default();
        format!("{} {}{line}", it["kind"].as_str().unwrap(), it["path"].as_str().unwrap())
    };
    problems.as_array().unwrap().iter().map(line).collect()
}

#[track_caller]
fn assert_in_sync(home: &TestHome) {
    assert_eq!(problems(home), [""; 0]);
}

/// Every file below a folder, with its bytes and whether it can be run.
fn files(home: &TestHome, folder: &str) -> BTreeMap<String, (Vec<u8>, bool)> {
    let found = home.tool("find", &[folder, "-type", "f"]).success().stdout;
    let file = |path: &str| {
        let content = (fs::read(home.path(path)).unwrap(), is_executable(home, path));
        (path[folder.len() + 1..].to_owned(), content)
    };
    found.lines().map(file).collect()
}

fn json_in(home: &TestHome, path: &str) -> Value {
    serde_json::from_str(&home.read(path)).unwrap()
}

fn line_of(home: &TestHome, path: &str, text: &str) -> usize {
    home.read(path).lines().position(|line| line.contains(text)).unwrap() + 1
}

fn is_executable(home: &TestHome, path: &str) -> bool {
    home.path(path).metadata().unwrap().permissions().mode() & 0o100 != 0
}

fn set_mode(home: &TestHome, path: &str, mode: u32) {
    fs::set_permissions(home.path(path), fs::Permissions::from_mode(mode)).unwrap();
}

fn commit(home: &TestHome, folder: &str) {
    for arguments in [&["init", "-qb", "main"][..], &["add", "-A"], &["commit", "-qm", "Change"]] {
        home.tool("git", &[&["-C", folder], arguments].concat()).success();
    }
}
