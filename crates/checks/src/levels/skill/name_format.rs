use skillmark_messages::tr;
use skillmark_skill::text::utf16_len;

use crate::Severity;
use crate::levels::{Context, Report, Rule};
use crate::prose::excerpt;

pub const RULE: Rule = Rule {
    id: "name-format",
    severity: Severity::Fail,
    bad: "---\nname: Tea_Timer\n---",
    good: "---\nname: tea-timer\n---",
    check,
};

const LONGEST: usize = 64;

fn check(context: &Context, report: &mut Report) {
    let message = match context.document.field("name") {
        None => tr!("check-name-missing"),
        Some(name) if utf16_len(name) > LONGEST => {
            tr!("check-too-long", key = "name", length = utf16_len(name), limit = LONGEST)
        }
        Some(name) if !is_kebab_case(name) => tr!("check-name-format", name = excerpt(name)),
        Some(_) => return,
    };
    report.fail(message).on_field("name");
}

pub fn is_valid_name(name: &str) -> bool {
    name.len() <= LONGEST && is_kebab_case(name)
}

fn is_kebab_case(name: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    name.split('-').all(|word| !word.is_empty() && word.bytes().all(is_allowed))
}
