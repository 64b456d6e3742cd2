//! The requests that a trigger run puts to an agent, in sets.

use serde::{Deserialize, Serialize};
use skillmark_evidence::cases::Cases;
use skillmark_skill::hash;
use ts_rs::TS;

/// The id of a set that stands alone.
pub const LONE_SET: &str = "main";
/// BCP 47's tag for a language that is not known.
const UNDETERMINED: &str = "und";
/// Shorter words, such as "the", are shared by any two sentences.
const SHORTEST_TELLING_WORD: usize = 4;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum TriggerDepth {
    Quick,
    #[default]
    Standard,
    Deep,
}

/// How many queries to draft.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Counts {
    pub sets: u32,
    pub per_clause: u32,
    /// In each set.
    pub negatives: u32,
}

impl TriggerDepth {
    pub fn counts(self) -> Counts {
        let (sets, per_clause, negatives) = match self {
            Self::Quick => (1, 2, 4),
            Self::Standard => (2, 3, 10),
            Self::Deep => (3, 4, 10),
        };
        Counts { sets, per_clause, negatives }
    }

    pub fn runs(self) -> u32 {
        if self == Self::Quick { 1 } else { 3 }
    }
}

impl Counts {
    /// The size of a set that is not drafted yet, for an estimate.
    pub fn likely_queries(self) -> u32 {
        const LIKELY_CLAUSES: u32 = 3;
        LIKELY_CLAUSES * self.per_clause + self.negatives
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(export)]
pub enum QuerySource {
    Author,
    #[default]
    Drafted,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct QuerySet {
    pub id: String,
    pub source: QuerySource,
    /// The separate situations that the description claims.
    pub clauses: Vec<String>,
    pub queries: Vec<Query>,
    /// How many fewer queries a draft has than were asked for.
    pub missing: u32,
    /// The model that was asked to draft it, where one was named.
    pub model: Option<String>,
}

/// Its fields, and their order, are those of SkillGauntlet's cache.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Query {
    #[serde(default)]
    pub id: String,
    pub query: String,
    #[serde(alias = "should_trigger")]
    pub should_trigger: bool,
    #[serde(default, deserialize_with = "loose_text")]
    pub clause: String,
    /// For a near-miss: the piece of it that resembles the description.
    #[serde(default, deserialize_with = "loose_text")]
    pub shares: String,
    /// The description's words that the piece echoes.
    #[serde(default, deserialize_with = "loose_text")]
    pub borrows: String,
    #[serde(default, deserialize_with = "loose_text")]
    pub note: String,
    /// Only where languages were asked for.
    #[serde(default, deserialize_with = "loose_text", skip_serializing_if = "String::is_empty")]
    pub language: String,
}

/// Models write `null` for a field that does not apply, and a list for several words.
fn loose_text<'de, D: serde::Deserializer<'de>>(from: D) -> Result<String, D::Error> {
    use serde_json::Value;
    Ok(match Value::deserialize(from)? {
        Value::String(text) => text.trim().to_owned(),
        Value::Array(list) => list.iter().filter_map(Value::as_str).collect::<Vec<_>>().join(", "),
        _ => String::new(),
    })
}

impl QuerySet {
    /// `None` if the author wrote no query that counts. An id comes from the text and not the place,
    /// so the trials of the others can be reused when one is added.
    pub fn of_author(cases: &Cases) -> Option<Self> {
        let queries = cases.usable_triggers().map(|case| Query {
            id: format!("q-{}", &hash::bytes(&case.query)[..10]),
            query: case.query.clone(),
            should_trigger: case.should_trigger,
            ..Query::default()
        });
        let (id, source) = (LONE_SET.to_owned(), QuerySource::Author);
        let set = Self { id, source, queries: queries.collect(), ..Self::default() };
        (!set.queries.is_empty()).then_some(set)
    }

    pub fn numbered(clauses: Vec<String>, mut queries: Vec<Query>) -> Self {
        for (number, query) in (1..).zip(&mut queries) {
            query.id = format!("q{number:02}");
        }
        Self { id: LONE_SET.to_owned(), clauses, queries, ..Self::default() }
    }

    pub fn count(&self, should_trigger: bool) -> u32 {
        self.queries.iter().filter(|query| query.should_trigger == should_trigger).count() as u32
    }

    /// Notes how far it falls short of `counts`.
    pub fn counted(self, counts: Counts) -> Self {
        let positives = self.clauses.len() as u32 * counts.per_clause;
        let missing = positives.saturating_sub(self.count(true))
            + counts.negatives.saturating_sub(self.count(false));
        Self { missing, ..self }
    }

    /// An author's negatives claim no resemblance, so none of them is weak.
    pub fn weak_negatives(&self, description: &str) -> u32 {
        let drafted = self.queries.iter().filter(|_| self.source == QuerySource::Drafted);
        drafted.filter(|query| query.is_weak(description)).count() as u32
    }

    /// The first 16 hex digits of the hash of its queries as compact JSON.
    pub fn fingerprint(&self) -> String {
        let json = serde_json::to_string(&self.queries).unwrap_or_default();
        hash::bytes(json)[..16].to_owned()
    }
}

/// `main` for a lone set, else `s1`, `s2` and so on.
pub fn name_sets(sets: &mut [QuerySet]) {
    let is_lone = sets.len() == 1;
    for (number, set) in (1..).zip(sets) {
        set.id = if is_lone { LONE_SET.to_owned() } else { format!("s{number}") };
    }
}

impl Query {
    /// Differs between two requests unless only their case or spacing does.
    pub fn essence(&self) -> String {
        self.query.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
    }

    /// The tag that it was drafted under, or else what its script gives away.
    pub fn language_tag(&self) -> &str {
        if self.language.is_empty() { script_of(&self.query) } else { &self.language }
    }

    /// A negative that is no near-miss: what it claims to share is not in it, or has nothing to do
    /// with the description.
    pub fn is_weak(&self, description: &str) -> bool {
        let (query, description) = (self.query.to_lowercase(), description.to_lowercase());
        // Across languages no word is shared, so the words that it translates must do.
        let may_translate =
            !self.language.is_empty() || script_of(&query) != script_of(&description);
        let translates =
            may_translate && pieces(&self.borrows).any(|piece| echoes(&piece, &description));
        let mut shared = pieces(&self.shares).filter(|piece| query.contains(piece));
        !self.should_trigger && !shared.any(|piece| translates || echoes(&piece, &description))
    }
}

fn pieces(list: &str) -> impl Iterator<Item = String> {
    let pieces = list.split([',', ';', '、', '，']).map(|piece| piece.trim().to_lowercase());
    pieces.filter(|piece| !piece.is_empty())
}

/// The description has the piece, or one of its words in some form.
fn echoes(piece: &str, description: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| word.chars().count() >= SHORTEST_TELLING_WORD)
    }
    let is_described = |word: &str| {
        description.contains(word) || words(description).any(|it| word.starts_with(it))
    };
    description.contains(piece) || words(piece).any(is_described)
}

fn script_of(text: &str) -> &'static str {
    // Japanese has Han characters too, so kana is looked for first.
    let scripts = [
        ("ja", '\u{3040}'..='\u{30FF}'),
        ("ko", '\u{AC00}'..='\u{D7AF}'),
        ("zh", '\u{4E00}'..='\u{9FFF}'),
    ];
    let mut found =
        scripts.into_iter().filter(|(_, range)| text.chars().any(|it| range.contains(&it)));
    found.next().map_or(UNDETERMINED, |(tag, _)| tag)
}
