//! A file as the window can safely show it.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use skillmark_skill::document::Document;
use skillmark_skill::hash;
use skillmark_skill::limits::TEXT_FILE_BYTES;
use skillmark_skill::text::{Text, is_binary, read_bytes};

use crate::tr;
use crate::views::FileContent;

pub fn read(path: &Path) -> FileContent {
    match read_bytes(path, TEXT_FILE_BYTES) {
        Ok(bytes) => content(&path.to_string_lossy(), bytes),
        Err(error) => {
            FileContent::Unreadable { message: tr!("cannot-read", cause = error.to_string()) }
        }
    }
}

pub fn content(name: &str, bytes: Vec<u8>) -> FileContent {
    let as_image = |media_type, source| FileContent::Image {
        data_url: format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(&bytes)),
        source,
    };
    if let Some(media_type) = image_type(&bytes) {
        return as_image(media_type, None);
    }
    if is_binary(&bytes) {
        return FileContent::Binary { size: bytes.len() as u64, sha256: hash::bytes(&bytes) };
    }
    let text = Text::decode(bytes.clone());
    match name.rsplit('.').next().unwrap_or_default().to_ascii_lowercase().as_str() {
        // In an `<img>`, an SVG runs no script and fetches nothing.
        "svg" => as_image("image/svg+xml", Some(text.value)),
        "md" | "mdx" | "markdown" => {
            let document = Document::parse(text);
            FileContent::Markdown { body: document.body().to_owned(), text: document.text.value }
        }
        _ => FileContent::Text { text: text.value },
    }
}

/// By content, since a name can lie; and only for binary files, so that no text hides behind a signature.
fn image_type(bytes: &[u8]) -> Option<&'static str> {
    let media_type = match bytes {
        [0x89, b'P', b'N', b'G', ..] => "image/png",
        [0xFF, 0xD8, 0xFF, ..] => "image/jpeg",
        [b'G', b'I', b'F', b'8', ..] => "image/gif",
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "image/webp",
        _ => return None,
    };
    is_binary(bytes).then_some(media_type)
}

impl FileContent {
    /// The text of a text file, Markdown or SVG.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text { text } | Self::Markdown { text, .. } => Some(text),
            Self::Image { source, .. } => source.as_deref(),
            Self::Binary { .. } | Self::Unreadable { .. } => None,
        }
    }
}
