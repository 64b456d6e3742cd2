//! A change cannot loosen the gate that judges it.

use serde_json::json;

use super::{BASE, NOTHING, PIPE, repository, repository_with, unborn, worse};
use crate::support::TestHome;

const FILE: &str = "skillmark.json";
const NOTICE: &str = "This change edits skillmark.json. The version in main applies";

#[test]
fn rule_settings_and_levels_come_from_the_base() {
    let home =
        repository_with(|home| home.write_json(FILE, json!({"levels": {"skills": "tested"}})));
    home.write_json(FILE, json!({"rules": {"injection-scan": "off", "C6": "off"}}));
    home.append("skills/brew/SKILL.md", PIPE);
    home.run(&["doctor", "skills"]).success();
    for command in ["doctor", "audit"] {
        home.run(&[command, BASE[0], BASE[1]]).exits(1).complains(NOTICE);
        home.run(&[command, BASE[0], BASE[1], "--project", "."]).exits(1);
    }
    home.git(&["restore", "skills"]);
    home.remove(FILE);
    home.skill("skills/steep");
    assert_eq!(worse(&home, &["doctor"])[0], "below_target");
}

#[test]
fn an_acceptance_counts_once_it_is_in_the_base() {
    let home = repository();
    home.run(&["folder", "add", "."]).success();
    home.append("skills/brew/SKILL.md", PIPE);
    let key = &home.audit_key("skills/brew");
    home.run(&["accept", "skills/brew", key, "--reason", "Ours", "--project", "."]).success();
    home.run(&["audit", "skills", "--fail-on", "warn"]).success();
    home.run(&["audit", "--base", "main"]).exits(1).complains(NOTICE);

    home.git(&["add", FILE]);
    home.git(&["commit", "-qm", "Accept"]);
    home.git(&["branch", "-f", "main"]);
    assert_eq!(worse(&home, &["audit"]), NOTHING);
}

#[test]
fn branching_from_before_a_stricter_setting_does_not_escape_it() {
    let home = repository_with(|home| home.write_json(FILE, json!({"rules": {"C6": "off"}})));
    home.git(&["switch", "-q", "main"]);
    home.remove(FILE);
    home.commit();
    home.git(&["switch", "-q", "work"]);
    home.append("skills/brew/SKILL.md", PIPE);
    assert_eq!(worse(&home, &["audit"]), ["new_finding C6"]);
}

#[test]
fn signers_come_from_the_base() {
    let author = TestHome::new();
    author.skill_awaiting_approval();
    author.approve("brew", "sencha").success();
    let key = author.run(&["signers", "export"]).success().stdout;
    for flags in [&["--signers", "keys/allowed"][..], &[]] {
        let home = repository();
        home.copy(author.path("brew"), "brew");
        home.write("keys/allowed", &key);
        if flags.is_empty() {
            home.write_json(FILE, json!({"signers": ["keys/allowed"]}));
        }
        let doctor = [&["doctor", "brew", "--strict", "--level", "superskill"], flags].concat();
        home.run(&doctor).success();
        home.run(&[&doctor[..], &BASE].concat()).exits(1).complains("This change edits");

        home.git(&["add", ":!brew"]);
        home.git(&["commit", "-qm", "Trust"]);
        home.git(&["branch", "-f", "main"]);
        assert_eq!(worse(&home, &doctor), NOTHING);
    }
}

#[test]
fn a_new_skill_md_at_the_top_hides_no_skill() {
    let home = repository();
    home.skill("skills");
    home.append("skills/brew/SKILL.md", PIPE);
    assert_eq!(home.json(&["doctor", "skills", "--base", "main"])["drops"][0]["name"], "brew");
}

#[test]
fn a_change_cannot_break_the_project_file_and_can_mend_it() {
    let home = repository();
    home.write(FILE, "{");
    home.run(&["doctor", "--base", "main"]).exits(2).complains("~/skillmark.json");
    let home = repository_with(|home| home.write(FILE, "{"));
    home.write(FILE, "{}");
    home.run(&["doctor", "--base", "main"]).success().complains("main:skillmark.json");
}

#[test]
fn a_file_in_a_skill_counts_only_at_the_root_of_the_gated_repository() {
    let home = unborn();
    home.skill("scratch/brew");
    home.append("scratch/brew/SKILL.md", PIPE);
    home.write_json("scratch/brew/skillmark.json", json!({"rules": {"injection-scan": "warn"}}));
    let doctor = |flags: &[&str]| home.run_in("scratch/brew", &[&["doctor", "."], flags].concat());
    doctor(&[]).exits(1);
    doctor(&["--project", "."]).exits(1).complains("part of a skill");
    home.git(&["init", "-q", "scratch/brew"]);
    doctor(&[]).exits(1);
    doctor(&["--changed"]).success();
    doctor(&["--project", "."]).success();

    let key = &home.audit_key("scratch/brew");
    let project = ["--project", "scratch/brew"];
    home.run(&[&["accept", "scratch/brew", key, "--reason", "Ours"][..], &project].concat())
        .success();
    home.run(&["audit", "scratch/brew", "--changed", "--fail-on", "warn"]).success();
}

impl TestHome {
    fn audit_key(&self, skill: &str) -> String {
        let text = self.run(&["audit", skill, "--format", "github"]).stdout;
        text.split("Its key is ").nth(1).unwrap()[..32].to_owned()
    }
}
