//! GitHub Actions workflow commands. Each is one line, which a skill's text can neither end nor add to.

use skillmark_app::gate::Annotation;
use skillmark_app::{Severity, inert_line, inert_text};

use super::snippet::visible;

/// GitHub shows only the first few of each kind, so notes are left out.
pub fn commands(annotations: &[Annotation], remarks: &[String]) -> String {
    let remarks = remarks.iter().map(|remark| format!("::warning::{}\n", message(remark)));
    let shown = annotations.iter().filter(|it| it.severity > Severity::Info);
    let (errors, warnings): (Vec<_>, Vec<_>) = shown.partition(|it| it.blocks);
    remarks.chain(errors.into_iter().chain(warnings).map(command)).collect()
}

fn command(it: &Annotation) -> String {
    let kind = if it.blocks { "error" } else { "warning" };
    let (file, title) = (property(&it.file), property(&it.rule.id));
    format!("::{kind} file={file},line={},title={title}::{}\n", it.line, message(&it.message))
}

fn message(text: &str) -> String {
    escape(&visible(&inert_line(text)))
}

fn property(text: &str) -> String {
    escape(&inert_text(text)).replace(':', "%3A").replace(',', "%2C")
}

/// `##[` opens a command in the runner's older syntax, anywhere in a line.
fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A").replace("##[", "## [")
}
