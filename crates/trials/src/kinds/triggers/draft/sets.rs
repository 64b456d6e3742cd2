//! Drafting one set of trigger queries.

use std::collections::HashSet;

use serde::Deserialize;
use serde_json::{Value, json};
use skillmark_messages::tr;

use super::{ask, json_list, quoted_skill, unusable};
use crate::asking::object_schema;
use crate::kinds::triggers::{Counts, Query, QuerySet};
use crate::prompts::prompt;
use crate::{Failure, Lab};

/// Keeps a run within twice its estimate, which assumes three.
const MOST_CLAUSES: usize = 6;

/// What to draft.
#[derive(Debug, Clone)]
pub struct Brief {
    pub counts: Counts,
    /// Tags such as `en` and `zh`. Empty for the language of the description.
    pub languages: Vec<String>,
}

#[derive(Deserialize)]
struct Reply {
    #[serde(default)]
    clauses: Vec<Clause>,
    queries: Vec<Query>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Clause {
    Plain(String),
    Named { name: String },
}

/// A reply that cannot be read or falls short is asked for once more, and the better of the two is
/// kept. The set has the clauses of the `earlier` ones.
pub async fn draft_set(
    lab: &dyn Lab,
    skill_text: &str,
    brief: &Brief,
    earlier: &[QuerySet],
) -> Result<QuerySet, Failure> {
    let attempt = async |prompt: String| {
        let reply = ask::<Reply>(lab, prompt, schema()).await?;
        Ok::<_, Failure>(reply.and_then(|reply| checked(reply, brief, earlier.first())))
    };
    let prompt = prompt(skill_text, brief, earlier);
    let first = attempt(prompt.clone()).await?;
    let complaint = match &first {
        Ok(set) if set.missing == 0 => return Ok(set.clone()),
        Ok(set) => format!("had {} too few usable requests", set.missing),
        Err(_) => "was not the JSON object described above".to_owned(),
    };
    let again = format!("{prompt}\n\nAn earlier reply {complaint}. Count as you write.");
    match (first, attempt(again).await?) {
        (Ok(first), Ok(second)) if first.missing < second.missing => Ok(first),
        (_, Ok(set)) | (Ok(set), Err(_)) => Ok(set),
        (Err(_), Err(cause)) => Err(unusable(cause)),
    }
}

/// Drops what is blank, repeated, beyond the counts, or a positive for no known clause.
fn checked(reply: Reply, brief: &Brief, first_set: Option<&QuerySet>) -> Result<QuerySet, String> {
    let clauses = match first_set.filter(|set| !set.clauses.is_empty()) {
        Some(set) => set.clauses.clone(),
        None => clauses_of(&reply),
    };
    let (mut kept, mut seen) = (Vec::<Query>::new(), HashSet::new());
    for query in reply.queries {
        let clause = clauses.iter().find(|it| it.to_lowercase() == query.clause.to_lowercase());
        let language = brief.languages.iter().find(|it| it.eq_ignore_ascii_case(&query.language));
        let query = Query {
            query: query.query.trim().to_owned(),
            clause: clause.cloned().unwrap_or_default(),
            language: language.cloned().unwrap_or_default(),
            ..query
        };
        let alike = kept.iter().filter(|it| it.should_trigger == query.should_trigger);
        let has_room = if query.should_trigger {
            let in_clause = alike.filter(|it| it.clause == query.clause).count();
            clause.is_some() && in_clause < brief.counts.per_clause as usize
        } else {
            alike.count() < brief.counts.negatives as usize
        };
        if has_room && !query.query.is_empty() && seen.insert(query.essence()) {
            kept.push(query);
        }
    }
    let set = QuerySet::numbered(clauses, kept).counted(brief.counts);
    match (set.count(true), set.count(false)) {
        (0, _) => Err(tr!("draft-no-positives")),
        (_, 0) => Err(tr!("draft-no-negatives")),
        _ => Ok(set),
    }
}

fn clauses_of(reply: &Reply) -> Vec<String> {
    let listed =
        reply.clauses.iter().map(|(Clause::Plain(name) | Clause::Named { name })| name.trim());
    let mut seen = HashSet::new();
    let names = listed.filter(|name| !name.is_empty() && seen.insert(name.to_lowercase()));
    names.take(MOST_CLAUSES).map(str::to_owned).collect()
}

fn prompt(skill_text: &str, brief: &Brief, earlier: &[QuerySet]) -> String {
    let Counts { per_clause, negatives, .. } = brief.counts;
    let clauses = match earlier.first().filter(|set| !set.clauses.is_empty()) {
        Some(set) => {
            format!("Use exactly these, spelled as they are here: {}", json_list(&set.clauses))
        }
        None => format!(
            "Name each separate situation in which the description says to use the skill, in a few \
             words. Go by the description alone, not the body. Give at most {MOST_CLAUSES}."
        ),
    };
    let languages = match brief.languages.as_slice() {
        [] => "Write in the language of the description, and leave \"language\" empty.".to_owned(),
        tags => format!(
            "Write in these languages, in equal shares within each clause, and put each request's \
             tag in \"language\": {}",
            json_list(tags)
        ),
    };
    let used = match earlier {
        [] => String::new(),
        sets => {
            let queries = sets.iter().flat_map(|set| &set.queries).map(|it| &it.query);
            format!("\nThese requests are taken, so write different ones: {}", json_list(queries))
        }
    };
    prompt!("draft-triggers").fill(&[
        ("skill", &quoted_skill(skill_text)),
        ("clauses", &clauses),
        ("per_clause", &per_clause.to_string()),
        ("negatives", &negatives.to_string()),
        ("languages", &languages),
        ("used", &used),
    ])
}

fn schema() -> Value {
    let text = json!({ "type": "string" });
    let query = object_schema(json!({
        "query": text, "should_trigger": { "type": "boolean" }, "clause": text,
        "language": text, "shares": text, "borrows": text, "note": text,
    }));
    object_schema(json!({
        "clauses": { "type": "array", "items": text },
        "queries": { "type": "array", "items": query },
    }))
}
