//! The kinds of question. Every word of inquire's own is replaced, and every label is made inert.

use inquire::list_option::ListOption;
use inquire::ui::{RenderConfig, Styled};
use inquire::validator::MinLengthValidator;
use inquire::{InquireError, MultiSelect, Select, Text};
use skillmark_app::{inert_line, tr};

use super::{Asked, Halt, telling};
use crate::terminal;

const ROWS_SHOWN: usize = 12;

/// The cursor starts at the first of `choices` that `is_usual`.
pub fn one<T>(
    question: &str,
    mut choices: Vec<(T, String)>,
    is_usual: impl Fn(&T) -> bool,
) -> Asked<T> {
    let (keys, left) = (tr!("guided-keys-one"), tr!("guided-left"));
    let list = Select::new(question, labels(&choices))
        .with_starting_cursor(choices.iter().position(|(it, _)| is_usual(it)).unwrap_or(0))
        .without_filtering()
        .with_page_size(ROWS_SHOWN)
        .with_help_message(&keys)
        .with_render_config(look(&left));
    Ok(choices.swap_remove(list.raw_prompt()?.index).0)
}

/// At least one, from a list that typing narrows.
pub fn some<T: Clone>(question: &str, choices: &[(T, String)]) -> Asked<Vec<T>> {
    let (keys, left) = (tr!("guided-keys-many"), tr!("guided-left"));
    let summary =
        |ticked: &[ListOption<&String>]| telling::some_of(ticked.iter().map(|it| it.value));
    let list = MultiSelect::new(question, labels(choices))
        .with_validator(MinLengthValidator::new(1).with_message(tr!("guided-tick-one")))
        .with_formatter(&summary)
        .with_page_size(ROWS_SHOWN)
        .with_help_message(&keys)
        .with_render_config(look(&left));
    Ok(list.raw_prompt()?.into_iter().map(|ticked| choices[ticked.index].0.clone()).collect())
}

/// Trimmed. `None` for Enter alone.
pub fn text(question: &str, help: &str) -> Asked<Option<String>> {
    let (help, left) = (inert_line(help), tr!("guided-left"));
    let shown = |typed: &str| {
        if typed.trim().is_empty() { tr!("guided-usual-kept") } else { inert_line(typed) }
    };
    let typed = Text::new(question)
        .with_help_message(&help)
        .with_formatter(&shown)
        .with_render_config(look(&left));
    Ok(Some(typed.prompt()?.trim().to_owned()).filter(|typed| !typed.is_empty()))
}

/// Any answer but yes is no.
pub fn says_yes(question: &str) -> Asked<bool> {
    let left = tr!("guided-left");
    let meaning =
        |typed: &str| tr!(if terminal::is_yes(typed) { "guided-yes" } else { "guided-no" });
    let typed = Text::new(question).with_formatter(&meaning).with_render_config(look(&left));
    Ok(terminal::is_yes(&typed.prompt()?))
}

fn labels<T>(choices: &[(T, String)]) -> Vec<String> {
    choices.iter().map(|(_, label)| inert_line(label)).collect()
}

fn look(left: &str) -> RenderConfig<'_> {
    RenderConfig::default().with_canceled_prompt_indicator(Styled::new(left))
}

impl From<InquireError> for Halt {
    fn from(error: InquireError) -> Self {
        match error {
            InquireError::OperationCanceled | InquireError::OperationInterrupted => Self::Left,
            other => Self::Failed(terminal::failed(&other)),
        }
    }
}
