//! `doctor --changed` and `--baseline-json`.

use serde_json::json;

use super::{NOTHING, repository, repository_with, unborn, worse};
use crate::support::{TestHome, column};

fn changed(home: &TestHome, flags: &[&str]) -> Vec<String> {
    let report = home.json(&[&["doctor", "--changed"], flags].concat());
    column(&report["skills"], "name").into_iter().map(str::to_owned).collect()
}

#[test]
fn nothing_touched_passes() {
    let home = repository_with(|home| home.write("skills/bad/SKILL.md", "No frontmatter."));
    home.write("README.md", "Tea.");
    let report = home.run(&["doctor", "skills", "--changed", "--json"]).success().json();
    let fields = ["target", "ok", "skills", "drops"].map(|field| report[field].clone());
    assert_eq!(fields, [json!("skill"), json!(true), json!([]), json!([])]);
    home.run(&["doctor", "--changed"]).success().prints("touches no skill");
}

#[test]
fn committed_edited_deleted_and_untracked_files_all_count() {
    let home = repository_with(|home| {
        ["steep", "strain", "pour-over"].iter().for_each(|it| home.skill(&format!("skills/{it}")));
        home.write("skills/steep/notes.md", "Notes.");
        home.write("skills/pour-over/.gitignore", "*.log");
    });
    home.append("skills/brew/SKILL.md", "More.\n");
    home.commit();
    home.append("skills/pour/SKILL.md", "More.\n");
    home.remove("skills/steep/notes.md");
    home.write("skills/strain/new.md", "New.");
    home.write("skills/pour-over/run.log", "Ignored.");
    assert_eq!(changed(&home, &[]), ["pour", "steep", "strain"]);
    assert_eq!(changed(&home, &["--base", "main"]), ["brew", "pour", "steep", "strain"]);
}

#[test]
fn paths_that_git_would_quote_are_seen() {
    let folder = "お茶/thé \"vert\"\n/sencha";
    let home = repository_with(|home| home.skill(folder));
    home.append(&format!("{folder}/SKILL.md"), super::PIPE);
    home.commit();
    assert_eq!(changed(&home, &["--base", "main"]), ["sencha"]);
    assert_eq!(worse(&home, &["doctor"]), ["level_dropped", "new_finding injection-scan"]);
}

#[test]
fn a_file_moved_between_skills_touches_both() {
    let home = repository_with(|home| home.write("skills/brew/notes.md", "Notes.\n"));
    home.git(&["mv", "skills/brew/notes.md", "skills/pour"]);
    assert_eq!(changed(&home, &[]), ["brew", "pour"]);
}

#[test]
fn a_deleted_skill_is_named_and_a_deleted_skill_md_fails() {
    let home = repository_with(|home| home.write("skills/pour/notes.md", "Notes.\n"));
    home.remove("skills/brew");
    home.run(&["doctor", "--changed"]).success().prints("Removed: brew (~/skills/brew)");
    home.remove("skills/pour/SKILL.md");
    let report = home.run(&["doctor", "skills", "--changed", "--json"]).exits(1).json();
    let drop = json!({"name": "pour", "path": "~/skills/pour", "from": "skill", "to": "none"});
    assert_eq!(report["drops"], json!([drop]));
}

#[test]
fn the_target_of_a_link_counts_even_once_it_is_deleted() {
    let home = repository_with(|home| {
        home.write("shared/notes.md", "Notes.\n");
        home.tool("ln", &["-s", "../../shared/notes.md", "skills/brew/notes.md"]).success();
    });
    home.append("shared/notes.md", "More.\n");
    assert_eq!(changed(&home, &[]), ["brew"]);
    assert_eq!(worse(&home, &["audit"]), NOTHING);
    home.append("shared/notes.md", super::PIPE);
    assert_eq!(worse(&home, &["audit"]), ["new_finding C6"]);
    home.remove("shared");
    assert_eq!(changed(&home, &[]), ["brew"]);
}

