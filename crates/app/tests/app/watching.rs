use std::fs;

use skillmark_app::views::StatusKind::{Current, Disabled, NoResult, Stale};

use crate::desk::{Home, eventually, skill_md};

const BREW: &str = ".claude/skills/brew";
const BREW_MD: &str = ".claude/skills/brew/SKILL.md";

#[test]
fn additions_edits_and_deletions_reach_the_cards() {
    let home = Home::new();
    home.skill(BREW);
    let desk = home.start();

    home.skill(".claude/skills/roast");
    desk.await_status("roast", NoResult);
    home.write(BREW_MD, skill_md(BREW, "Use when steeping.", ""));
    eventually("the edit shows", || desk.card("brew").description.unwrap() == "Use when steeping.");
    fs::remove_file(home.path(BREW_MD)).unwrap();
    eventually("brew goes", || desk.find("brew").is_none());
    fs::remove_dir_all(home.path(".claude")).unwrap();
    eventually("roast goes", || desk.overview().unwrap().counts.all == 0);
}

#[test]
fn a_scan_does_not_take_back_an_edit_made_while_it_ran() {
    let home = Home::new();
    home.skill(BREW);
    // Brew is read first, and the scan is then busy with these.
    (0..400).for_each(|index| home.skill(&format!(".claude/skills/other-{index}")));
    let desk = home.start();

    for turn in 0..5 {
        desk.rescan();
        eventually("the scan has passed brew", || {
            let scan = desk.overview().unwrap().scan;
            scan.done > 0 || !scan.running
        });
        let description = format!("Use in turn {turn}.");
        home.write(BREW_MD, skill_md(BREW, &description, ""));
        let shows = || desk.card("brew").description.as_ref() == Some(&description);
        eventually("the edit shows", shows);
        desk.settle();
        assert!(shows());
    }
}

#[test]
fn an_agents_folder_that_is_created_later_is_watched() {
    let home = Home::new();
    let desk = home.start();
    home.measured_skill(".config/opencode/skills/brew");
    desk.await_status("brew", Current);
    assert_eq!(desk.card("brew").agents, ["OpenCode"]);
    home.append(".config/opencode/skills/brew/SKILL.md", "More.\n");
    desk.await_status("brew", Stale);
}

#[test]
fn a_folder_that_an_installer_replaces_stays_watched() {
    let home = Home::new();
    home.skill(BREW);
    let desk = home.start();
    home.measured_skill("staging/brew");
    fs::rename(home.path(BREW), home.path("old")).unwrap();
    fs::rename(home.path("staging/brew"), home.path(BREW)).unwrap();
    desk.await_status("brew", Current);
    home.append(BREW_MD, "More.\n");
    desk.await_status("brew", Stale);
}

#[test]
fn edits_are_seen_behind_links_and_in_build_output() {
    let home = Home::new();
    home.skill("src/brew");
    home.write("src/brew/dist/tool.js", "1");
    home.write("notes/green.md", "75 C");
    home.link("src/brew/green.md", "notes/green.md");
    home.link(BREW, "src/brew");
    home.measure(BREW, &["SKILL.md", "dist/tool.js", "green.md"]);
    let desk = home.start();

    for (file, measured) in [("notes/green.md", "75 C"), ("src/brew/dist/tool.js", "1")] {
        home.write(file, "edited");
        desk.await_status("brew", Stale);
        home.write(file, measured);
        desk.await_status("brew", Current);
    }
    fs::remove_file(home.path(BREW)).unwrap();
    eventually("the unlinked skill goes", || desk.find("brew").is_none());
}

#[test]
fn a_dangling_link_is_reported_until_its_target_appears() {
    let home = Home::new();
    home.link(BREW, "src/brew");
    let desk = home.start();
    assert_eq!(desk.rows(), [format!("Unreadable {}", home.path(BREW).display())]);
    home.skill("src/brew");
    desk.await_status("brew", NoResult);
    eventually("the row goes", || desk.rows().is_empty());
}

#[test]
fn an_agents_settings_and_another_processs_changes_are_seen() {
    let home = Home::new();
    home.skill(BREW);
    home.skill("project/roast");
    let desk = home.start();
    home.write(".claude/settings.json", r#"{"skillOverrides": {"brew": "off"}}"#);
    desk.await_status("brew", Disabled);
    home.app().add_folder(&home.path("project")).unwrap();
    desk.await_status("roast", NoResult);
}

#[test]
fn a_virtual_environment_costs_no_watch_and_no_refresh() {
    let home = Home::new();
    home.skill(BREW);
    let packages =
        |index: usize| format!("{BREW}/.venv/lib/package-{}/file-{index}.py", index % 200);
    (0..200).for_each(|index| home.write(&packages(index), ""));
    let desk = home.start();
    let before = desk.refreshes();

    (0..20_000).for_each(|index| home.write(&packages(index), "x"));
    home.write("next.md", skill_md(BREW, "Use when steeping.", ""));
    fs::rename(home.path("next.md"), home.path(BREW_MD)).unwrap();
    eventually("the edit shows", || desk.refreshes() > before);

    assert_eq!(desk.card("brew").description.unwrap(), "Use when steeping.");
    assert_eq!(desk.refreshes(), before + 1);
    #[cfg(target_os = "linux")]
    {
        assert!(is_watched(&home.path(BREW)));
        for folder in [".venv", ".venv/lib", ".venv/lib/package-7"] {
            assert!(!is_watched(&home.path(BREW).join(folder)), "{folder}");
        }
    }
}

/// Asks the kernel, which lists each of this process's watches by inode.
#[cfg(target_os = "linux")]
fn is_watched(folder: &std::path::Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let watch = format!(" ino:{:x} ", folder.metadata().unwrap().ino());
    let descriptors = fs::read_dir("/proc/self/fdinfo").unwrap().flatten();
    descriptors.filter_map(|it| fs::read_to_string(it.path()).ok()).any(|it| it.contains(&watch))
}
