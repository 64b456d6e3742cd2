//! OpenSSH's `allowed_signers` format: `principals [options] key-type key [comment]`.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use skillmark_messages::tr;
use ssh_key::public::KeyData;
use ssh_key::{Algorithm, HashAlg, PublicKey};

use super::NAMESPACE;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AllowedSigner {
    pub principal: String,
    /// As it was written, options included.
    pub line: String,
    key: KeyData,
    valid_after: Option<Timestamp>,
    valid_before: Option<Timestamp>,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("signers-bad-line", line = .line, cause = .cause))]
pub struct SignersError {
    pub line: usize,
    pub cause: String,
}

impl AllowedSigner {
    /// The signers in a file who may seal goldens: Ed25519 keys that are not kept to other uses.
    pub fn parse_file(text: &str) -> Result<Vec<Self>, SignersError> {
        let lines = (1..).zip(text.lines().map(str::trim));
        let entries = lines.filter(|(_, text)| !text.is_empty() && !text.starts_with('#'));
        let parse = |(line, text)| Self::parse(text).map_err(|cause| SignersError { line, cause });
        entries.filter_map(|entry| parse(entry).transpose()).collect()
    }

    pub(super) fn new(name: &str, key: KeyData) -> Result<Self, ssh_key::Error> {
        let plain = |c: char| c.is_alphanumeric() || "@._-".contains(c);
        let words: Vec<_> = name.split(|c| !plain(c)).filter(|word| !word.is_empty()).collect();
        let principal = if words.is_empty() { "skillmark".to_owned() } else { words.join("-") };
        let public = PublicKey::from(key.clone()).to_openssh()?;
        let line = format!("{principal} namespaces=\"{NAMESPACE}\" {}", public.trim_end());
        Ok(Self { principal, line, key, valid_after: None, valid_before: None })
    }

    pub fn fingerprint(&self) -> String {
        self.key.fingerprint(HashAlg::Sha256).to_string()
    }

    pub(super) fn vouches_for(&self, key: &KeyData, at: Timestamp) -> bool {
        self.key == *key
            && self.valid_after.is_none_or(|after| at >= after)
            && self.valid_before.is_none_or(|before| at <= before)
    }

    fn parse(line: &str) -> Result<Option<Self>, String> {
        let fields = split_outside_quotes(line, char::is_whitespace);
        let is_key_type =
            |field: &&str| ["ssh-", "ecdsa-", "sk-"].iter().any(|p| field.starts_with(p));
        let key_at =
            (1..fields.len().saturating_sub(1)).take(2).find(|&at| is_key_type(&fields[at]));
        let key_at = key_at.ok_or_else(|| tr!("signers-expected"))?;
        if fields[key_at] != Algorithm::Ed25519.as_str() {
            return Ok(None);
        }
        let key = PublicKey::from_openssh(&fields[key_at..=key_at + 1].join(" "));
        let mut signer = Self {
            principal: fields[0].trim_matches('"').to_owned(),
            line: line.to_owned(),
            key: key.map_err(|error| error.to_string())?.key_data().clone(),
            valid_after: None,
            valid_before: None,
        };
        let options = fields[1..key_at].iter().flat_map(|o| split_outside_quotes(o, |c| c == ','));
        for option in options {
            let (name, value) = option.split_once('=').unwrap_or((option, ""));
            let value = value.trim_matches('"');
            match name.to_ascii_lowercase().as_str() {
                "namespaces" if allows_our_namespace(value) => {}
                "namespaces" | "cert-authority" => return Ok(None),
                "valid-after" => signer.valid_after = Some(parse_time(value)?),
                "valid-before" => signer.valid_before = Some(parse_time(value)?),
                _ => return Err(tr!("signers-unknown-option", option = name)),
            }
        }
        Ok(Some(signer))
    }
}

fn split_outside_quotes(text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut quoted = false;
    let parts = text.split(|character| {
        quoted ^= character == '"';
        !quoted && is_separator(character)
    });
    parts.filter(|part| !part.is_empty()).collect()
}

/// An OpenSSH pattern list: `*` and `?` are wildcards, and a match on a `!` pattern forbids.
fn allows_our_namespace(patterns: &str) -> bool {
    let matches = |pattern: &str| {
        let wild = regex::escape(pattern).replace(r"\*", ".*").replace(r"\?", ".");
        regex::Regex::new(&format!("^{wild}$")).is_ok_and(|regex| regex.is_match(NAMESPACE))
    };
    let forbidden = patterns.split(',').filter_map(|p| p.strip_prefix('!')).any(matches);
    !forbidden && patterns.split(',').any(matches)
}

/// `YYYYMMDD[HHMM[SS]]`, local unless it ends in `Z`.
fn parse_time(text: &str) -> Result<Timestamp, String> {
    let (digits, zone) = match text.strip_suffix('Z') {
        Some(digits) => (digits, TimeZone::UTC),
        None => (text, TimeZone::system()),
    };
    let time = DateTime::strptime("%Y%m%d%H%M%S", format!("{digits:0<14}"));
    time.and_then(|time| zone.to_timestamp(time)).map_err(|_| tr!("signers-bad-time", time = text))
}
