//! Keeps keys and tokens out of what is stored. Agents hand their key on to the commands they run.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;
use skillmark_skill::Environment;

use crate::literals::regex;
use crate::{Ending, Observation, Step};

const MARK: &str = "[redacted]";
/// A shorter value, such as `ollama` or `true`, is more likely a word than a key.
const SHORTEST: usize = 8;
pub(super) const LONGEST_TEXT: usize = 256 * 1024;
const LONGEST_STEP: usize = 64 * 1024;
const LONGEST_MESSAGE: usize = 500;

static SECRET_NAME: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = r"(?i)key$|token$|secret|passw|passphrase|credential|authorization|headers$|_pat$|^(access|refresh)$";
    regex(pattern)
});
static KEY_SHAPE: LazyLock<Regex> = LazyLock::new(|| {
    let shapes = [
        r"sk-(?:ant|proj|svcacct|or)-[\w-]{16,}",
        r"sk-[A-Za-z0-9]{32,}",
        r"AIza[\w-]{35}",
        r"ya29\.[\w.-]{20,}",
        r"gh[pousr]_[A-Za-z0-9]{30,}",
        r"github_pat_\w{30,}",
        r"(?:AKIA|ASIA)[A-Z0-9]{16}",
        r"xox[abprs]-[\w-]{10,}",
        r"eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]+",
        r"-----BEGIN [A-Z ]*PRIVATE KEY-----[\w\s+/=\\]+(?:-----END [A-Z ]*PRIVATE KEY-----)?",
    ];
    regex(&format!("(?-u:{})", shapes.join("|")))
});

#[derive(Clone, Default)]
pub struct Secrets {
    /// Longest first, as one may hold another.
    values: Vec<String>,
}

impl Secrets {
    /// The values of variables whose names suggest a secret, and the passwords in URLs.
    pub fn of(environment: &Environment) -> Self {
        let mut secrets = Self::default();
        for (name, value) in environment.variables() {
            secrets.consider(&name.to_string_lossy(), &value.to_string_lossy());
        }
        secrets
    }

    pub fn redact(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for value in &self.values {
            if text.contains(value) {
                text = text.replace(value, MARK);
            }
        }
        KEY_SHAPE.replace_all(&text, MARK).into_owned()
    }

    pub(super) fn consider(&mut self, name: &str, value: &str) {
        let is_a_file = || Path::new(value).is_absolute() && Path::new(value).exists();
        if SECRET_NAME.is_match(name) && name != "env_key" && !is_a_file() {
            self.add(value);
            // A header's value is also used without its name or scheme.
            value.lines().filter_map(|line| line.rsplit_once(' ')).for_each(|(_, it)| self.add(it));
        } else if let Ok(url) = reqwest::Url::parse(value) {
            self.add(url.password().unwrap_or_default());
            url.query_pairs().for_each(|(name, value)| self.consider(&name, &value));
        }
    }

    /// Looks through a login or settings file.
    pub(super) fn consider_fields(&mut self, fields: &Value) {
        for (name, value) in fields.as_object().into_iter().flatten() {
            match value {
                Value::String(text) => self.consider(name, text),
                nested => self.consider_fields(nested),
            }
        }
    }

    pub(super) fn add(&mut self, value: &str) {
        if value.len() < SHORTEST {
            return;
        }
        // A tool call's input is kept as JSON, where the value may be escaped.
        let quoted = Value::from(value).to_string();
        self.values.extend([value.to_owned(), quoted[1..quoted.len() - 1].to_owned()]);
        self.values.sort_by(|a, b| (b.len(), b).cmp(&(a.len(), a)));
        self.values.dedup();
    }

    /// Redacts every text, and only then cuts it: half a key would no longer be recognised.
    pub(super) fn clean(&self, observation: &mut Observation) {
        let clean = |text: &mut String, longest| *text = self.redact_and_cut(text, longest);
        clean(&mut observation.answer, LONGEST_TEXT);
        for step in &mut observation.steps {
            match step {
                Step::Said { text } => clean(text, LONGEST_STEP),
                Step::Called(call) => [&mut call.tool, &mut call.input]
                    .into_iter()
                    .chain(&mut call.output)
                    .chain(&mut call.skill)
                    .for_each(|text| clean(text, LONGEST_STEP)),
            }
        }
        for file in &mut observation.files {
            [&mut file.path]
                .into_iter()
                .chain(&mut file.text)
                .for_each(|it| clean(it, LONGEST_TEXT));
        }
        observation.facts.notes.iter_mut().for_each(|note| clean(note, LONGEST_MESSAGE));
        if let Ending::Failed(failure) = &mut observation.ending {
            clean(&mut failure.message, LONGEST_MESSAGE);
        }
    }

    pub(super) fn redact_and_cut(&self, text: &str, longest: usize) -> String {
        let mut text = self.redact(text);
        if text.len() > longest {
            text.truncate(text.floor_char_boundary(longest));
            text.push('…');
        }
        text
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn variables_login_files_and_known_shapes_are_redacted() {
        let environment = Environment::default()
            .with("GATEWAY_TOKEN", "tea-kettle-42")
            .with("ANTHROPIC_CUSTOM_HEADERS", "X-Pass: open-sesame")
            .with("HTTPS_PROXY", "http://me:hunter2hunter2@proxy.example")
            .with("EDITOR", "notepad-plus");
        let mut secrets = Secrets::of(&environment);
        secrets.consider_fields(&json!({"tokens": {"refresh_token": "rt-\"quoted\""}}));
        let shaped = format!("sk-ant-{}", "a1".repeat(12));
        let text = format!(r#"tea-kettle-42 open-sesame hunter2hunter2 rt-\"quoted\" {shaped}"#);
        assert_eq!(secrets.redact(&text), [MARK; 5].join(" "));
        let plain = "notepad-plus and the task-management-for-large-teams skill";
        assert_eq!(secrets.redact(plain), plain);
    }

    #[test]
    fn a_cut_leaves_no_half_of_a_key() {
        let secrets = Secrets::of(&Environment::default().with("API_KEY", "tea-kettle-42"));
        assert_eq!(secrets.redact_and_cut("key tea-kettle-42", 9), "key [reda…");
    }
}
