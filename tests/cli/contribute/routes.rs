//! Where the commit goes: a branch, a pull request, a fork or a patch file.

use super::*;

const PULL_REQUEST: &str = "https://github.com/acme/skills/pull/7";

/// A stand-in that notes its arguments, and forks by cloning.
fn with_gh(home: &TestHome) {
    let fork = "git clone -q --bare remotes/acme/skills.git remotes/me/skills.git; echo me/skills";
    let answers = format!("case $1 in api) {fork};; pr) echo {PULL_REQUEST};; esac");
    write_program(home, "bin/gh", &format!("echo \"$*\" >> gh.log\n{answers}"));
}

fn refuse_pushes(home: &TestHome, remote: &Upstream) {
    write_program(home, &format!("{}/hooks/pre-receive", remote.bare), "echo Members only; exit 1");
}

fn assert_applies(home: &TestHome, acme: &Upstream, patch: &str) {
    acme.git(&["am", home.path(patch.trim_start_matches("~/")).to_str().unwrap()]);
    assert_eq!(home.read("upstream/acme/skills/skills/pdf/SKILL.md"), home.read(MAIN));
}

#[test]
fn a_branch_is_pushed_over_http() {
    let home = home();
    let acme = acme(&home);
    acme.skill("skills/maps").publish();
    let server = home.git_server();
    install_and_edit(&home, &server.url("acme/skills"));
    sm(&home, SEND).success();
    assert_eq!(sent(&acme, BRANCH), "M skills/pdf/SKILL.md");
}

#[test]
fn without_gh_the_page_that_opens_the_request_is_given() {
    let github = "https://github.com/acme/skills/compare/main...patch/pdf-clearer";
    let gitlab = "https://gitlab.example/acme/skills/-/merge_requests/new?";
    for (source, page) in [
        ("acme/skills", github),
        ("git@github.com:acme/skills.git", github),
        ("https://gitlab.example/acme/skills/-/tree/main/skills?ref_type=heads", gitlab),
    ] {
        let home = home();
        // These too lead to `remotes/`.
        home.append(
            ".gitconfig",
            "insteadOf = git@github.com:\ninsteadOf = https://gitlab.example/\n",
        );
        acme(&home);
        install_and_edit(&home, source);
        sm(&home, SEND).success().prints(page);
    }
}

#[test]
fn gh_opens_the_pull_request() {
    let home = home();
    let acme = acme(&home);
    with_gh(&home);
    install_and_edit(&home, "acme/skills");
    sm(&home, SEND).success().prints(&format!("Opened {PULL_REQUEST}"));
    assert_eq!(branches(&acme), format!("main {BRANCH}"));
    let asked = "pr create --repo=github.com/acme/skills --base=main --head=patch/pdf-clearer";
    assert!(home.read("gh.log").contains(asked) && !home.read("gh.log").contains("forks"));
}

#[test]
fn gh_forks_when_the_source_refuses_the_push() {
    let home = home();
    let acme = acme(&home);
    with_gh(&home);
    refuse_pushes(&home, &acme);
    install_and_edit(&home, "acme/skills");
    let result = &sm(&home, &format!("{SEND} --json")).success().json()["result"]["sent"];
    assert_eq!([&result["fork"], &result["pull_request"]], ["me/skills", PULL_REQUEST]);
    assert!(home.read("gh.log").contains("--head=me:patch/pdf-clearer"));
    assert_eq!(branches(&acme), "main");
    let fork = home.tool("git", &["-C", "remotes/me/skills.git", "rev-parse", BRANCH]).success();
    assert_eq!(result["commit"], fork.stdout.trim());
}

#[test]
fn a_gh_that_is_not_signed_in_leaves_the_branch_and_the_compare_page() {
    let home = home();
    acme(&home);
    write_program(&home, "bin/gh", "[ $1 = --version ] || { echo Sign in first >&2; exit 4; }");
    install_and_edit(&home, "acme/skills");
    sm(&home, SEND).success().complains("Sign in first").prints("/compare/main...");
}

#[test]
fn a_refused_push_leaves_a_patch() {
    let home = home();
    let acme = acme(&home);
    refuse_pushes(&home, &acme);
    install_and_edit(&home, "acme/skills");
    let answer = sm(&home, &format!("{SEND} --json")).exits(1).complains("Members only").json();
    assert_applies(&home, &acme, answer["result"]["patch"].as_str().unwrap());
    assert_eq!(acme.git(&["log", "-1", "--format=%s"]), "fix(pdf): Clearer");
}

#[test]
fn a_patch_can_be_asked_for_and_is_all_that_a_folder_can_get() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, &acme.folder);
    home.write(".claude/skills/pdf/logo.png", samples::PNG);
    sm(&home, "contribute pdf").success().prints("Wrote ~/data/patches/");
    sm(&home, "contribute pdf --to acme/skills --patch other.patch").success();
    sm(&home, "contribute pdf --patch other.patch").exits(1).complains("already there");
    sm(&home, "contribute pdf --patch mine.patch").success();
    assert_eq!((branches(&acme), acme.git(&["status", "--short"])), ("main".into(), "".into()));
    assert_applies(&home, &acme, "mine.patch");
    let logo = std::fs::read(home.path("upstream/acme/skills/skills/pdf/logo.png"));
    assert_eq!(logo.unwrap(), samples::PNG);
}

#[test]
fn git_must_know_the_author() {
    let home = home();
    let acme = acme(&home);
    install_and_edit(&home, "acme/skills");
    home.replace(".gitconfig", "name = Test\nemail = test@example.com", "useConfigOnly = true");
    sm(&home, SEND).exits(2).complains("user.email");
    assert_eq!(branches(&acme), "main");
}
