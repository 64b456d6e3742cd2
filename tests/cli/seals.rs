//! What a seal is worth later, and on another computer.

use std::fs::File;
use std::process::Command;

use serde_json::json;

use crate::support::samples::{APPROVAL, OUTPUT};
use crate::support::{TestHome, column};

const STRICT: [&str; 5] = ["doctor", "brew", "--level", "superskill", "--strict"];

pub fn sealed() -> TestHome {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.approve("brew", "sencha");
    home
}

/// Another computer with a copy of the sealed skill, and the sealer's key in `allowed_signers`.
fn colleague() -> TestHome {
    let (author, home) = (sealed(), TestHome::new());
    home.copy(author.path("brew"), "brew");
    home.write("allowed_signers", author.run(&["signers", "export"]).success().stdout);
    home
}

#[test]
fn ssh_keygen_accepts_the_seal_until_the_output_changes() {
    let home = colleague();
    home.write("seal.sig", home.run(&["seal", "signature", "brew", "sencha"]).success().stdout);
    let verifies = || {
        home.write(
            "statement",
            home.run(&["seal", "statement", "brew", "sencha"]).success().stdout,
        );
        let arguments =
            "-Y verify -f allowed_signers -I Test-approver -n skillmark-golden-v1 -s seal.sig";
        let mut verify = Command::new("ssh-keygen");
        verify.args(arguments.split(' ')).current_dir(home.path("."));
        home.finish(verify.stdin(File::open(home.path("statement")).unwrap())).code == 0
    };
    assert!(verifies());
    home.append(OUTPUT, "Add milk.\n");
    assert!(!verifies());
}

#[test]
fn every_change_to_what_was_sealed_voids_it() {
    type Edit = fn(&TestHome);
    let edits: [(&str, Edit); 10] = [
        ("output.md changed", |home| home.append(OUTPUT, " ")),
        ("input.md changed", |home| home.append("brew/goldens/sencha/input.md", "?")),
        ("extra.md changed", |home| home.write("brew/goldens/sencha/extra.md", "x")),
        ("no output", |home| home.remove(OUTPUT)),
        ("no longer match", |home| home.replace(APPROVAL, "Test approver", "Someone else")),
        ("no longer match", |home| home.replace(APPROVAL, "2031-03-10", "2031-03-09")),
        ("no longer match", |home| home.replace(APPROVAL, "As it should be", "Perfect")),
        ("no longer match", |home| home.edit_json(APPROVAL, |it| it["skill_sha"] = json!("0"))),
        ("lost that seal", |home| home.replace(APPROVAL, "U1NIU0lH", "AAAAAAAA")),
        ("lost that seal", |home| home.edit_json(APPROVAL, |it| it["seal"] = json!(null))),
    ];
    for (reason, edit) in edits {
        let home = sealed();
        edit(&home);
        assert_eq!(home.approval("brew"), "void", "{reason}");
        home.run(&STRICT[..4]).exits(1).prints(reason);
    }
}

#[test]
fn an_approval_cannot_be_moved_to_another_skill_or_golden() {
    let home = sealed();
    home.skill("roast");
    home.copy("brew/goldens", "roast/goldens");
    home.run(&["show", "roast"]).prints("Void").prints("another skill, brew");
    home.edit_json("roast/goldens/sencha/APPROVAL.json", |it| it["seal"] = json!(null));
    assert_eq!(home.approval("roast"), "void");
    home.copy("brew/goldens/sencha", "brew/goldens/matcha");
    home.run(&["show", "brew"]).prints("another golden, sencha");
}

#[test]
fn a_seal_cannot_be_swapped_for_an_unsealed_approval() {
    let home = sealed();
    home.approve_without_seal();
    assert_eq!(home.approval("brew"), "void");
}

#[test]
fn a_copy_crlf_junk_and_a_later_skill_md_keep_the_seal() {
    let home = sealed();
    home.copy("brew", "copy/brew");
    for file in [OUTPUT, APPROVAL] {
        home.replace(&format!("copy/{file}"), "\n", "\r\n");
    }
    home.write("copy/brew/goldens/sencha/.DS_Store", "x");
    home.append("copy/brew/SKILL.md", "More.\n");
    let approval = home.json(&["show", "copy/brew"])["goldens"][0]["approval"].take();
    assert_eq!([&approval["state"], &approval["skill_changed"]], [&json!("sealed"), &json!(true)]);
}

#[test]
fn an_approval_without_a_seal_counts_unless_strict() {
    let home = TestHome::new();
    home.skill_awaiting_approval();
    home.approve_without_seal();
    home.run(&STRICT[..4]).success().prints("unverified");
    home.run(&STRICT).exits(1);
}

#[test]
fn a_strangers_seal_is_unverified_until_their_key_is_trusted() {
    let mut home = colleague();
    assert_eq!(home.approval("brew"), "unverified");
    home.run(&STRICT[..4]).success();
    home.run(&[&STRICT[..], &["--signers", "allowed_signers"]].concat()).success();
    home.run(&STRICT).exits(1);

    home.set("CLAUDECODE", "1").run(&["signers", "accept", "allowed_signers"]).exits(1);
    home.unset("CLAUDECODE").run(&["signers", "accept", "allowed_signers"]).success();
    home.remove("allowed_signers");
    home.run(&STRICT).success();
    let signers = home.json(&["signers", "list"]);
    home.run(&["signers", "remove", column(&signers["accepted"], "fingerprint")[0]]).success();
    assert_eq!(home.approval("brew"), "unverified");
    home.run(&["signers", "list"]).success().complains("signers accept");
}

#[test]
fn a_strangers_damaged_seal_is_void() {
    let home = colleague();
    home.replace(APPROVAL, "U1NIU0lH", "AAAAAAAA");
    home.run(&STRICT[..4]).exits(1).prints("seal is damaged");
}

#[test]
fn a_signers_options_bind() {
    let home = colleague();
    let line = home.read("allowed_signers");
    let options = [
        ("", 0),
        ("namespaces=\"git,skillmark-*\"", 0),
        ("valid-after=\"20310101Z\"", 0),
        ("valid-before=\"20310101Z\"", 1),
        ("namespaces=\"git\"", 2),
        ("cert-authority", 2),
        ("unheard-of", 2),
    ];
    for (option, code) in options {
        let line = line.replace("namespaces=\"skillmark-golden-v1\"", option);
        home.write("allowed_signers", format!("\u{FEFF}# The team\r\n\r\n{line}"));
        let run = home.run(&[&STRICT[..], &["--signers", "allowed_signers"]].concat());
        assert_eq!(run.code, code, "{option}\n{run}");
    }
}

#[test]
fn a_revoked_approval_is_void_everywhere_and_stays_so_when_restored() {
    let home = sealed();
    let before = home.read(APPROVAL);
    home.run(&["revoke", "brew", "sencha"]).success();
    home.run(&["revoke", "brew", "sencha"]).exits(1);
    let elsewhere = TestHome::new();
    elsewhere.copy(home.path("brew"), "brew");
    assert_eq!(elsewhere.approval("brew"), "void");
    home.write(APPROVAL, before);
    home.run(&STRICT[..4]).exits(1).prints("revoked");
    home.approve("brew", "sencha");
    assert_eq!(home.approval("brew"), "sealed");
}
