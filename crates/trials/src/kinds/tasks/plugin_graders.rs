//! The graders of a `claude plugin eval` case, as checks.

use std::str::FromStr;

use serde_json::{Map, Value};
use skillmark_messages::tr;
use skillmark_skill::paths;

use super::check::{Check, Rule, Statement, Target, Test, Times};
use super::tools::{CallFilter, SKILL};
use crate::hosts::HostId;
use crate::kinds::paired::pattern::{Glob, Pattern};

/// `Err` names the first grader that cannot be run on this host.
pub fn checks(graders: &[Map<String, Value>], host: HostId) -> Result<Vec<Check>, String> {
    let graders = graders.iter().map(Grader);
    // `api` is handed the skill, so there is no call to count.
    let graders = graders.filter(|grader| host != HostId::Api || !grader.watches_the_skill());
    graders.map(|grader| grader.check(host)).collect()
}

#[derive(Clone, Copy)]
struct Grader<'a>(&'a Map<String, Value>);

impl<'a> Grader<'a> {
    fn check(self, host: HostId) -> Result<Check, String> {
        let (detail, rule) = self.rule(host)?;
        let weight = self.number::<f64>("weight")?.unwrap_or(1.0);
        if !(weight.is_finite() && weight > 0.0) {
            return Err(self.bad("weight"));
        }
        let is_scored = match self.text("arm") {
            None => !self.watches_the_skill(),
            Some("both") => true,
            Some("with-only") => false,
            Some(_) => return Err(self.bad("arm")),
        };
        let text = self.text("name").map_or(detail.clone(), |name| format!("{name}: {detail}"));
        Ok(Check { text, rule, weight, is_scored })
    }

    /// The side without the skill could never pass it, which would hand the skill a win.
    fn watches_the_skill(self) -> bool {
        self.text("type") == Some("tool_used")
            && self.text("tool") == Some(SKILL)
            && self.text("arm") != Some("both")
    }

    /// With words for it.
    fn rule(self, host: HostId) -> Result<(String, Rule), String> {
        let kind = self.required("type")?;
        let (detail, test) = match kind {
            "llm" => {
                let text = self.or_body("criteria")?.to_owned();
                let statement =
                    Statement { text: text.clone(), focus: self.target("focus")?, reference: None };
                return Ok((text, Rule::Judged(statement)));
            }
            "regex" => {
                let pattern =
                    Pattern::new(self.or_body("pattern")?, self.text("flags").unwrap_or_default())?;
                let target = self.target("target")?.unwrap_or(Target::Answer);
                let detail = self
                    .text("match")
                    .map_or(pattern.to_string(), |how| format!("{how} {pattern}"));
                (detail, Test::Matches { pattern, target, times: self.matches_wanted()? })
            }
            "file_exists" => {
                let glob = self.required("path")?.to_owned();
                Glob::new(&glob)?;
                match self.text("exists").map(str::to_ascii_lowercase).as_deref() {
                    None | Some("true") => {
                        (glob.clone(), Test::Creates { glob, times: Times::SOME })
                    }
                    Some("false") => {
                        (format!("!{glob}"), Test::Creates { glob, times: Times::NEVER })
                    }
                    Some(_) => return Err(self.bad("exists")),
                }
            }
            "tool_used" => {
                let most = self.number("max")?;
                let least = self.number("min")?.unwrap_or(usize::from(most != Some(0)));
                let (detail, filter) = self.filter(host)?;
                let detail = most.map_or(detail.clone(), |most| format!("{detail} ≤{most}"));
                (detail, Test::Calls { filter, times: Times { least, most } })
            }
            "tool_order" => {
                let ((first, before), (then, after)) =
                    (self.step("before", host)?, self.step("after", host)?);
                (format!("{first} → {then}"), Test::CallsInOrder { before, after })
            }
            _ => return Err(tr!("tasks-unknown-check", kind = kind)),
        };
        Ok((format!("{kind}:{detail}"), Rule::Machine(test)))
    }

    fn matches_wanted(self) -> Result<Times, String> {
        match self.text("match") {
            None | Some("contains") => Ok(Times::SOME),
            Some("not_contains") => Ok(Times::NEVER),
            Some(other) => {
                let count =
                    other.strip_prefix("count:").and_then(|count| count.trim().parse().ok());
                count.map(Times::exactly).ok_or_else(|| self.bad("match"))
            }
        }
    }

    fn target(self, key: &str) -> Result<Option<Target>, String> {
        let Some(value) = self.0.get(key) else { return Ok(None) };
        let file = || {
            value["path"].as_str().filter(|_| value["source"] == "file").and_then(paths::confine)
        };
        match value.as_str() {
            Some("last_message") => Ok(Some(Target::Answer)),
            Some("trace") => Ok(Some(Target::Trace)),
            Some("files") => Ok(Some(Target::FileNames)),
            _ => file().map(|path| Some(Target::File(path))).ok_or_else(|| self.bad(key)),
        }
    }

    fn step(self, key: &str, host: HostId) -> Result<(String, CallFilter), String> {
        match self.0.get(key) {
            Some(Value::String(tool)) => Ok((tool.clone(), CallFilter::new(host, tool, None)?)),
            Some(Value::Object(fields)) => Grader(fields).filter(host),
            _ => Err(self.bad(key)),
        }
    }

    fn filter(self, host: HostId) -> Result<(String, CallFilter), String> {
        let tool = self.required("tool")?;
        let input = self.text("input_match").map(|source| Pattern::new(source, "")).transpose()?;
        let words = input.as_ref().map_or(tool.to_owned(), |input| format!("{tool} {input}"));
        Ok((words, CallFilter::new(host, tool, input)?))
    }

    fn text(self, key: &str) -> Option<&'a str> {
        self.0.get(key)?.as_str().map(str::trim).filter(|text| !text.is_empty())
    }

    fn required(self, key: &str) -> Result<&'a str, String> {
        self.text(key).ok_or_else(|| tr!("tasks-grader-lacks", key = key))
    }

    fn or_body(self, key: &str) -> Result<&'a str, String> {
        self.required(key).or_else(|lack| self.text("body").ok_or(lack))
    }

    fn number<T: FromStr>(self, key: &str) -> Result<Option<T>, String> {
        self.text(key).map(|text| text.parse().map_err(|_| self.bad(key))).transpose()
    }

    fn bad(self, key: &str) -> String {
        let value = self.0.get(key).unwrap_or(&Value::Null);
        tr!("tasks-grader-setting", key = key, value = value.to_string())
    }
}
