//! Globs, and regular expressions in JavaScript's syntax.

use std::time::Duration;

use glob::MatchOptions;
use serde::{Deserialize, Serialize};
use skillmark_evidence::cases::Expectation;
use skillmark_messages::tr;

use crate::Failure;

const LONGEST_SEARCH: Duration = Duration::from_secs(30);

/// Matches a whole relative path, in its letter case. Only `**/` crosses folders.
pub(crate) struct Glob(glob::Pattern);

impl Glob {
    pub fn new(text: &str) -> Result<Self, String> {
        let bad = |cause: String| tr!("glob-bad", glob = text, cause = cause);
        // Each of these would quietly match nothing, and so make a guard that always holds.
        let relative = text.trim_start_matches("./");
        if relative.contains('\\') || relative.split('/').any(|name| matches!(name, "" | "..")) {
            return Err(bad(tr!("glob-not-relative")));
        }
        if relative.split_once('{').is_some_and(|(_, rest)| rest.contains(',')) {
            return Err(bad(tr!("glob-braces")));
        }
        glob::Pattern::new(relative).map(Self).map_err(|error| bad(error.msg.to_owned()))
    }

    pub fn matches(&self, path: &str) -> bool {
        let options = MatchOptions { require_literal_separator: true, ..MatchOptions::new() };
        self.0.matches_with(path, options)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pattern {
    source: String,
    flags: String,
}

impl Pattern {
    pub fn new(source: &str, flags: &str) -> Result<Self, String> {
        let (source, flags) = (source.to_owned(), flags.to_owned());
        let defect = Expectation::Regex { pattern: source.clone(), flags: flags.clone() }.defect();
        defect.map_or(Ok(Self { source, flags }), Err)
    }

    pub async fn is_in(&self, text: &str) -> Result<bool, Failure> {
        Ok(self.count(text, 1).await? > 0)
    }

    /// Counts no further than `most`. A pattern can backtrack for ever and cannot be interrupted, so
    /// it gets a thread that neither the run nor the program's exit waits for.
    pub async fn count(&self, text: &str, most: usize) -> Result<usize, Failure> {
        let (Self { source, flags }, text) = (self.clone(), text.to_owned());
        let (send, receive) = tokio::sync::oneshot::channel();
        std::thread::spawn(move || {
            let regex = regress::Regex::with_flags(&source, flags.as_str());
            send.send(regex.map(|regex| regex.find_iter(&text).take(most).count()).ok())
        });
        let count = tokio::time::timeout(LONGEST_SEARCH, receive).await;
        count.ok().and_then(Result::ok).flatten().ok_or_else(|| {
            let seconds = LONGEST_SEARCH.as_secs();
            let message = tr!("pattern-too-slow", pattern = &self.source, seconds = seconds);
            Failure::other(message, tr!("pattern-too-slow-advice"))
        })
    }
}

impl std::fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "/{}/{}", self.source, self.flags)
    }
}

#[cfg(test)]
mod tests {
    use super::Glob;

    #[test]
    fn a_glob_matches_whole_paths() {
        for (glob, path, expected) in [
            ("**/*.svg", "a.svg", true),
            ("**/*.svg", "out/deep/.a.svg", true),
            ("*.svg", "out/a.svg", false),
            ("*.svg", "a.SVG", false),
            ("*.svg", "a.svg.bak", false),
            ("./out/**", "out/deep/a", true),
            ("?.md", "茶.md", true),
            ("a?.md", "a.md", false),
            ("a?b", "a/b", false),
        ] {
            assert_eq!(Glob::new(glob).unwrap().matches(path), expected, "{glob} {path}");
        }
    }

    #[test]
    fn a_glob_that_can_match_nothing_is_refused() {
        for glob in ["", "/etc/*", "../*", "out/", "out\\*.svg", "*.{png,svg}", "a**", "[a"] {
            assert!(Glob::new(glob).is_err(), "{glob}");
        }
    }
}
