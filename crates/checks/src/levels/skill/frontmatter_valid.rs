use skillmark_messages::tr;
use skillmark_skill::document::{Fault, Slip, SlipKind};
use skillmark_skill::names::SKILL_MD;
use skillmark_skill::text::Encoding;
use skillmark_skill::{Content, yaml};

use crate::Severity;
use crate::levels::{Context, Report, Rule};

pub const RULE: Rule = Rule {
    id: "frontmatter-valid",
    severity: Severity::Fail,
    bad: "---\nname: tea-timer\n\n# Tea timer",
    good: "---\nname: tea-timer\n---\n# Tea timer",
    check,
};

fn check(context: &Context, report: &mut Report) {
    let Context { skill, document, .. } = context;
    if skill.main_file != SKILL_MD {
        report
            .fail(tr!("check-wrong-case", file = &skill.main_file))
            .fix(tr!("check-wrong-case-fix"));
    }
    let encoding = match document.text.encoding {
        Encoding::Utf8 => None,
        Encoding::Utf8WithBom => Some((Severity::Warn, tr!("check-bom"))),
        Encoding::Utf16 => Some((Severity::Fail, tr!("check-utf16"))),
    };
    if let Some((severity, message)) = encoding {
        report.add(severity, message).fix(tr!("check-encoding-fix"));
    }
    if let Some(fault) = &document.fault {
        let finding = report.fail(fault.message()).on_line(fault.line());
        match fault {
            Fault::Unreadable { .. } | Fault::TooLarge => finding.fix(tr!("check-unread-fix")),
            Fault::Yaml { .. } | Fault::NotAMap => finding.fix(tr!("check-yaml-fix")),
            _ => finding,
        };
    }
    for slip in &document.slips {
        let (message, fix) = describe(slip);
        report.warn(message).on_line(slip.line).fix(fix);
    }
    for page in context.pages().filter(|page| page.is_instructions()) {
        if let Some(Content::Text(text)) = skill.file(page.path).map(|file| &file.content)
            && let Some(line) = text.damaged_line
        {
            report.warn(tr!("check-damaged")).at(page.path, line).fix(tr!("check-damaged-fix"));
        }
    }
}

fn describe(slip: &Slip) -> (String, String) {
    let message = match slip.kind {
        SlipKind::UnquotedColon => tr!("check-unquoted-colon", key = &slip.key),
        SlipKind::UnquotedSymbol => tr!("check-unquoted-symbol", key = &slip.key),
        SlipKind::CutByHash => tr!("check-cut-by-hash", key = &slip.key),
        SlipKind::RepeatedKey => {
            return (tr!("check-repeated-key", key = &slip.key), tr!("check-repeated-key-fix"));
        }
    };
    (message, tr!("check-quote-fix", key = &slip.key, value = yaml::quoted(&slip.meant)))
}
