//! `.zip` and `.skill` files as sources.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::support::samples::skill_md;

/// A text that starts with `-> ` makes a link.
fn zip(entries: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, text) in entries {
        if let Some(target) = text.strip_prefix("-> ") {
            archive.add_symlink(path, target, SimpleFileOptions::default()).unwrap();
        } else {
            archive.start_file(path, SimpleFileOptions::default()).unwrap();
            archive.write_all(text.as_bytes()).unwrap();
        }
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn an_archive_is_read_however_it_was_packed() {
    let skill = skill_md("pdf");
    for (file, main, other) in [
        ("pdf.skill", "pdf/SKILL.md", "pdf/notes/forms.md"),
        ("Unwrapped (1).ZIP", "SKILL.md", "notes/forms.md"),
        ("windows.zip", r"pdf\SKILL.md", r"pdf\notes\forms.md"),
        ("github.zip", "kit-main/skills/pdf/SKILL.md", "kit-main/skills/pdf/notes/forms.md"),
    ] {
        let home = TestHome::new();
        home.write(file, zip(&[(main, &skill), (other, "Forms\n"), ("__MACOSX/._pdf", "Junk")]));
        home.run(&["doctor", file]).success();
        home.run(&["install", file, "--agent", "claude", "--yes"]).success();
        assert_eq!(home.read(".claude/skills/pdf/notes/forms.md"), "Forms\n", "{file}");
        assert!(!exists(&home, ".claude/skills/pdf/__MACOSX"), "{file}");
    }
}

#[test]
fn an_added_archive_outlasts_its_file() {
    let home = TestHome::new();
    home.write("kit.zip", zip(&[("pdf/SKILL.md", &skill_md("pdf"))]));
    sm(&home, "source add kit.zip").success();
    home.remove("kit.zip");
    sm(&home, "install pdf --agent claude --yes").success();
}

#[test]
fn an_entry_that_leaves_the_archive_stops_all_of_it() {
    let home = TestHome::new();
    let (skill, absolute) = (skill_md("pdf"), home.path("escaped").display().to_string());
    for entry in ["../escaped", "pdf/../../escaped", r"..\escaped", r"C:\escaped", &absolute] {
        home.write("kit.zip", zip(&[("pdf/SKILL.md", &skill), (entry, "Out")]));
        sm(&home, "source add kit.zip").exits(1).complains("leads out of the archive’s folder");
        assert_nothing_was_kept(&home);
    }
    assert!(!exists(&home, "escaped"));
}

#[test]
fn nothing_is_written_or_read_through_a_link() {
    let home = TestHome::new();
    home.write("outside/private.txt", "Mine");
    let (skill, link) = (skill_md("pdf"), format!("-> {}", home.path("outside").display()));
    let entries = [("pdf/SKILL.md", &*skill), ("pdf/out", &link), ("pdf/out/planted", "In")];
    home.write("writes.zip", zip(&entries));
    sm(&home, "source add writes.zip").exits(2).complains("“pdf/out” could not be unpacked");
    assert!(!exists(&home, "outside/planted"));
    assert_nothing_was_kept(&home);

    home.write("reads.zip", zip(&entries[..2]));
    sm(&home, "install reads.zip --yes").exits(1).complains("a link out of the source");
    assert!(!exists(&home, ".claude"));
}

#[test]
fn an_archive_that_is_too_large_or_cut_short_is_refused() {
    const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
    const UNPACKED_SIZE: usize = 24;
    let home = TestHome::new();
    let mut archive = zip(&[("pdf/SKILL.md", &skill_md("pdf"))]);
    home.write("cut.zip", &archive[..archive.len() / 2]);
    let entry = archive.windows(4).rposition(|bytes| bytes == DIRECTORY_ENTRY).unwrap();
    archive[entry + UNPACKED_SIZE..][..4].copy_from_slice(&(2u32 << 30).to_le_bytes());
    home.write("huge.zip", archive);

    sm(&home, "source add huge.zip").exits(1).complains("over the limit of");
    sm(&home, "source add cut.zip").exits(2).complains("~/cut.zip is not a zip archive");
    assert_nothing_was_kept(&home);
}
