//! The second level: the skill has evals that could be run.

mod evals_present;
mod evals_verifiable;
mod triggers_present;

use skillmark_evidence::cases::Standing;
use skillmark_messages::tr;

use super::{Report, Rule};
use crate::Severity;

pub const RULES: &[Rule] = &[evals_present::RULE, evals_verifiable::RULE, triggers_present::RULE];

/// Says why cases that the author can see were not counted. Each comes with its file and line.
fn report_discounted<'a>(
    cases: impl Iterator<Item = (Standing, &'a str, u32)> + Clone,
    report: &mut Report,
) {
    let kinds = [
        (Standing::Placeholder, Severity::Warn, "check-placeholders"),
        (Standing::Duplicate, Severity::Info, "check-duplicates"),
    ];
    for (standing, severity, key) in kinds {
        let mut discounted = cases.clone().filter(|case| case.0 == standing);
        if let Some((_, file, line)) = discounted.next() {
            let message = tr!(key, count = discounted.count() + 1);
            report.add(severity, message).at(file, line).fix(tr!("check-discounted-fix"));
        }
    }
}
