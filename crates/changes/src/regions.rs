//! One marked block of a text file that others write too, and its undo.

use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};
use skillmark_messages::tr;

use crate::change_set::Edit;
use crate::{ChangeSet, Error, Result, paths};

/// The two lines that stand around a block.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Region {
    pub start: String,
    pub end: String,
}

/// What editing a block does to a file.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RegionEdited {
    /// There was no file.
    pub created: bool,
    /// Its whole new text.
    pub after: String,
}

/// What became of one block. `None` stands for its absence.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct RegionChange {
    region: Region,
    before: Option<String>,
    after: Option<String>,
}

impl ChangeSet {
    /// Gives a block this content, or removes it for `None`, and keeps every other byte of the file.
    ///
    /// A new block goes at the end. Returns `None` if the block is as wanted already.
    pub fn edit_region(
        &mut self,
        root: &Path,
        relative: &str,
        region: &Region,
        content: Option<&str>,
    ) -> Result<Option<RegionEdited>> {
        let path = paths::resolve_inside(root, relative)?;
        let mut edit = match self.edits.get(&path) {
            Some(earlier) => Edit { keys: None, ..earlier.clone() },
            None => Edit { regions: Some(Vec::new()), ..Edit::leaving(&path)? },
        };
        let wanted = content.map(whole_lines);
        let change_in = |text: &str| {
            let before = region.content(text)?;
            Ok((region.replace(text, wanted.as_deref())?, before))
        };
        let text = text_of(&edit, &path)?;
        let (after, before) = change_in(text).map_err(not_understood(&path))?;
        if after == text {
            return Ok(None);
        }
        let created = edit.bytes.replace(after.as_bytes().into()).is_none();
        if let Some(changes) = &mut edit.regions {
            changes.push(RegionChange { region: region.clone(), before, after: wanted });
        }
        self.edits.insert(path, edit);
        Ok(Some(RegionEdited { created, after }))
    }
}

/// Takes the blocks back in a file that has been edited since operation `id`, keeping that edit.
pub(crate) fn reverse(changes: &[RegionChange], id: u64, path: &Path) -> Result<Edit> {
    let mut edit = Edit::leaving(path)?;
    for RegionChange { region, before, after } in changes.iter().rev() {
        let text = text_of(&edit, path)?;
        let present = region.content(text).map_err(not_understood(path))?;
        if present == *before {
            continue;
        }
        if present != *after || edit.bytes.is_none() {
            return Err(Error::EditedSince { id, path: path.to_owned() });
        }
        let restored = region.replace(text, before.as_deref()).map_err(not_understood(path))?;
        edit.bytes = Some(restored.into_bytes().into());
    }
    Ok(edit)
}

/// A block's place in a text, with its marker lines and without.
struct Block {
    whole: Range<usize>,
    content: Range<usize>,
}

impl Region {
    /// The lines of the block in `text`, each ended by `\n`. The error says how it is malformed.
    pub fn content(&self, text: &str) -> Result<Option<String>, String> {
        let first = self.blocks(text)?.into_iter().next();
        Ok(first.map(|block| whole_lines(&text[block.content])))
    }

    fn replace(&self, text: &str, content: Option<&str>) -> Result<String, String> {
        let is_marker = |line: &str| [&self.start, &self.end].iter().any(|it| *it == line.trim());
        if content.is_some_and(|content| content.lines().any(is_marker)) {
            return Err(tr!("change-cause-marker-inside", marker = &self.end));
        }
        // With a zero in it, the file would no longer be text that this can edit again.
        if content.is_some_and(|content| content.contains('\0')) {
            return Err(tr!("change-cause-zero-inside"));
        }
        let is_crlf = text.find('\n').is_some_and(|at| text[..at].ends_with('\r'));
        let newline = if is_crlf { "\r\n" } else { "\n" };
        let mut blocks = self.blocks(text)?.into_iter();
        let kept = content.and_then(|_| blocks.next());
        let mut edited = text.to_owned();
        for block in blocks.rev() {
            // Other installers repeat a block. A copy that differs may hold someone's edit.
            let lines = Some(whole_lines(&text[block.content]));
            if lines != self.content(text)? {
                return Err(tr!("change-cause-block-twice", marker = &self.start));
            }
            cut(&mut edited, block.whole);
        }
        match (content, kept) {
            (Some(content), Some(block))
                if whole_lines(&text[block.content.clone()]) != content =>
            {
                edited.replace_range(block.content, &content.replace('\n', newline));
            }
            (Some(content), None) => {
                let gap = if text.is_empty() { "" } else { "\n" };
                let block = format!("{gap}{}\n{content}{}\n", self.start, self.end);
                edited.push_str(&block.replace('\n', newline));
            }
            _ => {}
        }
        Ok(edited)
    }

    /// A marker counts only on a line of its own, so that prose can name it.
    fn blocks(&self, text: &str) -> Result<Vec<Block>, String> {
        let unpaired = |marker: &str| tr!("change-cause-marker-unpaired", marker = marker);
        let body = text.strip_prefix('\u{feff}').unwrap_or(text);
        let (mut blocks, mut open, mut at) = (Vec::new(), None, text.len() - body.len());
        for line in body.split_inclusive('\n') {
            let next = at + line.len();
            if line.trim() == self.start && open.replace(at..next).is_some() {
                return Err(unpaired(&self.start));
            }
            if line.trim() == self.end {
                let start = open.take().ok_or_else(|| unpaired(&self.end))?;
                blocks.push(Block { whole: start.start..next, content: start.end..at });
            }
            at = next;
        }
        open.map_or(Ok(blocks), |_| Err(unpaired(&self.start)))
    }
}

/// Removes a block with the line end that was put before it, unless that would join two lines.
fn cut(text: &mut String, block: Range<usize>) {
    let head = &text[..block.start];
    // Before a block with LF line ends, a CR is the user's.
    let is_crlf = text[block.clone()].contains("\r\n");
    let shorter = head.strip_suffix("\r\n").filter(|_| is_crlf);
    let shorter = shorter.or_else(|| head.strip_suffix('\n')).unwrap_or(head);
    let joins_lines = block.end < text.len() && !shorter.is_empty() && !shorter.ends_with('\n');
    let start = if joins_lines { head.len() } else { shorter.len() };
    text.replace_range(start..block.end, "");
}

fn whole_lines(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}

fn text_of<'a>(edit: &'a Edit, path: &Path) -> Result<&'a str> {
    // UTF-16 with no byte order mark can pass for UTF-8, but for its zeros.
    let text = str::from_utf8(edit.bytes.as_deref().unwrap_or_default()).ok();
    let text = text.filter(|text| !text.contains('\0'));
    text.ok_or_else(|| not_understood(path)(tr!("change-cause-not-utf8")))
}

fn not_understood(path: &Path) -> impl FnOnce(String) -> Error {
    move |cause| Error::NotUnderstood { path: path.to_owned(), cause }
}
