//! Skills laid out, and locks written, as the other installers do it.

use serde_json::json;

use super::extras::{PROMPT, catalog, publish};
use super::*;
use crate::support::samples::sha256;

const LOCK: &str = "project/skills-lock.json";
const USER_LOCK: &str = ".agents/.skill-lock.json";

/// The source's `brew`, as `npx skills` hashes it: small letters do not sort after capitals.
fn computed_hash(home: &TestHome) -> String {
    let part = |path: &str| path.to_owned() + &home.read(&SOURCE.replace("SKILL.md", path));
    sha256(["metadata.json", "references/leaves.md", "SKILL.md"].map(part).concat())
}

/// `root` is a project with a final slash, or empty for the home folder.
fn copy_as_npx_skills(home: &TestHome, root: &str) {
    let folder = format!("{root}.agents/skills/brew");
    home.copy("upstream/acme/skills/skills/brew", &folder);
    let _ = std::fs::remove_file(home.path(&format!("{folder}/metadata.json")));
    home.folder(&format!("{root}.claude/skills"));
    home.tool("ln", &["-s", "../../.agents/skills/brew", &format!("{root}.claude/skills/brew")])
        .success();
}

fn entry(hash_field: &str, hash: &str) -> Value {
    json!({ "source": "acme/skills", "sourceType": "github", "skillPath": "skills/brew/SKILL.md", hash_field: hash })
}

#[test]
fn a_projects_skill_is_adopted_updated_and_removed_and_its_lock_stays_true() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    let commit = acme.write("skills/brew/metadata.json", "{}\n").publish();
    copy_as_npx_skills(&home, "project/");
    let other = json!({ "source": "acme/other", "sourceType": "github", "computedHash": "00" });
    let lock = |brew: Value| json!({ "version": 1, "skills": { "brew": brew, "other": other } });
    home.write_json(LOCK, lock(entry("computedHash", &computed_hash(&home))));
    let main = &format!("project/{MAIN}");
    home.append(main, "My own line.\n");
    for degrees in ["85", "90"] {
        acme.write("skills/brew/SKILL.md", skill_md("brew") + &STEPS.replace("80", degrees))
            .publish();
    }
    let (before, lock_before) = (everything(&home), home.read(LOCK));

    sm(&home, "update brew --project project").exits(1).complains("skillmark adopt brew");
    sm(&home, "adopt brew --project project").exits(1).prints(&commit[..7]).complains("--yes");
    assert_eq!(everything(&home), before);
    let adoption = &row(&home, "adopt --project project --yes")["adoption"];
    assert_eq!((&adoption["proof"], &adoption["commit"]), (&json!("lock_hash"), &json!(commit)));
    assert_eq!(
        (&adoption["edited"], &adoption["added"]),
        (&json!(["SKILL.md"]), &json!(["metadata.json"]))
    );
    assert_eq!(home.read(LOCK), lock_before);
    sm(&home, "adopt brew --project project --yes").exits(1).complains("already follows");

    sm(&home, "update --offline --yes").success();
    assert_eq!(home.read(main), home.read(SOURCE) + "My own line.\n");
    assert_eq!(
        home.read(LOCK),
        format!("{:#}\n", lock(entry("computedHash", &computed_hash(&home))))
    );

    sm(&home, "remove brew --project project --yes --force").success();
    assert_eq!(read_json(&home, LOCK), json!({ "version": 1, "skills": { "other": other } }));
    assert!(!exists(&home, "project/.claude/skills/brew") && !exists(&home, main));
    (0..3).for_each(|_| drop(sm(&home, "undo --yes").success()));
    assert_eq!(everything(&home), before);
}

#[test]
fn the_users_lock_keeps_naming_a_git_tree_however_it_was_saved() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    let tree = || acme.git(&["rev-parse", "HEAD:skills/brew"]);
    copy_as_npx_skills(&home, "");
    let mut listed = entry("skillFolderHash", &tree());
    listed["sourceUrl"] = json!("https://github.com/acme/skills.git");
    listed["updatedAt"] = json!("2030-01-01T00:00:00.000Z");
    let lock = json!({ "version": 3, "skills": { "Brew": listed }, "dismissed": {} });
    home.write(USER_LOCK, format!("\u{FEFF}{lock:#}").replace('\n', "\r\n"));
    home.replace(MAIN, "Warm the pot", "Warm my pot");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.publish();

    assert_eq!(row(&home, "adopt --yes")["adoption"]["proof"], "lock_hash");
    sm(&home, "update --yes").success();
    assert_eq!(home.read(MAIN), home.read(SOURCE).replace("the pot", "my pot"));
    let listed = &read_json(&home, USER_LOCK)["skills"]["Brew"];
    assert_eq!(listed["skillFolderHash"], *tree());
    assert_eq!(listed["updatedAt"], "2031-03-10T12:00:00.000Z");
}

#[test]
fn with_no_base_to_be_found_it_says_so_and_the_first_update_asks() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    copy_as_npx_skills(&home, "");
    let listed = entry("skillFolderHash", &"0".repeat(40));
    home.write_json(USER_LOCK, json!({ "version": 3, "skills": { "brew": listed } }));
    home.append(MAIN, "My own line.\n");
    acme.write("skills/brew/references/leaves.md", "Oolong\n").publish();

    sm(&home, "adopt --yes").success().prints("was not found in the source");
    sm(&home, "update --yes").exits(1).prints("| My own line.");
    sm(&home, "update --yes --keep-mine").success();
    assert!(home.read(MAIN).ends_with("My own line.\n"));
    assert_eq!(home.read(".agents/skills/brew/references/leaves.md"), "Oolong\n");
}

