//! What becomes of one path.

use skillmark_skill::resave::{WouldLoseBytes, resave};
use skillmark_skill::tree::{Tree, TreeFile};

use super::lines::{self, Lines};
use super::{MergeConflictKind as Kind, MergeOutcome as Outcome, MergePart, same_content};

#[derive(Clone, Copy)]
pub(super) struct Sides<'a> {
    pub base: Option<&'a TreeFile>,
    pub mine: Option<&'a TreeFile>,
    pub theirs: Option<&'a TreeFile>,
}

pub(super) enum Merged {
    Settled(Outcome, Option<TreeFile>),
    Conflict(Kind, Vec<MergePart>),
}

pub(super) fn merge(sides: Sides) -> Merged {
    let Sides { base, mine, theirs } = sides;
    let settled = |outcome, file: Option<&TreeFile>| Merged::Settled(outcome, file.cloned());
    let is_unedited = |side| base.is_some_and(|base| same_content(base, side));
    match (mine, theirs) {
        _ if mine == theirs => settled(Outcome::Untouched, mine),
        _ if theirs == base => settled(Outcome::Kept, mine),
        _ if mine == base => settled(Outcome::Taken, theirs),
        (Some(mine), Some(theirs)) => both_changed(sides, mine, theirs),
        (Some(mine), None) if is_unedited(mine) => settled(Outcome::Taken, None),
        (None, Some(theirs)) if is_unedited(theirs) => settled(Outcome::Kept, None),
        (Some(_), None) => Merged::Conflict(Kind::DeletedByThem, sides.as_one_hunk()),
        (None, _) => Merged::Conflict(Kind::DeletedByMe, sides.as_one_hunk()),
    }
}

fn both_changed(sides: Sides, mine: &TreeFile, theirs: &TreeFile) -> Merged {
    let merged = |bytes: &[u8]| {
        let file = TreeFile { bytes: bytes.into(), is_executable: sides.is_executable() };
        Merged::Settled(Outcome::Merged, Some(file))
    };
    let base_bytes = sides.base.map(|base| &base.bytes);
    if mine.bytes == theirs.bytes || base_bytes == Some(&theirs.bytes) {
        return merged(&mine.bytes);
    }
    if base_bytes == Some(&mine.bytes) {
        return merged(&theirs.bytes);
    }
    let not_text = || Merged::Conflict(Kind::Binary, Vec::new());
    let Some((kind, parts)) = by_lines(sides.base, mine, theirs) else { return not_text() };
    let text = match parts.as_slice() {
        [] => "",
        [MergePart::Agreed { text }] => text,
        _ => return Merged::Conflict(kind, parts),
    };
    sides.save(&sides.ended(text)).map_or_else(|_| not_text(), |file| merged(&file.bytes))
}

/// Only the user's copy may have stray bytes: saving in its form keeps them.
fn by_lines(
    base: Option<&TreeFile>,
    mine: &TreeFile,
    theirs: &TreeFile,
) -> Option<(Kind, Vec<MergePart>)> {
    let text = |lines: Option<Lines>| lines.filter(Lines::is_mergeable).map(|lines| lines.text);
    let (mine, theirs) = (text(Lines::of(mine))?, text(Lines::exactly(theirs))?);
    Some(match base {
        Some(base) => (Kind::Text, lines::three_way(&text(Lines::exactly(base))?, &mine, &theirs)),
        None => (Kind::AddedOnBoth, lines::two_way(&mine, &theirs)),
    })
}

impl<'a> Sides<'a> {
    pub fn at(path: &str, base: &'a Tree, mine: &'a Tree, theirs: &'a Tree) -> Self {
        Self { base: base.get(path), mine: mine.get(path), theirs: theirs.get(path) }
    }

    /// The file for `text`: saved as the user saves it, if they changed that, else as theirs is.
    pub fn save(self, text: &str) -> Result<TreeFile, WouldLoseBytes> {
        let [base, mine, theirs] = self.lines();
        let form = |lines: &Option<Lines>| lines.as_ref().map(|it| (it.form, it.is_damaged));
        let follows_theirs = form(&mine) == form(&base) && form(&theirs) != form(&base);
        let model = match theirs {
            Some(_) if follows_theirs || mine.is_none() => self.theirs,
            _ => mine.and(self.mine),
        };
        let bytes = resave(model.map_or(&[][..], |file| &file.bytes), text)?;
        Ok(TreeFile { bytes: bytes.into(), is_executable: self.is_executable() })
    }

    /// Merged lines, with or without the final newline as the side that changed that has it.
    pub fn ended(self, text: &str) -> String {
        let has_it = pick(self.lines().map(|lines| lines.map(|it| it.has_final_newline)));
        text.strip_suffix('\n').filter(|_| !has_it).unwrap_or(text).to_owned()
    }

    pub fn is_executable(self) -> bool {
        pick([self.base, self.mine, self.theirs].map(|file| file.map(|it| it.is_executable)))
    }

    fn lines(self) -> [Option<Lines>; 3] {
        [self.base, self.mine, self.theirs].map(|file| file.and_then(Lines::of))
    }

    fn as_one_hunk(self) -> Vec<MergePart> {
        let text = |file: Option<&TreeFile>| match file {
            Some(file) => Lines::of(file).filter(Lines::is_mergeable).map(|lines| lines.text),
            None => Some(String::new()),
        };
        match [self.base, self.mine, self.theirs].map(text) {
            [Some(base), Some(mine), Some(theirs)] => vec![MergePart::Hunk { base, mine, theirs }],
            _ => Vec::new(),
        }
    }
}

/// A yes-or-no property cannot conflict: the side that changed it wins, and with no base, yes does.
fn pick(sides: [Option<bool>; 3]) -> bool {
    match sides {
        [Some(base), Some(mine), Some(theirs)] if mine == base => theirs,
        [Some(_), Some(mine), Some(_)] => mine,
        [_, mine, theirs] => mine == Some(true) || theirs == Some(true),
    }
}
