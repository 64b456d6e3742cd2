use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use crate::desk::{Home, skill_md};

const BREW: &str = ".claude/skills/brew";
const BREW_MD: &str = ".claude/skills/brew/SKILL.md";

fn index_file(home: &Home) -> PathBuf {
    let files = fs::read_dir(home.app().data_folder().join("cache")).unwrap().flatten();
    files.map(|file| file.path()).find(|path| path.extension().unwrap() == "sqlite").unwrap()
}

fn write_long_ago(home: &Home, description: &str) {
    home.write(BREW_MD, skill_md(BREW, description, ""));
    let file = fs::File::options().write(true).open(home.path(BREW_MD)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_700_000_000)).unwrap();
}

#[test]
fn unchanged_files_are_not_read_again() {
    let home = Home::new();
    write_long_ago(&home, "From the file.");
    drop(home.start());

    // What only the index says survives for exactly as long as the file is not read.
    let index = rusqlite::Connection::open(index_file(&home)).unwrap();
    let edit = "UPDATE assessments SET assessment = replace(assessment, 'the file', 'the index')";
    assert_eq!(index.execute(edit, []).unwrap(), 1);
    drop(index);
    assert_eq!(home.start().card("brew").description.unwrap(), "From the index.");

    // The same size and time, but another file.
    fs::rename(home.path(BREW_MD), home.path("old.md")).unwrap();
    write_long_ago(&home, "From the disk.");
    assert_eq!(home.start().card("brew").description.unwrap(), "From the disk.");
}

#[test]
fn a_damaged_index_is_rebuilt() {
    let home = Home::new();
    home.skill(BREW);
    let damages: [fn(&mut Vec<u8>); 3] = [
        |bytes| *bytes = b"not a database, and long enough to have a header".repeat(40),
        |bytes| bytes.truncate(5000),
        |bytes| bytes[4096..].fill(0xAB),
    ];
    drop(home.start());
    for damage in damages {
        let file = index_file(&home);
        let mut bytes = fs::read(&file).unwrap();
        damage(&mut bytes);
        fs::write(&file, bytes).unwrap();

        let desk = home.start();
        assert_eq!(desk.card("brew").description.unwrap(), "Use when asked.");
        assert_eq!(
            desk.warnings(),
            ["The index was damaged and has been rebuilt. Nothing was lost."]
        );
    }
}

#[test]
fn without_a_place_for_the_index_it_is_kept_in_memory() {
    let home = Home::new();
    home.skill(BREW);
    home.write(".local/share/skillmark/cache", "a file where the folder should be");
    assert_eq!(home.start().card("brew").name, "brew");
}
