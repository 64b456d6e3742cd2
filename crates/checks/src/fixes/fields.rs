//! Quoting a value, and giving a skill its folder's name.

use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::document::{Slip, SlipKind};
use skillmark_skill::yaml::{self, Value};

use super::{FRONTMATTER_VALID, FieldEdit, Fix, NAME_FORMAT, NAME_MATCHES_FOLDER, Safety, quoted};
use crate::levels::is_valid_name;

pub fn quotes(skill: &Skill) -> impl Iterator<Item = FieldEdit> {
    skill.document.slips.iter().filter_map(|Slip { kind, key, line, meant, span }| {
        let (name, summary, safety) = match kind {
            SlipKind::UnquotedColon | SlipKind::UnquotedSymbol => {
                ("quote", tr!("fix-quote", key = key), Safety::Safe)
            }
            // What follows the `#` may really be a comment.
            SlipKind::CutByHash => ("uncut", tr!("fix-uncut", key = key), Safety::NeedsReview),
            SlipKind::RepeatedKey => return None,
        };
        let fix = Fix::new(skill, FRONTMATTER_VALID, format!("{name}:{key}"), summary);
        Some(FieldEdit {
            fix: Fix { line: *line, safety, ..fix },
            range: span.clone(),
            text: quoted(meant),
            changes: (*kind == SlipKind::CutByHash).then(|| key.clone()),
        })
    })
}

/// The name follows the folder, since links and agents' settings refer to the folder.
pub fn name(skill: &Skill) -> Option<FieldEdit> {
    let (document, folder) = (&skill.document, skill.folder_name());
    let name = document.field("name");
    if document.fault.is_some() || name == Some(&folder) || !is_valid_name(&folder) {
        return None;
    }
    let source = &document.text.value;
    let written = as_scalar(&folder);
    let (range, text) = match document.fields.entry("name") {
        None => {
            let second_line = source.find('\n')? + 1;
            (second_line..second_line, format!("name: {written}\n"))
        }
        Some((key, value)) if matches!(value.value, Value::Null) && value.span.len() < 2 => {
            let after_colon = yaml::after_colon(source, key)?;
            (after_colon..after_colon, format!(" {written}"))
        }
        Some((_, value)) => {
            let old = source.get(value.span.clone())?.trim_end();
            (value.span.start..value.span.start + old.len(), written)
        }
    };
    let (rule, safety) = match name {
        // Other skills and people's habits may use the old name.
        Some(_) => (NAME_MATCHES_FOLDER, Safety::NeedsReview),
        None => (NAME_FORMAT, Safety::Safe),
    };
    let fix = Fix::new(skill, rule, "name".to_owned(), tr!("fix-name", name = &folder));
    let fix = Fix { line: document.field_line("name").unwrap_or(1), safety, ..fix };
    Some(FieldEdit { fix, range, text, changes: Some("name".to_owned()) })
}

/// A valid name, quoted if some YAML reader would take it for a number, a date, a flag or nothing.
pub fn as_scalar(name: &str) -> String {
    let is_word = name.starts_with(char::is_alphabetic) && yaml::survives_unquoted(name);
    if is_word { name.to_owned() } else { quoted(name) }
}
