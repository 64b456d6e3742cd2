//! The cache: pinned, usable offline, and filled only on request.

use super::*;

#[test]
fn a_source_stays_at_its_commit_until_it_is_refreshed() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    let first = acme.git(&["rev-parse", "HEAD"]);
    let server = home.git_server();
    let url = server.url("acme/skills");
    sm(&home, &format!("source add {url}")).success().prints(&format!("2 skills, at {first:.7}"));
    let second = acme.skill("skills/maps").publish();

    let requests = server.requests();
    assert_eq!(offered(&home, "skills"), "pdf tides");
    assert_eq!(home.json(&["source", "list"])["sources"][0]["commit"], *first);
    sm(&home, &format!("install {url} --skill pdf --agent claude --yes")).success();
    sm(&home, &format!("audit {url}")).success();
    assert_eq!(server.requests(), requests);

    let refreshed = &sm(&home, "source refresh --json").success().json()["sources"][0];
    assert_eq!([&refreshed["before"], &refreshed["commit"]], [&first, &second]);
    assert_eq!(offered(&home, "skills"), "maps pdf tides");
    sm(&home, "source refresh skills").success().prints("nothing new");
}

#[test]
fn a_source_that_has_gone_is_used_as_it_was_fetched() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    let other = home.upstream("other/tools");
    other.skill("saw").publish();
    home.upstream("once/seen").skill("glance").publish();
    sm(&home, "source add acme/skills").success();
    sm(&home, "source add other/tools").success();
    assert_eq!(offered(&home, "once/seen"), "glance");
    home.remove(&acme.bare);
    home.remove("remotes/once");
    other.skill("drill").publish();

    let run = sm(&home, "source refresh").exits(1);
    run.complains("acme/skills.git could not be reached").prints("not refreshed");
    assert_eq!(offered(&home, "tools"), "drill saw");
    sm(&home, "install pdf --agent claude --yes").success();
    let earlier = "Using the copy fetched earlier";
    sm(&home, "install once/seen --agent claude --yes").success().complains(earlier);
    sm(&home, "search --source once/seen").success().prints("glance").complains(earlier);
}

#[test]
fn a_private_repository_is_read_with_gits_own_credentials() {
    let home = TestHome::with_git();
    acme(&home);
    let server = home.git_server();
    server.require_password();
    let add = format!("source add {}", server.url("acme/skills"));
    sm(&home, &add).exits(2).complains("If the repository is private");
    assert_nothing_was_kept(&home);

    let helper = "!echo username=test; echo password=test; :";
    home.tool("git", &["config", "--global", "credential.helper", helper]).success();
    sm(&home, &add).success().prints("2 skills");
}

#[test]
fn well_known_sources_are_suggested_and_not_fetched() {
    let home = TestHome::with_git();
    home.upstream("anthropics/skills").skill("pdf").publish();
    sm(&home, "source list").success().prints("anthropics/skills");
    assert_eq!(home.json(&["search", "steep"])["total"], 0);
    assert_nothing_was_kept(&home);

    sm(&home, "source add https://github.com/anthropics/skills").success();
    sm(&home, "source add anthropics/skills").success();
    let list = home.json(&["source", "list"]);
    assert_eq!(column(&list["sources"], "address"), ["anthropics/skills", "built-in"]);
    assert!(!column(&list["suggested"], "address").contains(&"anthropics/skills"));
}

#[test]
fn removing_a_source_leaves_the_skills_that_came_from_it() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    sm(&home, "source add acme/skills").success();
    sm(&home, "source remove skills --dry-run").success().prints("Would remove acme/skills");
    sm(&home, "source remove skills").success();
    assert_nothing_was_kept(&home);
    sm(&home, "source remove skills").exits(2).complains("not one of your sources");
    sm(&home, "source remove built-in").exits(1).complains("cannot be removed");

    sm(&home, "source add acme/skills").success();
    sm(&home, "install pdf --agent claude --yes").success();
    sm(&home, "source remove acme/skills").success();
    acme.write("skills/pdf/forms.md", "New\n").publish();
    sm(&home, "update pdf --yes").success();
    assert_eq!(home.read(".claude/skills/pdf/forms.md"), "New\n");
}

#[test]
fn a_deleted_cache_is_reported_and_filled_again() {
    let home = TestHome::with_git();
    acme(&home);
    sm(&home, "source add acme/skills").success();
    home.remove("data/sources");
    sm(&home, "search pdf").success().complains("acme/skills is not in the cache");
    sm(&home, "source refresh").success();
    sm(&home, "search pdf").success().prints("acme/skills");
}

#[test]
fn a_read_only_cache_and_a_missing_git_are_named() {
    let mut home = TestHome::with_git();
    acme(&home);
    home.folder("data/sources");
    home.tool("chmod", &["555", "data/sources"]).success();
    let run = home.run_unprivileged(&["source", "add", "acme/skills"]);
    run.exits(2).complains("~/data/sources").complains("ermission denied");
    home.tool("chmod", &["755", "data/sources"]).success();

    home.set("PATH", "~/bin");
    sm(&home, "source add acme/skills").exits(2).complains("git");
    assert_nothing_was_kept(&home);
}

#[test]
fn a_full_disk_is_not_taken_for_an_unreachable_source() {
    let home = TestHome::with_git();
    acme(&home);
    let git = home.tool("sh", &["-c", "command -v git"]).stdout;
    let fails = "echo 'fatal: write error: No space left on device' >&2; exit 128";
    let script = format!("case $* in *' fetch '*) {fails};; esac\nexec {} \"$@\"", git.trim());
    home.write("bin/git", format!("#!/bin/sh\n{script}\n"));
    home.tool("chmod", &["755", "bin/git"]).success();
    sm(&home, "source add acme/skills").exits(2).complains("cannot be written: No space left");
    assert_nothing_was_kept(&home);
}

#[test]
fn files_come_as_committed_whatever_git_would_do_on_a_checkout() {
    let home = TestHome::with_git();
    let acme = acme(&home);
    acme.write("skills/pdf/forms.md", "One\ntwo\n");
    acme.write(".gitattributes", "*.md text eol=crlf filter=shout\n").publish();
    home.append(".gitconfig", "[filter \"shout\"]\nsmudge = tr a-z A-Z\n");
    sm(&home, "install acme/skills/skills/pdf --agent claude --yes").success();
    assert_eq!(home.read(".claude/skills/pdf/forms.md"), "One\ntwo\n");
}
