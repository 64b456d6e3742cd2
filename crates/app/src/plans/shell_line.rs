//! The shell command that prints a user's own status line and then ours.
//!
//! Theirs stays plain shell in the settings, so it runs as before, even once Skillmark is gone.

const READ_INPUT: &str = r#"session=$(cat); own=$(printf '%s\n' "$session" | eval "#;
const PRINT_OWN: &str = r#"); [ -z "$own" ] || printf '%s\n' "$own"; printf '%s' "$session" | "#;
/// Claude Code blanks the whole line if the command fails.
const OURS: &str = " plan line --full --stdin || true";

pub(super) fn compose(own: Option<&str>, program: &str) -> String {
    let before = own.map(|own| [READ_INPUT, &quoted(own), PRINT_OWN].concat());
    [&before.unwrap_or_default(), &quoted(program), OURS].concat()
}

/// The user's own part of a command, whether or not [`compose`] has been at it.
pub(super) fn own_part(command: &str) -> Option<String> {
    let Some(rest) = command.strip_suffix(OURS) else {
        return Some(command.to_owned()).filter(|it| !it.trim().is_empty());
    };
    let wrapped = rest.strip_prefix(READ_INPUT).and_then(|it| it.rsplit_once(PRINT_OWN));
    match wrapped.and_then(|(own, _)| unquoted(own)) {
        None if unquoted(rest).is_none() => Some(command.to_owned()),
        own => own,
    }
}

fn quoted(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}

fn unquoted(word: &str) -> Option<String> {
    let text = word.strip_prefix('\'')?.strip_suffix('\'')?.replace(r"'\''", "'");
    (quoted(&text) == word).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_users_command_comes_back_as_it_was() {
        for own in [None, Some("jq -r '.model.id' # it's mine"), Some("a\nb")] {
            assert_eq!(own_part(&compose(own, "/o'ur bin/skillmark")).as_deref(), own);
        }
        let edited = format!("'date'; {}", compose(None, "skillmark"));
        assert_eq!(own_part(&edited), Some(edited));
    }
}
