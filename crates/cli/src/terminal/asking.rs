//! Questions that are answered with a line.

use std::io::{self, IsTerminal};

use skillmark_app::{Error, Result, tr};

use super::{failed, print_exact};

pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// The trimmed answer. The end of input refuses.
pub fn ask(question: &str) -> Result<String> {
    print_exact(&format!("{question} "))?;
    let mut answer = String::new();
    match io::stdin().read_line(&mut answer).map_err(|error| failed(&error))? {
        0 => Err(Error::refused(tr!("cli-no-answer"))),
        _ => Ok(answer.trim().to_owned()),
    }
}

pub fn says_yes(question: &str) -> Result<bool> {
    Ok(is_yes(&ask(question)?))
}

/// Leaves stdout free to be redirected. With nobody to ask, the answer is no.
pub fn says_yes_on_stderr(question: &str) -> bool {
    let mut answer = String::new();
    if io::stdin().is_terminal() && io::stderr().is_terminal() {
        anstream::eprint!("{question} ");
        let _ = io::stdin().read_line(&mut answer);
    }
    is_yes(&answer)
}

/// Any other answer is no. An input method that is left on types a full-width `y`.
pub fn is_yes(answer: &str) -> bool {
    matches!(answer.trim().to_lowercase().as_str(), "y" | "yes" | "ｙ" | "是" | "はい")
}

/// Refuses unless a person at a terminal says yes.
pub fn confirm(question: &str, may_ask: bool) -> Result<()> {
    let can_ask = may_ask && is_interactive();
    if can_ask && says_yes(question)? {
        return Ok(());
    }
    Err(Error::refused(tr!("cli-nothing-changed")).with_hint(tr!("cli-yes-hint")))
}

pub fn ask_secret(question: &str) -> Result<String> {
    print_exact(&format!("{question} "))?;
    // The terminal that the other answers come from, which need not be the controlling one.
    #[cfg(unix)]
    let config =
        rpassword::ConfigBuilder::new().input_file_path("/dev/stdin").output_writer(io::stdout());
    #[cfg(not(unix))]
    let config = rpassword::ConfigBuilder::new();
    rpassword::read_password_with_config(config.build()).map_err(|error| failed(&error))
}
