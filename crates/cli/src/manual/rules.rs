//! The manual's page of rules, from the registry.

use skillmark_app::{Explanation, tr};

pub fn markdown(rules: &[Explanation]) -> String {
    let mut page =
        format!("{}\n\n| {} |\n|---|---|---|---|\n", tr!("rules-intro"), tr!("rules-columns"));
    for Explanation { rule, level, severity, summary, .. } in rules {
        let (level, severity) = (level.as_str(), severity.as_str());
        page += &format!("| [`{rule}`](#{rule}) | {level} | {severity} | {summary} |\n");
    }
    rules.iter().map(section).fold(page, |page, section| page + &section)
}

fn section(Explanation { rule, why, advice, has_fix, bad, good, .. }: &Explanation) -> String {
    let fix = if *has_fix { format!(" {}", tr!("rules-has-fix")) } else { String::new() };
    // Four backticks, as an example may hold a fence of its own.
    let example = |title, text| format!("{}:\n\n````text\n{text}\n````\n", tr!(title));
    let examples = [example("cli-explain-bad", bad), example("cli-explain-good", good)].join("\n");
    let prose = format!("{why}\n\n{advice}{fix}").replace('<', "&lt;");
    format!("\n## {rule}\n\n{prose}\n\n{examples}")
}
