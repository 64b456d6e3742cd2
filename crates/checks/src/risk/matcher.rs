//! Finds many shapes in one pass: keywords first, then a small pattern at each keyword.

use std::ops::Range;
use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, MatchKind};
use regex::bytes::Regex;

use super::detectors::opens_word;
use super::{Hit, Signal};

/// How many bytes a pattern sees on each side of its keyword, which keeps the work linear.
const AHEAD: usize = 1000;
const BEHIND: usize = 200;

#[derive(Clone)]
pub struct Shape {
    pub signal: Signal,
    /// Separated by `|`. The pattern starts where one of them does.
    pub keywords: &'static str,
    pub pattern: String,
    pub lead: Lead,
}

/// What must come before the keyword.
#[derive(Clone, Copy)]
pub enum Lead {
    Anything,
    WordStart,
    /// Not a member of something else, as in `model.eval()` or `options.ssh`.
    NoName,
    SentenceStart,
    /// A pattern, whose text becomes part of the hit.
    Text(&'static str),
}

pub struct Matcher {
    keywords: AhoCorasick,
    /// For each keyword, the shapes that may start with it.
    candidates: Vec<Vec<usize>>,
    shapes: Vec<Compiled>,
}

/// Most keywords never occur in a given skill, so patterns are compiled on first use.
struct Compiled {
    shape: Shape,
    pattern: OnceLock<Regex>,
    lead: OnceLock<Regex>,
}

impl Shape {
    pub fn after(self, lead: Lead) -> Self {
        Self { lead, ..self }
    }
}

impl Matcher {
    pub fn new(shapes: Vec<Shape>) -> Self {
        let mut words: Vec<_> = shapes.iter().flat_map(|it| it.keywords.split('|')).collect();
        words.sort_unstable();
        words.dedup();
        // The longest keyword at a spot stands for the shorter ones there too.
        let starting = |word: &&str| {
            let starts = |shape: &Shape| shape.keywords.split('|').any(|it| word.starts_with(it));
            (0..shapes.len()).filter(|index| starts(&shapes[*index])).collect()
        };
        let keywords = AhoCorasick::builder()
            .match_kind(MatchKind::LeftmostLongest)
            .kind(Some(AhoCorasickKind::DFA))
            .build(&words)
            .expect("the built-in keywords are few");
        let candidates = words.iter().map(starting).collect();
        let compiled = |shape| Compiled { shape, pattern: OnceLock::new(), lead: OnceLock::new() };
        Self { keywords, candidates, shapes: shapes.into_iter().map(compiled).collect() }
    }

    /// `lower` is in ASCII lower case: searching that is faster than ignoring case.
    pub fn find(&self, lower: &str, hits: &mut Vec<Hit>) {
        let mut matched_until = vec![0; self.shapes.len()];
        let mut from = 0;
        while let Some(keyword) = self.keywords.find(Input::new(lower).range(from..)) {
            from = keyword.start() + 1;
            for &index in &self.candidates[keyword.pattern()] {
                let shape = &self.shapes[index];
                if keyword.start() >= matched_until[index]
                    && let Some(span) = shape.at(lower, keyword.start())
                {
                    matched_until[index] = span.end;
                    hits.push(Hit { signal: shape.shape.signal, span });
                }
            }
        }
    }
}

impl Compiled {
    fn at(&self, text: &str, keyword: usize) -> Option<Range<usize>> {
        let start = self.start(text, keyword)?;
        let pattern = self.pattern.get_or_init(|| compile("^", &self.shape.pattern, ""));
        let found = pattern.find(&text.as_bytes()[keyword..text.len().min(keyword + AHEAD)])?;
        Some(start..text.ceil_char_boundary(keyword + found.end()))
    }

    fn start(&self, text: &str, keyword: usize) -> Option<usize> {
        let from = text.ceil_char_boundary(keyword.saturating_sub(BEHIND));
        let before = &text[from..keyword];
        let fits = match self.shape.lead {
            Lead::Anything => true,
            Lead::WordStart => !text.as_bytes()[keyword].is_ascii() || opens_word(text, keyword),
            Lead::NoName => opens_word(text, keyword) && !before.ends_with(['.', '_', ')']),
            Lead::SentenceStart => {
                let before = before.trim_end_matches(' ');
                !before.ends_with(char::is_alphanumeric)
                    || ["now", "please", "first"].iter().any(|word| before.ends_with(word))
            }
            Lead::Text(lead) => {
                let lead = self.lead.get_or_init(|| compile("", lead, "$"));
                return Some(from + lead.find(before.as_bytes())?.start());
            }
        };
        fits.then_some(keyword)
    }
}

fn compile(opening: &str, pattern: &str, closing: &str) -> Regex {
    Regex::new(&format!("(?x-u){opening}(?:{pattern}){closing}"))
        .expect("a built-in pattern is valid")
}