#[test]
fn a_skill_of_unknown_version_enters_the_projects_lock_only_once_it_is_updated() {
    let home = TestHome::with_git();
    acme(&home);
    copy_as_npx_skills(&home, "project/");
    home.append(&format!("project/{MAIN}"), "My own line.\n");
    sm(&home, "adopt brew --from acme/skills --project project --yes").success();
    assert!(!exists(&home, "project/skillmark-lock.json"));
    sm(&home, "update --yes --keep-mine").success();
    assert!(
        read_json(&home, "project/skillmark-lock.json")["skills"]["brew"]["commit"].is_string()
    );
}

#[test]
fn a_hand_made_copy_is_adopted_from_a_named_source_and_a_namesake_is_left_alone() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    home.copy("upstream/acme/skills/skills/brew", ".agents/skills/brew");
    home.skill(".claude/skills/brew");
    home.replace(SOURCE, "80 °C", "85 °C");
    acme.publish();

    sm(&home, "adopt").success().prints("No other installer");
    sm(&home, "adopt brew --yes").exits(1).complains("--from");
    sm(&home, "adopt brew --from acme/nowhere --yes").exits(1).complains("acme/nowhere");
    let run = sm(&home, "adopt brew --from acme/skills --yes").success();
    run.prints("Its files are those of commit").prints("~/.claude/skills/brew has the same name");
    sm(&home, "update --yes").success();
    assert_eq!(home.read(MAIN), home.read(SOURCE));
    assert_eq!(home.read(".claude/skills/brew/SKILL.md"), skill_md("brew"));
}

#[test]
fn a_broken_lock_is_named_and_left_as_it_is() {
    let home = TestHome::with_git();
    home.write(USER_LOCK, "{\"version\": 3,\n\"skills\": {");
    sm(&home, "adopt --yes").exits(2).complains(".skill-lock.json").complains("line 2");
}

#[test]
fn an_agent_skills_install_is_adopted_with_what_it_put_in_other_files() {
    let home = TestHome::with_git();
    let (catalog, lock) = (catalog(&home), "project/.agent-skills.lock");
    let (prompt, main) = (home.read(PROMPT), "project/.claude/skills/brief/SKILL.md");
    home.write(main, format!("{prompt}My own line.\n"));
    home.write("project/.cursor/rules/brief.mdc", &prompt);
    home.write("project/.claude/agents/reviewer.md", "Reviews.\n");
    let block =
        format!("<!-- agent-skills:start:brief -->\n{prompt}\n<!-- agent-skills:end:brief -->");
    home.write("project/AGENTS.md", format!("# Ours\n\n{block}\n"));
    let servers = json!({ "counter": { "command": "count-words", "args": ["1.0.0"] } });
    home.write_json(
        "project/.claude/settings.json",
        json!({ "model": "opus", "mcpServers": servers }),
    );
    let files = [
        ".claude/skills/brief/SKILL.md",
        ".claude/agents/reviewer.md",
        ".claude/settings.json",
        ".cursor/rules/brief.mdc",
        "AGENTS.md",
    ];
    let listed = json!({ "version": "1.0.0", "tools": ["claude", "cursor", "codex"], "installedAt": "2030-01-01T00:00:00.000Z", "files": files });
    home.write_json(lock, json!({ "skills": { "brief": listed } }));
    home.replace(PROMPT, "80 °C", "85 °C");
    publish(&catalog, "1.1.0", "reviewer.md");

    sm(&home, "adopt --project project --yes").exits(1).complains("--from");
    let adoption = &row(&home, "adopt --project project --from acme/catalog --yes")["adoption"];
    assert_eq!(adoption["proof"], "version_number", "{adoption:#}");
    sm(&home, "update --yes").success();
    assert_eq!(home.read(main), home.read(PROMPT) + "My own line.\n");
    assert_eq!(home.read("project/.cursor/rules/brief.mdc"), home.read(PROMPT));
    assert_eq!(home.read("project/AGENTS.md").matches("85 °C").count(), 1);
    let listed = &read_json(&home, lock)["skills"]["brief"];
    assert_eq!(
        (&listed["version"], &listed["tools"]),
        (&json!("1.1.0"), &json!(["claude", "cursor", "codex"]))
    );
    let files = listed["files"].as_array().unwrap();
    assert!(
        files.len() > 5
            && files.iter().all(|it| exists(&home, &format!("project/{}", it.as_str().unwrap())))
    );

    sm(&home, "remove brief --project project --yes --force").success();
    assert_eq!(read_json(&home, lock), json!({ "skills": {} }));
    assert_eq!(home.read("project/AGENTS.md").trim_end(), "# Ours");
    assert_eq!(read_json(&home, "project/.claude/settings.json"), json!({ "model": "opus" }));
    assert!(!exists(&home, "project/.cursor/rules/brief.mdc") && !exists(&home, main));
}

#[test]
fn a_skill_that_was_only_a_rule_file_gets_a_folder() {
    let home = TestHome::with_git();
    catalog(&home);
    home.write("project/.cursor/rules/brief.mdc", home.read(PROMPT));
    let listed =
        json!({ "version": "1.0.0", "tools": ["cursor"], "files": [".cursor/rules/brief.mdc"] });
    home.write_json("project/.agent-skills.lock", json!({ "skills": { "brief": listed } }));
    let adoption = &row(&home, "adopt --project project --from acme/catalog --yes")["adoption"];
    let folder = adoption["places"][0].as_str().unwrap().trim_start_matches("~/");
    assert_eq!(home.read(&format!("{folder}/SKILL.md")), home.read(PROMPT));
    assert_eq!(row(&home, "update")["state"], "current");
}
