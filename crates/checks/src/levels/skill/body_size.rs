use skillmark_messages::tr;
use skillmark_skill::Skill;
use skillmark_skill::text::{count_lines, utf16_len};

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "body-size",
    severity: Severity::Info,
    bad: "# Tea timer\n[… 600 more lines]",
    good: "\
# Tea timer
Read [the table](references/teas.md) for a rare tea.
[… 60 more lines]",
    check,
};

const MOST_TOKENS: u32 = 5000;

fn check(context: &Context, report: &mut Report) {
    if context.document.body().len() <= 4 * MOST_TOKENS as usize {
        return;
    }
    let tokens = body_tokens(context.skill);
    if tokens > MOST_TOKENS {
        let lines = count_lines(context.document.body());
        report
            .info(tr!("check-body-size", lines = lines, tokens = tokens, limit = MOST_TOKENS))
            .on_line(context.main.line_at(context.document.body_start));
    }
}

pub fn body_tokens(skill: &Skill) -> u32 {
    tokens(skill.document.body())
}

/// The standard's estimate: a token for every four characters.
pub fn tokens(text: &str) -> u32 {
    ((utf16_len(text) + 2) / 4) as u32
}
