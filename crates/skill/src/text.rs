//! Text as people really save it: with a byte-order mark, CRLF, UTF-16 or a stray byte.

use std::cmp::Ordering;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use skillmark_messages::tr;

use crate::limits::{self, MIB};

/// Decoded text with LF line ends and no byte-order mark. Spans and lines refer to this form.
#[derive(Debug, Clone, Default)]
pub struct Text {
    pub value: String,
    pub encoding: Encoding,
    /// The first line with bytes that are not valid in the encoding; they read as U+FFFD.
    pub damaged_line: Option<u32>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithBom,
    Utf16,
}

impl Text {
    pub fn decode(mut bytes: Vec<u8>) -> Self {
        let (encoding, decoded) = match bytes.as_slice() {
            [0xFF, 0xFE, rest @ ..] => (Encoding::Utf16, utf16(rest, u16::from_le_bytes)),
            [0xFE, 0xFF, rest @ ..] => (Encoding::Utf16, utf16(rest, u16::from_be_bytes)),
            [0xEF, 0xBB, 0xBF, ..] => (Encoding::Utf8WithBom, utf8(bytes.split_off(3))),
            _ => (Encoding::Utf8, utf8(bytes)),
        };
        let damaged = decoded.is_err();
        let (Ok(mut value) | Err(mut value)) = decoded;
        if memchr::memchr(b'\r', value.as_bytes()).is_some() {
            value = value.replace("\r\n", "\n").replace('\r', "\n");
        }
        let first_damage = damaged.then(|| value.find('\u{FFFD}')).flatten();
        Self { damaged_line: first_damage.map(|offset| line_at(&value, offset)), value, encoding }
    }

    /// Reads a file of at most [`limits::TEXT_FILE_BYTES`].
    pub fn read(path: &Path) -> io::Result<Self> {
        read_bytes(path, limits::TEXT_FILE_BYTES).map(Self::decode)
    }
}

/// `Err` holds the text with replacement characters.
fn utf8(bytes: Vec<u8>) -> Result<String, String> {
    String::from_utf8(bytes).map_err(|error| String::from_utf8_lossy(error.as_bytes()).into_owned())
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    const HALF_A_CHARACTER: u16 = 0xD800;
    let (pairs, odd_byte) = bytes.as_chunks();
    let cut_off = odd_byte.iter().map(|_| HALF_A_CHARACTER);
    let units: Vec<u16> = pairs.iter().copied().map(unit).chain(cut_off).collect();
    String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
}

/// How many leading bytes decide between text and binary, as in git.
pub const SNIFF_BYTES: usize = 8000;

pub fn is_binary(bytes: &[u8]) -> bool {
    let is_utf16 = matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    !is_utf16 && memchr::memchr(0, &bytes[..bytes.len().min(SNIFF_BYTES)]).is_some()
}

/// Opens a regular file. Opening a pipe or a device could block for ever, so they are refused.
pub fn open_regular(path: &Path) -> io::Result<File> {
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other(tr!("not-a-regular-file")));
    }
    File::open(path)
}

/// Reads a regular file of at most `limit` bytes.
pub fn read_bytes(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let file = open_regular(path)?;
    let (size, mut bytes) = (file.metadata()?.len(), Vec::new());
    if size <= limit {
        // Through `take`, the size is unknown and a file would be read in many growing pieces.
        bytes.reserve_exact(size as usize);
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if size.max(bytes.len() as u64) > limit {
        let message = tr!("limit-file-size", limit = limit / MIB);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(bytes)
}

/// The 1-based line that holds a byte offset.
pub fn line_at(text: &str, offset: usize) -> u32 {
    let before = &text.as_bytes()[..offset.min(text.len())];
    memchr::memchr_iter(b'\n', before).count() as u32 + 1
}

/// As many as [`str::lines`] gives, without looking at each.
pub fn count_lines(text: &str) -> usize {
    text.len().checked_sub(1).map_or(0, |last| line_at(text, last) as usize)
}

/// Length as JavaScript counts it, which is how the standard states its limits.
pub fn utf16_len(text: &str) -> usize {
    // A character counts at its first byte, and twice if it has four. Summed as bytes, a piece
    // takes a few vector instructions.
    let units = |&byte: &u8| u8::from(byte & 0xC0 != 0x80) + u8::from(byte >= 0xF0);
    let pieces = text.as_bytes().chunks(96);
    pieces.map(|piece| usize::from(piece.iter().map(units).sum::<u8>())).sum()
}

/// The characters that are not ASCII. Most texts have few, so whole pieces are passed over.
pub fn beyond_ascii(text: &str) -> impl Iterator<Item = char> {
    const PIECE: usize = 64;
    let piece =
        |start| &text[text.ceil_char_boundary(start)..text.ceil_char_boundary(start + PIECE)];
    let pieces = (0..text.len()).step_by(PIECE).map(piece);
    pieces.filter(|piece| !piece.is_ascii()).flat_map(str::chars).filter(|it| !it.is_ascii())
}

/// The offset at which the line that holds `offset` starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}

/// The offset of the line break that follows `offset`, or else the text's length.
pub fn line_end(text: &str, offset: usize) -> usize {
    text[offset..].find('\n').map_or(text.len(), |length| offset + length)
}

/// Trimmed, with one space for each run of white space.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// As JavaScript sorts, which is the order that other tools' formats prescribe.
pub fn utf16_order(one: &str, other: &str) -> Ordering {
    one.encode_utf16().cmp(other.encode_utf16())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_of_saving_gives_the_same_text() {
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            "\u{FEFF}茶\r\nb\r\n".encode_utf16().flat_map(order).collect::<Vec<_>>()
        };
        let saved = [
            "茶\nb\n".into(),
            "\u{FEFF}茶\r\nb\r\n".into(),
            "茶\rb\r".into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ];
        for bytes in saved {
            assert!(!is_binary(&bytes));
            assert_eq!(Text::decode(bytes).value, "茶\nb\n");
        }
    }

    #[test]
    fn a_character_counts_once_wherever_it_lies() {
        for before in 0..140 {
            let text = format!("{}é茶🍵.", "a".repeat(before));
            assert_eq!(beyond_ascii(&text).collect::<String>(), "é茶🍵");
            assert_eq!(utf16_len(&text), before + 5);
            assert_eq!(utf16_len(&"🍵".repeat(before)), 2 * before);
        }
    }

    #[test]
    fn a_stray_byte_is_located() {
        let text = Text::decode(b"one\r\ncaf\xE9\n".to_vec());
        assert_eq!((text.value.as_str(), text.damaged_line), ("one\ncaf\u{FFFD}\n", Some(2)));
    }
}
