//! `MISSES.md`: the times a skill got something wrong, and the eval that now guards each.

mod ledger;
#[cfg(test)]
mod property_tests;
mod write;

use jiff::Timestamp;
use skillmark_skill::Skill;
use skillmark_skill::names::MISSES_MD;

pub use self::ledger::LedgerImport;
pub use self::write::{EMPTY_LOG, NewMiss, append, close};
use crate::json::BrokenFile;
use crate::time;

#[derive(Debug, Clone, Default)]
pub struct MissLog {
    pub entries: Vec<Miss>,
    /// The lines of headings that open like a miss but could not be read as one.
    pub unclear_headings: Vec<u32>,
    /// Set when the file exists but has no text to read.
    pub broken: Option<BrokenFile>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Miss {
    /// `m` and a number, in lower case.
    pub id: String,
    /// `None` when there is no such day.
    pub date: Option<Timestamp>,
    pub is_fixed: bool,
    /// The line of its heading.
    pub line: u32,
    pub what: String,
    pub should_have: String,
    pub fix: String,
    /// The id of a case or a golden.
    pub eval: String,
    pub source: String,
}

const SEPARATORS: &[char] = &['·', '•', '|', '-', '–', '—', ':', ',', ' ', '\t', '\u{A0}'];

impl MissLog {
    /// `None` when the skill has no `MISSES.md`.
    pub fn read(skill: &Skill) -> Option<Self> {
        Some(match skill.read_text(MISSES_MD)? {
            Ok(text) => Self::parse(text),
            Err(cause) => {
                Self { broken: Some(BrokenFile::new(MISSES_MD, cause)), ..Self::default() }
            }
        })
    }

    pub fn open(&self) -> impl Iterator<Item = &Miss> {
        self.entries.iter().filter(|miss| !miss.is_fixed)
    }

    pub fn fixed(&self) -> impl Iterator<Item = &Miss> {
        self.entries.iter().filter(|miss| miss.is_fixed)
    }

    pub fn parse(text: &str) -> Self {
        let mut log = Self::default();
        let mut current: Option<Miss> = None;
        let mut label = String::new();
        for (number, line) in lines_outside_examples(text) {
            if Self::ends_entry(line) {
                log.entries.extend(current.take());
                label.clear();
                let Some((id, rest)) = heading_id(line) else { continue };
                current = Miss::from_heading(id, rest, number);
                log.unclear_headings.extend(current.is_none().then_some(number));
            } else if let Some(miss) = &mut current {
                miss.take_line(line, &mut label);
            }
        }
        log.entries.extend(current);
        log
    }

    fn ends_entry(line: &str) -> bool {
        heading_id(line).is_some() || line.starts_with("## ")
    }
}

impl Miss {
    fn from_heading(id: &str, rest: &str, line: u32) -> Option<Self> {
        let (date, status) = rest.trim_matches(SEPARATORS).rsplit_once(SEPARATORS)?;
        let date = date.trim_matches(SEPARATORS);
        let is_fixed = status.eq_ignore_ascii_case("fixed");
        (is_fixed || status.eq_ignore_ascii_case("open")).then(|| Self {
            id: id.to_ascii_lowercase(),
            date: time::parse_day(date),
            is_fixed,
            line,
            ..Self::default()
        })
    }

