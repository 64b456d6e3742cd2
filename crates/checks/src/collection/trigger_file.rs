//! Adds a query to a trigger file in the words that the file already uses.

use jsonc_parser::cst::{CstInputValue, CstRootNode};
use serde_json::Value;
use skillmark_messages::tr;

const BOM: &str = "\u{feff}";
const NEGATIVE_LISTS: [&str; 3] = ["should_not_trigger", "negative", "negatives"];
/// Each with the name of its opposite.
const POSITIVE_LISTS: [(&str, &str); 3] = [
    ("should_trigger", "should_not_trigger"),
    ("positive", "negative"),
    ("positives", "negatives"),
];
const QUERY_KEYS: [&str; 6] = ["prompt", "query", "scenario", "input", "task", "setup"];

/// The list that takes the query.
struct Place<'a> {
    /// `None` for a file that is one bare list.
    key: Option<&'a str>,
    /// An entry whose form is copied.
    model: Option<&'a Value>,
    is_all_negative: bool,
}

/// `text` with `query` as one that should not fire the skill, or else why that cannot be done.
pub fn with_near_miss(text: &str, query: &str) -> Result<String, String> {
    let body = text.strip_prefix(BOM).unwrap_or(text);
    // As strictly as the file is read: the tree below would take comments too.
    let value: Value = serde_json::from_str(body).map_err(|error| error.to_string())?;
    let root = CstRootNode::parse(body, &Default::default()).map_err(|error| error.to_string())?;
    let list_and_place = Place::within(&value).and_then(|place| {
        let list = match place.key {
            Some(key) => root.object_value()?.array_value_or_create(key)?,
            None => root.array_value()?,
        };
        Some((list, place))
    });
    let (list, place) = list_and_place.ok_or_else(|| tr!("near-miss-no-list"))?;
    list.append(place.entry(query));
    Ok(format!("{}{root}", &text[..text.len() - body.len()]))
}

impl<'a> Place<'a> {
    fn within(file: &'a Value) -> Option<Self> {
        let Some(fields) = file.as_object() else {
            return Some(Self {
                key: None,
                model: file.as_array()?.last(),
                is_all_negative: false,
            });
        };
        let list = |key: &str| file[key].as_array();
        let positive =
            POSITIVE_LISTS.iter().find_map(|&(key, opposite)| Some((opposite, list(key)?)));
        let negative = NEGATIVE_LISTS.iter().find_map(|&key| Some((key, list(key)?)));
        if let Some((key, entries)) = negative.or(positive) {
            let model = entries.last().or_else(|| positive?.1.last());
            return Some(Self { key: Some(key), model, is_all_negative: true });
        }
        let lists = fields.keys().filter(|key| is_mixed_list(key));
        let lists = lists.filter_map(|key| Some((key, list(key)?.last())));
        let (key, model) = lists.min_by_key(|(_, model)| model.and_then(verdict_like).is_none())?;
        Some(Self { key: Some(key), model, is_all_negative: false })
    }

    fn entry(&self, query: &str) -> CstInputValue {
        let query = CstInputValue::String(query.to_owned());
        let model = self.model.filter(|model| model.is_object());
        if self.is_all_negative && model.is_none() {
            return query;
        }
        let key = QUERY_KEYS.into_iter().find(|key| model.is_some_and(|it| it[key].is_string()));
        let usual =
            (!self.is_all_negative).then_some(("should_trigger", CstInputValue::Bool(false)));
        let verdict = model.and_then(verdict_like).or(usual);
        let fields = [(key.unwrap_or("query"), query)].into_iter().chain(verdict);
        CstInputValue::Object(fields.map(|(key, value)| (key.to_owned(), value)).collect())
    }
}

fn is_mixed_list(key: &str) -> bool {
    ["triggers", "evals", "cases", "tests", "scenarios"].contains(&key)
        || ["queries", "_cases", "_evals"].iter().any(|end| key.ends_with(end))
}

/// "It should not fire", put as `model` puts its own verdict.
fn verdict_like(model: &Value) -> Option<(&'static str, CstInputValue)> {
    if let Some(key) =
        ["should_trigger", "shouldTrigger"].into_iter().find(|key| model.get(key).is_some())
    {
        return Some((key, CstInputValue::Bool(false)));
    }
    let word = match model["expect"].as_str()? {
        "use" => "no-use",
        "trigger" => "no-trigger",
        word @ ("no-use" | "no_use" | "no-trigger" | "no_trigger" | "skip") => word,
        _ => return None,
    };
    Some(("expect", CstInputValue::String(word.to_owned())))
}
