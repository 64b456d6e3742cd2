//! Which language a command speaks. Its reader may be a program that expects English.

use std::io::{self, IsTerminal};
use std::iter::successors;

use clap::ArgMatches;
use skillmark_app::{Environment, Language, asked_language, chosen_language};

use crate::gate::Style;

/// Scripts that were written for other tools parse the plain text of these.
const PARSED_AS_TEXT: [&str; 2] = ["plan", "fresh"];

pub fn of_command(arguments: &ArgMatches, environment: &Environment) -> Language {
    if is_for_a_program(arguments) {
        return asked_language(environment).unwrap_or(Language::English);
    }
    chosen_language(environment)
}

fn is_for_a_program(arguments: &ArgMatches) -> bool {
    let asks_for_data = |level: &ArgMatches| {
        matches!(level.try_get_one("json"), Ok(Some(&true)))
            || matches!(level.try_get_one::<Style>("format"), Ok(Some(&it)) if it != Style::Text)
    };
    let is_parsed = arguments.subcommand_name().is_some_and(|it| PARSED_AS_TEXT.contains(&it));
    successors(Some(arguments), |level| Some(level.subcommand()?.1)).any(asks_for_data)
        || (is_parsed && !io::stdout().is_terminal())
}
