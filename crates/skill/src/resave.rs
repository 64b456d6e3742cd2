//! Saving edited text back in the form in which its file was saved.

use std::time::Duration;

use similar::{DiffOp, TextDiff};

use crate::text::Text;

/// The edit would turn bytes that are not valid text, on this line, into U+FFFD for good.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WouldLoseBytes {
    pub line: u32,
}

/// The bytes for `edited`, which is `original`'s [`Text`] after an edit.
///
/// The encoding stays. A line that was not edited keeps its bytes and its line end; a new one
/// gets the file's usual end.
pub fn resave(original: &[u8], edited: &str) -> Result<Vec<u8>, WouldLoseBytes> {
    let edited = edited.replace("\r\n", "\n").replace('\r', "\n");
    match original {
        [0xFF, 0xFE, ..] => resave_utf16(original, &edited, u16::from_le_bytes, u16::to_le_bytes),
        [0xFE, 0xFF, ..] => resave_utf16(original, &edited, u16::from_be_bytes, u16::to_be_bytes),
        _ => resave_utf8(original, &edited),
    }
}

/// The file in UTF-8 with no byte-order mark, and otherwise as it is.
pub fn to_plain_utf8(original: &[u8]) -> Result<Vec<u8>, WouldLoseBytes> {
    let utf8 = match original {
        [0xFF, 0xFE, ..] => from_utf16(original, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] => from_utf16(original, u16::from_be_bytes)?,
        _ => original.to_vec(),
    };
    Ok(split_mark(&utf8).1.to_vec())
}

fn resave_utf16(
    original: &[u8],
    edited: &str,
    read: fn([u8; 2]) -> u16,
    write: fn(u16) -> [u8; 2],
) -> Result<Vec<u8>, WouldLoseBytes> {
    let saved = resave_utf8(&from_utf16(original, read)?, edited)?;
    Ok(String::from_utf8_lossy(&saved).encode_utf16().flat_map(write).collect())
}

fn from_utf16(original: &[u8], read: fn([u8; 2]) -> u16) -> Result<Vec<u8>, WouldLoseBytes> {
    let (pairs, odd_byte) = original.as_chunks();
    let units: Vec<u16> = pairs.iter().copied().map(read).collect();
    let whole = String::from_utf16(&units).ok().filter(|_| odd_byte.is_empty());
    whole.map(String::into_bytes).ok_or_else(|| {
        let text = Text::decode(original.to_vec());
        WouldLoseBytes { line: text.damaged_line.unwrap_or(text.value.lines().count() as u32) }
    })
}

fn resave_utf8(original: &[u8], edited: &str) -> Result<Vec<u8>, WouldLoseBytes> {
    let (mark, content) = split_mark(original);
    let (old, new): (_, Vec<_>) = (raw_lines(content), edited.split('\n').collect());
    let is_damaged = str::from_utf8(content).is_err();
    let usual_end = usual_end(&old);

    let mut saved = mark.to_vec();
    for (index, (line, kept)) in new.iter().zip(kept_lines(&old, &new)).enumerate() {
        if kept.is_none() && is_damaged && line.contains('\u{FFFD}') {
            return Err(WouldLoseBytes { line: index as u32 + 1 });
        }
        saved.extend(kept.map_or(line.as_bytes(), |kept| kept.content));
        if index + 1 < new.len() {
            let end = kept.map(|kept| kept.end).filter(|end| !end.is_empty()).unwrap_or(usual_end);
            // A lone CR and then an empty line's LF would read as one line end.
            let would_join = saved.ends_with(b"\r") && end == b"\n";
            saved.extend(if would_join { b"\r\n" } else { end });
        }
    }
    Ok(saved)
}

fn split_mark(bytes: &[u8]) -> (&[u8], &[u8]) {
    let mark = "\u{FEFF}".as_bytes();
    bytes.split_at(if bytes.starts_with(mark) { mark.len() } else { 0 })
}

struct RawLine<'a> {
    content: &'a [u8],
    /// Empty for what follows the last line end.
    end: &'a [u8],
}

fn raw_lines(mut rest: &[u8]) -> Vec<RawLine<'_>> {
    let mut lines = Vec::new();
    while let Some(length) = memchr::memchr2(b'\r', b'\n', rest) {
        let (content, after) = rest.split_at(length);
        let end;
        (end, rest) = after.split_at(if after.starts_with(b"\r\n") { 2 } else { 1 });
        lines.push(RawLine { content, end });
    }
    lines.push(RawLine { content: rest, end: &[] });
    lines
}

fn usual_end(lines: &[RawLine]) -> &'static [u8] {
    let ends: [&[u8]; 3] = [b"\r", b"\r\n", b"\n"];
    let uses = |end: &&[u8]| lines.iter().filter(|line| line.end == *end).count();
    // Of equals the last wins, so a file with no line end gets LF.
    ends.into_iter().max_by_key(uses).unwrap_or(b"\n")
}

/// For each new line, the old one that it still is.
fn kept_lines<'a>(old: &'a [RawLine], new: &[&str]) -> Vec<Option<&'a RawLine<'a>>> {
    let decoded: Vec<_> = old.iter().map(|line| String::from_utf8_lossy(line.content)).collect();
    let decoded: Vec<&str> = decoded.iter().map(AsRef::as_ref).collect();
    let diff = TextDiff::configure().timeout(Duration::from_secs(2)).diff_slices(&decoded, new);
    let mut kept = vec![None; new.len()];
    for operation in diff.ops() {
        if let DiffOp::Equal { old_index, new_index, len } = *operation {
            (0..len).for_each(|step| kept[new_index + step] = Some(&old[old_index + step]));
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn the_encoding_and_line_ends_stay() {
        let forms: [fn(&str) -> Vec<u8>; 5] = [
            |text| text.into(),
            |text| text.replace('\n', "\r").into(),
            |text| format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into(),
            |text| utf16(&format!("\u{FEFF}{}", text.replace('\n', "\r\n")), u16::to_le_bytes),
            |text| utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes),
        ];
        for form in forms {
            assert_eq!(resave(&form("茶\nb"), "茶\n🍵\nb\n"), Ok(form("茶\n🍵\nb\n")));
        }
    }

    #[test]
    fn untouched_lines_keep_odd_ends_and_stray_bytes() {
        let original = b"a\r\ncaf\xE9\nb\r\nc\r\n";
        let saved = resave(original, "a\ncaf\u{FFFD}\nnew\nc\n");
        assert_eq!(saved, Ok(b"a\r\ncaf\xE9\nnew\r\nc\r\n".to_vec()));
        assert_eq!(resave(original, "a\ncaf\u{FFFD}s\n"), Err(WouldLoseBytes { line: 2 }));
        assert_eq!(resave(original, "a\ncafé\n"), Ok("a\r\ncafé\r\n".into()));
    }

    #[test]
    fn plain_utf8_keeps_line_ends() {
        for saved in ["\u{FEFF}茶\r\n".into(), utf16("\u{FEFF}茶\r\n", u16::to_be_bytes)] {
            assert_eq!(to_plain_utf8(&saved), Ok("茶\r\n".into()));
        }
        assert_eq!(to_plain_utf8(b"\xFF\xFEa\0\n\0\x00\xD8"), Err(WouldLoseBytes { line: 2 }));
    }
}