    /// `label` is the field that an indented line would continue.
    fn take_line(&mut self, line: &str, label: &mut String) {
        let text = match bullet(line) {
            Some((name, text)) => {
                *label = name;
                text
            }
            None if line.starts_with([' ', '\t']) && label != "eval" => line,
            None => return label.clear(),
        };
        let (field, text) = match label.as_str() {
            "what happened" => (&mut self.what, text),
            "should have" => (&mut self.should_have, text),
            "fix" => (&mut self.fix, text),
            "eval" => (&mut self.eval, text.trim().trim_matches('`')),
            "source" => (&mut self.source, text),
            _ => return,
        };
        if !field.is_empty() && !text.trim().is_empty() {
            field.push(' ');
        }
        field.push_str(text.trim());
    }
}

/// `- **Eval:** x` as `eval` and the rest of the line.
fn bullet(line: &str) -> Option<(String, &str)> {
    let (name, text) = line.strip_prefix(['-', '*'])?.split_once([':', '：'])?;
    let text = if name.contains("**") { text.trim_start_matches('*') } else { text };
    Some((write::one_line(&name.replace('*', "")).to_ascii_lowercase(), text))
}

/// `## m12 · …` as `m12` and the rest.
fn heading_id(line: &str) -> Option<(&str, &str)> {
    let title = line.strip_prefix("##")?.trim_start_matches('#').trim();
    let digits = title.strip_prefix(['m', 'M'])?.bytes().take_while(u8::is_ascii_digit).count();
    let (id, rest) = title.split_at(1 + digits);
    (digits > 0 && (rest.is_empty() || rest.starts_with(SEPARATORS))).then_some((id, rest))
}

/// Numbered lines without those in a code fence, where a log shows its own format. A fence that is
/// never closed hides nothing.
fn lines_outside_examples(text: &str) -> Vec<(u32, &str)> {
    let mut lines = Vec::new();
    let mut fence = None;
    for (number, line) in (1..).zip(text.lines()) {
        let mark = ["```", "~~~"].into_iter().find(|mark| line.trim_start().starts_with(mark));
        match (fence, mark) {
            (Some((opening, start)), Some(mark)) if opening == mark => {
                lines.truncate(start);
                fence = None;
            }
            (None, Some(mark)) => fence = Some((mark, lines.len())),
            _ => lines.push((number, line)),
        }
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_is_read_with_its_fields() {
        let log = MissLog::parse(
            "# Misses\n\n## M4 · 2027-02-03 · Fixed\n- What happened: Gave a time: 9 min,\n  \
             for green tea.\n* should have: Said 2.\n- **Eval:** `green`\n\n## Notes\n- Fix: no\n",
        );
        let expected = Miss {
            id: "m4".into(),
            date: time::parse("2027-02-03"),
            is_fixed: true,
            line: 3,
            what: "Gave a time: 9 min, for green tea.".into(),
            should_have: "Said 2.".into(),
            eval: "green".into(),
            ..Miss::default()
        };
        assert_eq!(log.entries, [expected]);
    }

    #[test]
    fn a_label_may_have_any_space_and_a_wide_colon() {
        let log = MissLog::parse("##\u{A0}m1 · 2027-02-03 · open\n-\u{A0}What\u{A0}happened：太烫");
        assert_eq!(log.entries[0].what, "太烫");
    }

    #[test]
    fn no_separator_hides_a_miss() {
        for separator in [" · ", "|", " - ", "-", " – ", " — "] {
            let log = MissLog::parse(&["## m1", "2027-02-03", "open"].join(separator));
            let dates: Vec<_> = log.open().map(|miss| miss.date).collect();
            assert_eq!(dates, [time::parse("2027-02-03")], "{separator}");
        }
    }

    #[test]
    fn a_date_may_be_spelled_in_any_unambiguous_way() {
        let date_of = |date| MissLog::parse(&format!("## m1 · {date} · open")).entries[0].date;
        for date in ["2027/02/03", "2027.2.3", "3 Feb 2027", "February 3, 2027", "2027年2月3日"]
        {
            assert_eq!(date_of(date), time::parse("2027-02-03"), "{date}");
        }
        assert_eq!(date_of("03/02/2027"), None);
        assert_eq!(date_of("03/02/27"), None);
    }

    #[test]
    fn odd_headings_are_kept_or_reported() {
        let log = MissLog::parse("## m1 · 2027-02-31 · open\n## m2 · 2027-02-03 · later\n## m3u\n");
        assert_eq!(log.open().map(|miss| miss.date).collect::<Vec<_>>(), [None]);
        assert_eq!(log.unclear_headings, [2]);
    }

    #[test]
    fn only_a_closed_fence_is_an_example() {
        let log =
            MissLog::parse("```\n## m1 · 2027-01-01 · open\n```\n~~~\n## m2 · 2027-01-01 · open\n");
        assert_eq!(log.open().map(|miss| &miss.id).collect::<Vec<_>>(), ["m2"]);
    }
}
