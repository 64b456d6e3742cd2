use skillmark_changes::{Error, Region};

use super::*;

fn region(name: &str) -> Region {
    Region { start: format!("<{name}>"), end: format!("</{name}>") }
}

impl Scratch {
    fn holding(text: impl AsRef<[u8]>) -> Self {
        let scratch = Self::new();
        fs::write(scratch.skill.join("AGENTS.md"), text).unwrap();
        scratch
    }

    fn set_block(&self, name: &str, content: Option<&str>) -> Result<String> {
        let mut set = empty_set();
        if set.edit_region(&self.skill, "AGENTS.md", &region(name), content)?.is_some() {
            self.changes.apply(&set, NOW)?;
        }
        Ok(self.read("AGENTS.md").unwrap())
    }
}

#[test]
fn a_block_comes_and_goes_and_leaves_every_other_byte() {
    for (text, with_block) in [
        ("", "<a>\none\n</a>\n"),
        ("Mine\n", "Mine\n\n<a>\none\n</a>\n"),
        ("Mine", "Mine\n<a>\none\n</a>\n"),
        ("\u{feff}Mine\r\n", "\u{feff}Mine\r\n\r\n<a>\r\none\r\n</a>\r\n"),
        ("Write `<a>` here\n", "Write `<a>` here\n\n<a>\none\n</a>\n"),
    ] {
        let scratch = Scratch::holding(text);
        assert_eq!(scratch.set_block("a", Some("one")).unwrap(), with_block);
        scratch.set_block("a", Some("one\n")).unwrap();
        assert_eq!(scratch.changes.history().unwrap().operations.len(), 1);
        assert_eq!(scratch.set_block("a", Some("two")).unwrap(), with_block.replace("one", "two"));
        assert_eq!(scratch.set_block("a", None).unwrap(), text);
    }
}

#[test]
fn removing_a_block_joins_no_lines_and_takes_its_repeats() {
    let scratch = Scratch::holding("Above\n<a>\none\n</a>\nBelow\n\n<a>\none\n</a>\n");
    assert_eq!(scratch.set_block("a", None).unwrap(), "Above\nBelow\n");
}

#[test]
fn a_file_whose_blocks_are_unclear_is_left_alone() {
    let texts: [&[u8]; 5] =
        [b"<a>\nmine", b"</a>\n", b"<a>\n<a>\n</a>\n", b"<a>\n1\n</a>\n<a>\n2\n</a>\n", b"M\0i\0"];
    for text in texts {
        let scratch = Scratch::holding(text);
        assert!(matches!(scratch.set_block("a", Some("x")), Err(Error::NotUnderstood { .. })));
    }
    let escaping = Scratch::holding("").set_block("a", Some("x\n</a>\ny"));
    assert!(matches!(escaping, Err(Error::NotUnderstood { .. })));
}

#[test]
fn undo_takes_back_its_block_alone_and_never_an_edit_inside_it() {
    let scratch = Scratch::holding("Mine\n");
    scratch.set_block("a", Some("one")).unwrap();
    let both = scratch.set_block("b", Some("two")).unwrap();
    fs::write(scratch.skill.join("AGENTS.md"), both.replace("two", "edited") + "More\n").unwrap();

    scratch.undo(Some(1)).unwrap();
    assert_eq!(scratch.read("AGENTS.md").unwrap(), "Mine\n\n<b>\nedited\n</b>\nMore\n");
    assert!(matches!(scratch.undo(Some(2)), Err(Error::EditedSince { .. })));
}
