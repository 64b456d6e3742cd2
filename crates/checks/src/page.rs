//! A text file of a skill, with what rules derive from it worked out once and only on demand.

use std::cell::OnceCell;
use std::ops::Range;

use skillmark_skill::names;
pub use skillmark_skill::subpath::file_name;

use crate::prose::Outline;

pub struct Page<'a> {
    /// Relative to the skill.
    pub path: &'a str,
    pub text: &'a str,
    pub kind: PageKind,
    /// Where the Markdown starts, past any frontmatter.
    body_start: usize,
    line_starts: OnceCell<Vec<usize>>,
    outline: OnceCell<Outline>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    Markdown,
    /// Prose in another markup or none.
    PlainText,
    /// Code, or configuration that a program acts on.
    Script,
}

impl<'a> Page<'a> {
    pub fn new(path: &'a str, text: &'a str, body_start: usize) -> Self {
        let (line_starts, outline) = Default::default();
        Self { path, text, kind: PageKind::of(path, text), body_start, line_starts, outline }
    }

    pub fn outline(&self) -> &Outline {
        self.outline.get_or_init(|| Outline::parse(self.text, self.body_start))
    }

    /// The 1-based line that holds a byte offset.
    pub fn line_at(&self, offset: usize) -> u32 {
        self.line_starts().partition_point(|start| *start <= offset) as u32
    }

    /// The line that holds a byte offset, without its line break.
    pub fn line_span(&self, offset: usize) -> Range<usize> {
        let (starts, line) = (self.line_starts(), self.line_at(offset) as usize);
        starts[line - 1]..starts.get(line).map_or(self.text.len(), |next| next - 1)
    }

    /// A Markdown file that an agent may be sent to read.
    pub fn is_instructions(&self) -> bool {
        self.kind == PageKind::Markdown && is_authored(self.path)
    }

    pub fn is_test(&self) -> bool {
        let name = file_name(self.path);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let is_python = has_extension(name, &["py"]);
        let is_javascript = has_extension(name, &["js", "ts", "cjs", "mjs", "cts", "mts"]);
        is_under(self.path, &["test", "tests", "__tests__"])
            || (is_python && (stem.starts_with("test_") || stem.ends_with("_test")))
            || (is_javascript && (stem.ends_with(".test") || stem.ends_with(".spec")))
    }

    fn line_starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let breaks = memchr::memchr_iter(b'\n', self.text.as_bytes());
            std::iter::once(0).chain(breaks.map(|offset| offset + 1)).collect()
        })
    }
}

impl PageKind {
    fn of(path: &str, text: &str) -> Self {
        if text.starts_with("#!") {
            Self::Script
        } else if is_markdown(path) {
            Self::Markdown
        } else if has_extension(path, &["txt", "rst", "adoc", "markdown", "mdc"]) {
            Self::PlainText
        } else {
            Self::Script
        }
    }
}

/// Neither evidence about the skill nor the output of a build.
pub fn is_authored(path: &str) -> bool {
    !names::is_evidence(path) && !is_under(path, &["dist", "build"])
}

pub fn is_markdown(path: &str) -> bool {
    has_extension(path, &["md", "mdx"])
}

/// A licence, change log or the like: it travels with a skill but instructs nobody.
pub fn is_paperwork(path: &str) -> bool {
    let stem = file_name(path).split(['.', '-', '_']).next().unwrap_or_default();
    let stems = ["license", "licence", "notice", "copying", "changelog", "contributing", "authors"];
    stems.iter().any(|known| stem.eq_ignore_ascii_case(known))
}

pub fn has_extension(path: &str, extensions: &[&str]) -> bool {
    let extension = file_name(path).rsplit_once('.').map_or("", |(_, extension)| extension);
    extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
}

fn is_under(path: &str, folders: &[&str]) -> bool {
    path.rsplit('/').skip(1).any(|folder| folders.contains(&folder))
}
