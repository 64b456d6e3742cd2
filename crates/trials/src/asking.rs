//! Asking a model a question whose answer is JSON.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use skillmark_messages::tr;

use crate::{Failure, Lab, Observation, Trial};

const TIME_LIMIT: Duration = Duration::from_secs(600);
const MOST_QUOTED_CHARACTERS: usize = 120;

/// The first JSON object of the reply that has the wanted shape. The inner `Err` is the reason why
/// none has, and is worth another try; the outer is the host's failure, and is not.
pub async fn ask<T: DeserializeOwned>(
    lab: &dyn Lab,
    prompt: String,
    schema: Value,
) -> Result<Result<T, String>, Failure> {
    Ok(read_reply(&reply_to(lab, prompt, schema).await?))
}

pub async fn reply_to(lab: &dyn Lab, prompt: String, schema: Value) -> Result<String, Failure> {
    let observation = lab.run(&Trial::question(prompt, schema, TIME_LIMIT)).await.observation;
    Ok(observation.measured()?.answer.clone())
}

/// Prose and code fences around the object are passed over, even if they have braces of their own.
pub fn read_reply<T: DeserializeOwned>(reply: &str) -> Result<T, String> {
    first_object(reply).map(|(value, _)| value)
}

/// For a reply that decides something. With two different answers it has none, as either may be a
/// quote from the text that was judged.
pub fn read_sole_reply<T: DeserializeOwned + PartialEq>(reply: &str) -> Result<T, String> {
    let (first, mut rest) = first_object::<T>(reply)?;
    while let Ok((other, after)) = first_object::<T>(rest) {
        if other != first {
            return Err(tr!("reply-two-answers"));
        }
        rest = after;
    }
    Ok(first)
}

/// A grader's sole answer. `unreadable` is given the reason why its reply has none.
pub fn read_grade<T: DeserializeOwned + PartialEq>(
    reply: &Observation,
    unreadable: impl FnOnce(String) -> Failure,
) -> Result<T, Failure> {
    let reply = reply.measured().map_err(|failure| Failure {
        message: tr!("tasks-grader-failed", cause = &failure.message),
        ..failure
    })?;
    read_sole_reply(&reply.answer).map_err(unreadable)
}

/// With the text that follows it.
fn first_object<T: DeserializeOwned>(reply: &str) -> Result<(T, &str), String> {
    const MOST_STARTS: usize = 20;
    let mut first_error = None;
    for (start, _) in reply.match_indices('{').take(MOST_STARTS) {
        let mut values = serde_json::Deserializer::from_str(&reply[start..]).into_iter();
        match values.next() {
            Some(Ok(value)) => return Ok((value, &reply[start + values.byte_offset()..])),
            Some(Err(error)) => drop(first_error.get_or_insert(error.to_string())),
            None => break,
        }
    }
    let start: String = reply.trim().chars().take(MOST_QUOTED_CHARACTERS).collect();
    Err(first_error.unwrap_or_else(|| tr!("draft-no-json", start = start)))
}

/// The schema of an object that has all of `properties` and nothing else.
pub fn object_schema(properties: Value) -> Value {
    let required: Vec<_> = properties.as_object().into_iter().flat_map(|it| it.keys()).collect();
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// At most `longest` characters, and a mark if there were more.
pub fn cut(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((end, _)) => format!("{} [cut here]", &text[..end]),
        None => text.to_owned(),
    }
}