#[test]
fn cases_kept_outside_touch_only_the_skill_that_they_are_about() {
    let home = repository_with(|home| {
        home.tested_skill();
        home.copy("brew/evals/triggers.json", "evals/brew/triggers.json");
        home.copy("brew/evals/evals.json", "evals/evals.json");
        home.remove("brew");
    });
    home.replace("evals/evals.json", "Steep assam", "Steep ceylon");
    assert_eq!(changed(&home, &[]), ["brew"]);
    home.remove("evals");
    assert_eq!(changed(&home, &[]), ["brew"]);
    assert_eq!(home.json(&["doctor", "--base", "main"])["drops"][0]["from"], "tested");
}

#[test]
fn a_superplugin_is_judged_on_all_of_its_skills() {
    let home = repository_with(|home| {
        home.write(".claude-plugin/plugin.json", r#"{"name": "tea", "version": "1.0.0"}"#);
        home.write("CHANGELOG.md", "## 1.0.0\n");
        home.skill_awaiting_approval();
        home.approve_without_seal();
        home.remove("skills/brew");
    });
    home.append("brew/MISSES.md", "\n");
    let report = home.json(&["doctor", ".", "--changed"]);
    assert_eq!(column(&report["skills"], "level"), ["superskill"]);
    assert_eq!(report["plugin"]["superplugin"], false);
    home.remove("skills/pour");
    assert_eq!(home.json(&["doctor", ".", "--changed"])["plugin"]["superplugin"], true);
}

#[test]
fn before_the_first_commit_everything_is_new() {
    let home = unborn();
    home.skill("brew");
    home.git(&["add", "-A"]);
    assert_eq!(changed(&home, &["--base", "HEAD"]), ["brew"]);
}

#[test]
fn only_changed_skills_are_fixed() {
    let marked =
        |home: &TestHome, file: &str| home.write(file, format!("\u{FEFF}{}", home.read(file)));
    let home = repository_with(|home| marked(home, "skills/brew/SKILL.md"));
    home.run(&["folder", "add", "skills"]).success();
    let fix = ["doctor", "--changed", "--fix", "--yes"];
    home.run(&fix).success();
    marked(&home, "skills/pour/SKILL.md");
    home.run(&["doctor", "--changed"]).complains("`skillmark doctor --fix` can mend 1 finding.");
    home.run(&fix).success();
    assert!(home.read("skills/pour/SKILL.md").starts_with("---"));
    assert!(home.read("skills/brew/SKILL.md").starts_with('\u{FEFF}'));
    assert_eq!(home.run(&["doctor", "skills/pour"]).stderr, "");
}

#[test]
fn a_baseline_is_matched_by_path_and_then_by_name() {
    let home = repository();
    let against = |skills| {
        home.write_json("before.json", json!({ "skills": skills }));
        home.run(&["doctor", "skills", "--baseline-json", "before.json"])
    };
    let entry = |path: &str, level| json!({"path": path, "name": "brew", "level": level});
    let here = home.path("skills/brew");
    against(json!([entry("/ci/brew", "tested")])).exits(1).prints("dropped from Tested to Skill");
    against(json!([entry("/ci/brew", "tested"), entry(here.to_str().unwrap(), "skill")])).success();
    against(json!([entry("/ci/old/brew", "tested"), entry("/ci/skills/brew", "none")])).success();
    against(json!([{"name": "gone", "level": "superskill"}])).success();
    against(json!([entry("/ci/brew", "gold")])).exits(2).complains("at line 6");
    against(json!([{"level": "skill"}])).exits(2).complains("neither a path nor a name");
}

#[test]
fn a_baseline_that_is_no_report_is_an_error() {
    let home = repository();
    let command = ["doctor", "--changed", "--baseline-json", "before.json"];
    home.run(&command).exits(2);
    for text in ["{}", r#"{"skills": null}"#, "[[]]", ""] {
        home.write("before.json", text);
        home.run(&command).exits(2).complains("doctor --json");
    }
}
