//! The blocks and links of a CommonMark file, as byte ranges.

use std::borrow::Cow;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

#[derive(Debug, Default)]
pub struct Outline {
    /// The innermost blocks, in order and without overlap.
    blocks: Vec<Block>,
    /// The first heading.
    pub title: Option<Range<usize>>,
    pub links: Vec<Link>,
    /// In order, with their backticks.
    pub code_spans: Vec<Range<usize>>,
}

#[derive(Debug)]
pub struct Block {
    pub kind: BlockKind,
    pub span: Range<usize>,
    /// What introduces its list, table, quotation or code: the block just above that.
    pub lead_in: Option<Range<usize>>,
    /// For a table's row, the row of column names.
    pub table_head: Option<Range<usize>>,
    pub heading: Option<Range<usize>>,
    pub in_quote: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BlockKind {
    /// A paragraph or the text of a list item.
    Text,
    Heading,
    Code,
    Html,
    TableRow,
}

#[derive(Debug)]
pub struct Link {
    pub span: Range<usize>,
    pub destination: String,
    pub is_image: bool,
}

impl Outline {
    /// Parses `text` from `start` on. Ranges count from the start of `text`.
    pub fn parse(text: &str, start: usize) -> Self {
        let body = without_wrapper_tags(&text[start..]);
        let mut builder = Builder::default();
        let options = Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES;
        for (event, span) in Parser::new_ext(&body, options).into_offset_iter() {
            builder.take(event, span.start + start..span.end + start);
        }
        builder.outline
    }

    pub fn blocks(&self, kind: BlockKind) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.kind == kind)
    }

    pub fn block_at(&self, offset: usize) -> Option<&Block> {
        let index = self.blocks.partition_point(|block| block.span.end <= offset);
        self.blocks.get(index).filter(|block| block.span.contains(&offset))
    }

    pub fn kind_at(&self, offset: usize) -> Option<BlockKind> {
        self.block_at(offset).map(|block| block.kind)
    }

    /// In a code block or between backticks.
    pub fn is_code(&self, offset: usize) -> bool {
        let index = self.code_spans.partition_point(|span| span.end <= offset);
        self.code_spans.get(index).is_some_and(|span| span.contains(&offset))
            || self.kind_at(offset) == Some(BlockKind::Code)
    }
}

/// Skills wrap sections in tags such as `<rules>`. To CommonMark what follows is raw HTML, but an
/// agent reads it as Markdown, so those lines are blanked.
fn without_wrapper_tags(body: &str) -> Cow<'_, str> {
    let mut blanked = Cow::Borrowed(body);
    let opens_line = |start: &usize| *start == 0 || body.as_bytes()[start - 1] == b'\n';
    for start in memchr::memchr_iter(b'<', body.as_bytes()).filter(opens_line) {
        let line = body[start..].lines().next().unwrap_or_default().trim_end();
        let inner = line[1..].strip_suffix('>').unwrap_or_default().trim_start_matches('/');
        if inner.starts_with(char::is_alphabetic) && !inner.contains(['<', '>', ':', '@']) {
            blanked.to_mut().replace_range(start..start + line.len(), &" ".repeat(line.len()));
        }
    }
    blanked
}

#[derive(Default)]
struct Builder {
    outline: Outline,
    /// For each open list, table or quotation, the block above it.
    lead_ins: Vec<Option<Range<usize>>>,
    table_head: Option<Range<usize>>,
    heading: Option<Range<usize>>,
    open_quotes: usize,
    /// A tight list item has no paragraph, so its block grows with each piece of text.
    is_growing: bool,
}

impl Builder {
    fn take(&mut self, event: Event, span: Range<usize>) {
        match event {
            Event::Start(Tag::Paragraph) => self.add(BlockKind::Text, span),
            Event::Start(Tag::HtmlBlock) => self.add(BlockKind::Html, span),
            Event::Start(Tag::TableRow) => self.add(BlockKind::TableRow, span),
            Event::Start(Tag::TableHead) => {
                self.add(BlockKind::TableRow, span.clone());
                self.table_head = Some(span);
            }
            Event::Start(Tag::Heading { .. }) => {
                self.add(BlockKind::Heading, span.clone());
                self.outline.title.get_or_insert(span.clone());
                self.heading = Some(span);
            }
            Event::Start(Tag::CodeBlock(_)) => {
                self.open_container();
                self.add(BlockKind::Code, span);
            }
            Event::Start(Tag::BlockQuote(_)) => {
                self.open_container();
                self.open_quotes += 1;
            }
            Event::Start(Tag::List(_) | Tag::Table(_)) => self.open_container(),
            Event::End(TagEnd::BlockQuote(_)) => {
                self.close_container();
                self.open_quotes -= 1;
            }
            Event::End(TagEnd::CodeBlock | TagEnd::List(_) | TagEnd::Table) => {
                self.close_container();
            }
            Event::Start(Tag::Item | Tag::FootnoteDefinition(_)) | Event::Rule => {
                self.is_growing = false;
            }
            Event::End(_) => {}
            inline => self.take_inline(inline, span),
        }
    }

    fn take_inline(&mut self, event: Event, span: Range<usize>) {
        match self.outline.blocks.last_mut() {
            Some(block) if self.is_growing => block.span.end = block.span.end.max(span.end),
            Some(block) if span.start < block.span.end || span.is_empty() => {}
            _ => {
                self.add(BlockKind::Text, span.clone());
                self.is_growing = true;
            }
        }
        let (destination, is_image) = match event {
            Event::Code(_) => return self.outline.code_spans.push(span),
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => return,
            Event::Start(Tag::Link { dest_url, .. }) => (dest_url, false),
            Event::Start(Tag::Image { dest_url, .. }) => (dest_url, true),
            _ => return,
        };
        self.outline.links.push(Link { span, destination: destination.into_string(), is_image });
    }

    fn add(&mut self, kind: BlockKind, span: Range<usize>) {
        self.is_growing = false;
        self.outline.blocks.push(Block {
            kind,
            span,
            lead_in: self.lead_ins.last().cloned().flatten(),
            table_head: self.table_head.clone(),
            heading: self.heading.clone(),
            in_quote: self.open_quotes > 0,
        });
    }

    fn open_container(&mut self) {
        let above = self.outline.blocks.last().filter(|block| block.kind != BlockKind::Code);
        self.lead_ins.push(above.map(|block| block.span.clone()));
        self.is_growing = false;
    }

    fn close_container(&mut self) {
        self.lead_ins.pop();
        self.table_head = None;
        self.is_growing = false;
    }
}
